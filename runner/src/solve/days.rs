//! The table of a bare `runner`: the days side by side, with the `pathfinding` search and `fast`.

use std::time::Duration;

use common::{Algorithm, Part};
use engine::solve::Run;
use engine::words::{self, printable};
use itertools::{Itertools, chain};
use unicode_width::UnicodeWidthStr;

use super::Report;
use super::role::{self, Cast, Role};
use crate::output::{self, Table};

/// A column of times: it gives an input's run, if its day has such an algorithm.
type Column = for<'a> fn(&Cast<'a>) -> Option<&'a Run>;

fn search<'a>(input: &Cast<'a>) -> Option<&'a Run> {
    input.solved.runs.iter().find(|run| run.algorithm == input.day.search())
}

fn fast<'a>(input: &Cast<'a>) -> Option<&'a Run> {
    input.solved.runs.iter().find(|run| run.algorithm == Algorithm::Fast)
}

/// The table's lines, and the sentences below it. If it `offers_to_record`, one of them tells of
/// `--record` while an input of the user's own is unchecked.
pub fn render(reports: &[Report], parts: &[Part], offers_to_record: bool) -> Vec<String> {
    let cast: Vec<Cast<'_>> = role::cast(reports, false);
    // A copy of one's own input keeps its row, since it may have answers of its own.
    let has_a_row = |it: &&Cast<'_>| it.counts() || it.role == Role::Own || it.solved.has_problem();
    let shown: Vec<&Cast<'_>> = cast.iter().filter(has_a_row).collect();
    if shown.is_empty() {
        return Vec::new();
    }
    let has_names = shown.iter().any(|it| it.role != Role::Generated)
        || !shown.iter().map(|it| it.day.name()).all_unique();
    let counted: Vec<&Cast<'_>> = shown.iter().copied().filter(|it| !it.is_a_copy).collect();
    let with_fast: Vec<&Cast<'_>> =
        counted.iter().copied().filter(|it| fast(it).is_some()).collect();
    let all_have_fast: bool = with_fast.len() == counted.len();
    let shared: Column = if all_have_fast { fast } else { search };
    let whole: Option<Duration> = total(&counted, shared);

    let headings = chain!(
        ["Puzzle".to_owned()],
        has_names.then(|| "Input".to_owned()),
        parts.iter().map(|part| format!(">Part {}", part.number())),
        ["", ">pathfinding", ">fast", "Share"].map(String::from),
    )
    .collect_vec();
    let row = |&it: &&Cast<'_>| {
        let share = total(&[it], shared).zip(whole).filter(|_| !it.is_a_copy);
        let share = share.map(|(time, whole)| time.div_duration_f64(whole));
        chain!(
            [it.day.name().to_owned()],
            has_names.then(|| short_name(&it.report.name)),
            it.solved.results(&it.solved.runs, parts),
            [format!("{} {:>7}", it.day.search(), cell(&[it], search)), cell(&[it], fast)],
            [output::cell(share.map(|share| output::bar(share, if has_names { 5 } else { 16 })))],
        )
        .collect()
    };
    let mut last = vec![String::new(); headings.len() - 3];
    last[0] = "Total".to_owned();
    last.extend([cell(&counted, search), cell(&counted, fast), String::new()]);

    let table = Table::new(headings, shown.iter().map(row).chain([last]).collect());
    // From 80 columns up, only a long name gives way.
    let dispensable: &[&str] = if output::width() < 80 { &["Share", "pathfinding"] } else { &[] };
    let totals = total(&with_fast, search).zip(total(&with_fast, fast));
    let ratio = totals.filter(|_| !with_fast.is_empty()).map(|(search, fast)| {
        let scope: &str = if all_have_fast { "In all" } else { "On the days that have fast" };
        let ratio: String = words::ratio(search.div_duration_f64(fast));
        format!("{scope}, the searches took {ratio} as long as fast.")
    });
    let is_unchecked = |it: &Cast<'_>| {
        let mut runs = it.solved.runs.iter().flat_map(|run| &run.parts);
        it.role == Role::Own && runs.all(|run| it.solved.is_right(run).is_none())
    };
    let offer: &str = "`runner --record` keeps your answers, so that later runs check them.";
    let sentences = output::wrapped(chain!(
        examples(&cast, parts),
        (counted.len() < shown.len()).then(|| role::COPIES_COUNT_ONCE.to_owned()),
        whole
            .filter(|_| !all_have_fast)
            .map(|_| "Share: each row's part of the total for pathfinding.".to_owned()),
        ratio,
        (offers_to_record && cast.iter().any(is_unchecked)).then(|| offer.to_owned()),
    ));
    chain!(table.fitted("Input", dispensable).lines(), [String::new()], sentences).collect()
}

