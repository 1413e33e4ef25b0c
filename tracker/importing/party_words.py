"""The words on a party sheet in the English, Polish and French editions."""

from tracker.importing import cells
from tracker.importing.headings import Field
from tracker.importing.reading import DERIVED
from tracker.model.effects import FULL_NAMES
from tracker.rules import profile


def _stat(key: str, english: str, polish: str, french: str) -> Field:
    return Field(key, FULL_NAMES[key], f"{key},{FULL_NAMES[key]},{english}", polish, french)


FIELDS = (
    Field(
        "name",
        "Name",
        "Name,Character,Character Name,PC Name",
        "Imię,Imię postaci,Postać,Bohater",
        "Nom,Personnage,Nom du personnage",
    ),
    Field("race", "Race", "Race,Species", "Rasa", "Race"),
    Field(
        "career", "Career", "Career,Current Career,Profession", "Profesja,Obecna profesja", "Carrière,Carrière actuelle"
    ),
    _stat("WS", "", "WW,Walka Wręcz", "CC,Capacité de Combat"),
    _stat("BS", "", "US,Umiejętności Strzeleckie", "CT,Capacité de Tir"),
    _stat("S", "Str", "K,Krzepa", "F,Force"),
    _stat("T", "Tough", "Odp,Odporność", "E,Endurance"),
    _stat("Ag", "Agi", "Zr,Zręczność", "Ag,Agilité"),
    _stat("Int", "", "Int,Inteligencja", "Int,Intelligence"),
    _stat("WP", "Will", "SW,Siła Woli", "FM,Force Mentale"),
    _stat("Fel", "", "Ogd,Ogłada", "Soc,Sociabilité"),
    _stat("A", "Att", "A,Ataki", "A,Attaques"),
    _stat(
        "W", "Max Wounds,Wounds (max),Total Wounds,Max W,W (max)", "Żyw,Żywotność", "B,Blessures,Points de Blessures"
    ),
    _stat("M", "Move", "Sz,Szybkość", "M,Mouvement"),
    _stat("Mag", "", "Mag,Magia", "Mag,Magie"),
    Field("insanity", "Insanity Points", "IP,Insanity,Insanity Points", "PO,Punkty Obłędu", "PF,Folie,Points de Folie"),
    Field("fate", "Fate Points", "FP,Fate,Fate Points", "PP,Punkty Przeznaczenia", "PD,Destin,Points de Destin"),
    Field("fortune", "Fortune Points", "Fortune,Fortune Points", "PS,Punkty Szczęścia", "Fortune,Points de Fortune"),
    Field(
        "wounds",
        "Current Wounds",
        "Current Wounds,Wounds (current),Wounds Left,Current W,W (current)",
        "Aktualna Żywotność",
        "Blessures actuelles",
    ),
    Field("flying", "Flying Movement", "Flying Movement"),
    Field("skills", "Skills", "Skills", "Umiejętności", "Compétences"),
    Field("talents", "Talents", "Talents", "Zdolności", "Talents"),
    Field("player", "PC or NPC", "PC or NPC,PC/NPC", "BG/BN", "PJ/PNJ"),
    Field("alive", "Alive", "Alive"),
    Field("notes", "Notes", "Notes,Note", "Notatki,Uwagi", "Notes,Remarques"),
    Field(
        DERIVED,
        "SB or TB (worked out, not read)",
        "SB,TB,Strength Bonus,Toughness Bonus",
        "S,Wt,Siła,Wytrzymałość",
        "BF,BE,Bonus de Force,Bonus d’Endurance",
    ),
)


RACES = cells.lookup(
    {
        "Human": "Człowiek,Humain,Humaine",
        "Dwarf": "Krasnolud,Krasnoludka,Nain,Naine",
        "Elf": "Elfka,Elfe",
        "Halfling": "Niziołek,Niziołka,Halfelin,Halfeline",
    }
)
SKILLS = cells.lookup(
    {
        "Heal": "Leczenie,Soins",
        "Perception": "Spostrzegawczość",
        "Performer (Acrobat)": "Kuglarstwo (akrobatyka),Expression artistique (acrobate)",
    }
)
TALENTS = cells.lookup(
    {
        profile.LUCK: "Szczęście,Chance",
        profile.RESISTANCE_TO_CHAOS: "Odporność na Chaos,Résistance au Chaos",
        profile.RESISTANCE_TO_DISEASE: "Odporność na choroby,Résistance aux maladies",
    }
)
ROLES = cells.lookup({"PC": "Player,BG,PJ", "NPC": "BN,PNJ"})
ANSWERS = cells.lookup({"yes": "y,true,1,alive,tak,oui", "no": "n,false,0,dead,nie,non"})
