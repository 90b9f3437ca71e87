"""Turns of speech that fit no shape, and others that look like them and must change nothing."""

import pytest
from support.night import without_roll_ids

from gmscreen.session.preview import offers_in_place_of

CAST = {
    "mothership": (
        "pc Tock int 55 spd 40 san 20 com 40 hp 12, hacking, mechanical repair, crowbar, credits 900",
        "pc Juno int 34 san 30 hp 10",
        "foe The Salt Foreman combat 60 health 15",
        "foe 2 Brine Eel health 8",
        "go all Chapel",
        "go juno Galley",
        "thread Who cut the brake line?",
        "table Noises A; B; C",
        "clock Tide Rising 6",
    ),
    "wanderstar": (
        "pc Doc medic experienced, persuade trained, gun combat experienced, stunner 2D, boon Steady Hands",
        "pc Brakka melee experienced, cutlass 3D, wounded",
        "foe 2 Guard",
    ),
}
MEANT = {
    "mothership": [
        ("everyone gets 250 credits hazard pay", "pay pcs 250"),
        ("the company pays them 400 credits each", "pay pcs 400"),
        ("they spend half an hour talking", "time 30m"),
        (
            "tock drinks the wine and must pass a sanity save or be drugged for 10 minutes",
            "tock must make a sanity save or be drugged for 10 minutes",
        ),
        ("the foreman is hiding", "hide foreman"),
        ("tock plants the crowbar on juno", "hand tock crowbar to juno"),
        ("move the foreman to the galley", "go foreman galley"),
        ("the air runs out in 4 hours", "clock air 4 hours"),
        ("tock pays 50 for two flares", "pay tock -50; give tock 2 flare"),
        ("Marlow joins as an npc", "npc Marlow open"),
        ("after an hour tock gains 2 stress", "time 1h; stress tock 2"),
        ("tock pays 15 for a rope", "pay tock -15; give tock rope"),
        ("Lin joins as an ally", "ally Lin"),
        ("toc buys two oxygen bottles at 35 each", 'pay tock -70; give tock 2 "oxygen bottle"'),
        ("the foreman yields", "tag foreman Surrendered"),
        ("the foreman is not an enemy", "set foreman side=npc"),
        ("tock ties the foreman up with his rope", "tag foreman Restrained"),
        ("each survivor gains 1 stress", "stress pcs 1"),
        ("tock secretly has the condition Brine Sick", 'tag tock "Brine Sick" secret'),
        ("tock loses the skill hacking", "set tock skill.hacking="),
        ("the foreman roars at tock, then juno makes a sanity save", "check juno sanity"),
        ("tock hacks the safe", "check tock intellect hacking ?"),
        ("tock donates 100 to the strike fund", "pay tock -100"),
        ("tock leaves his crowbar at the chapel", "drop tock crowbar"),
        ("tock grabs the other flashlight", "give tock flashlight"),
        ("juno goes to the chapel, eel 1 too", "go juno,eel1 chapel"),
        ("the eels spot tock", "reveal eels"),
        ("the foreman puts his hands up", "tag foreman Surrendered"),
        ("tock arrests the foreman", "tag foreman Arrested"),
        ("the foreman is on their side", "the foreman is on our side"),
        ("the company pays each of them 400", "pay pcs 400"),
        ("close both threads", "close brake"),
        (
            "tock and juno make a sanity save, 1d5 stress if you fail",
            "tock and juno make a sanity save or 1d5 stress",
        ),
        ("a drone joins them: combat 35, taser 1d5", "foe Drone open combat 35 taser 1d5"),
        ("tock takes both stimpaks", "give tock 2 stimpak"),
        ("tock is immune to the cold", "set tock immune=cold"),
        ("the foreman is actually Teo", "note the foreman is actually Teo"),
        ("fill in two segments of the tide", "tick tide 2"),
        ("the tide clock ticks every hour", "set tide every=1h"),
        ("tock attacks the foreman and rolls a 12", "attack tock foreman @ 12"),
        ("tock and juno make a sanity save, app rolls", "check tock,juno sanity @"),
        ("the question of who cut the line is answered", "close brake"),
        ("the foreman stays hidden for now", "hide foreman"),
        ("the foreman tries to crush tock", "attack foreman tock"),
        ("the foreman rises out of the brine", "reveal foreman"),
        ("tock is grabbed and pulled under", "tag tock Grabbed"),
        (
            "hazard Spore mist body save each round 1d5 damage",
            'hazard "Spore mist" check=body every=round damage=1d5',
        ),
        ("juno dies peacefully", "kill juno"),
        ("the tide jumps ahead two", "tick tide 2"),
        ("the crew is taken by surprise", "fight surprise"),
        ("tock's stress drops by 2", "stress tock -2"),
        ("tock calms down a bit, minus 1 stress", "stress tock -1"),
        ("juno starts with 120cr", "set juno credits=120"),
        ("tock spots juno 200", "pay juno 200 from tock"),
        ("a pipe cracks: hazard Ammonia 1d5 damage", "hazard Ammonia 1d5 damage"),
        ("tock goes at the foreman with the crowbar 12", "attack tock foreman crowbar @ 12"),
        ("tock int with advantage because juno helps 12 40", "check tock intellect adv @ 12 40"),
        ("tock is awarded 100", "pay tock 100"),
        ("tock is robbed of 100", "pay tock -100"),
        ("tock sells 2 fuses for 50 each", "pay tock 100"),
        ("one of the eels dies", "kill eel 2"),
        ("juno catches up at the chapel", "go juno chapel"),
        ("tock pays off 50 of his debt", "pay tock -50"),
        ("the foreman hands over the true survey to tock", "give tock true survey"),
        ("the tide clock drops by 2", "tick tide -2"),
        ("tock pays the 150 docking fee", "pay tock -150"),
        ("tock is freezing", "tag tock freezing"),
        ("tock ties up the eels", "tag eels Restrained"),
        ("ask tock and juno for a sanity save", "check tock,juno sanity ?"),
        ("tock repairs juno for 4", "heal juno 4"),
        ("tock throws the crowbar off the side", "lose tock crowbar"),
        ("place Car Eight", "location Car Eight"),
        ("eel 1 falls to its death", "kill eel 1"),
        ("tock takes half cover", "cover tock light"),
        ("tock pays 200 toward his debt", "pay tock -200"),
        ("tock surrenders the crowbar to the foreman", "hand tock crowbar to foreman"),
        ("the foreman takes the crowbar back", "hand tock crowbar to foreman"),
        ("the crew sails on to the galley", "go pcs galley"),
        ("roll on noises 2", "roll noises @ 2"),
        ("tock gets bitten for 3", "hit tock 3"),
        ("tock throws the crowbar away", "lose tock crowbar"),
        ("the foreman goes for tock's ankle, 19", "attack foreman tock @ 19"),
        ("juno secretly catches the Thirst", "tag juno Thirst secret"),
        ("the galley has no air", 'hazard "Galley vacuum" vacuum at=Galley'),
        ("the eels are allies", "set eels side=ally"),
        ("the foreman steps into view", "reveal foreman"),
        ("the tide clock stops", "pause tide"),
        ("the drum explodes: tock takes 2", "hit tock 2"),
        ("tock picks up the Cloudloom", "give tock cloudloom"),
        ("tock tips Old Bao 10 credits", "pay tock -10"),
        ("tock shows juno the crowbar", "say Tock shows Juno the crowbar."),
        ("new place: Pump Gallery", "location Pump Gallery"),
        ("juno has a medscanner and 2 stimpaks", "give juno medscanner; give juno 2 stimpak"),
        ("tock owes the purser 300 credits", "thread Tock owes the purser 300 credits"),
        ("juno buys a rope for free", "give juno rope"),
        ("tock's crowbar is jammed", "tag tock Jammed"),
        ("the crowbar does 2d10 damage", "set tock weapon crowbar 2d10"),
        ("juno starts training in botany", 'tag juno "Training in botany"'),
        ("juno finds pruning shears", "give juno pruning shears"),
        ("juno pulls the core out of the trunk", "give juno core"),
        ("give juno tock's crowbar", "hand tock crowbar to juno"),
        ("tock buys a rope for 20 and gives it to juno", "pay tock -20; give juno rope"),
        ("tock takes the ledger and goes to the galley", "give tock ledger; go tock galley"),
        ("tock pays 50 for a drink and is stunned", "pay tock -50; tag tock Stunned"),
        ("tock goes to the galley while juno goes to the chapel", "go tock galley; go juno chapel"),
        ("tock sees the bodies in the pond and gains 1 stress", "stress tock 1"),
        ("add the salt foreman and 2 brine eels", "foe The Salt Foreman; foe 2 Brine Eel"),
        ("add 2 brine eels in the galley", "foe 2 Brine Eel at=Galley"),
        ("two brine eels come in behind them", 'foe 2 "Brine Eel"'),
        ("a quarter of an hour passes", "time 15m"),
        ("clear the tide clock", "remove tide"),
        ("tock takes 3 doubled", "hit tock 3 double"),
        ("the crew finds 11 horns", "give tock 11 horns"),
        ("juno finds 800 credits and the flight recorder", "pay juno 800; give juno flight recorder"),
        ("tock goes to the Cargo Lock alone", "go tock Cargo Lock"),
        ("tock chips in 100 for a guide", "pay tock -100"),
        ("the foreman pays each of them 150", "pay pcs 150"),
        ("the crew rests for the night", "sleep pcs"),
        ("tock ties the foreman up", "tag foreman Restrained"),
        ("foe Bearer combat 40 wounds 2 (10)", "foe Bearer combat 40 wounds 2 health 10"),
        ("tock's crowbar does 3d10 gore", "set tock crowbar 3d10 gore"),
        ("tock attacks eel 1 and misses", "attack tock eel1 @ miss"),
        ("the players know the foreman as Man in Grey", 'set foreman alias="Man in Grey"'),
        ("two brine eels come into the galley", "foe 2 Brine Eel at=Galley open"),
        ("two brine eels come in behind them", 'foe 2 "Brine Eel"'),
        ("add a second brine eel, hidden", "foe Brine Eel hidden"),
        ("tock goes up to the galley alone", "go tock galley"),
        ("tock has to make a panic check", "panic tock ?"),
        ("tock sells the logbook for 1.5kcr", "pay tock 1500"),
        ("tock leaves the crowbar with juno", "hand tock crowbar to juno"),
        ("npc Vesper on the galley", "npc Vesper at=Galley"),
        ("tock gets surgery for 300 credits", "pay tock -300"),
        ("everyone gets a good night's sleep", "sleep pcs"),
        ("two brine eels arrive, hidden", "foe 2 Brine Eel hidden"),
        ("tock clobbers eel 1 with the crowbar", "attack tock eel1 crowbar ?"),
        ("tock rolls on the noises 3", "roll noises for tock @ 3"),
        ("hire a bodyguard called Moss, combat 35", "ally Moss combat 35"),
        ("clock Sinking 8, visible", "clock Sinking 8 open"),
        ("tock attacks eel 1 twice", "attack tock eel1 ?; attack tock eel1 ?"),
        ("the foreman gives juno a map and 100 credits", "pay juno 100 from foreman; give juno map"),
        ("the foreman pays the crew 3000 total", "pay pcs 1500"),
        ("they all go to the Dock except juno", "go tock Dock"),
        ("tock wins 300 at cards", "pay tock 300"),
        ("the foreman gets +10 combat", "set foreman combat+=10"),
        ("tock takes 4, juno 2", "hit tock 4; hit juno 2"),
        ("tock is infected but doesn't know it", "tag tock infected secret"),
        ("tock saves vs sanity 14", "check tock sanity 14"),
        ("thread brake line is resolved", "close brake"),
        ("tock splits 300 credits with the others", "pay juno 150 from tock"),
        ("add the salt foreman as an ally", "set foreman side=ally"),
        ("two brine eels are here", "foe 2 Brine Eel"),
        ("another half hour passes", "time 30m"),
        ("thread Who cut the brake line? is solved", "close brake"),
        ("remind me in 2 hours that the shuttle docks", 'clock "the shuttle docks" 2h'),
        ("secret clock Orlo is warned 4", 'clock "Orlo is warned" 4'),
        ("tock buys a hat for Cr 25", "give tock hat for 25"),
        ("juno has a first aid kit", "give juno first aid kit"),
        ("juno finds a flight recorder in the locker", "give juno flight recorder"),
        ("tock pockets an eel egg", 'give tock "eel egg"'),
        ("tock takes the keycard from the foreman", "give tock keycard"),
        (
            "pc Sol hp 9, has a scalpel, medscanner and 2 stimpaks",
            "pc Sol hp 9 scalpel gear.medscanner=1 gear.stimpak=2",
        ),
        ("juno takes the crowbar from tock's bag", "hand tock crowbar to juno"),
        ("tock spends 200 on ammo", "pay tock -200"),
        ("the company pays everyone 4000 credits", "pay pcs 4000"),
        ("everyone gets paid 300", "pay pcs 300"),
        ("juno joins the others", "go juno chapel"),
        ("tock follows juno", "go tock galley"),
        ("everyone is at Prospero Station", "go pcs Prospero Station"),
        ("tock hacks the pump console 12", "check tock intellect hacking 12"),
        ("tock tries to fix the pump, mechanical repair 12", "check tock intellect mechanical repair 12"),
        ("juno notices something, intellect 12", "check juno intellect 12"),
        ("the foreman questions tock, tock sanity 15", "check tock sanity 15"),
        ("tock wallops eel 2 with his crowbar 12", "attack tock eel2 crowbar 12"),
        ("tock takes 3 cold damage", "hit tock 3"),
        ("the crew rests for an hour", "time 1h; rest pcs"),
        ("hit the brine eels 2", "hit eel1,eel2 2"),
        ("kill salt foreman", "kill foreman"),
        ("close the thread about the brake", "close brake"),
        ("roll noises 2", "roll noises @ 2"),
        ("tide rises by 2", "tick tide 2"),
        ("clock Patrol 4, secret", "clock Patrol 4"),
        ("tock sells his crowbar for 20", "lose tock crowbar; pay tock 20"),
        ("tock sells the black box to the purser for 2,000", "pay tock 2000"),
        ("tock gives 100 credits each to juno and the foreman", "pay juno,foreman 100 from tock"),
        ("tock transfers 200cr to juno", "pay juno 200 from tock"),
        ("tock gives juno 250", "pay juno 250 from tock"),
        ("tock splits 300 credits with the crew", "pay juno 150 from tock"),
        ("pay the crew 3500 each", "pay pcs 3500"),
        ("each of the crew gets paid 1500 credits", "pay pcs 1500"),
        ("Halcyon advances everyone 500 credits", "pay pcs 500"),
        ("the foreman pays the crew 600 credits, split evenly", "pay pcs 300"),
        ("the foreman hands juno the bore key", "give juno bore key"),
        ("juno takes tock's crowbar", "hand tock crowbar to juno"),
        ("juno buys a new hazard suit", "give juno hazard suit"),
        ("tock and juno go down to the galley", "go tock galley"),
        ("tock leads everyone to the galley", "go tock galley"),
        ("tock hurls a drum at the foreman, speed check 29", "check tock speed 29"),
        (
            "tock stares down eel 1, speed with hacking at disadvantage 12 70",
            "check tock speed hacking dis 12 70",
        ),
        ("tock buries his crowbar in the foreman's skull 12", "attack tock foreman crowbar 12"),
        ("the foreman calls the roll: everyone makes a sanity save", "check pcs sanity"),
        ("add 2 more eels", 'foe 2 "Brine Eel"'),
        ("add 3 brine eels", 'foe 3 "Brine Eel"'),
        ("a third brine eel bursts out of the sand", 'foe "Brine Eel" open'),
        ("add brine eel as an ally", 'ally "Brine Eel"'),
        ("eel 1 burns to death", "kill eel1"),
        ("hazard Ammonia toxic 1d10", "hazard Ammonia toxic damage=1d10"),
        ("hazard Freezing cold", 'hazard "Freezing cold" temperature'),
        ("hidden clock Odile Blooms 6, ticks every hour", "clock Odile Blooms 6 every=1h"),
        ("reset the tide to 0", "set tide filled=0"),
        ("juno searches the lockers, roll noises 2", "roll noises @ 2"),
        ("juno spends two hours at the bar", "time 2h"),
        ("close the brake thread: it was the foreman", "close brake"),
        ("tock bets 500 credits", "pay tock -500"),
        ("tock lends juno 50", "pay juno 50 from tock"),
        ("tock throws the crowbar to juno", "hand tock crowbar to juno"),
        ("tock finds a can of herbicide", 'give tock "can of herbicide"'),
        ("tock takes the skiff to the galley", "go tock galley"),
        ("tock heads down the galley", "go tock galley"),
        ("the foreman flees to the galley", "go foreman galley"),
        ("tock drags the foreman to the galley", "go tock,foreman galley"),
        ("everyone returns to the galley with the foreman", "go pcs,foreman galley"),
        ("tock hacks at eel 1 with his crowbar 12", "attack tock eel1 crowbar 12"),
        ("two brine eels drop from the rafters", 'foe 2 "Brine Eel" open'),
        ("the chandelier falls on eel 1 for 3 damage", "hit eel1 3"),
        ("juno is infected with gilt fever", 'tag juno "gilt fever"'),
        ("clock Voss closes in 4", 'clock "Voss closes in" 4'),
        ("hazard Fog body save or 1d5 damage every 10 minutes", "hazard Fog check=body damage=1d5 every=10m"),
        ("pc Ines marine, roll her up", "pc Ines marine random"),
        ("tock's max health goes up by 1", "set tock max_health=13"),
        ("juno needs a sanity save", "check juno sanity ?"),
        ("secretly, juno is infected", "tag juno infected secret"),
        ("the foreman slips away to the galley", "go foreman galley"),
        ("juno follows him", "go juno chapel"),
        ("add 2 brine eels as mooks", 'foe 2 "Brine Eel" mook'),
        ("the brake thread is resolved", "close brake"),
        ("clear all the clocks", "remove tide"),
        ("juno picks up the flare", "give juno flare"),
        ("pc Sol hp 9, 500cr", "pc Sol hp=9 credits=500"),
        ("tock dives to the galley", "go tock galley"),
        ("juno joins tock at the chapel", "go juno chapel"),
        ("juno swaps her overalls for a hazard suit", "set juno hazard suit"),
        ("juno rolls 1d100", "roll 1d100"),
        ("juno gets another 100 credits", "pay juno 100"),
        ("clock Posse closes in 6 open", 'clock "Posse closes in" 6 open'),
        ("tock loots 40 credits", "pay tock 40"),
        ("tock bribes the guard 50", "pay tock -50"),
        ("tock buys 3 flares at 10 each", "give tock 3 flare for 30"),
        ("tock buys a round of drinks for 30", "pay tock -30"),
        ("tock buys a gauss rifle 4d10 for 200", "set tock gauss rifle 4d10; pay tock -200"),
        ("split 101 credits between the crew", "pay tock 51; pay juno 50"),
        ("orsolya pays everyone 1000 up front", "pay pcs 1000"),
        ("juno swipes the keycard", "give juno keycard"),
        ("we move on to the chapel", "go pcs chapel"),
        ("everyone takes the lift down to the galley", "go pcs galley"),
        ("the crew escapes to the Safehouse", "go pcs Safehouse"),
        ("everyone's in the docking collar", "go pcs docking collar"),
        ("juno meets them there", "go juno chapel"),
        ("meanwhile, juno quietly returns to the chapel", "go juno chapel"),
        ("add 2 hullmites to the galley", "foe 2 hullmite at=galley"),
        ("juno is secretly infected", "tag juno infected secret"),
        ("juno has a broken arm", 'tag juno "broken arm"'),
        ("juno learns first aid", "set juno first aid trained"),
        ("juno helps tock", "tag tock Helped adv once"),
        (
            "tock cuts the weld open, intellect with mechanical repair 12",
            "check tock int mechanical repair 12",
        ),
        (
            "pc Sol saves san 30 fear 20, knows biology and hacking",
            "pc Sol san 30 fear 20 biology trained hacking",
        ),
        ("hazard Steam 1d10 damage, body save", "hazard Steam damage=1d10 check=body"),
    ],
    "wanderstar": [
        ("brakka shouts at guard 1, persuade using int 6 5", "check brakka persuade int @ 6 5"),
        ("brakka recon with her bane 2 5 6", "check brakka recon dis @ 2 5 6"),
        ("reset everyone to 1 momentum", "set pcs momentum=1"),
        ("doc's gun combat should be ranged", 'set doc skill."gun combat"= skill.ranged=experienced'),
        ("doc takes another shot at guard 1 4 5", "attack doc guard1 @ 4 5"),
        ("the guards jump doc and brakka, roll initiative", "fight"),
        ("guard 2 legs it", "remove guard2 fled"),
        ("guard 1 throws down his rifle and gives up", "tag guard1 Surrendered"),
        ("give doc a point of momentum for the driving", "momentum doc 1"),
        ("refund doc 1 momentum", "momentum doc 1"),
        ("brakka recovers from his wound", "recover brakka wounded"),
        ("pc Ada, leather coat armor 1 worn, 200 cr", "pc Ada, wears a leather coat 1, credits 200"),
        ("guard 1 fires at doc and brakka", "attack guard1 brakka; attack guard1 doc"),
        ("guard 1 hands doc a flak vest, armor 2", 'give doc spare "flak vest +2"'),
        ("the guards spot him, roll initiative", "fight"),
        ("doc spends all her momentum", "momentum doc -3"),
        ("two guards surrender", "tag guards Surrendered"),
        ("doc gambles and wins 300", "pay doc 300"),
        ("doc earns 200 flying a charter", "pay doc 200"),
        ("doc bags a mould sample", "give doc mould sample"),
        ("doc rests for a week", "time 7d"),
        ("start night two", "night"),
        ("another guard drops from the rails", "foe 1 Guard open"),
        ("hide 2 guards in the shadows", "foe 2 Guard hidden"),
        ("pc Ada, wears a flak jacket +2 armor", "pc Ada, wears a flak jacket 2"),
        ("guard 1 attacks doc, she dodges 4 5", "attack guard1 doc; dodge doc @ 4 5"),
        ("doc grabs guard 1, athletics 1 4", "check doc athletics @ 1 4"),
        ("pc Ace, Cr500", "pc Ace credits=500"),
        ("give doc 1 momentum for that landing", "momentum doc 1"),
        ("doc is still shaken", "trauma doc shaken"),
        ("doc taunts guard 1 4 4", "check doc psychology @ 4 4"),
        ("guard 1 sides with the crew", "set guard 1 side=ally in_tow=yes"),
        ("guard 1 shuts down", "set guard 1 status=down"),
        ("guard 1 crumbles to dust", "kill guard 1"),
        ("guard 1 snaps at doc", "attack guard 1 doc"),
        ("doc splits off to the Tower", "go doc Tower"),
        ("everyone gets a night's sleep", "time 8h"),
        ("doc has disadvantage on her next attack", "tag doc Disadvantage dis once"),
        ("clock Skiff 4, one each round", "clock Skiff 4 every round"),
        ("doc carries a rifle (damage 3D)", "set doc weapon rifle 3D"),
        ("give doc a rifle (4D)", "set doc weapon rifle 4D"),
        ("brakka melee 5 4", "check brakka melee 5 4"),
        ("doc tries to persuade guard 1", "check doc persuade ?"),
        ("doc lies to guard 1 5 5", "check doc deceive 5 5"),
        ("doc makes a hard recon check, 10+ 4 4", "check doc recon 10+ 4 4"),
        ("doc uses her boon to shoot guard 1 2 5 6", "attack doc guard1 boon 2 5 6"),
        ("doc stuns guard 1 with the stunner 6 6", "attack doc guard1 stunner 6 6"),
        ("pc Vesper, stealth and recon trained", "pc Vesper skill.stealth=trained skill.recon=trained"),
        ("doc has int advantage and str disadvantage", "set doc int=adv str=dis"),
        ("doc's persuade goes up to 2", "set doc skill.persuade=2"),
        ("doc wears a flak jacket, armor 2", 'set doc worn=2 garment="flak jacket"'),
        ("doc persuades guard 1 with advantage 3 5 6", "check doc persuade adv 3 5 6"),
        ("doc streetwise 4 5", "check doc streetwise untrained 4 5"),
        ("brakka takes 2D from the leak 3 2", "hit brakka 2D @ 3 2"),
        ("hazard Coolant Leak 2D damage, END to avoid", "hazard Coolant Leak damage=2D check=end"),
        ("pc Brick, wears combat armor 4, maul 3D", "pc Brick worn=4 garment=combat maul 3D"),
        ("doc wears a flak vest +2", 'set doc worn=2 garment="flak vest"'),
        ("doc tries persuade again with advantage 6 2 4", "check doc persuade adv 6 2 4"),
        ("doc tries to talk guard 1 down, persuade vs his deceive", "check doc persuade vs guard1 deceive ?"),
        ("brakka charges guard 2 and hits him with the cutlass 5 6", "attack brakka guard2 cutlass 5 6"),
        ("doc spends a momentum for advantage and shoots guard 1 6 6 3", "attack doc guard1 adv 6 6 3"),
        ("doc gains the boon Friend of the Court", 'set doc boon+="Friend of the Court"'),
        ("set doc boons Dead Eye and Hard to Kill", 'set doc boon="Dead Eye, Hard to Kill"'),
        (
            "pc Bo str and end advantaged, flak jacket worn +2",
            'pc Bo str=adv end=adv worn=2 garment="flak jacket"',
        ),
        ("doc puts on the flak jacket, armor +2", 'set doc worn=2 garment="flak jacket"'),
        ("brakka recovers fully", "recover brakka all"),
        ("brakka falls down the well and takes 2", "hit brakka 2"),
        ("everybody regains 1 momentum", "momentum pcs 1"),
        ("brakka intimidates guard 1 4 4", "check brakka intimidation 4 4"),
        ("doc persuades guard 1 using Steady Hands 6 2 4", "check doc persuade boon 6 2 4"),
        ("brakka treats herself with medic 5 4", "aid brakka brakka 5 4"),
        ("brakka hacks at guard 1 6 3", "attack brakka guard1 6 3"),
        ("guard 1 attacks doc, who doesn't dodge", "attack guard1 doc; nododge"),
        ("doc improves persuade to experienced", "set doc persuade experienced"),
        ("doc wears the armored coat, +2 armor", 'set doc worn=2 garment="armored coat"'),
        ("guard 1 gives up", "tag guard1 Surrendered"),
        ("pc Nuala stub pistol 2D, 2 medkits", "pc Nuala stub pistol 2D gear.medkit=2"),
        ("doc puts on the vacc suit, armor 1", 'set doc worn=1 garment="vacc suit"'),
        ("pc Tycho int advantaged, toolkit, revolver 3D", "pc Tycho int=adv gear.toolkit=1 revolver 3D"),
        ("both of them go to the Dock", "go pcs Dock"),
        ("doc learns recon, experienced", "set doc skill.recon=experienced"),
        ("doc convinces guard 1, difficulty 10, 4 4", "check doc persuade 10+ 4 4"),
        ("doc convinces guard 1 at difficulty 10", "check doc persuade 10+ ?"),
        ("doc convinces guard 1, needs a 10", "check doc persuade 10+ ?"),
        ("doc convinces guard 1 dc 10", "check doc persuade 10+ ?"),
        ("doc makes a hard medic check, needs 10, 4 4", "check doc medic 10+ 4 4"),
        ("doc tries to stare them down, intimidate with advantage 3 5 6", "check doc intimidation adv 3 5 6"),
        ("everyone takes 2D unless they pass athletics", "everyone makes an athletics check or takes 2D"),
        ("pc Ace stealth expert", "pc Ace skill.stealth=expert"),
        ("doc puts on the vacc suit, armor 3", 'set doc worn=3 garment="vacc suit"'),
        ("doc convinces guard 1 4 4", "check doc persuade 4 4"),
        ("doc shoots guard 1 point blank 6 6", "attack doc guard1 close 6 6"),
        (
            "doc gains a new boon: Friend of Skadi's Rest",
            'set doc boon="Steady Hands, Friend of Skadi\'s Rest"',
        ),
        ("brakka spends a week in the clinic and recovers fully", "time 7d; recover brakka all"),
        ("doc takes heavy cover", "cover doc solid"),
        (
            "pc Nyx trained in stealth, recon and deceive",
            "pc Nyx stealth trained, recon trained, deceive trained",
        ),
        ("doc persuades guard 1", "check doc persuade ?"),
        ("doc rolls medic to find the cause, brakka helps", "brakka helps doc; check doc medic"),
        ("doc takes 4 rads", "trauma doc 1 lasting"),
        ("doc puts on a sealed vacc suit", "set doc sealed"),
        ("everyone rests", "time 8h"),
        ("brakka heals up", "recover brakka all"),
    ],
}
ONLY_STORY = [
    "juno has an idea",
    "juno takes tock's crowbar and hits eel 2 20",
    "juno takes the hit for tock",
    "the foreman pays the crew 3000",
    "juno gets the door open",
    "juno finds the bodies",
    "juno finds the captain",
    "eel 1 is on tock",
    "juno finds a body",
    "juno learns the truth",
    "go back to tock's turn",
    "juno runs to the door",
    "juno radios to the chapel",
    "tock shoots it 12",
    "juno takes a look",
    "tock threatens eel 1 with his crowbar",
    "juno hacks the console",
    "tock spends 2 on luck",
    "juno does not notice, intellect 12",
]


