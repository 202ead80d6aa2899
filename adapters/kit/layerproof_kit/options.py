"""The options of a layer or an optimizer. Reading is tracked, so that an adapter cannot ignore one unnoticed."""

from __future__ import annotations

from typing import Any


class Options:
    def __init__(self, kind: str, options: dict[str, Any], unusual: list[str], measure: dict[str, Any] | None) -> None:
        self.kind = kind
        self.options = options
        self.unread = set(unusual)  # those that are not at their defaults, and that the adapter has not looked at
        self._measure = measure if measure and measure["kind"] == kind else None
        self.unmeasured = self._measure["option"] if self._measure else None

    def __getitem__(self, option: str) -> Any:
        self.unread.discard(option)
        return self.options[option]

    def covered(self, *options: str) -> None:
        """These need no translation of their own: they show in a shape, or in another option."""
        self.unread.difference_update(options)

    def is_measured(self, option: str) -> bool:
        """True if the case leaves this option to the framework, to see what that does."""
        return self._measure is not None and self._measure["option"] == option

    def argument(self, option: str, name: str, *value: Any) -> dict[str, Any]:
        """The framework's argument `name` for an option; `value` is given where it is not the option's own.

        For a measured option the argument is left out, or gets the case's untranslated value.
        """
        ours = self[option]
        if self._measure is None or not self.is_measured(option):
            return {name: value[0] if value else ours}
        self.unmeasured = None
        return {} if self._measure["native"] is None else {name: self._measure["native"]}
