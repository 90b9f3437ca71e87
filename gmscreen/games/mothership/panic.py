"""The Panic check and the Panic table."""

from dataclasses import replace

from gmscreen.core.dice import parse_dice
from gmscreen.core.due_roll import DueRoll
from gmscreen.core.events import SheetChanged, Told
from gmscreen.core.refusal import Refused
from gmscreen.core.state import Combatant, Outcome
from gmscreen.games.mothership import effects
from gmscreen.games.mothership.checks import tilts_for
from gmscreen.games.mothership.pack import Effect, MothershipPack, rules
from gmscreen.games.mothership.sheet import class_of
from gmscreen.games.mothership.stress import crew_near, require_stress
from gmscreen.games.mothership.terms import Roll, Terms, due_roll
from gmscreen.play import places
from gmscreen.play.ask import Ask
from gmscreen.play.due_line import owe
from gmscreen.play.game import Draft, Procedure
from gmscreen.play.tilts import Tilts

D20 = parse_dice("1d20")


def panic_check(pack: MothershipPack, who: Combatant, tilts: Tilts) -> Ask:
    """A Panic check against someone's Stress as it stands."""
    stress = who.amount("stress")

    def merit(roll: int) -> tuple[int, int]:
        # Any pass beats any failure. Between two failures, it is a ruling.
        if roll > stress:
            return 1, roll
        return 0, -roll if pack.rulings.panic_advantage_keeps == "lower" else roll

    return Ask(
        title="Panic check",
        dice=D20.tilted(tilts.net),
        goal=f"needs over Stress {stress}{tilts.suffix}",
        bare_goal=f"needs over {stress}",
        judge=lambda roll: "success" if roll > stress else "failure",
        verdict=lambda roll: "keeps it together" if roll > stress else "PANICS",
        moment=lambda roll: "" if roll > stress else "panic",
        merit=merit,
        costs=tilts.used_up,
        open=True,
    )


def _ask_panic(draft: Draft, due: DueRoll) -> Ask:
    require_stress(draft, due.who)
    pack = rules(draft)
    who = draft[due.who]
    tilts = tilts_for(pack, who, ("panic",), "panic", due)
    has_class_advantage = class_of(pack, who.sheet).panic_advantages > who.amount("class_uses")
    stakes: tuple[str, ...] = ()
    if Terms.of(due).class_advantage:
        if not has_class_advantage:
            raise Refused(
                f"{who.name} has no class advantage left tonight. Use adv to grant one, or night to start a new night."
            )
        tilts = tilts.joined(_class_advantage(who))
    elif has_class_advantage:
        stakes = (f"Add class for the {who.text('class')}'s advantage.",)
    stress_is_due = any(other.who == who.name and other.procedure == Roll.STRESS for other in draft.state.due)
    aside = "before Stress that is still due" if stress_is_due else ""
    return replace(panic_check(pack, who, tilts), stakes=stakes, aside=aside)


def _class_advantage(who: Combatant) -> Tilts:
    used = SheetChanged(
        who=who.name,
        field="class_uses",
        old=who.number("class_uses"),
        new=who.amount("class_uses") + 1,
        says="",
    )
    return Tilts(reasons=(("adv", who.text("class")),), used_up=(used,))


def _follow_panic(draft: Draft, due: DueRoll, total: int, outcome: Outcome | None) -> None:
    if outcome == "success":
        return
    pack = rules(draft)
    if pack.rulings.panic_row == "failed roll":
        row = _row(pack, total)
        draft.emit(
            Told(text=_row_title(pack, total), who=due.who, row=row.label, follows=True, open=not due.secret)
        )
        effects.apply(draft, due.who, row)
    else:
        owe(draft, due_roll(Roll.PANIC_TABLE, due.who))
    if class_of(pack, draft[due.who].sheet).panic_spreads_fear:
        if_near = "" if places.in_use(draft.state) else due.who
        for member in crew_near(draft, due.who):
            owe(draft, due_roll(Roll.CHECK, member.name).but(tested="fear", near=if_near))


def _row(pack: MothershipPack, number: int) -> Effect:
    return pack.panic[str(number)]


def _row_title(pack: MothershipPack, number: int) -> str:
    return f"Row {number}, {_row(pack, number).label}"


def _ask_table(draft: Draft, due: DueRoll) -> Ask:
    pack = rules(draft)
    return Ask(
        "Panic table",
        D20,
        verdict=lambda number: _row_title(pack, number),
        row=lambda number: _row(pack, number).label,
        open=True,
    )


def _follow_table(draft: Draft, due: DueRoll, total: int, outcome: Outcome | None) -> None:
    effects.apply(draft, due.who, _row(rules(draft), total))


PROCEDURES = {
    Roll.PANIC: Procedure(_ask_panic, _follow_panic, ("success", "failure"), needs_its_number=True),
    Roll.PANIC_TABLE: Procedure(_ask_table, _follow_table),
}
