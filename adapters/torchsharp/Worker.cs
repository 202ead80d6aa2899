// TorchSharp: greet the harness, then answer its requests until the pipe closes.
using System.Runtime.InteropServices;
using Layerproof;
using TorchSharp;

const int protocol = 1;

var frames = new Frames(Console.OpenStandardInput(), Console.OpenStandardOutput());
Console.SetOut(Console.Error);
string[] variants = [];
while (frames.Receive() is var (header, payload))
{
    variants = header.Variants ?? variants;
    var (reply, data) = header.Op == "start" ? (Greet(), []) : Answer(header, payload);
    frames.Send(header.Request, reply, data);
}

object Greet()
{
    var version = Release.Number.ToString();
    if (!Release.IsSupported)
        return Unavailable($"the adapter does not write the API of TorchSharp {version}", "Name 0.95.4, or 0.104.0 or later.");
    try
    {
        torch.InitializeDeviceType(DeviceType.CPU);
    }
    catch (Exception error)
    {
        return Unavailable($"libtorch cannot be loaded: {error.GetBaseException().Message}", "");
    }
    return new
    {
        protocol,
        version,
        versions = new { torchsharp = version, dotnet = Environment.Version.ToString() },
        platform = RuntimeInformation.RuntimeIdentifier,
        operations = new[] { "run", "script" },
        features = new[] { "measure", "mixed_precision", "untrainable", "views", "fresh" }, // mixed precision is answered as unsupported
    };
}

object Unavailable(string reason, string remedy) => new { protocol, unavailable = new { reason, remedy } };

(object, byte[]) Answer(Message request, byte[] tensors)
{
    try
    {
        if (request is not { Op: "run" or "script", Instance: { } instance })
            throw new Unimplemented($"unknown operation `{request.Op}`");
        var steps = new Steps(instance, variants);
        var listing = steps.Translate();
        return request.Op == "script"
            ? (new { language = "csharp", listing.Lines }, [])
            : Runner.Run(listing, instance.Arrays(tensors), steps.ModelCode);
    }
    catch (Unsupported error)
    {
        return (new { problem = new Problem("unsupported", error.Message) }, []);
    }
    catch (Unimplemented error)
    {
        return (new { problem = new Problem("not_implemented", error.Message) }, []);
    }
    catch (Exception error)
    {
        return (new { problem = new Problem("broken", $"the adapter threw {error}") }, []);
    }
}
