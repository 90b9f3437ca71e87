"""A creature's special attack, which its notes give as a roll for its victims: "Lullaby: Sanity save or be drowsy"."""

import re

from gmscreen.commands.arguments import People
from gmscreen.commands.speech.sentence import Sentence
from gmscreen.core.english import forms_of, singulars
from gmscreen.core.names import exact, typed
from gmscreen.core.refusal import Refused

_A_SPECIAL = re.compile(
    r"(?i)(?:^|(?<=[.;] ))(?:special: )?(?P<name>[a-z][a-z' -]{1,30}?)(?::|\.| \(| [—–-]) ?(?P<victims>[^.;:()]*?(?:\. [^.;:()]*?)??)"
    r"(?P<roll>\w+ (?:save|check|test))\b(?P<price>[^.;)]*)"
)
# With any more to it, such as a proviso, the price is left to the GM.
_A_PLAIN_PRICE = re.compile(
    r"(?i),? or (?:(?:takes?|gains?|loses?) [0-9][0-9d+]*(?: \w+)?|[0-9][0-9d+]* [a-z]+"
    r"|(?:(?:be|is|are) [a-z]+|(?P<bare>[a-z]+ed))(?: for [0-9d]+ \w+s?)?)"
)
_HELD_SOMEHOW = re.compile(r"(?i),? or (?:be|is|are) ([a-z]+ed (?:under|down|in|away|back))")
_EVERYONE = re.compile(r"(?i)\b(?:every\w+|all|anyone|each)\b")
_ANOTHER_COMMAND = re.compile(r"(?i)[,;:\"0-9]|\b(?:and|save|check|test|no|not|stops?|has|is|loses)\b")


def with_a_special_attack_called_for(sentence: Sentence) -> str:
    after = sentence.after_its_subject
    users = sentence.names_between(0, 1)
    if not users or not sentence.words[after:] or sentence.draft[users[0]].side == "pc":
        return sentence.line
    user = sentence.draft[users[0]]
    victims = _victims_in(sentence, after)
    deed = re.split(r"(?i) (?:on|at|over|against) ", sentence.line[sentence.words[after].start :])[0]
    said = {form for word in deed.lower().split() for form in (word, *singulars(word))}
    for special in _A_SPECIAL.finditer(user.text("notes")):
        name = special["name"]
        is_named = all(
            said & forms_of(word.removesuffix("s")) or word in said for word in name.lower().split()
        )
        if not is_named or exact(name, user.family("weapon")) or _ANOTHER_COMMAND.search(deed):
            continue
        if not victims and not _EVERYONE.search(special["victims"]):
            raise Refused(f"Whom does the {name.lower()} strike? Name them, or say everyone.")
        who = ",".join(map(typed, victims)) or "everyone here"
        plain = _A_PLAIN_PRICE.fullmatch(special["price"])
        price = plain[0] if plain else ""
        if plain and plain["bare"]:
            price = price.replace(" or ", " or is ")
        if held := _HELD_SOMEHOW.fullmatch(special["price"]):
            price = f' or is "{held[1].capitalize()}"'
        return f"{who} must make a {special['roll']}{price}"
    return sentence.line


def _victims_in(sentence: Sentence, start: int) -> list[str]:
    """Each mention is read whole, so that the Vance of "everyone but Vance" is none."""
    victims: list[str] = []
    while start < len(sentence.words):
        mention = sentence.people_in_full_at(start)
        if mention and isinstance(mention.thing, People):
            victims += mention.thing.names
        start = mention.end if mention else start + 1
    return list(dict.fromkeys(victims))
