//! Filling the copy, with what the program most likely needs first.
//!
//! Everything is copied to the place of its real path, and each link leads to such a place. So no
//! link leads out of the copy, and nothing is copied twice, even in a loop of links.
//!
//! The files that the command names come first, then the user's own, the nearest first, and then
//! `node_modules`, virtual environments and build folders.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};
use std::fs::{self, Metadata};
use std::io;
use std::path::{Path, PathBuf};

use dunce::canonicalize;
use itertools::Itertools;

use super::budget::Budget;
use super::left_out::LeftOut;
use super::mirror::Mirror;
use super::rewrite::Rewriter;
use super::root::{Root, is_of_the_system};
use super::{files, text, venv};
use crate::error::Error;
use crate::program::check_interrupt;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Own,
    /// Packages, and folders outside the root that a link leads to.
    Borrowed,
    Cache,
}

/// The lowest is copied first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    /// Whether only source code and small text files are taken.
    is_sifted: bool,
    kind: Kind,
    /// In folders, from the current one or a named file's.
    distance: usize,
}

struct Walk<'a> {
    root: &'a Root,
    mirror: &'a Mirror,
    rewriter: &'a Rewriter<'a>,
    scratch: &'a Path,
    budget: Budget,
    /// The current folder, and those of the named files.
    anchors: Vec<PathBuf>,
    waiting: BinaryHeap<Reverse<(Rank, PathBuf)>>,
    seen: HashSet<PathBuf>,
    left_out: LeftOut,
}

/// `named` are the absolute paths that the user gave.
pub(super) fn fill(
    root: &Root,
    mirror: &Mirror,
    rewriter: &Rewriter<'_>,
    scratch: &Path,
    named: &[PathBuf],
    budget: Budget,
) -> Result<LeftOut, Error> {
    fs::create_dir_all(mirror.place(&root.here)).map_err(Error::Scratch)?;
    let folders = named
        .iter()
        .filter_map(|path| canonicalize(if path.is_dir() { path } else { path.parent()? }).ok());
    let inside = folders.filter(|folder| folder.starts_with(&root.path));
    let mut walk = Walk {
        root,
        mirror,
        rewriter,
        scratch,
        budget,
        anchors: [root.here.clone()].into_iter().chain(inside).unique().collect(),
        waiting: BinaryHeap::new(),
        seen: HashSet::new(),
        left_out: LeftOut::new(budget),
    };
    named.iter().for_each(|path| walk.bring(path));
    walk.start_at_anchors(named);
    while let Some(Reverse((rank, folder))) = walk.waiting.pop() {
        walk.folder(&folder, rank)?;
    }
    walk.left_out
        .filled
        .iter()
        .for_each(|folder| files::finish_folder(folder, &mirror.place(folder)));
    Ok(walk.left_out)
}