@pytest.mark.parametrize(
    ("pack", "spoken", "written"), [(pack, *pair) for pack in MEANT for pair in MEANT[pack]]
)
def test_it_does_what_its_long_form_does(pack, spoken, written, staged):
    as_spoken, as_written = staged(pack, *CAST[pack]), staged(pack, *CAST[pack])
    as_spoken.play(spoken)
    as_written.play(*written.split("; "))
    assert without_roll_ids(as_spoken.session.state) == without_roll_ids(as_written.session.state)
    assert as_spoken.json["rolls"] == as_written.json["rolls"]


def test_what_is_only_story_is_refused(night):
    game = night("mothership", *CAST["mothership"])
    for line in ONLY_STORY:
        assert game.refusal(line), line


@pytest.mark.parametrize(
    "line", ["Ada, blorp zzz", "Ada, then blorp", "Ada , and blorp", "Ada and blorp zzz"]
)
def test_a_name_and_a_mark_before_unknown_words_is_refused(line, night):
    assert "blorp" in night("mothership", "pc Ada").refusal(line)


@pytest.mark.parametrize(
    "line",
    [
        'tock rolls on the noises ""',
        "tock loots 40's credits",
        'juno finds "" credits and the flight recorder',
    ],
)
def test_a_word_with_nothing_in_it_is_refused(line, night):
    assert night("mothership", *CAST["mothership"]).refusal(line)


