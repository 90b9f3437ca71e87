"""The docs' examples run, and the reference is what the declarations say."""

import re
import shlex

import pytest
from support.night import ROOT, gmscreen
from support.screen_driver import at_the_screen, live

from gmscreen.commands.language import Language
from gmscreen.games import game_package
from gmscreen.store.packs import load_pack
from gmscreen.ui.config import read_config
from gmscreen.ui.themes import Painter
from tools import reference

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(language, start=""):
    return [
        pytest.param(text, id=f"{page.stem}-{number}")
        for page in PAGES
        for number, text in enumerate(
            re.findall(rf"(?ms)^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"))
        )
        if re.match(start, text)
    ]


@pytest.mark.parametrize("script", blocks("gm"))
def test_commands(script, night):
    game = night(re.match(r"# Rules: ([\w-]+)", script)[1], *script.split("\n"))
    assert game.session.seq > 1


@pytest.mark.parametrize("text", blocks("toml", r"(#.*\n)*extends"))
def test_house_rules(text, tmp_path):
    (tmp_path / "house.toml").write_text(text, encoding="utf-8")
    assert load_pack("house.toml").house


@pytest.mark.parametrize("text", blocks("toml", r"# (config|themes/\w+)\.toml"))
def test_settings_and_themes(text, home):
    path = home / text.split()[1]
    path.parent.mkdir(parents=True)
    path.write_text(text, encoding="utf-8")
    assert (
        read_config(pytest.fail).keys
        if path.stem == "config"
        else Painter(path.stem).colors != Painter("derelict").colors
    )


@pytest.mark.parametrize("text", blocks("sh", r"gmscreen (run|show|export|fork|verify)"))
def test_calls(text):
    for line in text.strip().split("\n"):
        done = gmscreen(*shlex.split(line.partition(">")[0], comments=True)[1:])
        assert done.returncode == 0, line
        assert done.stderr == "", line


def test_links_lead_somewhere_and_every_page_is_listed():
    links = {page: re.findall(r"\]\(([^)#:]+)[)#]", page.read_text(encoding="utf-8")) for page in PAGES}
    assert [link for page in PAGES for link in links[page] if not (page.parent / link).exists()] == []
    assert {f"docs/{page.name}" for page in PAGES[1:]} <= set(links[PAGES[0]])


def test_the_reference_is_current():
    assert reference.PAGE.read_text(encoding="utf-8") == reference.page()


def test_ci_calls_the_readmes_test_command():
    command = next(line for line in PAGES[0].read_text(encoding="utf-8").split("\n") if "bin/pytest" in line)
    assert command in (ROOT / ".ci" / "run").read_text(encoding="utf-8")


SCENES = {
    "mothership": [
        *(ROOT / "saves" / "scripts" / "deck-nine.gm").read_text(encoding="utf-8").split("\n")[:6],
        *(
            "hazard Leak radiation level=2",
            "enter vance leak",
            "tag vance Dazed",
            "thread Who cut the coolant line?",
        ),
        *(
            "fight",
            "init okoro @ 80",
            "death ilse @ 1",
            "remove ilse",
            "pc Ilse",
            "death ilse @ 1",
            "note a",
            "undo",
        ),
    ],
    "wanderstar": [
        *(ROOT / "saves" / "scripts" / "hot-compartment.gm").read_text(encoding="utf-8").split("\n")[:8],
        *("trauma bram 1", "fight"),
    ],
}
FIRST = {"pc": "remove ilse", "fight": "end"}
EXAMPLES = [("mothership", verb) for verb in Language(()).verbs.values()]
EXAMPLES += [(game, verb) for game in SCENES for verb in game_package(game).verbs]


@pytest.mark.parametrize(
    ("pack", "verb"),
    [one for one in EXAMPLES if one[1].acts_on != "screen"],
    ids=lambda one: getattr(one, "name", one),
)
def test_each_verbs_example(pack, verb, night):
    game = night(pack, *SCENES[pack], FIRST.get(verb.name, ""))
    assert game.session.rules.language.parse(game.session.draft(), verb.example).verb is verb
    game.play(verb.example)


@at_the_screen
async def test_each_screen_verbs_example(night):
    async with live(night("mothership", *SCENES["mothership"])) as screen:
        for _, verb in EXAMPLES:
            if verb.acts_on == "screen" and verb.name != "quit":
                await screen.type(verb.example + "\n")
                assert screen.app.screen_stack[0].bar.value == "", verb.name
                await screen.press("escape")
