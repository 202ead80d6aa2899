"""The one exception that users are meant to see."""

from layerproof.scrubbing import without_secrets


class LayerproofError(Exception):
    """The job cannot be done. Says what was found, where, and what to do about it, and no secret."""

    def __init__(self, problem: str, *, place: str | None = None, remedy: str | None = None) -> None:
        self.problem = without_secrets(problem)
        self.place = place and without_secrets(place)
        self.remedy = remedy and without_secrets(remedy)
        super().__init__(self.problem)

    def __str__(self) -> str:
        text = f"{self.place}: {self.problem}" if self.place else self.problem
        return f"{text}\n  {self.remedy}" if self.remedy else text
