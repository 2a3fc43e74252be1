//! Arguments, files, threads, progress and exit codes.

mod arguments;
mod atomic;
mod batch;
mod class;
mod config;
mod destination;
mod exit;
mod inputs;
mod job;
mod json;
mod names;
mod opening;
mod output;
mod part;
mod picker;

use anyhow::Context;
use arguments::Arguments;
use clap::{CommandFactory, Parser};
use class::ClassResults;
use config::Config;
use destination::Destinations;
use exit::Exit;
use inputs::Input;
use job::Job;
use names::shown;
use output::{Printer, complain, exit_for};
use snap_solve::{Document, Engine, Error, Worksheet};
use std::io::Write;
use std::ops::ControlFlow;
use std::thread;

pub fn run() -> Exit {
    let arguments = Arguments::parse();
    if let Some(document) = generated_document(&arguments) {
        // A reader that stops early is no fault.
        std::io::stdout().write_all(&document).ok();
        return Exit::Solved;
    }
    // The library turns a decoder's panic into an error; the default hook would print it as a crash.
    if std::env::var_os("RUST_BACKTRACE").is_none() {
        std::panic::set_hook(Box::new(|_| {}));
    }
    let language = config::language(&arguments);
    atomic::finish_writes_on_interrupt(language);
    let planned = Config::new(arguments, language).and_then(|config| {
        let inputs = inputs::gather(&config);
        Ok((Destinations::plan(&config, &inputs)?, inputs, config))
    });
    match planned {
        Ok((destinations, inputs, config)) => run_all(&config, &inputs, &destinations)
            .unwrap_or_else(|error| complain(exit_for(&error), &error, language)),
        Err(error) => complain(Exit::Usage, &error, language),
    }
}

fn run_all(config: &Config, inputs: &[Input], destinations: &Destinations) -> anyhow::Result<Exit> {
    config.report.iter().chain(&destinations.book).try_for_each(|file| destinations.check_file(file))?;
    let cores = thread::available_parallelism().map_or(1, usize::from);
    // All the pages wait for the blank sheet, so it gets all the cores.
    let engine = engine(config)?.threads(if config.sheet.is_some() { cores } else { 1 });
    let worksheet = worksheet(config, &engine)?;
    let engine = &engine.threads(cores / inputs.len()).keep_stages(config.debug_dir.is_some());
    let job = |index: usize| Job { config, engine, worksheet: worksheet.as_ref(), destinations, inputs, index };
    let mut printer = Printer::new(config, inputs.len(), ClassResults::new(config, destinations.book.as_deref()));
    if let [input] = inputs {
        printer.begin(&input.path);
        let sink = &mut |part| printer.print(part);
        if let Some(text) = job(0).run(sink) {
            job(0).run_text(text, sink);
        }
        let _ = printer.end();
        return Ok(printer.finish());
    }
    let work = |index: usize| {
        let mut parts = Vec::new();
        let text = job(index).run(&mut |part| {
            parts.push(part);
            ControlFlow::Continue(())
        });
        (job(index), parts, text)
    };
    batch::in_order(inputs.len(), cores, work, |(job, parts, text)| {
        printer.begin(&job.input().path);
        let _ = parts.into_iter().try_for_each(|part| printer.print(part));
        if let Some(text) = text {
            job.run_text(text, &mut |part| printer.print(part));
        }
        printer.end()
    });
    Ok(printer.finish())
}

fn engine(config: &Config) -> anyhow::Result<Engine> {
    let Some(path) = &config.model else { return Ok(Engine::new()) };
    inputs::read_file(path).and_then(|bytes| Ok(Engine::with_model(&bytes)?)).with_context(|| shown(path))
}

fn worksheet(config: &Config, engine: &Engine) -> anyhow::Result<Option<Worksheet>> {
    let Some(path) = &config.sheet else { return Ok(None) };
    let read = inputs::read_file(path).and_then(|bytes| Ok(engine.read_worksheet(&Document::open(bytes)?)?));
    let worksheet = read.with_context(|| shown(path))?;
    if let Some(wanted) = config.puzzle.filter(|wanted| !worksheet.numbers().contains(wanted)) {
        let count = worksheet.numbers().len();
        return Err(Error::Options(format!("there is no puzzle {wanted}: the blank sheet holds {count}")).into());
    }
    Ok(Some(worksheet))
}

fn generated_document(arguments: &Arguments) -> Option<Vec<u8>> {
    let mut document = Vec::new();
    match arguments.completions {
        Some(shell) => clap_complete::generate(shell, &mut Arguments::command(), env!("CARGO_PKG_NAME"), &mut document),
        None if arguments.man => clap_mangen::Man::new(Arguments::command()).render(&mut document).ok()?,
        None if arguments.notices => document.extend(include_bytes!("../../THIRD-PARTY-NOTICES")),
        None => return None,
    }
    Some(document)
}
