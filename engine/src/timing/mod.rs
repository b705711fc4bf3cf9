//! Timing the contenders in turns, so that whatever slows the machine slows them all alike.

use std::hint::black_box;
use std::time::{Duration, Instant};

use common::{Day, Part, Settings};

use super::summary::{Summary, quantiles};
use crate::input;
use crate::output::Progress;
use crate::solve::{self, Run};

const ROUNDS: usize = 12;
/// However slow a contender is, it runs in this many rounds.
const FEWEST_ROUNDS: usize = 3;
/// Enough for a steady median, and a bound on the memory.
const MOST_RUNS_A_ROUND: usize = 2000;
/// Timings whose rounds differ by more than this share of the median are not to be trusted.
const NOISE_LIMIT: f64 = 0.15;

/// The times of one run.
#[derive(Clone, Copy)]
struct Sample {
    parse: Duration,
    parts: [Duration; 2],
    /// From the bytes in memory to the last answer, with all freed again.
    total: Duration,
}

pub struct Timings {
    pub parse: Summary,
    /// For each part that was solved, in order.
    pub parts: Vec<Summary>,
    pub total: Summary,
    pub runs: usize,
    /// The range of the rounds' medians, without the outermost tenth on each side. Runs within a
    /// round share the machine's mood, so this is the honest measure of the noise.
    pub range: [Duration; 2],
}

impl Timings {
    pub fn is_noisy(&self) -> bool {
        self.range[1] - self.range[0] > self.total.median.mul_f64(NOISE_LIMIT)
    }
}

pub struct Contender<'a> {
    day: &'a dyn Day,
    bytes: &'a [u8],
    /// The warm-up.
    first: &'a Run,
    parts: Vec<Part>,
    settings: Settings,
    rounds: Vec<Vec<Sample>>,
}

/// Measures for about `duration` in all, or longer if the fewest rounds take longer.
pub fn interleaved(mut contenders: Vec<Contender<'_>>, duration: Option<Duration>) -> Vec<Timings> {
    let usual = Duration::from_millis(400 * contenders.len() as u64)
        .clamp(Duration::from_secs(1), Duration::from_secs(4));
    let turn = duration.unwrap_or(usual) / (ROUNDS * contenders.len()).max(1) as u32;

    let progress = Progress::counting("Timing", ROUNDS * contenders.len());
    for round in 0..ROUNDS {
        for contender in &mut contenders {
            if contender.takes_part(round, turn) {
                contender.take_turn(turn);
            }
            progress.step();
        }
    }
    contenders.iter().map(Contender::timings).collect()
}

impl<'a> Contender<'a> {
    pub fn new(day: &'a dyn Day, bytes: &'a [u8], first: &'a Run, settings: Settings) -> Self {
        let parts = first.parts.iter().map(|run| run.part).collect();
        Self { day, bytes, first, parts, settings, rounds: Vec::new() }
    }

    /// One that overruns its turn sits out some rounds, evenly spread. One that runs over budget
    /// has no time worth repeating.
    fn takes_part(&self, round: usize, turn: Duration) -> bool {
        let affordable = (ROUNDS as f64 * turn.div_duration_f64(self.latest_time())) as usize;
        let rounds =
            if self.first.is_over_budget() { 1 } else { affordable.clamp(FEWEST_ROUNDS, ROUNDS) };
        self.rounds.len() * ROUNDS <= round * rounds
    }

    fn latest_time(&self) -> Duration {
        self.rounds.iter().flatten().next_back().map_or(self.first.time(), |sample| sample.total)
    }

    fn take_turn(&mut self, turn: Duration) {
        let started = Instant::now();
        // The contender before has filled the caches with its own data. That matters only to a
        // run of less than a few milliseconds.
        if self.latest_time() < Duration::from_millis(10) {
            self.sample();
        }
        let mut samples = vec![self.sample()];
        while started.elapsed() + samples[0].total < turn && samples.len() < MOST_RUNS_A_ROUND {
            samples.push(self.sample());
        }
        self.rounds.push(samples);
    }

    /// One run, which keeps nothing from the last.
    fn sample(&self) -> Sample {
        let started = Instant::now();
        let puzzle = input::parse(self.day, black_box(self.bytes));
        let parse = started.elapsed();
        let runs = puzzle.map(|puzzle| {
            solve::run_parts(&*puzzle, self.first.algorithm, self.settings, &self.parts)
        });
        let total = started.elapsed();

        let runs = black_box(runs).unwrap_or_default();
        let parts = [0, 1].map(|index| runs.get(index).map_or(Duration::ZERO, |run| run.time));
        Sample { parse, parts, total }
    }

    fn timings(&self) -> Timings {
        let samples = || self.rounds.iter().flatten();
        let medians = self
            .rounds
            .iter()
            .map(|round| Summary::of(round.iter().map(|sample| sample.total)).median);
        Timings {
            parse: Summary::of(samples().map(|sample| sample.parse)),
            parts: (0..self.parts.len())
                .map(|index| Summary::of(samples().map(|sample| sample.parts[index])))
                .collect(),
            total: Summary::of(samples().map(|sample| sample.total)),
            runs: samples().count(),
            range: quantiles(medians, [0.1, 0.9]),
        }
    }
}

#[cfg(test)]
mod tests {
    use common::Algorithm;

    use super::*;
    use crate::days::DAYS;

    fn timings(rounds: &[u64]) -> Timings {
        let first =
            Run { algorithm: Algorithm::Fast, parse_time: Duration::ZERO, parts: Vec::new() };
        let mut contender = Contender::new(DAYS[0], b"1", &first, Settings::default());
        let sample = |total| Sample { parse: Duration::ZERO, parts: [Duration::ZERO; 2], total };
        contender.rounds =
            rounds.iter().map(|&micros| vec![sample(Duration::from_micros(micros)); 3]).collect();
        contender.timings()
    }

    #[test]
    fn noise_is_rounds_that_disagree() {
        assert!(timings(&[100, 100, 100, 100, 100, 100, 100, 100, 140, 140, 140, 140]).is_noisy());
        assert!(!timings(&[100, 101, 102, 103, 100, 101, 102, 103, 100, 101, 102, 190]).is_noisy());
    }
}
