//! Each command's options.

use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, ValueEnum, value_parser};
use common::search::Weight;
use common::{Algorithm, Day, Part, Settings, Size, VectorLevel};
use diagnosis::check;
use diagnosis::explain::route::Order;
use diagnosis::printed::{Answer, parse_answer};
use engine::DEFAULT_SEED;
use itertools::Itertools;
use regex_lite::Regex;

use super::parsers::{algorithm, algorithms, date, day, part, seconds, vector_level};
use crate::program;

// For every command that reads a PATH.
#[derive(Args, Clone, Default)]
pub struct Reading {
    /// The day that the input is for, such as 15 or 2021/15 [default: told by its content and path]
    #[arg(long = "as", value_name = "DAY", value_parser = day)]
    pub taken_as: Option<&'static dyn Day>,
}

#[derive(Args, Clone, Default)]
pub struct SolveOptions {
    /// Files, folders, - for standard input, or a day such as 22 [default: the project's inputs/]
    #[arg(value_name = "PATH")]
    pub paths: Vec<PathBuf>,
    #[command(flatten)]
    pub reading: Reading,
    /// Solve only the inputs of these days, such as 15,22
    #[arg(long, value_delimiter = ',', value_parser = day)]
    pub day: Vec<&'static dyn Day>,
    /// Solve only this part
    #[arg(long, value_parser = part())]
    pub part: Option<Part>,
    /// The algorithms to run [default: fast; with no PATH, also the day's dijkstra or astar]
    #[arg(long, value_name = "NAME", value_delimiter = ',', value_parser = algorithms())]
    pub algorithm: Vec<Vec<Algorithm>>,
    /// How many inputs to solve at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..))]
    pub threads: Option<u16>,
    /// The vector (SIMD) instructions that `fast` uses [default: the best that this processor has]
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
    /// About how many seconds to measure for, in all [default: 1 to 4, more for more rows]
    #[arg(long, value_name = "S", value_parser = seconds)]
    pub seconds: Option<Duration>,
    /// Save the timings in this file, to compare with later by --baseline
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
    /// Show how the times have changed since the run that --save wrote to this file
    #[arg(long, value_name = "FILE")]
    pub baseline: Option<PathBuf>,
    /// Time generated inputs of these sizes, for one --day, and say how the time grows with size
    #[arg(long, value_name = "WxH,...", value_delimiter = ',', requires = "day")]
    pub sizes: Vec<Size>,
    /// Write a chart to this file: of the days side by side, or with --sizes, of time against size
    #[arg(long, value_name = "FILE.svg")]
    pub out: Option<PathBuf>,
    /// Time your own program too: the command that runs it, where {} stands for the input's path
    /// and {day} for the day's number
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
    /// The command that runs your program, where {} stands for the input's path and {day} for
    /// the day's number. No shell is run
    #[arg(long, value_name = "COMMAND")]
    pub program: String,
    /// Your program's day [default: the day of the PATHs, or the day whose example it solves]
    #[arg(long, value_parser = day)]
    pub day: Option<&'static dyn Day>,
    #[command(flatten)]
    pub reading: Reading,
    /// Check only this part [default: the parts whose answers your program prints]
    #[arg(long, value_parser = part())]
    pub part: Option<Part>,
    #[command(flatten)]
    pub running: ProgramOptions,
    /// About how many seconds to check for
    #[arg(long, value_name = "S", value_parser = seconds, default_value = "20")]
    pub seconds: Duration,
    /// The seed for the generated inputs: the same seed tries the same inputs
    #[arg(long, value_name = "N", default_value_t = DEFAULT_SEED)]
    pub seed: u64,
    /// Do not reveal the right answers to your own inputs
    #[arg(long)]
    pub hint: bool,
    /// Save the input that your program fails on in this file
    #[arg(long, value_name = "FILE")]
    pub out: Option<PathBuf>,
    /// How to print the report
    #[arg(long, value_enum, default_value_t)]
    pub format: TextOrJson,
}

// For every command that runs somebody's program.
#[derive(Args, Clone, Default)]
pub struct ProgramOptions {
    /// The name of the input file that your program opens [default: found by trying the PATHs]
    #[arg(long, value_name = "NAME", requires = "program")]
    pub input_file: Option<PathBuf>,
    /// A regex that finds the answers in your program's output: one group, or one for each part
    #[arg(long, value_name = "REGEX", requires = "program")]
    pub pattern: Option<Regex>,
    /// The most seconds that one run of your program may take [default: depends on the input]
    #[arg(long, value_name = "S", value_parser = seconds, requires = "program")]
    pub timeout: Option<Duration>,
    /// End your program if it uses more memory than this [default: 4096, or half the RAM if less]
    #[arg(long, value_name = "MIB", value_parser = value_parser!(u64).range(1..))]
    #[arg(requires = "program")]
    pub memory: Option<u64>,
    /// Run your program in your own folder, not in a copy: what it writes there stays
    #[arg(long, requires = "program", conflicts_with_all = ["input_file", "root", "copy_limit"])]
    pub in_place: bool,
    /// Run your program in a copy of all this folder [default: the git work tree, or else the
    /// current folder, with the source code and small text files of the one above]
    #[arg(long, value_name = "FOLDER", requires = "program")]
    pub root: Option<PathBuf>,
    /// The most MiB of your project to copy; every 256 MiB also allows 50,000 files [default: 256]
    #[arg(long, value_name = "MIB", value_parser = value_parser!(u64).range(1..))]
    #[arg(requires = "program")]
    pub copy_limit: Option<u64>,
}

