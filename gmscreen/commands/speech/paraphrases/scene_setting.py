"""A first clause that only sets the scene, as in "Vance sees the bodies and takes 1"."""

import re
from collections.abc import Iterator

from gmscreen.commands.arguments import People
from gmscreen.commands.speech.paraphrases.said import Said, subject_of
from gmscreen.commands.speech.sentence import Sentence
from gmscreen.core.english import VERBS_OF_GOING, in_every_form
from gmscreen.play import places

_ONLY_SETS_THE_SCENE = VERBS_OF_GOING | in_every_form(
    """see hear smell feel notice watch look glance stare peer listen realize realise remember recall think turn spin
    pull draw raise level ready brace grab grip reach lean kneel crouch step slip trip stumble stagger scream shout
    snarl roar laugh swear curse grit try open kick touch read breathe close search"""
)


def after_their_story(sentence: Sentence) -> Iterator[str]:
    """The line without such a clause."""
    subject = subject_of(sentence)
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
            rest = said.rest[mark.end() :]
            has_its_own_subject = bool(rest) and sentence.of(rest).people_in_full_at(0) is not None
            yield rest if has_its_own_subject else f"{said.subject} {rest}"
            # A second such clause is left out when that line is read.
            return


def _holds_a_place(said: Said, story: str) -> bool:
    state = said.sentence.draft.state
    names = [
        *places.names_of(state),
        *(page.name for page in state.pages),
        *(one.name for one in state.hazards),
    ]
    goes_there = story.split()[0].lower() in VERBS_OF_GOING
    return goes_there and any(name.split()[-1].lower() in story.lower().split() for name in names)
