"""The wound roll and the Death Save."""

from collections.abc import Mapping
from dataclasses import replace

from gmscreen.core.dice import parse_dice
from gmscreen.core.due_roll import DueRoll
from gmscreen.core.events import Veiled
from gmscreen.core.refusal import Refused
from gmscreen.core.state import Outcome
from gmscreen.games.mothership import effects
from gmscreen.games.mothership.pack import WOUND_TYPES, Band, Effect, MothershipPack, WoundType, rules
from gmscreen.games.mothership.terms import Roll, Terms
from gmscreen.play.ask import Ask
from gmscreen.play.game import Draft, Procedure

# On a table, a d10 reads 0 to 9.
D10 = replace(parse_dice("1d10"), from_zero=True)


def _band(bands: Mapping[str, Band], face: int) -> Band:
    return next(band for band in bands.values() if face in band.faces)


def _columns(pack: MothershipPack, due: DueRoll) -> list[WoundType]:
    wound_types = Terms.of(due).wound_types or (pack.rulings.default_wound,)
    return [kind for kind in pack.wounds if kind in wound_types]


def _rows(pack: MothershipPack, due: DueRoll, face: int) -> list[Effect]:
    return [pack.wounds[kind][str(face)] for kind in _columns(pack, due)]


def _ask_wound(draft: Draft, due: DueRoll) -> Ask:
    pack = rules(draft)

    def labels(face: int) -> list[str]:
        return [row.label for row in (_band(pack.severity, face), *_rows(pack, due, face))]

    columns = " and ".join(_columns(pack, due))
    return Ask(
        f"Wound roll ({columns})" if columns else "Wound roll",
        D10.tilted(due.typed_tilt),
        verdict=lambda face: ", ".join(labels(face)),
        row=lambda face: labels(face)[-1],
        open=True,
    )


def _follow_wound(draft: Draft, due: DueRoll, total: int, outcome: Outcome | None) -> None:
    pack = rules(draft)
    for row in (*_rows(pack, due, total), _band(pack.severity, total)):
        effects.apply(draft, due.who, row)


def _ask_death(draft: Draft, due: DueRoll) -> Ask:
    if draft[due.who].status == "dead":
        raise Refused(f"{due.who} is dead. Type revive to bring them back, or undo.")

    def fate(face: int) -> str:
        return _band(rules(draft).death, face).label

    return Ask(
        "Death Save",
        D10,
        stakes=("Kept from the players until vitals.",),
        verdict=fate,
        row=fate,
        moment=lambda face: "alarm",
    )


def _follow_death(draft: Draft, due: DueRoll, total: int, outcome: Outcome | None) -> None:
    draft.set_status(due.who, "down")
    if draft[due.who].veil is None:
        draft.emit(Veiled(who=due.who))
    effects.apply(draft, due.who, _band(rules(draft).death, total))


PROCEDURES = {
    Roll.WOUND: Procedure(_ask_wound, _follow_wound, own_words=WOUND_TYPES),
    Roll.DEATH: Procedure(_ask_death, _follow_death),
}
