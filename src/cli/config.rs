//! The arguments, checked and put in the library's terms.

use super::arguments::{Arguments, Lang, VariantName};
use super::inputs::is_stdin;
use anyhow::ensure;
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
    pub format: Listing,
    pub puzzle: Option<usize>,
    pub options: Options,
    pub model: Option<PathBuf>,
    pub debug_dir: Option<PathBuf>,
}

impl Config {
    pub fn new(arguments: Arguments) -> anyhow::Result<Self> {
        let Arguments { inputs, output, no_image, model, debug_dir, .. } = arguments;
        ensure!(inputs.iter().filter(|input| is_stdin(input)).count() < 2, "standard input can be read only once");
        ensure!(
            !output.as_deref().is_some_and(is_stdin),
            "-o needs a file or a folder: standard output is for the results"
        );
        let format = match (arguments.json, arguments.line) {
            (true, _) => Listing::Json,
            (_, true) => Listing::Line,
            _ => Listing::Text,
        };
        let mut options = Options::default();
        options.mode = arguments.hint.map_or(if arguments.check { Mode::Check } else { Mode::Solve }, Mode::Hint);
        options.language = match arguments.lang {
            Some(Lang::En) => Language::English,
            Some(Lang::Zh) => Language::Chinese,
            None => Language::from_locale(&sys_locale::get_locale().unwrap_or_default()),
        };
        options.variant = arguments.variant.map(|rules| match rules {
            VariantName::Classic => Variant::Classic,
            VariantName::Diagonal => Variant::Diagonal,
        });
        options.corrections = [arguments.set, arguments.answer].concat();
        options.rules = arguments.rule;
        options.box_shape = arguments.box_shape;
        options.full_size = arguments.full_size;
        options.skip_grading = format == Listing::Line;
        Ok(Self {
            inputs,
            output,
            no_image,
            format,
            puzzle: arguments.puzzle.map(usize::from),
            options,
            model,
            debug_dir,
        })
    }
}
