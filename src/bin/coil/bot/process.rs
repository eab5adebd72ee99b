//! A shell command that does not outlive `coil`, and nor does anything that it starts.

use std::io;
use std::process::Stdio;

use tokio::process::{Child, Command};

pub struct Process {
    // Fields are dropped in order, and the keeper needs the child's id to be in use.
    _keeper: Keeper,
    pub child: Child,
}

impl Process {
    /// Starts `line` with pipes for its input and output. It needs a runtime.
    pub fn start(line: &str) -> io::Result<Self> {
        let mut shell = shell(line);
        shell.stdin(Stdio::piped()).stdout(Stdio::piped());
        let (_keeper, child) = Keeper::spawn(shell.kill_on_drop(true))?;
        Ok(Self { _keeper, child })
    }
}

#[cfg(unix)]
fn shell(line: &str) -> Command {
    let mut shell = Command::new("sh");
    shell.args(["-c", line]);
    shell
}

/// Leads the child's process group, and kills that group when its own input ends. The system ends
/// that input however `coil` goes, even by a signal that no handler could catch.
#[cfg(unix)]
struct Keeper(std::process::Child);

#[cfg(unix)]
impl Keeper {
    /// Programs such as `timeout` make a group of their own, so it follows the child's descendants
    /// too. Linux lists those in `/proc`, and other systems have `pgrep`.
    const SCRIPT: &str = "trap '' HUP INT TERM TSTP TTIN TTOU
        family() {
            echo $1 -$1
            for each in $(cat /proc/$1/task/*/children || pgrep -P $1); do family $each; done
        }
        read child; read end
        kill -s 0 $child && kill -s KILL -- $(family $child)
        kill -s KILL 0";

    fn spawn(command: &mut Command) -> io::Result<(Self, Child)> {
        use std::io::Write;
        use std::os::unix::process::CommandExt;

        let mut keeper = std::process::Command::new("sh");
        keeper.args(["-c", Self::SCRIPT]).process_group(0);
        keeper.stdin(Stdio::piped());
        let mut keeper = Self(keeper.stdout(Stdio::null()).stderr(Stdio::null()).spawn()?);
        let child = command.process_group(keeper.0.id() as i32).spawn()?;
        if let (Some(input), Some(id)) = (&mut keeper.0.stdin, child.id()) {
            // This fails only if the child has already killed the whole group.
            writeln!(input, "{id}").ok();
        }
        Ok((keeper, child))
    }
}

#[cfg(unix)]
impl Drop for Keeper {
    fn drop(&mut self) {
        // Waiting closes its input first.
        self.0.wait().ok();
    }
}

#[cfg(windows)]
fn shell(line: &str) -> Command {
    let mut shell = Command::new("cmd");
    shell.args(["/S", "/C"]).raw_arg(format!("\"{line}\""));
    shell
}

/// Kills the child's tree of processes. Ctrl-C reaches them all by itself.
#[cfg(windows)]
struct Keeper(u32);

#[cfg(windows)]
impl Keeper {
    fn spawn(command: &mut Command) -> io::Result<(Self, Child)> {
        let child = command.spawn()?;
        Ok((Self(child.id().expect("it has not been awaited")), child))
    }
}

#[cfg(windows)]
impl Drop for Keeper {
    fn drop(&mut self) {
        let arguments = ["/F", "/T", "/PID", &self.0.to_string()];
        let mut kill = std::process::Command::new("taskkill");
        kill.args(arguments).output().ok();
    }
}
