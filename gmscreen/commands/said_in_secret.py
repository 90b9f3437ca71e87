"""A line that asks for secrecy must never run in the open, whichever way it was read."""

import re

from gmscreen.commands.arguments import People
from gmscreen.commands.command import Command
from gmscreen.commands.line_reader import LineReader
from gmscreen.commands.speech.sentence import Sentence
from gmscreen.core.refusal import Refused
from gmscreen.play.game import Draft

_IN_SECRET = re.compile(
    r"(?i)\b(?:secretly|in secret|privately|in private|on the sly|do(?:es)?(?:n['’]t| not) know|don['’]t tell|unbeknownst"
    r"|without \w+ (?:knowing|noticing)|keep (?:it|that) (?:a )?(?:secret|hidden)|(?<!hides"
    r" )(?<!ducks )(?<!dives )(?<!crawls )(?<!looks )under the table)\b"
)
_ONLY_SOME_OR_LATER = re.compile(r"(?i)\b(?:alone|only|when|once|after)\b")
_PRIVATE_ALREADY = ("share", "roll")


def refuse_a_secret_that_would_show(reader: LineReader, draft: Draft, line: str, command: Command) -> None:
    if command.verb.acts_on != "draft" or command.verb.quotes_anything:
        return
    if command.verb.name == "reveal" and command.line != line:
        _refuse_a_sighting_that_is_not_the_crews(reader.sentence(draft, line), command)
    # Of several commands, each is judged by its own words. A paraphrase has only the line's.
    found = _IN_SECRET.search(command.said if command.said and line.startswith(command.said) else line)
    # The word is no use inside a name.
    is_marked_secret = "secret" in re.sub('"[^"]*"', "", command.line).lower()
    if not found or command.verb.name in _PRIVATE_ALREADY or is_marked_secret:
        return
    named = [name for value in command.values if isinstance(value, People) for name in value.names]
    for name in named:
        if draft[name].side == "pc":
            raise Refused(
                f"The players would see that, since it changes {name}'s sheet."
                f" Leave out '{found[0]}', or keep it as a note."
            )


def _refuse_a_sighting_that_is_not_the_crews(sentence: Sentence, command: Command) -> None:
    """What a guard sees, or one player alone, or anyone later on, is not for every phone now."""
    draft = sentence.draft
    subject = sentence.people_in_full_at(0)
    watchers = subject.thing.names if subject and isinstance(subject.thing, People) else ()
    is_seen_by_another = subject and subject.thing != command.values[0] and watchers
    is_by_no_pc = is_seen_by_another and all(draft[name].side != "pc" for name in watchers)
    allowed = sentence.people_in_full_at(1) if sentence.bare[0] == "let" else None
    is_for_one = allowed and isinstance(allowed.thing, People) and not allowed.thing.group
    if is_by_no_pc or is_for_one or _ONLY_SOME_OR_LATER.search(command.said or sentence.line):
        raise Refused(f"That would show it to every player now. If that is meant, type {command.line}.")
