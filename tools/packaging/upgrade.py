"""A child plays version 1.0.0, the new version is installed over it, and they play on."""

import json
import re
import shutil
from collections.abc import Callable

from tools.harness.desktop import Desktop
from tools.harness.driver import Program, RunningGame, running
from tools.harness.playthrough import FLAGS, practise
from tools.packaging.shell import PackagingError


def try_upgrade(program: Program, desktop: Desktop, upgrade: Callable[[], object]) -> str:
    """`program` starts whichever is installed. Its save folder is left empty."""
    folder = program.save_folder
    assert folder, "an upgrade is tried on the folder that the game chooses"
    with running(program, desktop, *FLAGS) as game:
        game.tap("practice", "picker")
        game.play_until(lambda: {"go", "home"} <= game.targets.keys(), lambda: _old_way_on(game))
        game.close()
    old_save = (folder / "save.json").read_bytes()
    (child,) = json.loads(old_save)["people"].values()
    upgrade()
    with running(program, desktop, *FLAGS) as game:
        opened = [
            (one["animal"], one["age"], one["owns"]) for one in game.latest("family")["people"]
        ]
        if not child["prizes"] or opened != [(child["animal"], child["age"], child["prizes"])]:
            raise PackagingError(f"an upgrade turned {child} into {opened}")
        practise(game)
        game.close()
    if (folder / "save.format-1.json").read_bytes() != old_save:
        raise PackagingError("an upgrade did not keep the old save")
    shutil.rmtree(folder)
    return "installed over 1.0.0; the child kept their prize, and played on"


def _old_way_on(game: RunningGame) -> str | None:
    right = f"answer-{game.latest('problem').get('answer')}"
    ways = [name for name in game.targets if re.fullmatch(r"go|step|card-.*|answer-.*", name)]
    return right if right in ways else next(iter(ways), None)
