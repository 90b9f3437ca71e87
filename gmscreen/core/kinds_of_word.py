"""What some common words name. "Takes the key" gives an item and "takes the bait" does not, and only the noun can tell.

A word that is not listed is never guessed at: the line is refused, and the command is offered.
"""

import re
from string import ascii_lowercase

from gmscreen.core.english import in_digits, singular, singulars

# ruff: noqa: SIM905 (lists of so many would fill pages)
_THINGS_TO_CARRY = frozenset(
    """adapter adrenaline album almanac ammo ammunition ampoule amulet analyser analyzer antenna antibiotic antidote antifungal
    antitoxin antivenom apron armband armor armour arrow artefact artifact ashes auger autoinjector axe backpack
    badge bag ball band bandage bandolier banner bar barrel basket bat baton battery bayonet beacon bead bedroll
    bell belt bible binder binoculars biscuit blade blanket blaster blowtorch blueprint board bolt bomb bond
    bone book booklet booster boot booze bottle bow bowl box bracelet brandy bread brick briefcase
    brooch brush bucket buckle bulb bullet bundle burner cable cache cage cam camera can candle cane canister
    canteen cap capacitor cape capsule carabiner carbine card cargo cart carton cartridge case cash cask
    cassette cell certificate chain chalice chalk charge charger charm chart charter chest chip chisel chit
    chocolate cigar cigarette cipher circuit clamp claw cleaver clip clipboard cloak cloth clothes clothing club
    coat codebook coffee coil coin collar comm comms communicator compass component computer container contract
    coolant copy cord core costume coverall crampon crank crate crossbow crowbar crown crucifix crystal cube
    cudgel cuff cup cutlass cutter cylinder dagger dart data deck decoder deed defibrillator detector detonator
    device diagram diamond diary dice disc disguise disk document doll dose dosimeter dossier drawing dress
    drill drive drone drug drum duffel dumpling dynamite earpiece earring effigy egg emitter envelope epipen
    evidence explosive extinguisher fang fatigues feather figurine file filter firearm flag flamethrower flare flashbang
    flashlight flask flower flute fob folder food footage fossil fragment fruit fuel fuse gadget garrote gauge
    gauntlet gauze gear gem generator geode gift gin glasses glove glowstick glue goggles gold goods gown
    grapnel grenade guitar gun hacksaw halberd hammer handbook handcuff handgun handkerchief handset
    hardsuit harness harpoon hat hatchet headlamp headset helmet herb hide holster hood hook horn hose hypo
    hypospray icon id idol igniter implant ingot inhaler injector instrument invitation invoice jack jacket
    jammer jar jerrycan jetpack jewel jewellery jewelry journal jug jumpsuit keepsake keg kettle key keyring kit
    knife knuckles lamp lance lantern lanyard laptop laser launcher leaflet ledger lens letter licence license
    lighter line liquor list loaf locator locket lockpick log loot mace machete magazine magnet mail mallet
    manifest manual map marker mask match maul medal medallion medication medicine meds memo meter microphone
    microscope mine mirror module monstrance morphine mug multitool mushroom nail necklace needle net newspaper
    note notebook nugget oil orb ore orrery overalls pack package packet pad paddle padlock page painkiller
    painting pamphlet pan paper parachute parcel parka part pass passport patch pearl pelt pen pencil pendant
    permit phone photo photograph pick pickaxe picture pike pill pin pipe pistol piton plank plans plate pliers
    pod poison pole poncho portrait postcard poster pot pouch powder printout probe projector prybar pump purse
    rack radio rag ration razor reader rebar rebreather receipt receiver record recorder recording reel
    regulator relic remote report respirator revolver rifle ring robe rock rocket rod rope rosary roster
    rucksack rum saber sabre sack salvage salve sample sandwich satchel saw scalpel scanner scarf schedule
    schematic scissors scope scrap screwdriver scroll seal sealant sedative seed sensor serum shard shears sheet
    shell shield shirt shiv shoe shotgun shovel sidearm signet sketch skull slate sledge sledgehammer sling slip slug
    smg snack spade spanner spear specimen spike splint spool spray staff stamp stash statue statuette stick
    stim stimulant stone strap stretcher stunner suit suitcase supplies sword syringe tab tablet tag talisman
    tank tape tarp taser tea teddy teeth telescope tent thermite thermos ticket tin tobacco token tome tool
    tooth torch totem toy tracker tranquilizer transceiver translator transmitter transponder trinket trophy
    truncheon tube umbrella uniform unit urn vaccine valve vase vest vial visor vodka voucher waders wafer
    walkie-talkie wallet wand warrant water waybill weapon welder whip whiskey whisky whistle wig will
    winch wine wire wrench writ zip-tie""".split()
)
_WEAPONS = frozenset(
    """axe baton bayonet beak bite blade blaster bow cannon carbine claw cleaver club crossbow cudgel cutlass dagger fang
    fist grenade hammer harpoon hatchet hoof hooves horn jaw knife knives lance laser mace machete mandible maul maw
    pincer pistol revolver rifle saber sabre shiv slam smg spear spit staff sting stinger stunner sword tail talon
    taser teeth tendril tentacle tusk whip wrench""".split()
)
_PLACES = frozenset(
    """abbey academy aerie airlock alley altar annex antechamber apartment apron arboretum arcade archive arena armory
    armoury asteroid asylum atrium attic auditorium balcony ballroom bank bar barge barn barracks base basement
    basin bathhouse bay bazaar beach belfry belt berth block bridge brig building bunker bunks cab cabin caboose
    cafe cafeteria camp campus canal canteen cantina canyon capital car caravan carriage casino castle catacombs
    cathedral catwalk causeway cave cavern cell cellar cemetery center centre chamber chapel checkpoint church
    cistern citadel city clearing cliff clinic cloister closet club coast cockpit collar colony commissary commons
    compartment complex compound concourse core corridor cottage court courtyard cove crater crawler crawlspace
    creek crossing crossroads crypt customs dam deck den depot derelict desert diner district dock dome dorm
    dormitory duct dump dunes elevator embassy enclave engineering entrance estate exchange facility factory
    farm ferry field flats floor ford forest forge fort fortress foundry foyer freezer freighter gallery galley
    gangway gantry garage garden garrison gate gatehouse glacier gorge graveyard greenhouse grotto grove gully
    gym hab habitat hall hamlet hangar harbor harbour headquarters hideout highway hill hive hold home homestead
    hospital hostel hotel house hq hub hulk hull hut hydroponics infirmary inn intake island jail jetty junction
    jungle junkyard keep kennel kitchen lab laboratory lagoon lair lake lander landing lane laundry level
    library lift lighthouse lobby lock locomotive lodge loft lounge mall manor mansion marina market marsh mast
    mausoleum mesa mess mill mine monastery moon morgue mountain museum nave nest nursery oasis observatory
    office orbit orchard outpost outskirts pad palace pantry park parlor parlour pass passage penthouse pier pit
    plain planet plant plateau platform plaza pod pool port post prison promenade pub quarantine quarry quarter
    quay ranch ravine reactor reception reef refectory refinery reservoir residence restaurant ridge rig ring
    river road roof rooftop room ruin salon saloon sanctuary sanctum school sector settlement sewer shack shaft
    shed shelter ship shop shore shrine shuttle silo site skiff slipway slum spa spindle spine spire square
    stable stacks stair staircase stairwell stall station steps storage store street stronghold studio study suite
    summit sump surface surgery swamp system tavern temple tent terminal terrace theater theatre tomb tower town
    trail train tram trench triage tug tunnel university valley vault vent vestry villa village wagon walkway
    ward waste waterfront wharf wing woods works wreck yard zone""".split()
)
_STATES_THAT_SHOW = frozenset(
    """blindfolded manacled
    ablaze aflame aiming airborne arrested asleep bleeding blind blinded bloodied bound braced burned burning burnt
    captured chained charging choking concussed confused cornered coughing covered cowering crawling crippled
    crying cuffed dazed dazzled deaf deafened disarmed disoriented distracted dizzy drenched drowning drugged
    drunk dying enraged exhausted fatigued fleeing floating flying frenzied frightened frozen furious gagged
    glitching glowing handcuffed helpless hobbled hooded hypothermic immobilised immobilized injured jammed
    kneeling lame limping masked nauseous nervous paralysed paralyzed queasy rattled
    reloading scared screaming shackled shaken shaking shielded shivering sick sleeping slowed soaked sparking
    staggered startled suppressed terrified tired trembling weakened wet winded wounded""".split()
)
# These end many made-up words, such as medscanner, datapad, cryobay and highport.
_ENDINGS_OF_THINGS = tuple(
    """bag book box card case chip disc drive gun key kit lamp lasso light mask pack pad pak patch scanner slate stick suit
    torch wristband""".split()
)
_ENDINGS_OF_PLACES = tuple(
    "bay deck dock hall hold house lab land lands lock port room shop town works yard".split()
)
# After a name and "is", these say where or how someone stands in the story, and are no condition.
NO_CONDITION = frozenset(
    """absent ahead alone alright around away better busy correct early elsewhere fine first hard healthy home immune inside last
    late missing nearby ok okay outside present right safe unharmed unhurt upstairs downstairs well wrong""".split()
)
WORDS_OF_HIDING = ("hidden", "hiding", "unseen", "unnoticed", "invisible", "lurking")
KINDS_OF_SLEEP = frozenset("asleep coma comatose drugged sedated sleeping tranquilized".split())
_DRUGS = frozenset(
    "antidote dose drug injection painkiller pill sedative serum stim stimulant tablet".split()
)
_GOOD_FOR_ONE_USE = frozenset(
    """adrenaline ammo ampoule autoinjector balm bandage bar battery beer biscuit bomb booster booze bottle brandy bread can
    candle canister capsule cartridge cell charge chit chocolate coffee coolant coupon draught dressing drink drop dynamite
    elixir emp epipen explosive firework flare flashbang foam food fruit fuel fuse gauze gel gin glowstick glue grenade herb
    hypo hypospray injector magazine meal medicine meds mine molotov morphine oil ointment pack patch poison potion poultice
    powder ration remedy rocket rum salve sandwich sealant shot snack splint syringe tab tea thermite ticket tincture tonic
    vaccine vial vodka voucher wafer water whiskey whisky wine""".split()
)
# These can be carried, and can as well fight.
_MACHINES = frozenset("cutter drone mine pod probe tank tracker unit".split())
_PARTS_AND_MEASURES = frozenset(
    """arm cm ear eye face feet finger foot ft head heart horn inch jaw kg kilo leg limb lung m meter metre mouth pound scar
    tail ton tonne tusk wing year""".split()
)
_NATURAL_WEAPONS = frozenset("claw fang horn nail spike teeth tooth".split())
_CONVEYANCES = frozenset(
    """airship barge bike boat buggy cab car carriage cart crawler ferry flyer freighter gondola hauler horse launch
    mule raft rickshaw rover ship shuttle skiff skimmer sled speeder taxi transport truck tug van wagon""".split()
)
_FIXTURES = frozenset(
    """barrel bulb cable camera canister ceiling chain console controls door floor glass hatch hinge lamp light lock
    padlock panel pipe roof rope screen sensor speaker sprinkler valve vent viewport wall window""".split()
)
_GARMENTS = frozenset(
    """apron armband boot cap cape cloak clothes coat costume coverall disguise dress fatigues glasses glove goggles gown
    hat helmet hood jacket lanyard overalls parka poncho robe scarf shirt uniform vest waders wig""".split()
)
_BREATHED_IN = frozenset(
    "ammonia chlorine fog fume gas halon haze miasma mist pollen smog smoke spore toxin vapor vapour".split()
)


