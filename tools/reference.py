"""Writes docs/commands.md from the declarations of the verbs and keys: python tools/reference.py"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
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

[Saying it](saying.md) explains WHO and the spoken forms, and [Playing](playing.md) the ways to give dice.
 What is in `[brackets]` can be left out. A verb can
be cut to its short form, or to three or more letters that start no other. F1 shows all of this in the app.
"""


def markdown_table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    rule = ["---"] * len(header)
    text = ""
    for row in [header, rule, *rows]:
        cells = " | ".join(cell.replace("|", "\\|") for cell in row)
        text += f"| {cells} |\n"
    return text


def code(text: str) -> str:
    """Returns text as a Markdown code span. Empty text stays empty."""
    return f"`{text}`" if text else ""


def ways_to_say(verb: Verb) -> str:
    text = "; ".join(code(line) for line in dict.fromkeys((verb.example, *verb.sayings.examples)))
    return f"{text}. Other words: {', '.join(verb.synonyms)}" if verb.synonyms else text


def verbs_section(title: str, verbs: Iterable[Verb]) -> str:
    rows = [[code(verb.usage), code(verb.short), verb.help, ways_to_say(verb)] for verb in verbs]
    return f"## {title}\n\n" + markdown_table(["Command", "Short", "Does", "Examples"], rows)


def keys_section(title: str, keys: Iterable[Key]) -> str:
    keymap = Keymap({})
    rows = [
        [keymap.all_shown(key.action), key.description, code(key.command), code(key.action)] for key in keys
    ]
    return f"## {title}\n\n" + markdown_table(["Key", "Does", "Typed", "Name in config.toml"], rows)


def all_verbs() -> list[Verb]:
    """Returns the verbs that every game shares, then those of each shipped game."""
    verbs = list(Language(()).verbs.values())
    games = {load_pack(name).game for name in files.toml_files(files.SHIPPED / "rules")}
    for game in sorted(games):
        # A game's own form of a shared verb is listed with that game's verbs.
        verbs.extend(replace(verb, section=game.title()) for verb in game_package(game).verbs)
    return verbs


def page() -> str:
    """Returns the whole text of docs/commands.md."""
    sections = [OPENING]
    for title, verbs in groupby(all_verbs(), lambda verb: verb.section):
        sections.append(verbs_section(title, verbs))
    sections.append(keys_section("Keys", LIVE))
    sections.append(keys_section("Keys in the replay", REPLAY))
    return "\n".join(sections)


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8", newline="\n")
