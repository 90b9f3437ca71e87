"""The recap as Markdown, and the rolls as CSV."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from gmscreen.core.names import printable
from gmscreen.views.recap.chart_as_text import chart
from gmscreen.views.recap.chart_data import Course
from gmscreen.views.recap.scenes import Paragraph
from gmscreen.views.recap.story import Chapter, Grid, Story
from gmscreen.views.recap.tale import Standing, Tale
from gmscreen.views.roll_log import LogEntry
from gmscreen.views.rolls_with_outcomes import StandingRoll
from gmscreen.views.text import plain

_CHART_WIDTH = 76
# Markdown's own signs, and what some sites read into it: :emoji:, $math$, @mentions and bare links. A time is none.
_MARKUP = re.compile(r"[\\`*_\[\]<>|~&$#@]|:(?=\S)(?![0-9]{2}(?![\w:]))|(?<=[wW]{3})\.")
# What would start a list within a list item, such as "1." or "-".
_LIST_MARKER = re.compile(r"^([0-9]*)([-+=]|(?<=[0-9])[.)])")
# Without it, a spreadsheet may read the file in the system's own encoding.
_BYTE_ORDER_MARK = "\ufeff"
# Where a formula would start a cell: first in the text, or after a semicolon, which separates cells in many countries.
_FORMULA_START = re.compile(r'(?:^|(?<=;))(?=[\s"]*[-=+@])')
_CSV_COLUMNS = (
    "number",
    "round",
    "who",
    "kind",
    "roll",
    "against",
    "dice",
    "faces",
    "total",
    "outcome",
    "overruled",
    "odds",
    "rolled_by",
)


def markdown(story: Story, is_full: bool = False) -> str:
    """Write the recap as Markdown that a chat can show. The `full` one goes on to every roll."""
    tales = story.tales()
    blocks = [f"# {_escaped(story.title)}"]
    for tale in tales:
        if tales[1:]:
            blocks.append(f"## {_escaped(tale.heading)}")
        blocks += _scene_blocks(tale) or ["Nothing has happened yet."]
    if crew := tales[-1].crew:
        blocks += [
            f"{'##' if tales[1:] else '###'} Where everyone stands",
            "\n".join(map(_standing_bullet, crew)),
        ]
    if threads := story.state.threads:
        blocks += [f"{'##' if tales[1:] else '###'} Open threads", _bullets(threads)]
    if is_full:
        blocks += _every_roll(story)
    return "\n\n".join(blocks) + "\n"


def _scene_blocks(tale: Tale) -> list[str]:
    blocks = []
    for scene in tale.scenes:
        if scene.title:
            blocks.append(f"### {_escaped(scene.heading)}")
        blocks += [_paragraph(paragraph) for paragraph in scene.paragraphs()]
    return blocks


def _paragraph(paragraph: Paragraph) -> str:
    texts = [(_escaped(sentence.text.strip()), sentence.is_grave) for sentence in paragraph.sentences]
    text = _as_no_list(" ".join(f"**{text}**" if is_grave else text for text, is_grave in texts))
    if paragraph.kind == "quote":
        return f"> {text}"
    return f"*{text}*" if paragraph.kind == "said" else text


def _standing_bullet(standing: Standing) -> str:
    where = f" ({standing.place})" if standing.place else ""
    figures = f": {', '.join(standing.figures)}" if standing.figures else ""
    return f"- **{_escaped(standing.name)}**{_escaped(where + figures)}"


def _every_roll(story: Story) -> list[str]:
    blocks = ["# Every roll", _escaped(story.summary)]
    for chapter in story.chapters():
        blocks += _chapter_blocks(chapter)
    blocks += ["## Casualties", _bullets(story.casualties()) or "None."]
    course = story.course()
    if course.values:
        blocks += [f"## {course.title} over time", _chart_block(course)]
    if grids := story.dice_grids():
        blocks.append("## How the dice ran")
        blocks += [_grid(grid) for grid in grids]
    return blocks


def _chapter_blocks(chapter: Chapter) -> list[str]:
    blocks = [f"## {chapter.title}"]
    for part in chapter.parts:
        if part.title:
            blocks.append(f"### {_escaped(part.title)}")
        blocks.append("\n".join(_entry_bullet(entry) for entry in part.entries))
    return blocks


def _chart_block(course: Course) -> str:
    """Write the chart as a code block. It is indented, not fenced, so that no name can close it."""
    lines = chart(course, _CHART_WIDTH, height=0)
    return "\n".join(f"    {printable(plain(line))}".rstrip() for line in lines)


def _escaped(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", printable(text))


def _bullet(escaped_text: str) -> str:
    return f"- {_as_no_list(escaped_text)}"


def _as_no_list(escaped_text: str) -> str:
    return _LIST_MARKER.sub(r"\1\\\2", escaped_text)


def _entry_bullet(entry: LogEntry) -> str:
    pieces = []
    for text, tone in entry.spans:
        if tone == "alarm":
            pieces.append(f"**{_escaped(text.strip())}**")
        else:
            pieces.append(_escaped(text))
    return _bullet("".join(pieces))


def _bullets(lines: Iterable[str]) -> str:
    return "\n".join(_bullet(_escaped(line)) for line in lines)


def _grid(grid: Grid) -> str:
    rule = ["---"] * len(grid.header)
    return "\n".join(_grid_row(row) for row in [grid.header, rule, *grid.rows])


def _grid_row(cells: Sequence[str]) -> str:
    return "| " + " | ".join(_escaped(cell) for cell in cells) + " |"


def rolls_csv(story: Story) -> str:
    """Write every roll as a row of CSV."""
    out = io.StringIO()
    out.write(_BYTE_ORDER_MARK + ",".join(_CSV_COLUMNS) + "\n")
    writer = csv.DictWriter(out, _CSV_COLUMNS, lineterminator="\n", quoting=csv.QUOTE_NONNUMERIC)
    for number, standing in enumerate(story.rolls, start=1):
        writer.writerow(_csv_row(number, standing))
    return out.getvalue()


def _csv_row(number: int, standing: StandingRoll) -> dict[str, object]:
    roll = standing.roll
    return {
        "number": number,
        "round": standing.step.round,
        "who": _not_a_formula(roll.due.who),
        "kind": _not_a_formula(roll.due.kind),
        "roll": _not_a_formula(roll.title),
        "against": _not_a_formula(", ".join(roll.due.targets)),
        "dice": _not_a_formula(roll.dice),
        "faces": _not_a_formula(" ".join(str(face) for _, face in roll.faces)),
        "total": roll.known_total,
        "outcome": standing.outcome,
        "overruled": "yes" if standing.overruled else "",
        "odds": roll.odds,
        "rolled_by": "app" if roll.by_app else "table",
    }


def _not_a_formula(text: str) -> str:
    """Put an apostrophe before whatever a spreadsheet would run.

    Quotes are not enough: a reader that splits at semicolons finds them in mid-cell, where they mean nothing.
    """
    return _FORMULA_START.sub("'", printable(text))
