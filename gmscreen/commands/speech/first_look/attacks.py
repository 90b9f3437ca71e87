"""Lines about attacks that would strike the wrong ones, or with the wrong weapon."""

from itertools import cycle

from gmscreen.commands.speech import patterns
from gmscreen.commands.speech.holes import weapon_meant
from gmscreen.commands.speech.paraphrases.wordings import foes_standing, the_foe_meant
from gmscreen.commands.speech.sentence import Sentence
from gmscreen.core.english import in_every_form
from gmscreen.core.kinds_of_word import could_be_taken, is_a_fixture, is_a_place, is_a_weapon
from gmscreen.core.names import ending_with, exact, typed
from gmscreen.core.refusal import Refused
from gmscreen.play import gear, places

ATTACKING = in_every_form("attack charge rush")
_SWINGING = in_every_form("swing")
_AT_ALL_OF_THEM = in_every_form("throw lob")


def _with_each_attacker_given_a_target(sentence: Sentence) -> str:
    """Two who attack two take one each. As one command, each would strike both."""
    after_them = sentence.words[sentence.after_its_subject :]
    verb = after_them[0].bare.replace("open", "fire") if after_them and sentence.subject else ""
    if verb not in (sentence.attack_verbs | ATTACKING) - _AT_ALL_OF_THEM:
        return sentence.line
    said_of_targets = patterns.sub(
        r"(?i)^(?:open )?\S+ (?:(?:on|at) )?", "", sentence.line[after_them[0].start :]
    )
    attackers = [name for name in sentence.names_called(sentence.subject) if sentence.draft[name].can_act]
    targets = sentence.names_called(said_of_targets)
    if len(attackers) < 2 or len(targets) < 2:
        return sentence.line
    if len(attackers) < len(targets):
        raise Refused("Who goes for whom? Give each target a line, or a clause, of its own.")
    return "; ".join(
        f"{typed(attacker)} {verb} {typed(target)} ?" for attacker, target in zip(attackers, cycle(targets))
    )


def _without_one_blow_for_several(sentence: Sentence) -> str:
    """The first would be attacked, and the second would simply take the damage."""
    found = patterns.fullmatch(
        r"(?i)(?P<who>[^,]+?) (?P<verb>[a-z]+) (?P<whom>.+ and .+) for \S+(?: damage)?", sentence.line
    )
    is_an_attack = found and found["verb"].lower() in sentence.attack_verbs | ATTACKING
    if (
        found
        and is_an_attack
        and sentence.people_called(found["who"])
        and sentence.names_called(found["whom"])[1:]
    ):
        raise Refused("Give each target an attack of its own. If both are simply hurt, say what they take.")
    return sentence.line


def _with_a_thrust_as_an_attack(sentence: Sentence) -> str:
    """One who puts their weapon into a foe attacks, whatever the verb, and makes no plain test of Strength."""
    found = patterns.fullmatch(
        r"(?i)(?P<who>[^,]+?) [a-z]+s (?:the|his|her|its) (?P<weapon>[a-z -]+?) in(?:to)? (?P<rest>.+)",
        sentence.line,
    )
    attackers = sentence.names_called(found["who"]) if found else ()
    if not found or len(attackers) != 1:
        return sentence.line
    rest = sentence.of(found["rest"])
    target = rest.people_in_full_at(0)
    theirs = sentence.draft[attackers[0]].family("weapon")
    weapon = exact(found["weapon"], theirs) or ending_with(found["weapon"], theirs)
    if weapon and rest.bare[:1] in (["it"], ["him"]):
        return f"{found['who']} attacks {rest.bare[0]} with the {weapon}{found['rest'][rest.words[0].end :]}"
    if not (target and weapon) or rest.bare[target.end : target.end + 1] == ["'s"]:
        return sentence.line
    after_them = found["rest"][rest.words[target.end - 1].end :]
    return f"{found['who']} attacks {target.text} with the {weapon}{after_them}"


def _with_its_damage_apart(sentence: Sentence) -> str:
    """In "hits the guard with the crowbar for 3", the 3 is no attack roll."""
    line = patterns.sub(
        r"(?i)(?:,? (?:and )?(?:doing|dealing|deals|does) ([0-9]+)(?: damage)?|, ([0-9]+) damage)$",
        r" for \1\2",
        sentence.line,
    )
    line = patterns.sub(r"(?i)( for [0-9]+(?: damage)?)( with \D+)$", r"\2\1", line)
    found = patterns.fullmatch(
        r"(?i)(?P<who>[^,]+) (?:hits|shoots|stabs|strikes|slashes|clubs|bites|claws|smacks|whacks|bashes|catches) (?P<target>[^,]+)"
        r" with (?:(?:the|his|her|its|an?) )?(?P<weapon>[a-z -]+) for (?P<damage>[0-9]+)(?: damage)?",
        line,
    )
    attackers, targets = (sentence.names_called(found[part]) if found else () for part in ("who", "target"))
    if not found or len(attackers) != 1 or len(targets) != 1:
        return sentence.line
    return (
        f"attack {typed(attackers[0])} {typed(targets[0])} {found['weapon']} @ hit; {found['damage']} damage"
    )


