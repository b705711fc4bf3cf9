//! Keeping what Cargo builds inside the copy, since it may have a generated input built in.
//!
//! Cargo must build at the copy's place for the very folder that it would use anyway. If it built
//! anywhere else, a command such as `cargo build && target/debug/day15` would run the old binary.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::{env, fs, io};

use itertools::{Itertools, chain};
use regex_lite::Regex;

use super::mirror::Mirror;
use super::root::resolve;

/// The variables that say where Cargo puts its results. They override its config files.
const VARIABLES: [&str; 2] = ["CARGO_TARGET_DIR", "CARGO_BUILD_TARGET_DIR"];
/// Of two in one folder, Cargo heeds the first.
const CONFIG_NAMES: [&str; 2] = ["config", "config.toml"];

static SETTING: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"(?m)^[^#\n]*\btarget-dir["']?\s*=\s*["']([^"\n]+?)["']\s*(?:[#,}]|$)"#)
        .expect("it is valid")
});

/// The folder that this `file` tells Cargo to build in, if it is one of Cargo's config files.
pub(super) fn folder_set_by(file: &Path) -> Option<PathBuf> {
    CONFIG_NAMES.iter().find(|name| file.ends_with(name))?;
    let text = fs::read_to_string(file).ok()?;
    let (_, [folder]) = SETTING.captures(&text)?.extract();
    Some(file.parent()?.parent()?.join(folder).components().collect())
}

/// The folder that config files tell Cargo to build in, when it is run in the folder `here`.
fn configured_folder(here: &Path) -> Option<PathBuf> {
    let home = env::var_os("CARGO_HOME").map(|home| here.join(home));
    let home = home.or_else(|| Some(crate::program::home()?.join(".cargo")));
    let folders = here.ancestors().map(|folder| folder.join(".cargo")).chain(home);
    folders.cartesian_product(CONFIG_NAMES).find_map(|(it, name)| folder_set_by(&it.join(name)))
}

/// Each folder that the user has chosen for Cargo to build in, when it is run `here` or at one of
/// the `named` paths.
pub(super) fn chosen_folders<'a>(
    here: &'a Path,
    named: impl Iterator<Item = &'a Path>,
) -> Vec<PathBuf> {
    let given = VARIABLES.into_iter().filter_map(env::var_os).map(|folder| here.join(folder));
    let configured = chain!([here], named).filter_map(|path| configured_folder(&resolve(path)));
    given.chain(configured).unique().collect()
}

/// Does the work of the config files that the copy lacks, and returns the variables for Cargo.
pub(super) fn confine(here: &Path, mirror: &Mirror) -> io::Result<Vec<(OsString, OsString)>> {
    let place = |folder: &Path| mirror.place(&resolve(folder));
    let configured = configured_folder(here).map(|folder| place(&folder));
    if let Some(folder) = &configured {
        // Above the whole copy, this file beats the one in Cargo's home but not the project's own.
        let above = mirror.base.with_file_name(".cargo");
        let quoted = serde_json::to_string(folder)?;
        fs::create_dir(&above)?;
        fs::write(above.join("config.toml"), format!("build.target-dir = {quoted}\n"))?;
    }
    // A relative path leads into the copy as it is.
    let given = VARIABLES.into_iter().filter_map(|name| {
        let folder = PathBuf::from(env::var_os(name)?);
        folder.is_absolute().then(|| (name, place(&folder)))
    });
    let mut variables = given.collect_vec();
    // No command names Cargo's unfinished work, so that can always go with the results.
    let results = variables.first().map(|(_, folder)| folder.clone()).or(configured);
    variables.push(("CARGO_BUILD_BUILD_DIR", results.unwrap_or("{workspace-root}/target".into())));
    Ok(variables.into_iter().map(|(name, path)| (name.into(), path.into())).collect())
}
