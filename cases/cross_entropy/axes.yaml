title: Cross-entropy finds its classes on any axis
why: Smoothing must take the number of classes from that axis too.
tags: [axes]
matrix:
  test:
    rows: {shape: [5, 3], axis: -1}
    sequence_first: {shape: [2, 3, 5], axis: 1}
    sequence_last: {shape: [2, 5, 3], axis: -1}
    equal: {shape: [3, 3, 3], axis: 1}
    image_first: {shape: [2, 3, 4, 5], axis: 1}
    image_middle: {shape: [2, 4, 3, 5], axis: -2}
  kind:
    classes: {target: classes, smoothing: 0, ignore: null}
    classes_ignoring: {target: classes, smoothing: 0, ignore: 255}
    classes_smoothed: {target: classes, smoothing: 0.25, ignore: null}
    probabilities: {target: probabilities, smoothing: 0, ignore: null}
    probabilities_smoothed: {target: probabilities, smoothing: 0.25, ignore: null}
  reduction: [mean, none]
model:
  cross_entropy:
    {axis: $test.axis, target: $kind.target, smoothing: $kind.smoothing, ignore: $kind.ignore, reduction: $reduction}
inputs:
  x: {shape: $test.shape}
steps: [eval, forward: x, backward]
