"""What is said just after an attack, or while its rolls are due."""

import re

from gmscreen.commands.speech import patterns
from gmscreen.commands.speech.sentence import Sentence
from gmscreen.core.due_roll import DueRoll, RollKind
from gmscreen.core.english import PRONOUNS
from gmscreen.core.events import Rolled, Struck
from gmscreen.core.names import typed
from gmscreen.core.refusal import Refused

_AVOIDING = ("dodges", "parries")
# After a comma, a bare number is the roll.
_A_HIT_AND_ITS_DAMAGE = re.compile(
    r"(?i)(?P<who>[^,]+?) (?:(?P<of_the_victim>takes|fails,(?=.* damage))|deals|does"
    r"|(?:hits|succeeds)(?: him| her| it)?(?: for| and does| and deals|,(?=.* damage))) (?P<damage>[0-9]+)(?: damage)?"
)
_HIT_OR_MISS = re.compile(
    r"(?i)(?:(?:actually|no|wait),? )*(?:(?:it|that|he|she)(?: was| is|['’]s)?"
    r"|make (?:it|that)) (?:an? )?(?:(?P<hit>hits?)|miss(?:es|ed)?)"
)


def _last_victim(sentence: Sentence) -> str:
    """The one whom the last command attacked or hurt."""
    for event in reversed(sentence.last_events):
        if isinstance(event, Struck):
            return event.who
        if isinstance(event, Rolled) and event.towards in _AVOIDING:
            return event.due.who
        if isinstance(event, Rolled) and event.towards == "attacks" and len(event.due.targets) == 1:
            return event.due.targets[0]
    return ""


def _is_a_dodge(due: DueRoll) -> bool:
    return due.procedure == "dodge"


def _with_the_one_who_was_hit_named(sentence: Sentence) -> str:
    """The "he" who is wounded or goes down is not the attacker, who has the turn."""
    found = patterns.fullmatch(
        r"(?i)(?:he|she)(?P<fate>(?:['’]s| is) (?:now )?[a-z]+ed|(?:['’]s| is) (?:dead|down|out|shaken|prone|unconscious)"
        r"| goes down| dies| falls| drops)",
        sentence.line,
    )
    victim = _last_victim(sentence) if found and not sentence.draft.events else ""
    if not (found and sentence.draft.state.find(victim)):
        return sentence.line
    return f"{typed(victim)}{patterns.sub('^.s ', ' is ', found['fate'])}"


def _with_a_hit_or_miss_that_is_a_dodge(sentence: Sentence) -> str:
    """Where only the target rolls, a hit is that roll's failure."""
    found = _HIT_OR_MISS.fullmatch(sentence.line)
    if not found:
        return sentence.line
    dodge = sentence.first_due
    if dodge and _is_a_dodge(dodge):
        return f"{'nododge' if found['hit'] else 'skip'} {typed(dodge.who)}"
    rolls = [event for event in sentence.last_events if isinstance(event, Rolled) and event.outcome]
    if rolls and rolls[-1].towards in _AVOIDING:
        return f"overrule {'failure' if found['hit'] else 'success'}"
    return sentence.line


def _with_a_due_dodge_settled(sentence: Sentence) -> str:
    """To say what the attack does is to say that it was not dodged."""
    found = patterns.fullmatch(
        r"(?i)(?P<who>[^,]+?) hits (?P<whom>[^,]+?) for (?P<damage>[0-9]+)(?: damage)?", sentence.line
    )
    if not found:
        return sentence.line
    attacker, victim = sentence.one_called(found["who"]), sentence.one_called(found["whom"])
    is_owed = any(
        _is_a_dodge(due) and (due.who, due.targets) == (victim, (attacker,))
        for due in sentence.draft.state.due
    )
    return f"nododge {typed(victim)}; hit {typed(victim)} {found['damage']}" if is_owed else sentence.line


