"""Turns of speech for what someone does that needs no check."""

import re
from collections.abc import Iterator

from gmscreen.commands.arguments.items import HeldItem
from gmscreen.commands.speech.paraphrases.said import WHOSE, Paraphrase, Said
from gmscreen.core.names import typed
from gmscreen.core.refusal import Refused
from gmscreen.core.state import Combatant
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
        r"(?i)(?:(?:duck|hide|dive|crouch|shelter)s? |(?:takes?|gets?|dives? for|(?:is|are) in) cover"
        r" )(?:down )?(?:behind|under) [a-z' -]+?(?:,? (?:for |in )?(?P<grade>\w+) cover)?",
        said.rest,
    )
    if found and said.sentence.draft.state.fight:
        grade = "" if found["grade"] in (None, "for") else found["grade"]
        yield "cover", [f"{said.subject} takes {grade} cover"]
        # Where the rules have no usual grade, furniture is light.
        yield "cover", [f"{said.subject} takes {grade or 'light'} cover"]
    elif found and not found["grade"] and said.rest.lower().startswith("hide"):
        yield "tag", [f"{said.subject} is hiding"]


def _a_turn_given_up(said: Said) -> Iterator[Paraphrase]:
    is_their_turn = said.who.names == (said.sentence.draft.state.active,)
    if is_their_turn and re.fullmatch(
        r"(?i)does nothing|(?:skips|passes|ends) (?:his|her|its|their) turn|(?:is )?done", said.rest
    ):
        yield "next", ["next"]


def _a_choice_made(said: Said) -> Iterator[Paraphrase]:
    if found := re.fullmatch(
        r"(?i)(?:puts? (?:it|them|that|the rest)(?: all)? (?:in|into|on)|picks?|chooses?) (\w+)", said.rest
    ):
        yield "answer", [f"answer {said.subject} @ {found[1]}"]


def _help_given(said: Said) -> Iterator[Paraphrase]:
    found = re.fullmatch(
        r"(?i)(?:helps?|assists?) (?P<other>[^,]+?)(?: (?:with|to) \D+| [a-z]+ (?:the|an?) [a-z ]+)?",
        said.rest,
    )
    other = said.person_in(found["other"]) if found else None
    if other and other not in said.who.names and said.sentence.draft[other].status == "ok":
        yield "tag", [f"tag {typed(other)} Helped adv once"]


def _speech(said: Said) -> Iterator[Paraphrase]:
    """What is said aloud is for the players, who meet an NPC that is with them. A foe's very name may be a secret."""
    speaker = said.sentence.draft[said.who.names[0]]
    words = _words_said_aloud(said, speaker)
    if not words or said.who.group:
        return
    draft = said.sentence.draft
    if speaker.is_known:
        yield "say", [f"say {speaker.shown_name} {words}"]
    elif speaker.side != "foe" and speaker.text("seen_at") and not speaker.hidden:
        # The crew has met them, and knows the voice.
        yield "say", [f"say {names_for_the_players(draft, [speaker])[0]} {words}"]
    elif speaker.hidden or not places.has_crew(draft.state, speaker.place):
        yield "say", [f"say Someone {words}"]
    elif speaker.side == "foe":
        raise Refused(
            f"The players have not seen {speaker.name}. To name them, first type reveal {said.subject}."
            " For a voice alone, start with: someone says."
        )
    else:
        name = names_for_the_players(draft, [speaker])[0]
        yield "reveal", [f"reveal {said.subject}", f"say {name} {words}"]


