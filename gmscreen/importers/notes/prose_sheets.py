"""Reading one creature's sheet from clauses of prose, such as "Tough. Armor 2, claws 2D"."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from random import Random

from gmscreen.core.english import singular
from gmscreen.core.names import printable, typed
from gmscreen.core.refusal import Refused
from gmscreen.core.state import Combatant, State
from gmscreen.importers.entry_reader import EntryReader
from gmscreen.importers.notes.outline import (
    TextLine,
)
from gmscreen.importers.prep import Recruit
from gmscreen.play.fields import MAX_TEXT, UNKNOWN
from gmscreen.play.gear import known_items

_A_WEAPON = re.compile(r"(?i)(?:[a-z-]+:? ){1,3}\(?[0-9]+d[0-9]*(?: ?[+-] ?[0-9]+)?\)?(?: \w+){0,2}")
# "Bite (damage 2D)", "bite - 2D damage", or "club (2 damage)"
_DAMAGE_AS_WRITTEN = re.compile(
    r"(?i)(?<=[a-z])(?<!weapon)(?<!attack):? (?:[—–-] )?"
    r"\(?(?:(?:damage|dmg):? (?P<after>[0-9][0-9d+]*)|(?P<before>[0-9][0-9d+]*) (?:damage|dmg))\)?"
)
# "Shock baton 2D (mental)"
_A_KIND_OF_HARM = re.compile(
    r"(?i)\b([0-9]+d[0-9+]*) \((mental|stun|stunning|non-?lethal|poison|fire|shock)\)"
)
# "Weapon: club", or "cudgel damage 2"
_WEAPON_WITH_NO_DICE = re.compile(
    r"(?i)(?:\b(?:weapons?|attacks?): *(?!none)(?P<labelled>(?:[a-z-]+ )?[a-z-]+?)(?:,? damage [0-9]+)?"
    r"|(?<=[,.;:] )(?P<flat>(?:[a-z-]+ )?[a-z-]+) damage [0-9]+)(?= *(?:$|[;.|]|,(?! *(?:damage )?[0-9])))"
)
_A_RANK = re.compile(
    r"(?i)(?!(?:an?|the|is|very|well|badly) )(?:[a-z-]+ ){1,2}(?:trained|experienced|expert|master|(?:dis)?advantaged?|\+[0-4])"
)
_DICE = re.compile(r"(?i)\b[0-9]+d[0-9]*\b")
A_FIGURE = re.compile(r"(?i)\b(?:armou?r|health|hp|combat|wounds):? [0-9]+")
_A_SCORE = re.compile(r"[A-Z]{3}:? [0-9]+(?: [A-Z]{3}:? [0-9]+)*")
_SKILL_LIST = re.compile(r"(?i)\bskills?: *(?P<skills>[^.;|]+)")
_ARMOR = re.compile(r"(?i)armou?r +[0-9]+")
# These head a line of one creature's stats, and are nobody's name.
STAT_LABEL = re.compile(r"(?i)\b(?:characteristics|stats|skills?|attacks?|weapons?|(?P<field>armou?r))\s*:")
_GEAR_LIST = re.compile(
    r"(?i)\b(?:carries|carrying|gear|equipment|inventory|items|loot): *(?P<items>[^.;|]+)"
)
_ONE_ITEM = re.compile(
    r"(?i)(?:an? |the |(?P<count>[0-9]{1,2}) )?(?P<name>(?!credits|cr$|none|nothing)[a-z][a-z' -]*)"
)
_FIRST_CLAUSES = 5
_MOST_CLAUSES = 20


def npc_from(reader: EntryReader, name: str, text: str, fewest_stats: int) -> list[Recruit]:
    gear = [_as_gear(listed) for listed in _GEAR_LIST.finditer(text)]
    text = _SKILL_LIST.sub(_with_their_ranks, _GEAR_LIST.sub("", text))
    clauses = [clause.strip() for clause in re.split(r"[,;.()]", STAT_LABEL.sub(r"\g<field> ", text))]
    stats = [clause for clause in clauses if _A_RANK.fullmatch(clause) or _ARMOR.fullmatch(clause)]
    notes = _as_prose([clause for clause in clauses if clause and clause not in stats])
    if len(stats) >= fewest_stats:
        with suppress(Refused):
            who = as_a_foe(reader, f"1 {typed(name)}, {', '.join(stats + gear)}", notes).who
            if unread := next((one for one in clauses if _DICE.search(one)), ""):
                reader.remark(
                    f"{who.name} has no weapon, and '{unread}' is only in the notes. Write one like rifle 3D"
                )
            return [Recruit(who.but(side="npc"))]
    return []


def with_what_they_carry(reader: EntryReader, who: Combatant) -> Combatant:
    """A list after "Carries" in their notes is their gear and their purse."""
    notes = re.sub(r"\bCarries (?=an? |[0-9])", "Carries: ", who.text("notes"))
    listed = ", ".join(map(_as_gear, _GEAR_LIST.finditer(notes)))
    if listed and not who.family("gear"):
        with suppress(Refused):
            sheet = as_a_foe(reader, f'1 "It" {listed}').who.sheet
            carried = {key: value for key, value in sheet.items() if key.startswith(("gear.", "credits"))}
            return who.but(sheet=carried | who.sheet)
    return who


def creature_from(reader: EntryReader, line: TextLine, who: str, text: str) -> list[Recruit]:
    """It is a creature if most of its first clauses are stats, with a weapon's dice among them. The rest are its notes."""
    text = _SKILL_LIST.sub(_with_their_ranks, _GEAR_LIST.sub(_as_gear, text))
    text = _DAMAGE_AS_WRITTEN.sub(_with_plain_damage, text)
    text = _A_KIND_OF_HARM.sub(r"\1. Its damage is \2", text)
    text, lack_dice = _WEAPON_WITH_NO_DICE.subn(_with_unknown_dice, text)
    text, label_count = STAT_LABEL.subn(r"\g<field> ", text)
    clauses = [
        clause.strip() for clause in re.split(r"[;|]|,(?![0-9]{3}\b)|\.+(?:\s|$)", text) if clause.strip()
    ]
    # Labels, armor and ranks show that these are stats, however late the weapon comes.
    has_armor = any(_ARMOR.fullmatch(clause) for clause in clauses)
    has_ranks = sum(bool(_A_RANK.fullmatch(clause)) for clause in clauses[:_FIRST_CLAUSES]) > 1
    may_be_weapons = clauses[: _MOST_CLAUSES if label_count or has_armor or has_ranks else _FIRST_CLAUSES]
    if len(clauses) < 2 or not (lack_dice or any(_A_WEAPON.fullmatch(clause) for clause in may_be_weapons)):
        return []
    stats: list[str] = []
    notes: list[str] = []
    unread: dict[str, Refused] = {}
    for clause in clauses[:_MOST_CLAUSES]:
        # Shoot (trained) is said as Shoot trained.
        stat = re.sub(r" \((\w+)\)$", r" \1", clause)
        try:
            given = as_a_foe(reader, f'1 "It" {stat}').who
            # In prose, "one lung" is nothing that they carry.
            is_description = set(given.family("gear")) - set(known_items(reader.draft.game).values())
            is_only_prose = is_description or _is_only_like_a_value(stat, given)
            (notes if is_only_prose and not stat.startswith("gear.") else stats).append(stat)
        except Refused as refusal:
            notes.append(clause)
            unread[clause] = refusal
    scores = sum(bool(_A_SCORE.fullmatch(clause)) for clause in notes)
    # A figure that this game has no use for, as in "Health 8, Bite 2D", still shows that these are stats.
    figures = sum(bool(A_FIGURE.fullmatch(clause)) for clause in notes)
    if (
        not stats
        or len(stats) + figures < 2
        or 2 * (len(stats) + scores + figures) < min(len(clauses), _FIRST_CLAUSES)
    ):
        return []
    for clause, cause in unread.items():
        _remark_on_a_clause(reader, line, clause, cause)
    if lack_dice:
        reader.remark(
            f"{reader.line_named(line.number)}: a weapon has no dice, so you will be asked for its damage"
        )
    reader.point_at(reader.line_named(line.number))
    with reader.blaming():
        return [as_a_foe(reader, f"{who} {', '.join(stats)}", _as_prose(notes + clauses[_MOST_CLAUSES:]))]


