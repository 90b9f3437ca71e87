"""Set phrases about clocks, hazards and the passing of time."""

import re

from gmscreen.commands.speech.paraphrases.idiom import Idiom
from gmscreen.core.english import in_digits

_A_LENGTH = r"(?:\S+ ){1,2}(?:minute|hour|day|week)s?"
_BUSY = r"(?:stud(?:y|ies)|(?:search|work|read|talk|dig|watch|train|shop|drink|walk|wait)(?:e?s)?)"


def _named_in_quotes(clock: re.Match[str]) -> str:
    return f'clock "{clock[1]}" ' if clock[1] else "clock "


_DAYS_IN_A_MONTH = 30


def _months_as_days(found: re.Match[str]) -> str:
    count = 1 if found[1].lower() == "a" else int(in_digits(found[1]))
    return f"{count * _DAYS_IN_A_MONTH} days"


MISLEADING = (
    Idiom("the Reactor clock ticks every hour", r" clock (?=(?:ticks|advances) (?:every|each) )", " "),
    Idiom(
        "after a week everyone heals",
        r"^after ((?:an?|[0-9]+|two|three) (?:minute|hour|day|week)s?),? (?=\S+ \S)",
        r"\1 passes, then ",
    ),
    Idiom(
        "remove the Purge and Tide clocks",
        r"^(?:remove|clear|delete|get rid of) (?:the )?(.+) and (?:the )?(.+) (clock|hazard)s$",
        r"remove the \1 \3, remove the \2 \3",
    ),
    Idiom(
        "new clock: Collectors, 4 segments",
        r"^new clock:? ([^,0-9\"]+), (?=[0-9])|^new clock: ",
        _named_in_quotes,
    ),
    Idiom(
        "the Tide clock goes up by one each round",
        r"^(the [a-z ]+) clock (?:goes up|advances|rises) (?:by )?(?:one|1) (?:each|every|per|a) ",
        r"\1 ticks every ",
    ),
    Idiom(
        "make a clock called Pell's Boat Leaves with 4 segments",
        r"^(?:make|start|add|create) an? (?:new )?(?P<secrecy>hidden |secret |open )?clock (?:called|named)"
        r" (?P<name>[^,\"0-9]+?),?(?: with| of)? (?P<size>[0-9]+)(?: segments| ticks| steps)?$",
        r'clock "\g<name>" \g<size> \g<secrecy>',
    ),
    Idiom(
        "clock Skiff warms up 3, ticks every round",
        r"^clock (?![^0-9]*\b(?:hidden|secret|open|every|each|with|size|of|in|at|for|called"
        r"|named)\b)((?-i:[A-Z])[a-z']* [a-z' -]*[a-z]),? ([0-9]+)(?: segments)?(?=,)",
        r'clock "\1" \2',
    ),
    Idiom("the Tide clock ticks down one", r"^(the [a-z ]+ clock) (?:ticks|counts) down\b", r"\1 ticks"),
    Idiom(
        "the coolant leak is a hazard: body save or 1d10 damage every round",
        r"^the ([a-z -]+) is a hazard[:,] (.+)$",
        r'hazard "\1" \2',
    ),
    Idiom(
        "clock Patrol 4 ticks every 2 hours",
        r"^((?:clock|hazard) [^,]+ [0-9][0-9d]*(?: damage)?) ticks (?=every )",
        r"\1 ",
    ),
)

