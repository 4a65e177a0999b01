import errno
import os
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import pytest
from rich.cells import cell_len

import nohara
from nohara.cli import _COMMANDS
from nohara.terminal.seats import seat_from, seat_names
from nohara.text import LANGUAGES, Words


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("play", "name a game"),
        ("play chess", "no game “chess”"),
        ("play chess --lang=JA", "「chess」というゲームはありません"),
        ("play herbivores --seats you", "2 to 4 players"),
        ("play meadow --seats you,genius", "no bot “genius”"),
        (f"play meadow --seats you:{'x' * 25}", "at most 24"),
        ("play meadow --seed -1", "whole number"),
        ("play meadow --seed x", "--seed"),
        ("play meadow --lang fr", "en or ja"),
        ("play meadow --option hunt_nearest", "envelopes"),
        ("play meadow --pack nowhere", "nowhere"),
        ("play --resume missing.json", "cannot read missing.json"),
        ("play --resume game.json --seed 1", "leave them out"),
        ("play herbivores --resume game.json", "leave them out"),
        ("play --resume game.json --seats you", "has 2 players"),
        ("replay game.json --seat 3", "from 1 to 2"),
        ("replay \x1b[2J", "cannot read [2J"),
        ("pack export meadow --lang ja", "PATH を指定してください：名前.xlsx"),
        ("--lang ja play chess", "「chess」というゲームはありません"),
        ("--lang=ja match meadow --games x", "--games N に、その値は使えません：ゲーム数"),
        ("play meadow --sets you", "there is no option --sets"),
        ("play meadow -x", "there is no option -x"),
        ("play meadow --lang ja --seed", "--seed N を指定してください"),
        ("replay -- --all", "cannot read --all"),
        ("match meadow greedy random", "does not expect “greedy”"),
        ("pack check a.csv b.csv --lang ja", "余分な「b.csv」"),
        ("dance", "no command “dance”; choose serve, play"),
        ("--lang ja pack dance", "「dance」というコマンド"),
        ("replay nope.json --lang ja", "ファイルが見つかりません"),
        ("play herbivores --option species=trex,", "no species “trex”"),
        ("play herbivores --option species=trex --lang ja", "2人分"),
    ],
)
def test_a_mistake_gets_one_message_and_status_2(run, command, cause):
    nohara.new_game("meadow").save("game.json")
    shown = run(command)
    assert (shown.status, shown.out) == (2, "")
    assert cause in shown.err


@pytest.mark.parametrize("command", ["replay game.json", "pack export meadow mine.xlsx"])
def test_the_systems_reason_is_given_in_japanese(run, monkeypatch, command):
    def guarded(path, *arguments, **options):
        if path.name in ("game.json", "mine.xlsx"):
            raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
        return opened(path, *arguments, **options)

    opened = Path.open
    monkeypatch.setattr(Path, "open", guarded)
    assert "アクセス権がありません" in run(f"{command} --lang ja").err


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_built_in_bot_has_a_name_at_a_table(language):
    with pytest.raises(nohara.SetupError) as unknown:
        nohara.bot("genius")
    seats = [seat_from(name) for name in unknown.value.values["choices"]]
    assert len(set(seat_names(seats, Words(language)))) == len(seats) > 5


def test_version_says_whether_the_engine_is_compiled(run, monkeypatch):
    monkeypatch.setattr("nohara.core.state.__file__", "state.cpython-311.so")
    assert run("--version").out == f"nohara {version('nohara')} (compiled engine)\n"
    monkeypatch.setattr("nohara.core.state.__file__", "state.py")
    assert "(uncompiled engine)" in run("--version").out


def test_help_lists_the_commands(run):
    listed = run("--help").out.partition("Commands:")[2].split()
    assert {"serve", "play", "replay", "match", "balance", "pack"} <= set(listed)
    assert [word for word in listed if word.endswith("...")] == []


@pytest.mark.parametrize(
    "command",
    ["", *_COMMANDS, "pack export", "pack check", "pack proof"],
)
def test_all_help_is_in_the_readers_language_and_fits_the_terminal(run, monkeypatch, command):
    monkeypatch.setenv("COLUMNS", "80")
    assert run(f"{command} --help").out.startswith(f"Usage: nohara {command}")
    monkeypatch.setenv("LANGUAGE", "ja")
    lines = run(f"{command} --help").out.splitlines()
    assert lines[0].startswith(f"使い方: nohara {command}")
    assert not any(line.isascii() for line in lines if line.startswith("  -"))
    assert max(map(cell_len, lines)) <= 80


@pytest.mark.parametrize(("command", "port"), [("", 0), ("--port 9000", 9000)])
def test_no_command_means_serve(run, monkeypatch, command, port):
    def serve(port: int = 0):
        print("serving", port)

    monkeypatch.setattr("nohara.cli.serve.serve", serve)
    assert run(command).out == f"serving {port}\n"


def start(tmp_path, **environment):
    command = "play herbivores --seats you,random --seed 3 --lang ja --save game.json"
    return subprocess.Popen(
        [sys.executable, "-m", "nohara", *command.split(), "--option", "species=dryosaurus,"],
        cwd=tmp_path,
        env=os.environ | environment,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
    )


@pytest.mark.parametrize("encoding", ["ascii", "cp932"])
def test_a_console_that_is_not_utf_8_does_no_harm(tmp_path, encoding):
    process = start(tmp_path, PYTHONIOENCODING=encoding)
    out, err = process.communicate(b"\xff\x81\ngrow\n", timeout=60)
    assert (process.returncode, err) == (0, b"")
    assert "+----------+" in out.decode(encoding)
    assert nohara.load(tmp_path / "game.json").moves == ["grow"]


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere arguments are always Unicode")
def test_the_c_locale_keeps_names_and_punctuation(tmp_path):
    bare = {"LC_ALL": "C", "LANGUAGE": "en", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    command = "-X warn_default_encoding -m nohara play herbivores --seats you:あき,you"
    done = subprocess.run(
        [sys.executable, *command.encode().split(), "--save", "g.json"],
        cwd=tmp_path,
        env=os.environ | bare,
        input=b"help\n",
        capture_output=True,
        check=True,
    )
    assert (b'"walk n"' in done.stdout, done.stderr) == (True, b"")
    assert nohara.load(tmp_path / "g.json").seats[0].name == "あき"


def test_playing_does_not_wait_for_the_lab():
    program = "import sys, nohara.cli.play; sys.exit('nohara.lab' in sys.modules)"
    subprocess.run([sys.executable, "-c", program], check=True)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no error for a broken pipe")
def test_a_reader_that_goes_away_does_no_harm(tmp_path):
    with start(tmp_path) as process:
        process.stdout.close()
        process.stdin.close()
        assert process.stderr.read() == b""
    assert nohara.load(tmp_path / "game.json").name == "herbivores"


def test_an_earlier_default_pack_is_named_like_a_path(run):
    digest = nohara.new_game("herbivores", pack="herbivores-v0").pack.digest
    assert run("pack export herbivores old --pack herbivores-v0").status == 0
    assert digest in run("pack check old").out
    short = "--games 2 --jobs 1 --option round_limit=1 --json"
    assert digest in run(f"balance herbivores --compare herbivores-v0 {short}").out