def _is_only_like_a_value(clause: str, given: Combatant) -> bool:
    """In "Loud, broke, loyal", a word happens to start a value's name, such as Broken."""
    written = f"{' '.join(given.sheet)} {' '.join(map(str, given.sheet.values()))}".lower()
    words = re.findall("[a-z]+", written)
    is_a_start = any(word.startswith(clause.lower()) for word in words) and clause.lower() not in words
    return clause.isalpha() and is_a_start


def _remark_on_a_clause(reader: EntryReader, line: TextLine, clause: str, cause: Refused) -> None:
    if _A_SCORE.fullmatch(clause) or re.fullmatch(r"(?i)(?:health|hp):? [0-9]+", clause):
        _remark_on_figures_of_another_game(reader, line, clause)
    elif re.search("[0-9]", clause):
        remark = f"{reader.line_named(line.number)}: '{clause}' is only in the notes. {cause}"
        reader.remark(remark.rstrip("."))


def _remark_on_figures_of_another_game(reader: EntryReader, line: TextLine, clause: str) -> None:
    """Once is enough for a file."""
    remark = "is only in the notes, as are others like it: this game has no such number"
    if not any(remark in earlier.text for earlier in reader.prep.remarks):
        reader.remark(f"{reader.line_named(line.number)}: '{clause}' {remark}")


