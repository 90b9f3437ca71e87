"""What a row of the Panic, Wound or Death table does."""

from gmscreen.core.dice import Dice
from gmscreen.core.due_roll import DueRoll
from gmscreen.core.duration import read_duration, say_stored
from gmscreen.core.state import Clock, Condition, Outcome
from gmscreen.core.wording import counted, label
from gmscreen.games.mothership.pack import Effect, MothershipPack, rules
from gmscreen.games.mothership.stress import crew_near, gain_stress, lower_stat, stress_nearby
from gmscreen.games.mothership.terms import Roll, due_roll
from gmscreen.play import conditions
from gmscreen.play.ask import Ask
from gmscreen.play.clocks import start_countdown
from gmscreen.play.due_line import owe
from gmscreen.play.game import Draft, Procedure
from gmscreen.play.throwing import roll_for_effect

BLEEDING = "Bleeding"

_UNIT_NAMES = {"1s": "seconds", "1m": "minutes", "1h": "hours", "1d": "days"}
_MOST_FURTHER_ROWS = 20


def apply(draft: Draft, who: str, effect: Effect) -> None:
    """Does to someone all that a row says."""
    if effect.text:
        draft.add(effect.text.rstrip("."))
    if effect.blocks_skill:
        _block_a_skill(draft, who, effect.condition or effect.label)
    elif effect.condition:
        _give_condition(draft, who, effect)
    if draft[who].side == "pc":
        _apply_stress(draft, who, effect)
    _apply_losses(draft, who, effect)
    if effect.bleeding:
        bleed(draft, who, effect.bleeding)
    for _ in range(min(effect.more_rows, _MOST_FURTHER_ROWS)):
        owe(draft, due_roll(Roll.PANIC_TABLE, who))
    _apply_mortal_danger(draft, who, effect)


def bleed(draft: Draft, who: str, more: int) -> None:
    """Adds to someone's Bleeding, or eases it if `more` is negative."""
    old = conditions.held(draft[who], BLEEDING)
    level = old.level + more if old else more
    if level > 0:
        bleeding = old or conditions.known_condition(draft, BLEEDING)
        conditions.gain(draft, who, bleeding.but(level=level))
    else:
        conditions.end_where(draft, lambda condition: condition == old, ran_out=False, among=[who])


def dies_without_a_save(draft: Draft, who: str) -> bool:
    return draft[who].side == "foe" and not rules(draft).rulings.foes_roll_death_saves


def owes_death_save(draft: Draft, who: str) -> bool:
    return any(due.who == who and due.procedure == Roll.DEATH for due in draft.state.due)


def at_deaths_door(draft: Draft, who: str) -> None:
    """Puts someone down, owing a Death Save. A foe simply dies."""
    if dies_without_a_save(draft, who):
        draft.set_status(who, "dead")
    elif draft[who].status != "dead":
        draft.set_status(who, "down")
        if not owes_death_save(draft, who):
            owe(draft, due_roll(Roll.DEATH, who))


def _give_condition(draft: Draft, who: str, effect: Effect) -> None:
    condition = conditions.known_condition(draft, effect.condition)
    if effect.lasts:
        units = roll_for_effect(draft, who, _unit_name(effect).capitalize(), effect.lasts)
        condition = condition.but(seconds=max(1, units * read_duration(effect.unit)))
    conditions.gain(draft, who, condition)


def _apply_stress(draft: Draft, who: str, effect: Effect) -> None:
    if effect.stress:
        gain_stress(draft, who, roll_for_effect(draft, who, "Stress", effect.stress))
    if effect.min_stress:
        minimum = min(rules(draft).stress.maximum, draft[who].amount("min_stress") + effect.min_stress)
        draft.change(who, "min_stress", minimum)
        # This brings Stress up to its new minimum.
        gain_stress(draft, who, 0)
    if effect.nearby_stress:
        stress_nearby(draft, crew_near(draft, who), effect.nearby_stress, who)
    if effect.crew_stress:
        for member in draft.state.combatants:
            if member.status != "dead":
                gain_stress(draft, member.name, effect.crew_stress)


def _apply_losses(draft: Draft, who: str, effect: Effect) -> None:
    for stat, dice in effect.lose.items():
        lower_stat(draft, who, stat, roll_for_effect(draft, who, f"{label(stat)} lost", dice))
    max_health = draft[who].amount("max_health")
    if effect.lose_health and max_health:
        max_health = max(
            1, max_health - roll_for_effect(draft, who, "Maximum Health lost", effect.lose_health)
        )
        draft.change(who, "max_health", max_health)
        draft.change(who, "health", min(max_health, draft[who].amount("health")))


