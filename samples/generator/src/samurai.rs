//! Grids that share corner boxes.

use crate::canvas::Canvas;
use crate::dice::Dice;
use crate::odd_grids::{PAPER, Placement};
use crate::puzzle::{Puzzle, usual_box};

pub const FIVE_GRIDS: [(usize, usize); 5] = [(0, 0), (0, 12), (6, 6), (12, 0), (12, 12)];

pub struct Samurai {
    /// The (row, column) of each grid's first cell, in reading order.
    pub origins: Vec<(usize, usize)>,
    pub grids: Vec<Puzzle>,
}

impl Samurai {
    /// Each grid shares one box with the `hub`, and none with any other. Each can be solved alone.
    pub fn random(size: usize, origins: &[(usize, usize)], hub: usize, dice: &mut Dice) -> Self {
        let grids = origins.iter().map(|_| Puzzle::random(size, usual_box(size), 0.4, dice)).collect();
        let mut samurai = Self { origins: origins.to_vec(), grids };
        for grid in (0..origins.len()).filter(|&grid| grid != hub) {
            // A box holds every value, so renaming the values makes any two boxes agree.
            let (shared, mut names) = (samurai.shared(grid, hub), vec![0; size + 1]);
            let [own, other] = samurai.grids.get_disjoint_mut([grid, hub]).expect("the grids differ");
            shared.iter().for_each(|&(a, b)| names[usize::from(own.solution[a])] = other.solution[b]);
            own.givens.iter_mut().chain(&mut own.solution).for_each(|value| *value = names[usize::from(*value)]);
            for (a, b) in shared {
                own.givens[a] = own.givens[a].max(other.givens[b]);
                other.givens[b] = own.givens[a];
            }
        }
        samurai
    }

    /// Each cell that lies in both grids, as the first numbers it and as the second does.
    pub fn shared(&self, first: usize, second: usize) -> Vec<(usize, usize)> {
        let size = self.grids[0].size;
        let place = |grid: usize, cell: usize| (self.origins[grid].0 + cell / size, self.origins[grid].1 + cell % size);
        let twin =
            |cell: usize| Some((cell, (0..size * size).find(|&other| place(second, other) == place(first, cell))?));
        (0..size * size).filter_map(twin).collect()
    }

    /// Takes two values out of `grid` altogether, so that only the box that it shares with `hub` tells them apart.
    pub fn lean_on(&mut self, grid: usize, hub: usize) {
        let shared = self.shared(grid, hub);
        let puzzle = &mut self.grids[grid];
        let unprinted: Vec<u8> =
            shared.iter().filter(|cell| puzzle.givens[cell.0] == 0).map(|cell| puzzle.solution[cell.0]).collect();
        let cells_of = |pair: [u8; 2]| {
            (0..puzzle.solution.len()).filter(|&cell| pair.contains(&puzzle.solution[cell])).collect::<Vec<_>>()
        };
        let is_one_chain = |cells: &Vec<usize>| {
            let mut chain = vec![cells[0]];
            while let Some(&next) =
                cells.iter().find(|cell| !chain.contains(cell) && chain.iter().any(|&link| puzzle.sees(link, **cell)))
            {
                chain.push(next);
            }
            chain.len() == cells.len()
        };
        let pairs = unprinted.iter().flat_map(|&a| unprinted.iter().filter(move |&&b| b != a).map(move |&b| [a, b]));
        let blanks = pairs.map(cells_of).find(is_one_chain).expect("some two values swap only as a whole");
        for cell in (0..puzzle.givens.len()).filter(|&cell| shared.iter().all(|pair| pair.0 != cell)) {
            puzzle.givens[cell] = if blanks.contains(&cell) { 0 } else { puzzle.solution[cell] };
        }
    }

    pub fn page(&self, cell: f32) -> (Canvas, Vec<Placement>) {
        let size = self.grids[0].size;
        let (rows, columns) =
            self.origins.iter().fold((0, 0), |far, origin| (far.0.max(origin.0), far.1.max(origin.1)));
        let mut canvas = Canvas::new((columns + size + 3) as f32 * cell, (rows + size + 3) as f32 * cell, PAPER);
        let place = |&(row, column): &(usize, usize)| Placement {
            origin: ((column as f32 + 1.5) * cell, (row as f32 + 1.5) * cell),
            cell,
            size,
            gap: 0.0,
        };
        let places: Vec<Placement> = self.origins.iter().map(place).collect();
        for (place, puzzle) in places.iter().zip(&self.grids) {
            canvas.rect(place.at(0.0, 0.0), place.at(size as f32, size as f32), PAPER);
            place.rule_plainly(&mut canvas);
            place.print(&mut canvas, &puzzle.givens, 0.52);
        }
        (canvas, places)
    }
}
