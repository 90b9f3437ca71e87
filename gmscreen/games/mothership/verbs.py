"""Mothership's verbs."""

from collections.abc import Sequence

from gmscreen.commands.arguments import (
    Amount,
    Choice,
    Cursor,
    Details,
    DiceThrown,
    LooseWords,
    Number,
    People,
    Vocabulary,
    Who,
)
from gmscreen.commands.verb import Sayings, Verbs
from gmscreen.commands.verbs import rolls
from gmscreen.core.dice import Dice
from gmscreen.core.events import Bookmarked, ClockRemoved, ClockSet, Unveiled
from gmscreen.core.refusal import Refused
from gmscreen.core.state import DueRoll
from gmscreen.core.wording import listing
from gmscreen.games.mothership import effects
from gmscreen.games.mothership.checks import WORDS
from gmscreen.games.mothership.hazards import LETHAL_DOSE
from gmscreen.games.mothership.pack import RANGES, SAVES, STATS, WOUND_TYPES, rules
from gmscreen.games.mothership.turns import speed_due
from gmscreen.games.mothership.weapons import shots_left, weapon_of
from gmscreen.play import conditions
from gmscreen.play.draft import Draft
from gmscreen.play.rolls import Answer, call_for

VERBS = Verbs("Mothership")


def _own(at: Cursor, family: str) -> list[str]:
    return [name for who in at.who for name in at.draft[who].family(family)]


def _for_a_check(at: Cursor) -> Sequence[Vocabulary]:
    return [{"skill": _own(at, "skill"), "word": WORDS}, {"rank": rules(at.draft).ranks}]


def _for_an_attack(at: Cursor) -> Sequence[Vocabulary]:
    pack = rules(at.draft)
    own = {"weapon": _own(at, "weapon"), "skill": _own(at, "skill"), "word": WORDS}
    return [own, {"weapon": pack.weapons, "rank": pack.ranks, "word": (*RANGES, *WOUND_TYPES, "aa")}]


CHECK = Details("SKILL adv|dis nostress secret +N", known=_for_a_check)
TILT = Details("adv|dis", known=lambda at: [{"word": ("adv", "dis", "secret")}], bonus=False)


def _each(draft: Draft, who: People, due: DueRoll, details: LooseWords, answer: Answer) -> None:
    """In a group, a skill counts for those who have it. A rank named with a skill is kept on the sheet."""
    skill, rank = details.one("skill") or details.one("rank"), details.one("rank")

    def theirs(name: str) -> DueRoll:
        if rank and skill in draft[name].family("skill"):
            draft.change(name, f"skill.{skill}", rank)
        known = skill in draft[name].family("skill") or skill in rules(draft).ranks
        return due.but(who=name, skill=skill if known else "", words=details.words, bonus=details.bonus)

    call_for(draft, [theirs(name) for name in who.names], answer, who.group)


def _pcs(draft: Draft, who: People) -> People:
    """A group's foes and allies are passed over where only PCs have Stress."""
    names = tuple(name for name in who.names if draft[name].side == "pc")
    return People(names or who.names, who.group)


@VERBS.add(
    "check",
    Who(),
    Choice("STAT", names=lambda at: (*STATS, *SAVES, "instinct"), what="stat or save"),
    CHECK,
    DiceThrown(),
    short="c",
    help="A stat check or a save. For a group, a roll falls due for each",
    example="check okoro fear adv @ 66 84",
)
def check(draft: Draft, who: People, stat: str, details: LooseWords, answer: Answer) -> None:
    _each(draft, who, DueRoll(who="", kind="check", procedure="check", what=stat), details, answer)


@VERBS.add(
    "attack",
    Who(),
    Who("TARGET", optional=False, many=False),
    Details("WEAPON SKILL RANGE adv|dis", known=_for_an_attack),
    DiceThrown(),
    short="a",
    help="A Combat check that spends a shot. A hit makes damage due",
    example="attack okoro stalker rifle firearms @ 52",
    sayings=Sayings(after_name=("shoots", "hits")),
)
def attack(draft: Draft, who: People, target: People, details: LooseWords, answer: Answer) -> None:
    if (name := target.names[0]) in who.names:
        raise Refused(f"{name} would attack {name}. Name the attacker, then the target.")
    rolls.check_attackers(who, answer)
    due = DueRoll(who="", kind="check", procedure="attack", what="combat", targets=target.names)
    for attacker in (draft[name] for name in who.names):
        usual = "" if attacker.text("damage") else next(iter(attacker.family("weapon")), "")
        _each(
            draft,
            People((attacker.name,), who.group),
            due.but(weapon=details.one("weapon") or usual),
            details,
            answer,
        )


