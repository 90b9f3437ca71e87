"""The turn order. Each seat carries its own mark for the round, so no edit can skip or repeat a turn."""

from gmscreen.core import events as e
from gmscreen.core.refusal import Refused
from gmscreen.core.state import Fight, Place, State
from gmscreen.play.conditions import count_turns, end_where
from gmscreen.play.draft import Table


def fight_of(table: Table) -> Fight:
    if table.state.fight is None:
        raise Refused("No fight is on. Type fight to start one, or round to let a round pass.")
    return table.state.fight


def place_of(table: Table, who: str) -> Place:
    return fight_of(table).place(who) or table.game.combat.seat(table, who)


def with_a_turn(state: State) -> list[Place]:
    """Those who have, or have had, a turn this round, the fallen left out."""
    able = {who.name for who in state.combatants if who.can_act}
    return [p for p in state.fight.places if p.name in able and p.mark != "out"] if state.fight else []


def still_to_act(state: State) -> list[Place]:
    """In the order that `next` would come to them: those who hold get the last word."""
    places = with_a_turn(state)
    return [p for p in places if p.mark == "waiting"] + [p for p in places if p.mark == "holding"]


def seat(table: Table, place: Place, says: str = "") -> None:
    """Put one in the order by rank, keeping their mark. Ties keep roster order, PCs first."""
    fight = fight_of(table)
    ties = {who.name: (who.side != "pc", at) for at, who in enumerate(table.state.combatants)}
    others = [other for other in fight.places if other.name != place.name]
    key = (place.rank, ties[place.name])
    index = next((at for at, o in enumerate(others) if (o.rank, ties[o.name]) > key), len(others))
    if old := fight.place(place.name):
        place = place.but(mark=old.mark, late=old.late)
    _put(table, place, index, says)


def move(table: Table, who: str, beside: str, after: bool) -> None:
    if who == beside:
        raise Refused(f"{who} cannot move next to {who}. Name someone else.")
    others = [place for place in fight_of(table).places if place.name != who]
    anchor = place_of(table, beside)
    place = place_of(table, who).but(rank=anchor.rank, band=anchor.band)
    _put(table, place, others.index(anchor) + after, f"moves {'after' if after else 'before'} {beside}")


def sit_out(table: Table, who: str, out: bool, says: str = "") -> None:
    """Take away this round's turn, or give it back."""
    place = place_of(table, who)
    if place.mark != "acted" and (place.mark == "out") != out:
        index = fight_of(table).places.index(place)
        table.emit(e.Placed(place=place.but(mark="out" if out else "waiting"), index=index, says=says))


def start_turn(table: Table, who: str, provisional: bool = False) -> None:
    table.emit(e.TurnStarted(who=who, provisional=provisional))
    if who and not provisional:
        _reach(table, who)


def end_turn(table: Table) -> None:
    fight = fight_of(table)
    if table.state.find(fight.active) and place_of(table, fight.active).mark != "acted":
        _reach(table, fight.active)
        table.emit(e.TurnEnded(who=fight.active))
        count_turns(table, fight.active, 1)


def _reach(table: Table, who: str) -> None:
    round_now = table.state.round
    end_where(table, lambda condition: condition.until == who and condition.until_round <= round_now)


def _put(table: Table, place: Place, index: int, says: str) -> None:
    fight = fight_of(table)
    if place.late and place.mark in ("waiting", "out") and fight.active != place.name:
        others = [other.name for other in fight.places if other.name != place.name]
        passed = fight.active in others and index <= others.index(fight.active)
        place = place.but(mark="out" if passed else "waiting")
    table.emit(e.Placed(place=place, index=index, says=says))
