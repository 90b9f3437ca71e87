"""Writes docs/commands.md from the declarations of the verbs and keys: python tools/reference.py"""

from collections.abc import Iterable
from itertools import groupby
from pathlib import Path

from gmscreen.commands.language import Language
from gmscreen.commands.verb import Verb
from gmscreen.games import game_package
from gmscreen.store import files
from gmscreen.store.packs import load_pack
from gmscreen.ui.keys import LIVE, REPLAY, Key, Keymap

PAGE = Path(__file__).parent.parent / "docs" / "commands.md"

OPENING = """# Commands and keys

<!-- Written by tools/reference.py. Change the declarations, then run it. -->

[Playing](playing.md) explains WHO and the ways to give dice. What is in `[brackets]` can be left out. A verb can
be cut to its short form, or to three or more letters that start no other. F1 shows all of this in the app.
"""


def table(header: str, rows: Iterable[Iterable[str]]) -> str:
    lines = [header.split(", "), ["---"] * len(header.split(", ")), *rows]
    return "".join("| " + " | ".join(cell.replace("|", "\\|") for cell in line) + " |\n" for line in lines)


def verbs(section: str, declared: Iterable[Verb]) -> str:
    rows = ([f"`{v.usage}`", v.short and f"`{v.short}`", v.help, f"`{v.example}`"] for v in declared)
    return f"## {section}\n\n" + table("Command, Short, Does, Example", rows)


def keys(title: str, declared: Iterable[Key]) -> str:
    rows = (
        [
            Keymap({}).shown(k.action, every=True),
            k.help + ", on an empty bar" * k.empty,
            k.command and f"`{k.command}`",
            f"`{k.action}`",
        ]
        for k in declared
    )
    return f"## {title}\n\n" + table("Key, Does, Typed, Name in config.toml", rows)


def page() -> str:
    games = sorted({load_pack(name).game for name in files.toml_files(files.SHIPPED / "rules")})
    declared = [*Language(()).verbs.values(), *(verb for game in games for verb in game_package(game).verbs)]
    sections = [verbs(section, some) for section, some in groupby(declared, lambda verb: verb.section)]
    return "\n".join([OPENING, *sections, keys("Keys", LIVE), keys("Keys in the replay", REPLAY)])


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8", newline="\n")
