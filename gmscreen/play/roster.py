"""Who is at the table: joining, numbering and editing combatants."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import cycle
from typing import cast, get_args

from gmscreen.core.english import another_form_among
from gmscreen.core.events import Joined, Renamed, Shown, SideChanged, SlotLeft, Told
from gmscreen.core.kinds_of_word import is_a_weapon, is_used_up
from gmscreen.core.names import as_name, exact, fold, same
from gmscreen.core.refusal import Refused
from gmscreen.core.state import Combatant, Condition, Sheet, Side, Status, Value
from gmscreen.core.wording import label
from gmscreen.play import places, secrecy
from gmscreen.play.clocks import follow_renaming
from gmscreen.play.conditions import end_where
from gmscreen.play.due_line import drop, initiative_owed
from gmscreen.play.fields import Field, Fields, Setting, by_name, choice_field, find_field, read_settings
from gmscreen.play.game import Draft, Game
from gmscreen.play.numbering import next_names, series_of
from gmscreen.play.renaming import Renaming
from gmscreen.play.rolled_settings import has_dice, with_dice_rolled
from gmscreen.play.sheets import edited_sheet, in_full, sheet_fields
from gmscreen.play.turn_order import starting_slot, take_slot

MAX_COMBATANTS = 200
GROUPS = ("pcs", "foes", "allies", "npcs", "all", "fallen")

# What `set` can change of a combatant besides the sheet.
IDENTITY_FIELDS = by_name(
    Field("name", "A new name", as_name, "Okoro"),
    choice_field("side", "pc, ally, npc or foe", get_args(Side)),
    choice_field("status", "ok, down or dead", get_args(Status)),
    secrecy.OPEN,
)

_BASED_ON = Field("based_on", "A kind whose sheet they start with", as_name, "Drone")

_SIDE_OF_GROUP = {"pcs": "pc", "foes": "foe", "allies": "ally", "npcs": "npc"}
# These say where someone is and has been, which is no part of what they are.
_OF_THE_SCENE = ("place", "seen_at", "in_tow", "stays_put", "roused")


def check_name(name: str) -> None:
    """Refuses a name that the command bar could not read back as one."""
    if fold(name) in GROUPS or name.isdecimal():
        raise Refused(f"'{name}' would be read as a group or a number. Pick another name.")


def pcs_in(draft: Draft, place: str) -> list[str]:
    return [name for name in group(draft, "pcs") if draft[name].place == place]


def group(draft: Draft, word: str) -> list[str]:
    """The names in one of the `GROUPS`. The dead are only among the fallen, unless their death is still a secret."""
    combatants = draft.state.combatants
    if word == "fallen":
        return [who.name for who in combatants if who.side == "foe" and who.status != "ok"]
    living = [who for who in combatants if (who.status != "dead" or who.veil) and not who.is_absent]
    if word == "all":
        return [who.name for who in living]
    return [who.name for who in living if who.side == _SIDE_OF_GROUP[word]]


def known_kinds(draft: Draft, pcs: bool) -> dict[str, Combatant]:
    """The sheets that a name alone brings, for PCs or for others: the library's, and those of foes and allies here."""
    kinds = dict(draft.library())
    for kind in draft.state.kinds:
        kinds.pop(exact(kind.name, kinds) or kind.name, None)
        kinds[kind.name] = kind
    last_of_each = {series_of(who.name): who for who in draft.state.combatants if who.side != "pc"}
    for series, who in last_of_each.items():
        kept = kinds.pop(exact(series, kinds) or series, None)
        another = unhurt(draft, who).but(name=series)
        if kept:
            # One who has been disarmed leaves the next of their kind no less armed.
            weapons = {key: value for key, value in kept.sheet.items() if key.startswith("weapon.")}
            lost = {key: value for key, value in weapons.items() if key not in another.sheet}
            another = another.but(sheet=another.sheet | lost)
        # One that lurks does not hide the next of its kind, unless the kind was kept as hidden.
        kinds[series] = another if kept and kept.hidden else unhidden(another)
    return {name: who for name, who in kinds.items() if (who.side == "pc") == pcs}


def unhurt(draft: Draft, who: Combatant) -> Combatant:
    """Another of the same kind, fresh. If it is a foe, the players have not seen it."""
    sheet = _out_of_the_scene(draft.game.sheets.fresh(who.sheet))
    if same(series_of(who.text("alias")), series_of(who.name)):
        # Such an alias is only this one's number.
        del sheet["alias"]
    return Combatant(
        name=who.name, side=who.side, sheet=sheet, unseen=who.unseen or who.side in ("npc", "foe")
    )


