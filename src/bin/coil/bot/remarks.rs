//! What a bot's author should know of a game, besides any fault.

#[derive(Default)]
pub struct Remarks {
    /// How often the snake went straight on, because a reply was late or unreadable.
    pub missed_moves: u64,
    /// What the bot did that is no fault, worded to follow its name.
    pub lapse: Option<String>,
    /// A sentence on how to mend its fault or its lapse.
    pub advice: Option<&'static str>,
}

impl Remarks {
    /// All of it as one message, which starts with the message of any `fault`.
    pub fn warning(&self, name: &str, fault: Option<&str>) -> Option<String> {
        let subject = if fault.is_some() { "It" } else { name };
        let lapse = (self.lapse.as_ref()).map(|lapse| format!("{subject} {lapse}"));
        let sentences = [fault, lapse.as_deref(), self.advice];
        let sentences: Vec<_> = sentences.into_iter().flatten().collect();
        (!sentences.is_empty()).then(|| sentences.join(". "))
    }
}
