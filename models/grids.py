"""Reads the labelled grids that the `crops` tool writes."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from grid_network import FEATURES, LINKS

GIVEN, ANSWER, NOTE, EMPTY, HIDDEN, UNKNOWN = range(6)
TOPICS = ["print", "homework", "copied", "app", "key", "decoy", "variant", "real", "real, written in"]
HEAD_BYTES = 3
UNIT = 32.0


@dataclass
class Pages:
    """Grids of one size."""

    purposes: Tensor
    topics: Tensor
    roles: Tensor
    cells: Tensor
    links: Tensor

    @staticmethod
    def of(records: Tensor) -> "Pages":
        count = int(records[0, 0]) ** 2
        head, roles, cells, links = torch.split(
            records, [HEAD_BYTES, count, count * FEATURES, LINKS * count * count], 1
        )
        return Pages(
            head[:, 1].long(),
            head[:, 2].long(),
            roles.long(),
            cells.view(torch.int8).float().div_(UNIT).reshape(-1, count, FEATURES),
            links.float().div_(255).reshape(-1, LINKS, count, count),
        )


def load(path: Path) -> dict[int, Tensor]:
    """For each size, one row of bytes for each grid."""
    rows: dict[int, list[Tensor]] = {}
    data, at = torch.from_numpy(np.fromfile(path, np.uint8)), 0
    while at < len(data):
        size = int(data[at])
        end = at + HEAD_BYTES + size**2 * (1 + FEATURES + LINKS * size**2)
        rows.setdefault(size, []).append(data[at:end])
        at = end
    return {size: torch.stack(rows[size]) for size in sorted(rows)}
