"""Telling a creature's attacks from its abilities. Whatever is not surely an attack is left as words."""

import re
from collections.abc import Iterator

from gmscreen.core.english import LITTLE_WORDS
from gmscreen.core.names import exact
from gmscreen.games.mothership.pack import RANGES, MothershipPack
from gmscreen.games.mothership.readers.stat_blocks.stats import is_a_key
from gmscreen.games.mothership.weapons import WOUND_WORDS, kind_of, wound_traits
from gmscreen.play.loose_text import unwrapped

DICE = r"[0-9]{0,3}d[0-9]{1,3}(?:\s?[x*]\s?[0-9]{2,4})?(?:\s?[+-]\s?[0-9]{1,3}(?![0-9]|\s?d[0-9]|\s?(?:wound|stress|bleed)))?"
DAMAGE = re.compile(rf"(?<!\w){DICE}(?![0-9])|\bdmg\b|\b[0-9]+ (?:wounds?|damage)\b", re.IGNORECASE)

_MOST_WORDS_IN_A_NAME = 5
_TILT = r"\[[+-]\]"
_ATTACK = re.compile(
    rf"""(?P<name>.{{0,80}}?)[\s:(\[-]*(?<![\w+])(?P<said_first>(?:dmg|damage):?\s*)?(?:
        (?P<wounds>[0-9]{{1,2}}|{DICE})\s*wounds?\b(?:\s*(?:dmg|damage)\b)?
        | (?P<dice>{DICE})\s*(?P<early_tilt>{_TILT})?\s*(?P<kind>(?:{WOUND_WORDS})\s+(?=dmg|damage))?(?P<said>dmg\b|damage\b)?(?![0-9])
        | (?P<flat>[0-9]{{1,4}})(?(said_first)\b|\s*(?:dmg|damage)\b)
    )\s*(?P<late_tilt>{_TILT})?""",
    re.IGNORECASE | re.VERBOSE,
)
_ONE_TRAIT = rf"aa|anti-?\ ?armou?r|(?:{WOUND_WORDS})(?:\s*{_TILT})?|(?:{'|'.join(RANGES)})(?:\ range)?|[0-9]{{1,3}}\ shots?"
_TRAITS = re.compile(
    rf"[\s(\[]*(?P<traits>(?:(?:{_ONE_TRAIT})[\s,/]*)+)(?:[)\]]|(?<=[\s,])(?=or\b|\()|(?=[.;]|$))",
    re.IGNORECASE,
)
_BETWEEN_CLAUSES = re.compile(r"(?:[;,|•]|\.(?=\s|$))(?![^(]{0,200}\))")
_COMMA_BEFORE_A_TRAIT = re.compile(
    rf"(?i)(?:(?<=dmg)|(?<=damage)|(?<=d10)), (?=(?:{_ONE_TRAIT})\s*(?:[,.;]|$))"
)
_BETWEEN_CHOICES = re.compile(r"\s+or\s+|\s*/\s*", re.IGNORECASE)
_JOINING = re.compile(r"^(?:[\s/&+:)\]-]|(?:or|and|ou?(?= )|oder)\b)+", re.IGNORECASE)
_LABEL = re.compile(r"(?:attacks?|weapons?|atk|att|actions?|armed with)\b(?:\s*[:-]\s*|$)", re.IGNORECASE)
# These make a clause a rule, whatever dice it has.
_RULE = re.compile(
    r"\b(?:saves?|salv|checks?|if|when|on|per|each|every|takes?|deals?|do|does"
    r"|only|is|are|gains?|heals?|causes?|must|can|roll|for|within|to"
    r"|re(?:grow|gain|cover|store|generate)s?|los(?:es?|ing)|after|before|while|until|once|then|suffers?|inflicts?)\b",
    re.IGNORECASE,
)
_UNIT = re.compile(
    r"\s*(?:stress|rounds?|turns?|seconds?|min|hours?|hrs?|days?|weeks?|months?|years?|[km]?cr\b|credits?|m\b|met[er]{2}"
    r"|health|hp|sanity|fear|body|strength|speed|intellect|combat|appear|of\b|%)",
    re.IGNORECASE,
)
_NOT_WEAPONS = re.compile(
    r"(?i)(?:no\.?|number|#)(?: appearing| encountered)?|count|loot|salary|pay|stress|range|group"
)
_SAID_IN_A_SENTENCE = re.compile(
    r"(?:^|(?<=[.;,] ))(?:(?:it|he|she|they) )?(?:carr(?:y|ies)|wields?|(?:hits?|attacks?|strikes?) with) "
    r"(?:an? |its |his |her |their )?"
    rf"(?P<name>[\w' -]{{1,40}}?) (?:for |dealing )?(?=\(?{DICE})",
    re.IGNORECASE,
)
_TIMES = re.compile(r"^[0-9] ?x ?|\(?\b(?:x ?[0-9]|[0-9] ?x)\b\)?", re.IGNORECASE)


