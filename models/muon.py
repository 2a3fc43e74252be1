"""Momentum whose step for each layer is made orthogonal (Muon, after Keller Jordan and others, 2024)."""

import torch
from torch import Tensor

MOMENTUM = 0.92
DECAY = 0.05


def orthogonalised(matrix: Tensor) -> Tensor:
    """Brings all singular values near 1, by a Newton-Schulz iteration."""
    if len(matrix) > matrix.shape[1]:
        return orthogonalised(matrix.T).T
    matrix = matrix / (matrix.norm() + 1e-7)
    for _ in range(4):
        gram = matrix @ matrix.T
        matrix = matrix.addmm(gram.addmm(gram, gram, beta=-4.775, alpha=2.0315), matrix, beta=3.4445)
    return matrix


@torch.no_grad()
def step(weights: list[Tensor], velocities: list[Tensor], rate: float) -> None:
    """Scaled so that a rate means about what it does for AdamW."""
    for weight, velocity in zip(weights, velocities):
        assert weight.grad is not None
        velocity.mul_(MOMENTUM).add_(weight.grad)
        direction = orthogonalised((weight.grad + MOMENTUM * velocity).flatten(1))
        weight.mul_(1 - rate * DECAY).sub_(
            direction.reshape(weight.shape), alpha=0.2 * rate * max(direction.shape) ** 0.5
        )
