//! The folder that holds a program's input and its private copy, and is deleted afterwards.
//!
//! A run that is killed cannot delete its folder, so the next run does. Each run holds a lock on a
//! file in its folder, and the system frees that lock however the run ends.

use std::env;
use std::fs::{self, DirEntry, File};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::{TempDir, TempPath};

use super::quoting::is_plain;

const PREFIX: &str = "runner-";
const INPUT_STEM: &str = "input";

pub(super) struct Scratch {
    // First, so that it is closed before its folder is deleted.
    _lock: File,
    folder: TempDir,
}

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
        let folder = builder.prefix(PREFIX).tempdir_in(&parent)?;
        // The file gets its name only once it is locked, so no other run can find it free. On a
        // file system with no locks it never does, and other runs leave the folder alone.
        let unnamed = folder.path().join("lock");
        let lock = File::create_new(&unnamed)?;
        if lock.try_lock().is_ok() {
            fs::rename(unnamed, lock_of(folder.path()))?;
        }
        let others = fs::read_dir(parent).into_iter().flatten().flatten();
        for other in others.filter(|it| is_scratch(it) && it.path() != folder.path()) {
            // What cannot be removed now is left for a later run.
            let _ = remove_if_abandoned(&other.path());
        }
        Ok(Self { _lock: lock, folder })
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    /// Writes the input under a name that no run has had, since a program may keep its results by
    /// the name of its input.
    pub fn write(&self, input: &[u8]) -> io::Result<GivenInput> {
        // With no digit or vowel, a program cannot find a day or a word such as "test" in it.
        let letter = |byte: u8| char::from(b"bcdfghjklmnpqrvw"[usize::from(byte % 16)]);
        let letters = RandomState::new().hash_one(()).to_le_bytes().map(letter);
        let stem = format!("{INPUT_STEM}-{}", String::from_iter(letters));
        let mut builder = tempfile::Builder::new();
        let mut file =
            builder.prefix(&stem).rand_bytes(0).suffix(".txt").tempfile_in(self.path())?;
        file.write_all(input)?;
        Ok(GivenInput { path: file.into_temp_path(), stem })
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        remove_inner_folders(self.path());
    }
}

/// The file with one run's input, which is deleted when this is dropped.
pub(super) struct GivenInput {
    pub path: TempPath,
    stem: String,
}

impl GivenInput {
    /// A run's `output` with one name for every input, so that the lines of two runs compare.
    pub fn with_plain_name(&self, output: &str) -> String {
        output.replace(&self.stem, INPUT_STEM)
    }
}

/// It is named after its folder, so that a folder that the user has made or renamed has none.
fn lock_of(folder: &Path) -> PathBuf {
    folder.join(folder.file_name().unwrap_or_default()).with_extension("lock")
}

/// Whether it may be a scratch folder of this user's. A link to a folder is not.
fn is_scratch(entry: &DirEntry) -> bool {
    #[cfg(unix)]
    let is_ours = |about: &fs::Metadata| {
        std::os::unix::fs::MetadataExt::uid(about) == rustix::process::geteuid().as_raw()
    };
    // There, each user has a temporary folder of their own.
    #[cfg(windows)]
    let is_ours = |_: &fs::Metadata| true;
    entry.file_name().to_string_lossy().starts_with(PREFIX)
        && entry.metadata().is_ok_and(|about| about.is_dir() && is_ours(&about))
}

fn remove_if_abandoned(folder: &Path) -> io::Result<()> {
    let lock = File::options().write(true).open(lock_of(folder))?;
    lock.try_lock()?;
    remove_inner_folders(folder);
    drop(lock);
    fs::remove_dir_all(folder)
}

/// These go before the lock file, so that a later run can finish a removal that is cut short.
fn remove_inner_folders(top: &Path) {
    for folder in inner_folders(top) {
        if fs::remove_dir_all(&folder).is_err() {
            #[cfg(unix)]
            make_writable(&folder);
            let _ = fs::remove_dir_all(folder);
        }
    }
}

fn inner_folders(top: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(top).into_iter().flatten().flatten();
    let inner = entries.filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_dir()));
    inner.map(|entry| entry.path()).collect()
}

/// A program may leave folders that cannot be emptied, as Go does.
#[cfg(unix)]
fn make_writable(top: &Path) {
    let mut folders = vec![top.to_owned()];
    while let Some(folder) = folders.pop() {
        let _ = fs::set_permissions(&folder, std::os::unix::fs::PermissionsExt::from_mode(0o700));
        folders.extend(inner_folders(&folder));
    }
}
