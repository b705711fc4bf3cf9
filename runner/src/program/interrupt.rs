//! Ctrl-C, put off until the program is ended and the scratch folder is gone.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};

use signal_hook::consts::TERM_SIGNALS;

use crate::error::Error;

static IS_INTERRUPTED: OnceLock<Arc<AtomicBool>> = OnceLock::new();

/// From now on, a signal to stop only sets a flag, for [`check_interrupt`].
pub(super) fn catch() {
    IS_INTERRUPTED.get_or_init(|| {
        let flag = Arc::default();
        #[cfg(unix)]
        let hang_up = [signal_hook::consts::SIGHUP];
        #[cfg(not(unix))]
        let hang_up = [];
        for &signal in TERM_SIGNALS.iter().chain(&hang_up) {
            // If this fails, the signal ends us at once, as it would have anyway.
            let _ = signal_hook::flag::register(signal, Arc::clone(&flag));
        }
        flag
    });
}

/// Fails once the user has asked to stop.
pub fn check_interrupt() -> Result<(), Error> {
    let is_interrupted = IS_INTERRUPTED.get().is_some_and(|flag| flag.load(Ordering::Relaxed));
    if is_interrupted { Err(Error::Interrupted) } else { Ok(()) }
}
