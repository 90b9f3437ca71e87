"""Lines and stat blocks that are pasted, or typed faster than they are read."""

import pytest
from support.night import assert_fields
from support.screen_driver import at_the_screen, live


@at_the_screen
async def test_pasted_lines_run_in_order_and_wait_at_a_refusal(night):
    game = night("mothership")
    async with live(game) as screen:
        await screen.paste("pc A\r\n\r\n  pc B\r\nhit zed 1\r\npc C\r\npc D")
        assert game.session.state.names == ["A", "B"]
        assert screen.current.bar.value == "hit zed 1"
        assert "2 pasted lines to come" in screen.below
        await screen.press("ctrl+u", "enter")
        assert game.session.state.names == ["A", "B", "C"]
        assert screen.current.bar.value == "pc D"


@at_the_screen
async def test_a_stat_block_pasted_from_a_pdf_can_start_hidden(night):
    game = night("mothership")
    async with live(game) as screen:
        await screen.paste("Hauler [C:65 4d10\nDMG I:35 AP:10\nW:3(40)]\n")
        assert "Hauler joins" in screen.below
        await screen.type(" hidden\n")
        assert_fields(game["Hauler"], {"hidden": True, "health": 40, "ap": 10})


@pytest.mark.parametrize(("opening", "closing"), [(" ", " "), ("[", "]")])
@at_the_screen
async def test_prose_under_a_pasted_stat_block_goes_to_its_notes(opening, closing, night):
    game = night("mothership")
    block = f"THE STOWAWAY\n{opening}C: 65 Talons 2d10 DMG or Acid\nSpit 1d10 DMG\nI: 55 AP: 5\nW: 3(20){closing}\n"
    prose = "Special: Whoever hears it must\nsave or gain 1d5 Stress. It was the cap-\ntain.\nFears fire.\n"
    async with live(game) as screen:
        await screen.paste(block + prose)
        await screen.type(" hidden\n")
    foe = game["THE STOWAWAY"]
    assert_fields(foe, {"weapon": {"talons": "2d10", "acid spit": "1d10"}, "health": 20, "hidden": True})
    assert foe["notes"] == "Whoever hears it must save or gain 1d5 Stress. It was the captain. Fears fire."


@at_the_screen
async def test_lines_typed_blind_past_a_refusal_wait_their_turn(night):
    game = night("mothership")
    async with live(game) as screen:
        await screen.type("pcc A\npc B\npc ")
        assert screen.current.bar.value == "pcc A"
        assert list(screen.current.bar.waiting) == ["pc B", "pc "]
        await screen.paste("C\npc D\n")
        await screen.press("ctrl+u", *"pc A", "enter")
        assert game.session.state.names == ["A", "B", "C", "D"]


@at_the_screen
async def test_nothing_holds_more_of_a_line_than_it_takes_to_refuse_it(night):
    async with live(night("mothership")) as screen:
        bar = screen.current.bar
        await screen.paste("x" * 200_000)
        await screen.type("yz\n" + "w" * 5000)
        assert bar.value == "x" * 4001
        assert list(bar.waiting) == ["w" * 4001]
