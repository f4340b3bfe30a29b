//! The photographs of Baptiste Wicht and Jean Hennebert, from the folder in `NINEFOLD_CORPUS`.

use std::path::Path;
use std::{env, fs};

use ninefold_photo::Photo;

#[test]
#[ignore = "needs the corpus"]
fn corpus_photographs_of_unseen_puzzles_are_read_and_none_is_silently_wrong() {
    let folder = Path::new(&env::var_os("NINEFOLD_CORPUS").unwrap()).join("photos");
    let (mut unseen, mut right) = (0, 0);
    for row in fs::read_to_string(folder.join("truth.tsv")).unwrap().lines().skip(1) {
        let [file, cells, ..] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        // These are the puzzles that `training/train` holds out.
        if cells.chars().filter_map(|it| it.to_digit(10)).sum::<u32>() % 3 != 0 {
            continue;
        }
        unseen += 1;
        let photo = Photo::decode(&fs::read(folder.join(file)).unwrap()).unwrap();
        match photo.read() {
            Ok(reading) if reading.givens().to_line() == cells => right += 1,
            Ok(reading) => {
                assert!(!reading.is_trustworthy() || !reading.doubtful().is_empty(), "{file}")
            }
            Err(_) => {}
        }
    }
    assert!(unseen == 46 && right * 100 >= unseen * 95, "{right} of {unseen}");
}
