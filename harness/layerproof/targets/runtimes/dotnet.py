""".NET: the adapter is a project, which the SDK builds from a copy, with packages from NuGet."""

import hashlib
import re
from collections.abc import Sequence
from pathlib import Path
from xml.etree import ElementTree

from layerproof.targets.installer_folders import dotnet_folders
from layerproof.targets.runtimes.runtime import Launch, Runtime, Site, tool
from layerproof.targets.target import Target, TargetUnavailable

_OLDEST_SDK = 8
_INSTALL_SDK = f"Install the .NET SDK, release {_OLDEST_SDK} or later."
_CHECK_SOURCES = "Check the network and the sources that `dotnet nuget list source` shows, then run again."
_SOURCE_SUFFIXES = (".cs", ".csproj", ".fs", ".fsproj", ".props", ".targets")
_ASSEMBLY = Path("build", "adapter.dll")
_QUIET = {
    "DOTNET_NOLOGO": "1",
    "DOTNET_CLI_UI_LANGUAGE": "en",
    "DOTNET_CLI_TELEMETRY_OPTOUT": "1",
    "DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE": "true",
    "DOTNET_GENERATE_ASPNET_CERTIFICATE": "false",
}


class Dotnet(Runtime):
    def fingerprint(self, target: Target) -> object:
        return {path.as_posix(): hashlib.sha256(text).hexdigest() for path, text in _sources(target).items()}

    def install(self, site: Site) -> None:
        dotnet, target = tool("dotnet", _INSTALL_SDK), site.target
        env = {**_QUIET, **dotnet_folders(), **target.needs.env}
        status, output = site.attempt([dotnet, "--version"], env)
        release = re.search(r"^(\d+)\.\d+\S*", output, re.MULTILINE)
        if status or not release:
            raise site.failure("`dotnet` finds no SDK", output, _INSTALL_SDK)
        if int(release[1]) < _OLDEST_SDK:
            raise TargetUnavailable(f"the .NET SDK {release[0]} is too old", remedy=_INSTALL_SDK)

        # A build writes beside its project, and the adapter's own folder may be read-only or shared.
        for path, text in _sources(target).items():
            copy = site.folder / "source" / path
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_bytes(text)
        # MSBuild imports the nearest file of each name, so these also keep out any above the cache.
        (site.folder / "Directory.Build.props").write_bytes(_references(target.needs.requirements))
        for name in ("Directory.Build.targets", "Directory.Packages.props"):
            (site.folder / name).write_bytes(b"<Project />")

        build = [dotnet, "build", str(Path("source", target.family.program)), "--output", str(_ASSEMBLY.parent)]
        options = ["--configuration", "Release", "--disable-build-servers", "--verbosity", "quiet"]
        properties = [f"-p:AssemblyName={_ASSEMBLY.stem}", "-p:NuGetAudit=false"]
        status, output = site.attempt([*build, *options, *properties], env)
        if status:
            raise _explain(site, output)

    def intact(self, folder: Path) -> bool:
        return (folder / _ASSEMBLY).is_file()

    def launch(self, target: Target, folder: Path) -> Launch:
        return Launch((tool("dotnet", _INSTALL_SDK), str(folder / _ASSEMBLY)), target.needs.env)


def _sources(target: Target) -> dict[Path, bytes]:
    """Without what an editor's own build leaves in `bin` and `obj`."""
    paths = (path.relative_to(target.folder) for path in target.folder.rglob("*") if path.is_file())
    kept = (path for path in paths if path.suffix in _SOURCE_SUFFIXES and not {"bin", "obj"} & set(path.parts))
    return {path: (target.folder / path).read_bytes() for path in sorted(kept)}


def _references(requirements: Sequence[str]) -> bytes:
    project = ElementTree.Element("Project")
    group = ElementTree.SubElement(project, "ItemGroup")
    for requirement in requirements:
        name, _, version = requirement.partition("@")
        ElementTree.SubElement(group, "PackageReference", Include=name, Version=_range(version))
    return ElementTree.tostring(project)


def _range(version: str) -> str:
    """To NuGet, a version or a series without an upper bound means that one or, failing it, any later."""
    if series := re.fullmatch(r"(\d+\.)?(\d+)", version):
        return f"[{version}.*,{series[1] or ''}{int(series[2]) + 1})"
    return f"[{version}]" if version else "*"


def _explain(site: Site, output: str) -> TargetUnavailable:
    target = site.target
    # MSBuild prints each error twice, between the project's path and the same in brackets.
    errors = dict.fromkeys(re.findall(r"\berror ?(\w*: .*?)(?: \[[^\[\]]*proj\])?\s*$", output, re.MULTILINE))
    details = " ".join(errors) or output
    if re.search(r"\bNU130[01]\b", details):
        return site.failure("a NuGet source cannot be reached", details, _CHECK_SOURCES)
    missing = re.findall(r"\bNU110[23]: Unable to find (?:a stable )?package (\S+)", details)
    if any(f"{name}@{target.version}" in target.needs.requirements for name in missing):
        return site.no_such_release()
    if "is not a valid version string" in details:
        return site.no_such_release()
    if re.search(r"\bNU\d{4}\b", details):
        return site.failure(f"NuGet cannot supply {target.family_name} {target.version}", details, _CHECK_SOURCES)
    return site.failure(
        f"the adapter does not build with {target.family_name} {target.version}",
        details,
        "Name another version, or mend the adapter.",
    )
