"""Set phrases about speech, pages and threads."""

from gmscreen.commands.speech.paraphrases.idiom import Idiom

MISLEADING = (
    Idiom("secretly tell Vance to run", r"^(?:secretly|privately|quietly),? (?=tell )", ""),
    Idiom(
        "the guard is actually Teo",
        r"^(?=[^,]+ is (?:actually|really|secretly) (?:(?-i:[A-Z])[a-z]+$|[a-z]+ing (?:for|with|against) ))",
        "note ",
    ),
    Idiom(
        'the guard turns around and says "Halt"',
        r'^((?:the )?\w+) (?:turns|looks|smiles|laughs|nods|sighs|leans|grins|shrugs)\b[a-z ]*? and (?=(?:says|asks)[,:]? ["“])',
        r"\1 ",
    ),
    Idiom(
        "read aloud the cellar",
        r"^read aloud ",
        "read out ",
    ),
    Idiom(
        "we found who stole it, close that thread",
        r"^(?:we|they) (?:found|solved|answered) ([^,]+), (?:so )?(?:close|resolve) (?:that|the) thread$",
        r"close \1",
    ),
    Idiom(
        "read my notes on the cellar",
        r"^(?:read|show|check|open)(?: me)? my notes (?:on|about|for) ",
        r"look ",
    ),
    Idiom(
        "what does Pell want?",
        r"^what(?: does|['’]s| is) (.+?)(?: want| know|['’]s (?:secret|deal|story))\??$",
        r"look \1",
    ),
    Idiom("read them the Cellar", r"^read (them|the players|everyone) (the [a-z' -]+)$", r"read \2 to \1"),
    Idiom(
        "give Vance the Cellar handout",
        r"^(?:give|hand|pass) (\S+) the (?:handout:? (.+)|(.+) handout)$",
        r"share \2\3 with \1",
    ),
    Idiom(
        "what do I know about Pell?", r"^what do (?:I|we) (?:know|have) (?:about|on) (.+?)\??$", r"look \1"
    ),
    Idiom('Ilse radios in: "Run"', r'^(\S+) (?:radios|calls|comms|chimes|cuts) in[:,] (?=["“])', r"\1 says "),
    Idiom(
        "read the cellar description",
        r"^read (?:out )?(the (?!description)[a-z ]+?)(?:['’]s)? description$",
        r"read \1 aloud",
    ),
    Idiom(
        "what are the open threads?",
        r"^(?:what are|list|show)(?: me)? the (?:open )?threads\??$",
        r"previously",
    ),
    Idiom(
        "what did I note about the buyer?",
        r"^what did I (?:note|write|say) about (?:the )?(.+?)\??$",
        r"search \1",
    ),
    Idiom("read the cellar to Vance only", r"^((?:read|share) .+ (?:to|with) \S+) (?:only|alone)$", r"\1"),
    Idiom(
        "what's the secret about Pell?",
        r"^what(?:['’]s| is) the (?:secret|truth|deal) (?:about|with|of) ([a-z' -]+)\??$",
        r"look \1",
    ),
    Idiom(
        "how is everyone doing?",
        r"^how(?: is|['’]s| are) (?:everyone|everybody|the (?:crew|party|pcs)|they)(?: doing| looking| holding up)?\??$",
        r"previously",
    ),
    Idiom(
        "over the intercom Pell says: Run",
        r'^(?:(?:over|on|through) the (?:intercom|radio|comms?|tannoy|speakers?|door),? )?((?:the )?\w+(?: \w+)?) says[:,] ([^"“]+)$',
        r'\1 says "\2"',
    ),
    Idiom(
        'Pell whispers "Run" to Vance',
        r' (?:whispers|mutters|murmurs|says quietly),? (["“].+["”]),? to ([^,"]+)$',
        r" whispers to \2 \1",
    ),
    Idiom(
        'Pell says quietly to Vance "Run"',
        r' (?:says (?:quietly|softly|privately)|(?:quietly|softly) says|mutters|murmurs) (?=to [^"]+["“])',
        r" whispers ",
    ),
    Idiom(
        "the log reads: Pell is dead",
        r"^(?=(?:the|an?) [a-z' -]+ (?:reads|says|shows|displays): \S)",
        r"say ",
    ),
    Idiom(
        "Vance gets a private message: kill the crew",
        r"^(\S+) (?:gets|receives) an? (?:private |secret )?(?:message|text|whisper): ",
        r"tell \1: ",
    ),
    Idiom(
        "Vance is being watched",
        r"^(\S+) is (?:being )?(watched|followed|tracked|bugged|tailed|hunted|shadowed)$",
        lambda found: f"tag {found[1]} {found[2].title()} secret",
    ),
    Idiom("open question: Who left the key?", r"^(?:open question|loose end|mystery): ", r"thread "),
    Idiom(
        'Voss comes on the radio: "Run"',
        r'^([a-z][\w ]*?) (?:comes|crackles) (?:on|over|through) the (radio|comms?|intercom)[:,] (?=["“])',
        lambda found: f"say {found[1].title()}, on the {found[2]}: ",
    ),
)

