"""Reading what format 1 stored as if format 2 had. A file is upgraded as it is read, and is never rewritten.

All that is known about format 1 is here, the words of the games that it had included. None of it may follow
later changes elsewhere, so this module works on plain data and imports nothing of ours.
"""

import re
from collections.abc import Sequence
from typing import Any

Data = dict[str, Any]

# Format 1 held a roll's terms as the words that were typed. These became fields of every roll,
_SHARED_FLAGS = {"adv": "advantage", "dis": "disadvantage", "secret": "secret"}
# and these became the terms of one game or the other.
_FLAGS = {
    "nostress": "no_stress",
    "class": "class_advantage",
    "aa": "anti_armor",
    "direct": "direct",
    "half": "halved",
    "wounds": "as_wounds",
    "boon": "by_boon",
    "char": "by_characteristic",
    "free": "free",
    "mental": "mental",
    "lasting": "lasting",
}
_RANGES = ("adjacent", "close", "long", "extreme")
_WOUND_TYPES = ("blunt", "bleeding", "gunshot", "fire", "gore")
_WOUND_SIGNS = {"+": "wound_advantage", "-": "wound_disadvantage"}
_CHARACTERISTICS = ("str", "dex", "end", "int")
_NODES = ("wounded", "maimed", "shaken", "broken")
_RIVALS_WORD = "vs "

# What a roll's `amount` meant, by its procedure.
_AMOUNTS = {"overflow": "points_over", "resist": "total_to_beat"}
_NEW_NIGHT = "A new game night"
_PANIC_ROW = re.compile(r"Row [0-9]+, (.*)")


def upgraded_events(events: Sequence[Data], text: str) -> list[Data]:
    """The events of the format 1 line that was typed as this text."""
    upgraded = []
    for old in events:
        event = _upgraded_event(old)
        if event["type"] == "retyped":
            text = event["text"]
        elif event["type"] == "bookmark" and event["name"] == _NEW_NIGHT and _NEW_NIGHT not in text:
            # The night command stored itself as a bookmark. One that the GM typed is still a bookmark.
            event["type"] = "night"
            del event["name"]
        upgraded.append(event)
    return upgraded


def upgraded_state(state: Data, with_ids: bool) -> Data:
    """A format 1 state, from a snapshot or an event. Whatever is not in format 1's shape is left as it is.

    `with_ids` numbers the due rolls as a replay of the log does. That would be wrong for an edited file.
    """
    state = dict(state)
    if isinstance(state.get("fight"), dict):
        state["fight"] = _renamed(state["fight"], "places", "slots")
    if isinstance(state.get("due"), list):
        state["due"] = [_upgraded_roll(due) if isinstance(due, dict) else due for due in state["due"]]
        if with_ids:
            state["due"] = [{"id": f"0.{position}", **due} for position, due in enumerate(state["due"], 1)]
    return state


def with_what_was_open(snapshot: Data) -> Data:
    """A format 1 snapshot with `open` on what it showed the players. Foes and clocks were open unless marked."""
    snapshot = dict(snapshot)
    if isinstance(snapshot.get("combatants"), list):
        snapshot["combatants"] = [_opened_if_a_foe(entry) for entry in snapshot["combatants"]]
    if isinstance(snapshot.get("clocks"), list):
        snapshot["clocks"] = [_opened_unless_secret(entry) for entry in snapshot["clocks"]]
    return snapshot


def _opened_if_a_foe(entry: object) -> object:
    if isinstance(entry, dict) and entry.get("side") == "foe":
        return {"open": True, **entry}
    return entry


def _opened_unless_secret(entry: object) -> object:
    if not isinstance(entry, dict):
        return entry
    clock = dict(entry)
    if not clock.pop("secret", False):
        clock.setdefault("open", True)
    return clock


def is_cut_short(old_file: bytes, as_written_now: bytes) -> bool:
    """Whether a format 1 snapshot is only the start of the one that format 2 writes for the same state."""
    old = _alike_in_both_formats(old_file)
    whole = _alike_in_both_formats(_with_secret_for_open(as_written_now))
    if old.strip() == whole.strip():
        # All that is left to differ is inside a due roll.
        return b"[[due]]" in old and not old_file.endswith(b"\n")
    return whole.startswith(old)


def _with_secret_for_open(snapshot: bytes) -> bytes:
    """Format 1 marked the clocks that were secret, and did not mark the foes and clocks that were open."""

    def as_format_1(table: re.Match[bytes]) -> bytes:
        if table[0].startswith(b"[[clocks]]") and b"\nopen = true\n" not in table[0]:
            keys_before = rb"\A.*\n(?:(?:name|filled|size|every|waited) = .*\n)*"
            return re.sub(keys_before, rb"\g<0>secret = true\n", table[0])
        return table[0].replace(b"\nopen = true\n", b"\n")

    return re.sub(rb"(?m)^\[\[(?:combatants|clocks)\]\]\n(?:.+\n)*", as_format_1, snapshot)


