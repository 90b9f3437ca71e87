"""Keeping a story's place and cast as its sentences are added."""

from collections.abc import Sequence

from gmscreen.core.state import Combatant, State
from gmscreen.core.wording import listing
from gmscreen.play.places import has_crew, in_use
from gmscreen.views.recap.scenes import Agreeing, Part, Person, Scene, Several, StorySentence
from gmscreen.views.recap.states_in_turn import StatesInTurn
from gmscreen.views.viewpoint import Step, Viewpoint

_MOST_PCS_NAMED = 2
# A verb's forms for one and for several.
Forms = tuple[str, str]


class Narrator:
    """A narrator starts a new scene whenever the next sentence is about somewhere else."""

    def __init__(self, viewpoint: Viewpoint) -> None:
        self.viewpoint = viewpoint
        self.scenes = [Scene()]
        self._people: dict[str, Person] = {}
        # Where to find what may be taken back, without a search of the whole story.
        self._sentences_with: dict[StorySentence, list[StorySentence]] = {}
        self._sentence_of: dict[Several, StorySentence] = {}
        self._states = StatesInTurn(viewpoint)
        # Those of the crew who are in the scene, as far as it has been told.
        self._present: list[Person] = []
        # Where the crew has gone since the last sentence.
        self._places_passed: list[str] = []

    def turn_to(self, step: Step) -> None:
        self._states.turn_to(step)

    @property
    def state(self) -> State:
        """The state after the step that is being told."""
        return self._states.state

    @property
    def _living_crew(self) -> list[Combatant]:
        return [who for who in self.state.combatants if who.side == "pc" and who.status != "dead"]

    @property
    def has_begun(self) -> bool:
        return any(scene.sentences for scene in self.scenes[-2:])

    @property
    def is_setting_up(self) -> bool:
        """Whether the GM is still entering the sheets: nobody has yet gone to the first place, and nothing is told."""
        return not self.has_begun and bool(self.viewpoint.state.places) and not in_use(self.state)

    @property
    def last(self) -> StorySentence | None:
        return next(reversed(self.scenes[-1].sentences), None)

    def person(self, name: str) -> Person:
        return self._people.setdefault(name, Person(name))

    def rename(self, old: str, new: str) -> None:
        self._people[new] = self._people.pop(old, Person(new))
        self._people[new].name = new

    def forget(self, name: str) -> None:
        """A newcomer of that name is someone else."""
        self._people.pop(name, None)

    def pc(self, name: str) -> Combatant | None:
        who = self.state.find(name)
        return who if who and who.side == "pc" else None

    def moved_to(self, place: str) -> None:
        self._places_passed.append(place)

    def tell_the_last_move(self) -> None:
        """A night may end with a journey, after which there is nothing to tell."""
        place = self._places_passed[-1] if self._places_passed else ""
        there = Several([self.person(who.name) for who in self._living_crew if who.place == place])
        if place and place != self.scenes[-1].place and there.items and self.has_begun:
            self._append(StorySentence([there, Agreeing(there, " goes", " go"), f" on to {place}"]))

    def start_a_scene(self, title: str) -> None:
        self.scenes.append(Scene(title, self._place_in_view()))
        self._places_passed = []

    def add(self, sentence: StorySentence, about: str = "") -> StorySentence:
        """Adds a sentence to the scene of the one whom it is `about`, or else of the latest move."""
        # The words that open a night are not about wherever the last one ended.
        is_an_opening = sentence.kind == "said" and not (len(self.scenes) > 1 or self._places_passed)
        if not is_an_opening:
            self._go_to(self._place_of(about))
        self._append(sentence)
        return sentence

    def add_to_a_list(
        self, topic: object, item: Person | str, parts: Sequence[Part | Forms | None], about: str = ""
    ) -> Several:
        """Tells of one of several alike. In the parts, None stands for the list, and a pair is a verb's two forms."""
        self._go_to(self._place_of(about))
        if listed := self.add_to_the_last_list(topic, item):
            return listed
        listed = Several([item])
        self._sentence_of[listed] = StorySentence([_filled(part, listed) for part in parts], topic=topic)
        self._append(self._sentence_of[listed])
        return listed

    def add_to_the_last_list(self, topic: object, item: Person | str) -> Several | None:
        """Adds to the last sentence, wherever that was, if it is on this topic. What happens twice is told twice."""
        if not (self.last and self.last.topic == topic):
            return None
        listed = next(part for part in self.last.parts if isinstance(part, Several))
        if item in listed.items:
            return None
        listed.items.append(item)
        return listed

    def take_back(self, sentence: StorySentence) -> None:
        sentences = self._sentences_with[sentence]
        # It is nearly always among the last.
        for index in reversed(range(len(sentences))):
            if sentences[index] is sentence:
                del sentences[index]
                return

    def take_off_a_list(self, listed: Several, item: Person) -> None:
        had_any = bool(listed.items)
        listed.items = [other for other in listed.items if other is not item]
        if had_any and not listed.items:
            self.take_back(self._sentence_of[listed])

    def _append(self, sentence: StorySentence) -> None:
        crew = [who.name for who in self._living_crew]
        if len(crew) > _MOST_PCS_NAMED and self.has_begun and sentence.topic != "joins":
            sentence.whole_crew = listing(crew, "and")
        self.scenes[-1].sentences.append(sentence)
        self._sentences_with[sentence] = self.scenes[-1].sentences

    def _place_of(self, name: str) -> str:
        """Where someone is, if any of the crew is there to see it."""
        who = self.state.find(name)
        is_seen = who is not None and (who.side == "pc" or has_crew(self.state, who.place))
        return who.place if who and is_seen else self._place_in_view()

    def _place_in_view(self) -> str:
        if self._places_passed:
            return self._places_passed[-1]
        crews_places = [who.place for who in self.state.combatants if who.side == "pc"]
        return self.scenes[-1].place or next(iter(crews_places), "")

    def _tell_who_has_come(self, here: list[Person]) -> None:
        come = Several([person for person in here if person not in self._present])
        if come.items:
            self._append(StorySentence([come, Agreeing(come, " arrives", " arrive")]))
        self._present = here

    def _go_to(self, place: str) -> None:
        left_behind = self.scenes[-1].place
        passed = [one for one in dict.fromkeys(self._places_passed) if one not in (place, left_behind)]
        if not place or (place == left_behind and not self.scenes[-1].company):
            return
        crew = self._living_crew
        here = [self.person(who.name) for who in crew if who.place == place]
        if place == left_behind:
            self._tell_who_has_come(here)
            return
        self._present = here
        scene = Scene(place, place, company=here if len(here) < len(crew) else ())
        # Where some of them still are was not on the way.
        if on_the_way := [one for one in passed if one not in [who.place for who in crew]]:
            scene.sentences.append(StorySentence(["They come by way of ", Several(list(on_the_way))]))
        self.scenes.append(scene)
        self._places_passed = []


def _filled(part: Part | Forms | None, listed: Several) -> Part:
    if part is None:
        return listed
    if isinstance(part, tuple):
        return Agreeing(listed, *part)
    return part