def test_a_stray_possessive_is_no_part_of_an_item(night):
    assert night("mothership", "pc Juno").play("juno pockets's the flare") == "Juno gets the flare"


def test_a_foe_whom_the_players_have_not_met_is_not_named_by_speaking(night):
    game = night("mothership", *CAST["mothership"])
    assert "reveal" in game.refusal('the foreman says "Kneel."')
    assert game.play("hide foreman", 'the foreman says "Kneel."') == 'Someone says, "Kneel."'
    assert game.play("reveal foreman", 'the foreman says "Kneel."') == 'The Salt Foreman says, "Kneel."'


def test_the_word_the_picks_no_page(night, tmp_path):
    (tmp_path / "n.md").write_text("# The Choir\n\n> The secret.\n\n## Bunkhouse\n\n> Twelve bunks.\n")
    assert "Twelve bunks" in night("mothership", "load n.md").play("read out the bunkhouse")


@pytest.mark.parametrize(
    ("line", "rolled"),
    [
        ("doc shoots guard 1 4 4", "Gun Combat +1"),
        ("brakka attacks guard 1 4 4", "Melee +1"),
        ("doc aids brakka 4 4", "Medic +1"),
        ("brakka aids brakka 4 4 4", "Survival -3"),
    ],
)
def test_a_wanderer_uses_their_own_skill_for_the_job(line, rolled, night):
    game = night("wanderstar", *CAST["wanderstar"], "set brakka end=dis")
    assert rolled in game.play(line)


