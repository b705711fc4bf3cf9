//! Whether `fast` agrees with a plain search on generated inputs of real size, at every vector level.
//!
//! `cargo bench -p engine --bench agreement -- FIRST_SEED` tries 10,000 seeds a day.

mod flags;

use common::{Algorithm, Budget, Part, Settings, Text, VectorLevel};
use engine::Days;

const SEEDS: u64 = 10_000;

fn main() {
    let first: u64 = std::env::args().find_map(|argument| argument.parse().ok()).unwrap_or(0);
    for day in Days::ALL.0.iter().filter(|&&day| mistakes::fair_inputs(day).is_some()) {
        for seed in first..first + SEEDS {
            // Real valleys come in two shapes, and only the higher needs words of 64 bits.
            let real = mistakes::fair_inputs(*day).unwrap().sizes().real;
            let size = (day.day() == 24).then(|| real[seed as usize % real.len()]);
            let input = day.generate(size, seed).unwrap();
            let puzzle = day.parse(&Text::decode(input.as_bytes()).unwrap()).unwrap();
            // On the other days, a route comes from a search on arrays. A sum has none.
            let expected = match day.day() {
                24 => flags::simulate(&input).map(|outcome| outcome.number()),
                _ => Part::BOTH.map(|part| match puzzle.route(part, Budget::default()).unwrap() {
                    Some(route) => Some(route.cost()),
                    None => {
                        let mut plain = puzzle.solver(day.search(), Settings::default()).unwrap();
                        plain.solve(part).outcome().number()
                    }
                }),
            };
            for level in VectorLevel::available() {
                let settings = Settings::default().with_level(level);
                let mut fast = puzzle.solver(Algorithm::Fast, settings).unwrap();
                let answers = Part::BOTH.map(|part| fast.solve(part).outcome().number());
                assert_eq!(answers, expected, "{}, seed {seed}, {level}", day.name());
            }
        }
        println!(
            "{}: {SEEDS} seeds agree at {} levels",
            day.name(),
            VectorLevel::available().len()
        );
    }
}
