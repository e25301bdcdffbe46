"""The art cache: each picture is painted once for the window's size, and kept while in use."""

from collections.abc import Iterable, Iterator
from threading import Event

import pygame
from pygame import Rect, Surface

from piggy_bank.stage.painter import LINE_PITCH, Image, Painter
from piggy_bank.stage.pictures import Backdrop, Panel, Picture, Plate, Stack, Svg, Text, Veil, stack
from piggy_bank.worker import Worker

SCREENFULS_KEPT = 5


class Studio:
    def __init__(self, painter: Painter) -> None:
        self.painter = painter
        self._images: dict[Picture, Image] = {}
        """The least recently used comes first."""
        self._pixels = 0
        self._painted_ahead: dict[Picture, Image] = {}

    def image(self, picture: Picture) -> Image:
        image = self._images.pop(picture, None)
        if image is None:
            image = self._painted_ahead.pop(picture, None) or self._paint(picture)
            self._pixels += _area(image)
            self._make_room()
        self._images[picture] = image
        return image

    def prepare(self, pictures: Iterable[Picture], worker: Worker) -> Event:
        """Rasterise the SVG in `pictures` in the background, so that no frame waits for it."""
        wanted = {part for picture in pictures for part in self._unpainted(picture)}
        ahead = {
            picture: image for picture, image in self._painted_ahead.items() if picture in wanted
        }
        self._painted_ahead, missing = ahead, wanted - ahead.keys()
        done = Event()

        def paint() -> None:
            ahead.update((picture, self._paint(picture)) for picture in missing)

        worker.do(paint, done.set)
        return done

    def _unpainted(self, picture: Picture) -> Iterator[Picture]:
        if picture in self._images or isinstance(picture, Text | Plate):  # fonts: one thread
            return
        if isinstance(picture, Stack):
            for layer, _, _ in picture.layers:
                yield from self._unpainted(layer)
        else:
            yield picture

    def _paint(self, picture: Picture) -> Image:
        match picture:
            case Svg():
                return self.painter.svg(picture)
            case Text():
                return self.painter.text(picture)
            case Panel():
                return self.painter.panel(picture)
            case Plate(text, fill):
                ink, scale = self.image(text).surface, self.painter.viewport.scale
                lines = max(1, round(ink.height / scale / text.size / LINE_PITCH))
                height = text.size * (lines * LINE_PITCH + 0.15)
                box = Panel(ink.width / scale + text.size * 1.2, height, text.size * 0.6, fill)
                return self._flatten(stack(box, text))
            case Backdrop():
                return self.painter.backdrop(picture)
            case Veil():
                return self.painter.veil(picture)
            case Stack():
                return self._flatten(picture)

    def _flatten(self, picture: Stack) -> Image:
        scale = self.painter.viewport.scale
        placed = []
        for layer, x, y in picture.layers:
            surface, left, top = self.image(layer)
            surface.set_alpha(255)
            corner = round(left + x * scale), round(top + y * scale)
            placed.append((surface, Rect(corner, surface.size)))
        whole = placed[0][1].unionall([rect for _, rect in placed])
        flat = Surface(whole.size, pygame.SRCALPHA)
        flat.fblits([(surface, rect.move(-whole.x, -whole.y)) for surface, rect in placed])
        return Image(flat, whole.x, whole.y)

    def _make_room(self) -> None:
        width, height = self.painter.viewport.size
        while self._images and self._pixels > SCREENFULS_KEPT * width * height:
            self._pixels -= _area(self._images.pop(next(iter(self._images))))


def _area(image: Image) -> int:
    return image.surface.width * image.surface.height