def _ends_its_sentence(attack: re.Match[str]) -> bool:
    return not attack.string[attack.end() :].partition(". ")[0].strip(" .")


def ends_with_damage(text: str) -> bool:
    return DAMAGE.search(text[-len("10d10 DMG [+] (AA);") :]) is not None


class Attacks:
    """This gathers one creature's attacks, by the keys of a file's entry."""

    def __init__(self, pack: MothershipPack) -> None:
        self._pack = pack
        self.entry: dict[str, object] = {}
        # The last line was only "Attacks:", or an attack under that.
        self._is_under_a_label = False

    def take_from_among_stats(self, text: str) -> list[str]:
        """Takes the attacks in text where attacks are expected, and returns the other clauses."""
        others: list[str] = []
        # The weapon of the last clause, whose save this one may be.
        just_taken = ""
        text = _COMMA_BEFORE_A_TRAIT.sub(" ", _without_verbs(unwrapped(text)))
        for clause in _BETWEEN_CLAUSES.split(text):
            if tilt := re.match(rf"\s*({_TILT})", clause):
                others.append(f"{tilt[1]} on a stat")
                clause = clause[tilt.end() :]
            clause = (
                _LABEL.sub("", _JOINING.sub("", clause), count=1) if _LABEL.match(clause.strip()) else clause
            )
            if just_taken and re.match(r"(?i)\s*\w+ save or ", clause):
                others.append(f"{just_taken}: {clause.strip()}")
                continue
            known_before = len(self.entry)
            others += self._take_from_clause(_tidied(clause))
            just_taken = (
                list(self.entry)[-1].partition(".")[2].capitalize() if len(self.entry) > known_before else ""
            )
        return [other for other in others if re.search(r"\w", other)]

    def take_from_a_passage(self, text: str) -> list[str]:
        """Takes a passage below the stats if it is an attack, and returns what is left of it."""
        written = unwrapped(text)
        text = _without_verbs(written)
        if label := _LABEL.match(text):
            self._is_under_a_label = label.end() == len(text)
            text = text[label.end() :]
        attack = _ATTACK.match(text)
        is_expected = label is not None or text != written or self._is_under_a_label
        if not (attack and self._stands_alone(attack, is_expected)) and not (
            is_expected and self._are_known(text)
        ):
            self._is_under_a_label = self._is_under_a_label and not text
            return [text if label else written] if text else []
        sentence, stop, more = text.partition(". ")
        others = self.take_from_among_stats(sentence)
        if not others and more:
            return self.take_from_a_passage(more)
        return [f"{'; '.join(others)}{stop}{more}".strip()] if others else [more] if more else []

    def _stands_alone(self, attack: re.Match[str], is_expected: bool) -> bool:
        if not self._is_an_attack(attack):
            return False
        name = attack["name"]
        rest = attack.string[attack.end() :]
        is_a_weapon = bool(exact(name, self._pack.weapons) or kind_of(self._pack, name).words)
        says_damage = any(attack[group] for group in ("said", "said_first", "flat"))
        runs_on = re.match(r"(?!(?i:or|and)\b)[a-z]", rest) is not None and not _TRAITS.match(rest)
        # "Prod: 1d10, Body save or be stunned", beside another attack.
        has_an_effect = bool(self.entry) and re.match(r"(?i), \w+ save\b", rest) is not None
        # "Bone saw 2d10", with nothing else to be.
        is_bare = attack["dice"] is not None and _is_a_name(name) and _ends_its_sentence(attack)
        return is_expected or is_bare or ((is_a_weapon or says_damage or has_an_effect) and not runs_on)

    def _are_known(self, text: str) -> bool:
        first = _BETWEEN_CHOICES.split(_BETWEEN_CLAUSES.split(text)[0])[0]
        return exact(first, self._pack.weapons) is not None

    def _is_an_attack(self, attack: re.Match[str]) -> bool:
        name = attack["name"].partition(" (")[0].strip()
        if _RULE.search(attack["name"]) or is_a_key(name) or _NOT_WEAPONS.fullmatch(name) or ". " in name:
            return False
        if any(len(choice.split()) > _MOST_WORDS_IN_A_NAME for choice in _BETWEEN_CHOICES.split(name)):
            return False
        return bool(attack["said"]) or not _UNIT.match(attack.string, attack.end())

    def _take_from_clause(self, clause: str) -> Iterator[str]:
        name = ""
        while clause:
            attack = _ATTACK.match(clause)
            if attack is None or not self._is_an_attack(attack):
                if not self._take_known(clause):
                    yield f"{name}: {clause}" if name else clause
                return
            # What is in brackets after the name is read as if it came after the dice.
            name, bracket, aside_first = attack["name"].strip(" :-({[").partition(" (")
            damage, rest = _damage_and_rest(attack, bracket + aside_first)
            if not name and _is_a_name(rest.strip(" ()")):
                # 2d10 DMG claws.
                name, rest = rest.strip(" ()"), ""
            if _TIMES.search(name):
                yield name
                name = _TIMES.sub("", name).strip()
            if not self._take(name, damage):
                yield attack[0].strip()
            if aside := re.match(r"\s*\(([^()]*)\)", rest):
                yield f"{name}: {aside[1]}" if name else aside[1]
                rest = rest[aside.end() :]
            name = "" if rest.lstrip().startswith("- ") else name
            clause = _tidied(rest)

    def _take(self, name: str, damage: str) -> bool:
        """Takes an attack, unless one has that name already. "Claw or bite" is two."""
        *choices, last = _BETWEEN_CHOICES.split(name)
        key = (
            f"weapon.{last.lower()}" if last and last.lower() not in ("attack", "damage", "dmg") else "damage"
        )
        if key in self.entry:
            return False
        for choice in choices:
            if choice and not self._take_known(choice):
                self.entry.setdefault(f"weapon.{choice.lower()}", damage)
        self.entry[key] = damage
        return True

    def _take_known(self, clause: str) -> bool:
        weapons = [
            exact(choice.strip(" ()"), self._pack.weapons) for choice in _BETWEEN_CHOICES.split(clause)
        ]
        if not all(weapons):
            return False
        for weapon in weapons:
            self.entry.setdefault(f"weapon.{weapon}", True)
        return True


