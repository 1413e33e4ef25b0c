"""When a campaign was last played, in real time. It is kept with the backups, so the same play saves the same file."""

from contextlib import suppress
from datetime import datetime
from pathlib import Path

from tracker.storage import folders


def now() -> datetime:
    """To the minute, so that the record is not written again after every action."""
    return datetime.now().astimezone().replace(second=0, microsecond=0)


def _record(campaign_path: Path) -> Path:
    return folders.backups_of(campaign_path) / "last-played"


def read(campaign_path: Path) -> datetime | None:
    with suppress(OSError, ValueError, OverflowError):
        return datetime.fromisoformat(_record(campaign_path).read_text("ascii")).astimezone()
    return None


def write(campaign_path: Path, moment: datetime | None) -> None:
    """A failure is ignored: at worst, one game night too many starts."""
    record = _record(campaign_path)
    with suppress(OSError):
        record.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        record.write_text(moment.isoformat() if moment else "", "ascii")
