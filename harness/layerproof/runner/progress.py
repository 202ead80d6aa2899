"""What a run tells its caller while it works."""


class Progress:
    """Does nothing. Override the methods that you need; they are called from several threads."""

    def status(self, target: str, text: str) -> None:
        """Show what the target is doing now."""

    def advance(self, target: str, done: int, total: int) -> None:
        """Show that `done` of the target's `total` instances are judged."""

    def finish(self, target: str, text: str) -> None:
        """Show that the target is done, or is unavailable."""

    def announce(self, text: str) -> None:
        """Show something that the user should read before it happens, such as a large download."""
