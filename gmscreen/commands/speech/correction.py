"""A correction as it is said, such as "no, I meant guard 2", laid on the command that it corrects."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from gmscreen.commands.arguments import AnyThing, DiceThrown, LooseWords, People
from gmscreen.commands.choosing import deed_in, would_be_refused
from gmscreen.commands.command import Command
from gmscreen.commands.language import Language
from gmscreen.commands.speech.sentence import Sentence
from gmscreen.commands.speech.words import FILLER
from gmscreen.commands.verb import Verb
from gmscreen.core.english import CORRECTING, LITTLE_WORDS, PRONOUNS, forms_of
from gmscreen.core.events import Event, Rolled
from gmscreen.core.names import typed
from gmscreen.core.refusal import Refused
from gmscreen.core.wording import listing
from gmscreen.play.game import Draft
from gmscreen.play.numbering import series_of

# With one of these, a line adds to the last command rather than mending it.
_ADDING = ("too", "also", "again", "another", "more")
_ONLY_LEADING_IN = ("wait", "actually", "make", "said", "type", "typed", "wrong", "rolled", "got", "hit")
_DICE_AND_STAKES = re.compile(r"(?: @ ?(?P<total>=)?[^,]*?| \?)?(?P<stakes>(?: or |, on a success ).*)?$")


class _Piece(NamedTuple):
    """A name, a number or any other word that says something."""

    text: str
    kind: str
    # Its words' positions in its sentence.
    start: int
    end: int


def corrected(language: Language, draft: Draft, last: str, correction: str) -> str:
    """The `last` line with one thing changed. The draft is of the table as it was before that line."""
    command = language.parse(draft, last)
    unclear = f"It is not clear what to change in '{last}'. Type fix 1 and the whole line as it should be."
    if command is None or command.verb.acts_on != "draft":
        raise Refused(unclear)
    if command.verb.name == "answer" and command.line.split()[-1] == "all":
        raise Refused("Several rolls were made at once. Type undo, and then give the dice that you have.")
    if line := _with_its_doer_changed(language, draft, last, command, correction):
        return line
    try:
        if command.then:
            return _with_its_first_name_corrected(language, draft, command, correction, unclear)
        return _with_one_change(language, draft, command, correction, unclear)
    except Refused:
        if not command.verb.quotes_anything and (
            line := _with_its_figure_changed(language, draft, last, correction)
        ):
            return line
        if _says_it_all_again(language, draft, command, correction):
            return correction
        raise


def with_the_apps_dice(language: Language, draft: Draft, line: str, first_time: Sequence[Event]) -> str:
    """A mended line with the faces that the app threw, if it is now someone else's roll. A fix would throw again."""
    throws = [
        event for event in first_time if isinstance(event, Rolled) and event.by_app and not event.sizes_effect
    ]
    mended = language.parse(draft, line)
    who = mended.values[0] if mended and mended.values and not mended.then else None
    if len(throws) != 1 or not (mended and isinstance(who, People)) or throws[0].due.who in who.names:
        return line
    faces = [_Piece(str(face), "number", 0, 0) for _, face in throws[0].faces]
    with_them = _with_other_dice(mended, faces)
    return with_them if deed_in(language, draft, with_them) else line


def _says_it_all_again(language: Language, draft: Draft, command: Command, correction: str) -> bool:
    """As "Ilse takes 5" does, in place of "Vance takes 7"."""
    restated = deed_in(language, draft, correction) if language.sentence(draft, correction).subject else None
    return restated is not None and restated.verb is command.verb


def _with_its_doer_changed(
    language: Language, draft: Draft, last: str, command: Command, correction: str
) -> str:
    """ "Guard 3 clubs Pell for 5" comes to a command that names only Pell, and Guard 2 is no new victim."""
    old, said = language.sentence(draft, last), language.sentence(draft, correction)
    doers, meant = old.names_between(0, 1), said.names_between(0, len(said.words))
    if len(doers) != 1 or len(meant) != 1 or doers[0] in command.line:
        return ""
    is_of_their_kind = series_of(meant[0]) == series_of(doers[0])
    return typed(meant[0]) + last[old.words[old.after_its_subject - 1].end :] if is_of_their_kind else ""


def _with_its_figure_changed(language: Language, draft: Draft, last: str, correction: str) -> str:
    """The line as it was said, with its only figure replaced, or the only one that has the same word after it."""
    said = language.sentence(draft, correction)
    new = list(_pieces(said, start=0, verb=None))
    figures = [piece for piece in new if piece.kind == "number" and piece.text.isdecimal()]
    if (
        len(figures) != 1
        or "rolled" in said.bare
        or "not" in said.bare
        or any(one.kind == "name" for one in new)
    ):
        return ""
    unit = said.bare[figures[0].end :]
    old = language.sentence(draft, last)
    slots = [piece for piece in _pieces(old, start=0, verb=None) if piece.kind == "number"]
    slots = [slot for slot in slots if old.bare[slot.end : slot.end + len(unit)] == unit]
    is_plain = len(slots) == 1 and slots[0].text.isdecimal() and not set(_ADDING) & set(said.bare)
    return _with(old, slots[0], figures[0].text) if is_plain else ""


