"""The due line, and the hint of what to type next."""

from collections.abc import Callable, Sequence

from gmscreen.core.odds import percent
from gmscreen.core.refusal import MissingStat, Refused
from gmscreen.core.state import DueRoll
from gmscreen.core.wording import label, listing
from gmscreen.play.draft import Draft
from gmscreen.play.game import Ask
from gmscreen.play.rolls import ask_for, title_of
from gmscreen.views.roll_log import LogEntry, roll_heading
from gmscreen.views.text import Line, ends


def prompt(due: DueRoll, ask: Ask) -> Line:
    """A roll yet to be made: what it is, its odds, and what hangs on it."""
    line = roll_heading(due, ask.title, ask.aside, ask.towards)
    dice = str(ask.dice) if ask.dice and ask.dice.pools else ""
    if terms := " ".join(filter(None, [dice.removeprefix("1") if dice.startswith("1d") else dice, ask.goal])):
        line.append((f": {terms}", "plain"))
    if (odds := ask.odds) is not None:
        line += [(": ", "plain"), (percent(odds), "accent"), (" to pass", "plain")]
    return [*line, (f". {ask.stakes}".rstrip(" ."), "dim")]


def due_line(draft: Draft, due: DueRoll) -> tuple[Line, str]:
    """What is owed, and what to type."""
    heading = roll_heading(due, label(due.what or due.kind), due.source)
    try:
        ask = ask_for(draft, due)
    except MissingStat as missing:
        return [
            *heading,
            (f": {label(missing.field)} is not on the sheet", "warn"),
        ], f"Type the roll, then {missing.field}=VALUE"
    except Refused as refusal:
        return [*heading, (f": {refusal}", "warn")], "skip waives it"
    if ask.choices:
        return prompt(due, ask), f"Type @ and {listing(ask.choices)}"
    if ask.dice is None:
        return prompt(due, ask), "Type the total"
    if not ask.dice.pools:
        amount: Line = [(f": {ask.dice}", "plain")] if due.kind == "damage" else []
        return [*prompt(due, ask), *amount], "yes or @ applies it; no or skip waives it"
    wanted = (
        "the roll"
        if ask.dice.count * ask.dice.throws == 1
        else "both rolls"
        if ask.dice.count == 1
        else "the dice or their sum"
    )
    wanted += f" before the {ask.dice.modifier:+}, or =N for a final total" if ask.dice.modifier else ""
    return prompt(due, ask), f"Type {wanted}; @ rolls for you; skip waives it"


def due_summary(draft: Draft, width: int) -> Line:
    dues = draft.state.due
    if not dues:
        return [(" Nothing is due", "dim")]
    more: Line = [(f" +{len(dues) - 1} more ", "warn")] if len(dues) > 1 else []
    return ends([(" DUE ", "alarm"), (" ", "plain"), *due_line(draft, dues[0])[0]], more, width)


def what_next(draft: Draft, key: Callable[[str], str]) -> Line:
    """What to type on an empty bar. `key` names the key for an action."""
    state = draft.state
    if state.due:
        later = [f"{due.who} {title_of(draft, due)}".strip() for due in state.due[1:6]]
        then = f" Then: {', '.join(later)}. NAME and the roll answers out of order." if later else ""
        return [(f"{due_line(draft, state.due[0])[1]}.", "plain"), (then, "dim")]
    if not state.combatants:
        return [(f"Type load crew for a ready party, or pc NAME for your own. {key('help')} is help.", "dim")]
    foes = [who for who in state.combatants if who.side == "foe"]
    if state.fight and foes and all(who.status != "ok" for who in foes):
        return [("No foe is left standing. end finishes the fight; remove fallen clears them away.", "plain")]
    first = f"{key('next')} next turn" if state.fight else "fight starts combat"
    return [(f"{first} · ↑↓ select · -5 damage · +3 heal · {key('undo')} undo", "dim")]


def alarm(entries: Sequence[LogEntry]) -> str:
    """What a command brought that the GM must not miss."""
    return " · ".join(call for entry in entries for call in entry.alarms)
