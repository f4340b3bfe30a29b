//! Compressed files and arrays. Python's tests hold both to NumPy's and pandas's own.

use std::io::Cursor;

use ninefold::format::{AnyReader, ArrayWriter, Compression};
use ninefold::variant;

use crate::common::{CLASSIC, SOLVED, grid};

fn read(file: &[u8]) -> Vec<String> {
    AnyReader::new(file)
        .map(|it| it.map_or_else(|error| error.to_string(), |it| it.to_cell()))
        .collect()
}

fn array(descr: &str, order: &str, shape: &str, data: &[u8]) -> Vec<u8> {
    let header =
        format!("{{'descr': '{descr}', 'fortran_order': {order}, 'shape': ({shape}), }}\n");
    [b"\x93NUMPY\x01\x00", &[header.len() as u8, 0][..], header.as_bytes(), data].concat()
}

#[test]
fn pieces_are_read_as_one_file_and_damage_is_told() {
    for compression in [Compression::Gzip, Compression::Zstandard] {
        let text = format!("{CLASSIC}\n{SOLVED}\n");
        let pieces = [&text[..50], "", &text[50..]].map(|it| compression.pack(it.as_bytes()));
        let file = pieces.concat();
        assert_eq!(read(&file), [CLASSIC, SOLVED]);
        let mut changed = file.clone();
        changed[file.len() - 12] ^= 1;
        for damaged in [&file[..file.len() - 9], &changed] {
            assert!(
                read(damaged).last().unwrap().contains("damaged or cut short"),
                "{:?}",
                read(damaged)
            );
        }
    }
}

#[test]
fn an_array_is_read_in_any_shape_or_refused_by_name() {
    let cells = <[u8; 81]>::from(grid(CLASSIC));
    for shape in ["81,", "9, 9", "1, 81", "1, 9, 9"] {
        assert_eq!(read(&array("|u1", "False", shape, &cells)), [CLASSIC]);
    }
    let wide: Vec<_> = cells.iter().flat_map(|&it| i32::from(it).to_be_bytes()).collect();
    assert_eq!(read(&Compression::Gzip.pack(&array(">i4", "False", "81,", &wide))), [CLASSIC]);
    for (file, cause) in [
        (array("|u1", "True", "9, 9", &cells), "Fortran"),
        (array("<U81", "False", "1,", &cells), "of type <U81"),
        (array("|u1", "False", "1, 80", &cells), "of shape (1, 80)"),
        (array("|u1", "False", "99999999999, 81", &cells), "cut short"),
        (array("|i1", "False", "2, 81", &[cells, [254; 81]].concat()), "line 2"),
        (array("|u1", "False", "2, 81", &[cells, cells.map(|it| it + 1)].concat()), "10"),
    ] {
        assert!(read(&file).last().unwrap().contains(cause), "{cause}: {:?}", read(&file));
    }
}

#[test]
fn an_array_keeps_its_rows_in_line_and_holds_one_size() {
    let small =
        variant::Grid::new(4, vec![1, 0, 0, 4, 0, 4, 0, 0, 0, 0, 4, 0, 4, 0, 0, 1]).unwrap();
    let mut writer = ArrayWriter::new(Cursor::new(Vec::new()));
    writer.write_blank().unwrap();
    writer.write(&small).unwrap();
    assert!(writer.write(&grid(CLASSIC).into()).is_err());
    assert!(writer.write_sudoku(&"2x2x:a1_2d4a3e1".parse().unwrap()).is_err());
    assert_eq!(read(writer.finish().unwrap().get_ref()), ["................", "1..4.4....4.4..1"]);
}
