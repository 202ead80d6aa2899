"""Listing a family's releases from the package sources that its installer would use. No package is downloaded."""

import json
import os
import re
import ssl
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import SplitResult, unquote, urlsplit

import pypi_simple
import requests
import uv
from packaging.requirements import InvalidRequirement, Requirement
from packaging.utils import canonicalize_name
from packaging.version import InvalidVersion, Version
from requests.adapters import HTTPAdapter
from urllib3.util import Retry

from layerproof import locations
from layerproof.errors import LayerproofError
from layerproof.files import make_folder
from layerproof.targets.installers import TRY_AGAIN, Installer
from layerproof.targets.mirrors import Sources, Table, is_true, local_path, uv_indexes
from layerproof.targets.processes import Supervisor
from layerproof.targets.target import Target

_TIMEOUT = 60  # seconds, for a server's answer


@dataclass(frozen=True, order=True)
class PackageRelease:
    number: Version  # for ordering
    version: str  # as a target's name takes it
    yanked: bool = False


def list_releases(target: Target, supervisor: Supervisor) -> list[PackageRelease]:
    """Return the target's releases, oldest first, including those that are yanked or have no build for this system."""
    requirement = _pin_template(target)
    list_from = {"python": _python_releases, "node": _npm_releases, "dotnet": _nuget_releases}[target.family.runtime]
    make_folder(locations.cache_folder())
    # npm and dotnet look for settings at and above their working folder, so they are asked where they install.
    with tempfile.TemporaryDirectory(prefix="releases-", dir=locations.cache_folder()) as folder:
        return sorted(set(list_from(Installer(target, Path(folder), supervisor, lambda _: None), requirement)))


def _pin_template(target: Target) -> str:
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
    return (target.pin_templates or of_any_release)[0]


def _listing_error(installer: Installer, package: str, details: str) -> LayerproofError:
    return installer.error(f"the releases of {package} cannot be listed", details, TRY_AGAIN)


def _python_releases(installer: Installer, requirement: str) -> list[PackageRelease]:
    """Ask the indexes in uv's order. Like uv, stop at the first that has the package unless its strategy says not."""
    package = _package_name(requirement)
    sources = installer.sources
    default, others = uv_indexes(sources.config)
    indexes = [*others, default or {"url": pypi_simple.PYPI_SIMPLE_ENDPOINT}]
    if is_true(sources.setting("no-index")):
        indexes = []
    client = _IndexClient(sources, package)
    releases = []
    try:
        for index in indexes:
            releases += client.releases(index)
            if releases and not client.asks_every_index:
                break
        for location in sources.find_links:
            releases += client.releases({"url": location, "format": "flat"})
    except (OSError, ValueError, pypi_simple.UnsupportedRepoVersionError) as error:
        raise _listing_error(installer, package, str(error)) from None
    if client.skipped and not releases:
        raise _listing_error(installer, package, client.skipped[0])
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


