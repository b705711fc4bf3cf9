//! The tests that every day has. One line in the day's crate adds them: [`day_tests!`].

mod estimate;
mod own_inputs;

use common::{Day, Outcome, Part, Puzzle, Settings, Size, Text};
pub use estimate::check_estimate;
pub use own_inputs::check_own_inputs;

/// Adds the tests of a day, given the day and the type of its input.
#[macro_export]
macro_rules! day_tests {
    ($day:expr, $input:ty) => {
        #[test]
        fn the_example_has_its_answers() {
            $crate::check_example($day);
        }

        #[test]
        fn the_algorithms_agree() {
            $crate::check_agreement($day);
        }

        #[test]
        fn the_estimate_is_never_too_high() {
            $crate::check_estimate::<$input>($day);
        }

        #[test]
        fn my_inputs_have_their_answers() {
            let inputs = concat!(env!("CARGO_MANIFEST_DIR"), "/../inputs");
            $crate::check_own_inputs($day, inputs.as_ref());
        }
    };
}

/// Panics unless Dijkstra gives the example's answers. It needs no estimate, so this tests the
/// parser and the moves alone.
pub fn check_example(day: &dyn Day) {
    let example = day.example().expect("the day has an example");
    let expected = example.answers.map(Outcome::Solved);
    assert_eq!(
        truth(&*parsed(day, example.text)),
        expected,
        "Dijkstra's answers, and the example's"
    );
}

/// Panics unless each algorithm agrees with Dijkstra on the small inputs, or gives a bound that is
/// no lower.
pub fn check_agreement(day: &dyn Day) {
    for text in small_inputs(day) {
        let puzzle = parsed(day, &text);
        let truth = truth(&*puzzle);
        for &algorithm in day.algorithms() {
            let mut solver =
                puzzle.solver(algorithm, Settings::default()).expect("the day lists it");
            for (part, right) in Part::BOTH.into_iter().zip(truth) {
                let outcome = solver.solve(part).outcome();
                let agrees = match outcome {
                    Outcome::UpperBound(bound) => {
                        right.number().is_some_and(|right| right <= bound)
                    }
                    outcome => outcome == right,
                };
                assert!(
                    agrees,
                    "{part}: {algorithm} gives {outcome}, and dijkstra {right}, on\n{text}"
                );
            }
        }
    }
}

fn truth(puzzle: &dyn Puzzle) -> [Outcome; 2] {
    let dijkstra = puzzle.solver(common::Algorithm::Dijkstra, Settings::default());
    let mut dijkstra = dijkstra.expect("every graph has Dijkstra");
    Part::BOTH.map(|part| dijkstra.solve(part).outcome())
}

/// The example, and some generated inputs if the day has a generator.
fn small_inputs(day: &dyn Day) -> impl Iterator<Item = String> {
    let generated = (0..20).filter_map(|seed| {
        day.generate(Some(Size::new(2 + seed % 7, 2 + seed % 11)), seed.into()).ok()
    });
    day.example().map(|example| example.text.to_owned()).into_iter().chain(generated)
}

fn parsed(day: &dyn Day, text: &str) -> Box<dyn Puzzle> {
    let puzzle = Text::decode(text.as_bytes()).and_then(|text| day.parse(&text));
    puzzle.unwrap_or_else(|error| panic!("{error}, in\n{text}"))
}
