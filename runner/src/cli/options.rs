//! Each command's options.

use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, ValueEnum, value_parser};
use common::authoring::weight::Weight;
use common::{Algorithm, Day, Part, Settings, Size, VectorLevel};
use engine::printed::{Answer, parse_answer};
use engine::{DEFAULT_SEED, check};
use itertools::Itertools;
use regex_lite::Regex;

use super::parsers::{algorithm, algorithms, day, part, seconds, vector_level};
use crate::program;

// For every command that reads a PATH.
#[derive(Args, Default)]
pub struct Reading {
    /// Take the input as this day's, such as 15 or 2021/15 [default: recognise it]
    #[arg(long = "as", value_name = "DAY", value_parser = day)]
    pub taken_as: Option<&'static dyn Day>,
}

#[derive(Args, Default)]
pub struct SolveOptions {
    /// Files, folders, or - for standard input [default: the project's inputs/]
    #[arg(value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    #[command(flatten)]
    pub reading: Reading,
    /// Only inputs of these days, such as 15,22
    #[arg(long, value_delimiter = ',', value_parser = day)]
    pub day: Vec<&'static dyn Day>,
    /// Only this part
    #[arg(long, value_parser = part())]
    pub part: Option<Part>,
    /// The algorithms to run [default: fast; with no PATH, the day's pathfinding search too]
    #[arg(long, value_name = "NAME", value_delimiter = ',', value_parser = algorithms())]
    pub algorithm: Vec<&'static [Algorithm]>,
    /// How many inputs to solve at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..))]
    pub threads: Option<u16>,
    /// The vector instructions for `fast` [default: the best that this processor has]
    #[arg(long, value_name = "LEVEL", value_parser = vector_level())]
    pub vector: Option<VectorLevel>,
    /// How to print the results
    #[arg(long, value_enum, default_value_t)]
    pub format: Format,
}

#[derive(Args)]
pub struct BenchOptions {
    #[command(flatten)]
    pub solve: SolveOptions,
    /// About how long to measure for, in all [default: from 1 to 4, by the number of rows]
    #[arg(long, value_name = "S", value_parser = seconds)]
    pub seconds: Option<Duration>,
    /// Keep the timings in this file, for a later --baseline
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
    /// Show what changed since the run that was saved in this file
    #[arg(long, value_name = "FILE")]
    pub baseline: Option<PathBuf>,
    /// Time generated inputs of these sizes, for one --day, and say how each time grows
    #[arg(long, value_name = "WxH,...", value_delimiter = ',', requires = "day")]
    pub sizes: Vec<Size>,
    /// Draw the times by size as a chart
    #[arg(long, value_name = "FILE.svg", requires = "sizes")]
    pub out: Option<PathBuf>,
    /// Race your own program, as you would run it; {} stands for the input's path
    #[arg(long, value_name = "COMMAND")]
    pub program: Vec<String>,
    #[command(flatten)]
    pub running: ProgramOptions,
}

#[derive(Args)]
pub struct CheckOptions {
    /// Your own inputs, which are tried first
    #[arg(value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    /// Your program, as you would run it; {} stands for the input's path. No shell is run
    #[arg(long, value_name = "COMMAND")]
    pub program: String,
    /// The day that it solves [default: that of the PATHs, or of the example that it answers]
    #[arg(long, value_parser = day)]
    pub day: Option<&'static dyn Day>,
    #[command(flatten)]
    pub reading: Reading,
    /// Only this part [default: those that it prints]
    #[arg(long, value_parser = part())]
    pub part: Option<Part>,
    #[command(flatten)]
    pub running: ProgramOptions,
    /// About how long to check for
    #[arg(long, value_name = "S", value_parser = seconds, default_value = "20")]
    pub seconds: Duration,
    /// The same seed tries the same inputs
    #[arg(long, value_name = "N", default_value_t = DEFAULT_SEED)]
    pub seed: u64,
    /// Keep the answers to your own inputs from you
    #[arg(long)]
    pub hint: bool,
    /// Save the failing input in this file
    #[arg(long, value_name = "FILE")]
    pub out: Option<PathBuf>,
    /// How to print the report
    #[arg(long, value_enum, default_value_t)]
    pub format: TextOrJson,
}

