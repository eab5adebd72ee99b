// Generated from the Rust types by `UPDATE=1 cargo test --lib typescript`.

export const LONGEST_LINK = 32000;
export const LONGEST_SOURCE = 100000;
export const LONGEST_NAME = 24;
