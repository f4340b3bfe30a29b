//! Links to Ninefold's own page. `docs/save-format.md` is the specification.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use crate::format::base::Problem;
use crate::format::base::source::MAX_LINE;
use crate::{Digit, Grid};

/// It is in the fragment, which a browser sends to no server.
const MARK: &str = "#ninefold=";
/// The longest saved game in a link, in bytes. A short link could else unpack to any size.
const MAX_UNPACKED: usize = 1 << 20;

/// What a link holds.
pub enum Shared {
    Givens(Grid),
    /// The text of a saved game.
    Game(String),
}

pub fn is_in(line: &str) -> bool {
    line.contains(MARK)
}

impl Shared {
    /// The link to `page`, unless it would be too long to read again.
    pub fn link(&self, page: &str) -> Option<String> {
        let value = match self {
            // A dot at the end of a link is taken for a full stop.
            Self::Givens(givens) => givens.to_line().replace('.', "0"),
            Self::Game(text) if text.len() > MAX_UNPACKED => return None,
            Self::Game(text) => URL_SAFE_NO_PAD
                .encode(miniz_oxide::deflate::compress_to_vec_zlib(text.as_bytes(), 9)),
        };
        Some(format!("{page}{MARK}{value}")).filter(|link| link.len() < MAX_LINE)
    }

    /// Reads the one link among the words of `text`.
    pub fn read(text: &str) -> Result<Self, Problem> {
        let is_packed = |it: char| it.is_ascii_alphanumeric() || matches!(it, '-' | '_');
        let mut values =
            text.split(MARK).skip(1).filter_map(|it| it.split(|c| !is_packed(c)).next());
        let value = values.next().unwrap_or_default();
        if values.any(|other| other != value) {
            return Err(Problem::unexpected("a second link", "one"));
        }
        let broken =
            || Problem::unexpected("a Ninefold link that is cut short or changed", "a whole one");
        if value.bytes().all(|byte| byte.is_ascii_digit()) {
            let digits: Vec<_> = value.chars().map(Digit::from_char).collect();
            let givens = (digits.len() == 81).then(|| Grid::from_fn(|cell| digits[cell.index()]));
            return givens.map(Self::Givens).ok_or_else(broken);
        }
        let packed = URL_SAFE_NO_PAD.decode(value).map_err(|_| broken())?;
        match decompress_to_vec_zlib_with_limit(&packed, MAX_UNPACKED) {
            Ok(bytes) => String::from_utf8(bytes).map(Self::Game).map_err(|_| broken()),
            Err(error) if error.status == TINFLStatus::HasMoreOutput => {
                Err(Problem::Limit("a link that holds more than 1 MiB"))
            }
            Err(_) => Err(broken()),
        }
    }
}