IDIOMS = (
    Idiom(
        "the Fire only ticks once an hour",
        r"^(.+?) (?:only )?(?:ticks|strikes|hits) (?:once an?|every) (.+)",
        r"set \1 every \2",
    ),
    Idiom(
        "clock Laps 3 and let the players see it",
        r",? and (?:let the players see it|show it to them)$",
        " open",
    ),
    Idiom(
        "after 10 minutes the crew reaches the Dock",
        rf"^(?:after ({_A_LENGTH})|({_A_LENGTH}) later),? (.+)",
        r"\1\2 passes, \3",
    ),
    Idiom(
        "the crew heads for the Dock, 10 minutes",
        rf"^(.+ (?:to|for) \D+), (?:it takes )?({_A_LENGTH})$",
        r"\2 passes, \1",
    ),
    Idiom("clock Launch 2 of 8", r"^(clock .+) ([0-9]+) of ([0-9]+)\b", r"\1 \3 filled=\2"),
    Idiom(
        "start a 10 minute timer", r"^(?:start|set) an? ([0-9]+ \w+) (timer|countdown)$", r"clock Timer \1"
    ),
    Idiom(
        "the trip takes them 2 hours",
        rf"^(?:the \w+|it|that|this) takes (?:them |him |her )?({_A_LENGTH})$",
        r"\1 passes",
    ),
    Idiom(
        "Vance studies the map for two hours",
        rf"^\S+(?: \w+)? {_BUSY} (?!.*(?:,| or | must ))(?:\D+ )?for ({_A_LENGTH})$",
        r"\1 passes",
    ),
    Idiom("wind the Tide back to 0", r"^(?:wind|turn|put|set) (.+) back to (0|zero)$", r"reset \1"),
    Idiom("the Tide gets closer", r"\b(?:gets|draws|creeps) (?:closer|nearer)$", "advances"),
    Idiom("the fire spreads", r"\bspreads$", "gets worse"),
    Idiom("the crew camps for 6 hours", r"\b(?:camps?|makes? camp|beds? down)(?= for |$)", "rests"),
    Idiom(
        "clock Laps 8, visible",
        r"^((?:clock|hazard) .+?),? (?:visible|public)(?: to (?:the )?players)?$",
        r"\1 open",
    ),
    Idiom("another half hour passes", r"\b(?:another|a) half hour\b", "30 minutes"),
    Idiom("countdown Launch 30 minutes", r"^(?:countdown|timer) ", "clock "),
    Idiom(
        "start night 2",
        r"^(?:(?:start|begin) (?:night|session) \w+|session (?:[2-9]|two|three|four|five)(?: begins| starts)?)$",
        "night",
    ),
    Idiom(
        "a pipe cracks: hazard Ammonia 1d5 damage",
        r"^[a-z' -]+ [a-z' -]+: (?=(?:hazard|clock|tick|foe) )",
        "",
    ),
    Idiom(
        "clock Skiff 4, one each round",
        r"\b(?:one|1) (?:each|every|per|a) (round|minute|hour|day)$",
        r"every \1",
    ),
    Idiom(
        "Ace lies low for a week",
        r"^\D+ (?:recuperates?|convalesces?|lies low|lays low) for (\S+ (?:day|week)s?)$",
        r"\1 passes",
    ),
    Idiom("clear both clocks", r"\bboth (clocks|hazards)$", r"all \1"),
    Idiom("the fire is switched off", r"\b(?:is|are) (?:switched|turned|shut) off$", "is gone"),
    Idiom(
        "the purge jumps ahead two",
        r"\b(?:jumps|leaps|skips) (?:ahead|forward)(?: by)?(?= \S+$)",
        "advances by",
    ),
    Idiom(
        "the fire dies down",
        r"\b(?:dies (?:down|out|away)|(?:burns|goes) out|blows over|abates|lets up)$",
        "is over",
    ),
    Idiom("get rid of the clocks", r"^get rid of (?=(?:all |both |the )+(?:clocks|hazards)$)", "remove "),
    Idiom("tick Tide 3 times", r"^(tick .+ [0-9]+) times$", r"\1"),
    Idiom(
        "start a 4 segment clock called Vance Turns",
        r"^(.*\bclock (?:called|named) )((?-i:[A-Z])[a-z']+(?: (?-i:[A-Z])[a-z']+)+)",
        r'\1"\2"',
    ),
    Idiom(
        "fill in one segment of the Reactor",
        r"^(?:fill(?: in)?|mark(?: off)?|colou?r in) (\S+) (?:segments?|box(?:es)?|ticks?) (?:of|on) (.+)$",
        r"tick \2 \1",
    ),
    Idiom(
        "they spend half an hour talking",
        r"^(?:they|the crew|everyone) spends? (half an hour|(?:an?|[0-9]+|two|three) (?:minute|hour|day)s?)"
        r" (?:talking|arguing|waiting|planning|searching|walking)\D*$",
        r"\1 passes",
    ),
    Idiom("the Tide ticks up again", r"( ticks(?: up)?) again$", r"\1"),
    Idiom(
        "the air runs out in 4 hours",
        r"^the ([a-z]+)(?: (?:on|in) the [a-z ]+)? runs out in ([0-9]+ (?:minute|hour|round|day)s)$",
        r'clock "\1" \2',
    ),
    Idiom("another minute", r"^another (minute|hour|day|week)$", r"1 \1 passes"),
    Idiom(
        "the Purge is cancelled",
        r"^(?:the )?([^,]+?)(?: clock)? is (?:cancell?ed|called off|aborted)$",
        r"cancel \1",
    ),
    Idiom(
        "the core will overload in 10 minutes",
        r"^the ([a-z]+) (?:will |is going to )?(?:overload|explode|blow|detonate"
        r"|collapse|melt down)s? in ([0-9]+ (?:minute|hour|round)s)$",
        r'clock "\1" \2',
    ),
    Idiom("Vance waits 10 minutes", r"^\S+ waits ((?:\S+ ){1,2}(?:minute|hour|day)s?)$", r"\1 passes"),
    Idiom(
        "lower the Tide clock by 1",
        r"^(?:lower|reduce|wind back) (?:the )?(.+?)(?: clock)? by ([0-9]+)$",
        r"tick \1 -\2",
    ),
    Idiom(
        "the crew lays up for two days at the Dock",
        r"^\D+ (?:lays?|holes?|lies?) up for (\S+ (?:hour|day|week)s?)(?: (?:at|in) \D+)?$",
        r"\1 passes",
    ),
    Idiom("Vance dives out of the fire", r" (?:dives|jumps|leaps|rolls|scrambles) out of ", r" leaves "),
    Idiom(
        "the Tide clock jumps to 3", r"^(the .+) (?:jumps|drops|falls|rises) to ([0-9]+)$", r"set \1 to \2"
    ),
    Idiom(
        "tide jumps to 3",
        r"^(\D+) (?:jumps|drops|climbs|falls|leaps)(?: back| up| down)? to ([0-9]+)$",
        r"\1 is at \2",
    ),
    Idiom(
        "knock one off the tide", r"^(?:knock|take) (one|two|[0-9]) off (?:of )?(\D+)$", r"\2 goes down by \1"
    ),
    Idiom(
        "they take a ten minute breather",
        r"^.+ takes? an? (\w+)[ -](minute|hour) (?:breather|break)$",
        r"\1 \2s pass",
    ),
    Idiom(
        "start a 3 round countdown called Charges",
        r"^(?:start|add) an? ([0-9]+)[ -]round (?:countdown|clock|timer) (?:called|named) (\D+)$",
        r'clock "\2" \1 every=round',
    ),
    Idiom(
        "wind the Tide back to 1", r"^(?:wind|turn|knock) (.+) (?:back|down) to ([0-9]+)$", r"set \1 to \2"
    ),
    Idiom(
        "a week of downtime",
        r"^(?:after )?((?:an?|[0-9]+|two|three) (?:day|week|month)s?) of (?:downtime|travel|transit)$",
        r"\1 passes",
    ),
    Idiom(
        "hazard Whiteout 1d6 cold damage each round",
        r"^(hazard .+ [0-9]+d[0-9+]*) (?:cold|acid|heat|electrical|crushing|poison) (?=damage)",
        r"\1 ",
    ),
    Idiom(
        "the Purge is averted",
        r"^the ([a-z -]+?)(?: clock)? (?:is|has been) (?:defused|averted|called off|cancell?ed)$",
        r"remove the \1 clock",
    ),
    Idiom(
        "the crew takes a week of downtime",
        r"^(?:the crew|everyone|they) (?:takes?|has|have|gets?) ((?:an?|[0-9]+|two|three) (?:day|week|month)s?) of downtime$",
        r"\1 passes",
    ),
    Idiom(
        "they spend three days resting in the galley",
        r"^(they|everyone|the crew) spends? (\w+ (?:hour|day|week)s?) resting(?: (?:in|at) [a-z' ]+)?$",
        r"\1 rest for \2",
    ),
    Idiom("the fire is put out", r"\b(?:is|are|has been) (?:put out|extinguished|doused)$", r"is gone"),
    Idiom(
        "Ilse pulls Vance off the fire",
        r"^\S+ (?:pulls|drags|hauls) (\S+) (?:off|away from|clear of) (the [a-z ]+)$",
        r"\1 leaves \2",
    ),
    Idiom(
        "the crash ticks Tide twice",
        r"^(?:the|that|this) (?:[a-z]+ )?ticks (?=\S+(?: twice| once| by [0-9])?$)",
        r"tick ",
    ),
    Idiom(
        "six months later",
        r"\b(a|[0-9]{1,2}|two|three|four|five|six) months?\b(?= (?:later|pass|go))",
        _months_as_days,
    ),
    Idiom(
        "it takes them 3 hours to dig out",
        r"^it takes (?:them |him |her )?(\S+ (?:minute|hour|day)s?) to (?!reach|get to)\D+$",
        r"\1 passes",
    ),
    Idiom(
        "it takes them 2 hours to reach the Dock",
        r"^it takes them (\S+ (?:minute|hour|day)s?) to (?:reach|get to) (\D+)$",
        r"\1 passes, they go to \2",
    ),
    Idiom("tick Tide and Purge", r"^tick (?:the )?([a-z]+) and (?:the )?([a-z]+)$", r"tick \1; tick \2"),
    Idiom("another ten minutes", r"^another (\w+ (?:minute|hour|day)s)$", r"\1 pass"),
    Idiom(
        "clock Dawn 4, the players can see it",
        r"^(clock .+),? (?:and )?(?:the players|they|everyone) can see it$",
        r"\1 open",
    ),
)
