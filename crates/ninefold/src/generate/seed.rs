use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64Mcg;

/// Random numbers that differ with the seed, and with each of `parts`.
pub fn seeded(seed: u64, parts: impl IntoIterator<Item = u64>) -> Pcg64Mcg {
    let mix = |mut rng: Pcg64Mcg, part| Pcg64Mcg::seed_from_u64(rng.next_u64().wrapping_add(part));
    parts.into_iter().fold(Pcg64Mcg::seed_from_u64(seed), mix)
}
