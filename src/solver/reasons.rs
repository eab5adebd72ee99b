//! The sentences that more than one solver says.

pub(super) use crate::phrases::reasons::{BLOCKED_SO_TAIL, LAST_MEAL, SAFE_MEAL, UNSAFE_SO_TAIL};
