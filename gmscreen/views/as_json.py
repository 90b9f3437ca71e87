"""What `show --json` prints. Outside scripts rely on these keys."""

from itertools import islice

from gmscreen.core.state import Clock, Combatant, Hazard
from gmscreen.play.afflictions import stages_of
from gmscreen.play.game import Game
from gmscreen.play.gear import carried
from gmscreen.play.sheets import sheet_fields
from gmscreen.play.turn_order import with_a_turn
from gmscreen.store.document import nested
from gmscreen.views.nights import number_of_tonight
from gmscreen.views.rolls_with_outcomes import StandingRoll, standing_rolls
from gmscreen.views.viewpoint import Viewpoint

_LAST_ROLLS = 50


def as_json(viewpoint: Viewpoint) -> dict[str, object]:
    """Return the session as plain data. The players get fewer keys than the GM does."""
    state = viewpoint.state
    owed = viewpoint.owed if viewpoint.players else state.due
    latest_rolls = list(islice(standing_rolls(viewpoint.steps()), _LAST_ROLLS))
    combatant = _combatant_for_players if viewpoint.players else _combatant_for_gm
    shared: dict[str, object] = {
        "rules": state.rules,
        "round": state.round,
        "active": state.active or None,
        "order": [slot.name for slot in with_a_turn(state)],
        "due": [{"who": due.who or None, "kind": due.kind} for due in owed],
        "clocks": [_clock(clock) for clock in state.clocks],
        "rolls": [_roll(standing) for standing in reversed(latest_rolls)],
        "combatants": [combatant(who, viewpoint.game) for who in state.combatants],
    }
    shared["places"] = [place.name for place in state.places]
    shared["night"] = number_of_tonight(viewpoint.history, viewpoint.seq)
    if viewpoint.players:
        return shared
    return {
        "seq": viewpoint.seq,
        **shared,
        "hazards": [_hazard(hazard) for hazard in state.hazards],
        "threads": list(state.threads),
        "time": state.time,
    }


def _clock(clock: Clock) -> dict[str, object]:
    data: dict[str, object] = {"name": clock.name, "filled": clock.filled, "size": clock.size}
    if clock.paused:
        data["paused"] = True
    if clock.secret:
        data["secret"] = True
    return data


def _hazard(hazard: Hazard) -> dict[str, object]:
    inside = [exposure.who for exposure in hazard.inside]
    return {"name": hazard.name, "kind": hazard.kind, **hazard.settings, "inside": inside}


def _roll(standing: StandingRoll) -> dict[str, object]:
    roll = standing.roll
    return {
        "who": roll.due.who or None,
        "kind": roll.due.kind,
        "total": roll.known_total,
        "outcome": standing.outcome,
        "by_app": roll.by_app,
    }


def _basics(who: Combatant) -> dict[str, object]:
    return {
        "name": who.name,
        "side": who.side,
        "status": who.status,
        "place": who.place or None,
        "conditions": [condition.name for condition in who.conditions],
    }


def _belongings(who: Combatant) -> dict[str, object]:
    return {"gear": carried(who), "credits": who.amount("credits")}


def _combatant_for_players(who: Combatant, game: Game) -> dict[str, object]:
    data = {**_basics(who), **nested(who.sheet)}
    if who.side == "pc":
        data |= _belongings(who)
        for key, value in game.display.derived(who).items():
            if key in game.display.public_fields:
                data[key] = value
        return data
    return data | {"place": None}


def _combatant_for_gm(who: Combatant, game: Game) -> dict[str, object]:
    sheet = {**_blank_sheet(game), **nested(who.sheet), **game.display.derived(who), **_belongings(who)}
    seen_as = who.shown_name if who.is_known else None
    return {**_basics(who), **sheet, "afflictions": stages_of(who), "open": who.is_known, "seen_as": seen_as}


def _blank_sheet(game: Game) -> dict[str, object]:
    """Return an empty value for every field, so that a script finds each key on every combatant."""
    blank: dict[str, object] = {}
    for field in sheet_fields(game).values():
        if field.internal:
            continue
        if field.family:
            blank[field.name] = {}
        elif field.kind == "flag":
            blank[field.name] = False
        else:
            blank[field.name] = None
    return blank
