"""Story within a command's own clause, which a reading may leave out: "Vance slips on the ice and takes 5 from the fall"."""

from collections.abc import Sequence
from contextlib import suppress

from gmscreen.commands.arguments import AnyThing, Choice, Cursor, Details, DiceThrown, People, Settings, Who
from gmscreen.commands.arguments.where import place_at
from gmscreen.commands.parsing import Clause
from gmscreen.commands.speech.sentence import Sentence
from gmscreen.commands.speech.words import FILLER, NEVER_LEFT_OUT, is_only_its_start
from gmscreen.commands.tokens import Word, joined
from gmscreen.commands.verb import Verb
from gmscreen.core.english import LITTLE_WORDS, VERBS_OF_GOING, forms_of, singular
from gmscreen.core.names import fold
from gmscreen.core.refusal import Refused
from gmscreen.play import places

# An aside tells why or how, as "from the fall" does. It starts with one of these, and is left out.
STARTS_A_REASON = frozenset(
    ("from", "because", "after", "while", "since", "when", "as", "against", "due", "tries", "trying")
)
# One that starts with these could be part of the command, so it may hold nothing that the app knows.
_STARTS_A_PLACE = frozenset(
    ("to", "in", "on", "through", "behind", "into", "under", "by", "off", "across", "over", "out")
)
_SIDES = ("ally", "allies", "npc", "foe", "enemy", "pc", "friend", "contractor")
_NEVER_A_PLACE = ("next", "melee")
_ENDS_AN_ASIDE = frozenset((",", ";", "with", "and", "at", "for", "@", "?"))
_ENDS_NARRATION = frozenset((",", ":", "and", "then", "with", "using"))


