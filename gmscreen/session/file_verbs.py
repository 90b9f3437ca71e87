"""The verbs that reach outside the encounter, to files: load, save, keep and rules."""

import re
import shlex
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import Protocol

from gmscreen.commands.arguments import People
from gmscreen.core.events import Corrected
from gmscreen.core.names import exact
from gmscreen.core.refusal import Refused
from gmscreen.core.wording import listing
from gmscreen.importers.library import Library
from gmscreen.importers.loading import read_file
from gmscreen.importers.prep import Prep, bring_in, crew_of
from gmscreen.play.draft import Draft
from gmscreen.play.fight import settle
from gmscreen.play.roster import complete_sheets
from gmscreen.session import folders, reader
from gmscreen.store import files, snapshot
from gmscreen.store.packs import load_pack, rules_from


class SessionFiles(Protocol):
    """What an errand needs of the session."""

    beside: Path
    library: Library

    def set_aside(self, name: str, data: bytes) -> Path: ...


def load(session: SessionFiles, draft: Draft, name: str) -> str:
    name, hidden = re.subn(r"(?i)\s+hidden$", "", name)
    path = _findable(session, name)
    if folders.is_session(path):
        warnings: list[str] = []
        state = reader.read(path, warnings.append).viewpoint().state
        if state.game != draft.state.game:
            raise Refused(
                f"{path.name} is a {state.rules} session, and this one plays {draft.game.pack.title}."
            )
        prep = crew_of(draft, f"the crew of {path.name}", state)
        prep.remarks += warnings
    elif _restored(draft, path):
        prep = Prep("")
    else:
        prep = read_file(draft, path)
    if hidden:
        prep.hide_foes()
    try:
        bring_in(draft, prep)
    except Refused as refusal:
        raise Refused(f"{path.name}: {refusal}") from None
    settle(draft)
    return ""


def save(session: SessionFiles, draft: Draft, name: str) -> str:
    path = files.typed_path(name if name.lower().endswith(".toml") else name + ".toml")
    with files.refuse_os_errors(f"write {path}"):
        old = snapshot.unedited(path.read_bytes()) if path.exists() else None
        if path.exists() and (old is None or old.seq):
            raise Refused(
                f"{path} is already there, and is not a snapshot that save wrote. Pick another name."
            )
    return _write(session, path, snapshot.render(draft.state))


def keep(session: SessionFiles, draft: Draft, who: People, title: str) -> str:
    if title and not (found := re.fullmatch(r'(?i)as\s+"?(.+?)"?', title)):
        raise Refused(f"'{title}' is nobody here. Type keep WHO, or keep WHO as NAME.")
    path, data = session.library.entry(draft, who.names, found[1] if title and found else "")
    return f"{_write(session, path, data)} To use it: load {path.stem}"


def switch_rules(session: SessionFiles, draft: Draft, name: str) -> str:
    adopted = load_pack(
        str(session.beside / name)
        if files.is_file(session.beside / name) and not files.is_file(Path(name))
        else name
    )
    if adopted.game != draft.state.game:
        raise Refused(
            f"{adopted.name} is a pack for {adopted.game}, and these sheets are for {draft.state.game}. Start a new session for it."
        )
    draft.game = rules_from(adopted).game
    draft.emit(adopted)
    complete_sheets(draft)
    return ""


ERRANDS: dict[str, Callable[..., str]] = {"load": load, "save": save, "keep": keep, "rules": switch_rules}
# These write no file, so the preview may try them.
ONLY_READ = ("load", "rules")


def loadable(session: SessionFiles, begun: str) -> Iterable[str]:
    """Completions for a file: paths, then the library and earlier sessions."""
    cut = max(begun.rfind("/"), begun.rfind("\\")) + 1
    folder, start = begun[:cut], begun[cut:].lower()
    try:
        here = [p.name + "/" * p.is_dir() for p in sorted(files.typed_path(folder or ".").iterdir())]
    except (OSError, ValueError):
        here = []
    named = [] if folder else [*session.library.files(), *(session.name for session in folders.saved())]
    fitting = [
        name for name in (*named, *here) if name.lower().startswith(start) and (start or name[0] != ".")
    ]
    return [folder + name for name in dict.fromkeys(fitting)]


def _findable(session: SessionFiles, name: str) -> Path:
    path, library = files.typed_path(name), session.library.files()
    places = [path, session.beside / path, files.typed_path(name + ".toml")]
    # A file dropped on a terminal arrives quoted as for a shell.
    with suppress(ValueError):
        places += map(files.typed_path, words if len(words := shlex.split(name)) == 1 else ())
    places += [library[found]] if (found := exact(name.removesuffix(".toml"), library)) else []
    for place in (*places, files.user_path("saves") / path):
        if files.is_file(place) or folders.is_session(place):
            return place
    raise Refused(
        f"There is no file or session called {name}. The library has {listing(library, 'and') or 'nothing yet'}."
    )


def _restored(draft: Draft, path: Path) -> bool:
    """An unedited snapshot, loaded onto an empty table, comes back whole."""
    state = draft.state
    if state.combatants or state.clocks or state.hazards or state.threads or path.suffix.lower() != ".toml":
        return False
    found = snapshot.unedited(files.read_text(path).encode())
    if found is None or (saved := found.state()).game != state.game:
        return False
    draft.emit(
        Corrected(state=saved.but(rules=state.rules, house=state.house), says=f"Loaded {path.name}, whole")
    )
    return True


def _write(session: SessionFiles, path: Path, data: bytes) -> str:
    with files.refuse_os_errors(f"write {path}"):
        kept = (
            session.set_aside(path.name, old)
            if path.exists() and (old := path.read_bytes()) != data
            else None
        )
        files.replace_file(path, data, durable=True)
    return f"Saved as {path}." + (f" The earlier one is kept as {kept}." if kept else "")
