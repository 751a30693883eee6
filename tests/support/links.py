"""Links that a test can make on any system."""

import os
import subprocess


def link_folder(link, target):
    """Make a symbolic link or, where Windows allows those only to administrators, a junction."""
    try:
        link.symlink_to(target, target_is_directory=True)
    except OSError:
        if os.name != "nt":
            raise
        subprocess.run(["cmd", "/c", "mklink", "/J", link, target], check=True, capture_output=True)


def link_file(link, target):
    """Make a symbolic link if the system lets this user. If not, they cannot have one either."""
    try:
        link.symlink_to(target)
    except OSError:
        if os.name != "nt":
            raise
