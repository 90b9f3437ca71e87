"""A page that the GM plays from."""

from support.screen_driver import at_the_screen, live


@at_the_screen
async def test_a_page_opened_before_the_crew_came_closes_when_they_leave(night, tmp_path):
    (tmp_path / "n.md").write_text("# Port\n\n## Quay\n> Salt dust.\n\n## Inn\n> Ale.\n")
    async with live(night("wanderstar", "pc Ada", "load n.md")) as screen:
        await screen.type("look quay\ngo ada quay\n")
        assert "Salt dust" in screen.text
        await screen.type("go ada inn\n")
        assert "Salt dust" not in screen.text
