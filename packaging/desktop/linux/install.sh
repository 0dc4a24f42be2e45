#!/bin/sh
# Put the app in this user's menu and let it open .tdir files. With --remove, undo that.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
data=${XDG_DATA_HOME:-$HOME/.local/share}
entry=$data/applications/tournament-director.desktop
icon=$data/icons/hicolor/scalable/apps/tournament-director.svg
type=$data/mime/packages/tournament-director.xml

mkdir -p "${entry%/*}" "${icon%/*}" "${type%/*}"
case ${1:-} in
--remove)
    rm -f "$entry" "$icon" "$type"
    echo "Tournament Director is out of the menu. The events are kept." ;;
"")
    case $here in *[\"\`\$\\%]*)
        echo 'A menu cannot start a path with " ` $ \ or % in it. Move this folder first.' >&2
        exit 1 ;;
    esac
    { grep -v '^Exec=' "$here/tournament-director.desktop"; echo "Exec=\"$here/tournament-director\" %f"; } >"$entry"
    cp "$here/icon.svg" "$icon"
    cp "$here/tournament-director.xml" "$type"
    echo "Tournament Director is in the menu. Run this again if you move the folder." ;;
*)
    echo "Usage: install.sh [--remove]" >&2
    exit 2 ;;
esac
refresh() {
    if command -v "$1" >/dev/null; then
        "$1" "$2"
    else
        echo "A double-click on an event needs the package $3. Install it and run this again." >&2
    fi
}
refresh update-mime-database "$data/mime" shared-mime-info
refresh update-desktop-database "$data/applications" desktop-file-utils
