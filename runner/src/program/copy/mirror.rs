//! Where the user's paths are in the copy. Whole paths are mirrored, so `..` leads where it did.

use std::path::{Component, Path, PathBuf};

pub(super) struct Mirror {
    pub base: PathBuf,
}

impl Mirror {
    /// The place of an absolute `path` that has no `..`.
    pub fn place(&self, path: &Path) -> PathBuf {
        let names = path.components().filter(|part| matches!(part, Component::Normal(_)));
        self.base.components().chain(names).collect()
    }

    /// `text` with the user's own paths for the copy's.
    pub fn restore(&self, text: &str, root: &Path) -> String {
        // The root first, to give it back its drive on Windows.
        text.replace(&*self.place(root).to_string_lossy(), &root.to_string_lossy())
            .replace(&*self.base.to_string_lossy(), "")
    }
}
