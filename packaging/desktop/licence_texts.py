"""Finds licence texts on the machine that builds: in Python, its packages and Debian's."""

import json
import re
import shutil
import subprocess
import sys
import sysconfig
from importlib.metadata import Distribution, distribution
from pathlib import Path

_LICENCE_FILE = re.compile(r"licen[cs]e|copying|notice|\bofl\b", re.IGNORECASE)


def _read(file: object) -> str:
    data = Path(str(file)).read_bytes()
    try:
        text = data.decode("utf-8")
    except UnicodeDecodeError:
        text = data.decode("latin-1")
    return text.replace("\r\n", "\n").strip()


def standard_text(name: str) -> str | None:
    """The licence with this SPDX name. The folder beside this file has those that the `spdx` package lacks."""
    if name == "Unicode-3.0":
        return _read(distribution("babel").locate_file("babel/locale-data/LICENSE.unicode"))
    for folder in (Path(__file__).with_name("licences"), Path(str(distribution("spdx").locate_file("spdx/data")))):
        if (file := folder / f"{name}.txt").exists():
            # SPDX marks the words that vary from one holder to the next.
            text = re.sub(r"<<var;.*?original=(.*?);match=.*?>>", r"\1", _read(file), flags=re.DOTALL)
            return re.sub(r"<<(begin|end)Optional.*?>>", "", text)
    return None


def package_texts(package: Distribution) -> list[str]:
    # Qt's Windows wheels carry its commercial licence. That is not ours, and would vouch for the GPL-only modules.
    if package.name.lower().startswith(("pyside6", "shiboken6")):
        return []
    files = [file for file in package.files or [] if _LICENCE_FILE.search(str(file)) and ".py" not in file.suffix]
    return [_read(file.locate()) for file in files]


def crates(package: Distribution) -> list[tuple[str, str]]:
    """The Rust libraries compiled into a package, each with its terms, from the package's bill of materials."""
    bills = [file for file in package.files or [] if file.name.endswith(".cyclonedx.json")]
    return [
        (
            f"{crate['name']} {crate['version']}" + (f", by {crate['author']}" if "author" in crate else ""),
            " AND ".join(
                terms.get("expression") or terms["license"].get("id", "") for terms in crate.get("licenses", [])
            ),
        )
        for bill in bills
        for crate in json.loads(_read(bill.locate())).get("components", [])
    ]


def python_text() -> str:
    for folder in (sysconfig.get_path("stdlib"), sys.base_prefix):
        if (file := Path(folder, "LICENSE.txt")).exists():
            return _read(file)
    sys.exit("This Python has no LICENSE.txt. Build with one from python.org.")


def debian_text(library: Path) -> tuple[str, str] | None:
    """The package that installed a library, and its copyright file with the licences that this points to."""
    if not shutil.which("dpkg-query"):
        return None
    # dpkg knows a file under /lib or under /usr/lib, though they are one folder.
    for path in (str(library), str(library).removeprefix("/usr")):
        owner = subprocess.run(["dpkg-query", "--search", path], capture_output=True, text=True).stdout.partition(":")[
            0
        ]
        if owner and (file := Path("/usr/share/doc", owner, "copyright")).exists():
            text = _read(file)
            cited = map(Path, sorted(set(re.findall(r"/usr/share/common-licenses/[\w.-]*\w", text))))
            return owner, "\n\n".join([text, *(_read(each) for each in cited if each.is_file())])
    return None
