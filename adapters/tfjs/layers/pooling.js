// Pools and resizing.
"use strict";

const { Unsupported } = require("../program.js");
const { call, layer } = require("./spelling.js");
const { Detour } = require("./wrapping.js");

/** @typedef {import("./spelling.js").Builder} Builder */
/** @typedef {import("./spelling.js").Node} Node */
/** @typedef {import("./spelling.js").Options} Options */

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
  const detour = new Detour(node);
  // The layer for one axis has no `dataFormat`.
  if (axes === 1) detour.moveLast(options.get("axis"));
  const channelsFirst = axes > 1 && options.get("axis") === 1;
  if (counted) detour.pad(pads, channelsFirst ? 2 : 1);
  const code = layer(`${type === "max" ? "max" : "average"}Pooling${axes}d`, {
    poolSize: options.get("window"),
    strides: options.get("stride"),
    padding: same ? "same" : "valid",
    dataFormat: channelsFirst ? "channelsFirst" : undefined,
  });
  return detour.toLayer({ code });
}

/**
 * The layers have no dilation, no ceil mode and no padding but `same`.
 * @param {Options} options
 * @param {Node} node
 * @param {"max" | "avg"} type
 * @param {boolean} same
 * @param {boolean} counted padding counts as zeros
 */
function poolOperation(options, node, type, same, counted) {
  const axes = node.input_shape.length - 2;
  const detour = new Detour(node).moveLast(options.get("axis"));
  if (axes === 1) detour.addRow(1);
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
    detour.pad(pads, 1, counted ? undefined : "-Infinity");
  }
  if (dilated) {
    return detour.toOperation((x) => call("tf.pool", [x], window, type, same ? "same" : "valid", dilation, stride));
  }
  const left = beforehand ? pads.map(() => [0, 0]) : pads;
  // With one number, the first axis's window sizes both axes. For a line that would be the row that we added.
  const padding = axes > 1 && (uniform || beforehand) ? left[0][0] : [[0, 0], ...left, [0, 0]];
  const ceil = options.get("ceil");
  if (ceil) detour.crop(lateWindows(options, node, window, stride, pads), 1);
  const name = `tf.${type}Pool${axes === 3 ? "3d" : ""}`;
  return detour.toOperation((x) => call(name, [x], window, stride, padding, ceil ? "ceil" : undefined));
}

/**
 * `ceil` only rounds the output's size up, and so keeps a last window that starts after the input.
 * @param {Options} options
 * @param {Node} node
 * @param {number[]} window
 * @param {number[]} stride
 * @param {number[][]} pads
 */
function lateWindows(options, node, window, stride, pads) {
  const [sizes, counts] = [node.input_shape, node.output_shape].map((shape) => {
    return [1, ...spatial(options, shape)].slice(-window.length);
  });
  return pads.map(([before, after], axis) => {
    return [0, Math.ceil((sizes[axis] + before + after - window[axis]) / stride[axis]) + 1 - counts[axis]];
  });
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
  const detour = new Detour(node);
  if (axes === 3)
    return detour.toOperation((x) => call(maximum ? "tf.max" : "tf.mean", [x], first ? [2, 3, 4] : [1, 2, 3]));
  if (axes === 1) detour.moveLast(options.get("axis"), false);
  const dataFormat = first && axes === 2 ? "channelsFirst" : undefined;
  return detour.toLayer({ code: layer(`global${maximum ? "Max" : "Average"}Pooling${axes}d`, { dataFormat }) });
}

/**
 * A release that knows the argument refuses it together with `alignCorners`. An older one would ignore it.
 * @param {import("./spelling.js").Context} context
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
  const detour = new Detour(node).moveLast(options.get("axis"));
  if (size.length === 1) detour.addRow(1);
  const name = `tf.image.resize${method === "nearest" ? "NearestNeighbor" : "Bilinear"}`;
  const flags = coordinates === "half_pixel" ? [false, true] : [coordinates && coordinates === "align_corners"];
  return detour.toOperation((x) => call(name, [x], [1, ...size].slice(-2), ...flags));
}

module.exports = { max_pool: pool, avg_pool: pool, global_max_pool: globalPool, global_avg_pool: globalPool, resize };
