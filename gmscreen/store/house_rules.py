"""Laying house rules over a pack, with their keys spelled as it spells them."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Literal, get_args, get_origin

from gmscreen.core.frozen import Frozen, fields_of
from gmscreen.core.names import exact, fold, nearest, printable
from gmscreen.core.wording import listing
from gmscreen.play.pack import Pack
from gmscreen.play.schema import BadKey, KeyPath

# A pack, or one of its tables, as TOML gives it.
PackData = dict[str, Any]

_MOST_KEYS_LISTED = 30
# How alike a new key and a known one must be, from 0 to 1, for the new one to be taken as a slip.
_SLIP_LIKENESS = 0.8


def tidied(changes: PackData, schema: type[Pack], base: PackData) -> PackData:
    """The changes with their keys and choices spelled as the schema and the base pack spell them."""
    return _tidied_model(changes, schema, base, path=())


def merged(base: PackData, changes: PackData) -> PackData:
    """The base with the changes made. Tables are merged key by key, and any other value is replaced."""
    result = dict(base)
    for key, value in changes.items():
        old = result.get(key)
        if isinstance(old, dict) and isinstance(value, dict):
            result[key] = merged(old, value)
        else:
            result[key] = value
    return result


def _tidied_value(value: object, expected: Any, base: object, path: KeyPath) -> object:
    """Tidies the value of one key. `expected` is the key's type in the schema, and `base` its value so far."""
    if get_origin(expected) is Annotated:
        expected = get_args(expected)[0]
    base_table = base if isinstance(base, dict) else {}
    if isinstance(expected, type) and issubclass(expected, Frozen):
        return _tidied_model(value, expected, base_table, path)
    if isinstance(value, str):
        return exact(value, _choices(expected)) or printable(value)
    if isinstance(value, bool) and expected is not bool:
        raise BadKey(path, "it cannot be true or false.")
    if isinstance(value, list):
        item_types = get_args(expected)
        item_type = item_types[0] if item_types else None
        return [_tidied_value(item, item_type, None, path) for item in value]
    if isinstance(value, dict) and get_origin(expected) is dict:
        return _tidied_entries(value, expected, base_table, path)
    return value


def _tidied_model(table: object, model: type[Frozen], base: PackData, path: KeyPath) -> PackData:
    """Tidies a table whose keys are a model's fields."""
    keys = list(fields_of(model))
    if not isinstance(table, dict):
        raise BadKey(path, f"it should be a table of keys: {listing(keys, most=_MOST_KEYS_LISTED)}.")
    tidy = {}
    for written, value in table.items():
        key = _fixed_key(written, keys, path)
        tidy[key] = _tidied_value(value, fields_of(model)[key].type, base.get(key), (*path, key))
    return tidy


def _tidied_entries(table: PackData, expected: Any, base: PackData, path: KeyPath) -> PackData:
    """Tidies a table of like entries, such as the weapons, whose type in the schema is a dict."""
    key_type, value_type = get_args(expected)
    fixed_keys = _choices(key_type)
    tidy = {}
    for written, value in table.items():
        key = _fixed_key(written, fixed_keys, path) if fixed_keys else _free_key(written, base, path)
        tidy[key] = _tidied_value(value, value_type, base.get(key), (*path, key))
    return tidy


def _fixed_key(written: str, keys: Sequence[str], path: KeyPath) -> str:
    """The key that is meant, in a table that can have only these."""
    key = exact(written, keys)
    if key:
        return key
    close = nearest(written, keys, cutoff=0)
    raise BadKey(
        (*path, written),
        f"there is no such key. The nearest is {close}; here you can set {listing(keys, most=_MOST_KEYS_LISTED)}.",
    )


def _free_key(written: str, base: Mapping[str, object], path: KeyPath) -> str:
    """The key that is meant, in a table to which house rules may add."""
    key = exact(written, base)
    if key:
        return key
    close = nearest(written, base, _SLIP_LIKENESS)
    # A name that holds a known one is a variant of it, and row numbers are all alike.
    if close and fold(close) not in fold(written) and not written.isdecimal():
        raise BadKey(
            (*path, written),
            f"this looks like a slip for {close}. To add a new one, give it a name less alike.",
        )
    return printable(written)


def _choices(expected: Any) -> list[str]:
    """The words of every Literal within a type."""
    if get_origin(expected) is Literal:
        return list(get_args(expected))
    choices = []
    for inner_type in get_args(expected):
        choices += _choices(inner_type)
    return choices
