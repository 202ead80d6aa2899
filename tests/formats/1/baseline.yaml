# Written by `layerproof check --update`. Review it and commit it.
# Write what you know of an entry in its `note`: updates keep notes, but not comments.
# `a|b` in brackets stands for both instances. An instance under `checked` that has no entry passes.
format: 1
targets:
  good: []
  wrong:
    - verdict: fail
      cause: gamma_ignored
      note: "The fake ignores gamma: on purpose."
      instances:
        - case[scale=true,layout=last|rows]
checked:
  - targets: ["good", "wrong"]
    instances:
      - case[scale=false,layout=rows]
      - case[scale=true,layout=last|rows]
