// Convolutions, pools and resizing.
"use strict";

const { Unimplemented, Unsupported } = require("../program.js");
const { call, layer, missingKernel, only, show } = require("./code.js");
const { Wrapper } = require("./custom.js");

/** @typedef {import("./code.js").Builder} Builder */
/** @typedef {import("./code.js").Node} Node */
/** @typedef {import("./code.js").Options} Options */

/**
 * Return what all convolutions share. With `addRow`, one spatial axis goes through the layer for two.
 * @param {Options} options
 * @param {Node} node
 * @param {boolean} addRow
 */
function geometry(options, node, addRow) {
  const first = options.get("axis") === 1 ? 2 : 1;
  const wrapper = addRow ? new Wrapper(node).addRow(first) : new Wrapper(node);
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
  return { wrapper, first, each, shared, same, padding: options.argument("padding", same ? "same" : "valid") };
}

/** @type {Builder} */
function conv(options, node, context) {
  const axes = node.input_shape.length - 2;
  const [channels, filters, groups] = [
    node.input_shape.at(options.get("axis")),
    options.get("filters"),
    options.get("groups"),
  ];
  const depthwise = options.get("depthwise") || groups > 1;
  if (depthwise && groups !== channels) throw new Unsupported("TensorFlow.js's convolutions have no groups");
  if (depthwise && axes === 3) throw new Unsupported("TensorFlow.js has no depthwise convolution over three axes");
  const { wrapper, first, each, shared, same, padding } = geometry(options, node, depthwise && axes === 1);
  if (!same) wrapper.pad(each("pads", [0, 0]), first);
  const bias = { path: "bias" };
  if (!depthwise) {
    return wrapper.toLayer({
      code: layer(`conv${axes}d`, { filters, ...shared, padding }),
      weights: { kernel: { path: "kernel" }, bias },
      noGradient: shared.dilationRate
        ? "TensorFlow.js has no gradient of a dilated convolution"
        : missingKernel(context, axes === 3 ? "Conv3DBackpropFilterV2" : "Conv2DBackpropFilter"),
    });
  }
  const depthMultiplier = filters / groups;
  /** @type {import("./code.js").Weight} */
  const kernel = {
    path: "depthwiseKernel",
    toNative: (code) => `${code}.reshape(${show([...shared.kernelSize, channels, depthMultiplier])})`,
    fromNative: (code) => `${code}.reshape(${show([...options.get("kernel"), 1, filters])})`,
  };
  return wrapper.toLayer({
    code: layer("depthwiseConv2d", { depthMultiplier, ...shared, padding }),
    weights: { kernel, bias },
    noGradient: missingKernel(context, "DepthwiseConv2dNativeBackpropFilter"),
  });
}

/** @type {Builder} */
function convTranspose(options, node, context) {
  const axes = node.input_shape.length - 2;
  const name = axes === 3 ? "conv3dTranspose" : "conv2dTranspose";
  if (!context.tf.layers[name]) throw new Unsupported(`this release of TensorFlow.js has no ${name} layer`);
  if (options.get("groups") > 1) throw new Unsupported("TensorFlow.js's convolutions have no groups");
  const { wrapper, first, each, shared, same, padding } = geometry(options, node, axes === 1);
  const extension = each("output_padding", 0);
  if (!same) {
    const dilation = each("dilation", 1);
    const cuts = each("pads", [0, 0]).map(([before, after], axis) => {
      // As in Keras, `valid` runs on to a whole stride where the window is shorter.
      const surplus = Math.max(shared.strides[axis] - (shared.kernelSize[axis] - 1) * dilation[axis] - 1, 0);
      return [before, after + surplus - extension[axis]];
    });
    if (cuts.some(([, after]) => after < 0)) {
      throw new Unimplemented("the layer has no output padding, and the adapter does not call the operation");
    }
    wrapper.crop(cuts, first);
  }
  const swap = `.transpose(${show([...Array(axes).keys(), axes + 1, axes])})`;
  /** @type {import("./code.js").Weight} */
  const kernel = {
    path: "kernel",
    toNative: (code) => `${code}${swap}${axes === 1 ? ".expandDims(0)" : ""}`,
    fromNative: (code) => `${code}${axes === 1 ? ".squeeze([0])" : ""}${swap}`,
  };
  return wrapper.toLayer({
    code: layer(name, { filters: options.get("filters"), ...shared, padding }),
    weights: { kernel, bias: { path: "bias" } },
    noGradient:
      axes === 3 ? `TensorFlow.js has no gradient of ${name}` : missingKernel(context, "Conv2DBackpropFilter"),
  });
}

