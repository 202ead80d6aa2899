# Written by `layerproof check --update`. Review it and commit it.
# Write what you know of an entry in its `note`. Updates keep notes and comments.
# `a|b` in brackets stands for both instances. An instance under `checked` that has no entry passes.
format: 2
targets:
  tensorflow-probability:
    - verdict: fail
      symptom: 'a wrong dtype in the output: output'
      note: HalfNormal(np.float64(1)).mode() is float32.
      instances:
        - probability/half_normal[regime=narrow|usual|wide,method=mode,dtype=float64]
      measured:
        probability/half_normal[regime=narrow|usual|wide,method=mode,dtype=float64]: {output in training: step 1 dtype}
    - verdict: fail
      cause: cached_result_is_stale
      note: With v = tf.Variable(2.) and x = tf.constant([1.]), Scale(v).forward(x) is still 2 after v.assign(3.), also from a new bijector, while a new tensor gives 3. Results and log-determinants are cached by the identity of input and variable.
      instances:
        - probability/transformations/learning[method=forward,map=affine|composed|power]
        - probability/transformations/learning[method=log_det,map=affine|power]
      measured:
        probability/transformations/learning[method=forward,map=affine]: {output in training: step 4 error 0.037 wrong 15, gradient of x in training: step 5 missing, gradient of affine_transform.shift in training: step 5 missing, gradient of affine_transform.factor in training: step 5 missing}
        probability/transformations/learning[method=forward,map=composed]: {output in training: step 4 error 0.027 wrong 15, gradient of x in training: step 5 missing, gradient of composed_transform.shift1 in training: step 5 missing, gradient of composed_transform.factor1 in training: step 5 missing, gradient of composed_transform.shift3 in training: step 5 missing, gradient of composed_transform.factor3 in training: step 5 missing}
        probability/transformations/learning[method=forward|log_det,map=power]: {output in training: step 4 error 0.031 wrong 15, gradient of x in training: step 5 missing, gradient of power_transform.exponent in training: step 5 missing}
        probability/transformations/learning[method=log_det,map=affine]: {output in training: step 4 error 0.022 wrong 15, gradient of affine_transform.factor in training: step 5 missing}
    - verdict: fail
      cause: chance_rounds_to_certainty
      note: Geometric(logits=120.).log_prob(1.) is -inf in float64, not -120.
      instances:
        - probability/underflow[family=geometric,dtype=float32|float64]
      measured:
        probability/underflow[family=geometric,dtype=float32|float64]: {output in training: step 1 wrong 3 nonfinite 3, gradient of geometric.logits in training: step 2 wrong 1 nonfinite 1}
    - verdict: fail
      cause: derivative_series_ends_early
      note: In float64, the gradient of NegativeBinomial(n, probs=0.2).cdf(0.) at n = 2 is -0.142667, where differences of SciPy's give -0.142812.
      instances:
        - probability/negative_binomial[regime=logits|probs,method=cdf,dtype=float32|float64]
      measured:
        probability/negative_binomial[regime=logits,method=cdf,dtype=float32]: {gradient of negative_binomial.failures in training: step 2 error 0.00021 wrong 1 marginal}
        probability/negative_binomial[regime=logits,method=cdf,dtype=float64]: {gradient of negative_binomial.failures in training: step 2 error 0.00021 wrong 1}
        probability/negative_binomial[regime=probs,method=cdf,dtype=float32]: {gradient of negative_binomial.failures in training: step 2 error 0.00027 wrong 1 marginal}
        probability/negative_binomial[regime=probs,method=cdf,dtype=float64]: {gradient of negative_binomial.failures in training: step 2 error 0.00027 wrong 1}
    - verdict: fail
      cause: edge_is_nan
      note: The log_prob of inf is NaN for Gamma, Chi2 and Weibull, and so is Gumbel's of -inf. The limit is -inf.
      instances:
        - probability/infinity[method=log_prob,family=chi2|gamma|gumbel|weibull]
      measured:
        probability/infinity[method=log_prob,family=chi2|gamma|gumbel|weibull]: {output in training: step 1 wrong 1 nonfinite 1}
    - verdict: fail
      cause: end_quantiles_are_nan
      note: StudentT(4.5, 0., 1.).quantile([0., 1.]) is NaN twice, not the infinite ends.
      instances:
        - probability/quantile_ends[family=student_t]
      measured:
        probability/quantile_ends[family=student_t]: {output in training: step 1 wrong 2 nonfinite 2}
    - verdict: fail
      cause: lowest_quantile_is_finite
      note: 'Gumbel(0., 1.).quantile(0.) is -4.47, not minus infinity: its uniform base starts at the smallest normal number.'
      instances:
        - probability/quantile_ends[family=gumbel]
      measured:
        probability/quantile_ends[family=gumbel]: {output in training: step 1 wrong 1 nonfinite 1}
    - verdict: fail
      cause: mode_of_gamma_inherited
      note: Exponential(2.).mode() is NaN, not 0. It inherits Gamma's, which is NaN up to a concentration of 1.
      instances:
        - probability/exponential[regime=fast|slow|usual,method=mode,dtype=float32|float64]
      measured:
        probability/exponential[regime=fast|slow|usual,method=mode,dtype=float32|float64]: {output in training: step 1 wrong 3 nonfinite 3}
    - verdict: fail
      cause: nan_taken_for_outside
      note: Gamma(2.5, 1.25).cdf(nan) is 0.
      instances:
        - probability/nan[method=cdf,family=gamma]
      measured:
        probability/nan[method=cdf,family=gamma]: {output in training: step 1 wrong 1 nonfinite 1}
    - verdict: fail
      cause: no_gradient_at_zero_concentration
      note: At c = 0, the gradients by c of GeneralizedPareto(0, 1, c)'s log_prob(1), cdf(1) and quantile(0.5) are 0, where differences of SciPy's give -0.5, -0.184 and 0.240.
      instances:
        - probability/generalized_pareto[regime=exponential,method=cdf|icdf|log_prob,dtype=float32|float64]
      measured:
        probability/generalized_pareto[regime=exponential,method=cdf,dtype=float32|float64]: {gradient of generalized_pareto.concentration in training: step 2 error 0.49 wrong 3}
        probability/generalized_pareto[regime=exponential,method=icdf,dtype=float32|float64]: {gradient of generalized_pareto.concentration in training: step 2 error 0.5 wrong 3}
        probability/generalized_pareto[regime=exponential,method=log_prob,dtype=float32|float64]: {gradient of generalized_pareto.concentration in training: step 2 error 0.47 wrong 3}
    - verdict: fail
      cause: no_gradient_through_zero_exponent
      note: tf.math.xlogy(a, y) has the gradient 0 by a at a = 0, not log y. So that of Gamma(a, 1).log_prob(2) at a = 1 is 0.5772, where differences of SciPy's logpdf give 1.2704; Beta, Chi2, Dirichlet, Kumaraswamy and Weibull lose the same term.
      instances:
        - probability/beta[regime=skewed,method=log_prob,dtype=float32|float64]
        - probability/chi2[regime=few,method=log_prob,dtype=float32|float64]
        - probability/dirichlet[regime=mixed,method=log_prob,dtype=float32|float64]
        - probability/gamma[regime=one,method=log_prob,dtype=float32|float64]
        - probability/kumaraswamy[regime=skewed,method=log_prob,dtype=float32|float64]
        - probability/weibull[regime=one,method=log_prob,dtype=float32|float64]
      measured:
        probability/beta[regime=skewed,method=log_prob,dtype=float32|float64]: {gradient of beta.alpha in training: step 2 error 0.014 wrong 1, gradient of beta.beta in training: step 2 error 2.3 wrong 1}
        probability/chi2[regime=few,method=log_prob,dtype=float32|float64]: {gradient of chi2.df in training: step 2 error 0.32 wrong 1}
        probability/dirichlet[regime=mixed,method=log_prob,dtype=float32|float64]: {gradient of dirichlet.concentration in training: step 2 error 0.71 wrong 5}
        probability/gamma[regime=one,method=log_prob,dtype=float32|float64]: {gradient of gamma.concentration in training: step 2 error 9.6 wrong 3}
        probability/kumaraswamy[regime=skewed,method=log_prob,dtype=float32|float64]: {gradient of kumaraswamy.alpha in training: step 2 error 0.056 wrong 1, gradient of kumaraswamy.beta in training: step 2 error 0.28 wrong 1}
        probability/weibull[regime=one,method=log_prob,dtype=float32|float64]: {gradient of weibull.concentration in training: step 2 error 7.4 wrong 3}
    - verdict: fail
      cause: quotient_gradient_underflows
      note: In float32, the gradient of Pareto(3.5, 1.25).log_prob(x) at x = 1e25 is 0, not -4.5e-25.
      instances:
        - probability/underflow[family=pareto,dtype=float32]
      measured:
        probability/underflow[family=pareto,dtype=float32]: {gradient of x in training: step 2 error 0.53 wrong 3}
    - verdict: fail
      cause: rounded_cdf_is_flat
      note: In float32, the gradients of Gumbel(0., 1.).cdf(x) and Weibull(1., 1.).cdf(x) at x = 23 are 0, where the density is 1.03e-10.
      instances:
        - probability/upper_tail[method=cdf,family=gumbel|weibull,dtype=float32]
      measured:
        probability/upper_tail[method=cdf,family=gumbel,dtype=float32]: {gradient of x in training: step 2 error 0.56 wrong 3, gradient of gumbel.loc in training: step 2 error 0.5 wrong 1, gradient of gumbel.scale in training: step 2 error 0.5 wrong 1}
        probability/upper_tail[method=cdf,family=weibull,dtype=float32]: {gradient of x in training: step 2 error 0.56 wrong 3, gradient of weibull.concentration in training: step 2 error 0.5 wrong 1, gradient of weibull.scale in training: step 2 error 0.5 wrong 1}
    - verdict: fail
      cause: sigmoid_tail_is_exponential
      note: Sigmoid().forward(-9.5) is 7.48518e-5, which is exp(-9.5), where SciPy's expit gives 7.48462e-5. In float64 the same happens below -20.
      instances:
        - probability/transformations/extremes[point=sigmoid_low,dtype=float64]
      measured:
        probability/transformations/extremes[point=sigmoid_low,dtype=float64]: {output in training: step 1 error 7.6e-12 wrong 2, gradient of x in training: step 2 error 1.6e-11 wrong 2}
    - verdict: fail
      cause: tail_cancels
      note: The quantile takes log1p(-exp(log1p(-u) / beta)), which cancels for a small u / beta. Kumaraswamy(3.5, 1.5).quantile(1e-10) is 0 in float32, where the formula with expm1 gives 0.0012375.
      instances:
        - probability/extreme_quantiles[end=low,family=kumaraswamy,dtype=float32]
      measured:
        probability/extreme_quantiles[end=low,family=kumaraswamy,dtype=float32]: {output in training: step 1 error 0.51 wrong 3, gradient of x in training: step 2 wrong 3 nonfinite 3, gradient of kumaraswamy.alpha in training: step 2 wrong 1 nonfinite 1, gradient of kumaraswamy.beta in training: step 2 wrong 1 nonfinite 1}
    - verdict: fail
      cause: tangent_misses_pole
      note: In float32, Cauchy(0., 1.).quantile([0., 1.]) is [2.29e7, -2.29e7] and HalfCauchy(0., 1.).quantile(1.) is -2.29e7. The ends are infinite, and of the other sign.
      instances:
        - probability/quantile_ends[family=cauchy|half_cauchy]
      measured:
        probability/quantile_ends[family=cauchy]: {output in training: step 1 wrong 2 nonfinite 2}
        probability/quantile_ends[family=half_cauchy]: {output in training: step 1 wrong 1 nonfinite 1}
    - verdict: fail
      cause: unused_branch_spoils_gradient
      note: In float32, the gradient of Geometric(probs=p).cdf(2.) at p = 1e-10 is NaN, not 3, and that of GeneralizedPareto(0., 1.25, 0.25).cdf(x) at x = 1.25e-10 is NaN, not 0.8. Both go through log1mexp.
      instances:
        - probability/lower_tail[method=cdf,family=generalized_pareto|geometric,dtype=float32]
      measured:
        probability/lower_tail[method=cdf,family=generalized_pareto,dtype=float32]: {gradient of x in training: step 2 wrong 3 nonfinite 3, gradient of generalized_pareto.concentration in training: step 2 wrong 1 nonfinite 1, gradient of generalized_pareto.loc in training: step 2 wrong 1 nonfinite 1, gradient of generalized_pareto.scale in training: step 2 wrong 1 nonfinite 1}
        probability/lower_tail[method=cdf,family=geometric,dtype=float32]: {gradient of geometric.probs in training: step 2 wrong 1 nonfinite 1}
    - verdict: fail
      symptom: 'wrong values in the output: output'
      note: The cdf of NaN is 0 for Exponential and 1 for Beta. NegativeBinomial(3.5, probs=0.55).cdf(inf) is NaN, for 1.
      instances:
        - probability/infinite_counts[family=negative_binomial]
        - probability/nan[method=cdf,family=beta|exponential]
      measured:
        probability/infinite_counts[family=negative_binomial]: {output in training: step 1 wrong 1 nonfinite 1}
        probability/nan[method=cdf,family=beta|exponential]: {output in training: step 1 wrong 1 nonfinite 1}
    - verdict: fail
      symptom: 'wrong values in the output: output, gradient of composed_transform.factor1'
      note: With v = tf.Variable(2.) and x = tf.constant([1.]), Scale(v).forward(x) is still 2 after v.assign(3.), also from a new bijector, while a new tensor gives 3. Results and log-determinants are cached by the identity of input and variable.
      instances:
        - probability/transformations/learning[method=log_det,map=composed]
      measured:
        probability/transformations/learning[method=log_det,map=composed]: {output in training: step 4 error 0.016 wrong 15, gradient of composed_transform.factor1 in training: step 5 error 0.59 wrong 3}
    - verdict: fail
      cause: zero_times_log_zero
      note: Geometric(probs=1.).entropy() is NaN, though the one possible count has no entropy.
      instances:
        - probability/certainty[method=entropy,family=geometric,dtype=float32|float64]
      measured:
        probability/certainty[method=entropy,family=geometric,dtype=float32|float64]: {output in training: step 1 wrong 1 nonfinite 1}
    - verdict: fail
      cause: zero_times_log_zero
      note: OneHotCategorical(probs=[0.25, 0, 0.75]).log_prob([1, 0, 0]) is NaN, not log 0.25.
      instances:
        - probability/certainty[method=log_prob,family=one_hot_categorical,dtype=float32|float64]
      measured:
        probability/certainty[method=log_prob,family=one_hot_categorical,dtype=float32|float64]: {output in training: step 1 wrong 1 nonfinite 1}
    - verdict: imprecise
      cause: tail_cancels
      note: HalfNormal(1.).quantile(1e-10) is 0 in float32 and 1.25331424e-10 in float64, where SciPy's erfinv gives 1.25331414e-10.
      instances:
        - probability/extreme_quantiles[end=low,family=half_normal,dtype=float32|float64]
      measured:
        probability/extreme_quantiles[end=low,family=half_normal,dtype=float32]: {output in training: step 1 error 0.55 wrong 3, gradient of half_normal.scale in training: step 2 error 0.5 wrong 1}
        probability/extreme_quantiles[end=low,family=half_normal,dtype=float64]: {output in training: step 1 error 4.5e-08 wrong 3, gradient of half_normal.scale in training: step 2 error 4.1e-08 wrong 1}
    - verdict: imprecise
      cause: tail_cancels
      note: In float32, Cauchy(0., 1.).quantile(1e-10) is 2.29e7 and cdf(-3e9) is 0, where SciPy gives -3.1830989e9 and 1.06e-10. In float64 the quantile is -3.1830972e9.
      instances:
        - probability/extreme_quantiles[end=low,family=cauchy,dtype=float32|float64]
        - probability/lower_tail[method=cdf,family=cauchy,dtype=float32|float64]
      measured:
        probability/extreme_quantiles[end=low,family=cauchy,dtype=float32]: {output in training: step 1 error 0.54 wrong 3, gradient of x in training: step 2 error 0.58 wrong 3, gradient of cauchy.scale in training: step 2 error 0.5 wrong 1}
        probability/extreme_quantiles[end=low,family=cauchy,dtype=float64]: {output in training: step 1 error 1.6e-06 wrong 3, gradient of x in training: step 2 error 3.7e-06 wrong 3, gradient of cauchy.scale in training: step 2 error 2.2e-06 wrong 1}
        probability/lower_tail[method=cdf,family=cauchy,dtype=float32]: {output in training: step 1 error 0.55 wrong 3}
        probability/lower_tail[method=cdf,family=cauchy,dtype=float64]: {output in training: step 1 error 4.3e-07 wrong 3}
    - verdict: imprecise
      cause: tail_cancels
      note: Laplace(0., 1.).cdf(-23.) is 0 in float32 and 5.13094012e-11 in float64, where SciPy gives 5.13093982e-11.
      instances:
        - probability/lower_tail[method=cdf,family=laplace,dtype=float32|float64]
      measured:
        probability/lower_tail[method=cdf,family=laplace,dtype=float32]: {output in training: step 1 error 0.55 wrong 3}
        probability/lower_tail[method=cdf,family=laplace,dtype=float64]: {output in training: step 1 error 3.9e-07 wrong 3}
    - verdict: imprecise
      cause: tail_cancels
      note: The quantile takes log1p(-exp(log1p(-u) / beta)), which cancels for a small u / beta. Kumaraswamy(3.5, 1.5).quantile(1e-10) is 0 in float32, where the formula with expm1 gives 0.0012375.
      instances:
        - probability/extreme_quantiles[end=low,family=kumaraswamy,dtype=float64]
        - probability/kumaraswamy[regime=concentrated,method=icdf,dtype=float32|float64]
      measured:
        probability/extreme_quantiles[end=low,family=kumaraswamy,dtype=float64]: {output in training: step 1 error 1.2e-08 wrong 3, gradient of x in training: step 2 error 3.1e-08 wrong 3, gradient of kumaraswamy.alpha in training: step 2 error 1e-08 wrong 1, gradient of kumaraswamy.beta in training: step 2 error 3e-08 wrong 1}
        probability/kumaraswamy[regime=concentrated,method=icdf,dtype=float32]: {gradient of x in training: step 2 error 1.8e-06 wrong 1 marginal}
        probability/kumaraswamy[regime=concentrated,method=icdf,dtype=float64]: {gradient of x in training: step 2 error 1e-14 wrong 2 marginal}
    - verdict: differs
      cause: distribution_output
      conventions: ["distribution_output=refused"]
      instances:
        - probability/blocks/returned_distribution[model=after_dense|alone,calls=compiled]
    - verdict: differs
      cause: outside_support
      conventions: ["outside_support=unspecified"]
      instances:
        - probability/outside_support[method=cdf,family=generalized_pareto|weibull]
        - probability/outside_support[method=log_prob,family=bernoulli|beta|exponential|gamma|generalized_pareto|geometric|weibull]
    - verdict: unsupported
      symptom: 'NotImplementedError: No KL(distribution_a || distribution_b) registered for distribution_a type Beta and distribution_b type Exponential'
      instances:
        - probability/kl[pair=beta_exponential,dtype=float32|float64]
      measured:
        probability/kl[pair=beta_exponential,dtype=float32|float64]: {ends: unsupported at step 1, ends in training without gradients: unsupported at step 1}
    - verdict: unsupported
      symptom: 'NotImplementedError: No KL(distribution_a || distribution_b) registered for distribution_a type Beta and distribution_b type Normal'
      instances:
        - probability/kl[pair=beta_normal,dtype=float32|float64]
      measured:
        probability/kl[pair=beta_normal,dtype=float32|float64]: {ends: unsupported at step 1, ends in training without gradients: unsupported at step 1}
    - verdict: unsupported
      symptom: 'NotImplementedError: No KL(distribution_a || distribution_b) registered for distribution_a type Binomial and distribution_b type Binomial'
      instances:
        - probability/kl[pair=binomial|binomial_logits,dtype=float32|float64]
      measured:
        probability/kl[pair=binomial|binomial_logits,dtype=float32|float64]: {ends: unsupported at step 1, ends in training without gradients: unsupported at step 1}
    - verdict: unsupported
      symptom: 'NotImplementedError: No KL(distribution_a || distribution_b) registered for distribution_a type Exponential and distribution_b type Gumbel'
      instances:
        - probability/kl[pair=exponential_gumbel,dtype=float32|float64]
      measured:
        probability/kl[pair=exponential_gumbel,dtype=float32|float64]: {ends: unsupported at step 1, ends in training without gradients: unsupported at step 1}
    - verdict: unsupported
      symptom: 'NotImplementedError: No KL(distribution_a || distribution_b) registered for distribution_a type Exponential and distribution_b type Normal'
      instances:
        - probability/kl[pair=exponential_normal,dtype=float32|float64]
      measured:
        probability/kl[pair=exponential_normal,dtype=float32|float64]: {ends: unsupported at step 1, ends in training without gradients: unsupported at step 1}
    - verdict: unsupported
      symptom: 'NotImplementedError: No KL(distribution_a || distribution_b) registered for distribution_a type Gamma and distribution_b type Normal'
      instances:
        - probability/kl[pair=gamma_normal,dtype=float32|float64]
      measured:
        probability/kl[pair=gamma_normal,dtype=float32|float64]: {ends: unsupported at step 1, ends in training without gradients: unsupported at step 1}
    - verdict: unsupported
      symptom: 'NotImplementedError: No KL(distribution_a || distribution_b) registered for distribution_a type Geometric and distribution_b type Geometric'
      instances:
        - probability/kl[pair=geometric|geometric_logits,dtype=float32|float64]
        - probability/kl_broadcast[family=geometric]
        - probability/kl_supports[pair=geometric]
      measured:
        probability/kl[pair=geometric|geometric_logits,dtype=float32|float64]: {ends: unsupported at step 1, ends in training without gradients: unsupported at step 1}
        probability/kl_broadcast[family=geometric]: {ends: unsupported at step 1, ends in training without gradients: unsupported at step 1}
        probability/kl_supports[pair=geometric]: {ends: unsupported at step 1}
    - verdict: unsupported
      symptom: 'NotImplementedError: No KL(distribution_a || distribution_b) registered for distribution_a type Gumbel and distribution_b type Normal'
      instances:
        - probability/kl[pair=gumbel_normal,dtype=float32|float64]
      measured:
        probability/kl[pair=gumbel_normal,dtype=float32|float64]: {ends: unsupported at step 1, ends in training without gradients: unsupported at step 1}
    - verdict: unsupported
      symptom: 'NotImplementedError: No KL(distribution_a || distribution_b) registered for distribution_a type Laplace and distribution_b type Normal'
      instances:
        - probability/kl[pair=laplace_normal,dtype=float32|float64]
      measured:
        probability/kl[pair=laplace_normal,dtype=float32|float64]: {ends: unsupported at step 1, ends in training without gradients: unsupported at step 1}
    - verdict: unsupported
      symptom: 'NotImplementedError: No KL(distribution_a || distribution_b) registered for distribution_a type Normal and distribution_b type Gumbel'
      instances:
        - probability/kl[pair=normal_gumbel,dtype=float32|float64]
      measured:
        probability/kl[pair=normal_gumbel,dtype=float32|float64]: {ends: unsupported at step 1, ends in training without gradients: unsupported at step 1}
    - verdict: unsupported
      symptom: 'NotImplementedError: No KL(distribution_a || distribution_b) registered for distribution_a type Poisson and distribution_b type Poisson'
      instances:
        - probability/kl[pair=poisson,dtype=float32|float64]
        - probability/kl_broadcast[family=poisson]
      measured:
        probability/kl[pair=poisson,dtype=float32|float64]: {ends: unsupported at step 1, ends in training without gradients: unsupported at step 1}
        probability/kl_broadcast[family=poisson]: {ends: unsupported at step 1, ends in training without gradients: unsupported at step 1}
    - verdict: unsupported
      symptom: 'NotImplementedError: No KL(distribution_a || distribution_b) registered for distribution_a type Uniform and distribution_b type Gumbel'
      instances:
        - probability/kl[pair=uniform_gumbel,dtype=float32|float64]
      measured:
        probability/kl[pair=uniform_gumbel,dtype=float32|float64]: {ends: unsupported at step 1, ends in training without gradients: unsupported at step 1}
    - verdict: unsupported
      symptom: 'NotImplementedError: No KL(distribution_a || distribution_b) registered for distribution_a type Uniform and distribution_b type Normal'
      instances:
        - probability/kl[pair=uniform_normal,dtype=float32|float64]
      measured:
        probability/kl[pair=uniform_normal,dtype=float32|float64]: {ends: unsupported at step 1, ends in training without gradients: unsupported at step 1}
    - verdict: unsupported
      symptom: 'NotImplementedError: entropy is not implemented: Binomial'
      instances:
        - probability/binomial[regime=likely|logits|probs|rare,method=entropy,dtype=float32|float64]
        - probability/certainty[method=entropy,family=binomial_always|binomial_never,dtype=float32|float64]
        - probability/many_trials[method=entropy,family=binomial,dtype=float32|float64]
        - probability/shapes[method=entropy,family=binomial]
      measured:
        probability/binomial[regime=likely|logits|probs|rare,method=entropy,dtype=float32|float64]: {ends: unsupported at step 1, ends in training without gradients: unsupported at step 1}
        probability/certainty[method=entropy,family=binomial_always|binomial_never,dtype=float32|float64]: {ends: unsupported at step 1}
        probability/many_trials[method=entropy,family=binomial,dtype=float32|float64]: {ends: unsupported at step 1, ends in training without gradients: unsupported at step 1}
        probability/shapes[method=entropy,family=binomial]: {ends: unsupported at step 1, ends in training without gradients: unsupported at step 1}
    - verdict: unsupported
      symptom: 'NotImplementedError: entropy is not implemented: Multinomial'
      instances:
        - probability/certainty[method=entropy,family=multinomial,dtype=float32|float64]
        - probability/many_trials[method=entropy,family=multinomial,dtype=float32|float64]
        - probability/multinomial[regime=large_logits|logits|probs,method=entropy,dtype=float32|float64]
        - probability/reported/multinomial_entropy
        - probability/shapes[method=entropy,family=multinomial]
      measured:
        probability/certainty[method=entropy,family=multinomial,dtype=float32|float64]: {ends: unsupported at step 1}
        probability/many_trials[method=entropy,family=multinomial,dtype=float32|float64]: {ends: unsupported at step 1, ends in training without gradients: unsupported at step 1}
        probability/multinomial[regime=large_logits|logits,method=entropy,dtype=float32|float64]: {ends: unsupported at step 1, ends in training without gradients: unsupported at step 1}
        probability/multinomial[regime=probs,method=entropy,dtype=float32|float64]: {ends: unsupported at step 1}
        probability/reported/multinomial_entropy: {ends: unsupported at step 1}
        probability/shapes[method=entropy,family=multinomial]: {ends: unsupported at step 1}
    - verdict: unsupported
      symptom: 'NotImplementedError: entropy is not implemented: NegativeBinomial'
      instances:
        - probability/certainty[method=entropy,family=negative_binomial,dtype=float32|float64]
        - probability/negative_binomial[regime=below_one|likely|logits|probs|rare,method=entropy,dtype=float32|float64]
        - probability/shapes[method=entropy,family=negative_binomial]
      measured:
        probability/certainty[method=entropy,family=negative_binomial,dtype=float32|float64]: {ends: unsupported at step 1}
        probability/negative_binomial[regime=below_one|likely|logits|probs|rare,method=entropy,dtype=float32|float64]: {ends: unsupported at step 1, ends in training without gradients: unsupported at step 1}
        probability/shapes[method=entropy,family=negative_binomial]: {ends: unsupported at step 1, ends in training without gradients: unsupported at step 1}
    - verdict: unsupported
      symptom: 'NotImplementedError: entropy is not implemented: Pareto'
      instances:
        - probability/pareto[regime=no_mean|no_variance|usual,method=entropy,dtype=float32|float64]
        - probability/shapes[method=entropy,family=pareto]
      measured:
        probability/pareto[regime=no_mean|no_variance|usual,method=entropy,dtype=float32|float64]: {ends: unsupported at step 1, ends in training without gradients: unsupported at step 1}
        probability/shapes[method=entropy,family=pareto]: {ends: unsupported at step 1, ends in training without gradients: unsupported at step 1}
    - verdict: unsupported
      symptom: 'NotImplementedError: entropy is not implemented: Poisson'
      instances:
        - probability/poisson[regime=large|rare|usual,method=entropy,dtype=float32|float64]
        - probability/shapes[method=entropy,family=poisson]
      measured:
        probability/poisson[regime=large|rare|usual,method=entropy,dtype=float32|float64]: {ends: unsupported at step 1, ends in training without gradients: unsupported at step 1}
        probability/shapes[method=entropy,family=poisson]: {ends: unsupported at step 1, ends in training without gradients: unsupported at step 1}
    - verdict: unsupported
      symptom: 'NotImplementedError: mode is not implemented: GeneralizedPareto'
      instances:
        - probability/generalized_pareto[regime=bounded|exponential|no_mean|no_variance|usual,method=mode,dtype=float32|float64]
      measured:
        probability/generalized_pareto[regime=bounded|exponential|no_mean|no_variance|usual,method=mode,dtype=float32|float64]: {ends: unsupported at step 1, ends in training without gradients: unsupported at step 1}
    - verdict: unsupported
      symptom: 'NotImplementedError: quantile is not implemented: Bernoulli'
      instances:
        - probability/bernoulli[regime=likely|logits|probs|rare,method=icdf,dtype=float32|float64]
      measured:
        probability/bernoulli[regime=likely|logits|probs|rare,method=icdf,dtype=float32|float64]: {ends: unsupported at step 1}
    - verdict: unsupported
      symptom: 'NotImplementedError: quantile is not implemented: Binomial'
      instances:
        - probability/binomial[regime=likely|logits|probs|rare,method=icdf,dtype=float32|float64]
      measured:
        probability/binomial[regime=likely|logits|probs|rare,method=icdf,dtype=float32|float64]: {ends: unsupported at step 1}
    - verdict: unsupported
      symptom: 'NotImplementedError: quantile is not implemented: Categorical'
      instances:
        - probability/categorical[regime=large_logits|logits|probs,method=icdf,dtype=float32|float64]
      measured:
        probability/categorical[regime=large_logits|logits|probs,method=icdf,dtype=float32|float64]: {ends: unsupported at step 1}
    - verdict: unsupported
      symptom: 'NotImplementedError: quantile is not implemented: Geometric'
      instances:
        - probability/geometric[regime=likely|logits|probs|rare,method=icdf,dtype=float32|float64]
      measured:
        probability/geometric[regime=likely|logits|probs|rare,method=icdf,dtype=float32|float64]: {ends: unsupported at step 1}
    - verdict: unsupported
      symptom: 'NotImplementedError: quantile is not implemented: NegativeBinomial'
      instances:
        - probability/negative_binomial[regime=below_one|likely|logits|probs|rare,method=icdf,dtype=float32|float64]
      measured:
        probability/negative_binomial[regime=below_one|likely|logits|probs|rare,method=icdf,dtype=float32|float64]: {ends: unsupported at step 1}
    - verdict: unsupported
      symptom: 'NotImplementedError: quantile is not implemented: Pareto'
      instances:
        - probability/extreme_quantiles[end=high,family=pareto,dtype=float32|float64]
        - probability/nan[method=icdf,family=pareto]
        - probability/pareto[regime=no_mean|no_variance|usual,method=icdf,dtype=float32|float64]
        - probability/quantile_ends[family=pareto]
      measured:
        probability/extreme_quantiles[end=high,family=pareto,dtype=float32|float64]: {ends: unsupported at step 1, ends in training without gradients: unsupported at step 1}
        probability/nan[method=icdf,family=pareto]: {ends: unsupported at step 1}
        probability/pareto[regime=no_mean|no_variance|usual,method=icdf,dtype=float32|float64]: {ends: unsupported at step 1, ends in training without gradients: unsupported at step 1}
        probability/quantile_ends[family=pareto]: {ends: unsupported at step 1}
    - verdict: unsupported
      symptom: 'NotImplementedError: quantile is not implemented: Poisson'
      instances:
        - probability/poisson[regime=large|rare|usual,method=icdf,dtype=float32|float64]
      measured:
        probability/poisson[regime=large|rare|usual,method=icdf,dtype=float32|float64]: {ends: unsupported at step 1}
    - verdict: unsupported
      symptom: 'NotImplementedError: quantile is not implemented: RelaxedBernoulli'
      instances:
        - probability/extreme_quantiles[end=high|low,family=relaxed_bernoulli,dtype=float32|float64]
        - probability/quantile_ends[family=relaxed_bernoulli]
        - probability/relaxed_bernoulli[regime=hot|logits|probs,method=icdf,dtype=float32|float64]
      measured:
        probability/extreme_quantiles[end=high|low,family=relaxed_bernoulli,dtype=float32|float64]: {ends: unsupported at step 1, ends in training without gradients: unsupported at step 1}
        probability/quantile_ends[family=relaxed_bernoulli]: {ends: unsupported at step 1}
        probability/relaxed_bernoulli[regime=hot|logits|probs,method=icdf,dtype=float32|float64]: {ends: unsupported at step 1, ends in training without gradients: unsupported at step 1}
    - verdict: unsupported
      symptom: TensorFlow Probability has no `fisher_snedecor` here
      instances:
        - probability/edges[method=cdf,family=fisher_snedecor_flat|fisher_snedecor_pole|fisher_snedecor_zero,dtype=float32]
        - probability/edges[method=log_prob,family=fisher_snedecor_flat|fisher_snedecor_pole|fisher_snedecor_zero,dtype=float32|float64]
        - probability/extreme_quantiles[end=high|low,family=fisher_snedecor,dtype=float32|float64]
        - probability/fisher_snedecor[regime=many|no_mean|usual,method=cdf|entropy|icdf|log_prob|mean|mode|variance,dtype=float32|float64]
        - probability/fisher_snedecor[regime=no_variance,method=cdf|entropy|icdf|log_prob|mean|variance,dtype=float32|float64]
        - probability/infinity[method=cdf|log_prob,family=fisher_snedecor]
        - probability/lower_tail[method=cdf|log_prob,family=fisher_snedecor,dtype=float32|float64]
        - probability/quantile_ends[family=fisher_snedecor]
        - probability/sample_gradients[family=fisher_snedecor,dtype=float32]
        - probability/sample_shapes[layout=batch_only|grid|single,family=fisher_snedecor]
        - probability/samples[family=fisher_snedecor,dtype=float32|float64]
        - probability/samples_broadcast[family=fisher_snedecor]
        - probability/shapes[method=batch_shape|entropy|log_prob|mean,family=fisher_snedecor]
        - probability/upper_tail[method=cdf|log_prob,family=fisher_snedecor,dtype=float32|float64]
    - verdict: unsupported
      symptom: TensorFlow Probability has no `softmax` here
      instances:
        - probability/transformations/extremes[point=softmax,dtype=float32|float64]
        - probability/transformations/formulas[method=forward|inverse,map=softmax,dtype=float32|float64]
