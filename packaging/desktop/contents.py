"""Which files go into the bundle, and what they are called on every system."""

import re
from pathlib import PurePosixPath

_UNUSED = re.compile(
    # QML, 3D and a touch keyboard, which plug-ins would bring with them.
    r"virtualkeyboard|Qt6?(Qml|Quick)|eglfs|egldeviceintegrations|libqgtk3|libqvnc|opengl32sw"
    # Windows 10 has its own C runtime; PyInstaller would take one from any program on the path.
    r"|^ucrtbase|^api-ms-win"
    # The app draws with FiraGO alone.
    r"|^pymupdf_fonts\.(?!FiraGO)"
    # It names the builder's folders.
    r"|direct_url\.json",
    re.IGNORECASE,
)
_PYTHONS_LIBRARIES = re.compile(r"lib(python|ssl|crypto|sqlite3|ffi|bz2|lzma|expat|mpdec|uuid)")

# As PyInstaller lists a file: its name in the bundle, where it comes from, and its kind.
Entry = tuple[str, str, str]


def wanted(entry: Entry) -> bool:
    name, source, kind = entry
    # On Linux, graphics, sound and fonts have to match the machine, so their libraries stay the system's.
    systems = kind == "BINARY" and source.startswith(("/lib", "/usr/lib"))
    return not _UNUSED.search(name) and (not systems or bool(_PYTHONS_LIBRARIES.match(name)))


def short_name(file: str) -> str:
    """libQt6Core.so.6, Qt6Core.dll and QtCore.framework/Versions/A/QtCore are all "qtcore"."""
    name = PurePosixPath(file.replace("\\", "/")).name.lower()
    return re.split(r"[.-]", name)[0].removeprefix("lib").replace("qt6", "qt")
