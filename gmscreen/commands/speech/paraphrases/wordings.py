"""Words that can be left out of any line, or put more plainly, whatever its verb."""

import re
from itertools import islice

from gmscreen.commands.speech.sentence import Sentence
from gmscreen.core.english import in_digits
from gmscreen.core.events import Rolled
from gmscreen.core.names import typed
from gmscreen.play import places

_LEAD_IN = re.compile(
    r"(?i)^(?:(?:meanwhile|suddenly|afterwards?|alright|all right|right|anyway|eventually|at last|after that),? )+"
)
_MANNER = re.compile(
    r"(?i),? ?\b(?:quietly|carefully|quickly|slowly|finally|immediately|instantly|promptly|gently|calmly|bravely|wildly"
    r"|desperately|frantically|silently|cautiously|together|alone|straight away|as well|up front|in advance)\b"
)
_A_TARGET = re.compile(r"\b[0-9]+\+")
_HOW_HARD = re.compile(r"(?i)\b(?:hard|easy|difficult|tough|simple|tricky) ")
_THE_CREW = re.compile(
    r"(?i)^(?:(?:we|you)(?: all)?|all of (?:us|you)|the (?:whole )?(?:group|gang|squad))(?:['’]re(?P<are>)|['’]ll)? "
)
_THEY = re.compile(r"(?i)^(?:they(?: all)?|all of them)(?:['’]re(?P<are>))? ")
_SO_MANY_OF_THEM = re.compile(
    r"(?i)^(?:(?:the|all) (?P<count>\w+) of (?:them|you|us)|both of (?:them|you)|they both|both) "
)
_AN_OBJECT = re.compile(
    r"(?i)\b(?:it|him|her|the (?:thing|creature|monster))\b(?= *(?:$|[,?@0-9]|(?:with|using|off|again|for|in the)\b))"
)
_ONESELF = re.compile(r"(?i)\b(?:himself|herself|(?:his|her) own (?:wounds?|injur(?:y|ies)))\b")
_SKILLS_OF_ONE_RANK = re.compile(
    r"(?i)\b(?P<rank>trained|experienced|expert) in (?P<skills>(?:[a-z -]+, )*[a-z -]+ and [a-z -]+)(?=,|$)"
)
_PUT_PLAINLY = {
    r",? (?:needs|needing|target|difficulty) (?:an? )?([0-9]+)\b(?!\+)": r" \1+",
    r",? (?:and|but) (miss(?:es)?)$": r" @ \1",
    r"\bchips? in\b": "pays",
    r"\b(?:at )?point[ -]blank(?: range)?\b": "at close range",
    r",? (?:and )?(?:the )?(?:company|corp|patron|employer|client) (?:pays|is paying)$": " free",
    r"\bartificial wellness (?=counsel)": "",
    r"\baims at (.+) and (fires|shoots)\b": r"\2 at \1",
    r"\b(takes cover) behind \D+$": r"\1",
    r"\b(flees|escapes) (?:down|into|up|through) (?:its|his|her|their|a) [a-z]+$": r"\1",
    r"\bleaves (.+) with (.+)": r"gives \1 to \2",
    r"^((?:ally|npc|foe) [^,]+), (an? [a-z -]+), (.+)": r"\1, \3, notes \2",
    r"\b(has fled|flees) the [a-z]+$": r"\1",
    r"\bjoins the fight on our side$": "is on our side",
    r"^(?:no, )?let (?:that|it) (succeed|fail)$": r"overrule \1s",
    r"\bcan see again$": "is no longer blinded",
    r"^((?:clock|hazard) .+?),? (?:visible|public)$": r"\1 open",
    r"^it takes (?:them |him |her )?(.+)": r"\1 passes",
    r"^(?:every\w+|the crew|the party|\w+ all) (.+?),? (?:except|but) (\S+)$": r"everyone but \2 \1",
    r"^(\S+) stays (?:behind|here),? (?:while|and) the (?:others|rest) (.+)": r"everyone but \1 \2",
    r"(?:,| but) (?:don't tell (?:him|her|them)|(?:he |she )?doesn't know(?: it)?)$": " secret",
    r"\bsaves (?:vs|versus|against) (\w+)": r"makes a \1 save",
    r"\b(?:gains|gets) the (.+) skill$": r"learns \1",
    r"\b(?:loses|misses) (?:his|her|its|their) next turn$": "is Stunned 1 no_turn",
    r"^secretly,? (.+)": r"\1 secret",
    r"( (?:fires|shoots|attacks|swings)) again\b": r"\1 it again",
    r" (\S+), who ": r" \1, \1 ",
    r"\b(wounds [0-9]+) ?\(([0-9]+)\)": r"\1 health \2",
    r"^(?:start|begin) night [0-9]+$": "night",
}
_COMMANDS_TO_LOOK_BACK = 30


