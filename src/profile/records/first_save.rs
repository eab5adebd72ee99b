//! A game as storage version 1 saved it, with flags where a snapshot has a journal.

use serde::Deserialize;

use super::{About, Save, Scene};
use crate::Error;
use crate::replay::{Entry, Label, Link};
use crate::session::{Clip, Snapshot, Speed, Transport};

#[derive(Deserialize)]
pub struct FirstSave {
    snapshot: FirstSnapshot,
    pace: Option<String>,
    speed: Option<String>,
    #[serde(default)]
    personal: bool,
    #[serde(default)]
    overlay: bool,
    score: usize,
    time: u64,
}

#[derive(Deserialize)]
struct FirstSnapshot {
    order: Order,
    replay: String,
    at: u32,
    /// A link that names who plays on.
    player: Option<String>,
    assisted: bool,
}

/// The game as it was asked for.
#[derive(Deserialize)]
struct Order {
    link: String,
    offers: Option<Vec<(String, String)>>,
    ghost: Option<String>,
    params: Option<Params>,
    /// Whether it began with a solver or a replay.
    watched: Option<bool>,
}

#[derive(Deserialize)]
struct Params {
    speed: Option<String>,
}

impl FirstSave {
    pub fn upgrade(self) -> Result<Save, Error> {
        let (saved, read) = (self.snapshot, |text: Option<String>| text?.parse().ok());
        let (order, at) = (saved.order, saved.at);
        let mut asked = Link::parse(&order.link)?;
        for (name, value) in order.offers.iter().flatten() {
            asked.offer(name, value)?;
        }
        let asked_speed: Option<Speed> = read(order.params.and_then(|params| params.speed));
        let watched = order.watched.unwrap_or_default();
        let (own, watching) = match watched {
            true => (None, asked_speed),
            false => (asked_speed, None),
        };

        let opener = asked.player.filter(|_| watched).unwrap_or_default();
        let next = saved.player.as_deref().map(Link::parse).transpose()?;
        let next = next.and_then(|link| link.player).unwrap_or_default();
        let mut journal = vec![Entry::HandOver {
            at: 0,
            to: opener.clone(),
        }];
        if self.personal && !opener.is_human() && !next.is_human() {
            let to = Label::human();
            journal.push(Entry::HandOver { at, to });
        }
        if self.personal && saved.assisted {
            journal.push(Entry::HandOver { at, to: next });
        }
        let game = Link::parse(&saved.replay)?;
        let size = game.size.unwrap_or_default();
        let about = About {
            mode: game.mode.unwrap_or_default().to_string(),
            width: size.width(),
            height: size.height(),
            score: self.score,
            ended: false,
            player: (game.player.filter(|_| !self.personal)).map(|label| label.name().into()),
            level: None,
            day: None,
            seats: Vec::new(),
            wins: None,
        };
        let snapshot = Snapshot {
            replay: saved.replay,
            journal,
            at,
            seed_given: asked.seed.is_some(),
            pace: own.or(read(self.pace)).unwrap_or_default(),
            speed: read(self.speed).or(watching),
            ghost: order.ghost,
            lesson: false,
            transport: Transport::Paused,
            clip: Clip::default(),
            visits: None,
            versus: None,
        };
        let scene = Scene {
            snapshot,
            overlay: self.overlay,
            occasion: Default::default(),
        };
        let time = self.time;
        Ok(Save { scene, about, time })
    }
}
