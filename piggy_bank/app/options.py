"""The command line. Its flags are for contributors and tests; a family needs none."""

import re
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple, NoReturn

from piggy_bank import __version__

WIDTHS, HEIGHTS = range(320, 7681), range(180, 4321)
FASTEST = 1000


class Options(NamedTuple):
    windowed: tuple[int, int] | None = None
    data_dir: Path | None = None
    seed: int | None = None
    speed: float = 1
    trace: Path | None = None
    time_frames: bool = False


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {' '.join(message.split())}\n")


def parse(arguments: Sequence[str] | None = None) -> Options:
    parser = _Parser("piggy-bank", description="A first addition card game for ages 4 to 6.")
    add = parser.add_argument
    add("--version", action="version", version=f"piggy-bank {__version__}")
    add(
        "--windowed",
        type=window_size,
        metavar="WxH",
        help="a window of this size, whatever is saved",
    )
    add("--data-dir", type=Path, metavar="DIR", help="keep settings and progress here")
    add("--seed", type=int, metavar="N", help="repeatable shuffles and problems")
    add("--speed", type=_speed, default=1, metavar="X", help="run the game's clock X times faster")
    add("--trace", type=_appendable, metavar="FILE", help="append a JSON record of what is shown")
    add("--time-frames", action="store_true", help="add each frame's milliseconds to the trace")
    options = Options(**vars(parser.parse_args(arguments)))
    if options.time_frames and not options.trace:
        parser.error("argument --time-frames: needs --trace")
    return options


def window_size(text: str) -> tuple[int, int]:
    size = re.fullmatch(r"(\d{1,5})[xX×](\d{1,5})", text)
    if not size or int(size[1]) not in WIDTHS or int(size[2]) not in HEIGHTS:
        raise ArgumentTypeError(f"{text!r} is not a size from 320x180 to 7680x4320")
    return int(size[1]), int(size[2])


def _speed(text: str) -> float:
    if not re.fullmatch(r"\d*\.?\d+", text) or not 0 < float(text) <= FASTEST:
        raise ArgumentTypeError(f"{text!r} is not a number above 0 and at most {FASTEST}")
    return float(text)


def _appendable(text: str) -> Path:
    try:
        Path(text).open("ab").close()
    except OSError as error:
        raise ArgumentTypeError(f"cannot write to {text!r}: {error.strerror}") from error
    return Path(text)
