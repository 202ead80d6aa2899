"""Hiding the secrets in URLs, in any text that is printed or stored."""

import re

_HIDDEN = "***"
_CLOSING = "`'\")]}>.,:;"  # what a sentence puts after a URL
_KNOWN_HOST = r"(?:localhost|(?:[\w-]+\.)+[A-Za-z]{2,}|\d+(?:\.\d+){3}|\[[\da-fA-F:]+\])"
# No login precedes this, so an `@` further on belongs to the path, as in an npm scope or a git reference.
_WITHOUT_LOGIN = re.compile(rf"[/\\]|{_KNOWN_HOST}(?::\d+)?(?![^?#]*@{_KNOWN_HOST}(?::\d|/))[/?#]")
_BEFORE_HOST = re.compile(rf"@(?={_KNOWN_HOST}|[\w-]+(?::\d|/))")
_CUT_LOGIN = re.compile(r"[\w.%+-]+:(?!\d*(?:[^\w%]|$))\S+")  # a port is a number, so this is a password
_BARE_LOGIN = re.compile(rf"(\W*(?:\w+=\W?)?)[\w.%+-]+:\S+@(?={_KNOWN_HOST}(?::\d|/)|[\w-]+:\d)")  # as a proxy has
_BARE_QUERY = re.compile(r"[^\[?]*?[/.][^\[?]*+\?(?=[\w.%-]+=)")  # after a path; an id has brackets instead
_PAGE_ANCHOR = re.compile(r"[^?#]*\.html#[\w.-]*")
_MAX_BARE_LENGTH = 4000  # characters that are searched in a word without a scheme


def without_secrets(text: str) -> str:
    """Replace the login, query and fragment of each URL by `***`. Call it before cutting or wrapping the text."""
    if not any(sign in text for sign in ("://", "@", "?")):
        return text
    return re.sub(r"\S+", lambda word: _scrub_word(word[0]), text)


def _scrub_word(word: str) -> str:
    body = word.rstrip(_CLOSING)
    start, *addresses = body.split("://")
    if not addresses:
        return _scrub_without_scheme(body) + word[len(body) :]
    parts = [start]
    for address in addresses:
        address = _without_login(address)
        query = re.search(r"[?#](?=.)", address)
        if query and not _PAGE_ANCHOR.fullmatch(address):
            parts.append(address[: query.end()] + _HIDDEN)
            break  # any further address is a part of the query
        parts.append(address)
    return "://".join(parts) + word[len(body) :]


def _without_login(address: str) -> str:
    """Hide the login. A password may hold `/`, `@`, `?` and `#` unescaped, so a URL parser would not find its end."""
    if _WITHOUT_LOGIN.match(address):
        return address
    if "@" not in address:
        return _HIDDEN if _CUT_LOGIN.fullmatch(address) else address
    end = max((match.start() for match in _BEFORE_HOST.finditer(address)), default=address.rindex("@"))
    if re.search(r"[?#].*=", address[:end]):  # that `@` may be in the query
        return _HIDDEN
    return _HIDDEN + address[end:]


def _scrub_without_scheme(word: str) -> str:
    if "@" in word and (login := _BARE_LOGIN.match(word[:_MAX_BARE_LENGTH])):
        word = f"{login[1]}{_HIDDEN}@{word[login.end() :]}"
    if "?" in word and (path := _BARE_QUERY.match(word[:_MAX_BARE_LENGTH])):
        word = path[0] + _HIDDEN
    return word
