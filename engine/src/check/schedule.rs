//! How the time is shared out: between the stages of a check, and to a single run.

use std::time::Duration;

use crate::Host;

/// Without `--timeout`, what a run may take: on one of the user's own inputs; on a small input,
/// until more is known; and while it is not yet known how an input gets in.
pub const OWN_TIMEOUT: Duration = Duration::from_secs(30);
pub const SMALL_TIMEOUT: Duration = Duration::from_secs(10);
pub const PROBE_TIMEOUT: Duration = Duration::from_secs(5);
/// No limit that we choose is shorter.
pub const LEAST_TIMEOUT: Duration = Duration::from_secs(1);
/// A run that takes this many times as long as one on an input at least as large seems stuck.
pub const PATIENCE: u32 = 10;
/// How far a check may overrun its time, to get the inputs that a pass needs.
const OVERRUN: Duration = Duration::from_secs(60);

/// A stage of a check. One that ends early leaves its time to the next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    FirstRounds,
    Opening,
    KnownMistakes,
    BuiltInSize,
    LaterRounds,
    SmallFailure,
    Causes,
    RealSize,
    Shrinking,
    Growth,
    Overrun,
}

pub struct Schedule<'a> {
    pub host: &'a dyn Host,
    seconds: Duration,
    started: Duration,
    /// Time that the user's own inputs took, and that the stages are not charged for.
    credit: Duration,
}

impl<'a> Schedule<'a> {
    pub fn new(seconds: Duration, host: &'a dyn Host) -> Self {
        Self { host, seconds, started: host.now(), credit: Duration::ZERO }
    }

    /// The time until a `stage` must end. An interruption ends them all.
    pub fn left(&self, stage: Stage) -> Duration {
        let share = |share: f64| self.seconds.mul_f64(share) + self.credit;
        let end = match stage {
            _ if self.host.is_interrupted() => Duration::ZERO,
            Stage::FirstRounds => share(0.4),
            Stage::Opening | Stage::KnownMistakes => share(0.5),
            Stage::BuiltInSize | Stage::LaterRounds => share(0.6),
            Stage::SmallFailure => share(0.75),
            Stage::Causes => share(0.9),
            Stage::RealSize => share(1.0),
            // Past the end, so that a failure found late is shrunk too.
            Stage::Shrinking => share(1.2),
            Stage::Growth => share(1.6),
            Stage::Overrun => self.seconds + OVERRUN,
        };
        end.saturating_sub(self.elapsed())
    }

    pub fn allows(&self, stage: Stage) -> bool {
        !self.left(stage).is_zero()
    }

    /// Starts the clock anew.
    pub fn restart(&mut self) {
        self.started = self.host.now();
    }

    /// Takes `time` off the clock, as if it had not passed.
    pub fn excuse(&mut self, time: Duration) {
        self.started += time;
    }

    /// However long the user's own inputs took, three quarters of the time are left for the rest.
    pub fn end_own_inputs(&mut self) {
        self.credit = self.elapsed().saturating_sub(self.seconds / 4);
    }

    fn elapsed(&self) -> Duration {
        self.host.now().saturating_sub(self.started)
    }
}
