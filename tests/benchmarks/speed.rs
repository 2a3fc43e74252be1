//! Whole-process time and memory against `djpeg` and libheif, time by stage, the solver against `qqwing`, and practice puzzles.
//!
//! `cargo bench --bench speed -- <folder of photos, list of puzzles or labels.jsonl>...`
//! `SNAP_SOLVE_PROGRAM` times another build as a whole process.
//! Needs Debian's libjpeg-turbo-progs, libheif-examples, qqwing, time and util-linux.

use image::{Rgb, RgbImage};
use pagegen::camera::{Camera, jpeg};
use pagegen::dice::Dice;
use pagegen::variants::{puzzle::Family, worksheet::Worksheet};
use serde_json::Value;
use snap_solve::{Document, Engine, Options, Status};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;
use walkdir::WalkDir;

const SCRATCH: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/speed/");
const RUNS: usize = 5;

fn program() -> String {
    std::env::var("SNAP_SOLVE_PROGRAM").unwrap_or_else(|_| env!("CARGO_BIN_EXE_snap-solve").into())
}

fn median(values: impl IntoIterator<Item = f64>) -> f64 {
    let mut values: Vec<f64> = values.into_iter().collect();
    values.sort_by(f64::total_cmp);
    values.get(values.len() / 2).copied().unwrap_or(f64::NAN)
}

fn timed<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let start = Instant::now();
    let result = work();
    (start.elapsed().as_secs_f64() * 1e3, result)
}

fn milliseconds(command: &mut Command) -> f64 {
    let (time, status) = timed(|| command.stdout(Stdio::null()).stderr(Stdio::null()).status());
    status.unwrap_or_else(|error| panic!("cannot run {:?}: {error}", command.get_program()));
    time
}

fn solving(wrapper: &[&str], input: &Path) -> Command {
    let program = program();
    let words = [wrapper, &[&program, "-o", SCRATCH]].concat();
    let mut command = Command::new(words[0]);
    command.args(&words[1..]).arg(input);
    command
}

fn peak_mebibytes(input: &Path) -> f64 {
    let output = solving(&["/usr/bin/time", "-f", "%M"], input).output().expect("GNU time is installed");
    String::from_utf8_lossy(&output.stderr).lines().last().and_then(|line| line.parse::<f64>().ok()).unwrap_or(f64::NAN)
        / 1024.0
}

fn stages(photo: &Path) -> [f64; 5] {
    let (engine, options) = (Engine::new().threads(2), Options::default());
    let load = timed(|| engine.warm_up()).0;
    let document = Document::open(fs::read(photo).expect("it was listed")).expect("it is a picture");
    let (read, sheet) = timed(|| engine.read(&document).next().expect("it has a page").expect("it decodes"));
    let (solve, puzzles) =
        timed(|| sheet.numbers().filter_map(|number| sheet.solve(number, &options).ok()).collect::<Vec<_>>());
    let (draw, picture) = timed(|| sheet.draw(&puzzles, &options).expect("its own puzzles draw"));
    [load, read, solve, draw, timed(|| picture.to_png()).0]
}

/// Milliseconds for the program and for `djpeg`, in turns, so that the machine's drift touches both.
fn side_by_side(wrapper: &[&str], photo: &Path) -> (f64, f64) {
    let djpeg = || milliseconds(Command::new("djpeg").args(["-outfile", "/dev/null"]).arg(photo));
    let runs: Vec<(f64, f64)> = (0..RUNS).map(|_| (milliseconds(&mut solving(wrapper, photo)), djpeg())).collect();
    (median(runs.iter().map(|run| run.0)), median(runs.iter().map(|run| run.1)))
}

/// Prints how these photos compare with `djpeg`, and gives its median time.
fn compare(name: &str, wrapper: &[&str], photos: &[&Path]) -> f64 {
    let pairs: Vec<(f64, f64)> = photos.iter().map(|photo| side_by_side(wrapper, photo)).collect();
    let [time, djpeg, ratio] = [|(a, _)| a, |(_, b)| b, |(a, b)| a / b].map(|of| median(pairs.iter().copied().map(of)));
    let memory = photos.iter().map(|photo| peak_mebibytes(photo)).fold(f64::NAN, f64::max);
    println!(
        "{name}, {} photos: {time:.0} ms, djpeg {djpeg:.0} ms, ratio {ratio:.2}, at most {memory:.0} MiB",
        pairs.len()
    );
    djpeg
}

