namespace Layerproof;

/// <summary>The release of TorchSharp that the worker is built with, and the code that depends on it.</summary>
static class Release
{
    // `torch.__version__` is a constant that names the libtorch which the release was built for.
    public static readonly Version Number = Version.Parse(typeof(TorchSharp.torch).Assembly.GetName().Version!.ToString(3));

    /// <summary>True for 0.95.4, whose layers and containers wrap those of libtorch's C++ API.</summary>
    public static readonly bool IsOld = Number == new Version(0, 95, 4);

    /// <summary>Other releases have further APIs, and code that does not fit them would look like their fault.</summary>
    public static bool IsSupported => IsOld || Number >= new Version(0, 104);

    public static string ModuleType => IsOld ? "nn.Module" : "nn.Module<Tensor, Tensor>";

    public static string MseLoss => IsOld ? "nn.functional.mse_loss()" : "nn.functional.mse_loss";

    public static string Call(string module, string input) => $"{module}.{(IsOld ? "forward" : "call")}({input})";

    public static string SetMode(bool training) => IsOld
        ? $"model.{(training ? "Train" : "Eval")}();"
        : $"model.{(training ? "train" : "eval")}();";

    public static string Gradient(string tensor) => IsOld ? $"{tensor}.grad()" : $"{tensor}.grad";

    public static string ClearGradient(string tensor) => IsOld ? $"{tensor}.grad()?.zero_();" : $"{tensor}.grad = null;";

    /// <summary>Code that differentiates `y`. The old `backward` takes no arguments.</summary>
    public static string Backward(string upstream, bool retainsGraph)
    {
        if (!retainsGraph) return IsOld ? $"(y * {upstream}).sum().backward();" : $"y.backward([{upstream}]);";
        RequireRecent("a second backward pass through one graph");
        return $"y.backward([{upstream}], retain_graph: true);";
    }

    public static void RequireRecent(string feature)
    {
        if (IsOld) throw new Unimplemented($"the adapter has {feature} only from TorchSharp 0.104.0 on");
    }
}