def is_a_thing_to_carry(name: str) -> bool:
    """A "case of flares" is a case, and a "key to the vault" is a key."""
    thing = name.lower().partition(" of ")[0].partition(" to ")[0].partition(" for ")[0]
    return _is_among(_last_word(thing), _THINGS_TO_CARRY, _ENDINGS_OF_THINGS)


def is_nobody(word: str) -> bool:
    """It is gear, a part of the body or a measure, and so cannot join a game."""
    if _is_among(word.lower(), _PARTS_AND_MEASURES, ()):
        return True
    return is_a_thing_to_carry(word) and not _is_among(word.lower(), _MACHINES, ())


def could_be_taken(weapon: str) -> bool:
    """A rifle could, where claws could not."""
    return is_a_thing_to_carry(weapon) and not _is_among(_last_word(weapon), _NATURAL_WEAPONS, ())


def is_a_drug(name: str) -> bool:
    return any(_is_among(word, _DRUGS, ()) or word.startswith("anti") for word in name.lower().split())


def is_used_up(name: str) -> bool:
    """A flare is, where a bee smoker is there to use again, and so are "flares" of which no count is kept."""
    if singular(name) != name and " of " not in name:
        return False
    nouns = [_last_word(part) for part in name.split(" of ")]
    endings = ("pak", "patch", "pack", "stim", "gel")
    return is_a_drug(name) or any(_is_among(noun, _GOOD_FOR_ONE_USE, endings) for noun in nouns)


