"""The holes that any verb's shapes may use, besides those that are its own arguments."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice

from gmscreen.commands.arguments import Cursor, People, Who
from gmscreen.commands.arguments.base import MOST_WORDS_IN_A_NAME, is_a_slip
from gmscreen.commands.arguments.simple import first_words_of, number_or_dice
from gmscreen.commands.arguments.where import place_at
from gmscreen.commands.speech.sayings import Hole
from gmscreen.commands.tokens import joined
from gmscreen.core.dice import MAX_NUMBER
from gmscreen.core.english import LITTLE_WORDS, PARTS_OF_THE_BODY, SHORTEST_START, forms_of, plural, singulars
from gmscreen.core.events import Rolled, RollFellDue
from gmscreen.core.names import exact, matches, typed
from gmscreen.core.refusal import Refused
from gmscreen.core.state import Combatant, State
from gmscreen.play import gear
from gmscreen.play.game import Draft
from gmscreen.play.roster import known_kinds

Heard = Iterator[tuple[str, int]]

_COMMANDS_TO_LOOK_BACK = 60
_THROWING = forms_of("throw") | forms_of("toss")


def named(cursor: Cursor, names: Iterable[str]) -> Heard:
    """One of some names: in full, by a plural, or by a start that only one has."""
    if not cursor.words:
        return
    known = list(names)
    yield from cursor.phrases(known)
    yield from first_words_of(cursor, known)
    by_plural = {plural(name): name for name in known if " " in name}
    for said, word_count in cursor.phrases(by_plural):
        yield by_plural[said], word_count
    word = cursor.words[0].text
    for spelling in (word, *singulars(word)):
        if name := exact(spelling, known):
            yield name, 1
            return
    found = matches(word, known) or [
        name for name in known if name.lower().split()[-1] in singulars(word.lower())
    ]
    if len(found) == 1 and len(word) >= SHORTEST_START and word.lower() not in LITTLE_WORDS:
        yield found[0], 1


def one_of(names: Callable[[Cursor], Iterable[str]], fills: str = "", is_a_cue: bool = False) -> Hole:
    def read(cursor: Cursor) -> Heard:
        return ((typed(name), word_count) for name, word_count in named(cursor, names(cursor)))

    return Hole(read, fills, is_a_cue)


def people_who(fit: Callable[[State, Combatant], bool]) -> Hole:
    """A hole for whom the line is about, if each of them fits."""

    def read(cursor: Cursor) -> Heard:
        state = cursor.draft.state
        with suppress(Refused):
            for people, word_count in Who().read(cursor):
                assert isinstance(people, People)
                is_a_name = word_count > 1 or cursor.words[0].bare not in LITTLE_WORDS
                if is_a_name and all(fit(state, state[name]) for name in people.names):
                    yield Who().written(people, ()), word_count

    return Hole(read, fills="WHO")


def _amount(cursor: Cursor) -> Heard:
    """A number or dice with no sign."""
    word = cursor.words[0]
    if word.bare in ("a", "an", "another"):
        yield "1", 1
    elif word.raw[0] not in "+-−":
        with suppress(Refused):
            number_or_dice(word.digits, "N", 0, MAX_NUMBER)
            yield word.digits, 1


def _figure(cursor: Cursor) -> Heard:
    if cursor.words[0].digits.isdecimal():
        yield cursor.words[0].digits, 1


def _number_field(cursor: Cursor) -> Heard:
    fields = [field for field in cursor.draft.game.sheets.fields.values() if field.kind == "number"]
    by_spelling = {
        name: field.name
        for field in fields
        if not field.internal and not field.family
        for name in field.names
    }
    for name, word_count in cursor.phrases(by_spelling):
        yield by_spelling[name], word_count
    word = cursor.words[0].bare
    in_full = [
        found for spelling in (word, *singulars(word), f"{word}s") if (found := exact(spelling, by_spelling))
    ]
    begun = [name for name in by_spelling if len(word) >= SHORTEST_START and name.startswith(word)]
    meant = {by_spelling[name] for name in in_full[:1] or begun}
    if len(meant) == 1 and word not in PARTS_OF_THE_BODY:
        yield meant.pop(), 1


def _new_name(cursor: Cursor) -> Heard:
    """Up to a few words that are nobody's name yet."""
    for word_count, word in enumerate(cursor.words[:MOST_WORDS_IN_A_NAME], 1):
        if not word.text[:1].isalpha() or word.setting or word.bare == "and":
            return
        name = joined(cursor.words[:word_count])
        if not is_a_slip(name, cursor.draft.state.names, closely=True):
            yield typed(name), word_count


def _rest_of_line(cursor: Cursor) -> Heard:
    first = cursor.words[0]
    if first.raw not in (",", ":", ";", "'s"):
        yield cursor.line[first.start :].strip(), len(cursor.words)


def _one_whose_turn_it_is(cursor: Cursor) -> Heard:
    return named(cursor, [cursor.draft.state.active] if cursor.draft.state.active else [])


def _hazard(cursor: Cursor) -> Heard:
    """A hazard by its name or, where it is the only one of its kind, by that."""
    hazards = cursor.draft.state.hazards
    by_name = list(named(cursor, [hazard.name for hazard in hazards]))
    by_kind = [(hazard.name, 1) for hazard in hazards if hazard.kind == cursor.words[0].bare]
    for name, word_count in by_name or (by_kind if len(by_kind) == 1 else ()):
        yield typed(name), word_count


def known_place(cursor: Cursor) -> Heard:
    if found := place_at(cursor.draft, cursor.words):
        yield typed(found[0]), found[1]


