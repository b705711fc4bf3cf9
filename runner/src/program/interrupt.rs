//! Ctrl-C, put off until the program is ended, the scratch folder gone and the terminal restored.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};

use signal_hook::consts::TERM_SIGNALS;

use crate::error::Error;

static IS_INTERRUPTED: OnceLock<Arc<AtomicBool>> = OnceLock::new();

/// From now on, a signal to stop only sets a flag, for [`check_interrupt`].
pub fn catch_interrupt() {
    IS_INTERRUPTED.get_or_init(|| {
        let flag = Arc::default();
        #[cfg(unix)]
        let hang_up = (!is_hang_up_ignored()).then_some(signal_hook::consts::SIGHUP);
        #[cfg(not(unix))]
        let hang_up = None;
        for &signal in TERM_SIGNALS.iter().chain(&hang_up) {
            // If this fails, the signal ends us at once, as it would have anyway.
            let _ = signal_hook::flag::register(signal, Arc::clone(&flag));
        }
        flag
    });
}

/// As under `nohup`. Only unsafe code can ask, but a child inherits it, and then outlives one.
#[cfg(unix)]
fn is_hang_up_ignored() -> bool {
    let child = std::process::Command::new("/bin/sh").args(["-c", "kill -HUP $$"]).output();
    child.is_ok_and(|child| child.status.success())
}

/// Fails once the user has asked to stop.
pub fn check_interrupt() -> Result<(), Error> {
    let is_interrupted = IS_INTERRUPTED.get().is_some_and(|flag| flag.load(Ordering::Relaxed));
    if is_interrupted { Err(Error::Interrupted) } else { Ok(()) }
}
