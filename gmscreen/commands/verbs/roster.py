"""Verbs for who is at the table and what is on their sheets."""

from functools import partial

from gmscreen.commands.arguments import (
    AnyThing,
    Choice,
    Cursor,
    NewName,
    Number,
    People,
    Rounds,
    RoundsOrLength,
    Settings,
    Thing,
    Who,
)
from gmscreen.commands.verb import Sayings, Verbs
from gmscreen.commands.verbs.clocks import checked_clock
from gmscreen.core.events import ClockRemoved, HazardRemoved, Left, Told
from gmscreen.core.names import exact, pick
from gmscreen.core.refusal import Refused
from gmscreen.core.state import Clock, Hazard, Side
from gmscreen.play import conditions, roster
from gmscreen.play.clocks import CLOCK_FIELDS, set_clock
from gmscreen.play.draft import Draft
from gmscreen.play.fields import (
    Field,
    Fields,
    Setting,
    by_name,
    dice_field,
    flag_field,
    number_field,
    read_settings,
    text_field,
)
from gmscreen.play.hazards import edited_hazard, hazard_fields, leave, set_hazard
from gmscreen.play.sheets import sheet_fields

VERBS = Verbs("Roster")
SHEET = Settings(fields=lambda at: sheet_fields(at.draft.game))
COUNT = Number("COUNT", optional=True, low=1, high=roster.MAX_COMBATANTS)


def _kinds(pcs: bool) -> NewName:
    return NewName(
        "NAME",
        known=lambda at: [n for n, k in roster.known_kinds(at.draft).items() if (k.side == "pc") == pcs],
    )


def _recruit(side: Side, draft: Draft, count: int | None, name: str, settings: tuple[Setting, ...]) -> None:
    roster.recruit(draft, name, side, settings, count or 1)


@VERBS.add(
    "pc", _kinds(True), SHEET, help="Add a player character. A name alone is enough", example="pc Ilse"
)
def pc(draft: Draft, name: str, settings: tuple[Setting, ...]) -> None:
    roster.recruit(draft, name, "pc", settings)


VERBS.add(
    "foe",
    COUNT,
    _kinds(False),
    SHEET,
    short="f",
    help="Add foes. A name that is here already, or in the library, brings its sheet",
    example="foe 3 Drone hidden",
)(partial(_recruit, "foe"))
VERBS.add(
    "ally",
    COUNT,
    _kinds(False),
    SHEET,
    help="Add someone on the crew's side",
    example="ally Porter",
    sayings=Sayings(first_words={"npc": ""}),
)(partial(_recruit, "ally"))


def _editable(at: Cursor) -> Fields:
    match at.values[0]:
        case Clock():
            return CLOCK_FIELDS
        case Hazard() as hazard:
            return hazard_fields(at.draft.game, hazard.kind)
        case _:
            return {**sheet_fields(at.draft.game), **roster.IDENTITY_FIELDS}


@VERBS.add(
    "set",
    AnyThing(),
    Settings(optional=False, fields=_editable),
    help="Edit any field with =, += or -=, setting off no rules but its bounds. FIELD= clears it",
    example='set vance notes="Owes Okoro"',
)
def set_fields(draft: Draft, thing: Thing, settings: tuple[Setting, ...]) -> None:
    match thing:
        case Clock():
            set_clock(draft, checked_clock(draft, thing, settings), thing.name)
        case Hazard():
            set_hazard(draft, edited_hazard(draft.game, thing, settings), thing.name)
        case People():
            for name in thing.names:
                with draft.chores():
                    roster.edit(draft, name, settings)


@VERBS.add(
    "remove",
    AnyThing(),
    short="rm",
    help="Take out combatants, a clock or a hazard; remove fallen clears beaten foes",
    example="remove vance",
    sayings=Sayings(after_name=("flees",)),
)
def remove(draft: Draft, thing: Thing) -> None:
    match thing:
        case Clock():
            draft.emit(ClockRemoved(name=thing.name))
        case Hazard():
            draft.emit(HazardRemoved(name=thing.name))
            for exposure in thing.inside:
                leave(draft, exposure.who, thing.name)
        case People():
            for name in thing.names:
                draft.emit(Left(who=name))


def _conceal(hidden: bool, draft: Draft, thing: Thing) -> None:
    match thing:
        case Clock() if thing.secret != hidden:
            set_clock(draft, thing.but(secret=hidden), thing.name)
        case Hazard():
            set_hazard(
                draft,
                edited_hazard(draft.game, thing, [Setting("open", "" if hidden else "yes")]),
                thing.name,
            )
        case People():
            for name in thing.names:
                if hidden:
                    draft.change(name, "hidden", True)
                elif draft[name].hidden:
                    roster.reveal(draft, name)


