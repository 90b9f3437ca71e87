"""The kind of hazard that every game has, and the pieces that a game's own kinds share with it."""

from dataclasses import replace

from gmscreen.core.dice import parse_dice
from gmscreen.core.due_roll import DueRoll, RollKind
from gmscreen.core.duration import say_stored
from gmscreen.core.odds import percent
from gmscreen.core.refusal import Refused
from gmscreen.core.state import Value
from gmscreen.core.wording import label
from gmscreen.play.damage import damage_to, deal
from gmscreen.play.doses import Dose
from gmscreen.play.due_line import SharedProcedure, ask_for, owe, with_words
from gmscreen.play.fields import (
    Field,
    Fields,
    by_name,
    choice_field,
    dice_field,
    flag_field,
    number_field,
    read_interval,
)
from gmscreen.play.game import Draft, Game, HazardKind

RISE = replace(
    number_field("rise", "Added after each round or interval", 1, low=-99, high=99),
    spoken={"rising": "1", "rises": "1", "spreading": "1", "fading": "-1", "falling": "-1"},
)
EVERY = Field(
    "every",
    "round, or an interval",
    read_interval,
    "10m",
    choices=("round", "10m", "1h"),
    aliases=("each", "per"),
)

# The words for these, in a game that has them.
PAST_ARMOR = "direct"
_HALF = "half"
_OF_ITS_DAMAGE = {PAST_ARMOR: "Its damage goes past armor", _HALF: "Passing its check only halves its damage"}


class GenericHazard(HazardKind):
    help = "Damage, a check, or a check to avoid damage, each round or each interval"
    needs = ("damage", "check")

    def fields(self, game: Game) -> Fields:
        flags = [
            name for name, field in game.sheets.fields.items() if field.kind == "flag" and not field.internal
        ]
        terms = [flag_field(word, help) for word, help in _OF_ITS_DAMAGE.items() if word in game.roll_words]
        return by_name(
            dice_field("damage", "A number or dice", "1d10"),
            choice_field("check", "What those inside roll; passing avoids any damage", game.checks),
            EVERY,
            choice_field("unless", "A yes/no field that protects", flags),
            RISE,
            *terms,
        )

    def shelter(self, draft: Draft, dose: Dose) -> str:
        protection = str(dose.hazard.settings.get("unless", ""))
        if draft[dose.who].flag(protection):
            return protection
        return spared_when_down(draft, dose)

    def strike(self, draft: Draft, dose: Dose) -> None:
        if "check" in dose.hazard.settings:
            owe(draft, _check(draft, dose))
        else:
            deal(draft, _damage(draft, dose))

    def outlook(self, draft: Draft, dose: Dose) -> str:
        if "check" in dose.hazard.settings:
            return check_outlook(draft, _check(draft, dose))
        return damage_outlook(draft, _damage(draft, dose))


def spared_when_down(draft: Draft, dose: Dose) -> str:
    """The shelter of someone who is down, from a hazard that strikes only those on their feet."""
    return "" if draft[dose.who].status == "ok" else "down"


def check_outlook(draft: Draft, due: DueRoll) -> str:
    """A check that a hazard will call for, with the odds of failing it."""
    try:
        ask = ask_for(draft, due)
    except Refused:
        return f"{label(due.tested)}, not on the sheet"
    odds = ask.odds
    return ask.title if odds is None else f"{ask.title}, {percent(1 - odds)} to fail"


def damage_outlook(draft: Draft, due: DueRoll) -> str:
    """Damage that a hazard will deal, with the odds that it matters."""
    danger = draft.game.combat.danger(draft, due.targets[0], parse_dice(due.dice), due)
    return f"{due.dice} damage, {danger}" if danger else f"{due.dice} damage"


def _damage(draft: Draft, dose: Dose) -> DueRoll:
    return _with_its_terms(draft, dose, damage_to(dose.who, str(dose.dice("damage")), dose.hazard.name))


def _with_its_terms(draft: Draft, dose: Dose, due: DueRoll) -> DueRoll:
    words = [PAST_ARMOR] if dose.hazard.settings.get(PAST_ARMOR) else []
    if dose.hazard.settings.get(_HALF) and due.tested:
        words.append(_HALF)
    return with_words(draft.game, due, words) if words else due


def _check(draft: Draft, dose: Dose) -> DueRoll:
    """The hazard's rise goes to its damage if it has any, and otherwise makes the check harder."""
    check = DueRoll(
        who=dose.who,
        kind=RollKind.HAZARD,
        procedure=SharedProcedure.CHECK,
        tested=str(dose.hazard.settings["check"]),
        cause=dose.hazard.name,
    )
    if "damage" in dose.hazard.settings:
        return _with_its_terms(draft, dose, check.but(dice=str(dose.dice("damage"))))
    return check.but(bonus=-dose.risen)


def setting_in_words(key: str, value: Value) -> str:
    """One of a hazard's settings as it is shown, such as level 2 or every 10 minutes."""
    if value is True:
        return {PAST_ARMOR: "past armor", _HALF: "half on a pass"}.get(key, key)
    if key == "at":
        return f"in {value}"
    if key == "every" and value != "round":
        return f"every {say_stored(value)}"
    return f"{key} {value}"
