"""How `set` is said, of a sheet, a clock or a hazard."""

import re
from functools import lru_cache

from gmscreen.commands.arguments import Cursor, Settings
from gmscreen.commands.arguments.items import AnyItem
from gmscreen.commands.speech.holes import SHARED_HOLES, Heard, carried_weapon, named, one_of, people_who
from gmscreen.commands.speech.sayings import Hole, Sayings
from gmscreen.core.dice import MINUS
from gmscreen.core.english import PARTS_OF_THE_BODY, singular
from gmscreen.core.names import matches, typed
from gmscreen.core.state import Clock, Combatant, Hazard, State
from gmscreen.play import gear
from gmscreen.play.clocks import CLOCK_FIELDS
from gmscreen.play.fields import Fields
from gmscreen.play.hazards import hazard_fields, kinds
from gmscreen.play.numbering import series_of
from gmscreen.play.roster import IDENTITY_FIELDS
from gmscreen.play.sheets import sheet_fields

SIDES_AS_SAID = {
    "pc": "pc",
    "player": "pc",
    "ally": "ally",
    "friendly": "ally",
    "npc": "npc",
    "neutral": "npc",
    "foe": "foe",
    "enemy": "foe",
    "hostile": "foe",
}

_UP = "goes up|rises|worsens|gets worse|increases|spikes|jumps|up"
_DOWN = "goes down|drops|falls|down(?= )"
_CHANGE = re.compile(rf"(?:(?P<sign>[+-])|(?P<up>{_UP})|{_DOWN})(?: by)? ?(?P<by>[0-9]+)?")
_NEW_LEVEL = re.compile(rf"(?:(?:{_UP}|{_DOWN}|is|goes) )?(?:to|at|is|now) (?P<level>[0-9]+)")


def _fields_of_the_thing_named(cursor: Cursor) -> Fields:
    match cursor.values[0] if cursor.values else None:
        case Clock():
            return CLOCK_FIELDS
        case Hazard() as hazard:
            return hazard_fields(cursor.draft.game, hazard.kind)
        case _:
            return {**sheet_fields(cursor.draft.game), **IDENTITY_FIELDS}


SETTINGS = Settings(optional=False, fields=_fields_of_the_thing_named)


# Many holes ask the same of one cursor, and to read a sheet's fields is slow.
@lru_cache(maxsize=64)
def _settings_at(cursor: Cursor) -> tuple[tuple[str, int], ...]:
    return tuple(SETTINGS.spoken(cursor))


def _with_its_value(cursor: Cursor) -> Heard:
    """A setting that can be told from play with no verb to show it. "Vance revolver 45" is more likely an attack."""
    for text, word_count in _settings_at(cursor):
        key, equals, value = text.partition("=")
        field = _fields_of_the_thing_named(cursor).get(key.rstrip("+-").partition(".")[0])
        is_typed = cursor.words[0].setting is not None
        if cursor.words[0].digits.isdecimal() and key in cursor.draft.game.checks:
            # "Rosa 2 sanity" could be a gain, a loss or a level.
            continue
        is_open_text = field is not None and field.kind == "text" and not field.choices and bool(cursor.who)
        if is_typed or (
            (equals or "." not in key) and not (is_open_text and _could_be_play(cursor, key, value))
        ):
            yield text, word_count


def _could_be_play(cursor: Cursor, key: str, value: str) -> bool:
    """Whether a weapon, damage or the like could be in use here, rather than be what the sheet is to say."""
    is_in_a_fight = cursor.draft.state.fight is not None
    is_a_word = not value[:1].isdecimal() and value.strip('"').islower()
    return is_in_a_fight or not value or value.isdecimal() or is_a_word or " " in key


def _can_be_out_in_only_one_way(state: State, who: Combatant) -> bool:
    """Not a PC, nor anyone who is in hiding or in a hazard."""
    return not (who.side == "pc" or who.hidden or state.is_in_a_hazard(who))


BEATEN = people_who(_can_be_out_in_only_one_way)


def _to_a_field(cursor: Cursor) -> Heard:
    """The "to sanity" of "takes 3 to sanity". "To the body" is only where a blow lands."""
    if cursor.words[0].bare == "to" and cursor.words[1:]:
        for field, word_count in SHARED_HOLES["FIELD"].read(cursor.skipping(1)):
            yield field, word_count + 1


def _ending_in(ending: str, is_a_cue: bool) -> Hole:
    def read(cursor: Cursor) -> Heard:
        return ((text, count) for text, count in _settings_at(cursor) if text.endswith(ending))

    return Hole(read, "SETTING", is_a_cue)


