"""What the start screen says of each pack."""

from support.night import Night
from support.screen_driver import at_the_screen, showing

from gmscreen.session import folders
from gmscreen.store import files
from gmscreen.ui.screens.start import StartScreen


async def packs_listed():
    async with showing(StartScreen, (80, 24)) as screen:
        rows = [line.strip(" │›").split(maxsplit=2) for line in screen.lines if "New: " in line]
        return {name: about for _, name, about in rows}


@at_the_screen
async def test_each_shipped_pack_is_told_apart_in_full_beside_a_long_session_name(home):
    Night(folders.locate("the long and terrible night on the ninth deck")).session.close()
    assert await packs_listed() == {
        "mothership": "table rules: turns by Speed, two rolls to Panic",
        "mothership-1e": "by the book: free turn order, one roll to Panic",
        "wanderstar": "playtest rules: 2d6 tests, Momentum and trauma",
    }


@at_the_screen
async def test_house_rules_give_their_own_summary_and_never_their_bases(home):
    rules = files.user_path("rules")
    rules.mkdir(parents=True)
    (rules / "friday.toml").write_text('extends = "mothership"\nsummary = "no [b]Stress[/b] cap"\n')
    (rules / "free.toml").write_text('extends = "mothership"\nfree_order = true\n')
    (rules / "broken.toml").write_text("extends = \n")
    listed = await packs_listed()
    assert listed["friday"] == "no [b]Stress[/b] cap"
    assert listed["free"] == "your own rules"
    assert listed["broken"].startswith("broken.toml")
