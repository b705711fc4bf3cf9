//! Timing the contenders in turns, so that whatever slows the machine slows them all alike.

mod growth;
pub mod ranking;
mod summary;

use std::hint::black_box;
use std::time::Duration;

use common::{Day, Part, Settings};
pub use growth::{Growth, cells};
pub use summary::Summary;
use summary::quantiles;

use crate::solve::{self, Run};
use crate::{Host, Input};

const ROUNDS: usize = 12;
/// However slow a contender is, it runs in this many rounds.
const FEWEST_ROUNDS: usize = 3;
/// Enough for a steady median, and a bound on the memory.
const MOST_RUNS_A_ROUND: usize = 2000;
/// Timings whose rounds differ by more than this share of the median are not to be trusted.
const NOISE_LIMIT: f64 = 0.15;

/// The times of one run.
#[derive(Clone, Copy, Debug, Default)]
pub struct Sample {
    parse: Duration,
    parts: [Duration; 2],
    /// From the bytes in memory to the last answer, with all freed again.
    total: Duration,
}

impl From<Duration> for Sample {
    /// For a run whose stages cannot be seen.
    fn from(total: Duration) -> Self {
        Self { total, ..Self::default() }
    }
}

/// What a contender's runs came to.
pub struct Timings {
    /// Cleaning up and validating the input.
    pub parse: Summary,
    /// The parts that were solved, in order.
    pub parts: [Summary; 2],
    /// A whole run.
    pub total: Summary,
    /// The number of runs.
    pub runs: usize,
    /// The range of the rounds' medians, without the outermost tenth on each side. Runs within a
    /// round share the machine's mood, so this is the honest measure of the noise.
    pub range: [Duration; 2],
}

impl Timings {
    /// Whether the rounds differ too much to trust.
    pub fn is_noisy(&self) -> bool {
        self.range[1] - self.range[0] > self.total.median.mul_f64(NOISE_LIMIT)
    }
}

/// Something to time.
pub struct Contender<'a> {
    /// One run, which keeps nothing from the last.
    sample: Box<dyn FnMut() -> Sample + 'a>,
    latest: Duration,
    /// One that runs over budget has no time worth repeating.
    runs_once: bool,
    rounds: Vec<Vec<Sample>>,
}

/// Measures for about `duration` in all, or longer if the fewest rounds take longer.
pub fn interleaved(
    mut contenders: Vec<Contender<'_>>,
    duration: Option<Duration>,
    host: &dyn Host,
) -> Vec<Timings> {
    let count = contenders.len();
    let usual = Duration::from_millis(400 * count as u64)
        .clamp(Duration::from_secs(1), Duration::from_secs(4));
    let turn = duration.unwrap_or(usual) / (ROUNDS * count).max(1) as u32;

    for round in 0..ROUNDS {
        for (index, contender) in contenders.iter_mut().enumerate() {
            host.progress(round * count + index, ROUNDS * count);
            if contender.takes_part(round, turn) {
                contender.take_turn(turn, host);
            }
        }
    }
    contenders.iter().map(Contender::timings).collect()
}

impl<'a> Contender<'a> {
    /// Anything that can be run again. Its `first` run was the warm-up.
    pub fn new(first: Duration, sample: impl FnMut() -> Sample + 'a) -> Self {
        Self { sample: Box::new(sample), latest: first, runs_once: false, rounds: Vec::new() }
    }

    /// One of our algorithms, which repeats its `first` run on `bytes`.
    pub fn repeating(
        first: &'a Run,
        day: &'static dyn Day,
        bytes: &'a [u8],
        settings: Settings,
        host: &'a dyn Host,
    ) -> Self {
        let parts: Vec<Part> = first.parts.iter().map(|run| run.part).collect();
        let sample = move || {
            let started = host.now();
            let input = Input::parse(day, black_box(bytes));
            let parse = host.now() - started;
            let runs = input.map(|input| {
                solve::run_parts(&*input.puzzle, first.algorithm, settings, &parts, host)
            });
            let total = host.now() - started;

            let runs = black_box(runs).unwrap_or_default();
            let parts = [0, 1].map(|index| runs.get(index).map_or(Duration::ZERO, |run| run.time));
            Sample { parse, parts, total }
        };
        Self { runs_once: first.is_over_budget(), ..Self::new(first.time(), sample) }
    }

    /// This contender for a coarse clock: each sample is the mean of as many runs as fill `least`.
    pub fn batched(self, least: Duration, host: &'a dyn Host) -> Self {
        let mut once = self.sample;
        let sample = move || {
            let (started, mut runs) = (host.now(), 0);
            while runs == 0 || host.now() - started < least {
                once();
                runs += 1;
            }
            Sample::from((host.now() - started) / runs)
        };
        Self { sample: Box::new(sample), ..self }
    }

    /// One that overruns its turn sits out some rounds, evenly spread.
    fn takes_part(&self, round: usize, turn: Duration) -> bool {
        let affordable = (ROUNDS as f64 * turn.div_duration_f64(self.latest)) as usize;
        let rounds = if self.runs_once { 1 } else { affordable.clamp(FEWEST_ROUNDS, ROUNDS) };
        self.rounds.len() * ROUNDS <= round * rounds
    }

    fn take_turn(&mut self, turn: Duration, host: &dyn Host) {
        let ends = host.now() + turn;
        // The contender before has filled the caches with its own data. That matters only to a
        // run of less than a few milliseconds.
        if self.latest < Duration::from_millis(10) {
            (self.sample)();
        }
        let mut samples = vec![(self.sample)()];
        while host.now() + samples[0].total < ends && samples.len() < MOST_RUNS_A_ROUND {
            samples.push((self.sample)());
        }
        self.latest = samples[samples.len() - 1].total;
        self.rounds.push(samples);
    }

    fn timings(&self) -> Timings {
        let samples = || self.rounds.iter().flatten();
        let median = |round: &Vec<Sample>| Summary::of(round.iter().map(|run| run.total)).median;
        Timings {
            parse: Summary::of(samples().map(|sample| sample.parse)),
            parts: [0, 1].map(|index| Summary::of(samples().map(|sample| sample.parts[index]))),
            total: Summary::of(samples().map(|sample| sample.total)),
            runs: samples().count(),
            range: quantiles(self.rounds.iter().map(median), [0.1, 0.9]),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn timings(rounds: &[u64]) -> Timings {
        let mut contender = Contender::new(Duration::ZERO, Sample::default);
        contender.rounds =
            rounds.iter().map(|&micros| vec![Duration::from_micros(micros).into(); 3]).collect();
        contender.timings()
    }

    #[test]
    fn noise_is_rounds_that_disagree() {
        assert!(timings(&[100, 100, 100, 100, 100, 100, 100, 100, 140, 140, 140, 140]).is_noisy());
        assert!(!timings(&[100, 101, 102, 103, 100, 101, 102, 103, 100, 101, 102, 190]).is_noisy());
    }
}
