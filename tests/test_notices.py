"""The bundle's check that everything in it has a notice."""

import json
import os
import runpy
from importlib import metadata
from pathlib import Path
from types import SimpleNamespace

import attrs
import msgspec
import pytest
import python_calamine

notices = SimpleNamespace(**runpy.run_path(str(Path(__file__).parents[1] / "packaging" / "notices.py")))


def modules(*imported):
    return [(module.__file__, "PYMODULE") for module in imported]


def missing(contents, folder):
    with pytest.raises(notices.MissingNotices) as raised:
        notices.gather(contents, folder / "licences")
    assert not (folder / "licences").exists()
    return raised.value.args


def test_packages_bring_their_own_notices_and_those_of_their_crates(tmp_path):
    notices.gather([*modules(msgspec, python_calamine, os), (notices.__file__, "PYSOURCE")], tmp_path)
    index = (tmp_path / "LIBRARIES.txt").read_text("utf-8")
    assert f"msgspec {metadata.version('msgspec')}\n    msgspec/LICENSE\n" in index
    assert "(in python-calamine), by Johann Tuffe" in index and "PySide6" not in index
    assert "Johann Tuffe" in (tmp_path / "crates" / "calamine.txt").read_text("utf-8")
    assert "WHATWG" in (tmp_path / "crates" / "encoding_rs.txt").read_text("utf-8")
    assert "Python Software Foundation" in (tmp_path / "Python.txt").read_text("utf-8")
    named = {name for line in index.splitlines() if line.startswith(" ") for name in line.strip().split(", ")}
    assert all((tmp_path / name).stat().st_size for name in named)


@pytest.mark.parametrize(
    ("library", "notice"),
    [
        ("PySide6/Qt/lib/libicuuc.so.73", "ICU.txt"),
        ("PySide6/Qt/lib/libQt6Gui.so.6", "Qt-parts.txt"),
        ("PySide6/Qt/lib/QtGui.framework/Versions/A/QtGui", "LGPL-3.0.txt"),
        ("PySide6/Qt/plugins/platforms/libqcocoa.dylib", "Qt-parts.txt"),
        ("PySide6/plugins/imageformats/qjpeg.dll", "Qt-parts.txt"),
        ("PySide6/MSVCP140_1.dll", "Microsoft-runtime.txt"),
        ("DLLs/libffi-8.dll", "Python-parts.txt"),
        ("Python.framework/Versions/3.12/Python", "Python-parts.txt"),
        ("Python.framework/Versions/3.12/lib/libcrypto.3.dylib", "Python-parts.txt"),
    ],
)
def test_the_libraries_of_each_system_have_their_notices(tmp_path, library, notice):
    notices.gather([(str(tmp_path / library), "BINARY")], tmp_path)
    assert (tmp_path / notice).exists()


def test_a_package_that_is_not_asked_for_is_left_out_or_else_refused(tmp_path):
    left_out = set(notices.unlisted_modules())
    assert {"attr", "attrs", "pytest"} <= left_out
    assert left_out.isdisjoint({"tracker", "msgspec", "PySide6", "shiboken6", "json"})
    [title] = missing(modules(msgspec, attrs), tmp_path)
    assert title == f"attrs {metadata.version('attrs')}, which pyproject.toml does not ask for"


@pytest.mark.parametrize(("name", "kind"), [("PySide6/opengl32sw.dll", "BINARY"), ("stray.py", "PYMODULE")])
def test_a_file_of_unknown_origin_is_refused(tmp_path, name, kind):
    assert missing([(str(tmp_path / name), kind)], tmp_path) == (str((tmp_path / name).resolve()),)


def test_a_package_or_a_crate_without_a_notice_is_refused(tmp_path, monkeypatch):
    crates = {"free": "MIT OR Apache-2.0", "named": "MIT", "both": "Apache-2.0 AND ISC"}
    parts = [
        {"name": name, "version": "1", "purl": f"pkg:cargo/{name}@1", "licenses": [{"expression": licence}]}
        for name, licence in crates.items()
    ]
    files = {
        "msgspec.py": "",
        "msgspec-9.dist-info/METADATA": "Name: msgspec\nVersion: 9\n",
        "msgspec-9.dist-info/sboms/bill.json": json.dumps({"components": parts}),
    }
    (tmp_path / "msgspec-9.dist-info" / "sboms").mkdir(parents=True)
    for name, text in (files | {"msgspec-9.dist-info/RECORD": "\n".join(files)}).items():
        (tmp_path / name).write_text(text)
    monkeypatch.syspath_prepend(tmp_path)
    titles = missing([(str(tmp_path / "msgspec.py"), "PYMODULE")], tmp_path)
    assert [title.split()[0] for title in titles] == ["both", "msgspec", "named"]
