"""Each shipped scenario, played from start to end with a split party."""

COLD_HARBOUR = """
load crew
load cold-harbour
cue start
share start
share
give yusuf first aid kit
give tamsin hazard suit
marlowe and yusuf go to the commons
select marlowe
cue
share
tag yusuf Rime
anselm gives marlowe a stimpak
tamsin and lark go to the heat exchanger
cue heat exchanger
roll pockets for lark @ 2
time 20m
go marlowe,yusuf keeper's office
cue keeper's office
reveal osei
share keeper's office
share keeper's office
hand osei override key to marlowe
who has the override key
go pcs seed vault
cue seed vault
@ all
fight
@ all
marlowe shoots gardener 11 12
9 9 9
@ all
kill foes in seed vault
end
heal pcs 10
use lark stimpak on marlowe @ 5 3
go marlowe,yusuf heat exchanger
pause meltdown
untag yusuf rime
go pcs dock
time 21:30
pay pcs 2000
"""

FALSE_LANTERN = """
load crew
load false-lantern
cue start
share start
share
go pell,oriel,halden market
cue market
share market
oriel pays 50
wick goes to the mast
roll corridors @ 6 6
go pell,oriel,halden brig
cue brig
fight brig
@ all
kill foes in brig
end
go pell,oriel,halden,amadi chart room
cue chart room
harrow drops the manifest page
pell picks up the manifest page
share chart room 2
set crake side=ally
fight chart room
@ all
halden shoots harrow 6 6 6
skip all
kill harrow
end
hand crake tuning crystal to pell
go pell mast
tag pell Glare
time 10m
use pell tuning crystal
check wick mechanical @ 5 5
cue mast
go mast mooring
pause impact
use amadi eye drops on pell
untag pell glare
pay pcs 500
"""

NIGHTS = {"mothership": COLD_HARBOUR.strip().splitlines(), "wanderstar": FALSE_LANTERN.strip().splitlines()}
