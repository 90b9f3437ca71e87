"""A fight from start to end: who is in it, and how the turn passes."""

from collections.abc import Collection, Sequence

from gmscreen.core.due_roll import RollKind
from gmscreen.core.events import (
    FightEnded,
    FightMoved,
    FightStarted,
    RollFellDue,
    SlotLeft,
    Told,
    TurnHeld,
)
from gmscreen.core.kinds_of_word import KINDS_OF_SLEEP
from gmscreen.core.names import same
from gmscreen.core.refusal import Refused
from gmscreen.core.state import Combatant, Fight, Slot, State
from gmscreen.core.wording import listing
from gmscreen.play import places
from gmscreen.play.conditions import end_where, gain
from gmscreen.play.due_line import drop, initiative_owed
from gmscreen.play.game import Draft
from gmscreen.play.game_time import finish_round
from gmscreen.play.numbering import series_of
from gmscreen.play.secrecy import meet_by_attack, meet_in_the_fight
from gmscreen.play.turn_order import (
    end_turn,
    fight_of,
    has_attacked_this_round,
    require_in_the_order,
    slot_of,
    spend_turn,
    start_turn,
    starting_slot,
    still_to_act,
    take_slot,
)


def start_fight(
    draft: Draft, free: bool = False, opening: str = "", named: Sequence[str] = (), place: str = ""
) -> None:
    """Starts a fight in a place, or where those `named` are. `opening` is one of the game's own ways for it to open."""
    state = draft.state
    if state.fight:
        raise Refused(f"A fight is already on, in round {state.round}. Type end to finish it first.")
    if len({draft[name].place for name in named}) > 1:
        raise Refused(f"{listing(named, 'and')} are not all in one place. Name the place of the fight.")
    place = place or (draft[named[0]].place if named else _where_a_fight_can_be(draft))
    for name in named:
        _rouse(draft, name)
    apart = () if place else _left_out_by(state, named)
    draft.emit(FightStarted(free=free, opening=opening, place=place, apart=apart))
    if not any(who.status == "ok" and _belongs(fight_of(draft), who) for who in draft.state.combatants):
        where = f"in {place}" if place else "here"
        raise Refused(f"Nobody is {where} to fight. Add someone with pc NAME or foe NAME.")
    slot_newcomers(draft, opening)
    fight = fight_of(draft)
    there = [who for who in places.those_in(draft.state, fight.place) if who.status == "ok"]
    has_foes = any(who.side == "foe" for who in there)
    onlookers = [who for who in there if who.side == "npc" and not fight.slot(who.name)]
    might_fight = [who.name for who in onlookers if who.family("weapon") or not has_foes]
    if might_fight:
        text = f"On no side, and so not in it: {listing(might_fight, 'and')}. Say who is hostile"
        draft.emit(Told(text=text, chore=True))


def _where_a_fight_can_be(draft: Draft) -> str:
    """The scene, unless there is nobody there to fight and just one other part of the crew is facing foes."""
    scene = places.scene(draft)
    standing = [who for who in draft.state.combatants if who.can_act]
    with_foes = {who.place for who in standing if who.side == "foe"}
    with_both = with_foes & {who.place for who in standing if who.side == "pc"}
    has_an_armed_npc = any(
        (who.side, who.place) == ("npc", scene) and who.family("weapon") for who in standing
    )
    if scene in with_foes or len(with_both) != 1:
        return scene
    lair = with_both.pop()
    if not has_an_armed_npc:
        return lair
    if any((who.side, who.place) == ("foe", lair) and who.is_known for who in standing):
        raise Refused(f"In {scene}, or in {lair}? Type fight and the place.")
    return scene


def _left_out_by(state: State, named: Sequence[str]) -> tuple[str, ...]:
    """With no place to go by, to name some of a side is to leave out the rest of it."""
    sides = {state[name].side for name in named}
    return tuple(who.name for who in state.combatants if who.side in sides and who.name not in named)


def _belongs(fight: Fight, who: Combatant) -> bool:
    """Whether someone who is not in the order should be."""
    if who.place != fight.place or who.is_absent or (who.status == "dead" and not who.veil):
        return False
    return who.flag("roused") or (who.side != "npc" and who.name not in fight.apart)


def _rouse(draft: Draft, name: str) -> None:
    fight = draft.state.fight
    if draft[name].side == "npc" or (fight and name in fight.apart):
        draft.change_silently(name, "roused", True)


