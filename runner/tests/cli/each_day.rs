//! Which days a program is run on, and `{day}`.
#![cfg(unix)]

use crate::{example, folder_of, run_in};

#[test]
fn a_wrong_number_is_wrong_unless_another_program_has_the_day() {
    let (a, c) = (example(15), example(24));
    let script = r#"grep -q '#' "$1" && echo 19 55 || echo 40 315"#;
    let folder = folder_of(&[("a", &a), ("c", &c), ("p", script), ("q", "echo 18 54")]);
    let alone = run_in(&folder, "bench a c --program sh·p·{} --seconds 0");
    assert!(alone.status == 1 && alone.err.contains("gives 19 for part 1"), "{}", alone.err);
    let both = run_in(&folder, "bench a c --program sh·p·{} --program sh·q·{} --seconds 0");
    assert!(both.status == 0 && both.err.contains("seems not to be for"), "{}", both.err);
}

#[test]
fn a_missing_program_costs_only_its_own_day() {
    let folder = folder_of(&[("a", &example(15)), ("c", &example(24)), ("p", "echo 40 315")]);
    std::os::unix::fs::symlink("/bin/sh", folder.path().join("sh15")).unwrap();
    let ran = run_in(&folder, "bench a c --program ./sh{day}·p --in-place --seconds 0");
    assert!(ran.status == 1 && ran.err.contains("`./sh24` cannot be started"), "{}", ran.err);
    assert!(ran.out.contains("./sh{day} p"), "{}", ran.out);
}

#[test]
fn check_fills_in_the_day() {
    let folder = folder_of(&[("p15", "cksum < in15")]);
    let check = "check --program sh·p{day} --input-file in{day} --seconds 0";
    let ran = run_in(&folder, &format!("{check} --day 15 --pattern ^\\d+"));
    assert!(ran.out.contains("in the place of in15"), "{}{}", ran.out, ran.err);
    assert!(run_in(&folder, check).err.contains("{day} needs a day"));
}

#[test]
fn a_variable_before_the_command_gets_the_advice_to_use_env() {
    let ran = run_in(folder_of(&[]), "check --day 15 --program A=b·python3·x.py");
    assert!(ran.status == 2 && ran.err.contains("env A=b python3 x.py"), "{}", ran.err);
}