def _with_its_target_named(sentence: Sentence) -> str:
    """ "Ace fires using dex" is no bare test of Dexterity."""
    after = sentence.after_its_subject
    verb, link = (*sentence.bare[after : after + 2], "", "")[:2]
    is_only_dice = link == "," and all(word.isdecimal() for word in sentence.bare[after + 2 :])
    is_only_a_weapon = link == "with"
    is_at_nobody = not sentence.names_between(after, len(sentence.words))
    if not (
        sentence.subject
        and verb in sentence.attack_verbs | _SWINGING | {"attacks"}
        and (link == "using" or is_only_dice or (is_only_a_weapon and verb == "attacks"))
        and is_at_nobody
    ):
        return sentence.line
    foe = the_foe_meant(sentence, foes_standing(sentence))
    if not foe:
        raise Refused("At whom? Say the name.")
    end = sentence.words[after].end
    return f"{sentence.line[:end]} at {typed(foe)}{sentence.line[end:]}"


def _with_a_jab_as_an_attack(sentence: Sentence) -> str:
    """A jab with a stimpak is its use, and one with a baton is an attack, as is a weld with a welder."""
    found = patterns.fullmatch(
        r"(?i)(?P<who>[^,]+?) (?:jab|prod|poke|stick|shock|stun|weld|torch|burn|drill|saw|zap|spray|nail)s (?P<rest>[^,]+?"
        r" with (?:the|an?|his|her|its) (?P<weapon>[a-z -]*[a-z]).*)",
        sentence.line,
    )
    attackers = sentence.names_called(found["who"]) if found else ()
    if not found or len(attackers) != 1:
        return sentence.line
    is_theirs = ending_with(found["weapon"], sentence.draft[attackers[0]].family("weapon"))
    is_at_someone = sentence.of(found["rest"]).subject or found["rest"].lower().startswith(
        ("it ", "him ", "her ")
    )
    return f"{found['who']} attacks {found['rest']}" if is_theirs and is_at_someone else sentence.line


def _with_a_grab_as_its_attack(sentence: Sentence) -> str:
    """A creature whose weapon is its grip must hit with it."""
    found = patterns.fullmatch(
        r"(?i)(?P<who>[^,]+?) (?:grabs|grips|seizes|clutches) (?P<whom>[^,]+)", sentence.line
    )
    grabbers, grabbed = (sentence.names_called(found[part]) if found else () for part in ("who", "whom"))
    weapons = sentence.draft[grabbers[0]].family("weapon") if len(grabbers) == len(grabbed) == 1 else {}
    grips = [weapon for weapon in weapons if patterns.search(r"\b(?:grab|grip|grasp|clutch)$", weapon)]
    return f"attack {typed(grabbers[0])} {typed(grabbed[0])} {typed(grips[0])}" if grips else sentence.line


def _without_a_bystander_taken_for_the_target(sentence: Sentence) -> str:
    """One who shoots the window behind the guard is not shooting the guard."""
    found = patterns.fullmatch(
        r"(?i)(?P<shot>.+ (?:shoots|blasts|smashes|cuts|hits)(?: out| down| at)? the (?P<thing>[a-z -]+?))"
        r" (?:behind|above|beside|over|under|next to) (?P<rest>.+)",
        sentence.line,
    )
    if not found or sentence.of(found["thing"]).subject:
        return sentence.line
    rest = sentence.of(found["rest"])
    bystander = rest.people_in_full_at(0)
    return found["shot"] + rest.line[rest.words[bystander.end - 1].end :] if bystander else sentence.line