def _apply_mortal_danger(draft: Draft, who: str, effect: Effect) -> None:
    if effect.lose_wounds:
        lower_stat(draft, who, "max_wounds", effect.lose_wounds)
        max_wounds = draft[who].number("max_wounds")
        if max_wounds is not None and draft[who].amount("wounds") >= max_wounds:
            draft.change(who, "wounds", max_wounds)
            at_deaths_door(draft, who)
    if effect.status and draft[who].status != "dead":
        draft.set_status(who, effect.status)
    if effect.death_save:
        at_deaths_door(draft, who)
    if effect.death_save_in:
        _count_down_rounds(draft, who, effect.death_save_in, "lethal wound", then="death ?")
    if effect.dies_in:
        _count_down_rounds(draft, who, effect.dies_in, "dying", then="set status=dead")


def _count_down_rounds(draft: Draft, name: str, dice: str | int, title: str, then: str) -> None:
    who = draft[name]
    if who.status == "dead":
        return
    rounds = max(1, roll_for_effect(draft, name, "Rounds left", dice))
    secret = who.veil is not None or who.side != "pc"
    start_countdown(
        draft,
        Clock(name=f"{name}: {title}", size=rounds, every="round", secret=secret, then=then, owner=name),
    )


def _block_a_skill(draft: Draft, who: str, condition: str) -> None:
    if draft[who].family("skill"):
        owe(draft, due_roll(Roll.BLOCKED_SKILL, who).but(cause=condition))
    else:
        conditions.gain(draft, who, conditions.known_condition(draft, condition))


def _ask_blocked_skill(draft: Draft, due: DueRoll) -> Ask:
    return Ask(
        f"{due.cause}: one skill gives no bonus", Dice(), choices=tuple(draft[due.who].family("skill"))
    )


def _follow_blocked_skill(draft: Draft, due: DueRoll, picked: int, outcome: Outcome | None) -> None:
    skills = list(draft[due.who].family("skill"))
    # The sheet may have lost its skills since the choice fell due.
    if skills:
        skill = skills[picked]
        blocked = Condition(
            name=f"{due.cause}: {label(skill)}", trait="blocked skill", on=(skill,), note="no bonus"
        )
        conditions.gain(draft, due.who, blocked)


def _unit_name(effect: Effect) -> str:
    return _UNIT_NAMES.get(effect.unit, f"x {say_stored(effect.unit)}")


def describe(pack: MothershipPack, effect: Effect) -> str:
    """A row in words, made from its numbers so that house rules show."""
    stress = str(effect.stress)
    signed_stress = stress if stress.startswith("-") else f"+{stress}"
    condition = _describe_condition(pack, effect)
    # Each part of a row, with the words for it if the row has it.
    parts: list[tuple[object, str]] = [
        (effect.text, effect.text.rstrip(".")),
        (condition, condition),
        (stress, f"Stress {signed_stress}"),
        (effect.min_stress, f"minimum Stress +{effect.min_stress}"),
        (effect.nearby_stress, f"nearby crew +{effect.nearby_stress} Stress"),
        (effect.crew_stress, f"all crew +{effect.crew_stress} Stress"),
        (effect.lose_wounds, f"maximum Wounds -{effect.lose_wounds}"),
        (effect.lose_health, f"maximum Health -{effect.lose_health}"),
        (effect.lose, "; ".join(f"{label(stat)} -{dice}" for stat, dice in effect.lose.items())),
        (effect.bleeding, f"Bleeding +{effect.bleeding}"),
        (effect.more_rows, counted(effect.more_rows, "more row")),
        (effect.death_save_in, f"a Death Save in {effect.death_save_in} rounds unless treated"),
        (effect.dies_in, f"dead in {effect.dies_in} rounds unless treated"),
        (effect.death_save, "a Death Save now"),
        (effect.status == "dead", "dead"),
    ]
    return "; ".join(words for present, words in parts if present)


def _describe_condition(pack: MothershipPack, effect: Effect) -> str:
    """What the row's condition does or, if it is only a reminder, its name where the label is not that already."""
    rule = pack.conditions.get(effect.condition)
    words = conditions.describe(rule.named(effect.condition)) if rule else ""
    if effect.lasts:
        return f"{words or effect.condition} for {effect.lasts} {_unit_name(effect)}"
    if not words and effect.condition != effect.label:
        return effect.condition
    return words


PROCEDURES = {Roll.BLOCKED_SKILL: Procedure(_ask_blocked_skill, _follow_blocked_skill)}
