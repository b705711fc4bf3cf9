//! What must hold for any bytes at all. The fuzz targets and the property tests share it.

use common::{Algorithm, Budget, Day, Part, Settings, Text};

/// Panics unless `bytes` are refused cleanly, or solved alike by `fast` and by A*.
pub fn check(day: &dyn Day, bytes: &[u8]) {
    let parsed = Text::decode(bytes).and_then(|text| {
        day.recognise(&text);
        day.survey(&text);
        day.parse(&text)
    });
    let puzzle = match parsed {
        Ok(puzzle) => puzzle,
        Err(error) => return assert!(!error.to_string().contains(char::is_control), "{error:?}"),
    };

    // A few bytes can ask for a huge cave; the budget keeps such a case quick.
    let settings = Settings::default().with_budget(Budget::new(5_000));
    for part in [Part::Two, Part::One] {
        let solve = |algorithm| puzzle.solver(algorithm, settings).unwrap().solve(part);
        let searched = solve(Algorithm::AStar);
        if !searched.outcome().is_exact() || searched.states() == Some(0) {
            return;
        }
        assert_eq!(solve(Algorithm::Fast).outcome(), searched.outcome(), "{part}");
    }
}
