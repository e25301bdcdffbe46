"""Draws the game's pictures in a PDF, as `stage/painter.py` does in a window."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO

from reportlab import rl_config
from reportlab.graphics import renderPDF
from reportlab.lib.units import mm
from reportlab.lib.utils import simpleSplit
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.pdfdoc import PDFResourceDictionary
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas
from svglib.svglib import svg2rlg

from piggy_bank.app.application import ART, FONT
from piggy_bank.stage.lettering import DIGIT_HEIGHT, LINE_PITCH
from piggy_bank.stage.pictures import Panel, Picture, Stack, Svg, Text
from piggy_bank.stage.svg import SVG_ROOT
from piggy_bank.stage.viewport import Point
from piggy_bank.widgets import palette
from tools.printing import paper

TYPEFACE = "Andika"
CUT_LINE = "#777777"
INK_SAVINGS = {
    rb"url\(#paper\)": b"#ffffff",  # a card's cream
    rb"url\(#glaze\)": b"#fff2f5",  # the pink of the mat's pig
    rb'<\w+ [^>]*fill="#4a2540" opacity="0\.[01]\d*"/>': b"",  # shadows
}

rl_config.useA85 = False  # which would make the file a quarter larger
pdfmetrics.registerFont(TTFont(TYPEFACE, FONT))


class _Canvas(Canvas):
    def clipPath(self, path, stroke=1, fill=0, fillMode=None):  # noqa: N802, N803 (ReportLab's)
        """svglib paints a shape black before its gradient, which leaves a dark fringe."""
        super().clipPath(path, stroke, 0, fillMode)


class Pen:
    """Places are in millimetres and run down the page. Nothing it writes holds a date."""

    def __init__(self, title: str, language: str) -> None:
        size = paper.WIDTH * mm, paper.HEIGHT * mm
        self._canvas = _Canvas(None, size, invariant=True, initialFontName=TYPEFACE, lang=language)
        self._canvas.setTitle(title)
        for describe in self._canvas.setAuthor, self._canvas.setSubject, self._canvas.setCreator:
            describe("")

    @contextmanager
    def page(self, bookmark: str | None = None) -> Iterator[int]:
        """Gives the page's number."""
        canvas = self._canvas
        if bookmark:
            canvas.bookmarkPage(bookmark)
            canvas.addOutlineEntry(bookmark, bookmark)
        canvas.transform(mm, 0, 0, mm, 0, paper.HEIGHT * mm)
        yield canvas.getPageNumber()
        canvas.showPage()

    def finish(self) -> bytes:
        return self._canvas.getpdfdata()

    @contextmanager
    def moved(self, to: Point, scale: float = 1, angle: float = 0) -> Iterator[None]:
        self._canvas.saveState()
        self._canvas.translate(to[0], -to[1])
        self._canvas.rotate(angle)
        self._canvas.scale(scale, scale)
        yield
        self._canvas.restoreState()

    def put(self, picture: Picture, at: Point, scale: float = 1) -> None:
        """`scale` is the millimetres to one of the picture's units."""
        with self.moved(at, scale):
            match picture:
                case Svg():
                    self._svg(picture)
                case Text(outline=None):
                    self._text(picture)
                case Panel(lip=None):
                    self._panel(picture)
                case Stack(layers):
                    for layer, x, y in layers:
                        self.put(layer, (x, y))
                case _:
                    raise ValueError(f"there is no way to print {picture}")

    def write(
        self, words: str, corner: Point, width: float, size: float, colour: str = palette.INK
    ) -> float:
        """A paragraph of as many lines as it needs. Gives where it ends, down the page."""
        x, y = corner
        for line in simpleSplit(words, TYPEFACE, size, width):
            self.put(Text(line, size, colour, "left"), (x, y + size * LINE_PITCH / 2))
            y += size * LINE_PITCH
        self.need(y, words)
        return y

    def need(self, down_to: float, what: str) -> None:
        """A translation may be too long for its page."""
        if down_to > paper.BOTTOM:
            raise ValueError(f"this runs off the page: {what}")

    def cut_line(self, start: Point, end: Point) -> None:
        with self.moved((0, 0)):
            self._canvas.setStrokeColor(CUT_LINE)
            self._canvas.setLineWidth(0.2)
            self._canvas.setDash(1.5, 1)
            self._canvas.line(start[0], -start[1], end[0], -end[1])

    def _svg(self, picture: Svg) -> None:
        name = picture.name.replace("/", ".")
        if not self._canvas.hasForm(name):
            self._keep(name, (ART / f"{picture.name}.svg").read_bytes())
        self._canvas.scale(picture.scale, picture.scale)
        self._canvas.doForm(name)

    def _keep(self, name: str, source: bytes) -> None:
        """Store a drawing once, about its centre, however often it is shown."""
        canvas = self._canvas
        width, height = map(int, SVG_ROOT.search(source).group(1, 2))
        for costly, cheap in INK_SAVINGS.items():
            source = re.sub(costly, cheap, source)
        drawing = svg2rlg(BytesIO(source))
        drawing.initialFontName = TYPEFACE
        canvas.beginForm(name, -width / 2, -height / 2, width / 2, height / 2)
        canvas.translate(-width / 2, -height / 2)
        canvas.scale(width / drawing.width, height / drawing.height)
        renderPDF.draw(drawing, canvas, 0, 0)
        # ReportLab lists the gradients and opacities of a page, but forgets those of a form.
        resources = PDFResourceDictionary()
        resources.basicFonts()
        resources.setShading(canvas._shadingUsed)
        resources.ExtGState = canvas._extgstate.getState() or {}
        canvas.endForm(Resources=resources)

    def _text(self, text: Text) -> None:
        """On one line, which shrinks to fit."""
        size, wide = text.size, pdfmetrics.stringWidth(text.text, TYPEFACE, text.size)
        if text.width and wide > text.width:
            size *= text.width / wide
        self._canvas.setFont(TYPEFACE, size)
        self._canvas.setFillColor(text.colour)
        draw = self._canvas.drawString if text.align == "left" else self._canvas.drawCentredString
        draw(0, -size * DIGIT_HEIGHT / 2, text.text)

    def _panel(self, panel: Panel) -> None:
        canvas, filled, lined = self._canvas, panel.fill != "none", panel.outline != "none"
        if filled:
            canvas.setFillColor(palette.WHITE if panel.fill == palette.CREAM else panel.fill)
        if lined:
            canvas.setStrokeColor(panel.outline)
            canvas.setLineWidth(panel.line)
        corner = -panel.width / 2, -panel.height / 2
        canvas.roundRect(*corner, panel.width, panel.height, panel.radius, lined, filled)
