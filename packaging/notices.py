"""Traces every file in the bundle to whoever made it, and gathers their notices."""

import csv
import json
import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cache
from importlib import metadata
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
KEPT = ROOT / "packaging" / "licences"
OURS = [ROOT / folder for folder in ("tracker", "resources", "docs", "packaging", "build")]
SHIPPED = [ROOT / "resources" / file for file in ("fonts/OFL.txt", "icons/LICENSE-lucide.txt", "data/CREDITS.md")]
# These add the bundle's own start-up code.
BUILDERS = ("pyinstaller", "pyinstaller-hooks-contrib")

QT = ("LGPL-3.0.txt", "GPL-3.0.txt", "Qt-parts.txt")
# Packages that come without the licence under which they are used here.
PACKAGES = {"PySide6_Essentials": QT, "shiboken6": QT}
# Shared libraries that come inside a package or with Python, by a pattern for the end of their path.
LIBRARIES = {
    "Qt": (r"(lib)?(Qt6?[A-Z]|pyside6|shiboken6)[^/]*|PySide6/(Qt/)?plugins/.*", QT),
    "ICU": (r"libicu[^/]*", ("ICU.txt",)),
    "Microsoft's C++ runtime": (r"(vcruntime|msvcp|concrt)140[^/]*", ("Microsoft-runtime.txt",)),
    "Python's own libraries": (
        r"(lib)?(python|ssl|crypto|ffi|expat|mpdec|zlib|z\.)[^/]*",
        ("Python-parts.txt", "Apache-2.0.txt"),
    ),
    "SQLite": (r"(lib)?sqlite3[^/]*", ("SQLite.txt",)),
    "bzip2": (r"(lib)?(bz2|bzip2)[^/]*", ("bzip2.txt",)),
    "xz": (r"liblzma[^/]*", ("xz.txt",)),
    "Zstandard": (r"(lib)?zstd[^/]*", ("zstd.txt",)),
}
# What Python's modules may have built in.
IN_PYTHON = ("Python-parts.txt", "SQLite.txt", "bzip2.txt", "xz.txt", "zstd.txt")


@dataclass
class Work:
    """Something that is in the bundle. It has a notice if it has files, and they all exist."""

    title: str
    notices: dict[str, Path] = field(default_factory=dict)  # by the name that each has in the bundle


class MissingNotices(Exception):
    """Its arguments are the titles of the works that have none."""


def _kept(*names: str) -> dict[str, Path]:
    return {name: KEPT / name for name in names}


def _needs(package: metadata.Distribution) -> Iterator[str]:
    yield package.name
    for requirement in package.requires or ():
        if "extra ==" not in requirement:
            for needed in metadata.distributions(name=re.split(r"[^\w.-]", requirement)[0]):
                yield from _needs(needed)


def listed() -> set[str]:
    """The packages that pyproject.toml asks for at run time, with those that they need."""
    return set(_needs(metadata.distribution("wfrp-tracker")))


def unlisted_modules() -> list[str]:
    """What else is installed. PyInstaller would take in any of it that a library imports if it can."""
    wanted = listed()
    others = {module for module, names in metadata.packages_distributions().items() if wanted.isdisjoint(names)}
    return sorted(filter(str.isidentifier, others - sys.stdlib_module_names))


def _crates(package: metadata.Distribution) -> Iterator[Work]:
    """The Rust crates that are compiled into a package, from its bill of materials."""
    for file in package.files or ():
        if not file.match("*.dist-info/sboms/*.json"):
            continue
        for part in json.loads(file.read_text("utf-8")).get("components", ()):
            if not part.get("purl", "").startswith("pkg:cargo/") or part.get("scope") == "excluded":
                continue
            licence = " AND ".join(entry.get("expression", "unknown") for entry in part.get("licenses", ()))
            # The Apache licence is the same for everyone, where the others name their copyright holders.
            apache = "Apache-2.0" in licence.split() and "AND" not in licence.split()
            authors = f", by {part['author']}" if part.get("author") else ""
            yield Work(
                f"{part['name']} {part['version']} (in {package.name}){authors}, under {licence}",
                _kept("Apache-2.0.txt" if apache else f"crates/{part['name']}.txt"),
            )


