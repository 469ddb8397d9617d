//! `sudoku-bot backup DEST`.

use std::io::{self, Write};
use std::path::Path;

use super::config::Config;
use super::failure::Failure;
use super::signals;
use crate::store::{self, Location};

pub async fn run(destination: &str) -> Result<(), Failure> {
    let is_url = destination.contains("://") || destination.starts_with("sqlite:");
    let to =
        if is_url { Location::from_url(destination) } else { Location::from_path(Path::new(destination)) };
    let to = to.ok_or_else(|| {
        Failure::WrongCall("DEST must be the name of a new file, or a postgres:// URL.".into())
    })?;
    let from = Config::load()?.database()?;
    let stop = signals::stop()?;
    let rows = tokio::select! {
        rows = store::back_up(&from, &to) => rows.map_err(Failure::fault)?,
        () = stop => return Err(Failure::fault("The backup was interrupted, and none of its rows was kept.")),
    };
    Ok(writeln!(io::stdout(), "Copied {rows} rows from {from} to {to}.")?)
}
