"""Commands that run by themselves, as a clock's do when it fills."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Protocol

from gmscreen.commands.command import Command
from gmscreen.commands.verb import Verb
from gmscreen.core.refusal import Refused
from gmscreen.play.fight import slot_newcomers
from gmscreen.play.game import Draft
from gmscreen.play.hazards import hold_those_there
from gmscreen.play.stocking import stock_places


class LineReader(Protocol):
    """What this needs of the language."""

    def first_verb(self, draft: Draft, line: str) -> Verb | None: ...

    def parse(self, draft: Draft, line: str) -> Command | None: ...

    def names_someone_first(self, draft: Draft, line: str) -> bool: ...

    def in_turn(self, draft: Draft, first: Command) -> Iterator[Command]: ...


def check(reader: LineReader, draft: Draft, line: str) -> None:
    """Refuses a line that could never run. Its people may be yet to come, so it need not fit its verb's arguments yet."""
    verb = reader.first_verb(draft, line)
    try:
        # This may be asked while the library is being read.
        command = reader.parse(replace(draft, library=dict), line)
        verb = command.verb if command else None
    except Refused:
        if verb is None and not reader.names_someone_first(draft, line):
            raise
    if verb:
        _refuse_what_is_the_gms_alone(verb)


def run(reader: LineReader, draft: Draft, line: str) -> None:
    check(reader, draft, line)
    first = reader.parse(draft, line)
    selected = draft.selected
    for command in reader.in_turn(draft, first) if first else ():
        _refuse_what_is_the_gms_alone(command.verb)
        command.run_on(draft)
        stock_places(draft)
        hold_those_there(draft)
        if draft.state.fight:
            # The clock's next command, or the round that is starting, may need their slots.
            slot_newcomers(draft)
    draft.selected = selected


def _refuse_what_is_the_gms_alone(verb: Verb) -> None:
    if verb.moves_time or verb.acts_on != "draft":
        raise Refused(
            f"A clock cannot run {verb.name}, nor can a cue or a table: only you move the turn, the time and the session."
        )
