"""Choosing the one command that a line means, of all the ways in which it can be read."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from gmscreen.commands.arguments import Cursor, People, RestOfLine
from gmscreen.commands.arguments.people_lists import is_a_whole_name
from gmscreen.commands.command import Command
from gmscreen.commands.line_reader import LineReader
from gmscreen.commands.parsing import Incomplete, Matcher
from gmscreen.commands.speech.paraphrases.idiom import without_an_idiom
from gmscreen.commands.speech.readings import Reading
from gmscreen.commands.tokens import split, with_marks_apart
from gmscreen.commands.verb import Verb
from gmscreen.core.due_roll import RollKind
from gmscreen.core.english import LITTLE_WORDS, PRONOUNS, in_every_form, singulars
from gmscreen.core.refusal import MissingStat, Refused
from gmscreen.core.wording import listing
from gmscreen.play.game import Draft
from gmscreen.play.numbering import series_of

# A clause that starts with one of these may be a command only by paraphrase.
_OF_GEAR_OR_COVER = in_every_form(
    "take pocket find pick loot steal buy pay sell give hand collect duck dive crouch shelter"
)


class Ambiguous(Refused):
    """A line has two readings that differ, so no third is to be looked for."""


class NotOneCommand(Exception):
    """A line is not one command. `refusal` is the most that can be said of why, if anything can."""

    def __init__(self, refusal: Refused | None) -> None:
        self.refusal = refusal


def one_command(language: LineReader, draft: Draft, line: str) -> Command:
    """A line that starts with a verb and fits its arguments means that. Any other is read as it would be said."""
    verb = language.first_verb(draft, line)
    refusal = None
    typed = None
    if verb:
        try:
            typed = language.verb_first(draft, verb, line)
        except Refused as problem:
            refusal = problem
        if typed and not took_any_text(typed):
            return typed
        if typed and verb.takes_free_text and _starts_with_a_longer_name(draft, line):
            return _about_that_name(language, draft, line, verb)
    # Someone and something together are no request to look at either.
    readings = [
        one for one in language.readings(draft, line) if one.verb.name != "look" or not all(one.texts)
    ]
    readings = [one for one in readings if not _starts_something_else(one)]
    whole = [
        one for one in readings if one.missing is None and not _drops_a_command(language, draft, line, one)
    ]
    if typed:
        # "mark takes 5" is a bookmark only if nobody is called Mark.
        whole = [one for one in whole if not one.rank.has_unknown_words and not one.left_out]
        first = split(line)[0].bare
        if not is_a_whole_name(draft, first):
            # A note that holds a command's words is still a note.
            whole = [one for one in whole if one.verb.is_said_with(first)]
        return _likeliest(language, draft, whole) if whole else typed
    if whole:
        _refuse_story_that_names_nobody(line, whole[0])
        return _likeliest(language, draft, whole)
    if readings and readings[0].missing is not None and not isinstance(refusal, Incomplete):
        refusal = _asking_for(draft, readings[0])
    raise NotOneCommand(refusal)


def _starts_something_else(reading: Reading) -> bool:
    """As "it starts to rain" does, which is no start of a fight."""
    return reading.verb.name in ("fight", "end") and reading.left_out[:1] == ("to",)


def _starts_with_a_longer_name(draft: Draft, line: str) -> bool:
    """As a line about a Night Shifter does, whose first word alone would start a night with a public title."""
    words = [word.bare for word in with_marks_apart(split(line))[:2]]
    names = [*draft.state.names, *(kind.name for kind in draft.state.kinds)]
    starts = {tuple(series_of(name).lower().split()[:2]) for name in names}
    return len(words) == 2 and any(
        (words[0], second) in starts for second in (words[1], *singulars(words[1]))
    )


def _about_that_name(language: LineReader, draft: Draft, line: str, verb: Verb) -> Command:
    whole = [
        one
        for one in language.readings(draft, line)
        if one.verb is not verb and one.missing is None and not _drops_a_command(language, draft, line, one)
    ]
    if not whole:
        raise NotOneCommand(None)
    return _likeliest(language, draft, whole)


def would_be_refused(language: LineReader, draft: Draft, command: Command) -> bool:
    try:
        _effect_or_question(language, draft, command)
    except Refused:
        return True
    return False


def deed_in(language: LineReader, draft: Draft, clause: str) -> Command | None:
    """The command of play that a clause is by itself, with no help from the selection, if that would run."""
    draft = replace(draft, selected="")
    with suppress(Refused):
        command = language.parse(draft, clause)
        if command and command.is_plain_play and not would_be_refused(language, draft, command):
            return command
    return None


def is_an_answer_not_owed(draft: Draft, command: Command, subject: str = "") -> bool:
    """Whether it gives dice for someone who owes no roll. `subject` is whom the line is about, if it names nobody."""
    if command.verb.name != "answer" or draft.first_play is not None:
        return False
    who = command.values[0]
    assert isinstance(who, People)
    names = who.names or ((subject,) if subject else ())
    return bool(names) and not any(due.who in names for due in draft.state.due)


def is_an_attempt_taken_for_another_roll(draft: Draft, line: str, command: Command) -> bool:
    """The dice of "Vance tries to hack the door, 12" are not for the damage or the Wound that he owes."""
    who = command.values[0]
    assert isinstance(who, People)
    owed = [due for due in draft.state.due if due.who in who.names]
    is_an_attempt = re.search(r"(?i) (?:tries|attempts) to ", line) is not None
    return is_an_attempt and bool(owed) and owed[0].kind not in (RollKind.CHECK, RollKind.HAZARD)


def _refuse_story_that_names_nobody(line: str, reading: Reading) -> None:
    """It may start with someone who is not at the table, so it must not fall on whoever is selected."""
    first = split(line)[0]
    starts_with_story = bool(reading.left_out) and reading.left_out[0].lower() == first.bare
    if starts_with_story and reading.is_left_to_the_selection and first.bare not in PRONOUNS:
        advice = "" if first.bare in LITTLE_WORDS else f" No combatant is called '{first.text}'."
        raise NotOneCommand(Refused(f"Say who that is about.{advice}"))


def _drops_a_command(language: LineReader, draft: Draft, line: str, reading: Reading) -> bool:
    """Whether what it leaves out as story is a command, as "gets up" is in "Vance gets up and fires"."""
    is_a_purpose = reading.left_out[:1] == ("to",)
    if not reading.left_out or is_a_purpose or not (subject := language.sentence(draft, line).subject):
        return False
    if reading.left_out[0].lower() == "is" and len(reading.left_out) == 2:
        # A state, as in "is rattled", could be a condition.
        return True
    clause = " ".join((subject, *reading.left_out))
    # Most lines leave nothing out.
    from gmscreen.commands.speech.paraphrases.idioms import IDIOMS

    clause = without_an_idiom(clause, IDIOMS) or clause
    if reading.left_out[0].lower() in _OF_GEAR_OR_COVER:
        with suppress(Refused):
            if language.in_plainer_words(draft, clause):
                return True
    return any(
        one.is_plain and one.verb.acts_on == "draft" and one.verb is not reading.verb
        for one in language.readings(draft, clause)
    )


def _likeliest(language: LineReader, draft: Draft, readings: Sequence[Reading]) -> Command:
    """The likeliest reading. Where several are as likely, and would work, and differ in effect, the line is refused."""
    # "Bram 12 damage" is the roll that he owes, and no damage to him.
    readings = [one for one in readings if _names_a_roll_that_is_owed(draft, one)] or readings
    tied = [one for one in readings if one.rank == readings[0].rank]
    tied = [one for one in tied if not any(one.adds_a_setting_to(other) for other in tied)]
    if all(one.differs_only_in_order(tied[0]) for one in tied):
        return _command_of(language, draft, tied[0])
    by_effect: list[tuple[object, Command]] = []
    refusals = []
    for reading in tied:
        try:
            command = language.verb_first(draft, reading.verb, reading.line)
            effect = _effect_or_question(language, draft, command)
        except Refused as refusal:
            if _answers_a_roll_that_is_owed(draft, reading) or reading.rank.has_unknown_words:
                # That its dice or its new name do not fit is no reason to take the line for something else.
                raise
            refusals.append(refusal)
            continue
        if all(effect != other for other, _ in by_effect):
            by_effect.append((effect, command))
    likely = [command for effect, command in by_effect if effect or command.verb.sayings.may_restate]
    commands = likely or [command for _, command in by_effect]
    if not commands:
        raise refusals[0]
    if len(commands) > 1:
        raise Ambiguous(f"That could be {listing(command.line for command in commands)}. Say which.")
    return commands[0]


def _command_of(language: LineReader, draft: Draft, reading: Reading) -> Command:
    """A deed that is left out is named to the GM, unless it only says what a check is for."""
    command = language.verb_first(draft, reading.verb, reading.line)
    first = "".join(reading.left_out[:1]).lower()
    starts_a_clause = first in ("the", "a", "an") or (first.endswith("s") and first not in LITTLE_WORDS)
    # In "pays 300 to have it mended", the GM may expect it mended.
    starts_a_clause = starts_a_clause or (first, reading.verb.name) == ("to", "pay")
    only_says_how_it_went = reading.verb.name == "answer" and len(reading.left_out) == 1
    is_a_deed = starts_a_clause and reading.verb.name != "check" and not only_says_how_it_went
    return command._replace(story=" ".join(reading.left_out)) if is_a_deed else command


def _effect_or_question(language: LineReader, draft: Draft, command: Command) -> object:
    if command.verb.acts_on != "draft":
        return command.verb.name, command.values
    try:
        return language.effect_of(draft, command)
    except MissingStat as question:
        return str(question)


def _answers_a_roll_that_is_owed(draft: Draft, reading: Reading) -> bool:
    named = [name for people in reading.about if isinstance(people, People) for name in people.names]
    return reading.verb.sayings.settles_a_due_roll and any(due.who in named for due in draft.state.due)


def _names_a_roll_that_is_owed(draft: Draft, reading: Reading) -> bool:
    is_damage = any(due.kind == RollKind.DAMAGE and due.kind in reading.texts for due in draft.state.due)
    is_a_pick = any(due.kind == RollKind.CHOICE for due in draft.state.due) and bool(
        re.search("@ [a-z]", reading.line)
    )
    return (is_damage or is_a_pick) and not reading.left_out and _answers_a_roll_that_is_owed(draft, reading)


def took_any_text(command: Command) -> bool:
    pairs = zip(command.verb.arguments, command.values, strict=True)
    return any(isinstance(argument, RestOfLine) and value for argument, value in pairs)


def _asking_for(draft: Draft, reading: Reading) -> Refused:
    assert reading.missing is not None
    return Matcher(reading.verb).asking_for(
        reading.verb.arguments[reading.missing], Cursor(draft, "", (), reading.about)
    )
