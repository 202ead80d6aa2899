"""A package that can change under its name is tested as it is now."""

import json
import os
import shutil
import subprocess
import sysconfig
import zipfile
from pathlib import Path

import pytest

from layerproof import api
from layerproof.api.project import Project
from layerproof.runner.progress import Progress
from layerproof.targets import environments
from layerproof.targets.local_packages import local_packages_digest
from layerproof.targets.processes import Supervisor
from layerproof.targets.target import TargetUnavailable
from tests.targets.packages import make_tarball, make_wheel

BUILD = '[build-system]\nrequires = ["setuptools"]\nbuild-backend = "setuptools.build_meta"\n'


@pytest.fixture(scope="session")
def setuptools_wheel(tmp_path_factory):
    """The installed setuptools, packed again, so that no index is needed."""
    packages = Path(sysconfig.get_path("purelib"))
    [info] = packages.glob("setuptools-*.dist-info")
    path = tmp_path_factory.mktemp("setuptools") / f"{info.stem}-py3-none-any.whl"
    with zipfile.ZipFile(path, "w") as wheel:
        for part in (info, packages / "setuptools", packages / "_distutils_hack"):
            for file in part.rglob("*"):
                if "__pycache__" not in file.parts and "tests" not in file.relative_to(part).parts:
                    wheel.write(file, file.relative_to(packages))
    return path


@pytest.fixture
def own(tiny, setuptools_wheel):
    shutil.copy(setuptools_wheel, tiny.wheels)
    return tiny


def library(space, value, folder="libs/mylib", name="mylib", project=""):
    """Each edit keeps the version, the size and the time of the file."""
    text = f'[project]\nname = "{name}"\nversion = "1.0"\n{project}\n{BUILD}'
    if not (file := space.folder / folder / "pyproject.toml").exists() or file.read_text() != text:
        space.write(f"{folder}/pyproject.toml", text)
    os.utime(space.write(f"{folder}/{name}/__init__.py", f"VALUE = {value}\n"), (10**9, 10**9))


def target():
    return Project().targets(["tiny"])[0]


def prepare(supervisor):
    return environments.prepare(target(), supervisor, print, print)


def evaluate(launch, expression="__import__('mylib').VALUE"):
    done = subprocess.run([launch.command[0], "-I", "-c", f"print({expression})"], capture_output=True, text=True)
    return done.stdout.strip() or done.stderr.splitlines()[-1]


def now(*expression):
    with Supervisor() as supervisor:
        return evaluate(prepare(supervisor), *expression)


def git(*words, folder="."):
    user = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
    subprocess.run(["git", *user, *words], cwd=folder, check=True, capture_output=True)


@pytest.mark.parametrize(
    "form",
    ["./libs/mylib", "libs/mylib", "-e libs/mylib[more]", "mylib[more] @ URI", "mylib @ ./libs/mylib ; os_name != ''"],
)
def test_an_edit_is_installed_although_the_version_stays(own, form, monkeypatch):
    own.configure(f'requirements = ["{form.replace("URI", (own.space.folder / "libs/mylib").as_uri())}"]')
    monkeypatch.chdir(own.space.write("elsewhere/file", "").parent)
    for value in (1, 2):
        library(own.space, value, project="optional-dependencies.more = []")
        assert now() == str(value)


def test_an_update_keeps_the_framework_and_leaves_one_copy(own):
    own.configure('requirements = ["./libs/mylib"]')
    library(own.space, 1)
    assert now() == "1"
    next(own.wheels.glob("tinyframe*")).unlink()  # so it cannot be installed again
    library(own.space, 2)
    assert now() == "2"
    assert own.install()["tinyframe"] == "1.0.0"
    assert len(list(own.cache.glob("environments/**/pyvenv.cfg"))) == 1
    shutil.rmtree(own.wheels)  # nor anything be built
    assert now() == "2"


def test_neither_uvs_cache_nor_a_stale_build_folder_reaches_a_new_environment(own):
    own.space.write("libs/mylib/setup.py", "import setuptools; setuptools.setup(name='mylib', packages=['mylib'])")
    source = own.space.write("libs/mylib/mylib/__init__.py", "VALUE = 1")
    own.configure('requirements = ["./libs/mylib"]')
    assert now() == "1"
    api.remove_targets(everything=True)
    source.write_text("VALUE = 2")
    stale = [own.space.write(f"libs/mylib/build/lib/mylib/{name}.py", "VALUE = 0") for name in ("__init__", "deleted")]
    assert now() == "2"
    assert "No module named 'mylib.deleted'" in now("__import__('mylib.deleted')")
    assert all(file.read_text() == "VALUE = 0" for file in stale)
    assert not list(Path("libs/mylib").glob(".*"))