def test_an_attack_that_cannot_be_meant_is_refused_or_flagged(night):
    game = night(
        "mothership", *CAST["mothership"], "kill eel 1", "go eel1 Galley", "set eel2 status=down combat=30"
    )
    assert "is not where" in game.refusal("foreman attacks eel 1")
    assert "is down" in game.play("eel 2 attacks tock 90")


def test_another_of_a_kind_joins_the_rest_when_the_crew_is_split(night):
    game = night("mothership", *CAST["mothership"], "select juno", "add another brine eel")
    assert game["Brine Eel 3"]["place"] == "Chapel"


def test_it_is_the_only_foe_left_or_the_one_attacked_before(night):
    game = night(
        "mothership", *CAST["mothership"], "give tock revolver", "fight chapel free", "tock shoots eel 2 90"
    )
    assert "attacks Brine Eel 2" in game.play("tock shoots it again 90")
    assert "attacks Brine Eel 2" in game.play("tock shoots it 90")
    game.play("note A lull")
    assert game.refusal("tock shoots it 90")
    assert "attacks The Salt Foreman" in game.play("kill eels", "tock shoots it with his revolver 90")


def test_spare_armor_that_is_put_on_is_no_longer_carried(night):
    game = night("mothership", "pc Ada battle dress", "stow ada", "ada puts on the battle dress")
    assert (game["Ada"]["ap"], game["Ada"]["gear"]) == (7, {})


