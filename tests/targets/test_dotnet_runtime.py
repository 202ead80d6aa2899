"""The .NET runtime and C# scripts, without an SDK. The fake `dotnet` prints errors as MSBuild does."""

import json
import shutil
import sys
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest

from layerproof import api, locations
from layerproof.catalogue.tensors import Normal, Tensor
from layerproof.judge.tolerance import expect
from layerproof.reference.comparison import ScriptCall
from layerproof.repro.languages import CSharp, ScriptCheck
from layerproof.repro.script import Program, write_script
from layerproof.results.records import Result
from layerproof.targets import environments
from layerproof.targets.configuration import load_configuration
from layerproof.targets.processes import Supervisor
from layerproof.targets.protocol import Line, Listing
from layerproof.targets.target import TargetUnavailable, resolve_target

FAKE_DOTNET = """
import json, pathlib, sys

status, output = json.loads(pathlib.Path(sys.argv[0]).with_name("answers.json").read_text())[sys.argv[1]]
print(output)
if sys.argv[1] == "build" and status == 0:
    assert pathlib.Path(sys.argv[2]).is_file()
    name = next(word for word in sys.argv if word.startswith("-p:AssemblyName=")).partition("=")[2]
    folder = pathlib.Path(sys.argv[sys.argv.index("--output") + 1])
    folder.mkdir()
    (folder / f"{name}.dll").touch()
sys.exit(status)
"""


@pytest.fixture
def programs(space, monkeypatch):
    """The only folder on PATH, beside an empty cache."""
    folder = space.folder / "programs"
    folder.mkdir()
    monkeypatch.setenv("PATH", str(folder))
    monkeypatch.setenv("LAYERPROOF_CACHE", str(space.folder / "cache"))
    return folder


@pytest.fixture
def dotnet(programs):
    if sys.platform == "win32":
        pytest.skip("the fake is a script")

    def install(version=(0, "8.0.408"), error=None):
        line = f"/cache/source/Adapter.csproj : error {error} [/cache/source/Adapter.csproj]"
        build = (1, f"{line}\n\nBuild FAILED.\n\n{line}\n    1 Error(s)") if error else (0, "Build succeeded.")
        (programs / "answers.json").write_text(json.dumps({"--version": version, "build": build}))
        (programs / "dotnet").write_text(f"#!{sys.executable} -S\n{FAKE_DOTNET}")
        (programs / "dotnet").chmod(0o755)

    return install


@pytest.fixture
def own_adapter(space):
    """A copy of the adapter that a test may change, as the target `mine`."""
    space.write("layerproof.toml", '[targets.mine]\nadapter = "mine"')
    return shutil.copytree(locations.ADAPTERS / "torchsharp", space.folder / "mine")


def folder_of(name):
    return environments.folder_of(resolve_target(name, load_configuration()))


def prepare(name):
    with Supervisor() as supervisor:
        return environments.prepare(resolve_target(name, load_configuration()), supervisor, print, print)


def refusal(name="torchsharp"):
    with pytest.raises(TargetUnavailable) as caught:
        api.install_targets(name)
    assert environments.installed() == []
    return caught.value


def test_without_dotnet_the_target_is_unavailable_with_the_remedy(space, programs):
    done = space.cli("run", space.case(), "-t", "torchsharp", "-o", "out")
    results = json.loads((space.folder / "out" / "results.json").read_text())
    assert done.returncode == 2
    assert results["results"] == []
    assert results["targets"][0]["unavailable"] == {
        "reason": "`dotnet` is not on PATH",
        "remedy": "Install the .NET SDK, release 8 or later.",
    }


@pytest.mark.parametrize(
    ("version", "problem"),
    [
        ((0, "6.0.428"), "the .NET SDK 6.0.428 is too old"),
        ((145, "No .NET SDKs were found."), "`dotnet` finds no SDK: No .NET SDKs were found."),
    ],
)
def test_an_old_or_missing_sdk_is_named(dotnet, version, problem):
    dotnet(version)
    error = refusal()
    assert (error.problem, error.remedy) == (problem, "Install the .NET SDK, release 8 or later.")


@pytest.mark.parametrize("version", ["8.0.100", "10.0.100-rc.1.25451.107"])
def test_a_new_enough_sdk_builds_the_assembly_that_is_launched(dotnet, programs, version):
    dotnet((0, version))
    program, assembly = prepare("torchsharp").command
    assert Path(program) == programs / "dotnet"
    assert Path(assembly).is_file()


def test_an_unreachable_source_is_named_once(dotnet):
    dotnet(error="NU1301: The local source '/feed' doesn't exist.")
    error = refusal()
    assert error.problem == "a NuGet source cannot be reached: NU1301: The local source '/feed' doesn't exist."
    assert "dotnet nuget list source" in error.remedy


@pytest.mark.parametrize(
    ("version", "error"),
    [
        ("0.999.0", "NU1102: Unable to find package TorchSharp-cpu with version (= 0.999.0)"),
        ("0.999", "NU1102: Unable to find package TorchSharp-cpu with version (>= 0.999.0 && < 0.1000.0)"),
        ("0.107.0b1", ": '[0.107.0b1]' is not a valid version string."),
    ],
)
def test_a_release_that_does_not_exist_gets_a_plain_message(dotnet, version, error):
    dotnet(error=error)
    found = refusal(f"torchsharp@{version}")
    assert found.problem == f"the package index has no release {version} of torchsharp"
    assert "0.107.0" in found.remedy


def test_a_missing_dependency_is_not_blamed_on_the_release(dotnet):
    dotnet(error="NU1102: Unable to find package libtorch-cpu with version (>= 2.10.0)")
    assert refusal().problem.startswith("NuGet cannot supply torchsharp 0.107.0: NU1102: Unable to find package libt")


