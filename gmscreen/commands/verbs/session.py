"""Verbs that act on the session: its history, its files and the selection."""

import re
from typing import Protocol, TypeVar

from gmscreen.commands.arguments import (
    Count,
    Cursor,
    HowFarBack,
    Number,
    People,
    Readings,
    RestOfLine,
    WhichCommand,
    Who,
)
from gmscreen.commands.arguments.people_lists import is_a_whole_name
from gmscreen.commands.speech.holes import Heard
from gmscreen.commands.speech.sayings import Hole, Sayings
from gmscreen.commands.verb import Verbs
from gmscreen.commands.verbs.screen import ScreenTask
from gmscreen.core.english import PRONOUNS
from gmscreen.core.names import matches
from gmscreen.core.refusal import Refused

Result = TypeVar("Result", covariant=True)


class SessionActions(Protocol[Result]):
    """What these verbs can ask of a session. session/planner.py supplies it."""

    def undo(self, count: Count) -> Result: ...

    def redo(self, times: int) -> Result: ...

    def fix(self, which: Count | str, line: str) -> Result:
        """Replaces an earlier command with a line, or with no line takes it out."""

    def correct(self, words: str) -> Result:
        """Changes one thing in the last command, as these words say."""

    def load(self, name: str) -> Result: ...

    def save(self, name: str) -> Result: ...

    def keep(self, names: tuple[str, ...], title: str) -> Result: ...

    def switch_rules(self, pack: str) -> Result: ...

    def select(self, name: str) -> Result: ...

    def look(self, name: str) -> Result:
        """Reads out all that has this name or, with none, the scene and the contents."""

    def search(self, words: str) -> Result: ...

    def previously(self) -> Result: ...

    def recap(self, night: int, is_full: bool, is_the_gms: bool) -> Result: ...

    def unseat(self, names: tuple[str, ...]) -> Result: ...

    def hand_to_screen(self, task: ScreenTask) -> Result: ...


class _SnapshotName(RestOfLine):
    """A save is a roll as well as a file, and a roll with a slip in it must not be written to disk."""

    def read(self, cursor: Cursor) -> Readings:
        first = cursor.words[0]
        draft = cursor.draft
        could_start_a_roll = is_a_whole_name(draft, first.text) or matches(
            first.text, [*draft.state.names, *draft.game.checks]
        )
        if len(cursor.words) > 1 and could_start_a_roll and not first.quoted:
            raise Refused("That is not a roll that can be read. For a file of that name, put it in quotes.")
        return super().read(cursor)


VERBS = Verbs("Session", acts_on="session")


def _the_last_turn(cursor: Cursor) -> Heard:
    if cursor.words[0].bare == "turn":
        yield "next", 1


def _the_ready_crew(cursor: Cursor) -> Heard:
    said = " ".join(word.digits.lower() for word in cursor.words)
    if re.fullmatch(
        r"the (crew|party)|(the |some )?(4 )?(pre-?gen|pre-?made|ready[ -]made|ready|sample|demo)\w*( crew| party| characters| pcs)?",
        said,
    ):
        yield "crew", len(cursor.words)


@VERBS.add(
    "undo",
    HowFarBack("N", optional=True),
    RestOfLine("WORDS", optional=True),
    short="u",
    help="Take back the last command, or the last N; or only the last one with some verb or words",
    example="undo",
    sayings=Sayings(
        words="oops back revert whoops",
        shapes=(
            "(take back|take that back|take it back|scratch that|never mind|go back)",
            "undo twice → 2",
            "wrong guy|one|person|target|name undo",
            "undo last N → N",
            "(back|previous) [to previous] TURN",
        ),
        holes={"TURN": Hole(_the_last_turn, fills="WORDS", is_a_cue=True)},
        idle="that it last no wait oops command one thing move action go a to",
        near="mistake wrong",
        examples=("undo that", "oops"),
    ),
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
    sayings=Sayings(shapes=("correct|amend",), by_name=False, near="mistake wrong", examples=("correct",)),
)
def fix(session: SessionActions[Result], which: Count | str | None, line: str) -> Result:
    if which and line:
        return session.fix(which, line)
    return session.hand_to_screen(lambda screen: screen.pick_command_to_fix(which))


def _what_really_happened(cursor: Cursor) -> Heard:
    said = " ".join(word.bare for word in cursor.words)
    if re.match(r"(it|that) was |(he|she|they) (rolled|got) |(it|he|she) (hit|shot|attacked) ", said):
        yield cursor.line[cursor.words[0].start :], len(cursor.words)


