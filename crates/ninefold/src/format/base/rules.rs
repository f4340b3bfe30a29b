//! What a file says of its rules. A statement of them passes only if it is known to be harmless,
//! and a mere label unless it names another rule.

use std::sync::LazyLock;

use super::error::Problem;
use super::text::{self, excerpt, is_among};

/// Keys whose value says which rules hold.
const RULE_KEYS: &str = "variant variants variation rule rules ruleset constraint constraints";
/// Keys whose value may say so, or may only say what the puzzle is for.
const KIND_KEYS: &str = "type kind mode gametype gamemode puzzletype sudokutype";

/// The words in which the classic rules are named or stated, and a puzzle's use or level.
const HARMLESS: &str = "classic classical standard normal regular vanilla plain traditional default \
    basic original sudoku x by rule rules apply fill place the grid so such that in into each every \
    row rows column columns col cols and box boxes block blocks must contain contains digit digits \
    number numbers from to once exactly all of with a or may not repeat true \
    puzzle puzzles game board string text data daily weekly random custom generated \
    example sample practice training train test val valid validation eval benchmark solve question \
    very beginner simple easy medium moderate intermediate hard difficult tough advanced expert \
    master evil extreme fiendish diabolical minimal symmetric unique";

/// Parts of the names of other rules, without their punctuation.
const VARIANTS: &str = "antik anticon antidiag knight kingsmove diagonal killer cage thermo arrow \
    magicsquare orthadj consecutive jigsaw irregular sandwich kropki hypersudoku windoku whisper \
    renban palindrome sudokux xsudoku disjoint evenodd oddeven greaterthan inequalit skyscraper \
    quadruple betweenline extraregion regionsum entropic lockout zipper samurai nonomino";
/// Names of other rules that are too short or too common to look for inside a word.
const SHORT_VARIANTS: &str =
    "zones regions xv odd even dots hyper clone clones xsum xsums sums ratio";
/// What may stand around one of those in a key, as in `whiteDots` and `evenCells`.
const PREFIXES: [&str; 4] = ["is", "has", "white", "black"];
const SUFFIXES: [&str; 4] = ["cells", "clues", "pairs", "positions"];

pub fn letters(name: &str) -> String {
    name.chars().filter(char::is_ascii_alphabetic).map(|c| c.to_ascii_lowercase()).collect()
}

/// Whether a key, a flag or a page's name speaks of rules other than the classic ones.
pub fn names_variant(name: &str) -> bool {
    static PARTS: LazyLock<Vec<&str>> = LazyLock::new(|| VARIANTS.split(' ').collect());
    let name = letters(name);
    // A search is slow beside a test of the letters, which nearly all parts fail.
    let bit = |letter: u8| 1_u32 << (letter - b'a');
    let own = name.bytes().fold(0, |set, letter| set | bit(letter));
    let is_part = |part: &&str| part.bytes().all(|it| own & bit(it) != 0) && name.contains(part);
    let stem = PREFIXES.iter().find_map(|it| name.strip_prefix(it)).unwrap_or(&name);
    let stem = SUFFIXES.iter().find_map(|it| stem.strip_suffix(it)).unwrap_or(stem);
    // The pattern of givens may be diagonal in a classic puzzle.
    PARTS.iter().any(is_part) && !name.contains("symmetr")
        || name == "isx"
        || is_among(stem, SHORT_VARIANTS)
}

/// Whether a word such as `r1c2` stands in `text`.
pub fn names_cell(text: &str) -> bool {
    text.as_bytes().windows(3).any(|it| matches!(it, [b'0'..=b'9', b'c' | b'C', b'0'..=b'9']))
        && text::words(text).any(|word| is_among(word, "r"))
}

/// Whether `title`, such as `Cages:` or `## Thermo`, names a rule whose clues start with `below`.
pub fn heads_clues(title: &str, below: impl FnOnce() -> Option<String>) -> bool {
    let name = title.trim_matches(['#', '*', '/', ':', '=', ' ']);
    let is_plural =
        || name.ends_with(['s', 'S']) && text::words(name).last().is_some_and(names_variant);
    let is_clue = |it: &str| names_cell(it) || is_plural() && it.contains(char::is_numeric);
    name.len() < 25
        && name.chars().all(|it| it.is_alphabetic() || " _-".contains(it))
        && (is_plural() || names_variant(name))
        && below().is_some_and(|line| is_clue(&line))
}