/// The examples' answers. A line never ends in the middle of a day's.
fn examples(cast: &[Cast<'_>], parts: &[Part]) -> Vec<String> {
    let said = |it: &Cast<'_>| {
        format!(
            "{} {}",
            it.day.name(),
            it.solved.results(&it.solved.runs, parts).join(" ").trim_end()
        )
    };
    let is_listed =
        |it: &&Cast<'_>| it.role == Role::Example && !it.is_a_copy && !it.solved.has_problem();
    let mut lines: Vec<String> = Vec::new();
    for said in cast.iter().filter(is_listed).map(said) {
        match lines.last_mut() {
            None => lines.push(format!("Examples: {said}")),
            Some(line) if line.width() + ", ,".len() + said.width() <= output::width() => {
                *line += &format!(", {said}");
            }
            Some(line) => {
                line.push(',');
                lines.push(said);
            }
        }
    }
    lines
}

/// The sum of the `inputs`' times in a `column`, if each has a run there that finished.
fn total(inputs: &[&Cast<'_>], column: Column) -> Option<Duration> {
    inputs.iter().map(|it| column(it).filter(|run| !run.is_over_budget()).map(Run::time)).sum()
}

/// That sum as text, or why there is none.
fn cell(inputs: &[&Cast<'_>], column: Column) -> String {
    match total(inputs, column) {
        Some(time) => words::time(time),
        None if inputs.iter().any(|it| column(it).is_none()) => "-".to_owned(),
        None => "gave up".to_owned(),
    }
}

/// They are all in or below `inputs/`, and nearly all end alike.
fn short_name(path: &str) -> String {
    let name = path.split_once("inputs").map_or(path, |(_, within)| &within[1..]);
    printable(name.strip_suffix(".txt").unwrap_or(name))
}

#[cfg(test)]
mod tests {
    use common::Day;
    use day22_mode_maze::ModeMaze;

    use super::*;
    use crate::cli::{Reading, SolveOptions};
    use crate::input::{Given, Source};
    use crate::made_up::Tally;

    fn file(name: &str, text: &str) -> Source {
        Source::Held { name: name.to_owned(), bytes: text.into() }
    }

    fn example() -> Source {
        Source::Example(&Tally, Tally.example().unwrap())
    }

    /// The table with single spaces and no bars. Each search takes 6 ms, and `fast` 2 ms.
    fn table(inputs: Vec<(&'static dyn Day, Source)>) -> Vec<String> {
        let mut reports = Vec::new();
        for (day, source) in inputs {
            let options = SolveOptions {
                reading: Reading { taken_as: Some(day) },
                ..SolveOptions::default()
            };
            reports.extend(
                crate::solve::solve_all(vec![Ok(Given::by_name(source))], &options).unwrap().0,
            );
        }
        for run in reports.iter_mut().flat_map(|it| &mut it.result.as_mut().unwrap().runs) {
            run.parse_time =
                Duration::from_millis(if run.algorithm == Algorithm::Fast { 2 } else { 6 });
            run.parts.iter_mut().for_each(|part| part.time = Duration::ZERO);
        }
        let plain = |line: &String| {
            anstream::adapter::strip_str(line)
                .to_string()
                .replace(|c| ('█'..='▏').contains(&c), "")
                .split_whitespace()
                .join(" ")
        };
        render(&reports, &Part::BOTH, false)[1..].iter().map(plain).collect()
    }

    #[test]
    fn a_day_without_fast_has_a_dash_and_is_left_out_of_the_ratio() {
        let lines = table(vec![(&Tally, example()), (&ModeMaze, file("cave", "510 3,4"))]);
        assert!(lines[0].starts_with("Mode Maze cave") && lines[0].ends_with("6.00 ms 2.00 ms"));
        assert_eq!(
            lines[1..7],
            [
                "Tally day 26's example 3 6 ✓ astar 6.00 ms -",
                "Total 12.0 ms -",
                "",
                "Examples: Tally 3 6 ✓",
                "Share: each row's part of the total for pathfinding.",
                "On the days that have fast, the searches took 3.00× as long as fast.",
            ]
        );
    }

    #[test]
    fn the_example_gives_its_row_to_an_own_input_but_not_to_a_file_of_itself() {
        let lines = table(vec![(&Tally, file("same", "~~\r\n~")), (&Tally, example())]);
        assert_eq!(lines[..2], ["Tally day 26's example 3 6 ✓ astar 6.00 ms -", "Total 6.00 ms -"]);
        let lines = table(vec![(&Tally, file("mine", "~")), (&Tally, example())]);
        assert_eq!(
            lines[..4],
            ["Tally mine 1 2 astar 6.00 ms -", "Total 6.00 ms -", "", "Examples: Tally 3 6 ✓"]
        );
        assert!(!lines.concat().contains("as long as"));
    }

    #[test]
    fn the_same_bytes_count_once() {
        let caves = [("a", "510 3,4"), ("b", "510 4,4"), ("c", "510 3,4")];
        let lines = table(caves.map(|(name, text)| (&ModeMaze as _, file(name, text))).into());
        assert_eq!(lines[3..6], ["Total 12.0 ms 4.00 ms", "", role::COPIES_COUNT_ONCE]);
    }

    #[test]
    fn with_a_path_a_day_is_solved_by_its_first_algorithm() {
        let options = SolveOptions { paths: vec!["a".into()], ..SolveOptions::default() };
        assert_eq!(options.algorithms(&Tally), [Algorithm::Buckets]);
    }
}
