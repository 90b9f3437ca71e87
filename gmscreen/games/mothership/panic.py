"""The Panic check and the Panic table."""

from dataclasses import replace

from gmscreen.core.dice import parse_dice
from gmscreen.core.events import SheetChanged
from gmscreen.core.refusal import Refused
from gmscreen.core.state import Combatant, DueRoll, Outcome
from gmscreen.games.mothership import effects
from gmscreen.games.mothership.checks import tilts_for
from gmscreen.games.mothership.pack import MothershipPack, rules
from gmscreen.games.mothership.sheet import class_of
from gmscreen.games.mothership.stress import crew_near, stress_of
from gmscreen.play.conditions import Tilts
from gmscreen.play.draft import Draft
from gmscreen.play.game import Ask, Procedure
from gmscreen.play.rolls import owe

D20 = parse_dice("1d20")


def panic_check(pack: MothershipPack, who: Combatant, tilts: Tilts, stakes: str = "") -> Ask:
    stress = who.amount("stress")
    sign = -1 if pack.rulings.panic_advantage_keeps == "lower" else 1
    return Ask(
        title="Panic check",
        dice=D20.tilted(tilts.net),
        goal=f"needs over Stress {stress}{tilts.suffix}",
        stakes=stakes,
        judge=lambda roll: "success" if roll > stress else "failure",
        merit=lambda roll: (1, roll) if roll > stress else (0, sign * roll),
        verdict=lambda roll: "keeps it together" if roll > stress else "PANICS",
        moment=lambda roll: "" if roll > stress else "panic",
        costs=tilts.used_up,
        open=True,
    )


def _ask_panic(draft: Draft, due: DueRoll) -> Ask:
    stress_of(draft, due.who)
    owed = any(one.who == due.who and one.kind == "stress" for one in draft.state.due)
    return replace(_with_tilts(draft, due), aside="before Stress that is still due" * owed)


def _with_tilts(draft: Draft, due: DueRoll) -> Ask:
    pack, who = rules(draft), draft[due.who]
    tilts = tilts_for(pack, who, ("panic",), "panic", due.words)
    used = who.number("class_uses")
    left = class_of(pack, who.sheet).panic_advantages - (used or 0)
    if "class" not in due.words:
        return panic_check(
            pack, who, tilts, f"Add class for the {who.text('class')}'s advantage." if left > 0 else ""
        )
    if left <= 0:
        raise Refused(
            f"{who.name} has no class advantage left tonight. Use adv to grant one, or night to start a new night."
        )
    spent = SheetChanged(who=who.name, field="class_uses", old=used, new=(used or 0) + 1, says="")
    return panic_check(
        pack, who, Tilts((*tilts.reasons, ("adv", who.text("class"))), (*tilts.used_up, spent))
    )


def _follow_panic(draft: Draft, due: DueRoll, total: int, outcome: Outcome | None) -> None:
    if outcome == "success":
        return
    pack = rules(draft)
    if pack.rulings.panic_row == "failed roll":
        draft.add(_row(pack, total))
        _follow_table(draft, due, total, None)
    else:
        owe(draft, DueRoll(who=due.who, kind="panic table", procedure="panic table"))
    if class_of(pack, draft[due.who].sheet).panic_spreads_fear:
        for one in crew_near(draft, due.who):
            owe(
                draft,
                DueRoll(
                    who=one.name, kind="check", procedure="check", what="fear", source=f"if near {due.who}"
                ),
            )


def _row(pack: MothershipPack, row: int) -> str:
    return f"Row {row}, {pack.panic[str(row)].label}"


def _ask_table(draft: Draft, due: DueRoll) -> Ask:
    return Ask("Panic table", D20, verdict=lambda row: _row(rules(draft), row), open=True)


def _follow_table(draft: Draft, due: DueRoll, total: int, outcome: Outcome | None) -> None:
    effects.apply(draft, due.who, rules(draft).panic[str(total)])


PROCEDURES = {
    "panic": Procedure(_ask_panic, _follow_panic, ("success", "failure")),
    "panic table": Procedure(_ask_table, _follow_table),
}
