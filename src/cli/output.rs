//! Results on standard output; messages and progress on standard error.

use super::config::{Config, Listing};
use super::exit::Exit;
use super::job::JobResult;
use super::names::{harmless, shown};
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;
use snap_solve::{Puzzle, Status};
use std::borrow::Cow;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::ops::ControlFlow;

#[derive(Serialize)]
struct JsonLine<'a> {
    input: Cow<'a, str>,
    outputs: Vec<Cow<'a, str>>,
    error: Option<String>,
    puzzles: &'a [Puzzle],
}

fn say(message: &str) {
    // There is nowhere left to report a failure of standard error.
    writeln!(io::stderr(), "{}", harmless(message)).ok();
}

pub fn complain(exit: Exit, error: &anyhow::Error) -> Exit {
    say(&format!("snap-solve: {error:#}"));
    exit
}

pub struct Printer<'a> {
    config: &'a Config,
    colour: bool,
    several: bool,
    progress: Option<ProgressBar>,
    /// How many inputs ended with each exit code.
    tally: [usize; 5],
    exit: Exit,
    closed: bool,
}

impl<'a> Printer<'a> {
    pub fn new(config: &'a Config, count: usize) -> Self {
        let plain = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty())
            || std::env::var_os("TERM").is_some_and(|term| term == "dumb");
        let style =
            || ProgressStyle::with_template("{wide_bar} {pos}/{len}").unwrap_or_else(|_| ProgressStyle::default_bar());
        let progress = (count > 1).then(|| ProgressBar::new(count as u64).with_style(style()));
        Self {
            config,
            colour: io::stdout().is_terminal() && !plain,
            several: count > 1,
            progress,
            tally: [0; 5],
            exit: Exit::Solved,
            closed: false,
        }
    }

    pub fn print(&mut self, outcome: &JobResult) -> ControlFlow<()> {
        self.tally[outcome.exit() as usize] += 1;
        self.exit = self.exit.max(outcome.exit());
        let print = || self.results(outcome).map(|()| self.messages(outcome));
        let printed = self.progress.as_ref().map_or_else(print, |bar| bar.suspend(print));
        self.progress.iter().for_each(|bar| bar.inc(1));
        let Err(error) = printed else { return ControlFlow::Continue(()) };
        self.closed = true;
        if error.kind() != io::ErrorKind::BrokenPipe {
            self.exit = complain(Exit::File, &anyhow::Error::new(error).context("cannot write the results"));
        }
        ControlFlow::Break(())
    }

    fn results(&self, outcome: &JobResult) -> io::Result<()> {
        let mut out = BufWriter::new(io::stdout().lock());
        match self.config.format {
            Listing::Json => {
                let line = JsonLine {
                    input: outcome.input.to_string_lossy(),
                    outputs: outcome.outputs.iter().map(|path| path.to_string_lossy()).collect(),
                    error: outcome.error.as_ref().map(|error| format!("{error:#}")),
                    puzzles: &outcome.puzzles,
                };
                serde_json::to_writer(&mut out, &line)?;
                writeln!(out)?;
            }
            Listing::Line => outcome.puzzles.iter().try_for_each(|puzzle| writeln!(out, "{}", puzzle.to_line()))?,
            Listing::Text => {
                for puzzle in &outcome.puzzles {
                    let is_alone = !self.several && outcome.puzzles.len() == 1;
                    let (heading, gap) =
                        if is_alone { (String::new(), "") } else { (format!("{}: ", name(outcome, puzzle)), "\n") };
                    write!(out, "{heading}{}{gap}", puzzle.to_text(self.colour))?;
                }
            }
        }
        out.flush()
    }

    fn messages(&self, outcome: &JobResult) {
        for puzzle in &outcome.puzzles {
            // The one-line form has no room for repairs, and they must not pass unseen.
            let repairs =
                puzzle.remarks.iter().take(if self.config.format == Listing::Line { puzzle.repaired.len() } else { 0 });
            puzzle
                .message
                .iter()
                .chain(&puzzle.command_tip)
                .chain(repairs)
                .for_each(|text| say(&format!("{}: {text}", name(outcome, puzzle))));
        }
        match &outcome.error {
            Some(error) => say(&format!("snap-solve: {}: {error:#}", shown(&outcome.input))),
            None if outcome.puzzles.is_empty() => say(&format!(
                "{}: {}",
                shown(&outcome.input),
                outcome.advice.as_deref().unwrap_or("the folder holds no files")
            )),
            None => {}
        }
        if self.config.format != Listing::Json {
            outcome.outputs.iter().for_each(|path| say(&format!("Saved {}", shown(path))));
        }
    }

    pub fn finish(self) -> Exit {
        self.progress.iter().for_each(ProgressBar::finish_and_clear);
        if self.several && !self.closed {
            let [solved, unsolved, misused, empty, failed] = self.tally;
            let total: usize = self.tally.iter().sum();
            say(&format!(
                "{total} inputs: {solved} solved, {unsolved} not solved, {empty} without a sudoku, {} failed",
                misused + failed
            ));
        }
        self.exit
    }
}

fn name(outcome: &JobResult, puzzle: &Puzzle) -> String {
    let has_company =
        outcome.puzzles.iter().any(|other| other.number != puzzle.number && other.status != Status::AnswerKey);
    if has_company || puzzle.number > 1 {
        format!("{} #{}", shown(&outcome.input), puzzle.number)
    } else {
        shown(&outcome.input)
    }
}
