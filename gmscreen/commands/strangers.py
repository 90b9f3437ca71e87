"""A line may be about someone who is not at the table. It must not fall on whoever is selected."""

from gmscreen.commands.command import Command
from gmscreen.commands.speech.sentence import Sentence
from gmscreen.core.english import LITTLE_WORDS, PRONOUNS
from gmscreen.core.refusal import Refused


def refuse_a_roll_by_a_stranger(sentence: Sentence, command: Command) -> None:
    """Scenery does not try, so in "Imani tries the door, speed 34" the first word is a name."""
    if command.verb.name != "check" or sentence.bare[1:2] not in (["tries"], ["attempts"]):
        return
    first = sentence.bare[0]
    if not (sentence.subject or sentence.names_someone(0) or first in PRONOUNS or first in LITTLE_WORDS):
        raise Refused(f"No combatant is called '{sentence.words[0].text}'.")
