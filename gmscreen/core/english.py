"""The little English that the command language needs: forms of words, numbers as words, and words that say nothing."""

import re
from collections.abc import Iterable
from functools import lru_cache

# Words that are never the start of a name or an option, however well they fit: "to" is not Tomas.
LITTLE_WORDS = frozenset(
    """a about after again against all also am an and another any are as at back be because been before behind both but by
    can did do does down each every for from get go got had has have he her here him his how i if in into is it its just
    me more my no not now of off on one only onto or our out over she should so some still than that the their them then
    there these they this those through to too under until up us was we were what when while who why will with without
    you""".split()  # noqa: SIM905 (a list of so many would fill a page)
)

# Fewer letters than this are too easily the start of a verb, a name or a field by chance.
SHORTEST_START = 3

# These start the names of other things by chance.
PARTS_OF_THE_BODY = ("arm", "leg", "eye", "ear", "hand", "head")
PRONOUNS = ("he", "she", "they")
# A line with one of these mends what was just said.
CORRECTING = ("meant", "mean", "instead", "sorry", "oops", "whoops", "should")

_UNITS_OF_TIME = ("second", "minute", "hour", "day", "week", "round", "turn")
_UNITS = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
    seventeen eighteen nineteen""".split()  # noqa: SIM905
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_NUMBERS = {word: number for number, word in enumerate(_UNITS)}
for _tens, _word in enumerate(_TENS, 2):
    _NUMBERS[_word] = _tens * 10
    _NUMBERS.update({f"{_word}-{_UNITS[unit]}": _tens * 10 + unit for unit in range(1, 10)})

_IRREGULAR = {
    "begin": ("began", "begun"),
    "bite": ("bit", "bitten"),
    "break": ("broke",),
    "bring": ("brought",),
    "buy": ("bought",),
    "come": ("came",),
    "deal": ("dealt",),
    "do": ("does", "did"),
    "drink": ("drank",),
    "eat": ("ate",),
    "fall": ("fell",),
    "find": ("found",),
    "flee": ("fled",),
    "get": ("got",),
    "give": ("gave", "given"),
    "go": ("goes", "went", "going"),
    "has": ("have",),
    "hide": ("hid",),
    "hold": ("held",),
    "is": ("are", "was", "were", "be", "'s"),
    "leave": ("left",),
    "lose": ("lost",),
    "make": ("made",),
    "pay": ("paid",),
    "run": ("ran",),
    "sell": ("sold",),
    "shoot": ("shot",),
    "spend": ("spent",),
    "stand": ("stood",),
    "steal": ("stole",),
    "strike": ("struck",),
    "swing": ("swung",),
    "take": ("took", "taken"),
    "throw": ("threw", "thrown"),
    "wake": ("woke",),
    "wear": ("wore",),
}
_ENDINGS_OF_ONE_WORD = (
    "",
    "s",
    "e",
    "y",
    "al",
    "er",
    "or",
    "ine",
    "ing",
    "ion",
    "de",
    "sion",
    "ive",
    "ption",
)
_SHORTEST_STEM = 4
_SHORTEST_INFLECTED = 3

# The first plural ending that fits is replaced.
_SINGULAR_ENDINGS = {
    r"(?:(?<=[^aeiou]{2})ies|(?<=tr|em)ies)$": "y",
    r"(?:(?<=ch|sh|ss)es|(?<=x)es|(?<=echo|hero)es|(?<=torpedo)es)$": "",
    r"(?:(?<=wol)|(?<=thie)|(?<=cal)|(?<=dwar))ves$": "f",
    r"(?<![sui])s$": "",
    r"(?<=m)(?<!speci[m])(?<!\bom)(?<!lum)en$": "an",
    r"(?<=child)ren$": "",
    r"(?:(?<=larva)|(?<=pupa))e$": "",
}


def in_digits(word: str) -> str:
    """A number that is written as a word, in digits. Any other word stays as it is."""
    return str(_NUMBERS.get(word.lower(), word))


def is_a_unit_of_time(word: str) -> bool:
    return word.removesuffix("s") in _UNITS_OF_TIME


def singular(name: str) -> str:
    """The name of one of a group: 6 Wardens are Warden 1 to Warden 6."""
    for plural, ending in _SINGULAR_ENDINGS.items():
        if found := re.search(plural, name, re.IGNORECASE):
            return name[: found.start()] + (ending.upper() if name.isupper() else ending)
    return name


@lru_cache(maxsize=1024)
def plural(name: str) -> str:
    """The name of several of a thing, which may be a "coil of rope"."""
    thing, of, stuff = name.partition(" of ")
    if re.search(r"(?i)\b[lm]ouse$", thing):
        thing = f"{thing[:-4]}ice"
    elif re.search(r"(?i)(?<!hu)(?<!sha)(?<!talis)(?<!ger)(?<!ro)(?<!cai)(?<!otto)man$", thing):
        thing = f"{thing[:-2]}en"
    elif re.search(r"(?i)(?:calf|wolf|thief|knife|leaf|loaf)$", thing):
        thing = re.sub("fe?$", "ves", thing)
    elif re.search(r"(?i)\bchild$", thing):
        thing += "ren"
    elif re.search(r"(?i)(?:larva|pupa)$", thing):
        thing += "e"
    elif re.search("(?i)(?:ss|x|ch|sh|echo|hero|torpedo)$", thing):
        thing += "es"
    elif re.search("[^aeiou]y$", thing):
        thing = f"{thing[:-1]}ies"
    elif not thing.endswith("s"):
        thing += "s"
    return f"{thing}{of}{stuff}"


@lru_cache(maxsize=2048)
def singulars(plural: str) -> tuple[str, ...]:
    """Each word that this could be the plural of, for matching with names that are known."""
    lowered = plural.lower()
    if lowered.endswith("ss"):
        return ()
    endings = {
        "s": "",
        "es": "",
        "ies": "y",
        "ves": "f",
        "knives": "knife",
        "men": "man",
        "lice": "louse",
        "mice": "mouse",
        "children": "child",
        "ae": "a",
    }
    return tuple(lowered.removesuffix(end) + stem for end, stem in endings.items() if lowered.endswith(end))


@lru_cache(maxsize=2048)
def forms_of(word: str) -> frozenset[str]:
    """A word in lower case, as it may be said: take, takes, took, taking. Some of these may be no English."""
    forms = {word, *_IRREGULAR.get(word, ())}
    if len(word) < _SHORTEST_INFLECTED or word in LITTLE_WORDS - {"get"} or not word[-1].isalpha():
        return frozenset(forms)
    stems = {word.removesuffix("e"), word + word[-1]}
    forms |= {f"{word}s", f"{word}es"} | {stem + ending for stem in stems for ending in ("ed", "ing")}
    if word.endswith("y"):
        forms |= {f"{word[:-1]}ies", f"{word[:-1]}ied"}
    return frozenset(forms)


def another_form_among(word: str, others: Iterable[str]) -> str:
    """The one of these that is the same word with another ending, as pilot is for piloting. Or else ""."""
    return next((other for other in others if not _stems(word).isdisjoint(_stems(other))), "")


def _stems(word: str) -> set[str]:
    stems = {word.lower().removesuffix(ending) for ending in _ENDINGS_OF_ONE_WORD}
    return {stem for stem in stems if len(stem) >= _SHORTEST_STEM}


def in_every_form(words: str) -> frozenset[str]:
    """Each form of each of some words, which have spaces between them."""
    return frozenset(form for word in words.split() for form in forms_of(word))


VERBS_OF_GOING = in_every_form(
    """go head move travel walk run flee retreat return climb crawl sneak rush escape hurry sprint race drive fly ride
        proceed press push continue descend ascend slip creep wander stumble limp swim dash withdraw fall come set get
        board dock land regroup gather meet rendezvous assemble arrive hike trek march duck squeeze dive jump drop wait stay
        sail row"""
)