/// Whether it has puzzles, and all are solved as this variant.
fn shows(photo: &Path, variant: &str) -> bool {
    let puzzles = Engine::new().solve(fs::read(photo).expect("it was listed"), &Options::default()).unwrap_or_default();
    let is_one = |puzzle| {
        serde_json::to_value(puzzle).is_ok_and(|json| json["variant"] == variant && json["status"] == "solved")
    };
    !puzzles.is_empty() && puzzles.iter().all(is_one)
}

fn saved(name: &str, picture: &RgbImage) -> PathBuf {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    fs::write(&path, jpeg(picture, 90)).expect("the target folder is writable");
    path
}

/// A generated photo of about 12 MP.
fn killer(seed: u64) -> PathBuf {
    let dice = &mut Dice::new(seed);
    let page = Worksheet::new(Family::Killer, 9, dice).page(&Default::default(), dice).0;
    let camera = Camera { zoom: 3.55, ..Camera::handheld(dice) };
    saved(&format!("killer{seed}.jpg"), &camera.shoot(&page.0, dice).0)
}

/// 12 MP pictures with no puzzle, and very many places to look for one.
fn haystacks() -> [PathBuf; 2] {
    let mut dice = Dice::new(1);
    let noise = RgbImage::from_fn(4000, 3000, |_, _| Rgb([dice.below(256) as u8; 3]));
    let paper = RgbImage::from_fn(4000, 3000, |x, y| Rgb([if x % 40 < 3 || y % 40 < 3 { 120 } else { 235 }; 3]));
    [saved("noise.jpg", &noise), saved("graph-paper.jpg", &paper)]
}

/// Y4M is written as it is decoded, so that is libheif's decoding alone.
fn heic(photo: &Path) {
    let libheif = || milliseconds(Command::new("heif-convert").arg(photo).arg(format!("{SCRATCH}decoded.y4m")));
    let runs: Vec<(f64, f64)> = (0..RUNS).map(|_| (milliseconds(&mut solving(&[], photo)), libheif())).collect();
    let (ours, theirs) = (median(runs.iter().map(|run| run.0)), median(runs.iter().map(|run| run.1)));
    println!("{}: {ours:.0} ms, libheif {theirs:.0} ms, ratio {:.2}", photo.display(), ours / theirs);
}

fn photos(folder: &Path) {
    let listed = || WalkDir::new(folder).sort_by_file_name().into_iter().flatten().map(|entry| entry.into_path());
    listed().filter(|path| path.extension().is_some_and(|ending| ending == "heic")).for_each(|photo| heic(&photo));
    let sized: Vec<(PathBuf, u32)> =
        listed().filter_map(|path| image::image_dimensions(&path).ok().map(|(w, h)| (path, w * h))).collect();
    let with = |pixels: std::ops::Range<u32>| {
        sized.iter().filter(move |photo| pixels.contains(&photo.1)).map(|photo| photo.0.as_path())
    };
    let classic: Vec<&Path> = with(11_500_000..13_000_000).filter(|photo| shows(photo, "classic")).collect();
    let djpeg = compare("12 MP, classic", &[], &classic);
    let by_stage: Vec<[f64; 5]> = classic.iter().map(|photo| stages(photo)).collect();
    for (index, name) in ["load the models", "decode, find and read", "grade", "draw", "encode"].iter().enumerate() {
        println!("  {name}: {:.1} ms", median(by_stage.iter().map(|stages| stages[index])));
    }
    compare("12 MP, classic, on one core", &["taskset", "-c", "0"], &classic);
    let killers = [1, 2, 3].map(killer);
    assert!(killers.iter().all(|photo| shows(photo, "killer")), "a generated killer is not solved");
    compare("12 MP, killer", &[], &killers.each_ref().map(PathBuf::as_path));

    let ours = |photo: &Path| milliseconds(&mut solving(&[], photo));
    let mut times: Vec<(f64, &Path)> = with(0..u32::MAX).map(|photo| (ours(photo), photo)).collect();
    times.sort_by(|a, b| b.0.total_cmp(&a.0));
    println!(
        "{} pictures: median {:.0} ms. The slowest, and two haystacks:",
        times.len(),
        median(times.iter().map(|time| time.0))
    );
    let haystacks = haystacks();
    for photo in times.iter().take(5).map(|time| time.1).chain(haystacks.iter().map(PathBuf::as_path)) {
        let time = median((0..RUNS).map(|_| ours(photo)));
        println!("  {time:.0} ms, {:.1} of the first djpeg time, {}", time / djpeg, photo.display());
    }
}

