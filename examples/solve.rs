//! Solves every grid in a file, read as the page would read it.
//!
//!     cargo run --release --example solve -- FILE

use std::error::Error;
use std::fs::File;
use std::io::{Read, Write, stdout};
use std::process::ExitCode;

use dungeon_game::{decode, read, solve};

/// One byte past the reader's limit, which is enough for it to refuse the file.
const MOST_BYTES: u64 = (64 << 20) + 1;

fn main() -> ExitCode {
    run().map_or_else(
        |error| {
            eprintln!("{error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn run() -> Result<(), Box<dyn Error>> {
    let path = std::env::args_os().nth(1).ok_or("Usage: solve FILE")?;
    let mut bytes = Vec::new();
    File::open(&path)
        .and_then(|file| file.take(MOST_BYTES).read_to_end(&mut bytes))
        .map_err(|error| format!("Cannot read {}: {error}", path.display()))?;
    for reading in read(&decode(&bytes)?)? {
        let (dungeon, solution) = (&reading.dungeon, solve(&reading.dungeon));
        // How it was read goes apart, so that standard output holds results alone.
        eprintln!("{}", reading.label);
        let (rows, columns, moves) =
            (dungeon.rows(), dungeon.columns(), solution.route(dungeon).moves_text());
        let moves = if moves.is_empty() { "none" } else { &moves };
        writeln!(stdout(), "{rows}x{columns}, minimum health {}, moves {moves}", solution.minimum_health())?;
    }
    Ok(())
}
