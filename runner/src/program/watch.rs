//! Watching a running program: how much memory it holds, and whether it is being built.
//!
//! The limit is on resident memory, since a cap on address space breaks Node, Go and Java.
//!
//! On Linux, memory that forked workers share counts once.

use std::io;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use sysinfo::System;

use super::family::Family;
use super::pause;

const USUAL_LIMIT_MIB: u64 = 4096;
const BETWEEN_LOOKS: Duration = Duration::from_millis(60);

pub fn default_limit_mib() -> u64 {
    let mut system = System::new();
    system.refresh_memory();
    match system.total_memory() {
        0 => USUAL_LIMIT_MIB,
        total => {
            // A container may have less than its host.
            let total = system.cgroup_limits().map_or(total, |it| it.total_memory.min(total));
            ((total / 2) >> 20).clamp(1, USUAL_LIMIT_MIB)
        }
    }
}

/// Looks on a thread of its own until dropped, so that a look never adds to a run's time.
pub(super) struct Watch {
    thread: JoinHandle<()>,
    last_seen_building: Arc<Mutex<Duration>>,
    _wanted: Sender<()>,
}

impl Watch {
    pub fn start(mut family: Family, most_bytes: u64) -> io::Result<Self> {
        let ((_wanted, dropped), last_seen_building) =
            (mpsc::channel(), Arc::<Mutex<_>>::default());
        let seen = Arc::clone(&last_seen_building);
        let thread = thread::Builder::new().spawn(move || {
            while dropped.recv_timeout(BETWEEN_LOOKS) == Err(RecvTimeoutError::Timeout) {
                let members = family.look();
                if members.is_building() {
                    *seen.lock().unwrap_or_else(PoisonError::into_inner) = pause::clock();
                }
                if members.holds_more_than(most_bytes) {
                    break;
                }
            }
        })?;
        Ok(Self { thread, last_seen_building, _wanted })
    }

    pub fn is_over_limit(&self) -> bool {
        self.thread.is_finished()
    }

    /// The time on [`pause::clock`] at which a compiler was last seen at work, or else zero.
    pub fn last_seen_building(&self) -> Duration {
        *self.last_seen_building.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