def _with_an_outcome_and_its_price_apart(sentence: Sentence) -> str:
    found = patterns.fullmatch(
        r"(?i)(?P<who>[^,]+?) (?P<outcome>fails|passes)(?:,| and|, and| but) (?P<price>(?:takes|gains|loses|is) .+|[+-].+)",
        sentence.line,
    )
    name = sentence.one_called(found["who"]) if found else ""
    if not (found and any((due.who, due.kind) == (name, RollKind.CHECK) for due in sentence.draft.state.due)):
        return sentence.line
    return f"answer {typed(name)} @ {found['outcome']}; {typed(name)} {found['price']}"


def _with_what_follows_damage_for_its_victim(sentence: Sentence) -> str:
    """While the husk's damage is due, the save of "7, fear save" is not the husk's, nor is 7 its roll."""
    damage = sentence.first_due
    if not (damage and damage.kind == RollKind.DAMAGE and damage.targets):
        return sentence.line
    victims = ",".join(map(typed, damage.targets))
    if found := patterns.fullmatch(
        r"(?i)([0-9]+)(?: damage)?(?:,| and|, and) (?:an? )?(\w+ save)", sentence.line
    ):
        return f"answer damage @ {found[1]}; {victims} {found[2]} ?"
    if patterns.fullmatch(r"(?i)(?:that['’]s |that is )?(?:an?|one|two|[12]) wounds?", sentence.line):
        raise Refused("Damage is due. Give it, or skip it and say who takes what.")
    return sentence.line


def _with_a_tilt_that_waits(sentence: Sentence) -> str:
    """ "At disadvantage" is no call for the app's dice."""
    found = patterns.fullmatch(
        r"(?i)(?:(?:that|it|this)(?:['’]s| is| (?P<past>was)) )?(?:at|with) (?P<tilt>(?:dis)?advantage)",
        sentence.line,
    )
    due = sentence.draft.state.due
    if not (found and due) or sentence.draft.events:
        return sentence.line
    return f"meant {found['tilt']}" if found["past"] else f"answer {found['tilt']} ?"


def _with_bare_dice_as_harm(sentence: Sentence) -> str:
    """ "Vance, 2d10" gives him no damage of his own to deal."""
    found = patterns.fullmatch(r"(?i)(?P<who>[^0-9]+), (?P<dice>[0-9]+d[0-9+]*)(?: each)?", sentence.line)
    names = sentence.names_called(found["who"]) if found else ()
    are_pcs = bool(names) and all(sentence.draft[name].side == "pc" for name in names)
    return f"{found['who']} takes {found['dice']}" if found and are_pcs else sentence.line


def _with_a_hit_and_its_damage_apart(sentence: Sentence) -> str:
    """While the roll to hit or to dodge is due, the 12 of "he hits for 12" is neither, nor is it the attacker's to take."""
    found = _A_HIT_AND_ITS_DAMAGE.fullmatch(sentence.line)
    due = sentence.first_due
    if not (found and due and due.targets) or due.procedure not in ("dodge", "attack"):
        return sentence.line
    attacker, victim = (due.targets[0], due.who) if _is_a_dodge(due) else (due.who, due.targets[0])
    if found["of_the_victim"] and not _is_a_dodge(due):
        return sentence.line
    is_about_them = sentence.one_called(found["who"]) == (victim if found["of_the_victim"] else attacker)
    if not (is_about_them or found["who"].lower() in PRONOUNS):
        return sentence.line
    landing = f"nododge {typed(victim)}" if _is_a_dodge(due) else f"answer {typed(attacker)} @ hit"
    return f"{landing}; {found['damage']} damage"


