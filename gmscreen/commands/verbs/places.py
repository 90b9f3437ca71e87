"""Verbs for where people are."""

from collections.abc import Sequence
from contextlib import suppress

from gmscreen.commands.arguments import Cursor, NewName, People, Who
from gmscreen.commands.arguments.where import Destination
from gmscreen.commands.speech.holes import Heard, known_place
from gmscreen.commands.speech.sayings import Hole, Sayings
from gmscreen.commands.verb import Verbs
from gmscreen.core.events import Told
from gmscreen.core.kinds_of_word import is_a_place
from gmscreen.core.names import exact, typed
from gmscreen.core.refusal import Refused
from gmscreen.core.state import Combatant
from gmscreen.core.wording import listing
from gmscreen.play import places
from gmscreen.play.game import Draft

VERBS = Verbs("Places and gear")


def _any_place(cursor: Cursor) -> Heard:
    """A new one needs a capital or a noun for a place. In a fight, even that is more likely a step within it."""
    state = cursor.draft.state
    if cursor.line[: cursor.words[0].start].lower().split()[-1:] not in (["to"], ["into"], ["in"]):
        # All of "the back room" is its name.
        return
    with suppress(Refused):
        for name, word_count in Destination().read(cursor):
            is_a_new_place = not str(name).islower() or cursor.words[-1].quoted or is_a_place(str(name))
            if state.place(str(name)) or (is_a_new_place and not state.fight):
                yield typed(str(name)), word_count


def _a_place_to_go_to(cursor: Cursor) -> Heard:
    """One who flees into the place where they are is gone."""
    is_a_flight = "flee" in cursor.line.lower()
    theirs = [typed(cursor.draft[name].place) for name in cursor.who]
    return (heard for heard in known_place(cursor) if not (is_a_flight and heard[0] in theirs))


def _anywhere_at_all(cursor: Cursor) -> Heard:
    with suppress(Refused):
        for name, word_count in Destination().read(cursor):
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
            "? WHO go|move|head to|into SPOT",
            "CARRYING WHO to|in|into KNOWN",
        ),
        holes={
            "KNOWN": Hole(_a_place_to_go_to, fills="PLACE", is_a_cue=True),
            "CARRYING": Hole(_an_order_to_carry, is_a_cue=True),
            "SPOT": Hole(_anywhere_at_all, fills="PLACE", is_free=True, is_any_text=True),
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
    if all(draft[name].place == place for name in who.names):
        _stay(draft, who.names, place)
        return
    allies = _allies_who_would_be_left(draft, who, place)
    # To name one ally as coming is to leave the others.
    takes_allies = not any(draft[name].side == "ally" for name in who.names)
    going = [*who.names, *(ally.name for ally in allies if takes_allies and _is_coming(draft, ally, who))]
    starts = {name: draft[name].place for name in going}
    crews_starts = {starts[name] for name in going if draft[name].side == "pc"}
    places.go(draft, going, place)
    for name in going:
        if draft[name].side == "npc":
            sets_out_with_a_pc = draft[name].is_known and starts[name] in crews_starts
            draft.change_silently(name, "in_tow", sets_out_with_a_pc or None)
        if draft[name].side == "ally":
            draft.change_silently(name, "in_tow", places.has_crew(draft.state, place) or None)
            draft.change_silently(name, "stays_put", None)
    if staying := [ally.name for ally in allies if ally.name not in going]:
        with draft.chores():
            draft.add(f"Left behind: {listing(staying, 'and')}")


def _is_coming(draft: Draft, ally: Combatant, going: People) -> bool:
    """With only some of the crew, an ally must have come there with them, and have no fight to stay in."""
    if going.is_everyone:
        return ally.flag("in_tow") or not ally.flag("stays_put")
    is_in_a_fight = draft.state.fight is not None and draft.state.fight.place == ally.place
    return ally.side == "ally" and ally.flag("in_tow") and not is_in_a_fight


@VERBS.add(
    "location",
    NewName("NAME", spaces=True),
    help="Make a place that nobody is in yet",
    example="location Pump Gallery",
    sayings=Sayings(
        shapes=("(new|add|create) (place|location|room) [called|named] NAME",),
        by_name=False,
        is_common_in_story=True,
        examples=("new place Pump Gallery",),
    ),
)
def add_place(draft: Draft, name: str) -> None:
    if known := exact(name, places.names_of(draft.state)):
        raise Refused(f"There is a place called {known} already.")
    places.add_place(draft, name)
    draft.emit(Told(text=f"New place: {name}", chore=True))


def _stay(draft: Draft, names: Sequence[str], place: str) -> None:
    for name in names:
        draft.emit(Told(text=f"{name} stays in {place}", who=name, follows=name != names[0], chore=True))
        if not draft.state.fight:
            # In a fight, to stay put is only how a turn is spent.
            draft.change_silently(name, "in_tow", None)
            draft.change_silently(name, "stays_put", draft[name].side == "ally" or None)


def _allies_who_would_be_left(draft: Draft, who: People, place: str) -> list[Combatant]:
    """Those on their feet in a place that the last PCs are leaving, and those in tow wherever the PCs set out from."""
    others = [
        one
        for one in draft.state.combatants
        if one.name not in who.names and one.status == "ok" and not (one.is_absent or one.has_walked_off)
    ]
    starts = {draft[name].place for name in who.names if draft[name].side == "pc"} - {place}
    left = starts - {one.place for one in others if one.side == "pc"}
    in_tow = [one for one in others if who.is_everyone and one.flag("in_tow") and one.place in (*starts, "")]
    return [
        one
        for one in others
        if _keeps_with_the_crew(one) and (one.place in left or one in in_tow) and one.name not in who.left_out
    ]


def _keeps_with_the_crew(who: Combatant) -> bool:
    """A neutral does once they have walked somewhere with a PC."""
    return who.side == "ally" or (who.side == "npc" and who.flag("in_tow"))
