"""Verbs for who is at the table and what is on their sheets."""

from msgspec import structs

from gmscreen.commands.arguments import (
    AnyThing,
    Cursor,
    Keyword,
    Newcomer,
    Newcomers,
    People,
    Settings,
    Thing,
    Who,
)
from gmscreen.commands.speech import adding, editing
from gmscreen.commands.speech.holes import SHARED_HOLES, Heard, one_of, people_who
from gmscreen.commands.speech.sayings import Hole, Sayings
from gmscreen.commands.verb import Verbs
from gmscreen.commands.verbs.clocks import checked_clock
from gmscreen.core.due_roll import RollKind
from gmscreen.core.events import ClockRemoved, HazardRemoved, Left, Told
from gmscreen.core.kinds_of_word import KINDS_OF_SLEEP
from gmscreen.core.names import typed
from gmscreen.core.refusal import Refused
from gmscreen.core.state import Clock, Combatant, Condition, Hazard, Side
from gmscreen.play import conditions, places, roster, secrecy
from gmscreen.play.clocks import set_clock
from gmscreen.play.fields import Setting
from gmscreen.play.game import Draft
from gmscreen.play.hazards import edited_hazard, hazard_fields, kinds, leave, set_hazard
from gmscreen.play.numbering import series_of
from gmscreen.play.rolled_settings import with_dice_rolled

VERBS = Verbs("Roster")

_SHEET = Settings(fields=lambda cursor: roster.new_combatant_fields(cursor.draft.game), new=True)
_OTHERS_SHEET = structs.replace(_SHEET, takes_any_description=True)
_OTHERS = Newcomers("[COUNT] NAME")


def _recruit(
    draft: Draft, newcomers: tuple[Newcomer, ...], side: Side, settings: tuple[Setting, ...], unseen: bool
) -> None:
    for name, count, is_counted in newcomers:
        assert isinstance(count, int), "dice are rolled before a verb runs"
        if is_counted or side == "pc" or not roster.bring_on(draft, name, side, settings, unseen):
            roster.recruit(draft, name, side, settings, count, unseen)


def _those_hidden(cursor: Cursor) -> list[str]:
    return [who.name for who in cursor.draft.state.combatants if who.hidden]


def _the_one_under_attack(cursor: Cursor) -> Heard:
    targets = [
        name for due in cursor.draft.state.due[:1] if due.kind == RollKind.DAMAGE for name in due.targets
    ]
    if cursor.words[0].bare in ("him", "her", "it") and len(targets) == 1:
        yield typed(targets[0]), 1


@VERBS.add(
    "pc",
    Newcomers(pcs=True),
    _SHEET,
    help="Add player characters. A name alone is enough",
    example="pc Ilse",
    sayings=adding.PC,
)
def add_pc(draft: Draft, newcomers: tuple[Newcomer, ...], settings: tuple[Setting, ...]) -> None:
    _recruit(draft, newcomers, "pc", settings, unseen=False)


@VERBS.add(
    "foe",
    _OTHERS,
    _OTHERS_SHEET,
    short="f",
    help="Add foes, unseen until met unless open. A name that is here already, or in the library, brings its sheet",
    example="foe 3 Drone hidden",
    sayings=adding.FOE,
)
def add_foes(draft: Draft, newcomers: tuple[Newcomer, ...], settings: tuple[Setting, ...]) -> None:
    _recruit(draft, newcomers, "foe", settings, unseen=True)


@VERBS.add(
    "ally",
    _OTHERS,
    _OTHERS_SHEET,
    help="Add someone on the crew's side",
    example="ally Porter",
    sayings=adding.ALLY,
)
def add_allies(draft: Draft, newcomers: tuple[Newcomer, ...], settings: tuple[Setting, ...]) -> None:
    _recruit(draft, newcomers, "ally", settings, unseen=False)


@VERBS.add(
    "npc",
    _OTHERS,
    _OTHERS_SHEET,
    help="Add someone neutral, unseen until met unless open. They have no turns until they are drawn in",
    example="npc Stowaway",
    sayings=adding.NPC,
)
def add_npcs(draft: Draft, newcomers: tuple[Newcomer, ...], settings: tuple[Setting, ...]) -> None:
    _recruit(draft, newcomers, "npc", settings, unseen=True)


