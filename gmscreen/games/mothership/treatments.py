"""Treatments, which give back what was lost, for credits and time."""

from collections.abc import Sequence

from gmscreen.core.duration import read_duration
from gmscreen.core.events import Told
from gmscreen.core.refusal import Refused
from gmscreen.core.state import Combatant
from gmscreen.core.wording import label, listing
from gmscreen.games.mothership.downtime import charge, refuse_if_busy, tell_deed
from gmscreen.games.mothership.pack import MothershipPack, Treatment, rules
from gmscreen.games.mothership.stress import count_loss
from gmscreen.play import conditions
from gmscreen.play.game import Draft
from gmscreen.play.game_time import pass_time
from gmscreen.play.throwing import roll_for_effect


def undergo(
    draft: Draft, names: Sequence[str], name: str, wanted: str, is_free: bool, passes_time: bool
) -> None:
    """Treats some people side by side. `wanted` is a stat or a condition, and is needed only if there is a choice."""
    refuse_if_busy(draft, "treatment")
    treatment = rules(draft).treatments[name]
    takes = read_duration(treatment.takes) if passes_time else 0
    for patient in names:
        what = _what_is_treated(rules(draft), draft[patient], name, wanted)
        tell_deed(draft, [patient], f"has treatment ({name})", "")
        if not is_free:
            charge(draft, patient, treatment.credits, name.capitalize())
        _give_back(draft, patient, treatment, what)
        if treatment.then:
            # Its own time starts when the treatment is over.
            seconds = takes + read_duration(treatment.lasts)
            earlier = conditions.held(draft[patient], treatment.then)
            seconds = max(seconds, earlier.seconds or 0) if earlier else seconds
            conditions.gain(
                draft, patient, conditions.known_condition(draft, treatment.then).but(seconds=seconds)
            )
    if takes:
        pass_time(draft, takes)


def _lost(pack: MothershipPack, who: Combatant, what: str) -> int:
    if what == "wounds":
        return who.amount("wounds")
    if what == "min_stress":
        return max(0, who.amount("min_stress") - pack.stress.minimum)
    return who.amount(f"lost.{what}")


def _what_is_treated(pack: MothershipPack, who: Combatant, name: str, wanted: str) -> str:
    gives = pack.treatments[name].gives
    if who.status == "dead" and not who.veil:
        raise Refused(f"{who.name} is dead.")
    if "condition" in gives:
        needed = [condition.name for condition in who.conditions]
    else:
        needed = [what for what in gives if _lost(pack, who, what)]
    if wanted in needed or (not wanted and len(needed) == 1):
        return wanted or needed[0]
    if conditions.held(who, wanted):
        return wanted
    if needed and not wanted:
        raise Refused(f"Say what {name} is for: {listing(map(label, needed))}.")
    if wanted and wanted not in gives:
        raise Refused(f"{name.capitalize()} is for {listing(map(label, gives))}, and not {label(wanted)}.")
    nothing = listing(map(label, [wanted] if wanted else gives))
    raise Refused(f"{name.capitalize()} has nothing to give back: {who.name} has no {nothing} to mend.")


def _give_back(draft: Draft, name: str, treatment: Treatment, what: str) -> None:
    who = draft[name]
    amount = next((amount for key, amount in treatment.gives.items() if key == what), None)
    if amount is None:
        if "condition" not in treatment.gives:
            draft.emit(Told(text="Your ruling, since by the book it ends no condition", chore=True))
        conditions.end_where(draft, lambda condition: condition.name == what, ran_out=False, among=[name])
        return
    points = _lost(rules(draft), who, what)
    if amount != "all":
        points = min(points, roll_for_effect(draft, name, f"{label(what)} regained", amount))
    if what in ("wounds", "min_stress"):
        draft.change(name, what, who.amount(what) - points)
    else:
        draft.change(name, what, who.amount(what) + points)
        count_loss(draft, name, what, -points)
