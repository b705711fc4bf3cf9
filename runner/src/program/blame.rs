//! The lines of a program's source that its error points to.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use regex_lite::Regex;

use crate::input;

/// A stack trace is looked at this far from each end: languages differ in which is the innermost.
const LINES_AT_EACH_END: usize = 20;
const LONGEST_LINE: usize = 200;

/// `File "a b.py", line 7`, or `src/a.rs:7`.
static PLACE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"File "([^"]+)", line (\d+)|([^\s:('"]+\.\w+):(\d+)"#).expect("it is valid")
});

/// `locate` gives the file that the program knows by some path.
pub(super) fn blamed_lines(stderr: &str, locate: impl Fn(&Path) -> PathBuf) -> Vec<String> {
    let line_at = |message: &str| {
        let (_, [path, number]) = PLACE.captures(message.get(..1000).unwrap_or(message))?.extract();
        let path = Some(locate(Path::new(path))).filter(|path| path.is_file())?;
        let source = String::from_utf8(input::read_file(&path).ok()?).ok()?;
        let line = source.lines().nth(number.parse::<usize>().ok()?.checked_sub(1)?)?;
        Some(line.trim().chars().take(LONGEST_LINE).collect())
    };
    let ends =
        stderr.lines().rev().take(LINES_AT_EACH_END).chain(stderr.lines().take(LINES_AT_EACH_END));
    ends.filter_map(line_at).collect()
}
