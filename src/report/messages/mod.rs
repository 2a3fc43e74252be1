//! The one catalogue of verdicts, marks and hints, in every language.

use crate::options::Language;
use crate::puzzle::Cell;
use std::fmt::Display;

/// English, then Chinese. `{name}` stands for a value.
#[derive(Clone, Copy)]
pub struct Message([&'static str; 2]);

macro_rules! catalogue {
    ($($name:ident: $english:literal, $chinese:literal;)*) => {
        $(pub const $name: super::Message = super::Message([$english, $chinese]);)*

        #[test]
        fn both_languages_take_the_same_values() {
            $(assert_eq!(super::placeholders($english), super::placeholders($chinese), stringify!($name));)*
        }
    };
}

pub mod hints;
pub mod variants;
pub mod verdicts;

impl Language {
    pub(crate) fn say(self, message: Message, values: &[(&str, &dyn Display)]) -> String {
        let fill = |text: String, (name, value): &(&str, &dyn Display)| {
            text.replace(&format!("{{{name}}}"), &value.to_string())
        };
        values.iter().fold(message.0[self as usize].to_owned(), fill)
    }

    pub(crate) fn sentences(self, sentences: impl IntoIterator<Item = String>) -> String {
        sentences.into_iter().collect::<Vec<_>>().join(if self == Self::Chinese { "" } else { " " })
    }

    pub(crate) fn list(self, items: impl IntoIterator<Item = String>) -> String {
        self.joined(items, hints::COMMA)
    }

    pub(crate) fn cell(self, cell: Cell) -> String {
        self.say(hints::CELL, &[("row", &cell.row), ("column", &cell.column)])
    }

    pub(crate) fn cells(self, cells: impl IntoIterator<Item = Cell>) -> String {
        self.joined(cells.into_iter().map(|cell| self.cell(cell)), hints::BETWEEN_CELLS)
    }

    fn joined(self, items: impl IntoIterator<Item = String>, comma: Message) -> String {
        let mut items: Vec<String> = items.into_iter().collect();
        let last = items.pop().unwrap_or_default();
        if items.is_empty() {
            last
        } else {
            self.say(hints::AND, &[("most", &items.join(comma.0[self as usize])), ("last", &last)])
        }
    }
}

#[cfg(test)]
fn placeholders(text: &str) -> std::collections::BTreeSet<&str> {
    text.split('{').skip(1).filter_map(|rest| rest.split('}').next()).collect()
}
