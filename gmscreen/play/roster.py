"""Who is at the table: joining, numbering and editing combatants."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import cast, get_args

from gmscreen.core.events import Joined, Numbered, Renamed, SideChanged
from gmscreen.core.names import as_name, exact, fold, same
from gmscreen.core.refusal import Refused
from gmscreen.core.state import Combatant, Condition, Sheet, Side, Status
from gmscreen.play.clocks import follow_renaming
from gmscreen.play.due_line import drop, initiative_owed
from gmscreen.play.fields import Field, Setting, by_name, choice_field, find_field, read_settings
from gmscreen.play.game import Draft
from gmscreen.play.renaming import Renaming
from gmscreen.play.sheets import edited_sheet, in_full, sheet_fields
from gmscreen.play.turn_order import starting_slot, take_slot

MAX_COMBATANTS = 200
GROUPS = ("pcs", "foes", "allies", "all", "fallen")

# What `set` can change of a combatant besides the sheet.
IDENTITY_FIELDS = by_name(
    Field("name", "A new name", as_name, "Okoro"),
    choice_field("side", "pc, ally or foe", get_args(Side)),
    choice_field("status", "ok, down or dead", get_args(Status)),
)

_SIDE_OF_GROUP = {"pcs": "pc", "foes": "foe", "allies": "ally"}


def series_of(name: str) -> str:
    """A name without its number: Drone 2 is one of the Drones."""
    return re.sub(r" [0-9]{1,6}$", "", name)


def shown_name(who: Combatant) -> str:
    """The name that the players know someone by."""
    return who.text("alias") or who.name


def check_name(name: str) -> None:
    """Refuses a name that the command bar could not read back as one."""
    if fold(name) in GROUPS or name.isdigit():
        raise Refused(f"'{name}' would be read as a group or a number. Pick another name.")


def group(draft: Draft, word: str) -> list[str]:
    """The names in one of the `GROUPS`. The dead are only among the fallen, unless their death is still a secret."""
    combatants = draft.state.combatants
    if word == "fallen":
        return [who.name for who in combatants if who.side == "foe" and who.status != "ok"]
    living = [who for who in combatants if who.status != "dead" or who.veil]
    if word == "all":
        return [who.name for who in living]
    return [who.name for who in living if who.side == _SIDE_OF_GROUP[word]]


def known_kinds(draft: Draft, pcs: bool) -> dict[str, Combatant]:
    """The sheets that a name alone brings, for PCs or for others: the library's, and those of foes and allies here."""
    kinds = dict(draft.library())
    for who in draft.state.combatants:
        if who.side != "pc":
            series = series_of(who.name)
            kinds.pop(exact(series, kinds) or series, None)
            kinds[series] = unhurt(draft, who).but(name=series)
    return {name: who for name, who in kinds.items() if (who.side == "pc") == pcs}


def unhurt(draft: Draft, who: Combatant) -> Combatant:
    """Another of the same kind, fresh."""
    fresh = draft.game.sheets.fresh(who.sheet)
    sheet = {key: value for key, value in fresh.items() if key not in ("hidden", "alias")}
    return Combatant(name=who.name, side=who.side, sheet=sheet)


def carried_over(draft: Draft, who: Combatant) -> Combatant:
    """Returns a combatant as they come to another session: still hurt, but out of the fight."""
    lasting = tuple(condition for condition in who.conditions if _outlasts_a_fight(condition))
    return who.but(sheet=draft.game.sheets.carried(who.sheet), conditions=lasting)


def _outlasts_a_fight(condition: Condition) -> bool:
    return condition.turns is None and not condition.until


def recruit(draft: Draft, name: str, side: Side, settings: Iterable[Setting], count: int = 1) -> None:
    """Brings in combatants by name, with the sheet that goes with the name if one does."""
    kinds = known_kinds(draft, pcs=side == "pc")
    known = exact(name, kinds)
    model = kinds[known].but(side=side) if known else Combatant(name=name, side=side)
    sheet, remarks = edited_sheet(draft.game, model.sheet, side, settings, new=True)
    join(draft, model.but(sheet=sheet), count)
    with draft.chores():
        if known:
            draft.add(f"With the sheet of {known}")
        for remark in remarks:
            draft.add(remark)


def join(draft: Draft, who: Combatant, count: int = 1) -> list[str]:
    """Brings in `count` of a kind, numbered on from any namesakes, and returns their names."""
    if len(draft.state.combatants) + count > MAX_COMBATANTS:
        raise Refused(
            f"The limit is {MAX_COMBATANTS} combatants. Remove some first, such as with remove fallen."
        )
    check_name(who.name)
    namesake = next((other for other in draft.state.combatants if same(other.name, who.name)), None)
    if namesake and "pc" in (who.side, namesake.side):
        raise Refused(f"{namesake.name} is already here. Pick another name, or change them with set.")
    series = series_of(who.name) if namesake else who.name
    names = _next_names(draft, series, count, draft.state.names, counter=fold(series))
    aliases = names
    if who.side != "pc" and not who.hidden and "alias" not in who.sheet:
        aliases = _next_names_seen(draft, series, count)
    for name, alias in zip(names, aliases, strict=True):
        sheet: Sheet = who.sheet if alias == name else {**who.sheet, "alias": alias}
        draft.emit(Joined(combatant=who.but(name=name, sheet=sheet)))
    return names


