"""The least that a four-pane Textual app with a command bar can cost."""

from textual.app import App, ComposeResult
from textual.containers import Grid
from textual.widgets import Input, Static


class Floor(App[None]):
    CSS = "Grid { grid-size: 2; height: 1fr; } Static { border: round white; height: 100%; }"

    def compose(self) -> ComposeResult:
        with Grid():
            for name in ("Initiative", "Roster", "Hazard clocks", "Roll log"):
                yield Static(name, id=name.split()[0])
        yield Input()

    def on_mount(self) -> None:
        self.query_one(Input).cursor_blink = False

    def on_input_submitted(self, event: Input.Submitted) -> None:
        self.query_one("#Roll", Static).update(f"Done {event.value.split()[-1]}")
        event.input.clear()


if __name__ == "__main__":
    Floor().run()
