"""What to offer in place of a line that was refused: up to three whole lines that would work."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import NamedTuple

from gmscreen.commands.arguments import Cursor, People, Who
from gmscreen.commands.arguments.people_lists import is_a_whole_name
from gmscreen.commands.command import Command
from gmscreen.commands.language import Language
from gmscreen.commands.speech.difficulty import HOW_HARD
from gmscreen.commands.speech.readings import Reading, readings_of
from gmscreen.commands.speech.sentence import Sentence
from gmscreen.commands.tokens import split
from gmscreen.core.english import LITTLE_WORDS, in_every_form
from gmscreen.core.kinds_of_word import WORDS_OF_HIDING
from gmscreen.core.names import fold, is_one_slip_from, typed
from gmscreen.core.refusal import Refused, ValueNeeded
from gmscreen.play.game import Draft
from gmscreen.play.numbering import series_of

MOST_OFFERS = 3

_HEALING = ("heal", "treat", "recover", "aid", "untag")
_CARE = in_every_form("heal treat treatment recover mend stabilize doctor surgery hospital clinic rid")
_NEVER_DROPPED = ("another", "hide", "secretly", "minus", "fails", "fail", *WORDS_OF_HIDING)
_MOST_TRIED = 12
_MOST_VALUES_TRIED = 5
_LONGEST_LINE = 200
_SHORTEST_SLIP = 3
_STRIKING = in_every_form("attack hit strike swing charge lunge")


class _Offer(NamedTuple):
    line: str
    effect: object


def offers_for(
    language: Language, draft: Draft, line: str, can_be_done: Callable[[Command], bool]
) -> list[str]:
    """Lines that would work, by what this one seems to mean. `can_be_done` judges one that is not about play."""
    if len(line) > _LONGEST_LINE:
        return []
    sentence = language.sentence(draft, line)
    readings = language.readings(draft, line)

    def working(candidates: Iterable[str]) -> list[str]:
        offers: list[_Offer] = []
        for candidate in islice(_each_once(candidates), _MOST_TRIED):
            for offer in _working(language, draft, candidate, can_be_done):
                if not _is_far_fetched(sentence, offer.line) and all(
                    offer.effect != other.effect for other in offers
                ):
                    offers.append(offer)
            if len(offers) >= MOST_OFFERS:
                break
        return [offer.line for offer in offers[:MOST_OFFERS]]

    if hardness := HOW_HARD.search(line):
        tilt = "advantage" if hardness[1].lower() in ("easy", "simple") else "disadvantage"
        if lines := working([f"{line} with {tilt}"]):
            return lines
    if lines := working(
        chain([line], _finished(sentence, readings), _with_a_slip_mended(language, sentence))
    ):
        return lines
    if readings:
        return []
    lines = working(_finished(sentence, _near_readings(language, sentence)))
    starts_with_a_verb = (
        language.knows(sentence.bare[0]) and len(sentence.bare[0]) > 1 if sentence.words else True
    )
    if len(sentence.words) > 1 and not starts_with_a_verb:
        lines[MOST_OFFERS - 1 :] = [f"note {line.strip()}"]
    return lines


def _near_readings(language: Language, sentence: Sentence) -> list[Reading]:
    """What the line would mean without some of its words, or by words of a like meaning."""
    first_verb = language.first_verb(sentence.draft, sentence.line)
    is_about_healing = not _CARE.isdisjoint(sentence.bare)
    near = []
    for reading in readings_of(sentence, language.verbs.values(), lenient=True):
        has_found_more_than_a_name = reading.rank.cues or (
            reading.verb.acts_on == "draft" and any(reading.texts[1:])
        )
        # It must not turn someone unknown into the selected combatant.
        drops_its_subject = reading.is_left_to_the_selection and sentence.words[0].raw in reading.left_out
        is_a_guess = reading.rank.has_unknown_words and bool(reading.left_out)
        drops_its_verb = first_verb not in (None, reading.verb) and reading.rank.cues == 0
        # One who sees a doctor about a wound is not offered another.
        is_the_opposite = is_about_healing and not any(map(reading.verb.is_said_with, _HEALING))
        # One who "searches the dead guard" is not offered death.
        is_grave = reading.verb.name == "kill" or "status=" in reading.line
        is_too_grave_to_guess = is_grave and len(reading.left_out) > 1
        drops_what_matters = any(word.lower() in _NEVER_DROPPED for word in reading.left_out)
        if has_found_more_than_a_name and not (
            is_too_grave_to_guess
            or drops_what_matters
            or _sets_friends_to_fight(sentence, reading)
            or drops_its_subject
            or drops_its_verb
            or is_a_guess
            or is_the_opposite
        ):
            near.append(reading)
    near.sort(key=lambda one: (one.rank.has_unknown_words, one.rank.cues, one.rank.words_left_out))
    return near


def _sets_friends_to_fight(sentence: Sentence, reading: Reading) -> bool:
    named = [name for people in reading.about if isinstance(people, People) for name in people.names]
    are_friends = len(named) > 1 and all(sentence.draft[name].side in ("pc", "ally") for name in named)
    return reading.verb.name == "attack" and are_friends and not reading.rank.cues


def _is_far_fetched(sentence: Sentence, offer: str) -> bool:
    """It would replace a purse with a sum that changed hands, or strike someone in a line that tells of no blow."""
    if "credits=" in offer:
        return not re.search(r"(?i)\b(?:set|has|have|is|now)\b|=", sentence.line)
    if not offer.startswith("attack "):
        return False
    deed = "".join(sentence.bare[sentence.after_its_subject : sentence.after_its_subject + 1])
    names_both = len(sentence.names_between(0, len(sentence.words))) > 1
    is_a_blow = (
        deed in sentence.attack_verbs | _STRIKING
        or sentence.bare[0] in _STRIKING
        or is_one_slip_from(sentence.bare[0], "attack")
    )
    return not (is_a_blow or names_both)


def _finished(sentence: Sentence, readings: Sequence[Reading]) -> Iterator[str]:
    """The readings as lines. One that lacks an argument is given with each likely value of it."""
    for reading in readings:
        if reading.missing is None:
            yield reading.line
            continue
        argument = reading.verb.arguments[reading.missing]
        cursor = Cursor(sentence.draft, "", (), reading.about)
        values = _rivals(cursor) if isinstance(argument, Who) else argument.offers(cursor, "")
        strange = [
            value for word in reading.left_out[:1] for value in argument.offers_for_a_strange_word(word)
        ]
        values = chain(strange, values)
        if not argument.free and not argument.repeats:
            for value in islice(values, _MOST_VALUES_TRIED):
                yield reading.with_text(reading.missing, value).line


def _rivals(cursor: Cursor) -> list[str]:
    """Those who are on their feet, the other side first."""
    draft = cursor.draft
    is_a_foe = bool(cursor.who) and draft[cursor.who[0]].side == "foe"
    standing = [who for who in draft.state.combatants if who.status == "ok" and who.name not in cursor.who]
    return [
        typed(who.name)
        for who in sorted(standing, key=lambda who: ((who.side == "foe") == is_a_foe, who.hidden))
    ]


def _with_a_slip_mended(language: Language, sentence: Sentence) -> Iterator[str]:
    """The line with one word replaced: by a known one that is a letter away, or by each name that it could be."""
    line = sentence.line
    state = sentence.draft.state
    known = _known_words(language, sentence)
    folded = set(map(fold, known))
    for word in split(line):
        text = word.text.partition("=")[0].rstrip(",.!?+-")
        stem = text.rstrip("0123456789")
        if len(stem) < _SHORTEST_SLIP or stem.lower() in LITTLE_WORDS or word.quoted:
            continue
        meant = []
        is_known = fold(stem) in (*folded, "hard", "asks", "hack") or is_a_whole_name(sentence.draft, stem)
        if not is_known and stem.lower() not in sentence.vocabulary:
            # A capital within the line marks a name, so Jun is no slip for gun.
            could_be = [one for one in known if one[:1].isupper() or not (word.start and stem.istitle())]
            meant = [one + text.removeprefix(stem) for one in could_be if is_one_slip_from(stem, one)]
        starting = [name for name in state.names if fold(name).startswith(fold(text))]
        is_numbered = re.match(r" [0-9]", line[word.end :]) is not None
        if len(starting) > 1 and not is_numbered:
            meant += [typed(name) for name in starting[:MOST_OFFERS]]
        for one in meant:
            yield line[: word.start] + one + line[word.start + len(text) :]


def _known_words(language: Language, sentence: Sentence) -> list[str]:
    state = sentence.draft.state
    names = [*map(series_of, state.names), *(clock.name for clock in state.clocks)]
    names += [hazard.name for hazard in state.hazards]
    verbs = [word for verb in language.verbs.values() for word in (verb.name, *verb.sayings.synonyms)]
    verbs += [*sentence.draft.game.pack.weapon_verbs, "take", "gain", "lose", "save"]
    words = [word for name in names for word in name.split()]
    return list(
        dict.fromkeys([*words, *sorted(sentence.known_words), *verbs, *(f"{verb}s" for verb in verbs)])
    )


def _working(
    language: Language, draft: Draft, line: str, can_be_done: Callable[[Command], bool], may_add: bool = True
) -> Iterator[_Offer]:
    """The line if it would work, or else the line with each value that it is refused for lacking."""
    try:
        command = language.parse(draft, line)
        if command is None:
            return
        if command.verb.acts_on == "draft":
            if effect := language.effect_of(draft, command):
                yield _Offer(line, effect)
        elif can_be_done(command):
            yield _Offer(line, (command.verb.name, command.values))
    except ValueNeeded as needed:
        for ending in needed.endings if may_add else ():
            yield from _working(
                language, draft, f"{language.spelled_out(draft, line)} {ending}", can_be_done, may_add=False
            )
    except Refused:
        return


def _each_once(lines: Iterable[str]) -> Iterator[str]:
    seen = set()
    for line in lines:
        if line not in seen:
            seen.add(line)
            yield line
