//! The bivalue universal grave (BUG): two candidates in every open cell, and two places for every
//! digit in every house.

use super::{Escape, Pattern};
use crate::logic::board::classic::cells_at;
use crate::logic::board::{Board, ClassicBoard, count};
use crate::logic::search::{Flow, GO_ON, Search, Want};
use crate::logic::technique::Technique;
use crate::{Candidate, Digit, House};

/// The grave that the board would be without a few extra candidates.
fn grave(board: &ClassicBoard) -> Option<Pattern> {
    let crowded = board.open() - board.cells_of_size(2);
    let (mut rest, mut extras) = (board.clone(), Vec::new());
    for house in House::all() {
        for (digit, &spots) in Digit::all()
            .zip(board.spots(house))
            .filter(|(_, spots)| ![0, 2].contains(&count(**spots)))
        {
            let suspects =
                Some(cells_at(house, spots) & crowded).filter(|suspects| !suspects.is_empty())?;
            // With two suspects here, another house may tell which it is.
            if let Some(extra) = suspects
                .single()
                .map(|cell| Candidate::new(cell, digit))
                .filter(|&extra| rest.has(extra))
            {
                rest.remove(extra);
                extras.push(extra);
            }
        }
    }
    let is_grave = rest.cells_of_size(2) == board.open()
        && House::all()
            .flat_map(|house| rest.spots(house))
            .all(|&spots| [0, 2].contains(&count(spots)));
    (is_grave && !extras.is_empty()).then(|| Pattern { cells: board.open(), pair: None, extras })
}

/// A grave but for one cell, which is the form that people look for.
pub fn bug(board: &ClassicBoard, search: &mut Search) -> Flow {
    if (board.open() - board.cells_of_size(2)).len() == 1 {
        rated_bug(board, search)
    } else {
        GO_ON
    }
}

/// Every type. Surcharges count from type 1, which is 5.6.
pub fn rated_bug(board: &ClassicBoard, search: &mut Search) -> Flow {
    let Some(pattern) = grave(board) else { return GO_ON };
    if search.want != Want::All {
        search.want = Want::Easiest;
    }
    let surcharge = |escape: &Escape| u8::from(escape.kind() > 1) + escape.set_surcharge();
    let mut ways = pattern.ways(board, false);
    ways.sort_by_key(|(escape, _)| (surcharge(escape), escape.kind()));
    ways.into_iter().try_for_each(|way| {
        let surcharge = surcharge(&way.0);
        search.offer(pattern.step(Technique::Bug, board, way).costing(surcharge))
    })
}
