"""The site as a folder on somebody's host: it tells nothing of its builder, and can be served."""

import base64
import getpass
import gzip
import io
import re
import sys
import zlib
from pathlib import Path
from zipfile import ZipFile

import pytest

from robotutor.club.output import digest
from tools.assets.programs import ROOT
from tools.assets.steps import NUMPY_SHA256

pytestmark = pytest.mark.build

COMMON_ENDINGS = {".bin", ".css", ".html", ".js", ".json", ".pdf", ".png", ".svg", ".txt"}
COMMON_ENDINGS |= {".woff2", ".zip"}


def unpacked(content):
    """The bytes of a file, and of all that is packed in it."""
    yield content
    if content.startswith(b"\x1f\x8b"):
        yield from unpacked(gzip.decompress(content))
    elif content.startswith(b"PK\3\4"):
        with ZipFile(io.BytesIO(content)) as archive:
            yield from map(archive.read, archive.namelist())
    elif content.startswith(b"%PDF"):
        for head, body in re.findall(rb"(?s)/Filter(.*?)stream\r?\n(.*?)endstream", content):
            packed = base64.a85decode(body.strip(), adobe=True) if b"ASCII85" in head else body
            yield zlib.decompress(packed) if b"Flate" in head else packed


def test_no_file_names_the_builders_folders_or_user(site, shared_folder):
    user = getpass.getuser()  # alone it may be a plain word, such as root or runner
    folders = {ROOT, Path(sys.prefix), Path.home(), shared_folder}
    folders -= {Path("/root")}  # Python's own library has it, in an example
    private = {f"{folder.as_posix()}/" for folder in folders} | {f"{ROOT}\\", "Мой кружок"}
    private |= {f"home/{user}/", f"Users/{user}/", f"Users\\{user}\\", f"USER={user}"}
    found, scanned = [], 0
    for path in filter(Path.is_file, site.rglob("*")):
        if digest(path) != NUMPY_SHA256:  # numpy's own wheel names its own builder
            for part in unpacked(path.read_bytes()):
                scanned += b"this.program" in part
                found += [(path.name, text) for text in private if text.encode() in part]
    assert found == []
    assert scanned >= 2  # Pyodide's script and the snapshot, both of which are packed


def test_all_that_a_page_loads_has_an_ending_that_hosts_know(site):
    assert {path.suffix for path in site.glob("assets/**/*.*")} <= COMMON_ENDINGS