def _what_they_really_rolled(cursor: Cursor) -> Heard:
    """After "actually", "that was a success" is an overrule."""
    return _what_really_happened(cursor) if cursor.words[0].bare in PRONOUNS else iter(())


def _a_line_that_holds(pattern: str, is_sure: bool) -> Hole:
    def read(cursor: Cursor) -> Heard:
        said = " ".join(word.bare for word in cursor.words)
        if cursor.words[0].start == 0 and re.search(pattern, said):
            yield cursor.line, len(cursor.words)

    return Hole(read, fills="WORDS", is_a_cue=is_sure, is_free=not is_sure, is_any_text=True)


@VERBS.add(
    "meant",
    RestOfLine("WORDS"),
    help="Change one name, number or word in the last command, which keeps its dice",
    example="meant ilse",
    sayings=Sayings(
        shapes=("CORRECTION", "no|wait|oops|sorry RESTATED", "actually REROLLED", "~ SECONDTHOUGHT"),
        holes={
            "CORRECTION": _a_line_that_holds(
                r"\b(i meant?|(?<!not )make (it|that)|(it|that) should|meant to be)\b",
                is_sure=True,
            ),
            "RESTATED": Hole(_what_really_happened, fills="WORDS", is_a_cue=True, is_any_text=True),
            "REROLLED": Hole(_what_they_really_rolled, fills="WORDS", is_a_cue=True, is_any_text=True),
            "SECONDTHOUGHT": _a_line_that_holds(
                r"^(sorry|actually (, )?(it|that) was|it was|oops|whoops|wrong|no (, )?wait|wait (, )?no)\b"
                r"|\binstead\b|(?<!\bis)(?<!\bare)(?<!\bdoes)(?<!\bdid)(?<!\bdo) not \S+( \S+)?$",
                is_sure=False,
            ),
        },
        by_name=False,
        examples=("I meant Ilse", "make that 7", "sanity, not fear"),
    ),
)
def meant(session: SessionActions[Result], words: str) -> Result:
    return session.correct(words)


@VERBS.add(
    "redo",
    Number("N", optional=True, low=1, dice=False),
    help="Put back what was undone, with the same dice",
    example="redo",
    sayings=Sayings(idle="that it", examples=("redo that",)),
)
def redo(session: SessionActions[Result], times: int | None) -> Result:
    return session.redo(times or 1)


@VERBS.add(
    "load",
    RestOfLine("FILE", source="file"),
    help="Bring in a party, an encounter, an export, or another session's crew. End with open or hidden for its foes",
    example="load crew",
    sayings=Sayings(
        shapes=("import|load REST", "(load|use|give me|add) READY"),
        holes={"READY": Hole(_the_ready_crew, fills="FILE")},
        by_name=False,
        near="open pregens",
        examples=("import crew",),
    ),
)
def load(session: SessionActions[Result], name: str) -> Result:
    return session.load(name)


@VERBS.add(
    "save",
    _SnapshotName("FILE", optional=True, source="file"),
    help="Everything is always saved. With a name, write a TOML snapshot too",
    example="save before-the-door.toml",
    sayings=Sayings(
        shapes=("save game|session|everything|progress|it", "save as REST"),
        by_name=False,
        examples=("save the game",),
    ),
)
def save(session: SessionActions[Result], name: str) -> Result:
    return session.save(name)


@VERBS.add(
    "keep",
    Who(),
    RestOfLine("as NAME", optional=True),
    help="Save a combatant, or several as a party, to your library",
    example="keep pcs as night-shift",
    sayings=Sayings(
        shapes=("save|store|keep|add WHO to|in library",),
        by_name=False,
        examples=("save Stalker to the library",),
    ),
)
def keep(session: SessionActions[Result], who: People, title: str) -> Result:
    return session.keep(who.names, title)


@VERBS.add(
    "rules",
    RestOfLine("PACK", source="pack"),
    help="Switch to another pack of the same game, by name or file. update takes up today's version of this one",
    example="rules mothership-1e",
    sayings=Sayings(
        shapes=("use|switch rules REST", "switch to REST", "update rules → update"), by_name=False
    ),
)
def rules(session: SessionActions[Result], pack: str) -> Result:
    return session.switch_rules(pack)


@VERBS.add(
    "select",
    Who(optional=False, many=False),
    help="Move the selection",
    example="select vance",
    sayings=Sayings(words="focus", examples=("focus on Vance",)),
)
def select(session: SessionActions[Result], who: People) -> Result:
    return session.select(who.names[0])
