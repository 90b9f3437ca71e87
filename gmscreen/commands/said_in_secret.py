"""A line that asks for secrecy must never run in the open, whichever way it was read."""

import re

from gmscreen.commands.arguments import People
from gmscreen.commands.choosing import deed_in
from gmscreen.commands.command import Command
from gmscreen.commands.line_reader import LineReader
from gmscreen.commands.speech.sentence import Sentence
from gmscreen.core.refusal import Refused
from gmscreen.play.game import Draft

_FROM_THE_PLAYERS = (
    r"secretly|in secret|\(secret\)|privately|in private|on the sly|gm only(?!:)|off[ -]?screen|behind their backs"
    r"|(?<!hides )(?<!ducks )behind the screen|blind roll|without (?:(?:him|her|them) )?knowing(?: it)?|unknowingly"
    r"|^unseen(?=,)|(?<=is )(?:quietly|silently)(?= [a-z]+ed$)"
    r"|(?:(?:s?he|they|the players|the crew) )?do(?:es)?(?:n['’]t| not) know(?: it)?(?: yet)?"
    r"|don['’]t tell (?:him|her|them|the players)|keep (?:it|that) (?:a )?(?:secret|hidden)(?: from the players)?"
    r"|(?:unbeknownst|unknown) to (?:the )?\w+|hidden from the players"
    r"|(?<!hides )(?<!ducks )(?<!dives )(?<!crawls )(?<!looks )under the table"
)
# Of a roll or a move, these only say that it is stealthy.
_UNOBSERVED = (
    r"unnoticed|(?:nobody|no one) (?:sees|notices)(?: it)?|without (?:the )?\w+ (?:knowing|noticing|seeing)"
)
_IN_SECRET = re.compile(rf"(?i)(?<!\w)(?:{_FROM_THE_PLAYERS}|(?P<unobserved>{_UNOBSERVED}))(?!\w)")
_WITH_ITS_JOINTS = re.compile(rf"(?i),? ?(?:\b(?:but|and) )?{_IN_SECRET.pattern.removeprefix('(?i)')},?")
_ONLY_TEXT = re.compile(r'(?i)"[^"]*"|\bnotes?\b.*| #.*')
_ONLY_SOME_OR_LATER = re.compile(r"(?i)\b(?:alone|only|when|once|after)\b")
_PRIVATE_ALREADY = ("share", "roll")


def with_its_secrecy_put_plainly(reader: LineReader, draft: Draft, line: str) -> Command | None:
    """A condition, a roll or a move, read without the words that ask for secrecy, which could pass for a name."""
    found = _WITH_ITS_JOINTS.search(line) if '"' not in line else None
    if not found:
        return None
    joint = "," if found[0].endswith(",") else ""
    plain = f"{line[: found.start()]}{joint} {line[found.end() :].strip()}".strip(" ,")
    command = deed_in(reader, draft, plain)
    if command is None or command.then:
        return None
    if command.verb.name == "go" or (command.verb.name == "check" and found["unobserved"]):
        return command
    if command.verb.name == "tag":
        return deed_in(reader, draft, f"{command.line.removesuffix(' open')} secret")
    return deed_in(reader, draft, f"{plain} secret") if command.verb.name == "check" else None


def refuse_a_secret_that_would_show(reader: LineReader, draft: Draft, line: str, command: Command) -> None:
    if command.verb.acts_on != "draft" or command.verb.quotes_anything:
        return
    if command.verb.name == "reveal" and command.line != line:
        _refuse_a_sighting_that_is_not_the_crews(reader.sentence(draft, line), command)
    whole = _IN_SECRET.search(_ONLY_TEXT.sub("", line))
    if whole and not whole["unobserved"] and command.verb.name == "tag" and command.then:
        raise Refused("Give each secret a line of its own.")
    clock = draft.state.clock(str(command.values[0])) if command.verb.name == "tick" else None
    if whole and clock and not clock.secret:
        raise Refused(f"The players can see that clock. Hide it first, or leave out '{whole[0]}'.")
    # Of several commands, each is judged by its own words. A paraphrase has only the line's.
    said = command.said if command.said and line.startswith(command.said) else line
    found = _IN_SECRET.search(_ONLY_TEXT.sub("", said))
    # The word is no use inside a name.
    is_marked_secret = "secret" in re.sub('"[^"]*"', "", command.line).lower()
    if not found or command.verb.name in _PRIVATE_ALREADY or is_marked_secret:
        return
    is_only_stealthy = found["unobserved"] and (command.verb.takes_bare_dice or command.verb.name == "go")
    # The players only lose sight of one who slips away.
    is_a_departure = command.verb.name in ("go", "remove", "hide")
    named = [draft[name] for value in command.values if isinstance(value, People) for name in value.names]
    for who in named if not is_only_stealthy else ():
        if who.side == "pc" or (who.is_known and not is_a_departure):
            raise Refused(
                f"The players would see that happen to {who.name}. Leave out '{found[0]}', or keep it as a note."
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
