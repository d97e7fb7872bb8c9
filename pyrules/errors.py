"""The errors that Hard Turn raises on purpose. Each message is written for the user."""


class RuleError(ValueError):
    """Something was asked that cannot be done."""


class InputError(RuleError):
    """A value is malformed. `path` leads to it, so that a form can point at the field."""

    def __init__(self, problem: str, path: tuple[str | int, ...] = ()) -> None:
        where = "".join(f"[{p}]" if isinstance(p, int) else f".{p}" for p in path).lstrip(".")
        super().__init__(f"{where}: {problem}" if where else problem)
        self.problem = problem
        self.path = path

    def under(self, *parents: str | int) -> "InputError":
        return InputError(self.problem, (*parents, *self.path))


class Refusal(RuleError):  # noqa: N818 - the game's own word
    """The request is well formed, but the rules forbid it."""
