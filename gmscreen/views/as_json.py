"""`show --json`. Outside scripts rely on these keys."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice

from gmscreen.core.events import Judged, Rolled
from gmscreen.core.state import Combatant, Outcome
from gmscreen.play.game import Game
from gmscreen.play.sheets import sheet_fields
from gmscreen.play.turn_order import with_a_turn
from gmscreen.store.document import nested
from gmscreen.views.viewpoint import Step, Viewpoint

LAST_ROLLS = 50


@dataclass(frozen=True)
class Result:
    """A roll, with its outcome as it now stands."""

    step: Step
    roll: Rolled
    outcome: Outcome | None
    overruled: bool = False


def results(steps: Iterable[Step]) -> Iterator[Result]:
    """Latest first, as the steps are."""
    rulings: dict[str, Outcome] = {}
    contests: dict[str, Outcome] = {}
    for step in steps:
        for event in reversed(step.events):
            if isinstance(event, Judged):
                (rulings if event.overruled else contests).setdefault(event.who, event.outcome)
            elif isinstance(event, Rolled):
                who = event.due.who
                if event.outcome:
                    yield Result(
                        step, event, rulings.get(who, event.outcome), rulings.pop(who, None) is not None
                    )
                else:
                    yield Result(step, event, contests.pop(who, None) if event.due.kind == "check" else None)


def as_json(viewpoint: Viewpoint) -> dict[str, object]:
    state = viewpoint.state
    rolls = list(islice(results(viewpoint.steps()), LAST_ROLLS))
    shared: dict[str, object] = {
        "rules": state.rules,
        "round": state.round,
        "active": state.active or None,
        "order": [place.name for place in with_a_turn(state)],
        "due": [{"who": due.who or None, "kind": due.kind} for due in state.due],
        "clocks": [
            {"name": c.name, "filled": c.filled, "size": c.size} | ({"secret": True} if c.secret else {})
            for c in state.clocks
        ],
        "rolls": [
            {
                "who": r.roll.due.who or None,
                "kind": r.roll.due.kind,
                "total": r.roll.total,
                "outcome": r.outcome,
                "by_app": r.roll.by_app,
            }
            for r in reversed(rolls)
        ],
        "combatants": [_combatant(who, viewpoint.game, viewpoint.players) for who in state.combatants],
    }
    if viewpoint.players:
        return shared
    hazards = [
        {"name": h.name, "kind": h.kind, **h.settings, "inside": [one.who for one in h.inside]}
        for h in state.hazards
    ]
    return {
        "seq": viewpoint.seq,
        **shared,
        "hazards": hazards,
        "threads": list(state.threads),
        "time": state.time,
    }


def _combatant(who: Combatant, game: Game, players: bool) -> dict[str, object]:
    own = {
        "name": who.name,
        "side": who.side,
        "status": who.status,
        "conditions": [c.name for c in who.conditions],
    }
    if players:
        derived = game.display.derived(who) if who.side == "pc" else {}
        return {
            **own,
            **nested(who.sheet),
            **{k: v for k, v in derived.items() if k in game.display.public_fields},
        }
    fields = [field for field in sheet_fields(game).values() if not field.internal]
    blank: dict[str, object] = {
        field.name: {} if field.family else False if field.kind == "flag" else None for field in fields
    }
    return {**own, **blank, **nested(who.sheet), **game.display.derived(who)}
