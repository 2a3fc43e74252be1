//! Depth-first search over bit sets: forced moves first, then the tightest choice.

use super::bits::Bits;
use super::{Givens, Shape, ones};

#[derive(Clone, Debug, PartialEq)]
pub enum Outcome {
    None,
    One(Vec<u8>),
    /// Holds one of them.
    Many(Vec<u8>),
    GaveUp,
}

/// How many more guesses may be made. Guesses, unlike seconds, give the same verdict on every machine.
#[derive(Clone, Copy, Debug)]
pub struct Budget(pub usize);

impl Budget {
    /// Somewhat under a second of search.
    pub fn standard(size: usize) -> Self {
        Self(24_000_000 / (size * size))
    }
}

/// Searches on after the first solution, to prove that there is no second.
pub fn solve(shape: &Shape, givens: &Givens, budget: &mut Budget) -> Outcome {
    match shape.cell_count().div_ceil(64) {
        1 => Search::<1>::run(shape, givens, budget),
        2 => Search::<2>::run(shape, givens, budget),
        _ => Search::<4>::run(shape, givens, budget),
    }
}

#[derive(Clone, Copy)]
struct Board<const W: usize> {
    /// For each value, the cells that hold it or may.
    places: [Bits<W>; 16],
    /// For each value, its places when its houses were last looked through.
    reviewed: [Bits<W>; 16],
    /// For each value, the houses where it has not been seen to be placed.
    open_houses: [u64; 16],
    empty: Bits<W>,
}

/// A dead end, and the house that has no place left for some value.
struct Contradiction(Option<usize>);

struct Search<'a, const W: usize> {
    size: usize,
    peers: Vec<Bits<W>>,
    houses: Vec<Bits<W>>,
    /// How often each cell had a part in a dead end. Guessing there first finds the next one sooner.
    blame: Vec<u32>,
    solutions: Vec<Vec<u8>>,
    budget: &'a mut Budget,
}

impl<'a, const W: usize> Search<'a, W> {
    fn run(shape: &Shape, givens: &Givens, budget: &'a mut Budget) -> Outcome {
        let mut search = Self {
            size: shape.size,
            peers: shape.peer_bits.iter().map(Bits::narrowed).collect(),
            houses: shape.houses.iter().map(|house| house.bits.narrowed()).collect(),
            blame: vec![0; shape.cell_count()],
            solutions: Vec::new(),
            budget,
        };
        let all = Bits::of(0..shape.cell_count());
        let unclued = Bits::of((0..shape.cell_count()).filter(|&cell| givens.0[cell] == 0));
        let mut board = Board {
            places: [unclued; 16],
            reviewed: [Bits::NONE; 16],
            open_houses: [(1 << shape.houses.len()) - 1; 16],
            empty: all,
        };
        for cell in all & !unclued {
            let places = &mut board.places[givens.0[cell] as usize - 1];
            *places = *places | Bits::only(cell);
        }
        // Sparse boards can trap a search under one early bad guess, so it restarts with what it has learnt.
        let mut allowance = 2000;
        loop {
            let left = search.budget.0;
            search.budget.0 = left.min(allowance);
            let finished = search.explore(board);
            search.budget.0 += left.saturating_sub(allowance);
            match search.solutions.len() {
                2.. => return Outcome::Many(search.solutions.swap_remove(0)),
                _ if finished => return search.solutions.pop().map_or(Outcome::None, Outcome::One),
                _ if search.budget.0 == 0 => return Outcome::GaveUp,
                _ => allowance *= 2,
            }
        }
    }

    /// False if it stopped early, on a second solution or for want of budget.
    fn explore(&mut self, mut board: Board<W>) -> bool {
        loop {
            if let Err(Contradiction(house)) = self.propagate(&mut board) {
                house
                    .into_iter()
                    .flat_map(|house| self.houses[house] & board.empty)
                    .for_each(|cell| self.blame[cell] += 1);
                return true;
            }
            let Some((cell, value)) = self.tightest_choice(&board) else {
                self.keep(&board);
                return self.solutions.len() < 2;
            };
            let Some(left) = self.budget.0.checked_sub(1) else { return false };
            self.budget.0 = left;
            let mut guessed = board;
            self.place(&mut guessed, cell, value);
            if !self.explore(guessed) {
                return false;
            }
            board.places[value] = board.places[value] & !Bits::only(cell);
        }
    }