def unhidden(who: Combatant) -> Combatant:
    return who.but(sheet={key: value for key, value in who.sheet.items() if key != "hidden"})


def carried_over(draft: Draft, who: Combatant) -> Combatant:
    """Returns a combatant as they come to another session: still hurt, but out of the fight."""
    lasting = tuple(condition for condition in who.conditions if _outlasts_a_fight(condition))
    return who.but(
        sheet=_out_of_the_scene(draft.game.sheets.carried(who.sheet)), conditions=lasting, seen_as=""
    )


def _out_of_the_scene(sheet: Sheet) -> Sheet:
    return {key: value for key, value in sheet.items() if key not in _OF_THE_SCENE}


def _outlasts_a_fight(condition: Condition) -> bool:
    return condition.turns is None and not condition.until


def new_combatant_fields(game: Game) -> Fields:
    """What the line that adds someone may set."""
    return {**sheet_fields(game), **by_name(secrecy.OPEN, _BASED_ON)}


def recruit(
    draft: Draft, name: str, side: Side, settings: Iterable[Setting], count: int = 1, unseen: bool = False
) -> None:
    """Brings in combatants by name, with the sheet that goes with the name if one does."""
    kinds = known_kinds(draft, pcs=side == "pc")
    known = exact(name, kinds)
    model = kinds[known].but(side=side) if known else Combatant(name=name, side=side)
    settings = list(settings)
    if base := next((setting for setting in settings if setting.key == _BASED_ON.name), None):
        settings.remove(base)
        known = exact(base.text or "", kinds)
        if not known:
            raise Refused(f"No kind is called '{base.text}', here, in your notes or in the library.")
        model = kinds[known].but(name=name, side=side)
    identity, of_sheet = _identity_and_sheet(new_combatant_fields(draft.game), model, settings)
    if any(setting.key.startswith("weapon") for setting in of_sheet):
        # The weapon that the line gives is the one that they use.
        model = model.but(sheet={key: value for key, value in model.sheet.items() if key != "damage"})
    if "open" in identity:
        unseen = not identity["open"]
    if identity.get("open"):
        model = unhidden(model)
    fields = sheet_fields(draft.game)
    sheets = []
    for _ in range(count if any(has_dice(fields, setting) for setting in of_sheet) else 1):
        sheet, remarks = edited_sheet(
            draft.game, model.sheet, side, with_dice_rolled(draft, fields, of_sheet), new=True
        )
        sheets.append(sheet)
    if "place" in sheets[0] and side != "pc" and "open" not in identity:
        place = places.place_meant(draft.state, str(sheets[0]["place"]))
        unseen = unseen or not places.has_crew(draft.state, place)
    join(draft, model.but(sheet=sheets[0], unseen=unseen), count, sheets)
    with draft.chores():
        if known:
            draft.add(f"With the sheet of {known}")
        for remark in remarks:
            draft.add(remark)
        for item in model.but(sheet=sheets[0]).family("gear") if side == "pc" else ():
            if is_a_weapon(item) and f"weapon.{item}" not in sheets[0] and not is_used_up(item):
                draft.add(f"The {item} has no dice, so you will be asked for its damage")


def bring_on(draft: Draft, name: str, side: Side, settings: Sequence[Setting], unseen: bool) -> bool:
    """Changes the one of that name who has walked off, or whom the GM's notes have put in a place. It says whether it did."""
    who = draft.state.find(exact(name, draft.state.names) or "")
    if who is None or who.side == "pc" or not who.unseen or who.status == "dead":
        return False
    page = draft.state.page(who.place)
    if not who.has_walked_off and not (page and page.creatures.get(who.name) == 1):
        return False
    here = places.for_a_newcomer(draft, who.but(side=side, unseen=unseen)) or who.place
    if (who.side, who.place) == (side, here) and not settings:
        if not places.has_crew(draft.state, here):
            return False
        raise Refused(f"{who.name} is in {here} already. For a second, say add another {who.name}.")
    whence = "" if who.has_walked_off else ", from your notes,"
    edit(draft, who.name, [Setting("side", side), Setting("place", here), *settings])
    draft.emit(Told(text=f"{who.name}{whence} is in {draft[who.name].place}", chore=True))
    return True


