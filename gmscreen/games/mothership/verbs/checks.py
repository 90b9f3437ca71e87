"""Verbs for checks, saves, attacks and initiative."""

import re
from collections.abc import Sequence

from gmscreen.commands.arguments import (
    Choice,
    Cursor,
    Details,
    DiceThrown,
    LooseWords,
    People,
    Vocabulary,
    Who,
)
from gmscreen.commands.arguments.items import carried_and_named, unless_they_have_their_own
from gmscreen.commands.speech.holes import Heard, named, one_of
from gmscreen.commands.speech.sayings import Hole, Sayings
from gmscreen.commands.verb import Verbs
from gmscreen.commands.verbs.groups import able_to_act, at_the_fight, attackers, on_their_feet
from gmscreen.commands.verbs.rolls import attack_sayings, refuse_dice_for_several_attacks
from gmscreen.commands.verbs.turns import EVERYONES_INITIATIVE
from gmscreen.core.english import forms_of
from gmscreen.core.names import typed
from gmscreen.core.refusal import Refused
from gmscreen.games.mothership.pack import RANGES, SAVES, STATS, WOUND_TYPES, rules
from gmscreen.games.mothership.terms import ROLL_WORDS, Roll, due_roll
from gmscreen.games.mothership.turns import speed_check
from gmscreen.games.mothership.verbs.shared import SECTION, call_with_details
from gmscreen.games.mothership.weapon_effects import escape_roll
from gmscreen.play.fight import come_to_blows
from gmscreen.play.game import Draft
from gmscreen.play.throwing import Answer, roll_for_effect

VERBS = Verbs(SECTION)


def on_their_sheets(cursor: Cursor, family: str) -> list[str]:
    """The skills or weapons of those whom the line is about."""
    return [name for who in cursor.who for name in cursor.draft[who].family(family)]


def _words_for_a_check(cursor: Cursor) -> Sequence[Vocabulary]:
    return [
        {"skill": on_their_sheets(cursor, "skill"), "word": ROLL_WORDS},
        {"rank": rules(cursor.draft).ranks},
        {"weapon": on_their_sheets(cursor, "weapon") if "combat" in cursor.line.lower() else []},
    ]


def _words_for_an_attack(cursor: Cursor) -> Sequence[Vocabulary]:
    pack = rules(cursor.draft)
    return [
        {
            "weapon": on_their_sheets(cursor, "weapon"),
            "skill": on_their_sheets(cursor, "skill"),
            "word": ROLL_WORDS,
        },
        {
            "weapon": unless_they_have_their_own(cursor, pack.weapons),
            "rank": pack.ranks,
            "word": (*RANGES, *WOUND_TYPES, "aa", "noskill"),
        },
        {"weapon": carried_and_named(cursor)},
    ]


def _way_to_do_it(cursor: Cursor) -> Heard:
    """The stat that goes with a word such as hacks or climbs, with the skill if whoever it is has it."""
    pack = rules(cursor.draft)
    word = cursor.words[0].bare
    theirs = on_their_sheets(cursor, "skill")
    for name, skill in pack.skills.items():
        if word in name.split() or any(word in forms_of(verb) for verb in skill.verbs):
            yield f"{skill.stat} {typed(name)}" if name in theirs else skill.stat, 1
    for stat, verbs in pack.check_verbs.items():
        if any(word in forms_of(verb) for verb in verbs):
            yield stat, 1


def _skill_with_its_stat(cursor: Cursor) -> Heard:
    """A skill that is rolled with no stat named takes its usual one. If it has none, the stat is asked for."""
    known = rules(cursor.draft).skills
    is_rolled = cursor.line.rstrip()[-1] in "0123456789?@" or bool(
        {"rolls", "roll", "check"} & set(cursor.line.split())
    )
    for name, word_count in named(cursor, on_their_sheets(cursor, "skill")):
        if is_rolled and name in known:
            yield f"{_stat_in_the_notes(cursor.draft, name) or known[name].stat} {typed(name)}", word_count
        else:
            yield typed(name), word_count


def _stat_in_the_notes(draft: Draft, skill: str) -> str:
    """The Intellect of "an Intellect check (Piloting helps)", if the notes pair the skill with no other."""
    paired = re.compile(rf"(?i)\b({'|'.join(STATS)})(?: check| roll)?(?: \(| with | \+ ){re.escape(skill)}\b")
    stats = {found[1].lower() for found in draft.state.found_in_pages(paired)}
    return stats.pop() if len(stats) == 1 else ""


_CHECK_DETAILS = Details("SKILL adv|dis nostress secret +N", known=_words_for_a_check)


