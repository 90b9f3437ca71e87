import gc
import shutil

import pytest
from hypothesis import HealthCheck, settings
from support.night import Night

from gmscreen.importers.library import Library

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")
# The tests make many short-lived objects and few cycles.
gc.set_threshold(50_000, 20, 20)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test sees the real saves, library or settings."""
    monkeypatch.setenv("GMSCREEN_HOME", str(tmp_path / "home"))
    monkeypatch.delenv("NO_COLOR", raising=False)
    monkeypatch.chdir(tmp_path)
    # Nor is the players' page served anywhere but on loopback.
    monkeypatch.setattr("gmscreen.web.address.local_addresses", lambda: ["127.0.0.1"])
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def no_waiting_for_the_disk(request, monkeypatch):
    """Only the store's own tests are about what outlasts a power cut."""
    if request.path.parent.name in (
        "commands",
        "games",
        "importers",
        "mothership",
        "play",
        "session",
        "views",
        "wanderstar",
    ):
        monkeypatch.setattr("gmscreen.store.files.sync", lambda descriptor: None)


@pytest.fixture(scope="session", autouse=True)
def shipped_library_read_once():
    """Nearly every test's session would read the same files by the same rules."""
    read_afresh = Library._combatants_in
    already_read = {}

    def read(library, draft, version):
        if version.is_gms_own:
            return read_afresh(library, draft, version)
        if (draft.game, version) not in already_read:
            already_read[draft.game, version] = read_afresh(library, draft, version)
        return already_read[draft.game, version]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Library, "_combatants_in", read)
        yield


@pytest.fixture
def night(tmp_path):
    """night("mothership", "pc Ilse", …) opens a real session and plays those lines."""
    opened = []

    def open_night(pack, *lines):
        game = Night(tmp_path / f"night-{len(opened) + 1}", pack)
        opened.append(game)
        game.play(*lines)
        return game

    yield open_night
    for game in opened:
        game.session.close()


@pytest.fixture(scope="session")
def staged_folders():
    return {}


@pytest.fixture
def staged(night, staged_folders, tmp_path, tmp_path_factory):
    """As `night`, for lines that many tests start with. They are played once, and each test gets a copy."""
    opened = []

    def open_a_copy(pack, *lines):
        if (pack, lines) not in staged_folders:
            game = night(pack, *lines)
            folder = tmp_path_factory.mktemp("staged") / "night"
            staged_folders[pack, lines] = folder, game.session.selected
            game.reopen()
            shutil.copytree(game.folder, folder)
        folder, selected = staged_folders[pack, lines]
        copy = Night(shutil.copytree(folder, tmp_path / f"copy-{len(opened) + 1}"))
        copy.session.selected = selected
        opened.append(copy)
        return copy

    yield open_a_copy
    for game in opened:
        game.session.close()


def pytest_terminal_summary(terminalreporter):
    if not shutil.which("chromium"):
        terminalreporter.write_line(
            "Skipped the browser tests of the players' page: chromium is not on the PATH."
        )
