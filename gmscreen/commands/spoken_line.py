"""The steps that a spoken line goes through: put plainly, read, and then checked for what the reading lost."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress

from gmscreen.commands import passed_over
from gmscreen.commands.bare_line import command_of_the_bare_line
from gmscreen.commands.chaining import up_to_a_semicolon
from gmscreen.commands.command import Command
from gmscreen.commands.flourishes import without_its_flourish
from gmscreen.commands.line_reader import LineReader
from gmscreen.commands.not_yet_so import refuse_what_is_not_yet_so, whom_it_asks_about
from gmscreen.commands.on_a_success import check_with_a_reward, with_its_cure
from gmscreen.commands.said_in_secret import with_its_secrecy_put_plainly
from gmscreen.commands.speech.counts import refuse_a_label_taken_for_a_die, refuse_an_amount_taken_for_a_die
from gmscreen.commands.speech.first_look import after_a_first_look
from gmscreen.commands.speech.paraphrases.idiom import Idiom, without_an_idiom_in
from gmscreen.commands.speech.paraphrases.idioms import MISLEADING
from gmscreen.commands.speech.sentence import Sentence
from gmscreen.commands.two_sentences import first_of_two_sentences
from gmscreen.commands.what_is_tested import with_the_right_thing_tested
from gmscreen.core.refusal import Refused
from gmscreen.play.game import Draft

_A_SPEECH_WITH_NO_QUOTES = re.compile(r'(?i)[^"]* (?:says|tells) [^"]*')


def first_command_spoken(
    reader: LineReader, draft: Draft, line: str, game_idioms: Sequence[Idiom], read: Callable[[str], Command]
) -> Command:
    """The first command of a line that is not a verb and its arguments. `read` is the grammar's reading of one."""
    for reading in (
        with_its_secrecy_put_plainly,
        command_of_the_bare_line,
        first_of_two_sentences,
        without_its_flourish,
    ):
        if plainer := reading(reader, draft, line):
            return plainer
    sentence = reader.sentence(draft, line)
    if plainly := without_an_idiom_in(sentence, (*game_idioms, *MISLEADING)):
        sentence = sentence.of(plainly)
    sentence = after_a_first_look(sentence, reader.verbs)
    is_reworded_as_two = ", then " in sentence.line and sentence.line != line
    if is_reworded_as_two and (first := first_of_two_sentences(reader, draft, sentence.line)):
        return first
    if name := whom_it_asks_about(sentence):
        return read(f"look {name}")
    if rewarded := check_with_a_reward(reader, draft, sentence.line):
        return rewarded
    listed = up_to_a_semicolon(reader, draft, sentence.line) if ";" not in line else None
    command = passed_over.with_every_clause(reader, draft, sentence.line, listed or read(sentence.line))
    if command.verb.quotes_anything and sentence.line != line and _A_SPEECH_WITH_NO_QUOTES.fullmatch(line):
        # What someone says is passed on in their own words.
        with suppress(Refused):
            as_typed = read(line)
            command = as_typed if as_typed.verb is command.verb else command
    command = passed_over.with_a_pc_only_hiding(reader, draft, line, command)
    return _with_nothing_lost(reader, sentence, command)


def _with_nothing_lost(reader: LineReader, sentence: Sentence, command: Command) -> Command:
    draft, line = sentence.draft, sentence.line
    refuse_what_is_not_yet_so(sentence, command)
    refuse_a_label_taken_for_a_die(sentence, command)
    refuse_an_amount_taken_for_a_die(sentence, command)
    passed_over.refuse_a_skill_that_was_lost(line, command)
    passed_over.refuse_a_failure_that_was_lost(line, command)
    passed_over.refuse_a_removal_that_is_not_meant(draft, line, command)
    passed_over.refuse_attacks_by_each_on_all(command)
    command = passed_over.with_one_roll_for_one_deed(reader, draft, command)
    command = passed_over.with_its_deeds_skill(reader, draft, line, command)
    command = with_the_right_thing_tested(reader, sentence, command)
    passed_over.refuse_an_ending_that_was_lost(reader, draft, line, command)
    return passed_over.with_lost_time_named_as_story(line, with_its_cure(reader, sentence, command))