def _thing_to_have(cursor: Cursor) -> Heard:
    """A setting that is no number. To gain 5 of something is not to have 5."""
    for text, word_count in _settings_at(cursor):
        field = _fields_of_the_thing_named(cursor).get(text.partition("=")[0].rstrip("+-"))
        is_only_for_now = text.endswith(("=", "advantage"))
        # One who "takes a name badge" is not renamed.
        is_who_they_are = field is not None and field.name == "name"
        if not (is_only_for_now or is_who_they_are) and (field is None or not re.search('="?[0-9]', text)):
            yield text, word_count


def _not_gear(cursor: Cursor) -> Heard:
    """A weapon or armor by its name alone is for give, which knows what lies about."""
    with_the_word_before = " ".join(cursor.line[: cursor.words[0].end].split()[-2:])
    if gear.called(with_the_word_before, gear.known_items(cursor.draft.game)):
        return
    as_gear = max((word_count for _, word_count in AnyItem().known(cursor)), default=0)
    # A flare is no flare gun, though a shotgun is the combat shotgun.
    first = singular(cursor.words[0].bare)
    # One who "gets surgery" has not learnt it.
    may_be_a_skill = re.search(r"(?i)^give |\bskill\b", cursor.line) is not None
    for text, word_count in _thing_to_have(cursor):
        if text.startswith("notes="):
            # One who "finds a note saying run" has not rewritten their sheet.
            continue
        is_a_bare_skill = text.lstrip('"').startswith("skill.") and "=" not in text
        is_part_of_a_weapon = word_count == 1 and re.match(rf'"?weapon\."?{re.escape(first)} ', text)
        if word_count > as_gear and not is_part_of_a_weapon and (may_be_a_skill or not is_a_bare_skill):
            yield text, word_count


def _thing_on_their_sheet(cursor: Cursor) -> Heard:
    """A weapon, a skill or a named value such as armor, as the key to clear."""
    # In "take the rifle from Vance", whose it is comes later.
    later = [
        cursor.draft.state.find(name) for name in matches(cursor.words[-1].text, cursor.draft.state.names)
    ]
    for who in [one for one in later if one][:1] or [cursor.draft[name] for name in cursor.who[:1]]:
        keys: dict[str, str] = {}
        for field in cursor.draft.game.sheets.fields.values():
            if field.family:
                # One of several grenades is for lose.
                members = [member for member in who.family(field.name) if member not in gear.carried(who)]
                keys = {member: f"{field.name}.{typed(member)}" for member in members} | keys
            elif (
                field.name in who.sheet
                and not field.names_a_pc
                and (field.said_alone or field.kind == "text")
            ):
                values = (
                    [*field.choices, who.text(field.name)] if field.said_alone else [who.text(field.name)]
                )
                spellings = [
                    *field.names,
                    *(name.split()[-1] for name in field.names),
                    *values,
                    *(f"{value} {name.split()[-1]}" for value in values for name in field.names),
                ]
                # Armor's points go with it.
                cleared = "= ".join(key for key in field.worn_keys if key in who.sheet) or field.name
                keys |= dict.fromkeys((one for one in spellings if one[:1].isalpha()), cleared)
        for name, word_count in named(cursor, keys):
            if cursor.words[0].bare not in PARTS_OF_THE_BODY:
                yield keys[name], word_count


def _fields_said_before_who(cursor: Cursor) -> list[str]:
    """As in "skill vance piloting"."""
    fields = [
        field for field in sheet_fields(cursor.draft.game).values() if not field.internal or field.is_dictated
    ]
    return [
        name
        for field in fields
        if field.kind == "text" and field.name not in ("damage", "notes")
        for name in field.names
    ]


def _what_it_is_now_called(cursor: Cursor) -> Heard:
    rest = cursor.line[cursor.words[0].start :]
    name = re.sub(r"(?i),? (from now on|instead|now|please)\W*$", "", rest).strip()
    # What follows a comma is more likely another command.
    is_one_name = "," not in name or cursor.words[0].quoted
    if is_one_name and cursor.words[0].bare not in ("to", "as", "'s", ",", ":"):
        yield name, len(cursor.words)


def _field_with_a_verb(cursor: Cursor) -> Heard:
    field = sheet_fields(cursor.draft.game).get(cursor.words[0].bare)
    if field and field.has_a_verb:
        yield field.name, 1


