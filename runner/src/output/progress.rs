//! Progress on a terminal, for work that turns out to be slow.

use std::io;
use std::sync::Mutex;
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use engine::words;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

/// Work that ends sooner than this shows nothing.
const DELAY: Duration = Duration::from_millis(700);
const TICK: Duration = Duration::from_millis(150);

/// A line on standard error that is wiped when this is dropped.
pub struct Progress(Option<Indicator>);

/// There is none unless standard error is a terminal.
struct Indicator {
    bar: ProgressBar,
    under_way: Mutex<Vec<String>>,
    stop: Sender<()>,
    ticker: JoinHandle<()>,
}

impl Progress {
    /// For one piece of work.
    pub fn new(doing: &'static str) -> Self {
        Self::start(doing, 1, "{spinner} {prefix} {elapsed} {wide_msg}")
    }

    /// For work in `steps` steps.
    pub fn counting(doing: &'static str, steps: usize) -> Self {
        Self::start(doing, steps, "{spinner} {prefix} [{bar:24}] {pos}/{len} {elapsed} {wide_msg}")
    }

    /// For work of unknown length, which counts its `things`.
    pub fn tallying(doing: &'static str, things: &str) -> Self {
        Self::start(doing, 1, &format!("{{spinner}} {{prefix}} {{elapsed}} {{pos}} {things}"))
    }

    /// Does one step, which is named for as long as it is the oldest under way.
    pub fn during<T>(&self, name: String, work: impl FnOnce() -> T) -> T {
        let Some(line) = &self.0 else { return work() };
        line.update(|names| names.push(name.clone()));
        let result = work();
        line.update(|names| names.retain(|other| *other != name));
        line.bar.inc(1);
        result
    }

    /// Shows that `done` of `total` steps are done.
    pub fn set(&self, done: usize, total: usize) {
        if let Some(Indicator { bar, .. }) = &self.0 {
            bar.set_length(total as u64);
            bar.set_position(done as u64);
        }
    }

    /// Wipes the line for good, as dropping this does.
    pub fn finish(&self) {
        self.0.iter().for_each(|line| line.bar.finish_and_clear());
    }

    fn start(doing: &'static str, steps: usize, template: &str) -> Self {
        Self(
            super::can_redraw(&io::stderr())
                .then(|| Indicator::start(doing, steps, template))
                .flatten(),
        )
    }
}

impl Indicator {
    fn update(&self, change: impl FnOnce(&mut Vec<String>)) {
        if let Ok(mut names) = self.under_way.lock() {
            change(&mut names);
            self.bar.set_message(words::printable(names.first().map_or("", String::as_str)));
        }
    }

    fn start(doing: &'static str, steps: usize, template: &str) -> Option<Self> {
        let bar = ProgressBar::hidden().with_prefix(doing);
        bar.set_length(steps as u64);
        if let Ok(style) = ProgressStyle::with_template(template) {
            bar.set_style(style.progress_chars("=> "));
        }

        let (stop, stopped) = mpsc::channel();
        let shown = bar.clone();
        let tick = move || {
            if stopped.recv_timeout(DELAY) == Err(RecvTimeoutError::Timeout) {
                shown.set_draw_target(ProgressDrawTarget::stderr());
                while stopped.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                    shown.tick();
                }
            }
        };
        let ticker = thread::Builder::new().spawn(tick).ok()?;
        Some(Self { bar, under_way: Mutex::default(), stop, ticker })
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some(Indicator { bar, stop, ticker, .. }) = self.0.take() {
            drop(stop);
            // A ticker that panicked has nothing more to draw.
            let _ = ticker.join();
            bar.finish_and_clear();
        }
    }
}
