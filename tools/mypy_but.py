"""A mypy plugin that checks the arguments of `Frozen.but` against the fields of the model."""

from collections.abc import Callable

from mypy.nodes import ARG_NAMED_OPT, Var
from mypy.plugin import MethodSigContext, Plugin
from mypy.types import FunctionLike, Instance, Type, get_proper_type

FROZEN = "gmscreen.core.frozen.Frozen"


def signature_from_fields(context: MethodSigContext) -> FunctionLike:
    model = get_proper_type(context.type)
    if not isinstance(model, Instance) or not model.type.has_base(FROZEN):
        return context.default_signature
    fields: dict[str, Type] = {}
    for base in reversed(model.type.mro):
        if not base.has_base(FROZEN) or base.fullname == FROZEN:
            continue
        for name, symbol in base.names.items():
            if isinstance(symbol.node, Var) and symbol.node.type and not symbol.node.is_classvar:
                fields[name] = symbol.node.type
    return context.default_signature.copy_modified(
        arg_names=list(fields), arg_types=list(fields.values()), arg_kinds=[ARG_NAMED_OPT] * len(fields)
    )


class ButPlugin(Plugin):
    def get_method_signature_hook(self, fullname: str) -> Callable[[MethodSigContext], FunctionLike] | None:
        return signature_from_fields if fullname.endswith(".but") else None


def plugin(version: str) -> type[Plugin]:
    return ButPlugin
