"""Lines about going, staying and fleeing."""

import re

from gmscreen.commands.speech import patterns
from gmscreen.commands.speech.sentence import Sentence
from gmscreen.core.english import singular
from gmscreen.core.kinds_of_word import is_a_place
from gmscreen.core.names import exact, typed
from gmscreen.core.refusal import Refused
from gmscreen.play import places

_WAYS_OUT = ("vent", "duct", "shaft")


def _with_each_way_taken(sentence: Sentence) -> str:
    """Those who "take the gallery" go there, if it is a place."""

    def going(found: re.Match[str]) -> str:
        is_a_way = exact(found["way"], places.names_of(sentence.draft.state)) or exact(
            f"the {found['way']}", places.names_of(sentence.draft.state)
        )
        return f" go to the {found['way']}" if is_a_way else found[0]

    return patterns.sub(r"(?i) takes? the (?P<way>[a-z' -]+?)(?=$|,| while )", going, sentence.line)


def _with_a_drive_as_a_journey(sentence: Sentence) -> str:
    """To drive to a place is to go there, though Drive may be a skill. To creep up to a thing is not."""
    found = patterns.fullmatch(
        r"(?i)(?P<who>[^,]+?) (?:(?P<creeping>(?:sneak|creep)s?) up|(?:drive|fly|flie|ride|sail|swim|sneak|creep)s?"
        r"(?: out| back| on| over| off| up| down| across)?) (?:to|onto|into) (?:the )?(?P<place>[^,]+?)"
        r"(?: alone| with (?P<company>[^,0-9]+))?",
        sentence.line,
    )
    mention = sentence.people_called(found["who"]) if found else None
    if not (found and mention):
        return sentence.line
    company = sentence.people_called(found["company"]) if found["company"] else None
    if found["company"] and not company:
        return sentence.line
    if place := places.known_place(sentence.draft.state, found["place"]):
        return f"go {mention.text}{f',{company.text}' if company else ''} {typed(place)}"
    is_a_thing = (
        found["creeping"] and found["place"].islower() and not patterns.search("[0-9?]", found["place"])
    )
    return f"{found['who']} {found['creeping']} ?" if is_a_thing else sentence.line


def _with_a_flight_to_a_place(sentence: Sentence) -> str:
    """One who bolts for the galley is then in the galley, and not gone."""
    found = patterns.fullmatch(
        r"(?i)(?P<who>[^,]+?) (?:bolt|escape|flee|(?:run|make|take)s? off|runs? away|gets? away|legs? it)s?"
        r" (?:for|to|towards?|into|through|down|up) (?:the )?(?P<place>[^,]+)",
        sentence.line,
    )
    names = sentence.names_called(found["who"]) if found else ()
    place = places.known_place(sentence.draft.state, found["place"]) if found and names else None
    if not place or sentence.draft[names[0]].place == place:
        return sentence.line
    return f"go {','.join(map(typed, names))} {typed(place)}"


def _with_a_flight_to_nowhere(sentence: Sentence) -> str:
    """One who withdraws into the canopy is gone, where the canopy is no place and no hazard."""
    found = patterns.fullmatch(
        r"(?i)(?P<who>[^,]+?) (?:(?:flee|retreat|withdraw|escape|bolt)s?|runs? off)(?: back| up| down| off| away)?"
        r" (?:into|up|down|through|among|along) (?:the|an?|its|his|her|their) (?P<way>[a-z]+)",
        sentence.line,
    )
    names = sentence.names_called(found["who"]) if found else ()
    if not (found and names) or any(sentence.draft[name].side == "pc" for name in names):
        return sentence.line
    is_a_hazard = sentence.names_someone(len(sentence.words) - 1)
    place = places.known_place(sentence.draft.state, found["way"])
    is_a_new_place = is_a_place(found["way"]) and singular(found["way"].lower()) not in _WAYS_OUT
    # Into the place where they already are, they can only be going out of reach.
    is_elsewhere = place != sentence.draft[names[0]].place if place else is_a_new_place
    return sentence.line if is_a_hazard or is_elsewhere else f"{found['who']} flees"


def _without_a_follower_sent_away(sentence: Sentence) -> str:
    """One who "follows" with a roll is close behind, and not off to the rest of the crew."""
    found = patterns.fullmatch(
        r"(?i)(?P<who>[^,]+) follows(?: him| her| them)?, (?P<roll>[a-z].*)", sentence.line
    )
    roll = sentence.of(found["roll"]) if found else None
    is_a_roll = roll is not None and roll.bare[0] in sentence.known_words and not roll.subject
    return f"{found['who']} {found['roll']}" if found and is_a_roll else sentence.line


