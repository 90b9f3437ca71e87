"""The armor bar, trauma nodes and first aid."""

from dataclasses import replace

from gmscreen.core.dice import Dice
from gmscreen.core.odds import chance, percent
from gmscreen.core.refusal import Refused
from gmscreen.core.state import PASSES, Combatant, DueRoll, Outcome
from gmscreen.core.wording import listing
from gmscreen.games.wanderstar.pack import TRACKS, Node, WanderstarPack, rules
from gmscreen.games.wanderstar.sheet import armor_of
from gmscreen.games.wanderstar.skills import OUTCOMES, ask_test
from gmscreen.play.conditions import tilt_of
from gmscreen.play.damage import ask_damage, follow_damage
from gmscreen.play.draft import Draft
from gmscreen.play.game import Ask, Procedure


def drops_at_once(pack: WanderstarPack, who: Combatant) -> bool:
    return who.flag("mook") or (who.side == "foe" and not pack.rulings.foes_take_trauma)


def trauma_from(pack: WanderstarPack, damage: int, armor: int) -> int:
    if damage < armor + (not pack.rulings.equal_to_armor_hurts) or damage <= 0:
        return 0
    return 2 if damage >= 2 * armor + (not pack.rulings.exactly_double_is_two) else 1


def harm(draft: Draft, name: str, amount: int, due: DueRoll) -> None:
    pack, source = rules(draft), f" from {due.source}" if due.source else ""
    if drops_at_once(pack, draft[name]) and amount:
        draft.tell(f"{name} takes {amount}{source}", name)
        _fall(draft, name)
        return
    armor = armor_of(pack, draft[name])
    points = trauma_from(pack, amount, armor)
    draft.tell(
        f"{name} takes {amount}{source} against armor {armor}: {points or 'no'} trauma",
        name,
        routine=not points,
    )
    take_trauma(draft, name, points, due.words)


def danger(draft: Draft, name: str, dice: Dice, due: DueRoll) -> str:
    pack = rules(draft)
    armor = armor_of(pack, draft[name])
    some = chance(dice, lambda total: trauma_from(pack, total, armor) > 0)
    two = chance(dice, lambda total: trauma_from(pack, total, armor) > 1)
    if some is None or drops_at_once(pack, draft[name]):
        return ""
    return f"{percent(some)} trauma" + (f", {percent(two)} for 2" if two else "")


def take_trauma(draft: Draft, name: str, points: int, words: tuple[str, ...]) -> None:
    pack = rules(draft)
    light, lasting = TRACKS["mental" if "mental" in words else "physical"]
    nodes = (
        (light, lasting)
        if "lasting" not in words
        else (lasting, light)[: 1 + pack.rulings.lasting_spills_over]
    )
    for _ in range(points):
        node = next((node for node in nodes if not draft[name].flag(node)), None)
        if node is None or drops_at_once(pack, draft[name]):
            _fall(draft, name)
            break
        draft.change(name, node, True, "")
        draft.add(pack.nodes[node].label.upper(), moment="wound")
    if points and (momentum := draft[name].number("momentum")) is not None:
        momentum += pack.momentum.trauma * (points if pack.rulings.momentum_for == "trauma" else 1)
        draft.change(name, "momentum", min(momentum, pack.momentum.cap or 9999))


def clear(draft: Draft, name: str, node: Node) -> None:
    draft.change(name, node, None, f"{rules(draft).nodes[node].label} clears")
    if draft[name].status == "down" and rules(draft).rulings.aid_gets_up:
        draft.set_status(name, "ok")


def treatable(draft: Draft, name: str, words: tuple[str, ...] = ()) -> list[Node]:
    """The marked nodes that first aid can clear, of those named if any."""
    light = [nodes[0] for nodes in TRACKS.values()]
    if lasting := [nodes[1] for nodes in TRACKS.values() if nodes[1] in words]:
        raise Refused(
            f"First aid cannot clear {rules(draft).nodes[lasting[0]].label}. A lasting node takes recover."
        )
    wanted = [node for node in light if node in words] or light
    found = [node for node in wanted if draft[name].flag(node)]
    if not found:
        names = listing(rules(draft).nodes[node].label for node in wanted)
        raise Refused(f"{name} is not {names}. A lasting node takes recover.")
    return found


def _fall(draft: Draft, name: str) -> None:
    if draft[name].status == "ok":
        draft.set_status(name, "down" if draft[name].flag("mook") else rules(draft).rulings.no_node_left)


def _ask_damage(draft: Draft, due: DueRoll) -> Ask:
    if not due.dice:
        due = due.but(dice=draft[due.who].text("damage"))
    return ask_damage(draft, due, tilt_of(due.words))


def _ask_aid(draft: Draft, due: DueRoll) -> Ask:
    node = rules(draft).nodes[treatable(draft, due.targets[0], due.words)[0]].label
    ask = ask_test(draft, due)
    return replace(ask, towards="gives first aid to", stakes=f"Success clears {node}. {ask.stakes}".strip())


def _follow_aid(draft: Draft, due: DueRoll, total: int, outcome: Outcome | None) -> None:
    if outcome in PASSES:
        clear(draft, due.targets[0], treatable(draft, due.targets[0], due.words)[0])


PROCEDURES = {
    "damage": Procedure(_ask_damage, follow_damage),
    "aid": Procedure(_ask_aid, _follow_aid, OUTCOMES),
}
