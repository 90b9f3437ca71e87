"""Trying each rule of paraphrase. A rule knows one turn of speech, and which verb it must come to."""

import re
from collections.abc import Iterator, Mapping

from gmscreen.commands.arguments import People, Who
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
    whereabouts,
)
from gmscreen.commands.speech.paraphrases.said import Paraphrase, Said
from gmscreen.commands.speech.sentence import Mention, Sentence
from gmscreen.commands.verb import Verb
from gmscreen.core.english import VERBS_OF_GOING, in_every_form
from gmscreen.core.names import matches
from gmscreen.play import places

_DICE_AT_THE_END = re.compile(
    r"(?i)(?:,? (?:with|at) (?P<tilt>(?:dis)?advantage))?"
    r",? (?P<dice>\?|(?:@ |rolls? |rolled |gets? )?(?:an? )?[0-9]+(?:,? (?:and )?[0-9]+)*)$"
)
_ONLY_SETS_THE_SCENE = VERBS_OF_GOING | in_every_form(
    """see hear smell feel notice watch look glance stare peer listen realize realise remember recall think turn spin
    pull draw raise level ready brace grab grip reach lean kneel crouch step slip trip stumble stagger scream shout
    snarl roar laugh swear curse grit try open kick touch read breathe close"""
)


def paraphrases(sentence: Sentence, verbs: Mapping[str, Verb]) -> Iterator[Paraphrase]:
    for of_any_line in (*orders.RULES, *arrivals.RULES, *scenery.RULES):
        yield from of_any_line(sentence)
    yield from payments.payment_in(sentence)
    subject = _subject_of(sentence)
    if subject is None or not isinstance(subject.thing, People):
        return
    after = sentence.words[subject.end + (sentence.bare[subject.end] == "'s") :]
    rest = sentence.line[after[0].start :].rstrip(".!") if after else ""
    if sentence.bare[subject.end] == "'s" and after and after[0].bare in ("in", "at", "on"):
        rest = f"is {rest}"
    where = re.match(r"(?i)(?:in|at) (?:the )?(\w+)", rest)
    if where and subject.thing.swept_in and matches(where[1], places.names_of(sentence.draft.state)):
        # Only some of the group are meant, and it is not clear which.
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
        *purses.RULES,
        *belongings.RULES,
        *whereabouts.RULES,
        *actions.RULES,
        *health.RULES,
    ):
        yield from rule(said)
    if ending:
        dice = "?" if ending["dice"] == "?" else "@ " + " ".join(re.findall("[0-9]+", ending["dice"]))
        said = said._replace(rest=rest[: ending.start()], dice=f"{ending['tilt'] or ''} {dice}".lstrip())
    yield from gist.a_check_by_its_gist(said, verbs)
    for rule in deeds.RULES:
        yield from rule(said)
    yield from deeds.a_roll_by_its_deed(said, verbs)
    yield from gist.an_attack_by_its_gist(said, verbs)


def after_their_story(sentence: Sentence) -> Iterator[str]:
    """The line without a first clause that only sets the scene: "Vance sees the bodies and takes 1"."""
    subject = _subject_of(sentence)
    if subject is None or not isinstance(subject.thing, People):
        return
    said = Said(sentence, subject.thing, subject.text, sentence.line[sentence.words[subject.end].start :], "")
    for mark in re.finditer(r"(?i),? and (?:then )?|, (?:then )?", said.rest):
        story = said.rest[: mark.start()]
        if (
            story.strip()
            and story.split()[0].lower() in _ONLY_SETS_THE_SCENE
            and said.is_story(story)
            and not _holds_a_place(said, story)
        ):
            yield f"{said.subject} {said.rest[mark.end() :]}"
            # A second such clause is left out when that line is read.
            return


def _subject_of(sentence: Sentence) -> Mention | None:
    """Those whom the line starts by naming, if it goes on to say something of them."""
    subject = sentence.people_in_full_at(0) if sentence.words else None
    return subject if subject and subject.end < len(sentence.words) else None


def _holds_a_place(said: Said, story: str) -> bool:
    state = said.sentence.draft.state
    names = [
        *places.names_of(state),
        *(page.name for page in state.pages),
        *(one.name for one in state.hazards),
    ]
    goes_there = story.split()[0].lower() in VERBS_OF_GOING
    return goes_there and any(name.split()[-1].lower() in story.lower().split() for name in names)
