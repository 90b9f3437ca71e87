"""The same turn of speech can change the game or be only story. Its nouns, and whether it has happened, tell which."""

import pytest
from support.night import without_roll_ids

from gmscreen.session.preview import offers_in_place_of

CAST = (
    "pc Bo str 40 com 40 fear 30 hp 12, revolver, crowbar, vaccsuit, credits 300",
    "pc Ines spd 40 fear 30 hp 12, credits 300",
    "pc Tock fear 30 hp 12, credits 300",
    "give bo 2 stimpaks",
    "go pcs Dock",
    "go pcs Galley",
    "foe The Mother health 30 hidden at=Dock",
    "select bo",
    "npc Voss open, health 10",
    "foe 2 Husk combat 40 health 12 claws 1d10",
    "clock Storm 6",
)
MEANT = [
    ("bo finds a brass data wafer", "give bo brass data wafer"),
    ("bo pockets the gewgaw", "give bo gewgaw"),
    ("bo takes a gewgaw from the shelf", "give bo gewgaw"),
    ("bo goes to the back room", 'go bo "back room"'),
    ("bo goes to deck 9", 'go bo "deck 9"'),
    ("bo goes to the dock to find the purser", "go bo dock"),
    ("bo and ines go to the dock while tock stays in the galley", "go bo,ines dock"),
    ("voss gives them a map", "give bo map"),
    ("voss gives everyone a radio", "give pcs radio"),
    ("the crew gets a map", "give bo map"),
    ("the crew finds 100 credits", "pay bo 34; pay ines,tock 33"),
    ("the crew buys a truck for 90", "pay pcs -30; give bo truck"),
    ("the crew sells the crowbar for 30", "lose bo crowbar; pay pcs 10"),
    ("everyone pays 20", "pay pcs -20"),
    ("bo pays 50 for everyone", "pay bo -50"),
    ("bo borrows 50 from ines", "pay bo 50 from ines"),
    ("bo gives ines one of his stimpaks", "hand bo stimpak to ines"),
    ("voss is nervous", "tag voss nervous"),
    ("voss is lying", "tag voss lying secret"),
    ("the mother screams, fear saves", "check pcs fear"),
    ("bo and ines, fear saves", "check bo,ines fear"),
    ("bo made his fear save", "check bo fear @ pass"),
    ("bo strength with ines's help 12 70", "tag bo Helped adv once; check bo strength @ 12 70"),
    ("bo aims his revolver at husk 1", "tag bo aiming"),
    ("bo hits husk 1 with the butt of his revolver 12", "attack bo husk1 unarmed @ 12"),
    ("bo hits husk 1 with a 23", "attack bo husk1 @ 23"),
    ("they attack bo", "attack husks bo"),
    ("husk 1 has 3 left", "set husk1 health=3"),
    ("the galley is now in vacuum", 'hazard "Galley vacuum" vacuum at=Galley'),
    ("the trip takes 2 hours", "time 2h"),
    ("the storm gets closer", "tick storm"),
]
ONLY_STORY = """bo takes the bait; bo takes charge; bo keeps watch; bo has a theory; bo picks up the pace; bo finds the dock
    bo finds a hidden compartment; bo grabs the railing; bo gains a phobia; bo learns nothing; voss gives them a tour
    bo goes to the window; bo goes to find help; bo goes into a rage; bo moves to flank; bo is at the door; bo is late
    voss is the traitor; bo is in vacuum; voss will pay bo 500; voss refuses to pay bo 500; voss would pay bo 500
    voss pays bo 500 on delivery; voss pays bo 500 a week; bo refuses to shoot husk 1; husk 1 will kill ines
    bo went to the dock yesterday; bo pays 20 each for three rooms"""


@pytest.mark.parametrize(("spoken", "written"), MEANT)
def test_it_does_what_its_long_form_does(spoken, written, night):
    as_spoken = night("mothership", *CAST, spoken)
    as_written = night("mothership", *CAST, *written.split("; "))
    assert without_roll_ids(as_spoken.session.state) == without_roll_ids(as_written.session.state)
    assert as_spoken.json["rolls"] == as_written.json["rolls"]


def test_story_and_what_has_not_happened_change_nothing(night):
    game = night("mothership", *CAST)
    for line in ONLY_STORY.replace("\n", ";").split(";"):
        assert game.refusal(line), line


@pytest.mark.parametrize(
    "question", ["is bo prone", "is bo dead?", "does bo have a pulse rifle", "did bo take 5?"]
)
def test_a_question_opens_the_sheet(question, night):
    reply = night("mothership", *CAST).session.submit(question)
    assert (reply.step, reply.look.subject) == (None, "Bo")


@pytest.mark.parametrize(
    ("line", "offer"), [("bo picks up a gewgaw", "give Bo gewgaw"), ("bo goes to the gazebo", "go Bo gazebo")]
)
def test_a_noun_that_is_not_known_is_offered(line, offer, night):
    assert offer in offers_in_place_of(night("mothership", *CAST).session, line)


def test_the_others_are_those_whom_the_last_line_was_not_about(night):
    game = night("mothership", *CAST, "bo goes to the dock", "the others go to the Bridge")
    assert [game[name]["place"] for name in ("Bo", "Ines", "Tock")] == ["Dock", "Bridge", "Bridge"]


def test_a_private_message_does_not_start_with_how_it_is_told(night):
    assert night("mothership", *CAST).play("tell bo privately: he lies") == "Only to Bo: he lies"


def test_what_an_npc_is_said_to_say_needs_no_quotes(night):
    game = night("mothership", *CAST)
    assert game.play("voss says the ledger is gone") == "Voss says the ledger is gone."
    assert game.refusal("bo says the ledger is gone")