@VERBS.add(
    "check",
    Who(),
    Choice(
        "STAT",
        names=lambda cursor: (*STATS, *SAVES, "instinct", "loyalty"),
        what="stat or save",
        synonyms={"spd": "speed", "int": "intellect", "intelligence": "intellect", "ins": "instinct"},
    ),
    _CHECK_DETAILS,
    DiceThrown(),
    short="c",
    help="A stat check or a save. For a group, a roll falls due for each",
    example="check okoro fear adv @ 66 84",
    sayings=Sayings(
        shapes=(
            "STAT",
            "WHO (need|must|has to) STAT [save|check|test] → ?",
            "STAT save|check|test",
            "save|test STAT",
            "? [WHO] DOING → DOING",
            "~ WHO KNOWHOW → KNOWHOW",
        ),
        holes={
            "DOING": Hole(_way_to_do_it, is_a_cue=True),
            "KNOWHOW": Hole(_skill_with_its_stat),
        },
        idle="save test roll make do attempt get throw need must give me has call from saving try add i want",
        examples=("Vance fear 34", "fear save all", "Okoro makes a strength check with athletics"),
    ),
)
def check(draft: Draft, who: People, stat: str, details: LooseWords, answer: Answer) -> None:
    if stat == "loyalty":
        _roll_any_loyalty_that_is_lacking(draft, who)
    dues = [due_roll(Roll.CHECK, name).but(tested=stat) for name in _those_tested(draft, who, stat).names]
    if stat == "combat" and (weapon := details.one("weapon")):
        # It is an attack on a lock or the like: it spends a shot, and no damage falls due.
        dues = [due_roll(Roll.ATTACK, due.who).but(tested=stat, weapon=weapon) for due in dues]
    call_with_details(draft, dues, details, answer, who.group)


def _roll_any_loyalty_that_is_lacking(draft: Draft, who: People) -> None:
    for name in who.names:
        if draft[name].side == "pc":
            raise Refused(f"{name} has no Loyalty: only contractors do.")
        if "loyalty" not in draft[name].sheet:
            draft.change(
                name, "loyalty", roll_for_effect(draft, name, "Loyalty", rules(draft).downtime.loyalty)
            )


def _those_tested(draft: Draft, who: People, stat: str) -> People:
    """A stat check is an action. A save is not, and a body resists even when its owner is down."""
    if stat == "body":
        return who
    return able_to_act(draft, who) if stat in STATS else on_their_feet(draft, who)


@VERBS.add(
    "attack",
    Who(),
    Who("TARGET", optional=False),
    Details("WEAPON SKILL|noskill RANGE adv|dis", known=_words_for_an_attack),
    DiceThrown(),
    short="a",
    help="A Combat check with the weapon's skill. A hit makes damage due, to each target",
    example="attack okoro stalker rifle firearms @ 52",
    sayings=attack_sayings(always_at_hand=("unarmed",)).plus(
        Sayings(idle="combat range", examples=("Okoro shoots Stalker 52", "Vance punches Stalker"))
    ),
)
def attack(draft: Draft, who: People, target: People, details: LooseWords, answer: Answer) -> None:
    for victim in target.names:
        who = attackers(draft, who, victim)
        if victim in who.names:
            raise Refused(f"{victim} would attack {victim}. Name the attacker, then the target.")
        come_to_blows(draft, who.names, victim, details.words)
    refuse_dice_for_several_attacks(who, answer)
    for name in who.names:
        weapon = details.one("weapon") or draft[name].usual_weapon
        due = due_roll(Roll.ATTACK, name).but(tested="combat", targets=target.names, weapon=weapon)
        call_with_details(draft, [due], details, answer, who.group)


@VERBS.add(
    "init",
    Who(owing=Roll.INITIATIVE),
    _CHECK_DETAILS,
    DiceThrown(),
    short="i",
    help="A Speed check for a place before or after the enemy",
    example="init vance @ 20",
    sayings=Sayings(
        shapes=("WHO initiative", "initiative WHO", "initiative FACES", "reroll|redo EVERYONES"),
        holes={"EVERYONES": EVERYONES_INITIATIVE},
        idle="roll get speed check make is has",
        examples=("Vance rolls 20 for initiative",),
    ),
)
def initiative(draft: Draft, who: People, details: LooseWords, answer: Answer) -> None:
    dues = [speed_check(name) for name in at_the_fight(draft, who).names]
    call_with_details(draft, dues, details, answer, who.group)


@VERBS.add(
    "escape",
    Who(),
    _CHECK_DETAILS,
    DiceThrown(),
    help="Get free of a hold by a Strength check, or of a harpoon by pulling it out",
    example="escape vance @ 12 20",
    sayings=Sayings(
        shapes=(
            "WHO (break|pull|get|tear) free|loose",
            "WHO [try] escape HOLD",
            "WHO try to (escape|break free|pull free|get free|wriggle free)",
        ),
        holes={"HOLD": one_of(lambda cursor: ["foam", "harpoon", "line"])},
        by_name=False,
        is_common_in_story=True,
        examples=("Vance breaks free",),
    ),
)
def escape(draft: Draft, who: People, details: LooseWords, answer: Answer) -> None:
    call_with_details(draft, [escape_roll(draft, name) for name in who.names], details, answer, who.group)
