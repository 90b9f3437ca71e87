"""Clauses that only tell the story, before a command or after it: "the hull groans, tick reactor"."""

from collections.abc import Iterator

from gmscreen.commands.arguments import People, Who
from gmscreen.commands.arguments.where import place_at
from gmscreen.commands.speech.sentence import Sentence
from gmscreen.commands.speech.words import NEVER_LEFT_OUT
from gmscreen.commands.tokens import split
from gmscreen.core.english import LITTLE_WORDS, PRONOUNS, VERBS_OF_GOING, in_every_form

_FEWEST_WORDS = 3
_GOING = VERBS_OF_GOING | in_every_form("reach enter")
_STORY_SUBJECTS = ("it", "i", "i'll", *PRONOUNS)


def without_story(sentence: Sentence) -> Iterator[tuple[str, str]]:
    """The line without such a clause, after the name of whom it is about if it names nobody itself."""
    typed = split(sentence.line)
    if len(typed) > 1 and typed[0].raw.endswith("!") and not sentence.could_matter(0):
        yield "", sentence.line[typed[1].start :]
    commas = [position for position, word in enumerate(sentence.bare[:-1]) if word == ","]
    if not commas:
        return
    # A later clause with no subject could qualify the command, as "halved" does.
    last = commas[-1]
    if sentence.bare[last + 1] in _STORY_SUBJECTS and _is_story(sentence, last + 1, len(sentence.words)):
        yield sentence.draft.selected, sentence.line[: sentence.words[last + 1].start].rstrip(", ")
    first = commas[0]
    if _is_about_the_scenery(sentence, first):
        yield "", sentence.line[sentence.words[first + 1].start :]
    starts_as_a_command = sentence.bare[0] in sentence.vocabulary - LITTLE_WORDS
    if not starts_as_a_command and _is_story(
        sentence, sentence.after_its_subject, first, sentence.after_its_subject
    ):
        subject = next((one.thing for one in sentence.mentions_at(0, Who(many=False))), None)
        name = subject.names[0] if isinstance(subject, People) else ""
        yield name, sentence.line[sentence.words[first + 1].start :]


def _is_about_the_scenery(sentence: Sentence, end: int) -> bool:
    """What something unknown does, as in "a camera spots them", is no command whatever its verb."""
    if end < _FEWEST_WORDS or sentence.bare[0] not in ("a", "an", "the"):
        return False
    if sentence.bare[1] in sentence.vocabulary or sentence.could_matter(1):
        return False
    return not any(
        not word.isalpha()
        or word in NEVER_LEFT_OUT
        or sentence.names_someone(position)
        or sentence.is_a_name_in_doubt(position)
        for position, word in enumerate(sentence.bare[:end])
    )


def _is_story(sentence: Sentence, start: int, end: int, words_in_its_subject: int = 0) -> bool:
    if start >= end or end - start + words_in_its_subject < _FEWEST_WORDS:
        return False
    goes_somewhere = not _GOING.isdisjoint(sentence.bare[start:end]) and any(
        place_at(sentence.draft, sentence.words[position:end]) for position in range(start, end)
    )
    return not goes_somewhere and not any(
        sentence.bare[position] in NEVER_LEFT_OUT or sentence.could_matter(position)
        for position in range(start, end)
    )
