"""Lines about who comes and goes."""

import re

from gmscreen.commands.arguments.people_lists import is_a_whole_name
from gmscreen.commands.speech.sentence import Sentence
from gmscreen.core.english import singular
from gmscreen.core.kinds_of_word import is_a_place, is_a_thing_to_carry
from gmscreen.core.names import exact, typed
from gmscreen.core.refusal import Refused
from gmscreen.play import places
from gmscreen.play.numbering import series_of
from gmscreen.play.roster import known_kinds

_ANYONE_AT_ALL = ("npc", "foe", "enemy", "creature", "monster")
_WAYS_OUT = ("vent", "duct", "shaft")
_SEVERAL = r"(?:[0-9]|two|three|four|five|six) [a-z -]+s"
_SIDES_AS_DESCRIBED = {"friendly": "ally", "hostile": "foe"}


def _with_arrivals_apart(sentence: Sentence) -> str:
    """In "Keth and three trackers arrive", each may be here already or still in the notes."""
    found = re.fullmatch(
        rf"(?i)(?:(?P<leader>[^,0-9]+) and (?P<others>{_SEVERAL})|(?P<first>{_SEVERAL}) and (?P<last>[^,0-9]+?))"
        r" (?P<verb>arrive|appear|enter|block(?= the )|(?:come|burst|walk|rush|storm)(?= in)|are(?="
        r" (?:waiting|hiding|lurking|here|in|on|at)\b))(?P<where> \D+|)",
        sentence.line,
    )
    if not found:
        return sentence.line
    verb, where = found["verb"].lower(), found["where"]
    if (verb, where) == ("arrive", "") or verb == "block":
        # The players see them all, or none.
        verb, where = "appear", ""
    one, several = found["leader"] or found["last"], found["others"] or found["first"]
    if re.fullmatch(_SEVERAL, one):
        return f"{several} {verb}{where}, then {one} {verb}{where}"
    of_one = "is" if verb == "are" else f"{verb}{'es' if verb == 'rush' else 's'}"
    return f"{one} {of_one}{where}, then {several} {verb}{where}"


def _with_an_escort_apart(sentence: Sentence) -> str:
    found = re.fullmatch(
        r"(?i)(?P<leader>[^,0-9]+) (?:shows up|turns up|arrives|appears|(?:comes|walks|bursts) in"
        rf"|(?P<waiting>is (?:waiting|t?here|waiting t?here))) with (?P<others>{_SEVERAL})",
        sentence.line,
    )
    if not found or is_a_thing_to_carry(found["others"]):
        return sentence.line
    return f"{found['leader']} and {found['others']} {'are here' if found['waiting'] else 'appear'}"


def _with_attackers_brought_on(sentence: Sentence) -> str:
    """In "two stalkers attack", they are still in the notes."""
    found = re.fullmatch(rf"(?i)(?P<who>{_SEVERAL}) attack!?", sentence.line)
    if not found or sentence.people_called(found["who"].partition(" ")[2]):
        return sentence.line
    return f"{found['who']} appear{'' if sentence.draft.state.fight else '; fight'}"


def _with_their_side_apart(sentence: Sentence) -> str:
    found = re.fullmatch(
        r"(?i)(?P<arrival>(?P<who>[^,]+?) (?:is here|arrives|appears|shows up|comes in)),"
        r" (?:(?:he|she)(?:['’]s| is) |as )?an? (?P<side>ally|foe|enemy)",
        sentence.line,
    )
    return f"{found['arrival']}; {found['who']} is an {found['side']}" if found else sentence.line


def _without_a_follower_sent_away(sentence: Sentence) -> str:
    """One who "follows" with a roll is close behind, and not off to the rest of the crew."""
    found = re.fullmatch(r"(?i)(?P<who>[^,]+) follows(?: him| her| them)?, (?P<roll>[a-z].*)", sentence.line)
    roll = sentence.of(found["roll"]) if found else None
    is_a_roll = roll is not None and roll.bare[0] in sentence.known_words and not roll.subject
    return f"{found['who']} {found['roll']}" if found and is_a_roll else sentence.line


def _with_a_newcomer_added(sentence: Sentence) -> str:
    """The "joins" of "Lin joins as an ally" is no part of her name."""
    found = re.fullmatch(
        r"(?i)(?P<name>[^,]+?) joins (?:them |us |the crew |the party )?as an? (?P<side>ally|contractor|npc|foe|pc)",
        sentence.line,
    )
    if not found or sentence.people_called(found["name"]):
        return sentence.line
    return f"{found['side']} {found['name']}{', open' if found['side'].lower() == 'npc' else ''}"


