//! A program and its children, which are all ended when it is dropped.

use std::io;
use std::process::{ChildStderr, ChildStdout, Command, ExitStatus};

/// A process group on Unix, and a job on Windows.
pub(super) struct Group(
    #[cfg(unix)] std::process::Child,
    #[cfg(not(unix))] Box<dyn process_wrap::std::ChildWrapper>,
);

impl Group {
    #[cfg(unix)]
    pub fn spawn(mut command: Command) -> io::Result<Self> {
        std::os::unix::process::CommandExt::process_group(&mut command, 0).spawn().map(Self)
    }

    #[cfg(not(unix))]
    pub fn spawn(command: Command) -> io::Result<Self> {
        process_wrap::std::CommandWrap::from(command)
            .wrap(process_wrap::std::JobObject)
            .spawn()
            .map(Self)
    }

    pub fn pipes(&mut self) -> (Option<ChildStdout>, Option<ChildStderr>) {
        #[cfg(unix)]
        return (self.0.stdout.take(), self.0.stderr.take());
        #[cfg(not(unix))]
        return (self.0.stdout().take(), self.0.stderr().take());
    }

    pub fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
        self.0.try_wait()
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        // These fail if they have all ended already.
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process_group};
            let _ = kill_process_group(Pid::from_child(&self.0), Signal::KILL);
        }
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}
