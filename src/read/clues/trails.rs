//! Thermometers and arrows: lines that lead away from a circle.

use super::clue::{ClueSet, choice, rule};
use super::limits::{LIMITS, cost, cost_if};
use super::partition::groups;
use crate::model::{CellLink, ClueMap};
use crate::puzzle::{Rule, RuleKind};

/// Where the lines are a rule, a circle this likely is taken for the start of one that has no other.
const FAINT_CIRCLE: f32 = 0.05;

fn lies_on_diagonal(link: &CellLink, n: usize, rising: bool) -> bool {
    [link.cells.0, link.cells.1].iter().all(|cell| cell % n == if rising { n - 1 - cell / n } else { cell / n })
}

/// Whether a line runs along both of the grid's diagonals. It may be lost where it crosses shaded cells.
pub fn are_diagonals_ruled(map: &ClueMap, shaded: &[bool]) -> bool {
    [false, true].iter().all(|&rising| {
        let along = map.links.iter().filter(|link| lies_on_diagonal(link, map.size, rising));
        let seen = along.filter(|link| link.probability > 0.5 || !(shaded[link.cells.0] && shaded[link.cells.1]));
        let seen: Vec<f32> = seen.map(|link| link.probability).collect();
        seen.iter().sum::<f32>() > LIMITS.pattern_share * seen.len().max(map.size / 2) as f32
    })
}

/// Whether both diagonals show traces of a line, as sparse dots leave them, and no other line shows.
pub fn are_only_diagonals_traced(map: &ClueMap) -> bool {
    let traces = |rising: bool| -> f32 {
        map.links.iter().filter(|link| lies_on_diagonal(link, map.size, rising)).map(|link| link.probability).sum()
    };
    let (fainter, both) = (traces(false).min(traces(true)), traces(false) + traces(true));
    fainter > 1.0 && map.links.iter().map(|link| link.probability).sum::<f32>() - both < fainter
}

/// In one row or column.
fn lie_straight(cells: &[usize], n: usize) -> bool {
    cells.iter().all(|cell| cell / n == cells[0] / n) || cells.iter().all(|cell| cell % n == cells[0] % n)
}

pub struct Trails<'a> {
    map: &'a ClueMap,
    links: Vec<CellLink>,
    /// The circles.
    pub starts: Vec<usize>,
    /// The cells of each line that has no circle.
    pub strays: Vec<Vec<usize>>,
}

impl<'a> Trails<'a> {
    pub fn find(map: &'a ClueMap, has_diagonals: bool) -> Option<Self> {
        let is_diagonal =
            |link: &CellLink| [false, true].iter().any(|&rising| lies_on_diagonal(link, map.size, rising));
        let links: Vec<CellLink> =
            map.links.iter().copied().filter(|link| !(has_diagonals && is_diagonal(link))).collect();
        if links.iter().filter(|link| link.probability > LIMITS.sure).count() < LIMITS.least_marks {
            return None;
        }
        let drawn = links.iter().filter(|link| link.probability > 0.5).map(|link| link.cells);
        let (circle, mut starts, mut strays) = (|cell: usize| map.cells[cell].circle, Vec::new(), Vec::new());
        let lines = groups(map.cells.len(), drawn, |_, _| true);
        for line in &lines {
            let bar = line.iter().map(|&cell| circle(cell)).fold(FAINT_CIRCLE, f32::max).min(0.5);
            let circles = line.iter().filter(|&&cell| circle(cell) >= if line.len() > 1 { bar } else { 0.5 });
            let before = starts.len();
            starts.extend(circles);
            strays.extend((starts.len() == before && line.len() > 1).then(|| line.clone()));
        }
        // Where most lines have no circle, a rounded end has passed for the others'.
        if strays.len() > starts.len() {
            (starts, strays) = (Vec::new(), lines.into_iter().filter(|line| line.len() > 1).collect());
        }
        // Some line of a rule has a circle or a bend. Folds in the paper have neither.
        if starts.is_empty() && strays.iter().all(|line: &Vec<usize>| lie_straight(line, map.size)) {
            return None;
        }
        (starts.len() + strays.len() >= LIMITS.least_marks).then_some(Self { map, links, starts, strays })
    }

    /// Each way from the path's last cell to an end. `None` if the lines form a loop or join two circles.
    fn paths(&self, path: Vec<usize>, drawn: &[(usize, usize)], seen: &mut Vec<usize>) -> Option<Vec<Vec<usize>>> {
        let (last, before) = (path[path.len() - 1], path.iter().rev().nth(1));
        let onward = drawn.iter().filter_map(|&(a, b)| if a == last { Some(b) } else { (b == last).then_some(a) });
        let mut paths = Vec::new();
        for next in onward.filter(|next| Some(next) != before) {
            if seen.contains(&next) || self.starts.contains(&next) {
                return None;
            }
            seen.push(next);
            paths.extend(self.paths([&path[..], &[next]].concat(), drawn, seen)?);
        }
        Some(if paths.is_empty() { vec![path] } else { paths })
    }

