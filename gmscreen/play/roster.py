"""Who is at the table: joining, numbering, editing and leaving."""

import re
from collections.abc import Iterable, Sequence
from typing import cast, get_args

from gmscreen.core.events import Joined, Numbered, Renamed, SideChanged
from gmscreen.core.names import as_name, exact, fold, same
from gmscreen.core.refusal import Refused
from gmscreen.core.state import Combatant, Sheet, Side, Status
from gmscreen.play.draft import Draft
from gmscreen.play.fields import Field, Setting, by_name, choice_field, find_field, read_settings
from gmscreen.play.rolls import drop
from gmscreen.play.sheets import edited_sheet, in_full, sheet_fields
from gmscreen.play.turn_order import seat

MAX_COMBATANTS = 200
GROUPS = ("pcs", "foes", "allies", "all", "fallen")

IDENTITY_FIELDS = by_name(
    Field("name", "A new name", as_name, "Okoro"),
    choice_field("side", "pc, ally or foe", get_args(Side)),
    choice_field("status", "ok, down or dead", get_args(Status)),
)


def series_of(name: str) -> str:
    """Drone 2 is one of the Drones."""
    return re.sub(r" [0-9]{1,6}$", "", name)


def group(draft: Draft, word: str) -> list[str]:
    """The dead are only among the fallen, but one whose death is still a secret counts as living."""
    if word == "fallen":
        return [who.name for who in draft.state.combatants if who.side == "foe" and who.status != "ok"]
    side = {"pcs": "pc", "foes": "foe", "allies": "ally"}.get(word)
    return [
        w.name for w in draft.state.combatants if side in (None, w.side) and (w.status != "dead" or w.veil)
    ]


def known_kinds(draft: Draft) -> dict[str, Combatant]:
    """Sheets that a name alone brings: those in the library, and foes and allies already here."""
    kinds = dict(draft.library())
    for who in draft.state.combatants:
        if who.side != "pc":
            series = series_of(who.name)
            kinds.pop(exact(series, kinds) or series, None)
            kinds[series] = unhurt(draft, who).but(name=series)
    return kinds


def unhurt(draft: Draft, who: Combatant) -> Combatant:
    sheet = {k: v for k, v in draft.game.sheets.fresh(who.sheet).items() if k not in ("hidden", "alias")}
    return Combatant(name=who.name, side=who.side, sheet=sheet)


def recruit(draft: Draft, name: str, side: Side, settings: Iterable[Setting], count: int = 1) -> None:
    kinds = {kind: who for kind, who in known_kinds(draft).items() if (who.side == "pc") == (side == "pc")}
    known = exact(name, kinds)
    model = kinds[known].but(side=side) if known else Combatant(name=name, side=side)
    sheet, bounded = edited_sheet(draft.game, model.sheet, side, settings, new=True)
    join(draft, model.but(sheet=sheet), count)
    with draft.chores():
        for remark in [f"With the sheet of {known}"] * bool(known) + bounded:
            draft.add(remark)


def join(draft: Draft, who: Combatant, count: int = 1) -> list[str]:
    """Bring in `count` of a kind, numbered on from any namesakes. Gives their names."""
    if len(draft.state.combatants) + count > MAX_COMBATANTS:
        raise Refused(
            f"The limit is {MAX_COMBATANTS} combatants. Remove some first, such as with remove fallen."
        )
    check_name(who.name)
    taken = next((other for other in draft.state.combatants if same(other.name, who.name)), None)
    if taken and "pc" in (who.side, taken.side):
        raise Refused(f"{taken.name} is already here. Pick another name, or change them with set.")
    series = series_of(who.name) if taken else who.name
    names = _numbered(draft, series, count, draft.state.names, fold(series))
    aliases = names
    if who.side != "pc" and not who.hidden and "alias" not in who.sheet:
        # A number that counted hidden namesakes would give them away.
        seen = [shown_name(other) for other in draft.state.combatants if not other.hidden]
        aliases = _numbered(draft, series, count, seen, f"{fold(series)} seen")
    for name, alias in zip(names, aliases, strict=True):
        sheet: Sheet = who.sheet if alias == name else {**who.sheet, "alias": alias}
        draft.emit(Joined(combatant=who.but(name=name, sheet=sheet)))
    return names


def shown_name(who: Combatant) -> str:
    return who.text("alias") or who.name


def edit(draft: Draft, name: str, settings: Sequence[Setting]) -> None:
    fields = {**sheet_fields(draft.game), **IDENTITY_FIELDS}
    settings = [one for setting in settings for one in in_full(fields, setting)]
    own = [s for s in settings if find_field(fields, s.key)[0] in IDENTITY_FIELDS]
    rest = [
        Setting(find_field(fields, s.key, draft[name].sheet)[0], s.text, s.operator)
        for s in settings
        if s not in own
    ]
    identity = read_settings(IDENTITY_FIELDS, own, {})
    who = draft[name]
    if (side := cast(Side, identity.get("side", who.side))) != who.side:
        draft.emit(SideChanged(who=name, side=side))
    sheet, bounded = edited_sheet(draft.game, who.sheet, side, rest)
    write_sheet(draft, name, sheet)
    for remark in bounded:
        draft.add(remark)
    draft.set_status(name, cast(Status, identity.get("status", who.status)))
    if draft.state.fight and (number := draft[name].number("init")) not in (None, who.number("init")):
        give_initiative(draft, name, number)
    if (new_name := str(identity.get("name", name))) != name:
        check_name(new_name)
        if any(same(new_name, other) for other in draft.state.names if other != name):
            raise Refused(f"{new_name} is already here. Pick another name.")
        draft.emit(Renamed(who=name, name=new_name))


def write_sheet(draft: Draft, name: str, sheet: Sheet) -> None:
    for key in {**draft[name].sheet, **sheet}:
        field = draft.game.sheets.fields.get(key)
        draft.change(name, key, sheet.get(key), "" if field and field.internal and key not in sheet else None)


def complete_sheets(draft: Draft) -> None:
    for who in draft.state.combatants:
        write_sheet(draft, who.name, draft.game.sheets.complete(who.sheet, who.side))


def give_initiative(draft: Draft, name: str, number: int) -> None:
    drop(draft, [due for due in draft.state.due if due.who == name and due.kind == "initiative"])
    seat(draft, draft.game.combat.number(draft, name, number), f"has initiative {number}")


def reveal(draft: Draft, name: str) -> None:
    seen = [shown_name(other) for other in draft.state.combatants if not other.hidden]
    if not draft[name].text("alias") and name in seen:
        series = series_of(name)
        draft.change(name, "alias", _numbered(draft, series, 1, seen, f"{fold(series)} seen")[0])
    draft.change(name, "hidden", None)


def check_name(name: str) -> None:
    if fold(name) in GROUPS or name.isdigit():
        raise Refused(f"'{name}' would be read as a group or a number. Pick another name.")


def _numbered(draft: Draft, series: str, count: int, present: Sequence[str], key: str) -> list[str]:
    namesakes = [name for name in present if same(series_of(name), series) or same(name, series)]
    numbers = (1 if same(name, series) else int(name.rpartition(" ")[2]) for name in namesakes)
    last = max(numbers, default=0)
    if namesakes:
        last = max(last, draft.state.numbered.get(key, 0))
    if last or count > 1 or key in draft.state.numbered:
        draft.emit(Numbered(series=key, last=last + count))
    return [series] if (last, count) == (0, 1) else [f"{series} {last + n}" for n in range(1, count + 1)]
