//! Settings, from the environment or else from `.env` in the working directory.

use std::collections::HashMap;
use std::io::{self, ErrorKind};
use std::{env, fs};

use tracing::Level;
use tracing_subscriber::filter::{LevelFilter, Targets, filter_fn};
use tracing_subscriber::prelude::*;

use super::failure::Failure;
use crate::import;
use crate::store::{Opened, Store};

const DEFAULT_DATABASE: &str = "sqlite://sudoku.db";

pub struct Config(HashMap<String, String>);

impl Config {
    pub fn load() -> Result<Self, Failure> {
        match fs::read(".env") {
            Ok(bytes) => Self::parse(&import::decode(&bytes)),
            Err(error) if error.kind() == ErrorKind::NotFound => Self::parse(""),
            Err(error) => Err(Failure::Fault(format!("The file .env can't be read: {error}."))),
        }
    }

    /// Line by line, so that a bad one is named by its number: its text may hold the token.
    fn parse(text: &str) -> Result<Self, Failure> {
        let text = text.replace("\r\n", "\n");
        let settings = text.split(['\r', '\n']).zip(1..).filter_map(|(line, number)| {
            let setting = dotenvy::from_read_iter(line.trim().as_bytes()).next()?;
            let advice = "write it as NAME=value, with the value in single quotes if it has spaces";
            Some(
                setting
                    .map_err(|_| Failure::Fault(format!("Line {number} of .env can't be read: {advice}."))),
            )
        });
        settings.collect::<Result<_, _>>().map(Self)
    }

    /// An empty value counts as none.
    pub fn get(&self, name: &str) -> Option<String> {
        let values = env::var(name).ok().into_iter().chain(self.0.get(name).cloned());
        values.map(|value| value.trim().to_owned()).find(|value| !value.is_empty())
    }

    pub async fn open_store(&self) -> Result<(Store, Opened), Failure> {
        Store::open(self.get("DATABASE_URL").as_deref().unwrap_or(DEFAULT_DATABASE))
            .await
            .map_err(Failure::fault)
    }

    /// Libraries log tokens and players' text, so whatever `RUST_LOG` says, they are not heard.
    /// The exception is the warnings about the gateway's connection, which hold neither.
    pub fn start_logging(&self, default: LevelFilter) -> Result<(), Failure> {
        let wanted = self.get("RUST_LOG").unwrap_or_else(|| default.to_string()).parse::<Targets>();
        let wanted =
            wanted.map_err(|_| Failure::fault("RUST_LOG must be error, warn, info, debug or trace."))?;
        let is_safe = filter_fn(|event| {
            event.target().starts_with(env!("CARGO_CRATE_NAME"))
                || (event.target() == "serenity::gateway::shard" && *event.level() <= Level::WARN)
        });
        let lines = tracing_subscriber::fmt::layer().with_target(false).with_writer(io::stderr);
        tracing_subscriber::registry().with(wanted).with(is_safe).with(lines).init();
        Ok(())
    }
}
