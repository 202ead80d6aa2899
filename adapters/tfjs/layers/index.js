// The builders that generate TensorFlow.js code for each layer and container.
"use strict";

const { unsupported } = require("./code.js");

const ABSENT = `
  adaptive_avg_pool adaptive_max_pool cached_attention celu checkpoint embedding_bag expert_routing fake_quantize
  focal_loss geglu glu hard_shrink hard_silu l2_norm linear_cross_entropy log_cosh_loss mixture_of_experts nll_loss
  normalization quantized_conv quantized_linear rotary_embedding smooth_l1_loss soft_margin_loss soft_shrink softmin
  sparse_plus sparsemax squareplus swiglu tanh_shrink`;

/** @type {Record<string, import("./code.js").Builder>} */
const BUILDERS = {
  ...Object.fromEntries(
    ABSENT.trim()
      .split(/\s+/)
      .map((kind) => [kind, unsupported(`\`${kind}\` layer`)]),
  ),
  ...require("./basic.js"),
  ...require("./normalization.js"),
  ...require("./sequence.js"),
  ...require("./spatial.js"),
};

module.exports = { BUILDERS };
