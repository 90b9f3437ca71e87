"""Finding afflictions in a GM's notes: a table of waits, or a list of stages."""

import re
from contextlib import suppress
from typing import NamedTuple

from gmscreen.core.lore import Affliction, Stage
from gmscreen.core.refusal import Refused
from gmscreen.importers.entry_reader import EntryReader
from gmscreen.importers.notes.outline import Chunk, Section, plain
from gmscreen.importers.notes.tables import body_of, joined
from gmscreen.importers.table_entries import DIE, with_commands_checked
from gmscreen.play.afflictions import BY_HAND, MAX_STAGES, read_wait

_AN_ILLNESS = re.compile(
    r"(?i)\b(?:affliction|disease|infection|illness|sickness|plague|fever|parasite|virus|poison|venom|curse|contagio)"
)
_STAGES = re.compile(r"(?i)\bstages?\b")
_A_STAGE = re.compile(r"(?i)(?:stage )?[0-9]+(?: ?\((?P<wait>[^)]+)\))?[.:)]? ?(?:[-–—·] )?(?P<text>.+)")
_HOW_OFTEN = re.compile(
    r"(?i)\b(?:every|each|per) (?P<count>[0-9][0-9d]* )?(?P<unit>round|minute|hour|day|week)"
)
_HANGS_ON_A_ROLL = re.compile(r"(?i)\b(?:save|check|test|roll|fail|if|unless)")


class _WrittenStage(NamedTuple):
    line: int
    wait: str
    text: str


def read_affliction(reader: EntryReader, name: str, block: Chunk, section: Section) -> Affliction | None:
    if block.rows and plain(block.rows[0][0].text).lower().rstrip(":") == "after":
        written = [
            _WrittenStage(first.number, plain(first.text), joined(rest)) for first, *rest in body_of(block)
        ]
    else:
        written = _stages_listed(block, section)
    stages: list[Stage] = []
    for line, wait, text in written:
        reader.point_at(f"{reader.source}, line {line}")
        with reader.blaming():
            if len(stages) == MAX_STAGES:
                raise Refused(f"an affliction has at most {MAX_STAGES} stages.")
            after = read_wait(wait)
        stages.append(
            Stage(after=after, text=with_commands_checked(reader, text, f"{reader.source}, line {line}"))
        )
    return Affliction(name=name, stages=tuple(stages)) if stages else None


def _stages_listed(block: Chunk, section: Section) -> list[_WrittenStage]:
    """Numbered items are stages where the page tells of both stages and an illness, and names no die for them."""
    header = plain(block.rows[0][0].text) if block.rows else ""
    items = [(row[0].number, joined(row)) for row in body_of(block)]
    items += [(line.number, joined([line])) for line in block.lines]
    prose = " ".join(
        plain(line.text)
        for one in section.blocks
        if one.kind == "text" and one is not block
        for line in one.lines
    )
    headings = f"{section.title} {section.parent.title if section.parent else ''}"
    first_words = " ".join(text.partition(" ")[0] for _, text in items)
    is_in_stages = _STAGES.search(f"{headings} {prose} {header} {first_words}")
    if (
        not is_in_stages
        or not _AN_ILLNESS.search(f"{headings} {prose}")
        or DIE.search(f"{section.title} {header}")
    ):
        return []
    usual_wait = _wait_between_stages(prose)
    stages: list[_WrittenStage] = []
    for line, text in items:
        if found := _A_STAGE.fullmatch(text):
            wait = _as_a_wait(found["wait"] or "")
            words = found["text"] if wait or not found["wait"] else f"({found['wait']}) {found['text']}"
            stages.append(_WrittenStage(line, wait or (usual_wait if stages else "0"), words))
    return stages if len(stages) > 1 else []


def _wait_between_stages(prose: str) -> str:
    """The GM brings on a stage that hangs on a roll, or whose time is not given."""
    for sentence in prose.split(". "):
        found = _HOW_OFTEN.search(sentence)
        if found and _STAGES.search(sentence) and not _HANGS_ON_A_ROLL.search(sentence):
            return _as_a_wait(f"{found['count'] or '1 '}{found['unit']}") or BY_HAND
    return BY_HAND


def _as_a_wait(text: str) -> str:
    with suppress(Refused):
        return read_wait(text)
    return ""