def _with_a_thrown_thing_as_an_attack(sentence: Sentence) -> str:
    """Something that is only gear can be thrown at a foe, and is then gone."""
    found = patterns.fullmatch(
        r"(?i)(?P<who>[^,]+?) (?:throws|hurls|flings) (?:the|an?|his|her) (?P<item>[a-z -]+?) at (?P<whom>[^,]+?)"
        r"(?:,|(?= [0-9]{2}$))(?: combat)?(?: rolls)?(?P<dice>(?: [0-9]+)+)",
        sentence.line,
    )
    throwers, targets = (sentence.names_called(found[part]) if found else () for part in ("who", "whom"))
    if not found or len(throwers) != 1 or len(targets) != 1:
        return sentence.line
    carried = gear.carried(sentence.draft[throwers[0]])
    item = exact(found["item"], carried) or ending_with(found["item"], carried)
    if (
        not item
        or is_a_weapon(item)
        or gear.is_equipment(sentence.draft.game, sentence.draft[throwers[0]], item)
    ):
        return sentence.line
    thrower = typed(throwers[0])
    return (
        f"attack {thrower} {typed(targets[0])} {typed(item)} @{found['dice']}; lose {thrower} {typed(item)}"
    )


def _with_a_gift_that_is_a_blow(sentence: Sentence) -> str:
    """A creature that "gives Vance a cold kiss" attacks him with it."""
    found = patterns.fullmatch(
        r"(?i)(?P<who>[^,]+?) gives (?P<whom>\S+) an? (?P<weapon>[a-z -]+)", sentence.line
    )
    givers = sentence.names_called(found["who"]) if found else ()
    if not found or len(givers) != 1 or sentence.draft[givers[0]].side != "foe":
        return sentence.line
    weapon = exact(found["weapon"], sentence.draft[givers[0]].family("weapon"))
    is_a_blow = weapon and not could_be_taken(weapon)
    return f"{found['who']} attacks {found['whom']} with {weapon}" if is_a_blow else sentence.line


def _with_a_shot_at_scenery(sentence: Sentence) -> str:
    """To shoot a lock is a Combat check that spends a shot."""
    found = patterns.fullmatch(
        r"(?i)(?P<who>[^,]+?) (?:shoots|blasts|fires (?:at|into))(?: out| off| down| at)? (?:the|an?) (?P<thing>[a-z -]+?)"
        r"(?: with (?:the|his|her) (?P<gun>[a-z -]+?))?(?P<stat>, combat(?: check)?)?(?:,?(?: rolls)?(?P<dice>(?: [0-9?@]+)+))?",
        sentence.line,
    )
    shooters = sentence.names_called(found["who"]) if found else ()
    if not found or len(shooters) != 1 or "combat" not in sentence.draft.game.checks:
        return sentence.line
    thing = sentence.of(found["thing"])
    is_more_than_a_thing = thing.names_between(0, len(thing.words)) or not {"into", "at"}.isdisjoint(
        thing.bare
    )
    if is_more_than_a_thing or not (found["stat"] or is_a_fixture(found["thing"])):
        return sentence.line
    weapons = sentence.draft[shooters[0]].family("weapon")
    if found["gun"]:
        gun = exact(found["gun"], weapons) or ending_with(found["gun"], weapons)
    else:
        gun = weapon_meant(sentence.of("shoots").cursor(0), sentence.draft[shooters[0]], ())
    return f"check {typed(shooters[0])} combat {typed(gun)}{found['dice'] or ''}" if gun else sentence.line


def _with_their_weapon_in_full(sentence: Sentence) -> str:
    """The "fist" of one who has a Tenderiser Fist is not their bare hand, and one who has a stunner must hit to stun."""
    attackers = sentence.names_between(0, 1)
    weapons = sentence.draft[attackers[0]].family("weapon") if len(attackers) == 1 else {}
    fist = patterns.search(r"(?i) with (?:its|his|her) (?P<word>fist|hand|feet|foot)s?\b", sentence.line)
    if fist and (weapon := ending_with(fist["word"], weapons) or ending_with(f"{fist['word']}s", weapons)):
        return f"{sentence.line[: fist.start('word')]}{weapon}{sentence.line[fist.end() :]}"
    gloves = [weapon for weapon in weapons if patterns.search(r"(?:gauntlet|glove|knuckle)s?$", weapon)]
    if gloves and (
        punch := patterns.fullmatch(r"(?i)([^,]+?) punches ([^,]+?)((?:,? [0-9]{2})?)", sentence.line)
    ):
        return f"{punch[1]} attacks {punch[2]} with {gloves[0]}{punch[3]}"
    stuns = patterns.fullmatch(
        r"(?i)(?P<who>[^,]+?) stuns (?P<whom>[^,]+?)(?P<dice>(?:,? [0-9] [0-9]+)*)", sentence.line
    )
    stunners = [weapon for weapon in weapons if weapon.startswith("stun")]
    if stuns and stunners and sentence.people_called(stuns["whom"]):
        return f"{stuns['who']} attacks {stuns['whom']} with the {stunners[0]}{stuns['dice']}"
    return sentence.line


