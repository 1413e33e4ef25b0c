"""The lines of the starter encounters. As in `stock`, a campaign stores the code and shows the present language.

They are kept apart from the other stock names because any event's name may be one of these, and none of those.
"""

from tracker.language import tr

WORDING = {
    "A toll-keeper swears that the toll went up this morning": tr(
        "A toll-keeper swears that the toll went up this morning"
    ),
    "A coach lies in the ditch, and its passengers blame one another": tr(
        "A coach lies in the ditch, and its passengers blame one another"
    ),
    "Roadwardens hunt a thief who looks much like one of the party": tr(
        "Roadwardens hunt a thief who looks much like one of the party"
    ),
    "Outlaws have felled a tree across the way": tr("Outlaws have felled a tree across the way"),
    "A pedlar offers relics, each with a certificate": tr("A pedlar offers relics, each with a certificate"),
    "Pilgrims with blistered feet ask for an escort": tr("Pilgrims with blistered feet ask for an escort"),
    "Hoofprints cross the mud, made by something on two legs": tr(
        "Hoofprints cross the mud, made by something on two legs"
    ),
    "A farmer offers a ride on a load of musty hay": tr("A farmer offers a ride on a load of musty hay"),
    "A saddled horse trots past with no rider": tr("A saddled horse trots past with no rider"),
    "Drovers share their fire, their news and their itch": tr("Drovers share their fire, their news and their itch"),
    "Unpaid soldiers are collecting their wages from travellers": tr(
        "Unpaid soldiers are collecting their wages from travellers"
    ),
    "A barge has run aground and blocks the channel": tr("A barge has run aground and blocks the channel"),
    "A river patrol wants to see what is under the tarpaulin": tr(
        "A river patrol wants to see what is under the tarpaulin"
    ),
    "A body drifts by with a key tied to its wrist": tr("A body drifts by with a key tied to its wrist"),
    "Wreckers have moved the marker posts": tr("Wreckers have moved the marker posts"),
    "An eel-catcher sells yesterday’s catch as today’s": tr("An eel-catcher sells yesterday’s catch as today’s"),
    "A chain across the water marks a baron’s new toll": tr("A chain across the water marks a baron’s new toll"),
    "A sail with no colours keeps pace on the horizon": tr("A sail with no colours keeps pace on the horizon"),
    "A castaway waves from a raft, and will not say which ship sank": tr(
        "A castaway waves from a raft, and will not say which ship sank"
    ),
    "The water casks have turned foul": tr("The water casks have turned foul"),
    "Something longer than the ship passes under the keel": tr("Something longer than the ship passes under the keel"),
    "The crew decides that one of the passengers brings bad luck": tr(
        "The crew decides that one of the passengers brings bad luck"
    ),
    "A stowaway is found among the cargo": tr("A stowaway is found among the cargo"),
    "A child runs off with a purse, towards an alley where friends wait": tr(
        "A child runs off with a purse, towards an alley where friends wait"
    ),
    "The watch remembers a by-law about weapons, and the fine for it": tr(
        "The watch remembers a by-law about weapons, and the fine for it"
    ),
    "A preacher points at one of the party, and the crowd turns to look": tr(
        "A preacher points at one of the party, and the crowd turns to look"
    ),
    "The pies at this stall are remarkably cheap": tr("The pies at this stall are remarkably cheap"),
    "A rat-catcher has seen something below, and needs a drink to tell it": tr(
        "A rat-catcher has seen something below, and needs a drink to tell it"
    ),
    "A stranger hands over a sealed letter meant for someone else": tr(
        "A stranger hands over a sealed letter meant for someone else"
    ),
    "A young noble takes offence, and has brought a second": tr(
        "A young noble takes offence, and has brought a second"
    ),
    "A witch hunter asks polite questions and writes down the answers": tr(
        "A witch hunter asks polite questions and writes down the answers"
    ),
}
_CODES = {wording: code for code, wording in WORDING.items()}


def shown(stored: str) -> str:
    return WORDING.get(stored, stored)


def stored(typed: str) -> str:
    return _CODES.get(typed, typed)
