//! Timing several *contenders*, which are algorithms or users' programs. They take turns, round
//! after round, so that whatever slows the machine slows them all alike.
//!
//! A slow contender sits out some rounds, and one that runs over budget is timed in just one. A
//! quick one gets an untimed run to warm up at the start of each turn. A run includes clean-up and
//! validation, but not recognising the day, and keeps nothing for the next run.

mod growth;
pub mod ranking;
mod summary;

use std::hint::black_box;
use std::time::Duration;

use common::{Day, Part, Settings};
pub use growth::{Growth, cells, forecast};
pub use summary::Summary;
use summary::quantiles;

use crate::solve::{self, Run};
use crate::{Host, Input};

const ROUNDS: usize = 12;
/// However slow an algorithm or a program is, it is timed in at least this many rounds.
const FEWEST_ROUNDS: usize = 3;
/// The most runs of one contender that are timed in one round. This is enough for a steady median,
/// and bounds the memory that the samples take.
const MOST_RUNS_A_ROUND: usize = 2000;
/// A timing is marked as noisy if the medians of its rounds range over more than this share of the
/// overall median.
const NOISE_LIMIT: f64 = 0.15;

/// The times measured in one run: for parsing, for each part, and in total.
#[derive(Clone, Copy, Debug, Default)]
pub struct Sample {
    parse: Duration,
    parts: [Duration; 2],
    /// The time of the whole run: from the input's bytes in memory to the last answer, including
    /// freeing the memory used.
    total: Duration,
}

impl From<Duration> for Sample {
    /// A sample with only a `total` time, for a run whose parsing and parts cannot be timed apart.
    fn from(total: Duration) -> Self {
        Self { total, ..Self::default() }
    }
}

/// The statistics of all the timed runs of one algorithm or program.
pub struct Timings {
    /// The time to clean up and validate the input.
    pub parse: Summary,
    /// The time of each part, in the order solved. If only one part was solved, it is the first
    /// member and the second is zero.
    pub parts: [Summary; 2],
    /// The time of a whole run, from the input's bytes to the last answer.
    pub total: Summary,
    /// The number of runs that were timed.
    pub runs: usize,
    /// The 10th and 90th percentiles of the rounds' median times. Runs within a round share
    /// whatever else the machine is doing then, so the differences between rounds are the honest
    /// measure of noise.
    pub range: [Duration; 2],
}

impl Timings {
    /// Whether the time varied so much from round to round that it should not be trusted.
    pub fn is_noisy(&self) -> bool {
        self.range[1] - self.range[0] > self.total.median.mul_f64(NOISE_LIMIT)
    }
}

/// An algorithm or a program that is to be timed, with the samples taken of it so far.
pub struct Contender<'a> {
    /// Runs the contender once and returns the times. A run keeps nothing from the run before.
    sample: Box<dyn FnMut() -> Sample + 'a>,
    latest: Duration,
    /// Whether to time this contender in only one round. That is so if it runs over budget, since
    /// the time it takes to give up is not worth measuring again.
    runs_once: bool,
    rounds: Vec<Vec<Sample>>,
}

/// Times the `contenders` in turns, and returns their timings in the same order. It takes about
/// `duration` in all, or with `None`, from 1 to 4 s by their number. It takes longer if a contender
/// is too slow to run its least number of rounds in that time.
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
    /// A contender that is timed by calling `sample`, which runs it once. `first` is how long an
    /// earlier run took, which served as the warm-up.
    pub fn new(first: Duration, sample: impl FnMut() -> Sample + 'a) -> Self {
        Self { sample: Box::new(sample), latest: first, runs_once: false, rounds: Vec::new() }
    }

    /// A contender for one of our algorithms. Each sample repeats the run `first`: it parses
    /// `bytes`, and solves the same parts with the same algorithm.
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

    /// This contender, adapted to a clock too coarse to time one run: each sample becomes the mean
    /// time of as many runs as it takes to fill the duration `least`.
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

    /// Whether this contender runs in `round`. If a run takes longer than `turn`, the time that
    /// each contender gets in a round, it sits out some rounds, evenly spread.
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
