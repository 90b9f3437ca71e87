"""Lines about a hazard that would pass over it, or set the wrong figure of it."""

from gmscreen.commands.speech import patterns
from gmscreen.commands.speech.sentence import Sentence
from gmscreen.core.names import ending_with, exact, typed
from gmscreen.core.refusal import Refused
from gmscreen.core.state import Hazard


def _hazard_called(sentence: Sentence, words: str) -> Hazard | None:
    names = [hazard.name for hazard in sentence.draft.state.hazards]
    name = exact(words, names) or ending_with(words, names)
    return sentence.draft.state.hazard(name) if name else None


def _with_time_spent_inside(sentence: Sentence) -> str:
    found = patterns.fullmatch(
        r"(?i)(?P<who>[^,]+?) (?:spends? (?P<first>\w+ \w+) in the|(?:waits?|stays?|works?|stands?) in the(?=.* for ))"
        r" (?P<hazard>[a-z -]+?)(?: for (?P<last>\w+ \w+))?",
        sentence.line,
    )
    hazard = _hazard_called(sentence, found["hazard"]) if found else None
    names = sentence.names_called(found["who"]) if found and hazard else ()
    outside = [typed(name) for name in names if hazard and not hazard.exposure(name)]
    if not (found and hazard and outside):
        return sentence.line
    return f"enter {','.join(outside)} {typed(hazard.name)}; {found['first'] or found['last']} passes"


def _with_its_new_dice(sentence: Sentence) -> str:
    """One that "rises to 3D" has no rise for each round."""
    found = patterns.fullmatch(
        r"(?i)(?:the )?(?P<hazard>[a-z -]+?) (?:is now|(?:rises|grows|goes up|drops|falls|goes down) to) (?P<dice>[0-9]+d[0-9+]*)",
        sentence.line,
    )
    hazard = _hazard_called(sentence, found["hazard"]) if found else None
    key = next((key for key in ("intensity", "damage") if hazard and key in hazard.settings), "")
    return f"set {typed(hazard.name)} {key}={found['dice']}" if found and hazard and key else sentence.line


def _with_what_they_are_exposed_to(sentence: Sentence) -> str:
    """It has nothing to do with cover."""
    found = patterns.fullmatch(
        r"(?i)(?P<who>[^,]+?) (?:is|are|was|were|gets?) exposed to (?:the )?(?P<what>[a-z -]+)", sentence.line
    )
    people = sentence.people_called(found["who"]) if found else None
    if not (found and people):
        return sentence.line
    if hazard := _hazard_called(sentence, found["what"]):
        return f"enter {people.text} {typed(hazard.name)}"
    raise Refused(f"No hazard is called '{found['what']}'. Start one with hazard, or use tag.")


REWORDINGS = (_with_what_they_are_exposed_to, _with_time_spent_inside, _with_its_new_dice)
