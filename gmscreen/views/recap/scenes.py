"""The shape of a night's story: scenes of paragraphs, whose sentences can still change as more is learned."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from gmscreen.core.english import plural
from gmscreen.core.wording import listing
from gmscreen.play.numbering import series_of

_MOST_SENTENCES = 5
_MOST_NAMES = 12


@dataclass(eq=False)
class Person:
    """Someone in a story. One who is renamed has had the new name all along."""

    name: str

    def __str__(self) -> str:
        return self.name


@dataclass(eq=False)
class Several:
    """People or things that one sentence lists, and that may be added to."""

    items: list[Person | str]

    def __str__(self) -> str:
        names = [str(item) for item in self.items]
        # Drone 1, Drone 2 and Drone 3 are 3 Drones.
        kinds = [
            series_of(name) if isinstance(item, Person) else name
            for item, name in zip(self.items, names, strict=True)
        ]
        counts = Counter(kind for kind, name in zip(kinds, names, strict=True) if kind != name)
        told = [
            f"{counts[kind]} {plural(kind)}" if counts[kind] > 1 else name
            for kind, name in zip(kinds, names, strict=True)
        ]
        return listing(dict.fromkeys(told), "and", most=_MOST_NAMES)


@dataclass(eq=False)
class Agreeing:
    """A verb in the form that suits however many its subject has come to."""

    subject: Several
    one: str
    several: str

    def __str__(self) -> str:
        return self.one if len(set(self.subject.items)) == 1 else self.several


@dataclass(eq=False)
class Bracket:
    """Words in brackets, which are left out until there are some."""

    words: list[str] = field(default_factory=list)

    def __str__(self) -> str:
        return f" ({'; '.join(self.words)})" if self.words else ""


Part = str | Person | Several | Agreeing | Bracket
ParagraphKind = Literal["facts", "said", "quote", "note"]


@dataclass(eq=False)
class StorySentence:
    """A sentence. The next may be merged into it if it has the same `topic`."""

    parts: list[Part]
    kind: ParagraphKind = "facts"
    topic: object = None
    is_grave: bool = False
    opens_a_paragraph: bool = False
    closes_a_paragraph: bool = False
    # The list of every living PC at the time, where that is too long to spell out.
    whole_crew: str = ""

    @property
    def text(self) -> str:
        text = "".join(map(str, self.parts))
        if self.kind != "facts":
            return text
        if self.whole_crew and text.startswith(f"{self.whole_crew} "):
            text = f"They all{text.removeprefix(self.whole_crew)}".replace("They all each ", "They each ", 1)
        text = text[:1].upper() + text[1:]
        return text if text.endswith((".", "!", "?")) else f"{text}."


class Paragraph(NamedTuple):
    """Sentences that are printed together."""

    kind: ParagraphKind
    sentences: list[StorySentence]


@dataclass
class Scene:
    """What happened in one place, or under one of the GM's bookmarks."""

    title: str = ""
    place: str = ""
    # Who is there, when the crew is split.
    company: Sequence[Person] = ()
    sentences: list[StorySentence] = field(default_factory=list)

    @property
    def heading(self) -> str:
        return f"{self.title} ({Several(list(self.company))})" if self.company else self.title

    def paragraphs(self) -> list[Paragraph]:
        paragraphs: list[Paragraph] = []
        for sentence in self.sentences:
            if paragraphs and _goes_on(paragraphs[-1], sentence):
                paragraphs[-1].sentences.append(sentence)
            else:
                paragraphs.append(Paragraph(sentence.kind, [sentence]))
        return paragraphs


def _goes_on(paragraph: Paragraph, sentence: StorySentence) -> bool:
    if not paragraph.kind == sentence.kind == "facts":
        return False
    if sentence.opens_a_paragraph or paragraph.sentences[-1].closes_a_paragraph:
        return False
    return sentence.closes_a_paragraph or len(paragraph.sentences) < _MOST_SENTENCES
