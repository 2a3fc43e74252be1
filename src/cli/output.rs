//! Results on standard output; messages and progress on standard error.

use super::class::ClassResults;
use super::config::{Config, Listing};
use super::exit::Exit;
use super::json::JsonLine;
use super::names::{harmless, shown};
use super::part::Part;
use indicatif::{ProgressBar, ProgressStyle};
use snap_solve::{Error, Language, Puzzle, Status};
use std::io::{self, BufWriter, IsTerminal, Write};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

/// Every message goes through here.
pub fn say(message: &str) {
    // There is nowhere left to report a failure of standard error.
    io::stderr().write_all((harmless(message) + "\n").as_bytes()).ok();
}

/// With its causes.
pub fn in_words(error: &anyhow::Error, language: Language) -> String {
    language.translate(&format!("{error:#}"))
}

pub fn complain(exit: Exit, error: &anyhow::Error, language: Language) -> Exit {
    say(&format!("snap-solve: {}", in_words(error, language)));
    exit
}

pub fn exit_for(error: &anyhow::Error) -> Exit {
    if matches!(error.downcast_ref(), Some(Error::Options(_))) { Exit::Usage } else { Exit::File }
}

/// How the input that is being printed has gone so far.
#[derive(Default)]
struct CurrentInput {
    path: PathBuf,
    json: JsonLine,
    puzzles: usize,
    /// From its errors and its puzzles.
    exit: Option<Exit>,
    advice: Option<String>,
    is_skipped: bool,
}

pub struct Printer<'a> {
    config: &'a Config,
    class: ClassResults<'a>,
    colour: bool,
    several: bool,
    progress: ProgressBar,
    current: CurrentInput,
    /// How many inputs ended with each exit code.
    tally: [usize; 5],
    skipped: usize,
    exit: Option<Exit>,
    closed: bool,
}