def _flag_on_their_sheet(cursor: Cursor) -> Heard:
    field = sheet_fields(cursor.draft.game).get(cursor.words[0].bare)
    if field and field.kind == "flag" and all(cursor.draft[name].flag(field.name) for name in cursor.who):
        yield field.name, 1


def _side(cursor: Cursor) -> Heard:
    is_all_that_is_said = all(word.bare in ("now", ",", "too", "also") for word in cursor.words[1:])
    if cursor.words[0].bare in SIDES_AS_SAID and is_all_that_is_said:
        yield SIDES_AS_SAID[cursor.words[0].bare], 1


def _the_other_side(cursor: Cursor) -> Heard:
    # One who is on neither could be going to either.
    if cursor.words[0].bare == "sides" and cursor.who and cursor.draft[cursor.who[0]].side != "npc":
        yield "ally" if cursor.draft[cursor.who[0]].side == "foe" else "foe", 1


def _out_of(cursor: Cursor) -> Heard:
    said = " ".join(word.digits for word in cursor.words)
    if found := re.fullmatch("([0-9]+)(?:/| of | out of )([0-9]+)", said):
        yield f"{found[1]}/{found[2]}", len(cursor.words)


def _how_often(cursor: Cursor) -> Heard:
    if cursor.words[0].bare in ("every", "each") and cursor.words[1:]:
        yield " ".join(word.raw for word in cursor.words if word.bare != "now"), len(cursor.words)


def _change_of_strength(cursor: Cursor) -> Heard:
    """+1, "goes up" or "radiation is 4", of a hazard."""
    hazard = cursor.values[0] if cursor.values else None
    if not isinstance(hazard, Hazard):
        return
    said = " ".join(word.digits.lower() for word in cursor.words).translate(MINUS)
    for strength in kinds(cursor.draft.game)[hazard.kind].needs[:1]:
        change = said.removeprefix(f"{hazard.kind} ").removeprefix(f"{strength} ")
        # "gets worse, level 2" says the level in the end.
        change = re.sub(rf" , (?:{hazard.kind} )?{strength} (?=[0-9])| to {strength} ", " to ", change)
        if found := _CHANGE.fullmatch(change):
            sign = found["sign"] or ("+" if found["up"] else "-")
            yield f"{strength}{sign}={found['by'] or 1}", len(cursor.words)
        elif found := _NEW_LEVEL.fullmatch(change):
            yield f"{strength}={found['level']}", len(cursor.words)


def _down_and_no_further(cursor: Cursor) -> Heard:
    """One who goes down to the cellar, or falls down the well, is still standing."""
    following = cursor.line[cursor.words[0].end :].lower().split()[:1]
    if cursor.words[0].bare == "down" and following not in (
        ["to"],
        ["the"],
        ["a"],
        ["into"],
        ["through"],
        ["in"],
        ["one"],
    ):
        yield "", 1


def _dice_and_traits(cursor: Cursor) -> Heard:
    if re.match("[0-9]*d[0-9]|[0-9]+d$", cursor.words[0].bare):
        yield (
            " ".join(word.raw for word in cursor.words if word.bare not in ("damage", "dmg")),
            len(cursor.words),
        )


