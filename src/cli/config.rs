//! The arguments, checked and put in the library's terms.

use super::arguments::{Arguments, Lang, PictureFormat, VariantName};
use super::destination::key;
use super::inputs::is_stdin;
use super::names::{extension, shown};
use anyhow::{bail, ensure};
use snap_solve::{Language, Mode, Options, Variant};
use std::path::PathBuf;

#[derive(Clone, Copy, PartialEq)]
pub enum Listing {
    Text,
    Json,
    Line,
}

pub struct Config {
    pub inputs: Vec<PathBuf>,
    pub output: Option<PathBuf>,
    pub no_image: bool,
    pub picture_format: PictureFormat,
    pub listing: Listing,
    pub sheet: Option<PathBuf>,
    pub report: Option<PathBuf>,
    pub puzzle: Option<usize>,
    pub options: Options,
    pub model: Option<PathBuf>,
    pub debug_dir: Option<PathBuf>,
}

pub fn language(arguments: &Arguments) -> Language {
    match arguments.lang {
        Some(Lang::En) => Language::English,
        Some(Lang::Zh) => Language::Chinese,
        None => Language::from_locale(&sys_locale::get_locale().unwrap_or_default()),
    }
}

impl Config {
    pub fn new(arguments: Arguments, language: Language) -> anyhow::Result<Self> {
        let Arguments { inputs, output, no_image, model, debug_dir, sheet, report, .. } = arguments;
        ensure!(inputs.iter().filter(|input| is_stdin(input)).count() < 2, "standard input can be read only once");
        ensure!(
            !output.as_deref().is_some_and(is_stdin),
            "-o needs a file or a folder: standard output is for the results"
        );
        let is_count =
            |input: &&PathBuf| input.to_str().is_some_and(|text| text == "all" || text.parse::<u16>().is_ok());
        if let Some(count) = inputs.iter().filter(is_count).find(|input| arguments.hint.is_some() && !input.exists()) {
            bail!("there is no file {0}: for that many hints, write --hint={0}", shown(count));
        }
        if let Some(report) = &report {
            let is_other = is_stdin(report) || ["xlsx", "xls", "ods", "pdf"].contains(&extension(report).as_str());
            ensure!(!is_other, "--report writes a CSV file: end its name in .csv");
            ensure!(output.as_deref().map(key) != Some(key(report)), "--report and -o name the same file");
        }
        let listing = match (arguments.json, arguments.line) {
            (true, _) => Listing::Json,
            (_, true) => Listing::Line,
            _ => Listing::Text,
        };
        let mut options = Options::default();
        options.mode = match arguments.hint {
            Some(count) => Mode::Hint(count),
            None if arguments.nudge => Mode::Nudge,
            None if arguments.check => Mode::Check,
            None => Mode::Solve,
        };
        options.language = language;
        options.variant = arguments.variant.map(|rules| match rules {
            VariantName::Classic => Variant::Classic,
            VariantName::Diagonal => Variant::Diagonal,
        });
        options.corrections = [arguments.set, arguments.answer].concat();
        options.rules = arguments.rule;
        options.box_shape = arguments.box_shape;
        options.full_size = arguments.full_size;
        options.skip_grading = listing == Listing::Line;
        Ok(Self {
            inputs,
            output,
            no_image,
            picture_format: arguments.format,
            listing,
            sheet,
            report,
            puzzle: arguments.puzzle.map(usize::from),
            options,
            model,
            debug_dir,
        })
    }

    /// Whether it has options that speak of one puzzle's cells.
    pub fn corrects(&self) -> bool {
        !self.options.corrections.is_empty() || !self.options.rules.is_empty()
    }
}
