format: 1
inputs: {ids: ids}
ignore: {positions: {mask: 0}}
