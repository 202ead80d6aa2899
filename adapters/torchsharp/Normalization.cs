using static Layerproof.Listing;
using static Layerproof.Wrapping;

namespace Layerproof;

/// <summary>The normalization layers.</summary>
static class Normalization
{
    const string Frozen = "nn.functional.batch_norm("
        + "{0}, layer.running_mean, layer.running_var, layer.weight, layer.bias, false, 0, layer.eps)";

    public static void BatchNorm(Model model, Node node, Options options)
    {
        if (options.Flag("mask")) throw new Unsupported("TorchSharp's BatchNorm takes no mask");
        if (options.Flag("frozen") || options.Flag("cumulative")) Release.RequireRecent("a frozen or cumulative BatchNorm");
        var arguments = Channels(node, options)
            + options.Argument("epsilon", "eps")
            + options.Argument("decay", "momentum", $"{1 - options.Number("decay"):G15}")
            + (options.Flag("scale") ? "" : ", affine: false")
            + (options.Flag("track") ? "" : ", track_running_stats: false")
            + model.DtypeArgument;
        var inner = ChannelsFirst(model, node, options, ByRank("BatchNorm", node), arguments, options.Flag("frozen") ? Frozen : null);
        if (options.Flag("cumulative")) model.Listing.Emit($"{node.Symbol}.{inner}momentum = null;"); // the factory takes no null
        BindAffine(model, node, options, inner);
        model.Bind(node, "running_mean", $"{inner}running_mean");
        model.Bind(node, "running_var", $"{inner}running_var");
        if (options.Flag("track")) model.BindCount(node, $"{inner}num_batches_tracked");
    }

    public static void InstanceNorm(Model model, Node node, Options options)
    {
        var arguments = Channels(node, options) + Shared(model, options, "affine");
        BindAffine(model, node, options, ChannelsFirst(model, node, options, ByRank("InstanceNorm", node), arguments));
    }

    public static void GroupNorm(Model model, Node node, Options options)
    {
        var arguments = $"{options.Integer("groups")}, {Channels(node, options)}{Shared(model, options, "affine")}";
        BindAffine(model, node, options, ChannelsFirst(model, node, options, "GroupNorm", arguments));
    }

    public static void LayerNorm(Model model, Node node, Options options)
    {
        int[] axes = [.. options.Get<int[]>("axes").Select(node.Axis)];
        int[] trailing = [.. Enumerable.Range(node.Rank - axes.Length, axes.Length)];
        var switchesOffBias = options.Flag("scale") && !options.Flag("center");
        var arguments = $"[{List(axes.Select(axis => node.InputShape[axis]))}]"
            + Shared(model, options, "elementwise_affine")
            + (switchesOffBias ? ", bias: false" : "");
        BindAffine(model, node, options, Moved(model, node, "LayerNorm", arguments, axes, trailing), switchesOffBias);
    }

    public static void LocalResponseNorm(Model model, Node node, Options options)
    {
        var constants = options.Argument("alpha", "alpha") + options.Argument("beta", "beta") + options.Argument("offset", "k");
        ChannelsFirst(model, node, options, "LocalResponseNorm", options.Integer("size") + constants);
    }

    static string ByRank(string stem, Node node) => node.Rank <= 5
        ? $"{stem}{Math.Max(node.Rank - 2, 1)}d"
        : throw new Unimplemented($"above rank 5, TorchSharp has {stem} only as a function");

    static string Shared(Model model, Options options, string affine) =>
        $"{options.Argument("epsilon", "eps")}, {affine}: {Literal(options.Flag("scale"))}{model.DtypeArgument}";

    /// <summary>`affine` stands for both weights, and of the two only `bias` can be set to null.</summary>
    static void BindAffine(Model model, Node node, Options options, string inner, bool biasIsOff = false)
    {
        if (options.Flag("center") != options.Flag("scale") && !biasIsOff)
        {
            Release.RequireRecent("a layer with only one of `center` and `scale`");
            var bias = node.Weights.TryGetValue("beta", out var beta)
                ? $"nn.Parameter(zeros([{List(model.ShapeOf(beta))}]{model.DtypeArgument}))"
                : "null";
            model.Listing.Emit($"{node.Symbol}.{inner}bias = {bias};");
        }
        model.Bind(node, "gamma", $"{inner}weight");
        model.Bind(node, "beta", $"{inner}bias");
    }
}
