"""Places: naming one, going there, and whom the players see as people come and go."""

import re
from collections.abc import Sequence

from gmscreen.core.english import in_digits
from gmscreen.core.events import Parted, Prepared, Told
from gmscreen.core.names import as_name, exact, fold, is_one_slip_from, matches, name_in_heading, typed
from gmscreen.core.refusal import Refused
from gmscreen.core.state import Combatant, Place, State
from gmscreen.core.wording import listing
from gmscreen.play.game import Draft
from gmscreen.play.numbering import series_of
from gmscreen.play.secrecy import introduce

MAX_PLACES = 500

# Deck 2 and Deck 3, or Lab A and Lab B, are not slips for each other.
_NUMBER_OR_LETTER = re.compile(r"[0-9]+|(?<![\w'’])[A-Za-z]\b")


def in_use(state: State) -> bool:
    """Whether the GM keeps track of where the crew is."""
    return any(who.place for who in state.combatants if who.side == "pc")


def names_of(state: State) -> list[str]:
    return [place.name for place in state.places]


def those_in(state: State, place: str) -> list[Combatant]:
    return [who for who in state.combatants if who.place == place]


def has_crew(state: State, place: str) -> bool:
    """Whether a PC is there to see it. One whose death is still a secret counts."""
    return any(who.side == "pc" and (who.status != "dead" or who.veil) for who in those_in(state, place))


def witness_in(state: State, place: str) -> str:
    """With the crew split, one of those who are in a place, by whom the recap knows the scene. Otherwise ""."""
    crew = [who for who in state.combatants if who.side == "pc" and who.status != "dead"]
    there = [who.name for who in crew if who.place == place]
    return there[0] if 0 < len(there) < len(crew) else ""


def scene_of(state: State, selected: str) -> str:
    """The place that is in play: the fight's, or else the selected combatant's, or else the first PC's."""
    if state.fight:
        return state.fight.place
    who = state.find(selected)
    if who is None or who.has_walked_off:
        # The scene does not follow one who has walked off.
        who = next((one for one in state.combatants if one.side == "pc"), None)
    return who.place if who else ""


def scene(draft: Draft) -> str:
    return scene_of(draft.state, draft.selected or draft.gms_selection)


def for_a_newcomer(draft: Draft, who: Combatant) -> str:
    """Where someone turns up if the line does not say. One whom the players see joins the crew, never a foe's lair."""
    place = scene(draft)
    # To plant a lurker elsewhere does not move the scene for those who are added in the open.
    selected = draft.state.find(draft.selected or draft.gms_selection)
    follows_a_lurker = bool(selected and selected.hidden and not who.hidden and not draft.is_unattended)
    # Nor does it follow one who has left the crew.
    follows_a_leaver = bool(selected and selected.text("seen_at") and not draft.is_unattended)
    is_seen = who.is_known and in_use(draft.state)
    is_with_the_crew = who.side == "pc" or follows_a_lurker or follows_a_leaver or is_seen
    if is_with_the_crew and not has_crew(draft.state, place):
        return next((one.place for one in draft.state.combatants if one.side == "pc"), "")
    # With the crew split, another eel joins the first, whichever party moved last.
    lairs = {
        one.place
        for one in draft.state.combatants
        if one.status == "ok" and series_of(one.name) == series_of(who.name)
    }
    if (
        who.side == "foe"
        and not (draft.state.fight or draft.is_unattended)
        and len(lairs) == 1
        and has_crew(draft.state, min(lairs))
    ):
        return min(lairs)
    return place


def known_place(state: State, text: str) -> str | None:
    """The place that some words mean, if they mean one. Words that could mean several are refused."""
    # A page is a place once someone goes there.
    no_places = {*_names_of_other_lore(state), *state.names}
    pages = [page.name for page in state.pages if page.name not in no_places]
    for names in (names_of(state), pages):
        as_typed = {_as_typed(name): name for name in names}
        if (
            found := exact(text, names)
            or exact(f"the {text}", names)
            or as_typed.get(exact(_as_typed(text), as_typed) or "")
        ):
            return found
    for names in (names_of(state), pages):
        # "Dock Four" is "1. Dock Four".
        fitting = matches(text, names) or [
            name for name in names if name.lower().endswith((f" {text.lower()}", f"({text.lower()})"))
        ]
        if len(fitting) > 1:
            raise Refused(
                f"'{text}' could be {listing(fitting)}. Type more of it, or put a new name in quotes."
            )
        if fitting:
            return fitting[0]
    return None


def _as_typed(name: str) -> str:
    """Berth Nineteen is berth 19, and the Captain's Cabin is the captains cabin."""
    return " ".join(map(in_digits, re.sub("['’]", "", name).split()))


