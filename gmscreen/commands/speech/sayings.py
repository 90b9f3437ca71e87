"""How a verb is said, and the little notation in which its sentence shapes are declared.

A shape lists what must be in a line, in order. The line's other words may stand anywhere, and must each be one of
the verb's arguments, or a word that says nothing.

    WHO take|suffer AMOUNT        a word in any of its forms, or one of several; capitals are holes
    WHO (get up|stand) [again]    choices of several words, and an optional part
    WHO -AMOUNT                   a hole whose word starts with that sign
    WHO lose N luck → -N          after the arrow, what is read in place of the holes that it names
    ~ WHO SETTING                 a last resort, if the line can be read in no other way
    ? WHO DOING → DOING           never run, and only offered
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from typing import Literal, NamedTuple

from gmscreen.commands.arguments import Cursor
from gmscreen.core.english import forms_of

Standing = Literal["plain", "last resort", "offered"]

_STANDINGS: dict[str, Standing] = {"~": "last resort", "?": "offered"}
_INNERMOST_GROUP = re.compile(r"\((?P<choices>[^()\[\]]*)\)|\[(?P<optional>[^()\[\]]*)\]")
_HOLE = re.compile(r"(?P<sign>[+-]?)(?P<name>[A-Z]+)")


class Hole(NamedTuple):
    """A part of a sentence that is not one of the verb's arguments just as it stands."""

    # Each way to read the cursor's next words, as it would be typed and with its word count.
    read: Callable[[Cursor], Iterator[tuple[str, int]]]
    # The argument that it is for. With none, only what follows a shape's arrow can use it.
    fills: str = ""
    # It shows which verb is meant, as a shape's own words do.
    is_a_cue: bool = False
    # It takes words that the app does not know.
    is_free: bool = False
    # Those words may be any at all, even a verb or a name.
    is_any_text: bool = False


class Part(NamedTuple):
    """One part of a shape: a word in any of its forms, or a hole."""

    forms: frozenset[str] = frozenset()
    hole: str = ""
    sign: str = ""


class Shape(NamedTuple):
    """One way to say a verb, with no choices left in it but those of single words."""

    parts: tuple[Part, ...]
    implied: str = ""
    standing: Standing = "plain"


@dataclass(frozen=True, eq=False, repr=False)
class Sayings:
    """The other ways in which a verb is said. Parsing, completion, offers and help all come from these."""

    # Words that mean the verb wherever they stand, as its own name does: "start", "vance reloads".
    words: str = ""
    # Words for doing it to someone: "kill drone", "vance kills drone" and "drone is killed" are all about the drone.
    done_to: str = ""
    shapes: Sequence[str] = ()
    holes: Mapping[str, Hole] = field(default_factory=dict)
    # Words that add nothing to a line with this verb.
    idle: str = ""
    # Words that say nothing elsewhere, and would change the meaning here: to throw it "to" someone is no attack.
    never_before_a_name: str = ""
    # Words of a like meaning, for which it is offered but never run.
    near: str = ""
    # Spoken lines for the help.
    examples: Sequence[str] = ()
    # The verb's own name means it wherever it stands. If not, it does only at the start, or as the shapes say.
    by_name: bool = True
    # Its name is so common in story, as in "a grenade goes off", that a clause may hold it and be no command.
    is_common_in_story: bool = False
    # A line may only say what is so already. With other verbs, a reading that changes nothing is not what was meant.
    may_restate: bool = False
    # A shape with an arrow says all that changes: in "loses 5 luck and 3 wits", wits is not set to 3.
    arrows_say_all: bool = False
    # With one of these sides before the verb, the line is only story: a PC who flees or hides is still in the game.
    not_said_of: tuple[str, ...] = ()
    # It settles a roll that is owed, so dice that do not fit are no reason to read the line as another roll.
    settles_a_due_roll: bool = False
    # After another command it must start with its name, or what was left unread would pass for it.
    named_after_another: bool = False

    def plus(self, more: "Sayings") -> "Sayings":
        return replace(
            self,
            words=f"{self.words} {more.words}",
            done_to=f"{self.done_to} {more.done_to}",
            shapes=(*self.shapes, *more.shapes),
            holes={**self.holes, **more.holes},
            idle=f"{self.idle} {more.idle}",
            never_before_a_name=f"{self.never_before_a_name} {more.never_before_a_name}",
            near=f"{self.near} {more.near}",
            examples=(*self.examples, *more.examples),
            by_name=self.by_name and more.by_name,
        )

    @property
    def synonyms(self) -> list[str]:
        return list(dict.fromkeys([*self.words.split(), *self.done_to.split()]))

    @cached_property
    def idle_forms(self) -> frozenset[str]:
        return _forms(self.idle.split())

    def shapes_of(self, verb_name: str) -> list[Shape]:
        """Every shape, those that the words stand for included."""
        words = self.words.split()
        done_to = self.done_to.split()
        if self.by_name and verb_name not in done_to:
            words.append(verb_name)
        shapes = [shape for text in self.shapes for shape in _shapes_in(text)]
        if words:
            shapes.append(Shape((Part(_forms(words)),)))
        if self.near:
            shapes.append(Shape((Part(_forms(self.near.split())),), standing="offered"))
        if done_to:
            shapes += _done_to_someone(_forms(done_to))
        return shapes


