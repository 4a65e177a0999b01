"""Has the computer's own browser turn a page into a PDF.

The pieces are the table's own HTML and CSS, which no PDF library can lay out.
"""

import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from nohara.core.errors import SetupError

_COMMANDS = """chromium chromium-browser google-chrome google-chrome-stable microsoft-edge
brave-browser"""
_ON_MACOS = ("Google Chrome", "Microsoft Edge", "Chromium", "Brave Browser")
_ON_WINDOWS = ("Google/Chrome/Application/chrome.exe", "Microsoft/Edge/Application/msedge.exe")
_FLAGS = [
    *("--headless", "--no-pdf-header-footer", "--no-first-run", "--disable-extensions"),
    *("--disable-background-networking", "--disable-component-update", "--disable-gpu"),
    *("--use-mock-keychain", "--password-store=basic", "--disable-dev-shm-usage"),
    # It cannot start in a container or as root. The page has no script, and loads nothing.
    *(["--no-sandbox"] if sys.platform == "linux" else []),
]
_MOST_SECONDS = 900


def find_browser() -> str:
    places = _COMMANDS.split()
    for folder in (Path("/Applications"), Path.home() / "Applications"):
        places += [f"{folder}/{name}.app/Contents/MacOS/{name}" for name in _ON_MACOS]
    for key in ("PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA"):
        places += [f"{os.environ[key]}/{name}" for name in _ON_WINDOWS if key in os.environ]
    found = next(filter(None, map(shutil.which, places)), None)
    if found is None:
        raise SetupError("writing a PDF needs Chrome, Edge or Chromium", "print-no-browser", {})
    return found


def pdf_of(html: str, browser: str, folder: Path) -> bytes:
    """Works inside `folder`, since a browser from a snap cannot see the temporary one."""
    with tempfile.TemporaryDirectory(
        prefix="nohara-", dir=folder, ignore_cleanup_errors=True
    ) as made:
        work = Path(made).resolve()
        page, pdf = work / "page.html", work / "page.pdf"
        page.write_bytes(html.encode())
        command = [browser, *_FLAGS, f"--user-data-dir={work}", f"--print-to-pdf={pdf}"]
        try:
            done = subprocess.run(
                [*command, page.as_uri()], capture_output=True, timeout=_MOST_SECONDS, check=False
            )
        except OSError as error:
            raise _failed(browser, str(error.strerror)) from None
        except subprocess.TimeoutExpired:
            raise _failed(browser, f"{_MOST_SECONDS} s") from None
        if not pdf.exists():
            said = done.stderr.decode(errors="replace").strip().splitlines()
            raise _failed(browser, said[-1][:200] if said else f"exit {done.returncode}")
        return pdf.read_bytes()


def lacks_japanese_font() -> bool:
    """macOS and Windows always have one."""
    if sys.platform != "linux" or not shutil.which("fc-list"):
        return False
    return not subprocess.run(["fc-list", ":lang=ja"], capture_output=True, check=False).stdout


def _failed(browser: str, detail: str) -> SetupError:
    values = {"browser": browser, "detail": detail}
    return SetupError(f"{browser} wrote no PDF: {detail}", "print-failed", values)
