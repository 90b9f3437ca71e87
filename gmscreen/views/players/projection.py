"""The state as the players may know it. With past.py, this is the only place that decides.

Each function builds something new from named fields, so a field that is added elsewhere stays secret.
"""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from gmscreen.core.dice import Dice
from gmscreen.core.due_roll import DueRoll
from gmscreen.core.refusal import Refused
from gmscreen.core.state import (
    Clock,
    Combatant,
    Condition,
    Exposure,
    Fight,
    Hazard,
    Place,
    Sheet,
    Slot,
    State,
)
from gmscreen.core.wording import label, listing
from gmscreen.play import places
from gmscreen.play.display import Cell
from gmscreen.play.due_line import ask_for, newest_first
from gmscreen.play.game import Draft, Game
from gmscreen.play.turn_order import still_to_act, with_a_turn

# All that the players have of the sheet of a foe or an ally, with their place if some of the crew are there.
LOOKS = "looks"
# No game here has these fields, but a player knows their own.
_PLAYERS_OWN_KEYS = ("bane", "xp")


class OwedRoll(NamedTuple):
    """A roll that a player owes, as the players are told of it."""

    who: str
    kind: str
    prompt: str


class OwnRoll(NamedTuple):
    """A roll that a player can answer from their own seat."""

    # This holds a line number of the log, and is never sent.
    id: str
    title: str
    against: str
    goal: str
    dice: Dice
    choices: tuple[str, ...]

    @property
    def as_asked(self) -> str:
        return " ".join([self.title, self.against, self.goal, str(self.dice), *self.choices])


class OwnSheet(NamedTuple):
    """A PC's sheet, as their own player has it."""

    name: str
    figures: Sequence[Cell]
    groups: Sequence[Sequence[tuple[str, str]]]


def public_state(state: State, game: Game) -> State:
    """The players' state. It holds no due rolls: `owed_rolls` gives those."""
    seen = {who.name: _as_last_seen(state, who) for who in state.combatants if who.is_known}
    clocks = [clock for clock in state.clocks if is_open_clock(state, clock)]
    crews_places = [who.place for who in seen.values() if who.side == "pc"]
    return State(
        rules=state.rules,
        game=state.game,
        night=state.night,
        fight=_public_fight(state, state.fight, seen) if state.fight and is_at_the_fight(state) else None,
        places=tuple(Place(name=name) for name in dict.fromkeys(crews_places) if name),
        combatants=tuple(_public_combatant(who, game, crews_places) for who in seen.values()),
        clocks=tuple(Clock(name=clock.name, size=clock.size, filled=clock.filled) for clock in clocks),
        hazards=tuple(_public_hazard(hazard, seen) for hazard in state.hazards if hazard.is_open),
    )


def owed_rolls(state: State, game: Game) -> list[OwedRoll]:
    """The due rolls that the players may know of: their own, unless they are secret."""
    owed = []
    for due in newest_first(state.due):
        who = state.find(due.who)
        if who is None or who.side != "pc" or not in_view(who) or due.secret:
            continue
        if prompt := _prompt(Draft(state, game), due):
            owed.append(OwedRoll(who.shown_name, due.kind, prompt))
    return owed


def own_rolls(state: State, game: Game, name: str) -> list[OwnRoll]:
    """What one PC owes, oldest first, less the rolls that are secret or that only the GM can settle."""
    who = state.find(name)
    if who is None or who.side != "pc" or not in_view(who):
        return []
    rolls = []
    for due in sorted(state.due, key=lambda due: due.group):
        if due.who != name or due.secret or due.near:
            continue
        with suppress(Refused):
            ask = ask_for(Draft(state, game), due)
            if ask.dice and ask.can_go_to_a_phone:
                others = [state.find(target) for target in due.targets if target != name]
                seen = [other.shown_name for other in others if other and other.is_known]
                against = f"{ask.towards} {listing(seen, 'and')}" if seen else ""
                rolls.append(OwnRoll(due.id, ask.title, against, ask.goal, ask.dice, ask.choices))
    return rolls


def own_sheet(state: State, game: Game, name: str) -> OwnSheet | None:
    """A player also has the stats, skills and weapons that the game shows of a sheet, and hardly any of the GM's own keys."""
    found = state.find(name)
    if found is None or found.side != "pc" or not found.is_known:
        return None
    who = _as_last_seen(state, found)
    who = who.but(conditions=public_conditions(who))
    their_own = [(label(key), who.text(key)) for key in _PLAYERS_OWN_KEYS if key in who.sheet]
    groups = [*game.display.sheet(who), *([their_own] if their_own else [])]
    return OwnSheet(who.shown_name, game.display.cells(who), groups)


