title: Multi-head attention decodes through its cache as it runs in one causal pass
matrix:
  prefill: [1, 3]
  cache_slots: [null, 5, 8]
model:
  multi_head_attention: {heads: 2, causal: true, prefill: $prefill, cache_slots: $cache_slots}
inputs:
  x: {shape: [2, 5, 8]}
steps: [eval, forward: x]
