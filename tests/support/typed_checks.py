"""Checks what can be typed in the present language, and prints every failure along with what was exported.

Each line of tests/input/typed/CODE.txt has a field, what is typed there, and the English for it or `refused`.
"""

import json
import os
import random
import re
import sys
from fractions import Fraction

from msgspec.structs import replace
from PySide6.QtWidgets import QApplication

from tests.support import offscreen
from tests.support.locations import ROOT
from tests.support.playing import act, bound, campaign_of, person
from tests.support.prepared import prepared
from tests.support.user import User
from tracker.importing import encounter_sheet, event_sheet, mutation_sheet, party_sheet, spreadsheet
from tracker.importing.reading import AS_FOUND
from tracker.input import (
    route_fields,
    rule_fields,
    skill_lists,
    typed_conditions,
    typed_dates,
    typed_effects,
    when,
    when_suggestions,
)
from tracker.language import tr, tr_context
from tracker.model import amounts, numbers, phrases, stock
from tracker.model.base import UserError
from tracker.model.character import Skill
from tracker.model.definitions import Condition
from tracker.model.distances import KILOMETRES, MILES
from tracker.model.effects import AFFECTED, MAIN, Cap, Changes, Effects, Reminder, Situation
from tracker.rules import house_rules
from tracker.rules.characters import profile
from tracker.rules.map import gazetteer
from tracker.rules.routing.rerouting import Stop
from tracker.rules.story import encounters
from tracker.rules.travel import legs, planning
from tracker.text import figures, skill_words
from tracker.text.encounter_words import SURROUNDINGS
from tracker.text.health import condition_words, effects
from tracker.ui.house_rules.encounters import EncountersDialog
from tracker.ui.roster import condition_field

CODE = os.environ["LANGUAGE"]
ROAD = bound(campaign_of(person(), date="1 Nachexen 2522"), "Altdorf", "Middenheim")
PLOT = ROAD
for name in ("Murder", "Morderstwo", "Zasadzka", "Napad", "Meurtre", "Le procès"):
    PLOT = prepared(PLOT, name, "in 4 days")
RULES = ROAD.rules
failures, checked = [], []


def check(what, found, expected):
    checked.append(what)
    if found != expected:
        failures.append(f"{what}: {found!r:.300} is not {expected!r:.300}")


def in_kilometres(campaign):
    return replace(campaign, settings=replace(campaign.settings, units="km"))


def _condition(text):
    found = typed_conditions.read(RULES, text)
    return replace(found, days=found.days and numbers.parse_dice(found.days, "Days"))


FIELDS = {
    "when": lambda text, campaign=PLOT: prepared(campaign, "Trial", text).events[-1],
    "date": lambda text: typed_dates.read_date(ROAD, text),
    "via": lambda text, campaign=ROAD: act(campaign, route_fields.set_via, text).groups,
    "effects": typed_effects.parse,
    "condition": _condition,
    "dice": lambda text: numbers.parse_dice(rule_fields.read_days(text, "Days", 1), "Days"),
    "distance": MILES.read,
    "skills": lambda text: skill_lists.parse_skills(text, RULES),
}


def read(field, *arguments):
    try:
        return FIELDS[field](*arguments)
    except UserError:
        return "refused"


def accepted(field, text, *more):
    check(f"{field} {text!r} is accepted", read(field, text, *more) != "refused", True)


def listed_cases():
    """The English ones must hold in every language."""
    for code in dict.fromkeys(("en", CODE)):
        for line in (ROOT / "tests/input/typed" / f"{code}.txt").read_text("utf-8").splitlines():
            field, typed, english = line.split(" | ")
            check(line, read(field, typed), english if english == "refused" else FIELDS[field](english))
            if code == CODE and field == "when":
                # Half-typed text must not raise.
                for end in range(len(typed)):
                    when_suggestions.split(typed[:end])


def _effects(chance):
    def amount():
        return chance.choice((-30, -1, 5, 22))

    tests = [*MAIN, *(rule.name for rule in RULES.skills)]
    return Effects(
        Changes(**{stat: amount() for stat in chance.sample(AFFECTED, 3)}),
        (chance.choice(AFFECTED),),
        (Situation(chance.choice(tests), "on one’s feet", amount(), chance.choice((0, 1, 2, 5, 22))),),
        (Reminder(chance.choice(MAIN), "to stay"),),
        chance.choice(("", 'Pale, and "cold"')),
        (Cap(chance.choice(AFFECTED), chance.randrange(9)),),
    )


