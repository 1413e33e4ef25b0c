"""Which part of the window has which room."""

from PySide6.QtCore import QPoint, QRect

from tests.support.prepared import shows
from tracker import starter


def area(user, widget):
    return QRect(widget.mapTo(user.window, QPoint()), widget.size())


def test_now_runs_down_the_right_until_a_page_needs_its_width(demo):
    space = demo.workspace
    column = area(demo, space.now)
    assert column.height() == space.roster.height()
    demo.tab("Calendar")
    assert area(demo, space.now).top() == area(demo, space.ticker).top()
    demo.tab("Travel")
    assert area(demo, space.now) == column


def test_with_no_journey_here_takes_the_planners_room(demo):
    space = demo.workspace
    assert area(demo, space.now).contains(area(demo, demo.find("Here").parentWidget()))
    demo.menu("Travel", "Abandon")
    here, planner = area(demo, demo.find("Here").parentWidget()), area(demo, space.tabs)
    assert planner.bottom() < here.top() and here.bottom() < area(demo, space.ticker).top()
    assert here.height() > planner.height() and here.width() >= planner.width()


def test_a_wide_screen_has_the_map_beside_the_planner_and_now_beside_every_tab(start, demo):
    assert not shows(demo, "Map of the journey")
    user = start(starter.demo(seed=1), size=(1920, 1000))
    assert area(user, user.find("Map of the journey")).left() > area(user, user.workspace.tabs).right()
    user.tab("Calendar")
    assert user.workspace.now.height() == user.workspace.roster.height()
    assert not shows(user, "Map of the journey")
