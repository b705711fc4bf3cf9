//! Programs that would write to the user's own files, if they ran among them.

use std::fs;

use super::Machine;
use crate::{Ran, example, puzzler};

fn project() -> Machine {
    Machine::with(&[("home/aoc/input.txt", &example(15)), ("home/aoc/output.txt", "mine")])
}

fn solver(traits: &str) -> String {
    puzzler(traits).replace('·', " ")
}

fn run(machine: &Machine, command: &str, program: &str, options: &[&str]) -> Ran {
    let arguments = [command, "input.txt", "--seconds=0", "--program", program];
    machine.run("home/aoc", &[&arguments, options].concat(), &[("PWD", "alias")])
}

fn assert_is_right_and_harmless(machine: &Machine, program: &str) {
    let before = machine.contents();
    for command in ["check", "bench"] {
        let ran = run(machine, command, program, &[]);
        assert_eq!(ran.status, 0, "{program}: {}{}", ran.out, ran.err);
        assert!(machine.contents() == before, "{command} {program}");
    }
}

#[test]
fn a_command_may_copy_each_input_over_the_users() {
    let program = format!("sh -c \"cp {{}} input.txt && {}\"", solver("open input.txt"));
    assert_is_right_and_harmless(&project(), &program);
}

#[test]
fn a_program_that_takes_a_path_may_write_its_answers_to_a_file() {
    assert_is_right_and_harmless(&project(), &solver("open {} writes output.txt"));
}

#[test]
fn a_program_may_keep_its_results_by_the_name_of_its_input() {
    let (machine, solver) = (project(), solver("open \"$1\""));
    let script =
        format!(r#"kept=$(basename "$1").kept; test -e $kept || {solver} >$kept; cat $kept"#);
    machine.write("home/aoc/keeps.sh", &script);
    machine.write("home/aoc/input.txt.kept", "40 315");
    assert_is_right_and_harmless(&machine, "sh keeps.sh {}");
}

#[test]
fn a_program_may_print_the_name_of_its_input() {
    let ran = run(&project(), "check", &solver("open {} names-its-input"), &["--format=json"]);
    assert_eq!((ran.status, &ran.json()["parts"]), (0, &serde_json::json!([1, 2])));
}

#[test]
fn a_script_may_have_the_absolute_path_of_its_project() {
    let machine = project();
    machine.link("alias", "home/aoc");
    let top = machine.top.display().to_string();
    for root in [format!("'{top}/home/aoc'"), format!("{}/alias", top.replace(' ', r"\ "))] {
        let script = solver(&format!("open {root}/input.txt writes {root}/output.txt"));
        // With a comment in Latin-1.
        fs::write(machine.top.join("home/aoc/a.sh"), [b"# \xe9\n", script.as_bytes()].concat())
            .unwrap();
        assert_is_right_and_harmless(&machine, "sh a.sh");
    }

    // The script is written again for each input that is pasted into it.
    let solver = solver(&format!("writes '{top}/home/aoc/output.txt'"));
    machine.write("home/aoc/a.sh", &format!("{solver} <<END\n{}END\n", example(15)));
    assert_is_right_and_harmless(&machine, "sh a.sh");
}

#[test]
fn in_a_home_a_script_reaches_its_files_in_the_copy_and_its_tools_where_they_are() {
    let machine = Machine::with(&[("home/.tools/tool", "tool\n"), ("home/notes", "mine\n")]);
    let home = machine.top.join("home").display().to_string();
    let script = format!("echo new >'{home}/notes'; cat '{home}/.tools/tool' notes >\"$LOG\"");
    machine.write("home/a.sh", &script);
    assert_eq!(machine.log("home", "sh a.sh", &[]).0, "tool\nnew\n");
    assert_eq!(fs::read_to_string(machine.top.join("home/notes")).unwrap(), "mine\n");
}

#[test]
fn only_source_code_that_is_compiled_is_made_newer_by_a_new_path() {
    let machine = project();
    for name in ["main.c", "built.js"] {
        machine
            .write(&format!("home/aoc/{name}"), &format!("'{}/home/aoc'", machine.top.display()));
        let file = fs::File::open(machine.top.join("home/aoc").join(name)).unwrap();
        file.set_modified(std::time::SystemTime::UNIX_EPOCH).unwrap();
    }
    let command =
        r#"sh -c 'test built.js -ot input.txt -a main.c -nt output.txt && echo yes >"$LOG"'"#;
    assert_eq!(machine.log("home/aoc", command, &[]).0, "yes\n");
}

#[test]
fn in_place_the_program_runs_among_the_users_files_and_we_write_to_none() {
    let read =
        |machine: &Machine, name| fs::read_to_string(machine.top.join("home/aoc").join(name));
    for command in ["check", "bench"] {
        let machine = project();
        let ran = run(&machine, command, &solver("open {} writes output.txt"), &["--in-place"]);
        assert!(ran.status == 0 && !ran.out.contains("private"), "{}{}", ran.out, ran.err);
        assert_ne!(read(&machine, "output.txt").unwrap(), "mine");
        assert_eq!(run(&machine, command, "true", &["--in-place", "--input-file=a"]).status, 2);
    }
    let machine = project();
    let ran = run(&machine, "check", &solver("open input.txt"), &["--in-place"]);
    assert!(ran.status == 1 && ran.out.contains("--in-place"), "{}", ran.out);
    assert_eq!(read(&machine, "input.txt").unwrap(), example(15));
}
