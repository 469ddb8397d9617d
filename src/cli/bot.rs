//! `sudoku-bot` with no command: the bot itself.

use std::io;
use std::pin::pin;
use std::time::Duration;

use tracing::level_filters::LevelFilter;

use super::config::Config;
use super::failure::Failure;
use super::{logging, monitor};
use crate::discord::{self, Connection, Gateway};
use crate::play::Play;
use crate::store::Store;

const NO_TOKEN: &str = "DISCORD_TOKEN is not set: create an application at \
    https://discord.com/developers/applications, press Reset Token on its Bot page and put \
    DISCORD_TOKEN=<the token> in a file named .env here, or play without Discord with `sudoku-bot play`.";

const TIDYING_UP: Duration = Duration::from_millis(500);

pub async fn run() -> Result<(), Failure> {
    let mut stop = pin!(stop_signal()?);
    let config = Config::load()?;
    let connection = Connection {
        token: config.get("DISCORD_TOKEN").ok_or_else(|| Failure::fault(NO_TOKEN))?,
        api_url: config.get("DISCORD_API_URL"),
        shards: config
            .get("DISCORD_SHARDS")
            .map(|shards| shards.parse())
            .transpose()
            .map_err(Failure::fault)?,
    };
    let (lookout, fatal_closes) = discord::lookout();
    logging::start(&config, LevelFilter::INFO, Some(lookout))?;

    let (store, gateway) = tokio::select! {
        started = start(&config, connection) => started?,
        () = &mut stop => return Ok(()),
    };
    gateway.serve(stop, fatal_closes).await.map_err(Failure::fault)?;
    // Leaves everything in the one file. Nothing is lost if there is no time for that.
    let _ = tokio::time::timeout(TIDYING_UP, store.checkpoint()).await;
    tracing::info!("Stopped.");
    Ok(())
}

async fn start(config: &Config, connection: Connection) -> Result<(Store, Gateway), Failure> {
    let listener = match config.get("METRICS_ADDR") {
        Some(address) => Some(monitor::listen(&address).await?),
        None => None,
    };
    let store = config.open_store().await?;
    let gateway = Gateway::log_in(connection, Play::new(store.clone(), rand::make_rng()))
        .await
        .map_err(Failure::fault)?;
    if let Some(listener) = listener {
        monitor::serve(listener, store.clone(), gateway.status())?;
    }
    Ok((store, gateway))
}

/// Ctrl-C or SIGTERM, heard from this call on.
#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) = (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(windows)]
fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}
