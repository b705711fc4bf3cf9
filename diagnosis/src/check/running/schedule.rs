//! How a check's time is shared out between its stages.

use std::time::Duration;

use engine::Host;

/// How far a check may go past `--seconds`. With the default of 20 s, the last run ends after 80 s,
/// which leaves the report 10 s to come within 90.
const OVERRUN: Duration = Duration::from_secs(60);
/// The last stretch of a check's overrun past `--seconds`, which may not be spent on finding out
/// how the program takes its input. It is kept for finding and explaining failures.
const KEPT_FROM_DELIVERY: Duration = Duration::from_secs(35);
/// The extra time for working out the findings, once all the time for running the program is up.
const FOR_FINDINGS: Duration = Duration::from_secs(4);
/// The time for working out the findings after the user has pressed Ctrl-C.
const AFTER_INTERRUPT: Duration = Duration::from_secs(1);

/// A stage of a check, each with its own deadline. A stage that ends early leaves its time to the
/// next.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Delivery,
    FirstRounds,
    Opening,
    KnownMistakes,
    BuiltInSize,
    LaterRounds,
    SmallFailure,
    Causes,
    RealSize,
    Shrinking,
    StepKinds,
    Growth,
    /// The whole of the time that a check may take: `--seconds`, and the overrun allowed beyond it.
    Overrun,
}

pub struct Schedule<'a> {
    pub host: &'a dyn Host,
    seconds: Duration,
    started: Duration,
    /// How much later the stages' deadlines fall, to make up for a slow start. The deadline of the
    /// whole check does not move.
    credit: Duration,
}

impl<'a> Schedule<'a> {
    pub fn new(seconds: Duration, host: &'a dyn Host) -> Self {
        Self { host, seconds, started: host.now(), credit: Duration::ZERO }
    }

    /// The time that is left until a `stage` must end. It is zero once the user has interrupted.
    pub fn left(&self, stage: Stage) -> Duration {
        let last = self.seconds + OVERRUN;
        let share = |share: f64| last.min(self.seconds.mul_f64(share) + self.credit);
        let end = match stage {
            _ if self.host.is_interrupted() => Duration::ZERO,
            Stage::Delivery => last - KEPT_FROM_DELIVERY,
            Stage::FirstRounds => share(0.4),
            Stage::Opening | Stage::KnownMistakes => share(0.5),
            Stage::BuiltInSize | Stage::LaterRounds => share(0.6),
            Stage::SmallFailure => share(0.75),
            Stage::Causes => share(0.9),
            Stage::RealSize => share(1.0),
            // Past the end, so that a failure found late is shrunk too.
            Stage::Shrinking => share(1.2),
            Stage::StepKinds => share(1.5),
            Stage::Growth => share(1.6),
            Stage::Overrun => last,
        };
        end.saturating_sub(self.elapsed())
    }

    pub fn allows(&self, stage: Stage) -> bool {
        !self.left(stage).is_zero()
    }

    /// The time on the host's clock by which the check's findings must be ready.
    pub fn findings_due(&self) -> Duration {
        let left = self.left(Stage::Overrun) + FOR_FINDINGS;
        self.host.now() + if self.host.is_interrupted() { AFTER_INTERRUPT } else { left }
    }

    /// Moves every deadline of the check later by `time`, as if that much time had not passed.
    pub fn excuse(&mut self, time: Duration) {
        self.started += time;
    }

    /// Moves the stages' deadlines later, as if at most a quarter of `--seconds` had been used,
    /// however long the check has really taken so far. The deadline of the whole check does not
    /// move.
    pub fn renew(&mut self) {
        self.credit = self.elapsed().saturating_sub(self.seconds / 4);
    }

    fn elapsed(&self) -> Duration {
        self.host.now().saturating_sub(self.started)
    }
}
