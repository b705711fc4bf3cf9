//! Telling source code and small text files from all others.

use std::fs::File;
use std::io::Read;
use std::path::Path;

/// Far more than a puzzle's input, a script or a file of settings takes.
const SMALL_BYTES: u64 = 256 << 10;
/// As for git, a file is text if there is no zero among this many bytes at its start.
const TELLING_BYTES: u64 = 8000;

const COMPILED: &str =
    "c cc cpp cs cxx d f90 fs go h hpp hs java kt m ml nim pas rs scala swift zig";
const INTERPRETED: &str = "cjs clj dart ex exs jl js lisp lua mjs php pl pm py r rb sh ts";

/// Whether a `file` of so many `bytes` is source code or a small text file.
pub(super) fn is_source_or_small(file: &Path, bytes: u64) -> bool {
    let mut start = Vec::new();
    (bytes <= SMALL_BYTES || is_compiled(file) || has_extension(file, INTERPRETED))
        && File::open(file).and_then(|it| it.take(TELLING_BYTES).read_to_end(&mut start)).is_ok()
        && !start.contains(&0)
}

/// Whether it is source code that a binary is built from.
pub(super) fn is_compiled(file: &Path) -> bool {
    has_extension(file, COMPILED)
}

fn has_extension(file: &Path, list: &str) -> bool {
    file.extension().is_some_and(|it| list.split(' ').any(|known| it.eq_ignore_ascii_case(known)))
}
