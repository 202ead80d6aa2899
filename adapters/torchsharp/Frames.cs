using System.Text.Json;
using System.Text.Json.Serialization;

namespace Layerproof;

/// <summary>The protocol's frames: a marker, two lengths, a JSON header, and raw little-endian tensors.</summary>
sealed class Frames(Stream input, Stream output)
{
    static readonly JsonSerializerOptions Json = new()
    {
        PropertyNamingPolicy = JsonNamingPolicy.SnakeCaseLower,
        DefaultIgnoreCondition = JsonIgnoreCondition.WhenWritingNull,
        MaxDepth = 512, // each container of a model nests two levels
    };

    static ReadOnlySpan<byte> Marker => "\0layerpf"u8;

    readonly BinaryReader reader = new(input);

    /// <summary>Null once the harness has closed the pipe.</summary>
    public (Message Header, byte[] Payload)? Receive()
    {
        var marker = reader.ReadBytes(Marker.Length);
        if (marker.Length == 0) return null;
        if (!Marker.SequenceEqual(marker)) throw new InvalidDataException("the input is not a layerproof frame");
        var (headerSize, payloadSize) = (reader.ReadInt32(), reader.ReadInt32());
        return (JsonSerializer.Deserialize<Message>(reader.ReadBytes(headerSize), Json)!, reader.ReadBytes(payloadSize));
    }

    public void Send(int request, object reply, byte[] payload)
    {
        var fields = JsonSerializer.SerializeToNode(reply, Json)!;
        fields["request"] = request;
        var header = JsonSerializer.SerializeToUtf8Bytes(fields);
        using var frame = new MemoryStream();
        using var writer = new BinaryWriter(frame);
        writer.Write(Marker);
        writer.Write(header.Length);
        writer.Write(payload.Length);
        writer.Write(header);
        writer.Write(payload);
        frame.WriteTo(output); // at once, so that nothing libtorch prints lands inside it
        output.Flush();
    }
}
