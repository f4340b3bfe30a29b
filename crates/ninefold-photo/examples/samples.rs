//! Cuts the pictures of a `truth.tsv` into samples for training: `samples TRUTH > FILE`.
//!
//! Each cell is its character in the truth, a byte that is 1 in a killer, and 1,024 signed bytes.

use std::error::Error;
use std::io::{self, Write};
use std::path::PathBuf;
use std::{env, fs};

use ninefold::draw::Point;
use ninefold_photo::Photo;

fn main() -> Result<(), Box<dyn Error>> {
    let truth = PathBuf::from(env::args_os().nth(1).ok_or("name a truth.tsv")?);
    let mut output = io::BufWriter::new(io::stdout().lock());
    for row in fs::read_to_string(&truth)?.lines().skip(1) {
        let [file, cells, ref corners @ ..] = row.split('\t').collect::<Vec<_>>()[..] else {
            continue;
        };
        let numbers: Vec<f32> = corners.concat().split(' ').flat_map(str::parse).collect();
        // Where the corners are given, a grid that was found a cell off must not teach wrong labels.
        let is_the_grid = |(found, _): &(Point, _)| match numbers[..] {
            [x, y, right, ..] => (*found - Point::new(x, y)).length() < (right - x) / 18.0,
            _ => true,
        };
        let photo = Photo::decode(&fs::read(truth.with_file_name(file))?)?;
        let Some((_, ink)) = photo.samples().filter(is_the_grid) else {
            eprintln!("{file}: the grid was not found");
            continue;
        };
        for (label, ink) in cells.bytes().zip(ink.chunks(ink.len() / 81)) {
            output.write_all(&[label, file.contains("killer").into()])?;
            output.write_all(&Vec::from_iter(ink.iter().map(|it| (it * 64.0) as i8 as u8)))?;
        }
    }
    Ok(output.flush()?)
}