def come_to_blows(draft: Draft, attackers: Sequence[str], target: str, words: Sequence[str]) -> None:
    """Whoever attacks or is attacked has turns from now on, and is met by the players if a PC is on the other end."""
    for attacker in (draft[name] for name in attackers):
        if draft[target].status == "dead" and attacker.place != draft[target].place:
            raise Refused(f"{target} is dead, and is not where {attacker.name} is.")
        if attacker.status != "ok":
            text = f"{attacker.name} is {attacker.status}, and attacks all the same"
            warning = Told(text=text, moment="alarm", chore=True)
            if warning not in draft.events:
                draft.emit(warning)
        _warn_of_an_attack_from_afar(draft, attacker, draft[target])
    meet_by_attack(draft, attackers, target, words)
    for name in (*attackers, target):
        _rouse(draft, name)
    for name in attackers:
        _spend_a_held_turn(draft, name)
        _take_up_an_offered_turn(draft, name)
    end_where(draft, lambda condition: same(condition.name, "Aiming"), ran_out=False, among=attackers)


def _warn_of_an_attack_from_afar(draft: Draft, attacker: Combatant, target: Combatant) -> None:
    """It is allowed, as a sniper's shot must be, but more often the GM has named the wrong one."""
    if attacker.place and attacker.place != target.place:
        where = f"is in {target.place}" if target.place else "is not"
        text = f"{attacker.name} is in {attacker.place}, and {target.name} {where}"
        draft.emit(Told(text=text, moment="alarm", chore=True))


def _take_up_an_offered_turn(draft: Draft, name: str) -> None:
    """A round's first turn is only offered, and may still go to another, until its holder attacks."""
    fight = draft.state.fight
    if fight and fight.provisional and fight.active == name and not initiative_owed(draft.state, name):
        start_turn(draft, name)


def _spend_a_held_turn(draft: Draft, name: str) -> None:
    fight = draft.state.fight
    slot = fight.slot(name) if fight and fight.active != name else None
    if slot and slot.mark == "holding":
        spend_turn(draft, name)


def end_fight(draft: Draft) -> None:
    draft.emit(FightEnded(rounds=fight_of(draft).round))
    of_the_fight = [name for name, procedure in draft.game.procedures.items() if procedure.ends_with_fight]
    drop(draft, [due for due in draft.state.due if due.procedure in of_the_fight])
    _let_sleepers_lie(draft)
    end_where(draft, lambda condition: condition.turns is not None or bool(condition.until))
    for name in draft.state.names:
        draft.change_silently(name, "roused", None)
    draft.game.combat.fight_ended(draft)


def _let_sleepers_lie(draft: Draft) -> None:
    """One who was put to sleep to end the fight does not wake because it has. Their rounds become game time."""
    for who in draft.state.combatants:
        for held in who.conditions:
            if held.turns and held.name.lower() in KINDS_OF_SLEEP and who.status != "dead":
                gain(
                    draft, who.name, held.but(turns=None, seconds=held.turns * draft.game.pack.round_seconds)
                )


def next_turn(draft: Draft) -> None:
    fight_of(draft)
    if not _anyone_standing(draft):
        raise Refused("Everyone is down, so nobody has a turn. Type end, or round to let a round pass.")
    end_turn(draft)
    _pass_turn(draft)
    who = fight_of(draft).active
    if who and has_attacked_this_round(draft, who):
        draft.emit(Told(text=f"{who} has attacked this round already. next goes on", chore=True))


def hold(draft: Draft, who: str) -> None:
    """Lets the others go first."""
    _require_a_turn(draft, who)
    others = [slot for slot in still_to_act(draft.state) if slot.name != who]
    if not others:
        raise Refused(f"Nobody is left for {who} to wait for. Type next to end the round.")
    draft.emit(TurnHeld(who=who))
    if draft.state.active == who:
        start_turn(draft, others[0].name, provisional=fight_of(draft).free)


def act(draft: Draft, who: str) -> None:
    """Gives someone their turn now."""
    _require_a_turn(draft, who)
    fight = fight_of(draft)
    if fight.active != who and not fight.provisional:
        end_turn(draft)
    start_turn(draft, who)


def slot_newcomers(draft: Draft, opening: str = "") -> None:
    """Gives a slot to all who have come, has the game call for their initiative, and lets the players see them."""
    _see_off_leavers(draft)
    fight = fight_of(draft)
    combat = draft.game.combat
    slotted = {slot.name for slot in fight.slots}
    newcomers = [who for who in draft.state.combatants if who.name not in slotted and _belongs(fight, who)]
    round_under_way = bool(fight.active) and not fight.provisional and not fight.free
    for who in newcomers:
        slot = _slot_with_their_kind(draft, who, slotted) or starting_slot(draft, who.name)
        take_slot(draft, slot.but(late=round_under_way))
    for who in newcomers:
        if who.status == "ok" and (opening or who.number("init") is None):
            combat.joined_fight(draft, who.name, opening)
    meet_in_the_fight(draft)


