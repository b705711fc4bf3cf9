//! Ctrl-Z. A program runs in a session of its own, out of the terminal's reach. So we stop it
//! before we stop, resume it when we are resumed, and leave the pause off the clock.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

/// It stays locked all through a pause, so that no program starts and no clock is read in one.
static PAUSES: Mutex<Pauses> =
    Mutex::new(Pauses { running: None, started: None, paused: Duration::ZERO });

pub(super) struct Pauses {
    /// The process id of the program that is being run.
    pub running: Option<u32>,
    /// When the clock was first read.
    started: Option<Instant>,
    /// All pauses so far.
    paused: Duration,
}

pub(super) fn pauses() -> MutexGuard<'static, Pauses> {
    PAUSES.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The time since a fixed moment, without the pauses.
pub fn clock() -> Duration {
    let mut pauses = pauses();
    pauses.started.get_or_insert_with(Instant::now).elapsed().saturating_sub(pauses.paused)
}

/// From now on, Ctrl-Z stops the running program too. If that cannot be set up, it stops only us.
#[cfg(unix)]
pub(super) fn catch_pause() {
    use signal_hook::consts::SIGTSTP;
    use sysinfo::Signal;

    use super::family::Family;

    let pause = |_| {
        let (mut pauses, since) = (pauses(), Instant::now());
        let running = pauses.running;
        let tell = |signal| running.inspect(|&head| Family::of(head).look().signal(signal));
        // Twice, for a child that was born while the first list was being made.
        tell(Signal::Stop);
        tell(Signal::Stop);
        let _ = signal_hook::low_level::emulate_default_handler(SIGTSTP);
        tell(Signal::Continue);
        pauses.paused += since.elapsed();
    };
    static CAUGHT: std::sync::Once = std::sync::Once::new();
    CAUGHT.call_once(|| {
        // So that the clock begins before any pause.
        clock();
        if let Ok(mut signals) = signal_hook::iterator::Signals::new([SIGTSTP]) {
            std::thread::spawn(move || signals.forever().for_each(pause));
        }
    });
}
