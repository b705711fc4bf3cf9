//! Searching a folder, such as somebody's whole repository, for the files that may be inputs.
//!
//! Directly in the folder, every file is read but Markdown and `.answers`. A file that looks like a
//! damaged input is an error if its path names that input's day, or names none and lies directly in
//! the folder. For a file in this workspace, that path begins at the workspace's top.

use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use walkdir::{DirEntry, WalkDir};

use crate::error::Problem;

/// Folders that tools fill, often with copies of the inputs. `bin` is not among them, since Rust
/// programs have their source there.
const BUILD_FOLDERS: [&str; 16] = [
    "__pycache__",
    "_build",
    "build",
    "cmake-build-debug",
    "cmake-build-release",
    "debug",
    "dist",
    "dist-newstyle",
    "node_modules",
    "obj",
    "out",
    "release",
    "site-packages",
    "target",
    "venv",
    "zig-cache",
];

const INPUT_EXTENSIONS: [&str; 12] =
    ["txt", "text", "in", "inp", "input", "dat", "data", "aoc", "ex", "example", "sample", "test"];

/// The files in and below `folder` that may be inputs, in order of name.
pub(super) fn possible_inputs(folder: &Path) -> Result<Vec<PathBuf>, Problem> {
    let (mut files, mut is_empty) = (Vec::new(), true);
    for entry in WalkDir::new(folder).min_depth(1).into_iter().filter_entry(is_searched) {
        match entry {
            Ok(entry) if !entry.file_type().is_dir() => {
                is_empty = false;
                files.extend(may_be_an_input(&entry).then(|| entry.into_path()));
            }
            Err(error) if error.depth() == 0 => {
                return Err(error
                    .into_io_error()
                    .map_or(Problem::other("cannot list it"), Problem::Unreadable));
            }
            // Somebody's repository may well hold a folder that is closed to them, such as a
            // database's.
            _ => {}
        }
    }
    if is_empty {
        return Err(Problem::other("this folder holds no inputs"));
    }
    files
        .sort_by_cached_key(|path| (path.iter().map(in_natural_order).collect_vec(), path.clone()));
    Ok(files)
}

/// Whether a file has no extension, or one such as `.txt`, `.in` or `.15`.
pub(super) fn is_named_like_an_input(file: &Path) -> bool {
    file.extension().is_none_or(|extension| {
        is_one_of(extension, &INPUT_EXTENSIONS)
            || extension.as_encoded_bytes().iter().all(u8::is_ascii_digit)
    })
}

fn is_searched(entry: &DirEntry) -> bool {
    let is_hidden = entry.file_name().as_encoded_bytes().starts_with(b".");
    let is_built = entry.file_type().is_dir() && is_one_of(entry.file_name(), &BUILD_FOLDERS);
    !is_hidden && !is_built
}

/// Directly in the folder nearly any name will do, such as `scan.csv`. Further down the name alone
/// decides, so that a large tree of source code takes no longer to search than to list.
fn may_be_an_input(entry: &DirEntry) -> bool {
    let path = entry.path();
    let is_never_one =
        || path.extension().is_some_and(|it| is_one_of(it, &["answers", "md", "markdown"]));
    // A broken link stays in, to be reported. A pipe does not: reading it could block.
    let is_a_file =
        || entry.file_type().is_file() || fs::metadata(path).map_or(true, |it| it.is_file());
    (is_named_like_an_input(path) || (entry.depth() == 1 && !is_never_one())) && is_a_file()
}

fn is_one_of(name: &OsStr, names: &[&str]) -> bool {
    names.iter().any(|other| name.eq_ignore_ascii_case(other))
}

/// A key by which `day2` comes before `day10`: every number is padded to one length.
fn in_natural_order(name: &OsStr) -> String {
    let name = name.to_string_lossy();
    let runs = name.chars().chunk_by(char::is_ascii_digit);
    let padded =
        |(is_number, run): (bool, String)| if is_number { format!("{run:0>20}") } else { run };
    runs.into_iter().map(|(is_number, run)| padded((is_number, run.collect()))).collect()
}
