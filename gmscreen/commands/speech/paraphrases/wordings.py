"""Words that can be left out of any line, or put more plainly, whatever its verb."""

import re
from collections.abc import Sequence
from itertools import islice

from gmscreen.commands.arguments.where import place_at
from gmscreen.commands.speech.difficulty import A_FIGURE_FOR_IT, HOW_HARD
from gmscreen.commands.speech.paraphrases.idiom import without_an_idiom_in
from gmscreen.commands.speech.paraphrases.idioms import IDIOMS
from gmscreen.commands.speech.paraphrases.which_one import with_the_one_named
from gmscreen.commands.speech.sentence import Sentence
from gmscreen.core.english import VERBS_OF_GOING, in_digits, in_every_form
from gmscreen.core.events import Event, Rolled, RollFellDue, SheetChanged, Struck, Told
from gmscreen.core.names import typed
from gmscreen.play import places
from gmscreen.play.roster import group

_LEAD_IN = re.compile(r"(?i)^(?:oh wait|oh|meanwhile|outside|fine|right),? ")
_MANNER = re.compile(r"(?i),? ?\b(?:together|alone|straight away|as well|too$|up front|in advance)\b")
_A_REASON_FIRST = re.compile(r"(?i)(?:there|it|the)\b[^,0-9]+, so ")
_THE_CREW = re.compile(
    r"(?i)^(?:(?:we|you)(?: all)?|all of (?:us|you)|the (?:whole )?(?:group|gang|squad))(?:['’]re(?P<are>)|['’]ll)? "
)
_THEY = re.compile(r"(?i)^(?:they(?: all)?|all of them)(?:['’]re(?P<are>))? ")
_THE_ONE = re.compile(r"(?i)the (?!other )(?:[a-z]+ )??(?P<kind>[a-z]+) (?=[a-z]+s )")
_A_DEFEAT = re.compile(
    r"(?i)(?:surrender|give up|flee|scatter|bolt|break|rout|die|go down|(?:run|back) (?:off|away|for it)|(?:run|retreat)$"
    r"|(?:drop|throw down|lay down) their|are (?:dead|down|killed))\b"
)
_THE_OTHERS = re.compile(
    r"(?i)^(?:the others|the rest(?: of (?:them|the crew|the party))?|every(?:one|body) else) "
)
_SO_MANY_OF_THEM = re.compile(
    r"(?i)^(?:(?:the|all) (?P<count>two|three|four|five|six)(?: of (?:them|you|us))?|both of (?:them|you)|they both|both) "
)
_AN_OBJECT = re.compile(
    r"(?i)\b(?:it|him|her|the (?:thing|creature|monster))\b(?= *(?:$|[,?@0-9]|(?:with|using|off|again|for|in the)\b))"
)
_ONESELF = re.compile(r"(?i)\b(?:himself|herself|(?:his|her) own (?:wounds?|injur(?:y|ies)))\b")
_SKILLS_OF_ONE_RANK = re.compile(
    r"(?i)\b(?P<rank>trained|experienced|expert) in (?P<skills>(?:[a-z -]+, )*[a-z -]+ and [a-z -]+)(?=,|$)"
)
_ONLY_THE_CREW_DOES = in_every_form("find buy earn loot rest sleep recover") | {"found", "bought"}
_THEY_GO_ON = re.compile(
    r"(?i)they (?:all )?(?:go|head|move|travel|walk)(?: on| back| down| up)? (?:to|into) "
)
_THE_DOCTOR = re.compile(r"(?i)(?<!sees )(?<!visits )(?<!pays )(?<!goes to )\bthe doc(?:tor)?\b")
_COMMANDS_TO_LOOK_BACK = 30