def without_an_entrance_in_a_name(sentence: Sentence) -> str:
    """One who "crawls out of a casket and joins the party" is not called all that."""
    found = re.fullmatch(
        r"(?P<name>[A-Z][\w'.-]*(?: [A-Z][\w'-]*){0,2}) [a-z]+s\b[a-z' ]*,? and (?P<joining>joins the (?:party|crew))",
        sentence.line,
    )
    is_a_stranger = found and not sentence.people_called(found["name"])
    return f"{found['name']} {found['joining']}" if found and is_a_stranger else sentence.line


def _with_a_named_one_of_a_kind(sentence: Sentence) -> str:
    """The Rex of "add a hidden hound called Rex" has a Hound's sheet."""
    found = re.fullmatch(
        r"(?i)(?:add|spawn|bring in|there(?: is|['’]s)) (?:an?|another|one) (?P<hidden>hidden )?"
        r"(?P<kind>[a-z -]+?) (?:called|named) (?P<name_and_sheet>[^\"]+)",
        sentence.line,
    )
    kinds = known_kinds(sentence.draft, pcs=False) if found else {}
    kind = exact(found["kind"], kinds) if found else None
    if not found or not (kind or found["hidden"]):
        return sentence.line
    if found["kind"].lower() in ("clock", "countdown", "hazard"):
        # The players are shown neither until the GM says so, or they meet it.
        return f"{found['kind']} {found['name_and_sheet']}"
    if not kind and found["kind"].lower() not in _ANYONE_AT_ALL and not re.search("[0-9]", sentence.line):
        raise Refused(f"No sheet is called '{found['kind']}'. For someone new, start with foe or npc.")
    if kind:
        side = kinds[kind].side
    else:
        side = "npc" if found["kind"].lower() == "npc" else "foe"
    base = f", based_on={typed(kind)}" if kind else ""
    return f"{side} {found['name_and_sheet']}{base}{', hidden' if found['hidden'] else ''}"


def _with_a_stranger_added(sentence: Sentence) -> str:
    """ "Inspector Hobb shows up" adds an NPC. Of a single word, such as Help, a description must show that it is a name."""
    found = re.fullmatch(
        r"(?P<name>[A-Z][\w'.-]*(?: [A-Z][\w'-]*){0,2}) (?:is here|arrives|shows up|turns up|walks in|comes in)"
        r"(?P<description>, an? \D+)?",
        sentence.line,
    )
    if not found or found["name"].startswith(("The ", "A ")):
        return sentence.line
    if " " not in found["name"] and not found["description"]:
        return sentence.line
    words = range(len(found["name"].split()))
    if any(sentence.could_matter(position) for position in words):
        return sentence.line
    description = (found["description"] or "").removeprefix(", ")
    side = next((side for word, side in _SIDES_AS_DESCRIBED.items() if word in description.split()), "npc")
    notes = f" notes={typed(description)}" if description else ""
    return f"{side} {typed(found['name'])} open{notes}"


def _with_their_companion_staying_too(sentence: Sentence) -> str:
    found = re.fullmatch(r"(?i)(?P<who>[^,]+) stays?(?: behind| here)? with (?P<other>[^,]+)", sentence.line)
    staying = sentence.names_called(found["who"]) if found else ()
    others = sentence.names_called(found["other"]) if found else ()
    if not (staying and others):
        return sentence.line
    here = sentence.draft[staying[0]].place
    if all((sentence.draft[name].side, sentence.draft[name].place) == ("ally", here) for name in others):
        return f"{','.join(map(typed, (*staying, *others)))} stay"
    return sentence.line


def _with_the_crew_moving_on(sentence: Sentence) -> str:
    found = re.fullmatch(r"(?i)(?:on|off|onwards?) to (?:the )?(?P<place>[^,]+)", sentence.line)
    place = places.known_place(sentence.draft.state, found["place"]) if found else None
    return f"they go to {typed(place)}" if place and not sentence.draft.state.fight else sentence.line


