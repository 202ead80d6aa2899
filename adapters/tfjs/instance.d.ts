// An instance as the harness sends it. docs/protocol.md explains the fields.

export interface Tensor {
  symbol: string;
  dtype: string;
  shape: number[];
  grad: "overwrite" | "accumulate" | "none";
  trainable: boolean;
  initial_grad: number | null;
}

export interface Node {
  kind: string;
  symbol: string;
  input_shape: number[];
  fixed_shape: (number | null)[];
  // biome-ignore lint/suspicious/noExplicitAny: each kind of layer has options of its own
  options: Record<string, any>;
  weights: Record<string, number>;
  children: Node[];
}

export interface Probe {
  id: number;
  kind: "output" | "gradients" | "state";
  tensor?: number;
  optional?: boolean;
}

export interface Step {
  op: string;
  training: boolean;
  probes: Probe[];
  input: number;
  upstream: number;
  backwards: number[];
  x: number;
  y: number;
  loss: string;
  optimizer: { kind: string; lr: number };
  epochs: number;
  batch_size: number;
  accumulate_steps: number;
}

export interface Instance {
  dtype: string;
  tensors: Tensor[];
  model: Node;
  steps: Step[];
}
