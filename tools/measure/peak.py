"""Peak memory over a game and two sittings in full screen, beside GCompris in its addition."""

import argparse
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from piggy_bank.family.family import Family
from piggy_bank.family.settings import Settings
from tools.harness.desktop import Desktop, virtual_desktop
from tools.harness.driver import PlayError, Program, running
from tools.harness.playthrough import play_a_game, practise
from tools.measure import outside

ADDITION = outside.GCOMPRIS, "-f", "--software-renderer", "--launch", "learn_additions"
SETTLE_SECONDS = 8


def in_play(executable: Path, desktop: Desktop, home: Path, screen: str, speed: str) -> float:
    save = outside.saved(Family(settings=Settings(full_screen=True)), home / "save")
    program = Program([executable, "--data-dir", save], outside.plain_environment(home))
    with running(program, desktop, "--seed", "1", "--speed", speed) as game:
        play_a_game(game)
        for _ in range(2):
            game.tap("home", "title")
            practise(game)
        if "{}x{}".format(*desktop.size(game.window)) != screen:
            raise PlayError("the game did not fill the screen")
        return outside.megabytes(game.process.pid, peak=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("executable", type=Path, help="the Linux package's piggy-bank")
    parser.add_argument("screens", nargs="*", default=["1920x1080", "3840x2160"], metavar="WxH")
    parser.add_argument("--speed", default="8", help="of the game's clock")
    options = parser.parse_args()
    outside.need(str(options.executable.absolute()), outside.GCOMPRIS)
    for screen in options.screens:
        with virtual_desktop(screen) as desktop, TemporaryDirectory() as scratch:
            home = Path(scratch)
            for _ in range(2):  # its first start shows a welcome
                with outside.started(ADDITION, desktop, home) as process:
                    time.sleep(SETTLE_SECONDS)
                    peer = outside.megabytes(process)
            ours = in_play(options.executable.absolute(), desktop, home, screen, options.speed)
        print(f"{screen}: peak {ours:.0f} MB; GCompris holds {peer:.0f} MB; {ours / peer:.2f}×")


if __name__ == "__main__":
    main()
