//! Tests of hangs, of slow programs, and of the time that a check takes.

use super::*;

#[test]
fn a_pass_overruns_for_twenty_inputs_and_no_more_than_a_minute() {
    let passed = unhurried(15).check(|case| takes(Duration::from_secs(3), case));
    assert_eq!(passed.assert("passes", "").json["tried"], 20);
    let unsure = unhurried(15).check(|case| takes(Duration::from_secs(7), case));
    assert_eq!(unsure.assert("unsure", "more --seconds").elapsed, Duration::from_secs(80));
}

#[test]
fn one_stall_is_no_failure_wherever_it_falls() {
    for stall in [0, 2, 3, 5, 12] {
        let mut runs = 0..;
        with_own(15)
            .check(|case| {
                takes(if runs.next() == Some(stall) { FOR_EVER } else { QUICK * 3 }, case)
            })
            .assert("passes", "came out right");
    }
}

#[test]
fn a_hang_that_repeats_is_a_failure() {
    let on_small =
        on(15).check(|case| takes(if case.size().width == 4 { FOR_EVER } else { QUICK }, case));
    assert_eq!(on_small.assert("fails", "does not finish").json["failure"]["how"], "timeout");
    let own = real_input(day(15));
    with_own(15)
        .check(|case| takes(if case.text() == own { FOR_EVER } else { QUICK / 4 }, case))
        .assert("fails", "on mine the program does not finish");
    on(22)
        .check(|case| Run { time: FOR_EVER, ..prints(in_words(case.right(Part::One))) })
        .assert("fails", "part 2: on");
}

#[test]
fn a_slow_program_is_told_how_its_time_grows() {
    let checked = with_own(15).check(|case| {
        takes(QUICK + Duration::from_micros(6 * u64::from(case.size().width).pow(4)), case)
    });
    checked
        .assert("slow", "(cells^2.0).")
        .assert("slow", "did not finish mine")
        .lacks("would take");
    assert!(checked.json["failure"].is_null() && !checked.text.contains("The right route"));
}

#[test]
fn too_much_memory_is_a_failure() {
    let checked = on(22).check(|_| Run { ending: Ending::OutOfMemory, ..prints(String::new()) });
    assert_eq!(checked.assert("fails", "more than 64 MiB").json["failure"]["how"], "out-of-memory");
}

#[test]
fn a_program_that_never_ends_fails_on_the_smallest_input() {
    for timeout in [None, Some(Duration::from_secs(1))] {
        for stdout in ["", "Day 15"] {
            let checked = Setup { timeout, reads: mine(), ..with_own(15) }.check(|_| Run {
                time: FOR_EVER,
                stderr: "line 7".into(),
                ..prints(stdout.into())
            });
            let json = &checked.assert("fails", "It finished no input").json;
            assert_eq!(
                [&json["failure"]["how"], &json["delivery"]],
                [&json!("timeout"), &json!(null)]
            );
            assert_eq!(json["failure"]["input"].as_str().unwrap().lines().count(), 2);
            checked.assert("fails", "once it was interrupted:\nline 7");
            assert!(checked.elapsed < Duration::from_secs(if timeout.is_some() { 10 } else { 90 }));
        }
    }
}

#[test]
fn a_program_that_loops_at_other_sizes_is_checked_at_its_own() {
    for (seconds, verdict) in [(0.1, "passes"), (1.5, "passes"), (8.0, "unsure")] {
        let time = Duration::from_secs_f64(seconds);
        let checked = Setup { reads: mine(), ..with_own(15) }
            .check(|case| takes(if case.size().width == 100 { time } else { FOR_EVER }, case));
        assert_eq!(
            checked.assert(verdict, "at that size only").json["built_in_size"]["width"],
            100
        );
        assert!(checked.elapsed < Duration::from_secs(90));
    }
}

#[test]
fn a_report_comes_within_ninety_seconds_whatever_the_program_does() {
    let times = [4.9, 9.9, 29.0, 1e9].map(Duration::from_secs_f64);
    for (small, large, is_wrong) in itertools::iproduct!(times, times, [false, true]) {
        let checked =
            Setup { reads: Delivery::Source("a.py".into()), ..with_own(22) }.check(|case| {
                let time = if case.is_real_size() { large } else { small };
                if time.as_secs() > 99 {
                    takes(FOR_EVER, case)
                } else {
                    Run { time, ..too_high(case, |_| is_wrong) }
                }
            });
        assert!(
            checked.elapsed < Duration::from_secs(90),
            "{small:?} {large:?} {:?}",
            checked.elapsed
        );
    }
}

#[test]
fn only_the_first_build_is_off_the_clock() {
    let mut builds = [300].into_iter().chain(std::iter::repeat(6)).map(Duration::from_secs);
    let checked = Setup { timeout: Some(Duration::from_secs(1)), ..unhurried(15) }.check(|case| {
        let build_time = builds.next().unwrap();
        Run { build_time, ..takes(build_time + QUICK, case) }
    });
    assert!((370..390).contains(&checked.assert("unsure", "").elapsed.as_secs()));
}

#[test]
fn an_interrupted_check_reports_what_it_knows() {
    let after = |millis| Setup { interrupted_at: Duration::from_millis(millis), ..unhurried(15) };
    after(3000).check(right).assert("unsure", "was interrupted").assert("unsure", "right on 2");
    after(0).check(right).assert("unsure", "right on 0 inputs");
    after(1500)
        .check(|case| with_mistake("start-counted", case))
        .assert("fails", "was interrupted")
        .assert("fails", "`start-counted`");
}
