using System.Text.Json;

namespace Layerproof;

/// <summary>The options of a layer or an optimizer. Reading is tracked, so that none is ignored unnoticed.</summary>
sealed class Options(string kind, Dictionary<string, JsonElement> values, IEnumerable<string> unusual, Measure? measure)
{
    readonly SortedSet<string> unread = [.. unusual];
    string? unmeasured = measure?.Kind == kind ? measure.Option : null;

    public T Get<T>(string option)
    {
        unread.Remove(option);
        return values[option].Deserialize<T>()!;
    }

    public bool Flag(string option) => Get<bool>(option);

    public int Integer(string option) => Get<int>(option);

    public double Number(string option) => Get<double>(option);

    /// <summary>`, option: true` if the flag is set, and otherwise nothing.</summary>
    public string Switch(string option) => Flag(option) ? $", {option}: true" : "";

    /// <summary>The option needs no translation of its own: it shows in a shape, or in another option.</summary>
    public void Covered(string option) => unread.Remove(option);

    /// <summary>True if the case leaves this option to the framework, to see what that does.</summary>
    public bool IsMeasured(string option) => measure?.Kind == kind && measure.Option == option;

    /// <summary>
    /// `, name: value` for an option; `code` is given where the value is not the option's own number. For a measured
    /// option the argument is left out, or gets the case's untranslated value: a word as a member of `enumeration`.
    /// </summary>
    public string Argument(string option, string name, string? code = null, string? enumeration = null)
    {
        Covered(option);
        if (!IsMeasured(option)) return $", {name}: {code ?? Number(option).ToString("R")}";
        unmeasured = null;
        return measure!.Native switch
        {
            null => "",
            { ValueKind: JsonValueKind.Number } number => $", {name}: {number.GetDouble():R}",
            { ValueKind: JsonValueKind.String } word when enumeration is not null && word.GetString() is { Length: > 0 } text
                && text.All(char.IsAsciiLetter) => $", {name}: {enumeration}.{Listing.Capitalized(text)}",
            _ => throw new Unimplemented($"the adapter cannot pass the given value of `{option}` of `{kind}`"),
        };
    }

    public void RequireTranslated()
    {
        if (unread.Min is { } option) throw new Unimplemented($"the adapter does not know `{option}` of `{kind}`");
        if (unmeasured is not null) throw new Unimplemented($"the adapter cannot leave `{unmeasured}` of `{kind}` to the framework");
    }
}