def test_a_purse_that_is_not_on_the_sheet_is_not_counted(night):
    game = night("mothership", "pc Ada", "pc Bo credits 10")
    assert "not on the sheet" in game.play("ada buys a rope for 20")
    assert game["Ada"]["gear"] == {"rope": 1}
    assert "only 10 credits" in game.refusal("bo buys a rope for 20")


def test_what_is_revealed_in_words_is_told_to_the_players(night):
    assert night("mothership").play("reveal that the pilot was the spy") == "The pilot was the spy"


def test_an_npc_who_speaks_to_the_crew_is_met_under_any_alias(night):
    game = night("mothership", *CAST["mothership"], "npc Pell at=Chapel alias=Janitor", "npc Spy at=Vault")
    assert 'Janitor says, "Hello."' in game.play('pell says "Hello."')
    assert game.play('spy says "Over."') == 'Someone says, "Over."'


def test_a_weapon_goes_by_the_end_of_its_name(night):
    game = night(
        "wanderstar", "pc Ace sledgehammer 3D, rifle 3D", "foe Guard", "ace hits guard with the hammer 6 6"
    )
    assert game.session.state.due[0].weapon == "sledgehammer"


def test_one_who_drags_another_out_of_a_hazard_comes_out_too(night):
    game = night(
        "mothership", "pc Ada, Bo, Cy", "hazard Fire 1d10 damage", "enter pcs", "ada drags bo out of the fire"
    )
    assert game.json["hazards"][0]["inside"] == ["Cy"]


