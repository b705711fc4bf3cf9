//! No source file imports one that imports it. A re-export counts as the file that it leads to, and
//! a module may use its own parents and children.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use regex_lite::Regex;
use walkdir::WalkDir;

type Module = Vec<String>;

/// A line with its end, unless it is part of a list, so that each `use` comes to stand on one line.
fn join_lists(line: &str) -> String {
    let is_continued = line.ends_with("::{") || line.ends_with(',');
    format!("{line}{}", if is_continued { "" } else { "\n" })
}

/// Each module of a crate, with its source.
fn modules(folder: &Path) -> BTreeMap<Module, String> {
    let files = WalkDir::new(folder).into_iter().map(|entry| entry.unwrap().into_path());
    let module = |file: &Path| {
        let path = file.strip_prefix(folder).unwrap().with_extension("");
        let names = path.iter().map(|name| name.to_str().unwrap().to_owned());
        names.filter(|name| !["lib", "main", "mod"].contains(&name.as_str())).collect()
    };
    let code = |file: &Path| {
        let source = fs::read_to_string(file).unwrap();
        let lines = source.split("#[cfg(test)]\nmod tests {").next().unwrap().lines();
        lines.filter(|line| !line.trim_start().starts_with("//")).map(join_lists).collect()
    };
    files.filter(|file| file.is_file()).map(|file| (module(&file), code(&file))).collect()
}

/// The paths in the lines that `is_wanted` picks, each from the crate's root.
fn paths(module: &Module, source: &str, is_wanted: fn(&str) -> bool) -> Vec<Module> {
    static PATH: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"\b((?:\w+::)+)(\{[^}]*\}|\w+)").unwrap());
    let lines = source.lines().filter(|line| line.contains("::") && is_wanted(line));
    let mut paths = Vec::new();
    for (_, [start, ends]) in lines.flat_map(|it| PATH.captures_iter(it)).map(|it| it.extract()) {
        for end in ends.trim_matches(['{', '}']).split_terminator(',') {
            let mut path = module.clone();
            for name in format!("{start}{}", end.trim()).split("::") {
                match name {
                    "crate" => path.clear(),
                    "super" => drop(path.pop()),
                    name => path.push(name.to_owned()),
                }
            }
            paths.push(path);
        }
    }
    paths
}

/// The module that defines what `path` names.
fn home(modules: &BTreeMap<Module, String>, path: &[String]) -> Module {
    let length = (0..=path.len()).rfind(|&length| modules.contains_key(&path[..length])).unwrap();
    let module = path[..length].to_vec();
    let imports = paths(&module, &modules[&module], |line| line.contains("use "));
    let is_it =
        |it: &&Module| it.last() == path.get(length) && modules.contains_key(&it[..it.len() - 1]);
    imports.iter().find(is_it).map_or(module, |import| home(modules, import))
}

fn circles(modules: &BTreeMap<Module, String>) -> Vec<(Module, Module)> {
    let mut imports = BTreeSet::new();
    for (module, source) in modules {
        for path in paths(module, source, |line| !line.starts_with("pub use")) {
            let other = home(modules, &path);
            if !other.starts_with(module) && !module.starts_with(&other) {
                imports.insert((module.clone(), other));
            }
        }
    }
    let is_mutual = |(a, b): &(Module, Module)| a < b && imports.contains(&(b.clone(), a.clone()));
    imports.iter().filter(|it| is_mutual(it)).cloned().collect()
}

#[test]
fn no_two_files_import_each_other() {
    let checkout = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let folders = fs::read_dir(checkout).unwrap().map(|entry| entry.unwrap().path().join("src"));
    let crates = folders.filter(|it| it.join("lib.rs").exists() || it.join("main.rs").exists());
    let found: Vec<_> = crates.flat_map(|folder| circles(&modules(&folder))).collect();
    assert_eq!(found, []);
}

#[test]
fn a_circle_is_found_through_a_re_export() {
    let sources = [("", "pub use b::B;"), ("a", "use crate::{B, C};"), ("b", "super::a::f()")];
    let module = |name: &str| name.split_terminator(' ').map(str::to_owned).collect();
    let modules = sources.map(|(name, source)| (module(name), source.to_owned())).into();
    assert_eq!(circles(&modules), [(module("a"), module("b"))]);
}