@VERBS.add(
    "init",
    Who(),
    CHECK,
    DiceThrown(),
    short="i",
    help="A Speed check for a place before or after the enemy",
    example="init vance @ 20",
)
def init(draft: Draft, who: People, details: LooseWords, answer: Answer) -> None:
    _each(draft, who, speed_due(""), details, answer)


_SIGNED_TYPES = tuple(kind + sign for kind in WOUND_TYPES for sign in "+-")

VERBS.add(
    "hit",
    Who(),
    Amount("AMOUNT"),
    Details(
        "TYPE aa direct half wounds",
        known=lambda at: [
            {"word": (*WOUND_TYPES, "aa", "direct", "half", "wounds", "adv", "dis")},
            {"word": _SIGNED_TYPES},
        ],
        bonus=False,
    ),
    DiceThrown(bare=False),
    short="h",
    help="Damage through cover and armor. aa is anti-armor; direct ignores both; -5 alone hits the selection",
    example="hit vance 2d10 gunshot+",
    sayings=Sayings(after_name=("takes",)),
)(rolls.hit)


@VERBS.add(
    "heal",
    Who(),
    Amount("AMOUNT|full", full=True),
    Choice("wounds", optional=True, names=lambda at: ["wounds"]),
    DiceThrown(bare=False),
    help="Give Health back, or with wounds take Wounds away; +3 alone heals the selection",
    example="heal vance 3",
)
def heal(draft: Draft, who: People, dice: Dice, wounds: str | None, answer: Answer) -> None:
    if not dice.pools and dice.modifier < 0:
        raise Refused("Healing cannot be negative. Use hit for damage.")
    if not wounds:
        _amounts(draft, who, "heal", dice, answer)
    elif dice.pools or answer.how not in ("unsaid", "app"):
        raise Refused("Wounds are healed by a plain number, like heal vance 1 wound.")
    else:
        for name in who.names:
            draft.change(name, "wounds", max(0, draft[name].amount("wounds") - dice.modifier))


@VERBS.add(
    "stress",
    Who(),
    Amount("AMOUNT"),
    DiceThrown(bare=False),
    short="s",
    help="Gain Stress, or shed it with -N",
    example="stress pcs 1",
)
def stress(draft: Draft, who: People, dice: Dice, answer: Answer) -> None:
    _amounts(draft, _pcs(draft, who), "stress", dice, answer)


def _amounts(draft: Draft, who: People, kind: str, dice: Dice, answer: Answer) -> None:
    dues = [DueRoll(who=name, kind=kind, procedure=kind, dice=str(dice)) for name in who.names]
    call_for(draft, dues, answer if dice.pools or answer.how != "unsaid" else Answer("app"), who.group)


@VERBS.add(
    "panic",
    Who(),
    Details("adv|dis|class", known=lambda at: [{"word": ("adv", "dis", "class", "secret")}], bonus=False),
    DiceThrown(),
    short="p",
    help="A Panic check. class spends a teamster's advantage",
    example="panic vance @ 7",
)
def panic(draft: Draft, who: People, details: LooseWords, answer: Answer) -> None:
    _each(draft, _pcs(draft, who), DueRoll(who="", kind="panic", procedure="panic"), details, answer)


@VERBS.add(
    "rest",
    Who(),
    TILT,
    DiceThrown(),
    help="A rest save against the worst save, to shed Stress",
    example="rest pcs",
)
def rest(draft: Draft, who: People, details: LooseWords, answer: Answer) -> None:
    _each(draft, _pcs(draft, who), DueRoll(who="", kind="check", procedure="rest"), details, answer)


@VERBS.add(
    "wound",
    Who(),
    Details("TYPE adv|dis", known=lambda at: [{"word": (*WOUND_TYPES, "adv", "dis")}], bonus=False),
    DiceThrown(),
    short="w",
    help="Roll on the wound table, naming the column if the hit did not",
    example="wound vance gunshot @ 4",
)
def wound(draft: Draft, who: People, details: LooseWords, answer: Answer) -> None:
    _each(draft, who, DueRoll(who="", kind="wound", procedure="wound"), details, answer)


