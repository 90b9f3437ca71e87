"""Verbs for hazards."""

from dataclasses import replace

from gmscreen.commands.arguments import (
    Amount,
    Choice,
    Cursor,
    NewName,
    People,
    Readings,
    Settings,
    Who,
)
from gmscreen.commands.speech.holes import Heard, people_who
from gmscreen.commands.speech.sayings import Hole, Sayings
from gmscreen.commands.tokens import joined
from gmscreen.commands.verb import Verbs
from gmscreen.core.dice import Dice
from gmscreen.core.kinds_of_word import is_breathed_in, is_heat_or_cold
from gmscreen.core.names import matches, only
from gmscreen.core.refusal import Refused
from gmscreen.core.state import Hazard, State
from gmscreen.core.wording import listing
from gmscreen.play import hazards, places
from gmscreen.play.fields import Fields, Setting, by_name, number_field, read_settings
from gmscreen.play.game import Draft
from gmscreen.play.generic_hazard import PAST_ARMOR
from gmscreen.play.rolled_settings import with_dice_rolled
from gmscreen.play.roster import group

VERBS = Verbs("Clocks and hazards")

# As in "toxic atmosphere".
_AFTER_A_KIND = ("atmosphere", "air", "gas", "zone", "field", "exposure", "hazard")
_GRACE = by_name(number_field("grace", "Clean rounds", 1))


def _hazards(draft: Draft) -> dict[str, Hazard]:
    return {hazard.name: hazard for hazard in draft.state.hazards}


class _HazardName(Choice):
    """A hazard by its name or, where it is the only one of its kind, by that."""

    def read(self, cursor: Cursor) -> Readings:
        of_that_kind = [
            hazard for hazard in cursor.draft.state.hazards if hazard.kind == cursor.words[0].bare
        ]
        if len(of_that_kind) == 1 and not matches(cursor.words[0].text, self.names(cursor)):
            yield of_that_kind[0].name, 1
        else:
            yield from super().read(cursor)


_HAZARD = _HazardName("HAZARD", optional=True, names=lambda cursor: _hazards(cursor.draft), what="hazard")


class _Kind(Choice):
    """A hazard's kind. Left out, it is the one that the name holds, or else generic."""

    has_default = True

    def read(self, cursor: Cursor) -> Readings:
        for kind, word_count in super().read(cursor):
            noun = joined(cursor.words[word_count : word_count + 1]).lower().rstrip(",")
            if noun in _AFTER_A_KIND:
                yield kind, word_count + 1
            yield kind, word_count

    def default(self, cursor: Cursor) -> object:
        name = str(cursor.values[0]).lower().split()
        return next((kind for kind in self.names(cursor) if kind in name), "generic")


def _kind_as_a_name(cursor: Cursor) -> Heard:
    word = cursor.words[0].bare
    if word in cursor.draft.game.hazards and not any(
        hazard.kind == word for hazard in cursor.draft.state.hazards
    ):
        yield word, 1


def _fields_of_the_kind_named(cursor: Cursor) -> Fields:
    # A spoken line is read before its kind is known, and so may hold the fields of any.
    kinds = cursor.values[1:2] or hazards.kinds(cursor.draft.game)
    is_named_for_its_kind = any(kind in str(cursor.values[0]).lower().split() for kind in cursor.values[1:2])
    damage = hazards.hazard_fields(cursor.draft.game, "generic") if is_named_for_its_kind else {}
    return {key: field for key, field in damage.items() if key in ("damage", "every")} | {
        key: field
        for kind in kinds
        for key, field in hazards.hazard_fields(cursor.draft.game, str(kind)).items()
    }


@VERBS.add(
    "hazard",
    NewName(
        "NAME", spaces=True, taken=lambda cursor: _hazards(cursor.draft), ends_at=_fields_of_the_kind_named
    ),
    _Kind(
        "KIND", optional=True, names=lambda cursor: hazards.kinds(cursor.draft.game), what="kind of hazard"
    ),
    Amount("STRENGTH", optional=True),
    Settings(fields=_fields_of_the_kind_named),
    short="hz",
    help="Add a hazard. It strikes those who enter it",
    example="hazard Fire generic damage=1d10 rise=1",
    sayings=Sayings(
        shapes=(
            "hazard REST",
            "hazard called|named REST",
            "NAME hazard",
            "KIND hazard [called|named] NAME",
            "KINDNAME [hazard]",
        ),
        holes={"KINDNAME": Hole(_kind_as_a_name, fills="NAME", is_a_cue=True)},
        idle="add new start make create there is",
        by_name=False,
        examples=("add a hazard called Fire, 1d10 damage, rising",),
    ),
)
def add_hazard(
    draft: Draft, name: str, kind: str, strength: Dice | None, settings: tuple[Setting, ...]
) -> None:
    if kind == "generic" and not (strength or settings):
        words = set(name.lower().split())
        kind = next(
            (other for other, rule in hazards.kinds(draft.game).items() if words & set(rule.said)), kind
        )
    if kind in name.lower().split():
        kind, settings = _fitted_to_its_damage(draft, kind, settings)
    if strength:
        needs = hazards.kinds(draft.game)[kind].needs
        if not needs and strength.pools and "damage" in hazards.hazard_fields(draft.game, kind):
            needs = ("damage",)
        if not needs:
            raise Refused(f"A {kind} hazard takes no bare number. Leave it out, or name its field.")
        settings = (Setting(needs[0], str(strength)), *settings)
    fields = hazards.hazard_fields(draft.game, kind)
    if PAST_ARMOR in fields and (is_breathed_in(name) or is_heat_or_cold(name)):
        settings = (Setting(PAST_ARMOR), *settings)
    rolled = with_dice_rolled(draft, fields, settings)
    hazard = Hazard(name=name.capitalize() if name == kind else name, kind=kind)
    hazards.set_hazard(draft, hazards.edited_hazard(draft.game, hazard, rolled))


