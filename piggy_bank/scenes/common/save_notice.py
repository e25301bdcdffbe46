"""One line for the grown-up, when something has gone wrong with the save."""

from piggy_bank.practice.wording import N_
from piggy_bank.scenes.common.context import Context
from piggy_bank.stage.pictures import Plate, Text
from piggy_bank.stage.sprite import Sprite
from piggy_bank.stage.timeline import Script
from piggy_bank.storage.problem import Cause, Problem
from piggy_bank.widgets import palette

AT = 640, 701
"""Below the captions and every button."""
NOTICES = {
    Cause.DAMAGED: N_("The save was damaged, and is now {file}. The last good copy is in use."),
    Cause.DAMAGED_NO_COPY: N_(
        "The save was damaged, and is now {file}. There was no good copy, so play starts afresh."
    ),
    Cause.TOO_LARGE: N_(
        "The save was too large, and is now {file}. The last good copy is in use, if there was one."
    ),
    Cause.NEWER: N_(
        "A newer version of the game wrote {file}. It is left as it is, and nothing is being saved."
    ),
    Cause.UNREADABLE: N_(
        "{file} cannot be opened. It is left as it is, and nothing is being saved."
    ),
    Cause.CANNOT_WRITE: N_("{file} cannot be written. You can play, but nothing is being saved."),
}
MISSING = N_("{file} was missing. The last good copy is in use.")


class SaveNotice(Sprite):
    problem: Problem | None = None

    def __init__(self, context: Context) -> None:
        super().__init__(at=AT)
        self._context = context
        self.refresh()

    def refresh(self) -> None:
        """Saves are written in the background, so a problem may come or go at any moment."""
        problem = self._context.store.problem
        if problem is not self.problem:
            self.problem, self.picture = problem, self._plate(problem) if problem else None

    def watch(self) -> Script:
        while True:
            yield
            self.refresh()

    def _plate(self, problem: Problem) -> Plate:
        # A damaged file would have been given another name.
        missing = problem.cause is Cause.DAMAGED and problem.path == self._context.store.path
        notice = self._context.gettext(MISSING if missing else NOTICES[problem.cause])
        text = Text(notice.format(file=problem.path.name), 21, palette.PLUM, width=1230)
        return Plate(text, palette.PALE_GOLD)
