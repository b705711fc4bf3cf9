//! The paths that a command mentions: as words, inside words, and in a script for `sh -c`.

use std::ffi::OsString;
use std::ops::Range;
use std::path::{Path, PathBuf, is_separator};

use itertools::Itertools;

use crate::program::quoting::{Letter, Quotes, is_home, letters};

/// What may stand before or after a path inside a word.
const BORDERS: &str = " \t\n=:,;|&<>()[]'\"`@";
const LONGEST_NAME: usize = 255;

/// As much of a path as exists.
pub(super) struct Mention {
    /// Absolute, but otherwise as it was written.
    pub path: PathBuf,
    pub is_relative: bool,
    /// Whether the written path goes on, with something that does not exist.
    pub is_partial: bool,
    word: usize,
    span: Range<usize>,
    /// In a script, the quotes that it starts and ends in.
    quotes: Option<[Quotes; 2]>,
}

/// In the order in which they are written.
pub(super) fn find(words: &[OsString], here: &Path) -> Vec<Mention> {
    let texts = words.iter().map(|word| word.to_str().unwrap_or_default()).collect_vec();
    (0..texts.len()).flat_map(|word| in_word(&texts, word, here)).collect()
}

/// The words, with each mention replaced by the path that is given for it, if one is.
pub(super) fn replace(
    words: &[OsString],
    mentions: &[Mention],
    new_path: impl Fn(&Mention) -> Option<PathBuf>,
) -> Vec<OsString> {
    let mut words = words.to_vec();
    for mention in mentions.iter().rev() {
        let Some(path) = new_path(mention) else { continue };
        let mut path = path.to_string_lossy().into_owned();
        if let Some([first, last]) = mention.quotes {
            let change = if first == last { ["", ""] } else { [first.mark(), last.mark()] };
            path = first.escape(&path) + &change.concat();
        }
        let mut word = words[mention.word].to_string_lossy().into_owned();
        word.replace_range(mention.span.clone(), &path);
        words[mention.word] = word.into();
    }
    words
}

/// The files that `python -m a.b` and `node a` stand for, from `here` or a mentioned folder.
pub(super) fn implied(words: &[OsString], mentions: &[Mention], here: &Path) -> Vec<PathBuf> {
    let texts = words.iter().map(|word| word.to_str().unwrap_or_default()).collect_vec();
    let tokens = texts.iter().enumerate().flat_map(|(index, &text)| {
        let script = is_script(&texts, index).then(|| shlex::split(&text.replace(';', " ")));
        script.flatten().unwrap_or_else(|| vec![text.to_owned()])
    });
    let (mut names, mut program) = (Vec::new(), String::new());
    for token in tokens {
        if program == "-m" {
            let module = token.replace('.', "/");
            names.extend([format!("{module}.py"), format!("{module}/__main__.py")]);
        } else if stem(&program) == "node" {
            if token.starts_with('-') {
                continue;
            }
            names.extend([format!("{token}.js"), format!("{token}/index.js")]);
        }
        program = token;
    }
    let folders = mentions.iter().map(|it| it.path.as_path()).filter(|path| path.is_dir());
    let files = [here].into_iter().chain(folders).cartesian_product(&names);
    files.map(|(folder, name)| folder.join(name)).filter(|file| file.is_file()).collect()
}

fn stem(word: &str) -> &str {
    Path::new(word).file_stem().and_then(|stem| stem.to_str()).unwrap_or_default()
}

fn is_script(words: &[&str], index: usize) -> bool {
    let [earlier @ .., flag] = &words[..index] else { return false };
    let is_shell = |word: &&str| ["sh", "bash", "dash", "ksh", "zsh"].contains(&stem(word));
    flag.starts_with('-') && flag.ends_with('c') && earlier.iter().any(is_shell)
}

fn in_word(words: &[&str], word: usize, here: &Path) -> Vec<Mention> {
    let (text, is_script) = (words[word], is_script(words, word));
    let letters = if is_script { with_home(&letters(text)) } else { literal(text) };
    let (mut mentions, mut folder, mut start) = (Vec::new(), here.to_owned(), 0);
    while start < letters.len() {
        let found = can_start(&letters, start).then(|| longest(&letters[start..], &folder));
        let Some((length, written)) = found.flatten() else {
            start += 1;
            continue;
        };
        let (first, last) = (&letters[start], &letters[start + length - 1]);
        let path = folder.join(&written);
        let before = text[..first.span.start].trim_end_matches([' ', '\'', '"']);
        if is_script && before.rsplit(|c| BORDERS.contains(c)).next() == Some("cd") {
            folder.clone_from(&path);
        }
        start += length;
        let rest = letters[start..].iter().map(|letter| letter.value);
        mentions.push(Mention {
            path,
            is_relative: Path::new(&written).is_relative(),
            is_partial: rest.take_while(|&c| !BORDERS.contains(c)).any(|c| !is_separator(c)),
            word,
            span: first.span.start..last.span.end,
            quotes: is_script.then_some([first.quotes, last.quotes]),
        });
    }
    mentions
}

