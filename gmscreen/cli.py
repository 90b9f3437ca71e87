"""The command line. Each call imports only what it needs, so that none without a screen loads Textual."""

import gc
import json
import os
import sys
from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from gmscreen.core.names import pick, printable
from gmscreen.core.refusal import Refused
from gmscreen.store import files

app = typer.Typer(
    help="A GM screen for Mothership and Wanderstar.",
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)


class Format(StrEnum):
    md = "md"
    html = "html"
    csv = "csv"


def _saves(incomplete: str) -> list[str]:
    return [path.name for path in files.user_path("saves").glob("*/") if path.name.startswith(incomplete)]


Name = Annotated[
    str,
    typer.Argument(
        metavar="SESSION", help="A folder's path, or a name in your saves.", autocompletion=_saves
    ),
]
Pack = Annotated[
    str | None, typer.Option("--rules", metavar="PACK", help="For a new session: a pack's name or file.")
]
At = Annotated[int | None, typer.Option("--at", metavar="SEQ", help="After this line of the log.")]
Players = Annotated[bool, typer.Option("--players", help="Only what the players may know.")]


def say(text: str) -> None:
    print(printable(text), flush=True)


def warn(text: str) -> None:
    print("\n".join(map(printable, text.split("\n"))), file=sys.stderr)


@app.callback(invoke_without_command=True)
def start(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    if version:
        from importlib.metadata import version as version_of

        say(f"gmscreen {version_of('gmscreen')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        from gmscreen.ui import launch

        launch.start()


@app.command()
def demo(game: Annotated[str, typer.Argument(help="mothership or wanderstar.")] = "mothership") -> None:
    """Open a copy of an example, mid-fight."""
    from gmscreen.session import folders, forks
    from gmscreen.ui import launch

    demos = folders.demos()
    launch.play(forks.copy_of(demos[pick(game, demos, "demo")]), None)


@app.command()
def play(session: Name, rules: Pack = None) -> None:
    """Open a session, or create it."""
    from gmscreen.session import forks
    from gmscreen.ui import launch

    launch.play(forks.to_play(session), rules)


@app.command()
def run(
    session: Name,
    script: Annotated[
        Path | None, typer.Argument(help="A file of commands; standard input if left out.")
    ] = None,
    rules: Pack = None,
    seed: Annotated[int | None, typer.Option(help="Makes the app's dice repeatable.")] = None,
) -> None:
    """Run commands with no screen, printing the log. It stops at the first refused line."""
    from gmscreen.session import forks
    from gmscreen.session import script as scripts

    script = None if str(script) == "-" else script
    with files.refuse_os_errors(f"read {script}"):
        file = script.open("rb") if script else sys.stdin.buffer
    with file:
        lines = scripts.lines_of(file, script.name if script else "Standard input")
        scripts.run(forks.to_play(session), lines, script, rules, seed, say, warn)


@app.command()
def show(
    session: Name,
    as_json: Annotated[bool, typer.Option("--json", help="For scripts.")] = False,
    at: At = None,
    players: Players = False,
) -> None:
    """Print the state, now or after a line of the log."""
    from gmscreen.session import folders, reader
    from gmscreen.views import as_json as json_view
    from gmscreen.views.printout import printout

    place = folders.existing(session)
    viewpoint = reader.read(place, warn).viewpoint(at, players)
    lines = (
        json.dumps(json_view.as_json(viewpoint), indent=2, ensure_ascii=False).split("\n")
        if as_json
        else printout(viewpoint, place.resolve().name)
    )
    print("\n".join(map(printable, lines)))


@app.command()
def replay(session: Name) -> None:
    """Step through a session, read-only."""
    from gmscreen.session import folders, reader
    from gmscreen.ui import launch

    launch.replay(reader.read(folders.existing(session), warn))


@app.command()
def watch(
    session: Annotated[str, typer.Argument(help="The last played, if left out.", autocompletion=_saves)] = "",
) -> None:
    """The players' screen: live, read-only, and with no secrets."""
    from gmscreen.session import folders, reader
    from gmscreen.ui import launch

    found = [folders.existing(session)] if session else folders.saved()
    if not found:
        raise Refused("There is no session yet. Start one with gmscreen, then watch it.")
    launch.watch(reader.read(found[0]))


@app.command()
def export(
    session: Name,
    kind: Annotated[Format, typer.Option("--format", case_sensitive=False)] = Format.md,
    players: Players = False,
) -> None:
    """Print a recap, or with csv the rolls."""
    from gmscreen.session import folders, reader
    from gmscreen.views.recap import as_html, as_text
    from gmscreen.views.recap.story import Story

    place = folders.existing(session)
    story = Story(
        reader.read(place, warn).viewpoint(players=players),
        "The story so far" if players else place.resolve().name,
    )
    write = {Format.md: as_text.markdown, Format.html: as_html.page, Format.csv: as_text.rolls_csv}[kind]
    sys.stdout.write(write(story))


@app.command()
def fork(
    session: Name, new: Annotated[str, typer.Argument(help="The new session's path or name.")], at: At = None
) -> None:
    """Start a new session from any point of another, or from a snapshot's file."""
    from gmscreen.session import folders, forks, reader

    forks.fork(reader.read(folders.existing(session), warn), folders.locate(new), at)
    say(f"Forked to {folders.locate(new)}")


@app.command()
def verify(session: Name) -> None:
    """Check every checksum, and that the snapshots equal a full replay."""
    from gmscreen.session import folders
    from gmscreen.store.log import LOG, Log
    from gmscreen.store.verify import faults

    if not files.is_file((folder := folders.existing(session)) / LOG):
        raise Refused(f"{folder} is a snapshot with no log, so there is nothing to check it against.")
    log = Log(folder, trust_seal=False)
    if found := list(faults(log)):
        raise Refused("\n".join(found))
    say(f"Sound: {log.last} lines of log, and the snapshots equal their replay.")


@app.command()
def rules(
    words: Annotated[
        list[str] | None, typer.Argument(metavar="[check] [PACK]", help="A pack's name or file.")
    ] = None,
    toml: Annotated[
        bool, typer.Option("--toml", help="Print every key that a house rule can change.")
    ] = False,
) -> None:
    """List the packs, print one as a rules reference, or check one."""
    import tomli_w

    from gmscreen.store import packs
    from gmscreen.views.help_topics import reference_lines

    names = [word for word in words or () if word != "check"]
    for name in names or packs.known_packs():
        adopted = packs.load_pack(name)
        if not names:
            say(f"{name:<16} {adopted.pack['title']}")
        elif "check" in (words or ()):
            say(f"{adopted.name} is sound.")
        elif toml:
            sys.stdout.write(tomli_w.dumps(adopted.pack))
        else:
            print("\n".join(map(printable, reference_lines(packs.rules_from(adopted).game))))


@app.command()
def paths() -> None:
    """Print where your sessions, library, packs, themes and settings live."""
    for name in ("saves", "library", "rules", "themes", "config.toml"):
        say(f"{name:<12} {files.user_path(name)}")


def main() -> None:
    # Starting is most of what a GM waits for: spare it the search for pydantic plugins, and needless collections.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    gc.set_threshold(100_000)
    for stream in (sys.stdout, sys.stderr):
        stream.reconfigure(encoding="utf-8", errors="replace")  # type: ignore[union-attr]
    try:
        with files.refuse_os_errors("go on"):
            app(prog_name="gmscreen")
    except Refused as refusal:
        warn(str(refusal))
        sys.exit(1)
