//! Links to Ninefold's page.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use ninefold::format::AnyReader;
use ninefold::game::AnyGame;
use ninefold::variant::Sudoku;

const PAGE: &str = "https://example.org/killer/";

fn games() -> [AnyGame; 2] {
    [
        include_str!("../samples/version-1.ninefold"),
        include_str!("../samples/version-1-variant.ninefold"),
    ]
    .map(|text| text.parse().unwrap())
}

#[test]
fn a_link_reads_as_its_saved_game_does() {
    for game in games() {
        let link = game.link(PAGE).unwrap();
        assert_eq!(AnyGame::load(link.as_bytes()).unwrap(), game);
        let records =
            |text: &str| Vec::from_iter(AnyReader::new(text.as_bytes()).map(Result::unwrap));
        assert_eq!(records(&link), records(&game.save()));
    }
}

#[test]
fn a_link_of_the_first_version_opens() {
    let link = include_str!("../samples/version-1-link.txt");
    assert_eq!(AnyGame::load(link.as_bytes()).unwrap(), games()[0]);
}

#[test]
fn a_plain_puzzle_is_just_its_digits() {
    let game = games()[0].afresh();
    let digits: String = game.grid().as_bytes().iter().map(u8::to_string).collect();
    assert_eq!(game.link(PAGE).unwrap(), format!("{PAGE}#ninefold={digits}"));
}

#[test]
fn a_link_is_found_among_words() {
    for game in games().map(|game| game.afresh()) {
        let link = game.link(PAGE).unwrap();
        for text in [
            format!("Try this: {link}. It is hard!"),
            format!("Hello\r\n\r\n> <{link}>\r\n"),
            format!("[Monday]({link})"),
            format!("<a href=\"{link}\">{link}</a>"),
            format!("\u{FEFF}1,\"{link}\",easy"),
        ] {
            assert_eq!(&text.parse::<Sudoku>().unwrap(), game.sudoku(), "{text}");
            assert_eq!(AnyGame::load(text.as_bytes()).unwrap().sudoku(), game.sudoku());
        }
    }
}

#[test]
fn a_link_in_a_games_title_is_only_text() {
    let [mut game, other] = games();
    game.set_title(&other.link(PAGE).unwrap());
    assert_eq!(AnyGame::load(game.save().as_bytes()).unwrap(), game);
    assert_eq!(&game.save().replace('\n', "").parse::<Sudoku>().unwrap(), game.sudoku());
}

#[test]
fn a_link_in_an_xml_file_is_only_text() {
    let data = "0".repeat(81);
    let file = format!(
        r#"<opensudoku><source>{PAGE}#ninefold=x</source><game data="{data}"/></opensudoku>"#
    );
    assert_eq!(file.parse::<ninefold::Grid>().unwrap(), ninefold::Grid::EMPTY);
}

#[test]
fn a_link_that_is_cut_or_changed_is_refused_and_the_next_is_read() {
    for game in [games()[0].afresh(), games()[1].clone()] {
        let link = game.link(PAGE).unwrap();
        let cuts = (PAGE.len() + "#ninefold=".len()..link.len()).map(|end| link[..end].to_owned());
        for broken in cuts.chain([link.replacen('=', "=A", 1)]) {
            let text = format!("{broken}\n{link}");
            let results: Vec<_> = AnyReader::new(text.as_bytes()).collect();
            let [Err(error), Ok(_)] = &results[..] else { panic!("{broken}") };
            assert!(error.to_string().contains("cut short or changed"), "{error}");
        }
    }
}

#[test]
fn a_link_that_unpacks_past_the_limit_is_neither_read_nor_written() {
    let packed = miniz_oxide::deflate::compress_to_vec_zlib(&vec![b' '; 2 << 20], 1);
    let link = format!("{PAGE}#ninefold={}", URL_SAFE_NO_PAD.encode(packed));
    assert!(link.parse::<Sudoku>().unwrap_err().to_string().contains("1 MiB"));
    let [mut game, _] = games();
    game.set_title(&"a".repeat(2 << 20));
    assert_eq!(game.link(PAGE), None);
}
