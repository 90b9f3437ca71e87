"""Matching a line's words to a verb's arguments, trying each way that optional ones can fall."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from types import GenericAlias
from typing import Any

from gmscreen.commands.arguments import Argument, Cursor, Details, NearMiss, People, Who
from gmscreen.commands.verb import Verb
from gmscreen.core.names import exact, matches
from gmscreen.core.refusal import Refused


class Incomplete(Refused):
    """Nothing is wrong with the line so far, but it stops short."""


@dataclass(frozen=True)
class Clause(Argument):
    """Arguments that come together or not at all. Its value is a tuple of theirs."""

    optional: bool = True
    arguments: tuple[Argument, ...] = ()

    @property
    def value_type(self) -> Any:
        return GenericAlias(tuple, tuple(argument.value_type for argument in self.arguments)) | None


@dataclass(frozen=True)
class _ClauseEnd(Argument):
    size: int = 0


@dataclass
class Matcher:
    """`ends` are the arguments that could take another word; `failures` carry how far each way got."""

    verb: Verb
    ends: list[tuple[Argument, Cursor]] = field(default_factory=list)
    failures: list[tuple[float, Refused]] = field(default_factory=list)

    def values(self, at: Cursor) -> tuple[object, ...]:
        readings = self.readings(self.verb.arguments, at)
        for values in readings:
            if (doubted := _doubted(values)) and any(not _doubted(other) for other in readings):
                raise Refused(
                    f"'{doubted.doubt}' could be {doubted.names[0]} or an option. Type more of the name, or say who acts."
                )
            return values
        refusal = max(self.failures, key=lambda failure: failure[0])[1]
        first = self.verb.arguments[0] if self.verb.arguments else None
        named = [word.raw for word in at.words[:2] if matches(word.text, at.draft.state.names)]
        listed = (
            isinstance(first, Who)
            and first.many
            and not any(isinstance(a, Who) for a in self.verb.arguments[1:])
        )
        if listed and len(named) == 2 and not isinstance(refusal, Incomplete):
            raise Refused(f"{refusal} For several, put commas between them: {','.join(named)}")
        raise refusal

    def readings(self, arguments: Sequence[Argument], at: Cursor) -> Iterator[tuple[object, ...]]:
        if not arguments:
            if at.words:
                self._fail(at, Refused(f"'{at.words[0].raw}' was not expected. {self._usage}"), -0.1)
            else:
                yield at.values
            return
        argument, rest = arguments[0], arguments[1:]
        if isinstance(argument, Clause):
            yield from self.readings(
                (*argument.arguments, _ClauseEnd("", size=len(argument.arguments)), *rest), at
            )
            yield from self.readings(rest, replace(at, values=(*at.values, None)))
            return
        if isinstance(argument, _ClauseEnd):
            cut = -argument.size
            yield from self.readings(rest, replace(at, values=(*at.values[:cut], at.values[cut:])))
            return
        if not at.words:
            self.ends.append((argument, at))
        for value, used in self._ways(argument, at):
            if used and isinstance(value, People) and _is_an_option(rest, at):
                value = replace(value, doubt=at.words[0].raw)
            if argument.repeats and used and used == len(at.words):
                self.ends.append((argument, at))
            yield from self.readings(rest, replace(at, words=at.words[used:], values=(*at.values, value)))

    def _ways(self, argument: Argument, at: Cursor) -> Iterator[tuple[object, int]]:
        try:
            if at.words:
                yield from argument.read(at)
            elif not argument.optional:
                raise Incomplete(f"{argument.label} is missing. {self._usage}")
        except NearMiss as refusal:
            self._fail(at, refusal, 1.5)
            if len(at.words[0].text) < 3 and not at.words[0].text.isdigit():
                return
        except Refused as refusal:
            # An optional argument's complaint counts for less when its word is the line's last.
            self._fail(at, refusal, -0.05 if argument.optional and len(at.words) == 1 else 0)
        try:
            if argument.optional:
                yield argument.default(at), 0
        except Refused as refusal:
            self._fail(at, refusal, -0.01)

    def _fail(self, at: Cursor, refusal: Refused, weight: float) -> None:
        self.failures.append((weight - len(at.words), refusal))

    @property
    def _usage(self) -> str:
        return f"Type {self.verb.usage}, like: {self.verb.example}"


def _doubted(values: Sequence[object]) -> People | None:
    return next((value for value in values if isinstance(value, People) and value.doubt), None)


def _is_an_option(later: Sequence[Argument], at: Cursor) -> bool:
    """Whether the word that starts a name is also a whole option, as adv and boon are of Advik and Boone."""
    word, state = at.words[0], at.draft.state
    if not word.bare or exact(word.text, state.names):
        return False
    selected = People(tuple(name for name in state.names if name == at.draft.selected))
    here = replace(at, values=(selected,))
    return any(
        exact(word.text, argument.offers(here, "")) for argument in later if isinstance(argument, Details)
    )
