"""Secrets in addresses."""

import json
from pathlib import Path

import pytest

from layerproof.scrubbing import without_secrets

HIDDEN = [
    ("https://me:S3CR3T@example.org/simple", "https://***@example.org/simple"),
    ("https://S3CR3T@example.org/simple", "https://***@example.org/simple"),
    ("https://S3/CR3T@example.org/simple", "https://***@example.org/simple"),
    ("https://me:S3/CR3T@example.org/simple", "https://***@example.org/simple"),
    ("https://me:123/S3CR3T@mirror/simple", "https://***@mirror/simple"),
    ("https://jo.doe:123/S3CR3T@example.org/", "https://***@example.org/"),
    ("https://me:S3@CR/3T@127.0.0.1:80", "https://***@127.0.0.1:80"),
    ("https://me@example.org:S3%2FCR3T@example.org/", "https://***@example.org/"),
    ("https://me:S3?CR#3T)'@example.org/a", "https://***@example.org/a"),
    ("(https://example.org/a.whl?token=S3CR3T&b=1).", "(https://example.org/a.whl?***)."),
    ("`https://example.org/a.whl#S3CR3T`", "`https://example.org/a.whl#***`"),
    ("https://example.org/a.html#token=S3CR3T", "https://example.org/a.html#***"),
    ("https://me:pw@example.org/a?token=S3@CR3T.com", "https://***"),
    ("https://example.org/a?next=https://example.org/&token=S3CR3T", "https://example.org/a?***"),
    (
        "https://a:S3CR3T@example.org/a,https://b:S3CR3T@example.net",
        "https://***@example.org/a,https://***@example.net",
    ),
    ("lib @ git+https://S3CR3T@example.org/lib.git@v1.0", "lib @ git+https://***@example.org/lib.git@v1.0"),
    ("cut at https://me:S3CR", "cut at https://***"),
    ("HTTPS_PROXY=me:S3CR3T@proxy:8080", "HTTPS_PROXY=***@proxy:8080"),
    ("retries exceeded with url: /simple/?token=S3CR3T (reset)", "retries exceeded with url: /simple/?*** (reset)"),
]
HARMLESS = [
    "http://127.0.0.1:4873/@tensorflow/tfjs",
    "git+https://example.org/lib.git@main",
    "file:///cache/torch@2.13.0-abc/venv",
    "tcp://scheduler:8786.",
    "See https://example.org/errors.html#jax.errors.TracerError",
    "Did you mean `mxnet@1.6.0:symbol`?",
    "fake:keras-mxnet@2.2.4.3",
    "batch_norm/flags[?enter=false]",
]


@pytest.mark.parametrize(("text", "scrubbed"), HIDDEN)
def test_a_secret_is_hidden_and_scrubbing_again_changes_nothing(text, scrubbed):
    assert without_secrets(text) == scrubbed == without_secrets(scrubbed)


@pytest.mark.parametrize("text", HARMLESS)
def test_text_without_a_secret_stays(text):
    assert without_secrets(text) == text


def test_a_quoted_setting_is_scrubbed_before_it_is_cut(space):
    address = f"https://{'S3CR3T' * 20}@example.org/a.whl"
    space.write("layerproof.toml", f'[targets.a]\nbase = "torch"\nrequirements = "a @ {address}"')
    done = space.cli("targets")
    assert "`requirements` cannot be 'a @ https://***@example.org/a.whl'" in done.stderr


WORKER = """
import os, sys
from layerproof_kit import Framework, Unsupported, serve

ADDRESS = "https://" + "S3CR3T" * 400 + "@example.org/weights?key=S3CR3T"

def translator(instance):
    if os.environ["HOW"] == "crash":
        print("fetching", ADDRESS, file=sys.stderr, flush=True)
        os._exit(1)
    raise (Unsupported if os.environ["HOW"] == "unsupported" else RuntimeError)("fetching " + ADDRESS)

def start(family, variants):
    if os.environ["HOW"] == "import":
        raise OSError("fetching " + ADDRESS)
    return Framework({"own": "1.0", "source": ADDRESS}, translator)

serve(start)
"""


@pytest.mark.parametrize("how", ["crash", "raise", "unsupported", "import"])
def test_what_a_worker_says_is_scrubbed(space, how):
    space.write("own/adapter.py", WORKER)
    space.write("own/manifest.toml", '[families.own]\ntitle = "Own"\nprogram = "adapter.py"')
    python = json.dumps(space.command()[0])
    space.write("layerproof.toml", f'[targets.own]\nadapter = "own"\npython = {python}\nenv.HOW = "{how}"')
    done = space.cli("run", "smoke/output", "-t", "own", "-o", "out")
    written = "".join(path.read_text() for path in Path("out").iterdir())
    assert "fetching https://***@example.org/weights?***" in written
    assert "CR3T" not in done.stdout + done.stderr + written