@VERBS.add(
    "death",
    Who(),
    DiceThrown(),
    help="A Death Save, kept from the players until vitals",
    example="death vance @ 3",
)
def death(draft: Draft, who: People, answer: Answer) -> None:
    if answer.how == "later" or (draft.by_clock and answer.how == "unsaid"):
        for name in who.names:
            effects.at_deaths_door(draft, name)
    else:
        _each(draft, who, DueRoll(who="", kind="death", procedure="death"), LooseWords(), answer)


@VERBS.add("vitals", Who(), help="Show the players how a Death Save went", example="vitals ilse")
def vitals(draft: Draft, who: People) -> None:
    if not (veiled := [name for name in who.names if draft[name].veil]):
        owed = any(due.kind == "death" and due.who in who.names for due in draft.state.due)
        advice = "It is still due: type death and the d10" if owed else "Roll one with death"
        raise Refused(f"{listing(who.names, 'and')} has no Death Save to reveal. {advice}.")
    for name in veiled:
        draft.emit(Unveiled(who=name))
        draft.add(
            ", ".join([draft[name].status.capitalize(), *map(conditions.caption, draft[name].conditions)])
        )
        for clock in draft.state.clocks:
            if clock.owner == name and clock.secret and draft[name].side == "pc":
                draft.emit(ClockSet(clock=clock.but(secret=False), was=clock.name))


@VERBS.add(
    "bleed",
    Who(),
    Number("N", low=-99, high=99),
    help="Add to Bleeding, or ease it with -N",
    example="bleed vance 2",
)
def bleed(draft: Draft, who: People, more: int) -> None:
    for name in who.names:
        effects.bleed(draft, name, more)


@VERBS.add(
    "treat",
    Who(),
    help="Stop Bleeding, and any clock that is counting down to one's death",
    example="treat ilse",
)
def treat(draft: Draft, who: People) -> None:
    treated = ("bleeding", "dying", LETHAL_DOSE.lower())
    conditions.end_where(
        draft, lambda condition: condition.name.lower() in treated, ran_out=False, among=who.names
    )
    for clock in draft.state.clocks:
        if clock.owner in who.names:
            draft.emit(ClockRemoved(name=clock.name))
    if not draft.events:
        raise Refused(f"{listing(who.names, 'and')} has no Bleeding and no countdown. For Health, use heal.")


@VERBS.add(
    "cover",
    Who(),
    Choice("GRADE|none", names=lambda at: (*rules(at.draft).cover, "none"), what="cover"),
    help="Take cover, or leave it",
    example="cover vance light",
    sayings=Sayings(after_name=("takes cover",)),
)
def cover(draft: Draft, who: People, grade: str) -> None:
    found = rules(draft).cover.get(grade)
    for name in who.names:
        draft.change(name, "cover", grade if found else None, "" if found else "Out of cover")
        draft.change(
            name, "cover_ap", found.ap if found else None, f"In {grade} cover, AP {found.ap}" if found else ""
        )


def _fired(at: Cursor) -> list[str]:
    return _own(at, "shots") + _own(at, "weapon")


@VERBS.add(
    "reload",
    Who(),
    Choice("WEAPON", optional=True, names=_fired, what="weapon"),
    help="Fill a weapon, or all of one's weapons",
    example="reload okoro",
)
def reload(draft: Draft, who: People, weapon: str | None) -> None:
    for name in who.names:
        for fired in draft[name].family("shots"):
            if weapon in (None, fired):
                if not (full := weapon_of(rules(draft), draft[name], fired).shots):
                    raise Refused(
                        f"How many shots {name}'s {fired} holds is not known. Type set with shots.NAME=5."
                    )
                if shots_left(rules(draft), draft[name], fired) != full:
                    draft.change(name, f"shots.{fired}", full, f"Reloads the {fired}: {full} shots")


@VERBS.add("night", help="Start a new game night: a teamster's Panic advantage comes back", example="night")
def night(draft: Draft) -> None:
    draft.emit(Bookmarked(name="A new game night"))
    for name in draft.state.names:
        draft.change(name, "class_uses", None, "Panic advantage is back")
