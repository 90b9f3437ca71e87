"""Each PC's course through a session, drawn in text."""

from collections.abc import Sequence

from rich.cells import cell_len

from gmscreen.views.recap.story import Course
from gmscreen.views.text import Line, fit, shortened

_BARS = " ▁▂▃▄▅▆▇█"


def chart(course: Course, width: int, height: int) -> list[Line]:
    """A band of bars for each PC, as tall as the room allows, over a line that marks the fights."""
    if not course.values:
        return [[(f"No PC has any {course.title} to chart yet.", "dim")]]
    names = min(max(6, *map(cell_len, course.values)), 16)
    columns = max(1, width - names - 12)
    columns = columns - columns % course.points if course.points <= columns else columns
    spans = [
        range(
            at * course.points // columns,
            max((at + 1) * course.points // columns, at * course.points // columns + 1),
        )
        for at in range(columns)
    ]
    tall = max(1, min(5, (height - 2) // len(course.values) - 1))
    lines: list[Line] = []
    for name, values in course.values.items():
        peaks = [
            max((value for at in span if (value := values[at]) is not None), default=None) for span in spans
        ]
        known = [value for value in values if value is not None] or [0]
        for row in reversed(range(tall)):
            heading = fit([(shortened(name, names) if row == 0 else "", "name")], names + 1)
            figures = f" {known[0]} → {known[-1]}" if row == 0 else f" peak {max(known)}" if row == 1 else ""
            lines.append(
                [
                    *heading,
                    (_bars(peaks, course.top, tall, row), "accent"),
                    (figures, "plain" if row == 0 else "dim"),
                ]
            )
        lines += [[]] * (tall > 1)
    fighting = "".join(
        "━" if any(first <= span[0] <= last for first, last in course.fights) else "·" for span in spans
    )
    return [*lines, [*fit([("fights", "dim")], names + 1), (fighting, "bad")]]


def _bars(values: Sequence[int | None], top: int, tall: int, row: int) -> str:
    eighths = [0 if value is None else max(1, round(8 * tall * value / top)) for value in values]
    return "".join(_BARS[max(0, min(8, level - 8 * row))] for level in eighths)