def _alike_in_both_formats(snapshot: bytes) -> bytes:
    """A snapshot without its header, its end and the keys of its due rolls, and with the turn order's old name."""
    body = re.sub(rb"\A(?:(?:#|checksum|format).*\n)*", b"", snapshot)
    body = re.sub(rb"\n#.*\n\[end\]\n\Z", b"", body)
    body = re.sub(rb"(?m)^\[due\.[\w.]+\]\n(?:.+\n)*\n?", b"", body)
    body = re.sub(rb"(?m)(?<=^\[\[due\]\]\n)(?:.+\n?)*", b"", body)
    return re.sub(rb"(?m)^(\[\[fight\.)?slots\b", rb"\1places", body)


def _upgraded_event(old: Data) -> Data:
    event = dict(old)
    for key in ("due", "overruled"):
        if key in event:
            event[key] = _upgraded_roll(event[key])
    match event["type"]:
        case "corrected":
            event["state"] = upgraded_state(event["state"], with_ids=True)
        case "placed":
            event = _renamed(event, "place", "slot") | {"type": "slot"}
        case "fight" if event.pop("surprise", False):
            event["opening"] = "surprise"
        case "rolled":
            event = _renamed(event, "side", "sizes_effect")
            event["row"] = _row_in(event.get("verdict", ""), event["due"]["procedure"])
        case "told" if event.get("follows"):
            event["row"] = _row_in(event["text"], "panic table")
    return event


def _row_in(text: str, procedure: str) -> str:
    """The label of a table's row, which format 1 held only as the end of some words."""
    if procedure == "panic table" and (found := _PANIC_ROW.fullmatch(text)):
        return found[1]
    if procedure in ("wound", "death"):
        return text.rpartition(", ")[2]
    return ""


def _upgraded_roll(old: Data) -> Data:
    due = _renamed(old, "what", "tested")
    procedure = str(due.get("procedure"))
    typed = due.pop("words", [])
    words = [str(word) for word in typed] if isinstance(typed, list) else [str(typed)]
    due |= _flags(words, _SHARED_FLAGS)

    terms = _terms(words)
    rival = _rival([word.removeprefix(_RIVALS_WORD) for word in words if word.startswith(_RIVALS_WORD)])
    if procedure == "opposed" and "skill" in due:
        rival["skill"] = due.pop("skill")
    if rival:
        terms["rival"] = rival
    if procedure in _AMOUNTS and "amount" in due:
        terms[_AMOUNTS[procedure]] = due.pop("amount")
    if terms:
        due["terms"] = terms

    # Its `source` was a PC, a prompt, or the name of a hazard or a condition.
    source = str(due.pop("source", ""))
    if source and (procedure == "stress" or (procedure == "check" and due.get("kind") == "check")):
        due["near"] = source.removeprefix("if near ")
    elif source:
        due["cause"] = source
    return due


def _terms(words: Sequence[str]) -> Data:
    terms = _flags(words, _FLAGS)
    if ranges := [reach for reach in _RANGES if reach in words]:
        terms["range"] = ranges[-1]
    if wound_types := [kind for kind in _WOUND_TYPES if any(word.rstrip("+-") == kind for word in words)]:
        terms["wound_types"] = wound_types
    for sign, field in _WOUND_SIGNS.items():
        if any(kind + sign in words for kind in _WOUND_TYPES):
            terms[field] = True
    if characteristics := [word for word in words if word in _CHARACTERISTICS]:
        terms["characteristic"] = characteristics[0]
    if targets := [word for word in words if re.fullmatch(r"[0-9]+\+", word)]:
        terms["target"] = int(targets[0].removesuffix("+"))
    if nodes := [node for node in _NODES if node in words]:
        terms["nodes"] = nodes
    return terms


def _rival(words: Sequence[str]) -> Data:
    rival = _flags(words, _SHARED_FLAGS) | _terms(words)
    if bonus := sum(int(word) for word in words if re.fullmatch(r"[+-][0-9]+", word)):
        rival["bonus"] = bonus
    return rival


def _flags(words: Sequence[str], fields: dict[str, str]) -> Data:
    return {field: True for word, field in fields.items() if word in words}


def _renamed(data: Data, old: str, new: str) -> Data:
    return {new if key == old else key: value for key, value in data.items()}
