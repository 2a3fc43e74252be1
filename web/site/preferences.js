// The mode and the language outlast a visit, so that a child who chose Check never opens on the solution.

/**
 * @template {string} T
 * @param {string} name
 * @param {T[]} choices The first is the default.
 */
export function recall(name, choices) {
  try {
    return choices.find((choice) => choice === localStorage.getItem(`snap-solve.${name}`)) ?? choices[0];
  } catch {
    return choices[0];
  }
}

/**
 * @param {string} name
 * @param {string} choice
 */
export function remember(name, choice) {
  try {
    localStorage.setItem(`snap-solve.${name}`, choice);
  } catch {
    // Storage is off; the choice holds for this visit.
  }
}
