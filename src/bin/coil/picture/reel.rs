//! Encodes frames as a GIF that loops. Each frame holds only the pixels that have changed.

use std::cmp::Reverse;
use std::collections::HashMap;

use coil_snake::internal::picture::{Film, Layout};
use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};
use resvg::tiny_skia::Pixmap;

type Rgb = [u8; 3];

pub struct Reel {
    encoder: Encoder<Vec<u8>>,
    last: Option<Pixmap>,
}

impl Reel {
    pub fn new(Layout { width, height, .. }: Layout) -> Result<Self, EncodingError> {
        let mut encoder = Encoder::new(Vec::new(), width as u16, height as u16, &[])?;
        encoder.set_repeat(Repeat::Infinite)?;
        let last = None;
        Ok(Self { encoder, last })
    }

    pub fn bytes(&self) -> usize {
        self.encoder.get_ref().len()
    }

    pub fn add(&mut self, pixmap: Pixmap, millis: u32) -> Result<(), EncodingError> {
        let last = self.last.as_ref().map_or(&[][..], Pixmap::pixels);
        let changes: Vec<Option<Rgb>> = (pixmap.pixels().iter().enumerate())
            .map(|(at, pixel)| {
                (last.get(at) != Some(pixel)).then(|| [pixel.red(), pixel.green(), pixel.blue()])
            })
            .collect();
        let (mut palette, indices) = quantise(changes.iter().flatten());
        let unchanged = palette.len() as u8;
        palette.push(Rgb::default());
        let index = |change: &Option<Rgb>| change.map_or(unchanged, |colour| indices[&colour]);
        self.encoder.write_frame(&Frame {
            width: pixmap.width() as u16,
            height: pixmap.height() as u16,
            delay: (millis / 10) as u16,
            dispose: DisposalMethod::Keep,
            transparent: Some(unchanged),
            palette: Some(palette.concat()),
            buffer: changes.iter().map(index).collect(),
            ..Frame::default()
        })?;
        self.last = Some(pixmap);
        Ok(())
    }

    pub fn finish(self) -> Result<Vec<u8>, EncodingError> {
        self.encoder.into_inner()
    }
}

/// The commonest colours, and for every colour the nearest of them. Flat areas stay exact, so the
/// snake leaves no trail on the floor.
fn quantise<'a>(pixels: impl Iterator<Item = &'a Rgb>) -> (Vec<Rgb>, HashMap<Rgb, u8>) {
    let mut counts = HashMap::<Rgb, u32>::new();
    for &pixel in pixels {
        *counts.entry(pixel).or_default() += 1;
    }
    let mut palette: Vec<Rgb> = counts.keys().copied().collect();
    palette.sort_by_key(|colour| (Reverse(counts[colour]), *colour));
    palette.truncate(Film::COLOURS);
    let nearest = |colour: Rgb| {
        let distance = |&index: &usize| -> u32 {
            let channels = colour.iter().zip(palette[index]);
            channels.map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
        };
        let index = (0..palette.len()).min_by_key(distance).unwrap_or_default();
        (colour, index as u8)
    };
    let indices = counts.into_keys().map(nearest).collect();
    (palette, indices)
}
