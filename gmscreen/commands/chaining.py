"""A line that holds several commands, each of which is read once the last has run."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress

from gmscreen.commands.arguments import People
from gmscreen.commands.choosing import Ambiguous, NotOneCommand, would_be_refused
from gmscreen.commands.command import Command
from gmscreen.commands.line_reader import LineReader
from gmscreen.commands.speech.sentence import Sentence
from gmscreen.commands.speech.several import (
    could_follow,
    only_says_it_again,
    where_another_could_start,
    whom_it_is_about,
    with_its_subject,
    with_its_subject_and_verb,
    with_its_verb,
)
from gmscreen.commands.tokens import split
from gmscreen.core.english import in_every_form
from gmscreen.core.events import Renamed
from gmscreen.core.names import typed
from gmscreen.core.refusal import Refused
from gmscreen.play.game import Draft
from gmscreen.play.scripts import chosen_in

_DONE_TO_ANOTHER = ("tag", "untag", "kill", "hand")
_GETTING = in_every_form("steal find swipe")


def first_of_several(
    language: LineReader, draft: Draft, line: str, read: Callable[[Draft, str], Command | None]
) -> Command | None:
    """The longest command that `read` finds at the line's start, if what follows it could be another."""
    words = split(line)
    for start in where_another_could_start(draft, line, words, language.vocabulary):
        if line[start:].lower().startswith("using ") or "secretly" in (
            line[start:],
            line[:start].rstrip(", "),
        ):
            # It is more of the same command.
            continue
        head = line[:start].rstrip(" ,;.")
        head = re.sub(r"(?i)[,;]?(?: and)?(?: then| while)?$", "", head)
        with suppress(Refused, NotOneCommand):
            command = read(draft, head)
            if command is None or _ends_in_free_text(language, draft, command):
                continue
            if command.verb.acts_on == "draft" and could_follow(draft, command, line[start:]):
                # A paraphrase may itself be several commands.
                then = f"{command.then}; {line[start:]}" if command.then else line[start:]
                if command.then == head:
                    # It only brought its subject into play, and the line is still to be read as it was said.
                    then = line
                subject = language.sentence(draft, head).subject
                first = command._replace(then=then, said=head, subject=subject)
                if not _is_what_a_check_is_for(language, draft, first):
                    return first
    return None


def _is_what_a_check_is_for(language: LineReader, draft: Draft, first: Command) -> bool:
    """In "Ace grabs the guard, athletics 6 4", the guard is not grabbed whatever the dice say."""
    is_done_to_another = first.subject and first.verb.name in _DONE_TO_ANOTHER and not whom_it_is_about(first)
    is_a_gain = first.verb.name in ("give", "pay") and not _GETTING.isdisjoint(first.said.lower().split())
    if not (is_done_to_another or is_a_gain) or language.sentence(draft, first.then).subject:
        return False
    readings = language.readings(draft, f"{first.subject} {first.then}")
    return bool(readings) and readings[0].verb.name == "check"


def _ends_in_free_text(language: LineReader, draft: Draft, command: Command) -> bool:
    """Whether the last command of a paraphrase, such as say, would swallow whatever was put after it."""
    verb = language.first_verb(draft, command.then.rpartition("; ")[2]) if command.then else None
    return verb is not None and verb.takes_free_text


def in_turn(language: LineReader, draft: Draft, first: Command) -> Iterator[Command]:
    """Each command of a line. A later one is read after the last has run, and is about the same one unless it says."""
    command = first
    yield command
    while command.then:
        earlier = command
        command = _after(language, draft, earlier)
        if command.then and not command.subject and typed(whom_it_is_about(command)) == earlier.subject:
            command = command._replace(subject=earlier.subject)
        if command.verb.sayings.named_after_another and not language.first_verb(draft, earlier.then):
            raise Refused(f"'{earlier.then}' was not understood. For dice of their own, say roll.")
        if command.verb.acts_on != "draft" and not command.verb.is_said_with(split(earlier.then)[0].bare):
            raise Refused(f"'{earlier.then}' was not understood, after {earlier.line}.")
        if command.verb.acts_on != "draft":
            raise Refused(f"{command.verb.name} needs a line of its own.")
        if (earlier.verb.name, command.verb.name) == ("attack", "remove") and draft.state.due:
            raise Refused(
                "One who leaves takes their due rolls along. Settle the attack first, then say that."
            )
        if not only_says_it_again(earlier, command):
            yield command


