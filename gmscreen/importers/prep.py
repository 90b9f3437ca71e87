"""What a file brings, and bringing it into the session."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from itertools import chain
from textwrap import shorten
from typing import NamedTuple

from gmscreen.core.events import Discarded, Prepared, ThreadOpened, Told
from gmscreen.core.names import exact, same
from gmscreen.core.state import Clock, Combatant, Hazard, Sheet, Side, State
from gmscreen.core.wording import listing
from gmscreen.play.clocks import set_clock
from gmscreen.play.conditions import caption
from gmscreen.play.fields import Setting
from gmscreen.play.game import Draft, Game
from gmscreen.play.gear import carried, so_many
from gmscreen.play.hazards import enter, set_hazard
from gmscreen.play.rolled_settings import as_its_average, with_dice_rolled
from gmscreen.play.roster import join, write_sheet
from gmscreen.play.sheets import edited_sheet, sheet_fields
from gmscreen.store.document import starts_unseen

_MAX_REMARKS = 40
_NOTES_SHOWN = 60


@dataclass(frozen=True)
class Recruit:
    """A recruit is a combatant to bring in, or several who are alike."""

    who: Combatant
    count: int = 1
    # The sheet was made out of loose text, so the GM is told what it came to.
    is_told: bool = False
    # Stats that were given as dice. They are not on the sheet, and are rolled for each who comes in.
    to_roll: tuple[Setting, ...] = ()
    # The key of a count that could only be its maximum, and was taken as that.
    meant_as_a_maximum: str = ""

    def with_averages(self, game: Game) -> Combatant:
        """The combatant with each of those stats at its average, for a sheet that is kept and not brought in."""
        return self.who.but(sheet=_with_stats(game, self.who, map(as_its_average, self.to_roll)))


class Remark(NamedTuple):
    """A remark tells the GM something about how a file was read."""

    text: str


class NotUnderstood(NamedTuple):
    """This remark names a part of a file that could not be read. A load goes on, and a snapshot edit does not."""

    what: str

    @property
    def text(self) -> str:
        return f"Not understood, so left out: {self.what}"


@dataclass
class Prep:
    """Prep is all that was read from a file, a paste or another session, before any of it is brought in."""

    source: str  # What the log says was loaded. It is empty if the log should not say.
    recruits: list[Recruit] = field(default_factory=list)
    clocks: list[Clock] = field(default_factory=list)
    hazards: list[Hazard] = field(default_factory=list)
    threads: list[str] = field(default_factory=list)
    lore: Prepared = field(default_factory=Prepared)
    # The pages that an earlier load of the same notes brought, and that they no longer have.
    pages_gone: list[str] = field(default_factory=list)
    remarks: list[Remark | NotUnderstood] = field(default_factory=list)

    @property
    def is_empty(self) -> bool:
        return not (self.recruits or self.clocks or self.hazards or self.threads or self.lore != Prepared())

    def hide(self) -> None:
        """Keeps all but the crew from the players, even in a fight."""
        self.recruits = [replace(recruit, who=_hidden_unless_crew(recruit.who)) for recruit in self.recruits]
        self.clocks = [_secret_unless_the_crews(clock) for clock in self.clocks]
        self.hazards = [_closed(hazard) for hazard in self.hazards]

    def put_on(self, side: Side) -> None:
        """Puts all who come in on one side."""
        unseen = starts_unseen(side)
        self.recruits = [replace(one, who=one.who.but(side=side, unseen=unseen)) for one in self.recruits]

    def show(self) -> None:
        """Lets the players see those who come in, but for any that are hidden."""
        self.recruits = [replace(recruit, who=recruit.who.but(unseen=False)) for recruit in self.recruits]


def with_all_hidden(state: State) -> State:
    """A whole encounter, with what `Prep.hide` would hide of it hidden."""
    return state.but(
        combatants=tuple(map(_hidden_unless_crew, state.combatants)),
        clocks=tuple(map(_secret_unless_the_crews, state.clocks)),
        hazards=tuple(map(_closed, state.hazards)),
    )


def _hidden_unless_crew(who: Combatant) -> Combatant:
    if who.side != "foe" and not who.unseen:
        return who
    return who.but(sheet=who.sheet | {"hidden": True}, unseen=True, seen_as="")


def _secret_unless_the_crews(clock: Clock) -> Clock:
    # One with an owner is seen only if its owner is a PC.
    return clock if clock.owner else clock.but(secret=True)


def _closed(hazard: Hazard) -> Hazard:
    return hazard.but(settings={key: value for key, value in hazard.settings.items() if key != "open"})


def bring_in(draft: Draft, prep: Prep) -> None:
    """Adds prep to the session. Nobody and nothing that is here already is overwritten."""
    if prep.source:
        draft.emit(Told(text=f"Loaded {prep.source}", chore=True))
    if prep.lore != Prepared():
        draft.emit(prep.lore)
    for name in prep.pages_gone:
        draft.emit(Discarded(kind="page", name=name))
    already_here: list[str] = []
    # The names that each recruit was given: Drone may have become Drone 1 and Drone 2.
    joined_as: dict[str, list[str]] = {}
    unrolled: dict[str, tuple[Setting, ...]] = {}
    for recruit in prep.recruits:
        who = recruit.who
        if who.side == "pc" and any(same(who.name, name) for name in draft.state.names):
            already_here.append(who.name)
        else:
            names = join(draft, who, recruit.count)
            joined_as.setdefault(who.name, []).extend(names)
            unrolled |= dict.fromkeys(names if recruit.to_roll else (), recruit.to_roll)
            if recruit.is_told:
                draft.emit(Told(text=_as_read(draft, draft[names[0]]), follows=True, chore=True))
    for hazard in prep.hazards:
        if exact(hazard.name, [other.name for other in draft.state.hazards]):
            already_here.append(hazard.name)
        else:
            _add_hazard(draft, hazard, joined_as)
    for clock in prep.clocks:
        if exact(clock.name, [other.name for other in draft.state.clocks]):
            already_here.append(clock.name)
        else:
            set_clock(draft, clock)
    _open_threads(draft, prep.threads)
    if already_here:
        draft.tell(
            f"Already here, and left as they were: {listing(already_here, 'and')}. Remove them first to take the file's",
            moment="alarm",
        )
    _tell_remarks(draft, prep)
    # This comes last, because a preview stops at the first roll.
    _roll_stats(draft, unrolled)


def _roll_stats(draft: Draft, unrolled: dict[str, tuple[Setting, ...]]) -> None:
    for name, settings in unrolled.items():
        rolled = with_dice_rolled(draft, sheet_fields(draft.game), settings, name)
        write_sheet(draft, name, _with_stats(draft.game, draft[name], rolled))


def _with_stats(game: Game, who: Combatant, stats: Iterable[Setting]) -> Sheet:
    settings = list(stats)
    return edited_sheet(game, who.sheet, who.side, settings, new=True)[0] if settings else who.sheet


def _as_read(draft: Draft, who: Combatant) -> str:
    display = draft.game.display
    stats, *others = display.sheet(who)
    cells = [(title, cell.text) for title, cell in zip(display.columns, display.cells(who), strict=True)]
    pairs = [*stats, *(cell for cell in cells if cell[1] not in ("", "-")), *chain.from_iterable(others)]
    parts = [f"{title} {text}".strip() for title, text in pairs]
    parts += [so_many(count, item) for item, count in carried(who).items()]
    parts += [caption(condition) for condition in who.conditions]
    if "credits" in who.sheet:
        parts.append(f"{who.text('credits')} credits")
    if notes := who.text("notes"):
        parts.append(f"notes: {shorten(notes, _NOTES_SHOWN, placeholder='…')}")
    return ", ".join(parts)


def _add_hazard(draft: Draft, hazard: Hazard, joined_as: dict[str, list[str]]) -> None:
    set_hazard(draft, hazard.but(inside=()))
    candidates = [*joined_as, *(name for name in draft.state.names if name not in joined_as)]
    for exposure in hazard.inside:
        found = exact(exposure.who, candidates)
        if not found:
            draft.tell(f"{exposure.who} is not here, so is not in {hazard.name}")
            continue
        for name in joined_as.get(found, [found]):
            enter(draft, name, hazard, exposure.grace or None)


def _open_threads(draft: Draft, threads: list[str]) -> None:
    for thread in threads:
        if thread not in draft.state.threads:
            draft.emit(ThreadOpened(text=thread))


def _tell_remarks(draft: Draft, prep: Prep) -> None:
    texts = list(dict.fromkeys(remark.text for remark in prep.remarks))
    for text in texts[:_MAX_REMARKS]:
        draft.emit(Told(text=text, chore=True))
    if len(texts) > _MAX_REMARKS:
        draft.tell(f"And {len(texts) - _MAX_REMARKS} more remarks like these")
