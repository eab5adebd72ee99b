//! The board that a bot is given, and the answers that it may give.
