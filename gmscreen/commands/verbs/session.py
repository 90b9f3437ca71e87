"""Verbs that act on the session: its history, its files and the selection."""

from typing import Protocol, TypeVar

from gmscreen.commands.arguments import Count, HowFarBack, Number, People, RestOfLine, WhichCommand, Who
from gmscreen.commands.verb import Verbs
from gmscreen.commands.verbs.screen import ScreenTask
from gmscreen.core.refusal import Refused

Result = TypeVar("Result", covariant=True)


class SessionActions(Protocol[Result]):
    """What these verbs can ask of a session. session/planner.py supplies it."""

    def undo(self, count: Count) -> Result: ...

    def redo(self, times: int) -> Result: ...

    def fix(self, which: Count | str, line: str) -> Result:
        """Replaces an earlier command with a line, or with no line takes it out."""

    def load(self, name: str) -> Result: ...

    def save(self, name: str) -> Result: ...

    def keep(self, names: tuple[str, ...], title: str) -> Result: ...

    def switch_rules(self, pack: str) -> Result: ...

    def select(self, name: str) -> Result: ...

    def hand_to_screen(self, task: ScreenTask) -> Result: ...


VERBS = Verbs("Session", acts_on="session")


@VERBS.add(
    "undo",
    HowFarBack("N", optional=True),
    RestOfLine("WORDS", optional=True),
    short="u",
    help="Take back the last command, or the last N; or only the last one with some verb or words",
    example="undo",
)
def undo(session: SessionActions[Result], count: Count | None, words: str) -> Result:
    if count and words:
        raise Refused(
            "undo takes a number of commands, or some words of one, but not both. Put words in quotes."
        )
    if words:
        return session.fix(words, "")
    return session.undo(count or Count(1, sure=True))


@VERBS.add(
    "fix",
    WhichCommand("N|WORD", optional=True),
    RestOfLine("LINE", optional=True, hashes=True),
    help="Mend an earlier command, and play the ones since again with the same dice. Alone, pick it from a list",
    example="fix dazed tag ilse Dazed",
    quotes_anything=True,
)
def fix(session: SessionActions[Result], which: Count | str | None, line: str) -> Result:
    if which and line:
        return session.fix(which, line)
    return session.hand_to_screen(lambda screen: screen.pick_command_to_fix(which))


@VERBS.add(
    "redo",
    Number("N", optional=True, low=1),
    help="Put back what was undone, with the same dice",
    example="redo",
)
def redo(session: SessionActions[Result], times: int | None) -> Result:
    return session.redo(times or 1)


@VERBS.add(
    "load",
    RestOfLine("FILE", source="file"),
    help="Bring in a party, an encounter, an export, or another session's crew. End with open or hidden for its foes",
    example="load crew",
)
def load(session: SessionActions[Result], name: str) -> Result:
    return session.load(name)


@VERBS.add(
    "save",
    RestOfLine("FILE", source="file"),
    help="Write a named TOML snapshot",
    example="save before-the-door.toml",
)
def save(session: SessionActions[Result], name: str) -> Result:
    return session.save(name)


@VERBS.add(
    "keep",
    Who(),
    RestOfLine("as NAME", optional=True),
    help="Save a combatant, or several as a party, to your library",
    example="keep pcs as night-shift",
)
def keep(session: SessionActions[Result], who: People, title: str) -> Result:
    return session.keep(who.names, title)


@VERBS.add(
    "rules",
    RestOfLine("PACK", source="pack"),
    help="Switch to another pack of the same game, by name or file",
    example="rules mothership-1e",
)
def rules(session: SessionActions[Result], pack: str) -> Result:
    return session.switch_rules(pack)


@VERBS.add("select", Who(optional=False, many=False), help="Move the selection", example="select vance")
def select(session: SessionActions[Result], who: People) -> Result:
    return session.select(who.names[0])
