"""The six places of the farm. A sitting is at one of them."""

from enum import StrEnum


class Place(StrEnum):
    HEN_HOUSE = "hen-house"
    ORCHARD = "orchard"
    POND = "pond"
    BARN = "barn"
    HAYSTACK = "haystack"
    MARKET = "market"
