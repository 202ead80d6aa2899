title: Each layer of a transformer keeps its precision in every dtype
tags: [dtypes]
matrix:
  dtype: [float64, float16, bfloat16]
  layer:
    rotary: {x: {shape: [2, 4, 5, 8]}, model: rotary_embedding}
    rotary_table: {x: {shape: [2, 4, 5, 8]}, model: {rotary_embedding: {table_length: 8, positions: true}}}
    window: {x: {shape: [2, 4, 5, 8]}, model: {attention: {window: [2, 0], causal: true}}}
    softcap: {x: {shape: [2, 4, 5, 8]}, model: {attention: {softcap: 2, causal: true}}}
    alibi: {x: {shape: [2, 4, 5, 8]}, model: {attention: {alibi: true, causal: true}}}
    sinks: {x: {shape: [2, 4, 5, 8]}, model: {attention: {sinks: true, causal: true}}}
    swiglu: {x: {shape: [2, 3, 8]}, model: {swiglu: {hidden: 5}}}
    geglu: {x: {shape: [2, 3, 8]}, model: {geglu: {form: tanh}}}
    glu: {x: {shape: [2, 3, 8]}, model: glu}
    l2_norm: {x: {shape: [2, 3, 8]}, model: l2_norm}
    linear_cross_entropy: {x: {shape: [7, 4]}, model: {linear_cross_entropy: {classes: 5, reduction: none}}}
    int8: {x: {shape: [3, 64]}, model: {quantized_linear: {units: 8, scale_by: block}}}
    int4: {x: {shape: [3, 64]}, model: {quantized_linear: {units: 8, bits: 4, scale_by: block, zero_points: true}}}
    embedding_bag: {x: {shape: [3, 3], integers: {high: 4}}, model: {embedding_bag: {rows: 5, units: 3}}}
exclude:
  - {dtype: float64, layer: [rotary_table, glu, window, alibi, int8, int4]}
dtype: $dtype
model: $layer.model
inputs:
  x: $layer.x
steps: [eval, forward: x, backward]
