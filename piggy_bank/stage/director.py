"""The scene manager: which scene is on, what is open over it, and the wipe between scenes."""

from collections.abc import Callable
from threading import Event

from pygame import Rect, Surface

from piggy_bank.stage.motion import smooth
from piggy_bank.stage.painter import Painter
from piggy_bank.stage.pictures import Picture
from piggy_bank.stage.renderer import Renderer
from piggy_bank.stage.scene import Scene
from piggy_bank.stage.sprite import Sprite
from piggy_bank.stage.studio import Studio
from piggy_bank.stage.trace import Trace
from piggy_bank.stage.viewport import Viewport
from piggy_bank.stage.workshop import Workshop

GUARD_SECONDS = 0.4
"""Input is ignored for this long after the screen changes."""
WIPE_SECONDS = 0.45
HEAD_START = 0.2
"""The share of a backdrop that is painted before a wipe. Two whole ones are never held at once."""
CURTAIN_SIDE = 240


class Director:
    def __init__(self, painter: Painter, curtain: Picture, trace: Trace) -> None:
        self.scenes: list[Scene] = []
        """The scene, then any overlays. Only the last one runs, or is heard."""
        self.overhead = Sprite()
        """Drawn over every scene."""
        self._curtain_tile, self._trace = curtain, trace
        self._curtain = Sprite()
        self.workshop = Workshop()
        self._next: tuple[Scene, bool, Event] | None = None
        self._next_unwatched = False
        self._wipe_left = self._guard_left = 0.0
        self._equip(painter)

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    @property
    def viewport(self) -> Viewport:
        return self.studio.painter.viewport

    @property
    def roots(self) -> list[Sprite]:
        """All that the renderer is handed, back to front. Of the overlays, only the last."""
        shown = self.scenes[:1] + self.scenes[1:][-1:]
        return [*(scene.root for scene in shown), self.overhead, self._curtain]

    @property
    def listening(self) -> bool:
        return self._guard_left <= 0 and not (self._next or self.wiping)

    @property
    def preparing(self) -> Event | None:
        """While a scene's art is being painted: set when that is done."""
        return self._next[2] if self._next else None

    @property
    def behind(self) -> bool:
        """The last frame lacked pictures that are still being painted."""
        return self._renderer.behind_since is not None

    @property
    def wiping(self) -> bool:
        return bool(self._curtain.children)

    def show(self, scene: Scene, wipe: bool) -> None:
        """Change to `scene` as soon as its art is ready."""
        if self.scenes:
            pictures = [*_pictures(scene), self._curtain_tile]
            self._next = scene, wipe, self.studio.reserve(pictures, HEAD_START if wipe else 1)
        else:
            self._change_to(scene, wipe=False)

    def open(self, overlay: Scene) -> None:
        """Stop the scene where it is, behind `overlay`."""
        self.scene.voice.hold()
        self._enter(overlay)

    def close(self, then: Callable[[], None] = lambda: None) -> None:
        """If `then` changes the scene, the overlay stays up, or the old scene would flash by."""
        overlay = self.scenes.pop()
        overlay.voice.hold()
        self.scene.come_back()
        self._announce()
        self.scene.voice.resume()
        then()
        if self._next:
            self.scene.voice.hold()
            self.scenes.append(overlay)

    def look_away(self) -> None:
        """Tell the scene that the window has been left; or, if it is leaving, the next one."""
        if self._next:
            self._next_unwatched = True
        else:
            self.scene.look_away()

    def guard(self, seconds: float) -> None:
        self._guard_left = max(self._guard_left, seconds)

    def advance(self, seconds: float, running: bool) -> None:
        """Unless `running`, the scene stands still and is not changed."""
        self._guard_left -= seconds
        if running and self._next and self._next[2].is_set():
            scene, wipe, _ = self._next
            self._next = None
            self.scene.voice.hold()
            self._change_to(scene, wipe)
        if self.wiping and not self.behind:  # it uncovers nothing that is still being painted
            self._wipe(seconds)
        if running:
            self.scene.advance(seconds)

    def draw(self, window: Surface, hurried: bool = False) -> list[Rect]:
        """Bring `window` up to date, and give the parts that changed.

        If `hurried`, new pictures that are slow to paint may come a few frames late.
        """
        if window.size != self.viewport.size:
            old = self.studio.painter
            self.studio.cancel_orders()
            self._equip(Painter(old.art_folder, old.font_file, Viewport(window.size)))
        roots = self.roots
        changed = [root for root in roots if root.settle()]
        if not (changed or self.behind or self._renderer.poser.lagging):
            return []
        visible = self.viewport.visible
        edge = self._curtain.x + CURTAIN_SIDE / 2 - visible.left
        share = min(1, max(0, edge / visible.w)) if self.wiping else 1
        if not self._next:
            self.studio.release()
        areas = self._renderer.draw(roots, window, share, hurried)
        if hurried and not (self._next or self.wiping or self.behind):
            self.studio.look_ahead(self.scenes[0].ahead)
        return areas

    def repaint(self) -> None:
        """Draw everything afresh in the next frame."""
        self._curtain.clear()
        self._renderer.start_over()
        self.overhead.changed = True

    def stop(self) -> None:
        self.studio.cancel_orders()
        self.workshop.close()

    def _equip(self, painter: Painter) -> None:
        self.studio = Studio(painter, self.workshop)
        self._renderer = Renderer(self.studio)
        for scene in self.scenes:
            scene.fit(self.viewport.visible)
        self.repaint()

    def _change_to(self, scene: Scene, wipe: bool) -> None:
        self.scenes.clear()
        if wipe:
            # The old scene's pixels stay in the window until the curtain has passed over them.
            self.repaint()
            self.studio.clear_the_stage()
            visible = self.viewport.visible
            for top in range(int(visible.top) - 1, int(visible.bottom) + 1, CURTAIN_SIDE - 2):
                self._curtain.add(Sprite(self._curtain_tile, (0, top + CURTAIN_SIDE / 2)))
            self._wipe_left = WIPE_SECONDS
        self._enter(scene)
        if self._next_unwatched:
            self._next_unwatched = False
            self.look_away()

    def _enter(self, scene: Scene) -> None:
        self.scenes.append(scene)
        self._announce()
        scene.enter()

    def _announce(self) -> None:
        self.guard(GUARD_SECONDS)
        self.scene.fit(self.viewport.visible)
        self.scene.root.changed = True
        self._trace.write("scene", name=self.scene.name)

    def _wipe(self, seconds: float) -> None:
        self._wipe_left -= seconds
        visible = self.viewport.visible
        way = smooth(1 - max(0, self._wipe_left) / WIPE_SECONDS)
        self._curtain.x = visible.left - CURTAIN_SIDE / 2 + way * (visible.w + CURTAIN_SIDE)
        if self._wipe_left <= 0:
            self._curtain.clear()


def _pictures(scene: Scene) -> list[Picture]:
    return [sprite.picture for sprite in scene.root.descendants() if sprite.picture]
