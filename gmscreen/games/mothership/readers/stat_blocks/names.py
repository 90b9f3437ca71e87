"""Finding a creature's name in the text before its stats."""

import re
from typing import NamedTuple

from gmscreen.core.english import LITTLE_WORDS, in_digits, singular
from gmscreen.games.mothership.readers.stat_blocks.attacks import DAMAGE, DICE
from gmscreen.games.mothership.readers.stat_blocks.stats import is_a_key
from gmscreen.play.loose_text import LooseText

_MOST_WORDS = 6
_MOST_LINES_ABOVE = 60
_LONGEST_LEAD = 1000
_AROUND_A_NAME = " :;,-•|=/"
_DECORATION = re.compile(r"^[!>=~§]+ (?=\w)")

_SECTION_LABEL = re.compile(
    r"(?i)(?:(?:\w+ )?stat(?:s|istics|[ -]?(?:block|line))|(?:special )?(?:abilities|attacks?|rules)|special|traits|weapons?"
    r"|description|appearance|behaviou?r|tactics|notes?|overview|lore|background|ecology|defen[cs]es?|saves|details"
    r"|attributes|actions|equipment|gear|summary|profile|mechanics|1e|mothership(?: 1e)?)"
)
_LABELLED = re.compile(
    r"""(?im)(?:(?:^|(?<={ ))name ?::? ?|^(?:\S+ ){0,3}name=(?="))(?P<name>"[^"\n]{1,120}"|[^;\n]{1,120}?(?=;|, \w+:|$))"""
)
_PHASE = re.compile(r"(?i)(?:phase|stage|form|tier) [0-9]")
_ROW_NUMBER = re.compile(r"[0-9]{1,3}(?:-[0-9]{1,3})?(?:[.:)]| ·) ")
_COUNT_BEFORE = re.compile(rf"(?P<count>{DICE}|[0-9]{{1,9}}|[A-Za-z]+)\s*x?\s+(?=[^\s·-])", re.IGNORECASE)
_COUNT_AFTER = re.compile(
    rf"\s*(?:\(x? ?(?P<bracketed>{DICE}|[0-9]{{1,3}})x?\)|\bx ?(?P<times>[0-9]{{1,3}}))$", re.IGNORECASE
)
_SENTENCE_END = re.compile(r"(?:(?<=[a-z]{3})|(?<=[A-Z]{4})|(?<=[\d)\]]))[.!?;]+\s+")
_AFTER_A_LEADING_NAME = re.compile(r": | - |, ")
_LINKING_VERB = re.compile(r"(?i)(?:,? (?:each|all|both))? (?:has|have|with|is|are|each)$")
_ASIDE_AT_THE_END = re.compile(r" \([^()0-9]*\)$")
_GENERAL_LABEL = re.compile(
    rf"(?i)enem(?:y|ies)|foes?|encounters?|npcs?|monsters?|{_SECTION_LABEL.pattern.removeprefix('(?i)')}"
)
_COUNT = rf"\b(?:{DICE}|[0-9]+|two|three|four|five|six)"
_COUNTS_IN_WORDS = {"a pair of ": "2", "a couple of ": "2", "a trio of ": "3", "a dozen ": "12"}
_CAPITALISED = r"[A-ZÀ-Þ][\w'’.-]*"
_LAST_PROPER_NAME = re.compile(rf"{_CAPITALISED}(?: (?:of (?:the )?)?{_CAPITALISED})*$")
_LAST_COUNTED_THING = re.compile(
    r"(?i)\b(?:an?|the|some|(?P<count>[0-9d]+|two|three|four|five|six)) (?P<name>(?:[\w'’-]+ ?){1,3})$"
)
# "Wants a transfer." ends in a thing, but that is not what the stats are of.
_ABOUT_THE_ONE_ABOVE = re.compile(
    r"(?:(?:He|She) \w+|(?!Contains|Holds|Houses|Hides)[A-Z][a-z]+s) (?:an?|the|some|to) "
)
_NAME_IN_CAPITALS = re.compile(r"[A-Z][A-Z0-9'’ -]{2,}[A-Z0-9](?=[.:,]? [A-Z]?[a-z])")


