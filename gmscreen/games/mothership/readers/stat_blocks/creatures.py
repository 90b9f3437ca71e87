"""Making a creature of each group of stats, with the name before it and the attacks and abilities around it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from gmscreen.core.refusal import Refused
from gmscreen.games.mothership.pack import rules
from gmscreen.games.mothership.readers.stat_blocks import names, numbers
from gmscreen.games.mothership.readers.stat_blocks.attacks import DAMAGE, Attacks, ends_with_damage
from gmscreen.games.mothership.readers.stat_blocks.groups import MAX_BLOCK, Group, groups_in
from gmscreen.games.mothership.readers.stat_blocks.source_code import without_its_code
from gmscreen.games.mothership.readers.stat_blocks.stats import is_a_key
from gmscreen.play.fields import MAX_TEXT
from gmscreen.play.loose_text import Excerpt, LooseText, unwrapped
from gmscreen.play.readers import Intake

_QUOTED_LENGTH = 60
_STARTS_WITH_A_LABEL = re.compile(r"[^\W\d][\w' -]{0,30}:(?: |$)")
_SPECIAL = re.compile(r"^special\s*:\s*", re.IGNORECASE)


@dataclass
class _Entry:
    """An entry is all the text about one creature. It runs from `start` to `end`."""

    group: Group
    naming: names.Naming | None
    start: int
    end: int


def first_line_of_one(text: str) -> int | None:
    page = _page_of(Excerpt(text))
    groups = groups_in(page)
    return page.line_at(groups[0].start).number if groups else None


def holds_nothing_else(text: str) -> bool:
    """Whether all of a text is creatures' entries, but for a title."""
    page = _page_of(Excerpt(text))
    entries = _entries(page)
    if not entries or any(entry.naming and entry.naming.is_amid_prose for entry in entries):
        return False
    others = [page.line_at(position) for position in _left_out(page, entries)]
    has_front_matter = text.lstrip().startswith("---")
    others = [line for line in others if not (has_front_matter and re.match(r"[\w-]+:", line.text))]
    return len(others) <= 1 and all(line.heading_level for line in others)


def read_creatures(intake: Intake, excerpt: Excerpt) -> None:
    page = _page_of(excerpt)
    entries = _entries(page)
    is_titled = len(entries) == 1 and any(character.isalpha() for character in excerpt.title)
    for entry in entries:
        line = page.line_at(entry.group.start).number
        intake.point_at(f"{intake.source}, line {line}" if intake.source else "")
        with intake.blaming():
            values = _creature(intake, page, entry, excerpt.title if is_titled else "")
            intake.recruit(values, "ally" if "loyalty" in values else "foe", tell=True)
    for position in _left_out(page, entries):
        intake.passed_over(page.text[position : page.end_of_line(position)][:_QUOTED_LENGTH])


def _page_of(excerpt: Excerpt) -> LooseText:
    return LooseText(excerpt._replace(text=without_its_code(excerpt.text)), is_a_key)


def _entries(page: LooseText) -> list[_Entry]:
    entries: list[_Entry] = []
    for group in groups_in(page):
        earliest = entries[-1].group.end if entries else 0
        naming = names.find_name(page, earliest, group.start, group.end)
        if naming:
            naming = names.with_its_owner(page, naming, earliest, entries[-1].naming if entries else None)
        start = naming.start if naming else max(earliest, page.start_of_line(group.start))
        if entries:
            entries[-1].end = start
        elif naming is None:
            start = 0
        entries.append(_Entry(group, naming, start, len(page.text)))
    for entry in entries:
        entry.end = _end_of_its_section(page, entry)
    return entries


def _end_of_its_section(page: LooseText, entry: _Entry) -> int:
    """A heading ends an entry, unless it is a lesser one than the creature's own, or one such as Abilities."""
    own_level = entry.naming.heading_level if entry.naming else 0
    for index in range(page.index_at(entry.group.end) + 1, page.index_at(entry.end) + 1):
        line = page.lines[index]
        is_its_own = 0 < own_level < line.heading_level or names.is_a_section_label(line.text)
        if line.heading_level and not is_its_own:
            return min(entry.end, page.starts[index])
    return entry.end


def _left_out(page: LooseText, entries: list[_Entry]) -> Iterator[int]:
    """Where each line starts that is in no entry."""
    ends = [0, *(entry.end for entry in entries)]
    starts = [*(entry.start for entry in entries), len(page.text)]
    for end, start in zip(ends, starts, strict=True):
        for line in re.finditer(r"[^\n]*\w[^\n]*", page.text[end:start]):
            yield end + line.start()


