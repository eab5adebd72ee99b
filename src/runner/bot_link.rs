//! A link that carries a bot: `code=…&bot=NAME`, and then a board. The code is URL-safe base64 of
//! bytes that the page compresses.

use base64::Engine;
use base64::alphabet::URL_SAFE;
use base64::engine::GeneralPurpose;
use base64::engine::general_purpose::NO_PAD;
use serde::Serialize;

use crate::Error;
use crate::phrases::workshop::DAMAGED_LINK;
use crate::replay::LinkWriter;

/// Words that run into the code are left for its compression to refuse.
const BASE64: GeneralPurpose =
    GeneralPurpose::new(&URL_SAFE, NO_PAD.with_decode_allow_trailing_bits(true));

/// Mail wraps a long line and may quote it, and an address bar encodes the spaces that this leaves.
const WRAPPING: [&str; 8] = [">", "%20", "%0A", "%0a", "%0D", "%0d", "%3E", "%3e"];
/// What may stand before and after a parameter's name, in lower case.
const BEFORE_A_NAME: [&str; 5] = ["#", "&", "&amp;", "%23", "%26"];
const AFTER_A_NAME: [&str; 2] = ["=", "%3d"];

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BotLink {
    /// The source, compressed.
    pub packed: Vec<u8>,
    /// In lower case. It may be empty, or one that no bot can have.
    pub name: String,
}

impl BotLink {
    /// The bot in a link as it arrives, if it means to hold one.
    pub fn find(text: &str) -> Option<Result<Self, Error>> {
        let unspaced = text.replace(char::is_whitespace, "");
        let whole = (WRAPPING.iter()).fold(unspaced, |text, mark| text.replace(mark, ""));
        let packed = BASE64.decode(value_of("code", &whole)?);
        let name = value_of("bot", &whole).unwrap_or_default().to_lowercase();
        let packed = packed.map_err(|_| Error::new(&DAMAGED_LINK, &[]));
        Some(packed.map(|packed| Self { packed, name }))
    }

    /// The link's parameters, with those of `board` last.
    pub fn write(&self, board: &str) -> String {
        let link = LinkWriter::default().with_escaped("code", BASE64.encode(&self.packed));
        format!("{}&{board}", link.with_escaped("bot", &self.name))
    }
}

/// The first parameter of that name, as far as it is in a link's own alphabet.
fn value_of<'a>(name: &str, link: &'a str) -> Option<&'a str> {
    let lower = link.to_ascii_lowercase();
    let start = lower.match_indices(name).find_map(|(at, _)| {
        let (before, after) = (&lower[..at], &lower[at + name.len()..]);
        let sign = AFTER_A_NAME.iter().find(|&sign| after.starts_with(sign))?;
        let is_whole = BEFORE_A_NAME.iter().any(|mark| before.ends_with(mark));
        is_whole.then_some(at + name.len() + sign.len())
    })?;
    let is_foreign = |c: char| !c.is_ascii_alphanumeric() && c != '-' && c != '_';
    link[start..].split(is_foreign).next()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn bot(name: &str) -> BotLink {
        BotLink {
            packed: vec![0xfb, 0xff, 0xfe, 1],
            name: name.into(),
        }
    }

    #[test]
    fn a_bot_is_found_however_its_link_arrives() {
        let written = bot("my_bot").write("size=6x6&seed=1");
        assert_eq!(written, "code=-__-AQ&bot=my_bot&size=6x6&seed=1");
        let arrivals = [
            &format!("#{written}"),
            "(https://example.org/workshop.html#bot=My_Bot&Code=-__-AQ).",
            "#size=6&amp;code=-__-AQ&amp;bot=my_bot",
            "#code=-_\r\n> _-AQ&b\r\n> ot=my_bot",
            "#code=-_%20%3E%20_-AQ&bot=my%0a_bot。",
            "%23code%3D-__-AQ%26bot%3Dmy_bot",
            "#seed=barcode=1&code=-__-AQ==&bot=my_bot",
        ];
        for text in arrivals {
            assert_eq!(BotLink::find(text), Some(Ok(bot("my_bot"))), "{text}");
        }
        assert_eq!(BotLink::find("#code=-__-AQ"), Some(Ok(bot(""))));
    }

    #[test]
    fn a_board_holds_no_bot_and_a_cut_code_is_damaged() {
        assert_eq!(BotLink::find("#size=6&seed=code&bot=mine"), None);
        let error = BotLink::find("#code=-__-A").unwrap().unwrap_err();
        assert!(error.to_string().contains("damaged or cut short"));
    }
}