@VERBS.add(
    "set",
    AnyThing(),
    editing.SETTINGS,
    help="Edit any field, as it is said or with =, += or -=, setting off no rules but its bounds. FIELD= clears it",
    example='set vance notes="Owes Okoro"',
    sayings=editing.SET,
)
def set_fields(draft: Draft, thing: Thing, settings: tuple[Setting, ...]) -> None:
    match thing:
        case Clock():
            set_clock(draft, checked_clock(draft, thing, settings), was=thing.name)
        case Hazard():
            set_hazard(
                draft,
                edited_hazard(
                    draft.game,
                    thing,
                    with_dice_rolled(draft, hazard_fields(draft.game, thing.kind), settings),
                ),
                was=thing.name,
            )
        case People():
            with draft.chores():
                for name in thing.names:
                    roster.edit(draft, name, settings)


@VERBS.add(
    "remove",
    AnyThing(),
    Keyword("fled", optional=True),
    short="rm",
    help="Take out combatants, a clock or a hazard; remove fallen clears beaten foes. The recap tells of one who fled",
    example="remove vance",
    sayings=Sayings(
        done_to="remove delete del dismiss erase",
        shapes=(
            "WHO (flee|escape|run away|run off|bolt|run for it|run for help|get away) → fled",
            "WHO is (gone|taken away|led away)",
            "WHO leave fight|table",
            "PLACELESS leave party|crew",
            "PLACELESS leave [scene|room]",
            "get rid of THING",
            "take THING off table|list|board|roster",
            "end|cancel|clear CLOCK",
            "[BY] (end|stop|cancel|clear|seal|close|shut|plug|put out|extinguish|turn off|shut off|shut down) HAZARD",
            "clear FALLEN",
            "remove dead|downed THING",
            "clear|remove dead|bodies|corpses|downed → fallen",
            "HAZARD (is over|end|stop|shut down|is seal|is close|is shut|is fixed|is gone|is out|go out|clear)",
            "PLACELESS (wander|walk|slip|sneak) off|away",
        ),
        holes={
            "FALLEN": one_of(lambda cursor: ["fallen"], fills="WHO"),
            # Where there are places, one who walks out is still in the game.
            "PLACELESS": people_who(lambda state, who: who.side != "pc" and not who.place),
        },
        idle="clock hazard they down off has away",
        not_said_of=("pc",),
        examples=("delete Stalker", "Stalker flees"),
    ),
)
def remove(draft: Draft, thing: Thing, fled: bool | None) -> None:
    match thing:
        case Clock():
            draft.emit(ClockRemoved(name=thing.name))
        case Hazard():
            draft.emit(HazardRemoved(name=thing.name))
            for exposure in thing.inside:
                leave(draft, exposure.who, thing.name)
                kinds(draft.game)[thing.kind].left(draft, exposure.who)
        case People() if fled:
            _flee(draft, thing)
        case People():
            for name in (*thing.names, *_their_dead(draft, thing)):
                draft.emit(Left(who=name))


def _flee(draft: Draft, people: People) -> None:
    """Where there are places, one of a kind stays in the game as they are, since they may come back."""
    first = draft[people.names[0]]
    able = [name for name in people.names if draft[name].status == "ok"]
    if not able:
        raise Refused(f"{first.name} is {first.status}, and cannot flee. To clear them away, type remove.")
    # A prisoner does not run with the rest, unless the line names them.
    able = [name for name in able if name not in people.swept_in or _is_free_to_run(draft[name])]
    if not able:
        raise Refused("Nobody in that group is free to flee. Name one to overrule that.")
    series = [series_of(name) for name in draft.state.names]
    for position, name in enumerate(able):
        draft.emit(Told(text=f"{name} flees", who=name, follows=position > 0, open=True, story="flight"))
    for name in able:
        if draft[name].place and series_of(name) == name and series.count(name) == 1:
            with draft.chores():
                roster.edit(draft, name, [Setting("place", "")])
        else:
            draft.emit(Left(who=name))


def _is_free_to_run(who: Combatant) -> bool:
    return who.can_act and not any(condition.name.lower() in conditions.HOLDS for condition in who.conditions)


