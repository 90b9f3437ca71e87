"""Themes, and painting toned text with one."""

from collections.abc import Iterable
from pathlib import Path

from rich.segment import Segment
from rich.style import Style
from textual.color import Color, ColorParseError
from textual.strip import Strip
from textual.theme import Theme

from gmscreen.core.locating import located
from gmscreen.core.names import exact, pick, printable, unknown
from gmscreen.core.refusal import Refused
from gmscreen.store import files
from gmscreen.ui.config import DEFAULT_THEME
from gmscreen.views.text import Span

COLORS = (
    "background",
    "selection",
    "border",
    "plain",
    "name",
    "dim",
    "accent",
    "good",
    "warn",
    "bad",
    "alarm",
)

_ASCII = str.maketrans("×▶›✓✗·█░■□●○─━→←↑↓…◆▌▲▁▂▃▄▅▆▇", "x>*+x.#.#-*o-=><^v~*|^_.-:=+*")


def known_themes() -> dict[str, Path]:
    return files.toml_files(files.SHIPPED / "themes", files.user_path("themes"))


class Painter:
    """One theme, ready to paint with."""

    def __init__(self, name: str, ascii_only: bool = False, shipped: bool = False) -> None:
        themes = files.toml_files(files.SHIPPED / "themes") if shipped else known_themes()
        self.name, self.ascii = pick(name, themes, "theme"), ascii_only
        path = themes[self.name]
        default = files.SHIPPED / "themes" / f"{DEFAULT_THEME}.toml"
        self.colors = (_colors_in(default) if path.parent != default.parent else {}) | _colors_in(path)
        self._styles = {
            (tone, highlighted): Style(
                color=color.rich_color,
                bgcolor=self.colors[
                    "selection" if highlighted and tone != "alarm" else "background"
                ].rich_color,
                bold=tone in ("name", "alarm"),
                reverse=tone == "alarm",
            )
            for tone, color in self.colors.items()
            for highlighted in (False, True)
        }

    @property
    def theme(self) -> Theme:
        hexes = {key: color.hex for key, color in self.colors.items()}
        return Theme(
            name=f"gm-{self.name}",
            primary=hexes["accent"],
            foreground=hexes["plain"],
            background=hexes["background"],
            surface=hexes["background"],
            dark=self.colors["background"].brightness < 0.5,
            variables={f"gm-{key}": value for key, value in hexes.items()},
        )

    def glyphs(self, text: str) -> str:
        return printable(text).translate(_ASCII) if self.ascii else printable(text)

    def paint(self, line: Iterable[Span], width: int, highlighted: bool = False) -> Strip:
        segments = [
            Segment(self.glyphs(text), self._styles[tone, highlighted]) for text, tone in line if text
        ]
        return Strip(segments).adjust_cell_length(width, self._styles["plain", highlighted]).simplify()


def _colors_in(path: Path) -> dict[str, Color]:
    text = files.read_text(path)
    colors = {}
    for written, value in files.parse_toml(text, path.name).items():
        if (key := exact(written, COLORS)) is None:
            raise Refused(f"{located(path.name, text, written)}: {unknown(written, COLORS, 'colour')}")
        try:
            colors[key] = Color.parse(str(value).strip().lower())
        except ColorParseError:
            raise Refused(
                f'{located(path.name, text, written)}: {key} is a colour like "#ffb454", not {value!r}.'
            ) from None
    return colors
