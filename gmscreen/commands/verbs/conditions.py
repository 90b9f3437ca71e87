"""Verbs for giving and ending conditions."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import cast

from gmscreen.commands.arguments import Choice, Cursor, NewName, People, Rounds, RoundsOrLength, Settings, Who
from gmscreen.commands.arguments.people_lists import is_a_whole_name
from gmscreen.commands.speech.editing import SIDES_AS_SAID
from gmscreen.commands.speech.holes import Heard
from gmscreen.commands.speech.sayings import Hole, Sayings
from gmscreen.commands.verb import Verbs
from gmscreen.core.dice import MAX_NUMBER
from gmscreen.core.english import LITTLE_WORDS, forms_of, is_a_unit_of_time, singulars
from gmscreen.core.events import ClockRemoved, Told
from gmscreen.core.kinds_of_word import NO_CONDITION, is_a_state_that_shows
from gmscreen.core.names import exact, is_one_slip_from, pick, typed
from gmscreen.core.refusal import Refused
from gmscreen.core.state import Condition, State, Value
from gmscreen.play import conditions
from gmscreen.play.afflictions import afflict
from gmscreen.play.fields import (
    Field,
    Fields,
    Setting,
    by_name,
    dice_field,
    flag_field,
    number_field,
    read_settings,
    text_field,
)
from gmscreen.play.file_values import validated
from gmscreen.play.game import Draft
from gmscreen.play.numbering import series_of
from gmscreen.play.rolled_settings import with_dice_rolled
from gmscreen.play.turn_order import count_an_attack_as_their_turn

VERBS = Verbs("Roster")

_LENGTH = RoundsOrLength("ROUNDS|LENGTH", optional=True)
_BEFORE_A_NOUN = ("a", "an", "the", "his", "her", "their", "my", "in", "at", "of", "for", "to", "with")
# The settings that are fields of a condition just as they are typed.
_PLAIN_SETTINGS = ("once", "no_turn", "secret", "level", "damage", "note")


def _condition_fields(draft: Draft, bearers: Sequence[str] = ()) -> Fields:
    names = tuple(draft.state.names)
    scopes = tuple(draft.game.scopes)

    def read_name(text: str) -> str:
        name = re.sub(r"(?i)^(?:the )?(?:start of )?|(?: ?['’]s)?(?: next)? turn$", "", text)
        if name.lower() in ("his", "her", "their", "its", "next") and len(bearers) == 1:
            return bearers[0]
        return pick(name, names, "combatant")

    def read_scopes(text: str) -> str:
        return ",".join(pick(scope, scopes, "roll") for scope in text.split(","))

    return by_name(
        Field("until", "Ends as that one's next turn starts", read_name, "WHO", choices=names),
        flag_field("adv", "Gives advantage").also("advantage", "[+]"),
        flag_field("dis", "Gives disadvantage").also("disadvantage", "[-]"),
        Field("on", "What it tilts", read_scopes, scopes[0], choices=scopes),
        flag_field("once", "Ends with the first roll that it tilts"),
        flag_field("no_turn", "The bearer loses their turns"),
        flag_field("secret", "Kept from the players").also("hidden", "secretly"),
        flag_field("open", "Shows one that was secret"),
        number_field("level", "How severe it is", 2),
        dice_field("damage", "Dealt at each round's end", "1d5"),
        replace(text_field("note", "A reminder"), takes_the_rest=True),
    )


def _conditions_in_play(cursor: Cursor) -> list[str]:
    held = [condition.name for who in cursor.draft.state.combatants for condition in who.conditions]
    afflicting = [affliction.name for affliction in cursor.draft.state.afflictions]
    return [*_conditions_as_said(cursor.draft), *afflicting, *held]


def _conditions_as_said(draft: Draft) -> dict[str, str]:
    """The pack's conditions, by their names and by their other words."""
    rules = draft.game.pack.conditions
    return {said: name for name, rule in rules.items() for said in (name, *rule.said)}