def what_is_shown_reads_back():
    chance = random.Random(1)
    for _ in range(40):
        campaign, count = chance.choice((PLOT, in_kilometres(PLOT))), chance.choice((1, 2, 5, 12, 22, 101))
        units, group = campaign.units, campaign.groups[0]
        number = Fraction(chance.randrange(1, 10**5), 10 ** chance.randrange(4))
        check(number, numbers.parse(numbers.show(number, 4), "Number", 0, 10**5), number)
        check(number, numbers.parse(numbers.percent(count), "Number", 0, 10**5), count)
        distance = Fraction(chance.randrange(1, 3000), 10)
        miles = units.read(numbers.store(distance))
        for shown in (units.number, units.long, units.short, units.mark):
            check(shown(miles), units.read(shown(miles)), miles)
        spot = f"{'km' if units.metric else 'mile'} {numbers.store(distance)}"
        whens = (spot, "at Delberz", f"in {count} days", f"{count} days after Napad")
        whens += (f"{count} days after reaching Delberz", f"{count} days after reaching {spot}")
        event = FIELDS["when"](chance.choice(whens) + chance.choice(("", ", evening")), campaign)
        check(shown := when.typed(campaign, group, event), read("when", shown, campaign), event)
        halting = act(campaign, planning.go_by, [Stop(legs.position_after(group.journey, miles), count)])
        shown = route_fields.via(halting, halting.groups[0])
        check(shown, read("via", shown, halting), halting.groups)
        some = _effects(chance)
        check(shown := effects.write(some, units), read("effects", shown), some)
        days, until = chance.choice(((str(count), ""), ("2d10+1", ""), ("", ""), ("", "morning"), ("", "treated")))
        shown = condition_words.lasts(Condition(0, "Cut", days=days, until=until))
        check(shown, typed_conditions.read_length(shown), (days, until))
    skills = (*(Skill(rule.name, 10) for rule in RULES.skills), Skill("Trade (Cook, Baker, Smith)"))
    check("skills", read("skills", skill_words.write_skills(skills)), skills)
    check("talents", skill_lists.parse_talents(skill_words.write_talents(profile.TALENTS)), profile.TALENTS)
    for items in (RULES.diseases, RULES.conditions, RULES.transports):
        for item in items:
            for typed in (item.name, item.label, item.label.upper().replace("’", "'")):
                check(typed, stock.find(items, typed), item)


def examples_are_accepted():
    for campaign in (PLOT, in_kilometres(PLOT)):
        for text in re.split(f", |{tr('{names} or {last}', names='', last='')}", when.examples(campaign.units)):
            accepted("when", text, campaign)
        for line in typed_effects.grammar(campaign.units).splitlines()[1:]:
            for text in line.split("   ")[::2]:
                accepted("effects", text)
    for start in ("3 ", *"adijlnptz"):
        for suggestion in when_suggestions.suggest(PLOT, start, 0, 50):
            accepted("when", suggestion.label)
    for text in re.findall(
        """['"](.+?)['"]""", tr("a date, 'tonight', 'at Delberz', 'mile 50' or '3 days after Murder'")
    ):
        accepted("when", text)
    wrist, studies = (typed_conditions.read(RULES, line) for line in condition_field._HINT.splitlines()[1:])
    check("hint", (wrist.effects, wrist.until, studies.days), (Effects(Changes(WS=-10)), "treated", "7"))
    accepted("via", f"Delberz: {amounts.nights(2)}")


def _pasted(campaign, text):
    return act(campaign, event_sheet.bring_in, event_sheet.read(spreadsheet.from_text(text), campaign, AS_FOUND), False)


def exports():
    """The files, each of which has been imported again."""
    empty = full = in_kilometres(ROAD)
    for number, due in enumerate(
        ("km 12.5", "at Delberz, evening", "1 day after Step 0", "2 days after reaching km 80")
    ):
        full = prepared(full, f"Step {number}", due, disease=RULES.diseases[number].id)
    full = prepared(full, "Rent", "every 3 days")
    events = event_sheet.write(full).decode("utf-8-sig")
    check("events", event_sheet.write(_pasted(empty, events)).decode("utf-8-sig"), events)
    skills = Skill("Navigation"), Skill("Sail", 10), Skill("Trade (Cook, Baker)")
    gerta = replace(person(), race="Dwarf", skills=skills, talents=profile.TALENTS)
    party = party_sheet.write([gerta]).decode("utf-8-sig")
    check("party", party_sheet.read(spreadsheet.from_text(party), ROAD).items(), [gerta])
    return [events, party]


