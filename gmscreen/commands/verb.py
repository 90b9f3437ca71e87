"""A verb's declaration."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, TypeVar

from gmscreen.commands.arguments import Argument

Run = Callable[..., None]
R = TypeVar("R", bound=Run)


@dataclass(frozen=True)
class Verb:
    """`run` gets the table and then each argument's value. Without it, the session or the screen acts.

    A verb that `moves_time` cannot be set off by a clock.
    """

    name: str
    arguments: tuple[Argument, ...]
    help: str
    example: str
    section: str
    short: str = ""
    run: Run | None = None
    scope: Literal["table", "session", "screen"] = "table"
    moves_time: bool = False

    @property
    def usage(self) -> str:
        return " ".join([self.name, *(f"[{a.label}]" if a.optional else a.label for a in self.arguments)])


class Verbs(list[Verb]):
    """The verbs of one section of the help."""

    def __init__(self, section: str) -> None:
        self.section = section

    def add(
        self,
        name: str,
        *arguments: Argument,
        help: str,
        example: str,
        short: str = "",
        moves_time: bool = False,
    ) -> Callable[[R], R]:
        def declare(run: R) -> R:
            self.append(Verb(name, arguments, help, example, self.section, short, run, moves_time=moves_time))
            return run

        return declare
