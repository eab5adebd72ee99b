//! The rules again, on a position that is small enough to copy at every turn of a search. No food
//! falls in it. A property test holds it to the plain rules.

use tinyvec::ArrayVec;

use super::bits::Bits;
use super::terrain::Terrain;
use crate::game::Cell;
use crate::game::versus::{Position, Snake, Terms};

/// No search goes more turns ahead than this.
pub(super) const HORIZON: usize = 60;

/// The cell that each snake of a node enters. One with no free cell "enters" its own head, and crashes.
pub(super) type Turn = [Cell; Terms::MAX_SEATS];

/// What the nodes of one search share.
pub(super) struct Field<const N: usize> {
    pub terrain: Terrain<N>,
    /// For each seat, the cells that its head has been on, from its tail at the root. A search goes
    /// depth first, so a node's body stays whole while the nodes below it write further on.
    trails: Vec<Vec<Bits<N>>>,
}

/// A living snake.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Fighter {
    pub seat: u8,
    pub head: Cell,
    pub length: u16,
    pub health: u8,
    /// The turns for which its tail stays where it is.
    pub stacked: u8,
    /// Its place in the trail.
    tail: u16,
}

#[derive(Clone, Copy)]
pub(super) struct Node<const N: usize> {
    pub bodies: Bits<N>,
    pub foods: Bits<N>,
    /// The first is the one for whom the search is made.
    pub snakes: ArrayVec<[Fighter; Terms::MAX_SEATS]>,
    /// Since the root.
    pub turns: u8,
}

/// How a round ends for a node's first snake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum End {
    Won,
    Drawn,
    Lost,
}

impl<const N: usize> Field<N> {
    /// Also gives the root, in which the snake of `seat` comes first.
    pub fn new(position: &Position, seat: usize) -> (Self, Node<N>) {
        let mut root = Node {
            bodies: Bits::EMPTY,
            foods: position.foods().iter().copied().collect(),
            snakes: ArrayVec::new(),
            turns: 0,
        };
        let mut trails = vec![Vec::new(); position.snakes().len()];
        let rivals = position.living().filter(|&(other, _)| other != seat);
        for (seat, snake) in [(seat, &position.snakes()[seat])].into_iter().chain(rivals) {
            let trail = &mut trails[seat];
            trail.extend(snake.body().rev().map(Bits::only));
            trail.dedup();
            root.bodies = root.bodies | snake.body().collect();
            root.snakes.push(Fighter {
                seat: seat as u8,
                head: snake.head(),
                length: snake.length() as u16,
                health: snake.health(),
                stacked: (snake.length() - trail.len()) as u8,
                tail: 0,
            });
            trail.resize(trail.len() + HORIZON, Bits::EMPTY);
        }
        let terrain = Terrain::new(position.grid());
        (Self { terrain, trails }, root)
    }

    /// Its cells, from the tail to the head.
    pub fn body(&self, snake: &Fighter) -> &[Bits<N>] {
        &self.trails[usize::from(snake.seat)][snake.tail.into()..snake.head_place() + 1]
    }

    /// The cells that its tail will have left between the root and the end of this turn, in order.
    pub fn wake(&self, snake: &Fighter) -> &[Bits<N>] {
        let tail = usize::from(snake.tail) + usize::from(snake.stacked == 0);
        &self.trails[usize::from(snake.seat)][..tail]
    }

    /// Its place in the node.
    pub fn nearest_rival(&self, node: &Node<N>) -> usize {
        if node.snakes.len() == 2 {
            return 1;
        }
        let distance =
            |&place: &usize| (self.terrain).distance(node.snakes[0].head, node.snakes[place].head);
        (1..node.snakes.len())
            .min_by_key(distance)
            .expect("a node has rivals")
    }

    /// The cells that no head may enter this turn.
    pub fn blocked(&self, node: &Node<N>) -> Bits<N> {
        let leaving = node.snakes.iter().filter(|snake| snake.stacked == 0);
        leaving.fold(node.bodies, |bodies, snake| bodies - self.body(snake)[0])
    }

    /// The free cells beside its head, or else the move that stands for a crash.
    pub fn moves(&self, snake: &Fighter, blocked: &Bits<N>) -> ArrayVec<[Cell; 4]> {
        let mut moves = ArrayVec::new();
        for cell in self.terrain.neighbours(snake.head) {
            if !blocked.has(cell) {
                moves.push(cell);
            }
        }
        if moves.is_empty() {
            moves.push(snake.head);
        }
        moves
    }

    /// Plays a turn of [`Self::moves`].
    pub fn advance(&mut self, node: &Node<N>, turn: &Turn) -> Result<Node<N>, End> {
        let mut next = Node {
            bodies: self.blocked(node),
            turns: node.turns + 1,
            ..*node
        };
        for (snake, &cell) in next.snakes.iter_mut().zip(turn) {
            snake.creep(cell, node.foods.has(cell));
            let head = Bits::only(cell);
            self.trails[usize::from(snake.seat)][snake.head_place()] = head;
            (next.bodies, next.foods) = (next.bodies | head, next.foods - head);
        }
        let is_out = |place: usize| {
            let snake = &next.snakes[place];
            let beats = |(other, rival): (usize, &Fighter)| {
                let meets = other != place && rival.head == snake.head;
                meets && rival.length >= snake.length && rival.health > 0
            };
            let crashed = snake.head == node.snakes[place].head;
            crashed || snake.health == 0 || next.snakes.iter().enumerate().any(beats)
        };
        if !(0..node.snakes.len()).any(is_out) {
            return Ok(next);
        }
        let places = (0..node.snakes.len()).filter(|&place| !is_out(place));
        let snakes: ArrayVec<[Fighter; _]> = places.map(|place| next.snakes[place]).collect();
        match (is_out(0), snakes.len()) {
            (true, 0) => Err(End::Drawn),
            (true, _) => Err(End::Lost),
            (false, 1) => Err(End::Won),
            (false, _) => {
                let cells = snakes.iter().flat_map(|snake| self.body(snake));
                let bodies = cells.fold(Bits::EMPTY, |bodies, &cell| bodies | cell);
                Ok(Node {
                    bodies,
                    snakes,
                    ..next
                })
            }
        }
    }
}

impl Fighter {
    fn head_place(&self) -> usize {
        usize::from(self.tail + self.length - u16::from(self.stacked) - 1)
    }

    fn creep(&mut self, cell: Cell, eats: bool) {
        self.head = cell;
        self.tail += u16::from(self.stacked == 0);
        self.stacked = self.stacked.saturating_sub(1) + u8::from(eats);
        self.length += u16::from(eats);
        self.health = if eats {
            Snake::FULL_HEALTH
        } else {
            self.health - 1
        };
    }
}
