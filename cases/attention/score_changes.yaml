title: Attention caps its scores, and adds ALiBi's bias and the sinks
why: A cap that follows the mask lets masked keys through. ALiBi's slopes follow another rule where the heads are no power of two.
matrix:
  test:
    softcap: {heads: 4, options: {softcap: 2}}
    softcap_tight: {heads: 4, options: {softcap: 0.0625}}
    softcap_loose: {heads: 4, options: {softcap: 50, scale: 4}}
    softcap_causal: {heads: 4, options: {softcap: 2, causal: true}}
    softcap_masked: {heads: 4, options: {softcap: 2, mask: full}}
    softcap_biased: {heads: 4, options: {softcap: 2, score_bias: true}}
    softcap_window: {heads: 4, options: {softcap: 2, causal: true, window: [2, 0], key_heads: 2}}
    window_more_keys: {heads: 4, options: {window: [1, 0], causal: true, key_length: 7}}
    alibi: {heads: 4, options: {alibi: true}}
    alibi_causal: {heads: 4, options: {alibi: true, causal: true}}
    alibi_one_head: {heads: 1, options: {alibi: true, causal: true}}
    alibi_three_heads: {heads: 3, options: {alibi: true, causal: true}}
    alibi_six_heads: {heads: 6, options: {alibi: true}}
    sinks: {heads: 4, options: {sinks: true}}
    sinks_causal: {heads: 4, options: {sinks: true, causal: true, key_heads: 2}}
    sinks_masked: {heads: 4, options: {sinks: true, mask: full}}
    sinks_window: {heads: 4, options: {sinks: true, causal: true, window: [2, 0]}}
    sinks_extreme: {heads: 4, options: {sinks: true, causal: true, operands: {sinks: {values: [-200, 0, 10, 200]}}}}
model:
  attention: $test.options
inputs:
  x: {shape: [2, $test.heads, 5, 8]}
steps: [eval, forward: x, backward]
