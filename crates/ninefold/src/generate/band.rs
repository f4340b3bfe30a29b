use std::ops::RangeInclusive;
use std::str::FromStr;

use rand::{Rng, RngExt};

use super::error::{GenerateError, impossible};

/// Reads a band as people write it, such as `4.5..5.4`, `30..`, `..25` or `7.2`. Its ends are
/// included, and one that is left out is that of `whole`.
///
/// ```
/// assert_eq!(ninefold::parse_band("30..", 0..=81), Ok(30..=81));
/// ```
#[doc(hidden)]
pub fn parse_band<T: FromStr + Copy>(
    text: &str,
    whole: RangeInclusive<T>,
) -> Result<RangeInclusive<T>, T::Err> {
    let Some((lowest, highest)) = text.split_once("..=").or(text.split_once("..")) else {
        return text.trim().parse().map(|only| only..=only);
    };
    let end = |text: &str, open: &T| match text.trim() {
        "" => Ok(*open),
        text => text.parse(),
    };
    Ok(end(lowest, whole.start())?..=end(highest, whole.end())?)
}

/// Any number of givens.
pub(super) const ANY_GIVENS: RangeInclusive<usize> = 0..=usize::MAX;

pub(super) fn check_givens(givens: &RangeInclusive<usize>, size: u8) -> Result<(), GenerateError> {
    match usize::from(size).pow(2) {
        _ if givens.is_empty() => Err(impossible("the band of givens is empty")),
        cells if *givens.start() >= cells => {
            Err(impossible(format!("a {size}×{size} puzzle has fewer than {cells} givens")))
        }
        _ => Ok(()),
    }
}

/// What a band of givens adds to a seed: the same on every platform, and nothing if it is open.
pub(super) fn band_parts(givens: &RangeInclusive<usize>) -> impl Iterator<Item = u64> {
    let ends = [givens.start(), givens.end()].map(|&end| end.min(u16::MAX.into()) as u64);
    ends.into_iter().filter(move |_| *givens != ANY_GIVENS)
}

/// How many givens to leave in a puzzle of `size` that can do with fewer, so that a batch spreads
/// over its band. One that is open above keeps to its lower end.
pub(super) fn wanted_givens(givens: &RangeInclusive<usize>, size: u8, rng: &mut impl Rng) -> usize {
    let is_open = *givens.end() >= usize::from(size).pow(2);
    if is_open { *givens.start() } else { rng.random_range(givens.clone()) }
}
