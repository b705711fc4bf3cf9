//! Saved timings, and what changed since. Users keep these files, so every format version must
//! stay readable.

use std::path::Path;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::machine::Machine;
use super::{Entry, Results};
use crate::error::{Error, Problem};
use crate::{input, output};

const FORMAT_VERSION: u64 = 1;

/// Two processes can differ by this much through memory layout alone, which no rounds reveal.
const LEAST_CHANGE: f64 = 0.05;

#[derive(Serialize, Deserialize)]
pub struct Saved {
    format_version: u64,
    #[serde(flatten)]
    machine: Machine,
    results: Vec<Record>,
}

#[derive(Debug, Serialize, Deserialize)]
struct Record {
    input: String,
    fingerprint: String,
    algorithm: String,
    parts: Vec<u8>,
    median_nanos: u64,
    low_nanos: u64,
    high_nanos: u64,
    /// `None` if the contender counts no states, or the file is from a release that saved none.
    states: Option<u64>,
}

/// A timing against the saved one.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Change {
    /// The saved median.
    pub median_nanos: u64,
    /// The new median over the saved one.
    pub ratio: f64,
    pub beyond_noise: bool,
    /// The saved number of states expanded.
    pub states: Option<u64>,
}

impl Change {
    pub fn verdict(self) -> &'static str {
        match (self.beyond_noise, self.ratio < 1.0) {
            (true, true) => "faster, beyond the noise",
            (true, false) => "slower, beyond the noise",
            _ if (self.ratio - 1.0).abs() > LEAST_CHANGE => "too noisy to tell",
            _ => "within the noise",
        }
    }
}

/// 64-bit FNV-1a: a hash that is the same in every release, as the standard library's is not.
pub fn fnv(bytes: &[u8]) -> u64 {
    let step = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, step)
}

pub fn fingerprint(bytes: &[u8]) -> String {
    format!("{:016x}", fnv(bytes))
}

impl Record {
    fn of(entry: &Entry<'_>) -> Self {
        let nanos = |time: Duration| time.as_nanos() as u64;
        Self {
            input: entry.report.name.clone(),
            fingerprint: entry.fingerprint.clone(),
            // A whole process must never be compared with a run within one.
            algorithm: entry.name().to_owned()
                + if entry.process.is_some() { " (process)" } else { "" },
            parts: entry.parts(),
            median_nanos: nanos(entry.timings.total.median),
            low_nanos: nanos(entry.timings.range[0]),
            high_nanos: nanos(entry.timings.range[1]),
            states: entry.run.states(),
        }
    }

    /// The same work, wherever the file is now and whatever it is called.
    fn is_comparable(&self, other: &Self) -> bool {
        (&self.fingerprint, &self.algorithm, &self.parts)
            == (&other.fingerprint, &other.algorithm, &other.parts)
    }

    /// A timing that `is_noisy` is not to be trusted, so it shows no change for certain.
    fn change_since(&self, old: &Self, is_noisy: bool) -> Change {
        let ratio = self.median_nanos as f64 / old.median_nanos.max(1) as f64;
        let is_apart = self.low_nanos > old.high_nanos || self.high_nanos < old.low_nanos;
        Change {
            median_nanos: old.median_nanos,
            ratio,
            beyond_noise: !is_noisy && is_apart && (ratio - 1.0).abs() > LEAST_CHANGE,
            states: old.states,
        }
    }
}

impl Saved {
    pub(super) fn of(results: &Results<'_>) -> Self {
        let records = results.entries.iter().map(Record::of).collect();
        Self { format_version: FORMAT_VERSION, machine: results.machine.clone(), results: records }
    }

    pub fn read(path: &Path) -> Result<Self, Error> {
        let foreign =
            |error| Problem::other(format!("not a file from `runner bench --save`: {error}"));
        let read = || {
            let bytes = input::read_file(path).map_err(Problem::Unreadable)?;
            let json: serde_json::Value = serde_json::from_slice(&bytes).map_err(foreign)?;
            match json["format_version"].as_u64() {
                Some(version) if version != FORMAT_VERSION => Err(Problem::other(format!(
                    "its format version is {version}, and this release reads only version {FORMAT_VERSION}"
                ))),
                _ => serde_json::from_value(json).map_err(foreign),
            }
        };
        read().map_err(|problem| problem.of(path.display()))
    }

    /// Refuses to save over anything but an earlier run, or an empty file.
    pub fn check_replaceable(path: &Path) -> Result<(), Error> {
        let is_free = path.metadata().map_or(true, |file| file.is_file() && file.len() == 0);
        if is_free || (path.is_file() && Self::read(path).is_ok()) {
            return Ok(());
        }
        Err(Problem::other("it exists and is not a saved run; give --save another name")
            .of(path.display()))
    }

    pub fn write(&self, path: &Path) -> Result<(), Error> {
        output::write_whole(path, output::json(self)?.as_bytes())
    }

    /// Notes each entry's change since this run.
    pub(super) fn compare(&self, results: &mut Results<'_>) {
        if !self.machine.is_surely(&results.machine) {
            let warning = format!("warning: the baseline was taken on {}.", self.machine);
            output::remark(&engine::words::wrap(&warning, output::width()).join("\n"));
        }
        for entry in &mut results.entries {
            let new = Record::of(entry);
            let old = self
                .results
                .iter()
                .filter(|old| old.is_comparable(&new))
                .max_by_key(|old| old.input == new.input);
            entry.change = old.map(|old| new.change_since(old, entry.timings.is_noisy()));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn record([low_nanos, median_nanos, high_nanos]: [u64; 3]) -> Record {
        let (input, fingerprint, algorithm) = Default::default();
        Record {
            input,
            fingerprint,
            algorithm,
            parts: vec![1, 2],
            median_nanos,
            low_nanos,
            high_nanos,
            states: None,
        }
    }

    #[test]
    fn a_change_counts_when_it_is_large_and_the_ranges_are_apart() {
        let counts = |new| record(new).change_since(&record([990, 1000, 1010]), false).beyond_noise;
        assert!(counts([1150, 1200, 1250]));
        assert!(counts([790, 800, 900]));
        assert!(!counts([1000, 1200, 1400]));
        assert!(!counts([1020, 1030, 1040]));
    }

    #[test]
    fn a_large_change_is_never_within_the_noise() {
        let verdict = |new| record(new).change_since(&record([990, 1000, 1010]), false).verdict();
        assert_eq!(verdict([1000, 3330, 9000]), "too noisy to tell");
        assert_eq!(verdict([1020, 1030, 1040]), "within the noise");
    }

    #[test]
    fn a_noisy_timing_is_never_beyond_the_noise() {
        let change = record([2000, 3000, 4000]).change_since(&record([990, 1000, 1010]), true);
        assert_eq!((change.beyond_noise, change.verdict()), (false, "too noisy to tell"));
    }

    #[test]
    fn the_fingerprint_is_fnv_1a() {
        assert_eq!(fingerprint(b"a"), "af63dc4c8601ec8c");
    }
}