NO_SAYINGS = Sayings()


def _forms(words: Sequence[str]) -> frozenset[str]:
    # One word's forms are kept already, and need no copy.
    return forms_of(words[0]) if len(words) == 1 else frozenset().union(*map(forms_of, words))


def _done_to_someone(forms: frozenset[str]) -> list[Shape]:
    thing = Part(hole="THING")
    active = Part(forms)
    # "Vance hits" is not done to Vance, and "Vance is hit" is.
    passive = Part(
        frozenset(form for form in forms if not form.endswith("ing") and not _is_third_person(form, forms))
    )
    return [
        Shape((active, thing)),
        Shape((Part(hole="BY"), active, thing)),
        Shape((thing, passive)),
        Shape((thing, Part(_forms(("is", "get"))), passive)),
        Shape((thing, Part(_forms(("is", "get"))), passive, Part(frozenset({"by"})), Part(hole="BY"))),
    ]


def _is_third_person(form: str, forms: frozenset[str]) -> bool:
    return form.endswith("s") and (form[:-1] in forms or form[:-2] in forms or form.endswith("ies"))


def _shapes_in(text: str) -> Iterator[Shape]:
    standing: Standing = "plain"
    if text[0] in _STANDINGS and text[1] == " ":
        standing = _STANDINGS[text[0]]
        text = text[2:]
    sentence, _, implied = text.partition("→")
    for flat in _without_groups(sentence):
        yield Shape(tuple(map(_part, flat.split())), implied.strip(), standing)


def _without_groups(sentence: str) -> list[str]:
    group = _INNERMOST_GROUP.search(sentence)
    if group is None:
        return [sentence]
    choices = (group["choices"] or group["optional"]).split("|")
    single_words = [choice for choice in choices if re.fullmatch(r"[a-z'/]+", choice)]
    choices = [choice for choice in choices if choice not in single_words]
    if single_words:
        # A slash stands for the bar until the groups around this one have been cut at theirs.
        choices.append("/".join(single_words))
    if group["optional"]:
        choices.append("")
    before = sentence[: group.start()]
    after = sentence[group.end() :]
    return list(
        dict.fromkeys(flat for choice in choices for flat in _without_groups(before + choice + after))
    )


# Thousands of shapes are made of the same few hundred parts.
@cache
def _part(text: str) -> Part:
    if hole := _HOLE.fullmatch(text):
        return Part(hole=hole["name"], sign=hole["sign"])
    return Part(_forms(re.split("[|/]", text)))