def sheets_mean_the_same_in_any_language():
    for headings, lists in (
        (
            "Imię;WW;US;K;Odp;Zr;Int;SW;Ogd;Szybkość Lotu;Umiejętności;Zdolności",
            "Rzemiosło (gotowanie, kowalstwo);Odporność psychiczna, Odporność na trucizny",
        ),
        (
            "Nom;CC;CT;F;E;Ag;Int;FM;Soc;Mouvement en vol;Compétences;Talents",
            "Métier (cuisinier, forgeron);Sain d'esprit, Résistance aux poisons",
        ),
    ):
        text = f"{headings}\nA;{'30;' * 8}6;{lists}"
        (found,) = party_sheet.read(spreadsheet.from_text(text), ROAD).items()
        expected = 6, (Skill("Trade (Cook, Smith)"),), (profile.STRONG_MINDED, profile.RESISTANCE_TO_POISON)
        check(text, (found.flying, found.skills, found.talents), expected)
    for text in (
        "Wydarzenie;Kiedy;Choroba;Trudność\nA;12 Sigmarzeit;Krwawa biegunka;Wymagający",
        "Événement;Quand;Maladie;Difficulté\nA;12 Sigmarzeit;Flux sanglant;Assez difficile",
    ):
        (event,) = _pasted(ROAD, text).events
        check(text, (event.disease, event.difficulty), (house_rules.find_disease(ROAD, "Bloody Flux").id, -10))
    due = when.typed(ROAD, ROAD.groups[0], event := FIELDS["when"]("mile 12.5, evening", ROAD))
    check(due, _pasted(ROAD, f"Trial, {due}, Bring rope").events, (replace(event, notes="Bring rope"),))
    where = figures.listed((SURROUNDINGS["road"], SURROUNDINGS["town"]), last="or")
    check(where, encounter_sheet.row_of(ROAD, encounter_sheet.EncounterLine("Geese", where)).where, ("road", "town"))
    table = mutation_sheet.read(spreadsheet.from_text("01-05;Strong;S +5\n06-10;Lame;Zr -10\n11-15;Shy;Soc -5"))
    changes = [mutation_sheet.row_of(line).effects.changes for line in table.lines]
    check("mutations", changes, [Changes(S=5), Changes(Ag=-10), Changes(Fel=-5)])


def a_region_that_we_word_fits_the_same_encounters():
    region = phrases.make("near", "Altdorf")
    campaign = act(ROAD, gazetteer.add_place, "The Mill", 0, 0, region)
    line = encounter_sheet.EncounterLine("Geese", regions=phrases.shown(region))
    row = encounter_sheet.row_of(campaign, line)
    check("region", (row.regions, encounter_sheet.line_of(campaign, row)), (("near Altdorf",), line))
    campaign = replace(campaign, rules=replace(RULES, encounters=(row,)))
    check("encounters", encounters._fitting(campaign, "road", region), [row])
    user = User(campaign)
    dialog = EncountersDialog(user.workspace.controller)
    check("summary", dialog.remark(line, row)[0], f"{tr('anywhere')} · {line.regions}")
    user.quit()


# When, Via, a condition and a distance.
IN_THE_WINDOW = {
    "en": ("every 3 days", "Delberz: 2 nights", "Hangover: Ag -10, 1d10 days", "12.5 km"),
    "pl": ("co 3 dni", "Delberz: 2 noce", "Kac: -10 do Zręczności, 1k10 dni", "12,5 km"),
    "fr": ("tous les 3 jours", "Delberz : 2 nuits", "Migraine : -10 en Agilité, 1d10 jours", "12,5 km"),
}


def in_the_window():
    due, via, condition, distance = IN_THE_WINDOW[CODE]
    user = User(in_kilometres(ROAD))
    user.fill(tr_context("before a place", "Via"), via, finish=True)
    check(via, user.campaign.groups, FIELDS["via"]("Delberz: 2"))
    user.press("Ctrl+Shift+A")
    user.type("Rent")
    user.fill(tr("When"), due, finish=True)
    check(due, [(each.day - ROAD.day, each.repeat, each.every) for each in user.campaign.events], [(3, "days", 3)])
    user.select("Gerta")
    user.fill(tr("Condition or task"), condition, finish=True)
    held = user.campaign.characters[0].modifiers
    check(condition, [(each.effects.changes, 0 < each.days_left < 11) for each in held], [(Changes(Ag=-10), True)])
    user.tab(tr_context("parts of a journey", "Legs"))
    user.fill(name := tr("Kilometres of leg {number}", number=2), distance, finish=True)
    check(distance, user.campaign.groups[0].journey.legs[1].miles, KILOMETRES.read("12.5"))
    check(distance, f"{user.find(name).text()} km", distance)


if __name__ == "__main__":
    offscreen.use()
    application = QApplication([])
    sys.excepthook = lambda *error: (sys.__excepthook__(*error), os._exit(1))
    listed_cases()
    what_is_shown_reads_back()
    examples_are_accepted()
    sheets_mean_the_same_in_any_language()
    a_region_that_we_word_fits_the_same_encounters()
    in_the_window()
    written = [MILES.short(12.5), numbers.grouped(5000), figures.percent(0.25), numbers.show_dice("1d10")]
    found = {"exports": exports(), "written": written, "failures": failures, "checked": len(checked)}
    print(json.dumps(found), flush=True)
    os._exit(0)