def _with_one_change(
    language: Language, draft: Draft, command: Command, correction: str, unclear: str
) -> str:
    old = language.sentence(draft, command.line)
    said = language.sentence(draft, correction)
    slots = list(_pieces(old, start=1, verb=None))
    pieces = list(_pieces(said, start=0, verb=command.verb))
    numbers = [piece for piece in pieces if piece.kind == "number"]
    if numbers and command.verb.quotes_anything and "not" not in said.bare:
        # More likely it is about dice than about a number in some words of story.
        raise Refused(unclear)
    # The app rolled, or the line gave faces and this is their sum.
    is_for_the_apps_dice = "rolled" in said.bare and "@" not in command.line
    has_no_number = not any(slot.kind == "number" for slot in slots)
    is_the_whole_throw = "total" in said.bare or is_for_the_apps_dice or has_no_number
    if (
        is_the_whole_throw
        and len(numbers) == 1
        and all(one in numbers or one.text == "total" for one in pieces)
    ):
        pieces = numbers
    if _are_only_dice(said, pieces) or (is_the_whole_throw and pieces and pieces == numbers):
        if not any(isinstance(argument, DiceThrown) for argument in command.verb.arguments):
            raise Refused(unclear)
        return _with_other_dice(command, pieces)
    new, denied, kept = _sorted_out(said, pieces, slots)
    if denied and len(new) > 1:
        # The rest of "that was Pell who fell, not Brog" is story.
        new = [piece for piece in new if piece.kind != "word" or denied[0].kind == "word"]
    if len(new) != 1 or any(word in _ADDING for word in said.bare):
        raise Refused(unclear)
    slots = [slot for slot in denied or slots if slot.kind == new[0].kind and slot.text not in kept]
    slots = _of_doer_or_target(said, new[0], slots)
    lines = [_with(old, slot, new[0].text) for slot in slots]
    lines = [line for line in lines if _is_of_the_same_form(language, draft, command, line)]
    if (
        len(lines) > 1
        and new[0].kind == "number"
        and all(would_be_refused(language, draft, one) for one in _parsed(language, draft, lines))
    ):
        # No one die can show it, so it is their total.
        return _with_other_dice(command, new)
    if len(lines) > 1 and new[0].kind == "name":
        lines = _on_the_same_side(language, draft, command, lines) or lines
    if len(lines) > 1:
        raise Refused(f"That could be {listing(lines)}. Type fix 1 and the one that you mean.")
    if not lines:
        raise Refused(unclear)
    return lines[0]


def _of_doer_or_target(said: Sentence, new: _Piece, slots: list[_Piece]) -> list[_Piece]:
    """In "I meant Ace shoots" it is the one who shoots, and in "he was shooting at Ace" it is not."""
    if new.kind != "name" or len(slots) < 2:
        return slots
    deed = [word for word in said.bare[new.end :] if word != "who"][:1]
    if not said.attack_verbs.union(("shot", "attacks")).isdisjoint(deed):
        return slots[:1]
    return slots[1:] if any(word in PRONOUNS for word in said.bare) else slots


def _with_its_first_name_corrected(
    language: Language, draft: Draft, first: Command, correction: str, unclear: str
) -> str:
    """Of several commands, a name can be changed in the first if the rest name nobody."""

    def kinds_in(text: str) -> set[str]:
        return {piece.kind for piece in _pieces(language.sentence(draft, text), start=0, verb=first.verb)}

    if kinds_in(correction) != {"name"} or "name" in kinds_in(first.then):
        raise Refused(unclear)
    mended = _with_one_change(language, draft, first._replace(then=""), correction, unclear)
    return f"{mended}, {first.then}"


def is_about_an_earlier_line(language: Language, draft: Draft, last: str, correction: str) -> bool:
    """Whether it names someone, where the last line only gave dice, or lacks the one whom it denies or who rolled."""
    said = language.sentence(draft, correction)
    names = [piece for piece in _pieces(said, start=0, verb=None) if piece.kind == "name"]
    denied = [
        piece.text.lower() for piece in names if "not" in said.bare[max(0, piece.start - 1) : piece.start]
    ]
    with suppress(Refused):
        if command := language.parse(draft, last):
            lacks_the_denied = any(name not in command.line.lower() for name in denied)
            is_of_anothers_dice = "rolled" in said.bare and any(
                piece.text.strip('"') not in command.line for piece in names
            )
            return bool(names) and (command.verb.name == "answer" or lacks_the_denied or is_of_anothers_dice)
    return False


