"""Lines written by a reader of the README alone. docs/saying.md gives the method and the figures.

Each row has a scene, the line, what its writer meant, how it went when first tried, and the same in long form.
A row with no long form must be refused. Rows of earlier batches, to which the grammar has been fitted, are not counted.
"""

import csv
from pathlib import Path
from random import Random

import pytest
from support.night import ROOT, without_roll_ids
from support.tables import SCENES

from gmscreen.core.evolve import replay
from gmscreen.importers import pastes

FOLDER = Path(__file__).parent.parent / "fixtures" / "first-attempts"


def rows_of(pack):
    with (FOLDER / f"{pack}.tsv").open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


def outcome(session, lines):
    """The state that some lines lead to or, for a verb that changes none, what it is given."""
    language = session.rules.language
    draft = session.draft(Random(1))
    for line in lines:
        if pastes.take_paste(language, draft, line):
            continue
        command = language.parse(draft, line)
        if command.verb.name in ("fix", "meant") and any(command.values):
            rewrite = session.plan(command, draft)
            return without_roll_ids(replay(session.history.state(rewrite.base), rewrite.events))
        if command.verb.acts_on != "draft":
            return command.verb.name, [getattr(value, "names", value) for value in command.values]
        language.decide(draft, command)
    return without_roll_ids(draft.state)


@pytest.mark.parametrize(("pack", "scene"), [(pack, scene) for pack in SCENES for scene in SCENES[pack]])
def test_each_line_does_what_was_meant_or_is_refused(pack, scene, night):
    game = night(pack, *SCENES[pack][scene])
    session = game.session
    rows = [row for row in rows_of(pack) if row["scene"] == scene]
    assert rows
    for row in rows:
        if row["long form"]:
            assert outcome(session, [row["line"]]) == outcome(session, row["long form"].split("; ")), row
        else:
            assert game.refusal(row["line"]), row


@pytest.mark.parametrize("pack", SCENES)
def test_the_docs_give_the_figures_of_the_table(pack):
    labels = [row["first"] for row in rows_of(pack) if row["first"] != "earlier"]
    worked = labels.count("worked")
    doable = len(labels) - labels.count("beyond")
    share = f"{worked} ({worked / doable:.1%})"
    figures = f"| {pack.title()} | {len(labels)} | {doable} | {share} | {labels.count('doubtful')} | {labels.count('wrong')} |"
    assert figures in (ROOT / "docs" / "saying.md").read_text(encoding="utf-8")
