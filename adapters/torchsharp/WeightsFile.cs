using static Layerproof.Listing;

namespace Layerproof;

/// <summary>
/// The code that writes a model's weights as TorchSharp's Python exporter, exportsd.py, does from PyTorch. It calls
/// nothing of TorchSharp's, so a fault in `save` cannot cancel one in `load`.
/// </summary>
static class WeightsFile
{
    // The format's number for each dtype, and code for the bits of `value` in it.
    static readonly Dictionary<string, (int Number, string Bits)> Dtypes = new()
    {
        ["float16"] = (5, "(Half)(float)value"),
        ["float32"] = (6, "(float)value"),
        ["float64"] = (7, "value"),
        ["bfloat16"] = (15, "(ushort)(BitConverter.SingleToUInt32Bits((float)value) >> 16)"),
    };

    const string Permuted = """
        static double[] permuted(double[] values, int[] shape, int[] order)
        {
            int Stride(int axis) => shape.Skip(axis + 1).Aggregate(1, (a, b) => a * b);
            int[] positions = [0];
            foreach (var axis in order)
                positions = [.. positions.SelectMany(start => Enumerable.Range(0, shape[axis]).Select(i => start + i * Stride(axis)))];
            return [.. positions.Select(position => values[position])];
        }
        """;

    public static void Write(string path, Instance instance, Model model)
    {
        var (number, bits) = Dtypes[instance.Dtype];
        model.Listing.DefineMethod($$"""
            // Writes what exportsd.py writes from PyTorch. Scalars are counts, which PyTorch keeps as int64.
            static void export(string path, (string Key, long[] Shape, double[] Values)[] entries)
            {
                using var file = new BinaryWriter(File.Create(path));
                file.Write7BitEncodedInt(entries.Length);
                foreach (var (key, shape, values) in entries)
                {
                    file.Write(key);
                    file.Write7BitEncodedInt(shape is [] ? 4 : {{number}}); // int64 or {{instance.Dtype}}
                    file.Write7BitEncodedInt(shape.Length);
                    foreach (var size in shape) file.Write7BitEncodedInt64(size);
                    if (shape is []) file.Write((long)values[0]);
                    else foreach (var value in values) file.Write({{bits}});
                }
            }
            """);
        var rows = model.StateDict.Select(entry => $"    (\"{entry.Key}\", {Contents(entry)}),\n");
        model.Listing.Emit($"export(\"{path}\", [\n{string.Concat(rows)}]);");

        string Contents(Entry entry)
        {
            if (entry.Tensor is not int tensor) return "[], [0]";
            var shape = instance.Tensors[tensor].Shape;
            if (entry.Order is not { } order) return $"[{List(shape)}], DATA[{tensor}]";
            model.Listing.DefineMethod(Permuted);
            return $"[{List(order.Select(axis => shape[axis]))}], permuted(DATA[{tensor}], [{List(shape)}], [{List(order)}])";
        }
    }
}
