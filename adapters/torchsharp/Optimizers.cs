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
            "rmsprop" => ("RMSProp", RmsProp(options)),
            "adagrad" => ("Adagrad", Adagrad(options)),
            _ => throw new Unimplemented($"the adapter has no `{kind}` optimizer"),
        };
        if (options.Flag("maximize")) Release.RequireRecent("`maximize`");
        rest += options.Argument("weight_decay", "weight_decay") + options.Switch("maximize");
        var code = $"optim.{name}(model.parameters(), {options.Number("lr"):R}{rest})";
        options.RequireTranslated();
        return code;
    }

    static string Sgd(Options options)
    {
        var nesterov = options.Switch("nesterov"); // refused without a momentum, where it is idle
        return options.Argument("momentum", "momentum") + (options.Number("momentum") > 0 ? nesterov : "");
    }

    static string Adam(Options options) => options.Argument("beta1", "beta1")
        + options.Argument("beta2", "beta2")
        + options.Argument("epsilon", "eps")
        + options.Switch("amsgrad");

    static string RmsProp(Options options) => options.Argument("rho", "alpha")
        + options.Argument("epsilon", "eps")
        + options.Argument("momentum", "momentum")
        + options.Switch("centered");

    static string Adagrad(Options options)
    {
        if (options.Flag("maximize")) throw new Unsupported("TorchSharp's Adagrad has no `maximize`");
        return options.Argument("epsilon", "eps")
            + options.Argument("initial_accumulator", "initial_accumulator_value")
            + options.Argument("lr_decay", "lr_decay");
    }
}
