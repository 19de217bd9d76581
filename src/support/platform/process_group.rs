//! Starting another program so that it can be killed together with everything that it starts.

use std::ops::RangeInclusive;
use std::process::{Child, ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{io, mem};

/// Windows ends a faulty program with a status of this severity, such as 0xC0000005 for an access
/// violation. No exit code on Unix is so high.
const WINDOWS_FAULTS: RangeInclusive<u32> = 0xC000_0000..=0xCFFF_FFFF;

/// Whether the system ended a program, by a signal or for a fault.
pub fn is_abnormal_exit(status: ExitStatus) -> bool {
    status.code().is_none_or(is_fault_code)
}

fn is_fault_code(code: i32) -> bool {
    WINDOWS_FAULTS.contains(&code.cast_unsigned())
}

/// The first process of a [`ProcessGroup`].
struct GroupLeader {
    group_id: u64,
    process: Child,
}

impl GroupLeader {
    /// Kills the whole group. Errors are ignored, as they only mean that nothing is left to kill.
    fn kill_group(mut self) {
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process_group};
            let _ = kill_process_group(Pid::from_child(&self.process), Signal::KILL);
        }
        // Windows has no such groups, so its own tool follows the tree of parents. That needs the
        // root to be alive.
        #[cfg(windows)]
        if matches!(self.process.try_wait(), Ok(None)) {
            let _ = Command::new("taskkill")
                .args(["/T", "/F", "/PID", &self.process.id().to_string()])
                .output();
        }
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

/// The process groups that have not been killed yet.
struct GroupTable {
    next_id: u64,
    leaders: Vec<GroupLeader>,
}

/// Locks the one table, which is global so that the thread that handles signals can reach it.
fn lock_group_table() -> MutexGuard<'static, GroupTable> {
    static TABLE: Mutex<GroupTable> = Mutex::new(GroupTable {
        next_id: 0,
        leaders: Vec::new(),
    });
    TABLE.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A program and the processes that it starts. Dropping the group kills them all. On Windows,
/// those that outlive the program itself are left.
pub struct ProcessGroup {
    id: u64,
}

impl ProcessGroup {
    /// Starts `command` with its three standard streams piped.
    pub fn spawn(
        command: &mut Command,
    ) -> io::Result<(Self, ChildStdin, ChildStdout, ChildStderr)> {
        // Group 0 asks for a new group, led by the new process.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(command, 0);

        // The table is locked first, so that a signal cannot find a process that is not yet listed.
        let mut table = lock_group_table();
        let mut process = command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()?;
        let stdin = process.stdin.take().expect("stdin was piped");
        let stdout = process.stdout.take().expect("stdout was piped");
        let stderr = process.stderr.take().expect("stderr was piped");

        let id = table.next_id;
        table.next_id += 1;
        table.leaders.push(GroupLeader {
            group_id: id,
            process,
        });
        Ok((Self { id }, stdin, stdout, stderr))
    }

    /// How the program ended, or `None` if it is still running or was killed by [`Self::kill`].
    pub fn exit_status(&self) -> Option<ExitStatus> {
        let mut table = lock_group_table();
        let leader = table
            .leaders
            .iter_mut()
            .find(|leader| leader.group_id == self.id)?;
        leader.process.try_wait().ok()?
    }

    /// Kills the group and waits for the program to end. A second call does nothing.
    pub fn kill(&self) {
        let mut table = lock_group_table();
        let index = table
            .leaders
            .iter()
            .position(|leader| leader.group_id == self.id);
        if let Some(index) = index {
            table.leaders.remove(index).kill_group();
        }
    }
}

impl Drop for ProcessGroup {
    fn drop(&mut self) {
        self.kill();
    }
}

/// Kills every [`ProcessGroup`]. Call it only when this process is about to end.
pub(super) fn kill_all_groups() {
    let mut table = lock_group_table();
    for leader in table.leaders.drain(..) {
        leader.kill_group();
    }
    // The table stays locked, so that no other thread starts a program or reports one as crashed.
    mem::forget(table);
}

#[cfg(test)]
mod tests {
    use super::is_fault_code;

    #[test]
    fn an_access_violation_is_a_fault_and_returning_minus_one_is_not() {
        assert!(is_fault_code(0xC000_0005_u32.cast_signed()));
        assert!(!is_fault_code(-1) && !is_fault_code(1));
    }
}
