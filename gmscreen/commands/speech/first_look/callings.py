"""PCs who are named by what they are, or how many: the marine, all the humans, all four of them."""

import re

from gmscreen.commands.speech import patterns
from gmscreen.commands.speech.paraphrases.wordings import foes_standing, party_of
from gmscreen.commands.speech.sentence import Sentence
from gmscreen.core.english import in_digits, singular
from gmscreen.core.names import typed
from gmscreen.core.refusal import Refused
from gmscreen.play.roster import group

_BY_THEIR_CALLING = re.compile(r"(?i)(?:all (?:of )?(?:the )?|the |every |each )(?P<calling>[a-z]+) (?=\S)")


def with_so_many_of_the_crew_named(sentence: Sentence) -> str:
    """The "all" of "all four of them" is not everyone at the table."""
    found = patterns.match(
        r"(?i)all (?P<count>three|four|five|six|[3-6]) of (?:them|you|us) (?!and )", sentence.line
    )
    if not found:
        return sentence.line
    party = party_of(sentence, found["count"])
    are_as_many_foes = str(len(foes_standing(sentence))) == in_digits(found["count"])
    if not party or (sentence.draft.state.fight and "them" in found[0] and are_as_many_foes):
        raise Refused(f"Which {found['count']}? Name them, or say the crew.")
    return f"{party} {sentence.line[found.end() :]}"


def with_those_of_a_calling_named(sentence: Sentence) -> str:
    found = _BY_THEIR_CALLING.match(sentence.line)
    if not found or sentence.of(found["calling"]).subject:
        return sentence.line
    draft = sentence.draft
    said = singular(found["calling"].lower())
    fields = [field for field in draft.game.sheets.fields.values() if field.names_a_pc]
    callings = {name: {draft[name].text(field.name) for field in fields} for name in group(draft, "pcs")}
    if said == "human" and fields:
        meant = [name for name, theirs in callings.items() if "android" not in theirs]
    else:
        meant = [name for name, theirs in callings.items() if said in theirs]
    if not meant:
        is_part_of_all = (
            patterns.match(r"(?i)all (?:of )?the ", sentence.line) and said != found["calling"].lower()
        )
        if is_part_of_all and sentence.after_its_subject == 1:
            raise Refused(f"Nobody here is among the {found['calling']}. Name them.")
        return sentence.line
    named = sentence.names_between(0, len(sentence.words))
    if draft.state.fight and any(draft[name].side == "pc" for name in named):
        # "The android" that goes for a PC is more likely a foe of that kind.
        return sentence.line
    if meant[1:] and sentence.bare[0] == "the" and said == found["calling"].lower():
        raise Refused(f"There are several. Say which {said}.")
    return f"{','.join(map(typed, meant))} {sentence.line[found.end() :]}"
