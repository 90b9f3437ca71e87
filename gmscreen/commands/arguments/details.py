"""Arguments that take words in any order: FIELD=VALUE settings, and a roll's loose details."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from gmscreen.commands.arguments.base import Argument, Cursor, NearMiss, Readings
from gmscreen.commands.arguments.thrown import FACES
from gmscreen.core.dice import MINUS
from gmscreen.core.names import exact, matches, nearest, pick, typed
from gmscreen.core.refusal import Refused
from gmscreen.core.wording import listing
from gmscreen.play.fields import Fields, Setting, field_called

_SIGNED = re.compile(r"[+-][0-9]{1,4}")


@dataclass(frozen=True)
class Settings(Argument):
    """FIELD=VALUE words, and yes/no fields standing alone."""

    label: str = "FIELD=VALUE…"
    optional: bool = True
    fields: Callable[[Cursor], Fields] = lambda at: {}
    gives = tuple[Setting, ...]
    has_default = True
    repeats = True

    def read(self, at: Cursor) -> Readings:
        fields = self.fields(at)
        flags = [name for name, one in fields.items() if one.kind == "flag" and not one.internal]
        settings = []
        for word in at.words:
            if word.setting:
                settings.append(word.setting)
            elif "." in word.bare or field_called(fields, word.text):
                settings.append(Setting(word.text))
            elif len(word.text) > 2 and len(found := matches(word.text, flags)) == 1:
                settings.append(Setting(found[0]))
            else:
                close = nearest(word.text, flags)
                hint = (
                    f"Did you mean {close}?"
                    if close
                    else 'A name or a value with spaces goes in "double quotes".'
                )
                raise NearMiss(
                    f"'{word.raw}' is not FIELD=VALUE{f' or a flag ({listing(flags)})' if flags else ''}. {hint}"
                )
        yield tuple(settings), len(settings)

    def default(self, at: Cursor) -> object:
        return ()

    def offers(self, at: Cursor, begun: str) -> Iterable[str]:
        key, equals, _ = begun.partition("=")
        for one in self.fields(at).values():
            if one.internal:
                continue
            if equals and key.lower() == one.name and one.family:
                yield from (f"{key}={typed(member)}" for member in one.members)
            elif equals and key.lower().partition(".")[0] == one.name:
                yield from (f"{key}={typed(value)}" for value in one.choices)
            elif one.family and "." in begun:
                yield from (f"{one.name}.{typed(member)}=" for member in one.members)
            elif not equals:
                yield one.name + ("" if one.kind == "flag" else "." if one.family else "=")


@dataclass(frozen=True)
class LooseWords:
    """Loose words, sorted by kind, and the sum of any +N and -N among them."""

    found: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    bonus: int = 0

    def one(self, kind: str) -> str:
        names = self.found.get(kind, ("",))
        if len(names) > 1:
            raise Refused(f"Name one {kind}, not {listing(names, 'and')}.")
        return names[0]

    @property
    def words(self) -> tuple[str, ...]:
        return self.found.get("word", ())


_SIGNS = {"[+]": "adv", "+": "adv", "advantage": "adv", "[-]": "dis", "-": "dis", "disadvantage": "dis"}
_FILLER = ("save", "check", "test", "roll", "rolls", "with", "damage", "dmg")

# Words by kind. A word that starts one in an earlier vocabulary is not looked for in a later one.
Vocabulary = Mapping[str, Iterable[str]]


@dataclass(frozen=True)
class Details(Argument):
    """Words in any order, such as a weapon, a skill and adv. Any that fits the `pattern` counts as a word."""

    optional: bool = True
    known: Callable[[Cursor], Sequence[Vocabulary]] = lambda at: ()
    bonus: bool = True
    pattern: str = ""
    gives = LooseWords
    has_default = True
    repeats = True

    def read(self, at: Cursor) -> Readings:
        tiers = [{name: kind for kind, names in tier.items() for name in names} for tier in self.known(at)]
        kinds = {name: kind for tier in reversed(tiers) for name, kind in tier.items()}
        found: dict[str, tuple[str, ...]] = {}
        used = bonus = 0
        while used < len(at.words):
            word = at.words[used]
            bare = word.bare.translate(MINUS)
            if bare in ("@", "?", "vs", "total") or bare.startswith("=") or FACES.fullmatch(bare):
                break
            if self.bonus and _SIGNED.fullmatch(bare):
                used, bonus = used + 1, bonus + int(bare)
                continue
            if bare and re.fullmatch(self.pattern, bare):
                used, found["word"] = used + 1, (*found.get("word", ()), bare)
                continue
            if bare in _FILLER and bare not in kinds:
                used += 1
                continue
            text = _SIGNS.get(bare, word.text)
            here = Cursor(at.draft, at.line, at.words[used:])
            name, size = next(here.phrases(kinds), (exact(text, kinds) or "", 1))
            name = name or self._begun(text, tiers, kinds, likely=used > 0)
            found[kinds[name]] = tuple(dict.fromkeys((*found.get(kinds[name], ()), name)))
            used += size
        if used:
            yield LooseWords(found, bonus), used

    def default(self, at: Cursor) -> object:
        return LooseWords()

    def offers(self, at: Cursor, begun: str) -> Iterable[str]:
        return [typed(name) for tier in self.known(at) for names in tier.values() for name in names]

    def _begun(
        self, text: str, tiers: Sequence[Mapping[str, str]], kinds: Mapping[str, str], likely: bool
    ) -> str:
        tier = next((tier for tier in tiers if matches(text, tier)), kinds)
        what = listing(dict.fromkeys(kinds.values()))
        try:
            return pick(text, tier, what)
        except Refused as refusal:
            raise (
                NearMiss(str(refusal))
                if likely or tier is not kinds or nearest(text, kinds, 0.7)
                else refusal
            ) from None
