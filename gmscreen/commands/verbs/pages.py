"""Verbs that act on a page of the GM's notes."""

from gmscreen.commands.arguments import Choice, Cursor, Keyword, Number, People, Readings, Who
from gmscreen.commands.arguments.simple import first_words_of
from gmscreen.commands.speech.sayings import Hole, Sayings
from gmscreen.commands.verb import Verbs
from gmscreen.commands.verbs.phones import is_the_whole_crew, players_of
from gmscreen.core.events import Confided, Cued, Shared
from gmscreen.core.lore import Page
from gmscreen.core.names import exact
from gmscreen.core.refusal import MissingStat, Refused
from gmscreen.core.wording import counted
from gmscreen.play import places
from gmscreen.play.game import Draft
from gmscreen.play.scripts import LONGEST_CHAIN, MOST_LINKS, perform, unattended

VERBS = Verbs("Scenario")


def _pages(cursor: Cursor) -> list[str]:
    return [page.name for page in cursor.draft.state.pages]


class _PageName(Choice):
    """This reads a page's name, perhaps after "the". A word of the name of the place in play means that place."""

    def read(self, cursor: Cursor) -> Readings:
        skipped = 1 if cursor.words[0].bare == "the" and cursor.words[1:] else 0
        word = cursor.words[skipped].text
        scene = places.scene(cursor.draft)
        names = _pages(cursor)
        yield from cursor.phrases(names)
        if with_its_article := exact(f"the {word}", names):
            yield with_its_article, skipped + 1
        # A whole word beats the start of another: "cab" is the Control Cab, and not Cable Noises.
        ending_so = [name for name in names if name.lower().endswith(f" {word.lower()}")]
        starting_so = [name for name in names if name.lower().split()[0] == word.lower()]
        if len(ending_so) == 1 and not starting_so:
            yield ending_so[0], skipped + 1
        rest = cursor.skipping(skipped)
        in_full = [*rest.phrases(names), *first_words_of(rest, names)]
        if not in_full and not exact(word, names) and scene in names and exact(word, scene.split()):
            yield scene, skipped + 1
        for name, word_count in super().read(rest):
            yield name, skipped + word_count


_PAGE = _PageName("PAGE", optional=True, names=_pages, what="page")


def _page_meant(draft: Draft, name: str | None) -> Page:
    page = draft.state.page(name or places.scene(draft))
    if page is None:
        raise Refused(
            "Say which page." if draft.state.pages else "There are no pages. Type load and a Markdown file."
        )
    return page


@VERBS.add(
    "share",
    _PAGE,
    Number("N", optional=True, low=1, dice=False),
    Keyword("with", optional=True),
    Who(anyone=True),
    help="Show the players a page's next quote, or its Nth; alone, the page of the selection's place. with WHO is private",
    example="share dock",
    sayings=Sayings(
        shapes=("read [out] PAGE aloud", "read out PAGE", "show|read WHO NAMED", "show|read NAMED to WHO"),
        holes={"NAMED": Hole(_PAGE.spoken, fills="PAGE", is_a_cue=True)},
        by_name=False,
        is_common_in_story=True,
        near="handout",
    ),
)
def share(draft: Draft, name: str | None, number: int | None, _with: bool | None, who: People) -> None:
    page = _page_meant(draft, name)
    quotes = page.texts("quote")
    if not quotes:
        raise Refused(f"{page.name} has no block quote, and the rest of it is yours alone.")
    if number and number > len(quotes):
        raise Refused(f"{page.name} has only {counted(len(quotes), 'quote')}.")
    unshared = [quote for quote in quotes if quote not in draft.state.shared]
    if not (number or unshared):
        raise Refused(f"The players have had all of {page.name}. To give them a quote again, add its number.")
    text = quotes[number - 1] if number else unshared[0]
    if not who.names or is_the_whole_crew(draft, who):
        draft.emit(Shared(text=text, near=places.witness_in(draft.state, page.name)))
    else:
        draft.emit(Confided(to=players_of(draft, who), text=text, read_out=True))


@VERBS.add(
    "cue",
    _PAGE,
    Keyword("again", optional=True),
    help="Run a page's gm block, as one step to undo; alone, the page of the selection's place",
    example="cue dock",
    sayings=Sayings(shapes=("run PAGE cue",), by_name=False, is_common_in_story=True),
)
def cue(draft: Draft, name: str | None, again: bool | None) -> None:
    page = _page_meant(draft, name)
    if not page.texts("command"):
        raise Refused(f"{page.name} has no gm block.")
    if page.name in draft.state.cued and not again:
        raise Refused(f"{page.name} has been cued. To run it twice, add again.")
    if page.name in draft.cues_running:
        raise Refused(f"{page.name} cues itself.")
    draft.emit(Cued(page=page.name))
    draft.cues_running.append(page.name)
    try:
        with unattended(draft, draft.selected):
            for line in page.texts("command"):
                _run(draft, page, line)
    finally:
        draft.cues_running.pop()


def _run(draft: Draft, page: Page, line: str) -> None:
    draft.links_made += 1
    if draft.links_made > MOST_LINKS or len(draft.cues_running) > LONGEST_CHAIN:
        raise Refused(f"{page.name} sets off too much at once.")
    try:
        perform(draft, line)
    except MissingStat:
        raise
    except Refused as refusal:
        raise Refused(f"{page.name} could not run '{line}'. {refusal}") from None
