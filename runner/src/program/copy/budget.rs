//! How much the copy may hold.

use std::fmt;
use std::path::Path;

use engine::words;
use walkdir::WalkDir;

const USUAL_MIB: u64 = 256;
const USUAL_FILES: u64 = 50_000;

#[derive(Clone, Copy)]
pub(super) struct Budget {
    bytes: u64,
    /// Folders and links count too.
    files: u64,
}

impl Budget {
    pub fn new(mib: Option<u64>) -> Self {
        let mib = mib.unwrap_or(USUAL_MIB);
        Self {
            bytes: mib.saturating_mul(1 << 20),
            files: mib.saturating_mul(USUAL_FILES) / USUAL_MIB,
        }
    }

    pub fn is_spent(self) -> bool {
        self.files == 0
    }

    /// Whether a file fits. One that does not is still counted, so that every walk ends soon.
    pub fn take(&mut self, bytes: u64) -> bool {
        let fits = !self.is_spent() && bytes <= self.bytes;
        self.files = self.files.saturating_sub(1);
        self.bytes -= if fits { bytes } else { 0 };
        fits
    }

    pub fn has_room_for(mut self, folder: &Path) -> bool {
        let all = WalkDir::new(folder).into_iter().flatten().flat_map(|entry| entry.metadata());
        all.into_iter().all(|about| self.take(if about.is_file() { about.len() } else { 0 }))
    }
}

impl fmt::Display for Budget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} MiB and {} files", self.bytes >> 20, words::count(self.files))
    }
}
