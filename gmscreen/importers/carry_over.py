"""What comes along from one session to the next, and naming what does not."""

from gmscreen.core.events import Prepared
from gmscreen.core.state import Clock, State
from gmscreen.core.wording import counted, listing
from gmscreen.importers.prep import Prep, Recruit, Remark
from gmscreen.play.game import Draft
from gmscreen.play.roster import MAX_COMBATANTS, carried_over


def crew_of(draft: Draft, session_name: str, state: State) -> Prep:
    """Returns another session's living crew, with all that lasts from one night to the next."""
    # One whose death is still a secret counts as living.
    crew = [who for who in state.combatants if who.side != "foe" and (who.status != "dead" or who.veil)]
    newcomers = {who.name for who in crew} - set(draft.state.names)
    # A PC who is here already stays on the list, so that the GM is told of them.
    coming = [who for who in crew if who.side == "pc" or who.name in newcomers]
    running = [clock for clock in state.clocks if _comes_along(clock, newcomers)]
    to_be_started = {clock.starts for clock in running}
    dormant = [hazard for hazard in state.hazards if hazard.dormant and hazard.name in to_be_started]
    startable = {hazard.name for hazard in dormant}
    prep = Prep(
        f"the crew of {session_name}",
        recruits=[Recruit(carried_over(draft, who)) for who in coming],
        clocks=[clock if clock.starts in startable else clock.but(starts="") for clock in running],
        hazards=[hazard.but(inside=()) for hazard in dormant],
        threads=list(state.threads),
        # An affliction goes on only with its stages, and those or a clock may roll on a table.
        lore=Prepared(
            tables=tuple(table for table in state.tables if not draft.state.table(table.name)),
            afflictions=tuple(one for one in state.afflictions if not draft.state.affliction(one.name)),
        ),
    )
    if behind := _left_behind(state, prep):
        prep.remarks.append(Remark(f"Left in {session_name}: {listing(behind, 'and', most=MAX_COMBATANTS)}"))
    return prep


def _comes_along(clock: Clock, newcomers: set[str]) -> bool:
    if clock.owner:
        return clock.owner in newcomers
    return not clock.full


def _left_behind(state: State, prep: Prep) -> list[str]:
    coming = {recruit.who.name: recruit.who for recruit in prep.recruits}
    clocks = {clock.name for clock in prep.clocks}
    hazards = {hazard.name for hazard in prep.hazards}
    behind = [who.name for who in state.combatants if who.name not in coming]
    behind += [f"the clock {clock.name}" for clock in state.clocks if clock.name not in clocks]
    behind += [f"the hazard {hazard.name}" for hazard in state.hazards if hazard.name not in hazards]
    for name, who in coming.items():
        ended = [condition for condition in state[name].conditions if condition not in who.conditions]
        behind += [f"{name}'s {condition.name}" for condition in ended]
    if state.fight:
        behind.append("the fight")
    if state.due:
        behind.append(counted(len(state.due), "due roll"))
    return behind
