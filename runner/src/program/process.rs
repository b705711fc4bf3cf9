//! One run of a program: in a group of its own, against the clock, with its output capped.

use std::io::{self, Read};
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use engine::check::{Ending, Run};
use itertools::Itertools;

use super::check_interrupt;
use super::deadline::Deadline;
use super::group::Group;
use super::memory::Watch;
use crate::error::Error;

/// Of each stream, this many bytes are kept from the start, and at least as many from the end.
const KEPT_BYTES: usize = 8 << 20;
/// How long a wait lasts before the clock and Ctrl-C are looked at again.
const TICK: Duration = Duration::from_millis(20);

pub(super) struct Limits<'a> {
    pub time: Duration,
    pub memory_bytes: u64,
    /// Where it may have to build first, which gives it more time.
    pub builds_in: Option<&'a Path>,
}

pub(super) fn run(name: &str, mut command: Command, limits: &Limits<'_>) -> Result<Run, Error> {
    let cannot_start = |error: io::Error| Error::cannot_start(name, &error);
    command.stdout(Stdio::piped()).stderr(Stdio::piped());

    let started = Instant::now();
    let mut child = Group::spawn(command).map_err(cannot_start)?;
    // Making a job is slow, and the program is held until it is made.
    let started = if cfg!(windows) { Instant::now() } else { started };
    let (open, closed) = mpsc::channel();
    let (stdout, stderr) = child.pipes();
    let stdout = capture(stdout, open.clone()).map_err(cannot_start)?;
    let stderr = capture(stderr, open).map_err(cannot_start)?;

    // The pipes close as the program ends, which wakes us at once. It may also close them early.
    let mut pause = Duration::from_micros(10);
    let (mut deadline, mut memory) = (Deadline::new(limits.time, limits.builds_in), None);
    let ending = loop {
        let has_closed = closed.recv_timeout(TICK) == Err(mpsc::RecvTimeoutError::Disconnected);
        match child.try_wait().map_err(cannot_start)? {
            Some(status) if status.success() => break Ending::Finished,
            Some(status) => break Ending::Crashed(status.to_string()),
            None if memory.as_ref().is_some_and(Watch::is_over_limit) => break Ending::OutOfMemory,
            None if deadline.has_passed(started.elapsed()) => break Ending::TimedOut,
            None => check_interrupt()?,
        }
        // Not at once, so that a short run pays nothing for it.
        if memory.is_none() && started.elapsed() >= TICK {
            memory = Some(Watch::start(child.family(), limits.memory_bytes).map_err(cannot_start)?);
        }
        if has_closed {
            thread::sleep(pause);
            pause = TICK.min(pause + pause / 4);
        }
    };
    let time = started.elapsed();
    drop((memory, child));
    // Only a child that left the group can hold the pipes open now, and it is not waited for.
    let _ = closed.recv_timeout(Duration::from_millis(500));
    check_interrupt()?;

    let [stdout, stderr] = [stdout, stderr].map(|kept| {
        let bytes = kept.lock().unwrap_or_else(PoisonError::into_inner);
        without_codes(&String::from_utf8_lossy(&bytes))
    });
    let was_building = limits.builds_in.is_some();
    Ok(Run { stdout, stderr, blamed_lines: Vec::new(), ending, time, was_building })
}

/// Line by line, so that a code that is never closed hides no more than its line.
fn without_codes(text: &str) -> String {
    if !text.contains('\x1b') {
        return text.to_owned();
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
