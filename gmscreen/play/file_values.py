"""Loose values from a GM's file, and the limits that keep a wrong file from hanging the screen."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from gmscreen.core.refusal import Refused
from gmscreen.play.fields import read_text

MAX_ITEMS = 200
MAX_LINES = 20_000

FileEntry = Mapping[str, Any]
Model = TypeVar("Model", bound=BaseModel)

_BLANK = ("", "-", "–", "—", "n/a", "na", "none", "null")


def limit(count: int, what: str, most: int = MAX_ITEMS) -> None:
    if count > most:
        raise Refused(f"there are {count:,} {what}, and the limit is {most:,}.")


def blank(value: object) -> bool:
    return value is None or (isinstance(value, str) and value.strip().lower() in _BLANK)


def as_text(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, list):
        return read_text(", ".join(map(as_text, value)))
    if isinstance(value, dict):
        raise Refused("a single value was expected here, not a table.")
    return read_text(str(value))


def validated(model: type[Model], data: object) -> Model:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        fault = error.errors()[0]
        raise Refused(
            f"{'.'.join(map(str, fault['loc'])) or model.__name__.lower()}: {fault['msg'].lower()}."
        ) from None


def items(value: object) -> Sequence[object]:
    """A list, or text like "Firearms (expert), Zero-G"."""
    if not isinstance(value, list | tuple):
        value = [item.strip() for item in re.split(r"[,;|](?![^(]*\))", as_text(value)) if not blank(item)]
    limit(len(value), "items in this list")
    return value
