"""A line of text to a command, and a command to facts."""

from collections.abc import Iterable
from dataclasses import dataclass

from gmscreen.commands import shorthand
from gmscreen.commands.arguments import Cursor, Settings, Text
from gmscreen.commands.parsing import Search
from gmscreen.commands.tokens import Word, split
from gmscreen.commands.verb import Verb
from gmscreen.commands.verbs import clocks, rolls, roster, session, turns
from gmscreen.core.names import listing, nearest, printable
from gmscreen.core.refusal import Missing, Refused
from gmscreen.core.state import State
from gmscreen.play.draft import Table
from gmscreen.play.fields import Setting, find_field
from gmscreen.play.fight import seat_newcomers, settle
from gmscreen.play.game import Game
from gmscreen.play.roster import edit
from gmscreen.play.sheets import in_full, sheet_fields

MAX_LINE = 4000


@dataclass(frozen=True)
class Command:
    """`supplied` are stats typed on the line, for the sheet that turns out to lack them."""

    verb: Verb
    values: tuple[object, ...]
    supplied: tuple[Setting, ...] = ()


class Language:
    """The verbs that every game has, and one game's own."""

    def __init__(self, game_verbs: Iterable[Verb]) -> None:
        shared = (
            *turns.VERBS,
            *rolls.VERBS,
            *roster.VERBS,
            *clocks.VERBS,
            *session.VERBS,
        )
        self.verbs = {verb.name: verb for verb in (*game_verbs, *shared)}
        self._spelled = {**{verb.short: verb for verb in self.verbs.values() if verb.short}, **self.verbs}

    def knows(self, word: str) -> bool:
        return word.lower() in self._spelled

    def verb(self, word: str) -> Verb:
        if found := self._spelled.get(word.lower()):
            return found
        begun = [name for name in self.verbs if name.startswith(word.lower())]
        # Two letters are too often a word of their own.
        if len(begun) == 1 and len(word) > 2:
            return self.verbs[begun[0]]
        if begun:
            raise Refused(f"'{word}' could be {listing(begun)}. Type more of it.")
        close = nearest(word, self.verbs)
        raise Refused(
            f"'{word}' is not a command. {f'Did you mean {close}? ' if close else ''}Type help to list them."
        )

    def spelled_out(self, table: Table, line: str) -> str:
        return shorthand.spelled_out(table, line, self.verbs, self.knows)

    def parse(self, table: Table, line: str) -> Command | None:
        """None is a line with nothing on it but a comment."""
        if len(line) > MAX_LINE:
            raise Refused(f"A line has at most {MAX_LINE} characters; this one has {len(line)}.")
        line = self.spelled_out(table, printable(line))
        if not (words := split(line)):
            return None
        verb = self.verb(words[0].text)
        words, supplied = self.words_for(verb, line)
        if any(word.open_quote for word in words) and not any(isinstance(a, Text) for a in verb.arguments):
            raise Refused('A quote is not closed. Put " after the last word of the name.')
        return Command(verb, Search(verb).values(Cursor(table, line, words)), supplied)

    def words_for(self, verb: Verb, line: str) -> tuple[list[Word], tuple[Setting, ...]]:
        words = split(line, comments=not any(isinstance(a, Text) and a.hashes for a in verb.arguments))[1:]
        if any(isinstance(argument, Settings | Text) for argument in verb.arguments):
            return words, ()
        return [word for word in words if not word.setting], tuple(
            word.setting for word in words if word.setting
        )

    def table(self, state: State, game: Game) -> Table:
        """A table whose clocks speak this language."""
        return Table(state, game, perform=self._perform, vet=self._vet)

    def decide(self, table: Table, command: Command) -> None:
        """Put the command's facts on the table, with all that they set off."""
        self._run(table, command)
        settle(table)

    def _vet(self, table: Table, line: str) -> None:
        for word in split(self.spelled_out(table, line))[:1]:
            verb = self.verb(word.text)
            if verb.moves_time or verb.run is None:
                raise Refused(
                    f"A clock cannot run {verb.name}: only you move the turn, the time and the session."
                )

    def _perform(self, table: Table, line: str) -> None:
        self._vet(table, line)
        if command := self.parse(table, line):
            self._run(table, command)
        if table.state.fight:
            # The clock's next command, or the round that is starting, may need their places.
            seat_newcomers(table)

    def _run(self, table: Table, command: Command) -> None:
        assert command.verb.run is not None
        unused = list(command.supplied)
        while True:
            try:
                with table.attempt():
                    command.verb.run(table, *command.values)
                break
            except Missing as missing:
                fields, sheet = sheet_fields(table.game), table[missing.who].sheet
                wanted = [
                    s
                    for s in unused
                    if missing.field in (find_field(fields, one.key, sheet)[0] for one in in_full(fields, s))
                ]
                if not wanted:
                    raise
                unused.remove(wanted[0])
                edit(table, missing.who, wanted[:1])
        if unused:
            raise Refused(
                f"{command.verb.name} has no use for '{unused[0].key}=' here. To change a sheet, use set."
            )
