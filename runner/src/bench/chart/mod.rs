//! `bench --out`: the timings as a chart, in SVG.

mod days;
mod growth;
mod pens;
mod svg;

use std::path::Path;

use engine::words::printable;

use super::Results;
use super::comparison::Comparison;
use crate::error::{Error, Problem};
use crate::{input, output};

/// Refuses to draw over anything but an earlier chart, or an empty file.
pub fn check_replaceable(path: &Path) -> Result<(), Error> {
    if path.extension().is_none_or(|it| !it.eq_ignore_ascii_case("svg")) {
        return Err(Error::Usage("--out takes a name that ends in .svg".to_owned()));
    }
    let is_ours =
        |bytes: Vec<u8>| bytes.is_empty() || String::from_utf8_lossy(&bytes).contains(svg::MARK);
    if !path.exists() || (path.is_file() && input::read_file(path).is_ok_and(is_ours)) {
        return Ok(());
    }
    Err(Problem::other("it exists and is not such a chart; give --out another name")
        .of(path.display()))
}

pub(super) fn write(results: &Results<'_>, path: &Path) -> Result<(), Error> {
    let chart = match results.options.sizes.is_empty() {
        true => days::draw(&Comparison::of(results)),
        false => growth::draw(results),
    };
    output::write_whole(path, chart.as_bytes())?;
    output::remark(&format!("Wrote {}", printable(&path.display().to_string())));
    Ok(())
}
