"""What items do beyond their commands: an overdose, and the magazine that a reload takes."""

from gmscreen.core.due_roll import DueRoll
from gmscreen.core.duration import read_duration
from gmscreen.core.refusal import Refused
from gmscreen.core.state import Combatant, Outcome
from gmscreen.core.wording import counted
from gmscreen.games.mothership.pack import rules
from gmscreen.games.mothership.terms import Roll, due_roll
from gmscreen.games.mothership.wounds import D10
from gmscreen.play import gear
from gmscreen.play.ask import Ask
from gmscreen.play.due_line import owe
from gmscreen.play.game import Draft, Procedure


def used(draft: Draft, name: str, trait: str) -> None:
    if trait != "overdose" or draft[name].status == "dead":
        return
    now = draft.state.time
    since = now - read_duration(rules(draft).rulings.overdose_within)
    doses = [time for time in _doses(draft[name]) if time > since] + [now]
    draft.change_silently(name, "doses", " ".join(map(str, doses)))
    if len(doses) > 1:
        owe(draft, due_roll(Roll.OVERDOSE, name))


def spend_a_magazine(draft: Draft, name: str) -> None:
    """One who has never been given a magazine does not count them."""
    key = f"gear.{gear.COUNTED_TO_ZERO}"
    magazines = draft[name].number(key)
    if magazines == 0:
        raise Refused(f"{name} has no magazine left. Give them one, or stop counting with set {key}=.")
    if magazines:
        draft.change(name, key, magazines - 1, f"{counted(magazines - 1, 'magazine')} left")


def _doses(who: Combatant) -> list[int]:
    return [int(time) for time in who.text("doses").split() if time.isdecimal()]


def _ask_overdose(draft: Draft, due: DueRoll) -> Ask:
    doses = len(_doses(draft[due.who]))
    return Ask(
        "Overdose",
        D10,
        goal=f"needs {doses} or more",
        stakes=("Under it is a Death Save.",),
        verdict=lambda face: "OVERDOSES" if face < doses else "holds",
        moment=lambda face: "alarm" if face < doses else "",
        open=True,
    )


def _follow_overdose(draft: Draft, due: DueRoll, total: int, outcome: Outcome | None) -> None:
    if total < len(_doses(draft[due.who])):
        owe(draft, due_roll(Roll.DEATH, due.who))


PROCEDURES = {Roll.OVERDOSE: Procedure(_ask_overdose, _follow_overdose)}
