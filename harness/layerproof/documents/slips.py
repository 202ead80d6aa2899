"""Slips of typing and pasting that are hard to see. The message for a refused line names the one that it holds."""

import re
import unicodedata

# In a list, `[1,2]` is two numbers. A comma is doubtful there only after a lone zero, or where others have a space.
_DECIMAL_COMMA = re.compile(
    r"(?:^[^\[]*?[:=] *[\"']?|(?<![\d.,])(?=-?0,\d)|(?<![\d.,])(?=-?\d+,\d+, +-?\d))(-?\d+,\d+)(?![\d.])"
)
_CURLY_QUOTE = re.compile("(?:^|[:=,\\[-]) *[\u2018\u2019\u201c\u201d\u201e]")
_LONGEST = 2000


def slip_in(text: str, line: int, *, commas: bool = True) -> str | None:
    """Advice for the line of this number, counted from 1."""
    row = "".join(re.split(r"\r\n?|\n", text, maxsplit=line)[line - 1 : line])[:_LONGEST].partition(" #")[0]
    if row.startswith("```"):
        return "Remove the lines of backticks that came with the text."
    for character in row:
        kind = unicodedata.category(character)
        if character not in " \t\u200d" and (kind in ("Zs", "Cf", "Cc") or "\uff01" <= character <= "\uff5e"):
            name = unicodedata.name(character, "control character").lower()
            return f"The line holds U+{ord(character):04X} ({name}): type it again."
    if _CURLY_QUOTE.search(row):
        return "The line holds curly quotes: use straight ones."
    if commas and (comma := _DECIMAL_COMMA.search(row)):
        return f"If `{comma[1]}` is one number, write it with a point, as in {comma[1].replace(',', '.')}."
    return None
