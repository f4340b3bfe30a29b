//! The plain formats, for a grid of any size.

use std::io::{self, Write};

use crate::variant::{Alphabet, Grid};

/// Each cell's text, in reading order.
fn spell(grid: &Grid, alphabet: Alphabet, blank: &str) -> Vec<String> {
    let spell = |&digit| if digit == 0 { blank.to_owned() } else { alphabet.symbol(digit) };
    grid.as_bytes().iter().map(spell).collect()
}

/// The same, all as wide as the widest digit.
fn aligned(grid: &Grid, alphabet: Alphabet, blank: &str) -> Vec<String> {
    let width = alphabet.symbol(grid.size()).len();
    spell(grid, alphabet, blank).iter().map(|cell| format!("{cell:>width$}")).collect()
}

fn write_rows(out: &mut impl Write, cells: &[String], separator: &str) -> io::Result<()> {
    cells.chunks(cells.len().isqrt()).try_for_each(|row| writeln!(out, "{}", row.join(separator)))
}

pub fn line(out: &mut impl Write, grid: &Grid, alphabet: Alphabet) -> io::Result<()> {
    writeln!(out, "{}", grid.to_line(alphabet))
}

pub fn packed(out: &mut impl Write, grid: &Grid, alphabet: Alphabet) -> io::Result<()> {
    write_rows(out, &spell(grid, alphabet.packable(), "."), "")
}

pub fn spaced(out: &mut impl Write, grid: &Grid, alphabet: Alphabet) -> io::Result<()> {
    let has_x = (1..=grid.size()).any(|digit| alphabet.symbol(digit) == "X");
    write_rows(out, &aligned(grid, alphabet, if has_x { "." } else { "X" }), " ")
}

pub fn csv(out: &mut impl Write, grid: &Grid, alphabet: Alphabet) -> io::Result<()> {
    write_rows(out, &spell(grid, alphabet, ""), ",")
}

/// A frame around boxes of `height` rows and `width` columns.
pub fn framed(
    out: &mut impl Write,
    grid: &Grid,
    alphabet: Alphabet,
    (height, width): (u8, u8),
) -> io::Result<()> {
    let (cells, size) = (aligned(grid, alphabet, "."), usize::from(grid.size()));
    let boxes =
        |row: &[String]| row.chunks(width.into()).map(|cells| cells.join(" ")).collect::<Vec<_>>();
    let dashes: Vec<_> = boxes(&cells[..size]).iter().map(|text| "-".repeat(text.len())).collect();
    let rule = format!("+-{}-+", dashes.join("-+-"));
    for band in cells.chunks(size * usize::from(height)) {
        writeln!(out, "{rule}")?;
        band.chunks(size).try_for_each(|row| writeln!(out, "| {} |", boxes(row).join(" | ")))?;
    }
    writeln!(out, "{rule}")
}