def _without_where_it_happens(sentence: Sentence) -> str:
    """The "bar" where an attack is made is no crowbar."""
    found = patterns.fullmatch(r"(?i)(?P<attack>[^,]+) (?:at|in) the (?P<place>[a-z -]+)", sentence.line)
    attack = sentence.of(found["attack"]) if found else None
    if not (
        found
        and attack
        and attack.subject
        and attack.names_between(attack.after_its_subject, len(attack.words))
    ):
        return sentence.line
    is_an_attack = attack.bare[attack.after_its_subject] in sentence.attack_verbs | ATTACKING | {"ambushes"}
    is_only_where = is_a_place(found["place"]) or exact(found["place"], places.names_of(sentence.draft.state))
    return found["attack"] if is_an_attack and is_only_where else sentence.line


def _without_a_second_target_taken_for_dice(sentence: Sentence) -> str:
    """Where an attack has one target, the 3 of "at Gun 2 and 3" would be its roll."""
    found = patterns.search(r"(?i) throws .+ at (?P<whom>[a-z ]+ [0-9] and [0-9])$", sentence.line)
    if found and "combat" not in sentence.draft.game.checks:
        raise Refused(
            "An attack has one target. For a blast, make the test, and then say what each of them takes."
        )
    return sentence.line


def with_a_killing_shot_made_sure(sentence: Sentence) -> str:
    """The app's dice could miss one who is said to be shot dead."""
    found = patterns.fullmatch(
        r"(?i)(?P<who>[^,]+?) (?P<verb>[a-z]+) (?P<whom>[^,]+?)(?: dead| to death|(?:,| and|, and) (?:it|he|she) (?:dies|is dead))",
        sentence.line,
    )
    if (
        not found
        or found["verb"].lower() not in sentence.attack_verbs
        or not sentence.people_called(found["who"])
    ):
        return sentence.line
    victims = sentence.names_called(found["whom"])
    return f"{found['who']} kills {typed(victims[0])}" if len(victims) == 1 else sentence.line


def _with_a_weapon_brought_to_bear(sentence: Sentence) -> str:
    found = patterns.fullmatch(
        r"(?i)(?P<who>[^,]+?) (?:brings (?P<swung>(?:the|his|her|its) [a-z -]+) down on"
        r"|empties (?:the|his|her|its) (?:gun|(?P<gun>[a-z -]+?)) (?:at|into)) (?P<whom>[^,]+?)"
        r"(?P<dice>(?:,| rolls|, rolls)(?: [0-9]+)+| [0-9]{2}|)",
        sentence.line,
    )
    if not found or not sentence.people_called(found["who"]) or not sentence.of(found["whom"]).subject:
        return sentence.line
    weapon = found["swung"] or found["gun"]
    if weapon:
        return f"{found['who']} attacks {found['whom']} with {weapon}{found['dice']}"
    return f"{found['who']} shoots {found['whom']}{found['dice']}"


def _with_the_gun_that_is_empty_named(sentence: Sentence) -> str:
    """Of two guns, it is the one that is named, or else the one last fired."""
    found = patterns.fullmatch(
        r"(?i)(?P<who>[^,]+?)(?:['’]s (?P<gun>[a-z -]+))? (?:is (?:empty|out of (?:ammo|bullets))|runs dry)",
        sentence.line,
    )
    owner = sentence.one_called(found["who"]) if found else ""
    if not (found and owner) or "shots" not in sentence.draft.game.sheets.fields:
        return sentence.line
    weapons = sentence.draft[owner].family("weapon")
    gun = exact(found["gun"] or "", weapons) or ending_with(found["gun"] or "", weapons)
    if not gun and (found["gun"] or "gun").lower() == "gun":
        gun = weapon_meant(sentence.of("shoots").cursor(0), sentence.draft[owner], ())
    return f"set {typed(owner)} shots.{typed(gun)}=0" if gun else sentence.line


REWORDINGS = (
    _with_the_gun_that_is_empty_named,
    _with_a_weapon_brought_to_bear,
    _without_a_second_target_taken_for_dice,
    _without_where_it_happens,
    _with_their_weapon_in_full,
    _with_a_grab_as_its_attack,
    _without_a_bystander_taken_for_the_target,
    _with_a_shot_at_scenery,
    _with_a_thrown_thing_as_an_attack,
    _with_a_gift_that_is_a_blow,
    _with_a_jab_as_an_attack,
    _with_its_target_named,
    _with_its_damage_apart,
    _with_a_thrust_as_an_attack,
    _with_each_attacker_given_a_target,
    _without_one_blow_for_several,
)
