# Written by `layerproof check --update`. Review it and commit it.
# Write what you know of an entry in its `note`: updates keep notes, but not comments.
# `a|b` in brackets stands for both instances. An instance under `checked` that has no entry passes.
format: 1
targets:
  blind:
    - verdict: pass
      unobserved: [gradients]
      instances:
        - case[scale=false,layout=rows]
  raising:
    - verdict: error
      symptom: 'RuntimeError: no kernel'
      flaky: true
      note: It raises on some runs.
      instances:
        - case[scale=true,layout=last|rows]
checked:
  - targets: ["blind", "raising"]
    instances:
      - case[scale=false,layout=rows]
      - case[scale=true,layout=last|rows]
