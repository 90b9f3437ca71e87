"""What the parts of the language need of the whole."""

from collections.abc import Iterator
from typing import Protocol

from gmscreen.commands.command import Command
from gmscreen.commands.speech.readings import Reading
from gmscreen.commands.speech.sentence import Sentence
from gmscreen.commands.verb import Verb
from gmscreen.play.game import Draft


class LineReader(Protocol):
    """`Language` is the only one, and says what each of these does."""

    verbs: dict[str, Verb]

    @property
    def vocabulary(self) -> frozenset[str]: ...

    def first_verb(self, draft: Draft, line: str) -> Verb | None: ...

    def sentence(self, draft: Draft, line: str) -> Sentence: ...

    def readings(self, draft: Draft, line: str) -> list[Reading]: ...

    def verb_first(self, draft: Draft, verb: Verb, line: str) -> Command: ...

    def parse(self, draft: Draft, line: str) -> Command | None: ...

    def in_plainer_words(self, draft: Draft, line: str) -> Command | None: ...

    def in_turn(self, draft: Draft, first: Command) -> Iterator[Command]: ...

    def effect_of(self, draft: Draft, command: Command) -> tuple[object, ...]: ...
