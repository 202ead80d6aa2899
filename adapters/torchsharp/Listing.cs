namespace Layerproof;

/// <summary>TorchSharp has no such feature.</summary>
sealed class Unsupported(string message) : Exception(message);

/// <summary>TorchSharp has the feature, but this adapter does not.</summary>
sealed class Unimplemented(string message) : Exception(message);

/// <summary>Code to run; or, with a probe, the expression whose value that probe observes.</summary>
sealed record Line(string Code, int? Step = null, int? Probe = null);

/// <summary>
/// A C# program in TorchSharp's own API, which can be run or printed. It ends inside the method `Program.Run`, so
/// that whoever completes it can stop after any statement.
/// </summary>
sealed class Listing
{
    const string Imports = """
        // This is Program.cs of a console project (.NET 8 or later) with the package TorchSharp-cpu.
        using System;
        using System.IO;
        using System.Linq;
        using TorchSharp;
        using static TorchSharp.torch;
        """;

    // 0.95.4 cannot copy an empty tensor to an array.
    const string Read = """
        static (double[], long[], string)? read(Tensor? found) => found is null ? null : (
            found.numel() == 0 ? [] : found.detach().to(float64).reshape(-1).contiguous().data<double>().ToArray(),
            found.shape,
            found.dtype.ToString().ToLowerInvariant());

        static (double[], long[], string)? read(bool flag) => ([flag ? 1 : 0], [], "bool");
        """;

    readonly List<string> classes = [];
    readonly List<string> methods = [Read];

    public List<Line> Statements { get; } = [];

    public int? Step { get; set; }

    public IEnumerable<Line> Lines =>
    [
        new($"{Imports}\n"),
        .. classes.Distinct().Select(code => new Line($"{code}\n")),
        new("static partial class Program\n{"),
        .. methods.Distinct().Select(code => new Line($"{Indent(code, 1)}\n")),
        new("    public static void Run()\n    {"),
        .. Statements.Select(line => line.Probe is null ? line with { Code = Indent(line.Code, 2) } : line),
    ];

    public void Emit(string code) => Statements.Add(new(code, Step));

    public void Observe(int probe, string expression) => Statements.Add(new(expression, Step, probe));

    public void DefineClass(string code) => classes.Add(code);

    public void DefineMethod(string code) => methods.Add(code);

    public static string Indent(string code, int levels) => string.Join(
        '\n', code.ReplaceLineEndings("\n").Split('\n').Select(line => line == "" ? "" : new string(' ', 4 * levels) + line));

    public static string List<T>(IEnumerable<T> items) => string.Join(", ", items);

    public static string Literal(bool flag) => flag ? "true" : "false";

    public static string Capitalized(string word) => char.ToUpperInvariant(word[0]) + word[1..];
}
