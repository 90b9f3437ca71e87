"""Turns of speech about where people go."""

import re
from collections.abc import Iterator
from contextlib import suppress

from gmscreen.commands.speech.paraphrases.said import Paraphrase, Said
from gmscreen.core.english import VERBS_OF_GOING, forms_of, in_every_form
from gmscreen.core.names import exact, typed
from gmscreen.core.refusal import Refused
from gmscreen.play import places

_WAY = (
    r"(?:(?:back|on|up|down|over|off|out|in|it|now|all|through|across|ahead|along|away|with them"
    r"|behind|there|them|the others|their way) )*"
)
_BEING = ("follow", "follows", "is", "are", "start", "starts", "make", "makes", "made", "join", "joins")
_FOLLOWING = r"(?:follows?|(?:re)?joins?|meets?(?: up)?(?: with)?|go(?:es)? (?:with|after|(?:back )?to)|catch(?:es)? up(?: with| to)?)"


def _to_a_place(said: Said) -> Iterator[Paraphrase]:
    """The crew presses on to the Mine; everyone takes the lift down to the Mine; Vance is in the galley."""
    state = said.sentence.draft.state
    found = re.fullmatch(
        rf"(?i)(?:(?:takes?|rides?) (?:the|an?|their) [a-z]+|(?P<verb>[a-z]+)) {_WAY}(?:(?:the|an?) [a-z]+ {_WAY})?"
        r"(?P<way>to|into|at|in|on|onto|aboard|for|towards?|through) (?P<the>the )?(?P<place>[^,]+)",
        said.rest,
    ) or re.fullmatch(
        r"(?i)(?P<verb>enters?|reach(?:es)?|boards?|visits?|explores?|climbs?|descends?|ascends?|approach(?:es)?)"
        r"(?P<way>) (?P<the>the )?(?P<place>[^,]+)",
        said.rest,
    )
    if not found:
        return
    verb = (found["verb"] or "go").lower()
    if found["way"] and verb not in VERBS_OF_GOING and verb not in _BEING:
        return
    if hazard := exact(found["place"], [hazard.name for hazard in state.hazards]):
        yield "enter", [f"enter {said.subject} {typed(hazard)}"]
        return
    with suppress(Refused):
        if place := places.known_place(state, found["place"]):
            yield "go", [f'go {said.subject} "{place}"']
        elif not state.fight and (
            found["place"][0].isupper()
            or (verb in forms_of("head") and not found["the"] and len(found["place"].split()) <= 2)
            or (
                found["the"]
                and not found["place"].endswith("ing")
                and _is_a_long_way(said, verb, found["way"])
            )
        ):
            yield "go", [f"go {said.subject} to {found['place']}"]


def _is_a_long_way(said: Said, verb: str, way: str) -> bool:
    """Whether a place that is not known is more than a spot in the room, as in "runs to the door" it is not."""
    is_a_journey = verb in in_every_form(
        "escape drive fly ride travel arrive hike trek board visit dock land"
    )
    return way.lower() not in ("on", "onto", "for", "toward", "towards", "through") and (
        is_a_journey or said.who.group
    )


def _leading_others(said: Said) -> Iterator[Paraphrase]:
    found = re.fullmatch(
        r"(?i)(?:leads?|takes?|escorts?|guides?|drives?|flies|drags?|carries|brings?|hauls?|helps?)"
        r" (.+?) (?:back |down |up )?(?:to|into) (.+)",
        said.rest,
    )
    if found:
        others = "pcs" if found[1].lower() in ("them", "the others") else found[1]
        yield "go", [f"go {said.subject}, {others} to {found[2]}"]


def _to_where_another_is(said: Said) -> Iterator[Paraphrase]:
    found = re.fullmatch(r"(?i)(?:joins?|meets?|finds?) (.+?) (?:at|in|on) (.+)", said.rest)
    if found and (other := said.person_in(found[1])):
        there = said.sentence.draft[other].place
        if there and places.known_place(said.sentence.draft.state, found[2].removeprefix("the ")) == there:
            yield "go", [f'go {said.subject} "{there}"']


def _after_another(said: Said) -> Iterator[Paraphrase]:
    state = said.sentence.draft.state
    found = re.fullmatch(rf"(?i){_FOLLOWING}(?: (.+?))?(?: there| too)?", said.rest)
    if not found:
        return
    own = {state[name].place for name in said.who.names}
    if leader := said.person_in(found[1] or ""):
        there = {state[leader].place}
    elif (found[1] or "them").lower() in (
        "them",
        "him",
        "her",
        "the others",
        "the rest",
        "along",
        "the crew",
        "the party",
        "the group",
    ):
        there = {who.place for who in state.combatants if who.side == "pc" and who.status != "dead"} - own
    else:
        return
    if len(there) == 1 and "" not in there:
        yield "go", [f'go {said.subject} "{there.pop()}"']


def _by_way_of(said: Said) -> Iterator[Paraphrase]:
    """They head down the service spine; everyone returns to the hall with Sabine."""
    state = said.sentence.draft.state
    found = re.fullmatch(r"(?i)([a-z]+) (?:down|up|along|across|inside) (?:the )?(.+)", said.rest)
    with suppress(Refused):
        if found and found[1].lower() in VERBS_OF_GOING and (place := places.known_place(state, found[2])):
            yield "go", [f'go {said.subject} "{place}"']
    found = re.fullmatch(r"(?i)(.+) with (.+)", said.rest)
    if found and (company := said.person_in(found[2])):
        yield "go", [f"{said.subject}, {typed(company)} {found[1]}"]
        together = said._replace(subject=f"{said.subject},{typed(company)}", rest=found[1])
        yield from _to_a_place(together)


def _into_the_fight(said: Said) -> Iterator[Paraphrase]:
    fight = said.sentence.draft.state.fight
    if (
        fight
        and fight.place
        and re.fullmatch(r"(?i)(?:joins?|enters?|wades? into) the (?:fight|fray|battle)", said.rest)
    ):
        yield "go", [f'go {said.subject} "{fight.place}"']


def _out_with_another(said: Said) -> Iterator[Paraphrase]:
    """One who drags another out of a fire comes out too."""
    found = re.fullmatch(
        r"(?i)(?:take|pull|drag|haul|carr(?:y|ie)|get|move|lead|help)s? (.+?) (?:out of|clear of|away from|from) (.+)",
        said.rest,
    )
    if found:
        yield "leave", [f"leave {said.subject}, {found[1]} {found[2].removeprefix('the ')}"]


def _onto_the_scene(said: Said) -> Iterator[Paraphrase]:
    """Voss arrives, from wherever the notes had him."""
    draft = said.sentence.draft
    here = places.scene(draft)
    is_an_arrival = re.fullmatch(
        r"(?i)(?:arrives?|shows? up|turns? up|walks? in|comes? (?:in|down|up|out))(?: from \D+)?", said.rest
    )
    if is_an_arrival and places.has_crew(draft.state, here) and draft[said.who.names[0]].place != here:
        yield "go", [f'go {said.subject} "{here}"']


def _staying(said: Said) -> Iterator[Paraphrase]:
    place = said.sentence.draft[said.who.names[0]].place
    if place and re.fullmatch(r"(?i)(?:stays?|waits?) (?:here|there|behind|put)", said.rest):
        yield "go", [f'go {said.subject} "{place}"']


RULES = (
    _staying,
    _onto_the_scene,
    _into_the_fight,
    _out_with_another,
    _to_where_another_is,
    _by_way_of,
    _after_another,
    _to_a_place,
    _leading_others,
)
