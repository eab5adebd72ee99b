//! A bot in a process of its own, which reads a board a line and writes an answer a line.

use std::io;
use std::process::ExitStatus;
use std::time::Duration;

use coil_snake::game::Grid;
use coil_snake::internal::bot::{self, BotBoard, MAX_ANSWER_BYTES, Reply, VersusBoard};
use coil_snake::solver::{Answer, Fault};
use tokio::io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader};
use tokio::process::{ChildStdin, ChildStdout};
use tokio::runtime::{Builder, Runtime};
use tokio::time::timeout;

use super::process::Process;
use super::{Connection, Remarks, Sight, read_json};

/// The first answer gets this much longer, for an interpreter or a compiler to start.
const START_UP: Duration = Duration::from_secs(4);
/// How long a bot may take to exit once its input or its output has ended.
const WIND_DOWN: Duration = Duration::from_millis(500);
/// Long enough to find what is already in a pipe.
const GLANCE: Duration = Duration::from_millis(1);
const LOG_ELSEWHERE: &str = "Every line on standard output is taken for an answer, so log to \
    standard error, as in Python's print(..., file=sys.stderr)";

pub struct Pipe {
    process: Process,
    input: Option<ChildStdin>,
    output: BufReader<ChildStdout>,
    /// Waits on the pipes with a time limit, and with no thread between them and the game.
    runtime: Runtime,
    timeout: Duration,
    state: State,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Starting,
    Answering,
    /// Its last line was no answer.
    Babbling,
    /// It cannot be expected to notice the end of its input.
    Stuck,
    /// The shell could not find or run the command.
    Missing,
}

impl Pipe {
    pub fn start(command: &str, timeout: Duration) -> io::Result<Self> {
        let runtime = Builder::new_current_thread().enable_all().build()?;
        let mut process = runtime.block_on(async { Process::start(command) })?;
        Ok(Self {
            input: process.child.stdin.take(),
            output: BufReader::new(process.child.stdout.take().expect("it is piped")),
            process,
            runtime,
            timeout,
            state: State::Starting,
        })
    }

    /// Writes `question` and reads a line.
    fn exchange(&mut self, question: &[u8]) -> Result<Vec<u8>, Fault> {
        let limit = match self.state {
            State::Starting => self.timeout + START_UP,
            _ => self.timeout,
        };
        let (mut line, mut sent) = (Vec::new(), false);
        let exchange = async {
            if let Some(input) = &mut self.input {
                // A bot that has closed its input may still have answered.
                input.write_all(question).await.ok();
            }
            sent = true;
            let mut output = (&mut self.output).take((MAX_ANSWER_BYTES + "\r\n".len()) as u64);
            output.read_until(b'\n', &mut line).await
        };
        match (self.runtime).block_on(async { timeout(limit, exchange).await }) {
            Err(_) => Err(self.late(limit, sent, &line)),
            Ok(Err(error)) => Err(Fault::new(format!("its output failed: {error}"))),
            Ok(Ok(0)) => Err(match self.wait() {
                Some(status) => self.exited(status),
                None => Fault::new("it closed its output"),
            }),
            Ok(Ok(read)) if read > MAX_ANSWER_BYTES && is_too_long(&line) => {
                self.state = State::Stuck;
                Err(bot::too_long())
            }
            Ok(Ok(_)) => {
                self.state = State::Answering;
                Ok(line)
            }
        }
    }

    fn late(&mut self, limit: Duration, sent: bool, so_far: &[u8]) -> Fault {
        // A child of the bot can hold its output open.
        if let Ok(Some(status)) = self.process.child.try_wait() {
            return self.exited(status);
        }
        let advice = match self.state {
            _ if !sent => ". It has stopped reading its input",
            _ if !so_far.is_empty() => ". It began one: end each answer with a line break",
            State::Starting => {
                ". Read a line at a time, and flush the output after each answer, \
                 as in Python's print(move, flush=True)"
            }
            _ => "",
        };
        self.state = State::Stuck;
        Fault::new(format!("{}{advice}", bot::timed_out(limit.as_secs_f64())))
    }

    fn exited(&mut self, status: ExitStatus) -> Fault {
        if self.state == State::Starting && matches!(status.code(), Some(126 | 127)) {
            self.state = State::Missing;
        }
        Fault::new(match status.code() {
            Some(code) => format!("it exited with status {code}"),
            None => format!("it was ended by {status}"),
        })
    }

    fn wait(&mut self) -> Option<ExitStatus> {
        let exit = async { timeout(WIND_DOWN, self.process.child.wait()).await };
        self.runtime.block_on(exit).ok()?.ok()
    }

    fn has_lines_left(&mut self) -> bool {
        let glance = async { timeout(GLANCE, self.output.fill_buf()).await };
        matches!(self.runtime.block_on(glance), Ok(Ok(left)) if !left.trim_ascii().is_empty())
    }
}

impl Connection for Pipe {
    fn ask(&mut self, sight: Sight) -> Answer {
        let question = match sight {
            Sight::Solo { board, .. } => serde_json::to_vec(&BotBoard::from(board)),
            Sight::Versus(seat) => {
                serde_json::to_vec(&VersusBoard::new(seat.position, seat.number))
            }
        };
        let mut question = question.expect("it is plain data");
        question.push(b'\n');
        let line = match self.exchange(&question) {
            Ok(line) => line,
            Err(fault) => return fault.into(),
        };
        let answer = read_line(&line, sight.grid()).unwrap_or_else(Answer::Fault);
        // A line with a move was meant for an answer, whatever else is wrong with it.
        let has_move =
            || read_json::<serde_json::Value>(&line).is_ok_and(|it| it["move"].is_string());
        if matches!(answer, Answer::Fault(_)) && !has_move() {
            self.state = State::Babbling;
        }
        sight.admit(answer)
    }

    fn absence(&self) -> Option<String> {
        (self.state == State::Missing).then(|| "the shell cannot run it".into())
    }

    fn end(&mut self, _: Sight) -> Remarks {
        if self.state == State::Stuck {
            return Remarks::default();
        }
        self.input = None;
        self.wait();
        // A logged line that reads as a move puts every later answer behind, and shows only now.
        let wrote_more = self.has_lines_left();
        Remarks {
            missed_moves: 0,
            lapse: wrote_more.then(|| "wrote more lines than it was asked for".into()),
            advice: (wrote_more || self.state == State::Babbling).then_some(LOG_ELSEWHERE),
        }
    }
}

/// The limit does not count the line break.
fn is_too_long(line: &[u8]) -> bool {
    !matches!(&line[MAX_ANSWER_BYTES..], b"\n" | b"\r\n")
}

fn read_line(line: &[u8], grid: Grid) -> Result<Answer, Fault> {
    let line = String::from_utf8_lossy(line);
    let text = line.trim_start_matches('\u{FEFF}').trim();
    Ok(match text.chars().next() {
        Some('{') => {
            let object: serde_json::Value = read_json(text.as_bytes())?;
            Reply::from_fields(|name| &object[name])?.read(grid)
        }
        Some('"') => bot::read_moves(&read_json::<String>(text.as_bytes())?),
        _ => bot::read_moves(text),
    })
}
