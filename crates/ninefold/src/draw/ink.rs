use crate::variant::decoration::Hue;

/// What a shape is for. A screen may give each a colour of its own, or ask [`Ink::rgb`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Ink {
    /// The colour behind the board, which hides what is beneath.
    Paper,
    /// The thin lines between cells.
    CellLine,
    /// The thick lines round regions.
    Border,
    /// A digit that the player starts with.
    Given,
    /// A digit of the player's, or of the answer.
    Entry,
    /// A pencil mark.
    Mark,
    /// Cages, dots, signs and numbers that state a rule.
    Clue,
    /// A dot that is called black, and so must be black in every theme.
    Black,
    /// A dot that is called white.
    White,
    /// Faint shading, over whole cells.
    Wash(Hue),
    /// A pale colour on which digits can be read.
    Tint(Hue),
    /// A middling colour, for narrow lines that run beneath digits.
    Tone(Hue),
    /// A strong colour, for thin lines and small text.
    Deep(Hue),
}

/// Whether the board is dark on light, as on paper, or light on dark.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Theme {
    /// Black on white.
    #[default]
    Light,
    /// Near white on near black.
    Dark,
}

impl Ink {
    /// Its usual red, green and blue.
    pub fn rgb(self, theme: Theme) -> [u8; 3] {
        let (paper, pen) = match theme {
            Theme::Light => ([255; 3], [0; 3]),
            Theme::Dark => ([0x16, 0x18, 0x1d], [0xec, 0xef, 0xf4]),
        };
        let pure = |hue| pure(hue, theme);
        match self {
            Self::Paper => paper,
            Self::Black => [0; 3],
            Self::White => [255; 3],
            Self::Wash(hue) if theme == Theme::Dark => mix(paper, pure(hue), 24),
            Self::CellLine if theme == Theme::Dark => mix(paper, pen, 35),
            Self::CellLine | Self::Border | Self::Given | Self::Entry | Self::Mark | Self::Clue => {
                pen
            }
            Self::Wash(hue) => mix(paper, pure(hue), 17),
            Self::Tint(hue) => mix(paper, pure(hue), 42),
            Self::Tone(hue) => mix(paper, pure(hue), 72),
            Self::Deep(hue) => mix(pure(hue), pen, 18),
        }
    }
}

fn pure(hue: Hue, theme: Theme) -> [u8; 3] {
    let rgb: u32 = match hue {
        // Grey stands out more than silver, from either ground.
        Hue::Grey if theme == Theme::Dark => 0xa2a5aa,
        Hue::Silver if theme == Theme::Dark => 0x76797e,
        // On paper they are pure, so that a press needs black ink alone.
        Hue::Grey => 0x797979,
        Hue::Silver => 0xa5a5a5,
        Hue::Red => 0xe0524f,
        Hue::Orange => 0xf07f13,
        Hue::Peach => 0xf58650,
        Hue::Yellow => 0xd9ae0b,
        Hue::Green => 0x1fae4b,
        Hue::Teal => 0x14adab,
        Hue::Blue => 0x3a8fe6,
        Hue::Lilac => 0x9a82e8,
        Hue::Purple => 0xbb5ad4,
    };
    [16, 8, 0].map(|shift| (rgb >> shift) as u8)
}

fn mix(from: [u8; 3], to: [u8; 3], percent: u16) -> [u8; 3] {
    [0, 1, 2].map(|channel| {
        ((u16::from(from[channel]) * (100 - percent) + u16::from(to[channel]) * percent) / 100)
            as u8
    })
}
