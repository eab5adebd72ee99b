//! Sets of cells, a bit each. `N` words hold a board of up to `64 * N` cells.

use std::ops::{BitAnd, BitOr, Not, Sub};

use wide::u64x2;

use crate::game::Cell;

/// Runs a statement for the index of each word. The wasm is built for size, and there a plain loop
/// or a call keeps the words out of registers, which makes a search two to five times as slow. More
/// than four do not fit there anyway.
macro_rules! for_each_word {
    ($index:ident => $statement:expr) => {
        if N <= 4 {
            for_each_word!($index in 0, 1, 2, 3 => $statement);
        } else {
            for $index in 0..N {
                $statement;
            }
        }
    };
    ($index:ident in $($first:literal),* => $statement:expr) => {$(
        let $index: usize = $first;
        if $index < N {
            $statement;
        }
    )*};
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Bits<const N: usize, Word = u64>(pub [Word; N]);

/// Two sets, in the lanes of a vector: the first snake's, and its rivals'. One instruction serves
/// both, which makes a search a fifth faster.
pub(super) type Pair<const N: usize> = Bits<N, u64x2>;

impl<const N: usize> Bits<N> {
    pub const EMPTY: Self = Self([0; N]);

    #[inline(always)]
    pub fn only(cell: Cell) -> Self {
        let (mut set, word, bit) = (Self::EMPTY, cell.index() / 64, cell.index() % 64);
        for_each_word!(index => set.0[index] = u64::from(index == word) << bit);
        set
    }

    pub fn has(&self, cell: Cell) -> bool {
        self.0[cell.index() / 64] >> (cell.index() % 64) & 1 == 1
    }

    #[inline(always)]
    pub fn meets(self, other: Self) -> bool {
        let mut shared = 0;
        for_each_word!(index => shared |= self.0[index] & other.0[index]);
        shared != 0
    }

    /// The same set in both lanes.
    #[inline(always)]
    pub fn twice(self) -> Pair<N> {
        Pair::of(self, self)
    }
}

impl<const N: usize> Pair<N> {
    pub const NONE: Self = Self([u64x2::ZERO; N]);

    #[inline(always)]
    pub fn of(own: Bits<N>, rivals: Bits<N>) -> Self {
        let mut pair = Self::NONE;
        for_each_word!(index => pair.0[index] = u64x2::from_array([own.0[index], rivals.0[index]]));
        pair
    }

    /// With these two words in every place.
    #[inline(always)]
    pub fn repeat(word: u64x2) -> Self {
        let mut pair = Self::NONE;
        for_each_word!(index => pair.0[index] = word);
        pair
    }

    #[inline(always)]
    pub fn lane(self, side: usize) -> Bits<N> {
        let mut set = Bits::EMPTY;
        for_each_word!(index => set.0[index] = self.0[index].to_array()[side]);
        set
    }

    #[inline(always)]
    pub fn swapped(self) -> Self {
        Self::of(self.lane(1), self.lane(0))
    }

    /// The words of each set laid over each other.
    #[inline(always)]
    pub fn folded(self) -> u64x2 {
        let mut all = u64x2::ZERO;
        for_each_word!(index => all |= self.0[index]);
        all
    }

    /// 1 for a set that is empty, and otherwise 0.
    #[inline(always)]
    pub fn emptiness(self) -> u64x2 {
        self.folded().simd_eq(u64x2::ZERO) >> 63
    }

    #[inline(always)]
    pub fn counts(self) -> [u32; 2] {
        let mut counts = u64x2::ZERO;
        for_each_word!(index => {
            let [own, rivals] = self.0[index].to_array();
            counts += u64x2::from_array([own.count_ones().into(), rivals.count_ones().into()]);
        });
        let [own, rivals] = counts.to_array();
        [own as u32, rivals as u32]
    }

    /// Each cell moved on by 1 to 63 places.
    #[inline(always)]
    pub fn later(self, places: u32) -> Self {
        let mut moved = Self::NONE;
        for_each_word!(index => {
            let before = if index == 0 { u64x2::ZERO } else { self.0[index - 1] };
            moved.0[index] = self.0[index] << places | before >> (64 - places);
        });
        moved
    }

    /// Each cell moved back by 1 to 63 places.
    #[inline(always)]
    pub fn earlier(self, places: u32) -> Self {
        let mut moved = Self::NONE;
        for_each_word!(index => {
            let after = if index + 1 == N { u64x2::ZERO } else { self.0[index + 1] };
            moved.0[index] = self.0[index] >> places | after << (64 - places);
        });
        moved
    }
}

impl<const N: usize> FromIterator<Cell> for Bits<N> {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        (cells.into_iter()).fold(Self::EMPTY, |set, cell| set | Self::only(cell))
    }
}

impl<const N: usize, Word: Copy + BitOr<Output = Word>> BitOr for Bits<N, Word> {
    type Output = Self;

    #[inline(always)]
    fn bitor(mut self, other: Self) -> Self {
        for_each_word!(index => self.0[index] = self.0[index] | other.0[index]);
        self
    }
}

impl<const N: usize, Word: Copy + BitAnd<Output = Word>> BitAnd for Bits<N, Word> {
    type Output = Self;

    #[inline(always)]
    fn bitand(mut self, other: Self) -> Self {
        for_each_word!(index => self.0[index] = self.0[index] & other.0[index]);
        self
    }
}

impl<const N: usize, Word> Sub for Bits<N, Word>
where
    Word: Copy + BitAnd<Output = Word> + Not<Output = Word>,
{
    type Output = Self;

    #[inline(always)]
    fn sub(mut self, other: Self) -> Self {
        for_each_word!(index => self.0[index] = self.0[index] & !other.0[index]);
        self
    }
}
