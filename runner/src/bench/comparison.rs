//! The table that sums `bench` up: days or sizes down, and algorithms and programs across.

use std::time::Duration;

use engine::words::{self, printable};
use itertools::{Itertools, chain};
use unicode_width::UnicodeWidthStr;

use super::{Entry, Results, sizes};
use crate::output::{self, Table};
use crate::solve::Report;
use crate::solve::role::{self, Cast, Role};

/// In a terminal, a longer command is cut short.
const LONGEST_HEADING: usize = 22;
const BAR: usize = 8;

pub struct Comparison {
    /// The rows' names, under their heading.
    pub names: Column,
    pub contenders: Vec<Column>,
    /// Each day's share of the quickest total, and a sentence that says so.
    shares: Option<(Column, String)>,
    pub notes: Vec<String>,
    pub machine: String,
}

#[derive(Default)]
pub struct Column {
    pub heading: String,
    pub cells: Vec<String>,
    /// In a contender's column, the time that each cell gives, if it gives one.
    pub times: Vec<Option<Duration>>,
}

/// The inputs that a row is the mean of.
struct Group<'a> {
    name: String,
    reports: Vec<&'a Report>,
}

impl Comparison {
    pub(super) fn of(results: &Results<'_>) -> Self {
        let is_by_day = results.options.sizes.is_empty();
        let cast: Vec<Cast<'_>> = match is_by_day {
            true => role::cast(results.reports, !results.options.solve.paths.is_empty()),
            false => Vec::new(),
        };
        let groups = if is_by_day { days(&cast) } else { each_size(results) };
        let has_total = is_by_day && groups.len() > 1;
        let (mut contenders, mut notes, mut complete) = (Vec::new(), Vec::new(), Vec::new());
        for (name, entries) in results.contenders() {
            let is_bound = entries.iter().any(|it| !it.run.is_exact() && !it.run.is_over_budget());
            let (mut times, mut cells): (Vec<_>, Vec<_>) =
                groups.iter().map(|it| it.mean(&name, &entries)).unzip();
            let means: Option<Vec<Duration>> = times.iter().copied().collect();
            if has_total {
                let total = means.as_ref().map(|it| it.iter().sum());
                times.push(total);
                cells.push(total.map_or("-".to_owned(), words::time));
                complete.extend(means.filter(|_| !is_bound).map(|means| (name.clone(), means)));
            }
            notes.extend(
                is_bound.then(|| format!("{name} is inexact: it gives only an upper bound.")),
            );
            contenders.push(Column { heading: printable(&name), cells, times });
        }
        if is_by_day && groups.iter().any(|group| group.reports.len() > 1) {
            notes.push("A day's time is the mean over its inputs.".to_owned());
        } else if !is_by_day {
            notes.extend(sizes::growths(results));
        }

        if cast.iter().any(|it| it.is_a_copy && it.role == Role::Own) {
            notes.push(role::COPIES_COUNT_ONCE.to_owned());
        }

        let quickest = complete.into_iter().min_by_key(|(_, means)| means.iter().sum::<Duration>());
        let shares = quickest.map(|(name, means)| {
            let bar = |mean: &Duration| output::bar(mean.div_duration_f64(means.iter().sum()), BAR);
            let cells = means.iter().map(bar).chain([String::new()]).collect();
            let key = format!("Share: each day's part of the total for {name}.");
            (Column { heading: "Share".to_owned(), cells, ..Column::default() }, key)
        });
        let names = Column {
            heading: if is_by_day { "Puzzle" } else { "Size" }.to_owned(),
            cells: chain!(
                groups.into_iter().map(|it| it.name),
                has_total.then(|| "Total".to_owned())
            )
            .collect(),
            ..Column::default()
        };
        let is_race = results.entries.iter().any(|entry| entry.process.is_some());
        let manner = if is_race { "of a whole process" } else { "from bytes in memory to answers" };
        let machine = format!("Median times {manner}, on {}.", results.machine);
        Self { names, contenders, shares, notes, machine }
    }

    /// Columns that do not fit the terminal go on in another table below.
    pub fn lines(&self) -> Vec<String> {
        let contenders = self.contenders.iter().map(|it| (it, ">"));
        let mut columns = contenders.chain(self.shares.iter().map(|(it, _)| (it, ""))).peekable();
        let mut lines = Vec::new();
        while let Some(first) = columns.next() {
            let mut used = self.names.width() + first.0.width();
            let fitting = columns.peeking_take_while(|(column, _)| {
                used += column.width();
                used <= output::width() + 2
            });
            lines.extend(self.table(chain!([first], fitting), LONGEST_HEADING).lines());
            lines.push(String::new());
        }
        let notes = self.shares.iter().map(|(_, key)| key).chain(&self.notes);
        lines.extend(output::wrapped(notes.map(|note| printable(note))));
        lines.pop_if(|last| last.is_empty());
        lines
    }

    pub fn markdown(&self) -> String {
        let table = self.table(self.contenders.iter().map(|it| (it, ">")), usize::MAX);
        let notes =
            chain!([&self.machine], &self.notes).map(|note| output::never_markup(note)).join("\n");
        format!("{}\n{notes}\n", table.markdown())
    }

    /// The names, and `columns`, each with the mark of its alignment.
    fn table<'a>(
        &'a self,
        columns: impl Iterator<Item = (&'a Column, &'a str)>,
        longest: usize,
    ) -> Table {
        let columns = chain!([(&self.names, "")], columns).collect_vec();
        let headings = columns
            .iter()
            .map(|(it, mark)| format!("{mark}{}", words::shorten(&it.heading, longest)));
        let row = |at: usize| columns.iter().map(|(it, _)| it.cells[at].clone()).collect();
        Table::new(headings, (0..self.names.cells.len()).map(row).collect())
    }
}

impl Column {
    /// With the gap after it.
    fn width(&self) -> usize {
        let cells = self.cells.iter().map(|cell| cell.width());
        2 + cells.fold(self.heading.width().min(LONGEST_HEADING), usize::max)
    }
}

impl Group<'_> {
    /// A contender's mean time, if it finished every input here, and its cell.
    fn mean(&self, contender: &str, entries: &[&Entry<'_>]) -> (Option<Duration>, String) {
        let is_here =
            |entry: &&&Entry<'_>| self.reports.iter().any(|it| std::ptr::eq(*it, entry.report));
        let here = entries.iter().filter(is_here).collect_vec();
        if here.len() < self.reports.len() {
            return (None, "-".to_owned());
        } else if here.iter().any(|entry| entry.run.is_over_budget()) {
            return (None, "over budget".to_owned());
        }
        let mean =
            here.iter().map(|it| it.timings.total.median).sum::<Duration>() / here.len() as u32;
        let search = if contender.starts_with(here[0].name()) { "" } else { here[0].name() };
        (Some(mean), format!("{search} {:>7}", words::time(mean)).trim_start().to_owned())
    }
}

fn days<'a>(cast: &[Cast<'a>]) -> Vec<Group<'a>> {
    let cast: Vec<&Cast<'a>> = cast.iter().filter(|it| it.counts()).collect();
    let group = |inputs: &[&Cast<'a>]| Group {
        name: inputs[0].day.name().to_owned(),
        reports: inputs.iter().map(|it| it.report).collect(),
    };
    cast.chunk_by(|a, b| engine::is_same_day(a.day, b.day)).map(group).collect()
}

fn each_size<'a>(results: &Results<'a>) -> Vec<Group<'a>> {
    results.reports.iter().map(|it| Group { name: it.name.clone(), reports: vec![it] }).collect()
}
