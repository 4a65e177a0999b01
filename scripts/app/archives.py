"""Python for the browser: bytecode without its source, less what the app never imports.

An archive is Zstandard over a line of JSON with each file's path and size, and then the files.
"""

import json
import marshal
import pickle
import re
import shutil
import sys
import zipfile
from collections.abc import Callable, Iterator, Mapping
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from types import CodeType

import bytecode

WORK = Path("/work")

_AT_START = frozenset(sys.modules)
_UNUSED_STANDARD = re.compile(
    r"""( _py(repl|datetime|decimal|io) | argparse | bdb | cmd | code | compileall | configparser
    | cProfile | ctypes | dbm | doctest | filecmp | fileinput | ftplib | getopt | getpass | imaplib
    | mailbox | modulefinder | netrc | optparse | pdb | pickletools | plistlib | poplib | profile
    | pstats | pty | py_compile | pyclbr | pydoc | rlcompleter | sched | shelve | smtplib
    | socketserver | sqlite3 | symtable | tabnanny | tarfile | timeit | trace | tracemalloc
    | unittest | wave | webbrowser | wsgiref | xmlrpc | zipapp | \w+/__main__
    | asyncio/(windows_\w+|proactor_events|tools) | concurrent/(interpreters|futures/interpreter)
    | email/(mime|policy|contentmanager|headerregistry|_header_value_parser)
    | encodings/( mac_(?!roman)\w+ | cp(?!437|850|932|949|950|125[0-47])\d+ | iso8859_(?!2|15)\d+
                | koi8_\w )
    | http/(cookiejar|server) | json/tool | logging/(config|handlers)
    | multiprocessing/(?!__init__|connection|context|process|queues|reduction|util)\w+
    | pyodide/(console|_nodesock_transport) | urllib/(request|robotparser) | xml/(dom|sax)
    )[./]""",
    re.VERBOSE,
)
_UNUSED_LIBRARIES = re.compile(
    r"""bin/ | \.lock | .*\.(pyi|c|typed)$ | .*/(\.agents/|cli/|__main__\.py)
    | .*\.dist-info/(?!METADATA|entry_points|licenses/|LICEN)
    | annotated_types/test_cases | anyio/(_backends/_trio|pytest_plugin|to_process|to_interpreter)
    | babel/(messages/|support) | babel/locale-data/(?!(en|en_001|en_GB|ja|root)\.dat)
    | idna/ | jinja2/(ext|nativetypes|sandbox) | platformdirs/(_?android|ios|macos|windows|testing)
    | pydantic/(v1/|mypy|experimental/pipeline) | starlette/(testclient|middleware/wsgi)""",
    re.VERBOSE,
)
_UNUSED_OWN = re.compile(
    r"nohara/(cli|server|terminal|envs|games/\w+/(terminal|env)|app/(static|templates|icons))/"
)
_READ_THEIR_SOURCE = ("anyio/__init__.py",)
_LEVEL = 19


def read(folder: Path) -> dict[str, bytes]:
    found = sorted(path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in found}


def write(folder: Path, files: Mapping[str, bytes]) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def _compiled(
    files: Mapping[str, bytes], unused: re.Pattern[str], compiler: Callable[[bytes, str], CodeType]
) -> Iterator[tuple[str, bytes]]:
    for name, content in files.items():
        if unused.match(name):
            continue
        if name.endswith(".py") and name not in _READ_THEIR_SOURCE:
            # With no source to check, the rest of the header is not read.
            yield f"{name}c", MAGIC_NUMBER + bytes(12) + marshal.dumps(compiler(content, name))
        else:
            yield name, content


def _trimmed(libraries: Mapping[str, bytes]) -> dict[str, bytes]:
    """Without their read-mes, their licences, which `licences.txt` has, and Babel's atlas."""
    kept = {
        name: content.partition(b"\n\n")[0] if name.endswith("/METADATA") else content
        for name, content in libraries.items()
        if not re.search(r"\.dist-info/(licenses/|LICEN)", name)
    }
    world = pickle.loads(kept["babel/global.dat"])
    unused: dict[str, object] = {
        key: {} for key in world if key.startswith(("territory_", "likely_"))
    }
    return kept | {"babel/global.dat": pickle.dumps(world | unused)}


def archive(files: Mapping[str, bytes]) -> bytes:
    sizes = json.dumps({name: len(content) for name, content in files.items()})
    # New in Python 3.14, which Pyodide is.
    zstd = import_module("compression.zstd")
    packed: bytes = zstd.compress(b"".join([sizes.encode(), b"\n", *files.values()]), _LEVEL)
    return packed


def pack_runtime() -> None:
    pyodide, python = WORK / "pyodide", WORK / "python"
    python.mkdir()
    # Some hosts do not know that .mjs is JavaScript.
    for name in ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"):
        shutil.copyfile(pyodide / name, python / name.replace(".mjs", ".js"))
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes())
    (python / "pyodide-lock.json").write_text(json.dumps(lock | {"packages": {}}))

    with zipfile.ZipFile(pyodide / "python_stdlib.zip") as given:
        sources = {
            each.filename: given.read(each) for each in given.infolist() if not each.is_dir()
        }
    standard = dict(_compiled(sources, _UNUSED_STANDARD, bytecode.lean))
    # A zip compresses poorly, so it holds only the packages that Python starts with.
    with zipfile.ZipFile(python / "python_stdlib.zip", "w") as made:
        for name in [each for each in standard if re.split("[./]", each)[0] in _AT_START]:
            made.writestr(zipfile.ZipInfo(name), standard.pop(name), zipfile.ZIP_DEFLATED, 9)

    libraries = dict(_compiled(read(WORK / "libraries"), _UNUSED_LIBRARIES, bytecode.lean))
    (python / "libraries.bin").write_bytes(archive(standard | _trimmed(libraries)))
    shutil.rmtree(pyodide)
    shutil.rmtree(WORK / "libraries")
    write(WORK / "libraries", libraries)


def compile_nohara() -> None:
    """Into `packages`, from where the build imports just what the app will."""
    write(WORK / "packages", dict(_compiled(read(WORK / "source"), _UNUSED_OWN, bytecode.whole)))