// For every command that runs somebody's program.
#[derive(Args, Default)]
pub struct ProgramOptions {
    /// The fixed name that the program opens [default: found out, among the PATHs]
    #[arg(long, value_name = "NAME", requires = "program")]
    pub input_file: Option<PathBuf>,
    /// Where the answers are in its output: one group, or one for each part
    #[arg(long, value_name = "REGEX", requires = "program")]
    pub pattern: Option<Regex>,
    /// The seconds after which one run has failed [default: by the input's size]
    #[arg(long, value_name = "S", value_parser = seconds, requires = "program")]
    pub timeout: Option<Duration>,
    /// The memory above which the program is ended [default: 4096, or half the machine's if less]
    #[arg(long, value_name = "MIB", value_parser = value_parser!(u64).range(1..))]
    #[arg(requires = "program")]
    pub memory: Option<u64>,
    /// The folder to copy for the program [default: the git work tree, or else the folder above]
    #[arg(long, value_name = "FOLDER", requires = "program")]
    pub root: Option<PathBuf>,
    /// The most that is copied, with 50,000 files for every 256 MiB [default: 256]
    #[arg(long, value_name = "MIB", value_parser = value_parser!(u64).range(1..))]
    #[arg(requires = "program")]
    pub copy_limit: Option<u64>,
}

#[derive(Args)]
pub struct ValuesOptions {
    /// A file, or - for standard input
    pub path: PathBuf,
    /// The table: map, costs (days 15 and 22), erosion (day 22) or reachable (day 24)
    pub name: String,
    #[command(flatten)]
    pub reading: Reading,
    /// On day 15, the part whose map is meant [default: 2]
    #[arg(long, value_parser = part())]
    pub part: Option<Part>,
    /// On day 22, the one tool to hold [default: any]
    #[arg(long, value_parser = ["torch", "gear", "neither"])]
    pub tool: Option<String>,
    /// On day 24, the leg of the journey [default: 1]
    #[arg(long, value_name = "1|2|3", value_parser = value_parser!(u8).range(1..=3))]
    pub leg: Option<u8>,
    /// Say where your program's table in this file first goes wrong
    #[arg(long, value_name = "FILE")]
    pub compare: Option<PathBuf>,
    /// How to print the comparison
    #[arg(long, value_enum, default_value_t, requires = "compare")]
    pub format: TextOrJson,
    /// On day 24, the minute, counted from the valley's minute 0 [default: the leg's first]
    #[arg(long, value_name = "N")]
    pub minute: Option<u64>,
    /// On day 22, the columns and rows [default: from the mouth to the target]
    #[arg(long, value_name = "WxH")]
    pub size: Option<Size>,
}

#[derive(Args)]
pub struct ShowOptions {
    /// A file, or - for standard input
    pub path: PathBuf,
    #[command(flatten)]
    pub reading: Reading,
    /// The part to draw
    #[arg(long, value_parser = part(), default_value = "2")]
    pub part: Part,
    /// Draw this algorithm at work, or two side by side, such as dijkstra,astar
    #[arg(long, value_name = "NAME", value_delimiter = ',', value_parser = algorithm())]
    pub algorithm: Vec<Algorithm>,
    /// Multiply astar's estimate: 0 is Dijkstra, and above 1 the answer is only an upper bound
    #[arg(long, value_name = "W")]
    pub weight: Option<Weight>,
    /// Draw the route that your program printed in this file, and mark its first bad step
    #[arg(long, value_name = "FILE", conflicts_with_all = ["algorithm", "weight"])]
    pub route: Option<PathBuf>,
    /// Write a still picture (FILE.png) or an animation (FILE.gif)
    #[arg(long, value_name = "FILE")]
    pub out: Option<PathBuf>,
    /// With json, print the route step by step
    #[arg(long, value_enum, default_value_t)]
    pub format: TextOrJson,
}

