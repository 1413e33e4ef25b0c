"""Taking the story or the party out to a file."""

from collections.abc import Sequence
from pathlib import Path

from tracker.exporting import chronicle_text
from tracker.language import tr
from tracker.model import limits
from tracker.model.base import UserError
from tracker.model.campaign import Campaign
from tracker.rules import secrets
from tracker.rules.secrets import View
from tracker.storage import codec, disk
from tracker.text.journal import chronicle
from tracker.text.journal.chronicle import OnProgress, Scope
from tracker.text.journal.passages import Passage


def write(campaign: Campaign, path: Path, players: bool = True) -> None:
    """The whole chronicle as .md or .pdf, or the party as .csv. The GM's chronicle has every roll."""
    view, scope = secrets.view_for(campaign, players), Scope(in_full=not players)
    match path.suffix.lower():
        case ".md" | ".pdf":
            write_chronicle(view, scope, list(chronicle.tell(view, scope)), path)
        case ".csv":
            from tracker.importing import party_sheet

            save(path, party_sheet.write(view.campaign.characters, notes=view.gm))
        case _:
            raise UserError(
                tr("Cannot export to {path}: end its name in .md or .pdf for the chronicle, or .csv.", path=path)
            )


def write_events(campaign: Campaign, path: Path, players: bool = True) -> None:
    from tracker.importing import event_sheet

    if path.suffix.lower() != ".csv":
        raise UserError(tr("{file} needs the ending {ending}.", file=path.name, ending=".csv"))
    save(path, event_sheet.write(secrets.view_for(campaign, players).campaign))


def write_chronicle(
    view: View, scope: Scope, passages: Sequence[Passage], path: Path, progress: OnProgress | None = None
) -> None:
    """The passages, which the GM may have edited, as Markdown, or as a PDF with a map of the scope's travels."""
    counted = chronicle.counted(passages, progress)
    if path.suffix.lower() == ".pdf":
        from tracker.exporting import chronicle_pdf

        save(path, chronicle_pdf.write(view, scope.part_of(view.campaign.journal), counted))
    else:
        save(path, chronicle_text.markdown(counted).encode())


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
