"""A verb's declaration: its arguments, its help, the other ways of saying it, and what it runs."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Literal, TypeVar

from gmscreen.commands.arguments import Argument, DiceThrown, RestOfLine
from gmscreen.commands.speech.sayings import NO_SAYINGS, Sayings, Shape
from gmscreen.core.english import forms_of

# What a verb's function is given before its arguments: a Draft, the SessionActions or the ScreenActions.
Subject = Literal["draft", "session", "screen"]
Run = TypeVar("Run", bound=Callable[..., object])


@dataclass(frozen=True, eq=False, repr=False)
class Verb:
    """One word of the command language."""

    name: str
    arguments: tuple[Argument, ...]
    # It is called with what the verb `acts_on`, and then with each argument's value.
    run: Callable[..., Any]
    acts_on: Subject
    help: str
    example: str
    section: str
    short: str = ""
    sayings: Sayings = NO_SAYINGS
    # It passes turns or time, which a clock may not do.
    moves_time: bool = False
    # Its text may hold anything, even a stat block, and is still only text.
    quotes_anything: bool = False
    # Picking it in the palette runs it, where other verbs are put in the bar to be finished.
    runs_when_picked: bool = False

    def __post_init__(self) -> None:
        _check_signature(self)

    def is_said_with(self, word: str) -> bool:
        """Whether a word is its name, or is in one of its shapes."""
        return word == self.name or any(word in part.forms for shape in self.shapes for part in shape.parts)

    @cached_property
    def shapes(self) -> list[Shape]:
        return self.sayings.shapes_of(self.name)

    def shapes_with(self, words: set[str]) -> list[Shape]:
        """The shapes whose own words are all among these."""
        said = {forms for forms in self._forms_in_its_shapes if not words.isdisjoint(forms)}
        return [shape for shape, needed in self._shapes_with_their_forms if said.issuperset(needed)]

    @cached_property
    def _shapes_with_their_forms(self) -> list[tuple[Shape, tuple[frozenset[str], ...]]]:
        return [(shape, tuple(part.forms for part in shape.parts if not part.hole)) for shape in self.shapes]

    @cached_property
    def _forms_in_its_shapes(self) -> set[frozenset[str]]:
        return {forms for _, needed in self._shapes_with_their_forms for forms in needed}

    @cached_property
    def argument_by_hole(self) -> dict[str, int]:
        """The position of the first argument that each name in a shape may call for."""
        return {hole: at for at, one in reversed(list(enumerate(self.arguments))) for hole in one.holes}

    @cached_property
    def idle_words(self) -> frozenset[str]:
        """What may be passed over in a spoken line: the verb's own name again, and the words that it declares."""
        if self.moves_time and not self.arguments:
            # "next, next" is two turns.
            return self.sayings.idle_forms
        return self.sayings.idle_forms | forms_of(self.name)

    @cached_property
    def takes_free_text(self) -> bool:
        return any(isinstance(argument, RestOfLine) for argument in self.arguments)

    @cached_property
    def takes_bare_dice(self) -> bool:
        """Whether a number with no @ before it may be its dice."""
        return any(isinstance(argument, DiceThrown) and argument.bare for argument in self.arguments)

    @property
    def synonyms(self) -> list[str]:
        return [word for word in self.sayings.synonyms if word != self.name]

    def also_said(self, more: Sayings) -> "Verb":
        """The verb with more ways of saying it, for a game to put in place of a shared one."""
        return replace(self, sayings=self.sayings.plus(more))

    @property
    def usage(self) -> str:
        labels = [f"[{one.label}]" if one.optional else one.label for one in self.arguments]
        return " ".join([self.name, *labels])


class Verbs:
    """The verbs that one module declares, under one section of the help."""

    def __init__(self, section: str, acts_on: Subject = "draft") -> None:
        self._section = section
        self._acts_on = acts_on
        self._declared: list[Verb] = []

    def __iter__(self) -> Iterator[Verb]:
        return iter(self._declared)

    def __getitem__(self, name: str) -> Verb:
        return next(verb for verb in self._declared if verb.name == name)

    def add(
        self,
        name: str,
        *arguments: Argument,
        help: str,
        example: str,
        short: str = "",
        sayings: Sayings = NO_SAYINGS,
        moves_time: bool = False,
        quotes_anything: bool = False,
        runs_when_picked: bool = False,
    ) -> Callable[[Run], Run]:
        """A decorator that declares a verb which runs the function under it."""

        def declare(run: Run) -> Run:
            verb = Verb(
                name=name,
                arguments=arguments,
                run=run,
                acts_on=self._acts_on,
                help=help,
                example=example,
                section=self._section,
                short=short,
                sayings=sayings,
                moves_time=moves_time,
                quotes_anything=quotes_anything,
                runs_when_picked=runs_when_picked,
            )
            self._declared.append(verb)
            return run

        return declare


def _check_signature(verb: Verb) -> None:
    """Fails on import if the function does not take what the arguments give, which mypy cannot see."""
    code = verb.run.__code__
    parameters = code.co_varnames[1 : code.co_argcount]
    if len(parameters) != len(verb.arguments):
        raise TypeError(
            f"{verb.name} declares {len(verb.arguments)} arguments, and its function takes {len(parameters)}."
        )
    for parameter, argument in zip(parameters, verb.arguments, strict=True):
        takes = verb.run.__annotations__.get(parameter, argument.value_type)
        if takes != argument.value_type:
            raise TypeError(
                f"{verb.name}: {argument.label} gives {argument.value_type}, and {parameter} takes {takes}."
            )
