"""A present that opens on a prize, which its owner then puts on."""

from piggy_bank.family.prizes import Prize
from piggy_bank.speech import lines
from piggy_bank.stage.motion import appear, fly, swing, vanish
from piggy_bank.stage.pictures import Svg
from piggy_bank.stage.sprite import Sprite
from piggy_bank.stage.timeline import Script, after, together, wait
from piggy_bank.stage.viewport import Point
from piggy_bank.widgets.characters.portrait import Mood, Portrait
from piggy_bank.widgets.cues import Cues
from piggy_bank.widgets.effects.sparkles import sparkle

BOXES = SHUT, OPEN = Svg("effects/gift", 0.8), Svg("effects/gift-open", 0.8)


def give(cues: Cues, owner: Portrait, prize: Prize, at: Point) -> Script:
    gift = cues.air.add(Sprite(SHUT, at))
    owner.feel(Mood.SURPRISED)
    rattle = swing(gift, 1, swings=6, angle=12 * cues.lively)
    yield from together(cues.say(lines.A_PRESENT), appear(gift), after(0.3, rattle))
    gift.picture = OPEN
    cues.sound("present")
    worn = cues.air.add(Sprite(Svg(f"prizes/{prize}", owner.size), at))
    owner.wear(None)
    cues.tell(lines.PRIZE[prize])
    above = owner.on_stage[0], owner.on_stage[1] - 40
    yield from together(appear(worn, 0.5, scale=1.3), fly(worn, above, 0.6, 110 * cues.lively))
    yield from wait(0.4)
    yield from fly(worn, owner.on_stage, 0.25, scale=owner.scale)
    worn.remove()
    owner.wear(prize)
    owner.cheer()
    sparkle(cues, owner.on_stage, 170, "star")
    yield from together(cues.quiet(), vanish(gift), wait(0.6))