def plainer_wording(sentence: Sentence) -> str:
    """The line with one kind of such words put plainly, or "" if it has none."""
    line = sentence.line
    for pattern in (_LEAD_IN, _MANNER):
        if pattern.search(line) and '"' not in line:
            return pattern.sub("", line).strip(" ,")
    # The target's number says how hard it is.
    if _A_TARGET.search(line) and _HOW_HARD.search(line):
        return _HOW_HARD.sub("", line)
    if found := _SKILLS_OF_ONE_RANK.search(line):
        skills = [f"{skill} {found['rank']}" for skill in re.split(r",? and |, ", found["skills"])]
        return f"{line[: found.start()]}{', '.join(skills)}{line[found.end() :]}"
    for said, plainly in _PUT_PLAINLY.items():
        if re.search(said, line, re.IGNORECASE):
            return re.sub(said, plainly, line, count=1, flags=re.IGNORECASE)
    if sentence.subject and _ONESELF.search(line):
        return _ONESELF.sub(lambda _: sentence.subject, line)
    if (found := _SO_MANY_OF_THEM.match(line)) and (party := _party_of(sentence, found["count"] or "two")):
        return f"{party} {line[found.end() :]}"
    foes = _foes_standing(sentence)
    if crew := _THE_CREW.match(line) or (None if foes else _THEY.match(line)):
        return f"everyone {'' if crew['are'] is None else 'are '}{line[crew.end() :]}"
    if sentence.subject and _AN_OBJECT.search(line) and (foe := _the_foe_meant(sentence, foes)):
        return _AN_OBJECT.sub(lambda _: f'"{foe}"', line, count=1) if '"' not in line else ""
    return ""


def _party_of(sentence: Sentence, count: str) -> str:
    """The PCs who owe the due rolls, or else the only party of the crew, that are so many."""
    state = sentence.draft.state
    crew = [who for who in state.combatants if who.side == "pc" and who.status != "dead"]
    owing = [who for who in crew if any(due.who == who.name for due in state.due)]
    parties = [[who for who in crew if who.place == place] for place in {who.place for who in crew}]
    for candidates in ([owing], parties):
        fitting = [party for party in candidates if str(len(party)) == in_digits(count)]
        if len(fitting) == 1:
            return ",".join(typed(who.name) for who in fitting[0])
    return ""


def _foes_standing(sentence: Sentence) -> list[str]:
    scene = places.scene(sentence.draft)
    return [
        who.name
        for who in sentence.draft.state.combatants
        if (who.side, who.status, who.place) == ("foe", "ok", scene)
    ]


def _the_foe_meant(sentence: Sentence, foes: list[str]) -> str:
    """In a fight, "it" is the only foe left or, with "again", the one whom they last attacked."""
    if not sentence.draft.state.fight or any(typed(foe) == sentence.subject for foe in foes):
        return ""
    if len(foes) == 1:
        return foes[0]
    for events in islice(sentence.draft.past(), _COMMANDS_TO_LOOK_BACK) if "again" in sentence.bare else ():
        for event in events:
            if isinstance(event, Rolled) and typed(event.due.who) == sentence.subject and event.due.targets:
                return next((foe for foe in foes if (foe,) == event.due.targets), "")
    return ""
