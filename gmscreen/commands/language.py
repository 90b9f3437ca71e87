"""A line of text to a command, and a command to facts."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from gmscreen.commands import clock_verbs, roll_verbs, roster_verbs, session_verbs, turn_verbs
from gmscreen.commands.arguments import Cursor, Settings, Text
from gmscreen.commands.parsing import Search
from gmscreen.commands.tokens import Word, split
from gmscreen.commands.verb import Verb
from gmscreen.core.dice import MINUS
from gmscreen.core.fields import Setting, find_field
from gmscreen.core.fight import seat_newcomers, settle
from gmscreen.core.game import Game
from gmscreen.core.refusal import Missing, Refused
from gmscreen.core.roster import edit
from gmscreen.core.sheets import sheet_fields
from gmscreen.core.state import State
from gmscreen.core.table import Table
from gmscreen.core.words import listing, matches, nearest, printable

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
            *turn_verbs.VERBS,
            *roll_verbs.VERBS,
            *roster_verbs.VERBS,
            *clock_verbs.VERBS,
            *session_verbs.VERBS,
        )
        self.verbs = {verb.name: verb for verb in (*game_verbs, *shared)}
        self._spelled = {**{verb.short: verb for verb in self.verbs.values() if verb.short}, **self.verbs}

    def knows(self, word: str) -> bool:
        return word.lower() in self._spelled

    def verb(self, word: str) -> Verb:
        if found := self._spelled.get(word.lower()):
            return found
        begun = [name for name in self.verbs if name.startswith(word.lower())]
        if len(begun) == 1:
            return self.verbs[begun[0]]
        if begun:
            raise Refused(f"'{word}' could be {listing(begun)}. Type more of it.")
        close = nearest(word, self.verbs)
        raise Refused(
            f"'{word}' is not a command. {f'Did you mean {close}? ' if close else ''}Type help to list them."
        )

    def spelled_out(self, table: Table, line: str) -> str:
        """The line with the verb that a shorthand stands for put in front."""
        line = line.lstrip()
        start = line.translate(MINUS).lower()
        if re.match(r"-[0-9d]", start):
            return f"hit {line[1:]}"
        if re.match(r"\+[0-9d]", start):
            return f"heal {line[1:]}"
        if re.match(r"[0-9]+d\b|[0-9]*d[0-9%]", start) and not matches(start.split()[0], table.state.names):
            return f"roll {line}"
        if re.match(r"[0-9@]|=[-0-9]", start):
            return f"answer {line}"
        words = split(line)
        if (
            len(words) < 2
            or self.knows(words[0].raw)
            or not (named := matches(words[0].text, table.state.names))
        ):
            return line
        owes = any(due.who in named for due in table.state.due)
        begins_verb = any(name.startswith(words[0].raw.lower()) for name in self.verbs)
        if begins_verb and not (owes and re.match(r"[0-9@=]", words[1].raw)):
            return line
        # A name first, as it is said at the table: vance -5, vance panic 7, vance 34.
        rest = line[words[1].start :]
        if words[1].bare in self.verbs or re.match(r"[+-][0-9d]", rest.translate(MINUS)):
            verb, _, details = self.spelled_out(table, rest).partition(" ")
            return f"{verb} {words[0].raw} {details}"
        return f"answer {line}"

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
                wanted = [s for s in unused if find_field(fields, s.key, sheet)[0] == missing.field]
                if not wanted:
                    raise
                unused.remove(wanted[0])
                edit(table, missing.who, wanted[:1])
        if unused:
            raise Refused(
                f"{command.verb.name} has no use for '{unused[0].key}=' here. To change a sheet, use set."
            )
