"""What `look` and `search` show the GM. Lines are whole paragraphs, and the first is the title."""

from collections.abc import Iterator

from gmscreen.core.events import Noted
from gmscreen.core.lore import Affliction, Page, RollTable, Stage
from gmscreen.core.names import fold, name_in_heading
from gmscreen.core.state import Clock, Combatant, Hazard, Place, State
from gmscreen.core.wording import label
from gmscreen.play import afflictions, gear, places
from gmscreen.play.afflictions import BY_HAND
from gmscreen.play.game import Draft
from gmscreen.play.generic_hazard import setting_in_words
from gmscreen.views.panes.clocks import clock_remarks, count_of
from gmscreen.views.panes.roster import sheet_items
from gmscreen.views.text import SEEN, Line, joined
from gmscreen.views.viewpoint import Viewpoint

_MOST_FINDS = 100
_CHARACTERS_AROUND_A_FIND = 70


def about(draft: Draft, name: str) -> list[Line]:
    """All that has this name, as a place and its page do. With no name, it is the scene and the contents."""
    state = draft.state
    if not name:
        scene = places.scene(draft)
        return _apart([about(draft, scene) if scene else [[("Contents", "accent")]], _contents(state)])
    who = state.find(name) or next((kind for kind in state.kinds if kind.name == name), None)
    table, affliction, page = state.table(name), state.affliction(name), state.page(name)
    parts = [
        _sheet(draft, who) if who else [],
        _place(state, place) if (place := state.place(name)) else [],
        _clock(draft, clock) if (clock := state.clock(name)) else [],
        _hazard(hazard) if (hazard := state.hazard(name)) else [],
        _table(table) if table else [],
        _affliction(state, affliction) if affliction else [],
        _page(state, page, with_items=not (table or affliction)) if page else [],
        _item(draft, name),
    ]
    return [[(name, "accent")], *(_apart(parts) or [[("Nobody has one.", "dim")]])]


def found(viewpoint: Viewpoint, words: str) -> list[Line]:
    """Each passage that holds all the words, whatever their case and accents."""
    wanted = [fold(word) for word in words.split()]
    finds: list[Line] = [
        [(f"{where}: ", "name"), (_around(text, words.split()[0]), "plain")]
        for where, text in _all_that_is_written(viewpoint)
        if wanted and all(any(word in fold(written) for written in text.split()) for word in wanted)
    ]
    shown = finds[:_MOST_FINDS]
    if len(finds) > _MOST_FINDS:
        shown.append([(f"And {len(finds) - _MOST_FINDS} more.", "dim")])
    nothing: Line = [("Not in your pages or notes. filter searches the whole log.", "dim")]
    return [[(f"Search: {words}", "accent")], *(shown or [nothing])]


def _all_that_is_written(viewpoint: Viewpoint) -> Iterator[tuple[str, str]]:
    state = viewpoint.state
    for page in state.pages:
        yield "Page", page.name
        yield from ((page.name, passage.text) for passage in page.passages)
    paged = {page.name for page in state.pages}
    yield from (
        (table.name, row.text) for table in state.tables if table.name not in paged for row in table.rows
    )
    for affliction in state.afflictions:
        yield from (
            (affliction.name, stage.text) for stage in affliction.stages if affliction.name not in paged
        )
    for who in state.combatants:
        yield from ((who.name, text) for text in (who.text("notes"), *gear.carried(who)))
    yield from ((place.name, stack.name) for place in state.places for stack in place.dropped)
    yield from (("Thread", thread) for thread in state.threads)
    for step in viewpoint.steps():
        yield from (("Note", event.text) for event in step.events if isinstance(event, Noted))


def _around(text: str, word: str) -> str:
    at = max(0, text.lower().find(word.lower()))
    start = max(0, at - _CHARACTERS_AROUND_A_FIND)
    end = at + _CHARACTERS_AROUND_A_FIND
    return f"{'…' if start else ''}{text[start:end]}{'…' if end < len(text) else ''}"


def _apart(parts: list[list[Line]]) -> list[Line]:
    """The parts that hold anything, with a blank line between them."""
    lines: list[Line] = []
    for part in filter(None, parts):
        lines += [[], *part] if lines else part
    return lines


def _listed(title: str, names: list[str]) -> list[Line]:
    return [[(f"{title} ", "dim"), (", ".join(names), "name")]] if names else []


def _contents(state: State) -> list[Line]:
    names = {
        "Places": places.names_of(state),
        "Tables": [table.name for table in state.tables],
        "Afflictions": [affliction.name for affliction in state.afflictions],
        "People": [kind.name for kind in state.kinds if kind.side != "foe"],
        "Creatures": [kind.name for kind in state.kinds if kind.side == "foe"],
    }
    listed = {name for some in names.values() for name in some}
    names["Pages"] = [
        page.name for page in state.pages if listed.isdisjoint({page.name, name_in_heading(page.name)})
    ]
    lines = [line for title, some in names.items() for line in _listed(title, some)]
    return lines or [[("Nothing yet. Type load and the name of a Markdown file, or look and a name.", "dim")]]