def _fitted_to_its_damage(
    draft: Draft, kind: str, settings: tuple[Setting, ...]
) -> tuple[str, tuple[Setting, ...]]:
    """Radiation that is given damage is a generic hazard, unless the game measures radiation in dice."""
    fields = hazards.hazard_fields(draft.game, kind)
    if "damage" in fields or all(setting.key != "damage" for setting in settings):
        return kind, settings
    in_dice = next((key for key in hazards.kinds(draft.game)[kind].needs if fields[key].kind != "number"), "")
    if not in_dice:
        return "generic", settings
    return kind, tuple(replace(one, key=in_dice) if one.key == "damage" else one for one in settings)


@VERBS.add(
    "enter",
    Who(),
    _HAZARD,
    Settings("grace=N", fields=lambda cursor: _GRACE),
    help="Put people in a hazard, with any clean rounds first",
    example="enter vance leak grace=1",
    sayings=Sayings(
        shapes=(
            "WHO in|into|inside|to|onto HAZARD",
            "WHO is exposed HAZARD",
            "WHO is out in HAZARD",
            "[BY] put|add|move|push|shove|drag|throw|kick|knock|pull|expose WHO HAZARD",
            "HAZARD add|hit|catch|affect|reach WHO",
            "hazard HAZARD WHO",
            "WHO follow BY HAZARD",
            "WHO in|into HAZARD after (BY|him|her|them)",
        ),
        idle="""go walk step move run fall get suck is hazard in into caught back crawl climb rush head wander stumble
            wade jump dive drift float push shove throw drag knock""",
        examples=("Vance walks into the Leak",),
    ),
)
def enter(draft: Draft, who: People, hazard_name: str | None, settings: tuple[Setting, ...]) -> None:
    present = _hazards(draft)
    hazard = present[only(hazard_name, list(present), "hazard")]
    grace = read_settings(_GRACE, settings, {}).get("grace")
    if hazard.place and (outside := [name for name in who.names if draft[name].place != hazard.place]):
        places.go(draft, outside, hazard.place)
    for name in who.names:
        if grace is not None:
            hazards.enter(draft, name, hazard, int(grace))
        elif not hazard.exposure(name):
            hazards.enter(draft, name, hazard)


@VERBS.add(
    "leave",
    Who(),
    _HAZARD,
    help="Take people out of a hazard, or out of all that they are in",
    example="leave vance leak",
    sayings=Sayings(
        shapes=(
            "WHO leave|out|off|exit|escape|clear HAZARD",
            "EXPOSED leave",
            "WHO (not|no longer) in HAZARD",
            "take|pull|drag|haul|carry|get|move|remove WHO out|from HAZARD",
            "BY push|shove|throw|kick WHO out|clear HAZARD",
            "HAZARD remove WHO",
            "~ WHO get out",
        ),
        idle="""go walk step move run get is hazard from back crawl climb rush head stumble limp backs
            scramble dash stagger leap jump swim""",
        holes={"EXPOSED": people_who(State.is_in_a_hazard)},
        by_name=False,
        examples=("Vance gets out of the Leak",),
    ),
)
def leave(draft: Draft, who: People, hazard_name: str | None) -> None:
    to_leave = [hazard for hazard in draft.state.hazards if hazard_name in (None, hazard.name)]
    allies = group(draft, "allies") if who.is_everyone else []
    names = [*who.names, *(name for name in allies if name not in who.left_out)]
    stays = [(name, hazard.name) for name in names for hazard in to_leave if hazard.exposure(name)]
    if not stays:
        raise Refused(
            f"{listing(who.names, 'and')} {'are' if who.names[1:] else 'is'} not in {hazard_name or 'any hazard'}."
        )
    for name, hazard in stays:
        if place := _hazards(draft)[hazard].place:
            raise Refused(f"{hazard} fills {place}. Say where {name} goes, or that they are immune to it.")
        hazards.leave(draft, name, hazard)
