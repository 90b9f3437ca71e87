"""Verbs for the GM's own records, and those that the session or the screen carries out."""

from gmscreen.commands.arguments import Argument, NewName, Number, RestOfLine, Who
from gmscreen.commands.verb import Verb, Verbs
from gmscreen.core.events import Bookmarked, Noted, ThreadClosed, ThreadOpened
from gmscreen.core.names import pick
from gmscreen.play.draft import Draft

VERBS = Verbs("Session")


@VERBS.add(
    "note",
    RestOfLine("TEXT", hashes=True),
    help="A note in the log, for you alone",
    example="note The hatch code is 4471",
)
def note(draft: Draft, text: str) -> None:
    draft.emit(Noted(text=text))


@VERBS.add(
    "thread",
    RestOfLine("TEXT", hashes=True),
    help="A loose end for next time",
    example="thread Who cut the coolant line?",
)
def thread(draft: Draft, text: str) -> None:
    if text not in draft.state.threads:
        draft.emit(ThreadOpened(text=text))


@VERBS.add(
    "close",
    RestOfLine("THREAD", source="thread"),
    help="Close a thread, named by any word of it",
    example="close coolant",
)
def close(draft: Draft, text: str) -> None:
    holding = [thread for thread in draft.state.threads if text.casefold() in thread.casefold()]
    draft.emit(
        ThreadClosed(
            text=holding[0] if len(holding) == 1 else pick(text, holding or draft.state.threads, "thread")
        )
    )


@VERBS.add("mark", RestOfLine("NAME"), help="A bookmark on the replay's timeline", example="mark The reveal")
def mark(draft: Draft, name: str) -> None:
    draft.emit(Bookmarked(name=name))


def _session(name: str, *arguments: Argument, help: str, example: str, short: str = "") -> None:
    VERBS.append(Verb(name, arguments, help, example, "Session", short, scope="session"))


def _screen(name: str, *arguments: Argument, help: str, example: str = "", short: str = "") -> None:
    VERBS.append(Verb(name, arguments, help, example or name, "Screen", short, scope="screen"))


STEPS = Number("N", optional=True, low=1)

_session(
    "undo",
    STEPS,
    RestOfLine("WORDS", optional=True),
    short="u",
    help="Take back the last command, or the last N; or only the last one that holds some words",
    example="undo",
)
_session(
    "fix",
    NewName("N|WORD", optional=True, numbers=True),
    RestOfLine("LINE", optional=True, hashes=True),
    help="Mend an earlier command, and play the ones since again with the same dice. Alone, pick it from a list",
    example="fix dazed tag ilse Dazed",
)
_session("redo", STEPS, help="Put back what was undone, with the same dice", example="redo")
_session(
    "load",
    RestOfLine("FILE", source="file"),
    help="Bring in a party, an encounter, an export, or another session's crew. End with hidden to hide its foes",
    example="load crew",
)
_session(
    "save",
    RestOfLine("FILE", source="file"),
    help="Write a named TOML snapshot",
    example="save before-the-door.toml",
)
_session(
    "keep",
    Who(),
    RestOfLine("as NAME", optional=True),
    help="Save a combatant, or several as a party, to your library",
    example="keep pcs as night-shift",
)
_session(
    "rules",
    RestOfLine("PACK", source="pack"),
    help="Switch to another pack of the same game, by name or file",
    example="rules mothership-1e",
)
_session("select", Who(optional=False, many=False), help="Move the selection", example="select vance")
_screen("add", help="Add a combatant with a form")
_screen("edit", Who(many=False), help="Edit a sheet with a form", example="edit vance")
_screen(
    "help",
    RestOfLine("WORDS", optional=True, hashes=True),
    short="?",
    help="Commands, keys and the rules reference",
    example="help cover",
)
_screen("palette", help="Find a command by what it does")
_screen(
    "filter",
    RestOfLine("TEXT", optional=True, hashes=True, source="name"),
    short="/",
    help="Show only log lines with this name or text; alone, show all",
    example="filter vance",
)
_screen(
    "scroll",
    RestOfLine("up|down|top|end|clocks", source="scroll"),
    help="Scroll the log, or page through the clocks",
    example="scroll top",
)
_screen("history", help="Pick an earlier line")
_screen("replay", help="Step through the session so far")
_screen("chart", help="Each PC's course through the session")
_screen(
    "theme",
    RestOfLine("NAME", optional=True, source="theme"),
    help="Change the colours; the choice is remembered",
    example="theme amber",
)
_screen("quit", help="Leave. Everything is already saved")
