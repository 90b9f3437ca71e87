"""Lines about who joins the game, and who is cleared from it."""

from gmscreen.commands.speech import patterns
from gmscreen.commands.speech.paraphrases.arrivals import kind_called
from gmscreen.commands.speech.sentence import Sentence
from gmscreen.core.english import singular
from gmscreen.core.kinds_of_word import is_a_thing_to_carry
from gmscreen.core.names import exact, typed
from gmscreen.core.refusal import Refused
from gmscreen.play.numbering import series_of
from gmscreen.play.places import has_crew, scene, witness_in
from gmscreen.play.roster import known_kinds

_ANYONE_AT_ALL = ("npc", "foe", "enemy", "creature", "monster")
_SEVERAL = r"(?:[0-9]|two|three|four|five|six) [a-z -]+s"
_SIDES_AS_DESCRIBED = {"friendly": "ally", "hostile": "foe"}


def _with_arrivals_apart(sentence: Sentence) -> str:
    """In "Keth and three trackers arrive", each may be here already or still in the notes."""
    found = patterns.fullmatch(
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
    if patterns.fullmatch(_SEVERAL, one):
        return f"{several} {verb}{where}, then {one} {verb}{where}"
    of_one = "is" if verb == "are" else f"{verb}{'es' if verb == 'rush' else 's'}"
    return f"{one} {of_one}{where}, then {several} {verb}{where}"


def _with_an_escort_apart(sentence: Sentence) -> str:
    found = patterns.fullmatch(
        r"(?i)(?P<leader>[^,0-9]+) (?:shows up|turns up|arrives|appears|(?:comes|walks|bursts) in"
        rf"|(?P<waiting>is (?:waiting|t?here|waiting t?here))) with (?P<others>{_SEVERAL})",
        sentence.line,
    )
    if not found or is_a_thing_to_carry(found["others"]):
        return sentence.line
    return f"{found['leader']} and {found['others']} {'are here' if found['waiting'] else 'appear'}"


def _with_their_company_placed(sentence: Sentence) -> str:
    found = patterns.fullmatch(
        rf"(?i)(?P<who>[^,0-9]+) is (?P<where>(?:in|at|on) [^,0-9]+) with (?P<others>{_SEVERAL})",
        sentence.line,
    )
    if not found or not kind_called(sentence, found["others"].partition(" ")[2]):
        return sentence.line
    return f"{found['who']} is {found['where']}; {found['others']} are {found['where']}"


def _with_attackers_brought_on(sentence: Sentence) -> str:
    """In "two stalkers attack", they are still in the notes."""
    found = patterns.fullmatch(rf"(?i)(?P<who>{_SEVERAL}) attack!?", sentence.line)
    if not found or sentence.people_called(found["who"].partition(" ")[2]):
        return sentence.line
    return f"{found['who']} appear{'' if sentence.draft.state.fight else '; fight'}"


def _with_a_fight_where_they_attack(sentence: Sentence) -> str:
    """With the crew split, it need not be where the last line was."""
    found = patterns.fullmatch(
        r"(?i)(?P<who>[^,!.]+?) (?:attacks?|charges?|opens? fire)[!,.:]*(?: and| so)? (?:everyone )?(?:roll (?:for )?)?initiative!?",
        sentence.line,
    )
    lairs = {sentence.draft[name].place for name in sentence.names_called(found["who"])} if found else set()
    place = lairs.pop() if len(lairs) == 1 else ""
    return f"fight {typed(place)}" if place and witness_in(sentence.draft.state, place) else sentence.line


def _with_one_hiding_here_placed(sentence: Sentence) -> str:
    """They are hidden first, so that the players do not see them come."""
    found = patterns.fullmatch(
        r"(?i)(?P<who>[^,]+?) (?:is|are) (?:also )?(?:here(?: too| as well)?,? (?:but )?(?:hiding|hidden|unseen)"
        r"|(?:hiding|hidden|lurking) (?:in )?here(?: too| as well)?)",
        sentence.line,
    )
    draft = sentence.draft
    place = scene(draft)
    names = sentence.names_called(found["who"]) if found else ()
    if not (names and place) or any(draft[name].side == "pc" or draft[name].place == place for name in names):
        return sentence.line
    who = ",".join(map(typed, names))
    return f"hide {who}; go {who} {typed(place)}"


def _with_a_hidden_recruit_shown(sentence: Sentence) -> str:
    """Nobody joins the crew unseen."""
    found = patterns.fullmatch(
        r"(?i)(?P<who>[^,;]+?) (?:joins?|sides? with) the (?:crew|party)(?: as an? \w+| for good)?",
        sentence.line,
    )
    names = sentence.names_called(found["who"]) if found else ()
    if not any(sentence.draft[name].hidden for name in names):
        return sentence.line
    who = ",".join(map(typed, names))
    place = scene(sentence.draft)
    are_elsewhere = not any(has_crew(sentence.draft.state, sentence.draft[name].place) for name in names)
    coming = f"go {who} {typed(place)}; " if place and are_elsewhere else ""
    return f"{coming}reveal {who}; set {who} side=ally in_tow=yes"


def _with_their_side_apart(sentence: Sentence) -> str:
    found = patterns.fullmatch(
        r"(?i)(?P<arrival>(?P<who>[^,]+?) (?:is here|arrives|appears|shows up|comes in)),"
        r" (?:(?:he|she)(?:['’]s| is) |as )?an? (?P<side>ally|foe|enemy)",
        sentence.line,
    )
    return f"{found['arrival']}; {found['who']} is an {found['side']}" if found else sentence.line


def _with_a_newcomer_added(sentence: Sentence) -> str:
    """The "joins" of "Lin joins as an ally" is no part of her name."""
    found = patterns.fullmatch(
        r"(?i)(?P<name>[^,]+?) joins (?:them |us |the crew |the party )?as an? (?P<side>ally|contractor|npc|foe|pc)",
        sentence.line,
    )
    if not found:
        return sentence.line
    if known := sentence.one_called(found["name"]):
        comes_along = sentence.draft[known].side == "npc" and found["side"].lower() in ("ally", "contractor")
        return f"{found['name']} joins the crew" if comes_along else sentence.line
    return f"{found['side']} {found['name']}{', open' if found['side'].lower() == 'npc' else ''}"


def without_an_entrance_in_a_name(sentence: Sentence) -> str:
    """One who "crawls out of a casket and joins the party" is not called all that."""
    found = patterns.fullmatch(
        r"(?P<name>[\w'.-]+(?: [A-Z][\w'-]*){0,2}) [a-z]+s\b[a-z' ]*,? and (?P<joining>joins the (?:party|crew))",
        sentence.line,
    )
    is_a_stranger = found and not sentence.people_called(found["name"])
    return f"{found['name']} {found['joining']}" if found and is_a_stranger else sentence.line


def _with_a_named_one_of_a_kind(sentence: Sentence) -> str:
    """The Rex of "add a hidden hound called Rex" has a Hound's sheet."""
    found = patterns.fullmatch(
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
    if (
        not kind
        and found["kind"].lower() not in _ANYONE_AT_ALL
        and not patterns.search("[0-9]", sentence.line)
    ):
        raise Refused(f"No sheet is called '{found['kind']}'. For someone new, start with foe or npc.")
    if kind:
        side = kinds[kind].side
    else:
        side = "npc" if found["kind"].lower() == "npc" else "foe"
    base = f", based_on={typed(kind)}" if kind else ""
    return f"{side} {found['name_and_sheet']}{base}{', hidden' if found['hidden'] else ''}"


def _with_a_stranger_added(sentence: Sentence) -> str:
    """ "Inspector Hobb shows up" adds an NPC. Of a single word, such as Help, a description must show that it is a name."""
    found = patterns.fullmatch(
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


def with_the_fallen_of_a_kind_named(sentence: Sentence) -> str:
    found = patterns.fullmatch(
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


def _without_foes_who_are_only_shared_out(sentence: Sentence) -> str:
    if patterns.fullmatch(
        r"(?i)(?:one|two|[12]) [a-z -]+ (?:each|(?:on|for|per) (?:each(?: of them| pc)?|pc))", sentence.line
    ) and any(
        sentence.draft[name].side == "foe"
        for name in sentence.of(f"{sentence.bare[1].removesuffix('s')}s").names_between(0, 1)
    ):
        raise Refused("Say who attacks whom, as in: the hounds attack the crew.")
    return sentence.line


REWORDINGS = (
    _without_foes_who_are_only_shared_out,
    _with_a_fight_where_they_attack,
    _with_one_hiding_here_placed,
    _with_a_hidden_recruit_shown,
    _with_their_company_placed,
    _with_attackers_brought_on,
    _with_their_side_apart,
    _with_an_escort_apart,
    _with_arrivals_apart,
    _with_a_newcomer_added,
    _with_a_stranger_added,
    _with_a_named_one_of_a_kind,
)
