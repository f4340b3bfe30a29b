//! Times the data-set commands on one thread: `cargo bench-tables FILE… [--peer NAME=COMMAND]`.

use std::fs;
use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::Result;
use clap::Parser;
use ninefold::Grid;
use ninefold_bench::{Contender, build_ninefold, print_row, read_grids, write_grids};

const RUNS: usize = 5;

#[derive(Parser)]
struct Args {
    /// Lists of puzzles, which are shuffled into more
    #[arg(required = true)]
    files: Vec<PathBuf>,
    /// A program that turns lines into their minlex forms
    #[arg(long)]
    peer: Vec<Contender>,
}

/// Thousands of puzzles a second, in the best run.
fn speed(count: usize, mut run: impl FnMut() -> Result<()>) -> Result<String> {
    let mut best = f64::MAX;
    for _ in 0..RUNS {
        let started = Instant::now();
        run()?;
        best = best.min(started.elapsed().as_secs_f64());
    }
    Ok(format!("{:.1}", count as f64 / best / 1000.0))
}

fn main() -> Result<()> {
    let (args, ninefold, folder) = (Args::parse(), build_ninefold()?, tempfile::tempdir()?);
    let [lines, table, few, out] =
        ["lines", "table", "few", "out"].map(|name| folder.path().join(name));
    let ours =
        |arguments| Contender::new("Ninefold", &ninefold, &format!("{arguments} --threads 1"));
    let whole = |contender: &Contender, input: &Path, count| {
        speed(count, || contender.time(input, &out).map(drop))
    };
    let header =
        ["Set", "`solve`", "`table`", "Library", "`--minlex`", "`sudoku` crate"].map(String::from);
    print_row(header.into_iter().chain(args.peer.iter().map(|it| it.name.clone())), true);
    for file in &args.files {
        let grids = read_grids(file)?;
        let grids = Vec::from_iter(
            grids.iter().cycle().zip(0..500_000).map(|(it, seed)| it.shuffled(seed)),
        );
        let (count, sample) = (grids.len(), &grids[..20_000]);
        let rows =
            grids.iter().enumerate().map(|(id, grid)| format!("{id},{},web\n", grid.to_line()));
        fs::write(&table, "id,puzzle,source\n".to_owned() + &rows.collect::<String>())?;
        write_grids(&lines, &grids)?;
        write_grids(&few, sample)?;
        let canonical =
            |grid: &Grid| sudoku::Sudoku::from_bytes((*grid).into()).ok()?.canonicalized();
        let mut row = vec![
            file.file_stem().unwrap_or_default().display().to_string(),
            whole(&ours("solve --to line"), &lines, count)?,
            whole(&ours("table --add solution"), &table, count)?,
            speed(count, || {
                grids.chunks(512).for_each(|grids| _ = black_box(Grid::solve_each(grids)));
                Ok(())
            })?,
            whole(&ours("transform --minlex"), &few, sample.len())?,
            speed(sample.len(), || {
                sample.iter().for_each(|grid| _ = black_box(canonical(grid)));
                Ok(())
            })?,
        ];
        for peer in &args.peer {
            row.push(whole(peer, &few, sample.len())?);
        }
        print_row(row, false);
    }
    Ok(())
}
