//! A level as a link carries it: its size, then each cell's mark as a few arithmetic-coded answers.
//! Part of link format 2: any change here breaks every shared link.

use super::seal::{Seal, is_in_alphabet};
use crate::Error;
use crate::game::{Direction, Level, Mark, Size};
use crate::phrases::links::DAMAGED_LEVEL;
use crate::replay::range::{ONE, Range, Tally};

/// The value of `level` in a link. It holds any drawing, finished or not.
pub fn pack_level(level: &Level) -> String {
    let size = level.size();
    let mut bytes = vec![size.width() as u8, size.height() as u8];
    let mut range = Range::WHOLE;
    ask_marks(size, |index, question, chance| {
        let yes = question.answer(level.marks()[index]);
        range.write(chance, yes, &mut bytes);
        yes
    });
    bytes.push(range.last_byte());
    Seal::LEVEL.close(&bytes)
}

/// Reads a level that is either packed as in a link, or drawn as people type it.
pub fn read_level(text: &str) -> Result<Level, Error> {
    let packed = text.trim();
    if packed.is_empty() || packed.len() > Level::MAX_BYTES || !packed.chars().all(is_in_alphabet) {
        return Ok(text.parse()?);
    }
    unpack(packed).ok_or_else(|| Error::new(&DAMAGED_LEVEL, &[&packed]))
}

fn unpack(text: &str) -> Option<Level> {
    let bytes = Seal::LEVEL.open(text)?;
    let (&[width, height], code) = bytes.split_first_chunk()?;
    let size = Size::new(width.into(), height.into()).ok()?;
    let (mut range, mut written) = (Range::WHOLE, Vec::new());
    let marks = ask_marks(size, |_, _, chance| range.read(chance, code, &mut written));
    written.push(range.last_byte());
    (written == code).then(|| Level::new(size, marks))
}

#[derive(Clone, Copy)]
enum Question {
    Wall,
    Snake,
    Food,
    Head,
    DownOrLeft,
    Sideways,
}

impl Question {
    const COUNT: usize = 6;

    fn prior(self) -> u32 {
        match self {
            Self::Snake | Self::Food | Self::Head => ONE / 32,
            Self::Wall | Self::DownOrLeft | Self::Sideways => ONE / 2,
        }
    }

    fn answer(self, mark: Mark) -> bool {
        use Direction::{Down, Left, Right};
        match self {
            Self::Wall => mark == Mark::Wall,
            Self::Snake => matches!(mark, Mark::Head | Mark::Arrow(_)),
            Self::Food => mark == Mark::Food,
            Self::Head => mark == Mark::Head,
            Self::DownOrLeft => matches!(mark, Mark::Arrow(Down | Left)),
            Self::Sideways => matches!(mark, Mark::Arrow(Right | Left)),
        }
    }
}

/// Learns each mark from `answer`, which is given the cell's index, a question and its chance of a
/// yes. A question's chance goes by its past answers wherever the cells to the left and above gave
/// the answers that they give here.
fn ask_marks(size: Size, mut answer: impl FnMut(usize, Question, u32) -> bool) -> Vec<Mark> {
    let mut tallies = [[Tally::default(); 4]; Question::COUNT];
    let mut marks: Vec<Mark> = Vec::with_capacity(size.cells());
    for index in 0..size.cells() {
        let left = (!index.is_multiple_of(size.width())).then(|| marks[index - 1]);
        let above = index.checked_sub(size.width()).map(|above| marks[above]);
        let mut ask = |question: Question| {
            let says_yes = |mark: Option<Mark>| mark.is_some_and(|mark| question.answer(mark));
            let key = 2 * usize::from(says_yes(left)) + usize::from(says_yes(above));
            let tally = &mut tallies[question as usize][key];
            let yes = answer(index, question, tally.refine(question.prior()));
            tally.count(yes);
            yes
        };
        let mark = if ask(Question::Wall) {
            Mark::Wall
        } else if !ask(Question::Snake) {
            if ask(Question::Food) {
                Mark::Food
            } else {
                Mark::Empty
            }
        } else if ask(Question::Head) {
            Mark::Head
        } else {
            let half = usize::from(ask(Question::DownOrLeft));
            Mark::Arrow(Direction::ALL[2 * half + usize::from(ask(Question::Sideways))])
        };
        marks.push(mark);
    }
    marks
}
