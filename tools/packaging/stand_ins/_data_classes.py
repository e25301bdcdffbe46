"""`pygame._data_classes` without `dataclasses`, and so without `inspect`."""

from types import SimpleNamespace


class PowerState(SimpleNamespace):
    pass
