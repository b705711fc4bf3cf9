//! One run of a program: in a group of its own, against the clock, with its output capped.
//!
//! At a timeout the program is first interrupted, so that Python prints where it was. On Windows it
//! is just ended.

use std::io::{self, Read};
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use common::text::Encoding;
use diagnosis::check::{Ending, Limits, Run};
use itertools::Itertools;
use sysinfo::Signal;

use super::check_interrupt;
use super::group::Group;
use super::pause::clock;
use super::watch::Watch;
use crate::error::Error;

/// Of each stream, this many bytes are kept from the start, and at least as many from the end.
const KEPT_BYTES: usize = 8 << 20;
/// How long a wait lasts before the clock and Ctrl-C are looked at again.
const TICK: Duration = Duration::from_millis(20);
/// How long the last of a program's output is waited for, once it has been interrupted or ended.
const LAST_WORDS: Duration = Duration::from_millis(500);

pub(super) fn run(name: &str, mut command: Command, limits: Limits) -> Result<Run, Error> {
    let cannot_start = |error: io::Error| Error::cannot_start(name, &error);
    command.stdout(Stdio::piped()).stderr(Stdio::piped());

    let started = clock();
    let mut child = Group::spawn(command).map_err(cannot_start)?;
    // Making a job is slow, and the program is held until it is made.
    let started = if cfg!(windows) { clock() } else { started };
    let (open, closed) = mpsc::channel();
    let (stdout, stderr) = child.pipes();
    let stdout = capture(stdout, open.clone()).map_err(cannot_start)?;
    let stderr = capture(stderr, open).map_err(cannot_start)?;

    // The pipes close as the program ends, which wakes us at once. It may also close them early.
    let mut nap = Duration::from_micros(10);
    let (mut watch, mut build_time) = (None::<Watch>, Duration::ZERO);
    let ending = loop {
        let has_closed = closed.recv_timeout(TICK) == Err(mpsc::RecvTimeoutError::Disconnected);
        if let Some(watch) = &watch {
            build_time = watch.last_seen_building().saturating_sub(started).min(limits.build_time);
        }
        match child.try_wait().map_err(cannot_start)? {
            Some(status) if status.success() => break Ending::Finished,
            Some(status) => break Ending::Crashed(status.to_string()),
            None if watch.as_ref().is_some_and(Watch::is_over_limit) => break Ending::OutOfMemory,
            None if clock() - started - build_time >= limits.time => break Ending::TimedOut,
            None => check_interrupt()?,
        }
        // Not at once, so that a short run pays nothing for it.
        if watch.is_none() && clock() - started >= TICK {
            let most_bytes = limits.memory_mib.saturating_mul(1 << 20);
            watch = Some(Watch::start(child.family(), most_bytes).map_err(cannot_start)?);
        }
        if has_closed {
            thread::sleep(nap);
            nap = TICK.min(nap + nap / 4);
        }
    };
    let time = clock() - started;
    let text = |kept: &Mutex<Vec<u8>>| plain(&kept.lock().unwrap_or_else(PoisonError::into_inner));
    // On Ctrl-C, Python says where it was. What a program prints then, though, is not its answer.
    let printed_in_time = (ending == Ending::TimedOut && cfg!(unix)).then(|| {
        let printed = text(&stdout);
        child.family().look().signal(Signal::Interrupt);
        let _ = closed.recv_timeout(LAST_WORDS);
        printed
    });
    drop((watch, child));
    // Only a child that left the group can hold the pipes open now, and it is not waited for.
    let _ = closed.recv_timeout(LAST_WORDS);
    check_interrupt()?;

    let stdout = printed_in_time.unwrap_or_else(|| text(&stdout));
    Ok(Run { stdout, stderr: text(&stderr), blamed_lines: Vec::new(), ending, time, build_time })
}

/// A program's output as text, without a terminal's codes. They are dropped line by line, so that
/// one that is never closed hides no more than its line.
fn plain(output: &[u8]) -> String {
    let text = Encoding::decode(output);
    if !text.contains('\x1b') {
        return text.into_owned();
    }
    text.split('\n').map(anstream::adapter::strip_str).join("\n")
}

/// Reads a pipe on a thread of its own, which drops `open` at the pipe's end.
fn capture(
    pipe: Option<impl Read + Send + 'static>,
    open: Sender<()>,
) -> io::Result<Arc<Mutex<Vec<u8>>>> {
    let (mut pipe, kept) =
        (pipe.ok_or(io::ErrorKind::BrokenPipe)?, Arc::<Mutex<Vec<u8>>>::default());
    let shared = Arc::clone(&kept);
    thread::Builder::new().spawn(move || {
        let (_open, mut buffer) = (open, vec![0; 64 << 10]);
        while let Ok(count @ 1..) = pipe.read(&mut buffer) {
            let mut bytes = shared.lock().unwrap_or_else(PoisonError::into_inner);
            bytes.extend_from_slice(&buffer[..count]);
            if bytes.len() > 3 * KEPT_BYTES {
                // A line end goes in the cut, so that it joins no two numbers.
                let end = bytes.len() - KEPT_BYTES;
                bytes[KEPT_BYTES] = b'\n';
                bytes.drain(KEPT_BYTES + 1..end);
            }
        }
    })?;
    Ok(kept)
}

#[test]
fn output_is_decoded_as_a_file_is() {
    assert_eq!([plain(b"\xEF\xBB\xBF40"), plain(b"\xFF\xFE4\x000\0")], ["40", "40"]);
}
