"""The recap as one HTML page that needs nothing else."""

import html
from collections.abc import Iterable, Sequence
from importlib.resources import files

from gmscreen.core.names import printable
from gmscreen.views.recap.story import Course, Story
from gmscreen.views.roll_log import LogEntry

_WIDTH, _HEIGHT, _LEFT, _RIGHT, _MARGIN = 760, 260, 34, 130, 22
_DASHES = ("", "7 4", "2 4", "12 4 2 4")


def page(story: Story) -> str:
    body = [f"<header><h1>{_text(story.title)}</h1><p>{_text(story.summary)}</p></header>"]
    if (crew := story.crew())[1]:
        body += ["<h2>The crew</h2>", _table(*crew)]
    if (course := story.course()).values:
        body += [f"<h2>{_text(course.title)} over time</h2>", _chart(course)]
    for chapter in story.chapters():
        body.append(f"<h2>{_text(chapter.title)}</h2>")
        for title, entries in chapter.parts:
            body += [f"<h3>{_text(title)}</h3>"] * bool(title) + [
                f'<ul class="log">{"".join(map(_entry, entries))}</ul>'
            ]
    body += ["<h2>Casualties</h2>", _list(story.casualties() or ["None."])]
    if threads := story.viewpoint.state.threads:
        body += ["<h2>Open threads</h2>", _list(threads)]
    if tables := [_table(*table) for table in (story.luck(), story.dice()) if table[1]]:
        body += ["<h2>How the dice ran</h2>", *tables]
    style = files(__package__).joinpath("recap.css").read_text(encoding="utf-8")
    head = f'<meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>{_text(story.title)}</title>'
    return "\n".join(
        [
            f'<!doctype html>\n<html lang="en"><head>{head}<style>\n{style}</style></head><body>',
            *body,
            "</body></html>\n",
        ]
    )


def _text(text: str) -> str:
    return html.escape(printable(text))


def _entry(entry: LogEntry) -> str:
    spans = "".join(
        _text(text) if tone == "plain" else f'<span class="{tone}">{_text(text)}</span>'
        for text, tone in entry.spans
    )
    return f'\n<li class="moment">{spans}</li>' if entry.moment else f"\n<li>{spans}</li>"


def _list(lines: Iterable[str]) -> str:
    return "<ul>" + "".join(f"<li>{_text(line)}</li>" for line in lines) + "</ul>"


def _table(header: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    def row(cells: Sequence[str], tag: str) -> str:
        return "<tr>" + "".join(f"<{tag}>{_text(cell)}</{tag}>" for cell in cells) + "</tr>"

    return f'<div class="wide"><table>{row(header, "th")}{"".join(row(cells, "td") for cells in rows)}</table></div>'


def _chart(course: Course) -> str:
    right = _WIDTH - _RIGHT
    height = max(_HEIGHT, 15 * len(course.values) + 2 * _MARGIN)

    def x(point: float) -> float:
        return round(_LEFT + (right - _LEFT) * point / course.points, 1)

    def y(value: float) -> float:
        return round(height - _MARGIN - (height - 2 * _MARGIN) * value / course.top, 1)

    parts = []
    for number, (first, last) in enumerate(course.fights, 1):
        parts.append(
            f'<rect x="{x(first)}" y="{_MARGIN}" width="{x(last + 1) - x(first):.1f}" height="{height - 2 * _MARGIN}"/>'
        )
        parts += [f'<text x="{x(first) + 3}" y="{_MARGIN - 6}">Fight {number}</text>'] * (
            x(last + 1) - x(first) > 45
        )
    for value in range(0, course.top + 1, -(-course.top // 6)):
        parts.append(f'<line x1="{_LEFT}" x2="{right}" y1="{y(value)}" y2="{y(value)}"/>')
        parts.append(f'<text x="{_LEFT - 8}" y="{y(value) + 4}" text-anchor="end">{value}</text>')
    finals = {
        name: next((v for v in reversed(values) if v is not None), 0)
        for name, values in course.values.items()
    }
    label_at = 0.0
    for rank, name in enumerate(sorted(finals, key=lambda name: -finals[name])):
        at = list(course.values).index(name)
        # Lines that share a value sit a hair apart, so that none hides another.
        nudge = 1.5 * (at - len(finals) / 2) if len(finals) < 9 else 0
        steps = [
            f"{x(p)},{y(v) + nudge} {x(p + 1)},{y(v) + nudge}"
            for p, v in enumerate(course.values[name])
            if v is not None
        ]
        label_at = min(max(label_at + 15, y(finals[name]) + 4), height - 4 - 15 * (len(finals) - rank - 1))
        parts.append(
            f'<g class="pc{at % 6}"><polyline points="{" ".join(steps)}" stroke-dasharray="{_DASHES[at % 4] or "none"}"/>'
        )
        parts.append(f'<text x="{right + 8}" y="{label_at}">{finals[name]} {_text(name[:16])}</text></g>')
    return f'<svg viewBox="0 0 {_WIDTH} {height}" role="img" aria-label="{_text(course.title)} over time">{"".join(parts)}</svg>'