def _known_condition(cursor: Cursor) -> Heard:
    known = _conditions_in_play(cursor)
    for name, word_count in cursor.phrases(known):
        yield typed(name), word_count
    if found := exact(cursor.words[0].text, known):
        yield typed(found), 1


def _condition_as_a_verb(cursor: Cursor) -> Heard:
    """Stuns, for Stunned."""
    word = cursor.words[0].bare
    stems = (word, *singulars(word))
    for name in dict.fromkeys(_conditions_in_play(cursor)):
        if name.lower().endswith("ed") and any(name.lower() in forms_of(stem) - {word} for stem in stems):
            yield typed(name), 1


def _on_something(cursor: Cursor) -> Heard:
    """On fire, or under orders: the first word is a part of the name."""
    first, *rest = cursor.words
    if first.bare in ("on", "under") and rest and rest[0].bare not in LITTLE_WORDS:
        for name, _ in _new_condition(cursor.skipping(1)):
            yield typed(f"{first.text} {name}"), 2
            return


def _tilt_for_one_roll(cursor: Cursor) -> Heard:
    word = cursor.words[0].bare
    if word in ("advantage", "disadvantage"):
        yield f"{word.capitalize()} {word[:3]} once", 1


def _condition_called(name: str) -> Hole:
    return Hole(
        lambda cursor: iter([(name, 1)] if cursor.words[0].bare == name.lower() else []), fills="NAME"
    )


def _knocked_out(cursor: Cursor) -> Heard:
    if cursor.words[0].bare == "out":
        yield "Unconscious", 1


def _length_with_its_unit(cursor: Cursor) -> Heard:
    return ((text, word_count) for text, word_count in _LENGTH.spoken(cursor) if not text.isdecimal())


def _new_participle(cursor: Cursor) -> Heard:
    return _new_condition(cursor) if cursor.words[0].bare.endswith(("ed", "en", "ing")) else iter(())


def _new_state(cursor: Cursor) -> Heard:
    """One who is "a spy" or "at the door" has no condition."""
    earlier = cursor.line[: cursor.words[0].start].lower().split()
    if earlier[-1:] and earlier[-1] in _BEFORE_A_NOUN:
        return
    word = cursor.words[0].bare
    ends_in_a_bare_number = cursor.words[-1].digits.isdecimal()
    if ends_in_a_bare_number and not (word in conditions.HOLDS or is_a_state_that_shows(word)):
        # The number of "is owed 100" or "is zapped for 5" is no count of rounds.
        return
    yield from _new_condition(cursor)


def _shows(cursor: Cursor) -> bool:
    """Whether the players would know of it. That an NPC is lying or infected is for the GM."""
    word = cursor.words[0].bare
    is_of_the_crew = all(cursor.draft[name].side == "pc" for name in cursor.who)
    has_a_length = any(
        later.digits[:1].isdecimal() or is_a_unit_of_time(later.bare) for later in cursor.words
    )
    return is_of_the_crew or has_a_length or word in conditions.HOLDS or is_a_state_that_shows(word)


def _new_state_that_shows(cursor: Cursor) -> Heard:
    return _new_state(cursor) if _shows(cursor) else iter(())


def _new_state_within(cursor: Cursor) -> Heard:
    return iter(()) if _shows(cursor) else _new_state(cursor)


def _new_condition(cursor: Cursor) -> Heard:
    word = cursor.words[0]
    draft = cursor.draft
    known = [*_conditions_in_play(cursor), *draft.game.checks, *draft.game.hazards]
    is_a_slip = not is_a_state_that_shows(word.bare) and any(
        is_one_slip_from(word.text, name) for name in known
    )
    if (
        word.text.replace("-", "").replace(" ", "").isalpha()
        and not is_a_slip
        and word.bare not in (*NO_CONDITION, *SIDES_AS_SAID)
        and not is_a_whole_name(draft, word.text)
        and not exact(word.text, known)
    ):
        yield typed(word.text), 1


