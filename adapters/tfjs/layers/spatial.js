// Convolutions and their transposes.
"use strict";

const { Unsupported } = require("../program.js");
const { layer, missingKernel, show } = require("./spelling.js");
const { Detour } = require("./wrapping.js");

/** @typedef {import("./spelling.js").Node} Node */
/** @typedef {import("./spelling.js").Options} Options */

/**
 * What all these layers share. With `addRow`, one spatial axis goes through the layer for two.
 * @param {Options} options
 * @param {Node} node
 * @param {boolean} addRow
 */
function geometry(options, node, addRow) {
  const first = options.get("axis") === 1 ? 2 : 1;
  const detour = addRow ? new Detour(node).addRow(first) : new Detour(node);
  /** @type {(option: string, row: unknown) => any[]} */
  const each = (option, row) => [...(addRow ? [row] : []), ...options.get(option)];
  const dilation = each("dilation", 1);
  const shared = {
    kernelSize: each("kernel", 1),
    strides: each("stride", 1),
    dilationRate: Math.max(...dilation) > 1 ? dilation : undefined,
    dataFormat: first === 2 ? "channelsFirst" : undefined,
    useBias: options.get("bias"),
  };
  const same = options.isMeasured("padding") || options.get("padding") === "same";
  return { detour, first, each, shared, same, padding: options.argument("padding", same ? "same" : "valid") };
}

/** @type {Record<string, import("./spelling.js").Builder>} */
module.exports = {
  conv(options, node, context) {
    const axes = node.input_shape.length - 2;
    const [channels, filters, groups] = [
      node.input_shape.at(options.get("axis")),
      options.get("filters"),
      options.get("groups"),
    ];
    const depthwise = options.get("depthwise") || groups > 1;
    if (depthwise && groups !== channels) throw new Unsupported("TensorFlow.js's convolutions have no groups");
    if (depthwise && axes === 3) throw new Unsupported("TensorFlow.js has no depthwise convolution over three axes");
    const { detour, first, each, shared, same, padding } = geometry(options, node, depthwise && axes === 1);
    if (!same) detour.pad(each("pads", [0, 0]), first);
    const bias = { path: "bias" };
    if (!depthwise) {
      return detour.toLayer({
        code: layer(`conv${axes}d`, { filters, ...shared, padding }),
        weights: { kernel: { path: "kernel" }, bias },
        noGradient: shared.dilationRate
          ? "TensorFlow.js has no gradient of a dilated convolution"
          : missingKernel(context, axes === 3 ? "Conv3DBackpropFilterV2" : "Conv2DBackpropFilter"),
      });
    }
    const depthMultiplier = filters / groups;
    /** @type {import("./spelling.js").Weight} */
    const kernel = {
      path: "depthwiseKernel",
      toNative: (code) => `${code}.reshape(${show([...shared.kernelSize, channels, depthMultiplier])})`,
      fromNative: (code) => `${code}.reshape(${show([...options.get("kernel"), 1, filters])})`,
    };
    return detour.toLayer({
      code: layer("depthwiseConv2d", { depthMultiplier, ...shared, padding }),
      weights: { kernel, bias },
      noGradient: missingKernel(context, "DepthwiseConv2dNativeBackpropFilter"),
    });
  },

  conv_transpose(options, node, context) {
    const axes = node.input_shape.length - 2;
    const name = axes === 3 ? "conv3dTranspose" : "conv2dTranspose";
    if (!context.tf.layers[name]) throw new Unsupported(`this release of TensorFlow.js has no ${name} layer`);
    if (options.get("groups") > 1) throw new Unsupported("TensorFlow.js's convolutions have no groups");
    const { detour, first, each, shared, same, padding } = geometry(options, node, axes === 1);
    const extension = each("output_padding", 0);
    if (!same) {
      const dilation = each("dilation", 1);
      const cuts = each("pads", [0, 0]).map(([before, after], axis) => {
        // As in Keras, `valid` runs on to a whole stride where the window is shorter.
        const surplus = Math.max(shared.strides[axis] - (shared.kernelSize[axis] - 1) * dilation[axis] - 1, 0);
        return [before, after + surplus - extension[axis]];
      });
      if (cuts.some(([, after]) => after < 0)) {
        throw new Unsupported("TensorFlow.js's transposed convolutions have no output padding");
      }
      detour.crop(cuts, first);
    }
    const swap = `.transpose(${show([...Array(axes).keys(), axes + 1, axes])})`;
    /** @type {import("./spelling.js").Weight} */
    const kernel = {
      path: "kernel",
      toNative: (code) => `${code}${swap}${axes === 1 ? ".expandDims(0)" : ""}`,
      fromNative: (code) => `${code}${axes === 1 ? ".squeeze([0])" : ""}${swap}`,
    };
    return detour.toLayer({
      code: layer(name, { filters: options.get("filters"), ...shared, padding }),
      weights: { kernel, bias: { path: "bias" } },
      noGradient:
        axes === 3 ? `TensorFlow.js has no gradient of ${name}` : missingKernel(context, "Conv2DBackpropFilter"),
    });
  },
};
