#!/bin/sh
# Opens robotutor's room on macOS or Linux. "Read me.txt" says more.

case $0 in
*/*) here=${0%/*} ;;
*) here=. ;;
esac
start=$here/program/start.py

stop() {
  if [ -t 0 ]; then
    printf '\n%s\n' '@press_enter@'
    read -r _
  fi
  exit "$1"
}

# Some file managers run a script with no window, where nobody could read it or stop it.
open_window() {
  export ROBOTUTOR_HAS_WINDOW=1
  for terminal in 'x-terminal-emulator -e' 'gnome-terminal --' 'ptyxis --' 'konsole -e' \
    'xfce4-terminal -x' 'mate-terminal -x' 'xterm -e'; do
    if command -v "${terminal% *}" >/dev/null; then
      exec "${terminal% *}" "${terminal#* }" /bin/sh "$(cd "$here" && pwd)/${0##*/}"
    fi
  done
}

is_mac() {
  [ "$(uname 2>/dev/null)" = Darwin ]
}

# Sets $python to the first of these files that is a recent enough Python.
try() {
  for file in "$@"; do
    if [ -n "$python" ] || [ ! -x "$file" ]; then
      continue
    fi
    # Without Apple's developer tools, this one only offers to download them.
    if [ "$file" = /usr/bin/python3 ] && is_mac && ! xcode-select -p >/dev/null 2>&1; then
      continue
    fi
    if "$file" -I -S "$start" --check-python </dev/null >/dev/null 2>&1; then
      python=$file
    fi
  done
}

if [ $# -eq 0 ] && [ ! -t 0 ] && [ ! -t 1 ] && [ -z "$ROBOTUTOR_HAS_WINDOW" ] &&
  [ -n "$DISPLAY$WAYLAND_DISPLAY" ]; then
  open_window
fi

if [ ! -f "$start" ]; then
  printf '%s\n' '@unpack_first@'
  stop 1
fi

python=
IFS=:
for folder in $PATH; do
  try "$folder/python3" "$folder"/python3.[1-9][0-9] "$folder/python"
done
unset IFS
if is_mac; then # their installers may not have put these on the PATH
  try /Library/Frameworks/Python.framework/Versions/3.*/bin/python3 \
    /opt/homebrew/bin/python3 /usr/local/bin/python3
fi
if [ -z "$python" ]; then
  printf '%s\n' '@no_python@'
  stop 1
fi

# -I and -S keep the user's own libraries and settings out of the way.
"$python" -I -S "$start" "$@" || stop $?
