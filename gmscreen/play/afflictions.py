"""Afflictions: conditions that go through stages as game time passes."""

import re

from gmscreen.core.dice import parse_dice
from gmscreen.core.duration import LONGEST, read_duration, show_duration
from gmscreen.core.events import StageReached
from gmscreen.core.lore import Affliction
from gmscreen.core.refusal import Refused
from gmscreen.core.state import Combatant, Condition
from gmscreen.play import conditions
from gmscreen.play.game import Draft
from gmscreen.play.scripts import run_as_a_link
from gmscreen.play.tables import with_dice_rolled
from gmscreen.play.throwing import roll_for_effect

MAX_STAGES = 50
# The wait of a stage that only the GM brings on.
BY_HAND = "by hand"

# Here 1d5h is dice, and not a day and five hours.
_DICE_AND_UNIT = re.compile(r"(?P<dice>[0-9]*d[0-9]+(?:[+x-][0-9]+)?) ?(?P<unit>[a-z]+)")
_ROUNDS = ("r", "round", "rounds")
_AT_ONCE = ("0", "0s", "now", "at once", "immediately")


def read_wait(text: str) -> str:
    """How long a stage waits, as it is stored: 2h, 3 rounds, or dice and a unit such as 1d5 h."""
    text = " ".join(text.lower().split()).removeprefix("after ").removeprefix("+")
    if text in _AT_ONCE:
        return "0s"
    if text == BY_HAND:
        return text
    if found := _DICE_AND_UNIT.fullmatch(text) or re.fullmatch(
        "(?P<dice>[0-9]{1,4}) ?(?P<unit>r|rounds?)", text
    ):
        if found["unit"] not in _ROUNDS:
            read_duration(f"1{found['unit']}")
        return f"{parse_dice(found['dice'])} {found['unit']}"
    return show_duration(read_duration(text))


def stages_of(who: Combatant) -> dict[str, int]:
    return {held.name: held.stage for held in who.conditions if held.stage is not None}


def afflict(draft: Draft, name: str, affliction: Affliction, condition: Condition) -> None:
    """Starts an affliction's course, unless it is running already."""
    if affliction.name in stages_of(draft[name]):
        draft.tell(f"{name} has {affliction.name} already", name)
        return
    wait = _seconds_before(draft, name, affliction, 1)
    conditions.gain(
        draft, name, condition.but(name=affliction.name, stage=0, next_stage=wait), not condition.secret
    )
    _go_on_if_due(draft, name, affliction.name)


def seconds_to_next_stages(who: Combatant) -> list[int | None]:
    """An affliction stops with its bearer's death."""
    return [held.next_stage for held in who.conditions] if who.status != "dead" else []


def advance_those_due(draft: Draft) -> None:
    for who in draft.state.combatants:
        for held in who.conditions:
            _go_on_if_due(draft, who.name, held.name)


def reach_stage(draft: Draft, name: str, held: Condition, number: int) -> None:
    """Goes to a stage and runs its commands. Any stages between are passed over."""
    affliction = draft.state.affliction(held.name)
    stages = affliction.stages if affliction else ()
    if affliction is None or number > len(stages):
        # The affliction was shortened or taken away while it ran.
        draft.emit(
            StageReached(who=name, affliction=held.name, stage=held.stage or 0, text="It goes no further")
        )
        return
    prose, commands = with_dice_rolled(draft, name, held.name, stages[number - 1].text if number else "")
    wait = _seconds_before(draft, name, affliction, number + 1)
    draft.emit(StageReached(who=name, affliction=held.name, stage=number, next_stage=wait, text=prose))
    run_as_a_link(draft, held.name, commands, name)
    if not any(command.startswith("stage") for command in commands):
        _go_on_if_due(draft, name, held.name)


def _go_on_if_due(draft: Draft, name: str, condition: str) -> None:
    who = draft.state.find(name)
    held = conditions.held(who, condition) if who and who.status != "dead" else None
    if held and held.next_stage == 0:
        reach_stage(draft, name, held, (held.stage or 0) + 1)


def _seconds_before(draft: Draft, name: str, affliction: Affliction, number: int) -> int | None:
    if number > len(affliction.stages) or affliction.stages[number - 1].after == BY_HAND:
        return None
    dice, _, unit = read_wait(affliction.stages[number - 1].after).partition(" ")
    if not unit:
        return read_duration(dice)
    seconds = draft.game.pack.round_seconds if unit in _ROUNDS else read_duration(f"1{unit}")
    count = roll_for_effect(draft, name, f"{affliction.name}, time to stage {number}", dice)
    return max(1, min(LONGEST, count * seconds))


def check_stage_number(affliction: Affliction, number: int) -> None:
    if number > len(affliction.stages):
        raise Refused(f"{affliction.name} has no stage after {len(affliction.stages)}.")
