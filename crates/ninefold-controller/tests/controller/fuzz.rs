//! Everything that the game stores or takes in, damaged at random. Whatever it makes of that, it
//! must go on playing, and must not write over a game or a draft that it could not read.

use ninefold::game::AnyGame;
use ninefold_controller::Place;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use crate::desk::*;
use crate::photos::picture;

const GAMES: [&str; 3] = [
    include_str!("../../../ninefold/tests/samples/version-1-every-move.ninefold"),
    include_str!("../../../ninefold/tests/samples/version-1-variant.ninefold"),
    include_str!("../samples/won-with-1.0.0.ninefold"),
];
const LINK: &str = include_str!("../../../ninefold/tests/samples/version-1-link.txt");
const BACKUP: &str = include_str!("../samples/backup-version-1.json");
const DRAFT: &str = include_str!("../samples/draft-version-1.json");
const SETTINGS: &str = include_str!("../samples/settings-version-1.json");
const PROGRESS: &str = include_str!("../samples/progress-version-1.json");

const NUMBERS: [&str; 12] = [
    "0",
    "1",
    "4",
    "10",
    "26",
    "255",
    "-1",
    "1e30",
    "2147483647",
    "4294967295",
    "18446744073709551615",
    "null",
];

/// Most changes leave JSON well-formed, so that they reach what is behind the parser.
fn damaged(text: &str, rng: &mut Pcg64Mcg) -> String {
    let mut pieces: Vec<_> = text.as_bytes().chunk_by(|a, b| kind(a) == kind(b)).collect();
    for _ in 0..rng.random_range(1..4) {
        let is_number = |&at: &usize| pieces[at][0].is_ascii_digit();
        let numbers: Vec<_> = (0..pieces.len()).filter(is_number).collect();
        let [at, other] = [(); 2].map(|()| rng.random_range(0..pieces.len()));
        match (rng.random_range(0..8), numbers.choose(rng)) {
            (0..5, Some(&at)) => pieces[at] = NUMBERS.choose(rng).unwrap().as_bytes(),
            (5, _) => pieces.truncate(at + 1),
            (6, _) => pieces.insert(at, pieces[other]),
            _ => pieces[at] = pieces[other],
        }
    }
    String::from_utf8_lossy(&pieces.concat()).into()
}

fn kind(byte: &u8) -> (bool, bool) {
    (byte.is_ascii_digit(), byte.is_ascii_alphabetic())
}

fn use_everything(desk: &mut Desk) {
    for dialog in ["Recent games", "Progress", "Daily", "Learn", "Settings"] {
        desk.press("Escape");
        if desk.controls().iter().any(|it| it.label.starts_with(dialog) && it.is_enabled) {
            desk.click(dialog);
        }
        assert!(!desk.view().board.picture().figures.is_empty());
    }
    desk.press("Escape Ctrl+Z Ctrl+Y 1 Right 2");
    desk.wait(1);
    assert_eq!(&AnyGame::load(desk.game().save().as_bytes()).unwrap(), desk.game());
}

fn open_stored(rng: &mut Pcg64Mcg) {
    let (place, whole) = match rng.random_range(0..4) {
        0 => (Place::Game("kept".into()), *GAMES.choose(rng).unwrap()),
        1 => (Place::Draft("kept".into()), DRAFT),
        2 => (Place::Settings, SETTINGS),
        _ => (Place::Progress, PROGRESS),
    };
    let (mut storage, text) = (Storage::default(), damaged(whole, rng));
    storage.put(Place::Game("whole".into()), GAMES[0]);
    storage.put(Place::Settings, r#"{"is_entering": true}"#);
    storage.put(place.clone(), &text);
    let mut desk = Desk::open(storage, None);
    let is_refused = desk.shows("left as it is") || desk.shows("damaged");
    use_everything(&mut desk);
    assert!(!is_refused || place.is_shared() || desk.storage.places[&place].0 == text, "{text}");
}

fn import(file: Vec<u8>) {
    let mut desk = Desk::play(PUZZLE);
    desk.import(file);
    use_everything(&mut desk);
}

fn fuzz(seeds: std::ops::Range<u64>) {
    let picture = picture(PUZZLE);
    for seed in seeds {
        println!("seed {seed}");
        let rng = &mut Pcg64Mcg::seed_from_u64(seed);
        match seed % 16 {
            0 => {
                let mut file = picture.clone();
                file[rng.random_range(0..picture.len())] = rng.random();
                import(file);
            }
            1..6 => {
                import(damaged([LINK, BACKUP, BACKUP, GAMES[1]].choose(rng).unwrap(), rng).into())
            }
            _ => open_stored(rng),
        }
    }
}

#[test]
fn damaged_files_break_nothing() {
    fuzz(0..64);
}

#[test]
#[ignore = "slow"]
fn many_more_damaged_files_break_nothing() {
    fuzz(64..320);
}
