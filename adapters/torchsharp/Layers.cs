using static Layerproof.Listing;

namespace Layerproof;

/// <summary>How TorchSharp spells each layer and container.</summary>
static class Layers
{
    static readonly Dictionary<string, Action<Model, Node>> Builders = new()
    {
        ["batch_norm"] = BatchNorm,
        ["dense"] = Dense,
        ["relu"] = (model, node) => model.Assign(node.Symbol, "nn.ReLU()"),
        ["flatten"] = (model, node) => model.Assign(node.Symbol, "nn.Flatten()"),
        ["sequential"] = Sequential,
        ["module"] = Module,
    };

    public static void Build(Model model, Node node)
    {
        var build = Builders.GetValueOrDefault(node.Kind) ?? throw new Unimplemented($"the adapter has no `{node.Kind}` layer");
        build(model, node);
    }

    static void BatchNorm(Model model, Node node)
    {
        if (node.Rank > 5) throw new Unimplemented("above rank 5, TorchSharp has only the functional batch_norm");
        var axis = (node.Integer("axis") + node.Rank) % node.Rank;
        var (name, channels) = ($"BatchNorm{Math.Max(node.Rank - 2, 1)}d", node.InputShape[axis]);
        var options = $"eps: {node.Number("epsilon"):R}, momentum: {1 - node.Number("decay"):G15}"
            + (node.Flag("scale") ? "" : ", affine: false")
            + (node.Flag("track") ? "" : ", track_running_stats: false");
        var frozen = "nn.functional.batch_norm("
            + "{0}, layer.running_mean, layer.running_var, layer.weight, layer.bias, false, 0, layer.eps)";
        var inner = Place(model, node, name, $"{channels}, {options}", axis, node.Flag("frozen") ? frozen : null);

        // `affine` stands for both weights, and of the two only `bias` can be set to null.
        if (node.Flag("center") != node.Flag("scale"))
        {
            var bias = node.Flag("center") ? $"nn.Parameter(zeros({channels}{model.DtypeArgument}))" : "null";
            model.Listing.Emit($"{node.Symbol}.{inner}bias = {bias};");
        }
        model.Bind(node, "gamma", $"{inner}weight");
        model.Bind(node, "beta", $"{inner}bias");
        model.Bind(node, "running_mean", $"{inner}running_mean");
        model.Bind(node, "running_var", $"{inner}running_var");
        if (node.Flag("track")) model.BindCount(node, $"{inner}num_batches_tracked");
    }

    /// <summary>
    /// Emit a layer that wants its channels on axis 1. `functional`, with `{0}` for the input, stands in for calling
    /// it. Returns the path from the node's symbol to the layer.
    /// </summary>
    static string Place(Model model, Node node, string name, string arguments, int axis, string? functional = null)
    {
        var layer = $"nn.{name}({arguments}{model.DtypeArgument})";
        if (axis == 1 && functional is null)
        {
            model.Assign(node.Symbol, layer);
            return "";
        }
        var call = functional ?? "layer.call({0})";
        var output = axis == 1
            ? string.Format(call, "x")
            : $"{string.Format(call, $"x.movedim([{axis}], [1])")}.movedim([1], [{axis}])";
        model.Assign(node.Symbol, $"new {DefineModule(model, node, $"TorchSharp.Modules.{name}", ["layer"], output)}({layer})");
        return "layer.";
    }

    static void Dense(Model model, Node node)
    {
        var options = (node.Flag("bias") ? "" : ", hasBias: false") + model.DtypeArgument;
        model.Assign(node.Symbol, $"nn.Linear({node.InputShape[^1]}, {node.Integer("units")}{options})");
        model.Bind(node, "kernel", "weight", transposed: true);
        model.Bind(node, "bias", "bias");
    }

    static void Sequential(Model model, Node node)
    {
        model.Assign(node.Symbol, $"nn.Sequential({List(node.Children.Select(child => child.Symbol))})");
        model.Adopt(node, node.Children.Select((child, position) => ($"{position}", child.Symbol)));
    }

    static void Module(Model model, Node node)
    {
        string[] fields = [.. node.Children.Select(child => child.Symbol).Distinct()];
        var output = node.Children.Aggregate("x", (input, child) => $"{child.Symbol}.call({input})");
        model.Assign(node.Symbol, $"new {DefineModule(model, node, "nn.Module<Tensor, Tensor>", fields, output)}({List(fields)})");
        model.Adopt(node, fields.Select(field => (field, field)));
    }

    /// <summary>Define a user's own module, with a field of the given type for each child. Returns its name.</summary>
    static string DefineModule(Model model, Node node, string type, string[] fields, string output)
    {
        var name = string.Concat(node.Symbol.Split('_').Select(word => char.ToUpperInvariant(word[0]) + word[1..])) + "Module";
        model.Listing.DefineClass($$"""
            class {{name}} : nn.Module<Tensor, Tensor>
            {
                public readonly {{type}} {{List(fields)}};

                public {{name}}({{List(fields.Select(field => $"{type} {field}"))}}) : base("{{name}}")
                {
                    {{string.Join(' ', fields.Select(field => $"this.{field} = {field};"))}}
                    RegisterComponents();
                }

                public override Tensor forward(Tensor x) => {{output}};
            }
            """);
        return name;
    }
}
