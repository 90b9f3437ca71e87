"""Some of a kind, told by how they look or by how many: "the wounded drone", "one of the drones"."""

import re

from gmscreen.commands.arguments import People
from gmscreen.commands.speech.sentence import Sentence
from gmscreen.core.english import in_digits, in_every_form
from gmscreen.core.events import Rolled, RollFellDue
from gmscreen.core.names import same, typed
from gmscreen.core.refusal import Refused
from gmscreen.core.state import Combatant
from gmscreen.core.wording import listing
from gmscreen.play import places
from gmscreen.play.game import Draft
from gmscreen.play.numbering import series_of
from gmscreen.play.turn_order import events_this_round, still_to_act

_HURT = ("wounded", "hurt", "injured", "damaged", "bloodied")
_UNHURT = ("unhurt", "uninjured", "undamaged", "fresh", "healthy")
_DESCRIBED = re.compile(r"(?i)\bthe (?P<look>[a-z]+) (?P<kind>[a-z-]+)\b(?! [0-9]+ [a-z])")
_ANY_ONE = re.compile(
    r"(?i)\b(?:(?P<first>an?|one|another|the next|the other)|the (?:nearest|closest)|(?P<of>one|another) of the)"
    r" (?P<kind>(?!of )[a-z-]+)\b"
)
_SO_MANY = re.compile(
    r"(?i)^(?P<verb>(?:kill|remove) )?(?P<count>[0-9]|an?|one|another|two|three|four|five|six|half) (?:of )?(?:the )?"
    r"(?P<kind>[a-z -]+?)(?(verb)$|(?= (?:flees?|runs?|bolts?|surrenders?|dies?|go(?:es)? down|(?:is|are) (?:dead|down|killed))\b))"
)
_ATTACKING = in_every_form("attack charge rush go lunge swing strike jump pounce")
_A_PART_OF_A_GROUP = re.compile(
    r"(?i)\b(?:[0-9]|one|two|three|four|five|six) of (?:the|those) (?P<kind>[a-z-]+)"
)
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth")
_BY_ITS_NUMBER = re.compile(
    rf"(?i)(?:(?<!\S)#|\bnumber )(?P<number>[0-9]+)\b|\bthe (?P<ordinal>{'|'.join(_ORDINALS)}) one\b"
)


def with_a_part_of_a_group_named(sentence: Sentence) -> str:
    """The line with a name for "one of the drones" or "the wounded drone", or else just as it is.

    The grammar would take the one for a die, and pass over the wound.
    """
    if '"' not in sentence.line and (named := _by_its_number(sentence) or _by_its_look(sentence)):
        return named
    found = _A_PART_OF_A_GROUP.search(sentence.line)
    group = sentence.people_called(found["kind"]) if found and '"' not in sentence.line else None
    if not (found and group and isinstance(group.thing, People) and len(group.thing.names) > 1):
        return sentence.line
    if named := with_the_one_named(sentence):
        return named
    raise Refused(f"Which of them? Name {listing(group.thing.names)}.")


def with_the_one_named(sentence: Sentence) -> str:
    """The line with a name in place of such words, or "" if it has none or they fit several who differ."""
    return _so_many(sentence) or _so_many_attackers(sentence) or _by_its_look(sentence) or _any_one(sentence)


def _so_many(sentence: Sentence) -> str:
    """The last few of a kind, where nothing tells one from another and so it cannot matter which."""
    found = _SO_MANY.match(sentence.line)
    if not found:
        return ""
    able = _of_the_kind(sentence, found["kind"])
    said = found["count"].lower()
    if said == "half":
        count = len(able) // 2
    else:
        count = 1 if said in ("a", "an", "another") else int(in_digits(said))
    if not (0 < count <= len(able) and _are_alike(able)):
        return ""
    names = ",".join(typed(who.name) for who in able[-count:])
    return f"{found['verb'] or ''}{names}{sentence.line[found.end() :]}"


def _so_many_attackers(sentence: Sentence) -> str:
    """Any two of them may attack, so they are the first two who have not."""
    found = re.match(r"(?i)(?P<count>[2-6]|two|three|four|five|six) of the (?P<kind>[a-z-]+) ", sentence.line)
    if not found or not _is_an_attack(sentence, sentence.line[found.end() :]):
        return ""
    idle = [
        typed(who.name)
        for who in _in_no_roll_this_round(sentence.draft, _of_the_kind(sentence, found["kind"]))
    ]
    count = int(in_digits(found["count"]))
    return f"{','.join(idle[:count])} {sentence.line[found.end() :]}" if count <= len(idle) else ""


def _by_its_number(sentence: Sentence) -> str:
    """ "Number 2", "#2" and "the second one" are the only foe here who has that number."""
    found = _BY_ITS_NUMBER.search(sentence.line)
    if not found or not _is_a_line_of_combat(sentence, found):
        return ""
    number = found["number"] or str(_ORDINALS.index(found["ordinal"].lower()) + 1)
    numbered = [who for who in _foes_here(sentence) if who.name.endswith(f" {number}")]
    if len(numbered) != 1:
        raise Refused(f"Which is number {number}? Say its name.")
    return _with_name(found, numbered[0])


