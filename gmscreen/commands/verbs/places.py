"""Verbs for where people are."""

from contextlib import suppress

from gmscreen.commands.arguments import Cursor, People, Who
from gmscreen.commands.arguments.where import Destination
from gmscreen.commands.speech.holes import Heard, known_place
from gmscreen.commands.speech.sayings import Hole, Sayings
from gmscreen.commands.verb import Verbs
from gmscreen.core.names import typed
from gmscreen.core.refusal import Refused
from gmscreen.play import places
from gmscreen.play.game import Draft

VERBS = Verbs("Places and gear")


def _any_place(cursor: Cursor) -> Heard:
    """In a fight, "goes to the door" is more likely a step within it than a new place."""
    with suppress(Refused):
        for name, word_count in Destination().read(cursor):
            if not cursor.draft.state.fight or cursor.draft.state.place(str(name)):
                yield typed(str(name)), word_count


def _an_order_to_carry(cursor: Cursor) -> Heard:
    """After a name, the one who carries goes too."""
    if cursor.words[0].start == 0 and cursor.words[0].bare in ("drag", "carry", "take", "bring"):
        yield "", 1


@VERBS.add(
    "go",
    Who(),
    Destination(),
    help="Put people in a place. A new name makes the place",
    example="go vance Quarters",
    sayings=Sayings(
        shapes=(
            "WHO (go|move|head|travel) [back|down|up|over] to|into ANYWHERE",
            "move|send|put WHO to|in|into ANYWHERE",
            "WHO (go|move|head|walk|run|flee|retreat|return|climb|crawl|sneak|rush|fall back) to|into|for|in KNOWN",
            "WHO (enter|reach|arrive|start|is in|is at|stay in|wait in) KNOWN",
            "[BY] move|send|put WHO to|in|into KNOWN",
            "CARRYING WHO to|in|into KNOWN",
        ),
        holes={
            "KNOWN": Hole(known_place, fills="PLACE", is_a_cue=True),
            "CARRYING": Hole(_an_order_to_carry, is_a_cue=True),
            "ANYWHERE": Hole(_any_place, fills="PLACE", is_free=True, is_any_text=True),
        },
        idle="back down up over off",
        by_name=False,
        is_common_in_story=True,
        near="room leave",
        examples=("Vance and Ilse go to the Quarters", "move Vance to Quarters"),
    ),
)
def go(draft: Draft, who: People, place: str) -> None:
    if len(who.names) == 1 and draft[who.names[0]].side == "ally" and draft[who.names[0]].place == place:
        draft.tell(f"{who.names[0]} stays in {place} when the others go", who.names[0])
        draft.change_silently(who.names[0], "stays_in", place)
        return
    places.go(draft, [*who.names, *_allies_who_come_along(draft, who)], place)


def _allies_who_come_along(draft: Draft, who: People) -> list[str]:
    """When everyone goes, the allies are not left behind."""
    if not who.is_everyone:
        return []
    others = [one for one in draft.state.combatants if one.name not in who.names and one.status == "ok"]
    left = {draft[name].place for name in who.swept_in if draft[name].side == "pc"}
    left -= {one.place for one in others if one.side == "pc"}
    allies = [one for one in others if one.side == "ally" and one.name not in who.left_out]
    return [one.name for one in allies if one.place in left and one.place != one.text("stays_in")]
