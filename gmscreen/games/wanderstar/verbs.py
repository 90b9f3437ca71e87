"""Wanderstar's verbs."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from gmscreen.commands.arguments import (
    Amount,
    Choice,
    Cursor,
    Details,
    DiceThrown,
    Keyword,
    LooseWords,
    Number,
    People,
    Readings,
    Vocabulary,
    Who,
)
from gmscreen.commands.parsing import Clause
from gmscreen.commands.verb import Sayings, Verbs
from gmscreen.commands.verbs import rolls
from gmscreen.core.events import Bookmarked
from gmscreen.core.names import exact, only
from gmscreen.core.refusal import Refused
from gmscreen.core.state import DueRoll
from gmscreen.core.wording import listing
from gmscreen.games.wanderstar import attacks, trauma
from gmscreen.games.wanderstar.pack import CHARACTERISTICS, FULL_NAMES, NODES, TRACKS, rules
from gmscreen.games.wanderstar.sheet import marked
from gmscreen.games.wanderstar.skills import TARGET, THEIRS, WORDS
from gmscreen.games.wanderstar.turns import initiative_due
from gmscreen.play.draft import Draft
from gmscreen.play.rolls import Answer, call_for
from gmscreen.play.roster import give_initiative

VERBS = Verbs("Wanderstar")
GRADES = ("mental", "lasting")


def _crowds(at: Cursor) -> list[People]:
    return [value for value in at.values if isinstance(value, People)]


def _skills_of(draft: Draft, names: Sequence[str]) -> list[str]:
    return [*rules(draft).skills, *(skill for name in names for skill in draft[name].family("skill"))]


@dataclass(frozen=True)
class Test(Choice):
    """A skill of the last one named, or a bare characteristic, by its key or in full."""

    def read(self, at: Cursor) -> Readings:
        text = at.words[0].text.lower()
        labels = {skill.label: key for key, skill in rules(at.draft).skills.items()}
        for name, size in at.phrases(labels):
            yield labels[name], size
        if name_in_full := exact(text, labels):
            yield labels[name_in_full], 1
        yield from (
            (key, 1) for key, name in FULL_NAMES.items() if len(text) > 3 and name.lower().startswith(text)
        )
        yield from super().read(at)


TEST = Test(
    "SKILL", names=lambda at: [*_skills_of(at.draft, _crowds(at)[-1].names), *CHARACTERISTICS], what="skill"
)
EDGE = Details("adv|dis|boon|char|free +N", known=lambda at: [{"word": WORDS}, {"word": CHARACTERISTICS}])


def _for_a_fight(at: Cursor) -> Sequence[Vocabulary]:
    names = [name for crowd in _crowds(at) for name in crowd.names]
    weapons = [
        *(weapon for name in names for weapon in at.draft[name].family("weapon")),
        *rules(at.draft).weapons,
    ]
    return [
        {"word": WORDS},
        {"weapon": weapons, "skill": _skills_of(at.draft, names), "word": (*GRADES, *CHARACTERISTICS)},
    ]


FIGHTING = Details("WEAPON SKILL adv|dis|boon|char|free", known=_for_a_fight)
SOMEONE = Who(many=False)


def _due(who: str, procedure: str, skill: str, details: LooseWords, target: People | None = None) -> DueRoll:
    targets = target.names if target else ()
    if who in targets and procedure != "aid":
        raise Refused(f"{who} is on both sides of that. Name the one who acts, then the other.")
    return DueRoll(
        who=who,
        kind="check",
        procedure=procedure,
        what=skill,
        targets=targets,
        weapon=details.one("weapon"),
        words=details.words,
        bonus=details.bonus,
    )


@VERBS.add(
    "check",
    Who(),
    TEST,
    replace(EDGE, label=f"{EDGE.label} TARGET+", pattern=TARGET),
    Clause("vs WHO SKILL", arguments=(Keyword("vs"), Who(optional=False, many=False), TEST, EDGE)),
    DiceThrown(),
    short="c",
    help="A test, or with vs an opposed one. For a group, a roll falls due for each",
    example="check jinx deceive boon vs guard psychology @ 5 2 6",
)
def check(
    draft: Draft,
    who: People,
    skill: str,
    details: LooseWords,
    versus: tuple[bool, People, str, LooseWords] | None,
    answer: Answer,
) -> None:
    dues = [_due(name, "check", skill, details) for name in who.names]
    if versus:
        _, rival, their_skill, theirs = versus
        words = details.words + tuple(
            THEIRS + word for word in (*theirs.words, *[f"{theirs.bonus:+}"] * bool(theirs.bonus))
        )
        dues = [
            _due(name, "opposed", skill, details, rival).but(skill=their_skill, words=words)
            for name in who.names
        ]
    call_for(draft, dues, answer, who.group)


@VERBS.add(
    "attack",
    Who(),
    Who("TARGET", optional=False, many=False),
    FIGHTING,
    DiceThrown(),
    short="a",
    help="A test to hit. When a foe attacks, its target's dodge falls due instead",
    example="attack bram guard @ 6 5",
    sayings=Sayings(after_name=("shoots", "hits")),
)
def attack(draft: Draft, who: People, target: People, details: LooseWords, answer: Answer) -> None:
    tests = rules(draft).tests
    rolls.check_attackers(who, answer)
    for name in who.names:
        if draft[name].side != "foe" or draft[target.names[0]].side == "foe":
            call_for(
                draft,
                [_due(name, "attack", details.one("skill") or tests.attack, details, target)],
                answer,
                who.group,
            )
            continue
        due = _due(target.names[0], "dodge", details.one("skill") or tests.avoid, details, People((name,)))
        due = due.but(words=tuple(THEIRS * (word in ("adv", "dis")) + word for word in due.words))
        if attacks.can_react(draft, due.who):
            call_for(draft, [due], answer, group=True, settles=False)
        else:
            attacks.land_unopposed(draft, due)


@VERBS.add(
    "dodge",
    SOMEONE,
    Who("ATTACKER", many=False, anyone=True),
    FIGHTING,
    DiceThrown(),
    short="d",
    help="A test to avoid an attack. Failure makes damage due",
    example="dodge bram guard @ 5 4",
)
def dodge(draft: Draft, who: People, attacker: People, details: LooseWords, answer: Answer) -> None:
    name = who.names[0]
    if not attacker.names:
        owed = [
            due for due in draft.state.due if due.procedure == "dodge" and (due.who == name or not who.named)
        ]
        if not owed:
            raise Refused(
                f"No dodge is due{f' from {name}' * who.named}. Name the one who dodges, then the attacker."
            )
        name, attacker = owed[0].who, People(owed[0].targets)
    call_for(
        draft,
        [_due(name, "dodge", details.one("skill") or rules(draft).tests.avoid, details, attacker)],
        answer,
    )


@VERBS.add(
    "init",
    Who(),
    EDGE,
    DiceThrown(),
    short="i",
    help="Roll initiative, or give a foe a number",
    example="init jinx @ 10",
)
def init(draft: Draft, who: People, details: LooseWords, answer: Answer) -> None:
    if len(answer.numbers) == 1 and all(draft[name].side == "foe" for name in who.names):
        for name in who.names:
            give_initiative(draft, name, min(99, answer.numbers[0]))
    else:
        call_for(
            draft,
            [initiative_due(name).but(words=details.words, bonus=details.bonus) for name in who.names],
            answer,
            who.group,
        )


GRADE = Details("mental lasting", known=lambda at: [{"word": GRADES}], bonus=False)

VERBS.add(
    "hit",
    Who(),
    Amount("AMOUNT"),
    GRADE,
    DiceThrown(bare=False),
    short="h",
    help="Damage against the armor bar; -5 alone hits the selection",
    example="hit bram 3D @ 5 4 6",
    sayings=Sayings(after_name=("takes",)),
)(rolls.hit)


@VERBS.add(
    "trauma",
    Who(),
    Number("N", optional=True, low=1, high=9),
    GRADE,
    short="tr",
    help="Trauma outright, past armor",
    example="trauma jinx 1 lasting",
)
def take(draft: Draft, who: People, points: int | None, details: LooseWords) -> None:
    for name in who.names:
        draft.tell(f"{name} takes {' '.join([str(points or 1), *details.words])} trauma", name)
        trauma.take_trauma(draft, name, points or 1, details.words)


@VERBS.add(
    "aid",
    SOMEONE,
    Who("TARGET", optional=False, many=False),
    Details(
        "NODE adv|dis|boon|char|free",
        known=lambda at: [{"word": WORDS}, {"word": (*NODES, *CHARACTERISTICS)}],
    ),
    DiceThrown(),
    help="First aid: a test that clears a node, but never a lasting one",
    example="aid edda bram @ 4 5",
)
def aid(draft: Draft, who: People, target: People, details: LooseWords, answer: Answer) -> None:
    call_for(draft, [_due(who.names[0], "aid", rules(draft).tests.first_aid, details, target)], answer)


@VERBS.add(
    "heal",
    Who(),
    Number("N", optional=True, low=1),
    help="Clear nodes that first aid could, with no test",
    example="heal bram 1",
)
def heal(draft: Draft, who: People, points: int | None) -> None:
    for name in who.names:
        if not who.group or any(draft[name].flag(light) for light, _ in TRACKS.values()):
            for node in trauma.treatable(draft, name)[: points or 1]:
                trauma.clear(draft, name, node)


@VERBS.add(
    "recover",
    Who(),
    Choice(
        "NODE",
        optional=True,
        names=lambda at: [rule.label for rule in rules(at.draft).nodes.values()],
        what="node",
    ),
    help="Clear any node, even a lasting one such as Maimed",
    example="recover bram wounded",
)
def recover(draft: Draft, who: People, name: str | None) -> None:
    name = only(
        name,
        list(dict.fromkeys(node for one in who.names for node in marked(rules(draft), draft[one]))),
        "marked node",
    )
    node = next(node for node in NODES if rules(draft).nodes[node].label == name)
    if not (bearers := [one for one in who.names if draft[one].flag(node)]):
        raise Refused(f"{listing(who.names, 'and')} is not {name}.")
    for one in bearers:
        trauma.clear(draft, one, node)


@VERBS.add(
    "momentum",
    Who(),
    Number("N", low=-99, high=99),
    short="m",
    help="Gain Momentum, or spend it with -N",
    example="momentum jinx 1",
)
def momentum(draft: Draft, who: People, change: int) -> None:
    for name in (name for name in who.names if not who.group or draft[name].side != "foe"):
        if (held := draft[name].number("momentum")) is None or held + change < 0:
            raise Refused(f"{name} has {held or 'no'} Momentum.")
        draft.change(name, "momentum", min(held + change, rules(draft).momentum.cap or 9999))


@VERBS.add(
    "cover",
    Who(),
    Choice(
        "GRADE|none", optional=True, names=lambda at: (*rules(at.draft).armor.cover, "none"), what="cover"
    ),
    help="Take cover, or leave it",
    example="cover jinx solid",
    sayings=Sayings(after_name=("takes cover",)),
)
def cover(draft: Draft, who: People, grade: str | None) -> None:
    grade = grade or only(None, list(rules(draft).armor.cover), "cover")
    bonus = rules(draft).armor.cover.get(grade)
    for name in who.names:
        draft.change(
            name,
            "cover",
            None if bonus is None else grade,
            "Out of cover" if bonus is None else f"In {grade} cover, armor +{bonus}",
        )


@VERBS.add("night", help="Start a new game night: Momentum goes back to where it starts", example="night")
def night(draft: Draft) -> None:
    draft.emit(Bookmarked(name="A new game night"))
    for who in draft.state.combatants:
        if who.side != "foe":
            draft.change(who.name, "momentum", rules(draft).momentum.start)
