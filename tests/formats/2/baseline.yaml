# Written by `layerproof check --update`. Review it and commit it.
# Write what you know of an entry in its `note`. Updates keep notes and comments.
# `a|b` in brackets stands for both instances. An instance under `checked` that has no entry passes.
format: 2
targets:
  wrong:
    - verdict: fail
      cause: gamma_ignored
      processors: ["portable"]
      note: Only with these kernels.
      instances:
        - case[scale=true,layout=last|rows]
      measured:
        case[scale=true,layout=last]: {output in training: step 2 error 0.25 wrong 12, gradient of x in training: step 3 missing}
        case[scale=true,layout=rows]: {output in eval without gradients: step 2 error 1.2e-05 wrong 4 nonfinite 1 marginal, ends: "error at step 3: RuntimeError: no kernel"}
    - verdict: crash
      symptom: 'the process died: Aborted'
      flaky: true
      also:
        - verdict: pass
        - verdict: timeout
          measured: {ends: timeout}
      note: ""
      instances:
        - other
      measured:
        other: {ends: crash}
    - verdict: differs
      cause: running_variance
      conventions: ["running_variance=unbiased"]
      instances:
        - case[scale=false,layout=rows]
checked:
  - targets: ["wrong"]
    instances:
      - case[scale=false,layout=rows]
      - case[scale=true,layout=last|rows]
  - targets: ["wrong"]
    processors: ["portable"]
    instances:
      - other
recorded:
  wrong:
    layerproof: 0.2.0+0123abcd
    processors:
      portable: {release: "1.0", kernels: "portable kernels, FAKE_KERNELS=plain"}
      intel-avx512f-1a2b: {release: "1.0", kernels: Intel x86_64 with avx avx2 avx512f}
    leaks:
      - {layer: batch_norm, gives: fail}
    files:
      other: more/other.yaml
