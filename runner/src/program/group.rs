//! A program and its children, which are all ended when it is dropped.

use std::io;
use std::process::{ChildStderr, ChildStdout, Command, ExitStatus};

use process_wrap::std::{ChildWrapper, CommandWrap};
use sysinfo::Signal;

use super::family::Family;
use super::pause;

/// A session on Unix, so that it has no terminal to wait for, and a job on Windows.
///
/// Only the program itself is waited for. The wrapper's own waits can block on a job, and can lose
/// the exit status in a session.
pub(super) struct Group(Box<dyn ChildWrapper>);

impl Group {
    pub fn spawn(command: Command) -> io::Result<Self> {
        #[cfg(windows)]
        use process_wrap::std::JobObject as Wrapper;
        #[cfg(unix)]
        use process_wrap::std::ProcessSession as Wrapper;
        let mut pauses = pause::pauses();
        let child = CommandWrap::from(command).wrap(Wrapper).spawn()?;
        pauses.running = Some(child.id());
        Ok(Self(child))
    }

    pub fn family(&self) -> Family {
        Family::of(self.0.id())
    }

    pub fn pipes(&mut self) -> (Option<ChildStdout>, Option<ChildStderr>) {
        (self.0.stdout().take(), self.0.stderr().take())
    }

    pub fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
        self.0.inner_mut().try_wait()
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        // A child may have left the process group, as `timeout` does. It cannot leave a job.
        if cfg!(unix) && matches!(self.try_wait(), Ok(None)) {
            self.family().look().signal(Signal::Kill);
        }
        // These fail if they have all ended already.
        let _ = self.0.start_kill();
        let _ = self.0.inner_mut().wait();
        pause::pauses().running = None;
    }
}
