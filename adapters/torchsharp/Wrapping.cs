using static Layerproof.Listing;

namespace Layerproof;

/// <summary>Modules of a user's own, for what TorchSharp's layers have no option for.</summary>
static class Wrapping
{
    public static long Channels(Node node, Options options) => node.InputShape[node.Axis(options.Integer("axis"))];

    /// <summary>
    /// Emit a layer that wants its channels on axis 1. Returns the path from the node's symbol to it. `call` is code
    /// that applies `layer` to the input `{0}` in another way than the usual one.
    /// </summary>
    public static string ChannelsFirst(Model model, Node node, Options options, string name, string arguments, string? call = null) =>
        Moved(model, node, name, arguments, [node.Axis(options.Integer("axis"))], [1], call);

    /// <summary>The same for a layer that wants the input's `axes` in the places `wanted`.</summary>
    public static string Moved(Model model, Node node, string name, string arguments, int[] axes, int[] wanted, string? call = null)
    {
        var (layer, inPlace) = ($"nn.{name}({arguments})", axes.SequenceEqual(wanted));
        if (inPlace && call is null)
        {
            model.Assign(node.Symbol, layer);
            return "";
        }
        call ??= Release.Call("layer", "{0}");
        var (ours, theirs) = ($"[{List(axes)}]", $"[{List(wanted)}]");
        var output = inPlace
            ? call.Replace("{0}", "x")
            : $"{call.Replace("{0}", $"x.movedim({ours}, {theirs})")}.movedim({theirs}, {ours})";
        model.Assign(node.Symbol, $"new {DefineModule(model, node, $"TorchSharp.Modules.{name}", ["layer"], output)}({layer})");
        return "layer.";
    }

    /// <summary>
    /// Define a user's own module, with a field of the given type for each child. Returns its name. The fields are
    /// internal, since 0.95.4 does not register public ones.
    /// </summary>
    public static string DefineModule(Model model, Node node, string type, string[] fields, string output)
    {
        var name = string.Concat(node.Symbol.Split('_').Select(Capitalized)) + "Module";
        model.Listing.DefineClass($$"""
            class {{name}} : {{Release.ModuleType}}
            {
                internal readonly {{type}} {{List(fields)}};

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
