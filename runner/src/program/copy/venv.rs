//! What a Python virtual environment needs in order to work in another place.

use std::fs;
use std::path::{Path, PathBuf};

use super::mirror::Mirror;

const LARGEST_SCRIPT_BYTES: u64 = 1 << 20;

pub(super) fn is_venv(folder: &Path) -> bool {
    folder.join("pyvenv.cfg").is_file()
}

fn is_in_bin(file: &Path) -> bool {
    let folder = file.parent().filter(|it| it.ends_with("bin") || it.ends_with("Scripts"));
    folder.and_then(Path::parent).is_some_and(is_venv)
}

/// The text for the copy of a script or an editable install, whose paths would lead back.
pub(super) fn moved_text(file: &Path, bytes: u64, root: &Path, mirror: &Mirror) -> Option<String> {
    let name = file.file_name()?.to_str()?;
    let is_install = file.parent()?.ends_with("site-packages")
        && (name.ends_with(".pth")
            || name.ends_with(".egg-link")
            || name.starts_with("__editable__"));
    if bytes > LARGEST_SCRIPT_BYTES || !(is_install || is_in_bin(file)) {
        return None;
    }
    let (text, place) = (fs::read_to_string(file).ok()?, mirror.place(root));
    let (root, place) = (root.to_str()?, place.to_str()?);
    let is_of_path = |c: char| c.is_alphanumeric() || "._-".contains(c);
    let mut moved = text.clone();
    for (at, _) in text.rmatch_indices(root) {
        let end = at + root.len();
        if !text[..at].ends_with(is_of_path) && !text[end..].starts_with(is_of_path) {
            moved.replace_range(at..end, place);
        }
    }
    Some(moved)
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
