"""The command language as a whole: from a line of text to a command, and from a command to events."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from gmscreen.commands import shorthand
from gmscreen.commands.arguments import Cursor, RestOfLine, Settings
from gmscreen.commands.parsing import read_values
from gmscreen.commands.tokens import Word, split
from gmscreen.commands.verb import Verb
from gmscreen.commands.verbs import clocks, conditions, notes, rolls, roster, screen, session, turns
from gmscreen.core.names import nearest, printable
from gmscreen.core.refusal import MissingStat, Refused
from gmscreen.core.state import State
from gmscreen.core.wording import listing
from gmscreen.play.fields import Setting, find_field
from gmscreen.play.fight import slot_newcomers
from gmscreen.play.game import Draft, Game
from gmscreen.play.renaming import Renaming
from gmscreen.play.roster import edit
from gmscreen.play.settling import settle
from gmscreen.play.sheets import in_full, sheet_fields

MAX_LINE = 4000

_SHARED_VERBS = (
    *turns.VERBS,
    *rolls.VERBS,
    *roster.VERBS,
    *conditions.VERBS,
    *clocks.VERBS,
    *notes.VERBS,
    *session.VERBS,
    *screen.VERBS,
)
# Two letters are too often a word of their own.
_SHORTEST_START = 3


class Command(NamedTuple):
    """A line that has been understood: its verb, and a value for each of the verb's arguments."""

    verb: Verb
    values: tuple[object, ...]
    # Stats typed on the line, for a sheet that turns out to lack them.
    supplied: tuple[Setting, ...] = ()

    def run(self, subject: object) -> Any:
        """Runs the verb on what it acts on."""
        return self.verb.run(subject, *self.values)


class Language:
    """The verbs that every game has, with one game's own. A game's verb replaces a shared one of its name."""

    def __init__(self, game_verbs: Iterable[Verb]) -> None:
        own = {verb.name: verb for verb in game_verbs}
        shared = {verb.name: own.pop(verb.name, verb) for verb in _SHARED_VERBS}
        self.verbs = own | shared
        by_short_form = {verb.short: verb for verb in self.verbs.values() if verb.short}
        self._by_word = by_short_form | self.verbs

    def knows(self, word: str) -> bool:
        """Whether a word is a verb or a verb's short form."""
        return word.lower() in self._by_word

    def verb(self, word: str) -> Verb:
        """The verb that a word is, or is the start of."""
        if self.knows(word):
            return self._by_word[word.lower()]
        begun = [name for name in self.verbs if name.startswith(word.lower())]
        if len(begun) == 1 and len(word) >= _SHORTEST_START:
            return self.verbs[begun[0]]
        if begun:
            raise Refused(f"'{word}' could be {listing(begun)}. Type more of it.")
        close = nearest(word, self.verbs)
        hint = f"Did you mean {close}? " if close else ""
        raise Refused(f"'{word}' is not a command. {hint}Type help to list them.")

    def spelled_out(self, draft: Draft, line: str) -> str:
        """The line with its verb first, however it was said."""
        return shorthand.spelled_out(draft, line, self.verbs, self.knows)

    def parse(self, draft: Draft, line: str) -> Command | None:
        """The command on a line, or None if the line is empty or only a comment."""
        if len(line) > MAX_LINE:
            raise Refused(f"A line has at most {MAX_LINE} characters, and this one is longer.")
        as_said = printable(line).lstrip()
        line = self.spelled_out(draft, as_said)
        words = split(line)
        if not words:
            return None
        first_word = split(as_said)[0].bare
        if not self.knows(first_word):
            shorthand.refuse_if_unclear(draft, as_said, line)
        verb = self.verb(words[0].text)
        words, supplied = self.words_for(verb, line)
        takes_text = any(isinstance(argument, RestOfLine) for argument in verb.arguments)
        if not takes_text and any(word.open_quote for word in words):
            raise Refused('A quote is not closed. Put " after the last word of the name.')
        return Command(verb, read_values(verb, Cursor(draft, line, words)), supplied)

    def words_for(self, verb: Verb, line: str) -> tuple[list[Word], tuple[Setting, ...]]:
        """The words after the verb that are for its arguments, and any stats supplied beside them."""
        keeps_hashes = any(isinstance(one, RestOfLine) and one.hashes for one in verb.arguments)
        words = split(line, comments=not keeps_hashes)[1:]
        if any(isinstance(argument, Settings | RestOfLine) for argument in verb.arguments):
            return words, ()
        for_arguments = [word for word in words if not word.setting]
        supplied = tuple(word.setting for word in words if word.setting)
        return for_arguments, supplied

    def draft(self, state: State, game: Game) -> Draft:
        """A draft whose clocks can run commands in this language."""
        return Draft(
            state=state,
            game=game,
            perform=self._run_for_clock,
            vet=self._check_for_clock,
            reword=self._reword,
        )

    def decide(self, draft: Draft, command: Command) -> None:
        """Adds a command's events to the draft, with all that they set off."""
        _run_supplying_stats(draft, command)
        settle(draft)

    def _reword(self, before: Draft, after: Draft, renaming: Renaming, line: str) -> str:
        # Most sittings never need it.
        from gmscreen.commands.rewording import reworded

        return reworded(self, before, after, renaming, line)

    def _check_for_clock(self, draft: Draft, line: str) -> None:
        words = split(self.spelled_out(draft, line))
        if not words:
            return
        verb = self.verb(words[0].text)
        if verb.moves_time or verb.acts_on != "draft":
            raise Refused(
                f"A clock cannot run {verb.name}: only you move the turn, the time and the session."
            )

    def _run_for_clock(self, draft: Draft, line: str) -> None:
        self._check_for_clock(draft, line)
        if command := self.parse(draft, line):
            _run_supplying_stats(draft, command)
        if draft.state.fight:
            # The clock's next command, or the round that is starting, may need their slots.
            slot_newcomers(draft)


def _run_supplying_stats(draft: Draft, command: Command) -> None:
    """Runs a command. Where a sheet lacks a stat that the line supplies, it is filled in and the command run again."""
    unused = list(command.supplied)
    while True:
        try:
            with draft.attempt():
                command.run(draft)
            break
        except MissingStat as missing:
            setting = next((one for one in unused if _supplies(draft, one, missing)), None)
            if setting is None:
                raise
            unused.remove(setting)
            edit(draft, missing.who, [setting])
    if unused:
        raise Refused(
            f"{command.verb.name} has no use for '{unused[0].key}=' here. To change a sheet, use set."
        )


def _supplies(draft: Draft, setting: Setting, missing: MissingStat) -> bool:
    fields = sheet_fields(draft.game)
    for one in in_full(fields, setting):
        key, _ = find_field(fields, one.key, draft[missing.who].sheet)
        if key == missing.field:
            return True
    return False
