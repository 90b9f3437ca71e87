"""Rewording a clock's command, so that it means the same once something has been renamed.

Only the parser knows which words are names. So spellings are tried until the line reads as it did, and a word that
is only text, as in a note, is never changed.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import chain, combinations, islice, pairwise
from typing import NamedTuple, Protocol

from gmscreen.commands.arguments import Argument, Choice, People
from gmscreen.commands.tokens import LIST_ITEM, Word, joined, split
from gmscreen.commands.verb import Verb
from gmscreen.core.names import exact, matches, typed
from gmscreen.core.refusal import Refused
from gmscreen.core.state import Clock, Hazard, State
from gmscreen.play.fields import Setting
from gmscreen.play.game import Draft
from gmscreen.play.numbering import series_of
from gmscreen.play.renaming import Kind, Renaming

_MOST_TRIES = 500
# The fields whose value is a name, and of what.
_NAMING_FIELDS: dict[str, Kind] = {"until": "combatant", "starts": "hazard"}
_KIND_PREFIX = re.compile(r"(?i)(?:clock|hazard):")


class Parsed(Protocol):
    """A line that has been understood."""

    @property
    def verb(self) -> Verb: ...

    @property
    def values(self) -> tuple[object, ...]: ...


class Parser(Protocol):
    """What is needed here of the language."""

    def knows(self, word: str) -> bool: ...

    def parse(self, draft: Draft, line: str) -> Parsed | None: ...


class _Change(NamedTuple):
    """New text for a part of the line."""

    part: Word
    text: str


def reworded(parser: Parser, before: Draft, after: Draft, renaming: Renaming, line: str) -> str:
    """The line with the fewest changes that make it mean after the renaming what it meant before."""
    meant = _meaning(parser, before, line, renaming)
    if meant is not None:
        changes = [
            change for part in _parts(line, renaming) for change in _changes_to(part, before.state, renaming)
        ]
        choices = chain.from_iterable(combinations(changes, count) for count in range(len(changes) + 1))
        for chosen in islice(choices, _MOST_TRIES):
            if _are_apart(chosen) and _meaning(parser, after, _changed(line, chosen), None) == meant:
                return _changed(line, chosen)
    return _changed(line, _plain_mentions(parser, before, renaming, line))


def _meaning(parser: Parser, draft: Draft, line: str, renaming: Renaming | None) -> object:
    """What a line asks for, in the names that follow any renaming. It is None if the line cannot be run as things are."""
    try:
        command = parser.parse(draft, line)
    except Refused:
        return None
    if command is None:
        return None

    def now(kind: Kind, name: str) -> str:
        return renaming.now(kind, name) if renaming else name

    def meaning(value: object, argument: Argument | None = None) -> object:
        match value:
            case People():
                return {now("combatant", name) for name in value.names}
            case Clock():
                return "clock", now("clock", value.name)
            case Hazard():
                return "hazard", now("hazard", value.name)
            case Setting():
                kind = _kind_named_by(value)
                if kind is None:
                    return value
                return [now(kind, name) for name in matches(value.text or "", _names(draft.state)[kind])]
            case str() if renaming and isinstance(argument, Choice) and argument.what == renaming.kind:
                return now(renaming.kind, value)
            case tuple():
                return [meaning(inner) for inner in value]
        return value

    values = zip(command.values, command.verb.arguments, strict=True)
    return command.verb.name, [meaning(value, argument) for value, argument in values]


def _kind_named_by(setting: Setting) -> Kind | None:
    found = matches(setting.key, _NAMING_FIELDS)
    return _NAMING_FIELDS[found[0]] if found else None


def _names(state: State) -> dict[Kind, list[str]]:
    return {
        "combatant": state.names,
        "clock": [clock.name for clock in state.clocks],
        "hazard": [hazard.name for hazard in state.hazards],
    }


def _parts(line: str, renaming: Renaming) -> Iterator[Word]:
    """Each stretch of the line that could be a name, in order. A longer one comes before those inside it."""
    words = split(line)
    for index, word in enumerate(words):
        for last in range(index + 1, min(len(words), index + len(renaming.old.split()))):
            if exact(joined(words[index : last + 1]), [renaming.old]):
                yield Word(line[word.start : words[last].end], word.start)
        if word.setting:
            if _kind_named_by(word.setting):
                value = word.raw.partition("=")[2]
                yield Word(value, word.end - len(value))
        elif prefix := _KIND_PREFIX.match(word.raw):
            yield Word(word.raw[prefix.end() :], word.start + prefix.end())
        else:
            for item in LIST_ITEM.finditer(word.raw):
                yield Word(item.group(), word.start + item.start())


def _changes_to(part: Word, before: State, renaming: Renaming) -> Iterator[_Change]:
    """The spellings to try for a part: it may name what was renamed, or start a name that the new one starts alike."""
    for kind, names in _names(before).items():
        found = matches(part.text, names)
        if len(found) != 1:
            continue
        is_renamed = (kind, found[0]) == (renaming.kind, renaming.old)
        if is_renamed or matches(part.text, [renaming.new]):
            name = renaming.now(kind, found[0])
            yield _Change(part, _spelled(name))
            yield _Change(part, _quoted(name))
            if kind != "combatant":
                yield _Change(part, f"{kind}:{_spelled(name)}")
    is_their_plural = part.bare.endswith("s") and matches(part.bare[:-1], [series_of(renaming.old)])
    if renaming.kind == "combatant" and is_their_plural:
        yield _Change(part, f"{part.raw},{_spelled(renaming.new)}")
        yield _Change(part, _spelled(renaming.new))


def _plain_mentions(parser: Parser, before: Draft, renaming: Renaming, line: str) -> list[_Change]:
    """For a line that cannot be read yet, as when it names someone still to come: each part that names only this."""
    names = list(chain.from_iterable(_names(before.state).values()))
    changes: list[_Change] = []
    for part in _parts(line, renaming):
        is_a_verb = part.start == 0 and parser.knows(part.bare)
        if is_a_verb or part.bare in before.game.roll_words or matches(part.text, names) != [renaming.old]:
            continue
        spelling = _quoted(renaming.new) if parser.knows(renaming.new) else _spelled(renaming.new)
        if _are_apart([*changes, _Change(part, spelling)]):
            changes.append(_Change(part, spelling))
    return changes


def _spelled(name: str) -> str:
    # A semicolon would end the command.
    return _quoted(name) if ";" in name else typed(name)


def _quoted(name: str) -> str:
    unquoted = name.replace('"', "")
    return f'"{unquoted}"'


def _are_apart(changes: Sequence[_Change]) -> bool:
    return all(earlier.part.end <= later.part.start for earlier, later in pairwise(changes))


def _changed(line: str, changes: Sequence[_Change]) -> str:
    for change in reversed(changes):
        line = line[: change.part.start] + change.text + line[change.part.end :]
    return line
