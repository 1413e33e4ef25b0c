"""The words on a character's sheet in the English, Polish, French, German and Spanish editions."""

import csv
from functools import cache

from tracker import paths
from tracker.importing import cells
from tracker.importing.fields import Edition, SheetField
from tracker.importing.reading import DERIVED
from tracker.language import tr, tr_context
from tracker.model.effects import ENGLISH_NAMES, FULL_NAMES, STATS
from tracker.rules.characters import profile


def _stat(key: str, english: str, polish: str, french: str, german: str, spanish: str) -> SheetField:
    return SheetField(key, FULL_NAMES[key], f"{key},{ENGLISH_NAMES[key]},{english}", polish, french, german, spanish)


FIELDS = (
    SheetField(
        "name",
        tr_context("of a character", "Name"),
        "Name,Character,Character Name,PC Name",
        "Imię,Imię postaci,Postać,Bohater",
        "Nom,Personnage,Nom du personnage",
        "Name",
        "Nombre,Personaje",
    ),
    SheetField("race", tr_context("of a character", "Race"), "Race,Species", "Rasa", "Race", "Rasse,Volk", "Raza"),
    SheetField(
        "career",
        tr("Career"),
        "Career,Current Career,Profession",
        "Profesja,Obecna profesja",
        "Carrière,Carrière actuelle",
        "Karriere",
        "Profesión,Carrera",
    ),
    _stat("WS", "", "WW,Walka Wręcz", "CC,Capacité de Combat", "KG,Kampfgeschick", "HA,Habilidad de Armas"),
    _stat(
        "BS",
        "",
        "US,Umiejętności Strzeleckie",
        "CT,Capacité de Tir",
        "BF,Ballistische Fertigkeit",
        "HP,Habilidad de Proyectiles",
    ),
    _stat("S", "Str", "K,Krzepa", "F,Force", "ST,Stärke", "F,Fuerza"),
    _stat("T", "Tough", "Odp,Odporność", "E,Endurance", "WI,Widerstand", "R,Resistencia"),
    _stat("Ag", "Agi", "Zr,Zręczność", "Ag,Agilité", "GE,Gewandtheit", "Ag,Agilidad"),
    _stat("Int", "", "Int,Inteligencja", "Int,Intelligence", "IN,Intelligenz", "Int,Inteligencia"),
    _stat("WP", "Will", "SW,Siła Woli", "FM,Force Mentale", "WK,Willenskraft", "V,Voluntad"),
    _stat("Fel", "", "Ogd,Ogłada", "Soc,Sociabilité", "CH,Charisma", "Em,Empatía"),
    _stat("A", "Att", "A,Ataki", "A,Attaques", "ATT,Attacken", "A,Ataques"),
    _stat(
        "W",
        "Max Wounds,Wounds (max),Total Wounds,Wounds Total,Maximum Wounds,Max W,W (max)",
        "Żyw,Żywotność",
        "B,Blessures,Points de Blessures",
        "LEB,Lebenspunkte",
        "H,Heridas",
    )._replace(current="wounds"),
    _stat("M", "Move", "Sz,Szybkość", "M,Mouvement", "BEW,Bewegung", "M,Movimiento"),
    _stat("Mag", "", "Mag,Magia", "Mag,Magie", "MAG,Magie", "Mag,Magia"),
    SheetField(
        "insanity",
        tr("Insanity Points"),
        "IP,Insanity,Insanity Points",
        "PO,Punkty Obłędu",
        "PF,Folie,Points de Folie",
        "WAP,Wahnsinnspunkte",
        "PL,Puntos de Locura",
    ),
    SheetField(
        "fate",
        tr("Fate Points"),
        "FP,Fate,Fate Points",
        "PP,Punkty Przeznaczenia",
        "PD,Destin,Points de Destin",
        "SCHIP,Schicksalspunkte",
        "PD,Puntos de Destino",
    ),
    SheetField(
        "fortune", tr("Fortune Points"), "Fortune,Fortune Points", "PS,Punkty Szczęścia", "Fortune,Points de Fortune"
    ),
    SheetField(
        "wounds",
        tr("Current Wounds"),
        "Current Wounds,Wounds (current),Wounds Left,Current W,W (current)",
        "Aktualna Żywotność",
        "Blessures actuelles",
    ),
    SheetField("flying", tr("Flying Movement"), "Flying Movement", "Szybkość Lotu", "Mouvement en vol"),
    SheetField("skills", tr("Skills"), "Skills", "Umiejętności", "Compétences", "Fertigkeiten", "Habilidades"),
    SheetField("talents", tr("Talents"), "Talents", "Zdolności", "Talents", "Talente", "Talentos"),
    SheetField("player", tr("PC or NPC"), "PC or NPC,PC/NPC", "BG/BN", "PJ/PNJ"),
    SheetField("alive", tr("Alive"), "Alive", "Żyje", "En vie"),
    SheetField("notes", tr("Notes"), "Notes,Note", "Notatki,Uwagi", "Notes,Remarques", "Notizen", "Notas"),
    SheetField(
        DERIVED,
        tr("SB or TB (worked out, not read)"),
        "SB,TB,Strength Bonus,Toughness Bonus",
        "S,Wt,Siła,Wytrzymałość",
        "BF,BE,Bonus de Force,Bonus d’Endurance",
        "STB,WIB",
        "BF,BR",
    ),
)


