//! Keys that are pressed during playback.

use std::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Pause,
    Forward,
    Back,
    Leave,
    Interrupt,
}

fn key(byte: u8) -> Option<Key> {
    match byte {
        b' ' => Some(Key::Pause),
        b'.' => Some(Key::Forward),
        b',' => Some(Key::Back),
        b'q' | b'Q' | 0x1B => Some(Key::Leave),
        3 => Some(Key::Interrupt),
        _ => None,
    }
}

#[cfg(unix)]
pub use unix::Keyboard;
#[cfg(windows)]
pub use windows::Keyboard;

/// `console` can only wait for a key for ever, and a thread left waiting would leave the terminal
/// in its raw mode.
#[cfg(unix)]
mod unix {
    use std::fs::File;
    use std::io::{self, IsTerminal, Read};
    use std::os::fd::AsFd;

    use rustix::event::{PollFd, PollFlags, poll};
    use rustix::termios::{self, LocalModes, OptionalActions, SpecialCodeIndex, Termios};

    use super::{Duration, Key, key};

    /// The terminal, giving each key at once and unechoed until this is dropped.
    pub struct Keyboard {
        terminal: File,
        usual: Termios,
    }

    impl Keyboard {
        pub fn open() -> Option<Self> {
            // Standard input may have been the puzzle's.
            let own = io::stdin().is_terminal().then(|| io::stdin().as_fd().try_clone_to_owned());
            let terminal =
                own.map_or_else(|| File::open("/dev/tty"), |own| own.map(File::from)).ok()?;
            // A background job that touches the modes is stopped.
            if termios::tcgetpgrp(&terminal).is_ok_and(|group| group != rustix::process::getpgrp())
            {
                return None;
            }
            let usual = termios::tcgetattr(&terminal).ok()?;
            let mut modes = usual.clone();
            // Ctrl-C comes as a key too, so that the modes are put back.
            modes.local_modes -= LocalModes::ICANON | LocalModes::ECHO | LocalModes::ISIG;
            modes.special_codes[SpecialCodeIndex::VMIN] = 0;
            modes.special_codes[SpecialCodeIndex::VTIME] = 0;
            termios::tcsetattr(&terminal, OptionalActions::Now, &modes).ok()?;
            Some(Self { terminal, usual })
        }

        /// The next key, if it comes within `patience`.
        pub fn wait(&mut self, patience: Duration) -> Option<Key> {
            let mut watched = [PollFd::new(&self.terminal, PollFlags::IN)];
            poll(&mut watched, Some(&patience.try_into().ok()?)).ok()?;
            if watched[0].revents().contains(PollFlags::HUP) {
                return Some(Key::Leave);
            } else if watched[0].revents().contains(PollFlags::NVAL) {
                // macOS cannot poll `/dev/tty`.
                std::thread::sleep(patience.min(Duration::from_millis(50)));
            }
            let mut next = || {
                let mut byte = [0];
                matches!(self.terminal.read(&mut byte), Ok(1)).then_some(byte[0])
            };
            let first = next()?;
            match (first == 0x1B).then(|| next().and_then(|_| next())).flatten() {
                Some(b'C') => Some(Key::Forward),
                Some(b'D') => Some(Key::Back),
                Some(_) => None,
                None => key(first),
            }
        }
    }

    impl Drop for Keyboard {
        fn drop(&mut self) {
            // If this fails, the terminal is gone.
            let _ = termios::tcsetattr(&self.terminal, OptionalActions::Flush, &self.usual);
        }
    }
}

/// A Windows console gives keys in its usual mode, so a thread may be left waiting for one.
#[cfg(windows)]
mod windows {
    use std::sync::mpsc::{self, Receiver};

    use super::{Duration, Key, key};

    pub struct Keyboard(Receiver<Key>);

    impl Keyboard {
        pub fn open() -> Option<Self> {
            let (sender, keys) = mpsc::channel();
            let listen = move || {
                while let Ok(pressed) = console::Term::stdout().read_key() {
                    let key = match pressed {
                        console::Key::ArrowRight => Some(Key::Forward),
                        console::Key::ArrowLeft => Some(Key::Back),
                        console::Key::Escape => Some(Key::Leave),
                        console::Key::Char(c) => u8::try_from(c).ok().and_then(key),
                        _ => None,
                    };
                    if key.is_some_and(|key| sender.send(key).is_err()) {
                        return;
                    }
                }
            };
            std::thread::Builder::new().spawn(listen).ok().map(|_| Self(keys))
        }

        /// The next key, if it comes within `patience`.
        pub fn wait(&mut self, patience: Duration) -> Option<Key> {
            let started = std::time::Instant::now();
            let key = self.0.recv_timeout(patience).ok();
            // With no console to listen to, the wait has ended early.
            key.is_none().then(|| std::thread::sleep(patience.saturating_sub(started.elapsed())));
            key
        }
    }
}
