"""What the players get of each event. Theirs is built anew from named fields of the GM's."""

from gmscreen.core import events
from gmscreen.core.due_roll import DueRoll
from gmscreen.core.events import Event
from gmscreen.core.names import exact
from gmscreen.core.state import PASSES, Combatant, State
from gmscreen.play.game import Game
from gmscreen.play.tilts import without_reasons
from gmscreen.views.players.hindsight import Change, Hindsight
from gmscreen.views.players.projection import (
    in_view,
    is_at_the_fight,
    is_open_clock,
    is_public_field,
    public_condition,
    public_conditions,
)

_AboutSomeone = (
    events.SheetChanged
    | events.Shown
    | events.StatusChanged
    | events.Unveiled
    | events.ConditionGained
    | events.Judged
    | events.Entered
    | events.Exited
)
_ForEveryone = events.Shared | events.Narrated | events.NightStarted
_AboutTheFight = events.FightStarted | events.RoundStarted | events.FightEnded


def public_events(change: Change, hindsight: Hindsight, game: Game) -> list[Event]:
    """What the players get of one event. One that is not listed gives them nothing."""
    event = change.event
    if isinstance(event, _AboutSomeone):
        who = _visible(change.after, event.who, hindsight)
        if who is None:
            return []
        if not change.before[event.who].is_known:
            return [_arrival(who)]
        return _about_someone(event, who, change.before, hindsight, game)
    if isinstance(event, _AboutTheFight):
        is_known = is_at_the_fight(change.before) and is_at_the_fight(change.after)
        return [_about_the_fight(event)] if is_known else []
    if isinstance(event, _ForEveryone):
        return [_for_everyone(event)]
    match event:
        case events.ClockTicked():
            return _public_tick(event, change.after, hindsight)
        case events.Joined():
            who = _visible(change.after, event.combatant.name, hindsight)
            return [_arrival(who)] if who else []
        case events.Rolled(open=True):
            return _public_roll(event, change.after, hindsight)
        case events.Struck():
            return _public_blow(event, change.after, hindsight)
        case events.Renamed():
            return _public_renaming(event, change, hindsight)
        case events.Told(open=True):
            return _public_words(event, change.after, hindsight)
    return []


def _for_everyone(event: _ForEveryone) -> Event:
    match event:
        case events.Shared():
            return events.Narrated(text=event.text, read_out=True, near=event.near)
        case events.Narrated():
            return events.Narrated(text=event.text, near=event.near)
        case events.NightStarted():
            return events.NightStarted(number=event.number, title=event.title)


def _about_the_fight(event: _AboutTheFight) -> Event:
    match event:
        case events.FightStarted():
            return events.FightStarted(opening=event.opening)
        case events.RoundStarted():
            return events.RoundStarted(round=event.round)
        case events.FightEnded():
            return events.FightEnded(rounds=event.rounds)


def _visible(state: State, name: str, hindsight: Hindsight) -> Combatant | None:
    found = state.find(name)
    if found is None:
        return None
    who = hindsight.on(found)
    return who if in_view(who) else None


def _about_someone(
    event: _AboutSomeone, who: Combatant, before: State, hindsight: Hindsight, game: Game
) -> list[Event]:
    name = who.shown_name
    match event:
        case events.SheetChanged() if who.side == "pc" and is_public_field(event.field, game):
            # Words of their own tell of gear, and of armor that comes off.
            is_told_already = event.field.startswith("gear.") or (event.new is None and event.says == "")
            return [
                events.SheetChanged(
                    who=name,
                    field=event.field,
                    old=event.old,
                    new=event.new,
                    chore=event.chore,
                    says="" if is_told_already else None,
                )
            ]
        case events.StatusChanged():
            return [events.StatusChanged(who=name, old=event.old, new=event.new, by_roll=event.by_roll)]
        case events.Unveiled():
            gained = [events.ConditionGained(who=name, condition=held) for held in public_conditions(who)]
            return [
                events.Unveiled(who=name),
                events.StatusChanged(who=name, old="down", new=who.status),
                *gained,
            ]
        case events.ConditionGained():
            if event.condition.quiet:
                return []
            if not event.condition.secret and event.condition.name not in hindsight.secret_conditions(
                who.name
            ):
                return [events.ConditionGained(who=name, condition=public_condition(who, event.condition))]
        case events.Judged(open=True):
            return _public_judgement(event, name)
        case events.Entered(quiet=False) | events.Exited():
            hazard = before.hazard(event.hazard)
            if hazard and hazard.is_open and hazard.name not in hindsight.hazards:
                return [type(event)(who=name, hazard=event.hazard)]
    return []


def _arrival(who: Combatant) -> Event:
    name = who.shown_name
    if who.side == "pc":
        return events.Joined(combatant=Combatant(name=name, side=who.side))
    return events.Told(text=f"{name} appears", who=name, story="arrival")


