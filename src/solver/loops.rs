use super::{Kind, beeline::Beeline};
use crate::text::Phrase;

pub(super) const KIND: Kind = Kind {
    summary: Phrase { en: "", zh: "" },
    start: |_, _| Box::new(Beeline),
};