_OF_A_SHEET = (
    "~ THING VALUED",
    "WHO STATED",
    "WHO TALLY N → TALLY=N",
    "WHO TILTED",
    "WHO is out of FIELD → FIELD=0",
    "set CLOCK N → filled=N",
    "~ WHO DOWN → status=down",
    "WHO (turn on|turn against|betray) crew|party|them|pcs → side=foe",
    "~ FIELD WHO N → FIELD=N",
    "THING is|has|become SETTING",
    "CLOCK tick|advance EVERY → EVERY",
    "THING is (down to|up to|at) SETTING",
    "WHO SETTING sheet",
    "WHO WEAPON do|deal HARM → WEAPON HARM",
    "WHO (wear|wield|equip|gain|learn|know|put on|climb into|change into|suit up in) ITEM",
    "WHO (carry|get|find|grab|take|receive|buy|pick up) NOTGEAR",
    "equip|teach WHO ITEM",
    "give WHO NOTGEAR",
    "train WHO in ITEM",
    "teach ITEM to WHO",
    "give NOTGEAR to WHO",
    "FAMILY WHO REST → FAMILY REST",
    "WHO (lose|forget|remove|not has|no longer has) OWNED → OWNED=",
    "remove|delete WHO is OWNED → OWNED=",
    "rename|call THING [to|as] CALLED → name=CALLED",
    "THING is called|named|spelled|spelt CALLED → name=CALLED",
    "THING is known as CALLED → name=CALLED",
    "WHO (is|become|turn|join) [the] SIDE → side=SIDE",
    "WHO join party|crew|us|them as SIDE → side=SIDE",
    "WHO (is on|join|come over to) our|crew side → side=ally in_tow=yes",
    "make WHO SIDE → side=SIDE",
    "add ONEHERE as SIDE → side=SIDE",
    "WHO switch|change OTHERSIDE → side=OTHERSIDE",
    "WHO (is|go|fall) DOWN → status=down",
    "WHO is out of fight → status=down",
    "BEATEN is out → status=down",
    "WHO go from WORSE to SETTING → WORSE=no",
    "WHO collapse → status=down",
)
_OF_A_NUMBER = (
    "WHO lose|drain N FIELD → FIELD-=N",
    "WHO gain N FIELD → FIELD+=N",
    "WHO take N LOSING → LOSING-=N",
    "reduce|lower|decrease|drop FIELD by N → FIELD-=N",
    "raise|increase|bump|boost FIELD by N → FIELD+=N",
    "WHO FIELD (drop|fall|go down) by N → FIELD-=N",
    "WHO FIELD (rise|go up) by N → FIELD+=N",
    "WHO FIELD (drop|fall|rise|go|go up|go down|up|down) to N → FIELD=N",
    "reset [WHO] FIELD to N → FIELD=N",
    "set FIELD for|of WHO to N → FIELD=N",
    "raise|increase|bump|boost|reduce|lower|drop THING [to] VALUED",
    "WHO is down N FIELD → FIELD-=N",
    "WHO FIELD -N → FIELD-=N",
    "WHO [get] -N FIELD → FIELD-=N",
    "WHO FIELD +N → FIELD+=N",
    "WHO [get] +N FIELD → FIELD+=N",
)
_OF_A_CLOCK_OR_HAZARD = (
    "reset|empty|restart CLOCK → filled=0",
    "[set|put] CLOCK [go] [back|up|down] (to|at|is) N → filled=N",
    "CLOCK ZERO → filled=0",
    "CLOCK [is] [at|to] OUTOF → filled OUTOF",
    "THING (rise|go|go up|go down|increase|grow|drop|fall|jump) to VALUED",
    "THING STRONGER → STRONGER",
    "HAZARD STRONGER → STRONGER",
    "start|activate|trigger HAZARD → dormant=no",
)

SET = Sayings(
    words="change update",
    may_restate=True,
    arrows_say_all=True,
    shapes=(*_OF_A_SHEET, *_OF_A_NUMBER, *_OF_A_CLOCK_OR_HAZARD, "remove|take OWNED from|off WHO → OWNED="),
    holes={
        "VALUED": Hole(_with_its_value, fills="SETTING"),
        # "Ace strength advantaged" is his sheet. With "advantage" it could as well be a roll, so neither is run.
        "STATED": _ending_in("advantaged", is_a_cue=True),
        "TILTED": _ending_in("advantage", is_a_cue=False),
        "WEAPON": Hole(carried_weapon, is_a_cue=True),
        "HARM": Hole(_dice_and_traits),
        "ONEHERE": one_of(
            lambda cursor: [name for name in cursor.draft.state.names if series_of(name) == name],
            fills="WHO",
            is_a_cue=True,
        ),
        "TALLY": Hole(_field_with_a_verb, is_a_cue=True),
        "DOWN": Hole(_down_and_no_further, is_a_cue=True),
        "WORSE": Hole(_flag_on_their_sheet),
        "ITEM": Hole(_thing_to_have, fills="SETTING"),
        "NOTGEAR": Hole(_not_gear, fills="SETTING"),
        "OWNED": Hole(_thing_on_their_sheet),
        "FAMILY": one_of(_fields_said_before_who, is_a_cue=True),
        "SIDE": Hole(_side),
        "CALLED": Hole(_what_it_is_now_called, is_free=True, is_any_text=True),
        "OTHERSIDE": Hole(_the_other_side),
        "BEATEN": BEATEN,
        "LOSING": Hole(_to_a_field, is_a_cue=True),
        "ZERO": one_of(lambda cursor: ["0", "zero", "empty"], is_a_cue=True),
        "OUTOF": Hole(_out_of),
        "EVERY": Hole(_how_often),
        "STRONGER": Hole(_change_of_strength),
    },
    idle="clock is has should be make new left remaining actually do instead sheet suit",
    near="equip repair rename",
    examples=("Vance's armor is 5", "Reactor is at 4", "rename Vance to Rook"),
)
