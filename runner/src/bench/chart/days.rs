//! The chart of the days: a group of bars for each puzzle and for the total, with one bar for each
//! contender. The scale is logarithmic, since the times may lie thousands of times apart.

use std::time::Duration;

use engine::words;
use itertools::chain;

use super::pens::{Pen, pens};
use super::svg::{self, Axis, FAINT, GRID, MARGIN, WIDTH, line, text};
use crate::bench::comparison::Comparison;

/// The plot's right edge. There is room beside it for the longest bar's time.
const RIGHT: f64 = WIDTH - 130.0;
/// The room for a letter of a puzzle's name, and the most letters that are shown of it.
const LETTER: f64 = 8.0;
const LONGEST_NAME: usize = 32;
const TOP: f64 = 66.0;
/// The height of a bar with the gap below it, which is also that of a line of words.
const ROW: f64 = 20.0;
const BAR: f64 = 15.0;
/// How far the foot of a line of words is below the top of its row.
const BASELINE: f64 = 12.0;
/// About as many letters as fit across the chart.
const LETTERS: usize = 90;

pub fn draw(comparison: &Comparison) -> String {
    let Comparison { names, contenders, notes, machine, .. } = comparison;
    let times = contenders.iter().flat_map(|it| it.times.iter().flatten().copied().map(svg::nanos));
    let names: Vec<String> =
        names.cells.iter().map(|it| words::shorten(it, LONGEST_NAME)).collect();
    let longest: usize = names.iter().map(|name| name.chars().count()).max().unwrap_or(0);
    let left: f64 = MARGIN + LETTER * (longest + 1).max(15) as f64;
    // The axis begins below every time, so that even the shortest bar can be seen.
    let across = Axis::over(times.flat_map(|time| [time / 1.5, time]), [left, RIGHT]);

    let pens: Vec<Pen> = pens(contenders.iter().map(|it| it.heading.as_str()));
    let (mut parts, mut y) = (Vec::new(), TOP);
    for (index, contender) in contenders.iter().enumerate() {
        let name = words::shorten(&contender.heading, LETTERS - 20);
        parts.push(bar([left, left + BAR], y, pens[index]));
        parts.push(text([left + BAR + 8.0, y + BASELINE], "", &name));
        y += ROW;
    }

    let group_height = ROW * (contenders.len() as f64 + 0.7);
    let top = y + ROW;
    let bottom = top + group_height * names.len() as f64 - ROW / 2.0;
    for (nanos, x) in across.ticks() {
        let label = words::time(Duration::from_nanos(nanos));
        parts.push(line(&[[x, top - 8.0], [x, bottom]], GRID));
        parts.push(text([x, bottom + 16.0], &format!(r#"{FAINT} text-anchor="middle""#), &label));
    }
    for (row, name) in names.iter().enumerate() {
        let top = top + group_height * row as f64;
        let middle = top + ROW * (contenders.len() - 1) as f64 / 2.0 + BASELINE;
        parts.push(text([MARGIN, middle], r#"font-weight="bold""#, name));
        for (index, contender) in contenders.iter().enumerate() {
            let y = top + ROW * index as f64;
            let end = contender.times[row].map(|time| across.at(svg::nanos(time)));
            parts.extend(end.map(|end| bar([left, end], y, pens[index])));
            let label = contender.cells[row].as_str();
            let style: &str = if label == "-" { FAINT } else { "" };
            parts.push(text([end.unwrap_or(left) + 6.0, y + BASELINE], style, label));
        }
    }

    y = bottom + 2.2 * ROW;
    for words in chain!([machine], notes).flat_map(|note| words::wrap(note, LETTERS)) {
        parts.push(text([MARGIN, y], FAINT, &words));
        y += ROW;
    }
    let subtitle = "Shorter is quicker. Each line of the grid is ten times the one before.";
    svg::page("The time to solve each puzzle", subtitle, &parts, y)
}

/// A bar from `left` to `right` in the row at `y`. A pen with dashes draws it pale, with an outline.
fn bar([left, right]: [f64; 2], y: f64, Pen { colour, dashes }: Pen) -> String {
    let width: f64 = right - left;
    let outline: String = match dashes {
        0 => String::new(),
        _ => format!(r#" fill-opacity="0.3" stroke="{colour}" stroke-dasharray="{dashes}""#),
    };
    format!(
        r#"<rect x="{left}" y="{y:.1}" width="{width:.1}" height="{BAR}" fill="{colour}"{outline}/>"#
    )
}