def plainer_wording(sentence: Sentence) -> str:
    """The line with one kind of such words put plainly, or "" if it has none."""
    line = sentence.line
    for pattern in (_LEAD_IN, _MANNER):
        if pattern.search(line) and '"' not in line:
            return pattern.sub("", line).strip(" ,")
    if A_FIGURE_FOR_IT.search(line) and HOW_HARD.search(line):
        return HOW_HARD.sub("", line)
    if found := _SKILLS_OF_ONE_RANK.search(line):
        skills = [f"{skill} {found['rank']}" for skill in re.split(r",? and |, ", found["skills"])]
        return f"{line[: found.start()]}{', '.join(skills)}{line[found.end() :]}"
    if plainer := without_an_idiom_in(sentence, IDIOMS):
        return plainer
    if sentence.subject and _ONESELF.search(line):
        return _ONESELF.sub(lambda _: sentence.subject, line)
    if not sentence.subject and (found := _A_REASON_FIRST.match(line)):
        return line[found.end() :]
    return with_the_one_named(sentence) or _with_a_pronoun_named(sentence) or _with_the_doctor_named(sentence)


def _with_the_doctor_named(sentence: Sentence) -> str:
    """The only one who has that title. One who sees or pays "the doctor" may be at any clinic."""
    found = _THE_DOCTOR.search(sentence.line)
    doctors = [name for name in sentence.draft.state.names if re.match(r"(?i)(?:dr\.?|doc|doctor) ", name)]
    if not found or len(doctors) != 1 or '"' in sentence.line or ":" in sentence.line:
        return ""
    return f"{sentence.line[: found.start()]}{typed(doctors[0])}{sentence.line[found.end() :]}"


def _with_a_pronoun_named(sentence: Sentence) -> str:
    line = sentence.line
    if (found := _SO_MANY_OF_THEM.match(line)) and (party := party_of(sentence, found["count"] or "two")):
        return f"{party} {line[found.end() :]}"
    if sentence.words[1:] and sentence.bare[0] in ("he", "she") and sentence.draft.state.due:
        return f'"{sentence.draft.state.due[0].who}" {line[sentence.words[1].start :]}'
    foes = foes_standing(sentence)
    if line.lower().startswith("it ") and sentence.draft.state.active in foes:
        return f'"{sentence.draft.state.active}"{line[2:]}'
    if (found := _THE_ONE.match(line)) and _is_the_foe_whose_turn_it_is(sentence, found["kind"], foes):
        return f'"{sentence.draft.state.active}" {line[found.end() :]}'
    if line.lower().startswith("it ") and sentence.draft.state.fight and len(foes) == 1:
        return f'"{foes[0]}"{line[2:]}'
    is_a_deed_of_the_crews = not _ONLY_THE_CREW_DOES.isdisjoint(sentence.bare[1:3]) and re.search(
        "[0-9]", line
    )
    if foes and (found := _THEY.match(line)) and _names_a_pc(sentence) and not is_a_deed_of_the_crews:
        return f"{','.join(map(typed, foes))} {line[found.end() :]}"
    if foes and (found := _THE_OTHERS.match(line)) and _is_said_of_foes(sentence, line[found.end() :]):
        able = [typed(name) for name in foes if sentence.draft[name].can_act]
        return f"{','.join(able)} {line[found.end() :]}" if able else ""
    if (found := _THE_OTHERS.match(line)) and (others := _pcs_not_just_spoken_of(sentence)):
        if line[found.end() :].partition(" ")[0].lower() in VERBS_OF_GOING:
            there = places.those_in(sentence.draft.state, sentence.draft[others[0]].place)
            others += [who.name for who in there if who.flag("in_tow") and who.status == "ok"]
        return f"{','.join(map(typed, others))} {line[found.end() :]}"
    # Foes whom the players have not seen are not yet anyone's "they".
    could_be_foes = bool(foes and sentence.draft.state.fight) or (
        _ONLY_THE_CREW_DOES.isdisjoint(sentence.bare[1:3])
        and not _THEY_GO_ON.match(line)
        and any(sentence.draft[name].is_known and sentence.draft[name].can_act for name in foes)
    )
    if crew := _THE_CREW.match(line) or (None if could_be_foes else _THEY.match(line)):
        return f"{_the_crew_meant(sentence)} {'' if crew['are'] is None else 'are '}{line[crew.end() :]}"
    if sentence.subject and _AN_OBJECT.search(line) and (foe := the_foe_meant(sentence, foes)):
        return _AN_OBJECT.sub(lambda _: f'"{foe}"', line, count=1) if '"' not in line else ""
    return ""


