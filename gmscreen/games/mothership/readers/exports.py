"""Reading a JSON export, and telling which tool each character in it came from."""

from gmscreen.core.refusal import Refused
from gmscreen.games.mothership.readers.companion import is_companion_sheet, read_companion_sheet
from gmscreen.games.mothership.readers.foundry import is_foundry_actor, read_foundry_actor
from gmscreen.games.mothership.readers.json_values import parse_json
from gmscreen.play.readers import Intake


def read_export(intake: Intake, text: str) -> None:
    data = parse_json(text, intake.source)
    characters = data if isinstance(data, list) else [data]
    intake.point_into(text)
    for character in characters:
        with intake.blaming():
            if is_foundry_actor(character):
                read_foundry_actor(intake, character)
            elif is_companion_sheet(character):
                read_companion_sheet(intake, character)
            else:
                raise Refused("this is neither a Foundry mosh actor nor a Mothership Companion export.")
