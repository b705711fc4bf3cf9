//! The folder that holds a program's input, and is deleted afterwards.
//!
//! For a program that opens a fixed name, it is also a stand-in for the current folder. That has
//! real folders along the paths that matter, and links to all else, so relative paths resolve as
//! usual, `..` too. The user's own file of that name is the one thing left out.

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Component, Path, PathBuf};
use std::{env, fs};

use itertools::{Itertools, chain};
use tempfile::TempDir;

use crate::error::Error;

/// Small files near the program are copied, not linked: Node follows a link to find a script's own
/// folder, and a program that writes a file should not write the user's.
const MOST_COPIED_BYTES: u64 = 32 << 20;
const SMALL_FILE_BYTES: u64 = 1 << 20;

pub(super) struct Scratch {
    _folder: TempDir,
    input: PathBuf,
    working_folder: Option<PathBuf>,
}

impl Scratch {
    /// `words` are the command's, some of which may name its files.
    pub fn new(input_file: Option<&Path>, words: &[OsString]) -> Result<Self, Error> {
        let folder =
            tempfile::Builder::new().prefix("runner-").tempdir().map_err(Error::Scratch)?;
        let root = std::path::absolute(folder.path()).map_err(Error::Scratch)?;
        let Some(name) = input_file else {
            return Ok(Self {
                input: root.join("input.txt"),
                working_folder: None,
                _folder: folder,
            });
        };
        let here = env::current_dir().map_err(Error::Scratch)?;
        let input =
            resolve(&here, name).filter(|_| name.file_name().is_some()).ok_or_else(|| {
                Error::Usage(
                    "--input-file: give a file's name relative to the current folder".to_owned(),
                )
            })?;
        let files = words
            .iter()
            .filter_map(|word| resolve(&here, Path::new(word)))
            .filter(|file| file.is_file());
        let files = chain!([input.clone()], files).collect_vec();
        let near =
            chain!([here.as_path()], files.iter().filter_map(|file| file.parent())).collect_vec();

        let scratch = Self {
            input: within(&root, &input),
            working_folder: Some(within(&root, &here)),
            _folder: folder,
        };
        // The input is there first, so that nothing of the user's is linked in its place.
        let made = near.iter().try_for_each(|near| fs::create_dir_all(within(&root, near)));
        made.and_then(|()| scratch.write(b"")).map_err(Error::Scratch)?;
        let mut allowance = MOST_COPIED_BYTES;
        for real in
            chain!(near.iter().copied(), near.iter().flat_map(|near| near.ancestors())).unique()
        {
            let mut none = 0;
            mirror(
                real,
                &within(&root, real),
                if near.contains(&real) { &mut allowance } else { &mut none },
            );
        }
        Ok(scratch)
    }

    pub fn working_folder(&self) -> Option<&Path> {
        self.working_folder.as_deref()
    }

    /// Writes the input as a new file, so never through a link, and returns its path.
    pub fn write(&self, input: &[u8]) -> io::Result<PathBuf> {
        let _ = fs::remove_file(&self.input);
        fs::File::create_new(&self.input)?.write_all(input)?;
        Ok(self.input.clone())
    }
}

/// Where a relative `path` leads from `here`.
fn resolve(here: &Path, path: &Path) -> Option<PathBuf> {
    let mut resolved = here.to_owned();
    for component in path.components() {
        match component {
            Component::Normal(name) => resolved.push(name),
            Component::CurDir => {}
            Component::ParentDir if resolved.pop() => {}
            _ => return None,
        }
    }
    Some(resolved)
}

/// The stand-in for an absolute `path`.
fn within(root: &Path, path: &Path) -> PathBuf {
    root.join(
        path.components().filter(|part| matches!(part, Component::Normal(_))).collect::<PathBuf>(),
    )
}

/// Gives `stand_in` each entry of `real` that it lacks. One that cannot be read or linked is left
/// out: if the program needs it, its own error says so.
fn mirror(real: &Path, stand_in: &Path, allowance: &mut u64) {
    for entry in fs::read_dir(real).into_iter().flatten().flatten() {
        let (from, to) = (entry.path(), stand_in.join(entry.file_name()));
        if to.symlink_metadata().is_ok() {
            continue;
        }
        let size =
            entry.metadata().ok().filter(|file| file.is_file()).map(|file| file.len().max(1));
        match size.filter(|&size| size <= SMALL_FILE_BYTES.min(*allowance)) {
            Some(size) if fs::copy(&from, &to).is_ok() => *allowance -= size,
            _ => drop(link(&from, &to)),
        }
    }
}

#[cfg(unix)]
fn link(from: &Path, to: &Path) -> io::Result<()> {
    std::os::unix::fs::symlink(from, to)
}

/// A symbolic link needs Developer Mode, which a hard link to a file does not.
#[cfg(windows)]
fn link(from: &Path, to: &Path) -> io::Result<()> {
    if from.is_dir() {
        std::os::windows::fs::symlink_dir(from, to)
    } else {
        fs::hard_link(from, to)
    }
}
