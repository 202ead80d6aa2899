"""The manual's pages, read as a Markdown renderer reads them."""

import re
import shlex
from dataclasses import dataclass
from functools import cache

from markdown_it import MarkdownIt

from tests.conftest import ROOT

PAGES = {path.name: path for path in [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]}


@dataclass(frozen=True)
class Block:
    language: str  # empty for an indented or unlabelled block
    text: str

    @property
    def file(self):
        """The file that a first line such as `# layerproof.toml` names."""
        found = re.match(r"# (\S+\.(?:py|toml|yaml))\n", self.text)
        return found and found[1]

    @property
    def commands(self):
        if self.language == "console":
            sessions = [part.partition("\n") for part in re.split(r"^\$ ", self.text, flags=re.MULTILINE)[1:]]
            return [command for line, _, shown in sessions for command in commands_in(line, shown)]
        lines = self.text.replace("\\\n", " ").splitlines() if self.language == "sh" else []
        return [command for line in lines for command in commands_in(line)]


@dataclass(frozen=True)
class Command:
    words: tuple[str, ...]
    variables: dict[str, str]
    redirected: str | None
    shown: str  # the output that the page prints

    def __str__(self):
        return shlex.join(self.words)


def commands_in(line, shown=""):
    groups = [[]]
    for word in shlex.split(line, comments=True):
        groups.append([]) if word == "&&" else groups[-1].append(word)
    for words in filter(None, groups):
        variables, redirected = {}, None
        while assignment := re.fullmatch(r"([A-Z_]+)=(.*)", words[0]):
            variables[assignment[1]], words = assignment[2], words[1:]
        if words[-2:-1] == [">"]:
            *words, _, redirected = words
        assert {"|", "||", ";", "&", "<", ">", ">>"}.isdisjoint(words), f"more shell than is understood here: {line}"
        yield Command(tuple(words), variables, redirected, shown)


@cache
def tokens_of(path):
    return MarkdownIt("commonmark").enable("table").parse(path.read_text(encoding="utf-8"))


def blocks_of(page, *languages):
    found = [Block(token.info, token.content) for token in tokens_of(PAGES[page]) if token.tag == "code"]
    return [block for block in found if not languages or block.language in languages]


def commands_of(page):
    return [command for block in blocks_of(page) for command in block.commands]


def spans_of(page):
    return [span for token in tokens_of(PAGES[page]) for span in token.children or ()]


def assert_prints(command, output):
    """All that the page shows is there, in its order. `...` stands for anything, and lines may break elsewhere."""
    rest = " ".join(output.split())
    for part in filter(None, (" ".join(part.split()) for part in re.split(r"\n|\.\.\.", command.shown))):
        _, found, rest = rest.partition(part)
        assert found, f"`{command}` does not print {part!r}:\n{output}"