impl<'a> Printer<'a> {
    pub fn new(config: &'a Config, count: usize, class: ClassResults<'a>) -> Self {
        let plain = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty())
            || std::env::var_os("TERM").is_some_and(|term| term == "dumb");
        let style =
            || ProgressStyle::with_template("{wide_bar} {pos}/{len}").unwrap_or_else(|_| ProgressStyle::default_bar());
        Self {
            config,
            class,
            colour: io::stdout().is_terminal() && !plain,
            several: count > 1,
            progress: if count > 1 {
                ProgressBar::new(count as u64).with_style(style())
            } else {
                ProgressBar::hidden()
            },
            current: CurrentInput::default(),
            tally: [0; 5],
            skipped: 0,
            exit: None,
            closed: false,
        }
    }

    pub fn begin(&mut self, input: &Path) {
        self.current = CurrentInput {
            path: input.to_owned(),
            json: JsonLine::new(input, self.config.options.language),
            ..CurrentInput::default()
        };
    }

    pub fn print(&mut self, mut part: Part) -> ControlFlow<()> {
        self.class.add(&mut part);
        let of_puzzle = |puzzle: &Puzzle| match puzzle.status {
            Status::Solved | Status::AnswerKey => Exit::Solved,
            _ => Exit::NotSolved,
        };
        let worst = part.errors.iter().map(exit_for).chain(part.puzzles.iter().map(of_puzzle)).max();
        self.current.exit = self.current.exit.max(worst);
        self.current.is_skipped |= part.is_skipped;
        self.current.advice = part.advice.take().or(self.current.advice.take());
        let flow = self.write(|printer, out| printer.results(&part, out));
        self.progress.suspend(|| self.messages(&part));
        self.current.puzzles += part.puzzles.len();
        flow
    }

    pub fn end(&mut self) -> ControlFlow<()> {
        let CurrentInput { path, json, exit, advice, is_skipped, .. } = std::mem::take(&mut self.current);
        let flow =
            self.write(|printer, out| if printer.config.listing == Listing::Json { json.finish(out) } else { Ok(()) });
        if let Some(advice) = advice.filter(|_| exit.is_none()) {
            self.progress.suspend(|| say(&format!("{}: {advice}", shown(&path))));
        }
        if is_skipped {
            self.skipped += 1;
        } else {
            let exit = exit.unwrap_or(Exit::NoSudoku);
            self.tally[exit as usize] += 1;
            self.exit = self.exit.max(Some(exit));
        }
        self.progress.inc(1);
        flow
    }

    /// Once standard output is closed, the work goes on only for the files that are written at its end.
    fn write(
        &mut self,
        print: impl FnOnce(&mut Self, &mut BufWriter<io::StdoutLock>) -> io::Result<()>,
    ) -> ControlFlow<()> {
        let (progress, mut out) = (self.progress.clone(), BufWriter::new(io::stdout().lock()));
        if !self.closed
            && let Err(error) = progress.suspend(|| print(self, &mut out).and_then(|()| out.flush()))
        {
            self.closed = true;
            if error.kind() != io::ErrorKind::BrokenPipe {
                let error = anyhow::Error::new(error).context("cannot write the results");
                self.exit = Some(complain(Exit::File, &error, self.config.options.language));
            }
        }
        if self.closed && !self.class.are_wanted() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    fn results(&mut self, part: &Part, out: &mut impl Write) -> io::Result<()> {
        match self.config.listing {
            Listing::Json => self.current.json.add(part, out),
            Listing::Line => part.puzzles.iter().try_for_each(|puzzle| writeln!(out, "{}", puzzle.to_line())),
            Listing::Text => part.puzzles.iter().try_for_each(|puzzle| {
                let is_alone = !self.several && part.page.is_none() && self.current.puzzles + part.puzzles.len() == 1;
                let (heading, gap) =
                    if is_alone { (String::new(), "") } else { (format!("{}: ", self.name(part, puzzle)), "\n") };
                write!(out, "{heading}{}{gap}", puzzle.to_text(self.colour))
            }),
        }
    }

    fn messages(&self, part: &Part) {
        if self.closed && !self.class.are_wanted() {
            return;
        }
        for puzzle in &part.puzzles {
            // The one-line form has no room for repairs, and they must not pass unseen.
            let repairs = puzzle.remarks.iter().take(if self.config.listing == Listing::Line {
                puzzle.repaired.len() + puzzle.repaired_rules.len()
            } else {
                0
            });
            let texts = puzzle.message.iter().chain(&puzzle.command_tip).chain(repairs);
            texts.for_each(|text| say(&format!("{}: {text}", self.name(part, puzzle))));
        }
        let (input, language) = (|| shown(&self.current.path), self.config.options.language);
        part.errors.iter().for_each(|error| say(&format!("snap-solve: {}: {}", input(), in_words(error, language))));
        part.warnings.iter().for_each(|warning| say(&format!("{}: {}", input(), language.translate(warning))));
        if self.config.listing != Listing::Json && !part.is_in_book {
            part.outputs.iter().for_each(|path| say(&language.translate(&format!("Saved {}", shown(path)))));
        }
    }

    fn name(&self, part: &Part, puzzle: &Puzzle) -> String {
        let (input, number) = (shown(&self.current.path), puzzle.number);
        let has_company = part.puzzles.iter().any(|other| other.number != number && other.status != Status::AnswerKey);
        match part.page {
            Some(page) => {
                format!("{input} #{number} ({})", self.config.options.language.translate(&format!("page {page}")))
            }
            None if has_company || number > 1 => format!("{input} #{number}"),
            None => input,
        }
    }

    pub fn finish(self) -> Exit {
        self.progress.finish_and_clear();
        if self.closed && !self.class.are_wanted() {
            return self.exit.unwrap_or_default();
        }
        if self.several || self.skipped > 0 {
            let [solved, unsolved, misused, empty, failed] = self.tally;
            let (total, failed): (usize, _) = (self.tally.iter().sum(), misused + failed);
            let skipped = if self.skipped > 0 { format!("; {} skipped", self.skipped) } else { String::new() };
            say(&self.config.options.language.translate(&format!(
                "{total} inputs: {solved} solved, {unsolved} not solved, {empty} without a sudoku, {failed} failed{skipped}"
            )));
        }
        self.exit.unwrap_or(Exit::NoSudoku).max(self.class.finish())
    }
}
