//! Errors and warnings in other languages. They arise below the catalogue, and [`Error`](crate::Error) carries them as
//! English text, so the English is the key that each is looked up by.

use super::{Message, file_errors, text_errors, usage_errors};
use crate::options::Language;
use std::fmt::Display;

/// Slots that hold words of ours, which are translated in turn. Any other holds a number or the user's text.
const NESTED: [&str; 4] = ["cause", "advice", "format", "unit"];
/// Between an error and its cause.
const LINK: &str = ": ";

fn all() -> impl Iterator<Item = &'static Message> {
    [file_errors::ALL, file_errors::OF_THE_SYSTEM, text_errors::ALL, usage_errors::ALL].into_iter().flatten()
}

impl Language {
    /// An error or a warning of this library or its command, given in English, in this language.
    /// What the catalogue lacks, such as a decoder's own words, stays as it is.
    pub fn translate(self, english: &str) -> String {
        if self == Self::English {
            return english.to_owned();
        }
        let Some((message, slots)) = all().find_map(|message| Some((*message, slots_of(message.0[0], english)?)))
        else {
            let chain = english.split_once(LINK);
            return chain.map_or_else(
                || english.to_owned(),
                |(error, cause)| format!("{}：{}", self.translate(error), self.translate(cause)),
            );
        };
        let value = |&(name, value): &(&str, &str)| {
            if NESTED.contains(&name) { self.translate(value) } else { value.to_owned() }
        };
        let values: Vec<String> = slots.iter().map(value).collect();
        self.say(
            message,
            &slots.iter().zip(&values).map(|(slot, value)| (slot.0, value as &dyn Display)).collect::<Vec<_>>(),
        )
    }
}

/// What each slot of the template holds, if the text is made from it.
fn slots_of<'a>(template: &'static str, text: &'a str) -> Option<Vec<(&'static str, &'a str)>> {
    let mut pieces = template.split(['{', '}']).peekable();
    let (mut rest, mut slots) = (text.strip_prefix(pieces.next()?)?, Vec::new());
    while let (Some(name), Some(literal)) = (pieces.next(), pieces.next()) {
        let value;
        (value, rest) =
            if pieces.peek().is_some() { rest.split_once(literal)? } else { (rest.strip_suffix(literal)?, "") };
        // Only a cause may have causes of its own.
        if value.contains(LINK) && !["cause", "advice"].contains(&name) {
            return None;
        }
        slots.push((name, value));
    }
    rest.is_empty().then_some(slots)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::error::Error;
    use std::path::Path;

    #[test]
    fn causes_are_translated_and_the_users_text_is_not() {
        let chinese = |english: &str| Language::Chinese.translate(english);
        assert_eq!(
            chinese(&Error::damaged("PDF", "its end is missing").to_string()),
            "这个 PDF 文件不完整或已损坏（缺少结尾），请重新复制或下载"
        );
        assert_eq!(chinese("cannot open the file: Permission denied (os error 13)"), "打不开这个文件：没有权限");
        assert_eq!(chinese("Saved the file is empty"), "已保存 the file is empty");
        assert_eq!(chinese("a decoder's {own} words"), "a decoder's {own} words");
    }

    fn sources(folder: &Path) -> String {
        let paths = std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
        let read =
            |path: &Path| if path.is_dir() { sources(path) } else { std::fs::read_to_string(path).unwrap_or_default() };
        paths.filter(|path| !path.ends_with("messages")).map(|path| read(&path)).collect()
    }

    #[test]
    fn each_key_is_english_that_the_code_still_says() {
        let source = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
        let source: String = source.split("\\\n").map(str::trim_start).collect();
        let is_said =
            |message: &&Message| message.0[0].split(['{', '}']).step_by(2).all(|literal| source.contains(literal));
        let stale: Vec<_> =
            all().filter(|message| !is_said(message) && !file_errors::OF_THE_SYSTEM.contains(message)).collect();
        assert!(stale.is_empty(), "{stale:#?}");
    }

    #[test]
    fn each_key_finds_its_own_translation() {
        for message in all() {
            let [english, chinese] = message.0.map(|text| text.replace('{', "<").replace('}', ">"));
            assert_eq!(Language::Chinese.translate(&english), chinese);
        }
    }
}
