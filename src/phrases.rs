//! The entries of `locales/`: `greedy.walledOff` is `phrases::greedy::WALLED_OFF`.

#![allow(dead_code, reason = "the pages read the other entries")]

use crate::text::Phrase;

include!(concat!(env!("OUT_DIR"), "/phrases.rs"));