def _with_the_place_that_they_come_to(sentence: Sentence) -> str:
    """Those who run in from the galley come to the scene."""
    found = re.fullmatch(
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


def _with_a_flight_to_a_place(sentence: Sentence) -> str:
    """One who bolts for the galley is then in the galley, and not gone."""
    found = re.fullmatch(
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
    found = re.fullmatch(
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


def _with_a_drive_as_a_journey(sentence: Sentence) -> str:
    """To drive to a place is to go there, though Drive may be a skill. To creep up to a thing is not."""
    found = re.fullmatch(
        r"(?i)(?P<who>[^,]+?) (?:(?:drive|fly|flie|ride|sail)s?(?: out| back| on| over| off| up| down)?"
        r"|(?P<creeping>(?:sneak|creep)s?) up) to (?:the )?(?P<place>[^,]+)",
        sentence.line,
    )
    mention = sentence.people_called(found["who"]) if found else None
    if not (found and mention):
        return sentence.line
    if place := places.known_place(sentence.draft.state, found["place"]):
        return f"go {mention.text} {typed(place)}"
    is_a_thing = found["creeping"] and found["place"].islower() and not re.search("[0-9?]", found["place"])
    return f"{found['who']} {found['creeping']} ?" if is_a_thing else sentence.line


def _with_each_way_taken(sentence: Sentence) -> str:
    """Those who "take the gallery" go there, if it is a place."""

    def going(found: re.Match[str]) -> str:
        is_a_way = exact(found["way"], places.names_of(sentence.draft.state)) or exact(
            f"the {found['way']}", places.names_of(sentence.draft.state)
        )
        return f" go to the {found['way']}" if is_a_way else found[0]

    return re.sub(r"(?i) takes? the (?P<way>[a-z' -]+?)(?=$|,| while )", going, sentence.line)


def _with_a_name_that_is_a_verb_in_full(sentence: Sentence) -> str:
    """In "tick 2 leaps at Ace", Rivet Tick 2 is no tick of a clock."""
    found = re.match(r"(?i)(?P<who>(?P<word>[a-z]+) [0-9]+) (?=[a-z]+s\b)", sentence.line)
    mention = (
        sentence.people_called(found["who"])
        if found and found["word"].lower() in sentence.vocabulary
        else None
    )
    return f"{mention.text} {sentence.line[found.end() :]}" if found and mention else sentence.line


def with_a_name_that_is_a_little_word_quoted(sentence: Sentence) -> str:
    """In "Vance and Will go", Will would be passed over. In "Vance stands and will shoot", it should be."""
    found = re.match(r"(?i)(?P<others>[^,]+?,? (?:and|but) )(?P<word>will|may|can)\b", sentence.line)
    others = re.sub(r"(?i),? (?:and|but) $", "", found["others"]) if found else ""
    if not (found and is_a_whole_name(sentence.draft, found["word"]) and sentence.people_called(others)):
        return sentence.line
    return f'{found["others"]}"{found["word"]}"{sentence.line[found.end() :]}'


def with_a_place_named_in_full(sentence: Sentence) -> str:
    """ "The vault" is the Cold Vault, and no Vault Hound."""
    state = sentence.draft.state
    names = [series_of(name).lower().split() for name in state.names]
    only_first_words = {word for name in names for word in name[:-1]} - {name[-1] for name in names}

    def in_full(found: re.Match[str]) -> str:
        word = found["word"].lower()
        meant = [name for name in places.names_of(state) if name.lower().endswith(f" {word}")]
        is_the_place = word in only_first_words and len(meant) == 1
        return f"the {meant[0].lower().removeprefix('the ')}" if is_the_place else found[0]

    return re.sub(r"(?i)\bthe (?P<word>[a-z]+)(?=$|,| (?:is|fills|and|with|for)\b)", in_full, sentence.line)


def with_the_fallen_of_a_kind_named(sentence: Sentence) -> str:
    found = re.fullmatch(
        r"(?i)(?:clear(?: away| out| off)?|remove) the (?:dead|fallen|downed) ([a-z-]+)", sentence.line
    )
    fallen = [
        typed(who.name)
        for who in sentence.draft.state.combatants
        if found
        and who.side == "foe"
        and who.status != "ok"
        and singular(found[1]).lower() == series_of(who.name).split()[-1].lower()
    ]
    return f"remove {','.join(fallen)}" if fallen else sentence.line


REWORDINGS = (
    _with_a_name_that_is_a_verb_in_full,
    _with_each_way_taken,
    _with_a_drive_as_a_journey,
    _with_a_flight_to_a_place,
    _with_a_flight_to_nowhere,
    _with_attackers_brought_on,
    _with_their_side_apart,
    _without_a_follower_sent_away,
    _with_an_escort_apart,
    _with_arrivals_apart,
    _with_a_newcomer_added,
    _with_a_stranger_added,
    _with_a_named_one_of_a_kind,
    _with_their_companion_staying_too,
    _with_the_crew_moving_on,
    _with_the_place_that_they_come_to,
)