class Naming(NamedTuple):
    """A name as written, perhaps with a count, and where it is. The creature's own text begins at `start`."""

    written: str
    start: int
    # The stretch that holds only the name.
    span: tuple[int, int]
    is_amid_prose: bool = False
    heading_level: int = 0


def is_a_section_label(text: str) -> bool:
    """Whether these words head a part of a creature's entry, as Stats and Abilities do."""
    return _SECTION_LABEL.fullmatch(text.strip(_AROUND_A_NAME)) is not None


def is_a_title(text: str) -> bool:
    """Whether a line could be a name and nothing more."""
    text = text.strip(_AROUND_A_NAME)
    words = text.split()
    if not 0 < len(words) <= _MOST_WORDS or is_a_section_label(text) or is_a_key(text):
        return False
    is_a_sentence = text.endswith((".", "!", "?")) and not text.isupper()
    has_letters = any(character.isalpha() for character in text)
    return (
        has_letters
        and (text[0].isalnum() or (text[-1] not in '"”' and text[0] in '"“'))
        and not is_a_sentence
        and not re.search(": |;", text)
    )


def name_and_count(written: str) -> tuple[str, str]:
    """The count may be dice."""
    name = written.strip(_AROUND_A_NAME + ".").rstrip(" (")
    name = name[1:-1] if re.fullmatch('["“][^"“]*["”]', name) else name
    count = "1"
    for words, number in _COUNTS_IN_WORDS.items():
        if name.lower().startswith(words):
            return singular(name[len(words) :]), number
    before = _COUNT_BEFORE.match(name)
    if after := _COUNT_AFTER.search(name):
        name, count = name[: after.start()], after["bracketed"] or after["times"]
    elif before and re.fullmatch(rf"(?i)[0-9]+|{DICE}", in_digits(before["count"])):
        is_a_word = before["count"].isalpha()
        # Two Face is a name, and two guards are a count.
        if not is_a_word or singular(name) != name:
            name, count = name[before.end() :], in_digits(before["count"])
    return (name if count == "1" else singular(name)), count


def find_name(page: LooseText, earliest: int, start: int, end: int) -> Naming | None:
    """The name for the stats from `start` to `end`. All before `earliest` is another creature's."""
    lead_start = max(earliest, page.start_of_line(start), start - _LONGEST_LEAD)
    labelled = _labelled(page, earliest, start, end)
    if labelled:
        return labelled
    above = _above(page, earliest, lead_start)
    beside = _beside(page, lead_start, start, has_one_above=above is not None)
    if beside is None:
        return above
    line_above = page.lines[max(0, page.index_at(start) - 1)].text
    if line_above.isdecimal() and beside.start == lead_start and lead_start - len(line_above) > earliest:
        # A column's edge fell between the count and the name.
        first = lead_start - len(line_above) - 1
        return Naming(f"{line_above} {beside.written}", first, (first, beside.span[1]))
    if _ABOUT_THE_ONE_ABOVE.match(page.text, lead_start) and beside.written[1:].islower():
        return above
    is_only_described = beside.is_amid_prose and beside.written.islower()
    is_right_under_a_title = above and not page.text[above.span[1] : lead_start].strip()
    if above and is_only_described and is_right_under_a_title and not above.heading_level:
        return above
    return beside


def _labelled(page: LooseText, earliest: int, start: int, end: int) -> Naming | None:
    """A line such as "name: Tin Usher", in the same paragraph as the stats."""
    first = max(earliest, page.text.rfind("\n\n", earliest, start), start - _LONGEST_LEAD)
    found = list(_LABELLED.finditer(page.text, first, start))[-1:] or list(
        _LABELLED.finditer(page.text, start, end)
    )
    if not found:
        return None
    return Naming(found[0]["name"], min(found[0].start(), start), found[0].span())


