"""What the verbs say of themselves is true, and no jumble of their words can break the reader."""

from contextlib import suppress
from random import Random

import pytest
from support.tables import SCENES

from gmscreen.commands.speech.sayings import NO_SAYINGS
from gmscreen.core.refusal import Refused
from gmscreen.session.preview import foresee, offers_in_place_of

# Everyone and everything that the help's examples name.
CASTS = {
    "mothership": (
        'pc Vance class=marine combat=40 sanity=30 health=12 armor=vaccsuit weapon="revolver,scalpel" skill=firearms',
        "pc Ilse health=12 skill=hacking",
        "pc Okoro health=12 weapon=revolver skill=athletics",
        "foe Stalker weapon.claws=2d10",
    ),
    "wanderstar": (
        "pc Vance weapon=sidearm wounded",
        "pc Ilse",
        "pc Okoro",
        "pc Jinx shaken",
        "pc Bram weapon=sidearm wounded",
        "pc Edda",
        "foe Guard damage=3D",
        "foe Stalker damage=3D",
    ),
}
SHARED = (
    "foe 2 Drone",
    "clock Reactor 6",
    "hazard Leak generic damage=1",
    "tag vance Dazed",
    "npc Purser at=Quarters",
    "give vance flare",
    "select vance",
    "fight",
    "skip all",
    "act vance",
)


@pytest.mark.parametrize("pack", CASTS)
def test_each_spoken_example_in_the_help_means_its_verb(pack, night):
    session = night(pack, *CASTS[pack], *SHARED).session
    language = session.rules.language
    found = {}
    for verb in language.verbs.values():
        assert verb.sayings is not NO_SAYINGS, verb.name
        for example in verb.sayings.examples:
            try:
                found[example, verb.name] = language.parse(session.draft(), example).verb.name
            except Refused as refusal:
                found[example, verb.name] = str(refusal)
    assert len(found) > len(language.verbs)
    assert {said: meant for said, meant in found.items() if meant != said[1]} == {}


@pytest.mark.parametrize(("pack", "scene"), [("mothership", "saves"), ("wanderstar", "dodge")])
def test_a_jumble_of_words_is_run_or_refused_and_each_offer_works(pack, scene, night):
    session = night(pack, *SCENES[pack][scene]).session
    verbs = session.rules.language.verbs.values()
    words = [
        word for verb in verbs for line in (verb.example, *verb.sayings.examples) for word in line.split()
    ]
    words += [word for line in SCENES[pack][scene] for word in line.split()]
    words += [",", "and", "'s", "?", "@", '"', "-", "+", "=", "the rest", "0", "²", "1d0", "9" * 30, "[/]"]
    chance = Random(1)
    run = 0
    for number in range(300):
        line = " ".join(chance.choices([*words, *session.state.names * 20], k=chance.randint(1, 5)))
        with suppress(Refused):
            run += bool(foresee(session, line))
        if number % 15 == 0:
            for offer in offers_in_place_of(session, line):
                assert foresee(session, offer), line
    assert 20 < run < 300