def _after(language: LineReader, draft: Draft, earlier: Command) -> Command:
    """The command that comes next on a line. It may leave out its subject, or its verb."""
    earlier = _by_their_new_name(draft, earlier)
    rest = _with_the_patient_named(language.sentence(draft, earlier.said), earlier) or _with_the_item_named(
        earlier
    )
    draft.selected = chosen_in(draft.events[-1:]) or whom_it_is_about(earlier)
    if typed_in_full := up_to_a_semicolon(language, draft, rest):
        return typed_in_full
    if line := with_its_subject_and_verb(language.sentence(draft, earlier.said), earlier):
        rest = line
    if said := _with_the_same_subject(language, draft, rest, earlier):
        return said
    repeated = None
    if line := with_its_verb(language.sentence(draft, rest), earlier):
        with suppress(Refused):
            repeated = language.verb_first(draft, earlier.verb, line)
    try:
        command = language.parse(draft, rest)
    except Refused:
        if repeated:
            return repeated
        raise
    if command is None:
        raise Refused("A comment needs no comma before it.")
    if repeated is None or repeated.verb is command.verb or _has_a_verb_of_its_own(language, draft, rest):
        return command
    if would_be_refused(language, draft, command):
        return repeated
    raise Refused(f"'{rest}' could be {repeated.line} or {command.line}. Say which.")


def _by_their_new_name(draft: Draft, earlier: Command) -> Command:
    """In "the guard is called Hollis, and he surrenders", he is Hollis by then."""
    for event in draft.events:
        if isinstance(event, Renamed) and event.who == whom_it_is_about(earlier):
            subject = typed(event.name) if earlier.subject else ""
            return earlier._replace(values=(People((event.name,)), *earlier.values[1:]), subject=subject)
    return earlier


def _with_the_same_subject(language: LineReader, draft: Draft, rest: str, earlier: Command) -> Command | None:
    line = with_its_subject(language.sentence(draft, rest), earlier)
    try:
        return language.parse(draft, line) if line else None
    except Ambiguous:
        raise
    except Refused:
        return None


def up_to_a_semicolon(language: LineReader, draft: Draft, rest: str) -> Command | None:
    """A paraphrase lists its commands so, and they need not be read in any other way."""
    head, _, tail = rest.partition("; ")
    verb = language.first_verb(draft, head) if tail else None
    if verb and not verb.takes_free_text:
        with suppress(Refused):
            return language.verb_first(draft, verb, head)._replace(then=tail, said=head)
    return None


def _with_the_item_named(earlier: Command) -> str:
    """In "buys a rope and gives it to Ilse", it is the rope."""
    if earlier.verb.name != "give":
        return earlier.then
    item = next(value for value in earlier.values if isinstance(value, str))
    return re.sub(r"(?i)^(\w+) (?:it|them)\b", lambda found: f"{found[1]} {typed(item)}", earlier.then)


def _with_the_patient_named(said: Sentence, earlier: Command) -> str:
    """In "Vance stitches Ilse up, intellect 34, heals 5", it is Ilse who is healed."""
    found = re.match(r"(?i)heals? (?=[0-9])", earlier.then)
    if not found or earlier.verb.name != "check":
        return ""
    mentions = [
        said.people_in_full_at(position) for position in range(said.after_its_subject, len(said.words))
    ]
    patient = next((mention.text for mention in mentions if mention), "")
    return f"heal {patient} {earlier.then[found.end() :]}" if patient else ""


def _has_a_verb_of_its_own(language: LineReader, draft: Draft, line: str) -> bool:
    return any(reading.rank.cues for reading in language.readings(draft, line))
