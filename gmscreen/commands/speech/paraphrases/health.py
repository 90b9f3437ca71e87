"""Turns of speech about harm, illness and getting over them."""

import re
from collections.abc import Iterator

from gmscreen.commands.speech.paraphrases.said import WHOSE, Paraphrase, Said
from gmscreen.core.names import exact, typed
from gmscreen.core.refusal import Refused
from gmscreen.core.wording import listing
from gmscreen.play.conditions import HOLDS

_KINDS_OF_FRIGHT = (
    "afraid",
    "enraged",
    "frightened",
    "hysterical",
    "scared",
    "terrified",
)
_AILMENT = (
    r"(?:(?:bad|nasty|mild) )?(?:cough|fever|headache|migraine|limp|concussion|rash|hangover|nosebleed|infection)"
    r"|(?:broken|sprained|twisted|burned|burnt|crushed|dislocated) [a-z]+"
)


def _is_of_the_crew(said: Said) -> bool:
    return all(said.sentence.draft[name].side == "pc" for name in said.who.names)


def _an_illness(said: Said) -> Iterator[Paraphrase]:
    if (
        found := re.fullmatch(
            r"(?i)(?P<secretly>secretly )?(?:is (?P<unknowing>secretly )?infected with"
            r"|contracts|comes down with|catches(?= (?:the )?(?-i:[A-Z])))"
            r" (?:the |an? )?(?P<illness>[a-z -]+?)(?P<secret> (?:in )?secret(?:ly)?)?",
            said.rest,
        )
    ) and not said.person_in(found["illness"]):
        is_secret = bool(found["secretly"] or found["unknowing"] or found["secret"]) or not _is_of_the_crew(
            said
        )
        yield "tag", [f'tag {said.subject} "{found["illness"]}" {"secret" if is_secret else ""}']
    if found := re.fullmatch(r"(?i)(?:no longer has|is cured of) (?:the |an? |his |her )?(.+)", said.rest):
        yield "untag", [f"untag {said.subject} {found[1]}"]
    conditions = said.sentence.draft[said.who.names[0]].conditions
    if said.rest.lower() == "is cured" and len(conditions) == 1 and not said.who.group:
        yield "untag", [f"untag {said.subject} {typed(conditions[0].name)}"]


def _time_spent(said: Said) -> Iterator[Paraphrase]:
    """Vance spends a week in the medpod, or at the bar."""
    found = re.fullmatch(
        r"(?i)spends? (?P<length>\S+ (?:minute|hour|day|week)s?) (?P<how>[a-z ]+?)(?P<free>,? free)?",
        said.rest,
    )
    if (
        found
        and " and " not in found["how"]
        and not re.match(r"(?i)(?:on shore|resting|sleeping|recovering)", found["how"])
    ):
        yield "treat", [f"treat {said.subject} {found['how'].split()[-1]}{' free' if found['free'] else ''}"]
        yield "time", [f"{found['length']} passes"]


def _a_death(said: Said) -> Iterator[Paraphrase]:
    if re.fullmatch(
        r"(?i)[a-z]+s? to death|bleeds? out|drowns|suffocates|is (?:blown apart|torn apart|vaporized|crushed to death)",
        said.rest,
    ):
        yield "kill", [f"kill {said.subject}"]
    found = re.fullmatch(r"(?i)finishes (?:off (.+)|(.+) off)", said.rest)
    other = said.person_in(found[1] or found[2]) if found else None
    if other and said.sentence.draft[other].side == "foe" and not said.sentence.draft[other].can_act:
        yield "kill", [f"kill {typed(other)}"]


def _a_condition(said: Said) -> Iterator[Paraphrase]:
    """Vance is secretly infected; Vance has a broken arm."""
    rest, is_secret = re.subn(r"(?i),? ?\b(?:secretly|in secret|secret|hidden)\b", "", said.rest)
    found = re.fullmatch(
        rf"(?i)(?:is|are|gets?|becomes?) (?:now )?(?P<state>[a-z]+ed|hiding|stuck|freezing)"
        rf"|(?:has|have|gets?|suffers?|develops?) an? (?P<ailment>{_AILMENT})",
        rest.strip(),
    )
    if found and (
        found["ailment"] or is_secret or found["state"].lower() in ("infected", "hiding", "freezing", *HOLDS)
    ):
        # The players cannot see that of anyone else.
        is_within = (found["state"] or found["ailment"]).lower() in ("infected", "infection", "hiding")
        is_secret = is_secret or (is_within and not _is_of_the_crew(said))
        yield (
            "tag",
            [f'tag {said.subject} "{found["state"] or found["ailment"]}"{" secret" if is_secret else ""}'],
        )
    elif is_secret and rest.strip():
        yield "tag", [f"{said.subject} {rest.strip()} secret"]


def _damage_with_its_source_and_dice(said: Said) -> Iterator[Paraphrase]:
    """Vance takes 2D from the leak 3 2."""
    if found := re.fullmatch(
        r"(?i)(takes? [0-9]+d\S*(?: damage)?) from \D+?,? (?:rolled |rolls |@ )?([0-9]+(?: [0-9]+)*)",
        said.rest,
    ):
        yield "hit", [f"{said.subject} {found[1]} @ {found[2]}"]


