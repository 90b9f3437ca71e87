"""Each set phrase's example, said at a real table, does what its plain words do."""

import re
from contextlib import ExitStack

import pytest
from support.night import Night

from gmscreen.commands.speech.paraphrases.idiom import without_an_idiom
from gmscreen.commands.speech.paraphrases.idioms import IDIOMS, MISLEADING
from gmscreen.core.refusal import Refused
from gmscreen.games import game_package

NOTES = "# Night\n\n## Cellar\n\n> Damp.\n\n## Memo\n\n> Pay up.\n"
STAGE = (
    "load notes.md",
    "npc Pell open, a survey, credits 50",
    "npc Pim open",
    "npc Quill open, carries survey, flask",
    "foe Lurker hidden",
    "clock Tide 8 filled=1",
    "clock Reactor 6",
    "clock Purge 6",
    "thread Who stole it?",
    "table Noises A; B; C",
    "location Dock",
    "location Brig",
    "location Tower",
    "location Mine",
    "go all Galley",
    "npc Lookout at=Tower",
)
MOTHERSHIP = (
    "pc Vance marine str 40 spd 35 int 30 com 45 san 25 fear 35 body 35 health 9/15, revolver, crowbar, vaccsuit, "
    "throwing knives 1d5, computers, credits 5000, wounds 1, "
    "carries 3 flares, 2 ropes, key, stimpak, patch kit, first aid kit, tracker, badge, rum",
    "pc Ilse scientist str 30 spd 35 int 50 com 25 san 45 fear 25 body 25 hp 12, rope, vaccsuit, stimpak, credits 300",
    "npc Voss open, revolver, key, credits 900",
    "foe Guard open combat 30 health 9, revolver",
    "foe Husk open combat 30 health 9 claws 1d10",
    "foe 2 Drone open combat 30 health 9, smg",
    "hazard Fire 1d5 damage",
    *STAGE,
)
WANDERSTAR = (
    "pc Ace dex advantage, recon trained, persuade trained, rifle 3D, credits 500, boon Lucky",
    "pc Vance medic trained, rifle 3D, wounded",
    "pc Ilse medic trained",
    "pc Bram",
    "npc Voss open, broker trained",
    "foe Guard open, pistol 2D",
    *STAGE,
)
AILING = (
    "tag vance Bad sleep",
    'tag vance "Broken leg"',
    'tag vance "Bad leg"',
    "tag vance Bleeding 2",
    "tag vance Blinded",
    "tag vance Grabbed",
    "tag pcs Sealed",
    "tag ilse Bleeding 1",
    "set ilse stress=5",
    "set ilse sanity-=5",
    "hit vance 8",
    "hit ilse 8",
    "kill drone 2",
    "drop vance revolver",
    "cover vance light",
    "tag vance Maimed",
    "enter vance fire",
)
# An example is tried at the first of these where its plain words work.
SCENES = (
    ("mothership", MOTHERSHIP),
    ("wanderstar", WANDERSTAR),
    ("mothership", (*MOTHERSHIP, *AILING, "ilse intellect 98")),
    ("mothership", (*MOTHERSHIP, "fight", "@ all", "vance shoots guard 12")),
    ("mothership", (*MOTHERSHIP, "fight", "@ all", "act guard", "vance fear ?")),
    ("mothership", (*MOTHERSHIP, "stress vance 4", "shore vance c free @ 5")),
    ("mothership", (*MOTHERSHIP, "stress vance 30")),
    ("wanderstar", (*WANDERSTAR, "set ace wounded", "fight", "guard attacks ace")),
)


@pytest.fixture(scope="module")
def tables(tmp_path_factory):
    folder = tmp_path_factory.mktemp("idioms")
    (folder / "notes.md").write_text(NOTES)
    with pytest.MonkeyPatch.context() as patch, ExitStack() as open_sessions:
        patch.chdir(folder)
        patch.setenv("GMSCREEN_HOME", str(folder / "home"))
        games = [Night(folder / str(number), pack) for number, (pack, _) in enumerate(SCENES)]
        for game, (_, lines) in zip(games, SCENES, strict=True):
            open_sessions.enter_context(game.session)
            game.play(*lines)
        yield games


def previewed(game, line):
    try:
        return game.preview(line)
    except Refused:
        return None


def cases():
    lists = [(None, IDIOMS), (None, MISLEADING)]
    lists += [(game, game_package(game).idioms) for game in ("mothership", "wanderstar")]
    for game, idioms in lists:
        # Those that only refuse a line have tests of their own.
        for idiom in (one for one in idioms if game is None or isinstance(one.plainly, str)):
            yield pytest.param(game, idiom, idioms, id=idiom.example)


@pytest.mark.parametrize(("pack", "idiom", "idioms"), cases())
def test_an_example_does_what_its_plain_words_do(pack, idiom, idioms, tables):
    plain_words = re.sub(idiom.pattern, idiom.plainly, idiom.example, count=1, flags=re.IGNORECASE)
    assert without_an_idiom(idiom.example, idioms) == plain_words != idiom.example
    for game, (its_pack, _) in zip(tables, SCENES, strict=True):
        if pack in (None, its_pack) and (meant := previewed(game, plain_words)):
            assert previewed(game, idiom.example) == meant
            return
    pytest.fail(f"'{plain_words}' works at no table")
