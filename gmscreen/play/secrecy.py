"""Whom the players know of, and by what name. A foe or an NPC is unseen until it is met or shown."""

from collections.abc import Sequence

from gmscreen.core.events import Shown, Told
from gmscreen.core.names import fold, same
from gmscreen.core.state import Combatant, State
from gmscreen.play.fields import NOT_PCS, flag_field
from gmscreen.play.numbering import next_names, series_of
from gmscreen.play.recorder import Recorder

OPEN = flag_field("open", "The players see them at once").only_for(*NOT_PCS)


def hide(draft: Recorder, name: str) -> None:
    draft.change(name, "hidden", True)


def reveal(draft: Recorder, names: Sequence[str]) -> None:
    """Shows combatants to the players, hidden or not."""
    unknown = [name for name in names if not draft[name].is_known]
    # They get their names first, so that the players never have them under the GM's.
    introduce(draft, unknown)
    for name in unknown:
        draft.change_silently(name, "hidden", None)


def meet_by_attack(draft: Recorder, attackers: Sequence[str], target: str, words: Sequence[str]) -> None:
    """Shows those who attack one of the crew, or whom one attacks, unless the line's words make the attack a secret."""
    if "secret" in words:
        return
    if _is_of_the_crew(draft.state, draft[target]):
        _meet(draft, attackers)
    elif any(_is_of_the_crew(draft.state, draft[name]) for name in attackers):
        _meet(draft, [target])
    else:
        return
    for name in (*attackers, target):
        reminder = Told(text=f"{name} is still hidden. reveal shows them", chore=True)
        if draft[name].hidden and reminder not in draft.events:
            draft.emit(reminder)


def meet_by_giving(draft: Recorder, giver: str, receiver: str) -> None:
    """Shows a neutral to whom a PC gives something. One who gives to a PC may be doing so unseen."""
    other = draft[receiver]
    if _is_a_known_pc(draft[giver]) and other.side == "npc" and other.place == draft[giver].place:
        _meet(draft, [receiver])


def meet_in_the_fight(draft: Recorder) -> None:
    """Shows all who are on their feet in a fight with a PC."""
    slots = draft.state.fight.slots if draft.state.fight else ()
    in_the_order = {slot.name for slot in slots}
    combatants = [who for who in draft.state.combatants if who.name in in_the_order]
    if any(_is_a_known_pc(who) for who in combatants):
        _meet(draft, [who.name for who in combatants if who.status == "ok"])


def introduce(draft: Recorder, names: Sequence[str]) -> None:
    """Gives each the name that the players will know them by."""
    people = [draft[name] for name in names]
    for who, seen_as in zip(people, names_for_the_players(draft, people), strict=True):
        draft.emit(Shown(who=who.name, name=seen_as))


def tell_apart(draft: Recorder) -> None:
    """Gives a number to anyone whom the players know by another's name."""
    known = [who for who in draft.state.combatants if who.is_known]
    pcs_first = sorted(known, key=lambda who: not _goes_by_own_name(who))
    taken: set[str] = set()
    doubles = []
    for who in pcs_first:
        if who.shown_name.casefold() in taken:
            doubles.append(who.name)
        taken.add(who.shown_name.casefold())
    introduce(draft, doubles)


def names_for_the_players(draft: Recorder, people: Sequence[Combatant]) -> list[str]:
    """What the players will call these people. Numbers go in the order seen, so that they count no one unseen."""
    names = {who.name for who in people}
    taken = [who.shown_name for who in draft.state.combatants if who.is_known and who.name not in names]
    seen_as: dict[str, str] = {}
    to_number: dict[str, list[str]] = {}
    for who in people:
        kind = _kind_as_seen(draft.state, who)
        if _goes_by_own_name(who):
            seen_as[who.name] = ""
        elif _still_fits(who.seen_as, kind, taken):
            seen_as[who.name] = who.seen_as
            taken.append(who.seen_as)
        else:
            to_number.setdefault(kind, []).append(who.name)
    # One whom the players have left behind keeps their number.
    out_of_sight = [who.seen_as for who in draft.state.combatants if who.seen_as and who.name not in names]
    for kind, alike in to_number.items():
        numbered = next_names(draft, kind, len(alike), taken + out_of_sight, counter=f"{fold(kind)} seen")
        seen_as.update(zip(alike, numbered, strict=True))
        taken += numbered
    return [seen_as[who.name] for who in people]


def _meet(draft: Recorder, names: Sequence[str]) -> None:
    introduce(draft, [name for name in names if draft[name].unseen and not draft[name].hidden])


def _is_a_known_pc(who: Combatant) -> bool:
    return who.side == "pc" and who.is_known


def _is_of_the_crew(state: State, who: Combatant) -> bool:
    """A PC, or an ally who is in a place with one."""
    is_an_ally_in_a_place = who.side == "ally" and who.is_known and bool(who.place)
    is_watched = is_an_ally_in_a_place and any(
        _is_a_known_pc(one) and one.can_act and one.place == who.place for one in state.combatants
    )
    return _is_a_known_pc(who) or is_watched


def _goes_by_own_name(who: Combatant) -> bool:
    return who.side == "pc" and not who.text("alias")


def _still_fits(seen_as: str, kind: str, taken: Sequence[str]) -> bool:
    """Whether someone can keep the name that the players last knew them by."""
    is_of_the_kind = seen_as == kind or series_of(seen_as) == kind
    return is_of_the_kind and not any(same(seen_as, name) for name in taken)


def _kind_as_seen(state: State, who: Combatant) -> str:
    """The alias, or else the name without the GM's number. A number that is part of a lone name stays."""
    if alias := who.text("alias"):
        return alias
    series = series_of(who.name)
    if who.side == "pc" or series == who.name:
        return who.name
    has_siblings = any(
        other.name != who.name and other.side != "pc" and same(series_of(other.name), series)
        for other in state.combatants
    )
    return series if has_siblings or fold(series) in state.numbered else who.name
