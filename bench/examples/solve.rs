//! Times `ninefold solve` against its peers: `cargo bench-solve [FILE]... [--peer NAME=COMMAND]...`

use std::io::{self, BufRead, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, ensure};
use clap::Parser;
use ninefold::format::{Format, Reader, Writer};
use ninefold::{Budget, Cell, Generator, Grid, Solutions, Symmetry};
use ninefold_bench::{
    Contender, build_ninefold, chart, fresh_seed, print_row, read_grids, write_grids,
};

/// Prints thousands of puzzles a second: whole process, one thread, uniqueness proved.
#[derive(Parser)]
struct Args {
    /// Puzzle files [default: generated sets]
    files: Vec<PathBuf>,
    /// A solver that reads 81-cell lines and writes a line for each: the solution if it is unique,
    /// otherwise any solution or a word
    #[arg(long, value_name = "NAME=COMMAND")]
    peer: Vec<Contender>,
    /// Runs of each solver on each set, interleaved; the best counts
    #[arg(long, default_value_t = 5)]
    rounds: u32,
    /// Repeat each set, shuffled anew, until Ninefold takes about this many milliseconds
    #[arg(long, default_value_t = 200)]
    millis: u64,
    /// Draw the result as an SVG chart too
    #[arg(long, value_name = "FILE")]
    chart: Option<PathBuf>,
    /// Act as the `sudoku` crate's command line
    #[arg(long, hide = true)]
    as_sudoku_crate: bool,
    /// Act as a program that calls `Grid::solve` for each puzzle
    #[arg(long, hide = true)]
    one_at_a_time: bool,
}

/// The contenders before the peers.
const OURS: usize = 3;

fn main() -> Result<()> {
    let args = Args::parse();
    if args.as_sudoku_crate {
        return Ok(sudoku_crate()?);
    }
    if args.one_at_a_time {
        return one_at_a_time();
    }
    let (ninefold, this) = (build_ninefold()?, std::env::current_exe()?);
    let mut contenders = vec![
        Contender::new("Ninefold", &ninefold, "solve --to line --threads 1"),
        Contender::new("Two threads", &ninefold, "solve --to line --threads 2"),
        Contender::new("One at a time", &this, "--one-at-a-time"),
        Contender::new("`sudoku` crate", &this, "--as-sudoku-crate"),
    ];
    contenders.extend(args.peer.iter().cloned());
    let names = contenders.iter().map(|contender| contender.name.clone());
    print_row(["Set".into()].into_iter().chain(names).chain(["Ninefold ÷ best peer".into()]), true);
    let mut ratios = Vec::new();
    for (name, grids) in sets(&args.files)? {
        let rates = measure(&args, &contenders, &grids)?;
        let ratio = rates[0] / rates[OURS..].iter().copied().fold(0.0, f64::max);
        let rates = rates.iter().map(|rate| format!("{rate:.0$}", usize::from(*rate < 100.0)));
        print_row([name.clone()].into_iter().chain(rates).chain([format!("{ratio:.1}×")]), false);
        ratios.push((name, ratio));
    }
    args.chart.map_or(Ok(()), |path| Ok(std::fs::write(path, chart::bars(&ratios))?))
}

fn sets(files: &[PathBuf]) -> Result<Vec<(String, Vec<Grid>)>> {
    if !files.is_empty() {
        let name = |path: &Path| path.file_stem().unwrap_or_default().display().to_string();
        return files.iter().map(|path| Ok((name(path), read_grids(path)?))).collect();
    }
    let generator = Generator::new(fresh_seed()).symmetry(Symmetry::None).minimal(true);
    let puzzles = (0..5000).map(|index| generator.puzzle(index, &Budget::unlimited()));
    let puzzles = puzzles.collect::<Result<Vec<_>, _>>()?;
    let set = |name: &str, shows: fn(Cell, bool) -> bool| {
        let grids = puzzles.iter().map(|puzzle| {
            Grid::from_fn(|cell| {
                puzzle.solution().get(cell).filter(|_| shows(cell, !puzzle.givens().is_empty(cell)))
            })
        });
        (name.to_owned(), grids.collect())
    };
    Ok(vec![
        set("extra givens", |cell, given| given || cell.index() % 4 == 0),
        set("minimal", |_, given| given),
        set("a row removed", |cell, given| given && cell.row() != 0),
    ])
}

/// Each contender's best rate, in thousands a second.
fn measure(args: &Args, contenders: &[Contender], set: &[Grid]) -> Result<Vec<f64>> {
    let folder = tempfile::tempdir()?;
    let (input, output) = (folder.path().join("in"), folder.path().join("out"));
    write_grids(&input, set)?;
    let once = contenders[0].time(&input, &output)?;
    let copies = Duration::from_millis(args.millis).div_duration_f64(once).ceil().max(1.0) as usize;
    let seeds = (0..).map(|_| fresh_seed());
    let grids: Vec<_> = set
        .iter()
        .cycle()
        .zip(seeds)
        .take(copies * set.len())
        .map(|(grid, seed)| grid.shuffled(seed))
        .collect();
    write_grids(&input, &grids)?;
    let verdicts: Vec<_> = grids.iter().map(Grid::solve).collect();

    let mut best = vec![Duration::MAX; contenders.len()];
    for _ in 0..args.rounds {
        for (contender, best) in contenders.iter().zip(&mut best) {
            *best = contender.time(&input, &output)?.min(*best);
            let answers = std::fs::read_to_string(&output)?;
            ensure!(
                answers.lines().count() == grids.len(),
                "{} left puzzles unanswered",
                contender.name
            );
            for ((grid, verdict), answer) in grids.iter().zip(&verdicts).zip(answers.lines()) {
                ensure!(
                    is_right(grid, verdict, answer),
                    "{} answers {answer} to {grid:?}",
                    contender.name
                );
            }
        }
    }
    Ok(best.iter().map(|time| grids.len() as f64 / time.as_secs_f64() / 1000.0).collect())
}

/// Whether `answer` is a solution by the rules, or a word where there is no unique one.
fn is_right(grid: &Grid, verdict: &Solutions, answer: &str) -> bool {
    // Some solvers repeat the puzzle before a comma.
    let answer = answer.rsplit(',').next().unwrap_or(answer);
    let digits: Vec<_> = answer.chars().map(ninefold::Digit::from_char).collect();
    if digits.len() != 81 || digits.contains(&None) {
        return !matches!(verdict, Solutions::Unique(_));
    }
    let answer = Grid::from_fn(|cell| digits[cell.index()]);
    answer.is_solved() && grid.digits().all(|(cell, digit)| answer.get(cell) == Some(digit))
}

fn one_at_a_time() -> Result<()> {
    let mut writer =
        Writer::new(BufWriter::with_capacity(1 << 16, io::stdout().lock()), Format::Line);
    for record in Reader::new(io::stdin()) {
        writer.write(record?.position().givens().solve().any().unwrap_or(&Grid::EMPTY))?;
    }
    writer.finish()?;
    Ok(())
}

fn sudoku_crate() -> io::Result<()> {
    let mut input = io::BufReader::with_capacity(1 << 16, io::stdin().lock());
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let mut line = String::new();
    while input.read_line(&mut line)? > 0 {
        match sudoku::Sudoku::from_str_line(line.trim_end()).ok().and_then(sudoku::Sudoku::solution)
        {
            Some(solution) => out.write_all(solution.to_str_line().as_bytes())?,
            None => out.write_all(b"improper")?,
        }
        out.write_all(b"\n")?;
        line.clear();
    }
    out.flush()
}