def _public_blow(blow: events.Struck, state: State, hindsight: Hindsight) -> list[Event]:
    """A blow, with as much of where it came from as the players know. One from nowhere that did nothing is not told."""
    who = _visible(state, blow.who, hindsight)
    if who is None:
        return []
    striker = None if blow.secret else _visible(state, blow.by, hindsight)
    hazard = state.hazard(blow.cause)
    is_an_open_hazard = hazard is not None and hazard.is_open and hazard.name not in hindsight.hazards
    is_an_open_condition = blow.cause in [condition.name for condition in public_conditions(who)]
    public = events.Struck(
        who=who.shown_name,
        by=striker.shown_name if striker else "",
        # A weapon's name could give away what an alias hides.
        weapon=blow.weapon if striker and not striker.text("alias") else "",
        cause=blow.cause if is_an_open_hazard or is_an_open_condition else "",
    )
    source = public.by or public.cause
    shown: list[Event] = [public] if source else []
    if who.side == "pc" and blow.figures and not blow.secret and (source or blow.harms):
        weapon = f" ({public.weapon})" if public.weapon else ""
        text = f"{source}{weapon} hits {public.who}:" if source else f"{public.who} takes"
        shown.append(events.Told(text=f"{text} {blow.figures}", who=public.who))
    return shown


def _public_renaming(renaming: events.Renamed, change: Change, hindsight: Hindsight) -> list[Event]:
    """Only a PC's. Anyone else's name may be a secret, before or after."""
    who = _visible(change.after, renaming.name, hindsight)
    if who is None or who.side != "pc" or who.shown_name != who.name:
        return []
    return [events.Renamed(who=change.before[renaming.who].shown_name, name=who.name, chore=True)]


def _public_tick(tick: events.ClockTicked, state: State, hindsight: Hindsight) -> list[Event]:
    clock = state.clock(tick.name)
    if clock is None or not is_open_clock(state, clock) or clock.name in hindsight.clocks:
        return []
    if clock.owner and not _go_by_their_own_names(state, (clock.owner,), hindsight):
        return []
    return [events.ClockTicked(name=tick.name, filled=tick.filled, size=tick.size)]


def _public_words(told: events.Told, state: State, hindsight: Hindsight) -> list[Event]:
    if told.story == "flight" and (who := _visible(state, told.who, hindsight)):
        name = who.shown_name
        return [events.Told(text=f"{name} flees", who=name, follows=told.follows, story="flight")]
    if not _go_by_their_own_names(state, (told.who, *told.others), hindsight):
        return []
    if exact(told.row, hindsight.secret_conditions(told.who)):
        return []
    return [
        events.Told(
            text=told.text,
            who=told.who,
            others=told.others if told.story == "payment" else (),
            follows=told.follows,
            row=told.row,
            story=told.story,
            item=told.item,
        )
    ]


def _go_by_their_own_names(state: State, names: tuple[str, ...], hindsight: Hindsight) -> bool:
    """Whether text that holds these names gives nothing away."""
    people = [_visible(state, name, hindsight) for name in names]
    return all(who is not None and who.shown_name == who.name for who in people)


def _public_judgement(judged: events.Judged, name: str) -> list[Event]:
    if judged.overruled:
        roll = DueRoll(who=name, kind=judged.overruled.kind, procedure="")
        return [events.Judged(who=name, outcome=judged.outcome, overruled=roll)]
    result = "wins" if judged.outcome in PASSES else "loses"
    return [
        events.Judged(who=name, outcome=judged.outcome),
        events.Told(text=f"{name} {result}", follows=True),
    ]


def _public_roll(roll: events.Rolled, state: State, hindsight: Hindsight) -> list[Event]:
    who = _visible(state, roll.due.who, hindsight)
    if roll.due.who and who is None:
        return []
    name = who.shown_name if who else ""
    seen_targets = [_visible(state, target, hindsight) for target in roll.due.targets]
    targets = tuple(target.shown_name for target in seen_targets if target)
    if who and who.side != "pc":
        # The numbers would give a stat away.
        against = f" {roll.towards} {targets[0]}" if targets else ""
        return [events.Told(text=f"{name}{against}: {roll.outcome}", who=name)] if roll.outcome else []
    secret_conditions = hindsight.secret_conditions(roll.due.who)
    names_a_secret = exact(roll.row, secret_conditions) is not None
    return [
        events.Rolled(
            due=DueRoll(who=name, kind=roll.due.kind, procedure="", targets=targets),
            title=roll.title,
            dice=roll.dice,
            faces=roll.faces,
            total=roll.total,
            working=roll.working,
            lacks_a_number=roll.lacks_a_number,
            towards=roll.towards,
            goal=without_reasons(roll.goal, secret_conditions),
            outcome=roll.outcome,
            verdict="" if names_a_secret else roll.verdict,
            row="" if names_a_secret else roll.row,
            # Odds against another's roll would give that roll away.
            odds=None if roll.aside and roll.due.targets else roll.odds,
            by_app=roll.by_app,
            moment=roll.moment,
        )
    ]