def _beside(page: LooseText, lead_start: int, start: int, has_one_above: bool) -> Naming | None:
    """A name on the same line as the stats."""
    lead = page.text[lead_start:start]
    if numbered := _ROW_NUMBER.match(lead):
        lead = " " * numbered.end() + lead[numbered.end() :]
    lead = _without_its_attack(lead.rstrip(_AROUND_A_NAME), has_one_above)
    words = lead.strip(_AROUND_A_NAME + ".")
    if not words or is_a_section_label(words):
        return None
    if lead_start != page.start_of_line(start):
        # It follows another creature on the line, and the sentences between are that one's.
        words = _SENTENCE_END.split(words)[-1].strip(_AROUND_A_NAME)
        lead_start += lead.rindex(words)
        lead = words
    written = _name_in(words, page.line_at(start).bold)
    if not written:
        return None
    position = lead_start + lead.rindex(written)
    if not written[0].isalnum() or words.startswith(written):
        position = lead_start + lead.index(written)
        return Naming(written, lead_start, (lead_start, position + len(written)))
    # A name in the middle of a sentence stays in it, for the notes.
    is_at_the_end = _LINKING_VERB.sub("", words).endswith(written)
    end = lead_start + len(lead.rstrip()) if is_at_the_end else position
    return Naming(written, lead_start, (position, end), is_amid_prose=True)


def _without_its_attack(lead: str, has_one_above: bool) -> str:
    """A creature with no Combat may have its attack before its first stat: Mould Bed Lash 2d10 DMG."""
    damage = DAMAGE.search(lead)
    if damage is None or not re.search(rf"(?i)(?:dmg|damage|wounds?|{DICE})\W*$", lead):
        return lead
    before = re.sub(r"[0-9/]+\s*$", "", lead[: damage.start()]).rstrip(_AROUND_A_NAME + "(")
    if parted := re.match(r".*\w(?=[:,.;] | - )", before) or _NAME_IN_CAPITALS.match(before):
        return parted[0]
    if has_one_above:
        return ""
    return before.rpartition(" ")[0] or before


def _name_in(words: str, bold: tuple[str, ...]) -> str:
    """The name in a line's words, which may be prose."""
    unlinked = _LINKING_VERB.sub("", words)
    if unlinked != words and _is_only_a_name(unlinked):
        return re.sub(r"(?i)^(?:the|an?|each) ", "", unlinked)
    if _is_only_a_name(words) and not _AFTER_A_LEADING_NAME.search(words):
        return words
    words = _ASIDE_AT_THE_END.sub("", unlinked) or unlinked
    bold_names = [name for name in bold if name in words and is_a_title(name)]
    for name in reversed(bold_names):
        if counted := re.search(rf"(?:{_COUNT} ?x? )?{re.escape(name)}$", words):
            return counted[0]
    sentence = _SENTENCE_END.split(words)[-1]
    first, *others = _AFTER_A_LEADING_NAME.split(sentence)
    last = others[-1] if others else first
    ends_with_a_name = _LAST_PROPER_NAME.search(last) is not None
    if bold_names and words.startswith(bold_names[0]) and not ends_with_a_name:
        return bold_names[0]
    if others and _is_only_a_name(first) and first[0].isupper() and not _GENERAL_LABEL.fullmatch(first):
        # "Spawn: it lets out 3 Mites" is an ability, and "Tobiah, their leader" is a name.
        names_another = len(last.split()) > _MOST_WORDS or re.search(rf"(?i){_COUNT} ", last)
        if not (names_another and _last_name_in(last)):
            return first
    if _is_only_a_name(last) and (last[0].isupper() or others):
        return last
    if bold_names:
        return bold_names[-1]
    opening = _AFTER_A_LEADING_NAME.split(words)[0]
    return _last_name_in(sentence) or (opening if _is_only_a_name(opening) else "")


