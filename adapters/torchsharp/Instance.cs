// A request as the harness sends it. docs/protocol.md explains the fields. Tensors are named by position.
using System.Text.Json;

namespace Layerproof;

sealed record Message(int Request, string Op, string[]? Variants, Instance? Instance);

/// <summary>How a tensor is to lie in memory, in elements.</summary>
sealed record View(long[] Strides, long Offset);

sealed record Tensor(string Symbol, string Dtype, long[] Shape, string Grad, bool Trainable, int? InitialGrad, View? View)
{
    public bool NeedsGrad => Grad != "none";
}

/// <summary>A layer or a container. One of the kind `reuse` has only its symbol.</summary>
sealed record Node(
    string Kind,
    string Symbol,
    long[] InputShape,
    Dictionary<string, JsonElement> Options,
    string[] Unusual,
    Dictionary<string, int> Weights,
    Node[] Children)
{
    public int Rank => InputShape.Length;

    public int Axis(int written) => (written + Rank) % Rank;

    /// <summary>Each node once, children before their parents.</summary>
    public IEnumerable<Node> Walk() => Kind == "reuse" ? [] : Children.SelectMany(child => child.Walk()).Append(this);
}

sealed record Probe(int Id, string Kind, int? Tensor, string? Container, bool Optional);

/// <summary>An option that is left to the framework, or that gets the untranslated value `Native`.</summary>
sealed record Measure(string Kind, string Option, JsonElement? Native);

/// <summary>Beyond the first three, a step has only the fields of its op.</summary>
sealed record Step(
    string Op,
    bool Training,
    Probe[] Probes,
    int Input,
    int Upstream,
    int[] Backwards,
    int[] Tensors,
    int[] Directions,
    int X,
    int Y,
    string Loss,
    Dictionary<string, JsonElement> Optimizer,
    bool Fresh,
    int Epochs,
    int BatchSize,
    int AccumulateSteps);

sealed record Instance(string Dtype, string? Compute, Measure? Measure, bool Fresh, Tensor[] Tensors, Node Model, Step[] Steps)
{
    public double[][] Arrays(byte[] payload)
    {
        using var reader = new BinaryReader(new MemoryStream(payload));
        return [.. Tensors.Select(Values)];

        double[] Values(Tensor tensor)
        {
            var values = new double[tensor.Shape.Aggregate(1L, (size, length) => size * length)];
            for (var i = 0; i < values.Length; i++)
                values[i] = tensor.Dtype == "float64" ? reader.ReadDouble() : reader.ReadSingle();
            return values;
        }
    }
}
