"""The recipes of examples/ci/, on the schedulers that they are for."""

import getpass
import json
import os
import shutil
import socket
import subprocess
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

import pytest

from no_skips import allowed_on_ci
from support import NNCONFORM, ROOT, run_program

EXAMPLES = ROOT / "examples/ci"
SEARCH_PATH = os.environ["PATH"] + ":/usr/sbin"

SLURM_CONF = """\
ClusterName=nnconform
SlurmctldHost={host}({address})
SlurmctldPort={controller_port}
SlurmdPort={node_port}
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
SlurmUser={user}
SlurmdUser={user}
AuthInfo=socket={folder}/munge.socket
StateSaveLocation={folder}
SlurmdSpoolDir={folder}/spool
SlurmctldPidFile={folder}/slurmctld.pid
SlurmdPidFile={folder}/slurmd.pid
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
MailProg=/bin/true
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=batch_sched_delay=0
SlurmdParameters=config_overrides
NodeName=localhost NodeAddr={address} CPUs=4
PartitionName=all Nodes=localhost Default=YES
"""


def needs(*programs):
    missing = [name for name in programs if not shutil.which(name, path=SEARCH_PATH)]
    return pytest.mark.skipif(bool(missing), reason=f"not installed: {missing}")


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


@pytest.fixture
def slurm():
    """The environment for a one-node cluster on loopback, with its own configuration and key."""
    # The daemons listen on the address of the host's name.
    address = socket.gethostbyname(socket.gethostname())
    if not address.startswith("127."):
        pytest.skip(allowed_on_ci("Slurm, as the host's name is not on loopback"))
    with ExitStack() as stack:
        # A socket's path must be short, and munged wants its folder open to all.
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(dir="/tmp")))
        folder.chmod(0o755)
        (folder / "key").touch(0o600)
        (folder / "key").write_bytes(os.urandom(128))
        (folder / "slurm.conf").write_text(
            SLURM_CONF.format(
                host=socket.gethostname().split(".")[0],
                address=address,
                user=getpass.getuser(),
                folder=folder,
                controller_port=free_port(),
                node_port=free_port(),
            )
        )
        environment = os.environ | {"SLURM_CONF": str(folder / "slurm.conf"), "PATH": SEARCH_PATH}
        log = stack.enter_context((folder / "log").open("w"))

        def start(*command):
            daemon = subprocess.Popen(command, env=environment, stdout=log, stderr=log, cwd=folder)
            stack.enter_context(daemon)
            stack.callback(daemon.terminate)

        def wait_until(is_ready):
            for _ in range(300):
                if is_ready():
                    return
                time.sleep(0.2)
            pytest.fail((folder / "log").read_text())

        files = {
            "socket": "munge.socket",
            "key-file": "key",
            "pid-file": "pid",
            "seed-file": "seed",
        }
        start(
            "munged", "--foreground", *(f"--{key}={folder / name}" for key, name in files.items())
        )
        wait_until((folder / "munge.socket").exists)
        start("slurmctld", "-D")
        start("slurmd", "-D", "-N", "localhost")
        wait_until(lambda: run_program("sinfo", "-ho%t", env=environment).stdout.strip() == "idle")
        yield environment | {"NNCONFORM": str(NNCONFORM)}


@needs("munged", "slurmctld", "slurmd", "sbatch")
def test_the_slurm_array_gives_the_plain_runs_verdicts_and_the_gates_status(slurm, run, tmp_path):
    faulty = ["--op=ADD,FLOOR", "--driver=seeded", "--driver-option=fault=FLOOR/unwritten"]
    plain = run(*faulty, "--baseline", tmp_path / "known.txt", "--update-baseline")
    script = [EXAMPLES / "slurm.sh", 4, "known.txt", "my results"]

    done = run_program(*script, *faulty, env=slurm, cwd=tmp_path)
    assert done.returncode == 0, done.stdout + done.stderr
    merged = json.loads((tmp_path / "my results/results.json").read_text())
    assert merged["results"] == plain.report["results"]

    done = run_program(
        *script, *faulty[:2], "--driver-option=fault=ADD/tail.4", env=slurm, cwd=tmp_path
    )
    assert (done.returncode, "regressions in ADD" in done.stdout) == (1, True)


@needs("actionlint")
def test_the_workflow_passes_actionlint():
    done = run_program("actionlint", EXAMPLES / "github-actions.yml")
    assert done.returncode == 0, done.stdout
