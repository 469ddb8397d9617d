//! The log, on standard error. It holds no token, no password and no text of a player's.

use std::{io, panic};

use tracing_subscriber::filter::{FilterExt, LevelFilter, Targets, filter_fn};
use tracing_subscriber::prelude::*;

use super::config::Config;
use super::failure::Failure;

const OWN_LOG: &str = env!("CARGO_CRATE_NAME");

/// Libraries log tokens and players' text, so whatever `RUST_LOG` says, they are not heard.
pub fn start(config: &Config, default: LevelFilter) -> Result<(), Failure> {
    let wanted = config.get("RUST_LOG").unwrap_or_else(|| default.to_string());
    // A mistyped level would be taken for the name of a module, and silence the log.
    let is_known =
        |part: &str| part.contains('=') || part.starts_with(OWN_LOG) || part.parse::<LevelFilter>().is_ok();
    let wanted = wanted.parse::<Targets>().ok().filter(|_| wanted.split(',').all(is_known));
    let wanted =
        wanted.ok_or_else(|| Failure::fault("RUST_LOG must be error, warn, info, debug or trace."))?;
    let safe = filter_fn(|event| event.target().starts_with(OWN_LOG));
    let lines = tracing_subscriber::fmt::layer().with_target(false).with_writer(io::stderr);
    // A log that cannot be written, as on a full disk, would be reported by a panic.
    let lines = lines.log_internal_errors(false);
    tracing_subscriber::registry().with(lines.with_filter(safe.and(wanted))).init();

    // A panic's own message may quote what a player typed.
    panic::set_hook(Box::new(|panic| {
        let place = panic.location().map(ToString::to_string).unwrap_or_default();
        tracing::error!("A request met a bug at {place}. Please report it.");
        metrics::counter!("sudoku_errors_total", "source" => "panic").increment(1);
    }));
    Ok(())
}
