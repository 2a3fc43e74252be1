//! Arguments, files, threads, progress and exit codes.

mod arguments;
mod atomic;
mod batch;
mod config;
mod destination;
mod exit;
mod inputs;
mod job;
mod names;
mod output;

use anyhow::Context;
use arguments::Arguments;
use clap::{CommandFactory, Parser};
use config::Config;
use destination::Destinations;
use exit::Exit;
use job::Job;
use names::shown;
use output::{Printer, complain};
use snap_solve::Engine;
use std::io::Write;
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
    let config = match Config::new(arguments) {
        Ok(config) => config,
        Err(error) => return complain(Exit::Usage, &error),
    };
    let inputs = inputs::gather(&config.inputs, config.debug_dir.as_deref());
    let destinations = match Destinations::plan(&config, &inputs) {
        Ok(destinations) => destinations,
        Err(error) => return complain(Exit::Usage, &error),
    };
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let engine = match engine(&config) {
        Ok(engine) => engine.threads(cores / inputs.len()).keep_stages(config.debug_dir.is_some()),
        Err(error) => return complain(Exit::File, &error),
    };
    atomic::finish_writes_on_interrupt();
    let mut printer = Printer::new(&config, inputs.len());
    let work = |index: usize| {
        Job { config: &config, engine: &engine, destinations: &destinations, input: &inputs[index], index }.run()
    };
    batch::in_order(inputs.len(), cores, work, |outcome| printer.print(&outcome));
    printer.finish()
}

fn engine(config: &Config) -> anyhow::Result<Engine> {
    let Some(path) = &config.model else { return Ok(Engine::new()) };
    inputs::read_file(path).and_then(|bytes| Ok(Engine::with_model(&bytes)?)).with_context(|| shown(path))
}

fn generated_document(arguments: &Arguments) -> Option<Vec<u8>> {
    let mut document = Vec::new();
    match arguments.completions {
        Some(shell) => clap_complete::generate(shell, &mut Arguments::command(), env!("CARGO_PKG_NAME"), &mut document),
        None if arguments.man => clap_mangen::Man::new(Arguments::command()).render(&mut document).ok()?,
        None => return None,
    }
    Some(document)
}
