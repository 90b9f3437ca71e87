"""The tables at which lines are tried as a new user would type them. Each scene is the lines that set it up."""

_STATS = "strength=35 speed=35 intellect=35 combat=40 sanity=30 fear=30 body=30 health=14 stress=5"

_SHIP = (
    f'pc Reyes class=marine {_STATS} armor="standard battle dress" weapon="pulse rifle,vibechete,frag grenade"'
    ' skill="firearms,athletics,military training"',
    f'pc "Doc Okafor" class=scientist {_STATS} weapon="tranq pistol,scalpel" skill="field medicine,pathology"',
    f'pc Imani class=teamster {_STATS} armor=vaccsuit weapon=crowbar,revolver skill="industrial equipment,zero-g,piloting"',
    f"pc K-7 class=android {_STATS} weapon=smg skill=hacking,computers",
    "ally Voss combat=30 instinct=35 health=10 damage=1d10",
    "foe Xenomorph combat=65 instinct=70 health=20 max_wounds=3 ap=5 weapon.claws=2d10 weapon.tail=3d10",
    "foe 3 Sentry combat=35 instinct=30 health=10 damage=1d10",
    "foe Lurker hidden combat=50 instinct=50 health=15 damage=2d10",
    "clock Reactor 6 filled=2",
    "hazard Leak radiation level=1",
    "hazard Breach vacuum",
    "enter imani leak",
    "set imani health=6 wounds=1",
    "tag imani Prone",
    "bleed imani 1",
    "cover voss light",
    "select reyes",
)
_SHIP_FIGHT = (*_SHIP, "fight", "init pcs @ 10 10 80 80 80")

_STATION = (
    "pc Bram weapon=sidearm worn=carapace skill.ranged=experienced wounded",
    'pc Edda skill.survival=trained boon="Steady Hands"',
    'pc Ace dex=adv weapon=sidearm boon="Nose for Trouble" maimed',
    'pc "Jinx Marlow" skill.deceive=trained boon="Silver Tongue"',
    "ally Porter damage=2D",
    "foe 2 Guard damage=3D",
    "foe 6 Raider mook damage=2D",
    'foe "Captain Sorn" weapon.rifle=4D',
    "foe Sniper hidden damage=4D",
    "clock Alarm 4 filled=1",
    "hazard Core radiation intensity=2",
    "enter ace core",
    "tag ace Prone",
    "cover jinx solid",
    "select bram",
)
_STATION_FIGHT = (*_STATION, "fight", "init bram @ 11", "init edda @ 9", "init ace @ 7", "init jinx @ 5")

SCENES = {
    "mothership": {
        "empty": (),
        "ship": _SHIP,
        "fight": _SHIP_FIGHT,
        "saves": (*_SHIP_FIGHT, "check pcs fear"),
        "damage": (*_SHIP_FIGHT, "attack reyes xenomorph @ 20"),
        "wound": (*_SHIP_FIGHT, "hit okafor 14"),
        "panic": (*_SHIP_FIGHT, "panic imani ?"),
    },
    "wanderstar": {
        "empty": (),
        "ship": _STATION,
        "fight": _STATION_FIGHT,
        "init": (*_STATION, "fight"),
        "dodge": (*_STATION_FIGHT, "attack sorn edda"),
        "damage": (*_STATION_FIGHT, "attack bram guard1 @ 5 5"),
    },
}
