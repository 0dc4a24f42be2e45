"""Compare the messages in the source with the German catalogue.

    python packaging/translations.py [FOLDER ...]

Prints what is missing in those source folders, ready to be filled in, and what the catalogue no longer needs.
"""

import sys
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).resolve().parent.parent
SOURCE = ROOT / "tournament_director"
KEYWORDS = {"_": None, "N_": None, "ngettext": (1, 2), "pgettext": ((1, "c"), 2), "Refusal": (2,), "FileFault": (2,)}

Key = tuple[str | None, str]


def key(message: Message) -> Key:
    return message.context, message.id if isinstance(message.id, str) else message.id[0]


def in_source(*folders: Path) -> dict[Key, Message]:
    found = {}
    for folder in folders or [SOURCE]:
        for path in sorted(folder.rglob("*.py")) if folder.is_dir() else [folder]:
            for _, text, _, context in extract_from_file("python", path, KEYWORDS):
                # A plural's third argument is its count.
                message = Message(text if isinstance(text, str) else text[:2], context=context)
                found[key(message)] = message
    return found


def in_catalogue() -> Iterator[tuple[Path, Message]]:
    for path in sorted((ROOT / "resources" / "locale" / "de").glob("*.po")):
        with path.open("rb") as file:
            yield from ((path, message) for message in read_po(file) if message.id)


def main() -> None:
    translated = {key(message): path for path, message in in_catalogue()}
    missing = Catalog("de")
    for name, message in in_source(*map(Path, sys.argv[1:])).items():
        if name not in translated:
            missing.add(message.id, context=message.context).flags.clear()
    write_po(sys.stdout.buffer, missing, width=0, omit_header=True)
    for name in translated.keys() - in_source().keys():
        print(f"# unused in {translated[name].name}: {name[1]}")


if __name__ == "__main__":
    main()
