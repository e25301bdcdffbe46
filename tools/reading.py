"""Reading the puppet's screen, as a grown-up would."""

from piggy_bank.scenes.grown_ups.gate import WORDS
from piggy_bank.stage.pictures import Picture, Plate, Stack, Text
from tools.puppet import Puppet


def parts(picture: Picture | None) -> list[Picture | None]:
    if isinstance(picture, Stack):
        return [part for layer, _, _ in picture.layers for part in parts(layer)]
    return [picture.text if isinstance(picture, Plate) else picture]


def shown(puppet: Puppet) -> list[Picture | None]:
    sprites = puppet.app.director.scene.set.family()
    return [part for sprite in sprites for part in parts(sprite.picture)]


def writing(puppet: Puppet) -> list[str]:
    return [part.text for part in shown(puppet) if isinstance(part, Text)]


def read_the_gate(puppet: Puppet) -> list[str]:
    """Go to the gate from the title, and give the keys to tap."""
    puppet.tap("grown-ups")
    puppet.until(lambda: puppet.scene == "gate" and puppet.targets)
    keys = {puppet.context.gettext(word): f"key-{number}" for number, word in WORDS.items()}
    return [keys[text] for text in writing(puppet) if text in keys]
