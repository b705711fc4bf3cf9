//! The times of the files that we write, by which `make`, Cargo and Python know what to build.

use std::collections::HashSet;
use std::fs::File;
use std::io;
use std::path::PathBuf;
use std::time::{Duration, SystemTime};

use dunce::canonicalize;
use itertools::Itertools;

/// Some tools and file systems tell times apart only by whole seconds.
const STEP: Duration = Duration::from_secs(1);

#[derive(Default)]
pub(super) struct Stamps {
    last: Option<SystemTime>,
    ahead: HashSet<PathBuf>,
}

impl Stamps {
    /// Makes a file newer than all that has been built, and than it ever was.
    pub fn put_ahead(&mut self, path: PathBuf, file: &File) -> io::Result<()> {
        let now = SystemTime::now();
        let stamp = *self.last.insert(self.last.map_or(now, |last| last.max(now)) + STEP);
        file.set_modified(stamp)?;
        self.ahead.insert(path);
        Ok(())
    }

    /// Makes those files older than what a run has built from them, so it is not built again.
    pub fn put_back(&mut self, run_started: SystemTime) {
        // The run may have put a link in a file's place.
        let is_ours =
            |path: &PathBuf| path.is_file() && canonicalize(path).is_ok_and(|it| it == *path);
        for path in self.ahead.drain().filter(is_ours) {
            // If this fails, the only cost is another build.
            let file = File::options().read(true).write(cfg!(windows)).open(path);
            let _ = file.and_then(|file| file.set_modified(run_started - STEP));
        }
    }
}

/// Without what `make` says of a file from the future.
pub(super) fn without_warnings(stderr: &str) -> String {
    let is_warning = |line: &str| {
        line.contains("Clock skew detected")
            || (line.contains("has modification time") && line.contains("in the future"))
    };
    stderr.split_inclusive('\n').filter(|line| !is_warning(line)).join("")
}
