"""One line for the grown-up, when something has befallen the save."""

from piggy_bank.practice.wording import N_
from piggy_bank.scenes.common.context import Context
from piggy_bank.stage.layout import middle
from piggy_bank.stage.pictures import Plate, Text
from piggy_bank.stage.sprite import Sprite
from piggy_bank.stage.timeline import Script
from piggy_bank.storage.trouble import Cause, Trouble
from piggy_bank.widgets import palette

AT = middle(701)
"""Below the captions and every button."""
NOTICES = {
    Cause.DAMAGED: N_("The save was damaged, and is now {file}. The last good copy is in use."),
    Cause.DAMAGED_NO_COPY: N_(
        "The save was damaged, and is now {file}. There was no good copy, so play starts afresh."
    ),
    Cause.TOO_LARGE: N_(
        "The save was too large, and is now {file}. The last good copy is in use, if there was one."
    ),
    Cause.MISSING: N_("{file} was missing. The last good copy is in use."),
    Cause.TAKEN_UP: N_("A save has arrived in the game's folder, and is now in use as {file}."),
    Cause.KEPT_ASIDE: N_(
        "A different save was found, and is kept as {file}. The one in use is save.json."
    ),
    Cause.UNUSABLE: N_(
        "A damaged file was found, and is kept as {file}. The save in use is save.json."
    ),
    Cause.NO_SPARE: N_("The spare, {file}, cannot be written. Progress is still being saved."),
    Cause.IN_USE: N_("Another copy of the game is using {file}. Nothing is being saved here."),
    Cause.NEWER: N_(
        "A newer version of the game wrote {file}. It is left as it is, and nothing is being saved."
    ),
    Cause.UNREADABLE: N_(
        "{file} cannot be opened. It is left as it is, and nothing is being saved."
    ),
    Cause.CANNOT_WRITE: N_("{file} cannot be written. You can play, but nothing is being saved."),
}


class SaveNotice(Sprite):
    trouble: Trouble | None = None

    def __init__(self, context: Context) -> None:
        super().__init__(at=AT)
        self._context = context
        self.refresh()

    def refresh(self) -> None:
        """Saves are written in the background, so a problem may come or go at any moment."""
        trouble = self._context.store.trouble
        if trouble != self.trouble:
            self.trouble, self.picture = trouble, self._plate(trouble) if trouble else None

    def watch(self) -> Script:
        while True:
            yield
            self.refresh()

    def _plate(self, trouble: Trouble) -> Plate:
        notice = self._context.gettext(NOTICES[trouble.cause])
        text = Text(notice.format(file=trouble.path.name), 21, palette.PLUM, width=1230)
        return Plate(text, palette.PALE_GOLD)