def _their_dead(draft: Draft, people: People) -> list[str]:
    """A group is only its living, but to remove the drones is to remove their wrecks too."""
    if people.left_out:
        return []
    swept_in = {(series_of(name), draft[name].place) for name in people.swept_in}
    return [
        who.name
        for who in draft.state.combatants
        if (who.side, who.status) == ("foe", "dead")
        and (series_of(who.name), who.place) in swept_in
        and who.name not in people.names
    ]


@VERBS.add(
    "hide",
    AnyThing(),
    help="Keep from the players, even in a fight",
    example="hide stalker",
    sayings=Sayings(
        words="conceal",
        shapes=(
            "THING is hidden|secret",
            "make|keep THING hidden|secret",
            "not show THING player",
            "not show player THING",
            "WHO out of sight",
        ),
        idle="clock hazard from player do again go slip back into it",
        not_said_of=("pc", "ally"),
        examples=("Stalker is hidden",),
    ),
)
def hide(draft: Draft, thing: Thing) -> None:
    match thing:
        case Clock() if not thing.secret:
            set_clock(draft, thing.but(secret=True), was=thing.name)
        case Hazard():
            set_hazard(draft, edited_hazard(draft.game, thing, [Setting("open", "")]), was=thing.name)
        case People():
            for name in thing.names:
                secrecy.hide(draft, name)


@VERBS.add(
    "reveal",
    AnyThing(),
    help="Show to the players",
    example="reveal stalker",
    sayings=Sayings(
        done_to="reveal unhide expose spot notice",
        shapes=(
            "THING (appear|emerge|reveal itself|show itself|is visible|is seen|is found)",
            "BY see THING",
            "show THING player",
            "show player THING",
            "make THING visible|open|public",
            "WHO (come|step|burst) out of hiding",
            "LURKING drop|burst|leap|jump|step|crawl|come out|down|in|from [PLACE]",
        ),
        holes={
            "LURKING": one_of(_those_hidden, fills="WHO"),
            "PLACE": SHARED_HOLES["NAME"]._replace(fills=""),
        },
        idle="clock hazard player they",
        near="show",
        not_said_of=("pc",),
        examples=("Stalker appears", "show Stalker to the players"),
    ),
)
def reveal(draft: Draft, thing: Thing) -> None:
    match thing:
        case Clock() if thing.secret:
            set_clock(draft, thing.but(secret=False), was=thing.name)
        case Hazard():
            set_hazard(draft, edited_hazard(draft.game, thing, [Setting("open", "yes")]), was=thing.name)
        case People() if thing.written.startswith("everyone in "):
            # The crew needs no showing, so it is those beside them.
            there = places.those_in(draft.state, draft[thing.names[0]].place)
            secrecy.reveal(draft, [who.name for who in there if not who.hidden])
        case People():
            secrecy.reveal(draft, thing.names)


@VERBS.add(
    "kill",
    Who(),
    help="Dead, whatever the dice say",
    example="kill stalker",
    sayings=Sayings(
        done_to="kill destroy slay",
        shapes=(
            "WHO [is|drop|fall] dead",
            "WHO dies|died|die [screaming|horribly|instantly]",
            "[BY] (take out|finish off) BEATEN",
            "BEATEN is (taken out|finished off)",
            "[that] kill TARGETED",
        ),
        holes={"TARGETED": Hole(_the_one_under_attack, fills="WHO"), "BEATEN": editing.BEATEN},
        examples=("Stalker is dead", "Stalker dies"),
    ),
)
def kill(draft: Draft, who: People) -> None:
    for name in who.names:
        draft.set_status(name, "dead")


@VERBS.add(
    "revive",
    Who(),
    help="Put one who is down or dead back on their feet",
    example="revive vance",
    sayings=Sayings(
        done_to="revive resurrect wake",
        shapes=(
            "WHO (wake|wake up|come to|come round|get up|stand up|get back up|is up|is back up|is alive|is awake|is conscious)",
            "WHO is not dead",
        ),
        idle="up",
        examples=("Vance wakes up",),
    ),
)
def revive(draft: Draft, who: People) -> None:
    for name in who.names:
        was_standing = draft[name].status == "ok"
        draft.set_status(name, "ok")
        conditions.end_where(draft, _ends_on_waking, ran_out=False, among=[name])
        if not was_standing:
            draft.game.combat.revived(draft, name)


def _ends_on_waking(condition: Condition) -> bool:
    return condition.wakes or condition.name.lower() in KINDS_OF_SLEEP