def test_to_remove_a_kind_removes_its_dead_too(night):
    game = night("mothership", *CAST["mothership"], "kill eel 1", "remove the eels")
    assert game.session.state.names == ["Tock", "Juno", "The Salt Foreman"]


def test_a_whisper_that_starts_with_a_name_keeps_it(night):
    game = night("mothership", *CAST["mothership"])
    assert game.play("whisper to tock Juno is lying") == "Only to Tock: Juno is lying"


def test_an_item_in_the_plural_is_all_of_it(night):
    game = night("mothership", "pc Ada, Bo", "give ada 40 crates of drugs", "ada hands bo the crates")
    game.play("bo sells all 30 crates to the purser for 900", "bo drops a crate")
    assert (game["Ada"]["gear"], game["Bo"]["gear"]) == ({}, {"crate of drugs": 9})
    assert game.refusal("bo sells forty odd crates for 5")


def test_to_cut_someone_free_is_no_attack(night):
    game = night("wanderstar", *CAST["wanderstar"], "tag doc Snared", "brakka cuts doc free")
    assert (game["Doc"]["conditions"], game.json["rolls"]) == ([], [])


def test_momentum_spent_on_a_characteristic_tilts_the_roll_that_is_due(night):
    game = night("wanderstar", "pc Juno dex advantage", "foe Kesh rifle 3D", "kesh shoots juno")
    game.play("juno spends momentum to use her dex", "1 6 6")
    assert ([roll["total"] for roll in game.json["rolls"]], game["Juno"]["momentum"]) == ([9], 1)


