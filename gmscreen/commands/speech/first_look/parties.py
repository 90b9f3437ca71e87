"""Which of the crew "they" and "them" are, and who is left out when they go or sleep."""

import re

from gmscreen.commands.speech import patterns
from gmscreen.commands.speech.sentence import Sentence
from gmscreen.core.events import SheetChanged
from gmscreen.core.names import typed
from gmscreen.play import places
from gmscreen.play.roster import group, pcs_in

_THE_CREW = r"(?:they(?: all)?|the (?:whole )?(?:crew|party)|every(?:one|body))"
_GOING = r"(?P<going>(?:go|head|move|run|walk|return)e?s? (?:back |on |off )?(?:to|into|for) [^,]+?)"
_STAYING = r"(?:stays?|waits?|remains?)(?: behind| here| put)?(?: to [a-z ]+)?"
_ONE_LEFT_BEHIND = [
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        rf"{_THE_CREW} leaves? (?P<left>[^,]+?)(?: behind| here)? and {_GOING}",
        rf"{_THE_CREW} {_GOING}(?:,(?: but| and)?| but| and| while) (?P<left>[^,]+?) {_STAYING}",
        rf"{_THE_CREW} {_GOING},? (?:and leaves?|leaving) (?P<left>[^,]+?) (?:behind|here)",
        rf"{_THE_CREW} {_GOING},? without (?P<left>[^,]+)",
        rf"(?P<left>[^,]+?) {_STAYING}(?:,(?: and)?| and| while) every(?:one|body) else {_GOING}",
    )
]
_ON_WATCH = re.compile(
    rf"(?i){_THE_CREW} (?P<resting>(?:sleep|rest)s?(?: for [^,]+?)?)(?:,| and| but| while)"
    rf" (?P<left>[^,]+?) (?:keeps|stands|takes) (?:first )?(?:watch|guard)"
)
_A_DEED_AND_A_BARE_ROLL = re.compile(r"(?i)they (?P<deed>[^,]+), (?P<roll>[a-z]+(?: (?:check|test|save)s?)?)")


def crew_in_the_scene(sentence: Sentence) -> list[str]:
    """It is all of the PCs, where none is in the scene."""
    draft = sentence.draft
    return pcs_in(draft, places.scene(draft)) or list(group(draft, "pcs"))


def _all_here(sentence: Sentence) -> str:
    return (
        "everyone here"
        if len(crew_in_the_scene(sentence)) < len(group(sentence.draft, "pcs"))
        else "everyone"
    )


def _with_one_left_behind(sentence: Sentence) -> str:
    found = next(filter(None, (pattern.fullmatch(sentence.line) for pattern in _ONE_LEFT_BEHIND)), None)
    left = sentence.people_called(found["left"]) if found else None
    if not (found and left):
        return sentence.line
    return f"{left.text} stays, then {_all_here(sentence)} but {left.text} {found['going']}"


def _with_the_one_on_watch_awake(sentence: Sentence) -> str:
    found = _ON_WATCH.fullmatch(sentence.line)
    watcher = sentence.people_called(found["left"]) if found else None
    return (
        f"{_all_here(sentence)} but {watcher.text} {found['resting']}" if found and watcher else sentence.line
    )


def _with_those_who_follow_going_too(sentence: Sentence) -> str:
    found = patterns.fullmatch(
        rf"(?i)(?P<leader>[^,]+?) {_GOING}(?:,(?: and)?| and) (?P<others>[^,]+?)"
        rf" (?:follows?(?: him| her)?|go(?:es)? with (?:him|her))",
        sentence.line,
    )
    leader = sentence.one_called(found["leader"]) if found else ""
    if not (found and leader):
        return sentence.line
    if found["others"].lower() == "they":
        beside = pcs_in(sentence.draft, sentence.draft[leader].place)
    else:
        beside = list(sentence.names_called(found["others"]))
    return (
        f"{','.join(map(typed, dict.fromkeys([leader, *beside])))} {found['going']}"
        if beside
        else sentence.line
    )