impl Walk<'_> {
    /// Copies one file at once, with the links on the way to it.
    fn bring(&mut self, path: &Path) {
        let rank = Rank { is_sifted: false, kind: Kind::Own, distance: 0 };
        for step in path.ancestors().filter(|step| step.is_symlink() || step.is_file()) {
            let folder = step.parent().and_then(|folder| canonicalize(folder).ok());
            let Some(real) = folder.zip(step.file_name()).map(|(it, name)| it.join(name)) else {
                continue;
            };
            if real.is_dir() && !real.starts_with(&self.root.path) {
                // Only a way to the file, so what else it holds is not wanted.
                let _ = canonicalize(&real).and_then(|target| self.link(&real, &target));
            } else if let Ok(about) = real.symlink_metadata() {
                self.entry(&real, &about, rank);
            }
        }
    }

    fn start_at_anchors(&mut self, named: &[PathBuf]) {
        // The root is named by any new file in it, as in `>../log`, so that does not count.
        let named = named.iter().flat_map(canonicalize).filter(|it| *it != self.root.path);
        let named = named.collect_vec();
        for anchor in &self.anchors {
            let above = anchor.ancestors().take_while(|it| it.starts_with(&self.root.path));
            for (distance, folder) in above.enumerate() {
                if distance == 0 || folder == self.root.path || !self.root.is_wide() {
                    let kind = folder.ancestors().map(|it| self.kind(it)).max();
                    // A virtual environment works only as a whole.
                    let is_wanted_whole = *folder == self.root.here
                        || named.iter().any(|it| it == folder)
                        || venv::is_venv(folder);
                    let is_sifted = self.root.is_sifted && !is_wanted_whole;
                    let rank = Rank { is_sifted, kind: kind.unwrap_or(Kind::Own), distance };
                    self.waiting.push(Reverse((rank, folder.to_owned())));
                }
            }
        }
    }

    fn kind(&self, folder: &Path) -> Kind {
        if self.root.here.starts_with(folder) {
            Kind::Own
        } else if folder.ends_with("node_modules") || venv::is_venv(folder) {
            Kind::Borrowed
        } else if folder.join("CACHEDIR.TAG").exists() {
            Kind::Cache
        } else {
            Kind::Own
        }
    }

    fn folder(&mut self, folder: &Path, rank: Rank) -> Result<(), Error> {
        if folder.starts_with(self.scratch) || !self.seen.insert(folder.to_owned()) {
            return Ok(());
        }
        if rank.is_sifted && (rank.kind == Kind::Cache || venv::is_venv(folder)) {
            self.left_out.sifted_out.push(folder.to_owned());
            return Ok(());
        }
        // Half a cache may be worse than none, which is built again.
        let is_all_or_nothing = self.kind(folder) == Kind::Cache
            && !self.anchors.iter().any(|anchor| anchor.starts_with(folder));
        if (is_all_or_nothing && !self.budget.has_room_for(folder)) || !self.budget.take(0) {
            self.left_out.too_much.push(folder.to_owned());
            return Ok(());
        }
        let Ok(entries) = fs::create_dir_all(self.mirror.place(folder)).and(fs::read_dir(folder))
        else {
            self.left_out.failed.push(folder.to_owned());
            return Ok(());
        };
        self.left_out.filled.push(folder.to_owned());
        let is_too_wide = self.root.is_too_wide(folder);
        let entries = entries.flatten().filter(|entry| {
            let is_hidden = || entry.file_name().as_encoded_bytes().starts_with(b".");
            !is_too_wide || (!is_hidden() && entry.path().is_file())
        });
        let entries = entries.filter_map(|entry| Some((entry.metadata().ok()?, entry.path())));
        // The smallest first, since they are the likeliest to be sources.
        for (about, path) in entries.sorted_by_cached_key(|(it, path)| (it.len(), path.clone())) {
            check_interrupt()?;
            self.entry(&path, &about, rank);
        }
        Ok(())
    }

    /// Copies a file or a link, or puts a folder in line. `rank` is that of the folder it is in.
    fn entry(&mut self, path: &Path, about: &Metadata, rank: Rank) {
        let copied = if is_of_the_system(path) {
            Ok(())
        } else if path.ends_with(".git") {
            files::empty_git(&self.mirror.place(path))
        } else if about.is_dir() {
            let (kind, distance) = (rank.kind.max(self.kind(path)), rank.distance + 1);
            self.waiting.push(Reverse((Rank { kind, distance, ..rank }, path.to_owned())));
            Ok(())
        } else if !(about.is_file() || about.is_symlink()) || !self.seen.insert(path.to_owned()) {
            Ok(())
        } else if rank.is_sifted && about.is_file() && !text::is_source_or_small(path, about.len())
        {
            // It still counts as a file, so that a walk through many photos ends soon.
            self.budget.take(0);
            self.left_out.sifted_out.push(path.to_owned());
            Ok(())
        } else if !self.budget.take(if about.is_file() { about.len() } else { 0 }) {
            self.left_out.too_much.push(path.to_owned());
            Ok(())
        } else if about.is_file() {
            self.file(path, about, rank)
        } else {
            self.follow(path, rank)
        };
        if copied.is_err() {
            self.left_out.failed.push(path.to_owned());
        }
    }

    fn file(&self, path: &Path, about: &Metadata, rank: Rank) -> io::Result<()> {
        let content = self.rewriter.content(path, about.len());
        // A binary must be built again if it has the user's own paths in it. Rust can put them
        // there with `env!("CARGO_MANIFEST_DIR")`, and Cargo does not rebuild a project that moved.
        let has_paths = content.is_some() || path.extension().is_some_and(|it| it == "rs");
        let is_stale = has_paths && text::is_compiled(path) && rank.kind != Kind::Cache;
        files::copy(path, &self.make_room(path)?, about, content.as_deref(), is_stale)
    }

    /// Copies a link, and what it points to.
    fn follow(&mut self, link: &Path, rank: Rank) -> io::Result<()> {
        let Ok(target) = canonicalize(link) else { return Ok(()) };
        let about = target.metadata()?;
        let is_inside = target.starts_with(&self.root.path);
        if !is_inside && self.root.is_too_wide(&target) {
            self.left_out.too_wide.push(link.to_owned());
            return Ok(());
        } else if is_of_the_system(&target) || !(about.is_file() || about.is_dir()) {
            return Ok(());
        }
        let kind = if is_inside { rank.kind } else { rank.kind.max(Kind::Borrowed) };
        self.entry(&target, &about, Rank { kind, ..rank });
        venv::libraries(link, &target).iter().for_each(|library| self.bring(library));
        self.link(link, &target)
    }

    fn link(&self, link: &Path, target: &Path) -> io::Result<()> {
        let place = self.make_room(link)?;
        if place.is_symlink() {
            Ok(())
        } else {
            files::link(target, &self.mirror.place(target), &place)
        }
    }

    /// The place of `path`, with the folders above it made.
    fn make_room(&self, path: &Path) -> io::Result<PathBuf> {
        let place = self.mirror.place(path);
        place.parent().filter(|folder| !folder.is_dir()).map_or(Ok(()), fs::create_dir_all)?;
        Ok(place)
    }
}
