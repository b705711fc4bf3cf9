//! What both charts are drawn with: axes, lines, words, and the page around them.

use std::ops::RangeInclusive;
use std::time::Duration;

use engine::words::printable;
use itertools::Itertools;

/// Every chart of ours has this in it, so that it can be told from a file of the user's.
pub const MARK: &str = "<desc>runner bench";
pub const WIDTH: f64 = 720.0;
pub const MARGIN: f64 = 20.0;
/// The attributes of a line of the grid, and of words that matter less.
pub const GRID: &str = r#"class="grid""#;
pub const FAINT: &str = r#"class="faint""#;

/// A chart has a background of its own, so it can be read on any page. It turns dark if the reader
/// prefers that.
const STYLE: &str = "\
.paper { fill: #fff } text { fill: #1f2328 } .faint { fill: #59636e } .grid { stroke: #ddd }
@media (prefers-color-scheme: dark) {
.paper { fill: #0d1117 } text { fill: #f0f6fc } .faint { fill: #9ea7b3 } .grid { stroke: #343b44 }
}";

/// A whole SVG file: a `title`, a `subtitle` below it, and the `parts` of the chart.
pub fn page(title: &str, subtitle: &str, parts: &[String], height: f64) -> String {
    let heading = text([MARGIN, 28.0], r#"font-size="17" font-weight="bold""#, title);
    let subtitle = text([MARGIN, 48.0], FAINT, subtitle);
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {height}" width="{WIDTH}" font-family="sans-serif" font-size="13">
<title>{title}</title>{MARK}</desc>
<style>{STYLE}</style>
<rect class="paper" width="100%" height="100%" rx="6"/>
{heading}
{subtitle}
{}
</svg>
"#,
        parts.join("\n")
    )
}

/// A time as a value for an [`Axis`], whose scale has no place for zero.
pub fn nanos(time: Duration) -> f64 {
    time.as_nanos().max(1) as f64
}

/// An axis that spans whole powers of ten.
pub struct Axis {
    powers: RangeInclusive<i32>,
    pixels: [f64; 2],
}

impl Axis {
    pub fn over(values: impl Iterator<Item = f64>, pixels: [f64; 2]) -> Self {
        let (least, most) = values.map(f64::log10).minmax().into_option().unwrap_or_default();
        let first = least.floor() as i32;
        Self { powers: first..=(most.ceil() as i32).max(first + 1), pixels }
    }

    pub fn at(&self, value: f64) -> f64 {
        let (first, last) = (f64::from(*self.powers.start()), f64::from(*self.powers.end()));
        self.pixels[0]
            + (value.log10() - first) / (last - first) * (self.pixels[1] - self.pixels[0])
    }

    /// Each power of ten, and its place.
    pub fn ticks(&self) -> impl Iterator<Item = (u64, f64)> {
        self.powers.clone().map(|power| 10_f64.powi(power)).map(|it| (it as u64, self.at(it)))
    }
}

pub fn line(points: &[[f64; 2]], pen: &str) -> String {
    let points = points.iter().map(|[x, y]| format!("{x:.1},{y:.1}")).join(" ");
    format!(r#"<polyline points="{points}" fill="none" {pen}/>"#)
}

pub fn text([x, y]: [f64; 2], style: &str, words: &str) -> String {
    let words = printable(words).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");
    format!(r#"<text x="{x:.1}" y="{y:.1}" {style}>{words}</text>"#)
}
