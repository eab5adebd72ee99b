//! A game with its past: two bits a move, the link's code so far, and a bounded set of checkpoints
//! from which any earlier position is replayed.

use super::coder::Coder;
use super::roster::{Roster, Stretch};
use super::{MAX_MOVES, link, too_many_moves};
use crate::Error;
use crate::game::{Direction, Game, Outcome, Settings, Step};
use crate::solver::{Effort, Player};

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

/// A game and every move that led to it.
#[derive(Clone)]
pub struct History {
    game: Game,
    coder: Coder,
    code: Vec<u8>,
    /// Four to a byte, the earliest in the lowest bits.
    directions: Vec<u8>,
    meals: Vec<u32>,
    pub(super) roster: Roster,
    /// Number `i` is the position after `i * spacing` moves.
    checkpoints: Vec<Checkpoint>,
    spacing: u32,
}

impl History {
    pub fn new(settings: Settings) -> Self {
        let mut history = Self {
            coder: Coder::new(settings.size.cells()),
            game: Game::new(settings),
            code: Vec::new(),
            directions: Vec::new(),
            meals: Vec::new(),
            roster: Roster::new(),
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
    pub fn push(&mut self, direction: Direction, player: Player) -> Result<Step, Error> {
        let start = self.game.moves();
        let step = self.play(direction)?;
        self.roster.note(start, player);
        Ok(step)
    }

    /// Makes the moves that a record credits to `name`, up to the first illegal one. The name need
    /// not be a solver's, so that anyone's program can sign its games.
    pub fn push_stretch(
        &mut self,
        letters: &str,
        name: &str,
        effort: Effort,
        bold: bool,
    ) -> Result<(), Error> {
        let label = self.roster.label_for(name, effort, bold)?;
        let start = self.game.moves();
        let played = letters
            .chars()
            .try_for_each(|letter| self.play(letter.try_into()?).map(drop));
        if self.game.moves() > start {
            self.roster.note_label(start, &label);
        }
        played
    }

    /// The move that followed `index` others. Panics if it has not been made.
    pub fn direction(&self, index: u32) -> Direction {
        assert!(index < self.game.moves());
        unpack(&self.directions, index)
    }

    pub fn stretches(&self) -> &[Stretch] {
        self.roster.stretches()
    }

    /// The stretch that holds the move that followed `index` others, if it has been made.
    pub fn stretch_at(&self, index: u32) -> Option<Stretch> {
        (index < self.game.moves()).then(|| self.stretches()[self.stretch_number(index)])
    }

    /// The name recorded for the player of that move, even if no solver has it today. Past the
    /// end it names the last player, or `human` if there has been no move.
    pub fn player_name(&self, index: u32) -> &str {
        self.roster.name(self.stretch_number(index))
    }

    /// The number of moves made when each meal was eaten.
    pub fn meals(&self) -> &[u32] {
        &self.meals
    }

    /// Whether the game stopped because a solver went `20 * cells` moves without a meal.
    pub fn has_stalled(&self) -> bool {
        let last_meal = self.meals.last().copied().unwrap_or(0);
        let patience = 20 * self.game.board().grid().cells() as u32;
        self.stretches().last().is_some_and(|last| {
            last.player != Player::Human
                && self.game.outcome() == Outcome::Playing
                && self.game.moves() - last.start.max(last_meal) >= patience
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
        let last_player = self.player_name(self.game.moves());
        link::replay_link(self.game.settings(), last_player, &payload)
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

    fn stretch_number(&self, index: u32) -> usize {
        let begun = self.roster.begun_within(index.saturating_add(1));
        begun.saturating_sub(1)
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
