"""A line of text to a command, and a command to facts."""

from collections.abc import Iterable
from dataclasses import dataclass

from gmscreen.commands import shorthand
from gmscreen.commands.arguments import Cursor, RestOfLine, Settings
from gmscreen.commands.parsing import Matcher
from gmscreen.commands.tokens import Word, split
from gmscreen.commands.verb import Verb
from gmscreen.commands.verbs import clocks, rolls, roster, session, turns
from gmscreen.core.names import nearest, printable
from gmscreen.core.refusal import MissingStat, Refused
from gmscreen.core.state import State
from gmscreen.core.wording import listing
from gmscreen.play.draft import Draft
from gmscreen.play.fields import Setting, find_field
from gmscreen.play.fight import settle, slot_newcomers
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

    def spelled_out(self, draft: Draft, line: str) -> str:
        return shorthand.spelled_out(draft, line, self.verbs, self.knows)

    def parse(self, draft: Draft, line: str) -> Command | None:
        """None is a line with nothing on it but a comment."""
        if len(line) > MAX_LINE:
            raise Refused(f"A line has at most {MAX_LINE} characters; this one has {len(line)}.")
        line = self.spelled_out(draft, printable(line))
        if not (words := split(line)):
            return None
        verb = self.verb(words[0].text)
        words, supplied = self.words_for(verb, line)
        if any(word.open_quote for word in words) and not any(
            isinstance(a, RestOfLine) for a in verb.arguments
        ):
            raise Refused('A quote is not closed. Put " after the last word of the name.')
        return Command(verb, Matcher(verb).values(Cursor(draft, line, words)), supplied)

    def words_for(self, verb: Verb, line: str) -> tuple[list[Word], tuple[Setting, ...]]:
        words = split(line, comments=not any(isinstance(a, RestOfLine) and a.hashes for a in verb.arguments))[
            1:
        ]
        if any(isinstance(argument, Settings | RestOfLine) for argument in verb.arguments):
            return words, ()
        return [word for word in words if not word.setting], tuple(
            word.setting for word in words if word.setting
        )

    def draft(self, state: State, game: Game) -> Draft:
        """A table whose clocks speak this language."""
        return Draft(state, game, perform=self._perform, vet=self._vet)

    def decide(self, draft: Draft, command: Command) -> None:
        """Put the command's facts on the table, with all that they set off."""
        self._run(draft, command)
        settle(draft)

    def _vet(self, draft: Draft, line: str) -> None:
        for word in split(self.spelled_out(draft, line))[:1]:
            verb = self.verb(word.text)
            if verb.moves_time or verb.run is None:
                raise Refused(
                    f"A clock cannot run {verb.name}: only you move the turn, the time and the session."
                )

    def _perform(self, draft: Draft, line: str) -> None:
        self._vet(draft, line)
        if command := self.parse(draft, line):
            self._run(draft, command)
        if draft.state.fight:
            # The clock's next command, or the round that is starting, may need their places.
            slot_newcomers(draft)

    def _run(self, draft: Draft, command: Command) -> None:
        assert command.verb.run is not None
        unused = list(command.supplied)
        while True:
            try:
                with draft.attempt():
                    command.verb.run(draft, *command.values)
                break
            except MissingStat as missing:
                fields, sheet = sheet_fields(draft.game), draft[missing.who].sheet
                wanted = [
                    s
                    for s in unused
                    if missing.field in (find_field(fields, one.key, sheet)[0] for one in in_full(fields, s))
                ]
                if not wanted:
                    raise
                unused.remove(wanted[0])
                edit(draft, missing.who, wanted[:1])
        if unused:
            raise Refused(
                f"{command.verb.name} has no use for '{unused[0].key}=' here. To change a sheet, use set."
            )
