"""What a run tells its caller while it works."""


class Progress:
    """Silent. Override what you want to hear of; the calls come from several threads."""

    def status(self, target: str, text: str) -> None:
        """What the target is doing now."""

    def advance(self, target: str, done: int, total: int) -> None:
        """Another instance has been judged."""

    def finish(self, target: str, text: str) -> None:
        """The target is done, or is unavailable."""

    def announce(self, text: str) -> None:
        """Something that the user should read before it happens, such as a large download."""
