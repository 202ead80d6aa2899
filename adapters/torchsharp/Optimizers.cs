using System.Text.Json;

namespace Layerproof;

/// <summary>Generates the TorchSharp code for each optimizer.</summary>
static class Optimizers
{
    public static string Of(Step step, Measure? measure)
    {
        var kind = step.Optimizer["kind"].GetString()!;
        var options = new Options(kind, step.Optimizer, step.Optimizer["unusual"].Deserialize<string[]>()!, measure);
        var (name, rest) = kind switch
        {
            "sgd" => ("SGD", Sgd(options)),
            "adam" => ("Adam", Adam(options)),
            "adamw" => ("AdamW", Adam(options)),
            _ => throw new Unimplemented($"the adapter has no `{kind}` optimizer"),
        };
        if (options.Number("weight_decay") > 0 || kind == "adamw" || options.IsMeasured("weight_decay"))
            rest += options.Argument("weight_decay", "weight_decay");
        var code = $"optim.{name}(model.parameters(), {options.Number("lr"):R}{rest})";
        options.RequireTranslated();
        return code;
    }

    static string Sgd(Options options)
    {
        var nesterov = options.Flag("nesterov") ? ", nesterov: true" : ""; // refused without a momentum, where it is idle
        return options.Number("momentum") > 0 ? options.Argument("momentum", "momentum") + nesterov : "";
    }

    static string Adam(Options options) =>
        options.Argument("beta1", "beta1") + options.Argument("beta2", "beta2") + options.Argument("epsilon", "eps");
}