def _is_only_a_name(text: str) -> bool:
    inner_words = {word for word in text.split()[1:] if word not in ("of", "the", "in", "and")}
    starts_as_prose = (
        re.match(r"(?:[Aa]n?|It|There|They) [a-z]|(?:As|Like|Same|Use|Treat) ", text) is not None
    )
    return (
        is_a_title(text)
        and LITTLE_WORDS.isdisjoint(inner_words)
        and not starts_as_prose
        and not _SENTENCE_END.search(text)
    )


def _last_name_in(sentence: str) -> str:
    """The thing that a sentence ends with: "… is a Rat King", "… by 3 guards"."""
    if proper := _LAST_PROPER_NAME.search(sentence):
        count = re.search(rf"(?i){_COUNT} ?x? $", sentence[: proper.start()])
        return f"{count[0] if count else ''}{proper[0]}"
    for start in reversed([word.start() for word in re.finditer(r"\S+", sentence)]):
        if thing := _LAST_COUNTED_THING.match(sentence, start):
            return thing[0] if thing["count"] else thing["name"]
    return ""


def _above(page: LooseText, earliest: int, lead_start: int) -> Naming | None:
    """The nearest title above the stats. Prose and headings such as Stats may stand between."""
    last = page.index_at(lead_start) - 1
    for index in range(last, max(-1, last - _MOST_LINES_ABOVE), -1):
        line = page.lines[index]
        start = page.starts[index]
        if start < earliest:
            break
        text = _DECORATION.sub("", line.text)
        text = _ROW_NUMBER.sub("", text, count=1) if _ROW_NUMBER.match(text) else text
        if line.heading_level and not is_a_section_label(text) and not is_a_key(text):
            return Naming(text, start, (start, start + len(line.text)), heading_level=line.heading_level)
        is_wrapped_prose = index < last and page.lines[index + 1].text[:1].islower() and len(text.split()) > 3
        is_an_attack = DAMAGE.search(text) and not DAMAGE.match(text)
        is_in_a_list = line.is_an_item and page.text[page.starts[index + 1] : lead_start].strip()
        if is_a_title(text) and not (line.is_italic or is_wrapped_prose or is_an_attack or is_in_a_list):
            return _with_its_first_half(page, index, Naming(text, start, (start, start + len(line.text))))
        opening = _NAME_IN_CAPITALS.match(text)
        name = line.bold[0] if line.bold and text.startswith(line.bold[0]) else opening[0] if opening else ""
        starts_a_paragraph = index == 0 or not page.lines[index - 1].text
        if (
            starts_a_paragraph
            and is_a_title(name)
            and not line.is_an_item
            and not text.startswith(f"{name}:")
        ):
            return Naming(name, start, (start, start + line.text.index(name) + len(name)))
    return None


def _with_its_first_half(page: LooseText, index: int, naming: Naming) -> Naming:
    """A column's edge may have broken a title with a hyphen."""
    above = page.lines[index - 1].text if index else ""
    if not re.search(r"[^\W\d]-$", above) or not is_a_title(above):
        return naming
    start = page.starts[index - 1]
    return Naming(above[:-1] + naming.written, start, (start, naming.span[1]))


def with_its_owner(page: LooseText, naming: Naming, earliest: int, before: Naming | None) -> Naming:
    """ "Phase 2" is a phase of the creature that is named above it, or of the one before."""
    if not _PHASE.fullmatch(naming.written):
        return naming
    above = _above(page, earliest, naming.start)
    if above and not page.text[above.span[1] : naming.start].strip():
        return above._replace(
            written=f"{above.written}, {naming.written}", span=(above.span[0], naming.span[1])
        )
    owner = before.written.rpartition(", ")[0] or before.written if before else ""
    return naming._replace(written=f"{owner}, {naming.written}") if owner else naming