/** @type {Builder} */
function pool(options, node) {
  const type = node.kind === "max_pool" ? "max" : "avg";
  const axes = node.input_shape.length - 2;
  /** @type {number[][]} */
  const pads = options.get("pads");
  const counted = type === "avg" && options.argument("count_padding") && pads.flat().some(Boolean);
  const same = options.get("padding") === "same" && !counted;
  const dilated = Math.max(...options.get("dilation")) > 1;
  if (dilated || options.get("ceil") || (!same && !counted && pads.flat().some(Boolean))) {
    return poolOperation(options, node, type, same, counted);
  }
  const wrapper = new Wrapper(node);
  // The layer for one axis has no `dataFormat`.
  if (axes === 1) wrapper.moveLast(options.get("axis"));
  const channelsFirst = axes > 1 && options.get("axis") === 1;
  if (counted) wrapper.pad(pads, channelsFirst ? 2 : 1);
  const code = layer(`${type === "max" ? "max" : "average"}Pooling${axes}d`, {
    poolSize: options.get("window"),
    strides: options.get("stride"),
    padding: same ? "same" : "valid",
    dataFormat: channelsFirst ? "channelsFirst" : undefined,
  });
  return wrapper.toLayer({ code });
}

/**
 * Call the operation, since the layers have no dilation, no ceil mode and no padding but `same`.
 * @param {Options} options
 * @param {Node} node
 * @param {"max" | "avg"} type
 * @param {boolean} same
 * @param {boolean} counted padding counts as zeros
 */
function poolOperation(options, node, type, same, counted) {
  const axes = node.input_shape.length - 2;
  const wrapper = new Wrapper(node).moveLast(options.get("axis"));
  if (axes === 1) wrapper.addRow(1);
  /** @type {(option: string, row: unknown) => any[]} */
  const each = (option, row) => [...(axes === 1 ? [row] : []), ...options.get(option)];
  const [window, stride, dilation] = ["window", "stride", "dilation"].map((option) => each(option, 1));
  const pads = each("pads", [0, 0]);
  const dilated = Math.max(...dilation) > 1;
  if (dilated && axes === 3) throw new Unsupported("TensorFlow.js has no dilated pool over three axes");
  const padded = pads.flat().some(Boolean);
  const uniform = new Set(pads.flat()).size === 1;
  const beforehand = padded && !same && (counted || dilated || (axes === 3 && !uniform));
  if (beforehand) {
    if (type === "avg" && !counted) throw new Unsupported("TensorFlow.js's average pool cannot leave out this padding");
    wrapper.pad(pads, 1, counted ? undefined : "-Infinity");
  }
  if (dilated) {
    return wrapper.toOperation((x) => call("tf.pool", [x], window, type, same ? "same" : "valid", dilation, stride));
  }
  const left = beforehand ? pads.map(() => [0, 0]) : pads;
  // With one number, the first axis's window sizes both axes. For a line that would be the row that we added.
  const padding = axes > 1 && (uniform || beforehand) ? left[0][0] : [[0, 0], ...left, [0, 0]];
  const ceil = options.get("ceil");
  const name = `tf.${type}Pool${axes === 3 ? "3d" : ""}`;
  return wrapper.toOperation((x) => call(name, [x], window, stride, padding, ceil ? "ceil" : undefined));
}