def edit(draft: Draft, name: str, settings: Sequence[Setting]) -> None:
    """Changes someone's sheet, side, status or name."""
    who = draft[name]
    fields = {**sheet_fields(draft.game), **IDENTITY_FIELDS}
    of_identity = []
    of_sheet = []
    for typed in settings:
        for setting in in_full(fields, typed):
            key, _ = find_field(fields, setting.key, who.sheet)
            if key in IDENTITY_FIELDS:
                of_identity.append(setting)
            else:
                of_sheet.append(replace(setting, key=key))
    identity = read_settings(IDENTITY_FIELDS, of_identity, {})

    side = cast(Side, identity.get("side", who.side))
    if side != who.side:
        draft.emit(SideChanged(who=name, side=side))
    sheet, remarks = edited_sheet(draft.game, who.sheet, side, of_sheet)
    write_sheet(draft, name, sheet)
    for remark in remarks:
        draft.add(remark)
    draft.set_status(name, cast(Status, identity.get("status", who.status)))
    if side != who.side:
        _stand_with_new_side(draft, name)
    initiative = draft[name].number("init")
    if draft.state.fight and initiative is not None and initiative != who.number("init"):
        give_initiative(draft, name, initiative)
    _rename(draft, name, str(identity.get("name", name)))


def write_sheet(draft: Draft, name: str, sheet: Sheet) -> None:
    """Changes each field in which someone's sheet differs from this one."""
    for key in {**draft[name].sheet, **sheet}:
        field = draft.game.sheets.fields.get(key)
        if field and field.internal and key not in sheet:
            draft.change_silently(name, key, None)
        else:
            draft.change(name, key, sheet.get(key))


def complete_sheets(draft: Draft) -> None:
    """Brings every sheet within the game's bounds."""
    for who in draft.state.combatants:
        write_sheet(draft, who.name, draft.game.sheets.complete(who.sheet, who.side))


def give_initiative(draft: Draft, name: str, number: int) -> None:
    """Puts someone in the order by a number, in place of a roll."""
    drop(draft, initiative_owed(draft.state, name))
    take_slot(draft, draft.game.combat.numbered_slot(draft, name, number), f"has initiative {number}")


def _stand_with_new_side(draft: Draft, name: str) -> None:
    """Moves someone who has changed sides to that side's part of the order. A turn that they have had stays had."""
    fight = draft.state.fight
    if fight is None or fight.slot(name) is None:
        return
    of_the_opening = [key for key, procedure in draft.game.procedures.items() if procedure.ends_with_fight]
    drop(draft, [due for due in draft.state.due if due.who == name and due.procedure in of_the_opening])
    drop(draft, initiative_owed(draft.state, name))
    take_slot(draft, starting_slot(draft, name))
    if draft[name].status == "ok" and draft[name].number("init") is None:
        draft.game.combat.joined_fight(draft, name, "")


def reveal(draft: Draft, name: str) -> None:
    """Shows a hidden combatant to the players, under another number if they already know someone by this name."""
    if not draft[name].text("alias") and name in _names_seen(draft):
        draft.change(name, "alias", _next_names_seen(draft, series_of(name), 1)[0])
    draft.change(name, "hidden", None)


def _rename(draft: Draft, name: str, new_name: str) -> None:
    if new_name == name:
        return
    check_name(new_name)
    if any(same(new_name, other) for other in draft.state.names if other != name):
        raise Refused(f"{new_name} is already here. Pick another name.")
    before = draft.state
    draft.emit(Renamed(who=name, name=new_name))
    follow_renaming(draft, before, Renaming("combatant", name, new_name))


def _names_seen(draft: Draft) -> list[str]:
    return [shown_name(who) for who in draft.state.combatants if not who.hidden]


def _next_names_seen(draft: Draft, series: str, count: int) -> list[str]:
    """Names for the players. A number that counted hidden namesakes would give them away."""
    return _next_names(draft, series, count, _names_seen(draft), counter=f"{fold(series)} seen")


def _next_names(draft: Draft, series: str, count: int, present: Sequence[str], counter: str) -> list[str]:
    """Names in a series that follow those `present`. The first of a series, if it comes alone, has no number."""
    numbers = []
    for name in present:
        if same(name, series):
            numbers.append(1)
        elif same(series_of(name), series):
            numbers.append(int(name.rpartition(" ")[2]))
    # While any of the series is here, a number is not given twice.
    last = max(*numbers, draft.state.numbered.get(counter, 0)) if numbers else 0
    if last or count > 1 or counter in draft.state.numbered:
        draft.emit(Numbered(series=counter, last=last + count))
    if last == 0 and count == 1:
        return [series]
    return [f"{series} {number}" for number in range(last + 1, last + count + 1)]
