using static Layerproof.Listing;

namespace Layerproof;

/// <summary>The walk through an instance, and how TorchSharp performs each step.</summary>
sealed class Steps
{
    const string Storage = """
        // The memory of which these values are a view. NaN fills the gaps.
        static double[] storage(double[] values, int[] shape, int[] strides, int offset)
        {
            int[] places = [offset];
            foreach (var (size, stride) in shape.Zip(strides))
                places = [.. places.SelectMany(start => Enumerable.Range(0, size).Select(i => start + i * stride))];
            var flat = Enumerable.Repeat(double.NaN, places.Append(offset).Max() + 1).ToArray();
            foreach (var (place, value) in places.Zip(values)) flat[place] = value;
            return flat;
        }
        """;

    static readonly Dictionary<string, string> Losses = new() { ["mse"] = Release.MseLoss };

    readonly Instance instance;
    readonly Listing listing = new();
    readonly Model model;
    readonly bool copied;
    readonly int[] inputs, trainable;
    readonly HashSet<int> hasGradient = [];
    int? lastBackward; // the last step that goes through the current forward

    public Steps(Instance instance, string[] variants)
    {
        this.instance = instance;
        // The constructors of 0.95.4 take no dtype.
        model = new(instance, listing, variants.Contains("converted") || (Release.IsOld && instance.Dtype != "float32"));
        copied = variants.Contains("copied");
        inputs = [.. instance.Steps.Where(step => step.Op is "forward" or "second_derivative").Select(step => step.Input).Distinct()];
        trainable = [.. model.Weights.Where(NeedsGrad)];
    }

    /// <summary>The statements that build the model.</summary>
    public string ModelCode { get; private set; } = "";

    public Listing Translate()
    {
        if (instance.Compute is not null) throw new Unsupported("TorchSharp has no mixed precision");
        listing.Emit("using var scope = NewDisposeScope();");
        model.Construct();
        ModelCode = string.Join('\n', listing.Statements.Skip(1).Select(line => line.Code));
        if (!instance.Fresh) LoadWeights();
        MakeInputs();
        for (var index = 0; index < instance.Steps.Length; index++)
        {
            var step = instance.Steps[index];
            listing.Step = index;
            Observe(step, step.Probes.Where(probe => probe.Kind == "state"));
            Perform(step);
            Observe(step, step.Probes.Where(probe => probe.Kind != "state"));
        }
        return listing;
    }

    bool NeedsGrad(int tensor) => instance.Tensors[tensor].NeedsGrad;

    string Values(int tensor)
    {
        var shape = $"[{List(model.ShapeOf(tensor))}]";
        if (instance.Tensors[tensor].View is not { } view) return $"tensor(DATA[{tensor}], {shape}, {instance.Dtype})";
        Release.RequireRecent("views");
        listing.DefineMethod(Storage);
        var layout = $"{shape}, [{List(view.Strides)}], {view.Offset}";
        return $"tensor(storage(DATA[{tensor}], {layout}), {instance.Dtype}).as_strided({layout})";
    }

    void LoadWeights()
    {
        if (copied)
        {
            foreach (var weight in model.Weights)
                listing.Emit($"using (no_grad()) {model.Path(weight)}.copy_({model.ToNative(weight, Values(weight))});");
        }
        else if (model.StateDict.Length > 0)
        {
            WeightsFile.Write("weights.dat", instance, model);
            listing.Emit("model.load(\"weights.dat\");");
        }
    }

    void MakeInputs()
    {
        foreach (var input in inputs)
            model.Assign(model.Path(input), Values(input) + (NeedsGrad(input) ? ".requires_grad_()" : ""));
        foreach (var tensor in inputs.Concat(model.Weights))
        {
            if (instance.Tensors[tensor].InitialGrad is not int initial) continue;
            Release.RequireRecent("initial gradients");
            listing.Emit($"{model.Path(tensor)}.grad = {model.ToNative(tensor, Values(initial))}.contiguous();");
            hasGradient.Add(tensor);
        }
    }

    void Observe(Step step, IEnumerable<Probe> probes)
    {
        foreach (var probe in probes)
        {
            if (probe.Container is not null) listing.Observe(probe.Id, $"{probe.Container}.training");
            else if (probe.Tensor is not int tensor) listing.Observe(probe.Id, "y");
            else if (model.Holds(tensor) || !probe.Optional)
                listing.Observe(probe.Id, model.FromNative(tensor, Reading(step, probe, tensor)));
        }
    }

    string Reading(Step step, Probe probe, int tensor) => step.Op == "second_derivative"
        ? $"second[{Array.IndexOf<int>([.. step.Tensors, step.Upstream], tensor)}]"
        : probe.Kind == "state" ? model.Path(tensor) : Release.Gradient(model.Path(tensor));