/**
 * @param {Options} options
 * @param {number[]} shape
 */
function spatial(options, shape) {
  return options.get("axis") === 1 ? shape.slice(2) : shape.slice(1, -1);
}

/** @type {Builder} */
function globalPool(options, node) {
  const maximum = node.kind === "global_max_pool";
  const axes = node.input_shape.length - 2;
  const first = options.get("axis") === 1;
  const wrapper = new Wrapper(node);
  if (axes === 3)
    return wrapper.toOperation((x) => call(maximum ? "tf.max" : "tf.mean", [x], first ? [2, 3, 4] : [1, 2, 3]));
  if (axes === 1) wrapper.moveLast(options.get("axis"), false);
  const dataFormat = first && axes === 2 ? "channelsFirst" : undefined;
  return wrapper.toLayer({ code: layer(`global${maximum ? "Max" : "Average"}Pooling${axes}d`, { dataFormat }) });
}

/** @type {Builder} */
function pad(options, node, { tf }) {
  const [mode, pads] = [options.get("mode"), options.get("pads")];
  if (Math.min(...pads.flat()) < 0) throw new Unimplemented("the adapter does not crop");
  const all = options.get("axis") === 1 ? [[0, 0], [0, 0], ...pads] : [[0, 0], ...pads, [0, 0]];
  const wrapper = new Wrapper(node);
  if (mode === "constant") return wrapper.toOperation((x) => call("tf.pad", [x], all, options.get("value")));
  if (!["reflect", "symmetric"].includes(mode) || !tf.mirrorPad) {
    throw new Unsupported(`this release of TensorFlow.js has no \`${mode}\` padding`);
  }
  return wrapper.toOperation((x) => call("tf.mirrorPad", [x], all, mode));
}

/**
 * A release that knows the argument refuses it together with `alignCorners`. An older one would ignore it.
 * @param {import("./code.js").Context} context
 */
function hasHalfPixelCenters({ tf }) {
  try {
    tf.image.resizeBilinear(tf.zeros([1, 1, 1]), [1, 1], true, true);
  } catch (error) {
    return String(error).includes("halfPixelCenters");
  }
  return false;
}

/** @type {Builder} */
function resize(options, node, context) {
  const [method, size, coordinates] = [options.get("method"), options.get("size"), options.argument("coordinates")];
  if (method === "cubic") throw new Unsupported("TensorFlow.js has no cubic resizing");
  if (options.get("antialias")) throw new Unsupported("TensorFlow.js's resizing has no antialiasing");
  if (size.length === 3) throw new Unsupported("TensorFlow.js resizes at most two axes");
  const fixed = node.fixed_shape.map((old) => old ?? Number.NaN);
  const factors = spatial(options, fixed).map((old, axis) => size[axis] / old);
  if (method === "nearest" && coordinates === "asymmetric" && size.length === 2 && factors.every(Number.isInteger)) {
    const dataFormat = options.get("axis") === 1 ? "channelsFirst" : undefined;
    return { code: layer("upSampling2d", { size: factors, dataFormat }) };
  }
  if (coordinates === "half_pixel" && !hasHalfPixelCenters(context)) {
    throw new Unsupported("this release of TensorFlow.js has no half-pixel coordinates");
  }
  const wrapper = new Wrapper(node).moveLast(options.get("axis"));
  if (size.length === 1) wrapper.addRow(1);
  const name = `tf.image.resize${method === "nearest" ? "NearestNeighbor" : "Bilinear"}`;
  const flags = coordinates === "half_pixel" ? [false, true] : [coordinates && coordinates === "align_corners"];
  return wrapper.toOperation((x) => call(name, [x], [1, ...size].slice(-2), ...flags));
}

module.exports = {
  conv: only({ padding_mode: "zeros" }, conv),
  conv_transpose: convTranspose,
  max_pool: pool,
  avg_pool: pool,
  global_max_pool: globalPool,
  global_avg_pool: globalPool,
  pad,
  resize,
};
