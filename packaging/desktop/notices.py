"""The third-party notices, made from the files that go into the bundle. A file without one stops the build."""

import os
import re
import sys
import sysconfig
import tomllib
from collections.abc import Iterable
from fnmatch import fnmatchcase
from importlib.metadata import Distribution, distributions
from pathlib import Path

from contents import Entry, short_name
from licence_texts import crates, debian_text, package_texts, python_text, standard_text

COMPONENTS = tomllib.loads(Path(__file__).with_name("components.toml").read_text("utf-8"))
_FONT = re.compile(r"\.(ttf|ttc|otf|pfb|woff2?)$|^pymupdf_fonts\.", re.IGNORECASE)
_LIBRARY = re.compile(r"\.(so(\.\d+)*|dll|pyd|dylib)$", re.IGNORECASE)


def components_in(file: str) -> list[str]:
    names = [short_name(file), *(["qt-plugin"] if re.search(r"PySide6.*[/\\]plugins[/\\]", file) else [])]
    return [
        title
        for title, component in COMPONENTS.items()
        if any(fnmatchcase(name, pattern) for name in names for pattern in component["files"].split())
    ]


class Notices:
    def __init__(self, own_folders: Iterable[Path]) -> None:
        self.uncovered: list[str] = []
        self._own_folders = [folder.resolve() for folder in own_folders]
        self._owners = {file: package for package in distributions() for file in _files_of(package)}
        self._packages: dict[Distribution, list[str]] = {}
        self._components: dict[str, set[str]] = {}
        self._debian: dict[str, str] = {}

    def add(self, entry: Entry) -> None:
        name, source, kind = entry
        # A link or a namespace package has no content.
        if kind != "SYMLINK" and source not in (None, "-") and not self._cover(name, Path(source), kind):
            self.uncovered.append(f"{name} (from {source})")

    def _cover(self, name: str, source: Path, kind: str) -> bool:
        font = bool(_FONT.search(name))
        library = kind in ("BINARY", "EXTENSION") or bool(_LIBRARY.search(source.name))
        listed = components_in(str(source)) if font or library else []
        for title in listed:
            self._components.setdefault(title, set()).add(source.name)
        source = source.resolve()
        package = self._owners.get(os.path.normcase(source))
        if package and package.name != "tournament-director":
            if package not in self._packages:
                self._packages[package] = package_texts(package)
            # A font seldom shares its package's licence.
            vouched = bool(self._packages[package]) and not font
            return bool(listed) or vouched or (not library and not font and bool(_terms(package)))
        if library and (found := debian_text(source)):
            self._debian[found[0]] = found[1]
            return True
        if font or (library and kind != "EXTENSION"):
            return bool(listed)
        own = not library and (bool(package) or any(map(source.is_relative_to, self._own_folders)))
        return own or _is_pythons(source)

    def text(self) -> str:
        # All of them, so that a build on any system finds a wrong name.
        for component in COMPONENTS.values():
            self.uncovered += [
                f"the text of {name}" for name in component["licences"].split() if not standard_text(name)
            ]
        licences = {name for title in self._components for name in COMPONENTS[title]["licences"].split()}
        parts = [(title, self._component(title)) for title in COMPONENTS if title in self._components]
        parts.append((f"Python's licence ({sys.version.split()[0]})", python_text()))
        for package in sorted(self._packages, key=lambda each: each.name.lower()):
            within = crates(package)
            for crate, terms in within:
                known = set(filter(standard_text, re.findall(r"[\w.-]+", terms)))
                licences |= known
                if not known:
                    self.uncovered.append(f"{crate} in {package.name}")
            lines = "\n".join(f"Contains {crate}: {terms}" for crate, terms in within)
            body = [f"https://pypi.org/project/{package.name}/", *_terms(package), *self._packages[package], lines]
            parts.append((f"{package.name} {package.version}", "\n\n".join(filter(None, body))))
        parts += [(f"System package {name}", text) for name, text in sorted(self._debian.items())]
        parts += [(f"Licence {name}", standard_text(name) or "") for name in sorted(licences, key=str.lower)]
        index = "\n".join(f"  {title}" for title, _ in parts)
        sections = (f"{'=' * 79}\n{title}\n\n{body}\n" for title, body in parts)
        return "\n".join([f"Tournament Director includes the software and fonts of others:\n\n{index}\n", *sections])

    def _component(self, title: str) -> str:
        component = COMPONENTS[title]
        lines = [f"In: {', '.join(sorted(self._components[title]))}"]
        if "copyright" in component:
            lines.append(f"Copyright (c) {component['copyright']}")
        if component["licences"]:
            lines.append(f"Licences, given in full at the end: {', '.join(component['licences'].split())}")
        return "\n".join([*lines, component.get("note", "")]).strip()


def _files_of(package: Distribution) -> list[str]:
    # A wheel holds no links, so only its folder needs resolving, not each of its thousands of files.
    folder = Path(str(package.locate_file(""))).resolve()
    return [os.path.normcase(os.path.normpath(f"{folder}/{file}")) for file in package.files or []]


def _terms(package: Distribution) -> list[str]:
    return package.metadata.get_all("License-Expression") or package.metadata.get_all("License") or []


def _is_pythons(source: Path) -> bool:
    # Windows keeps compiled modules beside the standard library, and macOS a description of the framework.
    folders = (sysconfig.get_path("stdlib"), Path(sys.base_prefix, "DLLs"), Path(sys.base_prefix, "Resources"))
    return "site-packages" not in source.parts and any(source.is_relative_to(Path(each).resolve()) for each in folders)


def write_notices(file: Path, entries: Iterable[Entry], own_folders: Iterable[Path]) -> None:
    notices = Notices(own_folders)
    for entry in entries:
        notices.add(entry)
    text = notices.text()
    if notices.uncovered:
        advice = "Add it to packaging/desktop/components.toml, or leave it out in contents.py."
        sys.exit("\n  ".join(["There is no licence notice for:", *notices.uncovered]) + f"\n{advice}")
    file.write_text(text, "utf-8")