def _with_a_rolls_own_word(sentence: Sentence) -> str:
    """While a Wound roll is due, "5 bleeding" is its die and its column."""
    found = patterns.fullmatch(
        r"(?i)(?P<die>[0-9]+),? (?:on )?(?:the )?(?P<word>[a-z]+)(?: table| column)?", sentence.line
    )
    due = sentence.draft.state.due
    procedure = sentence.draft.game.procedures.get(due[0].procedure) if due else None
    is_its_word = found and procedure and found["word"].lower() in procedure.own_words
    return f"answer {found['word']} @ {found['die']}" if found and is_its_word else sentence.line


def _with_the_one_who_is_owed_damage_named(sentence: Sentence) -> str:
    """While damage is due, the "he" who takes it, surrenders or ducks is its target."""
    found = patterns.match(
        r"(?i)(?:he|she) (?=takes [0-9]+(?: damage)?,? and |surrenders|gives up|drops (?:his|her)|ducks|dives|flees|runs)",
        sentence.line,
    )
    damage = sentence.first_due
    if not (found and damage and damage.kind == RollKind.DAMAGE and len(damage.targets) == 1):
        return sentence.line
    return f"{typed(damage.targets[0])} {sentence.line[found.end() :]}"


def _with_an_attack_that_is_said_to_land(sentence: Sentence) -> str:
    """The 9 of "the guard shoots Ace, she takes 9" is no roll to hit or to dodge."""
    found = patterns.fullmatch(
        r"(?i)(?P<who>[^,]+?) (?P<verb>[a-z]+) (?P<whom>[^,]+?)(?:,| and|, and) (?:he|she|it) takes (?P<damage>[0-9]+)(?: damage)?",
        sentence.line,
    )
    is_an_attack = found and found["verb"].lower() in sentence.attack_verbs
    if not (
        found and is_an_attack and sentence.one_called(found["who"]) and sentence.one_called(found["whom"])
    ):
        return sentence.line
    return f"{found['who']} {found['verb']} {found['whom']} for {found['damage']}"


def _with_the_one_who_just_rolled_named(sentence: Sentence) -> str:
    """After a failed climb, the "he" who falls is the climber, whoever else owes a roll."""
    found = patterns.match(r"(?i)(?:he|she) (?=(?:falls|slips|trips|takes [0-9]))", sentence.line)
    last = sentence.last_events if found and not sentence.draft.events else ()
    rollers = {
        event.due.who
        for event in last
        if isinstance(event, Rolled) and event.outcome and not event.due.targets
    }
    return (
        f"{typed(rollers.pop())} {sentence.line[found.end() :]}"
        if found and len(rollers) == 1
        else sentence.line
    )


def _with_a_due_amount_answered(sentence: Sentence) -> str:
    """To say how much is gained, where dice are owed for that very thing, is to give those dice."""
    found = patterns.fullmatch(
        r"(?i)(?:(?P<first>[^,]+?) (?:gains|takes) )?(?P<amount>[0-9]+) (?P<what>[a-z]+)(?: for (?P<last>[^,]+))?",
        sentence.line,
    )
    if not found or found["what"].lower() in (RollKind.DAMAGE, "wound"):
        return sentence.line
    said = found["first"] or found["last"]
    owed = [due for due in sentence.draft.state.due if due.procedure == found["what"].lower()]
    theirs = next((due for due in owed if not said or due.who == sentence.one_called(said)), None)
    return f"answer {typed(theirs.who)} {theirs.procedure} @ {found['amount']}" if theirs else sentence.line


REWORDINGS = (
    _with_a_due_amount_answered,
    _with_the_one_who_just_rolled_named,
    _with_the_one_who_is_owed_damage_named,
    _with_an_attack_that_is_said_to_land,
    _with_a_hit_and_its_damage_apart,
    _with_a_rolls_own_word,
    _with_the_one_who_was_hit_named,
    _with_a_hit_or_miss_that_is_a_dodge,
    _with_a_due_dodge_settled,
    _with_an_outcome_and_its_price_apart,
    _with_what_follows_damage_for_its_victim,
    _with_a_tilt_that_waits,
    _with_bare_dice_as_harm,
)
