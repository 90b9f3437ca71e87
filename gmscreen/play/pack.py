"""What every rules pack holds, whatever its game."""

from collections.abc import Collection
from typing import Annotated

from pydantic import AfterValidator, Field

from gmscreen.core.dice import parse_dice
from gmscreen.core.duration import read_duration
from gmscreen.core.names import unknown
from gmscreen.core.refusal import Refused
from gmscreen.core.state import Condition, Frozen, Tilt
from gmscreen.play.fields import read_dice


def _dice(value: int | str) -> str:
    try:
        return read_dice(str(value)) if value != "" else ""
    except Refused as refusal:
        raise ValueError(str(refusal)) from None


def _given(value: int | str) -> str:
    if value == "":
        raise ValueError('it needs dice or a number, like "1d10"')
    return _dice(value)


def _thrown(value: int | str) -> str:
    if not parse_dice(text := _given(value)).pools:
        raise ValueError('it needs dice, like "2d6"')
    return text


def _duration(text: str) -> str:
    try:
        read_duration(text)
    except Refused as refusal:
        raise ValueError(str(refusal)) from None
    return text


DiceText = Annotated[str | int, AfterValidator(_dice)]
DiceOrNumber = Annotated[str | int, AfterValidator(_given)]
RealDice = Annotated[str | int, AfterValidator(_thrown)]
DurationText = Annotated[str, AfterValidator(_duration)]
Count = Annotated[int, Field(ge=0, le=9999)]
Positive = Annotated[int, Field(ge=1, le=9999)]
Change = Annotated[int, Field(ge=-9999, le=9999)]


class ConditionRule(Frozen):
    """What a condition does. With a `tilt` and no `on`, it tilts every roll. `damage` is dealt each round."""

    tilt: Tilt | None = None
    on: tuple[str, ...] = ()
    once: bool = False
    no_turn: bool = False
    wakes: bool = False
    damage: DiceText = ""
    trait: str = ""
    level: Count = 0
    note: str = ""

    def named(self, name: str) -> Condition:
        return Condition(name=name, **self.model_dump())


class Pack(Frozen):
    game: str
    title: str
    round_seconds: Positive
    free_order: bool = False
    conditions: dict[str, ConditionRule] = {}

    def check_scopes(self, scopes: Collection[str]) -> None:
        for name, rule in self.conditions.items():
            for scope in set(rule.on) - set(scopes):
                raise ValueError(f"conditions.{name}.on: {unknown(scope, scopes, 'roll')}")