def _see_off_leavers(draft: Draft) -> None:
    """One who has gone elsewhere leaves the order. If all who are standing have gone one way, so has the fight."""
    fight = fight_of(draft)
    in_the_order = [draft[slot.name] for slot in fight.slots]
    standing = [who for who in in_the_order if who.status == "ok"]
    # If one whom the players do not know of held the fight back, that would give them away.
    whereabouts = {who.place for who in standing if who.is_known} or {who.place for who in standing}
    if len(whereabouts) == 1 and fight.place not in whereabouts:
        draft.emit(FightMoved(place=whereabouts.pop()))
    of_the_opening = [name for name, procedure in draft.game.procedures.items() if procedure.ends_with_fight]
    for who in in_the_order:
        if who.place != fight_of(draft).place:
            draft.emit(SlotLeft(who=who.name))
            drop(draft, initiative_owed(draft.state, who.name))
            drop(
                draft,
                [due for due in draft.state.due if due.who == who.name and due.procedure in of_the_opening],
            )


def pass_turn_if_abandoned(draft: Draft) -> bool:
    """Passes the turn if the one who had it has left the order. Returns whether it did."""
    fight = fight_of(draft)
    if not fight.active or fight.slot(fight.active):
        return False
    if fight.provisional and still_to_act(draft.state):
        # It simply goes to whoever now stands first.
        return False
    _pass_turn(draft)
    return True


def offer_first_turn(draft: Draft) -> None:
    """Until someone has a turn for sure, it is with whoever stands first."""
    fight = fight_of(draft)
    first = _next_to_act(draft)
    is_well_into_a_free_round = fight.free and any(slot.mark == "acted" for slot in fight.slots)
    if is_well_into_a_free_round and fight.active in [slot.name for slot in still_to_act(draft.state)]:
        # One who walks in does not take the turn from whoever has been given it.
        return
    if first and (fight.provisional or not fight.active):
        fight_is_opening = fight.provisional and fight.round == 1
        provisional = fight.free or fight_is_opening or _awaits_initiative(draft)
        if first != fight.active or provisional != fight.provisional:
            start_turn(draft, first, provisional)
    elif fight.provisional and fight.active and slot_of(draft, fight.active).mark == "out":
        start_turn(draft, "", provisional=True)


def _slot_with_their_kind(draft: Draft, who: Combatant, slotted: Collection[str]) -> Slot | None:
    """A new Drone stands where most of the other Drones do, unless it has an initiative of its own."""
    if who.side == "pc" or who.number("init") is not None:
        return None
    slots = []
    for other in draft.state.combatants:
        is_alike = other.side == who.side and same(series_of(other.name), series_of(who.name))
        # Where a hidden one stands must not show in where the players see another.
        if is_alike and other.name in slotted and (who.hidden or not other.hidden):
            theirs = slot_of(draft, other.name)
            slots.append(Slot(name=who.name, rank=theirs.rank, band=theirs.band, number=theirs.number))
    return max(slots, key=slots.count, default=None)


def _pass_turn(draft: Draft) -> None:
    if not still_to_act(draft.state) and _anyone_standing(draft):
        finish_round(draft)
    if fight := draft.state.fight:
        provisional = fight.free or (not fight.active and _awaits_initiative(draft))
        start_turn(draft, _next_to_act(draft), provisional)


def _next_to_act(draft: Draft) -> str:
    waiting = still_to_act(draft.state)
    return waiting[0].name if waiting else ""


def _anyone_standing(draft: Draft) -> bool:
    return any(draft[slot.name].status == "ok" for slot in fight_of(draft).slots)


def _awaits_initiative(draft: Draft) -> bool:
    """A round that starts by calling for initiative has no sure first turn until the rolls are in."""
    fight = fight_of(draft)
    if fight.active:
        round_is_opening = fight.provisional
    else:
        round_is_opening = any(
            isinstance(event, RollFellDue) and event.due.kind == RollKind.INITIATIVE for event in draft.events
        )
    return round_is_opening and any(due.kind == RollKind.INITIATIVE for due in draft.state.due)


def _require_a_turn(draft: Draft, who: str) -> None:
    require_in_the_order(draft, who)
    slot = slot_of(draft, who)
    if slot.mark == "acted":
        raise Refused(f"{who} has had a turn this round. Any action can still be typed out of turn.")
    if slot.mark == "out" or not draft[who].can_act:
        raise Refused(f"{who} has no turn this round. Any action can still be typed out of turn.")
