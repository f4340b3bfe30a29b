//! A picture as an input.

use std::io::{self, Read};

use ninefold_photo::{Photo, Reading};

/// The puzzle that a picture shows.
pub struct Seen {
    pub line: String,
    pub warnings: Vec<String>,
}

/// The inner error says why there is no reading to trust.
pub fn read(input: impl Read) -> io::Result<Result<Seen, String>> {
    let mut file = Vec::new();
    input.take(Photo::MAX_BYTES as u64 + 1).read_to_end(&mut file)?;
    let reading = Photo::decode(&file).and_then(|photo| photo.read());
    Ok(reading.map_err(|error| error.to_string()).and_then(|reading| seen(&reading)))
}

fn seen(reading: &Reading) -> Result<Seen, String> {
    let line = reading.givens().to_line();
    let warnings: Vec<_> = doubts(reading).into_iter().chain(reading.remark()).collect();
    match reading.fault() {
        None => Ok(Seen { line, warnings }),
        // With the line, the user has only a few digits to correct.
        Some(fault) => {
            let warnings: String = warnings.iter().map(|it| format!("{it}; ")).collect();
            Err(format!("{fault}; {warnings}for the likely slip, run: ninefold check {line}"))
        }
    }
}

fn doubts(reading: &Reading) -> Option<String> {
    let cells = reading.doubtful().iter().map(|cell| match reading.givens()[cell] {
        Some(digit) => format!("{cell} as {digit}"),
        None => format!("{cell} as blank"),
    });
    let cells: Vec<_> = cells.collect();
    (!cells.is_empty()).then(|| format!("doubtful cells: {}", cells.join(", ")))
}
