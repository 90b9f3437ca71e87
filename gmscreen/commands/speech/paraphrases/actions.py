"""Turns of speech for what someone does that needs no check."""

import re
from collections.abc import Iterator

from gmscreen.commands.speech.paraphrases.said import Paraphrase, Said
from gmscreen.core.names import typed
from gmscreen.play import places
from gmscreen.play.secrecy import names_for_the_players


def _plain_dice(said: Said) -> Iterator[Paraphrase]:
    if found := re.fullmatch(r"(?i)rolls (?:an? )?([0-9]*d[0-9%]+(?:[+-][0-9]+)?)", said.rest):
        yield "roll", [f"roll {found[1]}"]
    if found := re.fullmatch(r"(?i)rolls on (?:the )?(\D+?),? ([0-9]+)", said.rest):
        yield "roll", [f"roll {found[1]} for {said.subject} @ {found[2]}"]


def _cover_taken(said: Said) -> Iterator[Paraphrase]:
    """Vance ducks behind the pews for light cover."""
    found = re.fullmatch(
        r"(?i)(?:duck|hide|dive|crouch|shelter)s? (?:down )?(?:behind|under) [a-z' -]+?(?:,? (?:for |in )?(?P<grade>\w+) cover)?",
        said.rest,
    )
    if found and said.sentence.draft.state.fight:
        grade = "" if found["grade"] in (None, "for") else found["grade"]
        yield "cover", [f"{said.subject} takes {grade} cover"]


def _a_choice_made(said: Said) -> Iterator[Paraphrase]:
    if found := re.fullmatch(
        r"(?i)(?:puts? (?:it|them|that|the rest)(?: all)? (?:in|into|on)|picks?|chooses?) (\w+)", said.rest
    ):
        yield "answer", [f"answer {said.subject} @ {found[1]}"]


def _help_given(said: Said) -> Iterator[Paraphrase]:
    found = re.fullmatch(r"(?i)(?:helps?|assists?) (?P<other>.+?)(?: (?:with|to) \D+)?", said.rest)
    other = said.person_in(found["other"]) if found else None
    if other and other not in said.who.names and said.sentence.draft[other].status == "ok":
        yield "tag", [f"tag {typed(other)} Helped adv once"]


def _speech(said: Said) -> Iterator[Paraphrase]:
    """Words in quotes are for the players, who meet an NPC that is with them. A foe's very name may be a secret."""
    found = re.fullmatch(
        r"(?i)(says|shouts|screams|yells|asks|replies)[:,]? ([\"“].+|(?-i:[A-Z]).+[.!?])",
        said.sentence.line[said.sentence.words[said.sentence.after_its_subject].start :],
    )
    speaker = said.sentence.draft[said.who.names[0]]
    if not found or said.who.group:
        return
    draft = said.sentence.draft
    words = f"{found[1]}, {found[2]}"
    if speaker.is_known:
        yield "say", [f"say {speaker.shown_name} {words}"]
    elif speaker.hidden or speaker.side == "foe" or not places.has_crew(draft.state, speaker.place):
        yield "say", [f"say Someone {words}"]
    else:
        name = names_for_the_players(draft, [speaker])[0]
        yield "reveal", [f"reveal {said.subject}", f"say {name} {words}"]


RULES = (_plain_dice, _cover_taken, _a_choice_made, _help_given, _speech)
