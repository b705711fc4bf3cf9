//! What a Python virtual environment needs in order to work in another place.

use std::fs;
use std::path::{Path, PathBuf};

pub(super) fn is_venv(folder: &Path) -> bool {
    folder.join("pyvenv.cfg").is_file()
}

fn is_in_bin(file: &Path) -> bool {
    let folder = file.parent().filter(|it| it.ends_with("bin") || it.ends_with("Scripts"));
    folder.and_then(Path::parent).is_some_and(is_venv)
}

/// The libraries that the interpreter behind `link` may look for beside itself, as uv's does.
pub(super) fn libraries(link: &Path, interpreter: &Path) -> Vec<PathBuf> {
    let Some(prefix) = interpreter.ancestors().nth(2).filter(|_| is_in_bin(link)) else {
        return Vec::new();
    };
    let is_shared = |name: &str| name.starts_with("libpython") && !name.ends_with(".a");
    let entries = fs::read_dir(prefix.join("lib")).into_iter().flatten().flatten();
    let shared = entries.filter(|entry| entry.file_name().to_str().is_some_and(is_shared));
    // The last is that of Apple's framework.
    let paths = shared.map(|entry| entry.path()).chain([prefix.join("Python3")]);
    paths.filter(|path| path.is_file()).collect()
}