#[derive(Args)]
pub struct ExplainOptions {
    /// Your input: a file, or - for standard input
    pub path: PathBuf,
    #[command(flatten)]
    pub reading: Reading,
    /// The part that you answered
    #[arg(long, value_parser = part())]
    pub part: Part,
    /// The answer that you got, or `none` for no route
    #[arg(
        long,
        value_name = "N",
        allow_negative_numbers = true,
        required_unless_present = "route"
    )]
    #[arg(value_parser = |text: &str| parse_answer(text).map(TypedAnswer))]
    pub answer: Option<TypedAnswer>,
    /// Judge the route that your program printed in this file, in place of an answer
    #[arg(long, value_name = "FILE", conflicts_with = "answer")]
    pub route: Option<PathBuf>,
    /// Keep the right answer from you
    #[arg(long)]
    pub hint: bool,
    /// How to print the explanation
    #[arg(long, value_enum, default_value_t)]
    pub format: TextOrJson,
}

/// A type of its own, since to clap an `Option` means that the flag may be left out.
#[derive(Clone, Copy)]
pub struct TypedAnswer(pub Answer);

#[derive(Args)]
pub struct GenerateOptions {
    /// The day, such as 15
    #[arg(value_parser = day)]
    pub day: &'static dyn Day,
    /// The scan's size, the target's X and Y, or the valley's inside [default: a real one's]
    #[arg(long, value_name = "WxH")]
    pub size: Option<Size>,
    /// The same seed always gives the same input
    #[arg(long, value_name = "N", default_value_t = DEFAULT_SEED)]
    pub seed: u64,
    /// An input of real size on which a common shortcut gives a wrong answer
    #[arg(long, conflicts_with = "size")]
    pub tricky: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
pub enum Format {
    #[default]
    Table,
    Json,
    Csv,
    Markdown,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, ValueEnum)]
pub enum TextOrJson {
    #[default]
    #[value(alias = "table")]
    Text,
    Json,
}

impl ProgramOptions {
    pub fn for_a_check(&self, part: Option<Part>, seconds: Duration, seed: u64) -> check::Options {
        let memory_mib = self.memory.unwrap_or_else(program::default_limit_mib);
        let (pattern, timeout) = (self.pattern.clone(), self.timeout);
        check::Options { part, pattern, timeout, memory_mib, seconds, seed, is_hint: false }
    }
}

impl SolveOptions {
    pub fn parts(&self) -> Vec<Part> {
        self.part.map_or(Part::BOTH.to_vec(), |part| vec![part])
    }

    /// Whether each day's `pathfinding` search runs beside `fast`, because nothing was chosen.
    pub fn is_side_by_side(&self) -> bool {
        self.paths.is_empty() && self.algorithm.is_empty()
    }

    /// Whether inputs of this day are asked for, with an algorithm that it has.
    pub fn wants(&self, day: &dyn Day) -> bool {
        let is_chosen =
            self.day.is_empty() || self.day.iter().any(|chosen| engine::is_same_day(*chosen, day));
        is_chosen && !self.algorithms(day).is_empty()
    }

    pub fn algorithms(&self, day: &dyn Day) -> Vec<Algorithm> {
        let quickest = day.algorithms().iter().copied().take(1);
        if self.is_side_by_side() {
            [day.search()].into_iter().chain(quickest).collect()
        } else if self.algorithm.is_empty() {
            quickest.collect()
        } else {
            let chosen = self.algorithm.concat().into_iter().unique();
            chosen.filter(|algorithm| day.algorithms().contains(algorithm)).collect()
        }
    }

    pub fn settings(&self) -> Settings {
        Settings::default().with_level(self.vector.unwrap_or_default())
    }
}
