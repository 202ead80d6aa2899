title: A NaN or an infinity reaches what depends on it, and nothing else
why: Each sample holds one special value, so the last two samples must stay finite.
tags: [hard_data, core, compiled]
matrix:
  layer:
    dense: {shape: [5, 3, 4], model: {dense: {units: 3}}}
    conv: {shape: [5, 5, 5, 3], model: {conv: {filters: 4, kernel: 3, stride: 2, padding: same, axis: -1}}}
    depthwise: {shape: [5, 5, 5, 3], model: {conv: {filters: 6, kernel: 2, depthwise: true, axis: -1}}}
    conv_transpose: {shape: [5, 5, 5, 3], model: {conv_transpose: {filters: 2, kernel: 2, stride: 2, axis: -1}}}
    max_pool: {shape: [5, 5, 5, 3], model: {max_pool: {window: 2, padding: same, axis: -1}}}
    avg_pool: {shape: [5, 5, 5, 3], model: {avg_pool: {window: 2, stride: 1, axis: -1}}}
    global_max_pool: {shape: [5, 5, 5, 3], model: {global_max_pool: {axis: -1}}}
    global_avg_pool: {shape: [5, 5, 5, 3], model: {global_avg_pool: {axis: -1}}}
    nearest: {shape: [5, 5, 5, 3], model: {resize: {size: 10, method: nearest, axis: -1}}}
    pad: {shape: [5, 5, 5, 3], model: {pad: {pads: 2, mode: reflect, axis: -1}}}
    flatten: {shape: [5, 3, 4], model: flatten}
    dropout: {shape: [5, 7], model: dropout}
    layer_norm: {shape: [5, 3, 4], model: layer_norm}
    rms_norm: {shape: [5, 3, 4], model: rms_norm}
    l2_norm: {shape: [5, 3, 4], model: l2_norm}
    group_norm: {shape: [5, 2, 3, 4], model: {group_norm: {groups: 2, axis: -1}}}
    instance_norm: {shape: [5, 5, 5, 3], model: {instance_norm: {axis: -1}}}
    local_response_norm: {shape: [5, 5, 5, 3], model: {local_response_norm: {size: 3, alpha: 0.5, axis: -1}}}
    attention: {shape: [5, 2, 3, 4], model: {attention: {causal: true}}}
    multi_head_attention: {shape: [5, 3, 4], model: {multi_head_attention: {heads: 2}}}
    rotary_embedding: {shape: [5, 2, 3, 4], model: {rotary_embedding: {offset: 1}}}
    lstm: {shape: [5, 3, 4], model: {lstm: {units: 3}}}
    gru: {shape: [5, 3, 4], model: {gru: {units: 3}}}
    swiglu: {shape: [5, 8], model: swiglu}
    geglu: {shape: [5, 8], model: geglu}
    glu: {shape: [5, 8], model: glu}
    expert_routing: {shape: [5, 8], model: {expert_routing: {experts: 4, top_k: 2}}}
    mixture_of_experts: {shape: [5, 8], model: {mixture_of_experts: {experts: 4, top_k: 2, hidden: 6}}}
    quantized_linear: {shape: [5, 8], model: {quantized_linear: {units: 4}}}
    linear_cross_entropy: {shape: [5, 7], model: {linear_cross_entropy: {classes: 3, reduction: none}}}
    gelu_erf: {shape: [5, 7], model: {gelu: {form: erf}}}
    gelu_tanh: {shape: [5, 7], model: {gelu: {form: tanh}}}
    relu: {shape: [5, 7], model: relu}
    silu: {shape: [5, 7], model: silu}
    sigmoid: {shape: [5, 7], model: sigmoid}
    tanh: {shape: [5, 7], model: tanh}
    softsign: {shape: [5, 7], model: softsign}
    squareplus: {shape: [5, 7], model: squareplus}
    softmax: {shape: [5, 7], model: softmax}
    log_softmax: {shape: [5, 7], model: log_softmax}
    softmin: {shape: [5, 7], model: softmin}
    sparse_plus: {shape: [5, 7], model: sparse_plus}
    cross_entropy: {shape: [5, 7], model: {cross_entropy: {reduction: none}}}
    binary_cross_entropy: {shape: [5, 7], model: {binary_cross_entropy: {reduction: none}}}
    nll_loss: {shape: [5, 7], model: {nll_loss: {reduction: none}}}
    mse_loss: {shape: [5, 7], model: {mse_loss: {reduction: none}}}
    l1_loss: {shape: [5, 7], model: {l1_loss: {reduction: none}}}
    huber_loss: {shape: [5, 7], model: {huber_loss: {reduction: none}}}
    smooth_l1_loss: {shape: [5, 7], model: {smooth_l1_loss: {reduction: none}}}
    log_cosh_loss: {shape: [5, 7], model: {log_cosh_loss: {reduction: none}}}
    hinge_loss: {shape: [5, 7], model: {hinge_loss: {reduction: none}}}
    soft_margin_loss: {shape: [5, 7], model: {soft_margin_loss: {reduction: none}}}
    focal_loss: {shape: [5, 7], model: {focal_loss: {reduction: none}}}
    kl_divergence: {shape: [5, 7], model: {kl_divergence: {reduction: none}}}
    poisson_loss: {shape: [5, 7], model: {poisson_loss: {reduction: none}}}
    cosine_similarity: {shape: [5, 7], model: {cosine_similarity: {reduction: none}}}
model: $layer.model
inputs:
  x: {shape: $layer.shape, among: [.nan, .inf, -.inf, 0.0, -0.0]}
steps: [eval, forward: x]
