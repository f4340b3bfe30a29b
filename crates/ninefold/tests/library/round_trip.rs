use ninefold::Grid;
use ninefold::format::{Format, Reader, Writer};
use proptest::prelude::*;

use crate::common::{any_grid, seeded};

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

proptest! {
    #![proptest_config(seeded(200))]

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
