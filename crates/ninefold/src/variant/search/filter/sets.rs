//! Cells whose digits differ, and make up one of a list of sets: cages and renban lines.

use std::sync::OnceLock;

use super::super::bits::{digit, is_open, ranks};
use super::{Outcome, ensure};
use crate::variant::constraints::Mask;

/// Every set of digits, by how many they are and by their sum.
pub struct Combinations {
    digits: Mask,
    by_count_and_sum: Vec<Vec<Vec<Mask>>>,
}

impl Combinations {
    /// Above this size the sets are too many to list.
    pub const LARGEST: usize = 16;

    pub fn of_size(size: u8) -> &'static Self {
        static TABLES: [OnceLock<Combinations>; Combinations::LARGEST + 1] =
            [const { OnceLock::new() }; _];
        let size = Self::LARGEST.min(size.into());
        TABLES[size].get_or_init(|| Self::new(size))
    }

    fn new(size: usize) -> Self {
        let digits: Mask = (1 << size) - 1;
        let mut by_count_and_sum = vec![vec![Vec::new(); size * (size + 1) / 2 + 1]; size + 1];
        for set in 0..=digits {
            let sum: usize = ranks(set).map(|rank| rank + 1).sum();
            by_count_and_sum[set.count_ones() as usize][sum].push(set);
        }
        Self { digits, by_count_and_sum }
    }

    /// The sets of so many digits that add up to `sum`.
    pub fn get(&self, count: usize, sum: i32) -> &[Mask] {
        let sets = || self.by_count_and_sum.get(count)?.get(usize::try_from(sum).ok()?);
        sets().map_or(&[], Vec::as_slice)
    }

    /// Narrows differing cells to the sets that add up to `total`, and gives the digits that the
    /// open ones must hold. `None` means that the table does not reach their digits.
    #[inline]
    pub fn filter(&self, masks: &mut [Mask], total: i32) -> Option<Outcome<Mask>> {
        let (mut open, mut count, mut rest, mut placed) = (0, 0, total, 0);
        for &mask in &*masks {
            // Written without a branch, which could not be predicted.
            let is_open = is_open(mask);
            open |= if is_open { mask } else { 0 };
            placed |= if is_open { 0 } else { mask };
            rest -= if is_open { 0 } else { digit(mask) };
            count += usize::from(is_open);
        }
        let sets = self.get(count, rest).iter().copied();
        (open & !self.digits == 0).then(|| narrow(sets, open & !placed, masks))
    }
}

/// Narrows the cells to those of `sets` that they can fill, and gives the digits that the open ones
/// must hold.
pub fn one_of(sets: &[Mask], masks: &mut [Mask]) -> Outcome<Mask> {
    let all = masks.iter().fold(0, |all, mask| all | mask);
    let placed = masks.iter().filter(|&&mask| !is_open(mask)).fold(0, |all, mask| all | mask);
    let rests = sets.iter().filter(|&set| placed & !set == 0).map(|set| set & !placed);
    narrow(rests, all & !placed, masks)
}

/// `sets` are for the open cells alone, which have the digits `open` between them.
#[inline]
fn narrow(sets: impl Iterator<Item = Mask>, open: Mask, masks: &mut [Mask]) -> Outcome<Mask> {
    let (mut possible, mut needed) = (0, Mask::MAX);
    for set in sets.filter(|set| set & !open == 0) {
        let fits =
            masks.iter().fold(true, |fits, &mask| fits & (!is_open(mask) | (mask & set != 0)));
        possible |= if fits { set } else { 0 };
        needed &= if fits { set } else { Mask::MAX };
    }
    ensure(needed != Mask::MAX)?;
    if possible != open {
        masks.iter_mut().for_each(|mask| *mask &= if is_open(*mask) { possible } else { *mask });
    }
    Ok(needed)
}
