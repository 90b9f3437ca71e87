"""Lines that hold a verb of attack, and are no attack on the one whom they name."""

from gmscreen.commands.speech import patterns
from gmscreen.commands.speech.first_look.attacks import ATTACKING
from gmscreen.commands.speech.sentence import Sentence
from gmscreen.core.kinds_of_word import could_be_taken
from gmscreen.core.refusal import Refused


def _without_a_blow_that_only_takes_something(sentence: Sentence) -> str:
    """To cut a sample from the husk is no attack on it."""
    found = patterns.search(
        r"(?i) (?:cut|slice|hack|saw|carve)s (?:an?|the|some) (?P<thing>[a-z -]+?) (?:from|off|out of) (?P<whom>[^,]+)$",
        sentence.line,
    )
    if found and sentence.people_called(found["whom"]) and not sentence.people_called(found["thing"]):
        raise Refused(f"That is no attack. To keep the {found['thing']}, use give.")
    return sentence.line


def _without_a_pursuit_taken_for_the_order(sentence: Sentence) -> str:
    """A foe that "goes after" one of the crew is not changing its place in the order."""
    found = patterns.fullmatch(r"(?i)(?P<who>[^,]+?) go(?:es)? after (?P<whom>[^,]+)", sentence.line)
    chasers, chased = (sentence.names_called(found[part]) if found else () for part in ("who", "whom"))
    if not (found and chasers and chased and sentence.draft.state.fight):
        return sentence.line
    chaser, quarry = sentence.draft[chasers[0]], sentence.draft[chased[0]]
    is_a_hunt = chaser.side == "foe" and quarry.side != "foe" and chaser.place == quarry.place
    if is_a_hunt:
        raise Refused("Is that an attack, or the order of turns? Say attacks, or start with move.")
    return sentence.line


def _without_a_shot_that_is_not_taken(sentence: Sentence) -> str:
    """One who stops shooting, readies a shot or fires over a head attacks nobody."""
    deed = sentence.line[sentence.words[sentence.after_its_subject - 1].end :] if sentence.subject else ""
    found = patterns.match(
        r"(?i) (?:(?:stops?|quits?|ceases?|considers?) (?P<ended>[a-z]+ing)|(?:does not|doesn['’]t|won['’]t) (?P<denied>[a-z]+)"
        r"|(?:readies|prepares|lines up) an? (?P<ready>shot|attack|swing)(?!.* and )|(?P<wide>[a-z]+) (?:over|past|wide of))\b",
        deed,
    )
    if found and found[found.lastgroup or 0].lower() in sentence.attack_verbs | ATTACKING | {"swing"}:
        raise Refused("That is no attack. Say hold if they wait, next if they pass, or keep it as a note.")
    return sentence.line


def _without_a_leap_that_is_no_attack(sentence: Sentence) -> str:
    """One who jumps in front of a friend, or goes back for them, does not shoot them. Nor does one who tackles a foe."""
    found = patterns.fullmatch(
        r"(?i)(?P<who>[^,]+?) (?P<verb>jumps|goes|rushes|lunges|swings|charges|tackles) (?P<rest>.+)",
        sentence.line,
    )
    doer = sentence.one_called(found["who"]) if found else ""
    if not (found and doer):
        return sentence.line
    verb, rest = found["verb"].lower(), found["rest"]
    if sentence.draft[doer].side not in ("pc", "ally"):
        # A beast tackles with its claws, but a guard does not with his gun.
        is_armed = any(map(could_be_taken, sentence.draft[doer].family("weapon")))
        is_a_bare_tackle = verb == "tackles" and is_armed and not patterns.search(" with |, [a-z]", rest)
        return f"{found['who']} punches {rest}" if is_a_bare_tackle else sentence.line
    others = [
        sentence.draft[name]
        for name in sentence.names_between(sentence.after_its_subject, len(sentence.words))
    ]
    is_for_a_friend = (
        bool(others)
        and others[0].side in ("pc", "ally")
        and patterns.match(
            r"(?i)(?:back )?(?:for|on|in front of|in to|to (?:help|aid|protect|cover|save)) ", rest
        )
    )
    if (is_for_a_friend and "," not in rest and " takes " not in rest) or (
        verb == "jumps" and others and patterns.match(r"(?i)(?:back|away) from \D+[0-9]?$", rest)
    ):
        raise Refused("That is no attack. Say where they go or whom they help, or keep it as a note.")
    is_bodily = verb == "tackles" or (verb == "jumps" and rest.lower().startswith("on "))
    is_unarmed = (
        is_bodily
        and others
        and others[0].side == "foe"
        and not patterns.search(r"(?i) with |, [a-z]{3,} [0-9]|, [a-z ]+$", rest)
    )
    return f"{found['who']} punches {rest.removeprefix('on ')}" if is_unarmed else sentence.line


def _without_a_sacking_taken_for_a_shot(sentence: Sentence) -> str:
    found = patterns.fullmatch(r"(?i)[^,]+ fires (?P<whom>[^,]+)", sentence.line)
    name = sentence.one_called(found["whom"]) if found else ""
    if name and sentence.draft[name].side == "ally":
        raise Refused(
            f"For a shot, say fires at. If {name} is dismissed, say that they are neutral, or leave."
        )
    return sentence.line


def _without_an_underling_taken_for_their_master(sentence: Sentence) -> str:
    found = patterns.search(
        r"(?i)(\S+)['’]s (men|lieutenant|bodyguards?|guards?|thugs?|goons?|driver|pilot|horse|dogs?|mount)\b",
        sentence.line,
    )
    is_an_attack = not (sentence.attack_verbs | ATTACKING).isdisjoint(sentence.bare)
    if found and is_an_attack and sentence.one_called(found[1]) and not sentence.people_called(found[0]):
        raise Refused(f"Nobody is called '{found[0]}'. Say the name, or add them first.")
    return sentence.line


def _with_an_insult_noted(sentence: Sentence) -> str:
    """To spit is an attack only for a creature whose weapon that is."""
    found = patterns.fullmatch(r"(?i)(?P<who>[^,]+?) spits (?:at|in|on) \D+", sentence.line)
    spitter = sentence.one_called(found["who"]) if found else ""
    weapons = sentence.draft[spitter].family("weapon") if spitter else {}
    return f"note {sentence.line}" if weapons and all(map(could_be_taken, weapons)) else sentence.line


REWORDINGS = (
    _without_an_underling_taken_for_their_master,
    _with_an_insult_noted,
    _without_a_sacking_taken_for_a_shot,
    _without_a_leap_that_is_no_attack,
    _without_a_shot_that_is_not_taken,
    _without_a_pursuit_taken_for_the_order,
    _without_a_blow_that_only_takes_something,
)
