//! Pointing the absolute paths in a text file at the copy.

use std::path::{Path, PathBuf, is_separator};
use std::{env, fs};

use itertools::{Itertools, chain, iproduct};

use super::mirror::Mirror;
use super::root::{Root, resolve};
use super::{cargo, text};

/// The ways in which source code writes a path, each as a character and what stands for it.
const ESCAPES: [(&str, &str); 4] = [(" ", " "), (" ", r"\ "), (r"\", r"\\"), (r"\", "/")];

/// One way to write a path of the user's, and the same way to write its place in the copy.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Spelling {
    old: String,
    new: String,
}

pub(super) struct Rewriter<'a> {
    root: &'a Root,
    mirror: &'a Mirror,
    /// The paths that the user gave.
    named: &'a [PathBuf],
    of_root: Vec<Spelling>,
    of_others: Vec<Spelling>,
}

impl<'a> Rewriter<'a> {
    /// For paths into the `root`, and to the `outsiders` that are in the copy too.
    pub fn new(
        root: &'a Root,
        mirror: &'a Mirror,
        named: &'a [PathBuf],
        outsiders: &[PathBuf],
    ) -> Self {
        // The shell, and so the user, may know the root by a path that goes through a link.
        let typed = PathBuf::from(env::var_os("PWD").unwrap_or_default());
        let alias = typed.ancestors().find(|it| resolve(it) == root.path);
        let of_root = chain!([root.path.as_path()], alias).flat_map(|it| spellings(it, mirror));
        let of_others = outsiders.iter().flat_map(|path| spellings(path, mirror)).collect();
        Self { root, mirror, named, of_root: of_root.unique().collect(), of_others }
    }

    /// The content for the copy of a `file` of so many `bytes`, if it must differ from the user's.
    pub fn content(&self, file: &Path, bytes: u64) -> Option<Vec<u8>> {
        let old = text::is_source_or_small(file, bytes).then(|| fs::read(file).ok())??;
        let build = cargo::folder_set_by(file).filter(|it| !it.starts_with(&self.root.path));
        let of_build = build.map(|folder| spellings(&folder, self.mirror)).unwrap_or_default();
        let mut new = Vec::with_capacity(old.len());
        // In pieces, since a comment may be in an older encoding than UTF-8.
        for piece in old.utf8_chunks() {
            let mut text = piece.valid().to_owned();
            for spelling in &self.of_root {
                text = spelling.replace(text, |rest| self.is_passed_over(rest));
            }
            for spelling in self.of_others.iter().chain(&of_build) {
                text = spelling.replace(text, |_| false);
            }
            new.extend_from_slice(text.as_bytes());
            new.extend_from_slice(piece.invalid());
        }
        (new != old && !old.contains(&0)).then_some(new)
    }

    /// Whether the `rest` of a path, after the root, leads to what is never copied from a root as
    /// wide as a home. Installed tools are there, which work only where they are.
    fn is_passed_over(&self, rest: &str) -> bool {
        let name = rest.trim_start_matches(is_separator).split(|c| !is_of_a_name(c)).next();
        name.filter(|_| self.root.is_wide()).is_some_and(|name| {
            let path = self.root.path.join(name);
            (name.starts_with('.') || path.is_dir())
                && !chain!([&self.root.here], self.named).any(|it| it.starts_with(&path))
        })
    }
}

impl Spelling {
    /// Replaces it wherever it is the start of a path, unless the text after it says that it `stays`.
    fn replace(&self, text: String, stays: impl Fn(&str) -> bool) -> String {
        if !text.contains(&self.old) {
            return text;
        }
        let (mut new, mut done) = (String::new(), 0);
        for (start, _) in text.match_indices(&self.old) {
            let end = start + self.old.len();
            let rest = &text[end..];
            if can_start_after(&text[..start]) && !rest.starts_with(is_of_a_name) && !stays(rest) {
                new.extend([&text[done..start], &self.new]);
                done = end;
            }
        }
        new + &text[done..]
    }
}

fn spellings(path: &Path, mirror: &Mirror) -> Vec<Spelling> {
    let place = mirror.place(&resolve(path));
    // A lone `/` is more often a division than a path.
    let (Some(_), Some(old), Some(new)) = (path.parent(), path.to_str(), place.to_str()) else {
        return Vec::new();
    };
    // A script needs no quotes around `~`, but would around a home with a space in its path.
    let home = crate::program::home().filter(|it| !it.to_string_lossy().contains(' '));
    let below_home = home.and_then(|home| path.strip_prefix(home).ok()?.to_str());
    let from_home = iproduct!(below_home.filter(|it| !it.is_empty()), ["~", "$HOME", "${HOME}"]);
    let olds = chain!([old.to_owned()], from_home.map(|(rest, home)| format!("{home}/{rest}")));
    let spelling = |(old, (letter, escaped)): (String, (&str, &str))| Spelling {
        old: old.replace(letter, escaped),
        new: new.replace(letter, escaped),
    };
    iproduct!(olds, ESCAPES).map(spelling).unique_by(|it| it.old.clone()).collect()
}

fn is_of_a_name(letter: char) -> bool {
    letter.is_alphanumeric() || "._-".contains(letter)
}

/// Whether a path can start after this text, and is not the end of one, as in `${top}/src`.
fn can_start_after(text: &str) -> bool {
    let word = &text[text.trim_end_matches(is_of_a_name).len()..];
    // As in `-I/usr/include`, or in a shell's `${INPUT:-/aoc/input}`.
    let is_flag = word.starts_with('-') && word.len() <= 2;
    is_flag || (word.is_empty() && !text.ends_with(['}', ')', '*', '~']))
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn only_a_whole_path_is_replaced_and_it_keeps_its_escapes() {
        let all = spellings(Path::new("/a b"), &Mirror { base: "/copy".into() });
        let rewritten =
            |text: &str| all.iter().fold(text.to_owned(), |text, it| it.replace(text, |_| false));
        assert_eq!(rewritten(r"'/a b/c' -I/a\ b"), r"'/copy/a b/c' -I/copy/a\ b");
        let others = "/a bc /a b.old /x/a b ../a b ${x}/a b $(pwd)/a b ~/a b";
        assert_eq!(rewritten(others), others);
        assert!(spellings(Path::new("/"), &Mirror { base: "/copy".into() }).is_empty());
    }
}
