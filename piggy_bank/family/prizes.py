"""What a child can win and wear."""

from enum import StrEnum


class Prize(StrEnum):
    """In the order that they are earned."""

    PARTY_HAT = "party-hat"
    STRAW_HAT = "straw-hat"
    STAR_GLASSES = "star-glasses"
    PIRATE_HAT = "pirate-hat"
    FLOWER_CROWN = "flower-crown"
    BOW_TIE = "bow-tie"
    WIZARD_HAT = "wizard-hat"
    FIRE_HELMET = "fire-helmet"
    SCARF = "scarf"
    CHEF_HAT = "chef-hat"
    PROPELLER_CAP = "propeller-cap"
    COWBOY_HAT = "cowboy-hat"
    MEDAL = "medal"
    BOBBLE_HAT = "bobble-hat"
    TOP_HAT = "top-hat"
    CROWN = "crown"
