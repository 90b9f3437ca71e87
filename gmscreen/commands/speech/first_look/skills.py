"""Lines that change the skills on a sheet."""

from gmscreen.commands.speech import patterns
from gmscreen.commands.speech.sentence import Sentence
from gmscreen.core.names import exact, matches, typed


def _with_each_trained_apart(sentence: Sentence) -> str:
    """In "Vance and Doc are trained in recon", Doc is no skill."""
    found = patterns.fullmatch(
        r"(?i)(?P<who>.+ and .+) are (?P<skill>(?:now )?(?:trained|experienced) in [a-z -]+)", sentence.line
    )
    names = sentence.names_called(found["who"]) if found else ()
    return (
        "; ".join(f"{typed(name)} is {found['skill']}" for name in names)
        if found and names
        else sentence.line
    )


def _with_a_skill_replaced(sentence: Sentence) -> str:
    """Vance's guns should be firearms. To set the second alone would leave both."""
    found = patterns.fullmatch(
        r"(?i)(?P<who>.+)['’]s (?P<old>[a-z -]+) should be (?P<new>[a-z -]+)", sentence.line
    )
    names = sentence.names_between(0, 1) if found else []
    if not found or len(names) != 1:
        return sentence.line
    skills = sentence.draft[names[0]].family("skill")
    old = exact(found["old"], skills)
    is_a_rank = matches(found["new"], ("untrained", "trained", "experienced", "expert", "master"))
    if not old or is_a_rank:
        return sentence.line
    return f"set {typed(names[0])} skill.{typed(old)}= skill.{typed(found['new'])}={skills[old]}"


def _with_its_training_kept(sentence: Sentence) -> str:
    """The days would pass, and nothing be learnt."""
    found = patterns.fullmatch(
        r"(?i)(?P<who>[^,]+) spends (?P<time>(?:[0-9]+|two|three|four|five|six|ten) (?:days|weeks))"
        r" (?:training|learning)(?: in| to)? (?P<skill>[a-z ]+)",
        sentence.line,
    )
    is_of_someone = found and sentence.people_called(found["who"])
    return (
        f"set {found['who']} {found['skill']} trained; {found['time']} pass"
        if found and is_of_someone
        else sentence.line
    )


REWORDINGS = (
    _with_its_training_kept,
    _with_each_trained_apart,
    _with_a_skill_replaced,
)
