//! Long, thin inputs, around which no work may grow faster than its job.

use crate::{example, folder_of, run_in};

#[test]
fn a_file_of_too_many_lines_is_refused_for_that() {
    let folder = folder_of(&[("a", &"1\n".repeat(4_100_001))]);
    let ran = run_in(&folder, "a");
    assert!(ran.status == 1 && ran.err.contains("million lines for a file"), "{}", ran.err);
}

#[test]
fn a_table_far_larger_than_ours_is_refused_for_its_size() {
    let (tall, wide) = ("1\n".repeat(1_100_000), "1 ".repeat(1_100_000));
    let folder = folder_of(&[("a", &example(22)), ("tall", &tall), ("wide", &wide)]);
    for table in ["tall", "wide"] {
        let ran = run_in(&folder, &format!("values a erosion --part 2 --compare {table}"));
        assert!(ran.status == 1 && ran.err.contains("too large"), "{}", ran.err);
    }
}

/// This route has a million steps, so it gets about a twentieth of what the longest may take.
#[cfg(target_os = "linux")]
#[test]
fn a_long_route_is_shown_in_little_more_memory_than_it_takes() {
    let folder = folder_of(&[("a", &"1".repeat(200_000))]);
    for options in ["--format json", "--format text", "--out a.png"] {
        let script =
            format!(r#"ulimit -d 64000 && exec "$0" show a --as 15 {options} > /dev/null"#);
        let mut shell = std::process::Command::new("sh");
        shell.current_dir(&folder).args(["-c", &script, env!("CARGO_BIN_EXE_runner")]);
        let ran = crate::finish(&mut shell);
        assert_eq!(ran.status, 0, "{options}: {}", ran.err);
    }
}

#[test]
fn a_thin_table_of_costs_is_worked_out_or_else_refused() {
    let folder = folder_of(&[("a", &example(22))]);
    let column = |size: &str| {
        let ran = run_in(&folder, &format!("values a costs --size {size}"));
        ran.out.lines().map(|row| row.split_whitespace().next().unwrap().to_owned()).collect()
    };
    let (thin, square): (Vec<_>, Vec<_>) = (column("1x300"), column("300x300"));
    assert!(thin.len() == 300 && thin == square);
    let ran = run_in(&folder, "values a costs --size 1x20000");
    assert!(ran.status == 1 && ran.err.contains("over budget"), "{}", ran.err);
}
