//! The chart of `bench --sizes`: time against cells. Both scales are logarithmic, so a time that
//! grows as a power is a straight line, and its slope is the exponent.

use std::time::Duration;

use common::Size;
use engine::timing::cells;
use engine::words;
use itertools::Itertools;

use super::pens::{Pen, pens};
use super::svg::{self, Axis, GRID, line, text};
use crate::bench::{Results, sizes};
use crate::output;

/// The pixels of the plot: from left to right, and from bottom to top.
const ACROSS: [f64; 2] = [80.0, 680.0];
const UP: [f64; 2] = [400.0, 68.0];
const LEGEND_TOP: f64 = 466.0;
const LEGEND_LINE: f64 = 20.0;

pub fn draw(results: &Results<'_>) -> String {
    let point = |(size, time): (Size, Duration)| [cells(size) as f64, svg::nanos(time)];
    let contenders = results.contenders();
    let lines = contenders
        .iter()
        .map(|(_, it)| sizes::times(it).into_iter().map(point).collect_vec())
        .collect_vec();
    let across = Axis::over(lines.iter().flatten().map(|it| it[0]), ACROSS);
    let up = Axis::over(lines.iter().flatten().map(|it| it[1]), UP);

    let title = format!("{}: time by the size of the input", results.entries[0].day.name());
    let middle = [(ACROSS[0] + ACROSS[1]) / 2.0, UP[0] + 40.0];
    let unit = "cells in the input, counted before any tiling";
    let mut parts = vec![text(middle, r#"text-anchor="middle""#, unit)];
    for (count, x) in across.ticks() {
        parts.push(line(&[[x, UP[0]], [x, UP[1]]], GRID));
        parts.push(text([x, UP[0] + 20.0], r#"text-anchor="middle""#, &words::count(count)));
    }
    for (nanos, y) in up.ticks() {
        parts.push(line(&[[ACROSS[0], y], [ACROSS[1], y]], GRID));
        let label = words::time(Duration::from_nanos(nanos));
        parts.push(text([ACROSS[0] - 8.0, y + 4.0], r#"text-anchor="end""#, &label));
    }
    let pens: Vec<Pen> = pens(contenders.iter().map(|(name, _)| name.as_str()));
    for (index, ((name, entries), points)) in contenders.iter().zip(&lines).enumerate() {
        let Pen { colour, dashes } = pens[index];
        let pen = format!(r#"stroke="{colour}" stroke-width="2" stroke-dasharray="{dashes}""#);
        let points = points.iter().map(|&[x, y]| [across.at(x), up.at(y)]).collect_vec();
        parts.push(line(&points, &pen));
        parts.extend(
            points.iter().map(|[x, y]| {
                format!(r#"<circle cx="{x:.1}" cy="{y:.1}" r="3.5" fill="{colour}"/>"#)
            }),
        );

        let y = LEGEND_TOP + LEGEND_LINE * index as f64;
        let trend = sizes::growth(entries).map(|it| format!(": cells^{:.1}", it.exponent));
        let inexact = if entries.iter().any(|it| it.run.is_exact()) { "" } else { " (inexact)" };
        let label = format!("{}{inexact}{}", words::shorten(name, 60), output::cell(trend));
        parts.push(line(&[[ACROSS[0], y - 4.0], [ACROSS[0] + 24.0, y - 4.0]], &pen));
        parts.push(text([ACROSS[0] + 32.0, y], "", &label));
    }
    let height = LEGEND_TOP + LEGEND_LINE * contenders.len() as f64;
    svg::page(&title, &results.machine.to_string(), &parts, height)
}
