"""What is named or reworded in a spoken line before the grammar sees it, since it would be read as something else."""

import re
from collections.abc import Mapping

from gmscreen.commands.speech.paraphrases.which_one import with_a_part_of_a_group_named
from gmscreen.commands.speech.sentence import Sentence
from gmscreen.commands.speech.skill_of_the_deed import with_the_skill_of_its_deed
from gmscreen.commands.speech.whose_save import with_its_roller_named
from gmscreen.commands.verb import Verb
from gmscreen.core.english import plural, singular
from gmscreen.core.kinds_of_word import is_a_thing_to_carry
from gmscreen.core.names import exact, matches, typed
from gmscreen.core.refusal import Refused
from gmscreen.play import gear


def after_a_first_look(sentence: Sentence, verbs: Mapping[str, Verb]) -> Sentence:
    rewordings = (
        with_a_part_of_a_group_named,
        with_its_roller_named,
        lambda said: with_the_skill_of_its_deed(said, verbs),
        _with_a_find_counted,
        _with_a_skill_replaced,
    )
    for reword in rewordings:
        if (plainer := reword(sentence)) != sentence.line:
            sentence = sentence.of(plainer)
    return sentence


def _with_a_find_counted(sentence: Sentence) -> str:
    """ "Takes both stimpaks" is two. Of "the stimpaks", where nobody has any, the count is asked for."""
    found = re.fullmatch(
        r"(?i)(?P<start>.+ (?:takes|grabs|pockets|picks up|finds) )(?P<how_many>both|all the|the) (?P<items>[a-z -]+s)",
        sentence.line,
    )
    if not found:
        return sentence.line
    draft = sentence.draft
    item = gear.called(singular(found["items"].lower()), gear.known_items(draft.game))
    is_at_hand = any(item in gear.holdings(draft.game, who) for who in draft.state.combatants) or any(
        stack.name == item for place in draft.state.places for stack in place.dropped
    )
    if found["how_many"].lower() == "both" and not is_at_hand and is_a_thing_to_carry(found["items"]):
        return f"{found['start']}2 {found['items']}"
    if item and not is_at_hand and plural(item) != item:
        raise Refused(f"How many {plural(item)}? Say the number.")
    return sentence.line


def _with_a_skill_replaced(sentence: Sentence) -> str:
    """Vance's guns should be firearms. To set the second alone would leave both."""
    found = re.fullmatch(r"(?i)(?P<who>.+)['’]s (?P<old>[a-z -]+) should be (?P<new>[a-z -]+)", sentence.line)
    names = sentence.names_between(0, 1) if found else []
    if not found or len(names) != 1:
        return sentence.line
    skills = sentence.draft[names[0]].family("skill")
    old = exact(found["old"], skills)
    is_a_rank = matches(found["new"], ("untrained", "trained", "experienced", "expert", "master"))
    if not old or is_a_rank:
        return sentence.line
    return f"set {typed(names[0])} skill.{typed(old)}= skill.{typed(found['new'])}={skills[old]}"
