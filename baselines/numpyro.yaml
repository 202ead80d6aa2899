# Written by `layerproof check --update`. Review it and commit it.
# Write what you know of an entry in its `note`: updates keep notes, but not comments.
# `a|b` in brackets stands for both instances. An instance under `checked` that has no entry passes.
format: 1
targets:
  numpyro:
    - verdict: fail
      symptom: 'a wrong shape in the output: output'
      note: ""
      instances:
        - probability/shapes[method=entropy,family=laplace|multivariate_normal]
    - verdict: fail
      cause: certain_success_impossible or zero_times_log_zero
      note: ""
      instances:
        - probability/certainty[method=log_prob,family=geometric,dtype=float32|float64]
    - verdict: fail
      cause: chances_clamped
      note: ""
      instances:
        - probability/certainty[method=log_prob,family=bernoulli_always|bernoulli_never|binomial_always|binomial_never,dtype=float32|float64]
    - verdict: fail
      cause: edge_is_nan
      note: ""
      instances:
        - probability/edges[method=log_prob,family=chi2_flat|gamma_flat|weibull_flat,dtype=float32|float64]
        - probability/simplex_edges[first=1,dtype=float32|float64]
    - verdict: fail
      cause: log_beta_series_swapped
      note: ""
      instances:
        - probability/beta[regime=concentrated,method=entropy,dtype=float64]
        - probability/kumaraswamy[regime=concentrated,method=mean|variance,dtype=float64]
        - probability/lower_tail[method=log_prob,family=negative_binomial,dtype=float64]
        - probability/negative_binomial[regime=below_one|probs,method=log_prob,dtype=float64]
        - probability/student_t[regime=near_normal,method=entropy,dtype=float64]
        - probability/upper_tail[method=log_prob,family=negative_binomial,dtype=float64]
    - verdict: fail
      cause: tangent_misses_pole
      note: ""
      instances:
        - probability/quantile_ends[family=cauchy|half_cauchy]
    - verdict: fail
      cause: upper_edge_clamped
      note: ""
      instances:
        - probability/edges[method=log_prob,family=kumaraswamy_pole|kumaraswamy_zero,dtype=float32|float64]
    - verdict: fail
      symptom: 'wrong values in the output: output, gradient of x, gradient of laplace.scale'
      note: ""
      instances:
        - probability/extreme_quantiles[end=low,family=laplace,dtype=float32]
    - verdict: fail
      cause: zero_times_log_zero
      note: ""
      instances:
        - probability/certainty[method=entropy,family=categorical_logits|geometric,dtype=float32|float64]
    - verdict: imprecise
      cause: tail_cancels
      note: ""
      instances:
        - probability/extreme_quantiles[end=low,family=cauchy|half_cauchy|half_normal,dtype=float32|float64]
        - probability/extreme_quantiles[end=low,family=laplace,dtype=float64]
        - probability/lower_tail[method=cdf,family=cauchy|half_cauchy|half_normal|laplace|weibull,dtype=float32|float64]
        - probability/upper_tail[method=cdf,family=exponential|laplace|pareto,dtype=float32|float64]
    - verdict: differs
      cause: outside_support
      unobserved: [gradients]
      instances:
        - probability/outside_support[method=cdf,family=beta]
    - verdict: differs
      cause: outside_support
      instances:
        - probability/outside_support[method=cdf,family=exponential|gamma|half_cauchy|half_normal|pareto|weibull]
        - probability/outside_support[method=log_prob,family=bernoulli|beta|exponential|gamma|geometric|half_cauchy|half_normal|pareto|uniform|weibull]
    - verdict: unsupported
      symptom: 'ImportError: Please install `tensorflow_probability>=N` for betaincinv.'
      instances:
        - probability/beta[regime=concentrated|peaked|skewed|u_shaped,method=icdf,dtype=float32|float64]
        - probability/extreme_quantiles[end=high|low,family=beta|student_t,dtype=float32|float64]
        - probability/quantile_ends[family=beta|student_t]
        - probability/student_t[regime=near_normal|no_mean|no_variance|usual,method=icdf,dtype=float32|float64]
    - verdict: unsupported
      symptom: 'ImportError: Please install `tensorflow_probability>=N` for gammaincinv.'
      instances:
        - probability/chi2[regime=few|many|usual,method=icdf,dtype=float32|float64]
        - probability/extreme_quantiles[end=high|low,family=chi2|gamma,dtype=float32|float64]
        - probability/gamma[regime=below_one|large|one|usual,method=icdf,dtype=float32|float64]
        - probability/quantile_ends[family=chi2|gamma]
        - probability/transformations/distributions[made=inverse_gamma,method=icdf,dtype=float32|float64]
    - verdict: unsupported
      symptom: 'NotImplementedError: Could not find signature for kl_divergence: <BernoulliLogits, BernoulliLogits>'
      instances:
        - probability/kl[pair=bernoulli_logits,dtype=float32|float64]
    - verdict: unsupported
      symptom: 'NotImplementedError: Could not find signature for kl_divergence: <BernoulliProbs, BernoulliProbs>'
      instances:
        - probability/kl[pair=bernoulli,dtype=float32|float64]
        - probability/kl_supports[pair=bernoulli_first|bernoulli_second]
    - verdict: unsupported
      symptom: 'NotImplementedError: Could not find signature for kl_divergence: <Beta, Exponential>'
      instances:
        - probability/kl[pair=beta_exponential,dtype=float32|float64]
    - verdict: unsupported
      symptom: 'NotImplementedError: Could not find signature for kl_divergence: <Beta, Normal>'
      instances:
        - probability/kl[pair=beta_normal,dtype=float32|float64]
    - verdict: unsupported
      symptom: 'NotImplementedError: Could not find signature for kl_divergence: <BinomialLogits, BinomialLogits>'
      instances:
        - probability/kl[pair=binomial_logits,dtype=float32|float64]
    - verdict: unsupported
      symptom: 'NotImplementedError: Could not find signature for kl_divergence: <BinomialProbs, BinomialProbs>'
      instances:
        - probability/kl[pair=binomial,dtype=float32|float64]
    - verdict: unsupported
      symptom: 'NotImplementedError: Could not find signature for kl_divergence: <CategoricalLogits, CategoricalLogits>'
      instances:
        - probability/kl[pair=categorical_logits,dtype=float32|float64]
    - verdict: unsupported
      symptom: 'NotImplementedError: Could not find signature for kl_divergence: <Cauchy, Cauchy>'
      instances:
        - probability/kl[pair=cauchy,dtype=float32|float64]
    - verdict: unsupported
      symptom: 'NotImplementedError: Could not find signature for kl_divergence: <Exponential, Exponential>'
      instances:
        - probability/kl[pair=exponential,dtype=float32|float64]
    - verdict: unsupported
      symptom: 'NotImplementedError: Could not find signature for kl_divergence: <Exponential, Gamma>'
      instances:
        - probability/kl[pair=exponential_gamma,dtype=float32|float64]
    - verdict: unsupported
      symptom: 'NotImplementedError: Could not find signature for kl_divergence: <Exponential, Gumbel>'
      instances:
        - probability/kl[pair=exponential_gumbel,dtype=float32|float64]
    - verdict: unsupported
      symptom: 'NotImplementedError: Could not find signature for kl_divergence: <Exponential, Normal>'
      instances:
        - probability/kl[pair=exponential_normal,dtype=float32|float64]
    - verdict: unsupported
      symptom: 'NotImplementedError: Could not find signature for kl_divergence: <Gamma, Exponential>'
      instances:
        - probability/kl[pair=gamma_exponential,dtype=float32|float64]
    - verdict: unsupported
      symptom: 'NotImplementedError: Could not find signature for kl_divergence: <Gamma, Normal>'
      instances:
        - probability/kl[pair=gamma_normal,dtype=float32|float64]
    - verdict: unsupported
      symptom: 'NotImplementedError: Could not find signature for kl_divergence: <GeometricLogits, GeometricLogits>'
      instances:
        - probability/kl[pair=geometric_logits,dtype=float32|float64]
    - verdict: unsupported
      symptom: 'NotImplementedError: Could not find signature for kl_divergence: <GeometricProbs, GeometricProbs>'
      instances:
        - probability/kl[pair=geometric,dtype=float32|float64]
        - probability/kl_supports[pair=geometric]
    - verdict: unsupported
      symptom: 'NotImplementedError: Could not find signature for kl_divergence: <Gumbel, Gumbel>'
      instances:
        - probability/kl[pair=gumbel,dtype=float32|float64]
    - verdict: unsupported
      symptom: 'NotImplementedError: Could not find signature for kl_divergence: <Gumbel, Normal>'
      instances:
        - probability/kl[pair=gumbel_normal,dtype=float32|float64]
    - verdict: unsupported
      symptom: 'NotImplementedError: Could not find signature for kl_divergence: <HalfNormal, HalfNormal>'
      instances:
        - probability/kl[pair=half_normal,dtype=float32|float64]
    - verdict: unsupported
      symptom: 'NotImplementedError: Could not find signature for kl_divergence: <Laplace, Laplace>'
      instances:
        - probability/kl[pair=laplace,dtype=float32|float64]
    - verdict: unsupported
      symptom: 'NotImplementedError: Could not find signature for kl_divergence: <Laplace, Normal>'
      instances:
        - probability/kl[pair=laplace_normal,dtype=float32|float64]
    - verdict: unsupported
      symptom: 'NotImplementedError: Could not find signature for kl_divergence: <Normal, Gumbel>'
      instances:
        - probability/kl[pair=normal_gumbel,dtype=float32|float64]
    - verdict: unsupported
      symptom: 'NotImplementedError: Could not find signature for kl_divergence: <Pareto, Pareto>'
      instances:
        - probability/kl[pair=pareto,dtype=float32|float64]
        - probability/kl_supports[pair=pareto]
    - verdict: unsupported
      symptom: 'NotImplementedError: Could not find signature for kl_divergence: <Poisson, Poisson>'
      instances:
        - probability/kl[pair=poisson,dtype=float32|float64]
    - verdict: unsupported
      symptom: 'NotImplementedError: Could not find signature for kl_divergence: <Uniform, Gumbel>'
      instances:
        - probability/kl[pair=uniform_gumbel,dtype=float32|float64]
    - verdict: unsupported
      symptom: 'NotImplementedError: Could not find signature for kl_divergence: <Uniform, Normal>'
      instances:
        - probability/kl[pair=uniform_normal,dtype=float32|float64]
    - verdict: unsupported
      symptom: 'NotImplementedError: Could not find signature for kl_divergence: <Uniform, Uniform>'
      instances:
        - probability/kl[pair=uniform,dtype=float32|float64]
        - probability/kl_supports[pair=uniform]
    - verdict: unsupported
      symptom: 'NotImplementedError: Could not find signature for kl_divergence: <Weibull, Weibull>'
      instances:
        - probability/kl[pair=weibull,dtype=float32|float64]
    - verdict: unsupported
      symptom: 'NotImplementedError:'
      instances:
        - probability/bernoulli[regime=likely|logits|probs|rare,method=cdf|icdf|mode,dtype=float32|float64]
        - probability/beta[regime=concentrated|peaked,method=mode,dtype=float32|float64]
        - probability/binomial[regime=likely|logits|probs|rare,method=cdf|entropy|icdf|mode,dtype=float32|float64]
        - probability/categorical[regime=large_logits|logits|probs,method=cdf|icdf|mode,dtype=float32|float64]
        - probability/cauchy[regime=narrow|usual|wide,method=mode,dtype=float32|float64]
        - probability/certainty[method=entropy,family=binomial_always|binomial_never|multinomial|negative_binomial,dtype=float32|float64]
        - probability/chi2[regime=many|usual,method=mode,dtype=float32|float64]
        - probability/dirichlet[regime=concentrated|usual,method=mode,dtype=float32|float64]
        - probability/edges[method=cdf,family=kumaraswamy_flat|kumaraswamy_pole|kumaraswamy_zero,dtype=float32]
        - probability/exponential[regime=fast|slow|usual,method=mode,dtype=float32|float64]
        - probability/extreme_quantiles[end=high|low,family=kumaraswamy|weibull,dtype=float32|float64]
        - probability/gamma[regime=large|usual,method=mode,dtype=float32|float64]
        - probability/geometric[regime=likely|logits|probs|rare,method=cdf|icdf|mode,dtype=float32|float64]
        - probability/gumbel[regime=narrow|usual|wide,method=entropy|mode,dtype=float32|float64]
        - probability/half_cauchy[regime=narrow|usual|wide,method=entropy|mode,dtype=float32|float64]
        - probability/half_normal[regime=narrow|usual|wide,method=entropy|mode,dtype=float32|float64]
        - probability/independent[base=bernoulli|normal,axes=1|2,method=mode]
        - probability/kumaraswamy[regime=concentrated|peaked,method=cdf|entropy|icdf|mode,dtype=float32|float64]
        - probability/kumaraswamy[regime=skewed|u_shaped,method=cdf|entropy|icdf,dtype=float32|float64]
        - probability/laplace[regime=narrow|usual|wide,method=mode,dtype=float32|float64]
        - probability/lower_tail[method=cdf,family=binomial|geometric|kumaraswamy,dtype=float32|float64]
        - probability/many_trials[method=entropy,family=binomial|multinomial,dtype=float32|float64]
        - probability/multinomial[regime=large_logits|logits|probs,method=entropy,dtype=float32|float64]
        - probability/multivariate_normal[matrix=covariance|scale_tril,size=1|3,method=mode,dtype=float32|float64]
        - probability/multivariate_normal[matrix=precision,size=3,method=mode,dtype=float32|float64]
        - probability/negative_binomial[regime=below_one|likely|logits|probs|rare,method=entropy|icdf|mode,dtype=float32|float64]
        - probability/normal[regime=narrow|usual|wide,method=mode,dtype=float32|float64]
        - probability/outside_support[method=cdf,family=bernoulli|binomial|geometric]
        - probability/pareto[regime=no_mean|no_variance|usual,method=mode,dtype=float32|float64]
        - probability/poisson[regime=large|rare|usual,method=entropy|icdf|mode,dtype=float32|float64]
        - probability/quantile_ends[family=kumaraswamy|weibull]
        - probability/reported/kumaraswamy_mode
        - probability/reported/multinomial_entropy
        - probability/shapes[method=entropy,family=binomial|gumbel|half_cauchy|half_normal|kumaraswamy|multinomial|negative_binomial|poisson]
        - probability/student_t[regime=near_normal|no_mean|no_variance|usual,method=mode,dtype=float32|float64]
        - probability/upper_tail[method=cdf,family=binomial|geometric|kumaraswamy,dtype=float32|float64]
        - probability/weibull[regime=below_one|one,method=icdf,dtype=float32|float64]
        - probability/weibull[regime=steep|usual,method=icdf|mode,dtype=float32|float64]
    - verdict: unsupported
      symptom: NumPyro has distributions, and no layers or containers; see the target `flax`
      instances:
        - probability/blocks/returned_distribution[model=after_dense,calls=compiled|eager]
    - verdict: unsupported
      symptom: NumPyro has no `fisher_snedecor` here
      instances:
        - probability/edges[method=cdf,family=fisher_snedecor_flat|fisher_snedecor_pole|fisher_snedecor_zero,dtype=float32]
        - probability/edges[method=log_prob,family=fisher_snedecor_flat|fisher_snedecor_pole|fisher_snedecor_zero,dtype=float32|float64]
        - probability/extreme_quantiles[end=high|low,family=fisher_snedecor,dtype=float32|float64]
        - probability/fisher_snedecor[regime=many|no_mean|usual,method=cdf|entropy|icdf|log_prob|mean|mode|variance,dtype=float32|float64]
        - probability/fisher_snedecor[regime=no_variance,method=cdf|entropy|icdf|log_prob|mean|variance,dtype=float32|float64]
        - probability/lower_tail[method=cdf|log_prob,family=fisher_snedecor,dtype=float32|float64]
        - probability/quantile_ends[family=fisher_snedecor]
        - probability/sample_gradients[family=fisher_snedecor,dtype=float32]
        - probability/sample_shapes[layout=batch_only|grid|single,family=fisher_snedecor]
        - probability/samples[family=fisher_snedecor,dtype=float32|float64]
        - probability/samples_broadcast[family=fisher_snedecor]
        - probability/shapes[method=batch_shape|entropy|log_prob|mean,family=fisher_snedecor]
        - probability/upper_tail[method=cdf|log_prob,family=fisher_snedecor,dtype=float32|float64]
    - verdict: unsupported
      symptom: NumPyro has no `generalized_pareto` here
      instances:
        - probability/edges[method=cdf,family=generalized_pareto|generalized_pareto_top,dtype=float32]
        - probability/edges[method=log_prob,family=generalized_pareto|generalized_pareto_top,dtype=float32|float64]
        - probability/extreme_quantiles[end=high|low,family=generalized_pareto,dtype=float32|float64]
        - probability/generalized_pareto[regime=bounded|exponential|no_mean|no_variance|usual,method=cdf|entropy|icdf|log_prob|mean|mode|variance,dtype=float32|float64]
        - probability/lower_tail[method=cdf|log_prob,family=generalized_pareto,dtype=float32|float64]
        - probability/outside_support[method=cdf|log_prob,family=generalized_pareto]
        - probability/quantile_ends[family=generalized_pareto]
        - probability/sample_gradients[family=generalized_pareto,dtype=float32|float64]
        - probability/sample_shapes[layout=batch_only|grid|single,family=generalized_pareto]
        - probability/samples[family=generalized_pareto,dtype=float32|float64]
        - probability/samples[family=generalized_pareto_bounded|generalized_pareto_exponential,dtype=float32]
        - probability/samples_broadcast[family=generalized_pareto]
        - probability/shapes[method=batch_shape|entropy|log_prob|mean,family=generalized_pareto]
        - probability/upper_tail[method=cdf|log_prob,family=generalized_pareto,dtype=float32|float64]
    - verdict: unsupported
      symptom: NumPyro has no `one_hot_categorical` here
      instances:
        - probability/certainty[method=entropy|log_prob,family=one_hot_categorical,dtype=float32|float64]
        - probability/kl[pair=one_hot_categorical|one_hot_categorical_logits,dtype=float32|float64]
        - probability/one_hot_categorical[regime=large_logits|logits|probs,method=entropy|log_prob|mean|mode|variance,dtype=float32|float64]
        - probability/sample_shapes[layout=batch_only|grid|single,family=one_hot_categorical]
        - probability/samples[family=one_hot_categorical,dtype=float32|float64]
        - probability/samples[family=one_hot_categorical_logits,dtype=float32]
        - probability/shapes[method=batch_shape|entropy|event_shape|log_prob|mean,family=one_hot_categorical]
        - probability/unit_batch[family=one_hot_categorical]
    - verdict: unsupported
      symptom: NumPyro has no `relaxed_one_hot_categorical` here
      instances:
        - probability/relaxed_one_hot_categorical[regime=large_logits|logits|probs,method=log_prob,dtype=float32|float64]
        - probability/sample_gradients[family=relaxed_one_hot_categorical,dtype=float32|float64]
        - probability/sample_shapes[layout=batch_only|grid|single,family=relaxed_one_hot_categorical]
        - probability/samples[family=relaxed_one_hot_categorical,dtype=float32|float64]
        - probability/samples[family=relaxed_one_hot_categorical_logits,dtype=float32]
        - probability/shapes[method=batch_shape|event_shape|log_prob,family=relaxed_one_hot_categorical]
    - verdict: unsupported
      symptom: NumPyro has no `softmax` here
      instances:
        - probability/transformations/extremes[point=softmax,dtype=float32|float64]
        - probability/transformations/formulas[method=forward|inverse,map=softmax,dtype=float32|float64]
    - verdict: unsupported
      symptom: NumPyro has no layers, and so none that adds a loss
      instances:
        - probability/blocks/added_loss[model=alone|in_sequence|nested|own_class|reused|vae,calls=compiled_once|compiled_several|once|several]
        - probability/blocks/training[container=module|sequential,dtype=float32|float64]
    - verdict: pass
      unobserved: [gradients]
      instances:
        - probability/beta[regime=concentrated|peaked|skewed|u_shaped,method=cdf,dtype=float32|float64]
        - probability/edges[method=cdf,family=beta_flat|beta_pole|beta_zero,dtype=float32]
        - probability/lower_tail[method=cdf,family=beta|negative_binomial|student_t,dtype=float32|float64]
        - probability/negative_binomial[regime=below_one|likely|logits|probs|rare,method=cdf,dtype=float32|float64]
        - probability/student_t[regime=near_normal|no_mean|no_variance|usual,method=cdf,dtype=float32|float64]
        - probability/upper_tail[method=cdf,family=beta|negative_binomial|student_t,dtype=float32|float64]
