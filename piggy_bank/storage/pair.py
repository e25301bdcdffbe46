"""The save and its spare. Only bytes that the game has read or written are ever replaced."""

from contextlib import suppress
from pathlib import Path

from piggy_bank.storage import disk
from piggy_bank.storage.codec import MAX_BYTES, encode, fingerprint
from piggy_bank.storage.found import Found, choose, find
from piggy_bank.storage.migrations import VERSION, Document
from piggy_bank.storage.trouble import Cause, ObstacleError, Trouble

LEFT_ALONE = Cause.NEWER, Cause.UNREADABLE


class Pair:
    def __init__(self, folder: Path) -> None:
        self.main, self.spare = folder / "save.json", folder / "save.last-good.json"
        self.news: Trouble | None = None
        """The last thing done that a grown-up should hear of."""
        self._ours: set[int] = set()
        """The fingerprints of what may be replaced."""
        self._adopted: Found | None = None
        """Until it is first written over."""
        self._last_aside: Path | None = None

    def adopt(self) -> Found:
        """Read both files, and make the better one ours. Nothing changes on disk."""
        main, spare = find(self.main), find(self.spare)
        chosen = self._adopted = choose(main, spare)
        if chosen.save:
            self._ours.add(chosen.fingerprint)
            if spare.leads_to(chosen):
                self._ours.add(spare.fingerprint)
        return chosen

    def mend_main(self, adopted: Found) -> None:
        """Put the spare in the main file's place if it was adopted, or clear away the damage."""
        if adopted.path == self.spare:
            if not find(self.main).exists:
                self.news = self.news or Trouble(Cause.MISSING, self.main, "the file is missing")
            self._make_way(self.main, if_damaged=Cause.DAMAGED)
            self._replace(self.main, adopted.data)
        elif not adopted.save:
            self._make_way(self.main, if_damaged=Cause.DAMAGED_NO_COPY)
            bigger_news = self.news
            self._make_way(self.spare, if_damaged=Cause.DAMAGED_NO_COPY)
            self.news = bigger_news or self.news

    def has_newcomer(self) -> bool:
        """Whether either file is a save that someone else has put there."""
        return any(not self._is_ours(path) and find(path).save for path in (self.main, self.spare))

    def would_choose_newcomer(self) -> bool:
        chosen = choose(find(self.main), find(self.spare))
        return bool(chosen.save) and not self._is_ours(chosen.path)

    def write_main(self, document: Document) -> None:
        self._make_way(self.main)
        if not self.main.exists():  # the spare may be all that is left
            self._make_way(self.spare)
        self._keep_older_format()
        follows = _fingerprint_of(self.spare) if self._is_ours(self.spare) else None
        data = encode(document, follows)
        self._replace(self.main, data)
        self._ours = {fingerprint(data)} if follows is None else {fingerprint(data), follows}

    def copy_to_spare(self) -> None:
        """Only a sound save is copied, so that a fault in the game cannot spoil both files."""
        main = find(self.main)
        if main.save and main.fingerprint in self._ours:
            self._make_way(self.spare)
            if _fingerprint_of(self.spare) != main.fingerprint:
                self._replace(self.spare, main.data)

    def _replace(self, path: Path, data: bytes) -> None:
        disk.write_whole(path, data, make_way=lambda: self._make_way(path))

    def _is_ours(self, path: Path) -> bool:
        return _fingerprint_of(path) in self._ours

    def _make_way(self, path: Path, if_damaged: Cause = Cause.UNUSABLE) -> None:
        """Set aside whatever is at `path`, unless it may be replaced."""
        found = find(path)
        if found.data and found.fingerprint in self._ours:
            return
        if trouble := found.trouble:
            if trouble.cause in LEFT_ALONE:
                raise ObstacleError(trouble)
            cause = if_damaged if trouble.cause is Cause.DAMAGED else trouble.cause
            self.news = Trouble(cause, disk.set_aside(path, "damaged"), trouble.detail)
        elif found.save and not self._is_already_aside(found):
            self._last_aside = disk.set_aside(path, "kept")
            self.news = Trouble(Cause.KEPT_ASIDE, self._last_aside, "it is not the save in use")

    def _is_already_aside(self, found: Found) -> bool:
        """A save is usually copied in with its spare, and one of the two is enough."""
        return self._last_aside is not None and found.leads_to(find(self._last_aside))

    def _keep_older_format(self) -> None:
        adopted = self._adopted
        if adopted and adopted.save and adopted.save.version < VERSION:
            disk.keep_once(adopted.data, self.main.parent, f"format-{adopted.save.version}")
        self._adopted = None


def _fingerprint_of(path: Path) -> int | None:
    with suppress(OSError):
        if data := disk.read(path, MAX_BYTES + 1):
            return fingerprint(data)
    return None
