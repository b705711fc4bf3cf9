//! A process and its descendants, as the system lists them.

use std::collections::HashSet;
use std::ffi::{OsStr, OsString};
use std::fs;

use itertools::Itertools;
use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessesToUpdate, Signal, System, UpdateKind};

/// The programs that show that a build is under way. Writing files shows nothing, since a program
/// that is stuck may be writing a log.
const COMPILERS: [&str; 15] = [
    "c++", "cc", "cl", "clang", "clang++", "compile", "g++", "gcc", "ghc", "javac", "link", "nim",
    "ocamlopt", "rustc", "swiftc",
];

pub(super) struct Family {
    head: Pid,
    system: System,
}

/// A family's processes at one moment.
pub(super) struct Members<'a>(Vec<&'a Process>);

impl Members<'_> {
    pub fn is_building(&self) -> bool {
        self.0.iter().any(|it| {
            let children = self.0.iter().filter(|child| child.parent() == Some(it.pid()));
            builds(it.name(), it.cmd(), &children.map(|child| child.name()).collect_vec())
        })
    }

    /// Forked workers share their parent's pages, and each counts them all as resident. So a sum
    /// that is too high is taken again from each one's fair share, which is slower to find out.
    pub fn holds_more_than(&self, bytes: u64) -> bool {
        let share = |it: &&Process| match proportional_bytes(it.pid()) {
            Some(share) => share,
            // If the system does give shares, then this process has ended since it was listed.
            None if proportional_bytes(Pid::from_u32(std::process::id())).is_some() => 0,
            None => it.memory(),
        };
        self.0.iter().map(|it| it.memory()).sum::<u64>() > bytes
            && self.0.iter().map(share).sum::<u64>() > bytes
    }

    /// Does nothing where the system has no such signal.
    pub fn signal(&self, signal: Signal) {
        for member in &self.0 {
            member.kill_with(signal);
        }
    }
}

/// Whether a process with this `name`, these `words` as its command, and `children` of these names
/// is building a program, and not running one.
fn builds(name: &OsStr, words: &[OsString], children: &[&OsStr]) -> bool {
    let has = |word: &str| words.iter().any(|it| it == word);
    let is_dotnet = |name: &&OsStr| ["dotnet", "VBCSCompiler"].contains(&bare(name));
    match bare(name) {
        // `dotnet run` builds until it starts the program, which has a name of its own.
        "dotnet" => {
            words.get(1).is_some_and(|it| it == "build" || it == "run")
                && children.iter().all(is_dotnet)
        }
        // `kotlinc` is a script that starts Java.
        "java" => has("org.jetbrains.kotlin.cli.jvm.K2JVMCompiler") && !has("-script"),
        name => COMPILERS.contains(&name) || name.starts_with("build-script-"),
    }
}

/// A process's name without a version, as in `gcc-13`, and without the ending of a binary.
fn bare(name: &OsStr) -> &str {
    let name = name.to_str().unwrap_or_default().trim_end_matches(".exe").trim_end_matches(".opt");
    let is_version = |text: &str| text.chars().all(|c| c.is_ascii_digit() || c == '.');
    name.rsplit_once('-').filter(|(_, end)| is_version(end)).map_or(name, |(start, _)| start)
}

/// A process's proportional set size, which only Linux gives.
fn proportional_bytes(pid: Pid) -> Option<u64> {
    let sizes = fs::read_to_string(format!("/proc/{pid}/smaps_rollup")).ok()?;
    let size = sizes.lines().find_map(|line| line.strip_prefix("Pss:")?.strip_suffix("kB"))?;
    Some(size.trim().parse::<u64>().ok()? << 10)
}

impl Family {
    pub fn of(head: u32) -> Self {
        Self { head: Pid::from_u32(head), system: System::new() }
    }

    pub fn look(&mut self) -> Members<'_> {
        // Threads are left out, since each would count its process's memory again.
        let wanted = ProcessRefreshKind::nothing()
            .without_tasks()
            .with_memory()
            .with_cmd(UpdateKind::Always);
        // The list is made afresh, since a known process keeps its name even if it has run `exec`.
        self.system = System::new();
        self.system.refresh_processes_specifics(ProcessesToUpdate::All, true, wanted);
        let all = || self.system.processes().values();
        let children = all().into_group_map_by(|process| process.parent());
        // An orphan has another parent, but is still in the session.
        let is_in_session = |it: &Process| cfg!(unix) && it.session_id() == Some(self.head);
        let mut waiting =
            all().filter(|it| it.pid() == self.head || is_in_session(it)).collect_vec();
        let (mut members, mut seen) = (Vec::new(), HashSet::new());
        while let Some(member) = waiting.pop() {
            if seen.insert(member.pid()) {
                members.push(member);
                // On Windows an older process may name a parent whose number was used again.
                let own = children.get(&Some(member.pid())).into_iter().flatten();
                waiting.extend(own.filter(|child| child.start_time() >= member.start_time()));
            }
        }
        Members(members)
    }
}

#[test]
fn a_compiler_is_known_by_its_whole_name_and_by_what_it_is_asked() {
    let is_build = |command: &str, children: &[&str]| {
        let words = command.split(' ').map(OsString::from).collect_vec();
        builds(&words[0], &words, &children.iter().map(OsStr::new).collect_vec())
    };
    let kotlinc = "java org.jetbrains.kotlin.cli.jvm.K2JVMCompiler a.kt";
    for command in ["gcc-13", "ghc-9.4.7", "cl.exe", "build-script-bu", "dotnet run", kotlinc] {
        assert!(is_build(command, &[]), "{command}");
    }
    for command in ["compile-and-run", "compile.sh", "link-cells", "dotnet a.dll", "java Main"] {
        assert!(!is_build(command, &[]), "{command}");
    }
    assert!(is_build("dotnet run", &["dotnet"]) && !is_build("dotnet run", &["dotnet", "day15"]));
}
