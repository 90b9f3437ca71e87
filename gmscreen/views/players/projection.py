"""All that the players may know. This is the only place that decides, and it lists what is allowed.

Each function builds a new state or new events from named fields, so a field added elsewhere stays secret.
"""

from collections.abc import Collection, Iterator

from gmscreen.core.events import (
    ClockRemoved,
    ClockSet,
    ClockTicked,
    ConditionGained,
    Entered,
    Event,
    Exited,
    FightEnded,
    FightStarted,
    Joined,
    Judged,
    Left,
    Renamed,
    Rolled,
    RoundStarted,
    SheetChanged,
    StatusChanged,
    Told,
    Unveiled,
)
from gmscreen.core.evolve import evolve
from gmscreen.core.refusal import Refused
from gmscreen.core.state import (
    PASSES,
    Clock,
    Combatant,
    Condition,
    DueRoll,
    Exposure,
    Fight,
    Hazard,
    Sheet,
    Slot,
    State,
)
from gmscreen.core.wording import label
from gmscreen.play.draft import Draft
from gmscreen.play.game import Game
from gmscreen.play.rolls import ask_for
from gmscreen.play.roster import shown_name
from gmscreen.play.turn_order import still_to_act, with_a_turn
from gmscreen.store.history import History

# The one field on the sheet of a foe or an ally, as the players have it.
LOOKS = "looks"


def public_state(state: State, game: Game) -> State:
    seen = {who.name: _as_seen(state, who) for who in state.combatants if not who.hidden}
    return State(
        rules=state.rules,
        game=state.game,
        fight=_fight(state, seen),
        combatants=tuple(_combatant(who, game) for who in seen.values()),
        clocks=tuple(
            Clock(name=c.name, size=c.size, filled=c.filled) for c in state.clocks if _open(state, c)
        ),
        hazards=tuple(
            Hazard(
                name=h.name,
                kind="",
                inside=tuple(Exposure(who=shown_name(seen[x.who])) for x in h.inside if x.who in seen),
            )
            for h in state.hazards
            if h.settings.get("open")
        ),
        due=tuple(filter(None, (_owed(state, game, due) for due in state.due))),
    )


def public_past(history: History, seq: int, game: Game) -> Iterator[tuple[int, list[Event]]]:
    """Each command that showed the players anything, latest first, with its line number.

    What the GM has since hidden is kept out of earlier lines too.
    """
    now = history.state(seq)
    people = {who.name for who in now.combatants if who.hidden}
    clocks = {clock.name for clock in now.clocks if clock.secret}
    for record in history.back_from(seq):
        states = [history.state(record.parent)]
        for event in record.events:
            states.append(evolve(states[-1], event))
        shown: list[Event] = []
        for event, before, after in reversed(list(zip(record.events, states, states[1:], strict=False))):
            shown[:0] = _public_event(event, before, after, game, people, clocks)
            match event:
                case Left() if before[event.who].hidden:
                    people.add(event.who)
                case Renamed() if event.name in people:
                    people.add(event.who)
                case Joined():
                    people.discard(event.combatant.name)
                case ClockRemoved() if (clock := before.clock(event.name)) and clock.secret:
                    clocks.add(event.name)
                case ClockSet() if event.clock.name in clocks:
                    clocks = clocks - {event.clock.name} | {event.was}
        if shown:
            yield record.seq, shown


def _waiting_on_a_secret(state: State) -> bool:
    return bool(state.active) and state[state.active].hidden


def _as_seen(state: State, who: Combatant) -> Combatant:
    if who.veil:
        sheet = who.veil.sheet | {key: who.sheet[key] for key in ("alias",) if key in who.sheet}
        return who.but(status=who.veil.status, sheet=sheet, conditions=who.veil.conditions)
    if state.fight and _waiting_on_a_secret(state):
        # A condition that ran out would tell them that the turn has moved on.
        return who.but(
            conditions=who.conditions + tuple(f.condition for f in state.fight.faded if f.who == who.name)
        )
    return who


def _condition(condition: Condition) -> Condition:
    return Condition(name=condition.name, level=condition.level, tilt=condition.tilt, on=condition.on)


def _combatant(who: Combatant, game: Game) -> Combatant:
    sheet: Sheet = {LOOKS: game.display.health(who) if who.status == "ok" else who.status}
    if who.side == "pc":
        sheet = {field: who.sheet[field] for field in game.display.public_fields if field in who.sheet}
    held = [
        _condition(c) if who.side == "pc" else Condition(name=c.name) for c in who.conditions if not c.secret
    ]
    return Combatant(
        name=shown_name(who),
        side=who.side,
        status=who.status,
        sheet=sheet,
        conditions=tuple(sorted(held, key=lambda condition: condition.name)),
    )


def _fight(state: State, seen: dict[str, Combatant]) -> Fight | None:
    if (fight := state.fight) is None:
        return None
    active, marks = fight.active, {place.name: place.mark for place in with_a_turn(state)}
    waiting_out = {name for name, who in seen.items() if who.side == "pc" and who.status == "ok"}
    places = [
        place
        for place in fight.places
        if place.name in seen and (place.name in marks or place.name in waiting_out)
    ]
    if _waiting_on_a_secret(state):
        to_come = [place.name for place in still_to_act(state) if place.name in seen]
        active = fight.spotlight if fight.spotlight in seen else "".join(to_come[:1])
    marks[active] = "waiting"
    return Fight(
        round=fight.round,
        active=shown_name(seen[active]) if active else "",
        places=tuple(
            Slot(
                name=shown_name(seen[place.name]),
                band=place.band,
                number=place.number if seen[place.name].side == "pc" else None,
                mark=marks.get(place.name, "out"),
            )
            for place in places
        ),
    )


