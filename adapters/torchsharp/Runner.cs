using System.Diagnostics;
using System.Runtime.Loader;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;
using Reading = (double[] Values, long[] Shape, string Dtype);

namespace Layerproof;

sealed record Problem(string Kind, string Message, int? Step = null);

/// <summary>Compiles a listing in memory, runs it, and collects what its probes observe.</summary>
sealed class Runner
{
    // Each program is added to this one, so that the references are read only once.
    static readonly CSharpCompilation Empty = CSharpCompilation.Create(
        "Listing",
        references: ((string)AppContext.GetData("TRUSTED_PLATFORM_ASSEMBLIES")!)
            .Split(Path.PathSeparator)
            .Where(path => path != typeof(Runner).Assembly.Location)
            .Select(path => MetadataReference.CreateFromFile(path)),
        options: new(OutputKind.DynamicallyLinkedLibrary, concurrentBuild: false));

    readonly List<object> tensors = [];
    readonly List<int> missing = [];
    readonly MemoryStream payload = new();
    int? step;

    public static (object Reply, byte[] Payload) Run(Listing listing, double[][] data, string spelling)
    {
        var runner = new Runner();
        var problem = runner.Execute(Compile(listing), data);
        return (new { runner.tensors, runner.missing, spelling, problem }, runner.payload.ToArray());
    }

    static MemoryStream Compile(Listing listing)
    {
        var lines = listing.Lines.Select(line =>
            (line.Step is null ? "" : $"Reach({line.Step});\n")
            + (line.Probe is null ? line.Code : $"Observe({line.Probe}, read({line.Code}));"));
        var source = $$"""
            {{string.Join('\n', lines)}}
                }
                public static double[][] DATA;
                public static Action<int> Reach;
                public static Action<int, (double[], long[], string)?> Observe;
            }
            """;
        var image = new MemoryStream();
        var result = Empty.AddSyntaxTrees(CSharpSyntaxTree.ParseText(source)).Emit(image);
        if (result.Diagnostics.FirstOrDefault(found => found.Severity == DiagnosticSeverity.Error) is { } error)
            throw new InvalidProgramException($"its code does not compile against this release: {error.GetMessage()}");
        image.Position = 0;
        return image;
    }

    Problem? Execute(MemoryStream image, double[][] data)
    {
        var context = new AssemblyLoadContext(null, isCollectible: true);
        var program = context.LoadFromStream(image).GetType("Program")!;
        program.GetField("DATA")!.SetValue(null, data);
        program.GetField("Reach")!.SetValue(null, (Action<int>)(reached => step = reached));
        program.GetField("Observe")!.SetValue(null, (Action<int, Reading?>)Observe);
        try
        {
            program.GetMethod("Run")!.CreateDelegate<Action>()();
            return null;
        }
        catch (Exception error)
        {
            var message = error.Message.Split("Exception raised from")[0]; // libtorch's own stack follows
            return new(PassedThroughFramework(error) ? "error" : "broken", $"{error.GetType().Name}: {message}", step);
        }
        finally
        {
            context.Unload();
        }
    }

    static bool PassedThroughFramework(Exception error) => new StackTrace(error).GetFrames()
        .Any(frame => frame.GetMethod()?.Module.Assembly == typeof(TorchSharp.torch).Assembly);

    void Observe(int probe, Reading? reading)
    {
        if (reading is not var (values, shape, dtype))
        {
            missing.Add(probe);
            return;
        }
        tensors.Add(new { probe, dtype, shape });
        var writer = new BinaryWriter(payload);
        foreach (var value in values)
        {
            if (dtype == "float64") writer.Write(value);
            else writer.Write((float)value);
        }
    }
}