class StoryFinder:
    """This says which words of a sentence are only story, if it is read as one verb that is `about` some people."""

    def __init__(self, sentence: Sentence, verb: Verb, about: tuple[object, ...]) -> None:
        self._sentence = sentence
        self._verb = verb
        self._about = about
        self._is_a_roll = any(isinstance(one, DiceThrown) for one in verb.arguments)
        self._takes_a_bonus = any(isinstance(one, Details) and one.bonus for one in verb.arguments)
        # Such a verb names what is rolled, so another person in the story cannot be what the line is about.
        self._names_what_is_rolled = self._is_a_roll and any(
            isinstance(one, Choice) and not one.optional for one in verb.arguments
        )
        # Unless the roll can be opposed, and they could be the rival.
        can_be_opposed = any(isinstance(one, Clause) for one in verb.arguments)
        # One plain test after a comma shows that nobody else rolls: "Jinx bluffs the guard, deceive 11".
        stands_apart = "," in sentence.bare and (
            sentence.words[-1].digits.isdecimal() or sentence.bare[-1] in ("check", "test")
        )
        self._may_pass_over_people = self._names_what_is_rolled and (stands_apart or not can_be_opposed)
        self._names_people = any(isinstance(value, People) and value.named for value in about)

    def aside(self, words: Sequence[Word]) -> tuple[str, ...]:
        first = words[0].bare
        if (
            first in ("for", "from")
            and len(words) == 2
            and self._takes_a_bonus
            and self._sentence.follows_a_modifier(words[0])
        ):
            # In "+1 for cover", the number has said all that the rules need.
            return () if self._is_a_name(words[1]) else (words[0].raw, words[1].raw)
        if [word.bare for word in words[:3]] == ["for", "the", "night"]:
            # That is how long it takes.
            return ()
        is_a_purpose = first == "for" and len(words) > 1 and words[1].bare in ("the", "his", "her")
        if is_a_purpose:
            first = "to"
        if first not in STARTS_A_REASON | _STARTS_A_PLACE or self._sentence.word_before(words[0]) in forms_of(
            "is"
        ):
            # After "is", as in "is on our side", it is the whole point.
            return ()
        length = next((end for end in range(1, len(words)) if words[end].bare in _ENDS_AN_ASIDE), len(words))
        length = next(
            (end for end in range(1, length) if words[end].digits[:1].isdecimal() and first != "from"), length
        )
        inside = words[1:length]
        if not inside or (first != "from" and all(word.bare in LITTLE_WORDS for word in inside)):
            return ()
        if self._bears_on_damage(first, inside):
            return ()
        for position, word in enumerate(inside):
            follows_a_name = position > 0 and first == "from" and self._is_a_name(inside[position - 1])
            if word.bare in NEVER_LEFT_OUT or (
                not word.digits[:1].isalpha() and word.raw != "'s" and not follows_a_name
            ):
                return ()
            if word.bare not in LITTLE_WORDS and self._matters(inside[position:], first):
                return ()
        return tuple(word.raw for word in words[:length])

    def _matters(self, words: Sequence[Word], first: str) -> bool:
        """Whether a word of an aside could be meant for the command."""
        cursor = Cursor(self._sentence.draft, self._sentence.line, words, self._about)
        word = words[0].bare
        for argument in self._verb.arguments:
            readings = argument.spoken(cursor) if isinstance(argument, Details | Choice) else ()
            if any(not is_only_its_start(argument, word, *heard) for heard in readings):
                return True
        groups = [value for value in self._about if isinstance(value, People)]
        if first in ("in", "on") and any(
            self._sentence.could_narrow_a_group(group, word) for group in groups
        ):
            return True
        if not self._is_a_roll and place_at(self._sentence.draft, words):
            return True
        if first == "to" and word == "heal":
            return True
        # In "reveal the courier as a stranger", that is all that the players are to know.
        if first == "as" and (
            not self._is_a_roll or word in _SIDES or singular(word) in self._sentence.known_words
        ):
            return True
        is_a_roll_made = self._is_a_roll and self._sentence.bare[-1].isdecimal()
        if first in ("to", "into", "on") and not is_a_roll_made and self._is_a_journey(words):
            return True
        if first in _STARTS_A_PLACE and (self._is_a_hazard(word) or word in _NEVER_A_PLACE):
            return True
        if first == "to" and self._names_what_is_rolled and self._is_a_whole_name(words):
            # In "Ace recon to spot the sniper", they are only what it is for.
            return False
        changes_fields = any(isinstance(argument, Settings) for argument in self._verb.arguments)
        if (changes_fields or not self._names_people) and self._about and self._is_a_name(words[0]):
            # In "take 1 from Bram", that is whom it is about.
            return True
        if first != "from" and (self._is_a_name(words[0]) or self._is_a_name_in_doubt(words[0])):
            return True
        # In "goes from maimed to wounded", what it was is a part of the change.
        return (first in _STARTS_A_PLACE or changes_fields) and fold(word) in self._sentence.known_words

    def _is_a_journey(self, words: Sequence[Word]) -> bool:
        """In "they drive on to the mast" nobody tests Drive, and in "she flees to the mast" nobody leaves the game."""
        if {*VERBS_OF_GOING, "take", "takes"}.isdisjoint(self._sentence.bare):
            return False
        if place_at(self._sentence.draft, words):
            return True
        with suppress(Refused):
            return places.known_place(self._sentence.draft.state, joined(words)) is not None
        return True

    def narration(self, words: Sequence[Word]) -> tuple[str, ...]:
        """What someone does in the story, before the line comes to the rules: Vance slips on the ice, and takes 5."""
        sentence = self._sentence
        start = sentence.words.index(words[0]) if words[0] in sentence.words else -1
        if start != sentence.after_its_subject or sentence.names_someone(start):
            return ()
        if start == 0 and sentence.bare[0] in sentence.vocabulary - LITTLE_WORDS:
            # In "add Mother and 2 creepers" or "share the pit with Bo", that is the command.
            return ()
        if attempt := self._attempt(start, words):
            return attempt
        position = start
        while position < start + len(words) and sentence.bare[position] not in _ENDS_NARRATION:
            if sentence.names_someone(position) and self._may_pass_over_people:
                position = sentence.mentions_at(position, AnyThing())[0].end
            elif self._names_what_is_rolled and sentence.bare[position - 1 : position + 2 : 2] == [
                "the",
                ",",
            ]:
                # In "examines the body, intellect", that is only a noun.
                position += 1
            elif sentence.could_matter(position) or sentence.bare[position] in NEVER_LEFT_OUT:
                return ()
            else:
                position += 1
        has_an_end = position < len(sentence.words) and sentence.bare[position] in _ENDS_NARRATION
        if (
            not has_an_end
            or position > start + len(words)
            or all(word in FILLER for word in sentence.bare[start:position])
        ):
            return ()
        story = sentence.words[start:position]
        is_aimed = len(story) > 2 and story[1].bare == "at" and sentence.people_in_full_at(start + 2)
        if sentence.bare[position] == "using" and (is_aimed or self._calls_for_a_skill(words)):
            # In "Ace climbs the wall using dex" or "hacks at the guard using str", that deed is what is rolled.
            return ()
        if start and len(story) == 1 and not story[0].bare.endswith(("s", "ed", "ing")):
            # In "Ace stealth with dex", that is no verb.
            return ()
        is_capitalised = all(word.raw.istitle() for word in story)
        if start == 0 and (is_capitalised or (len(story) == 1 and sentence.bare[position] == "and")):
            # In "Dutch and Vance take 5", that is someone who is not known.
            return ()
        return tuple(word.raw for word in story)

    def _calls_for_a_skill(self, words: Sequence[Word]) -> bool:
        doing = self._verb.sayings.holes.get("DOING")
        return doing is not None and bool(self._sentence.heard(doing.read, words, self._about))

    def _attempt(self, start: int, words: Sequence[Word]) -> tuple[str, ...]:
        """What a roll is for, up to a comma. That it is only tried shows that it is no command."""
        said = [word.bare for word in words]
        if (
            not self._names_what_is_rolled
            or said[:2] not in (["tries", "to"], ["try", "to"])
            or "," not in said
        ):
            return ()
        end = said.index(",")
        position = start
        while position < start + end:
            mentions = self._sentence.mentions_at(position, AnyThing())
            word = self._sentence.words[position]
            if not mentions and (
                word.bare in NEVER_LEFT_OUT or word.digits[:1].isdecimal() or word.bare in ("with", "using")
            ):
                return ()
            position = mentions[0].end if mentions else position + 1
        return tuple(word.raw for word in words[:end])

    def _is_a_whole_name(self, words: Sequence[Word]) -> bool:
        """Whether they start with a name that ends within them. The 2 of Guard 2 must not be left for a die."""
        if not self._is_a_name(words[0]):
            return False
        start = self._sentence.words.index(words[0])
        return all(one.end - start <= len(words) for one in self._sentence.mentions_at(start, Who()))

    def _bears_on_damage(self, first: str, words: Sequence[Word]) -> bool:
        """ "9 after armor" is not 9, and one who "takes 50 from Ilse" is more likely paid than hurt."""
        if first == "from" and self._verb.name == "hit":
            return words[-1].bare == "them" or self._is_a_friend_in_peacetime(words[0])
        return first in ("after", "through") and words[-1].bare in ("armor", "armour", "cover")

    def _is_a_friend_in_peacetime(self, word: Word) -> bool:
        sentence = self._sentence
        mention = sentence.people_in_full_at(sentence.words.index(word)) if word in sentence.words else None
        if sentence.draft.state.fight or "damage" in sentence.bare or mention is None:
            return False
        assert isinstance(mention.thing, People)
        return all(sentence.draft[name].side != "foe" for name in mention.thing.names)

    def _is_a_hazard(self, word: str) -> bool:
        return any(word in hazard.name.lower().split() for hazard in self._sentence.draft.state.hazards)

    def _is_a_name_in_doubt(self, word: Word) -> bool:
        sentence = self._sentence
        return word in sentence.words and sentence.is_a_name_in_doubt(sentence.words.index(word))

    def _is_a_name(self, word: Word) -> bool:
        sentence = self._sentence
        return word in sentence.words and any(
            isinstance(one.thing, People) and not one.is_cut_short
            for one in sentence.mentions_at(sentence.words.index(word), Who())
        )
