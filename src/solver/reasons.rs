//! The sentences that more than one solver says.

use crate::text::Phrase;

pub(super) const SAFE_MEAL: Phrase = Phrase {
    en: "Food is {0 step} away and I can still reach my tail after eating it, so I am going for it.",
    zh: "食物在 {0} 步外，吃完后我仍能到达尾巴，所以我去吃它。",
};
pub(super) const LAST_MEAL: Phrase = Phrase {
    en: "This food fills the board, so I am eating it.",
    zh: "吃下这个食物就能填满棋盘，所以我去吃它。",
};
pub(super) const UNSAFE_SO_TAIL: Phrase = Phrase {
    en: "Food is {0 step} away, but eating it would cut me off from my tail, so I am following my tail.",
    zh: "食物在 {0} 步外，但吃完后我就到不了尾巴，所以我跟着尾巴走。",
};
pub(super) const BLOCKED_SO_TAIL: Phrase = Phrase {
    en: "My body blocks every route to food, so I am following my tail.",
    zh: "我的身体挡住了所有通往食物的路，所以我跟着尾巴走。",
};
