"""A special attack in a creature's notes calls for its roll when it is named."""

import pytest

CAST = (
    "pc Ada sanity 30 body 30",
    "pc Bo sanity 30 body 30",
    'foe Mother open combat 40 claws 1d10 notes="Spore cough (Body save or gain 1d5 Stress); Lullaby: everyone makes a '
    'Sanity save or is drowsy. Gaze: Fear save or flee unless held. Claws: Body save or be torn"',
)


@pytest.mark.parametrize(
    ("line", "called_for"),
    [
        ("the mother uses spore cough on ada", "ada must make a body save or gain 1d5 stress"),
        ("mother coughs spores at ada and bo", "ada and bo must make a body save or gain 1d5 stress"),
        ("the mother sings her lullaby", "everyone makes a sanity save or is drowsy"),
        ("mother gazes at bo", "bo must make a fear save"),
        ("mother claws ada 90", "attack mother ada claws @ 90"),
    ],
)
def test_it_calls_for_what_the_notes_say(line, called_for, night):
    said, typed = (night("mothership", *CAST, one).session.state for one in (line, called_for))
    assert [(due.who, due.tested, due.on_failure.lower()) for due in said.due] == [
        (due.who, due.tested, due.on_failure.lower()) for due in typed.due
    ]


def test_one_that_is_not_for_everyone_needs_a_victim(night):
    assert "Whom" in night("mothership", *CAST).refusal("the mother uses spore cough")
