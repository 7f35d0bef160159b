"""Drivers on another architecture, and behind an sshd that the tests start on loopback."""

import getpass
import os
import select
import shutil
import socket
import subprocess
import threading
from pathlib import Path

import pytest

from support import BUILD, add_case, write_cases

SSHD = shutil.which("sshd", path=f"{os.environ['PATH']}:/usr/sbin")
LOOPBACK = "127.0.0.1"


def needs(*programs):
    missing = [program for program in programs if not shutil.which(program)]
    return pytest.mark.skipif(bool(missing), reason=f"not installed: {', '.join(missing)}")


needs_ssh = needs(SSHD or "sshd", "ssh", "ssh-keygen")


class Server:
    """An sshd with keys and settings of its own, and the client command that logs in to it."""

    def __init__(self, folder):
        self.folder = folder
        for key in ("host", "user"):
            command = ["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", folder / key]
            subprocess.run(command, check=True)
        (folder / "known_hosts").write_text(f"board {(folder / 'host.pub').read_text()}")
        with socket.create_server((LOOPBACK, 0)) as probe:
            self.port = probe.getsockname()[1]
        (folder / "sshd_config").write_text(f"""
            ListenAddress {LOOPBACK}:{self.port}
            HostKey {folder}/host
            AuthorizedKeysFile {folder}/user.pub
            AuthenticationMethods publickey
            PidFile none
            StrictModes no
            PermitUserRC no
            DisableForwarding yes
        """)
        if os.geteuid() == 0:
            # As root, sshd needs the empty folder that its service would have made.
            Path("/run/sshd").mkdir(exist_ok=True)
        command = [SSHD, "-D", "-e", "-f", folder / "sshd_config"]
        self.process = subprocess.Popen(command, stderr=subprocess.PIPE, text=True)
        log = ""
        while "Server listening" not in log:
            line = self.process.stderr.readline()
            assert line, f"sshd did not start: {log}"
            log += line

    def driver(self, command, port=None):
        (self.folder / "ssh_config").write_text(f"""
            HostName {LOOPBACK}
            Port {port or self.port}
            User {getpass.getuser()}
            HostKeyAlias board
            UserKnownHostsFile {self.folder}/known_hosts
            IdentityFile {self.folder}/user
            IdentitiesOnly yes
            IdentityAgent none
        """)
        return f"exec:ssh -F {self.folder}/ssh_config -T -o BatchMode=yes board {command}"

    def stop(self):
        self.process.terminate()
        self.process.wait()
        self.process.stderr.close()


@pytest.fixture
def server(tmp_path):
    started = Server(tmp_path)
    yield started
    started.stop()


def relay(listener, port, budgets):
    """Forwards one connection for each budget, and cuts it once the client has sent that much."""
    for budget in budgets:
        with listener.accept()[0] as client, socket.create_connection((LOOPBACK, port)) as sshd:
            for end in (client, sshd):
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while True:
                source = select.select([client, sshd], [], [])[0][0]
                try:
                    data = source.recv(1 << 16)
                    budget -= len(data) if source is client else 0
                    if not data or budget < 0:
                        break
                    (sshd if source is client else client).sendall(data)
                except ConnectionError:
                    break


@needs_ssh
def test_the_suite_passes_through_ssh(run, server):
    driver = server.driver(BUILD / "bin/nnconform-reference")
    done = run("--driver", driver, "--op", "CONV_2D,ROI_ALIGN,WHILE", "--quick", "--jobs", 2)
    assert set(done.statuses.values()) == {"pass"}, done.printed


@needs_ssh
def test_a_dropped_connection_costs_one_case(run, server, tmp_path):
    cases = write_cases(tmp_path, *(add_case(f"case {number}") for number in range(60)))
    with socket.create_server((LOOPBACK, 0)) as listener:
        # Logging in takes about 4 kB, and each case about 1 kB.
        arguments = (listener, server.port, [20_000, float("inf")])
        threading.Thread(target=relay, args=arguments, daemon=True).start()
        driver = server.driver(BUILD / "bin/nnconform-reference", listener.getsockname()[1])
        done = run(cases, "--driver", driver, "--jobs", 1)
    statuses = list(done.statuses.values())
    assert sorted(statuses) == ["crash"] + ["pass"] * 59, done.printed
    assert statuses[0] == statuses[-1] == "pass"
    assert done.exit_status == 1
