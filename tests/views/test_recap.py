"""`gmscreen export`."""

import csv
import io
from html.parser import HTMLParser
from itertools import groupby

import pytest
from markdown_it import MarkdownIt
from support.night import ROOT, gmscreen

from gmscreen.session import reader
from gmscreen.views.recap import as_html, as_text
from gmscreen.views.recap.story import Story


class ParsedHtml(HTMLParser):
    """The tags, the attributes' names and the text of a page."""

    def __init__(self, text):
        super().__init__()
        self.tags = set()
        self.attributes = set()
        self.text = ""
        self.feed(text)

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.attributes |= {name for name, _ in attributes}

    def handle_data(self, data):
        self.text += data


def rendered(markdown):
    return ParsedHtml(MarkdownIt("gfm-like").render(markdown))


def parsed_markdown(story):
    return rendered(as_text.markdown(story, is_full=True))


def parsed_html(story):
    return ParsedHtml(as_html.page(story))


def example_story(name):
    return Story(reader.read(ROOT / "saves" / name).viewpoint(), name)


@pytest.mark.parametrize("kind", ["md", "html"])
def test_a_full_recap_goes_on_to_every_roll_by_fight_and_round(kind):
    out = gmscreen("export", "hot-compartment", "--gm", "--full", "--format", kind).stdout
    page = rendered(out) if kind == "md" else ParsedHtml(out)
    text = page.text
    order = [
        "Open threads",
        "Setting the scene",
        "Jinx wins",
        "Round 1",
        "Casualties",
        "Shooter: down, in round 1",
    ]
    positions = [text.index(part) for part in order]
    assert positions == sorted(positions)
    for part in ("Fight 1", "Ace needs real treatment", "Momentum over time", "How the dice ran"):
        assert part in text


def test_the_page_needs_nothing_else():
    out = as_html.page(example_story("deck-nine"))
    page = ParsedHtml(out)
    assert "polyline" in page.tags
    assert not page.attributes & {"src", "href"}
    assert "url(" not in out


def test_the_chart_follows_each_pcs_stress():
    values = example_story("deck-nine").course().values
    levels = {}
    for name, course in values.items():
        levels[name] = [stress for stress, _ in groupby(course) if stress is not None]
    assert levels == {"Okoro": [2], "Vance": [9, 10, 11, 12], "Ilse": [2, 3]}


def test_luck_is_passes_against_the_odds(night):
    game = night(
        "mothership",
        "pc Ana fear=40 body=25",
        "check ana fear @ 11",
        "check ana body @ 12",
        "check ana body @ 80",
    )
    assert Story(game.session.viewpoint, "").luck()[1] == [["Ana", "3", "2", "0.9", "+1.1", "1"]]


def test_undone_commands_and_those_who_got_up_are_left_out(night):
    game = night(
        "wanderstar",
        "pc Ana",
        "foe 2 Mook mook",
        "hit mook1,mook2 9",
        "revive mook2",
        "remove mook1",
        "note Oops",
        "undo",
    )
    told = Story(game.session.viewpoint, "")
    assert told.casualties() == ["Mook 1: down"]
    assert "Oops" not in as_text.markdown(told, is_full=True)


def test_the_csv_has_a_row_for_each_roll():
    out = gmscreen("export", "hot-compartment", "--gm", "--format", "csv").stdout
    rows = list(csv.DictReader(io.StringIO(out)))
    assert len(rows) == 13
    assert [
        (row["who"], row["faces"], row["total"], row["outcome"], row["overruled"]) for row in rows[:4]
    ] == [
        ("Jinx", "5 2 6", "12", "success", ""),
        ("Guard", "4 3", "7", "failure", ""),
        ("Edda", "6 6 1", "9", "success", ""),
        ("Ace", "3 5", "5", "barely", "yes"),
    ]


NAMES = [
    "Ana [android]",
    "[/]",
    "x\\",
    ":skull:",
    "<b>",
    "=1+1",
    "<script>x</script>",
    "*a* | `b`",
    "[a](b)",
    "1. x",
    "- x",
    "www.a.org",
    "WWW.a.org",
    "&amp;",
]


@pytest.mark.parametrize("name", NAMES)
def test_names_stay_text(name, night):
    def story_about(name):
        game = night("mothership", f'pc "{name}" fear=30', f'check "{name}" fear @ 77', f"thread {name}")
        return Story(game.session.viewpoint, name)

    odd = story_about(name)
    ordinary = story_about("Ana")
    for parsed in (parsed_markdown, parsed_html):
        assert parsed(odd).tags == parsed(ordinary).tags
        assert f"{name}, Fear Save" in parsed(odd).text
    cell = next(csv.DictReader(io.StringIO(as_text.rolls_csv(odd))))["who"]
    looks_like_a_formula = name[0] in "=+-@"
    assert cell == (f"'{name}" if looks_like_a_formula else name)


def test_a_recap_leaves_out_the_bookkeeping(night):
    game = night("mothership", "load crew", "mark The hold", "set lark stress=5", "set lark stress=5")
    game.play("round", "note Quiet")
    chapter = Story(game.session.viewpoint, "").chapters()[0]
    told = [(title, [entry.text for entry in entries]) for title, entries in chapter.parts]
    assert told == [("", ["Marlowe, Tamsin, Yusuf and Lark join the crew"]), ("The hold", ["Note: Quiet"])]


def test_the_csv_says_that_it_is_utf_8(night, tmp_path):
    game = night("mothership", "pc Zoë fear=30", "check zoë fear @ 12")
    gmscreen("export", game.folder, "--format", "csv", "--output", "rolls.csv")
    data = (tmp_path / "rolls.csv").read_bytes()
    assert data.startswith(b"\xef\xbb\xbfnumber,round,who,")
    assert b',"Zo\xc3\xab",' in data


@pytest.mark.parametrize("separator", [",", ";"])
@pytest.mark.parametrize("name", ["x;=1+1;", "x; +1;-1;@A1", 'x;"=1+1";', ";=1+1", "=1+1", "x,=1+1,"])
def test_no_cell_of_the_csv_is_a_formula_whatever_separates_them(name, separator, night, tmp_path):
    (tmp_path / "odd.toml").write_text(f"[[combatants]]\nname = '{name}'\nside = 'pc'\nfear = 30\n")
    game = night("mothership", "load odd.toml", "check pcs fear @ 12")
    out = as_text.rolls_csv(Story(game.session.viewpoint, ""))
    assert next(csv.DictReader(io.StringIO(out)))["who"].replace("'", "") == name
    for row in csv.reader(io.StringIO(out), delimiter=separator):
        assert not [cell for cell in row if cell.strip(' "').startswith(("=", "+", "-", "@"))]
