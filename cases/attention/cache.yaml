title: Prefill and then decoding through a key-value cache equals one causal pass
why: Later calls must count their positions from the cache's length, and must not see its unwritten slots.
matrix:
  options:
    one_by_one: {causal: true, prefill: 1}
    prefill: {causal: true, prefill: 3}
    chunks: {causal: true, prefill: 2, decode: 2}
    full_slots: {causal: true, prefill: 3, cache_slots: 5}
    spare_slots: {causal: true, prefill: 3, cache_slots: 8}
    spare_slots_chunks: {causal: true, prefill: 2, decode: 2, cache_slots: 8}
    key_heads: {causal: true, prefill: 3, key_heads: 2}
    window: {causal: true, prefill: 1, window: [2, 0]}
    prefill_beyond_window: {causal: true, prefill: 4, window: [1, 0], cache_slots: 8}
    masked: {causal: true, prefill: 3, mask: keys}
    softcap: {causal: true, prefill: 3, softcap: 2}
    alibi: {causal: true, prefill: 3, alibi: true}
    sinks: {causal: true, prefill: 3, sinks: true}
model:
  attention: $options
inputs:
  x: {shape: [2, 4, 5, 8]}
steps: [eval, forward: x]
