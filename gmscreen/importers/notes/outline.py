"""Markdown as a list of sections, each a heading with its blocks. No other module knows Markdown's syntax."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from gmscreen.core.names import MAX_NAME
from gmscreen.core.refusal import Refused

MAX_NESTING = 20

# These stand around bold text in a `TextLine`.
BOLD = "\x02"
END_OF_BOLD = "\x03"

_FRONT_MATTER = re.compile(r"\A\s*---[ \t]*\n[\w-]+ *:.*?\n(?:---|\.\.\.)[ \t]*(?=\n|\Z)", re.DOTALL)
_COMMENT = re.compile(r"%%.*?(?:%%|\Z)|<!--.*?(?:-->|\Z)", re.DOTALL)
_CALLOUT = re.compile(r"\s*\[!(?P<kind>[\w-]+)[^\]]*\][+-]?\s*")
_CALLOUTS_FOR_PLAYERS = ("quote", "cite", "read", "read-aloud", "readaloud", "handout", "boxed")
_FOR_THE_GM = re.compile(
    r"(?i)\W*(?:gm|dm|warden|referee|secret|spoiler)(?:'s)?(?: notes?| only| tip)?\W*?[:.)\x03]"
)
_LINK_WITH_WORDS = re.compile(r"\[\[[^\]|]*\|([^\]]*)\]\]")
_BELOW_ALL_HEADINGS = 7


class TextLine(NamedTuple):
    """One line of text with its markup gone, but for `BOLD`, backticks and [[links]]."""

    number: int
    text: str


class Block(NamedTuple):
    """One paragraph, list, table, quote or block of code."""

    kind: Literal["text", "code", "gm", "quote", "bullets", "numbers", "table"]
    # A list has a line for each item, and a table none.
    lines: list[TextLine]
    # A table's rows, its header first.
    rows: tuple[list[TextLine], ...] = ()


@dataclass
class Section:
    """A heading and what is under it, up to the next heading."""

    title: str
    line: int
    level: int
    parent: "Section | None" = None
    blocks: list[Block] = field(default_factory=list)


def plain(text: str) -> str:
    """A line's text as it is read."""
    text = _LINK_WITH_WORDS.sub(r"\1", text)
    for mark in (BOLD, END_OF_BOLD, "[[", "]]"):
        text = text.replace(mark, "")
    return " ".join(text.split())


def sections_of(text: str, source: str, title: str) -> list[Section]:
    """The first section, which has the `title`, holds what comes before any heading."""
    text = _FRONT_MATTER.sub(lambda found: "\n" * found[0].count("\n"), text)
    tokens = (
        MarkdownIt("commonmark", {"maxNesting": 2 * MAX_NESTING})
        .enable(["table", "strikethrough"])
        .parse(text)
    )
    for token in tokens:
        if token.level > MAX_NESTING and token.map:
            raise Refused(
                f"{source}, line {token.map[0] + 1}: lists and quotes nest too deep. The limit is {MAX_NESTING} levels."
            )
    nodes = SyntaxTreeNode(tokens).children
    has_headings = sum(node.type == "heading" for node in nodes) > 1
    sections = [Section(title, 1, 0)]
    in_a_comment = False
    for node in nodes:
        heading, level = _heading_of(node, bold_will_do=not has_headings)
        if heading:
            parent = next(section for section in reversed(sections) if section.level < level)
            sections.append(Section(heading[:MAX_NAME], _line_of(node), level, parent))
        else:
            sections[-1].blocks.extend(_blocks_of(node, in_a_comment))
        in_a_comment ^= sum(one.content.count("%%") for one in node.walk() if one.type == "inline") % 2 == 1
    return sections


def _line_of(node: SyntaxTreeNode) -> int:
    return node.map[0] + 1 if node.map else 0


def _heading_of(node: SyntaxTreeNode, bold_will_do: bool) -> tuple[str, int]:
    """Notes with no headings may have lines in bold for them."""
    if node.type == "heading":
        return plain(" ".join(line.text for line in _lines_of(node))).replace("`", ""), int(node.tag[1])
    if node.type == "paragraph" and bold_will_do:
        first, *rest = _lines_of(node)
        if not rest and re.fullmatch(f"{BOLD}[^{BOLD}]+{END_OF_BOLD}:?", first.text):
            return plain(first.text).rstrip(":"), _BELOW_ALL_HEADINGS
    return "", 0


def _blocks_of(node: SyntaxTreeNode, in_a_comment: bool) -> Iterator[Block]:
    match node.type:
        case "paragraph":
            yield Block("text", _lines_of(node))
        case "blockquote":
            yield from _quote(node, in_a_comment)
        case "fence" | "code_block" | "html_block":
            first = _line_of(node) + (node.type == "fence")
            lines = [
                TextLine(number, text)
                for number, text in enumerate(node.content.split("\n"), first)
                if text.strip()
            ]
            is_a_cue = node.type == "fence" and node.info.strip().lower() == "gm"
            yield Block("gm" if is_a_cue else "code", lines)
        case "bullet_list" | "ordered_list":
            yield from _list(node, in_a_comment)
        case "table":
            rows = [row for part in node.children for row in part.children]
            yield Block(
                "table",
                [],
                tuple([_as_one_line(cell, _line_of(row)) for cell in row.children] for row in rows),
            )


def _list(node: SyntaxTreeNode, in_a_comment: bool) -> Iterator[Block]:
    """Each item's own words are one line, with its number as it was written. What is nested in the items follows."""
    items = []
    nested: list[Block] = []
    for item in node.children:
        words = [
            line.text for child in item.children if child.type == "paragraph" for line in _lines_of(child)
        ]
        number = f"{item.info}. " if node.type == "ordered_list" else ""
        items.append(TextLine(_line_of(item), number + " ".join(words)))
        for child in item.children:
            if child.type != "paragraph":
                nested += _blocks_of(child, in_a_comment)
    yield Block("numbers" if node.type == "ordered_list" else "bullets", items)
    yield from nested


def _quote(node: SyntaxTreeNode, in_a_comment: bool) -> Iterator[Block]:
    """A quote is for the players, but for callouts, comments, quotes within it, and all after a word to the GM."""
    for_players: list[TextLine] = []
    for_the_gm: list[Block] = []
    is_secret = in_a_comment
    for child in node.children:
        for block in _blocks_of(child, in_a_comment=True):
            if child.type not in ("paragraph", "bullet_list", "ordered_list"):
                for_the_gm.append(block)
                continue
            kept: list[TextLine] = []
            for number, text in block.lines:
                if callout := _CALLOUT.match(text):
                    is_secret = is_secret or callout["kind"].lower() not in _CALLOUTS_FOR_PLAYERS
                    text = text[callout.end() :] if is_secret else ""
                is_secret = is_secret or bool(_FOR_THE_GM.match(text))
                (kept if is_secret or block.kind in ("gm", "code") else for_players).append(
                    TextLine(number, text)
                )
            if kept:
                for_the_gm.append(block._replace(lines=kept))
    spoken = " ".join(line.text for line in for_players)
    if plain(_COMMENT.sub("", spoken)):
        yield Block("quote", [TextLine(for_players[0].number, _COMMENT.sub("", spoken))])
    if comments := _COMMENT.findall(spoken):
        yield Block("text", [TextLine(for_players[0].number, " ".join(comments))])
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
            case "code_inline":
                text += f"`{token.content}`"
            case "html_inline":
                text += " " if token.content.lower().startswith("<br") else token.content
            case _:
                text += token.content
    return [TextLine(number, line) for number, line in enumerate(text.split("\n"), _line_of(node))]
