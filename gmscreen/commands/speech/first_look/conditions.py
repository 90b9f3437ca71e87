"""Lines that give or end a condition in other words than its name alone."""

from gmscreen.commands.speech import patterns
from gmscreen.commands.speech.sentence import Sentence
from gmscreen.core.duration import UNITS
from gmscreen.core.english import in_digits
from gmscreen.core.names import exact, typed
from gmscreen.core.refusal import Refused
from gmscreen.play.conditions import held
from gmscreen.play.roster import group

# What each of these words puts an end to.
_OPPOSITES = {
    "dry": "soaked wet drenched",
    "warm": "cold chilled freezing frozen hypothermic shivering",
    "cool": "overheated overheating feverish",
    "sober": "drunk drugged high",
    "calm": "frightened scared terrified nervous enraged frenzied furious rattled",
    "rested": "tired exhausted fatigued",
    "clean": "contaminated slimed filthy",
    "fed": "hungry starving",
    "steady": "dizzy dazed staggered",
    "unjammed": "jammed",
}
_VERBS_FOR_THEM = {
    "dries off": "dry",
    "dries out": "dry",
    "warms up": "warm",
    "cools off": "cool",
    "sobers up": "sober",
    "clears the jam": "unjammed",
}


def _with_an_opposite_as_an_end(sentence: Sentence) -> str:
    """One who "is dry now" is no longer Soaked."""
    found = patterns.fullmatch(
        rf"(?i)(?P<who>[^,]+?) (?:(?:is|are) (?:now )?(?P<state>[a-z]+)|(?P<verb>{'|'.join(_VERBS_FOR_THEM)}))(?: now| again)?",
        sentence.line,
    )
    if not found:
        return sentence.line
    state = (found["state"] or _VERBS_FOR_THEM[found["verb"].lower()]).lower()
    ended = _OPPOSITES.get(state, "").split()
    lines = [
        f"untag {typed(name)} {typed(held.name)}"
        for name in (sentence.names_called(found["who"]) if ended else ())
        for held in sentence.draft[name].conditions
        if held.name.lower() in ended
    ]
    return "; ".join(lines) or sentence.line


def _with_each_condition_ended(sentence: Sentence) -> str:
    found = patterns.fullmatch(
        r"(?i)(?P<who>[^,]+?) is(?:n['’]t| not| no longer) (?P<first>[a-z ]+) (?:or|and) (?P<second>[a-z ]+?)(?: any ?more)?",
        sentence.line,
    )
    names = sentence.names_called(found["who"]) if found else ()
    if not found or len(names) != 1:
        return sentence.line
    held = [condition.name for condition in sentence.draft[names[0]].conditions]
    ended = [name for part in ("first", "second") if (name := exact(found[part], held))]
    return (
        "; ".join(f"untag {typed(names[0])} {typed(name)}" for name in ended) if ended[1:] else sentence.line
    )


def _with_a_condition_of_two_words(sentence: Sentence) -> str:
    found = patterns.fullmatch(
        r"(?i)(?P<who>[^,]+?) (?:is|are|gets?) (?P<name>(?:dragged|pulled|sucked|swept) (?:under|overboard)|(?P<off>shut down))"
        r"(?P<length>(?(off) for [^,]+))",
        sentence.line,
    )
    bearers = sentence.people_called(found["who"]) if found else None
    if not (found and bearers):
        return sentence.line
    line = f"tag {bearers.text} {typed(found['name'].capitalize())}"
    return f"{line} {found['length'].removeprefix(' for ')} no_turn" if found["off"] else line


def _with_all_their_health_lost(sentence: Sentence) -> str:
    """To set it to 0 would bring none of what the rules then call for."""
    found = patterns.fullmatch(
        r"(?i)(?P<who>[^,]+?) (?:drops|goes|falls|is(?: down)?) (?:to|at) (?:0|zero) (?:health|hp)",
        sentence.line,
    )
    name = sentence.one_called(found["who"]) if found else ""
    health = sentence.draft[name].number("health") if name else None
    return f"{typed(name)} loses {health} health" if health else sentence.line


