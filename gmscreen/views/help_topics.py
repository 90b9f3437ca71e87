"""Help, from the verbs' declarations and the pack in play."""

from collections.abc import Iterable, Sequence

from gmscreen.commands.verb import Verb
from gmscreen.core.names import fold
from gmscreen.play.display import Topic
from gmscreen.play.game import Game
from gmscreen.play.hazards import hazard_fields, kinds
from gmscreen.play.sheets import sheet_fields
from gmscreen.views.text import Line, fit, plain, wrap

FIRST_STEPS = Topic(
    "Quick start",
    [
        ("load crew", "A ready party. load ambush brings foes; pc NAME and foe NAME add your own"),
        ("fight", "Start combat. The rolls that it calls for appear on the Due line"),
        ("34", "Bare numbers answer the first due roll; vance 34 answers Vance's; @ has the app roll"),
        (
            "-5",
            "Damage to the selected combatant; +3 heals. Leave out WHO in any command to mean the selection",
        ),
        (
            "@ 5 2 6",
            "After a command, the dice as rolled. @ =9 is a total that a player called out; ? leaves the roll due",
        ),
        ("fix", "Mend a command from a while ago; those since are played again with the same dice"),
        ("a word", "Type any word here to search the rules and the commands; commands lists them all"),
    ],
)


def verb_topics(verbs: Iterable[Verb]) -> list[Topic]:
    sections: dict[str, list[tuple[str, str]]] = {}
    for verb in verbs:
        name = f"{verb.name} ({verb.short})" if verb.short else verb.name
        usage = f"\n{verb.usage}" if verb.arguments else ""
        example = f"\nlike: {verb.example}" if verb.example != verb.name else ""
        sections.setdefault(f"Commands: {verb.section}", []).append((name, verb.help + usage + example))
    return [Topic(title, rows) for title, rows in sections.items()]


def field_topics(game: Game) -> list[Topic]:
    fields = [(field.name, field.help) for field in sheet_fields(game).values() if not field.internal]
    hazards = [
        (
            name,
            f"{kind.help}\n"
            + " ".join(
                key if f.kind == "flag" else f"{key}={f.example}"
                for key, f in hazard_fields(game, name).items()
            ),
        )
        for name, kind in kinds(game).items()
    ]
    return [Topic("Sheet fields", fields), Topic("Kinds of hazard", hazards)]


def searched(topics: Sequence[Topic], query: str) -> list[Topic]:
    """Topics whose titles hold every word come first and whole; of the others, the rows that do."""
    words = [fold(word) for word in query.split()]

    def holds(*texts: str) -> bool:
        return all(any(word in fold(text) for text in texts) for word in words)

    whole = [topic for topic in topics if holds(topic.title)]
    parts = [
        Topic(t.title, [row for row in t.rows if holds(t.title, *row)]) for t in topics if t not in whole
    ]
    return whole + sorted(
        (topic for topic in parts if topic.rows),
        key=lambda topic: not any(holds(term) for term, _ in topic.rows),
    )


def laid_out(topics: Iterable[Topic], width: int) -> list[Line]:
    lines: list[Line] = []
    for topic in topics:
        terms = min(max((len(term) for term, _ in topic.rows), default=0), width // 3) + 2
        lines.append([(topic.title, "accent")])
        for term, meaning in topic.rows:
            parts = [
                wrap([(part, "dim" if at else "plain")], width - terms - 1)
                for at, part in enumerate(meaning.split("\n"))
            ]
            for at, line in enumerate(line for part in parts for line in part):
                lines.append([(" ", "plain"), *fit([("" if at else term, "name")], terms), *line])
        lines.append([])
    return lines


def reference_lines(game: Game) -> list[str]:
    return [game.pack.title, "", *(plain(line).rstrip() for line in laid_out(game.display.reference(), 110))]
