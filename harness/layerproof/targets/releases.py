"""Listing a family's releases from the package sources that its installer would use. No package is downloaded."""

import json
import logging
import os
import re
import ssl
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import quote, urlsplit
from urllib.request import getproxies

import httpx2
import unearth
import uv
from packaging.requirements import InvalidRequirement, Requirement
from packaging.utils import canonicalize_name
from packaging.version import InvalidVersion, Version
from unearth.auth import MultiDomainBasicAuth
from unearth.collector import collect_links_from_location
from unearth.evaluator import Evaluator
from unearth.fetchers import PyPIClient

from layerproof import locations
from layerproof.errors import LayerproofError
from layerproof.files import make_folder
from layerproof.targets.mirrors import Sources, Table, is_true, local_path
from layerproof.targets.processes import Supervisor
from layerproof.targets.runtimes import RUNTIMES, Runtime
from layerproof.targets.target import Target

# They log URLs with their queries, which may hold tokens.
logging.getLogger("unearth").setLevel(logging.ERROR)
logging.getLogger("httpx2").setLevel(logging.WARNING)


@dataclass(frozen=True, order=True)
class PackageRelease:
    number: Version  # for ordering
    version: str  # as a target's name takes it
    yanked: bool = False


def list_releases(target: Target, supervisor: Supervisor) -> list[PackageRelease]:
    """Return the target's releases, oldest first, including those that are yanked or have no build for this system."""
    if target.python or target.command:
        raise LayerproofError(
            f"`{target.name}` runs whichever release you installed, so it has no others",
            remedy="Name a family, or a target of your own without `python` or `command`.",
        )
    of_any_release = [line for needs in target.family.needs for line in needs.requirements if "{version}" in line]
    if not of_any_release:
        raise LayerproofError(
            f"the manifest of `{target.family_name}` does not say which package its releases are of",
            remedy="Write `{version}` in that package's requirement.",
        )
    list_from = {"python": _python_releases, "node": _npm_releases, "dotnet": _nuget_releases}[target.family.runtime]
    make_folder(locations.cache_folder())
    # npm and dotnet look for settings at and above their working folder, so they are asked where they install.
    with tempfile.TemporaryDirectory(prefix="releases-", dir=locations.cache_folder()) as folder:
        runtime = RUNTIMES[target.family.runtime](target, Path(folder), supervisor)
        return sorted(set(list_from(runtime, (target.pin_templates or of_any_release)[0])))


def _python_releases(runtime: Runtime, requirement: str) -> list[PackageRelease]:
    """Ask the indexes in uv's order. Like uv, stop at the first that has the package unless its strategy says not."""
    package = _package_name(requirement)
    sources = Sources()
    asks_every_index = sources.setting("index-strategy").startswith("unsafe")
    skipped = []  # why an index gave no answer

    def read(index: Table) -> list[PackageRelease]:
        url = str(index["url"])
        if is_true(sources.setting("offline")) and not local_path(url):
            skipped.append(f"{url} was not asked, since the network was disabled")
            return []
        try:
            return _read_index(sources, {**index, "url": url}, package)
        except httpx2.HTTPStatusError as error:
            status = error.response.status_code
            problem = f"{url} answers {status} {error.response.reason_phrase}"
            if status == 404 and index.get("format") != "flat":
                return []
            # An index in a public storage bucket answers 403 for a package that it lacks.
            is_bucket = status == 403 and "Authorization" not in error.request.headers
            is_optional = status in (401, 403) and asks_every_index
            if is_bucket or is_optional or status in index.get("ignore-error-codes", ()):
                skipped.append(problem)
                return []
        except (httpx2.HTTPError, OSError) as error:
            problem = f"{url} cannot be reached: {error}"
        except (httpx2.InvalidURL, ValueError):  # its text quotes parts of a URL, where a secret escapes scrubbing
            problem = f"the address, the proxy or the answer of {url} is malformed"
        raise runtime.error(f"the releases of {package} cannot be listed", problem)

    default, others = sources.indexes()
    public = {"url": unearth.PackageFinder().sources[0]["url"]}
    releases = []
    for index in [] if is_true(sources.setting("no-index")) else [*others, default or public]:
        releases += read(index)
        if releases and not asks_every_index:
            break
    for location in sources.find_links:
        releases += read({"url": location, "format": "flat"})
    if skipped and not releases:
        raise runtime.error(f"the releases of {package} cannot be listed", skipped[0])
    available = {release.number for release in releases if not release.yanked}
    return [release for release in releases if not (release.yanked and release.number in available)]


def _package_name(requirement: str) -> str:
    try:
        parsed = Requirement(requirement.replace("{version}", "0.0"))
    except InvalidRequirement:
        parsed = None
    if parsed is None or parsed.url:
        raise LayerproofError(
            f"`{requirement}` does not come from a package index, so its releases cannot be listed",
            remedy="Write it as NAME=={version}. A folder of wheels can be named in PIP_FIND_LINKS.",
        )
    return canonicalize_name(parsed.name)


