"""A fight from start to end: who is in it, and how the turn passes."""

from gmscreen.core.events import ClockRemoved, Exited, FightEnded, FightStarted, RollFellDue, TurnHeld
from gmscreen.core.refusal import Refused
from gmscreen.play.conditions import end_where
from gmscreen.play.draft import Draft
from gmscreen.play.game_time import finish_round
from gmscreen.play.rolls import drop, drop_orphans
from gmscreen.play.turn_order import end_turn, fight_of, seat, slot_of, start_turn, still_to_act


def start_fight(draft: Draft, surprise: bool = False, free: bool = False) -> None:
    if draft.state.fight:
        raise Refused(f"A fight is already on, in round {draft.state.round}. Type end to finish it first.")
    if not _anyone_standing(draft):
        raise Refused("Nobody is here to fight. Add someone with pc NAME or foe NAME.")
    draft.emit(FightStarted(free=free, surprise=surprise))
    slot_newcomers(draft, surprise)


def end_fight(draft: Draft) -> None:
    draft.emit(FightEnded(rounds=fight_of(draft).round))
    drop(draft, [due for due in draft.state.due if due.procedure == "surprise"])
    end_where(draft, lambda condition: condition.turns is not None or bool(condition.until))
    draft.game.combat.fight_ended(draft)


def next_turn(draft: Draft) -> None:
    fight_of(draft)
    if not _anyone_standing(draft):
        raise Refused("Everyone is down, so nobody has a turn. Type end, or round to let a round pass.")
    end_turn(draft)
    _pass_turn(draft)


def hold(draft: Draft, who: str) -> None:
    _must_have_a_turn(draft, who)
    others = [place for place in still_to_act(draft.state) if place.name != who]
    if not others:
        raise Refused(f"Nobody is left for {who} to wait for. Type next to end the round.")
    draft.emit(TurnHeld(who=who))
    if draft.state.active == who:
        start_turn(draft, others[0].name, fight_of(draft).free)


def act(draft: Draft, who: str) -> None:
    _must_have_a_turn(draft, who)
    fight = fight_of(draft)
    if fight.active != who and not fight.provisional:
        end_turn(draft)
    start_turn(draft, who)


def settle(draft: Draft) -> None:
    """After any command: let go of what has lost its owner, seat who has come, and see who has the turn."""
    while True:
        _let_go(draft)
        if (fight := draft.state.fight) is None:
            return
        slot_newcomers(draft)
        waiting = still_to_act(draft.state)
        first = waiting[0].name if waiting else ""
        if fight.active and not draft.state.find(fight.active) and not (fight.provisional and first):
            _pass_turn(draft)
            continue
        if first and (fight.provisional or not fight.active):
            unsure = fight.free or (fight.provisional and fight.round == 1) or _awaits_initiative(draft)
            if (first, unsure) != (fight.active, fight.provisional):
                start_turn(draft, first, unsure)
        elif fight.provisional and fight.active and slot_of(draft, fight.active).mark == "out":
            start_turn(draft, "", provisional=True)
        return


def _anyone_standing(draft: Draft) -> bool:
    return any(who.status == "ok" for who in draft.state.combatants)


def _awaits_initiative(draft: Draft) -> bool:
    """A round that starts by calling for initiative has no sure first turn until the rolls are in."""
    fight = fight_of(draft)
    called = any(isinstance(one, RollFellDue) and one.due.kind == "initiative" for one in draft.events)
    opening = fight.provisional if fight.active else called
    return opening and any(due.kind == "initiative" for due in draft.state.due)


def _must_have_a_turn(draft: Draft, who: str) -> None:
    place = slot_of(draft, who)
    if place.mark == "acted":
        raise Refused(f"{who} has had a turn this round. Any action can still be typed out of turn.")
    if place.mark == "out" or not draft[who].can_act:
        raise Refused(f"{who} has no turn this round. Any action can still be typed out of turn.")


def _pass_turn(draft: Draft) -> None:
    if not still_to_act(draft.state) and _anyone_standing(draft):
        finish_round(draft)
    if fight := draft.state.fight:
        waiting = still_to_act(draft.state)
        unsure = fight.free or (not fight.active and _awaits_initiative(draft))
        start_turn(draft, waiting[0].name if waiting else "", unsure)


def slot_newcomers(draft: Draft, surprise: bool = False) -> None:
    fight = fight_of(draft)
    seated = {place.name for place in fight.places}
    late = bool(fight.active) and not (fight.provisional or fight.free)
    combat = draft.game.combat
    newcomers = [(who, who.number("init")) for who in draft.state.combatants if who.name not in seated]
    for who, given in newcomers:
        place = combat.seat(draft, who.name) if given is None else combat.number(draft, who.name, given)
        seat(draft, place.but(late=late))
    for who, given in newcomers:
        if who.status == "ok" and (surprise or given is None):
            combat.engage(draft, who.name, surprise)


def _let_go(draft: Draft) -> None:
    drop_orphans(draft)
    state = draft.state
    for hazard in state.hazards:
        for exposure in hazard.inside:
            if not state.find(exposure.who):
                draft.emit(Exited(who=exposure.who, hazard=hazard.name))
    for clock in state.clocks:
        owner = state.find(clock.owner)
        if clock.owner and (owner is None or (owner.status == "dead" and not owner.veil) or clock.full):
            draft.emit(ClockRemoved(name=clock.name))
