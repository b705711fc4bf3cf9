//! Pointing a command and its environment at the copy.

use std::env;
use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};

use dunce::canonicalize;

use super::left_out::LeftOut;
use super::mentions::Mention;
use super::mirror::Mirror;
use super::root::Root;

pub(super) struct Redirect<'a> {
    pub root: &'a Root,
    pub mirror: &'a Mirror,
    /// What is outside the root but has a place in the copy: the user's inputs, and the folders
    /// that Cargo builds in.
    pub outsiders: &'a [PathBuf],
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
        let is_outsider = |real: &PathBuf| self.outsiders.iter().any(|it| real.starts_with(it));
        self.root.enter(path).or_else(|| canonicalize(path).ok().filter(is_outsider))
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
    pub fn variables(&self, left_out: &LeftOut) -> Vec<(OsString, OsString)> {
        let changed = env::vars_os()
            .filter_map(|(name, value)| self.list(&name, &value, left_out).map(|new| (name, new)));
        changed.chain([("PWD".into(), self.mirror.place(&self.root.here).into())]).collect()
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
