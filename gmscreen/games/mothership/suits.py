"""Armor that is destroyed, and suits: what one keeps out, how it leaks, and patching it."""

from gmscreen.core.duration import read_duration
from gmscreen.core.refusal import Refused
from gmscreen.core.state import Combatant
from gmscreen.core.wording import counted
from gmscreen.games.mothership.pack import Armor, MothershipPack, rules
from gmscreen.play.game import Draft
from gmscreen.play.throwing import roll_for_effect

# The rounds of a leak, while the helmet is off in good air.
_STOPPED = 0


def is_destroyed(who: Combatant) -> bool:
    """Whether someone's armor has lost its AP, and has not been patched."""
    return "broken_ap" in who.sheet and not who.amount("ap")


def sealed_suit(pack: MothershipPack, who: Combatant) -> Armor:
    """The pack's armor that someone wears. If there is none, or it is holed, this keeps nothing out."""
    armor = pack.armor.get(who.text("armor"))
    return armor if armor and not _is_holed(pack, who) else Armor(ap=0)


def destroy_armor(draft: Draft, name: str) -> None:
    who = draft[name]
    draft.change_silently(name, "broken_ap", max(who.amount("ap"), who.amount("broken_ap")))
    draft.change(name, "ap", 0, "Armor destroyed")
    # What has no air to hold is not a suit: a machine's shielding is its own.
    if "air" not in who.sheet or not _is_holed(rules(draft), draft[name]):
        return
    if who.flag("shielded"):
        draft.change_silently(name, "broken_shielding", True)
        draft.change(name, "shielded", None, "No longer shielded")
    if _has_air(who):
        rounds = roll_for_effect(draft, name, "Rounds of air", rules(draft).hazards.suit_leak_rounds)
        if rounds > 0:
            says = f"The suit leaks: no air in {counted(rounds, 'round')}, unless patched"
            draft.change(name, "leak", rounds, says)
        else:
            _lose_air(draft, name)


def leak(draft: Draft, name: str) -> None:
    """Counts a round off a holed suit's air."""
    who = draft[name]
    if who.status == "dead" and not who.veil:
        return
    if not _is_holed(rules(draft), who) or not _has_air(who):
        draft.change_silently(name, "leak", None)
    elif who.amount("leak") > 1:
        draft.change_silently(name, "leak", who.amount("leak") - 1)
    elif who.number("leak") != _STOPPED or _is_in_bad_air(draft, name):
        _lose_air(draft, name)


def can_be_patched(who: Combatant) -> bool:
    return "air" in who.sheet and is_destroyed(who)


def patch(draft: Draft, name: str) -> None:
    """Seals a suit again. The air that it has lost stays lost."""
    who = draft[name]
    if not can_be_patched(who):
        raise Refused(f"{name} has no holed suit to patch. To mend armor, use set with ap=.")
    points = rules(draft).hazards.patched_ap
    draft.change(name, "ap", points, f"Suit patched, AP {points}")
    draft.change_silently(name, "leak", None)
    if who.flag("broken_shielding"):
        draft.change_silently(name, "broken_shielding", None)
        draft.change(name, "shielded", True, "Shielded again")


def unseal(draft: Draft, name: str) -> None:
    """The air that is left in the suit stays there."""
    if _is_in_bad_air(draft, name):
        raise Refused(
            f"{name} has no good air to breathe there. To lose the suit anyway, take off the armor."
        )
    draft.tell(f"{name} breathes the air here", name, routine=True)
    if draft[name].amount("leak"):
        draft.change(name, "leak", _STOPPED, "The leak stops")


def _is_in_bad_air(draft: Draft, name: str) -> bool:
    return any(hazard.kind in ("vacuum", "toxic") and hazard.exposure(name) for hazard in draft.state.hazards)


def _is_holed(pack: MothershipPack, who: Combatant) -> bool:
    return is_destroyed(who) and not pack.rulings.broken_suit_still_seals


def _has_air(who: Combatant) -> bool:
    return read_duration(who.text("air") or "0s") > 0


def _lose_air(draft: Draft, name: str) -> None:
    draft.change_silently(name, "leak", None)
    draft.change_silently(name, "air", "0s")
    if not _is_in_bad_air(draft, name):
        draft.tell(f"{name}'s holed suit has lost its air", name, routine=True)
        return
    draft.tell(f"{name}'s holed suit is OUT OF AIR", name, moment="alarm")