def _without_verbs(text: str) -> str:
    """Turns "Hits with its forks for 3d10" into "forks 3d10"."""
    return _SAID_IN_A_SENTENCE.sub(r"\g<name> ", text)


def _tidied(clause: str) -> str:
    clause = _JOINING.sub("", clause).strip(" :-([/")
    if clause.count("]") > clause.count("[") or clause.count(")") > clause.count("("):
        return clause[:-1].strip() if clause.endswith((")", "]")) else clause
    return clause


def _is_a_name(text: str) -> bool:
    words = text.lower().split()
    is_short = 0 < len(words) <= 2 and all(word.replace("-", "").isalpha() for word in words)
    return is_short and not _RULE.search(text) and LITTLE_WORDS.isdisjoint(words)


def _damage_and_rest(attack: re.Match[str], aside: str) -> tuple[str, str]:
    """The damage as a sheet holds it, with the traits that follow it, and the text after those."""
    if attack["wounds"]:
        words = [f"{attack['wounds']} wound"]
    else:
        tilt = attack["early_tilt"] or attack["late_tilt"] or ""
        words = [f"{attack['dice'] or attack['flat']}{tilt}".replace("*", "x").replace(" ", "")]
    rest = aside + attack.string[attack.end() :]
    written = attack["kind"] or ""
    while traits := _TRAITS.match(rest):
        written += f" {traits['traits']}"
        rest = rest[traits.end() :]
    words += wound_traits(written)
    if re.search(r"(?i)\baa\b|anti", written):
        words.append("aa")
    words += re.findall(rf"(?i)[0-9]+ shots?|{'|'.join(RANGES)}", written)
    return " ".join(words).lower(), rest
