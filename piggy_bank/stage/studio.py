"""The art cache: each picture is painted once for the window's size, and kept while in use."""

from collections.abc import Collection, Iterable, Iterator
from functools import partial
from threading import Event
from time import perf_counter

import pygame
from pygame import Rect, Surface

from piggy_bank.stage.image import Image
from piggy_bank.stage.lettering import LINE_PITCH
from piggy_bank.stage.painter import Band, Painter
from piggy_bank.stage.pictures import Backdrop, Panel, Picture, Plate, Stack, Svg, Text, Veil, stack
from piggy_bank.stage.workshop import Order, Workshop

SPARE_SCREENFULS = 0.5
"""Of pictures that are not on show, in case they come back."""
SWEPT_PIXELS = 500_000
Part = Picture | Band
"""What has a surface of its own. A backdrop has none: it is a row of bands."""


class Studio:
    """The workshop only rasterises. Fonts, and surfaces in the cache, are for the main thread."""

    def __init__(self, painter: Painter, workshop: Workshop) -> None:
        self.painter, self._workshop = painter, workshop
        self._images: dict[Part, Image] = {}
        """The least recently used comes first."""
        self._orders: dict[Part, Order] = {}
        self._on_show: Collection[Part] = ()
        self._reserved: Collection[Part] = ()
        self._looked_at: set[Picture] = set()
        self._spare, self._unswept = SPARE_SCREENFULS, 0

    def parts(self, picture: Picture, share: float = 1) -> Iterable[Part]:
        """Of a backdrop, those in the left `share` of the window."""
        if not isinstance(picture, Backdrop):
            return (picture,)
        edge = share * (self.painter.viewport.size[0] + 1)
        return [band for band in self.painter.bands(picture) if band.left < edge]

    def image(self, part: Part) -> Image:
        image = self._images.pop(part, None)
        if image is None:
            order = self._orders.pop(part, None)
            image = order.fill() if order else self._paint(part)
        self._images[part] = image
        return image

    def order(self, pictures: Iterable[Picture], share: float = 1) -> list[Part]:
        """Have the workshop begin on `pictures`, and give all that is still to be painted."""
        steps = [*dict.fromkeys(step for one in pictures for step in self._steps(one, share))]
        for step in steps:
            if isinstance(step, Svg | Panel | Band) and step not in self._orders:
                paint = partial(self._paint, step)
                self._orders[step] = self._workshop.order(paint, slow=isinstance(step, Band))
        return sorted(steps, key=lambda step: not isinstance(step, Text | Plate))

    def work_on(self, steps: list[Part], seconds: float) -> bool:
        """Whether that was long enough to finish them."""
        deadline = perf_counter() + seconds
        for step in steps:
            order, left = self._orders.get(step), deadline - perf_counter()
            if left <= 0 or (order and not order.done.wait(left)):
                return False
            self.image(step)
        return True

    def look_ahead(self, pictures: Iterable[Picture]) -> None:
        """Begin on one of `pictures`, if idle. One that then finds no room is not tried again."""
        fresh = (picture for picture in pictures if picture not in self._looked_at)
        if not self._orders and (picture := next(fresh, None)):
            self._looked_at.add(picture)
            self.order([picture])

    def reserve(self, pictures: list[Picture], share: float) -> Event:
        """Prepare a new scene's pictures, in place of any other orders. Set when they are ready."""
        self.cancel_orders()
        self._reserved = {part for one in pictures for part in self.parts(one)}
        if any(isinstance(part, Band) and part not in self._images for part in self._reserved):
            self._spare = 0  # a new place has other things in it
            self._looked_at.clear()
            self._discard()
        self.order(pictures, share)
        return self._workshop.when_done()

    def clear_the_stage(self) -> None:
        self._on_show = ()
        self._discard()

    def release(self) -> None:
        """What was reserved is on show now, or no longer wanted."""
        self._reserved, self._spare = (), SPARE_SCREENFULS

    def tidy(self, on_show: Collection[Part]) -> None:
        for part in [part for part, order in self._orders.items() if order.done.is_set()]:
            self.image(part)
        self._on_show = on_show
        self._discard()

    def cancel_orders(self) -> None:
        while self._orders:
            self._orders.popitem()[1].wanted = False

    def _discard(self) -> None:
        width, height = self.painter.viewport.size
        room = self._spare * width * height
        layers = {step for part in self._reserved for step in self._unflattened(part)}
        for part, (surface, _, _) in reversed([*self._images.items()]):
            if not any(part in kept for kept in (self._on_show, self._reserved, layers)):
                pixels = surface.width * surface.height
                if isinstance(part, Band) or (room := room - pixels) < 0:
                    del self._images[part]
                    self._unswept += pixels
        if self._unswept > SWEPT_PIXELS:
            self._unswept = 0
            self._workshop.sweep()

    def _unflattened(self, part: Part) -> Iterator[Part]:
        if isinstance(part, Stack) and part not in self._images:
            for layer, _, _ in part.layers:
                yield layer
                yield from self._unflattened(layer)

    def _steps(self, picture: Picture, share: float = 1) -> Iterator[Part]:
        """Its unpainted parts, with a stack's layers before the stack."""
        for part in self.parts(picture, share):
            if part not in self._images:
                for layer, _, _ in part.layers if isinstance(part, Stack) else ():
                    yield from self._steps(layer)
                yield part

    def _paint(self, part: Part) -> Image:
        match part:
            case Svg():
                return self.painter.svg(part)
            case Text():
                return self.painter.text(part)
            case Panel():
                return self.painter.panel(part)
            case Plate(text, fill):
                ink, scale = self.image(text).surface, self.painter.viewport.scale
                lines = max(1, round(ink.height / scale / text.size / LINE_PITCH))
                height = text.size * (lines * LINE_PITCH + 0.15)
                box = Panel(ink.width / scale + text.size * 1.2, height, text.size * 0.6, fill)
                return self._flatten(stack(box, text))
            case Band():
                return self.painter.band(part)
            case Veil():
                return self.painter.veil(part)
            case Stack() | Backdrop():
                return self._flatten(part if isinstance(part, Stack) else stack(part))

    def _flatten(self, picture: Stack) -> Image:
        scale = self.painter.viewport.scale
        placed = []
        for layer, x, y in picture.layers:
            for surface, left, top in map(self.image, self.parts(layer)):
                if surface.get_masks()[3]:
                    surface.set_alpha(255)
                corner = round(left + x * scale), round(top + y * scale)
                placed.append((surface, Rect(corner, surface.size)))
        whole = placed[0][1].unionall([rect for _, rect in placed])
        flat = Surface(whole.size, pygame.SRCALPHA)
        flat.fblits([(surface, rect.move(-whole.x, -whole.y)) for surface, rect in placed])
        return Image(flat, whole.x, whole.y)