def _package(package: metadata.Distribution) -> Iterator[Work]:
    title = f"{package.name} {package.version}"
    if package.name not in {*listed(), *BUILDERS}:
        yield Work(f"{title}, which pyproject.toml does not ask for")
        return
    own = {
        "/".join((package.name, *file.parts[1:])).replace("/licenses/", "/"): Path(str(file.locate()))
        for file in package.files or ()
        if file.parts[0].endswith(".dist-info") and re.match("LICEN[CS]E|COPYING|NOTICE", file.name, re.IGNORECASE)
    }
    yield Work(title, _kept(*PACKAGES[package.name]) if package.name in PACKAGES else own)
    yield from _crates(package)


def _python() -> Work:
    folders = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    found = [file for folder in folders for file in folder.glob("LICENSE*.txt")]
    return Work(f"Python {platform.python_version()}", {"Python.txt": found[-1]} | _kept(*IN_PYTHON) if found else {})


@cache
def _debian_packages() -> dict[Path, str]:
    """The package of each shared library on Debian or Ubuntu."""
    if not shutil.which("dpkg-query"):
        return {}
    lines = subprocess.run(["dpkg-query", "-S", "*.so*"], capture_output=True, text=True).stdout.splitlines()
    packages = {Path(line.partition(": ")[2]): line.partition(":")[0] for line in lines}
    return {file.resolve(): name for file, name in packages.items() if not file.is_symlink()}


def _library(file: Path) -> Work:
    if (name := _debian_packages().get(file)) and (notice := Path("/usr/share/doc", name, "copyright")).exists():
        # These notices point to shared copies of the common licences.
        texts = notice.read_text("utf-8", "replace")
        common = [text for text in Path("/usr/share/common-licenses").iterdir() if str(text) in texts]
        return Work(name, {f"system/{name}.txt": notice} | {f"system/{text.name}": text for text in common})
    for title, (pattern, notices) in LIBRARIES.items():
        if re.search(f"/({pattern})$", file.as_posix(), re.IGNORECASE):
            return Work(title, _kept(*notices))
    return Work(str(file))


def _owners() -> dict[Path, metadata.Distribution]:
    """The package of each installed file. Asking the disk about each, as `files` does, is slow on Windows."""
    owners = {}
    for package in metadata.distributions():
        folder = Path(str(package.locate_file(""))).resolve()
        for row in filter(None, csv.reader((package.read_text("RECORD") or "").splitlines())):
            owners[folder / row[0]] = package
    return owners


def _works(contents: Iterable[tuple[str, str]]) -> Iterator[Work]:
    owners = _owners()
    packages = {}
    for source, kind in contents:
        file = Path(source).resolve()
        if any(map(file.is_relative_to, OURS)):
            continue
        if owner := owners.get(file):
            packages[owner.name] = owner
        # A package's own notice does not cover the shared libraries that it brings along.
        if kind == "BINARY":
            yield _library(file)
        elif not owner:
            standard = file.is_relative_to(Path(sys.base_prefix).resolve()) and "site-packages" not in file.parts
            yield _python() if standard else Work(str(file))
    for package in packages.values():
        yield from _package(package)


def gather(contents: Iterable[tuple[str, str]], folder: Path) -> None:
    """Fill the folder with the notices of these files, each given with PyInstaller's word for its kind."""
    assets = Work("The heading font, the icons and the map data", {file.name: file for file in SHIPPED})
    assets.notices |= _kept("Apache-2.0.txt")
    works = {work.title: work.notices for work in (assets, *_works(contents))}
    if missing := [title for title, files in works.items() if not files or not all(map(Path.exists, files.values()))]:
        raise MissingNotices(*sorted(missing))
    for files in (_kept("README.txt"), *works.values()):
        for name, file in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, folder / name)
    index = (f"{title}\n    {', '.join(works[title])}\n" for title in sorted(works, key=str.lower))
    (folder / "LIBRARIES.txt").write_text("".join(index), "utf-8")
