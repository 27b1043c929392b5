"""Which game this is: the name of its class, and its house rules."""

import dataclasses
from collections.abc import Mapping
from functools import cached_property
from typing import Any, Self

from gamelab.core.options import check_options, choice
from gamelab.i18n import _


class HasOptions:
    """Two games are equal if these are. Records, tables and the lab panel read them."""

    players: int

    @property
    def name(self) -> str:
        return type(self).__name__

    @property
    def options(self) -> dict[str, Any]:
        """Every house rule and its value, defaults too."""
        if dataclasses.is_dataclass(self):
            return {field.name: getattr(self, field.name) for field in dataclasses.fields(self) if field.init}
        return {
            name: value
            for name, value in vars(self).items()
            if not name.startswith("_") and not isinstance(getattr(type(self), name, None), cached_property)
        }

    @classmethod
    def from_options(cls, options: Mapping[str, Any]) -> Self:
        """The game that a record describes. The options are JSON data that anyone may have written."""
        return cls(**options)

    def __new__(cls, *args: Any, **options: Any) -> Self:
        if "__dataclass_fields__" in vars(cls):
            fields = vars(cls)["__dataclass_fields__"].values()
            known = [field.name for field in fields if "ClassVar" not in str(field.type)] if options else []
            for name in options:
                choice(_("option"), name, known)
        return super().__new__(cls)

    def __post_init__(self) -> None:
        """Check the fields that were declared with `option`."""
        check_options(self)

    def __eq__(self, other: object) -> bool:
        return self is other or (
            isinstance(other, HasOptions) and (self.name, self.options) == (other.name, other.options)
        )

    def __hash__(self) -> int:
        return hash((self.name, self.players))

    def __repr__(self) -> str:
        """The call that makes this game, without the options that are at their defaults."""
        shown = [
            f"{name}={_brief(value)}"
            for name, value in self.options.items()
            if name == "players" or value != getattr(type(self), name, ...)
        ]
        return f"{self.name}({', '.join(shown)})"


def _brief(value: object) -> str:
    return (
        f"<{len(value)} items>" if isinstance(value, tuple | list) and len(repr(value)) > 80 else repr(value)
    )
