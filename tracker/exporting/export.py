"""Taking the story or the party out to a file."""

from pathlib import Path

from tracker.exporting import chronicle_text
from tracker.language import tr
from tracker.model import limits
from tracker.model.base import UserError
from tracker.model.campaign import Campaign
from tracker.rules import secrets
from tracker.storage import codec, disk
from tracker.text.journal import chronicle
from tracker.text.journal.chronicle import OnProgress, Scope


def write(
    campaign: Campaign, path: Path, players: bool = True, scope: Scope | None = None, progress: OnProgress | None = None
) -> None:
    """The chronicle as .md or .pdf, or the party as .csv. Without a scope, the GM's chronicle has every roll."""
    view = secrets.view_for(campaign, players)
    passages = chronicle.tell(view, scope or Scope(in_full=not players), progress)
    match path.suffix.lower():
        case ".md":
            data = chronicle_text.markdown(passages).encode()
        case ".pdf":
            from tracker.exporting import chronicle_pdf

            data = chronicle_pdf.write(campaign.name, passages)
        case ".csv":
            from tracker.importing import party_sheet

            data = party_sheet.write(view.campaign.characters, notes=view.gm)
        case _:
            raise UserError(
                tr("Cannot export to {path}: end its name in .md or .pdf for the chronicle, or .csv.", path=path)
            )
    save(path, data)


def save(path: Path, data: bytes) -> None:
    if _is_campaign(path):
        raise UserError(
            tr("{file} is a campaign file, so nothing is exported over it. Choose another name.", file=path.name)
        )
    disk.export(path, data)


def _is_campaign(path: Path) -> bool:
    """By its content, since a campaign may have any name and be reached by a link."""
    try:
        return codec.has_format(disk.read(path, limits.FILE_BYTES), codec.FORMAT)
    except UserError:
        return False