def test_a_change_of_dependencies_is_followed(own):
    make_wheel(own.wheels, "helper", "1.0")
    own.configure('requirements = ["./libs/mylib"]')
    for dependencies, found in (([], "False"), (["helper"], "True"), ([], "False")):
        library(own.space, 1, project=f"dependencies = {dependencies}")
        assert now("bool(list(__import__('importlib.metadata').metadata.distributions(name='helper')))") == found


@pytest.mark.parametrize("source", ['path = "../core", editable = true', "workspace = true"])
def test_a_package_that_a_local_one_takes_from_a_path_is_followed(own, source):
    if "workspace" in source:
        own.space.write("pyproject.toml", '[tool.uv.workspace]\nmembers = ["libs/*"]')
    library(own.space, 0, project=f'dependencies = ["core"]\n[tool.uv.sources]\ncore = {{ {source} }}')
    own.configure('requirements = ["./libs/mylib"]')
    digests = set()
    for value in (1, 2):
        library(own.space, value, "libs/core", "core")
        assert now("__import__('core').VALUE") == str(value)
        digests.add(local_packages_digest(target()))
    assert len(digests) == 2


@pytest.mark.parametrize(("folder", "form"), [("dist", "dist/mylib-1.0-py3-none-any.whl"), ("wheels", "mylib")])
def test_a_rebuilt_wheel_is_installed(tiny, folder, form):
    tiny.configure(f'requirements = ["{form}"]')
    for value in (1, 2):
        os.utime(make_wheel(tiny.space.folder / folder, "mylib", "1.0", code=f"VALUE = {value}"), (10**9, 10**9))
        assert now() == str(value)


def test_a_newer_wheel_in_find_links_is_installed_and_stays_when_the_folder_goes(tiny):
    tiny.configure('requirements = ["mylib"]')
    for version in ("1.0", "2.0"):
        make_wheel(tiny.wheels, "mylib", version)
        assert tiny.install()["mylib"] == version
    shutil.rmtree(tiny.wheels)
    assert tiny.install()["mylib"] == "2.0"


def test_a_rebuilt_sdist_is_installed(own):
    own.configure('requirements = ["mylib-1.0.tar.gz"]')
    for value in (1, 2):
        library(own.space, value)
        shutil.make_archive("mylib-1.0", "gztar", "libs", "mylib")
        assert now() == str(value)


def test_a_branch_is_followed(own):
    own.configure(f'requirements = ["mylib @ git+{(own.space.folder / "libs/mylib").as_uri()}@work"]')
    for value in (1, 22):
        library(own.space, value)
        for words in (["init", "-b", "work"], ["add", "."], ["commit", "-m", "Edit"]):
            git(*words, folder="libs/mylib")
        assert now() == str(value)


def test_an_address_is_followed_and_it_is_said_when_that_is_impossible(tiny, index):
    tiny.configure(f'requirements = ["mylib @ {index.url}/mylib-1.0-py3-none-any.whl"]')
    for value in (1, 2):
        wheel = make_wheel(index.folder, "mylib", "1.0", code=f"VALUE = {value}")
        os.utime(wheel, (10**9 + value, 10**9 + value))
        assert now() == str(value)
    wheel.unlink()
    heard, progress = [], Progress()
    progress.announce = heard.append
    assert tiny.install(progress=progress)["mylib"] == "1.0"
    assert "the installed copy is used" in heard[0]


def test_a_run_keeps_its_revision_while_another_installs_the_next(own):
    own.configure('requirements = ["./libs/mylib"]')
    library(own.space, 1)
    with Supervisor() as earlier:
        launch = prepare(earlier)
        library(own.space, 2)
        assert now() == "2"
        assert evaluate(launch) == evaluate(prepare(earlier)) == "1"


def test_an_edit_during_the_install_is_not_taken_for_the_state_before_it(own):
    own.configure('requirements = ["./libs/mylib"]')
    library(own.space, 1)
    with Supervisor() as supervisor:
        launch = environments.prepare(target(), supervisor, lambda _: library(own.space, 2), print)
        assert evaluate(launch) == "2"
    library(own.space, 1)
    assert now() == "1"


