//! What goes into a session, and what comes out.

use serde::{Deserialize, Serialize};

use super::{Editable, Refusal, Snapshot, Speed};
use crate::figure::Layers;
use crate::game::{Cell, Direction};

/// Something that a person or a script asks for.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Command {
    /// Lets time run. After the end it restarts first.
    Play,
    Pause,
    Toggle,
    /// Pauses a person's snake if it is moving, since they cannot see it.
    LookAway,
    /// Pauses and makes this many moves, or goes back if it is negative.
    Step(i32),
    /// Shows the position after this many moves. A solver plays on to get there.
    Seek(u32),
    Restart,
    /// A key or a swipe. It also starts or resumes a person's game, and takes back one that was handed over.
    Steer(Direction),
    /// The same for one of several people, who are counted from 0 in the order of their seats.
    SteerAs(usize, Direction),
    /// Plays to the end of a round that its people are out of.
    Skip,
    /// Chooses the seat whose thinking shows, and that a take-over takes.
    ChooseSeat(usize),
    /// Gives a person's game to the strongest solver.
    HandOver,
    /// Gives the position shown to a person, and drops any later moves.
    TakeOver,
    /// After a crash, shows the last position that had a way out.
    FindEscape,
    /// The same, and plays that way out.
    WatchEscape,
    /// Sets the speeds as a link does: `speed` is that of whoever began the game, and `pace` a
    /// person's where `speed` does not give it.
    AskSpeeds {
        speed: Option<Speed>,
        pace: Option<Speed>,
    },
    /// Sets the speed of a solver or a replay.
    WatchAt(Speed),
    /// Opens or closes the thinking view.
    Explain(bool),
    /// Chooses which of its layers show.
    ShowLayers(Layers),
    /// Shows a paused solver's search after this many visits. Past its last, it shows whole.
    ShowVisits(u32),
    /// Whether a solver's game, a replay or a clip starts again after its end.
    Loop(bool),
    /// A reader presses on a cell, to edit the position shown.
    Grab(Cell, Editable),
    DragTo(Cell),
    LetGo,
}

/// Something that has happened to a game.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "SessionEvent"))]
#[serde(tag = "kind", rename_all = "camelCase")]
#[non_exhaustive]
pub enum Event {
    /// Moves were played or stepped through, which took their count from `from` to `to`.
    Moved { from: u32, to: u32 },
    /// The last of `moves` moves was a meal. A seek tells of none.
    Ate {
        seat: usize,
        score: usize,
        length: usize,
        moves: u32,
    },
    /// A person turned away from a crash at the last moment.
    NearMiss { seat: usize },
    /// The position shown has become the last.
    Ended,
    /// Another game has taken the place of `previous`.
    Started {
        cause: Cause,
        previous: Box<Snapshot>,
    },
    /// A food or a wall's brush has come to `cell`, and the position is the start of a new game.
    #[serde(rename_all = "camelCase")]
    Edited { cell: Cell, is_food: bool },
    /// What was asked for at `cell` was not done.
    Refused { cell: Cell, why: Refusal },
    /// Time has changed something else that is on screen, such as a countdown.
    Changed,
}

/// Why one game took the place of another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Cause {
    Restart,
    /// A take-over left a replay, or dropped later moves.
    Fork,
}