def _names_of_other_lore(state: State) -> list[str]:
    """A creature's page must never be taken for a place, whose name the players are told."""
    tables = [table.name for table in state.tables]
    return [
        *tables,
        *(affliction.name for affliction in state.afflictions),
        *_pages_of_creatures_and_tables(state),
    ]


def _pages_of_creatures_and_tables(state: State) -> list[str]:
    """Such a heading may have more after the name, as "Lab Sentry (x2)" and "Noises (1d6)" have."""
    kinds = {one.name for one in state.kinds} | {one.name for one in state.tables}
    named = {page.name: name_in_heading(page.name) for page in state.pages if kinds}
    return [heading for heading, name in named.items() if kinds & {name, name.partition(", ")[0]}]


def place_meant(state: State, text: str) -> str:
    """A known place, or else a new name. One that is nearly a known place's is refused."""
    name = as_name(text)
    if known := known_place(state, name):
        return known
    for old in (*names_of(state), *(page.name for page in state.pages)):
        is_its_neighbour = _NUMBER_OR_LETTER.findall(old.lower()) != _NUMBER_OR_LETTER.findall(name.lower())
        if is_one_slip_from(fold(name), fold(old)) and not is_its_neighbour:
            raise Refused(
                f"No place is called '{name}'. Did you mean {old}? For a new one, type go WHO \"{name}\"."
            )
    return name


def add_place(draft: Draft, name: str) -> None:
    """Makes a place, unless it is there already."""
    if not name or draft.state.place(name):
        return
    if len(draft.state.places) >= MAX_PLACES:
        raise Refused(f"The limit is {MAX_PLACES} places. Remove one first.")
    draft.emit(Prepared(places=(Place(name=name),)))


def go(draft: Draft, names: Sequence[str], place: str) -> None:
    """Moves people together."""
    before = draft.state
    going = [name for name in names if draft[name].place != place]
    if not going:
        raise Refused(
            f"{listing(names, 'and')} {'is' if len(names) == 1 else 'are'} in {typed(place)} already."
        )
    add_place(draft, place)
    for name in going:
        draft.change(name, "place", place)
    if not (before.place(place) or before.page(place)):
        draft.add("A new place")
    follow_with_the_players(draft, before)


def follow_with_the_players(draft: Draft, before: State) -> None:
    """The players lose sight of those whom the crew has parted from, and see again those whom they expect to find."""
    met_again = []
    last_seen_at: dict[str, str | None] = {}
    for who in draft.state.combatants:
        was = before.find(who.name)
        if who.side == "pc" or was is None:
            continue
        was_with_crew = has_crew(before, was.place)
        is_with_crew = has_crew(draft.state, who.place)
        if was_with_crew and not is_with_crew and not who.unseen:
            draft.emit(Parted(who=who.name))
            last_seen_at[who.name] = was.place or None
        elif is_with_crew and not was_with_crew and who.unseen and not who.hidden:
            came_with_a_friend = (
                who.side == "npc" and who.text("seen_at") and _came_with_a_friend(draft, before, was)
            )
            # A foe that has moved since may be lying in wait.
            is_their_prisoner = bool(who.text("seen_at")) and any(
                held.name in ("Restrained", "Surrendered", "Captured", "Arrested") for held in who.conditions
            )
            if (
                who.side == "ally"
                or came_with_a_friend
                or is_their_prisoner
                or (who.place and who.text("seen_at") == who.place)
            ):
                met_again.append(who.name)
            last_seen_at[who.name] = None
    for name, place in last_seen_at.items():
        draft.change_silently(name, "seen_at", place)
    introduce(draft, met_again)


def _came_with_a_friend(draft: Draft, before: State, was: Combatant) -> bool:
    """One who has just walked in beside a PC or an ally is not sneaking up."""
    place = draft[was.name].place
    friends = [
        one.name
        for one in before.combatants
        if one.place != place and one.side in ("pc", "ally") and not one.hidden
    ]
    return was.place != place and any(one.name in friends for one in those_in(draft.state, place))


def tell_who_is_unseen(draft: Draft, before: State) -> None:
    """Names those who have come to be beside the crew, and whom the players do not see though nothing hides them."""
    if not in_use(draft.state):
        return
    unseen = []
    for who in draft.state.combatants:
        if who.unseen and not who.hidden and who.status == "ok" and has_crew(draft.state, who.place):
            was = before.find(who.name)
            if was is None or not has_crew(before, was.place):
                unseen.append(who.name)
    if unseen:
        draft.emit(Told(text=f"Not yet seen: {listing(unseen, 'and')}. reveal shows them", chore=True))
