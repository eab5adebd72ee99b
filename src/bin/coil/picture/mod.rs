//! `--picture`: draws a game as the page does, to an SVG, a PNG or a GIF.

mod draw;
mod film;
mod flags;
mod layout;
mod lettering;
mod look;
mod palette;
mod raster;
mod reel;
mod subject;
mod svg;

pub use flags::PictureFlags;

use std::fs;

use clap::ValueEnum;
use coil_snake::game::{Game, Setup};
use coil_snake::internal::figure::Figure;
use coil_snake::internal::session::Request;
use coil_snake::replay::Link;

use crate::Failure;
use flags::{File, Format};
use layout::Layout;
use look::LOOK;
use palette::{Palette, Theme};
use subject::Subject;
use svg::Svg;

/// A picture that has been asked for, and that suits its board.
pub struct Picture {
    file: File,
    layout: Layout,
    palette: Palette,
    seconds: f64,
    /// The moves before a still.
    at: u32,
    /// Its link is still to come.
    request: Request,
    figure: Figure,
    overlay: bool,
}

impl PictureFlags {
    pub fn is_wanted(&self) -> bool {
        self.picture.is_some()
    }

    /// Reads what to draw of a game that starts with `setup`. `--show` comes before `link`.
    pub fn plan(&self, setup: &Setup, link: &Link) -> Result<Option<Picture>, Failure> {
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
        let offer = |(name, count): (&str, Option<u32>)| Some((name.into(), count?.to_string()));
        let overlay = text("overlay").filter(|value| !is_off(value));
        let (marks, layers) = (text("marks").unwrap_or_default(), overlay.as_deref());
        let theme = text("theme").and_then(|name| Theme::from_str(name.trim(), true).ok());
        let grid = Game::new(setup.clone()).board().grid();
        Ok(Some(Picture {
            file,
            layout: Layout::of(grid, self.width)?,
            palette: Palette::of(self.theme.or(theme).unwrap_or_default()),
            seconds: self.seconds.unwrap_or(LOOK.film.seconds),
            at: show.at.or(link.at).or(from).unwrap_or(u32::MAX),
            request: Request {
                offers: [("from", from), ("to", to)]
                    .into_iter()
                    .filter_map(offer)
                    .collect(),
                speed: show.read("speed")?.or(link.read("speed")?),
                ..Request::default()
            },
            figure: Figure::read(&marks, layers.unwrap_or_default(), grid)?,
            overlay: overlay.is_some(),
        }))
    }
}

impl Picture {
    /// Draws the game whose link has these parameters.
    pub fn write(mut self, link: String) -> Result<(), Failure> {
        self.request.link = link;
        let (layout, palette) = (self.layout, &self.palette);
        let mut subject = Subject::open(&self.request, self.figure, self.overlay)?;
        let mut still = || {
            let mut items = draw::background(layout, palette, subject.board());
            let moment = subject.moment(self.at.into());
            items.extend(draw::foreground(layout, palette, &moment));
            items
        };
        let bytes = match self.file.format {
            Format::Gif => film::shoot(&mut subject, layout, palette, self.seconds)?,
            Format::Png => raster::paint(raster::blank(layout), &still())?.encode_png()?,
            Format::Svg => {
                let (items, title) = (&still(), &subject.describe());
                let svg = Svg {
                    layout,
                    title,
                    items,
                };
                svg.to_string().into()
            }
        };
        let path = &self.file.path;
        Ok(fs::write(path, bytes)
            .map_err(|error| format!("cannot write {}: {error}", path.display()))?)
    }
}

fn is_off(value: &str) -> bool {
    matches!(
        value.trim().to_lowercase().as_str(),
        "false" | "0" | "no" | "off"
    )
}
