"""The base of every value that is stored: it cannot be changed, only copied with changes."""

from typing import Self

from pydantic import BaseModel, ConfigDict


class Frozen(BaseModel):
    """An immutable model that refuses a field it does not have."""

    # Building a model's validator is slow, so it waits until the model is first used.
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    def but(self, **changes: object) -> Self:
        """A copy with some fields changed. tools/mypy_but.py has mypy check their names and types."""
        if unknown := changes.keys() - self.__dict__.keys():
            raise TypeError(f"{type(self).__name__} has no field called {', '.join(sorted(unknown))}.")
        return self.model_copy(update=changes)
