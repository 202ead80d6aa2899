// The builders that generate TensorFlow.js code for each layer and container.
"use strict";

/** @type {Record<string, import("./code.js").Builder>} */
const BUILDERS = {
  ...require("./basic.js"),
  ...require("./normalization.js"),
  ...require("./sequence.js"),
  ...require("./spatial.js"),
};

module.exports = { BUILDERS };
