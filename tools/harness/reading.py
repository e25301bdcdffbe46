"""Reading the puppet's screen, as a grown-up would."""

from piggy_bank.scenes.grown_ups.gate import WORDS
from tools.harness.puppet import Puppet
from tools.harness.sight import look


def read_the_gate(puppet: Puppet) -> list[str]:
    """Go to the gate from the title, and give the keys to tap."""
    puppet.tap("grown-ups")
    puppet.until(lambda: puppet.scene == "gate" and puppet.targets)
    keys = {puppet.context.gettext(word): f"key-{number}" for number, word in WORDS.items()}
    return [keys[text] for text in look(puppet).writing if text in keys]
