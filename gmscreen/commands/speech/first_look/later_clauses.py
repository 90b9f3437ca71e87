"""A later clause that names nobody, and is not about the one whom the line starts with."""

import re

from gmscreen.commands.speech import patterns
from gmscreen.commands.speech.paraphrases.wordings import foes_standing
from gmscreen.commands.speech.sentence import Sentence
from gmscreen.core.kinds_of_word import is_a_weapon
from gmscreen.core.names import ending_with, typed
from gmscreen.core.refusal import Refused
from gmscreen.play import places
from gmscreen.play.numbering import series_of
from gmscreen.play.roster import pcs_in

_THE_OTHERS_LATER = re.compile(
    r"(?i)(?P<head>[^,\"]+?)(?:,(?: and| so)?| and| while) (?:every(?:one|body) else|the others|the rest(?: of them)?) (?:all )?"
    r"(?P<deed>(?:(?P<of_the_crew>makes?|rolls?|needs?|must|gains?|(?:go|goes|heads?"
    r"|moves?) to)|flee|scatter|surrender|run off|run away|give up)\b.*)"
)
_AN_AMOUNT_ALONE = re.compile(
    r"(?i)(?P<deed>[^,\"]+), (?:(?P<damage>[0-9]+(?:d[0-9+]*)?) damage(?: each)?"
    r"|(?P<sign>\+|-|plus |minus )(?P<amount>[0-9]+) (?P<field>[a-z]+)|(?P<healed>[0-9]+) (?:health|hp))"
)
_SHIELDING = re.compile(r"(?i) (?:in front of|between|shields|takes the (?:hit|blow|shot) for) ")
_MENDING = ("patches", "stitches", "sews", "bandages", "treats", "heals", "fixes")
_THEN_HARMED = re.compile(r"(?i)(?P<deed>[^,\"]+?),? and (?P<harm>takes [0-9]+(?:d[0-9+]*)?(?: damage)?)")


def _with_the_others_named(sentence: Sentence) -> str:
    """In "Vance screams, the others make a Fear save", they are the PCs beside him. Those who flee are the foes in view."""
    found = _THE_OTHERS_LATER.fullmatch(sentence.line)
    head = sentence.of(found["head"]) if found else None
    named = head.names_between(0, len(head.words)) if head else []
    if not (found and named):
        return sentence.line
    draft = sentence.draft
    if found["of_the_crew"]:
        place = (
            draft[named[-1]].place
            if places.has_crew(draft.state, draft[named[-1]].place)
            else places.scene(draft)
        )
        others = pcs_in(draft, place)
    elif head and not head.subject:
        raise Refused("Which are the others? Say the first part alone, and then the rest.")
    elif draft[named[-1]].side == "foe":
        kind = series_of(named[-1])
        others = [name for name in foes_standing(sentence) if draft[name].is_known or series_of(name) == kind]
    else:
        return sentence.line
    others = [typed(name) for name in others if name not in named]
    if not others:
        raise Refused("Who are the others? Say their names.")
    return f"{found['head']}, then {','.join(others)} {found['deed']}"


def _with_whom_an_amount_is_for(sentence: Sentence) -> str:
    """In "the hound slams into Vance, 5 damage", it is not the hound's."""
    found = _AN_AMOUNT_ALONE.fullmatch(sentence.line)
    deed = sentence.of(found["deed"]) if found else None
    if not (found and deed):
        return sentence.line
    acted_on = deed.names_between(deed.after_its_subject, len(deed.words))
    verb = "".join(deed.bare[deed.after_its_subject : deed.after_its_subject + 1])
    is_an_attack = deed.subject and verb in {"attacks", "hits", *deed.attack_verbs}
    is_done_to_the_doer = verb in ("is", "gets", "sees", "watches", "hears", "kills", "finds", "takes")
    if not acted_on or is_an_attack or is_done_to_the_doer or deed.people_called(deed.line):
        return sentence.line
    if _SHIELDING.search(found["deed"]) and deed.subject and found["damage"]:
        return f"{deed.subject} takes {found['damage']}"
    whom = ",".join(map(typed, acted_on))
    if found["healed"]:
        return f"heal {whom} {found['healed']}" if verb in _MENDING else sentence.line
    if found["damage"]:
        return f"{found['deed']}, then {whom} takes {found['damage']}"
    sign = "+" if found["sign"].lower() in ("+", "plus ") else "-"
    return f"{found['deed']}, then {whom} {sign}{found['amount']} {found['field']}"


def _with_the_doer_harmed(sentence: Sentence) -> str:
    """In "Vance steps in front of Ilse and takes 5", it is neither Ilse nor whoever is selected."""
    found = _THEN_HARMED.fullmatch(sentence.line)
    deed = sentence.of(found["deed"]) if found else None
    if not (found and deed and deed.subject and deed.names_between(deed.after_its_subject, len(deed.words))):
        return sentence.line
    if _SHIELDING.search(found["deed"]):
        return f"{deed.subject} {found['harm']}"
    return f"{found['deed']}, then {deed.subject} {found['harm']}"


