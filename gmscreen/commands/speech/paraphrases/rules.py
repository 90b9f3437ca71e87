"""Trying each rule of paraphrase. A rule knows one turn of speech, and which verb it must come to."""

import re
from collections.abc import Iterator, Mapping

from gmscreen.commands.arguments import People, Who
from gmscreen.commands.speech.counts import is_a_count_or_a_label
from gmscreen.commands.speech.difficulty import NUMBER_NEEDED
from gmscreen.commands.speech.paraphrases import (
    actions,
    arrivals,
    belongings,
    deeds,
    gist,
    health,
    orders,
    payments,
    purses,
    scenery,
    sheets,
    trading,
    whereabouts,
)
from gmscreen.commands.speech.paraphrases.said import Paraphrase, Said, subject_of
from gmscreen.commands.speech.sentence import Sentence
from gmscreen.commands.verb import Verb

_DICE_AT_THE_END = re.compile(
    r"(?i)(?:,? (?:with|at) (?P<tilt>(?:dis)?advantage))?"
    r"(?<! at)(?<! by)(?<! for)(?<! to),? (?P<dice>\?|(?:@ |rolls? |rolled |gets? )?(?:an? )?[0-9]+(?:,? (?:and )?[0-9]+)*)$"
)


def paraphrases(sentence: Sentence, verbs: Mapping[str, Verb]) -> Iterator[Paraphrase]:
    for of_any_line in (*orders.RULES, *arrivals.RULES, *scenery.RULES):
        yield from of_any_line(sentence)
    yield from payments.payment_in(sentence)
    subject = subject_of(sentence)
    if subject is None or not isinstance(subject.thing, People):
        return
    after = sentence.words[subject.end + (sentence.bare[subject.end] == "'s") :]
    rest = sentence.line[after[0].start :].rstrip(".!") if after else ""
    if sentence.bare[subject.end] == "'s" and after and after[0].bare in ("in", "at", "on"):
        rest = f"is {rest}"
    where = re.match(r"(?i)(?:in|at|on) (?:the )?(\w+)", rest)
    if where and sentence.could_narrow_a_group(subject.thing, where[1]):
        return
    # The 2 of Guard 2 is no die.
    names_end = max(
        sentence.words[one.end - 1].end
        for at in range(len(sentence.words))
        for one in sentence.mentions_at(at, Who())
    )
    ending = _DICE_AT_THE_END.search(rest, max(0, names_end - after[0].start)) if after else None
    said = Said(sentence, subject.thing, subject.text, rest, "")
    for rule in (
        *sheets.RULES,
        *trading.FIRST_RULES,
        *purses.RULES,
        *belongings.RULES,
        *trading.RULES,
        *whereabouts.RULES,
        *actions.RULES,
        *health.RULES,
    ):
        yield from rule(said)
    if not {"check", "attack"} <= verbs.keys():
        return
    yield from deeds.an_attack_by_its_roll(said, verbs)
    if any(is_a_count_or_a_label(sentence, word) for word in after):
        return
    if ending and re.search(rf"(?i)\b{NUMBER_NEEDED}(?: an?)?$", rest[: ending.start()]):
        # The 10 of "difficulty 10" is no die.
        return
    if ending:
        dice = "?" if ending["dice"] == "?" else "@ " + " ".join(re.findall("[0-9]+", ending["dice"]))
        said = said._replace(rest=rest[: ending.start()], dice=f"{ending['tilt'] or ''} {dice}".lstrip())
    yield from deeds.an_attack_by_its_means(said)
    if not gist.is_a_blow_with_their_weapon(said):
        yield from gist.a_check_by_its_gist(said, verbs)
        for rule in deeds.RULES:
            yield from rule(said)
        yield from deeds.a_roll_by_its_deed(said, verbs)
    yield from gist.an_attack_by_its_gist(said, verbs)
