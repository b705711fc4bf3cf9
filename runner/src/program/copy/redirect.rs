//! Pointing a command and its environment at the copy.

use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use dunce::canonicalize;

use super::left_out::LeftOut;
use super::mentions::Mention;
use super::mirror::Mirror;
use super::root::{Root, resolve};

/// The variables that say where Cargo puts what it builds: its results, and what leads up to them.
/// Of those for one folder, the first is heeded. They also override Cargo's own config files.
const RESULT_FOLDER: [&str; 2] = ["CARGO_TARGET_DIR", "CARGO_BUILD_TARGET_DIR"];
const WORK_FOLDER: &str = "CARGO_BUILD_BUILD_DIR";

pub(super) struct Redirect<'a> {
    pub root: &'a Root,
    pub mirror: &'a Mirror,
    /// The real paths of the user's inputs, which are in the copy even from outside the root.
    pub inputs: &'a [PathBuf],
}

impl Redirect<'_> {
    /// The user's path whose copy is meant, if one is.
    pub fn original(&self, mention: &Mention) -> Option<PathBuf> {
        // A root as wide as a home holds installed tools, which work only where they are.
        let is_tool = self.root.is_wide()
            && !mention.is_relative
            && mention.path.parent().is_some_and(|folder| folder.ends_with("bin"));
        self.enter(&mention.path).filter(|_| !is_tool)
    }

    fn enter(&self, path: &Path) -> Option<PathBuf> {
        let input = || canonicalize(path).ok().filter(|real| self.inputs.contains(real));
        self.root.enter(path).or_else(input)
    }

    /// What to write for a mention, if it would not do as it is.
    pub fn path(&self, mention: &Mention) -> Option<PathBuf> {
        let Some(original) = self.original(mention) else {
            // A new file above the root is best made in the copy.
            let is_new_above = mention.is_partial && mention.path.ends_with("..");
            return (mention.is_relative && !is_new_above).then(|| mention.path.clone());
        };
        let from_here = mention.path.strip_prefix(&self.root.here).ok();
        let is_found = |path| self.mirror.place(&self.root.here).join(path).exists();
        let stays = mention.is_relative && from_here.is_none_or(is_found);
        (!stays).then(|| self.mirror.place(&original))
    }

    /// The variables that must differ from ours.
    pub fn variables(&self, left_out: &LeftOut, scratch: &Path) -> Vec<(OsString, OsString)> {
        let changed = env::vars_os()
            .filter_map(|(name, value)| self.list(&name, &value, left_out).map(|new| (name, new)));
        // A build that is kept outside the copy would be left with a generated input built in.
        let in_copy = |name: &str| {
            let folder = resolve(&self.root.here.join(env::var_os(name)?));
            let is_inside = folder.starts_with(&self.root.path);
            Some(if is_inside { self.mirror.place(&folder) } else { scratch.join("build") })
        };
        let results =
            RESULT_FOLDER.into_iter().find_map(in_copy).unwrap_or_else(|| self.usual_target());
        let ours = [
            (WORK_FOLDER, in_copy(WORK_FOLDER).unwrap_or_else(|| results.clone())),
            (RESULT_FOLDER[0], results),
            ("PWD", self.mirror.place(&self.root.here)),
        ];
        // Of two values for one name, the later counts.
        changed.chain(ours.map(|(name, path)| (name.into(), path.into()))).collect()
    }

    /// Where Cargo builds by default, so that what the user has built is used again: `target`,
    /// beside the lock file. With none in sight, it is `target` wherever Cargo is run.
    fn usual_target(&self) -> PathBuf {
        let mut above = self.root.here.ancestors().map(|folder| self.mirror.place(folder));
        above.find(|it| it.join("Cargo.lock").exists()).unwrap_or_default().join("target")
    }

    /// A value with its paths redirected, if it has any that are.
    fn list(&self, name: &OsStr, value: &OsStr, left_out: &LeftOut) -> Option<OsString> {
        let place = |path: &Path| {
            let original = self.enter(Some(path).filter(|path| path.is_absolute())?)?;
            let place = self.mirror.place(&original);
            // Half a folder of tools is of no use, and a wide root has few folders in the copy.
            let must_be_whole = name.eq_ignore_ascii_case("PATH") || self.root.is_wide();
            let is_whole = || left_out.is_whole(&original) && !self.root.is_too_wide(&original);
            (!must_be_whole || (place.exists() && is_whole())).then_some(place)
        };
        let old: Vec<_> = env::split_paths(value).collect();
        let new: Vec<_> = old.iter().map(|path| place(path).unwrap_or(path.clone())).collect();
        env::join_paths(&new).ok().filter(|_| new != old)
    }
}
