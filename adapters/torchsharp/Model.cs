using static Layerproof.Listing;

namespace Layerproof;

/// <summary>
/// An entry of a module's `state_dict`. One without a tensor is a count that starts at zero. With an `Order`,
/// TorchSharp's axes are the reference's in that order.
/// </summary>
sealed record Entry(string Key, int? Tensor, int[]? Order = null);

/// <summary>The code that builds a model, and where each of its weights is. Layers.cs adds to it.</summary>
sealed class Model(Instance instance, Listing listing, bool converted)
{
    readonly HashSet<string> declared = [];
    readonly Dictionary<string, Entry[]> entries = [];
    readonly Dictionary<int, (string Path, int[]? Order)> places = [];

    public Listing Listing => listing;

    /// <summary>The last argument of a constructor or factory. The default dtype goes without saying.</summary>
    public string DtypeArgument => converted || instance.Dtype == "float32" ? "" : $", dtype: {instance.Dtype}";

    public int[] Weights { get; } = [.. instance.Model.Walk().SelectMany(node => node.Weights.Values)];

    /// <summary>As the same model has it in PyTorch, which lists a shared layer under each of its names.</summary>
    public Entry[] StateDict => entries[instance.Model.Symbol];

    /// <summary>Emit a fresh model, children first, and name it `model`.</summary>
    public void Construct()
    {
        foreach (var node in instance.Model.Walk())
        {
            entries[node.Symbol] = [];
            Layers.Build(this, node, instance.Measure);
        }
        Assign("model", instance.Model.Symbol);
        if (converted) listing.Emit($"model.to({instance.Dtype});");
        // A module has no switch of its own, so an untrainable layer's weights are held one by one too.
        foreach (var weight in Weights.Where(index => instance.Tensors[index] is { Trainable: true, NeedsGrad: false }))
            listing.Emit($"{Path(weight)}.requires_grad = false;");
    }

    public void Assign(string name, string code, string type = "var") =>
        listing.Emit($"{(declared.Add(name) ? $"{type} " : "")}{name} = {code};");

    /// <summary>Say which property of the layer holds a weight, if the node has it. Bind in PyTorch's order.</summary>
    public void Bind(Node node, string weight, string property, int[]? order = null)
    {
        if (!node.Weights.TryGetValue(weight, out var tensor)) return;
        places[tensor] = ($"{node.Symbol}.{property}", order);
        entries[node.Symbol] = [.. entries[node.Symbol], new(property, tensor, order)];
    }

    public void BindCount(Node node, string property) => entries[node.Symbol] = [.. entries[node.Symbol], new(property, null)];

    /// <summary>Say under which name a container holds each child.</summary>
    public void Adopt(Node node, IEnumerable<(string Name, string Symbol)> children) => entries[node.Symbol] =
    [
        .. children.SelectMany(child => entries[child.Symbol].Select(entry => entry with { Key = $"{child.Name}.{entry.Key}" })),
    ];

    public bool Holds(int tensor) => places.ContainsKey(tensor);

    /// <summary>Code for a weight or an input.</summary>
    public string Path(int tensor) => Holds(tensor) ? places[tensor].Path : instance.Tensors[tensor].Symbol;

    public long[] ShapeOf(int tensor) => instance.Tensors[tensor].Shape;

    /// <summary>Turn code for values of a tensor's shape from the reference's layout into TorchSharp's.</summary>
    public string ToNative(int tensor, string code) => OrderOf(tensor) is { } order ? $"{code}.permute({List(order)})" : code;

    /// <summary>The way back, for code that may give null.</summary>
    public string FromNative(int tensor, string code) => OrderOf(tensor) is { } order
        ? $"{code}?.permute({List(order.Select((_, axis) => Array.IndexOf(order, axis)))})"
        : code;

    int[]? OrderOf(int tensor) => places.GetValueOrDefault(tensor).Order;
}
