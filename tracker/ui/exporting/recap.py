"""The recap, or any other version of the chronicle: a preview to edit, and then to copy or save."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from typing import Literal

from PySide6.QtCore import QSize
from PySide6.QtGui import QGuiApplication

from tracker.exporting import chronicle_text, export
from tracker.input import typed_dates
from tracker.language import tr, tr_context
from tracker.model import limits
from tracker.model.base import UserError
from tracker.model.journal import Entry, Journal
from tracker.rules.secrets import for_players
from tracker.rules.story import untold
from tracker.rules.story.scenes import Scene
from tracker.text import figures
from tracker.text.calendar import dates
from tracker.text.journal import chronicle, entries, recap_sentences
from tracker.text.journal.chronicle import Scope
from tracker.text.journal.journal_filter import JournalFilter
from tracker.text.journal.passages import Passage, one_line
from tracker.text.names import Names
from tracker.ui.binding.controller import Controller
from tracker.ui.exporting.dialogs import ExportDialog
from tracker.ui.exporting.edits import Edits
from tracker.ui.exporting.preview import Preview
from tracker.ui.exporting.untold import UntoldList
from tracker.ui.widgets import controls, theme
from tracker.ui.widgets.controls import Button, DropDown
from tracker.ui.widgets.progress import Progress

# A game night is the entry that began it.
Part = Entry | Literal["all", "dates"]
_NIGHTS_OFFERED = 6


class RecapDialog(ExportDialog):
    acts_at_once = True

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller, tr("Recap"))
        self._edits = Edits(controller.document.drafts, hiding=controller.hiding)
        # The version on show, and its passages before the GM's edits. It is empty while none is.
        self._version, self._told = "", list[Passage]()
        self._part = DropDown(tr_context("how much to export", "Part"), self._parts())
        self._first = controls.entry(tr("From date"), width=150, placeholder=tr("the beginning"))
        self._last = controls.entry(tr("To date"), dates.plain(controller.campaign.day), 150, tr("the end"))
        first, last = tr_context("first date of a range", "From"), tr_context("between two date fields", "to")
        self._range = controls.boxed(controls.row(first, self._first, last, self._last, None))
        self._in_full = controls.check(tr("Every roll, and quiet days one by one"))
        self._preview, self._untold = Preview(), UntoldList(controller, self._answer)
        self._state = controls.label(ink="muted", wrap=True)
        self._discard = Button(tr("Discard my edits"), self._discard_edits, "compact")
        page = controls.row(self._preview, self._untold, spacing=14, grow=self._preview)
        self.lay_out(
            controls.row(self._part, tr_context("who an export is for", "For"), self.players, self._in_full, None),
            self._range,
            page,
            controls.row(self._state, self._discard, grow=self._state),
            buttons=[
                self.offer(tr("Save PDF…"), partial(self._save, ".pdf")),
                self.offer(tr("Save Markdown…"), partial(self._save, ".md")),
                self.offer(tr("Copy as text"), self._copy, primary=True),
            ],
        )
        for chosen in (self._part.activated, self.players.activated, self._in_full.toggled, controller.changed):
            chosen.connect(self._retell)
        for field in (self._first, self._last):
            field.textChanged.connect(self._retell)
        self._preview.edited.connect(self._keep_edits)
        self._retell()
        self.resize(QSize(theme.px(900), theme.px(760)).boundedTo(controller.window.size() * 0.94))

    def _nights(self) -> Iterator[Entry]:
        """The game nights that have something to tell the players, or to ask the GM about. The latest comes first."""
        known = for_players(self.controller.document.campaign).campaign.journal
        told = {night[0] for night in chronicle.game_nights(known) if any(map(recap_sentences.is_told, night))}
        for night in chronicle.game_nights(self.controller.campaign.journal):
            if night[0] in told or self._untold_in(night):
                yield night[0]

    def _parts(self) -> list[tuple[str, Part]]:
        nights, names = list(islice(self._nights(), _NIGHTS_OFFERED)), Names(self.controller.campaign)
        return [
            *((tr("The last game night"), night) for night in nights[:1]),
            (tr("All of it"), "all"),
            (tr("A range of dates"), "dates"),
            *((figures.shortened(entries.word(night, names), 32), night) for night in nights[1:]),
        ]

    def _untold_in(self, part: Journal) -> list[Scene | Entry]:
        if self.controller.hiding:
            return []
        found: list[Scene | Entry] = [*untold.scenes_in(self.controller.campaign, part), *untold.leads_in(part)]
        return sorted(found, key=lambda each: each.day or 0)

    def _scope(self) -> Scope:
        part, span = self._part.value, JournalFilter()
        if part == "dates":
            first, last = self._first.text().strip(), self._last.text().strip()
            span = JournalFilter(
                first=typed_dates.read_date(self.controller.campaign, first) if first else 0,
                last=typed_dates.read_date(self.controller.campaign, last) if last else limits.LAST_DAY,
            )
            if span.first > span.last:
                raise UserError(tr("The range ends before it begins on {date}.", date=dates.plain(span.first)))
        return Scope(span, part if isinstance(part, Entry) else None, self._in_full.isChecked())

    def _retell(self) -> None:
        self._range.setVisible(self._part.value == "dates")
        if self._edits.hiding != self.controller.hiding:
            self._edits = Edits(self.controller.document.drafts, hiding=self.controller.hiding)
        shown, self._version = self._version, ""
        self.guard(self._tell)
        if self._version != shown:
            self._preview.verticalScrollBar().setValue(0)
        if not self._version:
            self._preview.fill([])
            self._untold.ask([])
        self._preview.setReadOnly(not self._version)
        self._show_state()

    @property
    def _is_withheld(self) -> bool:
        return self.controller.hiding and not self.players.value

    def _tell(self) -> None:
        scope = self._scope()
        if self._is_withheld:
            return
        with Progress(self if self.isVisible() else self.controller.window, tr("Reading the journal")) as progress:
            self._told = list(chronicle.tell(self.view, scope, progress))
            self._version = f"recap {self.players.code} {self._part.code} {scope.in_full}"  # not shown
            self._preview.fill(self._edits.applied(self._version, self._told))
            asks = self.players.value
            self._untold.ask(self._untold_in(scope.part_of(self.controller.campaign.journal)) if asks else [])

    def _answer(self, act: Callable[[], object], told: str) -> None:
        """What is told is selected in the preview, ready to be put in better words.

        It is found by its words, because telling it also rewrites the passages about the days around it.
        """
        before = set(self._preview.passages)
        self.guard(act)
        new = [
            (len(passage.text), number)
            for number, passage in enumerate(self._preview.passages)
            if told and passage.style == "story" and passage not in before and one_line(told) in one_line(passage.text)
        ]
        if new:
            self._preview.point_to(min(new)[1])

    def _keep_edits(self) -> None:
        if self._version:
            self._edits.keep(self._version, self._told, self._preview.passages)
            self._show_state()

    def _discard_edits(self) -> None:
        self._preview.replace_all(self._told)
        self._preview.setFocus()
        self._state.setText(tr("Your edits are discarded. Undo brings them back."))

    def _show_state(self) -> None:
        version, edits = self._version, self._edits
        edited = bool(version) and edits.has(version)
        if self._is_withheld:
            state = tr("The GM’s version is not shown while secrets are hidden. You can still copy or save it.")
        elif not version:
            state = ""
        elif edited:
            state = tr("Your edits are kept as a draft. They do not change the journal.")
        elif edits.are_hidden(version):
            state = tr("Your earlier edits are left out while secrets are hidden. They are still kept.")
        elif edits.made_elsewhere(version):
            state = tr("Your edits to the other version are kept, and come back when you choose it again.")
        else:
            state = tr("Click in the text to change it before you send it.")
        self._state.setText(state)
        self._discard.setVisible(edited)

    def _passages(self, progress: Progress) -> list[Passage]:
        return self._preview.passages if self._version else list(chronicle.tell(self.view, self._scope(), progress))

    def _copy(self) -> None:
        with Progress(self, tr("Copying the chronicle")) as progress:
            QGuiApplication.clipboard().setText(chronicle_text.plain(self._passages(progress)))
            self.sent(
                tr("Copied the recap for the players.")
                if self.players.value
                else tr("Copied the chronicle for the GM.")
            )

    def _save(self, ending: str) -> None:
        scope = self._scope()
        if path := self.ask_where(tr_context("file name", "{campaign} chronicle"), ending):
            with Progress(self, tr("Exporting the chronicle")) as progress:
                export.write_chronicle(self.view, scope, self._passages(progress), path, progress)
                self.sent(tr("Wrote {file}.", file=path.name))
