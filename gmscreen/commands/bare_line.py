"""What a line means is never to hang on how it opens, on an adverb, a tense or a full stop. So these go first."""

import re

from gmscreen.commands.arguments.people_lists import is_a_whole_name
from gmscreen.commands.choosing import deed_in
from gmscreen.commands.command import Command
from gmscreen.commands.line_reader import LineReader
from gmscreen.commands.speech.bare_words import in_plain_marks, without_idle_words, without_its_lead_in
from gmscreen.commands.speech.tenses import in_the_present
from gmscreen.commands.speech.usual_verbs import with_its_usual_verb
from gmscreen.core.refusal import Refused
from gmscreen.play.game import Draft

_AN_OPENER = re.compile(
    r"(?i)(?:(?:ok|okay|oh(?!,? (?:wait|no|sorry))|ah|um|er|hmm|alright|all right"
    r"|anyway|then|and|but first|now|suddenly|eventually|finally"
    r"|at last|after that|afterwards?|upstairs|downstairs|elsewhere|please)[,.:!]?"
    r"|(?:right|well|fine|good|great|cool|yes|yeah|sure|first|also|outside)[,.!]"
    r"|right(?= so )|so(?! (?:is|are|does|do|did|has|have)\b),?|meanwhile(?!,? (?:back |over )?(?:at|in|on) )[,:]?) +(?=\S)"
)
_DICE_SAID_LAST = re.compile(
    r"(?i)(?:(?:,| and) (?:s?he |they |it )?(?:rolls|rolled|got) (?:an? )?(?:[0-9]+(?:(?:,| and|,? and an?)? [0-9])*)"
    r"|(?<=[a-z]) \((?:[0-9]+(?:,? [0-9]+)*)\)|, (?:[1-6](?:\+[1-6]){1,2}))$"
)


def command_of_the_bare_line(reader: LineReader, draft: Draft, line: str) -> Command | None:
    """The command without such things, or None if the line has none or they are a part of its text."""
    if rest := _after_its_opener(reader, draft, line):
        return reader.parse(draft, rest)
    bare = line
    for pare in (
        in_plain_marks,
        without_its_lead_in,
        without_idle_words,
        in_the_present,
        with_its_usual_verb,
    ):
        bare = pare(reader.sentence(draft, bare))
    if bare == line:
        return _roll_with_its_dice_last(reader, draft, line)
    try:
        command = reader.parse(draft, bare)
    except Refused:
        # After a name and a colon, it is the full stop that shows a speech.
        if ": " in line:
            return None
        raise
    if command is None or _has_a_use_for_now(command, line):
        return None
    if not command.ends_in_text:
        return command
    # A text stays as it was typed, though what leads up to it need not.
    lead, colon, text = line.partition(":")
    bare_lead = bare.partition(":")[0]
    return reader.parse(draft, f"{bare_lead}:{text}") if colon and bare_lead != lead else None


def _after_its_opener(reader: LineReader, draft: Draft, line: str) -> str:
    opener = _AN_OPENER.match(line)
    if not opener or is_a_whole_name(draft, opener[0].strip(" ,.:!")):
        return ""
    rest = reader.sentence(draft, line[opener.end() :])
    # "And Vance" and "now Vance" say more than the name does.
    return rest.line if len(rest.words) > rest.after_its_subject else ""


def _has_a_use_for_now(command: Command, line: str) -> bool:
    return line.endswith(" now") and any("now" in one.label.split() for one in command.verb.arguments)


def _roll_with_its_dice_last(reader: LineReader, draft: Draft, line: str) -> Command | None:
    """In "Vance lies to the guard, he rolled 5 and 4", they are that roll's dice, whoever else owes one."""
    found = _DICE_SAID_LAST.search(line)
    deed = line[: found.start()] if found else ""
    if not (found and reader.sentence(draft, deed).subject):
        return None
    dice = re.findall("[0-9]+", found[0])
    roll = deed_in(reader, draft, f"{deed}, {' '.join(dice)}")
    return roll if roll and roll.verb.name in ("check", "attack") and not roll.then else None
