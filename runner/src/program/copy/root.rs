//! Which of the user's folders is copied.

use std::env;
use std::path::{Component, Path, PathBuf};

use dunce::canonicalize;

use super::venv;
use crate::error::Error;

/// All paths here are absolute, and pass through no link.
pub(super) struct Root {
    pub path: PathBuf,
    /// The current folder, which is inside it.
    pub here: PathBuf,
    /// Whether it is only the folder above the current one, and so may hold anything of the user's.
    /// Its files are then *sifted*: only source code and small text files are copied.
    pub is_sifted: bool,
    home: Option<PathBuf>,
    shared: Vec<PathBuf>,
}

impl Root {
    pub fn find(chosen: Option<&Path>) -> Result<Self, Error> {
        let here = env::current_dir().and_then(canonicalize).map_err(Error::Scratch)?;
        let shared = [env::temp_dir(), "/tmp".into(), "/var/tmp".into()];
        let mut root = Self {
            path: here.clone(),
            is_sifted: false,
            home: crate::program::home().and_then(|home| canonicalize(home).ok()),
            shared: shared.iter().flat_map(canonicalize).collect(),
            here,
        };
        if let Some(chosen) = chosen {
            let path = canonicalize(chosen).ok().filter(|path| root.here.starts_with(path));
            root.path = path.ok_or_else(|| {
                Error::Usage("--root: give the current folder, or one above it".to_owned())
            })?;
        } else {
            let work_tree = root.here.ancestors().find(|folder| folder.join(".git").exists());
            let work_tree = work_tree.filter(|it| !root.is_too_wide(it));
            let above = root.here.parent().filter(|it| !root.is_too_wide(it));
            // A virtual environment works only as a whole, and shows that the folder is a project.
            root.is_sifted = work_tree.is_none() && above.is_some_and(|it| !venv::is_venv(it));
            root.path = work_tree.or(above).unwrap_or(&root.here).to_owned();
        }
        Ok(root)
    }

    /// Whether it holds far more than a project: a home, what is above one, or a shared folder.
    pub fn is_too_wide(&self, folder: &Path) -> bool {
        let holds_homes = |it: &Path| it == Path::new("/home") || it == Path::new("/Users");
        folder.parent().is_none_or(holds_homes)
            || holds_homes(folder)
            || self.home.as_ref().is_some_and(|home| home.starts_with(folder))
            || self.shared.iter().any(|shared| shared == folder)
    }

    pub fn is_wide(&self) -> bool {
        self.is_too_wide(&self.path)
    }

    /// An absolute `path` as one that starts with the root's, if it leads there. Links inside the
    /// root are not followed, since the copy has them too.
    pub fn enter(&self, path: &Path) -> Option<PathBuf> {
        let goes_down = |rest: &Path| !rest.components().any(|it| it == Component::ParentDir);
        let splits = path.ancestors().filter_map(|top| Some((top, path.strip_prefix(top).ok()?)));
        let entered = splits.filter(|(_, rest)| goes_down(rest)).filter_map(|(top, rest)| {
            let top = canonicalize(top).ok().filter(|top| top.starts_with(&self.path))?;
            Some(top.components().chain(rest.components()).collect::<PathBuf>())
        });
        entered.last().filter(|path| !is_of_the_system(path))
    }
}

/// Whether it is among what only looks like files.
pub(super) fn is_of_the_system(path: &Path) -> bool {
    ["/proc", "/sys", "/dev"].iter().any(|top| path.starts_with(top))
        && !path.starts_with("/dev/shm")
}

/// Where an absolute `path` leads, though its end may not exist.
pub(super) fn resolve(path: &Path) -> PathBuf {
    let mut resolved = PathBuf::new();
    for component in path.components() {
        if component == Component::ParentDir {
            resolved.pop();
        } else {
            resolved.push(component);
        }
        if resolved.has_root() {
            resolved = canonicalize(&resolved).unwrap_or(resolved);
        }
    }
    resolved
}
