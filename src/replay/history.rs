//! A game with its past: two bits a move, the link's code so far, and a bounded set of checkpoints
//! from which any earlier position is replayed.

use super::coder::Coder;
use super::journal::{Entry, Journal};
use super::roster::{Roster, Stretch};
use super::{Label, MAX_MOVES, link, too_many_moves};
use crate::Error;
use crate::game::{Direction, Game, Outcome, Setup, Step};

/// On reaching this many, every other checkpoint is dropped and their spacing doubles.
const MAX_CHECKPOINTS: usize = 32;
const FIRST_SPACING: u32 = 4096;

/// All that is needed to play and encode onward from one position.
#[derive(Clone)]
struct Checkpoint {
    game: Game,
    coder: Coder,
    code_length: usize,
}

/// A game, every move that led to it, and who made each.
#[derive(Clone)]
pub struct History {
    game: Game,
    coder: Coder,
    code: Vec<u8>,
    /// Four to a byte, the earliest in the lowest bits.
    directions: Vec<u8>,
    meals: Vec<u32>,
    pub(super) roster: Roster,
    /// Whose game it is while it has no move, and so no stretch.
    idle_player: Option<Label>,
    journal: Journal,
    /// Number `i` is the position after `i * spacing` moves.
    checkpoints: Vec<Checkpoint>,
    spacing: u32,
}

impl History {
    /// A game at its start.
    pub fn new(setup: impl Into<Setup>) -> Self {
        let game = Game::new(setup);
        let mut history = Self {
            coder: Coder::new(game.board().grid().cell_count()),
            game,
            code: Vec::new(),
            directions: Vec::new(),
            meals: Vec::new(),
            roster: Roster::new(),
            idle_player: None,
            journal: Journal::default(),
            checkpoints: Vec::new(),
            spacing: FIRST_SPACING,
        };
        history.add_checkpoint();
        history
    }

    /// The last position.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Makes a move. An illegal one, or one past [`MAX_MOVES`], is an error and changes nothing.
    pub fn push(&mut self, direction: Direction, player: impl Into<Label>) -> Result<Step, Error> {
        let (start, player) = (self.game.moves(), player.into());
        self.roster.admit(&player)?;
        let step = self.play(direction)?;
        self.roster.note(start, &player);
        Ok(step)
    }

    /// Makes the moves of a record, up to the first illegal one. A game with no move is still
    /// `player`'s, as when a bot fails at once.
    pub fn push_letters(&mut self, letters: &str, player: &Label) -> Result<(), Error> {
        if letters.is_empty() && self.game.moves() == 0 {
            self.idle_player = Some(player.clone());
        }
        (letters.chars()).try_for_each(|letter| self.push(letter.try_into()?, player).map(drop))
    }

    /// The move that followed `index` others. Panics if it has not been made.
    pub fn direction(&self, index: u32) -> Direction {
        assert!(index < self.game.moves());
        unpack(&self.directions, index)
    }

    /// Who played which run of moves, in order.
    pub fn stretches(&self) -> &[Stretch] {
        self.roster.stretches()
    }

    /// The stretch that holds the move that followed `index` others, if it has been made.
    pub fn stretch_at(&self, index: u32) -> Option<&Stretch> {
        let begun = self.roster.begun_within(index.saturating_add(1));
        begun.last().filter(|_| index < self.game.moves())
    }

    /// Who made that move. Past the end it is the last player. If there has been no move, it is the
    /// [idle player](Self::idle_player) or else `human`.
    pub fn player_at(&self, index: u32) -> &Label {
        let mover = || self.roster.last_within(index.saturating_add(1));
        self.idle_player().unwrap_or_else(mover)
    }

    /// The solver or bot whose game this is, if it has no move.
    pub fn idle_player(&self) -> Option<&Label> {
        let player =
            (self.game.moves() == 0).then(|| self.next_player().or(self.idle_player.as_ref()))?;
        player.filter(|player| !player.is_human())
    }

    /// The hand-overs and rewinds, oldest first. A long one loses entries that repeat others, but
    /// never the first or last rewind, nor a player's first or last hand-over.
    pub(crate) fn journal(&self) -> &[Entry] {
        &self.journal.0
    }

    /// Puts back a journal that was stored beside the link.
    pub(crate) fn restore_journal(&mut self, entries: Vec<Entry>) {
        self.journal = Journal(entries);
    }

    /// Notes that `player` is to play on from the last position.
    pub(crate) fn hand_to(&mut self, player: Label) {
        self.journal.hand_over(self.game.moves(), player);
    }

    /// Whoever was last handed the game. In a replay that has only been loaded, nobody.
    pub(crate) fn next_player(&self) -> Option<&Label> {
        self.journal.next_player()
    }

