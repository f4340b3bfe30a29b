//! Relations between two cells, as tables from the candidates of one to those of the other.

use std::collections::HashMap;

use super::bits::{Set, ranks};
use crate::variant::constraints::{Mask, Relation};

/// For each digit of one cell, the digits that the other may hold.
type Partners = [Mask; 25];

/// A table for a whole mask would be too large, so there is one for each piece of so many bits.
const PIECE: usize = 6;

pub struct Table {
    pub partners: Partners,
    pieces: Vec<[Mask; 1 << PIECE]>,
}

impl Table {
    fn new(partners: Partners, size: usize) -> Self {
        let piece = |partners: &[Mask]| {
            let mut piece = [0; 1 << PIECE];
            for (rank, partners) in partners.iter().enumerate() {
                for lower in 0..1 << rank {
                    piece[1 << rank | lower] = piece[lower] | partners;
                }
            }
            piece
        };
        Self { partners, pieces: partners[..size].chunks(PIECE).map(piece).collect() }
    }

    /// The digits that go with any of `mask`.
    #[inline]
    pub fn image(&self, mask: Mask) -> Mask {
        let part = |(index, piece): (usize, &[Mask; 1 << PIECE])| {
            piece[(mask as usize >> (PIECE * index)) % (1 << PIECE)]
        };
        self.pieces.iter().enumerate().map(part).fold(0, |all, part| all | part)
    }
}

pub struct Links {
    /// For each cell, the cells that it bears on, each with the number of a table.
    pub from: Vec<Vec<(usize, usize)>>,
    pub tables: Vec<Table>,
}

impl Links {
    /// All that is known of a pair, and whether its cells are `peers`, goes into one table: that
    /// shows more than its parts do. With 4 or 5 in a cell, a non-consecutive neighbour has neither.
    pub fn new<const W: usize>(relations: &[Relation], peers: &[Set<W>], size: usize) -> Self {
        let mut arcs = Vec::new();
        for Relation { pairs, partners } in relations {
            arcs.extend(
                pairs.iter().flat_map(|&[a, b]| [(a, b, &partners[0]), (b, a, &partners[1])]),
            );
        }
        arcs.sort_unstable_by_key(|&(from, to, _)| (from, to));
        let mut links = Self { from: vec![Vec::new(); peers.len()], tables: Vec::new() };
        let mut numbers = HashMap::new();
        for arcs in arcs.chunk_by(|a, b| (a.0, a.1) == (b.0, b.1)) {
            let (from, to, _) = arcs[0];
            let own = Mask::from(peers[from].contains(to));
            let partners: Partners = std::array::from_fn(|rank| {
                arcs.iter().fold(!(own << rank), |all, arc| all & arc.2[rank])
            });
            // Most puzzles have a few tables, and comparing with those is quicker than hashing.
            let known = links.tables.iter().take(8).position(|table| table.partners == partners);
            let table = known.unwrap_or_else(|| {
                *numbers.entry(partners).or_insert_with(|| {
                    links.tables.push(Table::new(partners, size));
                    links.tables.len() - 1
                })
            });
            links.from[from].push((to, table));
        }
        links
    }
}

impl Relation {
    /// Whether no digit goes with itself.
    pub(crate) fn parts(&self) -> bool {
        self.partners[0].iter().enumerate().all(|(rank, partners)| partners >> rank & 1 == 0)
    }

    /// Whether each digit goes with itself alone.
    pub(crate) fn joins(&self) -> bool {
        self.partners[0]
            .iter()
            .enumerate()
            .all(|(rank, &partners)| ranks(partners).all(|other| other == rank))
    }
}
