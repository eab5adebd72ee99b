//! Finds a drawing among the captions, comments and blank lines of a text.

use super::{LevelFault, LevelFaultKind as Kind, Mark};

/// Fewer rows than this are no level.
pub(super) const LEAST_SIDE: usize = 4;

#[derive(Clone, Copy)]
pub(crate) struct Line<'a> {
    /// From 1.
    pub number: usize,
    pub text: &'a str,
}

pub(crate) fn lines_of(text: &str) -> impl Iterator<Item = Line<'_>> {
    let texts = text
        .split("\r\n")
        .flat_map(|part| part.split(['\n', '\r', '\u{2028}']));
    (1..).zip(texts).map(|(number, text)| Line { number, text })
}

/// From the drawing's first row to its last, without comments.
pub(super) fn find_drawing(text: &str) -> Result<Vec<Line<'_>>, LevelFault> {
    let mut lines: Vec<_> = lines_of(text).collect();
    let starts: Vec<_> = lines
        .split(Line::is_caption)
        .flat_map(starts_of_levels)
        .collect();
    if let [_, second, ..] = starts[..] {
        return Err(LevelFault::new(
            Kind::Several,
            Vec::new(),
            &[&starts.len(), &second],
        ));
    }
    let is_aside = |line: &Line| line.is_blank() || line.is_caption();
    while lines.pop_if(|line| is_aside(line)).is_some() {}
    let drawing = lines.into_iter().skip_while(is_aside);
    Ok(drawing.filter(|line| !line.is_comment()).collect())
}

/// Whether several lines are mostly marks, so that the text is meant for a level.
pub(crate) fn is_drawn_in(text: &str) -> bool {
    let is_row = |line: &Line| {
        let (marks, strangers): (Vec<_>, Vec<_>) = line.symbols().partition(|&it| is_mark(it));
        marks.len() > strangers.len()
    };
    lines_of(text).filter(is_row).nth(LEAST_SIDE / 2).is_some()
}

/// The first line of each level between two captions. One level may have blank lines in it, so
/// those part two only where each has a snake.
fn starts_of_levels(section: &[Line]) -> Vec<usize> {
    let start_of = |lines: &[Line]| {
        let rows: Vec<_> = lines.iter().filter(|line| !line.is_blank()).collect();
        (rows.len() >= LEAST_SIDE).then(|| rows[0].number)
    };
    let blocks = section.split(Line::is_blank);
    let peopled = blocks.filter(|block| block.iter().any(|line| line.has(Mark::Head)));
    match peopled.filter_map(start_of).collect::<Vec<_>>() {
        starts if starts.len() > 1 => starts,
        _ => start_of(section).into_iter().collect(),
    }
}

impl Line<'_> {
    pub fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }

    pub(super) fn has(&self, mark: Mark) -> bool {
        self.text
            .chars()
            .any(|typed| Mark::typed_as(typed) == Some(mark))
    }

    /// Before marks alone, the sign may be a slip of the finger in a row.
    fn is_comment(&self) -> bool {
        let text = self.text.trim();
        let is_row = || self.symbols().count() >= LEAST_SIDE && self.symbols().skip(1).all(is_mark);
        (text.starts_with([';', '；']) || text.starts_with("//")) && !is_row()
    }

    /// What may stand around a drawing: a comment, a Markdown fence or heading, or a sentence such
    /// as those that the command prints.
    fn is_caption(&self) -> bool {
        let is_word = |word: &str| {
            let is_plain = |c: char| c.is_ascii_alphanumeric() || matches!(c, '-' | '_');
            let letters = (word.chars()).filter(|c| c.is_ascii_alphabetic() && !"vV".contains(*c));
            word.chars().all(is_plain) && letters.count() > 1
        };
        let text = self.text.trim();
        let is_prose = match text.split_once(' ') {
            // `#` is also a wall, and a room's row ends with one too.
            Some((hashes, rest)) if hashes.chars().all(|it| it == '#') => {
                !rest.contains('#') && is_prose(rest)
            }
            Some((word, _)) => is_word(word) && is_prose(text),
            None => false,
        };
        is_prose || self.is_comment() || text.starts_with("```")
    }

    pub(super) fn symbols(&self) -> impl Iterator<Item = char> {
        self.text.chars().filter(|symbol| !symbol.is_whitespace())
    }
}

fn is_mark(typed: char) -> bool {
    Mark::typed_as(typed).is_some()
}

/// Mostly words, of more than a letter or two. Anything less is a row with wrong marks, which must
/// be named and not dropped.
fn is_prose(text: &str) -> bool {
    let (drawn, words): (Vec<_>, Vec<_>) = text
        .split_whitespace()
        .partition(|word| word.chars().all(is_mark));
    let mut strangers = text
        .chars()
        .filter(|&it| !it.is_whitespace() && !is_mark(it));
    let first = strangers.next();
    let second = strangers.find(|&it| Some(it) != first);
    words.len() > drawn.len() && strangers.any(|it| ![first, second].contains(&Some(it)))
}
