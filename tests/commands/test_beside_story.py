"""A command beside a clause of story that holds names or the rules' nouns."""

import pytest

from gmscreen.views.recap.as_text import markdown
from gmscreen.views.recap.story import Story

SCENE = (
    "pc Ada int 30 fear 30 hp 12, hacking",
    "foe Warden combat 30 health 10",
    "clock Core Free 3",
    "go ada,warden Nave",
    "location Crypt",
)


@pytest.mark.parametrize(
    ("line", "command", "story"),
    [
        (
            "ada yells the override phrase and the warden is stunned",
            "tag warden Stunned",
            "ada yells the override phrase",
        ),
        ("ada rips the core out, fill the core free clock", "tick core 3", "ada rips the core out"),
        ("the warden grabs ada and holds her aloft", "tag ada Grabbed", "holds her aloft"),
    ],
)
def test_the_command_is_run_and_the_story_is_named(line, command, story, night):
    game = night("mothership", *SCENE)
    assert f"Only story: {story}" in game.play(line)
    assert game.session.state == night("mothership", *SCENE, command).session.state


@pytest.mark.parametrize(
    "clause",
    [
        "ada yanks 3 cables",
        "ada loses her nerve",
        "ada never wavers",
        "the warden ignores her armor",
        "the warden slumps over unconscious",
    ],
)
def test_a_clause_that_may_be_meant_for_the_rules_is_not_story(clause, night):
    assert night("mothership", *SCENE).refusal(f"{clause}, fill the core free clock")


def test_the_players_do_not_see_the_story(night):
    game = night("mothership", *SCENE, "ada yells the override phrase and the warden is stunned")
    assert "override" not in markdown(Story(game.players, ""), is_full=True)