def _with_other_dice(command: Command, numbers: Sequence[_Piece]) -> str:
    found = _DICE_AND_STAKES.search(command.line)
    assert found is not None
    dice = " ".join(number.text for number in numbers)
    sign = found["total"] or "" if len(numbers) == 1 else ""
    return f"{command.line[: found.start()]} @ {sign}{dice}{found['stakes'] or ''}"


def _parsed(language: Language, draft: Draft, lines: Sequence[str]) -> list[Command]:
    return [command for line in lines if (command := language.parse(draft, line))]


def _pieces(sentence: Sentence, start: int, verb: Verb | None) -> Iterator[_Piece]:
    """What a line says. With a `verb`, the words that only say that verb again are passed over."""
    position = start
    while position < len(sentence.words):
        word = sentence.words[position]
        mentions = sentence.mentions_at(position, AnyThing())
        end = mentions[0].end if mentions else position + 1
        if mentions:
            yield _Piece(mentions[0].text, "name", position, end)
        elif word.digits.lstrip("+-")[:1].isdecimal():
            yield _Piece(word.digits, "number", position, end)
        elif word.bare != "@" and not (verb and _says_nothing(sentence, verb, word.bare)):
            yield _Piece(word.raw, "word", position, end)
        position = end


def _are_only_dice(said: Sentence, pieces: Sequence[_Piece]) -> bool:
    """Several numbers in a row are the whole throw again, though some are as they were."""
    if len(pieces) < 2 or any(piece.kind != "number" for piece in pieces):
        return False
    in_a_row = said.words[pieces[0].start : pieces[-1].end]
    return all(word.digits.isdecimal() or word.bare in (",", "and") for word in in_a_row)


def _says_nothing(sentence: Sentence, verb: Verb, word: str) -> bool:
    if word in FILLER or word in LITTLE_WORDS or word in CORRECTING or word in _ONLY_LEADING_IN:
        return True
    is_an_attack = any(word in forms_of(one) for one in sentence.draft.game.pack.weapon_verbs)
    return (
        word in verb.idle_words
        or verb.is_said_with(word)
        or (is_an_attack and "STRIKES" in verb.sayings.holes)
    )


def _sorted_out(
    said: Sentence, pieces: Sequence[_Piece], slots: Sequence[_Piece]
) -> tuple[list[_Piece], list[_Piece], list[str]]:
    """What a correction brings in, the slots that it denies with "not", and the texts that it only repeats."""
    new = []
    denied = []
    kept = []
    for piece in pieces:
        same = [slot for slot in slots if slot.text.lower() == piece.text.lower()]
        lead_in = [word for word in said.bare[: piece.start] if word not in ("a", "an", "the", "at")]
        if lead_in[-1:] == ["not"] or lead_in[-2:] == ["instead", "of"]:
            if not same:
                raise Refused(f"The last command does not say {piece.text}. Type fix to pick an earlier one.")
            denied += same
        elif (
            same and piece.kind == "number" and said.bare[piece.end : piece.end + 1] in (["was"], ["should"])
        ):
            # As in "the 71 was a 17".
            denied += same
        elif same:
            kept += [slot.text for slot in same]
        else:
            new.append(piece)
    return new, denied, kept


def _with(old: Sentence, slot: _Piece, text: str) -> str:
    is_the_only_number = sum(piece.kind == "number" for piece in _pieces(old, start=1, verb=None)) == 1
    if is_the_only_number and slot.kind == "number" and slot.text.startswith("-") and text[0].isdecimal():
        # One who paid 100, and really paid 150, has still paid.
        text = f"-{text}"
    return old.line[: old.words[slot.start].start] + text + old.line[old.words[slot.end - 1].end :]


def _is_of_the_same_form(language: Language, draft: Draft, command: Command, line: str) -> bool:
    """Whether a line differs from the command in one argument, and there by a thing of the same kind."""
    with suppress(Refused):
        mended = language.parse(draft, line)
        if mended and mended.verb is command.verb and not mended.then:
            changes = [
                (was, now) for was, now in zip(command.values, mended.values, strict=True) if was != now
            ]
            return len(changes) == 1 and _kinds(changes[0][0]) == _kinds(changes[0][1])
    return False


def _kinds(value: object) -> object:
    """A weapon is no correction of an option such as adv."""
    return set(value.found) if isinstance(value, LooseWords) else type(value)


def _on_the_same_side(language: Language, draft: Draft, command: Command, lines: Sequence[str]) -> list[str]:
    """The lines in which a foe takes a foe's place, or one of the crew that of another."""

    def sides(one: Command | None) -> list[set[bool]]:
        people = [value for value in one.values if isinstance(value, People)] if one else []
        return [{draft[name].side == "foe" for name in value.names} for value in people]

    return [line for line in lines if sides(language.parse(draft, line)) == sides(command)]