checked:
  - targets: ["tensorflow-probability"]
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
      - probability/infinite_counts[family=geometric|negative_binomial|poisson]
      - probability/infinity[method=cdf|log_prob,family=cauchy|chi2|exponential|fisher_snedecor|gamma|generalized_pareto|gumbel|half_cauchy|half_normal|laplace|normal|pareto|student_t|weibull]
      - probability/kl[pair=bernoulli|bernoulli_logits|beta|beta_exponential|beta_normal|binomial|binomial_logits|categorical|categorical_logits|cauchy|chi2|dirichlet|exponential|exponential_gamma|exponential_gumbel|exponential_normal|gamma|gamma_exponential|gamma_normal|geometric|geometric_logits|gumbel|gumbel_normal|half_normal|independent|laplace|laplace_normal|multivariate_normal_covariance|multivariate_normal_scale_tril|normal|normal_gumbel|one_hot_categorical|one_hot_categorical_logits|pareto|poisson|uniform|uniform_gumbel|uniform_normal|weibull,dtype=float32|float64]
      - probability/kl_broadcast[family=bernoulli|geometric|normal|poisson]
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
      - probability/nan[method=cdf|log_prob,family=beta|exponential|gamma|laplace|normal|pareto|uniform]
      - probability/nan[method=icdf,family=exponential|laplace|normal|pareto|uniform]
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
      - probability/transformations/range[point=power_overflows|sigmoid_ends]
      - probability/underflow[family=bernoulli|binomial|categorical|cauchy|chi2|exponential|gamma|geometric|gumbel|half_normal|laplace|multinomial|negative_binomial|normal|pareto|poisson|relaxed_bernoulli|student_t|weibull,dtype=float32|float64]
      - probability/uniform[regime=narrow|usual|wide,method=cdf|entropy|icdf|log_prob|mean|variance,dtype=float32|float64]
      - probability/unit_batch[family=categorical|multivariate_normal|normal|one_hot_categorical]
      - probability/upper_tail[method=cdf|log_prob,family=beta|binomial|cauchy|chi2|exponential|fisher_snedecor|gamma|generalized_pareto|geometric|gumbel|half_cauchy|half_normal|kumaraswamy|laplace|negative_binomial|normal|pareto|poisson|relaxed_bernoulli|student_t|weibull,dtype=float32|float64]
      - probability/weibull[regime=below_one|one,method=cdf|entropy|icdf|log_prob|mean|variance,dtype=float32|float64]
      - probability/weibull[regime=steep|usual,method=cdf|entropy|icdf|log_prob|mean|mode|variance,dtype=float32|float64]
recorded:
  tensorflow-probability:
    layerproof: 0.2.0+a995925b
    processors:
      portable: {release: 0.25.0, kernels: "portable kernels, DNNL_MAX_CPU_ISA=AVX2 ONEDNN_MAX_CPU_ISA=AVX2 TF_ENABLE_ONEDNN_OPTS=0"}