fn puzzles(list: &Path) {
    let text = fs::read_to_string(list).expect("the list reads");
    let (engine, mut options) = (Engine::new(), Options::default());
    options.skip_grading = true;
    let runs: Vec<_> =
        text.lines().map(|line| timed(|| engine.solve(line, &options).expect("each line is a puzzle"))).collect();
    let gave_up = runs.iter().flat_map(|run| &run.1).filter(|puzzle| puzzle.status == Status::GaveUp).count();
    let (mean, worst) = (
        runs.iter().map(|run| run.0).sum::<f64>() / runs.len() as f64,
        runs.iter().map(|run| run.0).fold(0.0, f64::max),
    );
    println!("{}: mean {mean:.2} ms, worst {worst:.2} ms, {gave_up} gave up", list.display());
    if text.lines().all(|line| line.len() == 81) {
        let ours = median(
            (0..RUNS).map(|_| milliseconds(Command::new("taskset").args(["-c", "0", &program(), "--line"]).arg(list))),
        );
        let theirs = milliseconds(
            Command::new("qqwing").args(["--solve", "--count-solutions"]).stdin(File::open(list).expect("it was read")),
        );
        println!("  whole process {ours:.0} ms, qqwing {theirs:.0} ms, ratio {:.1}", theirs / ours);
        practice(&text);
    }
}

/// Making puzzles like the list's first of each grade.
fn practice(list: &str) {
    let (engine, mut grades) = (Engine::new(), Vec::new());
    for line in list.lines().take(200) {
        let grade = engine.solve(line, &Options::default()).expect("each line is a puzzle")[0].difficulty;
        if let Some(grade) = grade.filter(|grade| !grades.contains(grade)) {
            let time = milliseconds(Command::new(program()).args(["--practice", "100", "--seed", "1", line]));
            println!("  100 practice puzzles, {grade:?}: {time:.0} ms");
            grades.push(grade);
        }
    }
}

/// Each labelled puzzle with extra rules, typed with its rule lines.
fn variants(labels: &Path) {
    let (engine, mut options) = (Engine::new(), Options::default());
    options.skip_grading = true;
    let mut times = Vec::new();
    for line in fs::read_to_string(labels).expect("the labels read").lines() {
        let picture: Value = serde_json::from_str(line).expect("each line is JSON");
        for label in picture["puzzles"].as_array().into_iter().flatten().filter(|label| label["rules"][0].is_object()) {
            options.box_shape = serde_json::from_value(label["box"].clone()).ok();
            let text = typed_with_rules(label);
            let (time, puzzles) = timed(|| engine.solve(text, &options).expect("a label is a puzzle"));
            assert_eq!(puzzles[0].status, Status::Solved, "{}", picture["file"]);
            times.push(time);
        }
    }
    let worst = times.iter().copied().fold(0.0, f64::max);
    println!("{} puzzles with rules: median {:.2} ms, worst {worst:.2} ms", times.len(), median(times.clone()));
}

fn typed_with_rules(label: &Value) -> String {
    let word = |value: &Value| value.as_str().map_or_else(|| value.to_string().replace("null", ""), String::from);
    let rules = label["rules"].as_array().into_iter().flatten().map(|rule| {
        let cells: Vec<String> = rule["cells"].as_array().into_iter().flatten().map(word).collect();
        let number = ["sum", "result", "op"].map(|key| word(&rule[key])).concat();
        format!("{} {} {number}", word(&rule["kind"]), cells.join(" "))
    });
    let flags = [("all-marked", label["all_marked"] == true), ("no-boxes", label["box"].is_null())];
    let flags = flags.into_iter().filter(|flag| flag.1).map(|flag| flag.0.to_owned());
    [word(&label["givens"])].into_iter().chain(rules).chain(flags).collect::<Vec<_>>().join("\n")
}

fn main() {
    let paths: Vec<PathBuf> =
        std::env::args_os().skip(1).map(PathBuf::from).filter(|path| path.as_os_str() != "--bench").collect();
    if paths.is_empty() {
        eprintln!("name a folder of photos, a file with one puzzle a line, or a labels.jsonl");
    }
    for path in &paths {
        match path.extension() {
            _ if path.is_dir() => photos(path),
            Some(extension) if extension == "jsonl" => variants(path),
            _ => puzzles(path),
        }
    }
}
