// How TensorFlow.js spells each layer and container.
"use strict";

/** @type {Record<string, import("./spelling.js").Builder>} */
const BUILDERS = {
  ...require("./basic.js"),
  ...require("./convolution.js"),
  ...require("./normalization.js"),
  ...require("./pooling.js"),
  ...require("./sequence.js"),
};

module.exports = { BUILDERS };
