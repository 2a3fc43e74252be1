//! One input, from its bytes to its pictures.

use super::atomic;
use super::config::Config;
use super::destination::Destinations;
use super::exit::Exit;
use super::inputs::Input;
use super::names::{extension, shown};
use anyhow::{Context, anyhow};
use snap_solve::{Document, Engine, Error, Picture, Puzzle, Sheet, Status};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::thread;

pub struct Job<'a> {
    pub config: &'a Config,
    pub engine: &'a Engine,
    pub destinations: &'a Destinations,
    pub input: &'a Input,
    pub index: usize,
}

#[derive(Default)]
pub struct JobResult {
    pub input: PathBuf,
    pub outputs: Vec<PathBuf>,
    pub puzzles: Vec<Puzzle>,
    /// For an input without a sudoku.
    pub advice: Option<String>,
    pub error: Option<anyhow::Error>,
}

impl JobResult {
    pub fn exit(&self) -> Exit {
        let is_settled = |puzzle: &Puzzle| matches!(puzzle.status, Status::Solved | Status::AnswerKey);
        match &self.error {
            Some(error) if matches!(error.downcast_ref(), Some(Error::Options(_))) => Exit::Usage,
            Some(_) => Exit::File,
            None if self.puzzles.is_empty() => Exit::NoSudoku,
            None if self.puzzles.iter().all(is_settled) => Exit::Solved,
            None => Exit::NotSolved,
        }
    }
}

fn misuse(message: String) -> anyhow::Error {
    Error::Options(message).into()
}

impl Job<'_> {
    pub fn run(&self) -> JobResult {
        let mut outcome = JobResult { input: self.input.path.clone(), ..JobResult::default() };
        let result = catch_unwind(AssertUnwindSafe(|| self.process(&mut outcome)));
        outcome.error =
            result.unwrap_or_else(|_| Err(anyhow!("an internal fault stopped this file; please report it"))).err();
        outcome
    }

    fn process(&self, outcome: &mut JobResult) -> anyhow::Result<()> {
        let Some(bytes) = self.input.bytes()? else { return Ok(()) };
        let document = Document::open(bytes)?;
        self.destinations.check(document.page_count())?;
        thread::scope(|scope| {
            if !document.is_text() && self.index == 0 {
                // Loaded beside the decoding; if no thread can be had, the first read loads it.
                thread::Builder::new().spawn_scoped(scope, || self.engine.warm_up()).ok();
            }
            self.process_pages(&document, outcome)
        })
    }

    fn process_pages(&self, document: &Document, outcome: &mut JobResult) -> anyhow::Result<()> {
        let Config { puzzle: wanted, options, .. } = self.config;
        let draws = !self.config.no_image && (!document.is_text() || self.config.output.is_some());
        let mut found = 0;
        for sheet in self.engine.read(document) {
            let sheet = sheet?;
            self.write_stages(&sheet)?;
            outcome.advice = sheet.advice(options.language);
            found += sheet.numbers().len();
            let puzzles = self.solve(&sheet, !outcome.puzzles.is_empty())?;
            let has_work = puzzles.iter().any(|puzzle| puzzle.status != Status::AnswerKey);
            let picture = (draws && has_work).then(|| sheet.draw(&puzzles, options));
            outcome.puzzles.extend(puzzles);
            if let Some(picture) = picture {
                if self.destinations.is_one_picture() && !outcome.outputs.is_empty() {
                    return Err(misuse(
                        "several pages hold puzzles: give -o a folder, or pick one with --puzzle".into(),
                    ));
                }
                let path =
                    self.destinations.picture(self.index, (document.page_count() > 1).then_some(sheet.page()))?;
                write(&picture.context("cannot draw these puzzles; pick one with --puzzle")?, &path)?;
                outcome.outputs.push(path);
            }
            if wanted.is_some_and(|wanted| wanted <= found) {
                return Ok(());
            }
        }
        match wanted {
            Some(wanted) if found > 0 => Err(misuse(format!("there is no puzzle {wanted}: the input holds {found}"))),
            _ => Ok(()),
        }
    }

    fn solve(&self, sheet: &Sheet, follows_others: bool) -> anyhow::Result<Vec<Puzzle>> {
        let options = &self.config.options;
        let mut numbers: Vec<usize> =
            sheet.numbers().filter(|&number| self.config.puzzle.is_none_or(|wanted| wanted == number)).collect();
        if !(options.corrections.is_empty() && options.rules.is_empty()) && self.config.puzzle.is_none() {
            let is_key = |number: usize| {
                sheet.solve(number, &Default::default()).is_ok_and(|puzzle| puzzle.status == Status::AnswerKey)
            };
            if numbers.len() > 1 || follows_others {
                numbers.retain(|&number| !is_key(number));
            }
            if numbers.len() + usize::from(follows_others) > 1 {
                return Err(misuse("there are several puzzles: say with --puzzle N which one to correct".into()));
            }
        }
        let puzzles: Vec<Puzzle> =
            numbers.into_iter().map(|number| sheet.solve(number, options)).collect::<Result<_, _>>()?;
        if let (Some((rows, columns)), Some(first)) = (options.box_shape, puzzles.first())
            && puzzles.iter().all(|puzzle| puzzle.size != rows * columns)
        {
            return Err(misuse(format!("--box {rows}x{columns} does not fit a {0}x{0} puzzle", first.size)));
        }
        Ok(puzzles)
    }

    fn write_stages(&self, sheet: &Sheet) -> anyhow::Result<()> {
        let Some(folder) = &self.config.debug_dir else { return Ok(()) };
        sheet.stages().try_for_each(|(name, picture)| {
            write(picture, &self.destinations.stage(folder, self.index, sheet.page(), name)?)
        })
    }
}

fn write(picture: &Picture, path: &Path) -> anyhow::Result<()> {
    let bytes = if ["jpg", "jpeg"].contains(&extension(path).as_str()) { picture.to_jpeg() } else { picture.to_png() }?;
    atomic::write(path, &bytes).with_context(|| format!("cannot write {} (choose another place with -o)", shown(path)))
}
