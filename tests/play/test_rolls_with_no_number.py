"""A check that the GM says was passed or failed, with no dice."""

CREW = ("pc Ada fear 30 sanity 30 body 20 combat 30 hp 10, crowbar", "pc Bo fear 30 hp 10")


def test_a_failure_costs_what_any_does_and_can_be_overruled(night):
    game = night("mothership", *CREW, "check pcs fear", "ada passes", "bo fails")
    assert (game["Ada"]["stress"], game["Bo"]["stress"]) == (2, 3)
    assert [(roll["total"], roll["outcome"]) for roll in game.json["rolls"]] == [
        (None, "success"),
        (None, "failure"),
    ]
    game.play("overrule success")
    assert game["Bo"]["stress"] == 2


def test_it_needs_no_due_roll_if_it_names_the_check(night):
    game = night("mothership", *CREW, "bo fails his fear save")
    assert game["Bo"]["stress"] == 3


def test_a_rest_needs_its_ones_digit(night):
    assert "depends on the number" in night("mothership", *CREW, "rest ada ?").refusal("ada passes")


def test_a_hit_makes_damage_due(night):
    game = night("mothership", *CREW, "foe Drone health 5", "ada attacks drone ?", "it hits")
    assert [due.kind for due in game.session.state.due] == ["damage"]


def test_a_miss_is_never_a_failure_to_dodge(night):
    game = night("wanderstar", "pc Ace", "foe Guard rifle 3D", "guard attacks ace ?")
    assert game.refusal("@ miss")
    game.play("it misses")
    assert game.due == []
