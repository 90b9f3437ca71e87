"""Laying house rules over a pack, and saying which key is wrong."""

from typing import Annotated, Any, Literal, get_args, get_origin

from pydantic import BaseModel, ValidationError

from gmscreen.core.names import exact, fold, nearest, printable
from gmscreen.core.wording import listing

Data = dict[str, Any]

# Where pydantic's own words would speak of Python.
_FAULTS = {
    "missing": "this key is needed",
    "tuple_type": "it should be a list in [square brackets]",
    "dict_type": "it should be a table of keys",
}


class BadKey(Exception):
    def __init__(self, path: tuple[str, ...], why: str) -> None:
        self.path, self.why = path, why


def first_fault(error: ValidationError) -> BadKey:
    fault = error.errors()[0]
    path = tuple(str(part) for part in fault["loc"] if part not in ("str", "int", "[key]"))
    why = _FAULTS.get(fault["type"], fault["msg"])
    why = why.removeprefix("Value error, ").replace("Input should", "it should")
    if not path and ": " in why:
        key, _, why = why.partition(": ")
        path = tuple(key.split("."))
    return BadKey(path, why.rstrip(".") + ".")


def merged(base: Data, changes: Data) -> Data:
    result = dict(base)
    for key, value in changes.items():
        old = result.get(key)
        result[key] = merged(old, value) if isinstance(old, dict) and isinstance(value, dict) else value
    return result


def _choices(kind: Any) -> list[str]:
    return (
        list(get_args(kind))
        if get_origin(kind) is Literal
        else [c for one in get_args(kind) for c in _choices(one)]
    )


def tidied(value: Any, kind: Any, base: Any, path: tuple[str, ...]) -> Any:
    """The value with its keys and choices spelled as the schema spells them."""
    kind = get_args(kind)[0] if get_origin(kind) is Annotated else kind
    is_model = isinstance(kind, type) and issubclass(kind, BaseModel)
    if is_model and not isinstance(value, dict):
        raise BadKey(path, f"it should be a table of keys: {listing(kind.model_fields, most=30)}.")
    if isinstance(value, str):
        return exact(value, _choices(kind)) or printable(value)
    if isinstance(value, bool) and kind is not bool:
        raise BadKey(path, "it cannot be true or false.")
    if isinstance(value, list):
        return [tidied(item, (get_args(kind) or (None,))[0], None, path) for item in value]
    if not isinstance(value, dict) or not (is_model or get_origin(kind) is dict):
        return value
    base = base if isinstance(base, dict) else {}
    closed = list(kind.model_fields) if is_model else _choices(get_args(kind)[0])
    tidy = {}
    for written, inner in value.items():
        key = exact(written, closed or base) or _new_key(written, closed, list(base), path)
        tidy[key] = tidied(
            inner,
            kind.model_fields[key].annotation if is_model else get_args(kind)[1],
            base.get(key),
            (*path, key),
        )
    return tidy


def _new_key(key: str, closed: list[str], siblings: list[str], path: tuple[str, ...]) -> str:
    if closed:
        raise BadKey(
            (*path, key),
            f"there is no such key. The nearest is {nearest(key, closed, 0)}; here you can set {listing(closed, most=30)}.",
        )
    close = nearest(key, siblings, 0.8)
    if close and fold(close) not in fold(key) and not key.isdigit():
        raise BadKey(
            (*path, key), f"this looks like a slip for {close}. To add a new one, give it a name less alike."
        )
    return printable(key)
