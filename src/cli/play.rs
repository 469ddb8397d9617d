//! `sudoku-bot play`: the game in the terminal, at a keyboard or from a script.

use std::io::{self, IsTerminal};
use std::iter;

use tracing::level_filters::LevelFilter;

use super::config::Config;
use super::failure::Failure;
use super::lines::Lines;
use super::logging;
use crate::app::App;
use crate::terminal::Terminal;

pub async fn run() -> Result<(), Failure> {
    let config = Config::load()?;
    logging::start(&config, LevelFilter::ERROR)?;
    let store = config.open_local_store().await?;
    let mut terminal = Terminal::new(App::new(store.clone(), rand::make_rng()));
    let outcome = if io::stdin().is_terminal() {
        terminal.converse().await
    } else {
        let mut lines = Lines::new(io::stdin());
        let lines = iter::from_fn(|| lines.line().transpose());
        terminal.follow_script(lines.map(|line| Ok(String::from_utf8_lossy(&line?).into_owned()))).await
    };
    store.checkpoint().await;
    Ok(outcome?)
}
