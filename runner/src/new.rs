//! `runner new`: a crate for another day, in the workspace and on the list of days.

use std::path::{Path, PathBuf};
use std::{env, fs};

use engine::words::printable;
use itertools::Itertools;

use crate::cli::NewOptions;
use crate::error::{Error, Finished, Problem, Status};
use crate::{input, output};

const MANIFEST: &str = include_str!("../templates/Cargo.toml.txt");
const SOURCE: &str = include_str!("../templates/lib.rs.txt");

/// The files that list the days, each with the text before which another day is added.
const DEPENDENCIES: (&str, &str) = ("engine/Cargo.toml", "# `runner new` adds a day above");
const DAYS: (&str, &str) = ("engine/src/days.rs", "        // `runner new` adds a day above");

/// A change to a file, with what it held before.
struct Edit {
    path: PathBuf,
    before: String,
    after: String,
}

pub fn run(NewOptions { date: (year, day), name }: &NewOptions) -> Finished {
    let name = name.split_whitespace().join(" ");
    let package = format!("day{day:02}-{}", in_a_crates_name(&name)?);
    let here = env::current_dir().map_err(|error| Problem::Unreadable(error).of("."))?;
    let Some(top) = here.ancestors().find(|folder| input::is_the_workspace(folder)) else {
        let advice = "this is not the workspace: run `runner new` in its checkout";
        return Err(Problem::other(advice).of(here.display()));
    };

    let label = format!("        // {year}/{day}\n");
    let dependency = format!("{package} = {{ path = \"../{package}\", version = \"=0.1.0\" }}\n");
    let entry = format!("{label}        &{}::DAY,\n", package.replace('-', "_"));
    let edits = [Edit::adding(top, DEPENDENCIES, &dependency)?, Edit::adding(top, DAYS, &entry)?];
    if edits[1].before.lines().any(|line| line.trim() == label.trim()) {
        return Err(Problem::other(format!("{year}/{day} is on this list already")).of(DAYS.0));
    }
    let fill = |template: &str| {
        let filled =
            template.replace("{year}", &year.to_string()).replace("{day}", &day.to_string());
        filled.replace("{name}", &name).replace("{crate}", &package)
    };
    write_all(&top.join(&package), &fill(MANIFEST), &fill(SOURCE), &edits)?;

    output::print(&format!(
        "Made {package}, with a made-up puzzle that already runs.\n\n\
         1. In {}, put the puzzle's example, its parser and its graph.\n\
         2. Test them: cargo test -p {package}\n\
         3. Save your input as inputs/{year}/day{day}.txt, and solve it: cargo run -p runner\n",
        printable(&Path::new(&package).join("src").join("lib.rs").display().to_string())
    ))?;
    Ok(Status::Success)
}

/// "Hill Climbing" as `hill-climbing`.
fn in_a_crates_name(name: &str) -> Result<String, Error> {
    let words = || name.split([' ', '-']);
    let is_a_word =
        |word: &str| !word.is_empty() && word.bytes().all(|it| it.is_ascii_alphanumeric());
    if words().all(is_a_word) && name.len() <= 50 {
        return Ok(words().join("-").to_lowercase());
    }
    let rule = "give up to 50 letters from A to Z, digits, spaces and hyphens";
    Err(Error::Usage(format!("\"{name}\" does not make a crate's name: {rule}")))
}

impl Edit {
    fn adding(top: &Path, (file, mark): (&str, &str), lines: &str) -> Result<Self, Error> {
        let path = top.join(file);
        let before = fs::read_to_string(&path).map_err(|it| Problem::Unreadable(it).of(file))?;
        let Some((above, below)) = before.split_once(mark) else {
            return Err(Problem::other(format!("its line \"{} …\" is gone", mark.trim())).of(file));
        };
        let after = [above, lines, mark, below].concat();
        Ok(Self { path, before, after })
    }
}

/// Makes the crate's `folder` and the `edits`, or if any of that fails, none of it.
fn write_all(folder: &Path, manifest: &str, source: &str, edits: &[Edit]) -> Result<(), Error> {
    let unwritable = |error| Problem::Unwritable(error).of(folder.display());
    // This fails if the folder is there already, so all that is removed below is our own.
    fs::create_dir(folder).map_err(unwritable)?;
    let mut made = 0;
    let mut write = || {
        fs::create_dir(folder.join("src")).map_err(unwritable)?;
        output::write_whole(&folder.join("Cargo.toml"), manifest.as_bytes())?;
        output::write_whole(&folder.join("src/lib.rs"), source.as_bytes())?;
        edits.iter().try_for_each(|edit| {
            output::write_whole(&edit.path, edit.after.as_bytes()).inspect(|()| made += 1)
        })
    };
    write().or_else(|error| {
        for edit in &edits[..made] {
            output::write_whole(&edit.path, edit.before.as_bytes())?;
        }
        fs::remove_dir_all(folder).map_err(unwritable)?;
        Err(error)
    })
}
