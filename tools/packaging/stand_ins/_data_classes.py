"""`pygame._data_classes` without `dataclasses`, and so without `inspect`: see docs/building.md."""

from types import SimpleNamespace


class PowerState(SimpleNamespace):
    pass
