title: A batch axis of size 1 is kept
matrix:
  family:
    normal: {normal: {batch: [1]}}
    categorical: {categorical: {batch: [1]}}
    one_hot_categorical: {one_hot_categorical: {batch: [1]}}
    multivariate_normal: {multivariate_normal: {batch: [1]}}
model: $family
