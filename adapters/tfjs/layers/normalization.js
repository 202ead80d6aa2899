// Normalization layers.
"use strict";

const { Unimplemented, Unsupported } = require("../program.js");
const { call, layer, unsupported } = require("./code.js");
const { holding, Wrapper } = require("./custom.js");

const AFFINE = { gamma: { path: "gamma" }, beta: { path: "beta" } };

/** @param {import("./code.js").Options} options */
function standardizing(options) {
  return { epsilon: options.argument("epsilon"), center: options.get("center"), scale: options.get("scale") };
}

/** @type {Record<string, import("./code.js").Builder>} */
module.exports = {
  batch_norm(options, node) {
    /** @param {string} limit */
    const refusal = (limit) => new Unsupported(`TensorFlow.js's batch normalization ${limit}`);
    if (node.input_shape.length > 4) throw refusal("ends at rank 4");
    if (!options.get("track")) throw new Unimplemented("the adapter does not call tf.batchNorm on tf.moments");
    if (options.get("cumulative")) throw refusal("has no cumulative average");
    if (options.get("mask")) throw refusal("takes no mask");
    const momentum = options.argument("decay");
    const built = {
      code: layer("batchNormalization", { axis: options.get("axis"), momentum, ...standardizing(options) }),
      weights: { ...AFFINE, running_mean: { path: "movingMean" }, running_var: { path: "movingVariance" } },
    };
    if (!options.get("frozen")) return built;
    return holding(node, built, node.fixed_shape, ["return this.layer.apply(x, { training: false });"]);
  },

  layer_norm(options, { input_shape }, { tf }) {
    if (options.get("residual")) throw new Unsupported("TensorFlow.js fuses no addition with a normalization");
    if (!tf.layers.layerNormalization)
      throw new Unsupported("this release of TensorFlow.js has no layer normalization");
    if (input_shape.length > 4) throw new Unsupported("TensorFlow.js's layer normalization ends at rank 4");
    return {
      code: layer("layerNormalization", { axis: options.get("axes"), ...standardizing(options) }),
      weights: AFFINE,
    };
  },

  local_response_norm(options, node) {
    if (node.input_shape.length > 4)
      throw new Unsupported("TensorFlow.js's local response normalization ends at rank 4");
    const size = options.get("size");
    const alpha = options.argument("alpha", options.get("alpha") / size);
    const values = [(size - 1) / 2, options.argument("offset"), alpha, options.argument("beta")];
    return new Wrapper(node)
      .moveLast(options.get("axis"))
      .toOperation((x) => call("tf.localResponseNormalization", [x], ...values));
  },

  group_norm: unsupported("group normalization"),
  instance_norm: unsupported("instance normalization"),
  rms_norm: unsupported("RMS normalization"),
};