def _with_them_as_those_beside_the_doer(sentence: Sentence) -> str:
    """With the crew split, an NPC leads, follows or pays only those who are with her."""
    found = patterns.fullmatch(
        r"(?i)(?P<who>[^,]+?) (?P<verb>leads|takes|guides|shows|follows(?= them$)|pays|gives|hands) them\b(?P<rest>.*)",
        sentence.line,
    )
    doer = sentence.one_called(found["who"]) if found else ""
    draft = sentence.draft
    if not (found and doer) or draft[doer].side == "pc":
        return sentence.line
    beside = pcs_in(draft, draft[doer].place)
    is_a_gift = found["verb"].lower() in ("gives", "hands") and not patterns.search(r"[0-9]", found["rest"])
    if len(beside) in (0, len(group(draft, "pcs"))) or is_a_gift:
        return sentence.line
    return f"{found['who']} {found['verb']} {','.join(map(typed, beside))}{found['rest']}"


def _with_those_who_roll_named(sentence: Sentence) -> str:
    """In "they sneak in, stealth", it is not whoever is selected."""
    found = _A_DEED_AND_A_BARE_ROLL.fullmatch(sentence.line)
    if (
        not found
        or sentence.draft.state.fight
        or found["roll"].split()[0].lower() not in sentence.known_words
    ):
        return sentence.line
    return f"{_all_here(sentence)} rolls {found['roll']}"


def _with_a_part_of_the_crew_named(sentence: Sentence) -> str:
    """ "Everyone with Vance" and "Vance's group" are the PCs where he is."""
    found = patterns.match(
        r"(?i)(?:every(?:one|body) (?:with (?P<with>\S+)|in the room)|(?P<whose>\S+)['’]s (?:group|team|party)) ",
        sentence.line,
    )
    if not found or not places.in_use(sentence.draft.state):
        return sentence.line
    name = sentence.one_called(found["with"] or found["whose"])
    if not name and (found["with"] or found["whose"]):
        return sentence.line
    place = sentence.draft[name].place if name else places.scene(sentence.draft)
    return f"everyone in {typed(place)} {sentence.line[found.end() :]}" if place else sentence.line


def _with_all_who_are_there_named(sentence: Sentence) -> str:
    """ "Everyone except the librarian" is more than the crew, of whom the librarian is none."""
    found = patterns.match(r"(?i)every(?:one|body) (?:except|but) ", sentence.line)
    rest = sentence.of(sentence.line[found.end() :]) if found else None
    left_out = rest.one_called(rest.subject) if rest else ""
    state = sentence.draft.state
    if (
        not (rest and left_out)
        or state[left_out].side in ("pc", "ally")
        or not rest.words[rest.after_its_subject :]
    ):
        return sentence.line
    there = places.those_in(state, state[left_out].place)
    names = [typed(who.name) for who in there if who.name != left_out and who.status == "ok" and who.is_known]
    return (
        f"{','.join(names)} {rest.line[rest.words[rest.after_its_subject].start :]}"
        if names
        else sentence.line
    )


def _with_those_who_last_moved_followed(sentence: Sentence) -> str:
    """One who "comes with them", when only others have just moved, does not join the crew."""
    found = patterns.fullmatch(r"(?i)(?P<who>[^,]+?) (?:comes?|goes|go) (?:along )?with them", sentence.line)
    followers = sentence.people_called(found["who"]) if found else None
    draft = sentence.draft
    moves = [one for one in sentence.last_events if isinstance(one, SheetChanged) and one.field == "place"]
    are_others = all((who := draft.state.find(move.who)) and who.side in ("foe", "npc") for move in moves)
    if not (followers and moves and are_others and moves[0].new):
        return sentence.line
    return f"go {followers.text} {typed(str(moves[0].new))}"


REWORDINGS = (
    _with_all_who_are_there_named,
    _with_those_who_last_moved_followed,
    _with_a_part_of_the_crew_named,
    _with_one_left_behind,
    _with_the_one_on_watch_awake,
    _with_those_who_follow_going_too,
    _with_them_as_those_beside_the_doer,
    _with_those_who_roll_named,
)
