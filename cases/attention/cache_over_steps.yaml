title: A key-value cache lasts from step to step, so that decoding equals one causal pass
why: Each step must write behind the last, keep what is there, and not see the unwritten slots. The last may fill the cache.
tags: [hard_data, core, compiled]
matrix:
  test:
    one_by_one: {prefill: null, first: [2, 1, 16], later: [2, 1, 16], slots: 5}
    prefill: {prefill: 3, first: [2, 3, 16], later: [2, 1, 16], slots: 8}
    chunks_to_the_end: {prefill: 3, first: [1, 3, 16], later: [1, 2, 16], slots: 7}
model:
  cached_attention: {heads: 2, slots: $test.slots, prefill: $test.prefill}
inputs:
  first: {shape: $test.first, normal: {std: 2}}
  second: {shape: $test.later}
  third: {shape: $test.later}
steps: [eval, forward: first, forward: second, forward: third]