#[derive(Args)]
pub struct ValuesOptions {
    /// A file, or - for standard input
    pub path: PathBuf,
    /// The table to print: map, costs (days 15 and 22), erosion (day 22) or reachable (day 24)
    pub name: String,
    #[command(flatten)]
    pub reading: Reading,
    /// On day 15, the part whose map to use: part 2's is tiled 5x5 [default: 2]
    #[arg(long, value_parser = part())]
    pub part: Option<Part>,
    /// On day 22, give the costs of reaching each region with this tool in hand [default: any tool]
    #[arg(long, value_parser = ["torch", "gear", "neither"])]
    pub tool: Option<String>,
    /// On day 24, the leg of the journey: 1 is there, 2 is back, and 3 is there again [default: 1]
    #[arg(long, value_name = "1|2|3", value_parser = value_parser!(u8).range(1..=3))]
    pub leg: Option<u8>,
    /// Compare your program's table, in this file, with ours, and say where it first goes wrong
    #[arg(long, value_name = "FILE")]
    pub compare: Option<PathBuf>,
    /// How to print the comparison
    #[arg(long, value_enum, default_value_t, requires = "compare")]
    pub format: TextOrJson,
    /// On day 24, the minute to show, counted from the whole journey's start [default: leg's first]
    #[arg(long, value_name = "N")]
    pub minute: Option<u64>,
    /// On day 22, how many columns and rows to print [default: from the cave's mouth to the target]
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
    /// Multiply astar's estimate by this: 0 gives Dijkstra, and above 1 the answer may be too high
    #[arg(long, value_name = "W")]
    pub weight: Option<Weight>,
    /// Draw the route that your program printed in this file, and mark its first bad step
    #[arg(long, value_name = "FILE", conflicts_with_all = ["algorithm", "weight"])]
    pub route: Option<PathBuf>,
    /// The order of each step's coordinates in that file: x,y or row,column [default: found out]
    #[arg(long, value_name = "xy|rc", requires = "route")]
    pub order: Option<Order>,
    /// Write a still picture (FILE.png) or an animation (FILE.gif)
    #[arg(long, value_name = "FILE")]
    pub out: Option<PathBuf>,
    /// How to print the route: text draws it, and json lists it step by step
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
    /// The order of each step's coordinates in that file: x,y or row,column [default: found out]
    #[arg(long, value_name = "xy|rc", requires = "route")]
    pub order: Option<Order>,
    /// Do not reveal the right answer
    #[arg(long)]
    pub hint: bool,
    /// How to print the explanation
    #[arg(long, value_enum, default_value_t)]
    pub format: TextOrJson,
}

/// The value of `--answer`: a number, or `None` for no route. It is wrapped in a type of its own,
/// since to clap a bare `Option` means that the flag may be left out.
#[derive(Clone, Copy)]
pub struct TypedAnswer(pub Answer);

#[derive(Args)]
pub struct NewOptions {
    /// The puzzle's year and day, such as 2022/12
    #[arg(value_name = "YEAR/DAY", value_parser = date)]
    pub date: (u16, u8),
    /// The puzzle's title, such as "Hill Climbing"
    pub name: String,
}

#[derive(Args)]
pub struct GenerateOptions {
    /// The day, such as 15
    #[arg(value_parser = day)]
    pub day: &'static dyn Day,
    /// The grid (day 15), target's X and Y (22), or inside of the valley (24) [default: real size]
    #[arg(long, value_name = "WxH")]
    pub size: Option<Size>,
    /// The random seed: the same seed always gives the same input
    #[arg(long, value_name = "N", default_value_t = DEFAULT_SEED)]
    pub seed: u64,
    /// Make an input of real size on which a common shortcut gives a wrong answer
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

impl BenchOptions {
    /// Whether the user chose no inputs, so that it is the days that are compared.
    pub fn is_bare(&self) -> bool {
        self.solve.paths.is_empty() && self.sizes.is_empty()
    }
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

    /// Whether each day's search from the `pathfinding` library runs beside `fast`. It does when
    /// the user gave neither a path nor an algorithm.
    pub fn is_side_by_side(&self) -> bool {
        self.paths.is_empty() && self.algorithm.is_empty()
    }

    /// Whether to solve inputs of `day`: `--day` does not rule it out, and it has at least one of
    /// the chosen algorithms.
    pub fn wants(&self, day: &dyn Day) -> bool {
        let is_chosen =
            self.day.is_empty() || self.day.iter().any(|chosen| engine::is_same_day(*chosen, day));
        is_chosen && !self.algorithms(day).is_empty()
    }

    pub fn algorithms(&self, day: &dyn Day) -> Vec<Algorithm> {
        if self.is_side_by_side() {
            let fast = day.algorithms().iter().copied().filter(|&it| it == Algorithm::Fast);
            [day.search()].into_iter().chain(fast).unique().collect()
        } else if self.algorithm.is_empty() {
            day.algorithms().iter().copied().take(1).collect()
        } else {
            let chosen = self.algorithm.concat().into_iter().unique();
            // Two days may each have an algorithm of their own under one name.
            chosen
                .filter_map(|name| day.algorithms().iter().copied().find(|&own| own == name))
                .collect()
        }
    }

    pub fn settings(&self) -> Settings {
        Settings::default().with_level(self.vector.unwrap_or_default())
    }
}
