"""Lines about who hides, who is seen, and under what name."""

from itertools import islice

from gmscreen.commands.arguments import People
from gmscreen.commands.speech import patterns
from gmscreen.commands.speech.paraphrases.arrivals import kind_called
from gmscreen.commands.speech.sentence import Sentence
from gmscreen.core.events import Joined
from gmscreen.core.names import exact, typed
from gmscreen.core.refusal import Refused
from gmscreen.core.wording import listing
from gmscreen.play import places
from gmscreen.play.conditions import held
from gmscreen.play.numbering import series_of
from gmscreen.play.roster import known_kinds

_COMMANDS_TO_LOOK_BACK = 30


def _with_an_ambusher_hidden(sentence: Sentence) -> str:
    """One who hides before the players have seen them must stay unseen when the fight starts."""
    found = patterns.fullmatch(
        r"(?i)(?P<who>[^,]+?) (?:(?:is|are) (?:hiding|lurking|lying in wait)|hides?)"
        r"(?: (?:behind|under|among|on|in) (?:the|an?|some) (?P<nook>[a-z ]+))?",
        sentence.line,
    )
    mention = sentence.people_called(found["who"]) if found else None
    if not (found and mention and isinstance(mention.thing, People)):
        return sentence.line
    are_unseen = not any(sentence.draft[name].is_known for name in mention.thing.names)
    is_elsewhere = places.known_place(sentence.draft.state, found["nook"]) if found["nook"] else None
    are_friends = all(sentence.draft[name].side != "foe" for name in mention.thing.names)
    how = patterns.search(r"(?i) hides? (under|behind) ", sentence.line)
    if how and are_friends and not are_unseen and not is_elsewhere:
        # The crew saw where they went.
        is_for_cover = sentence.draft.state.fight and how[1].lower() == "behind"
        return (
            f"{mention.text} ducks behind the {found['nook']}"
            if is_for_cover
            else f"tag {mention.text} Hiding open"
        )
    return f"hide {mention.text}" if are_unseen and not is_elsewhere else sentence.line


def _with_a_lurker_shown(sentence: Sentence) -> str:
    found = patterns.fullmatch(
        r"(?i)(?P<who>[^,]+?) (?:(?:wakes?|rears?|powers?|stands?|sits?|gets?) up|rises?"
        r"|(?:walks?|comes?|steps?) in|awakens?|(?:jump|leap|spring|burst)s? out"
        r"|(?:comes|steps) out of hiding|springs? the ambush|surfaces?(?: (?:under|beside|near|behind) the [a-z]+)?)",
        sentence.line,
    )
    draft = sentence.draft
    people = [draft[name] for name in sentence.names_called(found["who"])] if found else []
    are_lurking = all(
        who.can_act and not who.is_known and places.has_crew(draft.state, who.place) for who in people
    )
    return (
        f"reveal {','.join(typed(who.name) for who in people)}" if people and are_lurking else sentence.line
    )


def _with_one_who_springs_out_shown(sentence: Sentence) -> str:
    """One who drops from the rafters and attacks is hidden no longer."""
    found = patterns.fullmatch(
        r"(?i)(?P<who>[^,]+?) (?:drop|leap|jump|burst|spring|lunge|rise|erupt|step|come|emerge)s? (?:down |up )?"
        r"(?:(?:out of|from|out from) [a-z' ]+?|out|forward),? and (?P<deed>[a-z]+ .+)",
        sentence.line,
    )
    names = sentence.names_called(found["who"]) if found else ()
    people = [sentence.draft[name] for name in names]
    are_unseen = bool(people) and not any(who.is_known for who in people)
    if not (found and are_unseen) or patterns.search(r"(?i)hidden|unseen|secret", found["deed"]):
        return sentence.line
    who = ",".join(map(typed, names))
    if all(places.has_crew(sentence.draft.state, one.place) for one in people):
        return f"reveal {who}; {who} {found['deed']}"
    raise Refused(f"{listing(names, 'and')} would stay unseen, away from the crew. First say where they go.")


def _with_their_hiding_ended(sentence: Sentence) -> str:
    """To show them is not enough, where it is a condition too."""
    found = patterns.fullmatch(r"(?i)(?P<who>[^,]+) (?:come|step)s? out(?: of hiding)?", sentence.line)
    people = [sentence.draft[name] for name in sentence.names_called(found["who"])] if found else []
    lines = [f"untag {typed(who.name)} Hiding" for who in people if held(who, "Hiding")]
    showing = [f"reveal {typed(who.name)}" for who in people if not who.is_known]
    return "; ".join([*lines, *showing]) if lines else sentence.line


def _with_those_who_spot_the_crew_shown(sentence: Sentence) -> str:
    """When a PC spots a guard, the guard is shown, and so it is the other way round. One who is hidden only watches."""
    found = patterns.fullmatch(
        r"(?i)(?P<foes>[^,]+?) (?:spot|notice|surround|corner|challenge)s? (?P<seen>[^,]+)",
        sentence.line,
    )
    mention = sentence.people_called(found["foes"]) if found else None
    if not (found and mention and isinstance(mention.thing, People)):
        return sentence.line
    foes = [sentence.draft[name] for name in mention.thing.names]
    is_of_the_crew = found["seen"].lower() == "them" or sentence.people_called(found["seen"])
    are_in_the_open = all(who.side == "foe" and not who.hidden for who in foes)
    return f"reveal {mention.text}" if is_of_the_crew and are_in_the_open else sentence.line


