//! Writes links. Each is a list of parameters, which goes after `#`.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

use super::pack_level;
use super::seal::Seal;
use crate::game::{Settings, Setup};
use crate::replay::{Label, credit};

/// Chat apps take most punctuation for markup or for the end of the link.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-');

/// The link that plays this board and food afresh.
pub fn seed_link(setup: &Setup, player: &Label) -> String {
    let words: Vec<_> = [player.name()]
        .into_iter()
        .chain(credit::other_options(player))
        .collect();
    let name = words.join(":");
    // A `-` that ends a link would be taken for the sentence's.
    let escaped = if name.ends_with('-') {
        NON_ALPHANUMERIC
    } else {
        ESCAPED
    };
    let mut link = format!(
        "{}&player={}",
        setup_params(setup),
        utf8_percent_encode(&name, escaped)
    );
    if let Some(effort) = credit::effort(player) {
        link = format!("{link}&effort={effort}");
    }
    if credit::is_bold(player) {
        link.push_str("&bold=1");
    }
    link
}

/// `v` comes first, so that a replay link cut anywhere never passes for a seed link.
pub(in crate::replay) fn replay_link(setup: &Setup, player: &Label, payload: &[u8]) -> String {
    let (version, params) = (setup.version(), setup_params(setup));
    let (player, moves) = (player.name(), Seal::for_moves(setup).close(payload));
    format!("v={version}&{params}&player={player}&moves={moves}")
}

fn setup_params(setup: &Setup) -> String {
    let Settings {
        size,
        mode,
        foods,
        seed,
    } = setup.settings();
    let level = setup
        .level()
        .map(|level| format!("&level={}", pack_level(level)));
    let goal = setup.goal().map(|goal| format!("&goal={goal}"));
    let (level, goal) = (level.unwrap_or_default(), goal.unwrap_or_default());
    let seed = utf8_percent_encode(seed.as_str(), ESCAPED);
    format!("size={size}&mode={mode}&foods={foods}{level}{goal}&seed={seed}")
}
