"""The same scenery in the evening."""

from piggy_bank.stage.pictures import Svg

SLEEPY_SUN = Svg("effects/sunset-sun", 0.6)
SKY = {
    **dict.fromkeys(("#8fd2fb", "#8fd5f9"), "#8d72cf"),
    "#bfe8fc": "#f79aa8",
    "#dcf2fb": "#ffb27d",
    "#f0faf6": "#ffd27d",
}
LIGHT = 0.88, 0.83, 0.92
"""How much is left of red, green and blue."""


def at_dusk(_: str, colour: str) -> str:
    if colour in SKY or not colour.startswith("#"):
        return SKY.get(colour, colour)
    digits = colour[1:] if len(colour) > 4 else "".join(digit * 2 for digit in colour[1:])
    dimmed = (round(part * left) for part, left in zip(bytes.fromhex(digits), LIGHT, strict=False))
    return f"#{bytes(dimmed).hex()}"
