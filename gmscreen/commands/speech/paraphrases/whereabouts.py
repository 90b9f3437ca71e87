"""Turns of speech about where people go."""

import re
from collections.abc import Iterator
from contextlib import suppress

from gmscreen.commands.speech.paraphrases.said import Paraphrase, Said
from gmscreen.core.english import VERBS_OF_GOING
from gmscreen.core.kinds_of_word import is_a_place, is_a_thing_to_carry
from gmscreen.core.names import exact, typed
from gmscreen.core.refusal import Refused
from gmscreen.play import places
from gmscreen.play.conditions import held, is_a_prisoner
from gmscreen.play.roster import group

_WAY = (
    r"(?:(?:back|on|up|down|over|off|out|in|it|now|all|through|across|ahead|along|away|with them"
    r"|behind|there|them|the others|their way) )*"
)
_BEING = ("follow", "follows", "is", "are", "start", "starts", "make", "makes", "made", "join", "joins")
_FOLLOWING = (
    r"(?:follows?|(?:is|are) with|(?:re)?joins?|meets?(?: up)?(?: with)?|go(?:es)? (?:with|after|(?:back )?to)"
    r"|catch(?:es)? up(?: with| to)?)"
)


def _to_a_place(said: Said) -> Iterator[Paraphrase]:
    """The crew presses on to the Mine; everyone takes the lift down to the Mine; Vance is in the galley."""
    state = said.sentence.draft.state
    found = re.fullmatch(
        rf"(?i)(?:(?:takes?|rides?) (?:the|an?|their) (?P<vehicle>[a-z]+)|(?P<verb>[a-z]+)) {_WAY}"
        rf"(?:(?:the|an?) (?P<means>[a-z]+) {_WAY})?"
        r"(?P<way>to|into|at|in|on|onto|aboard|for|towards?|through) (?:the )?(?P<place>[^,]+)",
        said.rest,
    ) or re.fullmatch(
        r"(?i)(?P<verb>enters?|reach(?:es)?|boards?|visits?|explores?|checks? out|climbs?|descends?|ascends?|approach(?:es)?)"
        r"(?P<way>) (?:the )?(?P<place>[^,]+)",
        said.rest,
    )
    if not found or any(said.person_in(found.groupdict().get(part) or "") for part in ("vehicle", "means")):
        # One who takes the judge to the court does not go alone.
        return
    if found.groupdict().get("vehicle") and found["way"].lower() not in ("to", "into", "toward", "towards"):
        # As in "takes a look at the reactor".
        return
    verb = (found["verb"] or "go").lower()
    if found["way"] and verb not in VERBS_OF_GOING and verb not in _BEING:
        return
    if verb.startswith("get") and found.groupdict().get("means") and is_a_thing_to_carry(found["means"]):
        # One who gets the key to the vault is not there yet.
        return
    if hazard := exact(found["place"], [hazard.name for hazard in state.hazards]):
        yield "enter", [f"enter {said.subject} {typed(hazard)}"]
        return
    with suppress(Refused):
        if place := places.known_place(state, found["place"]):
            yield "go", [f'go {said.subject} "{place}"']
        elif not state.fight and (
            found["place"][0].isupper() or _is_a_new_place(found["way"], found["place"])
        ):
            yield "go", [f"go {said.subject} to the {found['place']}"]


def _is_a_new_place(way: str, name: str) -> bool:
    """One who runs to the door, or climbs on the car, is still in the room."""
    return is_a_place(name) and way.lower() not in ("on", "onto", "toward", "towards", "through")


