"""Trains the grid model on the `.grids` files in a work folder."""

import argparse
from collections import Counter, defaultdict
from dataclasses import replace

import torch
from torch import Tensor
from torch.nn.functional import cross_entropy

import grids
from grid_network import LINKS, GridNetwork, export, restore
from grids import ANSWER, EMPTY, GIVEN, HIDDEN, NOTE, TOPICS, UNKNOWN, Pages
from network import FEATURES
from schedule import Run

# Each step takes about this many cells, from grids of each of two sizes.
CELLS = 700
# So that no page can be learnt by heart, measurements are shaken, each alone and all of a page's together...
NOISE, PAGE_NOISE = 0.07, 0.09
# ...and on half the pages, up to this share of the cells is left out.
LEFT_OUT = 0.3
# A classifier of contract 1 gives no learned features, so this share of the pages goes without them.
WITHOUT_FEATURES = 0.2
DECOY = 2


def accounts(logits: Tensor) -> Tensor:
    """The log probability of each role: as named, with givens and answers swapped, and with nothing answered."""
    named = logits.log_softmax(-1)
    glyph = named[..., :2].logsumexp(-1, keepdim=True)
    unanswered = torch.cat([glyph, torch.full_like(glyph, -30), named[..., 2:]], -1)
    return torch.stack([named, named[..., [ANSWER, GIVEN, NOTE, EMPTY, HIDDEN]], unanswered], 1)


def disguised(pages: Pages) -> Pages:
    count = len(pages.cells)
    noise = NOISE * torch.randn_like(pages.cells) + PAGE_NOISE * torch.randn_like(pages.cells[:, :1])
    noise[..., 0] = 0
    is_kept = torch.rand(pages.roles.shape) >= LEFT_OUT * (2 * torch.rand(count, 1) - 1)
    links = pages.links.mul_(is_kept[:, None, None, :] * torch.empty(count, LINKS, 1, 1).uniform_(0.75, 1.25))
    cells = (pages.cells + noise) * is_kept[..., None]
    cells[..., -FEATURES:] *= torch.rand(count, 1, 1) >= WITHOUT_FEATURES
    return replace(pages, roles=pages.roles.where(is_kept, UNKNOWN), cells=cells, links=links)


def loss_of(network: GridNetwork, pages: Pages) -> Tensor:
    roles, page = network(pages.cells, pages.links)
    page = page.squeeze(1)
    known = (pages.roles != UNKNOWN) & (pages.purposes != DECOY)[:, None]
    targets = pages.roles.clamp(max=HIDDEN)[:, None, :, None].expand(-1, 3, -1, -1)
    fits = (accounts(roles).gather(3, targets).squeeze(3) * known[:, None]).sum(2)
    mixture = (fits + page[:, :3].log_softmax(1)).logsumexp(1)
    # The mixture leaves open which family is which; this settles it where the page does.
    anchor = torch.where((pages.roles == ANSWER).any(1), 0.1, 0.01) * fits[:, 0]
    purpose = cross_entropy(page[:, 3:], pages.purposes, reduction="none")
    loss: Tensor = (purpose - mixture - anchor).mean() / pages.roles.shape[1] ** 0.5
    return loss


@torch.no_grad()
def describe(network: GridNetwork, data: dict[int, Tensor]) -> str:
    """By the likeliest account alone, with no help from a solver."""
    counts: dict[int, Counter[str]] = defaultdict(Counter)
    for pages in (Pages.of(part) for records in data.values() for part in torch.split(records, 32)):
        roles, page = network(pages.cells, pages.links)
        chosen = accounts(roles)[torch.arange(len(roles)), page[:, 0, :3].argmax(1)].argmax(2)
        for topic, truth, read, purpose, said in zip(
            pages.topics.tolist(), pages.roles, chosen, pages.purposes, page[:, 0, 3:].argmax(1)
        ):
            read, truth = read[truth != UNKNOWN], truth[truth != UNKNOWN]
            counts[topic].update(
                grids=1,
                purpose=int(purpose == said),
                cells=len(truth),
                roles=int((read == truth).sum()),
                givens=int(((read == GIVEN) == (truth == GIVEN)).all()),
            )
    return "\n".join(
        f"{TOPICS[topic]}: {count['grids']} grids, purpose {count['purpose'] / count['grids']:.1%}, "
        f"roles {count['roles'] / count['cells']:.2%}, exactly the givens {count['givens'] / count['grids']:.1%}"
        for topic, count in sorted(counts.items())
    )


def main() -> None:
    run, network = Run.from_arguments(argparse.ArgumentParser(description=__doc__)), GridNetwork()
    if run.start:
        restore(network, run.start)
    data = grids.load(run.work / "train.grids")
    sizes = list(data)
    shares = torch.tensor([len(data[size]) * min(size, 9) ** 2 for size in sizes], dtype=torch.float).pow(0.7)

    def loss_of_a_batch() -> Tensor:
        picked = [sizes[pick] for pick in shares.multinomial(2, replacement=True).tolist()]
        batches = [data[size][torch.randint(len(data[size]), (CELLS // size**2,))] for size in picked]
        return torch.stack([loss_of(network, disguised(Pages.of(batch))) for batch in batches]).mean()

    inner = [network.look.weight, network.settle.weight, *network.rounds.parameters()]
    run.train(network, [weight for weight in inner if weight.dim() == 2 and len(weight) > 16], loss_of_a_batch)
    export(network, run.output)
    restore(network, run.output)
    print(describe(network, grids.load(run.work / "held-out.grids")))


if __name__ == "__main__":
    main()