def _read_index(sources: Sources, index: Table, package: str) -> list[PackageRelease]:
    """Return a release for each of the package's files in an index, which is given as uv's `[[index]]` table."""
    is_flat = index.get("format") == "flat"
    path = local_path(index["url"])
    url = urlsplit(path.as_uri() if path else index["url"])
    page = url if is_flat else url._replace(path=f"{url.path.rstrip('/')}/{package}/")
    evaluator = Evaluator(package, ignore_compatibility=True, allow_yanked=True)
    releases = []
    with _IndexClient(sources, index) as client:
        for link in collect_links_from_location(client, unearth.Link(page.geturl()), expand=is_flat):  # type: ignore[arg-type]
            if (file := evaluator.evaluate_link(link)) and file.version:
                number = Version(Version(file.version).public)  # `1.9.0+cpu` is a build of 1.9.0
                # With three parts, since `1.5` in a target's name means the newest of that series.
                in_full = number.base_version + ".0" * (3 - len(number.release))
                version = str(number).replace(number.base_version, in_full, 1)
                releases.append(PackageRelease(number, version, link.is_yanked))
    return releases


class _IndexClient(PyPIClient):
    """unearth's client, with uv's settings for one index. It finds logins in URLs, .netrc and keyring by itself."""

    def __init__(self, sources: Sources, index: Table) -> None:
        url = urlsplit(index["url"])
        login, _, host = url.netloc.rpartition("@")
        is_trusted = not {"*", url.hostname, host}.isdisjoint(sources.insecure_hosts)
        authority = sources.env.get("SSL_CERT_FILE")
        no_proxy = sources.config.get("no-proxy") or re.findall(r"[^,\s]+", getproxies().get("no", ""))
        super().__init__(
            verify=ssl.create_default_context(cafile=authority) if authority and not is_trusted else not is_trusted,
            cert=os.environ.get("SSL_CLIENT_CERT"),
            proxy=sources.config.get(f"{url.scheme}-proxy") or sources.env.get(f"{url.scheme.upper()}_PROXY"),
            mounts={f"all://*{name.lstrip('*.')}": None for name in no_proxy if re.fullmatch(r"[\w*.-]+", name)},
            follow_redirects=True,
            timeout=60,
        )
        prefix = "UV_INDEX_" + re.sub(r"[^A-Z0-9]", "_", str(index.get("name") or "").upper())
        user, _, password = login.partition(":")
        user = quote(os.environ.get(f"{prefix}_USERNAME", ""), safe="") or user
        password = quote(os.environ.get(f"{prefix}_PASSWORD", ""), safe="") or password
        # Without a colon, unearth asks keyring for the password. With one, a lone user is sent as a token.
        colon = ":" if password or sources.setting("keyring-provider") != "subprocess" else ""
        if user or password:
            url = url._replace(netloc=f"{user}{colon}{password}@{host}")
        if host and not password:
            self.headers.update(_stored_login(url.geturl()))
        self.auth = MultiDomainBasicAuth(prompting=False, index_urls=[url.geturl()])

    def get(self, *arguments: Any, **options: Any) -> httpx2.Response:
        return super().get(*arguments, **options).raise_for_status()  # unearth would take a refusal for an empty page

    def iter_secure_origins(self) -> list[tuple[str, str, str]]:
        return [("*", "*", "*")]  # like uv, read a plain HTTP index if the user names one


def _stored_login(url: str) -> dict[str, str]:
    """Return the headers for a login that `uv auth login` has stored, if there is one."""
    command = [uv.find_uv_bin(), "auth", "helper", "--protocol=bazel", "get"]
    answer = subprocess.run(command, input=json.dumps({"uri": url}), capture_output=True, text=True).stdout
    return {name: values[0] for name, values in json.loads(answer or "{}").get("headers", {}).items()}


def _npm_releases(runtime: Runtime, requirement: str) -> list[PackageRelease]:
    package = requirement.rpartition("@")[0]
    options = ["--json", "--loglevel=silent", "--no-update-notifier"]
    status, output = runtime.run("view", *options, "--", package, "versions")
    answer = _json_in(output)
    versions = [answer] if isinstance(answer, str) else answer  # npm unwraps a list of one
    if status or not isinstance(versions, list):
        raise runtime.error(f"the releases of {package} cannot be listed", output)
    return _semver_releases(versions)


def _nuget_releases(runtime: Runtime, requirement: str) -> list[PackageRelease]:
    package = requirement.partition("@")[0]
    status, output = runtime.run("package", "search", package, "--exact-match", "--prerelease", "--format", "json")
    answer = _json_in(output)
    sources = answer.get("searchResult") if isinstance(answer, dict) and not answer.get("problems") else None
    if status or sources is None or any(source.get("problems") for source in sources):
        remedy = "Check the network and NuGet's sources. Listing needs the .NET SDK 8.0.200 or later."
        raise runtime.error(f"the releases of {package} cannot be listed", output, remedy)
    return _semver_releases([entry.get("version") for source in sources for entry in source.get("packages", ())])


def _json_in(output: str) -> object:
    """Return the first JSON value that starts a line. Warnings may stand around it."""
    for start in re.finditer(r'^[\[{"]', output, re.MULTILINE):
        try:
            return json.JSONDecoder().raw_decode(output, start.start())[0]
        except json.JSONDecodeError:
            continue
    return None


def _semver_releases(versions: list[object]) -> list[PackageRelease]:
    """Parse semantic versions. Any suffix after a hyphen makes a pre-release, even one that Python does not know."""
    releases = []
    for text in map(str, versions):
        if match := re.fullmatch(r"(\d+(?:\.\d+)*)(-[^+]+)?(\+.*)?", text):
            try:
                number = Version(match[1] + (match[2] or ""))
            except InvalidVersion:
                number = Version(match[1])
            if match[2] and not number.is_prerelease:
                number = Version(f"{match[1]}.dev0")
            releases.append(PackageRelease(number, text))
    return releases
