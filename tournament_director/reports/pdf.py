"""What is on a page, and how pages become a PDF. Positions are points from the top left corner."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from io import BytesIO
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from .fonts import FONT_LOCK, own_font
from .lettering import LEADING, Block, Runs

if TYPE_CHECKING:
    from PIL.Image import Image

Align = Literal["left", "centre", "right"]
Progress = Callable[[int, int], object]  # pages done, and pages in all; 0 while that is not yet known

BLACK, GREY, WHITE = 0.0, 0.6, 1.0
_SHIFT = {"left": 0.0, "centre": 0.5, "right": 1.0}
_BASELINE = 0.96  # of the size, below the top of a line: centres capitals and digits in it
_ARC = 0.448  # where a Bézier curve's handles lie for a quarter circle


class Picture(NamedTuple):
    image: "Image"
    left: float
    top: float
    width: float
    height: float


class PdfPage:
    """One page. It writes its own PDF operators: reportlab's calls are too slow for thousands of seats."""

    def __init__(self, height: float) -> None:
        self.height = height
        self._shapes: list[str] = []
        self._texts: list[tuple[float, float, float, Runs]] = []

    def write(self, block: Block, x: float, top: float, align: Align = "left") -> None:
        size = block.size
        for index, line in enumerate(block.lines):
            if line.width:
                baseline = self.height - top - size * (_BASELINE + index * LEADING)
                self._texts.append((x - line.width * size * _SHIFT[align], baseline, size, line.runs))

    def write_centred(self, block: Block, x: float, middle: float, align: Align = "centre") -> None:
        self.write(block, x, middle - block.height / 2, align)

    def rule(self, left: float, right: float, y: float, weight: float = 0.4, shade: float = BLACK) -> None:
        y = self.height - y
        self._shapes.append(f"{weight} w {shade} G {left:.1f} {y:.1f} m {right:.1f} {y:.1f} l S")

    def box(
        self, left: float, top: float, width: float, height: float, radius: float, weight: float, dashed: bool = False
    ) -> None:
        """Draw a box that is white inside, with round corners."""
        pen = f"{weight} w {BLACK} G {WHITE} g {'[2 3] 0 d' if dashed else ''}"
        corner = f"1 0 0 1 {left:.1f} {self.height - top - height:.1f} cm"
        self._shapes.append(f"q {pen} {corner} {_outline(width, height, radius)} b Q")

    def figure(self, path: str, x: float, y: float, scale: float) -> None:
        """Draw `path`, which is PDF operators round the origin with y upwards. Its colours do not outlast it."""
        self._shapes.append(f"q {scale} 0 0 {scale} {x:.1f} {self.height - y:.1f} cm {path} Q")

    def operators(self, shown: Callable[[Runs, float], str]) -> str:
        texts = [f"1 0 0 1 {x:.1f} {y:.1f} Tm {shown(runs, size)}" for x, y, size, runs in self._texts]
        return "\n".join((*self._shapes, "BT", *texts, "ET"))


@lru_cache(maxsize=64)
def _outline(width: float, height: float, radius: float) -> str:
    near = radius * _ARC
    steps = (
        (radius, 0, "m"),
        (width - radius, 0, "l"),
        (width - near, 0, width, near, width, radius, "c"),
        (width, height - radius, "l"),
        (width, height - near, width - near, height, width - radius, height, "c"),
        (radius, height, "l"),
        (near, height, 0, height - near, 0, height - radius, "c"),
        (0, radius, "l"),
        (0, near, near, 0, radius, 0, "c"),
    )
    return " ".join(part if isinstance(part, str) else f"{part:.1f}" for step in steps for part in step)


def write_pdf(
    leaves: Sequence[PdfPage], size: tuple[float, float], title: str, progress: Progress, logo: Picture | None = None
) -> bytes:
    """Write the pages as a PDF, with the logo on each."""
    file = BytesIO()
    canvas = _canvas(file, size)
    canvas.setTitle(title)
    canvas.setCreator("Tournament Director")
    canvas.setAuthor("")
    canvas.setSubject("")
    if logo:
        from reportlab.lib.utils import ImageReader

        canvas.beginForm("logo")  # or reportlab would digest the picture again for every page
        canvas.drawImage(ImageReader(logo.image), logo.left, size[1] - logo.top - logo.height, logo.width, logo.height)
        canvas.endForm()

    @cache
    def shown(runs: Runs, size: float) -> str:
        return " ".join([font.show(text, size, canvas._doc) for font, text in runs])

    for done, pdf_page in enumerate(leaves, 1):
        if logo:
            canvas.doForm("logo")
        canvas.setPageSize((size[0], pdf_page.height))
        canvas.addLiteral(pdf_page.operators(shown))
        canvas.showPage()
        progress(done, len(leaves))
    with FONT_LOCK:
        canvas.save()
    return file.getvalue()


def _canvas(file: BytesIO, size: tuple[float, float]) -> Any:
    with FONT_LOCK:
        from reportlab import rl_config
        from reportlab.pdfgen.canvas import Canvas

    rl_config.useA85 = 0  # compressed pages need no second, much slower encoding
    font = own_font(False).name  # rather than Helvetica, which would not be embedded
    return Canvas(file, pagesize=size, pageCompression=1, initialFontName=font)  # type: ignore[arg-type]