    void Perform(Step step)
    {
        switch (step.Op)
        {
            case "train" or "eval": SetMode(step); break;
            case "forward": Forward(step); break;
            case "backward": Backward(step); break;
            case "second_derivative": SecondDerivative(step); break;
            case "zero_grad": ZeroGrad(); break;
            case "update": Update(step); break;
            case "fit": Fit(step); break;
            case "reload": Reload(step); break;
            case "expect" or "end": break;
            default: throw new Unimplemented($"the adapter has no `{step.Op}` step");
        }
    }

    void SetMode(Step step) => listing.Emit(Release.SetMode(step.Training));

    void Forward(Step step)
    {
        if (lastBackward is null) listing.Emit("Tensor y;");
        lastBackward = step.Backwards.LastOrDefault();
        listing.Emit($"{(step.Backwards is [] ? "using (no_grad()) " : "")}y = {Release.Call("model", model.Path(step.Input))};");
    }

    void Backward(Step step)
    {
        int[] tensors = NeedsGrad(step.Input) ? [step.Input, .. trainable] : trainable;
        if (tensors is []) return;
        // libtorch always adds to a buffer. Its users overwrite one by clearing it first.
        foreach (var tensor in tensors.Where(index => instance.Tensors[index].Grad == "overwrite" && hasGradient.Contains(index)))
            listing.Emit(Release.ClearGradient(model.Path(tensor)));
        listing.Emit(Release.Backward(Values(step.Upstream), retainsGraph: listing.Step != lastBackward));
        hasGradient.UnionWith(tensors);
    }

    void SecondDerivative(Step step)
    {
        var directions = step.Tensors.Zip(step.Directions, (tensor, direction) => model.ToNative(tensor, Values(direction)));
        var by = List(step.Tensors.Select(model.Path));
        model.Assign("upstream", $"{Values(step.Upstream)}.requires_grad_()");
        var output = Release.Call("model", model.Path(step.Input));
        model.Assign("first", $"autograd.grad([{output}], [{by}], [upstream], retain_graph: true, create_graph: true)");
        model.Assign("total", string.Join(" + ", directions.Select((direction, i) => $"(first[{i}] * {direction}).sum()")));
        model.Assign("variables", $"[{by}, upstream]", "Tensor[]");
        // A derivative that is zero because nothing depends on the variable comes back as an invalid tensor.
        model.Assign("second", "autograd.grad([total], variables, allow_unused: true)"
            + ".Zip(variables, (found, variable) => found.IsInvalid ? zeros_like(variable) : found).ToArray()");
    }

    void ZeroGrad()
    {
        listing.Emit("model.zero_grad();");
        foreach (var input in inputs) listing.Emit(Release.ClearGradient(model.Path(input)));
    }

    void MakeOptimizer(Step step) => model.Assign("optimizer", Optimizers.Of(step, instance.Measure), "optim.Optimizer");

    void Update(Step step)
    {
        if (trainable is []) return;
        if (step.Fresh) MakeOptimizer(step);
        listing.Emit("optimizer.step();");
    }

    void Fit(Step step)
    {
        var loss = Losses.GetValueOrDefault(step.Loss) ?? throw new Unimplemented($"the adapter has no `{step.Loss}` loss");
        var group = step.AccumulateSteps;
        listing.Emit(Release.SetMode(training: true));
        model.Assign("batches", $"{Values(step.X)}.split({step.BatchSize})");
        model.Assign("targets", $"{Values(step.Y)}.split({step.BatchSize})");
        List<string> loop =
        [
            "using var temporaries = NewDisposeScope();",
            $"var batch = batches[count % batches.Length]{(NeedsGrad(step.X) ? ".detach().requires_grad_()" : "")};",
            $"var loss = {loss}({Release.Call("model", "batch")}, targets[count % batches.Length]){(group > 1 ? $" / {group}" : "")};",
        ];
        if (trainable is not [] || NeedsGrad(step.X)) loop.Add("loss.backward();");
        if (trainable is not [])
        {
            MakeOptimizer(step);
            listing.Emit("optimizer.zero_grad();");
            if (group > 1) loop.Add($"if ((count + 1) % {group} != 0) continue;");
            loop.AddRange(["optimizer.step();", "optimizer.zero_grad();"]);
        }
        listing.Emit($$"""
            for (var count = 0; count < {{step.Epochs}} * batches.Length; count++)
            {
            {{Indent(string.Join('\n', loop), 1)}}
            }
            """);
        listing.Emit("model.zero_grad();");
    }

    void Reload(Step step)
    {
        listing.Emit("model.save(\"model.dat\");");
        model.Construct();
        listing.Emit("model.load(\"model.dat\");");
        SetMode(step);
    }
}
