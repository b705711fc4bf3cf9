//! What the command line lends to `engine`: its clock, progress line, Ctrl-C and threads.

use std::time::Duration;

use engine::Host;

use crate::output::Progress;

impl Host for Progress {
    fn now(&self) -> Duration {
        crate::program::clock()
    }

    fn progress(&self, done: usize, total: usize) {
        self.set(done, total);
    }

    fn is_interrupted(&self) -> bool {
        crate::program::check_interrupt().is_err()
    }

    fn share(&self, most: usize, work: &(dyn Fn() + Sync)) {
        rayon::broadcast(|thread| (thread.index() < most).then(work));
    }
}
