"""Markdown as a list of sections, each a heading with its blocks. No other module knows Markdown's syntax."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode

from gmscreen.core.names import MAX_NAME
from gmscreen.core.refusal import Refused
from gmscreen.play.loose_text import COMMENT

MAX_NESTING = 20

# These stand around bold text in a `TextLine`.
BOLD = "\x02"
END_OF_BOLD = "\x03"

_FRONT_MATTER = re.compile(r"\A\s*---[ \t]*\n[\w-]+ *:.*?\n(?:---|\.\.\.)[ \t]*(?=\n|\Z)", re.DOTALL)
# Comments, text that is struck out or hidden, embedded files and block ids are nothing to read out.
_COMMENT = re.compile(
    r"%%.*?(?:%%|\Z)|<!--.*?(?:-->|\Z)|~~.*?~~|<(?P<tag>\w+)[^<>]*\bhidden\b[^<>]*>.*?(?:</(?P=tag)>|\Z)"
    r"|!\[\[[^\]]*\]\]|(?<!\S)\^[\w-]+$",
    re.DOTALL,
)
# Text that was copied from a terminal has these.
_COLOR_CODE = re.compile(r"\x1b\[[0-9;]*m")
_TAG = re.compile(r"</?[A-Za-z][^<>]*>")
_ANCHOR = re.compile(r"\s*\{#[^{}]*\}$")
_ANY_HEADING = re.compile(r"(?m)^ {0,3}#{1,6} |^\S.*\n {0,3}(?:=+|-+) *$")
# A line in bold that stats follow is a creature's name.
_BOLD_LINE = re.compile(r"(?m)^\*\*(?P<title>[^*\n]+?):?\*\*:? *$(?!\n\W*\w+\W*: *[0-9]|\n`?\[)")
_CALLOUT = re.compile(r"\s*\[!(?P<kind>[\w-]+)[^\]]*\][+-]?\s*")
_CALLOUTS_FOR_PLAYERS = ("quote", "cite", "read", "read-aloud", "readaloud", "handout", "boxed")
_FOR_THE_GM = re.compile(
    r"(?i)[(\[—–\x02\s]*\b(?:gm|dm|warden|referee|secret|spoiler)(?:'s)?(?: notes?| only| tip)?\x03?:"
    r"|^[(\[\x02\s]*(?:note to self|hidden|nb|n\.b\.|reminder|truth)\x03?:"
    r"|(?:^|(?<=[.!?] ))[(\x02]*if (?:they|the (?:players|pcs|crew|party)|anyone"
    r"|a pc) (?:pass|fail|search|look|roll|succeed|check|ask)"
)
# Within a quote: a spoiler, a remark on the rules in square brackets, or a whole sentence in round ones.
_AN_ASIDE = re.compile(
    r"\|\|.*?\|\||(?<![\[\x03])(?<!\x03 )\[(?!\[)[^\]]*\b(?i:if|save|check|test|gm|really|actually|secret(?:ly)?)\b[^\]]*\]"
    r"|(?:^|(?<=[.!?] ))\([A-Z][^()]* [^()]*\)"
)
_QUOTED_AND_MORE = re.compile(r'["“](?P<words>[^"“”]+)["”]\s+(?P<aside>[^"“”]+)')
_READ_ALOUD = re.compile(r"(?i)\x02?(?:read(?:[ -]aloud| out)|boxed text)(?::\x03?|\x03:) ")
_ROW_WITH_A_RANGE = re.compile(r"[0-9]+ ?[-–] ?[0-9]+[.):] ")
_LINK_WITH_WORDS = re.compile(r"\[\[[^\]|]*\|([^\]]*)\]\]")


class TextLine(NamedTuple):
    """One line of text with its markup gone, but for `BOLD`, backticks and [[links]]."""

    number: int
    text: str


class Chunk(NamedTuple):
    """One paragraph, list, table, quote or block of code."""

    kind: Literal["text", "code", "gm", "quote", "bullets", "numbers", "table"]
    # A list has a line for each item, and a table none.
    lines: list[TextLine]
    # A table's rows, its header first.
    rows: tuple[list[TextLine], ...] = ()
    # It is the GM's part of a quote.
    is_from_a_quote: bool = False


@dataclass
class Section:
    """A heading and what is under it, up to the next heading."""

    title: str
    line: int
    level: int
    parent: "Section | None" = None
    blocks: list[Chunk] = field(default_factory=list)


def plain(text: str) -> str:
    """A line's text as it is read."""
    text = _LINK_WITH_WORDS.sub(r"\1", text)
    for mark in (BOLD, END_OF_BOLD, "[[", "]]"):
        text = text.replace(mark, "")
    return " ".join(text.split())


