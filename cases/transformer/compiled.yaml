title: Each layer of a transformer is right with hard data
why: This is the sample of these layers that targets which compile each shape can afford.
tags: [hard_data, core, compiled]
matrix:
  layer:
    rotary: {x: {shape: [2, 2, 3, 8]}, model: {rotary_embedding: {offset: 600}}}
    rotary_partial: {x: {shape: [2, 2, 3, 8]}, model: {rotary_embedding: {interleaved: true, rotated: 4}}}
    rotary_table: {x: {shape: [2, 2, 3, 8]}, model: {rotary_embedding: {table_length: 8, positions: true}}}
    window: {x: {shape: [2, 2, 3, 8], normal: {std: 30}}, model: {attention: {window: [1, 0]}}}
    softcap: {x: {shape: [2, 2, 3, 8], normal: {std: 30}}, model: {attention: {softcap: 2, causal: true}}}
    alibi: {x: {shape: [2, 2, 3, 8]}, model: {attention: {alibi: true, causal: true}}}
    sinks: {x: {shape: [2, 2, 3, 8]}, model: {attention: {sinks: true, causal: true}}}
    left_padding:
      x: {shape: [2, 2, 3, 8]}
      model: {attention: {mask: keys, operands: {mask: {values: [[0, 0, 1], [0, 1, 1]]}}}}
    swiglu: {x: {shape: [4, 8], normal: {std: 100}}, model: {swiglu: {hidden: 5}}}
    geglu: {x: {shape: [4, 8], normal: {std: 100}}, model: {geglu: {form: tanh}}}
    glu: {x: {shape: [4, 8], normal: {std: 100}}, model: glu}
    unit_offset: {x: {shape: [4, 8], normal: {mean: 100}}, model: {rms_norm: {unit_offset: true}}}
    residual: {x: {shape: [4, 8], normal: {mean: 100}}, model: {rms_norm: {residual: true, return_sum: true}}}
    l2_norm: {x: {shape: [4, 8], normal: {std: 1e-9}}, model: l2_norm}
    linear_cross_entropy:
      {x: {shape: [4, 8], normal: {std: 50}}, model: {linear_cross_entropy: {classes: 5, ignore: -100, reduction: none}}}
    routing: {x: {shape: [4, 8], normal: {std: 5}}, model: {expert_routing: {experts: 4, top_k: 2}}}
    mixture: {x: {shape: [1, 1, 8]}, model: {mixture_of_experts: {experts: 4, top_k: 2, hidden: 6}}}
    int4: {x: {shape: [2, 64], normal: {std: 100}}, model: {quantized_linear: {units: 8, bits: 4, scale_by: block}}}
    embedding_bag:
      {x: {shape: [2, 2], values: [2, 2, 0, 2]}, model: {embedding_bag: {rows: 5, units: 3, mode: max, padding_index: 2}}}
model: $layer.model
inputs:
  x: $layer.x
steps: [eval, forward: x, backward]