/// The height and the width of a box, as far as a key such as `box_rows` or `blockShape` gives them.
pub fn box_sides(key: &str, value: &str) -> Option<[Option<u8>; 2]> {
    let stems = ["box", "block", "subgrid"];
    let is_stem = |stem: &&str| key.get(..stem.len()).is_some_and(|it| is_among(it, stem));
    let part = letters(&key[stems.into_iter().find(is_stem)?.len()..]);
    let end = value.find(|it: char| !it.is_ascii_digit() && !" ,x×[(\"'".contains(it));
    let value = &value[..end.unwrap_or(value.len())];
    // A larger number is a length on the screen.
    let numbers = value.split(|it: char| !it.is_ascii_digit()).filter_map(|it| it.parse().ok());
    let mut sides = numbers.map(|side: u8| (2..=12).contains(&side).then_some(side));
    match &*part {
        "height" | "h" | "rows" => Some([sides.next().flatten(), None]),
        "width" | "w" | "cols" | "columns" => Some([None, sides.next().flatten()]),
        "size" | "shape" | "dims" => {
            Some(sides.next().zip(sides.next()).unwrap_or_default().into())
        }
        _ => None,
    }
}

/// Whether a rule's name is an everyday word too.
pub fn is_common_word(name: &str) -> bool {
    is_among(name, "odd even dots zones regions clone clones ratio")
}

/// Whether the value under `key` says which rules hold.
pub fn holds_rules(key: &str) -> bool {
    let key = letters(key);
    is_among(&key, RULE_KEYS) || is_among(&key, KIND_KEYS)
}

/// Whether a column or a key may change the rules.
pub fn may_set(key: &str) -> bool {
    holds_rules(key) || names_variant(key) || box_sides(key, "").is_some()
}

/// Whether a flag is on, or a list has something in it.
pub fn is_set(value: &str) -> bool {
    let inside = value
        .trim_matches(|character: char| "[]{}\"".contains(character) || character.is_whitespace());
    // In a list, 0 is a cell. One that is left open goes on below.
    let is_zero = is_among(inside, "0 0.0") && !value.contains('[');
    !inside.is_empty() && !is_zero && !is_among(inside, "false no null none off nan")
        || value.trim_end().ends_with(['[', '{'])
}

/// The words for the rule that a named value may ask for, as `type: xv` and `antiKnight: true` do.
pub fn other_rule(key: &str, value: &str) -> Option<String> {
    // The usual keys leave here, for speed.
    if matches!(key, "id" | "puzzle" | "solution" | "grid") {
        return None;
    } else if !holds_rules(key) {
        return (names_variant(key) && is_set(value)).then(|| excerpt(key));
    }
    let is_harmless = |word| is_among(word, HARMLESS);
    // "9x9" and "3x3" are classic, but a lone X stands for the diagonals.
    let has_x = value
        .replace("9 x 9", "")
        .split(|c: char| !c.is_alphanumeric())
        .any(|word| is_among(word, "x"));
    let is_other = if is_among(&letters(key), RULE_KEYS) {
        text::words(value).next().is_none() || !text::words(value).all(is_harmless)
    } else {
        names_variant(value) || text::words(value).any(|word| is_among(word, SHORT_VARIANTS))
    };
    ((is_other || has_x) && is_set(value)).then(|| under(key, value))
}

pub fn under(key: &str, value: &str) -> String {
    format!("{} under {}", excerpt(&value.replace('"', "")), excerpt(key))
}

pub fn refusal(rule: &str) -> Problem {
    Problem::unexpected(
        format_args!("the variant rule {rule}"),
        "classic Sudoku, or a format that gives the rule in full, as f-puzzles does with an object for each cell",
    )
}
