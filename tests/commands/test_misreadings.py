"""Lines that are easy to take for something else. Each must do what was meant, or nothing."""

import pytest
from support.night import without_roll_ids
from support.tables import SCENES

MEANT = [
    ("mothership", "fight", "doc takes 5 and a wound", 'hit "Doc Okafor" 5; hit "Doc Okafor" 1 wounds'),
    ("mothership", "fight", "doc is down 3 hp", 'set "Doc Okafor" health-=3'),
    ("mothership", "fight", "reyes takes 5 to the arm", "hit Reyes 5"),
    ("mothership", "fight", "imani gets 2 more bleeding", "bleed Imani 2"),
    ("mothership", "fight", "reyes takes 6 after armor", "hit Reyes 6 direct"),
    ("mothership", "fight", "imani takes 1 from bleeding", "hit Imani 1 direct"),
    ("mothership", "fight", "imani is back up", "untag Imani Prone"),
    ("mothership", "ship", "voss has left", "remove Voss"),
    (
        "mothership",
        "ship",
        "doc loses 5 sanity and 3 fear",
        'set "Doc Okafor" sanity-=5; set "Doc Okafor" fear-=3',
    ),
    ("mothership", "damage", "reyes 12 damage", "answer Reyes damage @ 12"),
    ("wanderstar", "damage", "bram 12 damage", "answer Bram damage @ 12"),
    ("wanderstar", "damage", "bram damage 12", "answer Bram damage @ 12"),
    ("wanderstar", "dodge", "edda 9 with momentum", "answer Edda adv @ 9"),
    ("wanderstar", "dodge", "edda 7 with 1 momentum", "answer Edda adv @ 7"),
    ("wanderstar", "damage", "bram's damage is 12", "answer Bram damage @ 12"),
    ("wanderstar", "ship", "take 1 momentum from bram", "momentum Bram -1"),
    ("wanderstar", "ship", "bram is down 1 momentum", "set Bram momentum-=1"),
    ("wanderstar", "ship", "jinx is in the open", 'cover "Jinx Marlow" none'),
    ("wanderstar", "ship", "jinx is exposed", 'cover "Jinx Marlow" none'),
    ("wanderstar", "ship", "sniper is found", "reveal Sniper"),
    ("wanderstar", "fight", "ace is on the ground", 'tag Ace "on the ground"'),
    ("wanderstar", "init", "bram first", "move Bram first"),
]

REFUSED = [
    ("wanderstar", "empty", "hazard Engine Room fire intensity 3"),
    ("wanderstar", "fight", "bram spends momentum to reroll"),
    ("mothership", "saves", "doc 45 +1 stress"),
    ("mothership", "fight", "imani revolver 45"),
    ("mothership", "ship", "imani revolver 45"),
    ("mothership", "fight", "doc fear 45 +1 stress"),
    ("mothership", "fight", "xeno has 1 wound left"),
    ("mothership", "fight", "reyes loses an arm"),
    ("mothership", "fight", "reyes retreats"),
    ("mothership", "fight", "everyone flees"),
    ("mothership", "fight", "reyes shoots xeno 2d10"),
    ("mothership", "fight", "reyes uses 2 shots"),
    ("mothership", "fight", "doc treats imani 34"),
    ("mothership", "ship", "add sentry 4"),
    ("mothership", "ship", "add oxygen 6"),
    ("mothership", "ship", "add 1 wound"),
    ("mothership", "ship", "add 10 minutes"),
    ("mothership", "fight", "reyes hides behind the crates"),
    ("mothership", "fight", "reyes shoots 2 sentries"),
    ("mothership", "fight", "doc takes 6 to the body"),
    ("mothership", "fight", "imani throws reyes the crowbar"),
    ("mothership", "fight", "lurker is out"),
    ("mothership", "ship", "reyes rests 8"),
    ("mothership", "ship", "add armor 5 to xeno"),
    ("mothership", "fight", "reyes shoots xeno and hits"),
    ("mothership", "fight", "xeno takes out reyes"),
    ("mothership", "fight", "reyes takes 2 hits"),
    ("mothership", "panic", "imani is fine"),
    ("mothership", "fight", "doc is stunned in 2 rounds"),
    ("mothership", "fight", "reyes checks the body"),
    ("mothership", "fight", "hold on"),
    ("wanderstar", "ship", "add guard 3"),
    ("wanderstar", "fight", "bram flees"),
    ("wanderstar", "dodge", "edda takes no damage"),
    ("wanderstar", "damage", "bram sidearm 12"),
    ("wanderstar", "dodge", "edda rolls 2d6"),
    ("wanderstar", "dodge", "edda 2d6"),
    ("wanderstar", "ship", "bram spends all his momentum"),
    ("wanderstar", "fight", "bram shoots sorn, he takes 12"),
    ("wanderstar", "dodge", "edda 5, wounded"),
    ("wanderstar", "damage", "12 and stunned"),
    ("wanderstar", "ship", "edda boon used"),
    ("wanderstar", "ship", "ace is out"),
    ("wanderstar", "ship", "edda rolls medic trained"),
    ("wanderstar", "ship", "core is down"),
    ("wanderstar", "ship", "ally Porter leaves"),
]


@pytest.mark.parametrize(("pack", "scene", "said", "meant"), MEANT)
def test_it_does_what_was_meant(pack, scene, said, meant, night):
    as_said = night(pack, *SCENES[pack][scene], said)
    as_meant = night(pack, *SCENES[pack][scene], *meant.split("; "))
    assert without_roll_ids(as_said.session.state) == without_roll_ids(as_meant.session.state)


@pytest.mark.parametrize(("pack", "scene", "said"), REFUSED)
def test_it_is_not_run(pack, scene, said, night):
    assert night(pack, *SCENES[pack][scene]).refusal(said)


@pytest.mark.parametrize(
    ("pack", "scene", "said", "told"),
    [
        ("wanderstar", "init", "ace goes last", "initiative is still due"),
        ("mothership", "empty", "pc Yun, skills biology and chemistry", "Biology has no value yet"),
    ],
)
def test_what_is_left_undone_is_told(pack, scene, said, told, night):
    assert told in night(pack, *SCENES[pack][scene]).play(said)