checked:
  - targets: ["numpyro"]
    instances:
      - probability/bernoulli[regime=likely|logits|probs|rare,method=cdf|entropy|icdf|log_prob|mean|mode|variance,dtype=float32|float64]
      - probability/beta[regime=concentrated|peaked,method=cdf|entropy|icdf|log_prob|mean|mode|variance,dtype=float32|float64]
      - probability/beta[regime=skewed|u_shaped,method=cdf|entropy|icdf|log_prob|mean|variance,dtype=float32|float64]
      - probability/binomial[regime=likely|logits|probs|rare,method=cdf|entropy|icdf|log_prob|mean|mode|variance,dtype=float32|float64]
      - probability/blocks/added_loss[model=alone|in_sequence|nested|own_class|reused|vae,calls=compiled_once|compiled_several|once|several]
      - probability/blocks/returned_distribution[model=after_dense|alone,calls=compiled|eager]
      - probability/blocks/training[container=module|sequential,dtype=float32|float64]
      - probability/categorical[regime=large_logits|logits|probs,method=cdf|entropy|icdf|log_prob|mode,dtype=float32|float64]
      - probability/cauchy[regime=narrow|usual|wide,method=cdf|entropy|icdf|log_prob|mean|mode|variance,dtype=float32|float64]
      - probability/certainty[method=entropy|log_prob,family=bernoulli_always|bernoulli_never|binomial_always|binomial_never|categorical_logits|categorical_probs|geometric|multinomial|negative_binomial|one_hot_categorical,dtype=float32|float64]
      - probability/chi2[regime=few,method=cdf|entropy|icdf|log_prob|mean|variance,dtype=float32|float64]
      - probability/chi2[regime=many|usual,method=cdf|entropy|icdf|log_prob|mean|mode|variance,dtype=float32|float64]
      - probability/dirichlet[regime=concentrated|usual,method=entropy|log_prob|mean|mode|variance,dtype=float32|float64]
      - probability/dirichlet[regime=mixed|sparse,method=entropy|log_prob|mean|variance,dtype=float32|float64]
      - probability/edges[method=cdf,family=beta_flat|beta_pole|beta_zero|chi2_flat|chi2_pole|chi2_zero|exponential|fisher_snedecor_flat|fisher_snedecor_pole|fisher_snedecor_zero|gamma_flat|gamma_pole|gamma_zero|generalized_pareto|generalized_pareto_top|half_cauchy|half_normal|kumaraswamy_flat|kumaraswamy_pole|kumaraswamy_zero|pareto|uniform_high|uniform_low|weibull_flat|weibull_pole|weibull_zero,dtype=float32]
      - probability/edges[method=log_prob,family=beta_flat|beta_pole|beta_zero|chi2_flat|chi2_pole|chi2_zero|exponential|fisher_snedecor_flat|fisher_snedecor_pole|fisher_snedecor_zero|gamma_flat|gamma_pole|gamma_zero|generalized_pareto|generalized_pareto_top|half_cauchy|half_normal|kumaraswamy_flat|kumaraswamy_pole|kumaraswamy_zero|pareto|uniform_high|uniform_low|weibull_flat|weibull_pole|weibull_zero,dtype=float32|float64]
      - probability/exponential[regime=fast|slow|usual,method=cdf|entropy|icdf|log_prob|mean|mode|variance,dtype=float32|float64]
      - probability/extreme_quantiles[end=high,family=beta|cauchy|chi2|exponential|fisher_snedecor|gamma|generalized_pareto|gumbel|half_cauchy|half_normal|kumaraswamy|laplace|normal|pareto|relaxed_bernoulli|student_t|weibull,dtype=float32|float64]
      - probability/extreme_quantiles[end=low,family=beta|cauchy|chi2|exponential|fisher_snedecor|gamma|generalized_pareto|gumbel|half_cauchy|half_normal|kumaraswamy|laplace|normal|relaxed_bernoulli|student_t|weibull,dtype=float32|float64]
      - probability/fisher_snedecor[regime=many|no_mean|usual,method=cdf|entropy|icdf|log_prob|mean|mode|variance,dtype=float32|float64]
      - probability/fisher_snedecor[regime=no_variance,method=cdf|entropy|icdf|log_prob|mean|variance,dtype=float32|float64]
      - probability/gamma[regime=below_one|one,method=cdf|entropy|icdf|log_prob|mean|variance,dtype=float32|float64]
      - probability/gamma[regime=large|usual,method=cdf|entropy|icdf|log_prob|mean|mode|variance,dtype=float32|float64]
      - probability/gamma_fixed_concentration[dtype=float32|float64]
      - probability/generalized_pareto[regime=bounded|exponential|no_mean|no_variance|usual,method=cdf|entropy|icdf|log_prob|mean|mode|variance,dtype=float32|float64]
      - probability/geometric[regime=likely|logits|probs|rare,method=cdf|entropy|icdf|log_prob|mean|mode|variance,dtype=float32|float64]
      - probability/gumbel[regime=narrow|usual|wide,method=cdf|entropy|icdf|log_prob|mean|mode|variance,dtype=float32|float64]
      - probability/half_cauchy[regime=narrow|usual|wide,method=cdf|entropy|icdf|log_prob|mean|mode|variance,dtype=float32|float64]
      - probability/half_normal[regime=narrow|usual|wide,method=cdf|entropy|icdf|log_prob|mean|mode|variance,dtype=float32|float64]
      - probability/independent[base=bernoulli|normal,axes=1|2,method=batch_shape|entropy|event_shape|log_prob|mean|mode|variance]
      - probability/kl[pair=bernoulli|bernoulli_logits|beta|beta_exponential|beta_normal|binomial|binomial_logits|categorical|categorical_logits|cauchy|chi2|dirichlet|exponential|exponential_gamma|exponential_gumbel|exponential_normal|gamma|gamma_exponential|gamma_normal|geometric|geometric_logits|gumbel|gumbel_normal|half_normal|independent|laplace|laplace_normal|multivariate_normal_covariance|multivariate_normal_scale_tril|normal|normal_gumbel|one_hot_categorical|one_hot_categorical_logits|pareto|poisson|uniform|uniform_gumbel|uniform_normal|weibull,dtype=float32|float64]
      - probability/kl_supports[pair=bernoulli_first|bernoulli_second|categorical_first|categorical_second|geometric|pareto|uniform]
      - probability/kumaraswamy[regime=concentrated|peaked,method=cdf|entropy|icdf|log_prob|mean|mode|variance,dtype=float32|float64]
      - probability/kumaraswamy[regime=skewed|u_shaped,method=cdf|entropy|icdf|log_prob|mean|variance,dtype=float32|float64]
      - probability/laplace[regime=narrow|usual|wide,method=cdf|entropy|icdf|log_prob|mean|mode|variance,dtype=float32|float64]
      - probability/lower_tail[method=cdf|log_prob,family=beta|binomial|cauchy|chi2|exponential|fisher_snedecor|gamma|generalized_pareto|geometric|gumbel|half_cauchy|half_normal|kumaraswamy|laplace|negative_binomial|normal|poisson|relaxed_bernoulli|student_t|weibull,dtype=float32|float64]
      - probability/many_trials[method=entropy|log_prob|variance,family=binomial|multinomial,dtype=float32|float64]
      - probability/multinomial[regime=large_logits|logits|probs,method=entropy|log_prob|mean|variance,dtype=float32|float64]
      - probability/multivariate_normal[matrix=covariance|scale_tril,size=1|3,method=entropy|log_prob|mean|mode|variance,dtype=float32|float64]
      - probability/multivariate_normal[matrix=precision,size=3,method=entropy|log_prob|mean|mode|variance,dtype=float32|float64]
      - probability/multivariate_normal_correlated[regime=correlated|tiny,method=entropy|log_prob|variance,dtype=float32|float64]
      - probability/negative_binomial[regime=below_one|likely|logits|probs|rare,method=cdf|entropy|icdf|log_prob|mean|mode|variance,dtype=float32|float64]
      - probability/normal[regime=narrow|usual|wide,method=cdf|entropy|icdf|log_prob|mean|mode|variance,dtype=float32|float64]
      - probability/one_hot_categorical[regime=large_logits|logits|probs,method=entropy|log_prob|mean|mode|variance,dtype=float32|float64]
      - probability/outside_support[method=cdf|log_prob,family=bernoulli|beta|binomial|exponential|gamma|generalized_pareto|geometric|half_cauchy|half_normal|pareto|poisson|uniform|weibull]
      - probability/pareto[regime=no_mean|no_variance|usual,method=cdf|entropy|icdf|log_prob|mean|mode|variance,dtype=float32|float64]
      - probability/poisson[regime=large|rare|usual,method=cdf|entropy|icdf|log_prob|mean|mode|variance,dtype=float32|float64]
      - probability/quantile_ends[family=beta|cauchy|chi2|exponential|fisher_snedecor|gamma|generalized_pareto|gumbel|half_cauchy|half_normal|kumaraswamy|laplace|normal|pareto|relaxed_bernoulli|student_t|uniform|weibull]
      - probability/relaxed_bernoulli[regime=hot|logits|probs,method=cdf|icdf|log_prob,dtype=float32|float64]
      - probability/relaxed_one_hot_categorical[regime=large_logits|logits|probs,method=log_prob,dtype=float32|float64]
      - probability/reported/categorical_logits
      - probability/reported/covariance_of_draws
      - probability/reported/kumaraswamy_mode
      - probability/reported/multinomial_entropy
      - probability/sample_gradients[family=beta|dirichlet|fisher_snedecor|student_t,dtype=float32]
      - probability/sample_gradients[family=cauchy|chi2|exponential|gamma|generalized_pareto|gumbel|half_cauchy|half_normal|kumaraswamy|laplace|multivariate_normal|normal|pareto|relaxed_bernoulli|relaxed_one_hot_categorical|transformed|uniform|weibull,dtype=float32|float64]
      - probability/sample_shapes[layout=batch_only|grid|single,family=bernoulli|beta|binomial|categorical|cauchy|chi2|dirichlet|exponential|fisher_snedecor|gamma|generalized_pareto|geometric|gumbel|half_cauchy|half_normal|kumaraswamy|laplace|multinomial|multivariate_normal|negative_binomial|normal|one_hot_categorical|pareto|poisson|relaxed_bernoulli|relaxed_one_hot_categorical|student_t|uniform|weibull]
      - probability/samples[family=bernoulli_logits|beta_u_shaped|binomial_logits|binomial_many|categorical_logits|dirichlet_sparse|gamma_below_one|gamma_large|generalized_pareto_bounded|generalized_pareto_exponential|geometric_logits|multinomial_logits|multivariate_normal_covariance|multivariate_normal_precision|negative_binomial_below_one|negative_binomial_logits|one_hot_categorical_logits|poisson_large|relaxed_bernoulli_logits|relaxed_one_hot_categorical_logits|student_t_no_mean|weibull_below_one,dtype=float32]
      - probability/samples[family=bernoulli|beta|binomial|categorical|cauchy|chi2|dirichlet|exponential|fisher_snedecor|gamma|generalized_pareto|geometric|gumbel|half_cauchy|half_normal|independent|kumaraswamy|laplace|multinomial|multivariate_normal_scale_tril|negative_binomial|normal|one_hot_categorical|pareto|poisson|relaxed_bernoulli|relaxed_one_hot_categorical|student_t|transformed|uniform|weibull,dtype=float32|float64]
      - probability/samples_broadcast[family=beta|cauchy|fisher_snedecor|gamma|generalized_pareto|gumbel|kumaraswamy|laplace|multivariate_normal|negative_binomial|normal|pareto|student_t|uniform|weibull]
      - probability/shapes[method=batch_shape|log_prob,family=bernoulli|beta|binomial|categorical|cauchy|chi2|dirichlet|exponential|fisher_snedecor|gamma|generalized_pareto|geometric|gumbel|half_cauchy|half_normal|kumaraswamy|laplace|multinomial|multivariate_normal|negative_binomial|normal|one_hot_categorical|pareto|poisson|relaxed_bernoulli|relaxed_one_hot_categorical|student_t|uniform|weibull]
      - probability/shapes[method=entropy,family=bernoulli|beta|binomial|categorical|cauchy|chi2|dirichlet|exponential|fisher_snedecor|gamma|generalized_pareto|geometric|gumbel|half_cauchy|half_normal|kumaraswamy|laplace|multinomial|multivariate_normal|negative_binomial|normal|one_hot_categorical|pareto|poisson|student_t|uniform|weibull]
      - probability/shapes[method=event_shape,family=categorical|dirichlet|multinomial|multivariate_normal|normal|one_hot_categorical|relaxed_one_hot_categorical]
      - probability/shapes[method=mean,family=bernoulli|beta|binomial|cauchy|chi2|dirichlet|exponential|fisher_snedecor|gamma|generalized_pareto|geometric|gumbel|half_cauchy|half_normal|kumaraswamy|laplace|multinomial|multivariate_normal|negative_binomial|normal|one_hot_categorical|pareto|poisson|student_t|uniform|weibull]
      - probability/simplex_edges[first=0.5|1|2.5,dtype=float32|float64]
      - probability/student_t[regime=near_normal|no_mean|no_variance|usual,method=cdf|entropy|icdf|log_prob|mean|mode|variance,dtype=float32|float64]
      - probability/transformations/batch_shape[method=batch_shape|log_prob|sample]
      - probability/transformations/compositions[chain=affine_exp|exp_power|sigmoid_affine|single|three,method=forward|inverse|inverse_log_det|log_det,dtype=float32|float64]
      - probability/transformations/distributions[made=affine|frechet|inverse_gamma|log_normal|logit_normal|mirrored|mixed_signs|twice_decreasing,method=cdf|icdf|log_prob,dtype=float32|float64]
      - probability/transformations/event_axes[event_axes=1|2,batch=each|shared,method=inverse_log_det|log_det]
      - probability/transformations/extremes[point=exp_inverse|sigmoid_inverse|sigmoid_log_det|sigmoid_low|softmax,dtype=float32|float64]
      - probability/transformations/formulas[method=forward|inverse,map=abs|affine|affine_decreasing|exp|power|power_decreasing|sigmoid|softmax,dtype=float32|float64]
      - probability/transformations/formulas[method=inverse_log_det|log_det,map=affine|affine_decreasing|exp|power|power_decreasing|sigmoid,dtype=float32|float64]
      - probability/transformations/learning[method=forward|log_det,map=affine|composed|power]
      - probability/underflow[family=bernoulli|binomial|categorical|cauchy|chi2|exponential|gamma|geometric|gumbel|half_normal|laplace|multinomial|negative_binomial|normal|pareto|poisson|relaxed_bernoulli|student_t|weibull,dtype=float32|float64]
      - probability/uniform[regime=narrow|usual|wide,method=cdf|entropy|icdf|log_prob|mean|variance,dtype=float32|float64]
      - probability/unit_batch[family=categorical|multivariate_normal|normal|one_hot_categorical]
      - probability/upper_tail[method=cdf|log_prob,family=beta|binomial|cauchy|chi2|exponential|fisher_snedecor|gamma|generalized_pareto|geometric|gumbel|half_cauchy|half_normal|kumaraswamy|laplace|negative_binomial|normal|pareto|poisson|relaxed_bernoulli|student_t|weibull,dtype=float32|float64]
      - probability/weibull[regime=below_one|one,method=cdf|entropy|icdf|log_prob|mean|variance,dtype=float32|float64]
      - probability/weibull[regime=steep|usual,method=cdf|entropy|icdf|log_prob|mean|mode|variance,dtype=float32|float64]
