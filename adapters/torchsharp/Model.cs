namespace Layerproof;

/// <summary>An entry of a module's `state_dict`. One without a tensor is a count that starts at zero.</summary>
sealed record Entry(string Key, int? Tensor, bool Transposed = false);

/// <summary>The code that builds a model, and where each of its weights is. Layers.cs adds to it.</summary>
sealed class Model(Instance instance, Listing listing, bool converted)
{
    readonly HashSet<string> declared = [];
    readonly Dictionary<string, Entry[]> entries = [];
    readonly Dictionary<int, (string Path, bool Transposed)> places = [];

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
            Layers.Build(this, node);
        }
        Assign("model", instance.Model.Symbol);
        if (converted) listing.Emit($"model.to({instance.Dtype});");
        foreach (var weight in Weights.Where(index => instance.Tensors[index] is { Trainable: true, NeedsGrad: false }))
            listing.Emit($"{Path(weight)}.requires_grad = false;");
    }

    public void Assign(string name, string code) => listing.Emit($"{(declared.Add(name) ? "var " : "")}{name} = {code};");

    /// <summary>Say which property of the layer holds a weight, if the node has it. Bind in PyTorch's order.</summary>
    public void Bind(Node node, string weight, string property, bool transposed = false)
    {
        if (!node.Weights.TryGetValue(weight, out var tensor)) return;
        places[tensor] = ($"{node.Symbol}.{property}", transposed);
        entries[node.Symbol] = [.. entries[node.Symbol], new(property, tensor, transposed)];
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

    /// <summary>Turn code for a tensor from the reference's layout into TorchSharp's, or back.</summary>
    public string Turned(int tensor, string code) => Holds(tensor) && places[tensor].Transposed ? $"{code}?.t()" : code;
}
