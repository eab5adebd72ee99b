//! Boards written in a few characters, for the planner's fit and its sweep.

use coil_snake::game::{Foods, Game, Level, Mode, Settings, Setup, Size};

#[derive(Clone, Copy)]
pub struct Setting<'a> {
    /// A size, or a level with one character for each 2x2 tile and `|` between its rows.
    pub board: &'a str,
    pub mode: Mode,
    pub foods: Foods,
}

impl Setting<'_> {
    pub fn game(self, seed: u64) -> Game {
        let (size, level) = if self.board.contains('|') {
            (Size::default(), Some(level(self.board)))
        } else {
            (
                self.board.parse().expect("a board is a size or a level"),
                None,
            )
        };
        let settings = Settings::new(size, seed.into())
            .with_mode(self.mode)
            .with_foods(self.foods);
        Game::new(Setup::new(settings, level, None).expect("it can be played"))
    }
}

/// The level of these tiles, with a snake of two in the first.
fn level(tiles: &str) -> Level {
    let doubled = |row: &str| row.chars().flat_map(|tile| [tile; 2]).collect::<String>() + "\n";
    let rows: String = (tiles.split('|').map(|row| doubled(row).repeat(2))).collect();
    let drawing = rows.replacen("..", ">@", 1);
    drawing.parse().expect("it is a level")
}
