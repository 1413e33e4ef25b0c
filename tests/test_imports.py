import ast
from graphlib import TopologicalSorter
from importlib.util import resolve_name
from pathlib import Path

import tracker

ROOT = Path(tracker.__file__).parent


def imported(path, package):
    """Every name that might be a module, those inside functions and `if TYPE_CHECKING` included."""
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            source = resolve_name("." * node.level + (node.module or ""), package)
            yield source
            yield from (f"{source}.{alias.name}" for alias in node.names)


def test_no_module_imports_itself_through_others():
    names = {}
    for path in ROOT.rglob("*.py"):
        package = ".".join(path.parent.relative_to(ROOT.parent).parts)
        names[package if path.stem == "__init__" else f"{package}.{path.stem}"] = set(imported(path, package))
    graph = {module: wanted & names.keys() - {module} for module, wanted in names.items()}
    # A cycle raises CycleError, which lists its modules.
    order = list(TopologicalSorter(graph).static_order())
    assert order.index("tracker.ui.rolling.treatment") < order.index("tracker.ui.commands.app_commands")
