//! A puzzle's extra rules, and the typed lines that add to them or correct them.

use super::{Cell, Rule, RuleKind};
use crate::error::Error;
use std::str::FromStr;

/// One typed line on the rules: a [`Rule`], `none r1c1 r1c2`, `all-marked` or `no-boxes`. Make one with `parse`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RuleLine(Statement);

#[derive(Clone, Debug, PartialEq, Eq)]
enum Statement {
    Holds(Rule),
    NoneOn(Vec<Cell>),
    AllMarked,
    NoBoxes,
}

impl FromStr for RuleLine {
    type Err = Error;

    fn from_str(line: &str) -> Result<Self, Error> {
        let words: Vec<&str> = line.split([' ', '\t', ',', ';']).filter(|word| !word.is_empty()).collect();
        let (name, rest) = words.split_first().unwrap_or((&"", &[]));
        let cells: Vec<Cell> = rest.iter().map_while(|word| Cell::parse(word)).collect();
        let ending = rest[cells.len()..].join(" ");
        let statement = match (name.to_ascii_lowercase().as_str(), RuleKind::named(name)) {
            (_, Some(kind)) => Rule::typed(kind, cells, &ending).map(Statement::Holds),
            ("all-marked", _) if rest.is_empty() => Ok(Statement::AllMarked),
            ("no-boxes", _) if rest.is_empty() => Ok(Statement::NoBoxes),
            ("none", _) if !cells.is_empty() && ending.is_empty() => Ok(Statement::NoneOn(cells)),
            _ => Err("a rule is house, cage, arithmetic, even, odd, greater, consecutive, double, sum, thermo, arrow \
                      or none, with its cells, as in `cage r1c1 r1c2 15`; or all-marked or no-boxes"
                .to_owned()),
        };
        statement.map(Self).map_err(Error::Options)
    }
}

impl RuleLine {
    /// Whether a line that names cells may start with this word.
    pub(crate) fn is_name(word: &str) -> bool {
        RuleKind::named(word).is_some() || word.eq_ignore_ascii_case("none")
    }

    pub(crate) fn cells(&self) -> &[Cell] {
        match &self.0 {
            Statement::Holds(rule) => &rule.cells,
            Statement::NoneOn(cells) => cells,
            Statement::AllMarked | Statement::NoBoxes => &[],
        }
    }

    /// What is left of a rule that was read, once this line has had its say.
    pub(crate) fn leaves(&self, read: &Rule) -> Option<Rule> {
        let (cells, new) = (self.cells(), if let Statement::Holds(rule) = &self.0 { Some(rule.kind) } else { None });
        let shared = read.cells.iter().filter(|cell| cells.contains(cell)).count();
        // Parity speaks of each cell by itself.
        if read.kind.is_parity() {
            let mut left = read.clone();
            left.cells.retain(|cell| !(cells.contains(cell) && new.is_none_or(RuleKind::is_parity)));
            return (!left.cells.is_empty()).then_some(left);
        }
        let is_replaced = match new {
            // Cages never overlap, but a cage and a sign may share their cells.
            Some(kind) if kind.is_cage() => read.kind.is_cage() && shared > 0,
            Some(kind) if kind.is_parity() || read.kind.is_cage() => false,
            _ => shared == cells.len() && shared == read.cells.len(),
        };
        (!is_replaced).then(|| read.clone())
    }
}

/// What holds beyond rows, columns and boxes.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct RuleList {
    pub rules: Vec<Rule>,
    /// Neighbours without a mark have none of the marked relations.
    pub all_marked: bool,
    pub no_boxes: bool,
}

impl RuleList {
    /// Takes in a line under a typed puzzle.
    pub fn add(&mut self, line: &RuleLine) {
        match &line.0 {
            Statement::Holds(rule) => self.rules.push(rule.clone()),
            Statement::NoneOn(_) => self.rules = self.rules.iter().filter_map(|rule| line.leaves(rule)).collect(),
            Statement::AllMarked => self.all_marked = true,
            Statement::NoBoxes => self.no_boxes = true,
        }
    }

    /// With the user's lines in place of what was read on their cells.
    pub fn corrected(&self, lines: &[RuleLine]) -> Self {
        let left = |rule: &Rule| lines.iter().try_fold(rule.clone(), |rule, line| line.leaves(&rule));
        let mut list = Self { rules: self.rules.iter().filter_map(left).collect(), ..*self };
        lines.iter().for_each(|line| list.add(line));
        list
    }
}

#[cfg(test)]
impl RuleList {
    /// From typed lines, with `;` between them.
    pub fn typed(lines: &str) -> Self {
        Self::default().corrected(&lines.split(';').map(|line| line.parse().unwrap()).collect::<Vec<_>>())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(list: &RuleList) -> String {
        list.rules.iter().map(Rule::to_string).collect::<Vec<_>>().join(";")
    }

    #[test]
    fn a_rule_prints_as_it_is_typed() {
        let lines =
            "house r1c1 r2c2;cage r1c1 r1c2 15;arithmetic r1c1 r1c2 6*;odd r3c3;sum r1c1 r2c1 10;arrow r2c2 r1c1";
        assert_eq!(shown(&RuleList::typed(lines)), lines);
        assert_eq!(
            shown(&RuleList::typed("Arithmetic R1C1, R1C2 2 ÷;arithmetic r2c2 4")),
            "arithmetic r1c1 r1c2 2/;arithmetic r2c2 4+"
        );
    }

    #[test]
    fn json_names_the_number_of_each_kind() {
        assert_eq!(
            serde_json::to_string(&RuleList::typed("cage r1c1 3;arithmetic r1c1 r1c2 6x;even r2c1").rules).unwrap(),
            r#"[{"kind":"cage","cells":["r1c1"],"sum":3},{"kind":"arithmetic","cells":["r1c1","r1c2"],"op":"*","result":6},{"kind":"even","cells":["r2c1"]}]"#
        );
    }

    #[test]
    fn a_slip_is_named() {
        let cases = [
            ("cage r1c1 r1c2", "lacks its number"),
            ("cage r1c1 r1 15", "\"r1 15\" does not belong"),
            ("greater r1c1", "takes 2 cells, not 1"),
            ("thermo r1c1 r1c2 r1c1", "r1c1 twice"),
            ("arithmetic r1c1 r1c2 6", "lacks its sign"),
            ("knight r1c1", "a rule is house, cage"),
        ];
        for (line, cause) in cases {
            assert!(line.parse::<RuleLine>().unwrap_err().to_string().contains(cause), "{line}");
        }
    }

    #[test]
    fn a_correction_replaces_what_was_read_on_its_cells() {
        let read = RuleList::typed("cage r1c1 r1c2 13;greater r1c1 r1c2;even r1c1 r2c2");
        let after = |line: &str| shown(&read.corrected(&[line.parse().unwrap()]));
        assert_eq!(after("cage r1c2 r1c3 15"), "greater r1c1 r1c2;even r1c1 r2c2;cage r1c2 r1c3 15");
        assert_eq!(after("greater r1c2 r1c1"), "cage r1c1 r1c2 13;even r1c1 r2c2;greater r1c2 r1c1");
        assert_eq!(after("odd r2c2"), "cage r1c1 r1c2 13;greater r1c1 r1c2;even r1c1;odd r2c2");
        assert_eq!(after("none r1c2 r1c1"), "even r2c2");
    }
}
