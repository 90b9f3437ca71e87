"""Names that are also words, or that share a word with a place or with another name."""

import re

from gmscreen.commands.arguments.people_lists import is_a_whole_name
from gmscreen.commands.speech import patterns
from gmscreen.commands.speech.sentence import Sentence
from gmscreen.core.english import in_digits
from gmscreen.core.names import typed
from gmscreen.core.refusal import Refused
from gmscreen.play import places
from gmscreen.play.numbering import series_of


def _with_a_name_that_is_a_verb_in_full(sentence: Sentence) -> str:
    """In "tick 2 leaps at Ace", Rivet Tick 2 is no tick of a clock."""
    found = patterns.match(r"(?i)(?P<who>(?P<word>[a-z]+) [0-9]+) (?=[a-z]+s\b)", sentence.line)
    mention = (
        sentence.people_called(found["who"])
        if found and found["word"].lower() in sentence.vocabulary
        else None
    )
    return f"{mention.text} {sentence.line[found.end() :]}" if found and mention else sentence.line


def with_a_name_that_is_a_little_word_quoted(sentence: Sentence) -> str:
    """In "Vance and Will go", Will would be passed over. In "Vance stands and will shoot", it should be."""
    found = patterns.match(r"(?i)(?P<others>[^,]+?,? (?:and|but) )(?P<word>will|may|can)\b", sentence.line)
    others = patterns.sub(r"(?i),? (?:and|but) $", "", found["others"]) if found else ""
    if not (found and is_a_whole_name(sentence.draft, found["word"]) and sentence.people_called(others)):
        return sentence.line
    return f'{found["others"]}"{found["word"]}"{sentence.line[found.end() :]}'


def with_a_place_named_in_full(sentence: Sentence) -> str:
    """ "The vault" is the Cold Vault, and no Vault Hound."""
    state = sentence.draft.state

    def in_full(found: re.Match[str]) -> str:
        word = found["word"].lower()
        meant = [name for name in places.names_of(state) if name.lower().endswith(f" {word}")]
        if len(meant) != 1:
            return found[0]
        names = [series_of(name).lower().split() for name in state.names]
        is_the_place = any(word in name[:-1] for name in names) and all(word != name[-1] for name in names)
        return f"the {meant[0].lower().removeprefix('the ')}" if is_the_place else found[0]

    return patterns.sub(
        r"(?i)\bthe (?P<word>[a-z]+)(?=$|,| (?:is|fills|and|with|for)\b)", in_full, sentence.line
    )


def _with_a_name_that_is_a_number_in_full(sentence: Sentence) -> str:
    """In "Vance 50, seven 30", Unit Seven is no die."""
    numbered = {
        word.lower(): who.name
        for who in sentence.draft.state.combatants
        for word in who.name.split()
        if who.side == "pc" and word.isalpha() and in_digits(word).isdecimal()
    }
    return patterns.sub(
        r"(?<=, )[a-zA-Z]+(?= [0-9])",
        lambda found: typed(numbered[found[0].lower()]) if found[0].lower() in numbered else found[0],
        sentence.line,
    )


def _with_both_of_a_kind_named(sentence: Sentence) -> str:
    """Of five smugglers, "both" are the two who are with some of the crew."""
    found = patterns.match(r"(?i)both(?: of)?(?: the)? ", sentence.line)
    names = sentence.names_between(0, 1) if found else []
    if len(names) <= 2:
        return sentence.line
    state = sentence.draft.state
    standing = [name for name in names if state[name].status == "ok"]
    in_view = [
        name for name in standing if places.has_crew(state, state[name].place) and state[name].is_known
    ]
    in_the_fight = [name for name in standing if state.fight and state.fight.slot(name)]
    two = next((some for some in (standing, in_the_fight, in_view) if len(some) == 2), None)
    if two is None:
        raise Refused(f"Which two? There are {len(names)}.")
    return ",".join(map(typed, two)) + sentence.line[sentence.words[sentence.after_its_subject - 1].end :]


REWORDINGS = (
    _with_both_of_a_kind_named,
    _with_a_name_that_is_a_number_in_full,
    _with_a_name_that_is_a_verb_in_full,
)
