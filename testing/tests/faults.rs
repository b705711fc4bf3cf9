//! Each of the days' tests fails on the fault that it is named for.

use std::panic::{UnwindSafe, catch_unwind};

use common::search::{GraphSearch, Meter};
use common::*;

/// Walk to the number that is given, at 2 a step. The estimate counts `GUESS` a step.
struct Walk<const GUESS: u32>(i32);

impl<const GUESS: u32> GraphPuzzle for Walk<GUESS> {
    const YEAR: u16 = 2030;
    const DAY: u8 = 1;
    const NAME: &str = "Walk";
    const EXAMPLE: Example = Example { text: "3", answers: [6, 2 * GUESS as u64 + 2] };
    const ALGORITHMS: &[Algorithm] = &[Algorithm::Buckets, Algorithm::of::<Trusting, Self>()];

    fn parse(text: &Text<'_>) -> Result<Self, ParseError> {
        Ok(Self(text.source().trim().parse().map_err(|_| Cause::Missing("a number"))?))
    }

    fn graph(&self, _: Part) -> impl StateGraph {
        Self(self.0)
    }
}

impl<const GUESS: u32> StateGraph for Walk<GUESS> {
    type State = i32;

    fn start(&self) -> i32 {
        0
    }

    fn moves(&self, at: i32) -> impl Iterator<Item = (i32, u32)> {
        [(at - 1, 2), (at + 1, 2)].into_iter()
    }

    fn estimate(&self, at: i32) -> u32 {
        at.abs_diff(self.0) * GUESS
    }

    fn is_goal(&self, at: i32) -> bool {
        at == self.0
    }

    fn step(&self, at: i32, cost: u64) -> Step {
        Step::new(Point::new(at, 0), cost)
    }
}

/// It takes the estimate for the answer.
struct Trusting;

impl GraphSearch for Trusting {
    const NAME: &str = "trusting";
    const ABOUT: &str = "";

    fn search(graph: &impl StateGraph, _: &Meter) -> Option<u64> {
        Some(graph.estimate(graph.start()).into())
    }
}

mod with_no_fault {
    use super::*;

    testing::day_tests!(&GraphDay::of::<Walk<2>>(), Walk<2>);
}

fn failure<T: std::fmt::Debug>(test: impl FnOnce() -> T + UnwindSafe) -> String {
    *catch_unwind(test).unwrap_err().downcast().unwrap()
}

#[test]
fn each_fault_is_named() {
    assert!(
        failure(|| testing::check_example(&GraphDay::of::<Walk<3>>())).contains("the example's")
    );
    let disagreement = failure(|| testing::check_agreement(&GraphDay::of::<Walk<3>>()));
    assert!(disagreement.starts_with("part 1: trusting gives 9, and dijkstra 6"), "{disagreement}");
    let too_high = failure(|| testing::check_estimate::<Walk<3>>(&GraphDay::of::<Walk<3>>()));
    assert!(too_high.contains("at 2 it is 3, but the true cost to the goal is 2"), "{too_high}");
}

#[test]
fn recorded_answers_are_checked_for_this_days_inputs_only() {
    let folder = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("own-inputs");
    std::fs::create_dir_all(&folder).unwrap();
    let write = |name: &str, text: &str| std::fs::write(folder.join(name), text).unwrap();
    for (name, answers) in [("day1", "10 -"), ("day2", "0 0")] {
        write(&format!("{name}.txt"), "5");
        write(&format!("{name}.answers"), answers);
    }
    let check = || testing::check_own_inputs(&GraphDay::of::<Walk<2>>(), &folder);
    assert_eq!(check(), 1);
    write("day1.answers", "10 11");
    assert!(failure(check).ends_with("part 2: buckets gives 10, not the recorded 11"));
}
