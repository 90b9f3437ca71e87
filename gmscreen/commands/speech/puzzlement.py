"""Saying which words of a line were understood, when the line as a whole was not."""

import re
from collections.abc import Iterable

from gmscreen.commands.arguments import AnyThing, NearMiss, Who
from gmscreen.commands.speech.sentence import QUESTION, Sentence
from gmscreen.commands.speech.words import FILLER
from gmscreen.commands.verb import Verb
from gmscreen.core.english import LITTLE_WORDS, forms_of
from gmscreen.core.names import fold
from gmscreen.core.refusal import NoCommand, Refused
from gmscreen.core.wording import listing
from gmscreen.play.roster import GROUPS

_MOST_WORDS_QUOTED = 6


def puzzlement(sentence: Sentence, verbs: Iterable[Verb]) -> Refused:
    draft = sentence.draft
    known = sentence.known_words | {form for verb in draft.game.pack.weapon_verbs for form in forms_of(verb)}
    known |= {fold(word) for place in draft.state.places for word in place.name.split()}
    passed_over = (
        FILLER.union(LITTLE_WORDS, *(verb.idle_words for verb in verbs)) - sentence.vocabulary | LITTLE_WORDS
    )
    understood = []
    unknown = []
    position = 0
    while position < len(sentence.words):
        word = sentence.words[position]
        if mentions := sentence.mentions_at(position, AnyThing()):
            understood.append(re.sub(",(?! )", ", ", mentions[0].text.replace('"', "")))
            position = mentions[0].end
            continue
        is_known = word.bare in sentence.vocabulary or fold(word.text) in known
        if (not is_known or word.bare in GROUPS) and (refusal := _about_a_name(sentence, position)):
            return refusal
        if is_known or any(map(str.isdecimal, word.digits)):
            if word.bare not in LITTLE_WORDS and word.raw not in (QUESTION, "'s", ":", ",", ";"):
                understood.append(word.raw)
        elif word.bare not in passed_over and any(map(str.isalnum, word.raw)):
            unknown.append(f"'{word.raw}'")
        position += 1
    if not unknown:
        return NoCommand(
            f"Understood {listing(understood, 'and') or 'the words'}, but not what to do. Type help for the commands."
        )
    not_these = listing(unknown, "or", most=_MOST_WORDS_QUOTED)
    if not understood:
        return NoCommand(f"No command or name is {not_these}. Type help for the commands.")
    return NoCommand(
        f"Understood {listing(understood, 'and', most=_MOST_WORDS_QUOTED)}, but not {not_these}."
    )


def _about_a_name(sentence: Sentence, position: int) -> Refused | None:
    """The refusal for a word that could be several names, or is one mistyped."""
    if not sentence.is_a_name_in_doubt(position):
        return None
    try:
        list(Who().read(sentence.cursor(position)))
    except NearMiss as refusal:
        return refusal
    except Refused:
        return None
    return None
