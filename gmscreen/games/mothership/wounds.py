"""The wound roll and the Death Save."""

from collections.abc import Mapping
from dataclasses import replace

from gmscreen.core import events as e
from gmscreen.core.dice import parse_dice
from gmscreen.core.refusal import Refused
from gmscreen.core.state import DueRoll, Outcome
from gmscreen.games.mothership import effects
from gmscreen.games.mothership.pack import Band, Effect, rules
from gmscreen.play.conditions import tilt_of
from gmscreen.play.draft import Table
from gmscreen.play.game import Ask, Procedure

D10 = replace(parse_dice("1d10"), from_zero=True)


def _band(bands: Mapping[str, Band], face: int) -> Band:
    return next(band for band in bands.values() if face in band.faces)


def _rows(table: Table, due: DueRoll, face: int) -> list[Effect]:
    return [column[str(face)] for kind, column in rules(table).wounds.items() if kind in due.words]


def _ask_wound(table: Table, due: DueRoll) -> Ask:
    def verdict(face: int) -> str:
        return ", ".join(row.label for row in (_band(rules(table).severity, face), *_rows(table, due, face)))

    kinds = " and ".join(kind for kind in rules(table).wounds if kind in due.words)
    title = f"Wound roll ({kinds})" if kinds else "Wound roll"
    return Ask(title, D10.tilted(tilt_of(due.words)), verdict=verdict, open=True)


def _follow_wound(table: Table, due: DueRoll, total: int, outcome: Outcome | None) -> None:
    for row in (*_rows(table, due, total), _band(rules(table).severity, total)):
        effects.apply(table, due.who, row)


def _ask_death(table: Table, due: DueRoll) -> Ask:
    if table[due.who].status == "dead":
        raise Refused(f"{due.who} is dead. Type revive to bring them back, or undo.")
    return Ask(
        "Death Save",
        D10,
        stakes="Kept from the players until vitals.",
        verdict=lambda face: _band(rules(table).death, face).label,
        moment=lambda face: "alarm",
    )


def _follow_death(table: Table, due: DueRoll, total: int, outcome: Outcome | None) -> None:
    table.set_status(due.who, "down")
    if table[due.who].veil is None:
        table.emit(e.Veiled(who=due.who))
    effects.apply(table, due.who, _band(rules(table).death, total))


PROCEDURES = {"wound": Procedure(_ask_wound, _follow_wound), "death": Procedure(_ask_death, _follow_death)}
