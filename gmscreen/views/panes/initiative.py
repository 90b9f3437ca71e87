"""The initiative pane."""

from typing import NamedTuple

from rich.cells import cell_len

from gmscreen.core.state import Combatant, Slot, State
from gmscreen.play.display import Tone
from gmscreen.views.panes.rows import Rows, bunched, hint, seen_mark, unbunched
from gmscreen.views.text import Line, ends, shortened


class _TurnStyle(NamedTuple):
    """A turn style is how a row shows where its combatant stands in the round."""

    sign: str  # before the name
    tone: Tone  # of the name
    remark: str  # at the right, in place of the initiative number
    seen: str = ""  # it is marked as one that the players see


def initiative(state: State, width: int, height: int = 0, for_players: bool = False) -> Rows:
    """Draw the turn order. Given a `height` that is too little, like foes share a row."""
    if not state.fight and not state.combatants:
        return hint("Add the crew, then type fight.", width)
    if not state.fight:
        return hint("No fight is on. Type fight to roll initiative.", width)

    order = state.fight.slots
    people = {who.name: who for who in state.combatants}
    slots = {slot.name: slot for slot in order if _is_listed(people[slot.name], state.active)}
    styles = {name: _style(people[name], slot, name == state.active) for name, slot in slots.items()}
    for name, style in styles.items():
        if not for_players and people[name].side != "pc" and people[name].is_known:
            styles[name] = style._replace(seen=seen_mark(people[name]))
    bands = {slot.band for slot in order if slot.band}
    if 0 < height < len(slots) + len(bands):
        bunches = bunched(state, list(slots), lambda name: (slots[name].but(name=""), styles[name]))
    else:
        bunches = unbunched(list(slots))

    rows = Rows()
    band = ""
    for bunch in bunches:
        slot = slots[bunch.first]
        if slot.band != band:
            band = slot.band
            rows.add([(band, "dim")])
        active = slot.name == state.active
        rows.add(_row(bunch.caption, slot, styles[slot.name], active, width), slot.name, focus=active)
    return rows


def _is_listed(who: Combatant, active: str) -> bool:
    fallen_foe = who.side == "foe" and who.status != "ok"
    return who.name == active or not fallen_foe


def _style(who: Combatant, slot: Slot, active: bool) -> _TurnStyle:
    hidden = "hidden" if who.hidden else ""
    if not who.can_act:
        reason = "no turn" if who.status == "ok" else who.status
        return _TurnStyle("▶ " if active else "✗ ", "dim", reason)
    if active:
        return _TurnStyle("▶ ", "accent", hidden)
    if slot.mark == "acted":
        return _TurnStyle("✓ ", "dim", "")
    if slot.mark == "out":
        return _TurnStyle("· ", "dim", "next rd" if slot.late else "sits out")
    if slot.mark == "holding":
        return _TurnStyle("  ", "name", "holds")
    return _TurnStyle("  ", "name", hidden)


def _row(caption: str, slot: Slot, style: _TurnStyle, active: bool, width: int) -> Line:
    remark = style.remark
    if not remark and slot.number is not None:
        remark = str(slot.number)
    mark = f" {style.seen}" if style.seen else ""
    name_width = width - len(style.sign) - len(mark)
    if remark:
        name_width -= cell_len(remark) + 1
    left: Line = [(style.sign, "accent" if active else "dim"), (shortened(caption, name_width), style.tone)]
    return ends([*left, (mark, "dim")], [(remark, "dim")], width)
