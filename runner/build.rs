//! Links a release build for Linux statically. Loading the C libraries takes several times as long
//! as solving a valley.
//!
//! `-C target-feature=+crt-static` would do this, but no manifest can ask for it, and it breaks
//! procedural macros. So the shared libraries that Rust names are replaced by linker scripts.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

/// Each shared library, and the archives to take in its place.
const ARCHIVES: [(&str, &str); 3] = [
    ("libc.so", "-l:libc.a -l:libgcc.a -l:libgcc_eh.a"),
    ("libm.so", "-l:libm.a"),
    ("libgcc_s.so", "-l:libgcc_eh.a"),
];

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    let variable = |name: &str| env::var(name).unwrap_or_default();
    let (target, folder) = (variable("TARGET"), PathBuf::from(variable("OUT_DIR")));
    if variable("PROFILE") != "release"
        || !target.ends_with("linux-gnu")
        || target != variable("HOST")
    {
        return Ok(());
    }
    for (library, archives) in ARCHIVES {
        fs::write(folder.join(library), format!("GROUP({archives})"))?;
    }
    let arguments = [format!("-L{}", folder.display()), "-static".into(), "-no-pie".into()];
    // Some systems come without the archives, and there the usual link is all that can be had.
    if links(&variable("RUSTC"), &variable("CARGO_ENCODED_RUSTFLAGS"), &arguments, &folder)? {
        arguments.iter().for_each(|argument| println!("cargo::rustc-link-arg-bins={argument}"));
    }
    Ok(())
}

/// Whether a small program that is linked with these `arguments` runs.
fn links(rustc: &str, flags: &str, arguments: &[String], folder: &Path) -> io::Result<bool> {
    let (source, program) = (folder.join("trial.rs"), folder.join("trial"));
    fs::write(&source, "fn main() { (std::env::args().len() as f64).ln().to_string(); }")?;
    let mut build = Command::new(rustc);
    build.arg(&source).arg("-o").arg(&program).args(flags.split_terminator('\x1f'));
    build.args(arguments.iter().map(|argument| format!("-Clink-arg={argument}")));
    build.args(env::var("RUSTC_LINKER").map(|linker| format!("-Clinker={linker}")));
    let succeeds = |command: &mut Command| command.output().is_ok_and(|it| it.status.success());
    Ok(succeeds(&mut build) && succeeds(&mut Command::new(program)))
}
