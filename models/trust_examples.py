"""Turns the hypotheses that were weighed on labelled pages into yes-or-no examples for each of the model's questions."""

import json
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

Record = dict[str, Any]
QUESTION_OF_STATUS = {"solved": "solved", "many_solutions": "several", "no_solution": "impossible"}
SOLUTIONS_OF_STATUS = {"solved": 1, "many_solutions": 2, "no_solution": 0}
# A corner that lies within this share of a cell of the true one is that corner.
SAME_CORNER = 0.6


@dataclass
class Example:
    page: int
    file: str
    facts: dict[str, float]
    is_so: bool


def match(hypothesis: Record, grid: Record) -> list[int] | None:
    """For each cell of the hypothesis, that cell of the true grid; None if they are not the same cells."""
    size, own, true = hypothesis["size"], np.array(hypothesis["corners"]), np.array(grid["corners"])
    distances = np.linalg.norm(own[:, None] - true[None], axis=2)
    pitch = np.linalg.norm(true - np.roll(true, 1, axis=0), axis=1).mean() / size
    if size != grid["size"] or distances.min(axis=1).max() > SAME_CORNER * pitch:
        return None
    first, second, _, last = np.array([(0, 0), (0, 1), (1, 1), (1, 0)])[distances.argmin(axis=1)]
    places = (
        first * (size - 1) + (last - first) * (at // size) + (second - first) * (at % size) for at in range(size**2)
    )
    return [int(row * size + column) for row, column in places]


def is_claim_true(hypothesis: Record, grid: Record, cells: list[int]) -> bool:
    if SOLUTIONS_OF_STATUS.get(hypothesis["status"]) != grid["solutions"]:
        return False
    if grid["solutions"] != 1 and grid["kind"] != hypothesis["kind"]:
        return False
    field = "solution" if grid["solutions"] == 1 else "givens"
    own, true = hypothesis[field], [grid[field][cell] for cell in cells]
    if grid["solutions"] == 2 and grid["kind"] != "symbols":
        # Whose a mark is does not matter, if there are several solutions either way.
        marks = [{given, grid["written"][cell]} for given, cell in zip(true, cells, strict=True)]
        return all(value in mark and value >= given for value, given, mark in zip(own, true, marks, strict=True))
    if grid["kind"] == "symbols":
        return len(set(zip(own, true, strict=True))) == len(set(own)) == len(set(true))
    return list(own) == true


def questions(hypothesis: Record, page: Record) -> Iterator[tuple[str, dict[str, float], bool]]:
    """Each question supposes that those before it hold, so only the first that fails is asked."""
    facts, kind = hypothesis["facts"], hypothesis["kind"]
    matches = ((grid, match(hypothesis, grid)) for grid in page["puzzles"] + page["keys"])
    grid, cells = next((pair for pair in matches if pair[1]), (None, None))
    lattice = "lattice_of_clues" if kind == "clues" else "lattice"
    middle = np.mean(hypothesis["corners"], axis=0)
    corners = [np.array(grid["corners"]) for grid in page["puzzles"] + page["keys"]]
    yield "puzzle", facts, any((own.min(axis=0) < middle).all() and (middle < own.max(axis=0)).all() for own in corners)
    first = next(other for other in page["hypotheses"] if sorted(other["corners"]) == sorted(hypothesis["corners"]))
    if first is hypothesis and not facts.get("of_joint"):
        yield "outline", facts, grid is not None
    if grid is None or cells is None:
        # One that gives the page's solution only lies a little off.
        if not any(grid.get("solution", "") == hypothesis["solution"] for grid in page["puzzles"]):
            yield lattice, facts, False
        return
    is_key, is_true = grid["kind"] == "key", is_claim_true(hypothesis, grid, cells)
    # A reading of the wrong kind says too little of its lattice.
    if grid["kind"] == kind or (is_key and kind == "digits"):
        yield lattice, facts, True
    lies_so = cells == sorted(cells) or (is_true and grid["solutions"] == 1) or kind == "symbols"
    is_of_kind = lies_so and grid["kind"] in {"digits": ("digits", "clues", "key")}.get(kind, (kind,))
    # A reading in digits that solves is set against these two, so the model need not learn to.
    is_outdone = not is_of_kind and (kind == "symbols" or (kind == "clues" and hypothesis["status"] != "solved"))
    rivals = (other for other in page["hypotheses"] if other["kind"] != "symbols" and other["status"] == "solved")
    if not (is_outdone and any(is_claim_true(other, grid, own) for other in rivals if (own := match(other, grid)))):
        yield kind, facts, is_of_kind
    if not is_of_kind:
        return
    if kind != "symbols":
        yield "key", facts, is_key
    if is_key or hypothesis["is_incomplete"] or hypothesis["status"] not in QUESTION_OF_STATUS:
        return
    # The judge sets a reading with clues against this one, so the model need not learn to.
    if hypothesis["status"] != "solved" and kind != grid["kind"] in (other["kind"] for other in page["hypotheses"]):
        return
    if hypothesis["status"] == "many_solutions" and facts["possible_givens"]:
        return
    yield QUESTION_OF_STATUS[hypothesis["status"]], facts, is_true
    for answer in hypothesis["answers"] if is_true and grid["solutions"] == 1 and kind != "symbols" else []:
        cell = cells[answer["cell"]]
        is_as_written = answer["value"] == grid.get("written", "." * len(cells))[cell]
        if answer["value"] != grid["solution"][cell]:
            is_wrong = grid.get("written", "." * len(cells))[cell] not in ".?" + grid["solution"][cell]
            yield "mistake", answer["facts"], is_wrong
        if answer["facts"]["upright_in_mirror"] > -10 and answer["value"] not in "18" and cells == sorted(cells):
            yield (
                "mirrored",
                answer["facts"] | {"two_or_five": float(answer["value"] in "25")},
                is_as_written and cell in grid.get("mirrored", []),
            )


def load(folder: Path) -> dict[str, list[Example]]:
    examples: dict[str, list[Example]] = defaultdict(list)
    for number, line in enumerate((folder / "hypotheses.jsonl").read_text().splitlines()):
        page = json.loads(line)
        for hypothesis in page["hypotheses"]:
            for question, facts, is_so in questions(hypothesis, page):
                examples[question].append(Example(number, page["file"], facts, is_so))
    return examples