def _with_a_disguise_kept_up(sentence: Sentence) -> str:
    """Their own name must not be the one that the players are told."""
    found = patterns.fullmatch(
        r"(?i)(?P<who>[^,]+?) (?:is here|arrives|appears|walks in|comes in|is),?"
        r" (?:disguised|posing|dressed) as (?:an? |the )?(?P<guise>[a-z -]+)",
        sentence.line,
    )
    if not found:
        return sentence.line
    alias = f"alias={typed(found['guise'].title())}"
    if mention := sentence.people_called(found["who"]):
        is_unmet = not any(sentence.draft[name].is_known for name in sentence.names_called(found["who"]))
        return f"set {mention.text} {alias}" if is_unmet else sentence.line
    name = kind_called(sentence, found["who"])
    side = known_kinds(sentence.draft, pcs=False)[name].side if name else ""
    return f"{side} {typed(name)} {alias} open" if name else sentence.line


def _without_a_true_name_taken_for_a_condition(sentence: Sentence) -> str:
    found = patterns.fullmatch(
        r"(?P<who>[^,]+?) (?:is (?:actually|really)|turns out to be) (?P<name>[A-Z][a-z]+)\b.*", sentence.line
    )
    is_a_condition = found and exact(found["name"], sentence.draft.game.pack.conditions)
    if found and not is_a_condition and (mention := sentence.people_called(found["who"])):
        raise Refused(
            f"For a new name, type rename {mention.text} to {found['name']}. For a secret, start with note."
        )
    return sentence.line


def _with_a_visitor_shown(sentence: Sentence) -> str:
    """An NPC who "comes to" the crew does so openly, where one who "goes" there may not."""
    found = patterns.fullmatch(
        r"(?i)(?P<who>[^,]+?) (?:comes?|walks?)(?: along| back)? (?:to|into) (?:the )?(?P<place>[^,]+)",
        sentence.line,
    )
    draft = sentence.draft
    people = [draft[name] for name in sentence.names_called(found["who"])] if found else []
    place = places.known_place(draft.state, found["place"]) if found and people else None
    if not place or not places.has_crew(draft.state, place):
        return sentence.line
    unseen = [
        who for who in people if who.side == "npc" and not (who.hidden or who.is_known) and who.place != place
    ]
    if not unseen:
        return sentence.line
    going, showing = (",".join(typed(who.name) for who in some) for some in (people, unseen))
    return f"go {going} {typed(place)}; reveal {showing}"


def _with_those_here_revealed(sentence: Sentence) -> str:
    """ "Them" is those in the scene, where "all" would show every foe in every place."""
    if not patterns.fullmatch(
        r"(?i)(?:reveal|show) (?:them|them all|them both|all of them)",
        sentence.line,
    ):
        return sentence.line
    here = places.those_in(sentence.draft.state, places.scene(sentence.draft))
    unseen = [who.name for who in here if who.unseen and not who.hidden and who.status == "ok"]
    return f"reveal {','.join(map(typed, unseen))}" if unseen else sentence.line


def _with_the_new_ones_named(sentence: Sentence) -> str:
    """ "The new smugglers" have just come, and the line adds no more."""
    found = patterns.search(r"(?i)\bthe new ([a-z -]+?)(?=$|,| and | [a-z]+s\b)", sentence.line)
    kind = kind_called(sentence, found[1]) if found else ""
    for events in islice(sentence.draft.past(), _COMMANDS_TO_LOOK_BACK) if found and kind else ():
        come = [event.combatant.name for event in events if isinstance(event, Joined)]
        names = [typed(name) for name in come if series_of(name) == kind and sentence.draft.state.find(name)]
        if found and names:
            return sentence.line.replace(found[0], ",".join(names), 1)
    return sentence.line


def _with_one_who_is_found_shown(sentence: Sentence) -> str:
    found = patterns.fullmatch(
        r"(?i)(?:(?:they|we|the crew|the party|(?P<finder>\S+)) (?:finds?|discovers?|spots?)|show(?: them)?)"
        r" (?P<who>[^,]+?)(?: [a-z]+ing (?:to|in|on|under|behind) the [a-z]+)?",
        sentence.line,
    )
    finders = sentence.names_called(found["finder"] or "") if found else ()
    if found and found["finder"] and not (finders and sentence.draft[finders[0]].side == "pc"):
        return sentence.line
    people = [sentence.draft[name] for name in sentence.names_called(found["who"])] if found else []
    are_there_to_find = all(
        not who.is_known and places.has_crew(sentence.draft.state, who.place) for who in people
    )
    return (
        f"reveal {','.join(typed(who.name) for who in people)}"
        if people and are_there_to_find
        else sentence.line
    )


REWORDINGS = (
    _with_the_new_ones_named,
    _with_one_who_is_found_shown,
    _with_those_here_revealed,
    _with_a_visitor_shown,
    _with_a_disguise_kept_up,
    _without_a_true_name_taken_for_a_condition,
    _with_an_ambusher_hidden,
    _with_a_lurker_shown,
    _with_one_who_springs_out_shown,
    _with_their_hiding_ended,
    _with_those_who_spot_the_crew_shown,
)
