//! Copying one file, link or folder.

use std::fs::{self, File, Metadata};
use std::io::{self, Read};
use std::path::Path;

/// Copies a file with its mode. Unless it `is_stale`, it keeps its time too, so that what was built
/// from it is still up to date. `content` replaces its own.
pub(super) fn copy(
    from: &Path,
    to: &Path,
    about: &Metadata,
    content: Option<&[u8]>,
    is_stale: bool,
) -> io::Result<()> {
    // No more than was counted, even if it grows.
    let mut original = File::open(from)?.take(about.len());
    let mut copy = File::create_new(to)?;
    let copied = match content {
        Some(mut content) => io::copy(&mut content, &mut copy),
        None => io::copy(&mut original, &mut copy),
    };
    copied.inspect_err(|_| drop(fs::remove_file(to)))?;
    if !is_stale {
        copy.set_modified(about.modified()?)?;
    }
    copy.set_permissions(permissions(about))
}

/// Gives a filled folder the mode and the time of the user's. It does without them if it must.
pub(super) fn finish_folder(from: &Path, to: &Path) {
    let _ = fs::metadata(from).and_then(|about| {
        fs::set_permissions(to, permissions(&about))?;
        File::open(to)?.set_modified(about.modified()?)
    });
}

/// An empty repository, so that a program can still ask git for the top of its work tree.
pub(super) fn empty_git(to: &Path) -> io::Result<()> {
    fs::create_dir_all(to.join("objects"))?;
    fs::create_dir_all(to.join("refs"))?;
    fs::write(to.join("HEAD"), "ref: refs/heads/main\n")
}

/// The copy is ours: we can read it and empty its folders, and it runs as nobody else.
#[cfg(unix)]
fn permissions(about: &Metadata) -> fs::Permissions {
    use std::os::unix::fs::PermissionsExt;
    let ours = if about.is_dir() { 0o700 } else { 0o400 };
    fs::Permissions::from_mode(about.permissions().mode() & 0o777 | ours)
}

#[cfg(windows)]
fn permissions(about: &Metadata) -> fs::Permissions {
    about.permissions()
}

#[cfg(unix)]
pub(super) fn link(_original: &Path, target: &Path, to: &Path) -> io::Result<()> {
    std::os::unix::fs::symlink(target, to)
}

/// A link needs Developer Mode. Without it, a file is copied.
#[cfg(windows)]
pub(super) fn link(original: &Path, target: &Path, to: &Path) -> io::Result<()> {
    use std::os::windows::fs::{symlink_dir, symlink_file};
    if original.is_dir() {
        symlink_dir(target, to)
    } else {
        symlink_file(target, to).or_else(|_| fs::copy(original, to).map(drop))
    }
}
