//! A process and its descendants, as the system lists them.

use std::collections::HashSet;

use itertools::Itertools;
use sysinfo::{Pid, Process, ProcessRefreshKind, ProcessesToUpdate, System};

pub(super) struct Family {
    head: Pid,
    system: System,
}

impl Family {
    pub fn of(head: u32) -> Self {
        Self { head: Pid::from_u32(head), system: System::new() }
    }

    pub fn resident_bytes(&mut self) -> u64 {
        self.members().into_iter().map(Process::memory).sum()
    }

    pub fn kill(&mut self) {
        for member in self.members() {
            member.kill();
        }
    }

    fn members(&mut self) -> Vec<&Process> {
        // Threads are left out, since each would count its process's memory again.
        let wanted = ProcessRefreshKind::nothing().without_tasks().with_memory();
        self.system.refresh_processes_specifics(ProcessesToUpdate::All, true, wanted);
        let all = || self.system.processes().values();
        let children = all().into_group_map_by(|process| process.parent());
        // An orphan has another parent, but is still in the session.
        let is_in_session = |it: &Process| cfg!(unix) && it.session_id() == Some(self.head);
        let mut waiting =
            all().filter(|it| it.pid() == self.head || is_in_session(it)).collect_vec();
        let (mut members, mut seen) = (Vec::new(), HashSet::new());
        while let Some(member) = waiting.pop() {
            if seen.insert(member.pid()) {
                members.push(member);
                // On Windows an older process may name a parent whose number was used again.
                let own = children.get(&Some(member.pid())).into_iter().flatten();
                waiting.extend(own.filter(|child| child.start_time() >= member.start_time()));
            }
        }
        members
    }
}