def could_be_a_dose(line: str) -> bool:
    """One who "takes a pill" may swallow it or pocket it. One who takes it from a shelf only gets it."""
    found = re.search(r"(?i)\b(?:takes?|took) (?:an?|some) ((?:[\w-]+ )?[\w-]+)\W*$", line)
    return found is not None and is_a_drug(found[1])


def is_a_conveyance(name: str) -> bool:
    """So is "a boat to the island"."""
    noun = _last_word(re.split(" (?:to|for|from) ", name.lower())[0])
    return _is_among(noun, _CONVEYANCES, ())


def is_a_weapon(name: str) -> bool:
    return _is_among(_last_word(name), _WEAPONS, ("gun", "thrower", "hook"))


def is_a_place(name: str) -> bool:
    """So is one with a number or a letter after it, as "deck 9" and "cell block c" are."""
    words = name.lower().partition(" of ")[0].split()
    if len(words) > 1 and (words[-1] in set(ascii_lowercase) or in_digits(words[-1])[0].isdecimal()):
        words.pop()
    elif words in ([], ["floor"]):
        return False
    return _is_among(words[-1], _PLACES, _ENDINGS_OF_PLACES)


def is_a_garment(name: str) -> bool:
    return _is_among(_last_word(name), _GARMENTS, ("suit", "coat"))


def is_a_fixture(name: str) -> bool:
    return _is_among(_last_word(name), _FIXTURES, ())


def is_heat_or_cold(name: str) -> bool:
    return _last_word(name) in ("cold", "freezing", "frost", "chill", "blizzard", "heat", "heatstroke")


def is_breathed_in(name: str) -> bool:
    """A gas leak is, where a gas explosion is not."""
    thing = re.sub(r" (?:leak|cloud|vent|pocket|bloom)s?$", "", name.lower())
    return _is_among(_last_word(thing), _BREATHED_IN, ())


def is_a_state_that_shows(word: str) -> bool:
    """Anyone can see that a guard is limping, and not that he is lying."""
    return word.lower() in _STATES_THAT_SHOW


def _is_among(word: str, nouns: frozenset[str], endings: tuple[str, ...]) -> bool:
    last_part = word.rpartition("-")[2]
    spellings = (word, last_part, *singulars(last_part))
    return any(one in nouns or (one.endswith(endings) and one not in endings) for one in spellings)


def _last_word(name: str) -> str:
    return name.lower().rstrip().rpartition(" ")[2]