@pytest.mark.parametrize(("harm", "remedy"), [("break", "Fix that package's build"), ("delete", "`requirements`")])
def test_a_package_that_cannot_be_installed_now_is_not_replaced_by_the_old_copy(own, harm, remedy):
    own.configure('requirements = ["./libs/mylib"]')
    library(own.space, 1)
    assert now() == "1"
    if harm == "break":
        own.space.write("libs/mylib/setup.py", "raise SystemExit('no compiler')")
    else:
        shutil.rmtree("libs/mylib")
    with pytest.raises(TargetUnavailable, match=remedy):
        now()


def test_the_digest_is_of_the_sources_alone(tiny, monkeypatch, tmp_path_factory):
    assert local_packages_digest(target()) == ""
    tiny.configure('requirements = ["."]')
    library(tiny.space, 1, ".")
    tiny.space.write(".gitignore", "*.log")
    before = local_packages_digest(target())
    monkeypatch.chdir(shutil.copytree(tiny.space.folder, tmp_path_factory.mktemp("other") / "checkout"))
    monkeypatch.setenv("LAYERPROOF_CACHE", "kept")
    git("init")
    api.report(Path(__file__).parent.parent / "formats/1/results.json", output="shard-1")
    leftovers = ["build/lib/a.py", "dist/a.whl", "mylib.egg-info/PKG-INFO", "mylib/__pycache__/a.pyc", "env/pyvenv.cfg"]
    for name in [*leftovers, "kept/a", "ci.log", ".coverage", "layerproof-baseline.yaml"]:
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text("left over")
    shutil.copy(Path(__file__).parents[2] / "baselines" / "mlx.yaml", "gate.yaml")
    assert local_packages_digest(target()) == before
    Path("mylib/build").mkdir()
    Path("mylib/build/kernels.py").write_text("")
    assert local_packages_digest(target()) != before


@pytest.fixture
def node(tiny, index, monkeypatch):
    """A family for Node.js, and a home that cannot be written."""
    for variable in [name for name in os.environ if name.lower().startswith("npm_config_")]:
        monkeypatch.delenv(variable)
    monkeypatch.setenv("HOME", str(tiny.space.write("home", "")))
    monkeypatch.setenv("npm_config_registry", f"{index.url}/")
    versions = {}
    for version in ("1.0.0", "1.0.1", "1.1.0"):
        file = make_tarball(index.folder / f"{version}.tgz", "tinyframe", version, f"exports.VALUE = '{version}'")
        versions[version] = {"name": "tinyframe", "version": version, "dist": {"tarball": f"{index.url}/{file.name}"}}
    described = {"name": "tinyframe", "dist-tags": {"latest": "1.0.0"}, "versions": versions}
    (index.folder / "tinyframe").write_text(json.dumps(described))

    def value(module, *requirements):
        tiny.configure(f"requirements = {json.dumps(requirements)}")
        family = 'title = "Tiny"\nversion = "1.0"\nruntime = "node"\nprogram = "worker.js"'
        needs = 'needs = [{ requirements = ["tinyframe@{version}"] }]'
        tiny.space.write("adapter/manifest.toml", f"[families.tiny]\n{family}\n{needs}")
        with Supervisor() as supervisor:
            launch = prepare(supervisor)
            command = [launch.command[0], "-p", f"require('{module}').VALUE"]
            return subprocess.check_output(command, env={**os.environ, **launch.env}, text=True).strip()

    return value


def test_npm_installs_the_newest_of_a_series(node):
    assert node("tinyframe") == "1.0.1"


def test_npm_does_not_blame_the_framework_for_another_requirement(node):
    with pytest.raises(TargetUnavailable, match=r"(?s)found for tinyframe@9.*`requirements`"):
        node("tinyframe", "other@npm:tinyframe@9")


@pytest.mark.parametrize("form", ["./libs/mylib", "mylib@file:libs/mylib", "mylib.tgz"])
def test_a_local_package_for_npm_is_followed(node, space, form):
    for value in (1, 2):
        code = f"exports.VALUE = {value}"
        space.write("libs/mylib/package.json", '{"name": "mylib", "version": "1.0.0"}')
        space.write("libs/mylib/index.js", code)
        make_tarball(space.folder / "mylib.tgz", "mylib", "1.0.0", code)
        assert node("mylib", form) == str(value)
    assert node("tinyframe", form) == "1.0.1"
