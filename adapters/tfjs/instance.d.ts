// An instance as the harness sends it. docs/protocol.md explains the fields.

export interface Tensor {
  symbol: string;
  dtype: string;
  shape: number[];
  grad: "overwrite" | "accumulate" | "none";
  trainable: boolean;
  initial_grad: number | null;
  like?: number;
}

export interface Input {
  dtype: string;
  shape: number[];
  fixed_shape: (number | null)[];
}

export interface Node {
  kind: string;
  symbol: string;
  input_shape: number[];
  fixed_shape: (number | null)[];
  output_shape: number[];
  trainable: boolean;
  options: Record<string, unknown>;
  unusual: string[];
  weights: Record<string, number>;
  constants: Record<string, number>;
  inputs?: Record<string, Input>;
  outputs?: Record<string, number[]>;
  children: Node[];
}

export interface Probe {
  id: number;
  kind: "output" | "gradients" | "state";
  tensor?: number;
  output?: string;
  result?: number;
  optional?: boolean;
}

export interface Step {
  op: string;
  training: boolean;
  probes: Probe[];
  input: number;
  inputs?: Record<string, number>;
  upstream: number;
  upstreams?: Record<string, number>;
  backwards: number[];
  tensors: number[];
  transforms: { kind: "vjp" | "jvp"; vectors: number[] }[];
  x: number;
  y: number;
  loss: string;
  optimizer: { kind: string; unusual: string[]; [option: string]: unknown };
  fresh: boolean;
  epochs: number;
  batch_size: number;
  accumulate_steps: number;
}

export interface Measure {
  kind: string;
  option: string;
  native: unknown;
}

export interface Instance {
  dtype: string;
  compute: string | null;
  measure: Measure | null;
  fresh?: boolean;
  tensors: Tensor[];
  model: Node;
  steps: Step[];
}
