"""PCs who are named by what they are: the marine, the androids, all the humans."""

import re

from gmscreen.commands.speech.sentence import Sentence
from gmscreen.core.english import singular
from gmscreen.core.names import typed
from gmscreen.core.refusal import Refused
from gmscreen.play.roster import group

_BY_THEIR_CALLING = re.compile(r"(?i)(?:all (?:of )?(?:the )?|the |every |each )(?P<calling>[a-z]+) (?=\S)")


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
        is_part_of_all = re.match(r"(?i)all (?:of )?the ", sentence.line) and said != found["calling"].lower()
        if is_part_of_all and sentence.after_its_subject == 1:
            raise Refused(f"Nobody here is among the {found['calling']}. Name them.")
        return sentence.line
    if meant[1:] and sentence.bare[0] == "the" and said == found["calling"].lower():
        raise Refused(f"There are several. Say which {said}.")
    return f"{','.join(map(typed, meant))} {sentence.line[found.end() :]}"
