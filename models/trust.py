"""Fits the trust model: for each question, log odds that are a sum of broken lines in a few named facts.

Usage: trust.py <folder with hypotheses.jsonl> <trust.json>
"""

import json
import sys
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from trust_examples import Example, load

Array = NDArray[np.float64]
Curves = dict[str, Any]

OUTLINE = """size +ruled -continues -from_boxes -from_glyphs -from_combs from_tiles -overhang +least_overhang -open_side
    -unseen_sides -unseen_lighter -uneven_border +border -out_of_frame"""
LINES = f"{OUTLINE} +has_regions -heavy_lines_misfit -lost_lines +walled_off"
# The facts that each question may use. After + the odds can only rise with a fact, and after - only fall.
# That is what we know beforehand, and it keeps the model sane on pages that are unlike the generated ones.
FACTS = {
    "outline": f"{OUTLINE} oblong",
    "puzzle": """+size +has_regions -decoy +solved_beyond_chance +order -clashing +sure_clues +solving_clues of_clues of_symbols
        +digit_share +digit_kinds givens -from_glyphs -from_boxes -from_combs +clue_marks -foreign""",
    "lattice": f"""{LINES} -decoy +solved_beyond_chance +order -clashing of_symbols of_joint -latin givens -repairs
        +digit_kinds +digit_share -absent_values -cell_doubt +beside_keypad +solved +clean_in_regions +clean_and_closed
        +clean_tiles -sure_clashes""",
    "lattice_of_clues": f"{LINES} +sure_clues +consistent_clues +solving_clues -clashing -repairs -illegible +clean_and_closed",
    "key": "+key +glyphs +in_type -handwritten +givens -sure_clues -sharpness",
    "digits": """+uprightness -mirrored +mirrored_print +digit_share +digit_kinds +solved_beyond_chance +order -clashing
        +clue_marks +size""",
    "clues": """+sure_clues +consistent_clues +solving_clues -fallback -clue_doubt +uprightness -mirrored -clashing
        +illegible -repairs""",
    "symbols": """-digit_share -digit_kinds +solved_beyond_chance +symbol_gap -strays -clashing +solved -cell_doubt
        +clean_in_regions +hues""",
    "solved": """-rivals -suspects -renamed -best_cost -repairs +solved_beyond_chance -cell_doubt -value_doubt -clue_doubt
        -hidden -covered -out_of_frame -wrong_answers +right_answers -latin -fallback -regions_unclear -jigsaw +sharpness
        +pitch of_symbols -strays -lone_symbols +symbol_gap -lost_lines -unexplained bare_cages""",
    "several": """+best_cost -cell_doubt -clue_doubt -other_outcome -covered -glare -grain
        +contrast -shading -diagonals -lost_lines -clue_marks -caged +has_regions +sharpness +size
        of_clues -of_symbols -fallback -latin +givens""",
    "impossible": """+best_cost -value_doubt -clash_doubt -clue_doubt -other_outcome -clashing -distrusted -clue_marks
        +has_regions -regions_unclear -jigsaw -covered -of_clues -of_symbols -latin""",
    "mistake": """+answer +glyph +known -value_doubt -right_value +strength +fainter +smaller +height +answers
        -others_doubt -print_doubt -damaged_print""",
    "mirrored": "-upright -two_or_five +upright_in_mirror +others_mirrored -value_doubt +glyph",
}
# A line bends at these shares of the way through a fact's distinct values.
BENDS = [0.005, 0.08, 0.25, 0.5, 0.75, 0.92, 0.995]
# The weight of the squared steps against the summed log loss.
RIDGE = 0.3
# Most pictures that people take are undamaged, and few generated ones are, so each of those counts this many times.
UNDAMAGED = 4.0
HELD_OUT_EVERY = 5


def column(examples: list[Example], fact: str) -> Array:
    return np.array([example.facts.get(fact) or 0.0 for example in examples])