RACES = cells.lookup(
    {
        "Human": "Człowiek,Humain,Humaine,Mensch,Humano,Humana",
        "Dwarf": "Krasnolud,Krasnoludka,Nain,Naine,Zwerg,Zwergin,Enano,Enana",
        "Elf": "Elfka,Elfe,Elfin,Elfo,Elfa",
        "Halfling": "Niziołek,Niziołka,Halfelin,Halfeline,Halbling",
    }
)
TALENTS = cells.lookup(
    {
        profile.LUCK: "Szczęście,Chance",
        profile.RESISTANCE_TO_CHAOS: "Odporność na Chaos,Résistance au Chaos",
        profile.RESISTANCE_TO_DISEASE: "Odporność na choroby,Résistance aux maladies",
        profile.RESISTANCE_TO_POISON: "Odporność na trucizny,Résistance aux poisons,Résistance au poison",
        profile.STRONG_MINDED: "Odporność psychiczna,Sain d’esprit,Saine d’esprit",
        profile.SURGERY: "Chirurgia,Chirurgie",
    }
)
# Only to tell where one talent ends and the next begins, when a list is broken over lines.
_OTHER_TALENTS = (
    "Acute Hearing,Aethyric Attunement,Alley Cat,Ambidextrous,Arcane Lore,Armoured Casting,Artistic,Contortionist,"
    "Coolheaded,Dark Lore,Dark Magic,Dealmaker,Disarm,Divine Lore,Dwarfcraft,Etiquette,Excellent Vision,"
    "Fast Hands,Fearless,Flee,Fleet Footed,Flier,Frenzy,Frightening,Grudge-born Fury,Hardy,Hedge Magic,Hoverer,"
    "Keen Senses,Lesser Magic,Lightning Parry,Lightning Reflexes,Linguistics,Marksman,Master Gunner,Master Orator,"
    "Meditation,Menacing,Mighty Missile,Mighty Shot,Mimic,Natural Weapons,Night Vision,Orientation,Petty Magic,"
    "Public Speaking,Quick Draw,Rapid Reload,Resistance to Magic,Resistance to Poison,Rover,Savvy,Schemer,"
    "Seasoned Traveller,Sharpshooter,Sixth Sense,Specialist Weapon Group,Stout-hearted,Street Fighting,Streetwise,"
    "Strike Mighty Blow,Strike to Injure,Strike to Stun,Strong-minded,Sturdy,Suave,Super Numerate,Sure Shot,"
    "Surgery,Swashbuckler,Terrifying,Trapfinder,Trick Riding,Tunnel Rat,Undead,Unsettling,Very Resilient,"
    "Very Strong,Warrior Born,Wrestling"
)
TALENT_NAMES = {*TALENTS, *map(cells.key, _OTHER_TALENTS.split(","))}
LIST_LABELS = cells.lookup(
    {
        "skills": "Basic Skills,Advanced Skills,Umiejętności podstawowe,Umiejętności zaawansowane,Compétences avancées,"
        "Grundfertigkeiten,Ausbaufertigkeiten,Habilidades básicas,Habilidades avanzadas",
    }
)
_ANIMAL_WORDS = cells.lookup(
    {
        "horse": "Warhorse,Destrier,Palfrey,Mare,Stallion,Gelding,Pony,Mule,Donkey,Ox,Goat,Camel,Dog,Hound,"
        "Koń,Klacz,Rumak,Kuc,Kucyk,Muł,Osioł,Wół,Koza,Pies,Cheval,Jument,Poney,Mulet,Âne,Bœuf,Chèvre,Chien,Pferd,"
        "Reitpferd,Packpferd,Streitross,Stute,Maultier,Esel,Ochse,Ziege,Hund,Kriegshund,Caballo,Yegua,Poni,Mula,Mulo,"
        "Burro,Asno,Buey,Cabra,Perro,Zwierzę,Tier",
        "riding": "Pack,Draught,Draft,Cart,War,Light,Heavy,Small,Hunting,Guard,juczny,wierzchowy,bojowy,pociągowy,"
        "lekki,de,selle,bât,trait,guerre,léger,leichtes,monta,carga,tiro,guerra,ligero",
    }
)
PAGE = r"page|p\.|strona|str\.|seite|p[aá]gina|p[aá]g\."
CHAPTER = "chapter|rozdział|chapitre|kapitel|cap[ií]tulo"
EXPERIENCE = "xp|exp|experience|punkt(?:y|ów) doświadczenia|pd|px|ep"
ROLES = cells.lookup({"PC": "Player,BG,PJ", "NPC": "BN,PNJ"})
ANSWERS = cells.lookup({"yes": "y,true,1,alive,tak,oui", "no": "n,false,0,dead,nie,non"})
# The rows under a profile's headings on the printed sheet.
STAGES = cells.lookup(
    {
        "starting": "Start,Initial,Base,Starting Profile,Początkowa,Początkowe,De base,Profil de base,Anfang,Inicial",
        "advance": "Advances,Advance Scheme,Advanced,Taken,Advances Taken,Schemat rozwoju,Rozwój,Plan de carrière,"
        "Avancement,Steigerung,Mejora,Mejoras,Avance",
        "current": "Current Profile,Total,Aktualna,Aktualne,Obecna,Actuel,Actuelle,Profil actuel,Aktuell,Actual",
    }
)
PROFILE_TITLES = (
    "Main Profile", "Primary Profile", "Secondary Profile", "Cechy główne", "Cechy drugorzędne", "Profil principal",
    "Profil secondaire", "Hauptprofil", "Nebenprofil", "Perfil principal", "Perfil secundario",
)  # fmt: skip
LABELS = {field.key: field.label for field in FIELDS}
# How the preview shows the words of ROLES and ANSWERS.
SHOWN = {
    "PC": tr_context("player character", "PC"),
    "NPC": tr_context("non-player character", "NPC"),
    "yes": tr_context("whether a character is alive", "yes"),
    "no": tr_context("whether a character is alive", "no"),
}
# An exported sheet is always in English, so that it imports again whatever language the tracker is in.
EXPORTED_HEADINGS = (
    "Name", "Race", "Career", *STATS, "IP", "FP", "Fortune Points", "Current Wounds", "Flying Movement", "Skills",
    "Talents", "PC or NPC", "Alive", "Notes",
)  # fmt: skip


def is_animal(text: str) -> bool:
    """`Mule` and `Riding Horse` are animals, and `Horse Thief` is not."""
    words = {_ANIMAL_WORDS.get(cells.key(word)) for word in text.split()}
    return "horse" in words and None not in words


@cache
def skills(edition: Edition) -> dict[str, str]:
    """English names by the key of any name. Navigation is Sail only where the headings are French."""
    with (paths.DATA / "skills.csv").open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    columns = ("polish", "skill", "french") if edition == "french" else ("polish", "french", "skill")
    return {cells.key(row[column]): row["skill"] for column in columns for row in rows}
