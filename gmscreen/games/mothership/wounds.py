"""The wound roll and the Death Save."""

from collections.abc import Mapping
from dataclasses import replace

from gmscreen.core.dice import parse_dice
from gmscreen.core.events import Veiled
from gmscreen.core.refusal import Refused
from gmscreen.core.state import DueRoll, Outcome
from gmscreen.games.mothership import effects
from gmscreen.games.mothership.pack import Band, Effect, rules
from gmscreen.play.conditions import tilt_of
from gmscreen.play.draft import Draft
from gmscreen.play.game import Ask, Procedure

D10 = replace(parse_dice("1d10"), from_zero=True)


def _band(bands: Mapping[str, Band], face: int) -> Band:
    return next(band for band in bands.values() if face in band.faces)


def _rows(draft: Draft, due: DueRoll, face: int) -> list[Effect]:
    return [column[str(face)] for kind, column in rules(draft).wounds.items() if kind in due.words]


def _ask_wound(draft: Draft, due: DueRoll) -> Ask:
    def verdict(face: int) -> str:
        return ", ".join(row.label for row in (_band(rules(draft).severity, face), *_rows(draft, due, face)))

    kinds = " and ".join(kind for kind in rules(draft).wounds if kind in due.words)
    title = f"Wound roll ({kinds})" if kinds else "Wound roll"
    return Ask(title, D10.tilted(tilt_of(due.words)), verdict=verdict, open=True)


def _follow_wound(draft: Draft, due: DueRoll, total: int, outcome: Outcome | None) -> None:
    for row in (*_rows(draft, due, total), _band(rules(draft).severity, total)):
        effects.apply(draft, due.who, row)


def _ask_death(draft: Draft, due: DueRoll) -> Ask:
    if draft[due.who].status == "dead":
        raise Refused(f"{due.who} is dead. Type revive to bring them back, or undo.")
    return Ask(
        "Death Save",
        D10,
        stakes="Kept from the players until vitals.",
        verdict=lambda face: _band(rules(draft).death, face).label,
        moment=lambda face: "alarm",
    )


def _follow_death(draft: Draft, due: DueRoll, total: int, outcome: Outcome | None) -> None:
    draft.set_status(due.who, "down")
    if draft[due.who].veil is None:
        draft.emit(Veiled(who=due.who))
    effects.apply(draft, due.who, _band(rules(draft).death, total))


PROCEDURES = {"wound": Procedure(_ask_wound, _follow_wound), "death": Procedure(_ask_death, _follow_death)}