IDIOMS = (
    Idiom('Voss: "Halt"', r'^([^:,"]+): ?(?=["“]|(?-i:[A-Z]).+[.!?]$)', r"\1 says "),
    Idiom(
        "describe the cellar to the players",
        r"^describe (.+) to (the players|them|everyone)$",
        r"read \1 to \2",
    ),
    Idiom("describe the cellar to Vance", r"^(?:describe|read) (.+) (?:to|for) (\D+)$", r"share \1 with \2"),
    Idiom(
        "Vance radios the others: he is running",
        r"^(\S+) (?:radios|calls|comms) (?:the others|the crew|everyone|back): (.+)",
        r'\1 says "\2"',
    ),
    Idiom(
        "only Vance learns that the code is 7",
        r"^only (\S+) (?:learns|knows|notices|sees|hears|realises|realizes)(?: this:|:| that)? (.+)",
        r"tell \1: \2",
    ),
    Idiom(
        "show Vance the ledger: Paid in full",
        r"^show (\S+) the ([a-z ]+): (.+)",
        r"tell \1: The \2 reads: \3",
    ),
    Idiom(
        "the question of who stole it is answered",
        r"^the (?:question|mystery|matter) of (.+ is (?:answered|solved|settled|resolved))$",
        r"thread \1",
    ),
    Idiom(
        "Vance reads the memo out to everyone",
        r"^\S+ reads (.+?)(?: out| aloud| out loud)+(?: to (?:everyone|the others|them))?$",
        r"share \1",
    ),
    Idiom("show them the Cellar", r"^show (them|the players|the crew) ([a-z' -]+[0-9]*)$", r"read \2 to \1"),
    Idiom("Vance radios Ilse: get out", r"^(\S+) (?:radios|calls|comms) (\S+): (.+)$", r'\1 says "\2, \3"'),
    Idiom("describe: The ward smells of grass", r"^(?:describe|narrate): ", r"say "),
    Idiom("let Vance know the code is 7", r"^let (\S+(?: and \S+)?) know(?::| that)? (.+)", r"tell \1: \2"),
    Idiom(
        "Vance messages the others: the drive is warm",
        r"^(\S+) (?:messages|texts|pings) (?:the others|the crew|everyone): (.+)",
        r'\1 says "\2"',
    ),
    Idiom(
        "the players now know that the air is bad",
        r"^the (?:players|crew|pcs) (?:now know|learn|find out) (?:that )?(?!(?:why|who|what|how|where|when)\b)(.+)$",
        r"say \1",
    ),
    Idiom(
        "the crew now know who stole it",
        r"^the (?:players|crew|pcs) (?:now know|learn|find out|found out) (?=(?:why|who|what|how|where|when) )",
        r"close thread ",
    ),
    Idiom(
        'Ilse radios Vance "Get out"',
        r'^(\S+) (?:radios|calls|comms) (\S+),? ["“](.+)["”]$',
        r'\1 says "\2, \3"',
    ),
    Idiom(
        "the door opens and Vance takes 3",
        r"^((?:the|an?) [a-z]+(?: [a-z]+)? [a-z]+s(?: open| shut| out| off| down)?) and (?=\S+ \S)",
        r"\1, ",
    ),
    Idiom(
        'Pell blurts out "Run"',
        r' (?:blurts(?: out)?|calls out|cries(?: out)?|barks|hisses|stammers|announces)(?=[,:]? ["“])',
        r" says",
    ),
    Idiom(
        'Ilse radios "Run"',
        r'^(\S+) (?:radios|says over the (?:radio|comms?|intercom))[:,]? (?=["“])',
        r"\1 says ",
    ),
)