def sections_of(text: str, source: str, title: str) -> list[Section]:
    """The first section, which has the `title`, holds what comes before any heading."""
    text = _COLOR_CODE.sub("", text)
    text = _FRONT_MATTER.sub(lambda found: "\n" * found[0].count("\n"), text)
    text = _LINK_WITH_WORDS.sub(lambda link: re.sub(r"(?<!\\)\|", r"\\|", link[0]), text)
    text = COMMENT.sub(_unless_within_a_line, text)
    if len(_ANY_HEADING.findall(text)) < 2:
        text = _BOLD_LINE.sub(r"###### \g<title>", text)
    quoted = {
        number for number, line in enumerate(text.split("\n"), 1) if line.lstrip(" -*\t").startswith(">")
    }
    parser = MarkdownIt("commonmark", {"maxNesting": 2 * MAX_NESTING}).enable(["table", "strikethrough"])
    # A space that does not break would keep a # or a - from being a mark.
    tokens = parser.parse(text.replace("\N{NO-BREAK SPACE}", " "))
    for token in tokens:
        if token.level > MAX_NESTING and token.map:
            raise Refused(
                f"{source}, line {token.map[0] + 1}: lists and quotes nest too deep. The limit is {MAX_NESTING} levels."
            )
    _refuse_lost_cells(tokens, text, source)
    sections = [Section(title, 1, 0)]
    for node in SyntaxTreeNode(tokens).children:
        if heading := _heading_of(node):
            level = int(node.tag[1])
            parent = next(section for section in reversed(sections) if section.level < level)
            sections.append(Section(heading[:MAX_NAME], _line_of(node), level, parent))
        else:
            sections[-1].blocks.extend(_blocks_of(node, quoted))
    return sections


def _refuse_lost_cells(tokens: Sequence[Token], text: str, source: str) -> None:
    """Markdown drops the cells of a row that are beyond its header's."""
    lines = text.split("\n")
    width = 0
    for token in tokens:
        if token.type == "table_open":
            width = 0
        elif token.type == "th_open":
            width += 1
        elif token.type == "tr_open" and token.map and width:
            cells = re.split(r"(?<!\\)\|", lines[token.map[0]].lstrip("> ").removeprefix("|"))
            if any(cell.strip() for cell in cells[width:]):
                raise Refused(
                    f"{source}, line {token.map[0] + 1}: this row has more cells than the table's header. "
                    "For a bar within a cell, write \\|."
                )


def without_comments(text: str) -> str:
    return _COMMENT.sub("", text)


def _unless_within_a_line(comment: re.Match[str]) -> str:
    """What is commented out over several lines is not part of the notes. Its lines still count."""
    return "\n" * comment[0].count("\n") or comment[0]


def _line_of(node: SyntaxTreeNode) -> int:
    return node.map[0] + 1 if node.map else 0


def _heading_of(node: SyntaxTreeNode) -> str:
    if node.type != "heading":
        return ""
    return _ANCHOR.sub("", plain(without_comments(_as_one_line(node, 0).text))).replace("`", "")


def _blocks_of(node: SyntaxTreeNode, quoted: Collection[int]) -> Iterator[Chunk]:
    match node.type:
        case "paragraph":
            yield from _paragraph(_lines_of(node))
        case "blockquote":
            yield from _quote(node, quoted)
        case "fence" | "code_block" | "html_block":
            first = _line_of(node) + (node.type == "fence")
            lines = [
                TextLine(number, text)
                for number, text in enumerate(node.content.split("\n"), first)
                if text.strip()
            ]
            is_a_cue = node.type == "fence" and node.info.strip().lower() == "gm"
            yield Chunk("gm" if is_a_cue else "code", lines)
        case "bullet_list" | "ordered_list":
            yield from _list(node, quoted)
        case "table":
            rows = [row for part in node.children for row in part.children]
            yield Chunk(
                "table",
                [],
                tuple([_as_one_line(cell, _line_of(row)) for cell in row.children] for row in rows),
            )


def _paragraph(lines: list[TextLine]) -> Iterator[Chunk]:
    """A first line that is labelled for reading aloud is a quote, up to any word to the GM."""
    label = _READ_ALOUD.match(lines[0].text)
    words = lines[0].text[label.end() :] if label else ""
    after_it = []
    if quoted := _QUOTED_AND_MORE.fullmatch(words):
        words, after_it = quoted["words"], [TextLine(lines[0].number, quoted["aside"])]
    if plain(words) and not any(secret.search(words) for secret in (_FOR_THE_GM, _COMMENT, _AN_ASIDE)):
        yield Chunk("quote", [TextLine(lines[0].number, _TAG.sub("", words).strip(' "“”'))])
        lines = [*after_it, *lines[1:]]
    if lines:
        yield Chunk("text", lines)


