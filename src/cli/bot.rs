//! `sudoku-bot` with no command: the bot itself.

use tracing::level_filters::LevelFilter;

use super::config::Config;
use super::failure::Failure;
use crate::discord::{self, Connection};
use crate::play::Play;

const NO_TOKEN: &str = "DISCORD_TOKEN is not set: create an application at \
    https://discord.com/developers/applications, press Reset Token on its Bot page and put \
    DISCORD_TOKEN=<the token> in a file named .env here, or play without Discord with `sudoku-bot play`.";

pub async fn run() -> Result<(), Failure> {
    let config = Config::load()?;
    let token = config.get("DISCORD_TOKEN").ok_or_else(|| Failure::fault(NO_TOKEN))?;
    config.start_logging(LevelFilter::INFO)?;
    let (store, opened) = config.open_store().await?;
    tracing::info!("Database: {opened}");
    let connection = Connection { token, api_url: config.get("DISCORD_API_URL") };
    discord::serve(connection, Play::new(store, rand::make_rng())).await.map_err(Failure::fault)
}
