"""The things that a child handles in the places of practice."""

from tools.sounds.instruments import bell, bubble, clink, hertz
from tools.sounds.waves import (
    Wave,
    arrange,
    curve,
    held,
    layer,
    noise,
    one_by_one,
    struck,
    tone,
    wobble,
)


def counter_bell() -> Wave:
    """A dome rings at two pitches close together, and their beating is its shimmer."""
    twin = tone(curve(0.9, hertz("F6") + 6)) * struck(0.9, 0.22)
    return layer(bell("F6", 0.9), 0.35 * twin, 0.4 * clink("F6"))


def lid() -> Wave:
    """Card rubs on card, and shuts with a hollow flap."""
    rub = 0.3 * noise(0.14, 500, 1900, seed=1) * curve(0.14, 0, 0.5, 1, 0)
    flap = noise(0.1, 250, 1200, seed=2) * struck(0.1, 0.02)
    return arrange([(0, rub), (0.12, flap), (0.12, 0.6 * bubble(0.08, 310, 230))])


def egg() -> Wave:
    """A light tock, and a smaller one as it rocks."""
    return arrange([(0, _knock(780, 0.013)), (0.085, 0.35 * _knock(860, 0.009))])


def splash() -> Wave:
    """A plop, its spray, and the drops that fall back."""
    spray = 0.4 * noise(0.35, 700, 3200) * struck(0.35, 0.09, attack=0.015)
    drops = (0.4 * 0.8**n * drip(pitch) for n, pitch in enumerate((820, 1100, 700, 980)))
    plop = bubble(0.11, 280, 380, 640)
    return arrange([(0, plop), (0.02, spray), (0.15, one_by_one(0.07, drops))])


def drip(pitch: float) -> Wave:
    """A bubble's note rises as it nears the surface."""
    return bubble(0.06, pitch, 1.15 * pitch, 1.6 * pitch)


def apple() -> Wave:
    """A thud and a little bounce, while the wicker gives."""
    thud = layer(bubble(0.13, 250, 165, 140), 0.5 * _knock(330, 0.02))
    wicker = 0.12 * noise(0.2, 800, 2600) * wobble(0.2, 55, 0.8) * struck(0.2, 0.07, attack=0.01)
    return arrange([(0, thud), (0.01, wicker), (0.13, 0.3 * thud)])


def crunch() -> Wave:
    """One crisp bite and a duller chew. Each is a run of cracks, uneven so as not to buzz."""

    def bite(top: float) -> Wave:
        starts = 0, 0.014, 0.035, 0.046, 0.071, 0.089, 0.118, 0.15
        return arrange(
            (start, 0.87**n * noise(0.04, top / 5, top, seed=n) * struck(0.04, 0.008))
            for n, start in enumerate(starts)
        )

    return arrange([(0, bite(3400)), (0, 0.4 * bubble(0.06, 240, 170)), (0.26, 0.45 * bite(1900))])


def till() -> Wave:
    """Ka-ching: the key, the bell, and the drawer rolling out with its coins."""
    key = one_by_one(0.05, [0.7 * _knock(420, 0.012), 0.8 * _knock(560, 0.012)])
    ching = layer(0.6 * bell("C6", 0.7), 0.6 * bell("A6", 0.7), 0.4 * clink("A6"))
    drawer = 0.12 * noise(0.25, 300, 1500) * wobble(0.25, 38, 0.7) * held(0.25, 0.06, 0.06)
    coins = one_by_one(0.045, (0.25 * clink(note) for note in ("D6", "G6", "F6")))
    return arrange([(0, key), (0.14, ching), (0.2, drawer), (0.44, coins)])


def _knock(pitch: float, decay: float) -> Wave:
    """Something hollow, too brief to have a note."""
    body = layer(tone(curve(0.1, pitch)), 0.4 * tone(curve(0.1, 2.3 * pitch)))
    return (body + 0.5 * noise(0.1, pitch, 3 * pitch)) * struck(0.1, decay)