def _list(node: SyntaxTreeNode, quoted: Collection[int]) -> Iterator[Chunk]:
    """Each item's own words are one line, with its number as it was written. What is nested in the items follows."""
    items = []
    nested: list[Chunk] = []
    for item in node.children:
        words = [
            line.text for child in item.children if child.type == "paragraph" for line in _lines_of(child)
        ]
        number = f"{item.info}. " if node.type == "ordered_list" else ""
        for block in (
            block
            for child in item.children
            if child.type != "paragraph"
            for block in _blocks_of(child, quoted)
        ):
            if number and block.kind == "bullets":
                # They are more of a table's row.
                words += [f"· {line.text}" for line in block.lines]
            else:
                nested.append(block)
        items.append(TextLine(_line_of(item), number))
        for position, line in enumerate(words):
            # Markdown takes "3-4. Singing" for more of the item above.
            if number and position and _ROW_WITH_A_RANGE.match(line):
                items.append(TextLine(_line_of(item) + position, ""))
            items[-1] = items[-1]._replace(text=f"{items[-1].text.rstrip()} {line}".lstrip())
    yield Chunk("numbers" if node.type == "ordered_list" else "bullets", items)
    yield from nested


def _quote(node: SyntaxTreeNode, quoted: Collection[int]) -> Iterator[Chunk]:
    """A quote is for the players, but for callouts, comments, quotes within it, and all after a word to the GM.

    Markdown runs a quote on into a line with no >. Only the `quoted` lines are surely meant for the players.
    """
    for_players: list[TextLine] = []
    for_the_gm: list[Chunk] = []
    is_secret = False
    for block in (block for child in node.children for block in _blocks_of(child, quoted=())):
        is_prose = block.kind in ("text", "bullets", "numbers") and not block.is_from_a_quote
        kept: list[TextLine] = []
        for number, text in block.lines:
            if callout := _CALLOUT.match(text):
                is_secret = is_secret or callout["kind"].lower() not in _CALLOUTS_FOR_PLAYERS
                text = text[callout.end() :] if is_secret else ""
            if is_prose and not is_secret and number in quoted:
                aside = _FOR_THE_GM.search(text)
                is_secret = aside is not None
                for_players.append(TextLine(number, text[: aside.start()] if aside else text))
                text = text[aside.start() :] if aside else ""
            if text:
                kept.append(TextLine(number, text))
        if kept or block.rows:
            for_the_gm.append(block._replace(lines=kept, is_from_a_quote=True))
    spoken = " ".join(line.text for line in for_players)
    if plain(words := _TAG.sub("", _AN_ASIDE.sub("", without_comments(spoken)))):
        yield Chunk("quote", [TextLine(for_players[0].number, words)])
    if comments := [
        found[0] for found in (*_COMMENT.finditer(spoken), *_AN_ASIDE.finditer(without_comments(spoken)))
    ]:
        yield Chunk("text", [TextLine(for_players[0].number, " ".join(comments))], is_from_a_quote=True)
    yield from for_the_gm


def _as_one_line(node: SyntaxTreeNode, number: int) -> TextLine:
    return TextLine(number, " ".join(line.text for line in _lines_of(node)))


def _lines_of(node: SyntaxTreeNode) -> list[TextLine]:
    text = ""
    inline = node.children[0].token if node.children else None
    for token in inline.children or () if inline else ():
        match token.type:
            case "softbreak" | "hardbreak":
                text += "\n"
            case "strong_open":
                text += BOLD
            case "strong_close":
                text += END_OF_BOLD
            case "s_open" | "s_close":
                text += "~~"
            case "code_inline":
                text += f"`{token.content}`"
            case "html_inline":
                text += " " if token.content.lower().startswith("<br") else token.content
            case _:
                text += token.content
    return [TextLine(number, line) for number, line in enumerate(text.split("\n"), _line_of(node))]


def as_paragraphs(lines: Iterable[str]) -> list[str]:
    """Lines that were wrapped, joined again. One that starts with a label, such as Skills, stays a line of its own."""
    paragraphs: list[str] = []
    for line in lines:
        if paragraphs and not re.match(r"[A-Z][a-z]+: ", line):
            paragraphs[-1] += f" {line}"
        elif line:
            paragraphs.append(line)
    return paragraphs
