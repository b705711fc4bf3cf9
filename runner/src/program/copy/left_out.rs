//! What the copy lacks, and how to say so.

use std::path::{Path, PathBuf};

use engine::words;
use itertools::{Itertools, chain};

use super::budget::Budget;
use super::root::{Root, resolve};

const MOST_NAMES: usize = 4;

/// Each list has the nearest to the program first.
pub(super) struct LeftOut {
    budget: Budget,
    pub too_much: Vec<PathBuf>,
    /// Links to a home folder, or the like.
    pub too_wide: Vec<PathBuf>,
    pub failed: Vec<PathBuf>,
    /// What is outside the current folder, and neither source code nor a small text file.
    pub sifted_out: Vec<PathBuf>,
    /// The folders that were looked through. Others are in the copy only as a way to these.
    pub filled: Vec<PathBuf>,
}

impl LeftOut {
    pub fn new(budget: Budget) -> Self {
        Self {
            budget,
            too_much: Vec::new(),
            too_wide: Vec::new(),
            failed: Vec::new(),
            sifted_out: Vec::new(),
            filled: Vec::new(),
        }
    }

    /// Whether the copy lacks nothing of a file or folder that it has.
    pub fn is_whole(&self, path: &Path) -> bool {
        let real = resolve(path);
        let mut all = chain!(&self.too_much, &self.too_wide, &self.failed, &self.sifted_out);
        (real.is_file() || self.filled.contains(&real)) && !all.any(|it| it.starts_with(&real))
    }

    pub fn hints(&self, root: &Root) -> Vec<String> {
        let limit = format!("to stay within {}. Raise that with --copy-limit MIB", self.budget);
        let lists = [
            (&self.too_much, limit.as_str()),
            (&self.too_wide, "since a link to a home or a shared folder is not followed"),
            (&self.failed, "which could not be copied"),
            (&self.sifted_out, "from the folder above. To copy all of that, give `--root ..`"),
        ];
        let lacks = lists.into_iter().filter(|(paths, _)| !paths.is_empty());
        let lacks = lacks
            .map(|(paths, why)| format!("The copy was made without {}, {why}.", list(paths, root)));
        let wide = root.is_wide().then(|| {
            "The copy was made of a folder that is too wide to copy whole: it had only the visible files at the top, and the folders of the files that you named. If the program needs more, run it from a folder of its own.".to_owned()
        });
        lacks.chain(wide).collect()
    }
}

fn list(paths: &[PathBuf], root: &Root) -> String {
    let short = |path: &PathBuf| name(path.strip_prefix(&root.path).unwrap_or(path));
    let names = paths.iter().take(MOST_NAMES).map(short).join(", ");
    match paths.len().saturating_sub(MOST_NAMES) {
        0 => names,
        more => format!("{names} and {} more", words::count(more as u64)),
    }
}

fn name(path: &Path) -> String {
    words::printable(&path.to_string_lossy())
}
