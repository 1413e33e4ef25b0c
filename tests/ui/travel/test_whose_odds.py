"""Whose odds Ways to go shows when there is no room for everyone's."""

from PySide6.QtCore import Qt

from tests.support.playing import bound, campaign_of, infected, person


def test_the_selected_character_and_those_in_most_danger_are_shown(start):
    toughness = {"Ada": 70, "Bert": 68, "Carl": 66, "Dora": 64, "Emil": 62, "Frail": 20}
    campaign = campaign_of(*(person(name, T=T, WS=40, BS=40, S=40, Ag=40, M=4) for name, T in toughness.items()))
    for who in range(1, 7):
        campaign = infected(campaign, who, "Green Pox")
    user = start(bound(campaign, "Altdorf", "Middenheim"))
    model = user.find("Ways to go").model()
    titles = {model.headerData(column, Qt.Horizontal) for column in range(model.columnCount())}
    assert {"Ada", "Frail"} <= titles and "Bert" not in titles
