"""A spoken line may ask about something, or tell of what has not happened. Neither changes the game."""

import re

from gmscreen.commands.arguments import Newcomers, People
from gmscreen.commands.command import Command
from gmscreen.commands.speech.sentence import QUESTION, Sentence
from gmscreen.core.names import typed
from gmscreen.core.refusal import Refused

_ASKING = ("is", "are", "was", "does", "did", "has", "can")
_NOT_YET = re.compile(
    r"(?i)\b(?:would|could|might|almost|nearly|tomorrow|yesterday|maybe|perhaps|unless(?! they | s?he )|or so they think|in a dream"
    r"|(?:next|last) (?:session|week)|just kidding|on delivery|on completion"
    r"|(?:refuse|decline|pretend|threaten|promise|plan|offer|forget|intend|agree|hope)s? to"
    r"|(?<=[0-9] )(?:credits )?(?:a|per) (?:day|week|month))\b"
)
# What follows one of these is only thought, or is still to come.
_SUPPOSED = re.compile(
    r"(?i)(?:^(?:until|when|before|so that|imagine|ask whether|it looks like|rumou?r says)"
    r"|\b(?:claim|think|believe|dream|insist|suspect)s?(?: that)?) "
)
_COMING_LATER = re.compile(
    r"(?i)\b(?:(?:next|every|each) (?:round|turn)|soon|shortly|(?:is|are) (?:coming|on (?:the|their) way))$"
)
# One who "will shoot" is declaring an action, where one who "will pay" is making a promise.
_TO_COME = re.compile(r"(?i) ?(?:will|['’]ll|(?:is|are) (?:going|about) to(?= (?!the )[a-z]+ ))\b")


def whom_it_asks_about(sentence: Sentence) -> str:
    """The name in a question such as "is Vance prone", as it would be typed, or "" for any other line."""
    if len(sentence.words) < 3 or sentence.bare[0] not in _ASKING:
        return ""
    mention = sentence.people_in_full_at(1)
    return typed(mention.thing.names[0]) if mention and isinstance(mention.thing, People) else ""


def refuse_what_is_not_yet_so(sentence: Sentence, command: Command) -> None:
    verb = command.verb
    brings_someone_in = any(isinstance(one, Newcomers) for one in verb.arguments)
    if (
        brings_someone_in
        and not sentence.line.lower().startswith(verb.name)
        and (later := _COMING_LATER.search(sentence.line))
    ):
        raise Refused(f"With '{later[0]}', they are not here yet. Say it when they are, or start a clock.")
    if verb.acts_on != "draft" or verb.quotes_anything or brings_someone_in:
        return
    # What is quoted, or is in someone's notes, is only text.
    said = re.sub(r'(?i)"[^"]*"|\b(?:notes?|thread)\b.*', "", command.said or sentence.line)
    is_a_roll = verb.takes_bare_dice
    if is_a_roll:
        # In "Vance nearly slips, speed 34", the roll itself is real.
        said = "" if command.line[-1].isdecimal() else said.rpartition(",")[2]
    found = _NOT_YET.search(said)
    if QUESTION in command.line and QUESTION not in sentence.line:
        raise Refused("That is a question. To have it happen, leave out the question mark.")
    found = found or re.fullmatch(r"(?i)next session", command.then.rpartition("; ")[2])
    supposed = _SUPPOSED.search(said)
    if supposed and not found and _starts_a_clause(sentence.of(said[supposed.end() :])):
        found = supposed
    if sentence.subject and not (found or is_a_roll):
        found = _TO_COME.match(sentence.line, sentence.words[sentence.after_its_subject - 1].end)
    if found and found[0].lower() not in map(str.lower, " ".join(sentence.draft.state.names).split()):
        raise Refused(
            f"With '{found[0].strip()}', that has not happened. Say it when it does, or keep it as a note."
        )


def _starts_a_clause(words: Sentence) -> bool:
    """It has someone and what they do, where "claims the reward" and "suspects Vance" have not."""
    after_them = words.bare[words.after_its_subject : words.after_its_subject + 1]
    return (
        bool(words.subject and after_them)
        and after_them[0].isalpha()
        and after_them[0] not in ("and", "of", "with")
    )
