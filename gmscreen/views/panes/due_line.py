"""The due line, and the hint of what to type next."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from gmscreen.core.dice import Dice
from gmscreen.core.due_roll import DueRoll, RollKind
from gmscreen.core.odds import percent
from gmscreen.core.refusal import MissingStat, Refused
from gmscreen.core.wording import label, listing
from gmscreen.play import nearby, places
from gmscreen.play.ask import Ask
from gmscreen.play.due_line import ask_for, occasion_of, title_of
from gmscreen.play.game import Draft
from gmscreen.play.throwing import THE_ROLLER
from gmscreen.views.roll_log import LogEntry, roll_heading
from gmscreen.views.squeezing import Extra, Room, Spare, squeezed
from gmscreen.views.text import Line, Span, ends, joined, width_of

_MOST_LATER_ROLLS_NAMED = 5
_MOST_ROWS = 4
_DUE: Line = [(" DUE ", "alarm"), (" ", "plain")]


class DueLine(NamedTuple):
    """A due roll as the GM is shown it."""

    owed: Line
    # What to type for it.
    advice: str


def prompt(due: DueRoll, ask: Ask) -> Line:
    """A roll yet to be made: what it is, its odds, and what hangs on it."""
    line = roll_heading(due, ask.title, ask.aside, ask.towards)
    if ask.dice and ask.dice.pools:
        dice = str(ask.dice)
        line.append((f": {dice.removeprefix('1') if ask.dice.pools[0].count == 1 else dice}", "plain"))
        line += _goal(ask, " ")
    else:
        line += _goal(ask, ": ")
    if ask.choices:
        line += [(": ", "plain"), *joined(([(choice, "accent")] for choice in ask.choices), ", ")]
    odds = ask.odds
    if odds is not None:
        line.append((Extra(f": {percent(odds)} to pass", Spare.ODDS), "accent"))
    for outcome, text in (
        ("success", due.on_success.removeprefix(f"{THE_ROLLER} ")),
        ("failure", due.on_failure),
    ):
        if text:
            line.append((Extra(f". On a {outcome}: {text}", Spare.STAKES), "dim"))
    for stake in ask.stakes:
        line.append((Extra(f". {stake.removesuffix('.')}"), "dim"))
    return line


def _goal(ask: Ask, lead: str) -> Line:
    if not ask.goal:
        return []
    if ask.bare_goal is None:
        return [(lead + ask.goal, "plain")]
    bare = lead + ask.bare_goal if ask.bare_goal else ""
    return [(Extra(lead + ask.goal, Spare.WORKING, bare), "plain")]


def due_line(draft: Draft, due: DueRoll) -> DueLine:
    heading = roll_heading(due, label(due.tested or due.kind), occasion_of(due))
    try:
        ask = ask_for(draft, due)
    except MissingStat as missing:
        owed: Line = [*heading, (f": {label(missing.field)} is not on the sheet", "warn")]
        return DueLine(owed, f"Type the roll, then {missing.field}=VALUE")
    except Refused as refusal:
        return DueLine([*heading, (f": {refusal}", "warn")], "skip waives it")

    owed = prompt(due, ask)
    if ask.choices:
        return DueLine(owed, f"Type @ and the choice, like @ {ask.choices[0]}")
    if ask.dice is None:
        return DueLine(owed, "Type the total")
    if ask.dice.pools:
        return DueLine(owed, f"Type {_numbers_wanted(ask.dice)}; @ rolls for you; skip waives it")
    if due.kind == RollKind.DAMAGE:
        owed.append((f": {ask.dice}", "plain"))
    return DueLine(owed, "yes or @ applies it; no or skip waives it")


def due_summary(draft: Draft, width: int, most_rows: int = _MOST_ROWS) -> list[Line]:
    """The first due roll, and how many more there are. It takes one row, unless what the GM needs takes more."""
    if not draft.state.due:
        return [[(" Nothing is due", "dim")]]
    owed, later = _first_and_later(draft)
    more: Line = [(f" +{len(later)} more ", "warn")] if later else []
    room = Room(width - width_of(_DUE) - width_of(more), most_rows)
    top, *rest = squeezed(owed.owed, room, usual_rows=1)
    margin: Span = (" " * width_of(_DUE), "plain")
    return [ends([*_DUE, *top], more, width), *([margin, *row] for row in rest)]


def what_next(draft: Draft, key_for: Callable[[str], str]) -> Line:
    """What to type on an empty bar. `key_for` names the key for an action."""
    state = draft.state
    if state.due:
        return _how_to_answer(draft)
    if not state.combatants:
        return [
            (f"Type load crew for a ready party, or pc NAME for your own. {key_for('help')} is help.", "dim")
        ]
    foes = [who for who in places.those_in(state, places.scene(draft)) if who.side == "foe"]
    if state.fight and foes and all(who.status != "ok" for who in foes):
        return [("No foe is left standing. end finishes the fight; remove fallen clears them away.", "plain")]
    first = f"{key_for('next')} next turn" if state.fight else "fight starts combat"
    return [(f"{first} · ↑↓ select · -5 damage · +3 heal · {key_for('undo')} undo", "dim")]


def alarm(entries: Sequence[LogEntry]) -> str:
    """What a command brought that the GM must not miss."""
    return " · ".join(call for entry in entries for call in entry.alarms)


def _first_and_later(draft: Draft) -> tuple[DueLine, list[DueRoll]]:
    """All the rolls that hang on who is near are one question."""
    first, *later = draft.state.due
    asked = nearby.question(draft.state)
    if not asked:
        return due_line(draft, first), later
    titles = listing(dict.fromkeys(title_of(draft, due) for due in asked), "and")
    names = ", ".join(dict.fromkeys(due.who for due in asked))
    question: Line = [(f"Who is near {first.near}? ", "plain"), (names, "name"), (f": {titles}", "plain")]
    return DueLine(question, "Type yes for all, no for none, or the names"), [
        due for due in later if due not in asked
    ]


def _how_to_answer(draft: Draft) -> Line:
    first, later = _first_and_later(draft)
    line: Line = [(f"{first.advice}.", "plain")]
    if later:
        line += _later_rolls(draft, later)
        line.append((Extra(". NAME and the roll answers out of order."), "dim"))
    return line


def _later_rolls(draft: Draft, later: Sequence[DueRoll]) -> Line:
    line: Line = []
    for due in later[:_MOST_LATER_ROLLS_NAMED]:
        roll = f"{due.who} {title_of(draft, due)}".strip()
        line.append((Extra(f", {roll}" if line else f" Then: {roll}"), "dim"))
    return line


def _numbers_wanted(dice: Dice) -> str:
    if dice.count > 1:
        wanted = "the dice or their sum"
    elif dice.throws > 1:
        wanted = "both rolls"
    else:
        wanted = "the roll"
    if dice.modifier:
        wanted += f" before the {dice.modifier:+}, or =N for a final total"
    return wanted
