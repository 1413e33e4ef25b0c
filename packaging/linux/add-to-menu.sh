#!/bin/sh
# Adds WFRP Tracker, where this folder now is, to the desktop's list of applications.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
menu="${XDG_DATA_HOME:-$HOME/.local/share}/applications"
mkdir -p "$menu"
{
  grep -v -e '^Exec=' -e '^Icon=' "$here/wfrp-tracker.desktop"
  printf 'Exec="%s/wfrp-tracker" %%f\nIcon=%s/wfrp-tracker.png\n' "$here" "$here"
} >"$menu/wfrp-tracker.desktop"
echo "WFRP Tracker is now in the applications menu."