@VERBS.add(
    "tag",
    Who(),
    NewName(
        "NAME",
        known=_conditions_in_play,
        spaces=True,
        may_follow=lambda cursor: _condition_fields(cursor.draft),
    ),
    _LENGTH,
    Settings(
        "until=WHO adv|dis on=… once no_turn secret|open damage=DICE",
        fields=lambda cursor: _condition_fields(cursor.draft, cursor.who),
    ),
    short="t",
    help="Give a condition, for so many of the bearer's turns, a length of time, or until someone's turn",
    example="tag vance Dazed 2 dis",
    sayings=Sayings(
        shapes=(
            "WHO [is|become|get|go|fall|drop|has|gain] CONDITION",
            "WHO is|become SHOWING",
            "WHO is|become WITHIN → secret",
            "WHO (catch|contract|is infected with) CONDITION",
            "[BY] infect WHO with CONDITION",
            "WHO DONE LASTING",
            "WHO +CONDITION",
            "[BY] INFLICTS WHO",
            "[BY] knock|make WHO CONDITION",
            "tag|condition|cond|status|give|add|apply|mark|set CONDITION",
            "tag|condition|cond|status WHO NEW",
            "? WHO DONE",
            "WHO is CONDITION by BY",
            "WHO is PLIGHT",
            "is CONDITION",
            "WHO has|get TILT next roll|check|test|save",
            "WHO has|get|is ADVANTAGE LASTING → adv",
            "WHO has|get|is DISADVANTAGE LASTING → dis",
            "WHO has|get|gain condition NEW",
            "[BY] knock OUT WHO",
            "[BY] knock WHO OUT",
            "~ CONDITION",
        ),
        holes={
            "PLIGHT": Hole(_on_something, fills="NAME", is_a_cue=True, is_free=True, is_any_text=True),
            "TILT": Hole(_tilt_for_one_roll, fills="NAME"),
            "ADVANTAGE": _condition_called("Advantage"),
            "DISADVANTAGE": _condition_called("Disadvantage"),
            "OUT": Hole(_knocked_out, fills="NAME"),
            "CONDITION": Hole(_known_condition, fills="NAME"),
            "INFLICTS": Hole(_condition_as_a_verb, fills="NAME", is_a_cue=True),
            "LASTING": Hole(_length_with_its_unit, fills="ROUNDS"),
            "DONE": Hole(_new_participle, fills="NAME", is_free=True),
            "SHOWING": Hole(_new_state_that_shows, fills="NAME", is_free=True),
            "WITHIN": Hole(_new_state_within, fills="NAME", is_free=True),
            "NEW": Hole(_new_condition, fills="NAME", is_free=True),
        },
        idle="condition as knock actually dive throw",
        never_before_a_name="to",
        by_name=False,
        examples=("Vance is prone", "Vance stunned 2 rounds", "Stalker stuns Vance"),
    ),
)
def tag(
    draft: Draft, who: People, name: str, length: Rounds | int | None, settings: tuple[Setting, ...]
) -> None:
    fields = _condition_fields(draft, who.names)
    given = read_settings(fields, with_dice_rolled(draft, fields, settings), {})
    as_said = _conditions_as_said(draft)
    if (said := exact(name, as_said)) and said != as_said[said]:
        name = as_said[said]
    # "Bleeding 3" is Bleeding at level 3, since the pack gives that condition a level.
    series = series_of(name)
    if series != name and conditions.known_condition(draft, series).level:
        given["level"] = min(MAX_NUMBER, int(name.removeprefix(series)))
        name = series
    condition = _with_settings(conditions.known_condition(draft, name), given)
    condition = _lasting(draft.state, condition, length, until=str(given.get("until", "")))
    if (condition.on or condition.once) and not condition.tilt:
        raise Refused("Say which way it tilts: add adv or dis.")
    shown = bool(given.get("open")) or given.get("secret") is False
    only_secrecy = bool(given) and length is None and set(given) <= {"secret", "open"}
    # Those of a group who are down do not give up with the rest.
    is_a_deed = name == "Surrendered"
    for bearer in who.names:
        if is_a_deed and bearer in who.swept_in and draft[bearer].status != "ok":
            continue
        if condition.no_turn and condition.turns:
            count_an_attack_as_their_turn(draft, bearer)
        held = conditions.held(draft[bearer], name)
        if held and only_secrecy:
            # Hiding or showing a condition leaves its level and its time as they are.
            conditions.gain(draft, bearer, held.but(secret=condition.secret), shown)
        elif affliction := draft.state.affliction(name):
            afflict(draft, bearer, affliction, condition.but(secret=not shown))
        elif held and held.level > condition.level and "level" not in given:
            # To say again that they are bleeding does not make it less.
            conditions.gain(draft, bearer, condition.but(level=held.level), shown)
        else:
            conditions.gain(draft, bearer, condition, shown)
    if condition.level and condition.turns and "level" not in given:
        advice = f"For {name} {condition.turns} itself, type level={condition.turns}"
        draft.emit(Told(text=advice, follows=True, chore=True))


