"""A float32 ADD driver on the Python package. Its arguments are a conduct, and a folder for what it
remembers between processes."""

import os
import sys
import threading
import time
from pathlib import Path

import numpy as np

from nnconform.driver import Driver, Insufficient, Prepared, Refused, Unsupported, serve

CONDUCT, FOLDER = sys.argv[1], Path(sys.argv[2])
LOST = FOLDER / "lost"


class Sum(Prepared):
    def __init__(self, model):
        self.activation = model.main.operands[2].data
        self.unlucky_input = None
        self.own_executions = 0

    def execute(self, execution):
        a, b = execution.inputs
        total = a + b
        on_own_thread = threading.current_thread() is threading.main_thread()
        self.own_executions += on_own_thread
        self.unlucky_input = b if a[0] == 13 else None
        match CONDUCT:
            case "writes_input" if a[0] == 13:
                b[-1] = 0
            case "writes_constant" if a[0] == 13:
                self.activation[...] = 1
            case "worse_in_retry":
                (b if len((FOLDER / "prepared").read_text().splitlines()) > 1 else total)[0] += 1
            case "other_thread_wrong" if not on_own_thread:
                total[0] += 1
            case "own_thread_wrong_once" if on_own_thread and self.own_executions == 2:
                total[0] += 1
            case "rounds_by_thread":
                total += np.float32(8e-6 if on_own_thread else -8e-6)
            case "always_insufficient":
                raise Insufficient
            case "refuses_late":
                raise Refused("the output has the wrong shape")
            case "waits_for_go":
                (FOLDER / "waiting").touch()
                while not (FOLDER / "go").exists():
                    time.sleep(0.01)
        return [total]

    def release(self):
        if CONDUCT == "writes_input_in_release" and self.unlucky_input is not None:
            self.unlucky_input[-1] = 0


class Adder(Driver):
    validates = True
    concurrent = True
    has_seen_13 = False

    def prepare(self, model):
        with (FOLDER / "prepared").open("a") as log:
            print("a model", file=log)
        first = model.main.operands[0]
        if first.type != "TENSOR_FLOAT32" or (CONDUCT == "lost_after_13" and self.has_seen_13):
            raise Unsupported(f"no kernel for the shape {first.shape}")
        if CONDUCT == "one_model_ever":
            try:
                LOST.touch(exist_ok=False)
            except FileExistsError:
                raise Unsupported("device lost") from None
        elif LOST.exists():
            raise Unsupported("device lost")
        if first.shape == (13,):
            self.meet_13()
        return Sum(model)

    def meet_13(self):
        if CONDUCT == "declines_13_again" and self.has_seen_13:
            raise Unsupported("not again")
        self.has_seen_13 = True
        if CONDUCT == "lost_in_crash":
            LOST.touch()
            os._exit(1)
        if CONDUCT == "lost_in_hang":
            LOST.touch()
            time.sleep(600)


if __name__ == "__main__":
    serve(Adder)
