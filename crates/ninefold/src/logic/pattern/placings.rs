//! The ways to give each of some houses its copy of a digit. Fish and templates are told as these.

use crate::logic::board::{Area, Cells, Map, Node};
use crate::logic::step::{Role, Sketch, Story, Words};

/// More cases than these are not listed.
const MOST_CASES: usize = 4;

/// Each way to take one cell of each of `choices`, so that none sees another. It stops once there are
/// too many to list.
pub fn few_ways(choices: &[Cells], map: &Map) -> Vec<Cells> {
    let Some((first, rest)) = choices.split_first() else { return vec![Cells::EMPTY] };
    let ways = first.iter().flat_map(|cell| {
        let left = Vec::from_iter(rest.iter().map(|&it| it - *map.peers(cell)));
        few_ways(&left, map).into_iter().map(move |way| way.with(cell))
    });
    ways.take(MOST_CASES + 1).collect()
}

/// Tells each way as a case, and returns whether they were few enough.
pub fn tell(story: &mut Story, ways: &[Cells], digit: u8, words: Words) -> bool {
    let is_listed = (1..=MOST_CASES).contains(&ways.len());
    for (index, &way) in ways.iter().enumerate().filter(|_| is_listed) {
        let opening = match index {
            0 => format!("The {}s are", words.digit(digit)),
            _ => "or".into(),
        };
        let end = if index + 1 == ways.len() { '.' } else { ',' };
        // Two cases can be told apart in one picture.
        let role = if ways.len() == 2 && index == 1 { Role::Other } else { Role::Main };
        let sketch = Sketch::default().node(Node::new(way, digit), role);
        story.case(format!("{opening} at {}{end}", words.cells(way)), sketch);
    }
    is_listed
}
