//! What must hold for any bytes at all. The fuzz targets and the property tests share it.

use common::{Algorithm, Budget, Day, Part, Settings, Text};

/// Panics unless `bytes` are refused cleanly, or solved alike by `fast` and by A*. Returns how many
/// parts were compared.
pub fn check(day: &dyn Day, bytes: &[u8]) -> usize {
    let parsed = Text::decode(bytes).and_then(|text| {
        day.recognise(&text);
        day.survey(&text);
        day.parse(&text)
    });
    let puzzle = match parsed {
        Ok(puzzle) => puzzle,
        Err(error) => {
            assert!(!error.to_string().contains(char::is_control), "{error:?}");
            return 0;
        }
    };

    // A few bytes can ask for a huge cave; the budget keeps such a case quick.
    let settings = Settings::default().with_budget(Budget::new(5_000));
    let solve = |algorithm, part| puzzle.solver(algorithm, settings).unwrap().solve(part).outcome();
    let searched = Part::BOTH.map(|part| (part, solve(Algorithm::AStar, part)));
    let exact = searched.into_iter().filter(|(_, outcome)| outcome.is_exact());
    exact.inspect(|&(part, it)| assert_eq!(solve(Algorithm::Fast, part), it, "{part}")).count()
}
