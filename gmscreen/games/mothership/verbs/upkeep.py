"""Verbs that take no roll: cover, reloading, patching a suit, and a new game night."""

from gmscreen.commands.arguments import Choice, Cursor, People, Who
from gmscreen.commands.speech.sayings import Sayings
from gmscreen.commands.verb import Verbs
from gmscreen.commands.verbs.groups import able_to_act
from gmscreen.commands.verbs.nights import night_verb
from gmscreen.commands.verbs.rolls import COVER_SAYINGS
from gmscreen.core.refusal import Refused
from gmscreen.core.wording import counted
from gmscreen.games.mothership import items, suits
from gmscreen.games.mothership.hazards import wear
from gmscreen.games.mothership.pack import rules
from gmscreen.games.mothership.verbs.checks import on_their_sheets
from gmscreen.games.mothership.verbs.shared import SECTION
from gmscreen.games.mothership.weapons import weapon_of
from gmscreen.play import gear
from gmscreen.play.game import Draft

VERBS = Verbs(SECTION)

_PATCH_KIT = "patch kit"


@VERBS.add(
    "cover",
    Who(),
    Choice("GRADE|none", names=lambda cursor: (*rules(cursor.draft).cover, "none"), what="cover"),
    help="Take cover, or leave it",
    example="cover vance light",
    sayings=COVER_SAYINGS.plus(Sayings(examples=("Vance takes light cover", "Vance leaves cover"))),
)
def take_cover(draft: Draft, who: People, grade: str) -> None:
    cover = rules(draft).cover.get(grade)
    if cover:
        who = able_to_act(draft, who)
    for name in who.names:
        if cover:
            draft.change_silently(name, "cover", grade)
            draft.change(name, "cover_ap", cover.ap, f"In {grade} cover, AP {cover.ap}")
        else:
            draft.change(name, "cover", None, "Out of cover")
            draft.change_silently(name, "cover_ap", None)


def _their_weapons(cursor: Cursor) -> list[str]:
    return on_their_sheets(cursor, "shots") + on_their_sheets(cursor, "weapon")


@VERBS.add(
    "reload",
    Who(),
    Choice("WEAPON", optional=True, names=_their_weapons, what="weapon"),
    help="Fill a weapon, or all of one's weapons",
    example="reload okoro",
    sayings=Sayings(
        shapes=("WHO top up WEAPON",), idle="weapon gun", near="ammo load", examples=("Okoro reloads",)
    ),
)
def reload(draft: Draft, who: People, named: str | None) -> None:
    for name in able_to_act(draft, who).names:
        # A weapon that has never been fired has no count, and is full.
        for weapon in draft[name].family("shots"):
            if named and weapon != named:
                continue
            full = weapon_of(rules(draft), draft[name], weapon).shots
            if not full:
                raise Refused(
                    f"How many shots {name}'s {weapon} holds is not known. Type set with shots.NAME=5."
                )
            if draft[name].amount(f"shots.{weapon}") != full:
                draft.change(name, f"shots.{weapon}", full, f"Reloads the {weapon}: {counted(full, 'shot')}")
                items.spend_a_magazine(draft, name)


@VERBS.add(
    "patch",
    Who(),
    help="Seal a suit that has lost its AP, before its air is gone. It takes their patch kit, if they have one",
    example="patch vance",
    sayings=Sayings(
        shapes=("[BY] patch|seal WHO suit|vaccsuit", "WHO patch|seal suit|vaccsuit"),
        idle="up",
        by_name=False,
        examples=("Ilse patches Vance's suit",),
    ),
)
def patch(draft: Draft, who: People) -> None:
    holed = [name for name in who.names if name not in who.swept_in or suits.can_be_patched(draft[name])]
    # With no holed suit in the group, the first one's refusal says so.
    for name in holed or who.names:
        suits.patch(draft, name)
        # The kit's own rule runs this verb, once it has been spent.
        if _PATCH_KIT in gear.carried(draft[name]) and not draft.is_unattended:
            gear.spend(draft, name, _PATCH_KIT)
            draft.add("It takes a patch kit")


@VERBS.add(
    "unseal",
    Who(),
    help="Open a holed suit where the air is good, which stops its leak",
    example="unseal vance",
    sayings=Sayings(
        shapes=("WHO (take off|pull off|open|remove|pop) helmet|visor|faceplate",),
        idle="air is fine good here",
        by_name=False,
        examples=("Vance takes off his helmet",),
    ),
)
def unseal(draft: Draft, who: People) -> None:
    for name in who.names:
        suits.unseal(draft, name)


@VERBS.add(
    "feed",
    Who(),
    help="A meal: it ends Starving, and starts the count of a hunger hazard afresh",
    example="feed pcs",
    sayings=Sayings(
        shapes=("WHO (eat|ate) [meal|food|dinner|breakfast]", "WHO is fed"),
        by_name=False,
        is_common_in_story=True,
        examples=("the crew eats",),
    ),
)
def feed(draft: Draft, who: People) -> None:
    for name in who.names:
        wear.feed(draft, name)


def _renew(draft: Draft) -> None:
    for name in draft.state.names:
        draft.change(name, "class_uses", None, "Panic advantage is back")


NIGHT = night_verb(". A teamster's Panic advantage comes back", _renew)
