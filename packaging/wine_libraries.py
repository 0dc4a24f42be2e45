"""The system libraries that Windows 10 has and Wine 8 lacks, without which Qt, numpy and Rust modules do not load."""

import re
import shutil
import subprocess
import tempfile
from collections.abc import Sequence
from pathlib import Path

ICU = 78
ASSEMBLER, LINKER = "x86_64-w64-mingw32-as", "x86_64-w64-mingw32-ld"
# Wine opens no dialog and writes no menu entry, and takes the last two libraries from here rather than its own.
OVERRIDES = "mscoree,mshtml,winemenubuilder.exe,winedbg.exe=;ucrtbase,mscms=n,b"

_COLOUR_PROFILES = ("CloseColorProfile", "GetColorProfileFromHandle", "OpenColorProfileW", "WcsCreateIccProfile")
_RETURN_ZERO = ".text\n.globl zero\nzero:\n  xorl %eax, %eax\n  ret\n"


def add_missing_libraries(system: Path, python: Path) -> None:
    """Put them into Wine's `system32`, from the files of conda-forge's Python with Qt installed in it."""
    # Wine's own C runtime lacks `crealf`, which numpy needs.
    shutil.copy(python / "ucrtbase.dll", system)
    # ICU is part of Windows. Left beside Python, it would end up in the bundle.
    for file in list(python.glob("Library/bin/icu*.dll")):
        if file.stem in (f"icuuc{ICU}", f"icudt{ICU}"):
            shutil.copy(file, system)
        file.unlink()
    # Windows has ICU under names without a version.
    qt = (python / "Lib" / "site-packages" / "PySide6" / "Qt6Core.dll").read_bytes()
    converters = sorted({name.decode() for name in re.findall(rb"(?:ucnv|UCNV)_\w+", qt)})
    _link(system / "icuuc.dll", [f"{name} = icuuc{ICU}.{name}_{ICU}" for name in converters])
    _link(system / "bcryptprimitives.dll", ["ProcessPrng = advapi32.SystemFunction036"])
    # Qt takes these answers to mean that the screen has no colour profile.
    _link(system / "mscms.dll", [f"{name} = zero" for name in _COLOUR_PROFILES])


def _link(library: Path, exports: Sequence[str]) -> None:
    """Write a DLL whose exports lead to another DLL's, or to a function that returns 0."""
    with tempfile.TemporaryDirectory() as scratch:
        code, definition = Path(scratch, "zero.o"), Path(scratch, "exports.def")
        definition.write_text("\n".join([f"LIBRARY {library.name}", "EXPORTS", *exports, ""]), "ascii")
        subprocess.run([ASSEMBLER, "-o", code], input=_RETURN_ZERO, text=True, check=True)
        subprocess.run([LINKER, "--shared", "-e", "0", "-o", library, code, definition], check=True)
