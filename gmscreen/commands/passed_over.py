"""A last look at a spoken line that came to one command: a clause that was taken for story may be another."""

import re
from contextlib import suppress
from dataclasses import replace

from gmscreen.commands.choosing import would_be_refused
from gmscreen.commands.command import Command
from gmscreen.commands.line_reader import LineReader
from gmscreen.core.refusal import Refused
from gmscreen.play.game import Draft

# Each side has two words at least, and the second starts with no number, which would be dice.
_BETWEEN_CLAUSES = re.compile(r"(?i)(?<= )\S+?(?P<joint>,(?: and)? | and )(?=[a-z]\S* \S)")
_A_PRONOUN_FIRST = re.compile(r"(?i)^(?:he|she|it|they)\b")
_MOST_CLAUSES = 3


def with_every_clause(language: LineReader, draft: Draft, line: str, command: Command) -> Command:
    """The command, or else the two that the line's halves are, if it lost one of them or took it for text."""
    joints = list(_BETWEEN_CLAUSES.finditer(line))
    if command.then or not _is_plain_play(command) or len(joints) >= _MOST_CLAUSES or '"' in line:
        return command
    for joint in joints:
        head = line[: joint.start("joint")]
        tail = line[joint.end() :]
        subject = language.sentence(draft, head).subject
        named_tail = with_its_pronoun_named(tail, subject)
        second = deed_in(language, draft, named_tail)
        first = deed_in(language, draft, head) if second else None
        if not first or not second or first.then or says_it_twice(first, second, tail):
            continue
        second_subject = language.sentence(draft, named_tail).subject
        # In "Vance tries the door, Vance strength", the first only says what the roll is for.
        if first.verb.takes_bare_dice and second.verb.takes_bare_dice and subject == second_subject:
            continue
        stands_alone = second_subject and second.verb.name != "answer"
        if stands_alone or command.line.strip() in (first.line, second.line):
            return first._replace(then=tail, said=head, subject=subject)
    return command


def with_its_pronoun_named(clause: str, subject: str) -> str:
    return _A_PRONOUN_FIRST.sub(lambda found: subject or found[0], clause)


def says_it_twice(first: Command, second: Command, second_clause: str) -> bool:
    """As "the husk grabs Voss, he's grappled" does."""
    are_conditions = first.verb.name == second.verb.name == "tag"
    return first.line == second.line or (are_conditions and _A_PRONOUN_FIRST.match(second_clause) is not None)


def deed_in(language: LineReader, draft: Draft, clause: str) -> Command | None:
    """The command that a clause is by itself, with no help from the selection."""
    draft = replace(draft, selected="")
    with suppress(Refused):
        command = language.parse(draft, clause)
        if command and _is_plain_play(command) and not would_be_refused(language, draft, command):
            return command
    return None


def _is_plain_play(command: Command) -> bool:
    return command.verb.acts_on == "draft" and not command.verb.quotes_anything