    /// The rules that the lines from one circle make, and what their ends cost, with one link overruled or none.
    fn reading(&self, start: usize, overruled: Option<usize>, kind: RuleKind) -> Option<(Vec<Rule>, f32)> {
        let is_drawn = |index: usize| (self.links[index].probability > 0.5) != (overruled == Some(index));
        let drawn: Vec<_> = (0..self.links.len()).filter(|&at| is_drawn(at)).map(|at| self.links[at].cells).collect();
        let paths = self.paths(vec![start], &drawn, &mut Vec::new())?;
        paths.iter().all(|path| kind.allows_cells(path.len())).then_some(())?;
        let heads = paths.iter().flat_map(|path| {
            let is_head = move |cell: usize| kind == RuleKind::Arrow && path.last() == Some(&cell);
            path[1..].iter().map(move |&cell| cost_if(is_head(cell), self.map.cells[cell].arrowhead))
        });
        let link = overruled.map_or(0.0, |at| {
            cost_if(is_drawn(at), self.links[at].probability) - cost_if(!is_drawn(at), self.links[at].probability)
        });
        Some((paths.iter().map(|path| rule(kind, path, self.map.size)).collect(), link + heads.sum::<f32>()))
    }

    pub fn set(&self) -> ClueSet {
        let is_open = |&at: &usize| {
            cost(self.links[at].probability.min(1.0 - self.links[at].probability)) < LIMITS.layout_horizon
        };
        let overrulings: Vec<Option<usize>> =
            std::iter::once(None).chain((0..self.links.len()).filter(is_open).map(Some)).collect();
        // A page seldom mixes the two kinds, so one that is unlike the rest is probably misread.
        let heads: f32 = self.map.cells.iter().map(|cell| cell.arrowhead).sum();
        let usual = if 2.0 * heads > self.starts.len() as f32 { RuleKind::Arrow } else { RuleKind::Thermo };
        let mut set = ClueSet::default();
        for &start in &self.starts {
            let mut options: Vec<(Vec<Rule>, f32)> = Vec::new();
            for (&overruled, kind) in overrulings.iter().flat_map(|at| [(at, RuleKind::Thermo), (at, RuleKind::Arrow)])
            {
                let Some((rules, cost)) = self.reading(start, overruled, kind) else { continue };
                if options.iter().all(|option| option.0 != rules) {
                    options.push((rules, cost + LIMITS.layout_horizon / 2.0 * f32::from(kind != usual)));
                }
            }
            if options.is_empty() {
                set.illegible.push(vec![start]);
            } else {
                set.choices
                    .push(choice(Some(cost(1.0 - self.map.cells[start].circle) + LIMITS.layout_horizon), options));
            }
        }
        set
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::read::choices::Subject;

    #[test]
    fn lines_with_no_circle_and_no_bend_are_folds() {
        let strays = |drawn: &[(usize, usize)]| {
            let mut map = ClueMap::bare(4);
            map.links.iter_mut().filter(|link| drawn.contains(&link.cells)).for_each(|link| link.probability = 1.0);
            Trails::find(&map, false).map(|trails| trails.strays.len())
        };
        assert_eq!([strays(&[(4, 5), (6, 7)]), strays(&[(1, 5), (10, 11)])], [None, None]);
        assert_eq!(strays(&[(4, 5), (5, 9), (10, 11)]), Some(2));
    }

    #[test]
    fn traces_on_both_diagonals_count_unless_other_lines_show_too() {
        let keeps = |drawn: &[(usize, usize)]| {
            let mut map = ClueMap::bare(4);
            map.links.iter_mut().filter(|link| drawn.contains(&link.cells)).for_each(|link| link.probability = 0.7);
            are_only_diagonals_traced(&map)
        };
        let (falling, rising, others) = ([(0, 5), (10, 15)], [(3, 6), (9, 12)], [(0, 1), (1, 2), (2, 3)]);
        assert!(keeps(&[falling, rising].concat()));
        assert!(!keeps(&falling) && !keeps(&[&falling[..], &rising, &others].concat()));
    }

    #[test]
    fn a_line_through_more_cells_than_any_rule_has_is_illegible() {
        let mut map = ClueMap::bare(6);
        let turns_down = |cell: usize| cell % 12 == 5 || cell % 12 == 6;
        let snakes = |(a, b): (usize, usize)| (b == a + 1 && a / 6 == b / 6) || (b == a + 6 && turns_down(a));
        map.links.iter_mut().filter(|link| snakes(link.cells)).for_each(|link| link.probability = 1.0);
        map.cells[0].circle = 1.0;
        let links = map.links.clone();
        let set = Trails { map: &map, links, starts: vec![0], strays: Vec::new() }.set();
        assert_eq!((set.choices.len(), set.illegible), (0, vec![vec![0]]));
    }

    #[test]
    fn a_line_may_bend_run_diagonally_and_branch() {
        let mut map = ClueMap::bare(4);
        let drawn = [(0, 1), (1, 6), (6, 7), (6, 10)];
        map.links.iter_mut().filter(|link| drawn.contains(&link.cells)).for_each(|link| link.probability = 1.0);
        (map.cells[0].circle, map.cells[15].circle) = (1.0, 1.0);
        let choice = &Trails::find(&map, false).unwrap().set().choices[0];
        let Subject::Clue(options) = &choice.subject else { panic!("a trail is a clue") };
        let rules: Vec<String> = options[choice.likeliest().0].iter().map(Rule::to_string).collect();
        assert_eq!(rules, ["thermo r1c1 r1c2 r2c3 r2c4", "thermo r1c1 r1c2 r2c3 r3c3"]);
    }
}