def _with_settings(condition: Condition, given: Mapping[str, Value]) -> Condition:
    plain = {key: given[key] for key in _PLAIN_SETTINGS if key in given}
    condition = validated(Condition, condition.stored() | plain)
    if given.get("adv") and given.get("dis"):
        raise Refused("A condition gives adv or dis, not both.")
    if given.get("adv"):
        condition = condition.but(tilt="adv")
    if given.get("dis"):
        condition = condition.but(tilt="dis")
    if "on" in given:
        condition = condition.but(on=tuple(str(given["on"]).split(",")))
    return condition


def _lasting(state: State, condition: Condition, length: Rounds | int | None, until: str) -> Condition:
    if length == 0:
        raise Refused("A condition lasts at least 1s.")
    if isinstance(length, Rounds):
        condition = condition.but(turns=cast(int, length.number))
    elif length:
        condition = condition.but(seconds=length)
    if until:
        slot = state.fight.slot(until) if state.fight else None
        turn_has_come = slot is not None and (slot.mark == "acted" or state.active == until)
        condition = condition.but(until=until, until_round=state.round + 1 if turn_has_come else state.round)
    return condition


def _conditions_held(cursor: Cursor) -> list[str]:
    held = [condition.name for name in cursor.who for condition in cursor.draft[name].conditions]
    return [*held, "all"] if held else []


def _held_as_said(cursor: Cursor) -> Heard:
    as_said = _conditions_as_said(cursor.draft)
    for name, word_count in _known_condition(cursor):
        name = name.strip('"')
        yield typed(as_said.get(name, name)), word_count


@VERBS.add(
    "untag",
    Who(),
    Choice("NAME|all", names=_conditions_held, what="condition on them"),
    short="ut",
    help="End a condition",
    example="untag vance dazed",
    sayings=Sayings(
        shapes=(
            "WHO (no longer|not|stop|lose|shake off|recover from|no) HELD → HELD",
            "WHO HELD (end|stop|off|over|gone|wear off|clear) → HELD",
            "[BY] clear|remove|cure|end|stop|drop|cancel HELD → HELD",
            "WHO -HELD → HELD",
            "WHO (stand|stand up|get up|get back up|is [back] up|get [back] feet) → Prone",
            "take HELD off → HELD",
            "WHO (break|get|wriggle|pull|is) free|loose → Grabbed",
            "clear|remove|cure|end [all] conditions|tags → all",
            "BY help|pull|haul WHO (up|[back] to feet) → Prone",
        ),
        holes={"HELD": Hole(_held_as_said, is_a_cue=True)},
        idle="is from condition cond anymore status",
        examples=("Vance is no longer dazed", "remove dazed from Vance"),
    ),
)
def untag(draft: Draft, who: People, name: str) -> None:
    ended = [one.name for each in who.names for one in draft[each].conditions] if name == "all" else [name]
    conditions.end_where(
        draft,
        lambda condition: name == "all" or bool(exact(name, [condition.name])),
        ran_out=False,
        among=who.names,
    )
    # One who is no longer Dying must not die of its countdown.
    for clock in draft.state.clocks:
        if clock.owner in who.names and exact(clock.name.rpartition(": ")[2], ended):
            draft.emit(ClockRemoved(name=clock.name))
