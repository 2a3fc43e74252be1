//! Which of an input's puzzles are solved, and whether the options fit them.

use super::job::Job;
use super::part::Part;
use snap_solve::{Error, Sheet, Status};

pub struct PuzzlePicker<'a> {
    job: &'a Job<'a>,
    /// The highest number so far.
    last_number: usize,
    /// How many sheets have had a puzzle to answer.
    worked_sheets: usize,
    has_wanted: bool,
    /// Of the first puzzle.
    size: Option<usize>,
    box_fits: bool,
}

fn misuse(message: impl Into<String>) -> anyhow::Error {
    Error::Options(message.into()).into()
}

impl<'a> PuzzlePicker<'a> {
    pub fn new(job: &'a Job<'a>) -> Self {
        let box_fits = job.config.options.box_shape.is_none();
        Self { job, last_number: 0, worked_sheets: 0, has_wanted: false, size: None, box_fits }
    }

    /// Goes through a file of several pages for as long as wrong usage could still show, so that none is written first.
    pub fn rehearse(mut self, mut sheets: impl Iterator<Item = Sheet>) -> anyhow::Result<()> {
        let Job { config, destinations, worksheet, .. } = self.job;
        let is_limited_to_one = config.corrects() || destinations.is_one_picture();
        let needs_all = is_limited_to_one && (config.puzzle.is_none() || worksheet.is_some());
        while !self.is_done() && (needs_all || !self.box_fits) {
            let Some(sheet) = sheets.next() else { return self.check() };
            self.solve(&sheet)?;
        }
        if self.is_done() { self.check() } else { Ok(()) }
    }

    pub fn solve(&mut self, sheet: &Sheet) -> anyhow::Result<Part> {
        let Job { config, destinations, worksheet, .. } = self.job;
        let mut numbers: Vec<usize> =
            sheet.numbers().filter(|&number| config.puzzle.is_none_or(|wanted| wanted == number)).collect();
        // The pages of a worksheet's copies repeat their numbers.
        let follows_others = self.worked_sheets > 0 && worksheet.is_none_or(|all| all.numbers().len() > 1);
        if config.corrects() && config.puzzle.is_none() {
            let is_key = |number: usize| {
                sheet.solve(number, &Default::default()).is_ok_and(|puzzle| puzzle.status == Status::AnswerKey)
            };
            if numbers.len() > 1 || follows_others {
                numbers.retain(|&number| !is_key(number));
            }
            if numbers.len() + usize::from(follows_others) > 1 {
                return Err(misuse("there are several puzzles: say with --puzzle N which one to correct"));
            }
        }
        self.last_number = sheet.numbers().last().unwrap_or(0).max(self.last_number);
        self.has_wanted |= !numbers.is_empty();
        let mut part = Part::default();
        for number in numbers {
            match sheet.solve(number, &config.options) {
                Ok(puzzle) => part.puzzles.push(puzzle),
                Err(error @ Error::Text { .. }) => part.errors.push(error.into()),
                Err(error) => return Err(error.into()),
            }
        }
        self.size = self.size.or(part.puzzles.first().map(|puzzle| puzzle.size));
        let box_cells = config.options.box_shape.map(|(rows, columns)| rows * columns);
        self.box_fits |= part.puzzles.iter().any(|puzzle| Some(puzzle.size) == box_cells);
        if part.puzzles.iter().any(|puzzle| puzzle.status != Status::AnswerKey) {
            self.worked_sheets += 1;
            if self.worked_sheets > 1 && sheet.page() > 1 && destinations.is_one_picture() {
                return Err(misuse("several pages hold puzzles: give -o a folder or a PDF, or pick one with --puzzle"));
            }
        }
        Ok(part)
    }

    pub fn has_puzzles(&self) -> bool {
        self.last_number > 0
    }

    /// Whether no later sheet can hold a wanted puzzle.
    pub fn is_done(&self) -> bool {
        self.job.config.puzzle.is_some() && self.has_wanted && self.job.worksheet.is_none()
    }

    fn box_misfit(&self) -> Option<String> {
        let ((rows, columns), size) = (self.job.config.options.box_shape?, self.size.filter(|_| !self.box_fits)?);
        Some(format!("--box {rows}x{columns} does not fit a {size}x{size} puzzle"))
    }

    /// For when all the input's sheets have been seen. Among several inputs, `--box` may be meant for another.
    pub fn check(&self) -> anyhow::Result<()> {
        match (self.job.config.puzzle, self.box_misfit()) {
            (Some(wanted), _) if self.has_puzzles() && !self.has_wanted && self.job.worksheet.is_none() => {
                Err(misuse(format!("there is no puzzle {wanted}: the input holds {}", self.last_number)))
            }
            (_, Some(misfit)) if self.job.inputs.len() == 1 => Err(misuse(misfit)),
            _ => Ok(()),
        }
    }

    /// A warning, if there is one.
    pub fn finish(self) -> anyhow::Result<Option<String>> {
        self.check().map(|()| self.box_misfit())
    }
}
