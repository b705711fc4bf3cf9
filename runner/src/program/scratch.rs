//! The folder that holds a program's input and its private copy, and is deleted afterwards.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::{env, fs};

use tempfile::TempDir;

use super::quoting::is_plain;

pub(super) struct Scratch(TempDir);

impl Scratch {
    /// Only its owner can read it, and on Unix its path needs no quotes in a shell.
    pub fn new() -> io::Result<Self> {
        let mut parent = dunce::canonicalize(env::temp_dir())?;
        if cfg!(unix) && !parent.to_str().is_some_and(|path| path.chars().all(is_plain)) {
            parent = dunce::canonicalize("/tmp")?;
        }
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
        builder.prefix("runner-").tempdir_in(parent).map(Self)
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    /// Writes the input as a new file, so never through a link, and returns its path.
    pub fn write(&self, input: &[u8]) -> io::Result<PathBuf> {
        let path = self.path().join("input.txt");
        let _ = fs::remove_file(&path);
        fs::File::create_new(&path)?.write_all(input)?;
        Ok(path)
    }
}

#[cfg(unix)]
impl Drop for Scratch {
    fn drop(&mut self) {
        if fs::remove_dir_all(self.path()).is_err() {
            unlock(self.path());
        }
    }
}

/// A program may leave folders that cannot be emptied, as Go does.
#[cfg(unix)]
fn unlock(top: &Path) {
    let mut folders = vec![top.to_owned()];
    while let Some(folder) = folders.pop() {
        let _ = fs::set_permissions(&folder, std::os::unix::fs::PermissionsExt::from_mode(0o700));
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        let inner = entries.filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_dir()));
        folders.extend(inner.map(|entry| entry.path()));
    }
}