def _as_gear(listed: re.Match[str]) -> str:
    """Credits, and a weapon with its dice, are left as they are."""
    clauses = []
    for text in re.split(r",(?![0-9]{3}\b)(?: and)? | and ", listed["items"].strip()):
        item = _ONE_ITEM.fullmatch(text)
        clauses.append(_as_one_item(item["name"].lower(), item["count"]) if item else text)
    return ", ".join(clauses)


def _with_their_ranks(listed: re.Match[str]) -> str:
    """A skill of the GM's own is known for one only by its rank."""
    skills = [skill.strip() for skill in listed["skills"].split(",")]
    has_no_rank = re.compile(
        r"(?i)(?!none$|.*(?:trained|experienced|expert|master|advantaged?)$)[a-z-]+(?: [a-z-]+)?"
    )
    return f"Skills: {', '.join(f'{one} trained' if has_no_rank.fullmatch(one) else one for one in skills)}"


def _as_prose(clauses: Sequence[str]) -> str:
    """A clause that starts with a small letter followed a comma."""
    return "".join(f"{', ' if one[0].islower() else '. '}{one}" for one in clauses)[2:]


def _as_one_item(name: str, count: str | None) -> str:
    return f'gear."{singular(name)}"={count}' if count else f'gear."{name}"=1'


def _with_plain_damage(found: re.Match[str]) -> str:
    amount = found["after"] or found["before"]
    return f" damage {amount}" if amount.isdecimal() else f" {amount}"


def _with_unknown_dice(found: re.Match[str]) -> str:
    return f'weapon."{(found["labelled"] or found["flat"]).strip()}"={UNKNOWN}'


def as_a_foe(reader: EntryReader, words: str, notes: str = "") -> Recruit:
    """What a count, a name and a sheet would be in a foe command."""
    draft = reader.draft
    empty = State(rules=draft.state.rules, game=draft.state.game)
    # Its dice are seeded so that the preview and a later load agree.
    trial = replace(draft, state=empty, selected="", library=dict, first_play=None, rng=Random(words))
    trial.perform(trial, f"foe {words}")
    who = trial.state.combatants[0]
    count = int(words.partition(" ")[0])
    if len(trial.state.combatants) != count:
        raise Refused("That is more than a sheet.")
    sheet = (
        who.sheet | {"notes": printable(notes[:MAX_TEXT])}
        if notes and "notes" not in who.sheet
        else who.sheet
    )
    return Recruit(who.but(name=who.name.removesuffix(" 1") if count > 1 else who.name, sheet=sheet), count)
