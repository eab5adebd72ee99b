//! The two links of a game, and those of a round. Each is a list of parameters, which goes after `#`.

use super::seal::Seal;
use super::{LinkWriter, pack_level};
use crate::game::versus::Terms;
use crate::game::{Settings, Setup};
use crate::options::SolverOption;
use crate::replay::Label;

/// The link that plays this board and food afresh.
pub fn seed_link(setup: &Setup, player: &Label) -> String {
    let player = &nameable(player);
    let mut name = vec![player.name()];
    name.extend(player.other_words());
    let mut link = with_setup(LinkWriter::default(), setup).with("player", name.join(":"));
    for option in SolverOption::all() {
        let changed = Some(player.value(option)).filter(|&value| value != option.default);
        link = link.with_some(option.name, changed);
    }
    link.to_string()
}

/// `v` comes first, so that a replay link cut anywhere never passes for a seed link.
pub(in crate::replay) fn replay_link(setup: &Setup, player: &Label, payload: &[u8]) -> String {
    with_setup(LinkWriter::default().with("v", setup.version()), setup)
        .with_escaped("player", player.name())
        .with_escaped("moves", Seal::for_moves(setup).close(payload))
        .to_string()
}

/// The link that plays a round's board and food afresh, with a seat for each of `players`.
pub(crate) fn round_seed_link(settings: &Settings, players: &[Label]) -> String {
    let players = Vec::from_iter(players.iter().map(nameable));
    let names: Vec<_> = players.iter().map(Label::name).collect();
    with_setup(LinkWriter::default(), &settings.clone().into())
        .with("player", names[0])
        .with("rivals", names[1..].join(","))
        .to_string()
}

pub(in crate::replay) fn round_link(
    settings: &Settings,
    players: &[Label],
    payload: &[u8],
) -> String {
    let names: Vec<_> = players.iter().map(Label::name).collect();
    with_setup(
        LinkWriter::default().with("v", Terms::VERSION),
        &settings.clone().into(),
    )
    .with_escaped("players", names.join(","))
    .with_escaped("moves", Seal::for_round(settings).close(payload))
    .to_string()
}

/// A payload may spell a label that `player` would refuse. A person then has its place.
fn nameable(player: &Label) -> Label {
    player.as_str().parse().unwrap_or_default()
}

fn with_setup(link: LinkWriter, setup: &Setup) -> LinkWriter {
    let settings = setup.settings();
    let mut link = (link.with("size", settings.size))
        .with("mode", settings.mode)
        .with("foods", settings.foods);
    if let Some(level) = setup.level() {
        link = link.with_escaped("level", pack_level(level));
    }
    link.with_some("goal", setup.goal())
        .with_some("twists", setup.twists().if_any())
        .with("seed", &settings.seed)
}
