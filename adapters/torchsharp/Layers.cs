using static Layerproof.Listing;
using static Layerproof.Wrapping;

namespace Layerproof;

/// <summary>Generates the TorchSharp code for each layer and container.</summary>
static class Layers
{
    static readonly Dictionary<string, Action<Model, Node, Options>> Builders = new()
    {
        ["batch_norm"] = Normalization.BatchNorm,
        ["instance_norm"] = Normalization.InstanceNorm,
        ["group_norm"] = Normalization.GroupNorm,
        ["layer_norm"] = Normalization.LayerNorm,
        ["local_response_norm"] = Normalization.LocalResponseNorm,
        ["rms_norm"] = (_, _, _) => throw new Unsupported("TorchSharp has no RMSNorm"),
        ["dense"] = Dense,
        ["conv"] = Conv,
        ["relu"] = (model, node, _) => model.Assign(node.Symbol, "nn.ReLU()"),
        ["tanh"] = (model, node, _) => model.Assign(node.Symbol, "nn.Tanh()"),
        ["flatten"] = (model, node, _) => model.Assign(node.Symbol, "nn.Flatten()"),
        ["sequential"] = Sequential,
        ["module"] = Module,
        ["residual"] = Module,
        ["checkpoint"] = (_, _, _) => throw new Unsupported("TorchSharp has no activation checkpointing"),
    };

    static readonly string[] OnlyInRecentReleases = ["instance_norm", "group_norm", "layer_norm", "local_response_norm", "conv"];

    public static void Build(Model model, Node node, Measure? measure)
    {
        var build = Builders.GetValueOrDefault(node.Kind) ?? throw new Unimplemented($"the adapter has no `{node.Kind}` layer");
        if (OnlyInRecentReleases.Contains(node.Kind)) Release.RequireRecent($"`{node.Kind}`");
        var options = new Options(node.Kind, node.Options, node.Unusual, measure);
        build(model, node, options);
        options.RequireTranslated();
    }

    static void Dense(Model model, Node node, Options options)
    {
        var rest = (options.Flag("bias") ? "" : ", hasBias: false") + model.DtypeArgument;
        model.Assign(node.Symbol, $"nn.Linear({node.InputShape[^1]}, {options.Integer("units")}{rest})");
        model.Bind(node, "kernel", "weight", [1, 0]);
        model.Bind(node, "bias", "bias");
    }

    static void Conv(Model model, Node node, Options options)
    {
        options.Covered("depthwise"); // `groups` expresses it
        var (stride, pads) = (options.Get<int[]>("stride"), options.Get<int[][]>("pads"));
        var padding = "";
        string? call = null;
        if ((options.Get<string>("padding") == "same" && stride.All(step => step == 1)) || options.IsMeasured("padding"))
            padding = options.Argument("padding", "padding", "Padding.Same", nameof(TorchSharp.Padding));
        else if (pads.Any(pair => pair[0] != pair[1]))
            call = $"layer.call(nn.functional.pad({{0}}, new long[] {{ {List(Enumerable.Reverse(pads).SelectMany(pair => pair))} }}))";
        else if (pads.Any(pair => pair[0] > 0)) // a literal 0 would fit the overload that takes a `Padding` as well
            padding = $", padding: {ForEachAxis([.. pads.Select(pair => pair[0])])}";
        var arguments = $"{Channels(node, options)}, {options.Integer("filters")}, {ForEachAxis(options.Get<int[]>("kernel"))}"
            + $"{padding}, stride: {ForEachAxis(stride)}, dilation: {ForEachAxis(options.Get<int[]>("dilation"))}"
            + $", groups: {options.Integer("groups")}, bias: {Literal(options.Flag("bias"))}{model.DtypeArgument}";
        var inner = ChannelsFirst(model, node, options, $"Conv{node.Rank - 2}d", arguments, call);
        model.Bind(node, "kernel", $"{inner}weight", [node.Rank - 1, node.Rank - 2, .. Enumerable.Range(0, node.Rank - 2)]);
        model.Bind(node, "bias", $"{inner}bias");
    }

    static string ForEachAxis(int[] sizes) => sizes is [var size] ? $"{size}" : $"({List(sizes)})";

    static void Sequential(Model model, Node node, Options options)
    {
        model.Assign(node.Symbol, $"nn.Sequential({List(node.Children.Select(child => child.Symbol))})");
        model.Adopt(node, node.Children.Select((child, position) => ($"{position}", child.Symbol)));
    }

    static void Module(Model model, Node node, Options options)
    {
        string[] fields = [.. node.Children.Select(child => child.Symbol).Distinct()];
        var output = (node.Kind == "residual" ? "x + " : "")
            + node.Children.Aggregate("x", (input, child) => Release.Call(child.Symbol, input));
        model.Assign(node.Symbol, $"new {DefineModule(model, node, Release.ModuleType, fields, output)}({List(fields)})");
        model.Adopt(node, fields.Select(field => (field, field)));
    }
}
