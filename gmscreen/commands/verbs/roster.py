"""Verbs for who is at the table and what is on their sheets."""

from gmscreen.commands.arguments import AnyThing, Cursor, NewName, Number, People, Settings, Thing, Who
from gmscreen.commands.verb import Sayings, Verbs
from gmscreen.commands.verbs.clocks import checked_clock
from gmscreen.core.events import ClockRemoved, HazardRemoved, Left
from gmscreen.core.state import Clock, Hazard
from gmscreen.play import conditions, roster, secrecy
from gmscreen.play.clocks import CLOCK_FIELDS, set_clock
from gmscreen.play.fields import Fields, Setting
from gmscreen.play.game import Draft
from gmscreen.play.hazards import edited_hazard, hazard_fields, leave, set_hazard
from gmscreen.play.sheets import sheet_fields

VERBS = Verbs("Roster")

_SHEET = Settings(fields=lambda cursor: roster.new_combatant_fields(cursor.draft.game))
_COUNT = Number("COUNT", optional=True, low=1, high=roster.MAX_COMBATANTS)
_PC_NAME = NewName("NAME", known=lambda cursor: roster.known_kinds(cursor.draft, pcs=True))
_OTHER_NAME = NewName("NAME", known=lambda cursor: roster.known_kinds(cursor.draft, pcs=False))


@VERBS.add("pc", _PC_NAME, _SHEET, help="Add a player character. A name alone is enough", example="pc Ilse")
def add_pc(draft: Draft, name: str, settings: tuple[Setting, ...]) -> None:
    roster.recruit(draft, name, "pc", settings)


@VERBS.add(
    "foe",
    _COUNT,
    _OTHER_NAME,
    _SHEET,
    short="f",
    help="Add foes, unseen until met unless open. A name that is here already, or in the library, brings its sheet",
    example="foe 3 Drone hidden",
)
def add_foes(draft: Draft, count: int | None, name: str, settings: tuple[Setting, ...]) -> None:
    roster.recruit(draft, name, "foe", settings, count or 1, unseen=True)


@VERBS.add(
    "ally",
    _COUNT,
    _OTHER_NAME,
    _SHEET,
    help="Add someone on the crew's side",
    example="ally Porter",
)
def add_allies(draft: Draft, count: int | None, name: str, settings: tuple[Setting, ...]) -> None:
    roster.recruit(draft, name, "ally", settings, count or 1)


@VERBS.add(
    "npc",
    _COUNT,
    _OTHER_NAME,
    _SHEET,
    help="Add someone who is no foe, unseen until met unless open",
    example="npc Stowaway",
)
def add_npcs(draft: Draft, count: int | None, name: str, settings: tuple[Setting, ...]) -> None:
    roster.recruit(draft, name, "ally", settings, count or 1, unseen=True)


def _fields_of_the_thing_named(cursor: Cursor) -> Fields:
    match cursor.values[0]:
        case Clock():
            return CLOCK_FIELDS
        case Hazard() as hazard:
            return hazard_fields(cursor.draft.game, hazard.kind)
        case _:
            return {**sheet_fields(cursor.draft.game), **roster.IDENTITY_FIELDS}


@VERBS.add(
    "set",
    AnyThing(),
    Settings(optional=False, fields=_fields_of_the_thing_named),
    help="Edit any field with =, += or -=, setting off no rules but its bounds. FIELD= clears it",
    example='set vance notes="Owes Okoro"',
)
def set_fields(draft: Draft, thing: Thing, settings: tuple[Setting, ...]) -> None:
    match thing:
        case Clock():
            set_clock(draft, checked_clock(draft, thing, settings), was=thing.name)
        case Hazard():
            set_hazard(draft, edited_hazard(draft.game, thing, settings), was=thing.name)
        case People():
            with draft.chores():
                for name in thing.names:
                    roster.edit(draft, name, settings)


@VERBS.add(
    "remove",
    AnyThing(),
    short="rm",
    help="Take out combatants, a clock or a hazard; remove fallen clears beaten foes",
    example="remove vance",
    sayings=Sayings(after_name=("flees",)),
)
def remove(draft: Draft, thing: Thing) -> None:
    match thing:
        case Clock():
            draft.emit(ClockRemoved(name=thing.name))
        case Hazard():
            draft.emit(HazardRemoved(name=thing.name))
            for exposure in thing.inside:
                leave(draft, exposure.who, thing.name)
        case People():
            for name in thing.names:
                draft.emit(Left(who=name))


@VERBS.add("hide", AnyThing(), help="Keep from the players, even in a fight", example="hide stalker")
def hide(draft: Draft, thing: Thing) -> None:
    match thing:
        case Clock() if not thing.secret:
            set_clock(draft, thing.but(secret=True), was=thing.name)
        case Hazard():
            set_hazard(draft, edited_hazard(draft.game, thing, [Setting("open", "")]), was=thing.name)
        case People():
            for name in thing.names:
                secrecy.hide(draft, name)


@VERBS.add("reveal", AnyThing(), help="Show to the players", example="reveal stalker")
def reveal(draft: Draft, thing: Thing) -> None:
    match thing:
        case Clock() if thing.secret:
            set_clock(draft, thing.but(secret=False), was=thing.name)
        case Hazard():
            set_hazard(draft, edited_hazard(draft.game, thing, [Setting("open", "yes")]), was=thing.name)
        case People():
            secrecy.reveal(draft, thing.names)


@VERBS.add(
    "kill",
    Who(),
    help="Dead, whatever the dice say",
    example="kill stalker",
    sayings=Sayings(after_name=("dies",)),
)
def kill(draft: Draft, who: People) -> None:
    for name in who.names:
        draft.set_status(name, "dead")


@VERBS.add("revive", Who(), help="Put one who is down or dead back on their feet", example="revive vance")
def revive(draft: Draft, who: People) -> None:
    for name in who.names:
        if draft[name].status != "ok":
            draft.set_status(name, "ok")
            conditions.end_where(draft, lambda condition: condition.wakes, ran_out=False, among=[name])
            draft.game.combat.revived(draft, name)
