//! Sums that crowd each other. Two arrows in one box cannot both have the lowest digits, which shows
//! once they are added together.

use super::sum::Sum;
use crate::logic::board::{Area, Map};

/// A puzzle with more than these has too many to try.
const MOST: usize = 150;

/// The indices of sums to add together: all that crowd a house, each two of those, and all that
/// those in turn crowd.
pub fn crowds(sums: &[Sum], map: &Map) -> Vec<Vec<usize>> {
    // Cages that fill the grid are the work of the rule of 45.
    if sums.iter().all(|sum| sum.is_cage(map)) && sums.len() > 2 * usize::from(map.size()) {
        return Vec::new();
    }
    let (mut crowds, mut linked) = (Vec::new(), Vec::<Vec<usize>>::new());
    for house in map.houses().rev() {
        let inside =
            |sum: &Sum| sum.added_cells().filter(|&it| map.house(house).area.contains(it)).count();
        let met: Vec<_> = (0..sums.len()).filter(|&index| inside(&sums[index]) > 1).collect();
        let pairs = met.iter().enumerate().flat_map(|(place, &first)| {
            met[place + 1..].iter().map(move |&second| vec![first, second])
        });
        crowds.extend(pairs.take(MOST));
        let joined = linked.extract_if(.., |crowd| crowd.iter().any(|index| met.contains(index)));
        let mut joined: Vec<_> = joined.flatten().chain(met.iter().copied()).collect();
        joined.sort_unstable();
        joined.dedup();
        crowds.extend([met, joined.clone()]);
        linked.push(joined);
    }
    crowds.retain(|crowd| crowd.len() > 1);
    crowds.sort_by(|a, b| (a.len(), a).cmp(&(b.len(), b)));
    crowds.dedup();
    crowds.truncate(MOST);
    crowds
}