def _is_the_foe_whose_turn_it_is(sentence: Sentence, kind: str, foes: list[str]) -> bool:
    """Of several drones, "the drone" that goes for a PC is the one whose turn it is."""
    active = sentence.draft.state.active or ""
    return active in foes and kind.lower() in active.lower().split() and _names_a_pc(sentence)


def _is_said_of_foes(sentence: Sentence, deed: str) -> bool:
    """With foes about, "the rest" who give up, run or go for a PC are not the crew."""
    is_met = sentence.draft.state.fight or any(
        sentence.draft[name].is_known for name in foes_standing(sentence)
    )
    goes_for_a_pc = deed.partition(" ")[0].lower() in sentence.attack_verbs and _names_a_pc(sentence)
    return bool(is_met and (_A_DEFEAT.match(deed) or goes_for_a_pc))


def _the_crew_meant(sentence: Sentence) -> str:
    """With the crew split, "they" are those in the scene, unless it is all of them or they are meeting up."""
    draft = sentence.draft
    is_split = len({draft[name].place for name in group(draft, "pcs")}) > 1
    is_of_all = not {"all", "regroup", "meet", "gather"}.isdisjoint(sentence.bare)
    return (
        "the crew here"
        if is_split and not is_of_all and places.has_crew(draft.state, places.scene(draft))
        else "the crew"
    )


def party_of(sentence: Sentence, count: str) -> str:
    """The PCs who are so many: those who owe rolls, are in the scene, make up a party, or are in a hazard."""
    state = sentence.draft.state
    crew = [
        who for who in state.combatants if who.side == "pc" and who.status != "dead" and not who.is_absent
    ]
    owing = [who for who in crew if any(due.who == who.name for due in state.due)]
    parties = [[who for who in crew if who.place == place] for place in {who.place for who in crew}]
    exposed = [[who for who in crew if hazard.exposure(who.name)] for hazard in state.hazards]
    in_view = [[who for who in crew if who.place == places.scene(sentence.draft)]]
    for candidates in ([owing], in_view, parties, exposed, [crew]):
        fitting = [party for party in candidates if str(len(party)) == in_digits(count)]
        if len(fitting) == 1:
            return ",".join(typed(who.name) for who in fitting[0])
    return ""


def _names_a_pc(sentence: Sentence) -> bool:
    named = sentence.names_between(0, len(sentence.words))
    return any(sentence.draft[name].side == "pc" for name in named)


def _pcs_not_just_spoken_of(sentence: Sentence) -> list[str]:
    """ "The others" are the PCs whom the last command was not about, if it was about any."""
    draft = sentence.draft
    last: Sequence[Event] = draft.events or [event for events in islice(draft.past(), 1) for event in events]
    spoken_of = {event.who for event in last if isinstance(event, SheetChanged | Struck | Told)}
    spoken_of |= {event.due.who for event in last if isinstance(event, Rolled | RollFellDue)}
    crew = group(draft, "pcs")
    # Or they are those who are not yet where they are going.
    after_to = [at + 1 for at, word in enumerate(sentence.bare) if word in ("to", "into")]
    going_to = [found[0] for at in after_to if (found := place_at(draft, sentence.words[at:]))]
    if there_already := {name for name in crew if draft[name].place in going_to}:
        spoken_of = there_already | (spoken_of if draft.events else set())
    if spoken_of.isdisjoint(crew) and not after_to:
        return []
    others = [name for name in crew if name not in spoken_of]
    # With the crew in several places, it is not clear which others.
    return others if len({draft[name].place for name in others}) == 1 else []


def foes_standing(sentence: Sentence) -> list[str]:
    scene = places.scene(sentence.draft)
    return [
        who.name
        for who in sentence.draft.state.combatants
        if (who.side, who.status, who.place) == ("foe", "ok", scene)
    ]


def the_foe_meant(sentence: Sentence, foes: list[str]) -> str:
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
