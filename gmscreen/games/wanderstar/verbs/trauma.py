"""Verbs for damage, trauma and mending it."""

from gmscreen.commands.arguments import (
    Amount,
    Choice,
    Cursor,
    Details,
    DiceThrown,
    LooseWords,
    Number,
    People,
    Who,
)
from gmscreen.commands.verb import Sayings, Verbs
from gmscreen.commands.verbs import rolls
from gmscreen.core.dice import Dice
from gmscreen.core.names import only
from gmscreen.core.refusal import Refused
from gmscreen.core.wording import listing
from gmscreen.games.wanderstar import trauma
from gmscreen.games.wanderstar.pack import CHARACTERISTICS, NODES, rules
from gmscreen.games.wanderstar.sheet import lasts, marked
from gmscreen.games.wanderstar.terms import GRADE_WORDS, ROLL_WORDS, Roll, read_terms
from gmscreen.games.wanderstar.verbs.shared import SECTION, roll_of_skill
from gmscreen.play.game import Draft
from gmscreen.play.rolls import call_for
from gmscreen.play.throwing import Answer

VERBS = Verbs(SECTION)

_GRADE = Details("mental lasting", known=lambda cursor: [{"word": GRADE_WORDS}], bonus=False)


@VERBS.add(
    "hit",
    Who(),
    Amount("AMOUNT"),
    _GRADE,
    DiceThrown(bare=False),
    short="h",
    help="Damage against the armor bar; -5 alone hits the selection",
    example="hit bram 3D @ 5 4 6",
    sayings=Sayings(after_name=("takes",)),
)
def hit(draft: Draft, who: People, amount: Dice, details: LooseWords, answer: Answer) -> None:
    rolls.hit(draft, who, amount, details, answer)


@VERBS.add(
    "trauma",
    Who(),
    Number("N", optional=True, low=1, high=9),
    _GRADE,
    short="tr",
    help="Trauma outright, past armor",
    example="trauma jinx 1 lasting",
)
def give_trauma(draft: Draft, who: People, points: int | None, details: LooseWords) -> None:
    points = points or 1
    amount = " ".join([str(points), *details.words])
    for name in who.names:
        draft.tell(f"{name} takes {amount} trauma", name)
        trauma.take_trauma(draft, name, points, read_terms(details.words))


@VERBS.add(
    "aid",
    Who(many=False),
    Who("TARGET", optional=False, many=False),
    Details(
        "NODE adv|dis|boon|char|free",
        known=lambda cursor: [{"word": ROLL_WORDS}, {"word": (*NODES, *CHARACTERISTICS)}],
    ),
    DiceThrown(),
    help="First aid: a test that clears a node, but never a lasting one",
    example="aid edda bram @ 4 5",
)
def aid(draft: Draft, who: People, patient: People, details: LooseWords, answer: Answer) -> None:
    skill = rules(draft).tests.first_aid
    call_for(draft, [roll_of_skill(draft, Roll.AID, who.names[0], skill, details, patient.names[0])], answer)


@VERBS.add(
    "heal",
    Who(),
    Number("N", optional=True, low=1),
    help="Clear nodes that first aid could, with no test",
    example="heal bram 1",
)
def heal(draft: Draft, who: People, points: int | None) -> None:
    for name in who.names:
        has_light_trauma = any(draft[name].flag(node) and not lasts(draft[name], node) for node in NODES)
        if who.group and not has_light_trauma:
            continue
        for node in trauma.treatable(draft, name)[: points or 1]:
            trauma.clear(draft, name, node)


def _node_labels(cursor: Cursor) -> list[str]:
    return [rule.label for rule in rules(cursor.draft).nodes.values()]


@VERBS.add(
    "recover",
    Who(),
    Choice("NODE", optional=True, names=_node_labels, what="node"),
    help="Clear any node, even a lasting one such as Maimed",
    example="recover bram wounded",
)
def recover(draft: Draft, who: People, label: str | None) -> None:
    pack = rules(draft)
    all_marked = [each for name in who.names for each in marked(pack, draft[name])]
    label = only(label, list(dict.fromkeys(all_marked)), "marked node")
    node = next(node for node in NODES if pack.nodes[node].label == label)
    bearers = [name for name in who.names if draft[name].flag(node)]
    if not bearers:
        raise Refused(f"{listing(who.names, 'and')} is not {label}.")
    for name in bearers:
        trauma.clear(draft, name, node)
