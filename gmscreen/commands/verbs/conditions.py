"""Verbs for giving and ending conditions."""

from collections.abc import Mapping

from gmscreen.commands.arguments import Choice, Cursor, NewName, People, Rounds, RoundsOrLength, Settings, Who
from gmscreen.commands.verb import Sayings, Verbs
from gmscreen.core.dice import MAX_NUMBER
from gmscreen.core.events import Told
from gmscreen.core.names import exact, pick
from gmscreen.core.refusal import Refused
from gmscreen.core.state import Condition, State, Value
from gmscreen.play import conditions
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
from gmscreen.play.game import Draft
from gmscreen.play.numbering import series_of

VERBS = Verbs("Roster")

# The settings that are fields of a condition just as they are typed.
_PLAIN_SETTINGS = ("once", "no_turn", "secret", "level", "damage", "note")


def _condition_fields(draft: Draft) -> Fields:
    names = tuple(draft.state.names)
    scopes = tuple(draft.game.scopes)

    def read_name(text: str) -> str:
        return pick(text, names, "combatant")

    def read_scopes(text: str) -> str:
        return ",".join(pick(scope, scopes, "roll") for scope in text.split(","))

    return by_name(
        Field("until", "Ends as that one's next turn starts", read_name, "WHO", choices=names),
        flag_field("adv", "Gives advantage"),
        flag_field("dis", "Gives disadvantage"),
        Field("on", "What it tilts", read_scopes, scopes[0], choices=scopes),
        flag_field("once", "Ends with the first roll that it tilts"),
        flag_field("no_turn", "The bearer loses their turns"),
        flag_field("secret", "Kept from the players").also("hidden"),
        flag_field("open", "Shows one that was secret"),
        number_field("level", "How severe it is", 2),
        dice_field("damage", "Dealt at each round's end", "1d5"),
        text_field("note", "A reminder"),
    )


def _conditions_in_play(cursor: Cursor) -> list[str]:
    held = [condition.name for who in cursor.draft.state.combatants for condition in who.conditions]
    return [*cursor.draft.game.pack.conditions, *held]


@VERBS.add(
    "tag",
    Who(),
    NewName("NAME", known=_conditions_in_play),
    RoundsOrLength("ROUNDS|LENGTH", optional=True),
    Settings(
        "until=WHO adv|dis on=… once no_turn secret|open damage=DICE",
        fields=lambda cursor: _condition_fields(cursor.draft),
    ),
    short="t",
    help="Give a condition, for so many of the bearer's turns, a length of time, or until someone's turn",
    example="tag vance Dazed 2 dis",
    sayings=Sayings(after_name=("is",)),
)
def tag(
    draft: Draft, who: People, name: str, length: Rounds | int | None, settings: tuple[Setting, ...]
) -> None:
    given = read_settings(_condition_fields(draft), settings, {})
    # "Bleeding 3" is Bleeding at level 3, since the pack gives that condition a level.
    series = series_of(name)
    if series != name and conditions.known_condition(draft, series).level:
        given["level"] = min(MAX_NUMBER, int(name.removeprefix(series)))
        name = series
    condition = _with_settings(conditions.known_condition(draft, name), given)
    condition = _lasting(draft.state, condition, length, until=str(given.get("until", "")))
    if (condition.on or condition.once) and not condition.tilt:
        raise Refused("Say which way it tilts: add adv or dis.")
    shown = bool(given.get("open")) or given.get("secret") is False
    only_secrecy = bool(given) and length is None and set(given) <= {"secret", "open"}
    for bearer in who.names:
        held = conditions.held(draft[bearer], name)
        if held and only_secrecy:
            # Hiding or showing a condition leaves its level and its time as they are.
            conditions.gain(draft, bearer, held.but(secret=condition.secret), shown)
        else:
            conditions.gain(draft, bearer, condition, shown)
    if condition.level and condition.turns and "level" not in given:
        advice = f"For {name} {condition.turns} itself, type level={condition.turns}"
        draft.emit(Told(text=advice, follows=True, chore=True))


def _with_settings(condition: Condition, given: Mapping[str, Value]) -> Condition:
    plain = {key: given[key] for key in _PLAIN_SETTINGS if key in given}
    condition = Condition.model_validate(condition.model_dump() | plain)
    if given.get("adv") and given.get("dis"):
        raise Refused("A condition gives adv or dis, not both.")
    if given.get("adv"):
        condition = condition.but(tilt="adv")
    if given.get("dis"):
        condition = condition.but(tilt="dis")
    if "on" in given:
        condition = condition.but(on=tuple(str(given["on"]).split(",")))
    return condition


def _lasting(state: State, condition: Condition, length: Rounds | int | None, until: str) -> Condition:
    if length == 0:
        raise Refused("A condition lasts at least 1s.")
    if isinstance(length, Rounds):
        condition = condition.but(turns=length.count)
    elif length:
        condition = condition.but(seconds=length)
    if until:
        slot = state.fight.slot(until) if state.fight else None
        turn_has_come = slot is not None and (slot.mark == "acted" or state.active == until)
        condition = condition.but(until=until, until_round=state.round + 1 if turn_has_come else state.round)
    return condition


def _conditions_held(cursor: Cursor) -> list[str]:
    return [condition.name for name in cursor.who for condition in cursor.draft[name].conditions]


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
