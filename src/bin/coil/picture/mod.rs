//! `--picture`: writes the library's SVG to a file, or rasterises it for a PNG or a GIF.

mod flags;
mod fonts;
mod raster;
mod reel;

pub use flags::PictureFlags;

use std::fs;
use std::rc::Rc;

use clap::ValueEnum;
use coil_snake::Language;
use coil_snake::game::Grid;
use coil_snake::internal::figure::Figure;
use coil_snake::internal::picture::{Easel, Film, Layout, Palette, Subject, Theme};
use coil_snake::internal::session::{NoGuests, Opening, Request, Speed};
use coil_snake::replay::{Link, is_on};

use crate::Failure;
use flags::{File, Format, LONGEST_SIDE, ThemeName};

/// A picture that has been asked for, and that suits its board.
pub struct Picture {
    file: File,
    easel: Easel,
    seconds: f64,
    /// The moves before a still.
    at: u32,
    from: Option<u32>,
    to: Option<u32>,
    speed: Option<Speed>,
    /// In versus, the one whose thinking shows.
    seat: Option<String>,
    marks: String,
    overlay: Option<String>,
    shows_search: bool,
}

impl PictureFlags {
    pub fn is_wanted(&self) -> bool {
        self.picture.is_some()
    }

    /// Reads what to draw of a game on `grid`. `--show` comes before `link`.
    pub fn plan(&self, grid: Grid, link: &Link) -> Result<Option<Picture>, Failure> {
        let Some(file) = self.picture.clone() else {
            return Ok(None);
        };
        let show = self.show.clone().unwrap_or_default();
        let text = |name| show.text(name).or(link.text(name));
        // Other sites add a `from` of their own to a link, so there only a number counts.
        let count = |name| match show.read::<u32>(name) {
            Ok(count) => Ok(count.or(link.read(name).ok().flatten())),
            Err(_) => Err(format!("--show: {name} is not a count of moves")),
        };
        let (from, to) = (count("from")?, count("to")?);
        let marks = text("marks").unwrap_or_default();
        let overlay = text("overlay").filter(|value| is_on(value));
        let theme = text("theme").and_then(|name| ThemeName::from_str(name.trim(), true).ok());
        let theme = match self.theme.or(theme) {
            Some(ThemeName::Dark) => Theme::Dark,
            _ => Theme::Light,
        };
        let palette = Palette::of(theme, text("look").unwrap_or_default().parse()?);
        // Said now, and not after a long game.
        Figure::read(&marks, overlay.as_deref().unwrap_or_default(), grid)?;
        Ok(Some(Picture {
            shows_search: file.format != Format::Gif && has_stepper(text("view")),
            file,
            easel: Easel {
                layout: self.layout(grid)?,
                palette,
                ruler: Box::new(raster::measure),
            },
            seconds: self.seconds.unwrap_or(Film::SECONDS),
            at: show.at.or(link.at).or(from).unwrap_or(u32::MAX),
            from,
            to,
            speed: show.read("speed")?.or(link.read("speed")?),
            seat: text("seat"),
            marks,
            overlay,
        }))
    }

    fn layout(&self, grid: Grid) -> Result<Layout, Failure> {
        let layout = match self.width {
            Some(width) => Layout::with_width(grid, width),
            None => Layout::with_longer_side(grid, Film::SIDE),
        };
        if layout.height > LONGEST_SIDE {
            let size = format!("the picture would be {}x{}", layout.width, layout.height);
            return Err(format!("{size}, and the limit is {LONGEST_SIDE}: lower --width").into());
        }
        Ok(layout)
    }
}

impl Picture {
    /// Draws the game whose link has these parameters.
    pub fn write(self, link: String) -> Result<(), Failure> {
        let [from, to] = [self.from, self.to].map(|count| count.as_ref().map(u32::to_string));
        let offers = [("from", from), ("to", to), ("seat", self.seat.clone())].into_iter();
        let request = Request {
            link,
            offers: (offers.filter_map(|(name, value)| Some((name.into(), value?)))).collect(),
            speed: self.speed,
            ..Request::default()
        };
        let mut opening = Opening::new(&request, Rc::new(NoGuests::default()))?;
        let session = opening.advance(&|| true)?.expect("it had all the time");
        let mut subject = Subject::new(session);
        subject.shows_search = self.shows_search;
        self.draw(&mut subject)
    }

    fn draw(&self, subject: &mut Subject) -> Result<(), Failure> {
        let is_film = self.file.format == Format::Gif;
        subject.go_to(if is_film { u32::MAX } else { self.at }.into());
        subject.dress(&self.marks, self.overlay.as_deref())?;
        if !is_film {
            subject.settle(&|| true);
        }
        let bytes = match self.file.format {
            Format::Svg => self.easel.draw(subject, Language::English).into(),
            Format::Png => raster::png(subject, &self.easel)?,
            Format::Gif => raster::gif(subject, &self.easel, self.seconds)?,
        };
        let path = &self.file.path;
        Ok(fs::write(path, bytes)
            .map_err(|error| format!("cannot write {}: {error}", path.display()))?)
    }
}

/// A figure has the stepper, and with it a search's costs, only if its `view` names that part.
fn has_stepper(view: Option<String>) -> bool {
    view.is_none_or(|view| view.trim().is_empty() || view.to_lowercase().contains("search"))
}
