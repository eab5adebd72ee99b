//! `flip`: after each meal the head and the tail swap.

use crate::game::Snake;
use crate::game::snake::Segment;

/// Each link turns into its opposite, and so passes to the segment at its other end.
pub fn reverse(snake: &mut Snake) {
    let (last, mut link) = (snake.length() - 1, snake.heading());
    for behind in 0..=last {
        let turned = Segment::new(snake.segment(behind), link.reverse());
        link = snake.link(behind);
        snake.lay(behind, turned);
    }
    for behind in 0..snake.length() / 2 {
        snake.swap(behind, last - behind);
    }
}