def _is_a_line_of_combat(sentence: Sentence, found: re.Match[str]) -> bool:
    """The words start the line or are an attack's target, and so are no room's number or the like."""
    before = sentence.line[: found.start()].lower().split()
    if before[-1:] == ["at"]:
        before.pop()
    return not before or _is_an_attack(sentence, before[-1])


def _by_its_look(sentence: Sentence) -> str:
    for found in _DESCRIBED.finditer(sentence.line):
        is_any_foe = found["kind"].lower() == "one"
        kind = _foes_here(sentence) if is_any_foe else _of_the_kind(sentence, found["kind"], must_act=False)
        fitting = [who for who in kind if _looks(sentence, who, found["look"].lower())]
        if len(fitting) == 1:
            return _with_name(found, fitting[0])
        is_the_last = fitting and found["look"] == "standing" and found.start() == 0
        if is_the_last and _is_an_attack(sentence, sentence.line[found.end() :]):
            # With several on their feet, "the last" is the last to act.
            idle = _in_no_roll_this_round(sentence.draft, fitting)
            return _with_name(found, (idle or fitting)[-1])
    return ""


def _looks(sentence: Sentence, who: Combatant, word: str) -> bool:
    is_unhurt = sentence.draft.game.display.health(who) == "unhurt"
    if word == "standing" or word in (_UNHURT if is_unhurt else _HURT):
        return True
    return any(same(condition.name, word) for condition in who.conditions)


def _any_one(sentence: Sentence) -> str:
    """Any of them may attack, so it is the next to act. To be attacked, they must be alike."""
    for found in _ANY_ONE.finditer(sentence.line):
        able = _of_the_kind(sentence, found["kind"])
        if len(able) == 1 and (found["first"] or "").lower() == "the other":
            return _with_name(found, able[0])
        if len(able) < 2:
            continue
        if found.start() == 0 and _is_an_attack(sentence, sentence.line[found.end() :]):
            is_the_other = (found["first"] or "").lower() == "the other"
            return _with_name(found, (_the_other if is_the_other else _next_to_act)(sentence, able))
        is_a_target = found.start() > 0 and (found["first"] or "").lower() not in (
            "another",
            "the next",
            "the other",
        )
        if is_a_target and sentence.subject and _are_alike(able):
            return _with_name(found, able[0])
    return ""


def _is_an_attack(sentence: Sentence, deed: str) -> bool:
    verb = deed.strip().partition(" ")[0].lower()
    return verb in sentence.attack_verbs or verb in _ATTACKING or deed.strip().lower().startswith("goes for ")


def _next_to_act(sentence: Sentence, able: list[Combatant]) -> Combatant:
    state = sentence.draft.state
    in_turn = [state.active, *(slot.name for slot in still_to_act(state))]
    in_order = [who for name in in_turn for who in able if who.name == name] + able
    return (_in_no_roll_this_round(sentence.draft, in_order) or in_order)[0]


def _the_other(sentence: Sentence, able: list[Combatant]) -> Combatant:
    """It is not guessed at, where nothing shows which has acted."""
    state = sentence.draft.state
    to_come = [state.active, *(slot.name for slot in still_to_act(state))]
    idle = _in_no_roll_this_round(sentence.draft, able)
    left = [who for who in idle if who.name in to_come] or idle
    if len(left) == len(able):
        raise Refused(f"Which is the other? Name {listing([who.name for who in able])}.")
    return _next_to_act(sentence, left or able)


def _in_no_roll_this_round(draft: Draft, people: list[Combatant]) -> list[Combatant]:
    """A roll's targets count too, since in some games an attack is a roll to dodge the attacker."""
    rolls = [event.due for event in events_this_round(draft) if isinstance(event, Rolled | RollFellDue)]
    busy = {name for due in rolls if due.targets for name in (due.who, *due.targets)}
    return [who for who in people if who.name not in busy]


def _of_the_kind(sentence: Sentence, kind: str, must_act: bool = True) -> list[Combatant]:
    """The foes here who are called so, in the singular or the plural."""
    named = sentence.names_called(kind)
    return [
        who
        for who in _foes_here(sentence)
        if (who.can_act or not must_act)
        and (who.name in named or f" {series_of(who.name)}".lower().endswith(f" {kind.lower()}"))
    ]


def _foes_here(sentence: Sentence) -> list[Combatant]:
    """Those who stand in the scene or, if none does, anywhere."""
    scene = places.scene(sentence.draft)
    foes = [who for who in sentence.draft.state.combatants if (who.side, who.status) == ("foe", "ok")]
    return [who for who in foes if who.place == scene] or foes


def _are_alike(people: list[Combatant]) -> bool:
    first = people[0]
    return all((who.sheet, who.conditions) == (first.sheet, first.conditions) for who in people)


def _with_name(found: re.Match[str], who: Combatant) -> str:
    return f'{found.string[: found.start()]}"{who.name}"{found.string[found.end() :]}'
