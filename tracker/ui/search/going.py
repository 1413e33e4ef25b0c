"""Going to what the search has found."""

from tracker.input.search import Thing
from tracker.model.character import Character
from tracker.model.events import Event, Lead
from tracker.model.group import Group
from tracker.model.journal import Entry
from tracker.model.places import Place
from tracker.rules.map import places
from tracker.rules.map.place_index import Listed
from tracker.rules.story import leads, people
from tracker.ui.binding.controller import Controller
from tracker.ui.binding.targets import Page
from tracker.ui.commands import app_commands, day_commands, map_commands


def go_to(controller: Controller, thing: Thing, words: str) -> None:
    """`words` are those that found it."""
    from tracker.ui.now import place_dialog

    campaign = controller.campaign
    match thing:
        case Character(place=int()):
            place_dialog.show_person(controller, thing.id)
        case Lead():
            place_dialog.show_lead(controller, thing.id)
        case Character():
            controller.select(thing.id)
            controller.page_wanted.emit(Page.CHARACTER)
        case Group():
            controller.select_group(thing.id)
            controller.page_wanted.emit(Page.TRAVEL)
        case Event():
            day_commands.edit_event(controller, thing)
        case Place():
            map_commands.show_place(controller, places.label(campaign.gazetteer, thing.id))
            if thing.notes or people.at(campaign, thing.id) or leads.at(campaign, thing.id):
                place_dialog.show_place(controller, thing.id)
        case Listed():
            map_commands.show_place(controller, thing.name)
        case Entry():
            from tracker.ui.journal.panel import JournalPanel

            app_commands.turn_to(controller, Page.JOURNAL, JournalPanel).entries.show_entry(thing, words)