def test_a_page_is_shared_by_its_words_and_the_place_in_play_comes_first(night, tmp_path):
    (tmp_path / "n.md").write_text(
        "# Salon Gossip\n\n> Idle talk.\n\n# Grand Salon\n\n> Mirrors.\n\n# Handout: Dive Log\n\n> Day 9.\n"
    )
    game = night("mothership", "pc Ruiz body 30", "pc Bo", "pc Cy", "load n.md", "go pcs Grand Salon")
    assert game.play("share the salon with ruiz and bo") == "Only to Ruiz and Bo: Mirrors."
    assert game.play("show the dive log to cy") == "Only to Cy: Day 9."


def test_the_number_in_a_name_is_no_die(night):
    game = night(
        "mothership",
        *CAST["mothership"],
        "set eel2 body=30",
        "check eel2 body ?",
        "eel 2 flees to the galley",
    )
    assert (game["Brine Eel 2"]["place"], game.json["rolls"]) == ("Galley", [])


def test_damage_that_is_called_as_damage_has_its_bonus_in_it(night):
    game = night("wanderstar", "pc Ace axe 2d6+1", "foe Guard armor 5", "ace attacks guard 6 6", "she does 5")
    assert game.json["rolls"][-1]["total"] == 5


def test_to_use_an_advantaged_characteristic_buys_advantage_with_that_one(night):
    game = night("wanderstar", "pc Ace str advantage, athletics trained, pilot experienced")
    assert "advantage (Strength, 2 Momentum)" in game.play("ace athletics using strength 1 5 5")
    assert "Pilot +1" in game.play("ace pilots them off the ice with dex 4 4")


def test_advantage_on_a_due_roll_leaves_it_due(night):
    game = night("mothership", "pc Ada fear 30", "ada fear ?")
    assert "dropped" not in game.play("ada has advantage on that")
    assert [due.advantage for due in game.session.state.due] == [True]


def test_an_ally_who_stays_is_left_behind(night):
    game = night(
        "mothership", "pc Ada", "ally Tam", "go all Flats", "tam stays here", "the party goes to the Hangar"
    )
    assert (game["Ada"]["place"], game["Tam"]["place"]) == ("Hangar", "Flats")


@pytest.mark.parametrize("how", [" but hidden", ", invisible"])
def test_no_paraphrase_drops_a_word_that_keeps_someone_hidden(how, night, tmp_path):
    (tmp_path / "n.md").write_text("# Market\n\n## Folk\n\n**Captain Skua** [rifle 3D]\n")
    game = night("wanderstar", "pc Ace", "load n.md")
    assert game.refusal("Captain Skua is here, in a secret spot")
    game.play(f"Captain Skua is here{how}", "fight")
    assert game.players.state.names == ["Ace"]


def test_a_number_picks_the_kind_that_is_numbered(night):
    game = night("wanderstar", "pc Ace rifle 3D", "foe 2 Dune Raider", "foe Raider Boss")
    assert "attacks Dune Raider 1" in game.play("ace shoots raider 1 with his rifle 5 5")


def test_armor_that_is_found_is_carried_by_one_who_wears_some(night):
    game = night("mothership", "pc Ada battle dress", "ada finds a vaccsuit")
    assert (game["Ada"]["ap"], game["Ada"]["gear"]) == (7, {"vaccsuit": 1})


def test_a_save_to_heal_overnight_heals(night):
    game = night(
        "mothership", "pc Ada body 30 hp 10", "hit ada 4", "ada makes a body save to heal overnight @ 12"
    )
    assert game["Ada"]["health"] == 10


def test_points_from_shore_leave_are_shared_out_by_number(night):
    game = night(
        "mothership",
        "pc Ada sanity 30 fear 30 stress 9",
        "shore ada b free @ 12 4",
        "ada 3 sanity and 1 fear",
    )
    assert (game["Ada"]["sanity"], game["Ada"]["fear"]) == (33, 31)


def test_a_new_target_reaches_back_past_the_damage(night):
    game = night(
        "mothership",
        "pc Ada combat 40, crowbar",
        "foe 2 Guard health 9",
        "ada attacks guard 1 12",
        "ada does 3",
    )
    game.play("oops, that was guard 2")
    assert (game["Guard 1"]["health"], game["Guard 2"]["health"]) == (9, 6)


