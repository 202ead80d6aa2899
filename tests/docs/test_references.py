"""What the manual points at exists: pages, headings, files, commands and options."""

import re
import tomllib
from itertools import pairwise
from urllib.parse import unquote, urlsplit

import pytest
import typer

from layerproof.cli.commands import app
from tests.conftest import ROOT
from tests.docs.pages import PAGES, spans_of, tokens_of


def links_of(page):
    addresses = [span.attrs.get("href") or span.attrs.get("src") for span in spans_of(page)]
    return [urlsplit(address) for address in addresses if address and not urlsplit(address).scheme]


def anchors_in(path):
    """As GitHub makes them from headings."""
    titles = [title.content for token, title in pairwise(tokens_of(path)) if token.type == "heading_open"]
    return {re.sub(r"[^\w\- ]", "", title.lower()).replace(" ", "-") for title in titles}


def code_in(page):
    return [span.content for span in spans_of(page) if span.type == "code_inline"]


def commands_below(group):
    for name, command in group.commands.items():
        yield name, command
        yield from commands_below(command) if hasattr(command, "commands") else ()


@pytest.mark.parametrize("page", PAGES)
def test_each_link_leads_to_a_file_and_a_heading(page):
    for link in links_of(page):
        path = PAGES[page].parent / unquote(link.path or page)
        assert path.exists(), link.geturl()
        assert not link.fragment or link.fragment in anchors_in(path), link.geturl()


def test_the_readme_links_every_page():
    assert {f"docs/{page}" for page in PAGES if page != "README.md"} <= {link.path for link in links_of("README.md")}


@pytest.mark.parametrize("page", PAGES)
def test_each_file_of_the_repository_that_is_named_exists(page):
    folders = "adapters|baselines|benchmarks|examples|harness|reference|report|reports|tests"
    named = [code for code in code_in(page) if re.fullmatch(rf"({folders})/[a-z0-9_./-]*", code)]
    assert [
        name for name in named if not ((ROOT / name).exists() or (ROOT / "harness/layerproof" / name).exists())
    ] == []


def test_every_command_and_option_is_described():
    commands = dict(commands_below(typer.main.get_command(app)))
    assert [name for name in commands if not any(name in code.split()[:2] for code in code_in("results.md"))] == []
    words = {word for page in PAGES for code in code_in(page) for word in re.split(r"[ =]", code)}
    options = [
        (name, p.opts) for name, command in commands.items() for p in command.params if p.opts[0].startswith("-")
    ]
    assert [(name, spellings) for name, spellings in options if words.isdisjoint(spellings)] == []


def test_the_architecture_shows_the_order_that_imports_are_held_to():
    contract = tomllib.loads((ROOT / "pyproject.toml").read_text())["tool"]["importlinter"]["contracts"][0]
    section = PAGES["architecture.md"].read_text().partition("## The package")[2].partition("\n## ")[0]
    rows = [re.findall(r"`(\w+)`", cell) for cell in re.findall(r"^\| (`.*?) \|", section, re.MULTILINE)]
    assert rows == [layer.split(" | ") for layer in contract["layers"]]