def join(draft: Draft, who: Combatant, count: int = 1, sheets: Sequence[Sheet] = ()) -> list[str]:
    """Brings in `count` of a kind, numbered on from any namesakes, and returns their names. They may have a sheet each."""
    if len(draft.state.combatants) + count > MAX_COMBATANTS:
        raise Refused(
            f"The limit is {MAX_COMBATANTS} combatants. Remove some first, such as with remove fallen."
        )
    check_name(who.name)
    namesake = next((other for other in draft.state.combatants if same(other.name, who.name)), None)
    if namesake and "pc" in (who.side, namesake.side):
        raise Refused(f"{namesake.name} is already here. Pick another name, or change them with set.")
    series = series_of(who.name) if namesake else who.name
    if who.side == "pc":
        names = [who.name]
    else:
        names = next_names(draft, series, count, draft.state.names, counter=fold(series))
    place = places.place_meant(draft.state, who.place) if who.place else places.for_a_newcomer(draft, who)
    places.add_place(draft, place)
    where: Sheet = {"place": place} if place else {}
    each_sheet = cycle(sheets or [who.sheet])
    newcomers = [who.but(name=name, sheet=next(each_sheet) | where) for name in names]
    seen_as = secrecy.names_for_the_players(draft, newcomers) if who.is_known else [""] * count
    for newcomer, name in zip(newcomers, seen_as, strict=True):
        draft.emit(Joined(combatant=newcomer.but(seen_as=name)))
    return names


def edit(draft: Draft, name: str, settings: Sequence[Setting]) -> str:
    """Changes someone's sheet, side, status or name, or whether the players see them. Returns their name now."""
    who = draft[name]
    identity, of_sheet = _identity_and_sheet({**sheet_fields(draft.game), **IDENTITY_FIELDS}, who, settings)

    side = cast(Side, identity.get("side", who.side))
    if side != who.side:
        draft.emit(SideChanged(who=name, side=side))
    sheet_before = unhidden(who).sheet if identity.get("open") else who.sheet
    sheet, remarks = edited_sheet(
        draft.game, sheet_before, side, with_dice_rolled(draft, sheet_fields(draft.game), of_sheet, name)
    )
    sheet = _with_spares_taken_up(who, sheet)
    before = draft.state
    if sheet.get("place", who.place) != who.place:
        sheet["place"] = places.place_meant(before, str(sheet["place"]))
        places.add_place(draft, str(sheet["place"]))
    is_hidden = sheet.get("hidden") is True
    # One who is hidden stays so until all else is changed, an alias above all.
    write_sheet(draft, name, {**sheet, "hidden": True} if who.hidden else sheet)
    for remark in remarks:
        draft.add(remark)
    if draft[name].place != who.place:
        places.follow_with_the_players(draft, before)
    draft.set_status(name, cast(Status, identity.get("status", who.status)))
    if side != who.side and side in ("pc", "ally"):
        end_where(draft, lambda condition: condition.name == "Surrendered", ran_out=False, among=[name])
    if side != who.side and side != "ally":
        draft.change_silently(name, "in_tow", None)
    if side != who.side:
        _stand_with_new_side(draft, name)
    _tell_of_a_change_of_heart(draft, who)
    initiative = draft[name].number("init")
    if draft.state.fight and initiative is not None and initiative != who.number("init"):
        give_initiative(draft, name, initiative)
    new_name = str(identity.get("name", name))
    _rename(draft, name, new_name)
    if not is_hidden:
        _show_as_edited(draft, who, new_name, identity.get("open"))
    return new_name


def _with_spares_taken_up(before: Combatant, sheet: Sheet) -> Sheet:
    """To give dice to something that they carry makes it a weapon, and not a second one."""
    sheet = dict(sheet)
    for item in before.family("gear"):
        is_now_a_weapon = f"weapon.{item}" in sheet and item not in before.family("weapon")
        if is_now_a_weapon and sheet.get(f"gear.{item}") == before.sheet[f"gear.{item}"] == 1:
            del sheet[f"gear.{item}"]
    return sheet


def _identity_and_sheet(
    fields: Fields, who: Combatant, settings: Iterable[Setting]
) -> tuple[dict[str, Value], list[Setting]]:
    """The values that the settings give to `IDENTITY_FIELDS`, and the settings that are left for the sheet."""
    of_identity = []
    of_sheet = []
    for typed in settings:
        for setting in in_full(fields, typed):
            key, _ = find_field(fields, setting.key, who.sheet)
            if key == "open" and setting.text == "":
                of_identity.append(Setting("open", "no"))
            elif key in IDENTITY_FIELDS:
                of_identity.append(setting)
            else:
                of_sheet.append(replace(setting, key=key))
    return read_settings(IDENTITY_FIELDS, of_identity, {}), _with_skills_as_on_the_sheet(who, of_sheet)


