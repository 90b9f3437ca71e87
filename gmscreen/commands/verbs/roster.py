"""Verbs for who is at the table and what is on their sheets."""

from functools import partial

from gmscreen.commands.arguments import (
    Anything,
    Choice,
    Crowd,
    Cursor,
    NewName,
    Number,
    Settings,
    Span,
    Thing,
    Who,
)
from gmscreen.commands.verb import Verbs
from gmscreen.commands.verbs.clocks import checked_clock
from gmscreen.core import events as e
from gmscreen.core.names import exact, pick
from gmscreen.core.refusal import Refused
from gmscreen.core.state import Clock, Hazard, Side
from gmscreen.play import conditions, roster
from gmscreen.play import fields as f
from gmscreen.play.clocks import CLOCK_FIELDS, set_clock
from gmscreen.play.draft import Table
from gmscreen.play.hazards import edited_hazard, hazard_fields, leave, set_hazard
from gmscreen.play.sheets import sheet_fields

VERBS = Verbs("Roster")
SHEET = Settings(fields=lambda at: sheet_fields(at.table.game))
COUNT = Number("COUNT", optional=True, low=1, high=roster.MAX_COMBATANTS)


def _kinds(pcs: bool) -> NewName:
    return NewName(
        "NAME",
        known=lambda at: [n for n, k in roster.known_kinds(at.table).items() if (k.side == "pc") == pcs],
    )


def _recruit(side: Side, table: Table, count: int | None, name: str, settings: tuple[f.Setting, ...]) -> None:
    roster.recruit(table, name, side, settings, count or 1)


@VERBS.add(
    "pc", _kinds(True), SHEET, help="Add a player character. A name alone is enough", example="pc Ilse"
)
def pc(table: Table, name: str, settings: tuple[f.Setting, ...]) -> None:
    roster.recruit(table, name, "pc", settings)


VERBS.add(
    "foe",
    COUNT,
    _kinds(False),
    SHEET,
    short="f",
    help="Add foes. A name that is here already, or in the library, brings its sheet",
    example="foe 3 Drone hidden",
)(partial(_recruit, "foe"))
VERBS.add("ally", COUNT, _kinds(False), SHEET, help="Add someone on the crew's side", example="ally Porter")(
    partial(_recruit, "ally")
)


def _editable(at: Cursor) -> f.Fields:
    match at.values[0]:
        case Clock():
            return CLOCK_FIELDS
        case Hazard() as hazard:
            return hazard_fields(at.table.game, hazard.kind)
        case _:
            return {**sheet_fields(at.table.game), **roster.IDENTITY_FIELDS}


@VERBS.add(
    "set",
    Anything(),
    Settings(optional=False, fields=_editable),
    help="Edit any field with =, += or -=, setting off no rules but its bounds. FIELD= clears it",
    example='set vance notes="Owes Okoro"',
)
def set_fields(table: Table, thing: Thing, settings: tuple[f.Setting, ...]) -> None:
    match thing:
        case Clock():
            set_clock(table, checked_clock(table, thing, settings), thing.name)
        case Hazard():
            set_hazard(table, edited_hazard(table.game, thing, settings), thing.name)
        case Crowd():
            for name in thing.names:
                with table.chores():
                    roster.edit(table, name, settings)


@VERBS.add(
    "remove",
    Anything(),
    short="rm",
    help="Take out combatants, a clock or a hazard; remove fallen clears beaten foes",
    example="remove vance",
)
def remove(table: Table, thing: Thing) -> None:
    match thing:
        case Clock():
            table.emit(e.ClockRemoved(name=thing.name))
        case Hazard():
            table.emit(e.HazardRemoved(name=thing.name))
            for exposure in thing.inside:
                leave(table, exposure.who, thing.name)
        case Crowd():
            for name in thing.names:
                table.emit(e.Left(who=name))


def _conceal(hidden: bool, table: Table, thing: Thing) -> None:
    match thing:
        case Clock() if thing.secret != hidden:
            set_clock(table, thing.but(secret=hidden), thing.name)
        case Hazard():
            set_hazard(
                table,
                edited_hazard(table.game, thing, [f.Setting("open", "" if hidden else "yes")]),
                thing.name,
            )
        case Crowd():
            for name in thing.names:
                if hidden:
                    table.change(name, "hidden", True)
                elif table[name].hidden:
                    roster.reveal(table, name)


VERBS.add("hide", Anything(), help="Keep from the players", example="hide stalker")(partial(_conceal, True))
VERBS.add("reveal", Anything(), help="Show to the players", example="reveal stalker")(
    partial(_conceal, False)
)