def _leading_others(said: Said) -> Iterator[Paraphrase]:
    found = re.fullmatch(
        r"(?i)(?:leads?|takes?|escorts?|guides?|drives?|flies|pilots?|drags?|carr(?:y|ies)|brings?|hauls?|helps?"
        r"|follows?|chases?|walks?|gets?|march(?:es)?)"
        r" (.+?) (?:back |down |up )?(?:to|into) (.+)",
        said.rest,
    )
    state = said.sentence.draft.state
    # In a fight, somewhere new is more likely a step within the place.
    if found and (not state.fight or places.known_place(state, found[2].removeprefix("the "))):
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
    are_allies = all(state[name].side == "ally" for name in said.who.names)
    if are_allies and leader and there == own and state[leader].side == "pc":
        yield "set", [f"set {said.subject} in_tow=yes"]
    elif len(there) == 1 and "" not in there:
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
        lines = [f'go {said.subject} "{fight.place}"']
        neutrals = [name for name in said.who.names if said.sentence.draft[name].side == "npc"]
        yield "go", lines + [f"set {typed(name)} roused=yes" for name in neutrals]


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
    crews_places = {draft[name].place for name in group(draft, "pcs")}
    if len(crews_places) == 1:
        here = crews_places.pop()
    is_an_arrival = re.fullmatch(
        r"(?i)(?:arrives?|shows? up|turns? up|walks? in|returns?|is back|bursts? in"
        r"|comes? (?:in|down|up|out|back)|is here)(?: from \D+)?",
        said.rest,
    )
    if is_an_arrival and places.has_crew(draft.state, here) and draft[said.who.names[0]].place != here:
        is_in_the_open = not any(draft[name].hidden or draft[name].side == "pc" for name in said.who.names)
        yield "go", [f'go {said.subject} "{here}"', *([f"reveal {said.subject}"] if is_in_the_open else [])]


def _into_view(said: Said) -> Iterator[Paraphrase]:
    """The thing rises out of the cistern, where the crew is."""
    draft = said.sentence.draft
    comes_out = re.fullmatch(
        r"(?i)(?:come|step|rise|crawl|climb|emerge|burst|erupt|slither|lunge|leap|stumble|drop|creep|surface|unfold)s?"
        r" (?:up |down |out )?(?:out of|from|through) (?P<lair>[a-z' -]+)",
        said.rest,
    )
    people = [draft[name] for name in said.who.names]
    are_near = all(not who.is_known and places.has_crew(draft.state, who.place) for who in people)
    if comes_out and are_near and said.is_story(comes_out["lair"]):
        yield "reveal", [f"reveal {said.subject}"]


def _a_search_of_a_place(said: Said) -> Iterator[Paraphrase]:
    """With no roll named, the GM needs its page, to say what they find."""
    found = re.fullmatch(r"(?i)(?:search(?:es)?|looks? a?round|checks? out) the (.+)", said.rest)
    place = places.known_place(said.sentence.draft.state, found[1]) if found else None
    if place and place == said.sentence.draft[said.who.names[0]].place:
        yield "look", [f"look {typed(place)}"]


def _a_flight_within_the_place(said: Said) -> Iterator[Paraphrase]:
    found = re.fullmatch(r"(?i)flees? into (?:the )?(.+)", said.rest)
    who = said.sentence.draft[said.who.names[0]]
    if (
        found
        and who.side != "pc"
        and who.place
        and places.known_place(said.sentence.draft.state, found[1]) == who.place
    ):
        yield "remove", [f"remove {said.subject} fled"]


def _in_tow(said: Said) -> Iterator[Paraphrase]:
    """An ally who is elsewhere and "joins the crew" only goes to them."""
    state = said.sentence.draft.state
    comes_along = re.fullmatch(
        r"(?i)(?:joins?|(?:comes?|tags?|go(?:es)?|travels?)(?: along)? with) (?:the )?(?:party|crew|them|us)|(?:tags?|comes?) along",
        said.rest,
    )
    if not comes_along:
        return
    people = [state[name] for name in said.who.names]
    # A foe who "joins them" may be joining the other foes.
    names_the_crew = re.search(r"(?i)\b(?:party|crew|us)$", said.rest)
    are_captives = all(who.side == "foe" and (held(who, "Surrendered") or not state.fight) for who in people)
    only_joins = said.rest.lower().startswith("join")
    are_strangers = all(who.side == "npc" and not who.is_known for who in people)
    if are_strangers and only_joins and not names_the_crew:
        # They only come onto the scene.
        arrival = [*_to_the_crew(said), f"reveal {said.subject}"]
        yield arrival[0].partition(" ")[0], arrival
        return
    are_friends = all(
        who.side == "npc" or (who.side == "ally" and (places.has_crew(state, who.place) or not only_joins))
        for who in people
    )
    if are_friends and all(map(is_a_prisoner, people)) and not only_joins:
        yield "set", [f"set {said.subject} in_tow=yes", *_to_the_crew(said)]
    elif are_friends or (are_captives and names_the_crew):
        yield "set", [f"set {said.subject} side=ally in_tow=yes", *_to_the_crew(said)]