def is_at_the_fight(state: State) -> bool:
    """Whether the crew knows of the fight, which it does not if that is somewhere else."""
    if state.fight is None or not (state.fight.place or places.in_use(state)):
        return True
    return any(who.side == "pc" for who in places.those_in(state, state.fight.place))


def is_public_field(field: str, game: Game) -> bool:
    """Whether the players see this field of a PC's sheet."""
    return field in game.display.public_fields or field.partition(".")[0] in ("place", "gear", "credits")


def in_view(who: Combatant) -> bool:
    """Whether the players see what happens to someone as it happens."""
    return who.is_known and who.veil is None


def is_open_clock(state: State, clock: Clock) -> bool:
    if clock.secret:
        return False
    if not clock.owner:
        return True
    owner = state.find(clock.owner)
    return owner is not None and owner.side == "pc" and in_view(owner)


def public_condition(who: Combatant, condition: Condition) -> Condition:
    """The players know what a PC's condition does, and of anyone else's only the name."""
    if who.side != "pc":
        return Condition(name=condition.name)
    return Condition(
        name=condition.name, level=condition.level, tilt=condition.tilt, on=condition.on, once=condition.once
    )


def public_conditions(who: Combatant) -> tuple[Condition, ...]:
    """In order of name, since the order that they came in could give something away."""
    conditions = [public_condition(who, condition) for condition in who.conditions if not condition.secret]
    return tuple(sorted(conditions, key=lambda condition: condition.name))


def _is_hidden_turn(state: State) -> bool:
    return bool(state.active) and not state[state.active].is_known


def _as_last_seen(state: State, who: Combatant) -> Combatant:
    if who.veil:
        sheet = dict(who.veil.sheet)
        if "alias" in who.sheet:
            sheet["alias"] = who.sheet["alias"]
        since_kept = {condition.name for condition in who.conditions if condition.secret}
        conditions = tuple(condition for condition in who.veil.conditions if condition.name not in since_kept)
        return who.but(status=who.veil.status, sheet=sheet, conditions=conditions)
    if state.fight and _is_hidden_turn(state):
        # A condition that ran out would tell them that the turn has moved on.
        run_out = tuple(faded.condition for faded in state.fight.faded if faded.who == who.name)
        return who.but(conditions=who.conditions + run_out)
    return who


def _public_combatant(who: Combatant, game: Game, crews_places: Sequence[str]) -> Combatant:
    sheet: Sheet
    if who.side == "pc":
        sheet = {field: who.sheet[field] for field in sorted(who.sheet) if is_public_field(field, game)}
    else:
        sheet = {LOOKS: game.display.health(who) if who.status == "ok" else who.status}
        if who.place and who.place in crews_places:
            sheet["place"] = who.place
    return Combatant(
        name=who.shown_name, side=who.side, status=who.status, sheet=sheet, conditions=public_conditions(who)
    )


def _public_hazard(hazard: Hazard, seen: dict[str, Combatant]) -> Hazard:
    inside = [seen[exposure.who] for exposure in hazard.inside if exposure.who in seen]
    return Hazard(name=hazard.name, kind="", inside=tuple(Exposure(who=who.shown_name) for who in inside))


def _public_fight(state: State, fight: Fight, seen: dict[str, Combatant]) -> Fight:
    active = _turn_as_seen(state, fight, seen)
    marks = {slot.name: slot.mark for slot in with_a_turn(state)}
    slots = []
    for slot in fight.slots:
        who = seen.get(slot.name)
        if who is None:
            continue
        # A PC who sits out is shown doing so. Anyone else with no turn is left out.
        if slot.name in marks or (who.side == "pc" and who.status == "ok"):
            mark = "waiting" if slot.name == active else marks.get(slot.name, "out")
            number = slot.number if who.side == "pc" else None
            slots.append(Slot(name=who.shown_name, band=slot.band, number=number, mark=mark))
    return Fight(round=fight.round, active=seen[active].shown_name if active else "", slots=tuple(slots))


def _turn_as_seen(state: State, fight: Fight, seen: dict[str, Combatant]) -> str:
    """On a hidden foe's turn, the highlight stays where it was or, as a round opens, is where it will be."""
    if not _is_hidden_turn(state):
        return fight.active
    if fight.spotlight in seen:
        return fight.spotlight
    return next((slot.name for slot in still_to_act(state) if slot.name in seen), "")


def _prompt(draft: Draft, due: DueRoll) -> str:
    """What to tell a player of their roll, or nothing if it is for the GM alone."""
    try:
        ask = ask_for(draft, due)
    except Refused:
        return label(due.tested)
    if not ask.open:
        return ""
    prompt = f"{ask.title}: {ask.dice}" if ask.dice else ask.title
    return f"{prompt} {ask.goal}" if ask.goal else prompt