def _sheet(draft: Draft, who: Combatant) -> list[Line]:
    standing = [who.side, "" if who.status == "ok" else who.status, f"in {who.place}" if who.place else ""]
    columns = zip(draft.game.display.columns, draft.game.display.cells(who), strict=True)
    figures: list[Line] = [
        [(f"{column} ", "dim"), (cell.text, "plain")] for column, cell in columns if cell.text
    ]
    lines: list[Line] = [
        [(", ".join(filter(None, standing)), "dim")],
        joined(figures),
        joined(sheet_items(draft.game, who)),
    ]
    if not _is_all_on_their_page(draft.state, who):
        lines.append([(who.text("notes"), "plain")])
    return [line for line in lines if any(text for text, _ in line)]


def _is_all_on_their_page(state: State, who: Combatant) -> bool:
    """Whether the page that is shown below the sheet has each sentence of their notes."""
    page = state.page(who.name)
    written = fold(" ".join(passage.text for passage in page.passages)) if page else ""
    return all(fold(sentence) in written for sentence in who.text("notes").split(". "))


def _place(state: State, place: Place) -> list[Line]:
    here = [
        who.name if who.status == "ok" else f"{who.name} ({who.status})"
        for who in places.those_in(state, place.name)
    ]
    page = state.page(place.name)
    return [
        *(_listed("Here", here) or [[("Nobody is here.", "dim")]]),
        *_listed("Hazards", [hazard.name for hazard in state.hazards if hazard.place == place.name]),
        *_listed("Dropped", [gear.so_many(stack.count, stack.name) for stack in place.dropped]),
        *_listed("Exits", list(page.exits) if page else []),
    ]


def _page(state: State, page: Page, with_items: bool) -> list[Line]:
    lines: list[Line] = []
    last_kind = ""
    for passage in page.passages:
        if passage.kind == "item" and not with_items:
            continue
        if lines and (passage.kind in ("text", "quote") or passage.kind != last_kind):
            lines.append([])
        if passage.kind == "quote":
            lines.append(
                [
                    (f"{SEEN} " if passage.text in state.shared else "share › ", "dim"),
                    (passage.text, "accent"),
                ]
            )
        elif passage.kind == "command":
            lines.append([("✓ " if page.name in state.cued else "cue › ", "dim"), (passage.text, "warn")])
        else:
            lines.append([(passage.text.replace("`", ""), "plain")])
        last_kind = passage.kind
    return lines or ([[("This page is only a heading.", "dim")]] if with_items and not page.exits else [])


def _table(table: RollTable) -> list[Line]:
    spans = [str(row.low) if row.low == row.high else f"{row.low}-{row.high}" for row in table.rows]
    width = max(map(len, spans))
    rows: list[Line] = [
        [(f"{span:<{width}} ", "dim"), (row.text, "plain")]
        for span, row in zip(spans, table.rows, strict=True)
    ]
    return [[(table.dice, "dim")], *rows]


def _when(stage: Stage) -> str:
    return "By hand" if stage.after == BY_HAND else f"After {stage.after}"


def _affliction(state: State, affliction: Affliction) -> list[Line]:
    stages: list[Line] = [
        [(f"{number}. {_when(stage)}: ", "dim"), (stage.text, "plain")]
        for number, stage in enumerate(affliction.stages, 1)
    ]
    bearers = [
        f"{who.name} (stage {stage})"
        for who in state.combatants
        if (stage := afflictions.stages_of(who).get(affliction.name)) is not None
    ]
    return stages + _listed("In", bearers)


def _clock(draft: Draft, clock: Clock) -> list[Line]:
    remarks: list[Line] = [[(remark, "plain")] for remark in clock_remarks(draft, clock, in_full=True)]
    return [[(count_of(clock), "name")], *remarks]


def _hazard(hazard: Hazard) -> list[Line]:
    terms = [
        label(hazard.kind),
        *(setting_in_words(key, value) for key, value in hazard.settings.items() if value is not False),
    ]
    return [[(", ".join(terms), "plain")], *_listed("Inside", [exposure.who for exposure in hazard.inside])]


def _item(draft: Draft, item: str) -> list[Line]:
    state = draft.state
    counts = {who.name: gear.holdings(draft.game, who).get(item, 0) for who in state.combatants}
    rule = draft.game.pack.items.get(item)
    return [
        *_listed(
            "Carried by",
            [name if count == 1 else f"{name} ({count})" for name, count in counts.items() if count],
        ),
        *_listed(
            "Dropped in",
            [place.name for place in state.places if item in [stack.name for stack in place.dropped]],
        ),
        *_listed("Does", list(rule.does) if rule else []),
        *_listed("Cures", list(rule.cures) if rule else []),
    ]
