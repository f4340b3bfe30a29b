use std::io::{self, Read};

use ninefold::format::{Format, Reader, Record, Writer};
use ninefold::{Candidates, Digit, Grid, Position};
use proptest::prelude::*;

use crate::common::{CLASSIC, any_grid, seeded};

fn written(grids: &[Grid], format: Format) -> Vec<u8> {
    let mut writer = Writer::new(Vec::new(), format);
    grids.iter().for_each(|grid| writer.write(grid).unwrap());
    writer.finish().unwrap()
}

fn givens(reader: Reader<&[u8]>) -> Result<Vec<Grid>, String> {
    reader
        .map(|record| {
            record.map(|record| *record.position().givens()).map_err(|error| error.to_string())
        })
        .collect()
}

/// Any givens and entries, with from none to all of the candidates removed.
fn any_position() -> impl Strategy<Value = Position> {
    let chances = prop::collection::vec(any::<[u8; 9]>(), 81);
    (any_grid(), any_grid(), any::<u8>(), chances).prop_map(|(givens, entries, share, chances)| {
        let kept = Candidates::from_fn(|cell| {
            Digit::all().filter(|digit| chances[cell.index()][digit.index()] < share).collect()
        });
        Position::new(givens).with_entries(&entries).with_candidates(&kept)
    })
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn positions_read_back_from_marks(positions in prop::collection::vec(any_position(), 1..4)) {
        let mut writer = Writer::new(Vec::new(), Format::Marks);
        positions.iter().for_each(|position| writer.write_position(position).unwrap());
        let file = writer.finish().unwrap();
        let parts = |position: &Position| (*position.givens(), *position.entries(), position.candidates());
        let expected: Vec<_> = positions.iter().map(parts).collect();
        for reader in [Reader::new(&file[..]), Reader::new(&file[..]).format(Format::Marks)] {
            let read: Vec<_> = reader.map(|record| parts(record.unwrap().position())).collect();
            prop_assert_eq!(&read, &expected);
        }
    }

    #[test]
    fn what_is_written_reads_back(grids in prop::collection::vec(any_grid(), 1..4)) {
        for &format in Format::ALL {
            let file = written(&grids, format);
            prop_assert_eq!(givens(Reader::new(&file[..])), Ok(grids.clone()), "{}", format);
            prop_assert_eq!(givens(Reader::new(&file[..]).format(format)), Ok(grids.clone()), "--from {}", format);
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn arbitrary_bytes_end_in_results(bytes in prop::collection::vec(any::<u8>(), 0..400), text in r#"[0-9.,;|+ \t\n\[\]{}<>"=:xé-]{0,400}"#) {
        prop_assert!(Reader::new(&bytes[..]).count() > 0);
        prop_assert!(Reader::new(text.as_bytes()).count() > 0);
    }

    #[test]
    fn a_damaged_file_ends_in_results(grid in any_grid(), damage in prop::collection::vec(any::<(prop::sample::Index, u8, bool)>(), 1..6)) {
        for &format in Format::ALL {
            let mut file = written(&[grid, grid], format);
            for &(place, byte, removes) in &damage {
                let place = place.index(file.len());
                if removes { file.remove(place); } else { file.insert(place, byte); }
            }
            prop_assert!(Reader::new(&file[..]).count() > 0);
        }
    }
}

/// Gives a few bytes at a time, so that the reader never has a whole line to take a short cut through.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        (&mut self.0).take(40).read(buffer)
    }
}

fn results(input: impl Read) -> Vec<Result<Record, String>> {
    Reader::new(input).map(|result| result.map_err(|error| error.to_string())).collect()
}

fn digit_rows(grid: &Grid) -> Vec<Vec<u8>> {
    let digits = |row: &[u8]| row.iter().map(|cell| cell.saturating_sub(b'0')).collect();
    grid.to_line().as_bytes().chunks(9).map(digits).collect()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn short_cuts_change_no_result(
        grids in prop::collection::vec(any_grid(), 4),
        damage in prop::collection::vec((any::<prop::sample::Index>(), 0..2usize, "[0-9.,;# \t\r\n\"x|-]?"), 0..3),
    ) {
        let list = |header: &str, before: &str, after: &str| {
            let lines = grids.iter().map(|grid| format!("{before}{}{after}\n", grid.to_line()));
            (header.to_owned() + &lines.collect::<String>()).into_bytes()
        };
        let solution = format!(",{}", "123456789".repeat(9));
        for mut file in [
            written(&grids, Format::Grid),
            written(&grids, Format::Spaced),
            written(&grids, Format::Sdk),
            written(&grids, Format::Json),
            written(&grids, Format::Ipuz),
            grids.iter().map(|grid| format!("{:?}\n", digit_rows(grid))).collect::<String>().into(),
            grids.iter().map(|grid| format!("{{\"grid\": {:?}}}\n", digit_rows(grid).concat())).collect::<String>().into(),
            [list("id,puzzle\n", "7,", ""), written(&grids, Format::Sdk)].concat(),
            [Format::Sdk, Format::Json, Format::Spaced].map(|to| written(&grids, to)).join(&b"\nI003\n"[..]),
            list("", "", ""),
            list("", "", " 7.2"),
            list("", "", &solution),
            list("quizzes,solutions\n", "", &solution),
            list("id;puzzle;level\n", "7;", ";easy\r"),
            list("puzzle,killer\n", "", ",1"),
            list("puzzle,map\n", "", &format!(",{}", "ABCDEFGHI".chars().flat_map(|it| [it; 9]).collect::<String>())),
        ] {
            for (place, removed, added) in &damage {
                let place = place.index(file.len());
                file.splice(place..place + removed, added.bytes());
            }
            prop_assert_eq!(results(&file[..]), results(Trickle(&file)));
        }
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn the_short_cut_through_tidy_grids_changes_no_result(
        seeds in prop::collection::vec(any::<u64>(), 3),
        other in any_grid(),
        damage in prop::collection::vec((any::<prop::sample::Index>(), 0..2usize, "[0-9.,;#( \t\r\n\"xA+|-]?"), 0..3),
    ) {
        let mut grids: Vec<_> = seeds.iter().map(|&seed| CLASSIC.parse::<Grid>().unwrap().shuffled(seed)).collect();
        grids.insert(2, other);
        let respelt = |format, old, new| String::from_utf8(written(&grids, format)).unwrap().replace(old, new);
        for file in [
            respelt(Format::Csv, "", ""),
            respelt(Format::Csv, ",", "\t"),
            respelt(Format::Csv, "\n", "\r\n"),
            respelt(Format::Marks, "", ""),
            respelt(Format::Grid, ".", "0"),
            respelt(Format::Sdk, "\n\n", "\nGrid 7\n"),
        ] {
            let mut file = file.into_bytes();
            for (place, removed, added) in &damage {
                let place = place.index(file.len());
                file.splice(place..place + removed, added.bytes());
            }
            prop_assert_eq!(results(&file[..]), results(Trickle(&file)), "{}", String::from_utf8_lossy(&file));
        }
    }
}