def _damage_for_each(said: Said) -> Iterator[Paraphrase]:
    found = re.fullmatch(r"(?i)(?:each )?takes? (?P<damage>[0-9]*d[0-9].*?)(?: each)?", said.rest)
    if found and "each" in said.sentence.bare:
        yield "hit", [f"{typed(name)} takes {found['damage']}" for name in said.who.names]


def _a_rest(said: Said) -> Iterator[Paraphrase]:
    if found := re.fullmatch(r"(?i)(rests?|takes? a rest) for (.+)", said.rest):
        has_a_rest_save = "rest" in said.sentence.draft.game.procedures
        yield "time", [f"{found[2]} passes", *([f"rest {said.subject}"] if has_a_rest_save else [])]


def _rid_of_a_condition(said: Said) -> Iterator[Paraphrase]:
    """Vance cuts Ilse free; Vance puts out the flames on Ilse; Ilse comes out of the coma."""
    draft = said.sentence.draft
    found = re.fullmatch(
        r"(?i)(?:cuts?|pulls?|gets?|sets?|drags?) (.+) (?:free|loose)|(?:frees|unties) (.+)", said.rest
    )
    other = said.person_in(found[1] or found[2]) if found else None
    if re.fullmatch(r"(?i)(?:gets?|breaks?|is|wriggles?|pulls?) (?:free|loose)", said.rest):
        other = said.who.names[0]
    if other:
        for condition in draft[other].conditions:
            if condition.name.lower() in HOLDS:
                yield "untag", [f"untag {typed(other)} {typed(condition.name)}"]
        if said.rest.lower() == "is free":
            raise Refused(f"Nothing on the sheet holds {other}. For one who leaves the game, use remove.")
    found = re.fullmatch(
        r"(?i)(?:smothers?|douses?|puts? out|beats? out) the (?:flames|fire) on (.+)", said.rest
    )
    if found and (other := said.person_in(found[1])):
        yield "untag", [f"{typed(other)} is no longer on fire"]
    if found := re.fullmatch(r"(?i)is no longer (.+)", said.rest):
        yield "untag", [f"untag {said.subject} {found[1]}"]
        if known := exact(found[1], draft.game.pack.conditions):
            raise Refused(
                f"{listing(said.who.names, 'and')} {'are' if said.who.group else 'is'} not {known}."
            )
    if found := re.fullmatch(rf"(?i)(?:comes?|snaps?|wakes?(?: up)?) (?:out of|from) {WHOSE}(.+)", said.rest):
        yield "untag", [f"untag {said.subject} {found[1]}"]


def _themselves_again(said: Said) -> Iterator[Paraphrase]:
    """Vance calms down; Vance catches his breath."""
    draft = said.sentence.draft
    if re.fullmatch(r"(?i)calms? down|(?:pulls?|gets?) (?:him|her|them)sel\w+ together", said.rest):
        for condition in draft[said.who.names[0]].conditions:
            if condition.name.lower() in _KINDS_OF_FRIGHT:
                yield "untag", [f"untag {said.subject} {typed(condition.name)}"]
    if re.fullmatch(
        rf"(?i)catch(?:es)? {WHOSE}breath|gets? {WHOSE}(?:breath|wind) back|can breathe again", said.rest
    ):
        yield from (("untag", [f"untag {said.subject} {name}"]) for name in ("Gasping", "Winded"))


def _tied_up(said: Said) -> Iterator[Paraphrase]:
    found = re.fullmatch(
        r"(?i)(?:ties?|cuffs?|handcuffs?|binds?|restrains?) (?:up )?(.+?)(?: up)?", said.rest
    )
    if found and (captives := said.sentence.people_called(found[1])):
        yield "tag", [f"tag {captives.text} Restrained"]
    if re.fullmatch(r"(?i)(?:is|are) (?:tied up|in cuffs|taken prisoner)", said.rest):
        yield "tag", [f"tag {said.subject} Restrained"]


def _a_nights_rest(said: Said) -> Iterator[Paraphrase]:
    if re.fullmatch(
        r"(?i)(?:(?:rests?|makes? camp|camps?|turns? in|beds? down) (?:for the night|overnight)|makes? camp)",
        said.rest,
    ):
        yield "sleep", [f"sleep {said.subject}"]
        yield "time", ["time 8h"]


def _a_blow_with_its_damage(said: Said) -> Iterator[Paraphrase]:
    """The crab pinches Vance in the leg for 8, whatever the verb."""
    found = re.fullmatch(
        r"(?i)[a-z]+s (?P<victim>.+?)(?: (?:in|on|across) the [a-z]+)? for (?P<amount>[0-9]+)(?P<unit> damage| dmg)?",
        said.rest,
    )
    victim = said.person_in(found["victim"]) if found else None
    draft = said.sentence.draft
    if not (found and victim and draft.state.fight):
        return
    are_enemies = (draft[victim].side == "foe") != (draft[said.who.names[0]].side == "foe")
    if are_enemies and (found["unit"] or draft[victim].side != "foe"):
        yield "hit", [f"{said.subject} hits {typed(victim)} for {found['amount']}"]


RULES = (
    _a_blow_with_its_damage,
    _rid_of_a_condition,
    _themselves_again,
    _tied_up,
    _a_nights_rest,
    _an_illness,
    _time_spent,
    _a_death,
    _a_condition,
    _damage_with_its_source_and_dice,
    _a_rest,
    _damage_for_each,
)
