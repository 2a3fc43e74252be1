"""Trains a clue model on the records in a work folder. An interrupted run resumes from its checkpoint."""

import argparse
import time
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

import muon
from clue_network import Convolutions
from clue_tasks import GridTask, LabelTask

SEED = 1
CHECKPOINT_STEPS = 500
Task = GridTask | LabelTask


def load(task: Task, work: Path, pattern: str) -> Tensor:
    data = np.concatenate([np.fromfile(path, np.uint8) for path in sorted(work.glob(f"{pattern}.{task.suffix}"))])
    return torch.from_numpy(data.reshape(-1, task.record_bytes))


def train(task: Task, network: Convolutions, work: Path, steps: range, peak_rate: float) -> None:
    """One cycle of the learning rate over `steps`, from the checkpoint of the cycle before."""
    records = load(task, work, "clues-train*")
    kernels: list[Tensor] = [conv.weight for conv in network.convs[1:]]
    others = [weight for weight in network.parameters() if all(weight is not kernel for kernel in kernels)]
    optimiser = torch.optim.AdamW(others, betas=(0.9, 0.99), weight_decay=0.02, fused=True)
    velocities = [torch.zeros_like(kernel) for kernel in kernels]
    checkpoint, first = work / f"{task.suffix}.pt", 0
    if checkpoint.exists():
        weights, *_, first = torch.load(checkpoint)
        network.load_state_dict(weights)
    started, mean_loss = time.process_time(), 0.0
    for step in range(first, steps.stop):
        done = step - steps.start
        rate = peak_rate * min((step - first + 1) / 50, 1, 1.3 * (1 - done / len(steps)))
        optimiser.param_groups[0]["lr"] = rate
        torch.manual_seed(SEED << 32 | step)
        loss = task.loss(network, records[torch.randint(len(records), (task.batch,))])
        network.zero_grad()
        torch.autograd.backward(loss)
        optimiser.step()
        muon.step(kernels, velocities, rate)
        mean_loss += (loss.item() - mean_loss) * 0.01
        if (step + 1) % CHECKPOINT_STEPS == 0 or step + 1 == steps.stop:
            torch.save((network.state_dict(), step + 1), checkpoint.with_suffix(".new"))
            checkpoint.with_suffix(".new").replace(checkpoint)
            print(f"step {step + 1}: loss {mean_loss:.4f}, {time.process_time() - started:.0f} s of CPU", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("task", choices=["clues", "labels"])
    parser.add_argument("work", type=Path)
    parser.add_argument("output", type=Path)
    parser.add_argument("--steps", type=int, nargs=2, required=True, metavar=("FIRST", "LAST"))
    parser.add_argument("--rate", type=float, required=True)
    arguments = parser.parse_args()

    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(SEED)
    task: Task = GridTask() if arguments.task == "clues" else LabelTask()
    network = task.network()
    for conv in network.convs:
        conv.weight.data = conv.weight.data.contiguous(memory_format=torch.channels_last)
    train(task, network, arguments.work, range(*arguments.steps), arguments.rate)

    network.eval()
    with torch.no_grad():
        print(task.describe(network.shipped(), load(task, arguments.work, "clues-held-out")))
    network.export(arguments.output)


if __name__ == "__main__":
    main()
