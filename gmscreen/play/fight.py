"""A fight from start to end: who is in it, and how the turn passes."""

from gmscreen.core import events as e
from gmscreen.core.refusal import Refused
from gmscreen.play.conditions import end_where
from gmscreen.play.draft import Table
from gmscreen.play.game_time import finish_round
from gmscreen.play.rolls import drop, drop_orphans
from gmscreen.play.turn_order import end_turn, fight_of, place_of, seat, start_turn, still_to_act


def start_fight(table: Table, surprise: bool = False, free: bool = False) -> None:
    if table.state.fight:
        raise Refused(f"A fight is already on, in round {table.state.round}. Type end to finish it first.")
    if not _anyone_standing(table):
        raise Refused("Nobody is here to fight. Add someone with pc NAME or foe NAME.")
    table.emit(e.FightStarted(free=free, surprise=surprise))
    seat_newcomers(table, surprise)


def end_fight(table: Table) -> None:
    table.emit(e.FightEnded(rounds=fight_of(table).round))
    drop(table, [due for due in table.state.due if due.procedure == "surprise"])
    end_where(table, lambda condition: condition.turns is not None or bool(condition.until))
    table.game.combat.fight_ended(table)


def next_turn(table: Table) -> None:
    fight_of(table)
    if not _anyone_standing(table):
        raise Refused("Everyone is down, so nobody has a turn. Type end, or round to let a round pass.")
    end_turn(table)
    _pass_turn(table)


def hold(table: Table, who: str) -> None:
    _must_have_a_turn(table, who)
    others = [place for place in still_to_act(table.state) if place.name != who]
    if not others:
        raise Refused(f"Nobody is left for {who} to wait for. Type next to end the round.")
    table.emit(e.TurnHeld(who=who))
    if table.state.active == who:
        start_turn(table, others[0].name, fight_of(table).free)


def act(table: Table, who: str) -> None:
    _must_have_a_turn(table, who)
    fight = fight_of(table)
    if fight.active != who and not fight.provisional:
        end_turn(table)
    start_turn(table, who)


def settle(table: Table) -> None:
    """After any command: let go of what has lost its owner, seat who has come, and see who has the turn."""
    while True:
        _let_go(table)
        if (fight := table.state.fight) is None:
            return
        seat_newcomers(table)
        waiting = still_to_act(table.state)
        first = waiting[0].name if waiting else ""
        if fight.active and not table.state.find(fight.active) and not (fight.provisional and first):
            _pass_turn(table)
            continue
        if first and (fight.provisional or not fight.active):
            unsure = fight.free or (fight.provisional and fight.round == 1) or _awaits_initiative(table)
            if (first, unsure) != (fight.active, fight.provisional):
                start_turn(table, first, unsure)
        elif fight.provisional and fight.active and place_of(table, fight.active).mark == "out":
            start_turn(table, "", provisional=True)
        return


def _anyone_standing(table: Table) -> bool:
    return any(who.status == "ok" for who in table.state.combatants)


def _awaits_initiative(table: Table) -> bool:
    """A round that starts by calling for initiative has no sure first turn until the rolls are in."""
    fight = fight_of(table)
    called = any(isinstance(one, e.RollFellDue) and one.due.kind == "initiative" for one in table.events)
    opening = fight.provisional if fight.active else called
    return opening and any(due.kind == "initiative" for due in table.state.due)


def _must_have_a_turn(table: Table, who: str) -> None:
    place = place_of(table, who)
    if place.mark == "acted":
        raise Refused(f"{who} has had a turn this round. Any action can still be typed out of turn.")
    if place.mark == "out" or not table[who].can_act:
        raise Refused(f"{who} has no turn this round. Any action can still be typed out of turn.")


def _pass_turn(table: Table) -> None:
    if not still_to_act(table.state) and _anyone_standing(table):
        finish_round(table)
    if fight := table.state.fight:
        waiting = still_to_act(table.state)
        unsure = fight.free or (not fight.active and _awaits_initiative(table))
        start_turn(table, waiting[0].name if waiting else "", unsure)


def seat_newcomers(table: Table, surprise: bool = False) -> None:
    fight = fight_of(table)
    seated = {place.name for place in fight.places}
    late = bool(fight.active) and not (fight.provisional or fight.free)
    combat = table.game.combat
    newcomers = [(who, who.number("init")) for who in table.state.combatants if who.name not in seated]
    for who, given in newcomers:
        place = combat.seat(table, who.name) if given is None else combat.number(table, who.name, given)
        seat(table, place.but(late=late))
    for who, given in newcomers:
        if who.status == "ok" and (surprise or given is None):
            combat.engage(table, who.name, surprise)


def _let_go(table: Table) -> None:
    drop_orphans(table)
    state = table.state
    for hazard in state.hazards:
        for exposure in hazard.inside:
            if not state.find(exposure.who):
                table.emit(e.Exited(who=exposure.who, hazard=hazard.name))
    for clock in state.clocks:
        owner = state.find(clock.owner)
        if clock.owner and (owner is None or (owner.status == "dead" and not owner.veil) or clock.full):
            table.emit(e.ClockRemoved(name=clock.name))
