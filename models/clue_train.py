"""Trains a clue model on the records in a work folder."""

import argparse
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from clue_tasks import UNIT, GridTask, LabelTask
from schedule import Run

Task = GridTask | LabelTask


def load(task: Task, work: Path, name: str) -> Tensor:
    return torch.from_numpy(np.fromfile(work / f"{name}.{task.suffix}", np.uint8).reshape(-1, task.record_bytes))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("task", choices=["clues", "labels"])
    run = Run.from_arguments(parser)
    task: Task = GridTask() if parser.parse_args().task == "clues" else LabelTask()
    network, records = task.network(), load(task, run.work, "clues-train")
    for conv in network.convs:
        conv.weight.data = conv.weight.data.contiguous(memory_format=torch.channels_last)
    if run.start:
        network.restore(run.start, task.split(records[torch.randint(len(records), (16 * task.batch,))])[0] / UNIT)

    def loss_of_a_batch() -> Tensor:
        return task.loss(network, records[torch.randint(len(records), (task.batch,))])

    run.train(network, [conv.weight for conv in network.convs[1:]], loss_of_a_batch)
    network.export(run.output)
    with torch.no_grad():
        print(task.describe(network.shipped(), load(task, run.work, "clues-held-out")))


if __name__ == "__main__":
    main()
