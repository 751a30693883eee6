"""Fill a user's folder all at once or not at all, touching no file that we did not write.

A ledger in the folder lists our files by their SHA-256, so a file that the user has since
edited counts as theirs.
"""

from __future__ import annotations

import json
import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from hashlib import file_digest
from pathlib import Path, PurePosixPath, PureWindowsPath

from robotutor.club.scratch import check_writable, hidden_folder, temporary_folder
from robotutor.errors import InputError
from robotutor.files import json_or_none
from robotutor.i18n import _

LEDGER_VERSION = 1
_JUNCTION_TAG = 0xA0000003  # IO_REPARSE_TAG_MOUNT_POINT; Path.is_junction needs Python 3.12

# For each file, the contents that are ours: one, or two while a change is under way.
Ledger = dict[str, list[str]]


@contextmanager
def writing(out: Path, kind: str) -> Iterator[Path]:
    """Give an empty draft folder. If the block succeeds, its files replace our last in ``out``.

    Each ``kind`` of output ("site", "paper") has its own ledger, so they can share a folder.
    """
    ledger_path = _ledger_path(out, kind)
    with ExitStack() as on_failure, temporary_folder() as draft:
        with _explaining_faults(out):
            _make_folders(out, on_failure)
            check_writable(out)  # fail before a long build, not after it
            ledger = _read_ledger(ledger_path)
        yield draft
        with _explaining_faults(out):
            _replace_files(draft, out, ledger, ledger_path)
        on_failure.pop_all()


def is_whole(out: Path, kind: str) -> bool:
    """Whether all that was last written to ``out`` is still there, unchanged."""
    try:
        ledger = _read_ledger(_ledger_path(out, kind))
        return bool(ledger) and all([digest(out / name)] == ours for name, ours in ledger.items())
    except (InputError, OSError):
        return False


def digest(path: Path) -> str:
    """The SHA-256 of a file, in hexadecimal."""
    with path.open("rb") as file:
        return file_digest(file, "sha256").hexdigest()


def digests(folder: Path) -> dict[str, str]:
    """The SHA-256 of every file under a folder, by its relative path."""
    files = {path.relative_to(folder).as_posix(): path for path in folder.rglob("*")}
    return {name: digest(files[name]) for name in sorted(files) if files[name].is_file()}


def _replace_files(draft: Path, out: Path, ledger: Ledger, ledger_path: Path) -> None:
    new = digests(draft)
    present = {name: _what_is_at(out, name) for name in (*new, *ledger)}
    ours = {name for name in ledger if present[name] in ledger[name]}
    changed = [name for name in new if present[name] != new[name]]
    if in_the_way := [name for name in changed if present[name] and name not in ours]:
        raise InputError(
            _(
                "{path} is in the way: robotutor did not write it, or it has been changed. "
                "Move it, or choose another folder. Nothing was touched.",
                path=str(out / in_the_way[0]),
            )
        )
    stale = sorted(ours - set(new))
    # Files wait on the same disk as their places, so that each step is a mere rename.
    with hidden_folder(out) as spare, ExitStack() as undo:
        waiting = {name: spare / f"new{number}" for number, name in enumerate(changed)}
        for name, path in waiting.items():
            shutil.copyfile(draft / name, path)
        # Should the power fail half way, the next run knows both old and new files as ours.
        both = ledger | {name: [*ledger.get(name, []), new[name]] for name in changed}
        undo.callback(_write_ledger, ledger, ledger_path, spare)
        _write_ledger(both, ledger_path, spare)
        for number, name in enumerate([*changed, *stale]):
            if present[name]:
                _move(out / name, spare / f"old{number}", undo)
            if name in waiting:
                _make_folders((out / name).parent, undo)
                _move(waiting[name], out / name, undo)
        _write_ledger({name: [new[name]] for name in new}, ledger_path, spare)
        undo.pop_all()
    for name in stale:
        for folder in PurePosixPath(name).parents[:-1]:
            _remove_if_empty(out / folder)


def _what_is_at(out: Path, name: str) -> str | None:
    """A file's digest, None if the place is free, or "other" if it is a link or a folder."""
    path = out / name
    folders = [out / folder for folder in PurePosixPath(name).parents[:-1]]
    if any(_is_link(folder) or folder.is_file() for folder in folders):
        return "other"
    if _is_link(path) or (path.exists() and not path.is_file()):
        return "other"
    return digest(path) if path.exists() else None


def _is_link(path: Path) -> bool:
    """Whether it is a symbolic link or a junction, which is what Windows lets any user make."""
    return path.is_symlink() or (path.is_dir() and _is_junction(path))


def _is_junction(folder: Path) -> bool:
    return getattr(folder.lstat(), "st_reparse_tag", None) == _JUNCTION_TAG


def _move(source: Path, target: Path, undo: ExitStack) -> None:
    source.replace(target)
    undo.callback(target.replace, source)


def _make_folders(folder: Path, undo: ExitStack) -> None:
    for missing in reversed([path for path in (folder, *folder.parents) if not path.exists()]):
        missing.mkdir(exist_ok=True)
        undo.callback(_remove_if_empty, missing)


def _remove_if_empty(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()


def _ledger_path(out: Path, kind: str) -> Path:
    return out / f".robotutor-{kind}.json"


def _write_ledger(ledger: Ledger, path: Path, spare: Path) -> None:
    if not ledger:
        path.unlink(missing_ok=True)
        return
    text = json.dumps({"version": LEDGER_VERSION, "files": ledger}, indent=1)
    (spare / "ledger").write_text(f"{text}\n", encoding="utf-8")
    (spare / "ledger").replace(path)


def _read_ledger(path: Path) -> Ledger:
    if not path.exists():
        return {}
    match json_or_none(path.read_bytes()):
        case {"version": int(version)} if version > LEDGER_VERSION:
            raise InputError(
                _(
                    "{path} was written by a newer robotutor. Update, or choose another folder.",
                    path=str(path),
                )
            )
        case {"version": int(), "files": dict(files)} if all(map(_is_entry, files.items())):
            return files
    raise InputError(
        _(
            "{path} is damaged, so robotutor cannot tell which files are its own. "
            "Choose another folder.",
            path=str(path),
        )
    )


def _is_entry(entry: tuple[str, object]) -> bool:
    name, ours = entry
    path = PureWindowsPath(name)  # knows both kinds of slash, and drives
    inside = bool(path.parts) and not path.anchor and ".." not in path.parts and "\0" not in name
    return inside and isinstance(ours, list) and "other" not in ours and None not in ours


@contextmanager
def _explaining_faults(out: Path) -> Iterator[None]:
    if out.is_file():
        raise InputError(_("{path} is a file. Give the name of a folder.", path=str(out)))
    with explaining_write_faults(out):
        yield


@contextmanager
def explaining_write_faults(out: Path) -> Iterator[None]:
    """Turn an OSError in the ``with`` block into an InputError that names ``out``."""
    try:
        yield
    except OSError as fault:
        raise InputError(
            _("Cannot write to {path}: {reason}.", path=str(out), reason=fault.strerror or fault)
        ) from fault