/// After a border, or after a flag such as `-I`.
fn can_start(letters: &[Letter], start: usize) -> bool {
    let follows_border =
        |at: usize| letters[..at].last().is_none_or(|it| BORDERS.contains(it.value));
    let follows_flag = matches!(&letters[..start], [.., dash, flag]
        if dash.value == '-' && flag.value.is_ascii_alphabetic() && follows_border(start - 2));
    is_whole(letters, start) && (follows_border(start) || follows_flag)
}

/// Whether a cut here splits no `~` or `$HOME`.
fn is_whole(letters: &[Letter], at: usize) -> bool {
    letters[..at].last().zip(letters.get(at)).is_none_or(|(left, right)| left.span != right.span)
}

/// The longest start of `letters` that is a path to something, and how many letters it has.
fn longest(letters: &[Letter], folder: &Path) -> Option<(usize, String)> {
    let (mut found, mut written, mut name_length) = (None, String::new(), 0);
    for end in 0..=letters.len() {
        let next = letters.get(end).filter(|it| !it.is_space() && !it.is_operator());
        let ends_name = next.is_none_or(|it| is_separator(it.value));
        if name_length > 0 && (ends_name || next.is_some_and(|it| BORDERS.contains(it.value))) {
            let exists = folder.join(&written).exists();
            if exists && is_whole(letters, end) {
                found = Some((end, written.clone()));
            } else if ends_name && !exists {
                break;
            }
        }
        let Some(next) = next.filter(|_| name_length <= LONGEST_NAME) else { break };
        name_length = if ends_name { 0 } else { name_length + 1 };
        written.push(next.value);
    }
    found
}

/// A word that no shell will read, so as if it were all in quotes.
fn literal(text: &str) -> Vec<Letter> {
    let letter = |(at, value): (usize, char)| Letter {
        value,
        span: at..at + value.len_utf8(),
        quotes: Quotes::Single,
    };
    text.char_indices().map(letter).collect()
}

/// With the home folder's letters in place of each `~` and `$HOME`.
fn with_home(letters: &[Letter]) -> Vec<Letter> {
    let Some(home) = crate::program::home() else { return letters.to_vec() };
    let (mut expanded, mut at) = (Vec::new(), 0);
    while let Some(first) = letters.get(at) {
        let is_written = |name: &&str| {
            let mut rest = letters[at..].iter().map(|it| it.value);
            name.chars().all(|c| rest.next() == Some(c))
                && rest.next().is_none_or(|c| !c.is_alphanumeric() && c != '_')
        };
        let is_live = first.quotes != Quotes::Single && first.span.len() == 1;
        let variable = ["$HOME", "${HOME}"].into_iter().find(is_written).filter(|_| is_live);
        let length = variable.map(str::len).or(is_home(letters, at).then_some(1));
        if let Some(length) = length {
            let span = first.span.start..letters[at + length - 1].span.end;
            let letter = |value: char| {
                // A space in it is no gap between words.
                let quotes = if value == ' ' { Quotes::Single } else { first.quotes };
                Letter { value, span: span.clone(), quotes }
            };
            expanded.extend(home.to_string_lossy().chars().map(letter));
        } else {
            expanded.push(first.clone());
        }
        at += length.unwrap_or(1);
    }
    expanded
}

#[cfg(all(test, unix))]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn paths_are_found_in_words_and_scripts_and_replaced_in_their_quotes() {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join("a b")).unwrap();
        fs::write(folder.path().join("a b/c"), "").unwrap();
        let replaced = |command: &[&str]| {
            let words = command.iter().map(OsString::from).collect_vec();
            let words = replace(&words, &find(&words, folder.path()), |_| Some("/x y".into()));
            words.last().unwrap().to_str().unwrap().to_owned()
        };
        assert_eq!(replaced(&["--in=a b/c"]), "--in=/x y");
        assert_eq!(replaced(&["-Ia b/new"]), "-I/x y/new");
        assert_eq!(replaced(&["open('a b/c'), za b"]), "open('/x y'), za b");
        assert_eq!(replaced(&["sh", "-c", r"cat a\ b/*>'a b'/c a b"]), r"cat /x\ y/*>'/x y' a b");
        assert_eq!(replaced(&["sh", "-c", "cd \"a b\"; cat c"]), "cd \"/x y\"; cat /x\\ y");
    }

    #[test]
    fn a_module_or_a_script_without_its_ending_is_a_file() {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir_all(folder.path().join("a/c")).unwrap();
        for (command, file) in [
            ("python3 -m a.b", "a/b.py"),
            ("python3 -m a.c", "a/c/__main__.py"),
            ("node --stack-size=9 day15", "day15.js"),
            ("sh -c 'cd a && node d; true'", "a/d.js"),
        ] {
            fs::write(folder.path().join(file), "").unwrap();
            let words = crate::program::command::split(command).unwrap();
            let found = implied(&words, &find(&words, folder.path()), folder.path());
            assert_eq!(found, [folder.path().join(file)]);
        }
    }
}
