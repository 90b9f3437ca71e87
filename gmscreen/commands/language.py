"""The command language as a whole: from a line of text to a command, and from a command to events."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, partial

from gmscreen.commands import unattended
from gmscreen.commands.arguments import Cursor, RestOfLine, Settings
from gmscreen.commands.arguments.people_lists import is_a_whole_name
from gmscreen.commands.chaining import first_of_several, in_turn
from gmscreen.commands.choosing import (
    Ambiguous,
    NotOneCommand,
    deed_in,
    is_an_answer_not_owed,
    is_an_attempt_taken_for_another_roll,
    one_command,
    took_any_text,
    would_be_refused,
)
from gmscreen.commands.command import Command
from gmscreen.commands.parsing import Incomplete, Matcher
from gmscreen.commands.speech.counts import (
    has_a_label_for_a_die,
)
from gmscreen.commands.speech.paraphrases.idiom import Idiom
from gmscreen.commands.speech.readings import Reading, readings_of
from gmscreen.commands.speech.sentence import Sentence
from gmscreen.commands.tokens import Word, split, with_marks_apart
from gmscreen.commands.verb import Verb
from gmscreen.commands.verbs import (
    clocks,
    conditions,
    gear,
    hazards,
    looking,
    lore,
    nights,
    notes,
    pages,
    phones,
    places,
    rolls,
    roster,
    screen,
    session,
    turns,
)
from gmscreen.core.english import SHORTEST_START, forms_of
from gmscreen.core.events import Told
from gmscreen.core.names import is_one_slip_from, printable
from gmscreen.core.refusal import NoCommand, Refused
from gmscreen.core.state import State
from gmscreen.core.wording import listing
from gmscreen.play.fields import Setting
from gmscreen.play.game import Draft, Game
from gmscreen.play.places import tell_who_is_unseen
from gmscreen.play.renaming import Renaming
from gmscreen.play.settling import settle
from gmscreen.play.throwing import DiceNeeded

MAX_LINE = 4000

_SHARED_VERBS = (
    *turns.VERBS,
    *rolls.VERBS,
    *roster.VERBS,
    *conditions.VERBS,
    *clocks.VERBS,
    *hazards.VERBS,
    *places.VERBS,
    *gear.VERBS,
    *lore.VERBS,
    *pages.VERBS,
    *looking.VERBS,
    *notes.VERBS,
    nights.NIGHT,
    *nights.VERBS,
    *nights.SESSION_VERBS,
    *phones.SCREEN_VERBS,
    *phones.VERBS,
    *phones.SESSION_VERBS,
    *session.VERBS,
    *screen.VERBS,
)
# A line of more words than this must start with its verb.
_MOST_SPOKEN_WORDS = 80
_MOST_LINES_KEPT = 200
# Dice, damage such as -5, or a verb that is still being typed. There is nothing in it to reword.
_NUMBERS_OR_ONE_WORD = re.compile("[+-]?[0-9]+(?: [0-9]+)*|[a-z]+")
_A_WORD_AND_DICE = re.compile(r"(?P<word>[A-Za-z]+) (?P<rest>[0-9].*)")


class Language:
    """The verbs that every game has, with one game's own. A game's verb replaces a shared one of its name."""

    def __init__(self, game_verbs: Iterable[Verb], game_idioms: Sequence[Idiom] = ()) -> None:
        self._game_idioms = game_idioms
        own = {verb.name: verb for verb in game_verbs}
        shared = {verb.name: own.pop(verb.name, verb) for verb in _SHARED_VERBS}
        self.verbs = own | shared
        by_short_form = {verb.short: verb for verb in self.verbs.values() if verb.short}
        self._by_word = by_short_form | self.verbs
        self._state_read: State | None = None
        self._already_read: dict[object, list[Reading]] = {}
        # Each key has a line's earlier clauses tried again, and to find that one is no command takes longest.
        self._already_refused: dict[object, str] = {}

    @cached_property
    def vocabulary(self) -> frozenset[str]:
        """Every word of a shape that can be run, in each of its forms."""
        shapes = [
            shape for verb in self.verbs.values() for shape in verb.shapes if shape.standing != "offered"
        ]
        return frozenset(self.verbs).union(*(part.forms for shape in shapes for part in shape.parts))

    @cached_property
    def _actions(self) -> frozenset[str]:
        """Each form of the words that by themselves mean a verb of play."""
        verbs = [verb for verb in self.verbs.values() if verb.acts_on == "draft"]
        verbs = [verb for verb in verbs if not verb.sayings.is_common_in_story]
        return frozenset().union(*(forms_of(word) for verb in verbs for word in (verb.name, *verb.synonyms)))

    def knows(self, word: str) -> bool:
        """Whether a word is a verb or a verb's short form."""
        return word.lower() in self._by_word

    def verb(self, word: str) -> Verb:
        """The verb that a word is, or is the start of."""
        if self.knows(word):
            return self._by_word[word.lower()]
        begun = [name for name in self.verbs if name.startswith(word.lower())]
        if len(begun) == 1 and len(word) >= SHORTEST_START:
            return self.verbs[begun[0]]
        if begun:
            raise Refused(f"'{word}' could be {listing(begun)}. Type more of it.")
        close = [name for name in self.verbs if is_one_slip_from(word, name)]
        hint = f"Did you mean {listing(close)}? " if close else ""
        raise Refused(f"'{word}' is not a command. {hint}Type help to list them.")

    def first_verb(self, draft: Draft, line: str) -> Verb | None:
        """The verb that a line starts with. A whole word, or a whole name, beats the start of one."""
        words = split(line)
        word = words[0].bare if words else ""
        if not self.knows(word) and (not word or word in self.vocabulary or is_a_whole_name(draft, word)):
            return None
        with suppress(Refused):
            return self.verb(word)
        return None

    def sentence(self, draft: Draft, line: str) -> Sentence:
        return Sentence(draft, line, self.vocabulary, self._actions)

    def spelled_out(self, draft: Draft, line: str) -> str:
        """The line with its verb first, however it was said. One that cannot be read stays as it is."""
        with suppress(Refused):
            if (command := self.parse(draft, line)) and not command.then:
                return command.line
        return line

    def parse(self, draft: Draft, line: str) -> Command | None:
        """The command on a line, or None if the line is empty or only a comment."""
        if len(line) > MAX_LINE:
            raise Refused(f"A line has at most {MAX_LINE} characters, and this one is longer.")
        line = printable(line).strip()
        if not split(line):
            return None
        key = self._key_for(draft, line)
        if key in self._already_refused:
            raise NoCommand(self._already_refused[key])
        already_refused = self._already_refused
        try:
            command = self._typed_or_spoken(draft, line)
        except NoCommand as refusal:
            already_refused[key] = str(refusal)
            raise
        # The first frame has no need of it.
        from gmscreen.commands.said_in_secret import refuse_a_secret_that_would_show

        refuse_a_secret_that_would_show(self, draft, line, command)
        return command

    def _typed_or_spoken(self, draft: Draft, line: str) -> Command:
        verb = self.first_verb(draft, line)
        if verb and (answer := self._dice_of_a_namesake(draft, line)):
            return answer
        try:
            typed = self.verb_first(draft, verb, line) if verb else None
        except Incomplete:
            return self._first_command(draft, line)
        except Refused:
            # "Roll the wounds" starts with a verb, and is spoken all the same.
            typed = None
        if typed is None:
            return self._spoken(draft, line)
        if not took_any_text(typed):
            return typed
        return self._of_a_namesake(draft, line) or self._first_command(draft, line)

    def _dice_of_a_namesake(self, draft: Draft, line: str) -> Command | None:
        """ "Tick 50" fills no clock, while someone called Tick owes a roll."""
        found = _A_WORD_AND_DICE.fullmatch(line)
        if not (found and is_a_whole_name(draft, found["word"])):
            return None
        owing = [due.who for due in draft.state.due if found["word"].lower() in due.who.lower().split()]
        return self._first_command(draft, f'"{owing[0]}" {found["rest"]}') if owing else None

    def _of_a_namesake(self, draft: Draft, line: str) -> Command | None:
        """ "Mark is poisoned" is no bookmark, at a table that has a Mark."""
        first, *rest = split(line)
        if not rest or not is_a_whole_name(draft, first.text):
            return None
        command = deed_in(self, draft, f'"{first.text}" {line[rest[0].start :]}')
        return command if command and not command.verb.quotes_anything else None

    def _spoken(self, draft: Draft, line: str) -> Command:
        if not _could_be_said(line) or _NUMBERS_OR_ONE_WORD.fullmatch(line):
            return self._first_command(draft, line)
        # The first frame has no need of it.
        from gmscreen.commands.spoken_line import first_command_spoken

        return first_command_spoken(self, draft, line, self._game_idioms, partial(self._first_command, draft))

    def _first_command(self, draft: Draft, line: str) -> Command:
        try:
            command = one_command(self, draft, line)
        except NotOneCommand as problem:
            from gmscreen.commands.other_readings import in_another_way

            if _could_be_said(line) and (first := in_another_way(self, draft, line)):
                return first
            # To be told how a verb is typed is no help if the line was about someone of that name.
            first_word = split(line)[0].bare
            refusal = (
                None if is_a_whole_name(draft, first_word) and self.knows(first_word) else problem.refusal
            )
            raise refusal or self._what_was_not_understood(draft, line) from None
        except Ambiguous:
            raise
        except Refused:
            if _could_be_said(line) and (plainer := self.in_plainer_words(draft, line)):
                return plainer
            raise
        is_spoken_play = command.line != line and command.verb.acts_on == "draft"
        is_a_spoken_answer = is_spoken_play and command.verb.name == "answer"
        if is_a_spoken_answer and is_an_attempt_taken_for_another_roll(draft, line, command):
            if new_roll := self.in_plainer_words(draft, line):
                return new_roll
            raise Refused("Say what is rolled for that. For the roll that is due, type the number alone.")
        if is_a_spoken_answer and (
            is_an_answer_not_owed(draft, command)
            or has_a_label_for_a_die(self.sentence(draft, line), command)
        ):
            # Dice after some story are a new roll.
            return self.in_plainer_words(draft, line) or command
        if is_spoken_play and "," in line and line[0].isalpha() and would_be_refused(self, draft, command):
            return first_of_several(self, draft, line, partial(one_command, self)) or command
        return command

    def in_plainer_words(self, draft: Draft, line: str) -> Command | None:
        """The command that a line comes to by paraphrase."""
        # Most lines are understood as they stand.
        from gmscreen.commands.other_readings import in_plainer_words

        return in_plainer_words(self, draft, line)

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
            perform=partial(unattended.run, self),
            vet=partial(unattended.check, self),
            reword=self._reword,
        )

    def decide(self, draft: Draft, command: Command) -> None:
        """Adds a command's events to the draft, with all that they set off."""
        selected = draft.selected
        before = draft.state
        for one in self.in_turn(draft, command):
            one.run_on(draft)
            settle(draft)
            if one.story:
                draft.emit(Told(text=f"Only story: {one.story}", chore=True))
        tell_who_is_unseen(draft, before)
        draft.selected = selected

    def in_turn(self, draft: Draft, first: Command) -> Iterator[Command]:
        return in_turn(self, draft, first)

    def effect_of(self, draft: Draft, command: Command) -> tuple[object, ...]:
        """What a command would do, as far as the first dice that the app would roll. The draft is not changed."""
        trial = replace(draft, rng=None, first_play=None)
        try:
            self.decide(trial, command)
        except DiceNeeded as needed:
            return (*trial.events, needed.due)
        return tuple(trial.events)

    def readings(self, draft: Draft, line: str) -> list[Reading]:
        """What a spoken line could mean. The last few are kept, since each key has the line's start read again."""
        key = self._key_for(draft, line.strip())
        if key not in self._already_read:
            sentence = self.sentence(draft, line.strip())
            self._already_read[key] = (
                readings_of(sentence, self.verbs.values()) if _could_be_said(line) else []
            )
        return self._already_read[key]

    def _key_for(self, draft: Draft, line: str) -> object:
        """All that a line's meaning hangs on, but for the state. What is kept for another state is dropped."""
        if draft.state is not self._state_read or len(self._already_read) > _MOST_LINES_KEPT:
            self._state_read = draft.state
            self._already_read = {}
            self._already_refused = {}
        return (
            line,
            draft.selected,
            draft.origin,
            len(draft.events),
            draft.is_unattended,
            draft.first_play is None,
            draft.library is dict,
        )

    def verb_first(self, draft: Draft, verb: Verb, line: str) -> Command:
        words, supplied = self.words_for(verb, line)
        if not verb.takes_free_text and any(word.open_quote for word in words):
            raise Refused('A quote is not closed. Put " after the last word of the name.')
        return Command(verb, Matcher(verb).values(Cursor(draft, line, words)), supplied, line)

    def _what_was_not_understood(self, draft: Draft, line: str) -> Refused:
        # Only a refusal needs it.
        from gmscreen.commands.speech.puzzlement import puzzlement

        first, *rest = split(line)
        is_a_slip = len(first.text) > SHORTEST_START and any(
            is_one_slip_from(first.text, name) for name in self.verbs
        )
        if (
            (is_a_slip or not rest)
            and first.bare not in self.vocabulary
            and not self.sentence(draft, line).subject
        ):
            try:
                self.verb(first.text)
            except Refused as refusal:
                return refusal
        return puzzlement(self.sentence(draft, line), self.verbs.values())

    def _reword(self, before: Draft, after: Draft, renaming: Renaming, line: str) -> str:
        # Most sittings never need it.
        from gmscreen.commands.rewording import reworded

        return reworded(self, before, after, renaming, line)


def _could_be_said(line: str) -> bool:
    return len(with_marks_apart(split(line))) <= _MOST_SPOKEN_WORDS