def _with_skills_as_on_the_sheet(who: Combatant, settings: Sequence[Setting]) -> list[Setting]:
    """To raise the piloting of one who has Pilot gives no second skill."""
    named = [setting.key for setting in settings]
    unnamed = [skill for skill in who.family("skill") if f"skill.{skill}" not in named]
    as_on_the_sheet = []
    for setting in settings:
        family, _, skill = setting.key.partition(".")
        is_a_new_skill = family == "skill" and setting.key not in who.sheet and setting.text != ""
        theirs = another_form_among(skill, unnamed) if is_a_new_skill else ""
        as_on_the_sheet.append(replace(setting, key=f"skill.{theirs}") if theirs else setting)
    return as_on_the_sheet


def _show_as_edited(draft: Draft, before: Combatant, name: str, opened: Value | None) -> None:
    """Brings what the players see into line with an edit that does not leave someone hidden."""
    who = draft[name]
    became_a_pc = who.side == "pc" and before.side != "pc"
    is_with_the_crew = places.has_crew(draft.state, who.place) and not before.hidden
    became_their_ally = who.side == "ally" and before.side != "ally" and is_with_the_crew
    if opened is False and not who.unseen:
        secrecy.hide(draft, name)
    elif who.unseen and not (opened or became_a_pc or (became_their_ally and opened is None)):
        draft.change(name, "hidden", None)
    elif not who.is_known:
        secrecy.reveal(draft, [name])
    elif who.text("alias") != before.text("alias"):
        secrecy.introduce(draft, [name])
    elif who.seen_as and name != before.name and not who.text("alias"):
        draft.emit(Shown(who=name))


def write_sheet(draft: Draft, name: str, sheet: Sheet) -> None:
    """Changes each field in which someone's sheet differs from this one."""
    for key in {**draft[name].sheet, **sheet}:
        field = sheet_fields(draft.game).get(key)
        if field and field.internal and key not in sheet:
            draft.change_silently(name, key, None)
        elif field and field.say and key in sheet:
            values = [draft[name].sheet.get(key), sheet[key]]
            change = " → ".join(field.say(value) for value in values if value is not None)
            draft.change(name, key, sheet[key], says=f"{label(key)} {change}")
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


def _tell_of_a_change_of_heart(draft: Draft, was: Combatant) -> None:
    """To come along, come over or betray them is part of the story, where a change of side before a fight may only mend a slip."""
    who = draft[was.name]
    has_fought_them = was.side == "foe" and was.is_known and bool(draft.state.fight or was.conditions)
    if was.side in ("foe", "npc") and who.side == "ally" and (who.flag("in_tow") or has_fought_them):
        draft.emit(Told(text=f"{who.name} sides with the crew", who=who.name, open=True, story="deed"))
    if (was.side, who.side) == ("ally", "foe") and was.is_known and who.is_known and draft.state.fight:
        draft.emit(Told(text=f"{who.name} turns on the crew", who=who.name, open=True, story="deed"))


def _stand_with_new_side(draft: Draft, name: str) -> None:
    """Moves someone who has changed sides to that side's part of the order. A turn that they have had stays had."""
    fight = draft.state.fight
    if fight is None or fight.slot(name) is None:
        return
    of_the_opening = [key for key, procedure in draft.game.procedures.items() if procedure.ends_with_fight]
    drop(draft, [due for due in draft.state.due if due.who == name and due.procedure in of_the_opening])
    drop(draft, initiative_owed(draft.state, name))
    if draft[name].side == "npc":
        # One who gives up has no more turns.
        draft.change_silently(name, "roused", None)
        draft.emit(SlotLeft(who=name))
        return
    take_slot(draft, starting_slot(draft, name))
    if draft[name].status == "ok" and draft[name].number("init") is None:
        draft.game.combat.joined_fight(draft, name, "")


def _rename(draft: Draft, name: str, new_name: str) -> None:
    if new_name == name:
        return
    check_name(new_name)
    if any(same(new_name, other) for other in draft.state.names if other != name):
        raise Refused(f"{new_name} is already here. Pick another name.")
    before = draft.state
    draft.emit(Renamed(who=name, name=new_name))
    follow_renaming(draft, before, Renaming("combatant", name, new_name))
