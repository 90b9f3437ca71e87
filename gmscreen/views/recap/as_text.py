"""The recap as Markdown, and the rolls as CSV."""

import csv
import io
import re
from collections.abc import Sequence

from gmscreen.core.names import printable
from gmscreen.views.recap.chart import chart
from gmscreen.views.recap.story import Story
from gmscreen.views.roll_log import LogEntry
from gmscreen.views.text import plain


def markdown(story: Story) -> str:
    blocks = [f"# {_escaped(story.title)}", _escaped(story.summary)]
    if (crew := story.crew())[1]:
        blocks += ["## The crew", _table(*crew)]
    for chapter in story.chapters():
        blocks.append(f"## {chapter.title}")
        for title, entries in chapter.parts:
            blocks += filter(None, [title and f"### {_escaped(title)}", "\n".join(map(_bullet, entries))])
    blocks += ["## Casualties", _bullets(story.casualties()) or "None."]
    if threads := story.viewpoint.state.threads:
        blocks += ["## Open threads", _bullets(threads)]
    if (course := story.course()).values:
        # Indented, not fenced, so that no name can close the block.
        blocks += [
            f"## {course.title} over time",
            "\n".join(f"    {printable(plain(line))}".rstrip() for line in chart(course, 76, 0)),
        ]
    if tables := [_table(*table) for table in (story.luck(), story.dice()) if table[1]]:
        blocks += ["## How the dice ran", *tables]
    return "\n\n".join(blocks) + "\n"


def rolls_csv(story: Story) -> str:
    out = io.StringIO()
    table = csv.writer(out, lineterminator="\n")
    table.writerow(
        [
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
        ]
    )
    for number, result in enumerate(story.rolls, 1):
        roll, due = result.roll, result.roll.due
        words = map(
            _not_a_formula,
            (
                due.who,
                due.kind,
                roll.title,
                ", ".join(due.targets),
                roll.dice,
                " ".join(str(face) for _, face in roll.faces),
            ),
        )
        ending = [result.outcome, "yes" * result.overruled, roll.odds, "app" if roll.by_app else "table"]
        table.writerow([number, result.step.round, *words, roll.total, *ending])
    return out.getvalue()


def _not_a_formula(text: str) -> str:
    return ("'" if text.lstrip().startswith(("=", "+", "-", "@")) else "") + printable(text)


def _escaped(text: str) -> str:
    """Also what some sites read into plain Markdown: :emoji:, $math$, @mentions and bare links."""
    return re.sub(r"[\\`*_\[\]<>|~&$#@]|:(?=\S)|(?<=www)\.", r"\\\g<0>", printable(text))


def _item(text: str) -> str:
    return "- " + re.sub(r"^([0-9]*)([-+=]|(?<=[0-9])[.)])", r"\1\\\2", text)


def _bullet(entry: LogEntry) -> str:
    return _item(
        "".join(
            f"**{_escaped(text.strip())}**" if tone == "alarm" else _escaped(text)
            for text, tone in entry.spans
        )
    )


def _bullets(lines: Sequence[str]) -> str:
    return "\n".join(_item(_escaped(line)) for line in lines)


def _table(header: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    return "\n".join(
        f"| {' | '.join(map(_escaped, row))} |" for row in (header, ["---"] * len(header), *rows)
    )
