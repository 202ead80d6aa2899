"""What a run tells its caller while it works."""


class Progress:
    """Does nothing. Override the methods that you need; they are called from several threads."""

    def status(self, target: str, text: str) -> None:
        """Show what the target is doing now."""

    def install(self, target: str, text: str) -> None:
        """Show how the target's environment is being built. Unless overridden, that is its status."""
        self.status(target, text)

    def advance(self, target: str, done: int, total: int) -> None:
        """Show that `done` of the target's `total` instances are judged."""

    def finish(self, target: str, text: str) -> None:
        """Show that the target is done, or is unavailable."""

    def stage(self, text: str) -> None:
        """Show work that belongs to no target, such as writing the report. An empty text ends it."""

    def announce(self, text: str) -> None:
        """Show something that the user should read before it happens, such as a large download."""
