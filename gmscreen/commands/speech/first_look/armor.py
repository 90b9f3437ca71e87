"""Lines about putting armor on, which would lose it or double it."""

import re

from gmscreen.commands.speech import patterns
from gmscreen.commands.speech.sentence import Sentence
from gmscreen.core.kinds_of_word import is_a_garment
from gmscreen.core.names import ending_with, exact, typed
from gmscreen.core.refusal import Refused
from gmscreen.play import gear

_COULD_BE_ARMOR = re.compile(r"suit|vest|jacket|helmet|armou?r|battle|flak|leather|padded")


def _with_a_purchase_put_on(sentence: Sentence) -> str:
    """Armor that the rules know is worn as soon as it is bought."""
    found = patterns.fullmatch(
        r"(?i)(?P<buying>(?P<who>[^,]+?) buys (?:an? |the |some )?(?:new"
        r" )?(?P<item>[^,]+?)(?: for [0-9].*?)?),? and (?:puts it on|wears it)",
        sentence.line,
    )
    if not found:
        return sentence.line
    game = sentence.draft.game
    item = gear.called(found["item"], gear.known_items(game)) or found["item"]
    if gear.is_armor(game, item) or patterns.search("[0-9]", item):
        return found["buying"]
    is_a_garment = "garment" in game.sheets.fields and not patterns.search(r"(?i)sealed|vac", item)
    return sentence.line if is_a_garment else f"{found['buying']}, then {found['who']} puts on the {item}"


def _without_armor_of_unknown_worth_put_on(sentence: Sentence) -> str:
    """Where armor is a mere number, a vest that is put on must say it."""
    is_put_on = patterns.search(r"(?i)[0-9a-z],? and (?:puts it on|wears it)$", sentence.line)
    says_its_worth = patterns.search(r"(?i)\b(?:armou?r|worn) \+?[0-9]| \+[0-9]", sentence.line)
    if is_put_on and not says_its_worth and "garment" in sentence.draft.game.sheets.fields:
        raise Refused("How much armor does it add? In place of the last words, say the like of: armor 2.")
    return sentence.line


def _without_a_second_suit(sentence: Sentence) -> str:
    """A suit that has been taken off, and is no longer as new, is the one that is put on."""
    found = patterns.fullmatch(
        r"(?i)(?P<who>[^,]+?) (?:wears|puts on|puts) (?:the|his|her) (?P<suit>[a-z -]+?)(?: back on| again)?",
        sentence.line,
    )
    wearers = sentence.names_called(found["who"]) if found else ()
    if not found or len(wearers) != 1:
        return sentence.line
    carried = gear.carried(sentence.draft[wearers[0]])
    if exact(f"used {found['suit']}", carried) and not exact(found["suit"], carried):
        raise Refused(
            f"{wearers[0]}'s {found['suit']} is not as new. Put it on with set, giving its ap, and lose the used one."
        )
    return sentence.line


def _with_clothes_put_on(sentence: Sentence) -> str:
    """A uniform is no armor, so it is only had, and seen to be worn."""
    found = patterns.fullmatch(
        r"(?i)(?P<who>[^,]+?) (?:puts on|wears|dons|changes into) (?:the|an?|his|her) (?P<clothes>[a-z -]+)",
        sentence.line,
    )
    wearers = sentence.names_called(found["who"]) if found else ()
    if not found or len(wearers) != 1 or not is_a_garment(found["clothes"]):
        return sentence.line
    clothes = found["clothes"].lower()
    if _COULD_BE_ARMOR.search(clothes) or gear.called(clothes, gear.known_items(sentence.draft.game)):
        return sentence.line
    if f" {sentence.draft[wearers[0]].text('garment')}".endswith(f" {clothes}"):
        raise Refused(f"{wearers[0]} is wearing it already.")
    wearer, carried = typed(wearers[0]), gear.carried(sentence.draft[wearers[0]])
    if any(f"{clothes} +" in item for item in carried):
        return sentence.line
    item = exact(clothes, carried) or ending_with(clothes, carried)
    getting = "" if item else f"give {wearer} {typed(clothes)}; "
    return f"{getting}tag {wearer} {typed(f'In the {item or clothes}')} open"


def _with_the_old_suit_kept(sentence: Sentence) -> str:
    """To be given armor stows what was worn, where to have it set would lose that."""
    found = patterns.fullmatch(
        r"(?i)(?P<who>[^,]+?) (?:puts on|changes into|climbs into) an? (?P<suit>[a-z -]+)", sentence.line
    )
    wearer = sentence.one_called(found["who"]) if found else ""
    game = sentence.draft.game
    suit = gear.called(found["suit"], gear.known_items(game)) if found and wearer else None
    if not suit or not gear.is_armor(game, suit) or suit in gear.holdings(game, sentence.draft[wearer]):
        return sentence.line
    return f"give {typed(wearer)} {typed(suit)}"


def _with_each_changing(sentence: Sentence) -> str:
    found = patterns.fullmatch(
        r"(?i)(?P<who>.+?) (?:all )?(?:put on (?:their )?(?P<suits>[a-z ]+s)|take off their [a-z ]*(?:suits|armou?r))",
        sentence.line,
    )
    who = "everyone" if found and found["who"].lower() == "they" else found["who"] if found else ""
    names = sentence.names_called(who)
    if not (found and names):
        return sentence.line
    if found["suits"]:
        game = sentence.draft.game
        suit = gear.called(found["suits"], gear.known_items(game))
        verbs = {name: "use" if suit in gear.carried(sentence.draft[name]) else "give" for name in names}
        lines = [
            f"{verbs[name]} {typed(name)} {typed(suit)}"
            for name in names
            if suit and gear.is_armor(game, suit)
        ]
        return "; ".join(lines) or sentence.line
    dressed = [typed(name) for name in names if gear.wears_armor(sentence.draft.game, sentence.draft[name])]
    return f"stow {','.join(dressed)}" if dressed else sentence.line


REWORDINGS = (
    _with_each_changing,
    _with_the_old_suit_kept,
    _with_clothes_put_on,
    _with_a_purchase_put_on,
    _without_armor_of_unknown_worth_put_on,
    _without_a_second_suit,
)
