"""The armor bar, trauma nodes and first aid."""

from collections.abc import Sequence
from dataclasses import replace

from gmscreen.core.dice import Dice
from gmscreen.core.due_roll import DueRoll
from gmscreen.core.events import Told
from gmscreen.core.odds import chance, percent
from gmscreen.core.refusal import Refused
from gmscreen.core.state import PASSES, Combatant, Outcome
from gmscreen.core.wording import listing
from gmscreen.games.wanderstar.boons_and_momentum import capped
from gmscreen.games.wanderstar.pack import LASTING_FIELDS, LIGHT_NODES, TRACKS, Node, WanderstarPack, rules
from gmscreen.games.wanderstar.sheet import armor_of, lasts, marked
from gmscreen.games.wanderstar.skills import OUTCOMES, ask_test
from gmscreen.games.wanderstar.terms import Roll, Terms
from gmscreen.games.wanderstar.weapons import weapon_of
from gmscreen.play.ask import Ask
from gmscreen.play.damage import ask_damage, follow_damage, record_blow
from gmscreen.play.game import Draft, Procedure
from gmscreen.play.numbering import series_of

_A_NIGHTS_REST = 8 * 3600


def drops_at_once(pack: WanderstarPack, who: Combatant) -> bool:
    is_called_one = who.side == "foe" and series_of(who.name).lower() == "mook"
    return who.flag("mook") or is_called_one or (who.side == "foe" and not pack.rulings.foes_take_trauma)


def harm(draft: Draft, name: str, amount: int, due: DueRoll) -> None:
    """Compares damage with someone's armor, and gives the trauma that comes of it."""
    pack = rules(draft)
    takes = f"{name} takes {amount} from {due.cause}" if due.cause else f"{name} takes {amount}"
    if amount and drops_at_once(pack, draft[name]):
        record_blow(draft, name, due)
        draft.tell(takes, name)
        _fall(draft, name)
        return
    armor = _armor_against(pack, draft[name], due)
    points = _trauma_from(pack, amount, armor)
    record_blow(draft, name, due, f"{amount} against armor {armor}", harms=points > 0)
    if Terms.of(due).direct:
        takes += " past what is worn,"
    draft.tell(f"{takes} against armor {armor}: {points or 'no'} trauma", name, routine=not points)
    take_trauma(draft, name, points, Terms.of(due))


def danger(draft: Draft, name: str, dice: Dice, due: DueRoll) -> str:
    """The odds that these dice cause trauma."""
    pack = rules(draft)
    armor = _armor_against(pack, draft[name], due)
    odds_of_any = chance(dice, lambda total: _trauma_from(pack, total, armor) > 0)
    odds_of_two = chance(dice, lambda total: _trauma_from(pack, total, armor) > 1)
    if odds_of_any is None or drops_at_once(pack, draft[name]):
        return ""
    if odds_of_two:
        return f"{percent(odds_of_any)} trauma, {percent(odds_of_two)} for 2"
    return f"{percent(odds_of_any)} trauma"


def take_trauma(draft: Draft, name: str, points: int, terms: Terms) -> None:
    """Marks a node for each point, and gives the Momentum that trauma brings. With no node left, they fall."""
    if not points:
        return
    pack = rules(draft)
    for _ in range(points):
        open_nodes = [node for node in _nodes_to_mark(pack, terms) if not draft[name].flag(node)]
        if not open_nodes or drops_at_once(pack, draft[name]):
            _fall(draft, name)
            break
        _mark(draft, name, open_nodes[0], terms.lasting)
    momentum = draft[name].number("momentum")
    if momentum is not None:
        times = points if pack.rulings.momentum_for == "trauma" else 1
        draft.change(name, "momentum", capped(pack, momentum + times * pack.momentum.trauma))


def _mark(draft: Draft, name: str, node: Node, lasting: bool) -> None:
    says = rules(draft).nodes[node].label.upper()
    draft.change_silently(name, node, True)
    if lasting and node in LIGHT_NODES:
        draft.change_silently(name, LASTING_FIELDS[node], True)
        says += ", and it lasts"
    draft.add(says, moment="wound")