VERBS.add("hide", AnyThing(), help="Keep from the players", example="hide stalker")(partial(_conceal, True))
VERBS.add("reveal", AnyThing(), help="Show to the players", example="reveal stalker")(
    partial(_conceal, False)
)


@VERBS.add(
    "kill",
    Who(),
    help="Dead, whatever the dice say",
    example="kill stalker",
    sayings=Sayings(after_name=("dies",)),
)
def kill(draft: Draft, who: People) -> None:
    for name in who.names:
        draft.set_status(name, "dead")


@VERBS.add("revive", Who(), help="Put one who is down or dead back on their feet", example="revive vance")
def revive(draft: Draft, who: People) -> None:
    for name in who.names:
        if draft[name].status != "ok":
            draft.set_status(name, "ok")
            conditions.end_where(draft, lambda condition: condition.wakes, ran_out=False, among=[name])
            draft.game.combat.revived(draft, name)


def _condition_fields(at: Cursor) -> Fields:
    state, scopes = at.draft.state, at.draft.game.scopes
    return by_name(
        Field(
            "until",
            "Ends as that one's next turn starts",
            lambda text: pick(text, state.names, "combatant"),
            "WHO",
            choices=tuple(state.names),
        ),
        flag_field("adv", "Gives advantage"),
        flag_field("dis", "Gives disadvantage"),
        Field(
            "on",
            "What it tilts",
            lambda text: ",".join(pick(p, scopes, "roll") for p in text.split(",")),
            scopes[0],
            choices=tuple(scopes),
        ),
        flag_field("once", "Ends with the first roll that it tilts"),
        flag_field("no_turn", "The bearer loses their turns"),
        flag_field("secret", "Kept from the players"),
        number_field("level", "How severe it is", 2),
        dice_field("damage", "Dealt at each round's end", "1d5"),
        text_field("note", "A reminder"),
    )


def _conditions_in_play(at: Cursor) -> list[str]:
    return [
        *at.draft.game.pack.conditions,
        *(c.name for who in at.draft.state.combatants for c in who.conditions),
    ]


@VERBS.add(
    "tag",
    Who(),
    NewName("NAME", known=_conditions_in_play),
    RoundsOrLength("ROUNDS|LENGTH", optional=True),
    Settings("until=WHO adv|dis on=… once no_turn secret damage=DICE", fields=_condition_fields),
    short="t",
    help="Give a condition, for so many of the bearer's turns, a length of time, or until someone's turn",
    example="tag vance Dazed 2 dis",
    sayings=Sayings(after_name=("is",)),
)
def tag(
    draft: Draft, who: People, name: str, span: Rounds | int | None, settings: tuple[Setting, ...]
) -> None:
    given = read_settings(_condition_fields(Cursor(draft, "", ())), settings, {})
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
        changes |= {"turns": span.count} if isinstance(span, Rounds) else {"seconds": span}
    if until := str(given.get("until", "")):
        place = draft.state.fight.place(until) if draft.state.fight else None
        passed = place is not None and (place.mark == "acted" or draft.state.active == until)
        changes |= {"until": until, "until_round": draft.state.round + passed}
    series = roster.series_of(name)
    if series != name and conditions.known_condition(draft, series).level:
        name, changes["level"] = series, min(9999, int(name.removeprefix(series)))
    condition = conditions.known_condition(draft, name).but(**changes)
    if (condition.on or condition.once) and not condition.tilt:
        raise Refused("Say which way it tilts: add adv or dis.")
    for one in who.names:
        conditions.gain(draft, one, condition)
    if condition.level and condition.turns and "level" not in changes:
        draft.emit(
            Told(
                text=f"For {name} {condition.turns} itself, type level={condition.turns}",
                follows=True,
                chore=True,
            )
        )


def _conditions_held(at: Cursor) -> list[str]:
    return [condition.name for name in at.who for condition in at.draft[name].conditions]


@VERBS.add(
    "untag",
    Who(),
    Choice("NAME", names=_conditions_held, what="condition on them"),
    short="ut",
    help="End a condition",
    example="untag vance dazed",
)
def untag(draft: Draft, who: People, name: str) -> None:
    conditions.end_where(
        draft, lambda condition: bool(exact(name, [condition.name])), ran_out=False, among=who.names
    )
