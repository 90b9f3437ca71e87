"""Who is at the table: joining, numbering, editing and leaving."""

import re
from collections.abc import Iterable, Sequence
from typing import cast, get_args

from gmscreen.core import events as e
from gmscreen.core.names import as_name, exact, fold, same
from gmscreen.core.refusal import Refused
from gmscreen.core.state import Combatant, Sheet, Side, Status
from gmscreen.play import fields as f
from gmscreen.play.draft import Table
from gmscreen.play.rolls import drop
from gmscreen.play.sheets import edited_sheet, in_full, sheet_fields
from gmscreen.play.turn_order import seat

MAX_COMBATANTS = 200
GROUPS = ("pcs", "foes", "allies", "all", "fallen")

IDENTITY_FIELDS = f.by_name(
    f.Field("name", "A new name", as_name, "Okoro"),
    f.choice("side", "pc, ally or foe", get_args(Side)),
    f.choice("status", "ok, down or dead", get_args(Status)),
)


def series_of(name: str) -> str:
    """Drone 2 is one of the Drones."""
    return re.sub(r" [0-9]{1,6}$", "", name)


def group(table: Table, word: str) -> list[str]:
    """The dead are only among the fallen, but one whose death is still a secret counts as living."""
    if word == "fallen":
        return [who.name for who in table.state.combatants if who.side == "foe" and who.status != "ok"]
    side = {"pcs": "pc", "foes": "foe", "allies": "ally"}.get(word)
    return [
        w.name for w in table.state.combatants if side in (None, w.side) and (w.status != "dead" or w.veil)
    ]


def known_kinds(table: Table) -> dict[str, Combatant]:
    """Sheets that a name alone brings: those in the library, and foes and allies already here."""
    kinds = dict(table.library())
    for who in table.state.combatants:
        if who.side != "pc":
            series = series_of(who.name)
            kinds.pop(exact(series, kinds) or series, None)
            kinds[series] = unhurt(table, who).but(name=series)
    return kinds


def unhurt(table: Table, who: Combatant) -> Combatant:
    sheet = {k: v for k, v in table.game.sheets.fresh(who.sheet).items() if k not in ("hidden", "alias")}
    return Combatant(name=who.name, side=who.side, sheet=sheet)


def recruit(table: Table, name: str, side: Side, settings: Iterable[f.Setting], count: int = 1) -> None:
    kinds = {kind: who for kind, who in known_kinds(table).items() if (who.side == "pc") == (side == "pc")}
    known = exact(name, kinds)
    model = kinds[known].but(side=side) if known else Combatant(name=name, side=side)
    sheet, bounded = edited_sheet(table.game, model.sheet, side, settings, new=True)
    join(table, model.but(sheet=sheet), count)
    with table.chores():
        for remark in [f"With the sheet of {known}"] * bool(known) + bounded:
            table.add(remark)


def join(table: Table, who: Combatant, count: int = 1) -> list[str]:
    """Bring in `count` of a kind, numbered on from any namesakes. Gives their names."""
    if len(table.state.combatants) + count > MAX_COMBATANTS:
        raise Refused(
            f"The limit is {MAX_COMBATANTS} combatants. Remove some first, such as with remove fallen."
        )
    check_name(who.name)
    taken = next((other for other in table.state.combatants if same(other.name, who.name)), None)
    if taken and "pc" in (who.side, taken.side):
        raise Refused(f"{taken.name} is already here. Pick another name, or change them with set.")
    series = series_of(who.name) if taken else who.name
    names = _numbered(table, series, count, table.state.names, fold(series))
    aliases = names
    if who.side != "pc" and not who.hidden and "alias" not in who.sheet:
        # A number that counted hidden namesakes would give them away.
        seen = [shown_name(other) for other in table.state.combatants if not other.hidden]
        aliases = _numbered(table, series, count, seen, f"{fold(series)} seen")
    for name, alias in zip(names, aliases, strict=True):
        sheet: Sheet = who.sheet if alias == name else {**who.sheet, "alias": alias}
        table.emit(e.Joined(combatant=who.but(name=name, sheet=sheet)))
    return names


def shown_name(who: Combatant) -> str:
    return who.text("alias") or who.name


def edit(table: Table, name: str, settings: Sequence[f.Setting]) -> None:
    fields = {**sheet_fields(table.game), **IDENTITY_FIELDS}
    settings = [one for setting in settings for one in in_full(fields, setting)]
    own = [s for s in settings if f.find_field(fields, s.key)[0] in IDENTITY_FIELDS]
    rest = [
        f.Setting(f.find_field(fields, s.key, table[name].sheet)[0], s.text, s.operator)
        for s in settings
        if s not in own
    ]
    identity = f.read_settings(IDENTITY_FIELDS, own, {})
    who = table[name]
    if (side := cast(Side, identity.get("side", who.side))) != who.side:
        table.emit(e.SideChanged(who=name, side=side))
    sheet, bounded = edited_sheet(table.game, who.sheet, side, rest)
    write_sheet(table, name, sheet)
    for remark in bounded:
        table.add(remark)
    table.set_status(name, cast(Status, identity.get("status", who.status)))
    if table.state.fight and (number := table[name].number("init")) not in (None, who.number("init")):
        give_initiative(table, name, number)
    if (new_name := str(identity.get("name", name))) != name:
        check_name(new_name)
        if any(same(new_name, other) for other in table.state.names if other != name):
            raise Refused(f"{new_name} is already here. Pick another name.")
        table.emit(e.Renamed(who=name, name=new_name))


def write_sheet(table: Table, name: str, sheet: Sheet) -> None:
    for key in {**table[name].sheet, **sheet}:
        field = table.game.sheets.fields.get(key)
        table.change(name, key, sheet.get(key), "" if field and field.internal and key not in sheet else None)


def complete_sheets(table: Table) -> None:
    for who in table.state.combatants:
        write_sheet(table, who.name, table.game.sheets.complete(who.sheet, who.side))


def give_initiative(table: Table, name: str, number: int) -> None:
    drop(table, [due for due in table.state.due if due.who == name and due.kind == "initiative"])
    seat(table, table.game.combat.number(table, name, number), f"has initiative {number}")


def reveal(table: Table, name: str) -> None:
    seen = [shown_name(other) for other in table.state.combatants if not other.hidden]
    if not table[name].text("alias") and name in seen:
        series = series_of(name)
        table.change(name, "alias", _numbered(table, series, 1, seen, f"{fold(series)} seen")[0])
    table.change(name, "hidden", None)


def check_name(name: str) -> None:
    if fold(name) in GROUPS or name.isdigit():
        raise Refused(f"'{name}' would be read as a group or a number. Pick another name.")


def _numbered(table: Table, series: str, count: int, present: Sequence[str], key: str) -> list[str]:
    namesakes = [name for name in present if same(series_of(name), series) or same(name, series)]
    numbers = (1 if same(name, series) else int(name.rpartition(" ")[2]) for name in namesakes)
    last = max(numbers, default=0)
    if namesakes:
        last = max(last, table.state.numbered.get(key, 0))
    if last or count > 1 or key in table.state.numbered:
        table.emit(e.Numbered(series=key, last=last + count))
    return [series] if (last, count) == (0, 1) else [f"{series} {last + n}" for n in range(1, count + 1)]
