//! Writing a file all at once, or not at all.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::error::{Error, Problem};

/// Replaces the file at `path` with `bytes`. If that fails, what was there stays as it was.
pub fn write_whole(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    replace(path, bytes).map_err(|error| Problem::Unwritable(error).of(path.display()))
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // Through a link, so that the link itself survives.
    let path = behind_links(std::path::absolute(path)?)?;
    let existing = fs::metadata(&path).ok();
    if existing.as_ref().is_some_and(|file| !file.is_file() || file.permissions().readonly()) {
        return Err(io::Error::other("it is read-only, or not a plain file"));
    }

    // Created like any other file, since a temporary file would be private to its owner.
    let folder = path.parent().unwrap_or(&path);
    if !folder.is_dir() {
        return Err(io::Error::other(format!("the folder {} does not exist", folder.display())));
    }
    let draft = tempfile::Builder::new().make_in(folder, |draft| fs::File::create_new(draft));
    let mut draft = draft.map_err(|error| io::Error::from(error.kind()))?;
    draft.as_file_mut().write_all(bytes)?;
    if let Some(existing) = existing {
        draft.as_file().set_permissions(existing.permissions())?;
    }
    draft.as_file().sync_all()?;
    draft.persist(&path)?;
    Ok(())
}

/// The file that `path` leads to, which need not exist yet.
fn behind_links(mut path: PathBuf) -> io::Result<PathBuf> {
    // As many as Linux follows.
    for _ in 0..40 {
        let Ok(target) = fs::read_link(&path) else { return Ok(path) };
        path = path.parent().unwrap_or(&path).join(target);
    }
    Err(io::Error::other("its links lead in a circle"))
}
