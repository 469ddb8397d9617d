//! `sudoku-bot` with no command: the bot itself.

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use tracing::level_filters::LevelFilter;

use super::config::Config;
use super::failure::Failure;
use super::web::listen_for_bot;
use super::{logging, monitor, signals};
use crate::app::App;
use crate::discord::{Handle, Service, ShardStatus, Speedup};
use crate::store::Store;
use crate::web::{self, Entrance};

const NO_TOKEN: &str = "DISCORD_TOKEN is not set: create an application at \
    https://discord.com/developers/applications, press Reset Token on its Bot page and put \
    DISCORD_TOKEN=<the token> in a file named .env here, or play without Discord with `sudoku-bot play`.";

/// Enough for a phone's screenshot.
const MIN_PICTURE_MIB: u16 = 96;
const CHECKPOINT_TIMEOUT: Duration = Duration::from_millis(500);

pub async fn run() -> Result<(), Failure> {
    let mut stop = pin!(signals::stop()?);
    let config = Config::load()?;
    let service = service(&config)?;
    let picture_mib = picture_mib(&config)?;
    logging::start(&config, LevelFilter::INFO)?;
    let web_board = listen_for_bot(&config).await?;

    let store = tokio::select! {
        store = open(&config, &service.status) => store?,
        () = &mut stop => return Ok(()),
    };
    let mut app = App::new(store.clone(), rand::make_rng());
    if let Some(mib) = picture_mib {
        app = app.with_picture_memory(mib.into());
    }
    if let Some((_, address)) = &web_board {
        app = app.with_web_board(address.to_string());
    }
    let app = Arc::new(app);
    if let Some((listener, address)) = web_board {
        let entrance =
            if service.client_secret.is_some() { Entrance::LinkOrActivity } else { Entrance::Link };
        web::start(listener, address, entrance, app.clone(), service.handle.clone());
    }
    service.run(app, stop).await.map_err(Failure::fault)?;
    // Leaves everything in the one file. Nothing is lost if there is no time for that.
    let _ = tokio::time::timeout(CHECKPOINT_TIMEOUT, store.checkpoint()).await;
    tracing::info!("Stopped.");
    Ok(())
}

fn service(config: &Config) -> Result<Service, Failure> {
    let no_token = || match Config::misnamed_file() {
        Some(name) => Failure::Fault(format!(
            "DISCORD_TOKEN is not set. There is a file named {name} here, but settings are read from .env: rename it to .env."
        )),
        None => Failure::fault(NO_TOKEN),
    };
    let speedup = config.get("SUDOKU_TEST_SPEEDUP").and_then(|times| times.parse().ok());
    Ok(Service {
        token: config.get("DISCORD_TOKEN").ok_or_else(no_token)?,
        api_url: config.get("DISCORD_API_URL"),
        shards: config
            .get("DISCORD_SHARDS")
            .map(|shards| shards.parse())
            .transpose()
            .map_err(Failure::fault)?,
        client_secret: config.get("DISCORD_CLIENT_SECRET"),
        handle: Handle::default(),
        speedup: speedup.map_or(Speedup::NONE, Speedup),
        status: ShardStatus::default(),
    })
}

fn picture_mib(config: &Config) -> Result<Option<u16>, Failure> {
    let Some(text) = config.get("PICTURE_MEMORY_MIB") else { return Ok(None) };
    text.parse().ok().filter(|&mib| mib >= MIN_PICTURE_MIB).map(Some).ok_or_else(|| {
        Failure::Fault(format!(
            "PICTURE_MEMORY_MIB must be a number from {MIN_PICTURE_MIB} to {}, such as 128.",
            u16::MAX
        ))
    })
}

/// Opens the store, and serves `/healthz` from then on.
async fn open(config: &Config, status: &ShardStatus) -> Result<Store, Failure> {
    let listener = match config.get("METRICS_ADDR") {
        Some(address) => Some(monitor::listen(&address).await?),
        None => None,
    };
    let (store, _) = config.open_store().await?;
    if let Some(listener) = listener {
        monitor::serve(listener, store.clone(), status.clone())?;
    }
    Ok(store)
}
