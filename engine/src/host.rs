//! What a front end lends the engine.

use std::time::Duration;

/// A clock, a way to report progress, and perhaps threads.
pub trait Host: Sync {
    /// The time since any fixed moment.
    fn now(&self) -> Duration;

    /// Says that `done` of `total` pieces of work are done.
    fn progress(&self, _done: usize, _total: usize) {}

    /// Whether the user has asked to stop.
    fn is_interrupted(&self) -> bool {
        false
    }

    /// Calls `work` once, or up to `most` times at once. The calls share the work between them.
    fn share(&self, _most: usize, work: &(dyn Fn() + Sync)) {
        work();
    }
}

/// A bare clock.
impl<F: Fn() -> Duration + Sync> Host for F {
    fn now(&self) -> Duration {
        self()
    }
}