    /// Notes that the position after `to` moves was looked at, if that is not the last one.
    pub(crate) fn note_rewind(&mut self, to: u32) {
        if to < self.game.moves() {
            self.journal.rewind(self.game.moves(), to);
        }
    }

    /// The number of moves made when each meal was eaten.
    pub fn meals(&self) -> &[u32] {
        &self.meals
    }

    /// Whether the solver that moved last has used up its [patience](crate::game::Board::patience),
    /// and nobody else has taken over.
    pub fn has_stalled(&self) -> bool {
        let last_meal = self.meals.last().copied().unwrap_or(0);
        self.stretches().last().is_some_and(|last| {
            self.game.moves() - last.start.max(last_meal) >= self.game.board().patience()
                && self.game.outcome() == Outcome::Playing
                && !last.label.is_human()
                && self.next_player().is_none_or(|next| *next == last.label)
        })
    }

    /// The position after `moves` moves, or the last one if there are fewer.
    pub fn game_at(&self, moves: u32) -> Game {
        if moves >= self.game.moves() {
            return self.game.clone();
        }
        let checkpoint = &self.checkpoints[(moves / self.spacing) as usize];
        let mut game = checkpoint.game.clone();
        for index in game.moves()..moves {
            let replayed = game.step(self.direction(index));
            debug_assert!(replayed.is_ok());
        }
        game
    }

    /// Forgets all but the first `moves` moves.
    pub fn truncate(&mut self, moves: u32) {
        if moves >= self.game.moves() {
            return;
        }
        self.note_rewind(moves);
        let last_kept = (moves / self.spacing) as usize;
        self.checkpoints.truncate(last_kept + 1);
        let checkpoint = self.checkpoints[last_kept].clone();
        (self.game, self.coder) = (checkpoint.game, checkpoint.coder);
        self.code.truncate(checkpoint.code_length);

        let start = self.game.moves();
        let undone = self.directions.split_off(start as usize / 4);
        self.meals.truncate(self.game.score());
        for index in 0..moves - start {
            let replayed = self.play(unpack(&undone, index));
            debug_assert!(replayed.is_ok());
        }
        self.roster.truncate(moves);
        self.idle_player = None;
    }

    /// The moves as a game record has them.
    pub fn letters(&self) -> String {
        let letter = |index| self.direction(index).letter();
        (0..self.game.moves()).map(letter).collect()
    }

    /// The parameters of the replay link, which go after `#`. Moves are encoded as they are made,
    /// so this only spells out their bytes.
    pub fn link(&self) -> String {
        let mut payload = Vec::new();
        self.roster.write(self.game.moves(), &mut payload);
        payload.extend_from_slice(&self.code);
        payload.push(self.coder.last_byte());
        let last_player = self.player_at(self.game.moves());
        link::replay_link(self.game.setup(), last_player, &payload)
    }

    /// Makes the next move of `code`. Returns whether the code was long enough to hold it.
    pub(super) fn play_from(&mut self, code: &[u8]) -> Result<bool, Error> {
        let situation = self.coder.situation(self.game.board());
        let direction = self.coder.read(&situation, code, &mut self.code);
        let step = self.game.step(direction)?;
        self.remember(direction, step);
        Ok(self.code.len() < code.len())
    }

    /// Whether `code` holds exactly the moves made so far.
    pub(super) fn is_encoded_as(&self, code: &[u8]) -> bool {
        code.split_last() == Some((&self.coder.last_byte(), &self.code))
    }

    fn play(&mut self, direction: Direction) -> Result<Step, Error> {
        if self.game.moves() == MAX_MOVES {
            return Err(too_many_moves());
        }
        let situation = self.coder.situation(self.game.board());
        let step = self.game.step(direction)?;
        self.coder.write(&situation, direction, &mut self.code);
        self.remember(direction, step);
        Ok(step)
    }

    fn remember(&mut self, direction: Direction, step: Step) {
        let moves = self.game.moves();
        let index = moves as usize - 1;
        if index.is_multiple_of(4) {
            self.directions.push(0);
        }
        self.directions[index / 4] |= (direction as u8) << (index % 4 * 2);
        if step == Step::Ate {
            self.meals.push(moves);
        }
        if moves.is_multiple_of(self.spacing) {
            self.add_checkpoint();
        }
    }

    fn add_checkpoint(&mut self) {
        if self.checkpoints.len() == MAX_CHECKPOINTS {
            self.spacing *= 2;
            (self.checkpoints).retain(|kept| kept.game.moves().is_multiple_of(self.spacing));
        }
        self.checkpoints.push(Checkpoint {
            game: self.game.clone(),
            coder: self.coder.clone(),
            code_length: self.code.len(),
        });
    }
}

fn unpack(directions: &[u8], index: u32) -> Direction {
    let byte = directions[index as usize / 4];
    Direction::ALL[usize::from(byte >> (index % 4 * 2) & 3)]
}