def test_a_compiler_error_is_blamed_on_the_adapter(dotnet):
    dotnet(error="CS1002: ; expected")
    assert refusal().problem == "the adapter does not build with torchsharp 0.107.0: CS1002: ; expected"


@pytest.mark.parametrize(
    ("version", "wanted"), [("0.105.1", "[0.105.1]"), ("0.109", "[0.109.*,0.110)"), ("1", "[1.*,2)")]
)
def test_a_full_version_is_exact_and_a_series_admits_no_later_one(dotnet, version, wanted):
    dotnet()
    prepare(f"torchsharp@{version}")
    project = ElementTree.parse(folder_of(f"torchsharp@{version}") / "Directory.Build.props")
    assert [each.attrib for each in project.iter("PackageReference")] == [
        {"Include": "TorchSharp-cpu", "Version": wanted}
    ]


def test_variants_share_one_build_and_a_lost_assembly_is_built_again(dotnet):
    dotnet()
    command = prepare("torchsharp").command
    dotnet(error="NU1301: The local source '/feed' doesn't exist.")
    assert prepare("torchsharp:converted+copied").command == command
    Path(command[1]).unlink()
    assert "cannot be reached" in refusal().problem


def test_a_changed_source_gives_another_environment(dotnet, own_adapter):
    dotnet()
    before = prepare("mine").command
    (own_adapter / "Layers.cs").write_text("// changed")
    assert prepare("mine").command != before
    assert (folder_of("mine") / "source" / "Layers.cs").read_text() == "// changed"


def test_an_editors_build_products_are_neither_copied_nor_counted(space, dotnet, own_adapter):
    dotnet()
    before = folder_of("mine")
    space.write("mine/obj/Debug/Adapter.AssemblyInfo.cs", "// generated")
    prepare("mine")
    assert folder_of("mine") == before
    assert not (before / "source" / "obj").exists()


@pytest.fixture
def program(space):
    """A listing of the shape that the adapter sends: it ends inside `Run`."""
    text = "title: T\nmodel: {relu: {}}\ninputs: {x: {shape: [1, 2], values: [-1, 2.5]}}\nsteps: [forward: x]"
    space.write("relu.yaml", text)
    [instance] = api.list_instances("relu.yaml")
    output = next(probe for probe in instance.probes if probe.kind == "output")
    lines = [
        Line(code="using TorchSharp;"),
        Line(code="static partial class Program\n{\n    public static void Run()\n    {"),
        Line(code="        var y = relu(DATA[0]);", step=output.step),
        Line(code="y", step=output.step, probe=output.index),
    ]
    return Program(instance, Listing(language="csharp", lines=lines))


def script_of(program, after=None):
    result = Result(id="relu", target="torchsharp", layers=("relu",), verdict="pass", cause=None, message="")
    script = write_script(program, result, expect(program.instance), {"torchsharp": "0.107.0"}, after)
    assert script.count("{") == script.count("}")
    return [line for line in script.splitlines() if line and not line.startswith("//")]


def test_a_script_starts_with_its_imports_and_ends_with_main_and_the_routines_it_uses(program):
    lines = script_of(program)
    assert lines[0] == "using TorchSharp;"
    assert lines[5] == "        var y = relu(new double[] { -1, 2.5 });"
    assert lines[6].startswith('        check("output", read(y), "float32", [1, 2], [0, 2.5], [')
    assert lines[7:17] == [
        "    }",
        "}",
        "static partial class Program",
        "{",
        "    static void Main()",
        "    {",
        "        Run();",
        '        Console.WriteLine("all as expected");',
        "    }",
        "    static void check(",
    ]
    assert not any(" normal(" in line or " expect(" in line for line in lines)


def test_an_earlier_program_runs_first_unchecked_in_a_namespace_of_its_own(program):
    lines = script_of(program, after=program)
    assert lines[0] == "using TorchSharp;"
    assert lines[lines.index("        Run();") - 1] == "        Earlier.Program.Run();"
    earlier = lines[lines.index("namespace Earlier") :]
    assert earlier[1:4] == ["{", "using static global::Program;", "using TorchSharp;"]
    assert earlier[-4:] == ["        var y = relu(new double[] { -1, 2.5 });", "    }", "}", "}"]


def test_special_numbers_are_spelled_as_doubles():
    tensor = Tensor("x", (4,), "float32", np.array([np.nan, -np.inf, -0.0, 1e-30]))
    assert CSharp().data(tensor) == "new double[] { double.NaN, -double.PositiveInfinity, -0.0, 1e-30 }"


@pytest.mark.parametrize("dtype", ["float16", "bfloat16"])
def test_large_random_data_is_drawn_and_rounded_by_routines_that_the_script_defines(dtype):
    language, tensor = CSharp(), Tensor("x", (50, 4), dtype, Normal(mean=5, std=10))
    assert language.data(tensor) == f"to_{dtype}(normal({tensor.seed}, 200, 5, 10))"
    closing = "\n".join(language.closing)
    for signature in ("static double draw(", "static double[] normal(", f"static double[] to_{dtype}("):
        assert closing.count(signature) == 1


def test_a_script_can_count_the_zeros_of_a_fresh_weight():
    language = CSharp()
    assert language.call(ScriptCall("dropped", ("dense1.weight", (0, 6)))) == [
        "        dropped(dense1.weight, [0, 6]);"
    ]
    assert "static void dropped(" in "\n".join(language.closing)


def test_a_label_stays_inside_its_string():
    check = ScriptCheck('a");\u2028Exit(7);//', "y", ["float32"], [9], [8], [1.0], [0.5])
    assert CSharp().check(check).strip() == r'check("a\");\u2028Exit(7);//", read(y), "float32", [9], [1], [0.5], [8]);'