def _to_the_crew(said: Said) -> list[str]:
    """The command that brings them there, if the crew is all in one other place."""
    draft = said.sentence.draft
    crews_places = {draft[name].place for name in group(draft, "pcs")}
    is_elsewhere = len(crews_places) == 1 and crews_places.isdisjoint(
        draft[name].place for name in said.who.names
    )
    return [f'go {said.subject} "{min(crews_places)}"'] if is_elsewhere and min(crews_places) else []


def _on_the_crews_side(said: Said) -> Iterator[Paraphrase]:
    """A GM's "their side" is the players'."""
    if re.fullmatch(r"(?i)(?:is|are) (?:now )?on (?:their|the (?:crew|party)['’]s) side", said.rest):
        yield "set", [f"{said.subject} is on our side"]


def _out_of_the_party(said: Said) -> Iterator[Paraphrase]:
    """One who leaves the crew stays where they are, with their sheet."""
    is_an_ally = all(said.sentence.draft[name].side == "ally" for name in said.who.names)
    if is_an_ally and re.fullmatch(r"(?i)(?:leaves?|quits?) the (?:party|crew|group)", said.rest):
        yield "set", [f"set {said.subject} side=npc in_tow="]


def _off_the_scene(said: Said) -> Iterator[Paraphrase]:
    """Voss walks out, to no place in particular, and may come back."""
    leaves = re.fullmatch(
        r"(?i)leaves?(?: the (?:room|scene))?|(?:is|goes|has gone) missing|vanishes|disappears|"
        r"(?:walk|wander|slip|sneak|storm|head|step)s? (?:off|away|out)",
        said.rest,
    )
    if leaves and all(said.sentence.draft[name].side != "pc" for name in said.who.names):
        yield "set", [f"set {said.subject} at="]


def _with_a_purpose(said: Said) -> Iterator[Paraphrase]:
    """Vance goes to the dock to find Ilse."""
    found = re.fullmatch(r"(?i)(?P<going>.+? (?:to|into) .+?) (?:to|for) (?P<purpose>\D+)", said.rest)
    if found and said.is_story(found["purpose"]):
        yield from _to_a_place(said._replace(rest=found["going"]))


def _together_again(said: Said) -> Iterator[Paraphrase]:
    here = places.scene(said.sentence.draft)
    if (
        here
        and said.who.group
        and re.fullmatch(r"(?i)regroups?|meets? up|(?:is|are) back together", said.rest)
    ):
        yield "go", [f'go {said.subject} "{here}"']


def _staying(said: Said) -> Iterator[Paraphrase]:
    place = said.sentence.draft[said.who.names[0]].place
    if place and re.fullmatch(r"(?i)(?:stays?|waits?) (?:here|there|behind|put)|stays?", said.rest):
        yield "go", [f'go {said.subject} "{place}"']


def _sitting_out(said: Said) -> Iterator[Paraphrase]:
    """Vance is away tonight, and next week Vance is back, wherever the others are by then."""
    draft = said.sentence.draft
    people = [draft[name] for name in said.who.names]
    is_away = re.fullmatch(
        r"(?i)(?:(?:player )?(?:is|are) (?:absent|away)|(?:player )?(?:is|are)(?: not here| out|n['’]t here)(?= )"
        r"|player (?:can(?:not|['’]t) make it|is(?: not|n['’]t) here)|(?:sits?|is sitting) (?:this one )?out)"
        r"(?: tonight| today| this (?:week|session))?",
        said.rest,
    )
    if is_away and all(who.side == "pc" for who in people):
        yield "tag", [f"tag {said.subject} Absent"]
    is_back = re.fullmatch(r"(?i)(?:(?:player )?(?:is|are) back|returns?)(?: tonight)?", said.rest)
    if is_back and all(who.is_absent for who in people):
        there = next((draft[name].place for name in group(draft, "pcs")), "")
        to_the_others = [f'go {said.subject} "{there}"'] if there else []
        yield "untag", [f"untag {said.subject} Absent", *to_the_others]


RULES = (
    _sitting_out,
    _in_tow,
    _on_the_crews_side,
    _out_of_the_party,
    _a_flight_within_the_place,
    _staying,
    _together_again,
    _onto_the_scene,
    _into_view,
    _a_search_of_a_place,
    _into_the_fight,
    _out_with_another,
    _to_where_another_is,
    _by_way_of,
    _after_another,
    _to_a_place,
    _leading_others,
    _off_the_scene,
    _with_a_purpose,
)
