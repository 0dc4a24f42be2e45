"""Every file in the bundle has a licence notice, or there is no bundle."""

import json
import re
import shutil
import sysconfig
from importlib.metadata import distribution
from pathlib import Path

import pymupdf_fonts
import pytest

ROOT = Path(__file__).resolve().parents[2]


@pytest.fixture
def desktop(script, monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "packaging" / "desktop")
    return script


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Installs a package and returns its first file."""
    site = tmp_path / "site-packages"

    def make(name, files, terms=""):
        files = files | {f"{name}-1.dist-info/METADATA": f"Name: {name}\nVersion: 1\n{terms}"}
        for file, text in (files | {f"{name}-1.dist-info/RECORD": "".join(f"{file},,\n" for file in files)}).items():
            (site / file).parent.mkdir(parents=True, exist_ok=True)
            (site / file).write_text(text)
        monkeypatch.syspath_prepend(site)
        return site / next(iter(files))

    return make


@pytest.fixture
def write(desktop, install, tmp_path):
    """Writes the notices for some files. A stand-in takes the place of `spdx`, which only the build installs."""
    notices = desktop("notices")
    names = {name for component in notices.COMPONENTS.values() for name in component["licences"].split()}
    install("spdx", {f"spdx/data/{name}.txt": f"<<var;name=a;original=Text;match=.+>> of {name}" for name in names})

    def run(*files, kind="BINARY"):
        entries = [(Path(file).name, str(file), kind) for file in files]
        notices.write_notices(tmp_path / "notices.txt", entries, [ROOT / "resources"])
        return (tmp_path / "notices.txt").read_text("utf-8")

    return run


def installed(package, pattern):
    return [file.locate() for file in distribution(package).files if re.search(pattern, str(file))]


def test_qt_brings_the_notices_of_what_is_inside_it_and_no_others(write):
    text = write(*installed("PySide6_Essentials", r"Qt(Core|Gui)\.(abi3\.so|pyd)$"))
    for part in ("\nFreeType\n", "\nHarfBuzz\n", "\nPCRE2\n", "Text of LGPL-3.0", "UNICODE LICENSE V3", "PSF"):
        assert part in text
    assert "FFmpeg" not in text and "PDFium" not in text


@pytest.mark.parametrize(
    ("title", "files"),
    [
        ("PCRE2", "lib/libQt6Core.so.6 C:\\PySide6\\Qt6Core.dll QtCore.framework/Versions/A/QtCore"),
        ("PDFium and Chromium", "libQt6Pdf.so.6 Qt6Pdf.dll QtPdf.framework/Versions/A/QtPdf"),
        ("FFmpeg", "libavcodec.so.63 avcodec-63.dll libavcodec.63.dylib"),
        ("OpenSSL", "libssl.so.3 libcrypto-3-x64.dll libssl.3.dylib _hashlib.pyd"),
        ("Python", "libpython3.11.so.1.0 python311.dll Python.framework/Versions/3.11/Python"),
        ("Qt", "PySide6/Qt/plugins/platforms/libqcocoa.dylib C:\\PySide6\\plugins\\platforms\\qwindows.dll"),
        ("Microsoft Visual C++ runtime", "VCRUNTIME140_1.dll MSVCP140.dll"),
    ],
)
def test_a_library_is_known_by_its_name_on_every_system(desktop, title, files):
    for file in files.split():
        assert title in desktop("notices").components_in(file), file


def test_a_library_from_nowhere_stops_the_build(write, tmp_path):
    with pytest.raises(SystemExit, match=r"no licence notice for:\s+libdice\.so\.1"):
        write(tmp_path / "libdice.so.1")
    assert not (tmp_path / "notices.txt").exists()


def test_a_module_of_qt_that_is_not_listed_stops_the_build(write):
    with pytest.raises(SystemExit, match="QtCharts"):
        write(*installed("PySide6_Addons", r"QtCharts\.(abi3\.so|pyd)$"))


def test_the_commercial_licence_in_qts_windows_wheels_vouches_for_nothing(write, install):
    files = dict.fromkeys(("Windows/Qt6Core.dll", "Windows/Qt6Charts.dll"), "")
    licence = {"pyside6_windows-1.dist-info/licenses/LicenseRef-Qt-Commercial.txt": "For paying customers"}
    core = install("pyside6_windows", files | licence, "License: LGPL-3.0-only OR GPL-3.0-only")
    text = write(core)
    assert "Text of LGPL-3.0" in text and "For paying customers" not in text
    with pytest.raises(SystemExit, match="Qt6Charts"):
        write(core.with_name("Qt6Charts.dll"))


@pytest.mark.parametrize(
    ("file", "title", "words"),
    [
        ("Qt6Svg.dll", "XSVG", "distribute, and sell this software"),
        ("Qt6Gui.dll", "The sRGB profile", "made available by the International Color Consortium"),
        ("Qt6Multimedia.dll", "dr_wav", "MIT No Attribution"),
        ("ffmpegmediaplugin.dll", "nv-codec-headers", "Text of MIT"),
    ],
)
def test_a_part_of_qt_has_the_licence_that_qt_gives_for_it(write, tmp_path, file, title, words):
    text = write(tmp_path / file)
    assert f"\n{title}\n" in text and words in text


def test_a_package_needs_terms_and_a_font_its_own(write, install):
    with pytest.raises(SystemExit, match=r"chips\.py"):
        write(install("chips", {"chips.py": ""}), kind="PYMODULE")
    with pytest.raises(SystemExit, match=r"Suits\.ttf"):
        write(install("cards", {"cards/Suits.ttf": "", "cards/LICENSE": "Free"}), kind="DATA")


def test_a_package_brings_its_text_and_its_rust_libraries(write, install):
    crate = {"name": "shuffle", "version": "2", "author": "Pia", "licenses": [{"expression": "MIT OR Zlib"}]}
    bill = json.dumps({"components": [crate]})
    text = write(install("deck", {"deck/fast.so": "", "deck/LICENSE": "Deal freely", "deck/a.cyclonedx.json": bill}))
    assert "Deal freely" in text and "Contains shuffle 2, by Pia: MIT OR Zlib" in text and "Text of MIT" in text


def test_a_module_that_is_named_like_a_library_is_none(desktop):
    notices = desktop("notices").Notices([])
    notices.add(("ctypes.macholib.dylib", f"{sysconfig.get_path('stdlib')}/ctypes/macholib/dylib.py", "PYMODULE"))
    assert notices.uncovered == []


def test_pythons_modules_and_the_apps_files_need_no_entry(write):
    assert "PYTHON SOFTWARE FOUNDATION" in write(
        Path(sysconfig.get_path("stdlib"), "random.py"), ROOT / "resources" / "icon.svg", kind="DATA"
    )


@pytest.mark.skipif(
    not (shutil.which("dpkg-query") and Path("/usr/share/doc/libgcc-s1/copyright").exists()),
    reason="needs Debian's files",
)
def test_a_system_library_brings_the_systems_copyright_file_and_the_licence_it_cites(write):
    text = write(next(Path("/usr/lib").glob("*/libgcc_s.so.1")))
    assert "System package libgcc-s1" in text and "TERMS AND CONDITIONS" in text


def test_the_fonts_that_the_app_uses_are_bundled_and_have_a_notice(desktop):
    sources = [file.read_text("utf-8") for file in (ROOT / "tournament_director").rglob("*.py")]
    words = {word for source in sources if "pymupdf_fonts" in source for word in re.findall(r'"(\w+)"', source)}
    faces = words & set(pymupdf_fonts.fontbuffers)
    assert faces
    for face in faces:
        module = next(name for name in pymupdf_fonts.fontbuffers[face].__code__.co_names if "_" in name)
        assert desktop("contents").wanted((f"pymupdf_fonts.{module}", f"{module}.py", "PYMODULE"))
        assert desktop("notices").components_in(f"{module}.py")
    assert not desktop("contents").wanted(("pymupdf_fonts.Ubuntu_Bold", "Ubuntu_Bold.py", "PYMODULE"))
