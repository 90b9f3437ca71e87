"""What a file brings, and bringing it to the table."""

from dataclasses import dataclass, field

from gmscreen.core.events import ThreadOpened, Told
from gmscreen.core.names import exact, same
from gmscreen.core.state import Clock, Combatant, Hazard, State
from gmscreen.core.wording import listing
from gmscreen.play.clocks import set_clock
from gmscreen.play.draft import Draft
from gmscreen.play.hazards import enter, set_hazard
from gmscreen.play.roster import join

_MOST_REMARKS = 40


@dataclass
class Prep:
    """`recruits` come with their counts. `remarks` are for the GM: above all, what was not understood."""

    source: str
    recruits: list[tuple[Combatant, int]] = field(default_factory=list)
    clocks: list[Clock] = field(default_factory=list)
    hazards: list[Hazard] = field(default_factory=list)
    threads: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)

    def hide_foes(self) -> None:
        self.recruits = [
            (who.but(sheet=who.sheet | {"hidden": True}) if who.side == "foe" else who, n)
            for who, n in self.recruits
        ]


def bring_in(draft: Draft, prep: Prep) -> None:
    """Nobody and nothing that is here already is overwritten."""
    if prep.source:
        draft.emit(Told(text=f"Loaded {prep.source}", chore=True))
    kept: list[str] = []
    joined: dict[str, list[str]] = {}
    for who, count in prep.recruits:
        if who.side == "pc" and any(same(who.name, name) for name in draft.state.names):
            kept.append(who.name)
        else:
            joined.setdefault(who.name, []).extend(join(draft, who, count))
    for hazard in prep.hazards:
        if exact(hazard.name, [other.name for other in draft.state.hazards]):
            kept.append(hazard.name)
            continue
        set_hazard(draft, hazard.but(inside=()))
        for exposure in hazard.inside:
            known = exact(
                exposure.who, [*joined, *(name for name in draft.state.names if name not in joined)]
            )
            for name in joined.get(known, [known]) if known else ():
                enter(draft, name, hazard, exposure.grace or None)
            if not known:
                draft.tell(f"{exposure.who} is not here, so is not in {hazard.name}")
    for clock in prep.clocks:
        if exact(clock.name, [other.name for other in draft.state.clocks]):
            kept.append(clock.name)
        else:
            set_clock(draft, clock)
    for thread in prep.threads:
        if thread not in draft.state.threads:
            draft.emit(ThreadOpened(text=thread))
    if kept:
        draft.tell(
            f"Already here, and left as they were: {listing(kept, 'and')}. Remove them first to take the file's",
            moment="alarm",
        )
    remarks = list(dict.fromkeys(prep.remarks))
    for remark in remarks[:_MOST_REMARKS]:
        draft.emit(Told(text=remark, chore=True))
    if len(remarks) > _MOST_REMARKS:
        draft.tell(f"And {len(remarks) - _MOST_REMARKS} more remarks like these")


def crew_of(draft: Draft, source: str, state: State) -> Prep:
    """Another session's living crew, with all that lasts from one night to the next."""
    crew = [
        who.but(sheet=draft.game.sheets.carried(who.sheet), conditions=lasting(who))
        for who in state.combatants
        if who.side != "foe" and (who.status != "dead" or who.veil)
    ]
    new = {who.name for who in crew} - set(draft.state.names)
    return Prep(
        source,
        recruits=[(who, 1) for who in crew if who.side == "pc" or who.name in new],
        clocks=[clock for clock in state.clocks if clock.owner in new],
        threads=list(state.threads),
    )


def lasting(who: Combatant) -> tuple[object, ...]:
    return tuple(condition for condition in who.conditions if condition.turns is None and not condition.until)
