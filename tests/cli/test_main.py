import socket
import subprocess
import sys

import clixhall.cli


def test_help_lists_the_commands_without_importing_them():
    check = "assert not {'sqlalchemy', 'fastapi', 'clixhall.model'} & set(sys.modules)"
    code = f"import sys; from clixhall.cli import main; assert main([]) == 0; {check}"
    assert (
        "serve"
        in subprocess.run([sys.executable, "-c", code], check=True, capture_output=True, text=True).stdout
    )


def test_a_misspelt_command_is_unusable_input(cli):
    outcome = cli("serv")
    assert (outcome.status, "'serve'" in outcome.err) == (2, True)


def test_a_port_in_use_is_one_sentence(cli):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        outcome = cli("serve", "--no-browser", "--port", port)
    assert (outcome.status, outcome.err) == (2, f"Port {port} is in use; choose another with --port.\n")


def test_a_fault_is_no_traceback(cli, monkeypatch):
    monkeypatch.delenv("CLIXHALL_DEBUG")
    monkeypatch.setattr(clixhall.cli, "_run", lambda words: 1 / 0)
    outcome = cli("anything")
    assert (outcome.status, outcome.err.count("\n"), "ZeroDivisionError" in outcome.err) == (70, 1, True)
