//! What a front end lends the engine.

use std::time::Duration;

/// A clock, and a way to report progress.
pub trait Host {
    /// The time since any fixed moment.
    fn now(&self) -> Duration;

    /// Says that `done` of `total` pieces of work are done.
    fn progress(&self, _done: usize, _total: usize) {}
}

/// A bare clock.
impl<F: Fn() -> Duration> Host for F {
    fn now(&self) -> Duration {
        self()
    }
}