def carried_weapon(cursor: Cursor) -> Heard:
    for who in [cursor.draft[name] for name in cursor.who[:1]]:
        for name, word_count in named(cursor, who.family("weapon")):
            yield typed(name), word_count


def _kinds_of_pc(cursor: Cursor) -> list[str]:
    return [
        choice
        for field in cursor.draft.game.sheets.fields.values()
        if field.names_a_pc
        for choice in field.choices
    ]


def _kinds_of_foe(cursor: Cursor) -> list[str]:
    if cursor.words[0].bare in LITTLE_WORDS or not cursor.words[0].text[:1].isalpha():
        # Looking in the library takes a while.
        return []
    kinds = [name for name, who in known_kinds(cursor.draft, pcs=False).items() if who.side == "foe"]
    # "The Slag" is no start of Slagling.
    is_a_whole_name = exact(f"the {cursor.words[0].bare}", kinds)
    return [
        name for name in kinds if not is_a_whole_name or not name.lower().startswith(cursor.words[0].bare)
    ]


def weapon_verb(always_at_hand: Iterable[str] = ()) -> Hole:
    """A hole for an attack that is said by its weapon, as in "bites" or "stabs". It gives the weapon that is meant."""

    def read(cursor: Cursor) -> Heard:
        draft = cursor.draft
        attackers = [who for name in cursor.who or [draft.selected] if (who := draft.state.find(name))]
        if not attackers or weapon_meant(cursor, attackers[0], always_at_hand) is None:
            return
        meant = [weapon_meant(cursor, who, always_at_hand) for who in attackers]
        if None in meant:
            return
        if len(set(meant)) == 1:
            yield typed(meant[0]) if meant[0] else "", 1
        elif all(weapon in ("", who.usual_weapon) for who, weapon in zip(attackers, meant, strict=True)):
            yield "", 1

    return Hole(read, is_a_cue=True)


def weapon_meant(cursor: Cursor, attacker: Combatant, always_at_hand: Iterable[str]) -> str | None:
    """The weapon that the next word is a verb of, "" if the line needs none, or None if they cannot attack so."""
    draft = cursor.draft
    word = cursor.words[0].bare
    weapons = [*attacker.family("weapon"), *always_at_hand]
    own = [weapon for weapon in weapons if _is_verb_of_its_name(word, weapon)]
    verbs = [verb for verb in draft.game.pack.weapon_verbs if word in forms_of(verb)]
    if not own and not verbs:
        return None
    if cursor.words[-1].bare in ("free", "loose") and word in forms_of("cut"):
        return None
    if word in _THROWING and not any(later.bare in ("at", "into") for later in cursor.words):
        # "throws Vance the crowbar"
        return None
    in_their_gear = [item for item in gear.carried(attacker) if set(verbs) & _verbs_for(draft, item)]
    if any(later.bare in _words_of(one) for later in cursor.words[1:] for one in (*weapons, *in_their_gear)):
        # The line names the weapon too.
        return ""
    if fitting := own or [weapon for weapon in weapons if set(verbs) & _verbs_for(draft, weapon)]:
        return _last_used(draft, attacker, fitting) or fitting[0]
    return "" if _usual_attack_will_do(draft, attacker) else None


def _last_used(draft: Draft, attacker: Combatant, weapons: Sequence[str]) -> str:
    """One who has two guns goes on shooting with the one in their hand."""
    for events in islice(draft.past(), _COMMANDS_TO_LOOK_BACK) if weapons[1:] else ():
        for due in (event.due for event in reversed(events) if isinstance(event, Rolled | RollFellDue)):
            if due.who == attacker.name and due.weapon in weapons:
                return due.weapon
    return ""


def _words_of(weapon: str) -> set[str]:
    words = re.findall(r"\w+", weapon.lower())
    return {*words, *(one for word in words for one in singulars(word))}


def _is_verb_of_its_name(word: str, weapon: str) -> bool:
    """Claws claw, and a tranq pistol tranqs. Without an ending, the word is only the weapon's name."""
    is_what_it_does = any(word == f"{part[:-1]}s" for part in weapon.split() if part.endswith("er"))
    return is_what_it_does or (
        any(
            word in forms_of(stem) and word != stem
            for stem in _words_of(weapon.replace("thrower", " thrower")) - {"thrower"}
        )
        or word == weapon.lower().removesuffix("s") != weapon.lower()
    )


def _verbs_for(draft: Draft, weapon: str) -> set[str]:
    return {verb for verb, words in draft.game.pack.weapon_verbs.items() if _words_of(weapon) & set(words)}


def _usual_attack_will_do(draft: Draft, attacker: Combatant) -> bool:
    """Nobody stabs with a rifle. But a weapon of an unknown kind, or a creature's only attack, may be said in any way."""
    if not _verbs_for(draft, attacker.usual_weapon):
        return True
    return attacker.side == "foe" and len(attacker.family("weapon")) == 1


SHARED_HOLES = {
    "N": Hole(_amount),
    "FIGURE": Hole(_figure),
    "FIELD": Hole(_number_field),
    "NAME": Hole(_new_name, fills="NAME", is_free=True),
    "REST": Hole(_rest_of_line, is_free=True, is_any_text=True),
    "NEWCOMERS": Hole(_rest_of_line, is_free=True),
    "ACTIVE": Hole(_one_whose_turn_it_is),
    "CLASS": one_of(_kinds_of_pc, is_a_cue=True),
    "KIND": one_of(_kinds_of_foe, is_a_cue=True),
    "CLOCK": one_of(lambda cursor: [clock.name for clock in cursor.draft.state.clocks], fills="CLOCK"),
    "HAZARD": Hole(_hazard, fills="HAZARD"),
}