def _with_a_bare_number_named(sentence: Sentence) -> str:
    """The 2 of "Pirate 1 shoots Ace, 2 shoots Bram" is Pirate 2, and no roll."""
    doers = sentence.names_between(0, 1)
    if not doers or series_of(doers[0]) == doers[0]:
        return sentence.line

    def named(found: re.Match[str]) -> str:
        name = f"{series_of(doers[0])} {found['number']}"
        is_an_attack = found["verb"].lower() in {"attacks", *sentence.attack_verbs}
        return (
            f", {typed(name)} {found['verb']} "
            if is_an_attack and sentence.draft.state.find(name)
            else found[0]
        )

    return patterns.sub(r"(?i), (?:and )?(?P<number>[0-9]) (?P<verb>[a-z]+s) ", named, sentence.line)


def _without_a_roll_that_could_be_eithers(sentence: Sentence) -> str:
    """In "the fixer lies to Ace, she rolls psychology", the roll would be the fixer's."""
    found = patterns.fullmatch(r"(?i)(?P<deed>[^,\"]+), (?:he|she) (?P<roll>rolls [a-z].*)", sentence.line)
    deed = sentence.of(found["deed"]) if found else None
    names = deed.names_between(0, len(deed.words)) if deed and deed.subject else []
    if not found or [sentence.draft[name].side == "pc" for name in names] != [False, True]:
        return sentence.line
    raise Refused(f"Does {names[0]} or {names[1]} roll? Say the name, or for both, say vs.")


def _with_what_came_first_said_first(sentence: Sentence) -> str:
    found = patterns.fullmatch(
        r"(?i)(?P<later>[^,\"]+) after (?P<verb>pay|buy|sell|giv|tak|dropp|hand|us)ing (?P<rest>[^,\"]+)",
        sentence.line,
    )
    if not found or not sentence.subject:
        return sentence.line
    verb = {"giv": "give", "tak": "take", "dropp": "drop", "us": "use"}.get(
        found["verb"].lower(), found["verb"]
    )
    return f"{sentence.subject} {verb}s {found['rest']}, then {found['later']}"


def _with_a_passenger_along(sentence: Sentence) -> str:
    found = patterns.fullmatch(
        r"(?i)(?P<who>[^,]+?) (?:picks up|grabs|collects|scoops up) (?P<whom>[^,]+?)"
        r" and (?:drives|runs|flies|heads|goes|flees) (?P<way>to .+)",
        sentence.line,
    )
    names = [sentence.one_called(found[part]) for part in ("who", "whom")] if found else [""]
    return f"{','.join(map(typed, names))} go {found['way']}" if found and all(names) else sentence.line


def _with_the_looter_named_again(sentence: Sentence) -> str:
    """Without a giver, the loot would be copied."""
    return patterns.sub(
        r"(?i)^(\S+)( loots [^,]+?) and (?=(?:gives|hands|passes) )", r"\1\2, then \1 ", sentence.line
    )


def _with_those_who_follow_a_flight(sentence: Sentence) -> str:
    """They would go to wherever the last one went who had a place to go to."""
    found = patterns.fullmatch(
        r"(?i)(?P<who>[^,]+?) (?:flees|runs off|leaves)(?:,| and|, and) (?P<others>[^,]+?) follows?(?: him| her)?",
        sentence.line,
    )
    followers = sentence.names_called(found["others"]) if found and sentence.one_called(found["who"]) else ()
    if any(sentence.draft[name].side == "pc" for name in followers):
        raise Refused("Where do they go? Say the place.")
    return f"{found['who']} and {found['others']} flee" if found and followers else sentence.line


def _with_what_was_just_taken_named(sentence: Sentence) -> str:
    """The weapon that is taken up is the one fired, and what is taken is the "it" that is handed on."""
    found = patterns.fullmatch(
        r"(?i)(?P<taking>(?P<who>[^,]+?) (?P<verb>takes|picks up|grabs|draws) (?:the|an?|his"
        r"|her|[^,]+?['’]s) (?P<item>[a-z -]+?)(?: (?:from|off) [^,]+?)?),? and"
        r" (?:(?:hands|gives|passes) it to (?P<other>[^,]+)|(?P<attack>(?:shoots|fires at|stabs"
        r"|attacks|swings at) [^,]+?)(?: with it)?(?P<dice>,(?: [0-9]+)+| [0-9]{2})?)",
        sentence.line,
    )
    taker = sentence.one_called(found["who"]) if found else ""
    if not (found and taker) or " with " in (found["attack"] or ""):
        return sentence.line
    if found["other"]:
        return f"{found['taking']}, then {typed(taker)} hands the {found['item']} to {found['other']}"
    if not is_a_weapon(found["item"]) and not ending_with(
        found["item"], sentence.draft[taker].family("weapon")
    ):
        raise Refused(f"The {found['item']} has no dice. Roll to hit as a check, and then say what is taken.")
    attack = f"{typed(taker)} {found['attack']} with the {found['item']}{found['dice'] or ''}"
    is_theirs = f" {found['item']}".lower() in "".join(
        f" {one}" for one in sentence.draft[taker].family("weapon")
    )
    return attack if found["verb"].lower() == "draws" or is_theirs else f"{found['taking']}, then {attack}"


REWORDINGS = (
    _with_what_was_just_taken_named,
    _with_those_who_follow_a_flight,
    _with_a_passenger_along,
    _with_the_looter_named_again,
    _with_the_others_named,
    _with_whom_an_amount_is_for,
    _with_the_doer_harmed,
    _with_a_bare_number_named,
    _without_a_roll_that_could_be_eithers,
    _with_what_came_first_said_first,
)