    fn keep(&mut self, board: &Board<W>) {
        let mut solution = vec![0; self.size * self.size];
        for (value, places) in board.places[..self.size].iter().enumerate() {
            places.for_each(|cell| solution[cell] = value as u8 + 1);
        }
        if !self.solutions.contains(&solution) {
            self.solutions.push(solution);
        }
    }

    fn place(&self, board: &mut Board<W>, cell: usize, value: usize) {
        let (others, kept) = (!Bits::only(cell), board.places[value] & !self.peers[cell]);
        board.places[..self.size].iter_mut().for_each(|places| *places = *places & others);
        board.places[value] = kept;
        board.empty = board.empty & others;
    }

    /// The empty cells with at least one, two and three candidates.
    fn tally(&self, board: &Board<W>) -> [Bits<W>; 3] {
        let add = |[one, two, three]: [Bits<W>; 3], &places: &Bits<W>| {
            [one | places, two | (one & places), three | (two & places)]
        };
        board.places[..self.size].iter().fold([Bits::NONE; 3], add).map(|cells| cells & board.empty)
    }

    fn propagate(&mut self, board: &mut Board<W>) -> Result<(), Contradiction> {
        while self.fill_lone_candidates(board)? || self.review_houses(board)? {}
        Ok(())
    }

    fn fill_lone_candidates(&mut self, board: &mut Board<W>) -> Result<bool, Contradiction> {
        let [one, two, _] = self.tally(board);
        if let Some(cell) = (board.empty & !one).next() {
            self.blame[cell] += 2;
            return Err(Contradiction(None));
        }
        let lone = one & !two;
        if lone.is_empty() {
            return Ok(false);
        }
        for places in &mut board.places[..self.size] {
            let filled = *places & lone;
            let seen = filled.fold(Bits::NONE, |seen, cell| seen | self.peers[cell]);
            if !(seen & filled).is_empty() {
                (seen & filled).for_each(|cell| self.blame[cell] += 2);
                return Err(Contradiction(None));
            }
            *places = *places & !seen;
        }
        board.empty = board.empty & !lone;
        Ok(true)
    }

    /// Fills hidden singles, and drops a value from cells that see all its places in some house.
    fn review_houses(&self, board: &mut Board<W>) -> Result<bool, Contradiction> {
        let mut progress = false;
        for value in 0..self.size {
            let before = board.places[value];
            let changed = (before | board.reviewed[value]) & !(before & board.reviewed[value]);
            if changed.is_empty() {
                continue;
            }
            board.reviewed[value] = before;
            for house in ones(board.open_houses[value]) {
                if (changed & self.houses[house]).is_empty() {
                    continue;
                }
                let mut places = board.places[value] & self.houses[house];
                let first = places.next().ok_or(Contradiction(Some(house)))?;
                if places.is_empty() {
                    board.open_houses[value] &= !(1 << house);
                    if board.empty.has(first) {
                        self.place(board, first, value);
                        progress = true;
                    }
                } else {
                    board.places[value] =
                        board.places[value] & !places.fold(self.peers[first], |all, cell| all & self.peers[cell]);
                }
            }
            progress |= board.places[value] != before;
        }
        Ok(progress)
    }

    /// A cell and value to try, or `None` if the board is full.
    fn tightest_choice(&self, board: &Board<W>) -> Option<(usize, usize)> {
        let pairs = board.empty & !self.tally(board)[2];
        let values = |cell: usize| (0..self.size).filter(move |&value| board.places[value].has(cell));
        let reach = |cell: usize| (self.peers[cell] & board.empty).len() + self.blame[cell];
        let cell = if pairs.is_empty() {
            board.empty.max_by_key(|&cell| reach(cell) * 256 / values(cell).count().pow(2) as u32)?
        } else {
            pairs.max_by_key(|&cell| reach(cell))?
        };
        Some((cell, values(cell).max_by_key(|&value| (board.places[value] & self.peers[cell]).len())?))
    }
}

#[cfg(test)]
mod tests;
