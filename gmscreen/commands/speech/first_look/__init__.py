"""What is named or reworded in a spoken line before the grammar sees it, since it would be read as something else.

Each rewording takes a sentence, and gives its line, changed or not.
"""

from collections.abc import Callable, Mapping
from functools import partial

from gmscreen.commands.speech.difficulty import with_its_difficulty_as_a_tilt
from gmscreen.commands.speech.first_look import (
    aftermath,
    armor,
    attacks,
    bargains,
    captives,
    conditions,
    gear,
    hazards,
    journeys,
    later_clauses,
    names,
    no_attack,
    pages,
    parties,
    presence,
    pronouns,
    rolls,
    second_thoughts,
    sightings,
    skills,
    story,
    supplies,
    tables,
    totals,
    when_and_where,
)
from gmscreen.commands.speech.first_look.callings import (
    with_so_many_of_the_crew_named,
    with_those_of_a_calling_named,
)
from gmscreen.commands.speech.first_look.from_the_notes import (
    with_a_companion_from_the_notes,
    with_an_introduction_as_an_arrival,
    with_each_from_the_notes_placed,
    with_one_from_the_notes_found,
    with_those_from_the_notes_added,
)
from gmscreen.commands.speech.first_look.skill_of_the_deed import (
    with_the_skill_of_its_deed,
    with_the_stat_of_its_skill,
    without_a_skills_bonus_said_again,
)
from gmscreen.commands.speech.first_look.special_attacks import with_a_special_attack_called_for
from gmscreen.commands.speech.first_look.traps import with_a_trap_sprung
from gmscreen.commands.speech.first_look.whom_it_befalls import (
    with_a_later_contraction_in_full,
    with_whom_it_befalls_named,
)
from gmscreen.commands.speech.first_look.whose_save import with_its_roller_named
from gmscreen.commands.speech.paraphrases.which_one import with_a_part_of_a_group_named
from gmscreen.commands.speech.sentence import Sentence
from gmscreen.commands.verb import Verb


def after_a_first_look(sentence: Sentence, verbs: Mapping[str, Verb]) -> Sentence:
    rewordings: list[Callable[[Sentence], str]] = [
        with_a_later_contraction_in_full,
        *second_thoughts.REWORDINGS,
        *totals.REWORDINGS,
        *aftermath.REWORDINGS,
        *captives.REWORDINGS,
        *hazards.REWORDINGS,
        *parties.REWORDINGS,
        *later_clauses.REWORDINGS,
        *when_and_where.REWORDINGS,
        *bargains.REWORDINGS,
        presence.without_an_entrance_in_a_name,
        presence.with_the_fallen_of_a_kind_named,
        names.with_a_place_named_in_full,
        names.with_a_name_that_is_a_little_word_quoted,
        with_those_from_the_notes_added,
        with_an_introduction_as_an_arrival,
        with_a_companion_from_the_notes,
        with_each_from_the_notes_placed,
        with_one_from_the_notes_found,
        with_a_part_of_a_group_named,
        with_those_of_a_calling_named,
        with_so_many_of_the_crew_named,
        with_a_special_attack_called_for,
        with_a_trap_sprung,
        with_whom_it_befalls_named,
        with_its_roller_named,
        without_a_skills_bonus_said_again,
        partial(with_the_skill_of_its_deed, verbs=verbs),
        partial(with_the_stat_of_its_skill, verbs=verbs),
        *pages.REWORDINGS,
        *story.REWORDINGS,
        attacks.with_a_killing_shot_made_sure,
        *pronouns.REWORDINGS,
        *no_attack.REWORDINGS,
        *attacks.REWORDINGS,
        *armor.REWORDINGS,
        *conditions.REWORDINGS,
        *supplies.REWORDINGS,
        *gear.REWORDINGS,
        *sightings.REWORDINGS,
        *names.REWORDINGS,
        *journeys.REWORDINGS,
        *presence.REWORDINGS,
        *skills.REWORDINGS,
        *tables.REWORDINGS,
        *rolls.REWORDINGS,
        with_its_difficulty_as_a_tilt,
    ]
    if "aid" in verbs:
        rewordings.append(gear.with_a_kit_spent)
    for reword in rewordings:
        if (plainer := reword(sentence)) != sentence.line:
            sentence = sentence.of(plainer)
    return sentence