@VERBS.add("kill", Who(), help="Dead, whatever the dice say", example="kill stalker")
def kill(table: Table, who: Crowd) -> None:
    for name in who.names:
        table.set_status(name, "dead")


@VERBS.add("revive", Who(), help="Put one who is down or dead back on their feet", example="revive vance")
def revive(table: Table, who: Crowd) -> None:
    for name in who.names:
        if table[name].status != "ok":
            table.set_status(name, "ok")
            conditions.end_where(table, lambda condition: condition.wakes, ran_out=False, among=[name])
            table.game.combat.revived(table, name)


def _condition_fields(at: Cursor) -> f.Fields:
    state, scopes = at.table.state, at.table.game.scopes
    return f.by_name(
        f.Field(
            "until",
            "Ends as that one's next turn starts",
            lambda text: pick(text, state.names, "combatant"),
            "WHO",
            choices=tuple(state.names),
        ),
        f.flag("adv", "Gives advantage"),
        f.flag("dis", "Gives disadvantage"),
        f.Field(
            "on",
            "What it tilts",
            lambda text: ",".join(pick(p, scopes, "roll") for p in text.split(",")),
            scopes[0],
            choices=tuple(scopes),
        ),
        f.flag("once", "Ends with the first roll that it tilts"),
        f.flag("no_turn", "The bearer loses their turns"),
        f.flag("secret", "Kept from the players"),
        f.number("level", "How severe it is", 2),
        f.dice("damage", "Dealt at each round's end", "1d5"),
        f.words("note", "A reminder"),
    )


def _conditions_in_play(at: Cursor) -> list[str]:
    return [
        *at.table.game.pack.conditions,
        *(c.name for who in at.table.state.combatants for c in who.conditions),
    ]


@VERBS.add(
    "tag",
    Who(),
    NewName("NAME", known=_conditions_in_play),
    Span("ROUNDS|LENGTH", optional=True, rounds=True),
    Settings("until=WHO adv|dis on=… once no_turn secret damage=DICE", fields=_condition_fields),
    short="t",
    help="Give a condition, for so many of the bearer's turns, a length of time, or until someone's turn",
    example="tag vance Dazed 2 dis",
)
def tag(table: Table, who: Crowd, name: str, span: int | str | None, settings: tuple[f.Setting, ...]) -> None:
    given = f.read_settings(_condition_fields(Cursor(table, "", ())), settings, {})
    changes: dict[str, object] = {
        key: given[key] for key in ("once", "no_turn", "secret", "level", "damage", "note") if key in given
    }
    if given.get("adv") and given.get("dis"):
        raise Refused("A condition gives adv or dis, not both.")
    if tilt := next((word for word in ("adv", "dis") if given.get(word)), None):
        changes["tilt"] = tilt
    if "on" in given:
        changes["on"] = tuple(str(given["on"]).split(","))
    if span == 0:
        raise Refused("A condition lasts at least 1s.")
    if span:
        changes |= {"turns": int(span)} if isinstance(span, str) else {"seconds": span}
    if until := str(given.get("until", "")):
        place = table.state.fight.place(until) if table.state.fight else None
        passed = place is not None and (place.mark == "acted" or table.state.active == until)
        changes |= {"until": until, "until_round": table.state.round + passed}
    series = roster.series_of(name)
    if series != name and conditions.known_condition(table, series).level:
        name, changes["level"] = series, min(9999, int(name.removeprefix(series)))
    condition = conditions.known_condition(table, name).but(**changes)
    if (condition.on or condition.once) and not condition.tilt:
        raise Refused("Say which way it tilts: add adv or dis.")
    for one in who.names:
        conditions.gain(table, one, condition)
    if condition.level and condition.turns and "level" not in changes:
        table.emit(
            e.Told(
                text=f"For {name} {condition.turns} itself, type level={condition.turns}",
                follows=True,
                chore=True,
            )
        )


def _conditions_held(at: Cursor) -> list[str]:
    return [condition.name for name in at.who for condition in at.table[name].conditions]


@VERBS.add(
    "untag",
    Who(),
    Choice("NAME", names=_conditions_held, what="condition on them"),
    short="ut",
    help="End a condition",
    example="untag vance dazed",
)
def untag(table: Table, who: Crowd, name: str) -> None:
    conditions.end_where(
        table, lambda condition: bool(exact(name, [condition.name])), ran_out=False, among=who.names
    )