def bends_of(values: Array) -> Array:
    distinct = np.unique(values.round(2))
    return distinct if len(distinct) <= 9 else np.unique(np.quantile(distinct, BENDS).round(2))


def solve(ramps: Array, truth: Array, counts: Array, signs: Array) -> Array:
    """Logistic regression by coordinate descent, in which a weight with a sign keeps it. The first is the bias."""
    weights, odds = np.zeros(ramps.shape[1]), np.zeros(len(truth))
    for _ in range(24):
        likely = 1 / (1 + np.exp(-odds))
        gradient = ramps.T @ (counts * (likely - truth)) + RIDGE * weights
        curvature = (ramps.T * (counts * likely * (1 - likely))) @ ramps + RIDGE * np.eye(len(weights))
        target = weights.copy()
        for at in list(range(len(weights))) * 60:
            target[at] -= (gradient[at] + curvature[at] @ (target - weights)) / curvature[at, at]
            target[at] *= target[at] * signs[at] >= 0
        weights += 0.6 * (target - weights)
        odds = ramps @ weights
    return weights


def fit(examples: list[Example], facts: str) -> Curves:
    lines = [(name.lstrip("+-"), {"+": 1, "-": -1}.get(name[0], 0)) for name in facts.split()]
    bends = {name: bends_of(column(examples, name)) for name, _ in lines}
    ramps, signs = [np.ones(len(examples))], [0]
    for name, sign in lines:
        for low, high in zip(bends[name], bends[name][1:], strict=False):
            ramps.append(np.clip((column(examples, name) - low) / (high - low), 0, 1))
            signs.append(sign)
    means = np.array([0.0] + [ramp.mean() for ramp in ramps[1:]])
    truth = np.array([float(one.is_so) for one in examples])
    counts = np.array([UNDAMAGED if "-none-" in one.file else 1.0 for one in examples])
    weights = solve(np.array(ramps).T - means, truth, counts, np.array(signs))
    curves: Curves = {"bias": round(float(weights[0] - weights @ means), 2), "facts": {}}
    steps = iter(weights[1:])
    for name, places in bends.items():
        heights = np.cumsum([0.0] + [next(steps) for _ in places[1:]]).round(2) + 0.0
        if heights.any():
            curves["facts"][name] = [[float(x), float(y)] for x, y in zip(places, heights, strict=True)]
    return curves


def predict(curves: Curves, examples: list[Example]) -> Array:
    odds = np.full(len(examples), curves["bias"])
    for name, line in curves["facts"].items():
        places, heights = np.array(line).T
        odds += np.interp(column(examples, name), places, heights)
    return np.array(1 / (1 + np.exp(-odds)))


def reliability(question: str, likely: Array, examples: list[Example]) -> str:
    truth, bands = np.array([example.is_so for example in examples]), np.digitize(likely, [0.1, 0.5, 0.9, 0.99])
    cells = (f"{truth[bands == band].sum()}/{(bands == band).sum()}" for band in range(5))
    return f"| {question} | {' | '.join(cells)} |"


def main() -> None:
    examples, model = load(Path(sys.argv[1])), {}
    print("| Question | under 10% | 10-50% | 50-90% | 90-99% | over 99% |\n| --- | --- | --- | --- | --- | --- |")
    for question, facts in FACTS.items():
        held_out = [one for one in examples[question] if one.page % HELD_OUT_EVERY == 0]
        trial = fit([one for one in examples[question] if one.page % HELD_OUT_EVERY], facts)
        print(reliability(question, predict(trial, held_out), held_out))
        model[question] = fit(examples[question], facts)
    text = json.dumps(model, separators=(",", ":")).replace('},"', '},\n"').replace(']],"', ']],\n  "')
    Path(sys.argv[2]).write_text(text.replace('"facts":{', '"facts":{\n  ') + "\n")


if __name__ == "__main__":
    main()