def _with_a_length_added_to(sentence: Sentence) -> str:
    """To be stunned "for another round", or "still", must not replace the rounds that are left."""
    found = patterns.fullmatch(
        r"(?i)(?P<who>[^,]+?) (?:is|stays) (?P<still>still )?(?P<name>[a-z]+)"
        r"(?: for (?:another(?: (?P<first>\w+))?|(?P<last>\w+) more) (?P<unit>round|turn|minute|hour)s?)?",
        sentence.line,
    )
    bearer = sentence.one_called(found["who"]) if found and (found["still"] or found["unit"]) else ""
    condition = held(sentence.draft[bearer], found["name"]) if found and bearer else None
    if not (found and condition):
        return sentence.line
    count = in_digits(found["first"] or found["last"] or "1")
    if not found["unit"]:
        return f"look {typed(bearer)}"
    if count.isdecimal() and found["unit"].lower() in ("round", "turn") and not condition.seconds:
        return f"tag {typed(bearer)} {typed(condition.name)} {(condition.turns or 0) + int(count)}"
    if count.isdecimal() and not condition.turns and found["unit"].lower() in ("minute", "hour"):
        seconds = (condition.seconds or 0) + int(count) * UNITS[found["unit"][0].lower()]
        return f"tag {typed(bearer)} {typed(condition.name)} {seconds}s"
    raise Refused(f"Say how long {bearer} is {condition.name} from now.")


def _with_an_infection_as_secret_as_it_was(sentence: Sentence) -> str:
    found = patterns.fullmatch(r"(?i)(?P<who>[^,]+?) infects (?P<whom>[^,]+)", sentence.line)
    carrier = sentence.one_called(found["who"]) if found else ""
    victims = sentence.people_called(found["whom"]) if found and carrier else None
    catching = [
        one
        for one in (sentence.draft[carrier].conditions if victims else ())
        if one.name == "Infected" or sentence.draft.state.affliction(one.name)
    ]
    if not victims or len(catching) != 1:
        return sentence.line
    return f"tag {victims.text} {typed(catching[0].name)}{' secret' if catching[0].secret else ''}"


def _with_those_who_fit_named(sentence: Sentence) -> str:
    """ "Everyone in the gas" and "everyone who is poisoned" are not everyone."""
    found = patterns.match(
        r"(?i)(?:every|any)(?:one|body) (?:still )?(?:(?P<side>in|inside|outside) the (?P<hazard>[a-z]+)"
        r"|who(?: is|['’]s) (?P<state>[a-z]+)|(?P<near>next to|near|beside) \S+) (?=[a-z]+s )",
        sentence.line,
    )
    if not found:
        return sentence.line
    draft = sentence.draft
    hazards = [
        one for one in draft.state.hazards if (found["hazard"] or "").lower() in one.name.lower().split()
    ]
    crew = group(draft, "pcs")
    if found["state"] and any(held(who, found["state"]) for who in draft.state.combatants):
        names = [name for name in crew if held(draft[name], found["state"])]
    elif len(hazards) == 1 and found["side"].lower() == "outside":
        names = [name for name in crew if not hazards[0].exposure(name)]
    elif len(hazards) == 1:
        names = [exposure.who for exposure in hazards[0].inside]
    elif found["near"]:
        names = []
    else:
        return sentence.line
    if not names:
        raise Refused("Who is that? Say their names.")
    return f"{','.join(map(typed, names))} {sentence.line[found.end() :]}"


REWORDINGS = (
    _with_a_length_added_to,
    _with_an_infection_as_secret_as_it_was,
    _with_those_who_fit_named,
    _with_all_their_health_lost,
    _with_a_condition_of_two_words,
    _with_an_opposite_as_an_end,
    _with_each_condition_ended,
)
