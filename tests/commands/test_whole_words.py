"""A whole word beats the start of another, and a line with two meanings is refused with both."""

import pytest
from support.rules import pc

from gmscreen.games.mothership.pack import SAVES, STATS


def test_all_rest_is_a_rest_save_each(night):
    game = night("mothership", "load crew", "all rest")
    assert game.names == ["Marlowe", "Tamsin", "Yusuf", "Lark"]
    assert game.due == [(name, "check") for name in game.names]


def test_all_is_a_group_even_when_it_is_empty(night):
    assert "nobody in 'all'" in night("mothership").refusal("all rest")


def test_a_name_beats_the_start_of_every_verb(night):
    language = night("mothership").session.rules.language
    starts = sorted({name[:3] for name in language.verbs if not language.knows(name[:3])} - {"all"})
    game = night("mothership", *(pc(start.capitalize()) for start in starts))
    assert {"tim", "red", "res"} <= set(starts)
    for start in starts:
        game.play(f"{start} takes 3")
        assert game[start.capitalize()]["health"] == 7, start
        game.play(start)
        assert game.session.selected == start.capitalize()


def test_one_word_of_a_name_is_whole_too(night):
    game = night("mothership", pc('"Tim Bell"'), "tim fear 24")
    assert game.last_roll == (24, "success")


def test_the_start_of_a_verb_still_beats_the_start_of_a_name(night):
    assert night("mothership", pc("Timon"), "tim 10m").json["time"] == 600


def test_another_word_for_a_verb_beats_the_start_of_a_name(night):
    game = night("mothership", pc("Waite"), "foe Ambusher", "wait 10m", "ambush free")
    assert (game.json["time"], game.json["round"]) == (600, 1)


def test_a_word_for_a_group_beats_the_start_of_a_name(night):
    game = night(
        "mothership", pc("Wen"), "ally Crewman health=9", "foe 2 Drone health=9", "foe Droneship health=9"
    )
    game.play("hit crew 1", "hit drones 2")
    assert [game[name]["health"] for name in game.names] == [9, 9, 7, 7, 9]


@pytest.mark.parametrize("stat", [*STATS, *SAVES, "instinct"])
@pytest.mark.parametrize(("sign", "result"), [("-", 35), ("+", 45)])
def test_a_stat_and_a_signed_number_is_refused_with_two_lines_that_work(night, stat, sign, result):
    game = night("mothership", f"pc Wen {stat}=40")
    roll, change = f"check Wen {stat} {sign}5", f"set Wen {stat}{sign}=5"
    refusal = game.refusal(f"wen {stat} {sign}5")
    assert roll in refusal
    assert change in refusal
    assert f"needs under {result}" in game.play(roll)
    game.play(change)
    assert game["Wen"][stat] == result


@pytest.mark.parametrize("line", ["wen san −5", "pcs sanity -5", "all sanity -5 # ouch", '"Wen" SANITY -5'])
def test_it_is_refused_however_it_is_spelled(night, line):
    assert "sanity-=5" in night("mothership", pc("Wen")).refusal(line)


@pytest.mark.parametrize("line", ["wen sanity -5 24", "wen sanity save -5", "save wen sanity -5"])
def test_dice_or_the_word_save_make_it_a_roll(night, line):
    assert "needs under 25" in night("mothership", pc("Wen")).play(line)


def test_a_skill_cannot_be_lost_so_a_sign_after_it_is_a_roll(night):
    assert "-1" in night("wanderstar", "pc Ace recon=trained").play("ace recon -1")


def test_names_in_a_row_are_a_list_unless_one_could_be_acting_on_the_other(night):
    game = night("mothership", "load crew", "check lark yusuf fear", "check lark,,yusuf sanity")
    assert game.due == [("Lark", "check"), ("Yusuf", "check")] * 2
    assert game.refusal("heal lark yusuf 3").endswith("lark,yusuf")
    assert "commas" not in game.refusal("heal lark, yusuf lots")


def test_a_name_is_never_the_start_of_a_stat(night):
    assert night("mothership", "pc Rosa body 30", "pc Bo").refusal("rosa checks on bo")