def _open(state: State, clock: Clock) -> bool:
    owner = state.find(clock.owner)
    return not clock.secret and (
        not clock.owner or (owner is not None and _in_view(owner) and owner.side == "pc")
    )


def _in_view(who: Combatant) -> bool:
    return not who.hidden and who.veil is None


def _owed(state: State, game: Game, due: DueRoll) -> DueRoll | None:
    """A player's roll, with what to tell them as its `source`."""
    who = state.find(due.who)
    if who is None or who.side != "pc" or not _in_view(who) or "secret" in due.words:
        return None
    try:
        ask = ask_for(Draft(state, game), due)
    except Refused:
        return (
            DueRoll(who=shown_name(who), kind=due.kind, procedure="", source=label(due.what))
            if due.what
            else None
        )
    prompt = " ".join(
        filter(None, [f"{ask.title}:" if ask.dice else ask.title, str(ask.dice or ""), ask.goal])
    )
    return DueRoll(who=shown_name(who), kind=due.kind, procedure="", source=prompt) if ask.open else None


def _public_event(
    event: Event, before: State, after: State, game: Game, people: Collection[str], clocks: Collection[str]
) -> list[Event]:
    def visible(name: str) -> Combatant | None:
        who = after.find(name)
        return who if who and _in_view(who) and name not in people else None

    match event:
        case FightStarted():
            return [FightStarted(surprise=event.surprise)]
        case RoundStarted():
            return [RoundStarted(round=event.round)]
        case FightEnded():
            return [FightEnded(rounds=event.rounds)]
        case ClockTicked() if (
            (clock := after.clock(event.name)) and _open(after, clock) and clock.name not in clocks
        ):
            return [ClockTicked(name=event.name, filled=event.filled, size=event.size)]
        case Joined() if who := visible(event.combatant.name):
            return [_arrival(who)]
        case SheetChanged(field="hidden") if (who := visible(event.who)) and event.old:
            return [_arrival(who)]
        case SheetChanged() if (
            (who := visible(event.who)) and who.side == "pc" and event.field in game.display.public_fields
        ):
            return [
                SheetChanged(
                    who=shown_name(who), field=event.field, old=event.old, new=event.new, chore=event.chore
                )
            ]
        case StatusChanged() if who := visible(event.who):
            return [StatusChanged(who=shown_name(who), old=event.old, new=event.new)]
        case Unveiled() if who := visible(event.who):
            name = shown_name(who)
            gained = [ConditionGained(who=name, condition=c) for c in _combatant(who, game).conditions]
            return [Unveiled(who=name), StatusChanged(who=name, old="down", new=who.status), *gained]
        case ConditionGained() if (who := visible(event.who)) and not event.condition.secret:
            shown = _condition(event.condition) if who.side == "pc" else Condition(name=event.condition.name)
            return [ConditionGained(who=shown_name(who), condition=shown)]
        case Judged(open=True) if who := visible(event.who):
            name = shown_name(who)
            if event.overruled:
                ruling = DueRoll(who=name, kind=event.overruled.kind, procedure="")
                return [Judged(who=name, outcome=event.outcome, overruled=ruling)]
            told = Told(text=f"{name} {'wins' if event.outcome in PASSES else 'loses'}", follows=True)
            return [Judged(who=name, outcome=event.outcome), told]
        case Entered(quiet=False) | Exited() if (
            (who := visible(event.who))
            and (hazard := before.hazard(event.hazard))
            and hazard.settings.get("open")
        ):
            return [type(event)(who=shown_name(who), hazard=event.hazard)]
        case Rolled(open=True) if (who := visible(event.due.who)) or not event.due.who:
            targets = tuple(shown_name(target) for target in map(visible, event.due.targets) if target)
            return _public_roll(event, who, targets)
    return []


def _arrival(who: Combatant) -> Event:
    if who.side == "pc":
        return Joined(combatant=Combatant(name=shown_name(who), side=who.side))
    return Told(text=f"{shown_name(who)} appears", who=shown_name(who))


def _public_roll(roll: Rolled, who: Combatant | None, targets: tuple[str, ...]) -> list[Event]:
    name = shown_name(who) if who else ""
    if who and who.side != "pc":
        # The numbers would give a stat away.
        told = f"{name}{f' {roll.towards} {targets[0]}' if targets else ''}: {roll.outcome}"
        return [Told(text=told, who=name)] if roll.outcome else []
    return [
        Rolled(
            due=DueRoll(who=name, kind=roll.due.kind, procedure="", targets=targets),
            title=roll.title,
            dice=roll.dice,
            faces=roll.faces,
            total=roll.total,
            working=roll.working,
            towards=roll.towards,
            goal=roll.goal,
            outcome=roll.outcome,
            verdict=roll.verdict,
            # Odds against another's roll would give that roll away.
            odds=None if roll.aside and roll.due.targets else roll.odds,
            by_app=roll.by_app,
            moment=roll.moment,
        )
    ]
