//! The services that a front end provides to the engine: a clock, progress reports and threads.

use std::time::Duration;

/// What the engine needs from the front end that runs it: a clock, a way to report progress, and
/// perhaps threads.
pub trait Host: Sync {
    /// The current time, as the time elapsed since any fixed moment. Only differences are used.
    fn now(&self) -> Duration;

    /// Says that `done` of `total` pieces of work are done.
    fn progress(&self, _done: usize, _total: usize) {}

    /// Whether the user has asked to stop.
    fn is_interrupted(&self) -> bool {
        false
    }

    /// Calls `work` on up to `most` threads at once, and returns when all calls have ended. Each
    /// call takes tasks from a shared list until none is left, so the default of one call does them
    /// all.
    fn share(&self, _most: usize, work: &(dyn Fn() + Sync)) {
        work();
    }
}

/// A function that returns the current time is a host: it shows no progress and has no threads.
impl<F: Fn() -> Duration + Sync> Host for F {
    fn now(&self) -> Duration {
        self()
    }
}