def test_a_name_before_the_word_clock_is_the_clocks(night):
    game = night("mothership", "npc Halcyon Guard", "clock Halcyon Closes 6", "get rid of the Halcyon clock")
    assert (game.session.state.names, game.json["clocks"]) == (["Halcyon Guard"], [])


def test_the_item_is_the_one_that_lies_there_or_that_they_have(night):
    game = night(
        "mothership",
        "pc Ada",
        "go ada Hall",
        "give ada bronze key-disc",
        "drop ada disc",
        "ada grabs the key-disc",
    )
    game.play("give ada dose of antifungal", "ada takes the antifungal")
    assert game["Ada"]["gear"] == {"bronze key-disc": 1}


def test_a_theft_is_told_as_taking(night):
    game = night("mothership", *CAST["mothership"])
    assert game.play("juno steals the crowbar from tock") == "Juno takes the crowbar from Tock"


def test_a_weapon_that_is_dictated_comes_before_the_librarys_damage(night):
    game = night("wanderstar", "pc Ace", "foe Wrecker cutter 3d6", "wrecker attacks ace", "1 1")
    assert game.session.state.due[0].dice == "3d6"


def test_the_players_own_number_replaces_the_apps(night):
    game = night("mothership", "pc Ada fear 30", "ada fear", "make that 07")
    assert [(roll["total"], roll["by_app"]) for roll in game.json["rolls"]] == [(7, False)]


def test_to_wake_up_ends_sedation(night):
    assert night("mothership", "pc Ada", "tag ada Sedated", "ada wakes up")["Ada"]["conditions"] == []


def test_stress_named_for_a_failure_replaces_the_usual(night):
    assert (
        night("mothership", "pc Ada fear 30", "ada makes a fear save or gains 2 stress @ 90")["Ada"]["stress"]
        == 4
    )


def test_those_who_step_out_of_hiding_are_revealed_and_not_added(night):
    game = night("wanderstar", "pc Ace", "foe 2 Port Militia hidden", "the militia step out of hiding")
    assert [who["open"] for who in game.json["combatants"]] == [True, True, True]


def test_a_skill_after_the_story_is_tested_though_a_characteristic_follows(night):
    game = night("wanderstar", "pc Nix int advantage", "npc Orlo")
    assert "Streetwise -3" in game.play("nix asks around about orlo, streetwise using int")


def test_an_item_goes_by_two_of_its_words(night):
    game = night("mothership", "pc Ada", "give ada brass lamp key", "ada sells the brass key for 150")
    assert (game["Ada"]["gear"], game["Ada"]["credits"]) == ({}, 150)


def test_a_due_wound_roll_is_moved_to_another_column_and_stays_due(night):
    game = night("mothership", "pc Ada hp 10", "hit ada 10", "make it a fire wound")
    assert "Wound roll (fire)" in game.play("3")


def test_to_restart_a_paused_clock_lets_it_run_on(night):
    game = night(
        "mothership", "clock Coolant 4", "tick coolant", "pause coolant", "restart the coolant clock"
    )
    assert [(clock.filled, clock.paused) for clock in game.session.state.clocks] == [(1, False)]


def test_a_place_that_could_be_several_is_not_dropped_from_a_group(night):
    game = night("mothership", "pc Ada sanity 30", "pc Bo sanity 30", "go ada Ore Car", "go bo Crew Car")
    assert game.refusal("everyone in the car makes a sanity save")


def test_a_number_for_a_wound_that_is_due_is_its_roll(night):
    game = night("mothership", "pc Ada hp 10", "hit ada 10", "ada's wound is a 3")
    assert (game["Ada"]["wounds"], game.json["rolls"][-1]["total"]) == (1, 3)


def test_a_number_after_the_one_who_is_grabbed_is_no_length(night):
    game = night("mothership", "pc Imre", "foe Corin combat 40 grasp 1d10")
    assert game.refusal("corin grabs imre 20")


def test_one_who_sees_a_doctor_is_offered_no_wound(night):
    game = night("mothership", "pc Ada hp 10")
    offers = offers_in_place_of(game.session, "ada asks a doctor about her wound")
    assert offers == ["note ada asks a doctor about her wound"]


def test_a_blow_at_it_with_a_skill_named_is_an_attack(night):
    game = night("wanderstar", "pc Rook melee trained, club 2D", "foe Stalker", "fight", "skip all")
    assert "attacks Stalker, Melee" in game.play("rook clubs it with the club, melee 4 4")


@pytest.mark.parametrize(
    ("spoken", "written"),
    [
        ("remove all clocks", ["remove Tide Rising", "remove Flood"]),
        ("delete all the hazards", ["remove Fire"]),
        ("reveal all clocks", ["reveal Tide Rising", "reveal Flood"]),
        ("hide all hazards", ["hide Fire"]),
    ],
)
def test_all_clocks_or_hazards_are_not_all_combatants(spoken, written, night):
    scene = (*CAST["mothership"], "clock Flood 4", "hazard Fire 1d10 damage open")
    as_spoken = night("mothership", *scene, spoken)
    assert as_spoken.session.state == night("mothership", *scene, *written).session.state


def test_someone_called_six_is_no_count_of_foes(night):
    assert night("mothership", "pc Six", "give six flare").refusal("six throws the flare")


def test_armor_that_is_removed_is_still_carried(night):
    game = night("mothership", "pc Ada marine, vaccsuit")
    assert "Stows the vaccsuit" in game.play("ada removes her vaccsuit")


def test_an_npcs_first_speech_is_quoted_whole(night):
    game = night("mothership", "pc Ada", "npc Pryce")
    assert 'Pryce says, "It got out. Come back."' in game.play("pryce says It got out. Come back.")


def test_speech_may_follow_a_colon_with_no_quotes(night):
    game = night("mothership", "pc Ada", "npc Tobin open")
    assert (
        game.play("Tobin: It started when the ship went down.")
        == 'Tobin says, "It started when the ship went down."'
    )