def _words_said_aloud(said: Said, speaker: Combatant) -> str:
    """A player who "says he shoots" is not speaking in the story, so only an NPC's speech may lack its quotes."""
    rest = said.sentence.line[said.sentence.words[said.sentence.after_its_subject].start :]
    if quoted := re.fullmatch(
        r"(?i)(says|speaks|shouts|screams|yells|asks|replies|whispers|mutters|calls|testifies"
        r"|announces|declares|answers)[:,]? ([\"“].+|(?-i:[A-Z]).+[.!?])",
        rest,
    ):
        return f"{quoted[1]}, {quoted[2]}" if quoted[2][0] in '"“' else f'{quoted[1]}, "{quoted[2]}"'
    told = re.fullmatch(r"(?i)tells (?P<listener>[^\"“:,]+?)[:,]? (?P<words>[\"“].+)", rest)
    listener = said.person_in(told["listener"]) if told else None
    hearer = said.sentence.draft[listener] if listener else None
    if told and hearer and hearer.side != "pc" and hearer.is_known and speaker.side == "pc":
        return f"tells {hearer.shown_name}, {told['words']}"
    is_reported = re.fullmatch(
        r"(?i)(?:says|explains|(?:admits|confesses|claims|insists|demands)(?! to | and )"
        r"|(?:tells|warns) (?:them|the crew|the party|everyone)):? \S+ .+",
        rest,
    )
    then_acts = re.search(
        r"(?i) and (?:then )?(?:leaves|goes|walks (?:out|off|away)|flees|runs|attacks|dies)\b", rest
    )
    if not is_reported or then_acts or speaker.side == "pc":
        return ""
    return rest if rest[-1] in '.!?"”' else f"{rest}."


def _a_whisper(said: Said) -> Iterator[Paraphrase]:
    found = re.fullmatch(
        r"(?i)(?:whispers to|tells) (?P<listener>[^\"“:,]+)[:,]? (?P<words>[\"“].+|(?<=: ).+)", said.rest
    )
    speaker = said.sentence.draft[said.who.names[0]]
    if found and speaker.is_known and said.pc_in(found["listener"]):
        yield "tell", [f"tell {found['listener']}: {speaker.shown_name} says, {found['words']}"]
    found = re.fullmatch(
        r"(?i)(?:whispers to|tells) (?P<listener>\S+) (?P<words>(?:that|the|about|where) .+)", said.rest
    )
    if found and speaker.is_known and speaker.side != "pc" and said.pc_in(found["listener"]):
        yield "tell", [f"tell {found['listener']}: {speaker.shown_name} tells you {found['words']}."]


def _an_item_shown(said: Said) -> Iterator[Paraphrase]:
    """Vance shows the purser the badge. It stays his, and the story keeps the moment."""
    draft = said.sentence.draft
    found = re.fullmatch(rf"(?i)shows {WHOSE}(?P<item>.+) to (?P<other>.+)", said.rest) or re.fullmatch(
        r"(?i)shows (?P<other>.+?) (?:the|his|her|their|an?) (?P<item>.+)", said.rest
    )
    other = said.person_in(found["other"]) if found else None
    shower = draft[said.who.names[0]]
    if not found or shower.side != "pc" or said.who.group:
        return
    viewer = draft[other].shown_name if other and draft[other].is_known else ""
    if found["other"].lower() in ("everyone", "everybody", "the others"):
        viewer = found["other"].lower()
        # A handout in the GM's notes is read to them.
        yield "share", [f"share {found['item']}"]
    for item, _ in HeldItem().read(said.cursor(found["item"])) if viewer else ():
        yield "say", [f"say {shower.shown_name} shows {viewer} the {item}."]


def _an_onslaught(said: Said) -> Iterator[Paraphrase]:
    """The raiders attack! With no target, that is the start of the fight."""
    draft = said.sentence.draft
    are_foes = all(draft[name].side == "foe" for name in said.who.names)
    if are_foes and not draft.state.fight and re.fullmatch(r"(?i)attacks?|opens? fire|charges?", said.rest):
        yield "fight", ["fight"]


RULES = (
    _an_onslaught,
    _an_item_shown,
    _a_whisper,
    _plain_dice,
    _cover_taken,
    _a_turn_given_up,
    _a_choice_made,
    _help_given,
    _speech,
)