class _IndexClient:
    """Reads one package's page from Python indexes, with the network settings and credentials that uv would use."""

    def __init__(self, sources: Sources, package: str) -> None:
        self._sources = sources
        self._package = package
        self.asks_every_index = sources.setting("index-strategy").startswith("unsafe")
        self.skipped: list[str] = []  # why an index gave no answer

    def releases(self, index: Table) -> list[PackageRelease]:
        """Return a release for each of the package's files in an index, which is given as uv's `[[index]]` table."""
        is_flat = index.get("format") == "flat"
        path = local_path(str(index["url"]))
        if path is None:
            files = self._remote_files(index, is_flat)
        elif is_flat and path.is_dir():
            files = dict.fromkeys((file.as_uri() for file in path.iterdir()), False)
        else:
            page = path if is_flat else path / self._package / "index.html"
            if not (is_flat or page.exists()):
                return []
            files = _files_on(pypi_simple.ProjectPage.from_html(self._package, page.read_text(encoding="utf-8")))
        return [release for url, yanked in files.items() if (release := self._release_of(url, yanked))]

    def _remote_files(self, index: Table, is_flat: bool) -> dict[str, bool]:
        url = urlsplit(str(index["url"]))
        if not is_flat:
            url = url._replace(path=f"{url.path.rstrip('/')}/{self._package}/")
        if is_true(self._sources.setting("offline")):
            self.skipped.append(f"{url.geturl()} was not asked, since the network was disabled")
            return {}
        response = self._get_with_login(url, index)
        status = response.status_code
        if response.ok:
            return _files_on(pypi_simple.ProjectPage.from_response(response, self._package))
        if status == 404 and not is_flat:
            return {}
        problem = f"{url.geturl()} answers {status} {response.reason}"
        # An index in a public storage bucket answers 403 for a package that it lacks.
        is_bucket = status == 403 and "Authorization" not in response.request.headers
        is_optional = status in (401, 403) and self.asks_every_index
        if not (is_bucket or is_optional or status in index.get("ignore-error-codes", ())):
            raise OSError(problem)
        self.skipped.append(problem)
        return {}

    def _get_with_login(self, url: SplitResult, index: Table) -> requests.Response:
        """Use the login in uv's variables, the URL or .netrc. If there is no password, try uv's store and keyring."""
        prefix = "UV_INDEX_" + re.sub(r"[^A-Z0-9]", "_", str(index.get("name") or "").upper())
        user = os.environ.get(f"{prefix}_USERNAME") or unquote(url.username or "")
        password = os.environ.get(f"{prefix}_PASSWORD") or unquote(url.password or "")
        response = self._get(url, (user, password) if user or password else None)
        if password or response.status_code not in (401, 403, 404):
            return response
        query = json.dumps({"uri": url.geturl()})
        stored = json.loads(_ask(uv.find_uv_bin(), "auth", "helper", "--protocol=bazel", "get", stdin=query) or "{}")
        for header in stored.get("headers", {}).get("Authorization", ()):
            return self._get(url, None, Authorization=header)
        if user and self._sources.setting("keyring-provider") == "subprocess":
            for service in (_without_login(urlsplit(index["url"])).geturl(), _without_login(url).netloc):
                if password := _ask("keyring", "get", service, user):
                    return self._get(url, (user, password))
        return response

    def _get(self, url: SplitResult, login: tuple[str, str] | None, **headers: str) -> requests.Response:
        sources = self._sources
        proxy = sources.config.get(f"{url.scheme}-proxy") or sources.env.get(f"{url.scheme.upper()}_PROXY")
        no_proxy = ",".join(sources.config.get("no-proxy", ())) or None
        attempts = int(sources.setting("http-retries") or 3)
        retry = Retry(attempts, backoff_factor=0.5, status_forcelist=(429, 500, 502, 503, 504), raise_on_status=False)
        try:
            is_direct = not proxy or requests.utils.should_bypass_proxies(url.geturl(), no_proxy)
            with requests.Session() as session:
                session.mount(f"{url.scheme}://", HTTPAdapter(max_retries=retry))
                return session.get(
                    _without_login(url).geturl(),
                    headers={"Accept": pypi_simple.ACCEPT_JSON_PREFERRED, **headers},
                    auth=login,
                    proxies={} if is_direct else {url.scheme: str(proxy)},
                    verify=self._certificates(url),
                    cert=os.environ.get("SSL_CLIENT_CERT"),
                    timeout=_TIMEOUT,
                )
        except (requests.RequestException, ValueError) as error:
            raise OSError(f"{url.geturl()} cannot be reached: {_reason(error)}") from None

    def _certificates(self, url: SplitResult) -> str | bool:
        """Return requests' `verify`: False for a host that the user trusts, else the authorities to check against."""
        sources = self._sources
        trusted = {host.rpartition("://")[2].rstrip("/") for host in sources.insecure_hosts}
        if trusted & {"*", url.hostname, _without_login(url).netloc}:
            return False
        variables = {**sources.env, **os.environ}
        if chosen := variables.get("SSL_CERT_FILE") or variables.get("SSL_CERT_DIR"):
            return chosen
        if is_true(sources.setting("system-certs")) or is_true(sources.setting("native-tls")):
            return ssl.get_default_verify_paths().cafile or True
        return True

    def _release_of(self, url: str, yanked: bool) -> PackageRelease | None:
        try:
            name, version, kind = pypi_simple.parse_filename(unquote(Path(urlsplit(url).path).name), self._package)
            number = Version(Version(version).public)  # `1.9.0+cpu` is a build of 1.9.0
        except (pypi_simple.UnparsableFilenameError, InvalidVersion):
            return None
        if canonicalize_name(name) != self._package or kind not in ("wheel", "sdist"):
            return None
        # With three parts, since `1.5` in a target's name means the newest of that series.
        in_full = number.base_version + ".0" * (3 - len(number.release))
        return PackageRelease(number, str(number).replace(number.base_version, in_full, 1), yanked)


def _files_on(page: pypi_simple.ProjectPage) -> dict[str, bool]:
    """Return whether each file on a page is yanked, by its URL."""
    return {file.url: file.is_yanked for file in page.packages}


def _without_login(url: SplitResult) -> SplitResult:
    return url._replace(netloc=url.netloc.rpartition("@")[2])


def _reason(error: BaseException) -> str:
    """Return the system's own error. Its wrappers quote parts of the URL, where a secret would escape scrubbing."""
    while error.__context__:
        error = error.__context__
    return (error.strerror if isinstance(error, OSError) else None) or type(error).__name__


def _ask(*command: str, stdin: str = "") -> str:
    """Return what a credential helper prints, or an empty string if it fails."""
    try:
        return subprocess.run(command, input=stdin, capture_output=True, text=True, check=True).stdout.strip()
    except (OSError, subprocess.CalledProcessError):
        return ""


def _npm_releases(installer: Installer, requirement: str) -> list[PackageRelease]:
    package = requirement.rpartition("@")[0]
    options = ["--json", "--loglevel=silent", "--no-update-notifier"]
    status, output = installer.run_npm("view", *options, "--", package, "versions")
    answer = _json_in(output)
    versions = [answer] if isinstance(answer, str) else answer  # npm unwraps a list of one
    if status or not isinstance(versions, list):
        raise _listing_error(installer, package, output)
    return _semver_releases(versions)


def _nuget_releases(installer: Installer, requirement: str) -> list[PackageRelease]:
    package = requirement.partition("@")[0]
    search = ["package", "search", package, "--exact-match", "--prerelease", "--format", "json"]
    status, output = installer.run_dotnet(*search, if_missing="Install the .NET SDK, release 8.0.200 or later.")
    answer = _json_in(output)
    sources = answer.get("searchResult") if isinstance(answer, dict) and not answer.get("problems") else None
    if status or sources is None or any(source.get("problems") for source in sources):
        raise _listing_error(installer, package, output)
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