def _creature(intake: Intake, page: LooseText, entry: _Entry, title: str) -> dict[str, object]:
    group = entry.group
    _check_extent(group)
    values = _name_and_count(intake, entry, title)
    name = values["name"]
    tiers = numbers.tiers_of(group.stats)
    if tiers > 1 and not 1 <= intake.tier <= tiers:
        raise Refused(
            f"{name} has {tiers} tiers. Which one? End the line with tier 1, or up to tier {tiers}."
        )
    values |= numbers.values_of(group.stats, page.text, intake.tier, tiers)

    if intake.is_notes and entry.naming and entry.naming.is_amid_prose:
        # What leads up to the name is about the place, and is on its page.
        entry.start = entry.naming.span[0]
    attacks = Attacks(rules(intake.draft))
    notes: list[str] = []
    unread: list[str] = []
    for text, is_among_stats in _passages(page, entry):
        text = numbers.at_tier(text, intake.tier, tiers)
        if is_among_stats:
            others = attacks.take_from_among_stats(text)
            # A save is called for in play, from the notes.
            unread += [one for one in others if " save or " not in one.lower()]
            notes += [f"{'; '.join(others)};"] if others else []
        else:
            notes += attacks.take_from_a_passage(text)
    if unread:
        intake.remark(f"Not understood, so kept in {name}'s notes: {'; '.join(unread)}")
    values["notes"] = _as_notes(intake, str(name), notes)
    return values | attacks.entry


def _check_extent(group: Group) -> None:
    if group.is_unclosed and group.end - group.start < MAX_BLOCK:
        raise Refused("this stat block's [ is never closed.")
    if group.end - group.start >= MAX_BLOCK:
        subject = "this stat block's [ is never closed, or it" if group.is_unclosed else "this stat block"
        raise Refused(f"{subject} is too long: the limit is {MAX_BLOCK:,} characters.")


def _name_and_count(intake: Intake, entry: _Entry, title: str) -> dict[str, object]:
    written = entry.naming.written if entry.naming else title
    if not written:
        raise Refused("these stats have no name. Put one before them.")
    name, count = names.name_and_count(written)
    if entry.naming and entry.naming.is_amid_prose:
        name = name[:1].upper() + name[1:]
    if count.isdecimal():
        return {"name": name, "count": count}
    if entry.naming and not entry.naming.is_amid_prose and not intake.is_notes:
        raise Refused(f"'{written}' starts with dice. Roll them, and put the number in their place.")
    intake.remark(f"Of {written}, one was made. For more, type foe {count} {name}")
    return {"name": name}


def _passages(page: LooseText, entry: _Entry) -> Iterator[tuple[str, bool]]:
    """An entry's text without its name and stats, in pieces, each with whether it is among the stats."""
    group = entry.group
    cuts = [(stat.start, stat.end) for stat in group.stats]
    if entry.naming:
        cuts.append(entry.naming.span)
    if group.bracket:
        cuts.append((group.start, group.start + 1))
    cuts += [(entry.start, entry.start), (group.end, group.end), (entry.end, entry.end)]
    for (_, start), (end, _) in pairwise(sorted(cuts)):
        is_inside = group.start <= start and end <= group.end
        for first, last in _paragraphs(
            page, start, end, is_broken_anywhere=is_inside and bool(group.bracket)
        ):
            text = page.text[first:last].strip(" \n:;,-|").removeprefix(". ")
            ends_in_damage = last == group.start and ends_with_damage(text)
            is_beside = not group.bracket and bool(
                ends_in_damage or (first == group.end and DAMAGE.search(text))
            )
            is_prose = (
                "\n" in page.text[start:first]
                and _STARTS_WITH_A_LABEL.match(text)
                and not DAMAGE.search(text)
            )
            if not re.search(r"\w", text):
                continue
            if is_beside and first == group.end and ". " in text:
                sentence, _, text = text.partition(". ")
                yield sentence, True
                is_beside = False
            yield text, (is_inside and not is_prose) or is_beside


def _paragraphs(page: LooseText, start: int, end: int, is_broken_anywhere: bool) -> Iterator[tuple[int, int]]:
    """Parts a stretch of text at each line break that was not made by a column's edge."""
    first = start
    for index in range(page.index_at(start) + 1, page.index_at(max(start, end - 1)) + 1):
        line = page.lines[index]
        so_far = page.text[max(first, page.starts[index - 1]) : page.starts[index]].strip()
        ends_an_attack = re.search(r"(?i)(?:dmg|damage|d[0-9]+|[\])])$", so_far) and line.text[:1].isupper()
        is_new = line.is_an_item or line.heading_level or _STARTS_WITH_A_LABEL.match(line.text)
        is_after_a_stop = not so_far or so_far.endswith(".") or names.is_a_section_label(so_far)
        carries_on = re.match(r"(?i)(?:dmg|or)\b", line.text)
        if not is_broken_anywhere and not carries_on and (is_new or is_after_a_stop or ends_an_attack):
            yield first, page.starts[index]
            first = page.starts[index]
    yield first, end


def _as_notes(intake: Intake, name: str, passages: list[str]) -> str:
    kept = [_SPECIAL.sub("", passage) for passage in passages if not names.is_a_section_label(passage)]
    notes = unwrapped(
        " ".join(text if re.search(r"[.!?;:\"”]$|^$", text) else f"{text};" for text in kept)
    ).rstrip(";")
    if len(notes) > MAX_TEXT:
        intake.remark(f"{name}'s notes hold only the first {MAX_TEXT:,} of {len(notes):,} characters")
    return notes[:MAX_TEXT]
