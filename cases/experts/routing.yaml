title: Each token goes to the experts with the highest scores, and weights them correctly
matrix:
  test:
    plain: {top_k: 2, scores: softmax, renormalize: true, choice_bias: false}
    unnormalized: {top_k: 2, scores: softmax, renormalize: false, choice_bias: false}
    one: {top_k: 1, scores: softmax, renormalize: false, choice_bias: false}
    one_renormalized: {top_k: 1, scores: softmax, renormalize: true, choice_bias: false}
    all: {top_k: 4, scores: softmax, renormalize: true, choice_bias: false}
    sigmoid: {top_k: 2, scores: sigmoid, renormalize: true, choice_bias: false}
    sigmoid_unnormalized: {top_k: 3, scores: sigmoid, renormalize: false, choice_bias: false}
    choice_bias: {top_k: 2, scores: sigmoid, renormalize: true, choice_bias: true}
  model:
    routing:
      expert_routing:
        {experts: 4, top_k: $test.top_k, scores: $test.scores, renormalize: $test.renormalize, choice_bias: $test.choice_bias}
    mixture:
      mixture_of_experts:
        experts: 4
        hidden: 6
        top_k: $test.top_k
        scores: $test.scores
        renormalize: $test.renormalize
        choice_bias: $test.choice_bias
model: $model
inputs:
  x: {shape: [2, 3, 8]}
steps: [eval, forward: x, backward]