def _with_their_companion_staying_too(sentence: Sentence) -> str:
    found = patterns.fullmatch(
        r"(?i)(?P<who>[^,]+) stays?(?: behind| here)? with (?P<other>[^,]+)", sentence.line
    )
    staying = sentence.names_called(found["who"]) if found else ()
    others = sentence.names_called(found["other"]) if found else ()
    if not (staying and others):
        return sentence.line
    here = sentence.draft[staying[0]].place
    if all((sentence.draft[name].side, sentence.draft[name].place) == ("ally", here) for name in others):
        return f"{','.join(map(typed, (*staying, *others)))} stay"
    return sentence.line


def _with_the_crew_moving_on(sentence: Sentence) -> str:
    found = patterns.fullmatch(r"(?i)(?:on|off|onwards?) to (?:the )?(?P<place>[^,]+)", sentence.line)
    place = places.known_place(sentence.draft.state, found["place"]) if found else None
    return f"they go to {typed(place)}" if place and not sentence.draft.state.fight else sentence.line


def _with_the_place_that_they_come_to(sentence: Sentence) -> str:
    """Those who run in from the galley come to the scene."""
    found = patterns.fullmatch(
        r"(?i)(?P<who>[^,]+?) (?:run|rush|come|burst|walk|hurr(?:y|ie)|charge|arrive|return)s?"
        r"(?: in| back| up| down| over)? from (?:the )?(?P<place>[^,]+)",
        sentence.line,
    )
    mention = sentence.people_called(found["who"]) if found else None
    left = places.known_place(sentence.draft.state, found["place"]) if found and mention else None
    if not (mention and left):
        return sentence.line
    here = places.scene(sentence.draft)
    if here in (left, ""):
        raise Refused(f"Where do they go from {left}? Say the place.")
    return f"go {mention.text} {typed(here)}"


def _with_a_stay_wherever_they_are(sentence: Sentence) -> str:
    """The "tug" on which they stay need be no place of the game's."""
    found = patterns.fullmatch(
        r"(?i)(?P<staying>(?P<who>[^,]+?) stays?)(?: behind| back)? (?:on|at|aboard|by) (?:the )?(?P<where>[a-z ]+)",
        sentence.line,
    )
    if (
        not found
        or not sentence.people_called(found["who"])
        or sentence.could_matter(len(sentence.words) - 1)
    ):
        return sentence.line
    return sentence.line if places.known_place(sentence.draft.state, found["where"]) else found["staying"]


def _with_the_scene_cut_to(sentence: Sentence) -> str:
    """With no fight on, "over to Vance" gives nobody a turn."""
    found = patterns.fullmatch(r"(?i)(?:over|on|back) to (?P<who>[^,]+)", sentence.line)
    names = sentence.names_called(found["who"]) if found and not sentence.draft.state.fight else ()
    return f"select {typed(names[0])}" if names else sentence.line


def _with_a_room_by_its_number(sentence: Sentence) -> str:
    """Where the notes number their rooms, "room 3" is the one headed 3. Canteen."""

    def named(found: re.Match[str]) -> str:
        numbered = [
            name
            for name in places.names_of(sentence.draft.state)
            if patterns.match(rf"{found[1]}[.):] ", name)
        ]
        return f" to {typed(numbered[0])}" if len(numbered) == 1 else found[0]

    return patterns.sub(r"(?i) (?:to|into) (?:room|area) ([0-9]+)$", named, sentence.line)


def _with_one_who_waits_placed(sentence: Sentence) -> str:
    found = patterns.fullmatch(
        r"(?i)(?P<who>[^,]+?) (?:is|are) waiting (?:in|at|on) (?:the )?(?P<place>[^,]+)", sentence.line
    )
    people = sentence.people_called(found["who"]) if found else None
    place = places.known_place(sentence.draft.state, found["place"]) if found and people else None
    return f"go {people.text} {typed(place)}" if people and place else sentence.line


REWORDINGS = (
    _with_one_who_waits_placed,
    _with_a_room_by_its_number,
    _with_a_stay_wherever_they_are,
    _with_the_scene_cut_to,
    _with_each_way_taken,
    _with_a_drive_as_a_journey,
    _with_a_flight_to_a_place,
    _with_a_flight_to_nowhere,
    _without_a_follower_sent_away,
    _with_their_companion_staying_too,
    _with_the_crew_moving_on,
    _with_the_place_that_they_come_to,
)
