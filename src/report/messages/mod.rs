//! The one catalogue of all that is said, in every language, a file for each subject.
//! After adding Chinese, run `src/render/fonts/subset`.

use crate::options::Language;
use std::fmt::Display;

/// English, then Chinese. `{name}` stands for a value, and `{^name}` for one that begins a sentence.
/// For English, `{a:name}` puts "a" or "an" before a symbol, and `{name|one|more}` picks a form by a count.
#[derive(Clone, Copy, Debug, PartialEq)]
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

/// Messages that have no name, since they are looked up by their English.
macro_rules! table {
    ($($english:literal, $chinese:literal;)*) => {
        &[$(Message([$english, $chinese])),*]
    };
}

mod errors;
mod file_errors;
mod lists;
mod text_errors;
mod usage_errors;

pub mod chains;
pub mod classes;
pub mod hints;
pub mod key;
pub mod marking;
pub mod nudges;
pub mod owners;
pub mod places;
pub mod rules;
pub mod symbols;
mod techniques;
pub mod variants;
pub mod verdicts;

impl Language {
    /// The values are set in as they are, braces and all.
    pub(crate) fn say(self, message: Message, values: &[(&str, &dyn Display)]) -> String {
        let mut pieces = message.0[self as usize].split(['{', '}']);
        let mut text = pieces.next().unwrap_or_default().to_owned();
        while let (Some(slot), Some(literal)) = (pieces.next(), pieces.next()) {
            let value = values.iter().find(|value| value.0 == name_in(slot));
            debug_assert!(value.is_some(), "{slot} has no value");
            text += &filled(slot, value.map(|value| value.1.to_string()).unwrap_or_default());
            text += literal;
        }
        text
    }

    pub(crate) fn sentences(self, sentences: impl IntoIterator<Item = String>) -> String {
        sentences.into_iter().collect::<Vec<_>>().join(if self == Self::Chinese { "" } else { " " })
    }

    /// From its name in JSON.
    pub(crate) fn technique(self, name: &'static str) -> &'static str {
        techniques::TECHNIQUES.iter().find(|known| known.0[0] == name).map_or(name, |known| known.0[self as usize])
    }
}

fn name_in(slot: &str) -> &str {
    slot.trim_start_matches('^').trim_start_matches("a:").split('|').next().unwrap_or(slot)
}

fn filled(slot: &str, mut value: String) -> String {
    if let [_, one, more] = slot.split('|').collect::<Vec<_>>()[..] {
        return if value == "1" { one } else { more }.to_owned();
    }
    if slot.starts_with("a:") {
        // A single letter is spoken by its name, and a longer label as a word.
        let vowels = if value.len() == 1 { "8AEFHILMNORSX" } else { "AEIOU" };
        let is_vowel = value == "11" || value.starts_with(|c: char| vowels.contains(c.to_ascii_uppercase()));
        return format!("{} {value}", if is_vowel { "an" } else { "a" });
    }
    if let Some(first) = value.get_mut(..1).filter(|_| slot.starts_with('^')) {
        first.make_ascii_uppercase();
    }
    value
}

#[cfg(test)]
fn placeholders(text: &str) -> std::collections::BTreeSet<&str> {
    text.split(['{', '}']).skip(1).step_by(2).filter(|slot| !slot.contains('|')).map(name_in).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn english_gets_its_capitals_articles_and_plurals() {
        let message = Message(["{^place} has {a:value} in {count} {count|cell|cells}.", ""]);
        let say = |value: &str, count: usize| {
            Language::English.say(message, &[("place", &"row 1"), ("value", &value), ("count", &count)])
        };
        assert_eq!(say("8", 1), "Row 1 has an 8 in 1 cell.");
        assert_eq!(say("{count}", 2), "Row 1 has a {count} in 2 cells.");
        assert_eq!(["6", "11", "F", "B"].map(|value| say(value, 1).contains(" an ")), [false, true, true, false]);
    }
}