def clear(draft: Draft, name: str, node: Node) -> None:
    pack = rules(draft)
    draft.change(name, node, None, f"{pack.nodes[node].label} clears")
    if node in LIGHT_NODES:
        draft.change_silently(name, LASTING_FIELDS[node], None)
    if draft[name].status == "down" and pack.rulings.aid_gets_up:
        draft.set_status(name, "ok")


def remind_that_time_heals_none(draft: Draft, seconds: int) -> None:
    """A GM who gives the crew a night's rest or a week in hospital may expect it to."""
    hurt = [
        f"{who.name} is still {listing(nodes, 'and')}"
        for who in draft.state.combatants
        if who.side == "pc" and who.status != "dead" and (nodes := marked(rules(draft), who))
    ]
    if hurt and seconds >= _A_NIGHTS_REST:
        draft.emit(Told(text=f"Time clears no trauma, and recover does: {'; '.join(hurt)}", chore=True))


def treatable(draft: Draft, name: str, named: Sequence[Node] = ()) -> list[Node]:
    """The marked nodes that first aid can clear, of those named if any. If there is none, it is refused."""
    pack = rules(draft)
    for node in named:
        if node not in LIGHT_NODES:
            raise Refused(f"First aid cannot clear {pack.nodes[node].label}. A lasting node takes recover.")
    wanted = named or LIGHT_NODES
    light = [node for node in wanted if draft[name].flag(node)]
    curable = [node for node in light if not lasts(draft[name], node)]
    if light and not curable:
        labels = listing((pack.nodes[node].label for node in light), "and")
        raise Refused(
            f"{name} is {labels} by lasting trauma, which first aid cannot clear. That takes recover."
        )
    if not light:
        labels = listing(pack.nodes[node].label for node in wanted)
        raise Refused(f"{name} is not {labels}. A lasting node takes recover.")
    return curable


def _armor_against(pack: WanderstarPack, who: Combatant, due: DueRoll) -> int:
    return pack.armor.base if Terms.of(due).direct else armor_of(pack, who)


def _trauma_from(pack: WanderstarPack, damage: int, armor: int) -> int:
    hurts = damage >= armor if pack.rulings.equal_to_armor_hurts else damage > armor
    if not hurts or damage <= 0:
        return 0
    is_double = damage >= 2 * armor if pack.rulings.exactly_double_is_two else damage > 2 * armor
    return 2 if is_double else 1


def _nodes_to_mark(pack: WanderstarPack, terms: Terms) -> list[Node]:
    """The nodes that this trauma can mark, in the order that it tries them."""
    light, lasting = TRACKS["mental" if terms.mental else "physical"]
    if not terms.lasting:
        return [light, lasting]
    return [lasting, light] if pack.rulings.lasting_spills_over else [lasting]


def _fall(draft: Draft, name: str) -> None:
    if draft[name].status == "ok":
        draft.set_status(name, "down" if draft[name].flag("mook") else rules(draft).rulings.no_node_left)


def _ask_damage(draft: Draft, due: DueRoll) -> Ask:
    if not due.dice:
        # They may have been given since the hit.
        striker = draft[due.who]
        due = due.but(dice=weapon_of(rules(draft), striker, due.weapon).dice or striker.text("damage"))
    return ask_damage(draft, due, due.typed_tilt)


def _node_to_aid(draft: Draft, due: DueRoll) -> Node:
    return treatable(draft, due.targets[0], Terms.of(due).nodes)[0]


def _ask_aid(draft: Draft, due: DueRoll) -> Ask:
    node = rules(draft).nodes[_node_to_aid(draft, due)]
    test = ask_test(draft, due)
    return replace(test, towards="gives first aid to", stakes=(f"Success clears {node.label}.", *test.stakes))


def _follow_aid(draft: Draft, due: DueRoll, total: int, outcome: Outcome | None) -> None:
    if outcome in PASSES:
        clear(draft, due.targets[0], _node_to_aid(draft, due))


PROCEDURES = {
    Roll.DAMAGE: Procedure(_ask_damage, follow_damage),
    Roll.AID: Procedure(_ask_aid, _follow_aid, OUTCOMES),
}
