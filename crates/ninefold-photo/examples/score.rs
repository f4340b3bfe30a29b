//! Reads the pictures of a `truth.tsv`, and says how well and how fast: `cargo bench-photos TRUTH`.

use std::collections::BTreeMap;
use std::error::Error;
use std::path::PathBuf;
use std::time::Instant;
use std::{env, fs};

use ninefold_photo::Photo;

fn main() -> Result<(), Box<dyn Error>> {
    let truth = PathBuf::from(env::args_os().nth(1).ok_or("name a truth.tsv")?);
    let (mut tally, mut times) = (BTreeMap::<_, u32>::new(), Vec::new());
    for row in fs::read_to_string(&truth)?.lines().skip(1) {
        let [file, cells, ..] = row.split('\t').collect::<Vec<_>>()[..] else { continue };
        let (bytes, started) = (fs::read(truth.with_file_name(file))?, Instant::now());
        let reading = Photo::decode(&bytes).and_then(|photo| photo.read());
        times.push(started.elapsed());
        let outcome = match reading {
            Err(error) => error.to_string(),
            Ok(reading) => {
                let is_right = reading.givens().to_line() == cells;
                let warning = match reading.fault() {
                    Some(_) => "not trusted",
                    None if reading.doubtful().is_empty() => "with no warning",
                    None => "with doubtful cells",
                };
                format!("{}, {warning}", if is_right { "right" } else { "wrong" })
            }
        };
        if outcome != "right, with no warning" {
            eprintln!("{file}: {outcome}");
        }
        *tally.entry(outcome).or_default() += 1;
    }
    tally.iter().for_each(|(outcome, count)| println!("{count:5} {outcome}"));
    times.sort();
    println!("median {:.0?}, slowest {:.0?}", times[times.len() / 2], times[times.len() - 1]);
    Ok(())
}
