"""Each PC's course through a session, drawn in text."""

from collections.abc import Sequence

from rich.cells import cell_len

from gmscreen.views.recap.chart_data import Course
from gmscreen.views.text import Line, fit, shortened

# From empty to full, in eighths of a row.
_BARS = " ▁▂▃▄▅▆▇█"
_EIGHTHS = 8
_NARROWEST_NAMES = 6
_WIDEST_NAMES = 16
_ROOM_FOR_FIGURES = 12
_ROOM_FOR_FIGHTS = 2
_TALLEST_BAND = 5


def chart(course: Course, width: int, height: int) -> list[Line]:
    """Draw a band of bars for each PC, as tall as the room allows, over a line that marks the fights."""
    if not course.values:
        return [[(f"No PC has any {course.title} to chart yet.", "dim")]]
    longest_name = max(cell_len(name) for name in course.values)
    name_width = min(max(_NARROWEST_NAMES, longest_name), _WIDEST_NAMES)
    columns = _points_by_column(course.points, max(1, width - name_width - _ROOM_FOR_FIGURES))
    rows_each = (height - _ROOM_FOR_FIGHTS) // len(course.values)
    band_height = max(1, min(_TALLEST_BAND, rows_each - 1))

    lines: list[Line] = []
    for name in course.values:
        lines += _band(course, name, columns, name_width, band_height)
        if band_height > 1:
            lines.append([])
    fights = "".join("━" if _in_a_fight(course, points[0]) else "·" for points in columns)
    lines.append([*fit([("fights", "dim")], name_width + 1), (fights, "bad")])
    return lines


def _points_by_column(points: int, room: int) -> list[range]:
    """Share the points out among the columns. With room to spare, every point is equally wide."""
    count = room
    if points <= room:
        count -= room % points
    columns = []
    for column in range(count):
        first = column * points // count
        end = (column + 1) * points // count
        columns.append(range(first, max(end, first + 1)))
    return columns


def _band(course: Course, name: str, columns: Sequence[range], name_width: int, height: int) -> list[Line]:
    """Draw one PC's bars, from the top row down."""
    top = course.top
    levels = []
    for points in columns:
        peak = _peak(course.values[name][points.start : points.stop])
        levels.append(0 if peak is None else max(1, round(_EIGHTHS * height * peak / top)))
    known = course.known_values(name)

    lines = []
    for row in reversed(range(height)):
        beside = shortened(name, name_width) if row == 0 else ""
        line = fit([(beside, "name")], name_width + 1)
        line.append(("".join(_bar(level, row) for level in levels), "accent"))
        if row == 0:
            line.append((f" {known[0]} → {known[-1]}", "plain"))
        elif row == 1:
            line.append((f" peak {max(known)}", "dim"))
        lines.append(line)
    return lines


def _peak(values: Sequence[int | None]) -> int | None:
    return max((value for value in values if value is not None), default=None)


def _bar(level: int, row: int) -> str:
    """Return the part that falls in one row of a bar so many eighths tall."""
    return _BARS[max(0, min(_EIGHTHS, level - _EIGHTHS * row))]


def _in_a_fight(course: Course, point: int) -> bool:
    return any(first <= point <= last for first, last in course.fights)
