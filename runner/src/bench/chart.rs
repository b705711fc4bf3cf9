//! `bench --sizes --out`: time against cells, as SVG. Both scales are logarithmic, so a time that
//! grows as a power is a straight line, and its slope is the exponent.

use std::ops::RangeInclusive;
use std::path::Path;
use std::time::Duration;

use common::Size;
use engine::timing::cells;
use engine::words::{self, printable};
use itertools::Itertools;

use super::{Results, sizes};
use crate::error::{Error, Problem};
use crate::{input, output};

/// How a chart of ours is known.
const MARK: &str = "<desc>runner bench --sizes</desc>";
const WIDTH: f64 = 720.0;
/// The pixels of the plot: from left to right, and from bottom to top.
const ACROSS: [f64; 2] = [80.0, 690.0];
const UP: [f64; 2] = [400.0, 64.0];
const LEGEND_TOP: f64 = 466.0;
const LEGEND_LINE: f64 = 20.0;
/// Okabe and Ito's, which stay apart for colour-blind readers.
const COLOURS: [&str; 7] =
    ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000"];

/// Refuses to draw over anything but an earlier chart, or an empty file.
pub fn check_replaceable(path: &Path) -> Result<(), Error> {
    if path.extension().is_none_or(|it| !it.eq_ignore_ascii_case("svg")) {
        return Err(Error::Usage("--out takes a name that ends in .svg".to_owned()));
    }
    let is_ours =
        |bytes: Vec<u8>| bytes.is_empty() || String::from_utf8_lossy(&bytes).contains(MARK);
    if !path.exists() || (path.is_file() && input::read_file(path).is_ok_and(is_ours)) {
        return Ok(());
    }
    Err(Problem::other("it exists and is not such a chart; give --out another name")
        .of(path.display()))
}

pub(super) fn write(results: &Results<'_>, path: &Path) -> Result<(), Error> {
    output::write_whole(path, svg(results).as_bytes())?;
    output::remark(&format!("Wrote {}", printable(&path.display().to_string())));
    Ok(())
}

/// An axis that spans whole powers of ten.
struct Axis {
    powers: RangeInclusive<i32>,
    pixels: [f64; 2],
}

impl Axis {
    fn over(values: impl Iterator<Item = f64>, pixels: [f64; 2]) -> Self {
        let (least, most) = values.map(f64::log10).minmax().into_option().unwrap_or_default();
        let first = least.floor() as i32;
        Self { powers: first..=(most.ceil() as i32).max(first + 1), pixels }
    }

    fn at(&self, value: f64) -> f64 {
        let (first, last) = (f64::from(*self.powers.start()), f64::from(*self.powers.end()));
        self.pixels[0]
            + (value.log10() - first) / (last - first) * (self.pixels[1] - self.pixels[0])
    }

    /// Each power of ten, and its place.
    fn ticks(&self) -> impl Iterator<Item = (u64, f64)> {
        self.powers.clone().map(|power| 10_f64.powi(power)).map(|it| (it as u64, self.at(it)))
    }
}

fn svg(results: &Results<'_>) -> String {
    let point =
        |(size, time): (Size, Duration)| [cells(size) as f64, time.as_nanos().max(1) as f64];
    let contenders = results.contenders();
    let lines = contenders
        .iter()
        .map(|(_, it)| sizes::times(it).into_iter().map(point).collect_vec())
        .collect_vec();
    let across = Axis::over(lines.iter().flatten().map(|it| it[0]), ACROSS);
    let up = Axis::over(lines.iter().flatten().map(|it| it[1]), UP);

    let title = format!("{}: time by the size of the input", results.entries[0].day.name());
    let mut parts = vec![
        text([ACROSS[0], 26.0], r#"font-size="17" font-weight="bold""#, &title),
        text([ACROSS[0], 46.0], r##"fill="#555""##, &results.machine.to_string()),
        text([(ACROSS[0] + ACROSS[1]) / 2.0, UP[0] + 40.0], r#"text-anchor="middle""#, "cells"),
    ];
    for (count, x) in across.ticks() {
        parts.push(line(&[[x, UP[0]], [x, UP[1]]], r##"stroke="#ddd""##));
        parts.push(text([x, UP[0] + 20.0], r#"text-anchor="middle""#, &words::count(count)));
    }
    for (nanos, y) in up.ticks() {
        parts.push(line(&[[ACROSS[0], y], [ACROSS[1], y]], r##"stroke="#ddd""##));
        let label = words::time(Duration::from_nanos(nanos));
        parts.push(text([ACROSS[0] - 8.0, y + 4.0], r#"text-anchor="end""#, &label));
    }
    for (index, ((name, entries), points)) in contenders.iter().zip(&lines).enumerate() {
        let (colour, dashes) = (COLOURS[index % COLOURS.len()], index / COLOURS.len() * 4);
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
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {height}" width="{WIDTH}" font-family="sans-serif" font-size="13">
<title>{title}</title>{MARK}
<rect width="100%" height="100%" fill="#fff"/>
{}
</svg>
"##,
        parts.join("\n")
    )
}

fn line(points: &[[f64; 2]], pen: &str) -> String {
    let points = points.iter().map(|[x, y]| format!("{x:.1},{y:.1}")).join(" ");
    format!(r#"<polyline points="{points}" fill="none" {pen}/>"#)
}

fn text([x, y]: [f64; 2], style: &str, words: &str) -> String {
    let words = printable(words).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    format!(r#"<text x="{x:.1}" y="{y:.1}" {style}>{words}</text>"#)
}
