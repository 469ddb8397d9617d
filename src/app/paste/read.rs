//! From whatever a player sent, as text, files or pictures, to one grid.

use std::fmt::Debug;
use std::sync::Arc;

use futures_util::future::BoxFuture;
use itertools::Itertools;

use crate::app::error::refuse;
use crate::app::ranked::fairness::record_if_ranked;
use crate::app::rate_limit::Cost;
use crate::app::workers::{file_slot, work, work_on_picture};
use crate::app::{Refusal, Result, Session};
use crate::import::{self, MAX_BYTES, MAX_PICTURE_BYTES, ReadError, Reading, Scan};
use crate::sudoku::{Extras, Variant};

/// In one request: so many text files, and as many pictures.
pub const MAX_FILES: usize = 4;

/// Text and files that should hold one grid between them.
#[derive(Clone, Debug, Default)]
pub struct Paste {
    pub text: String,
    /// The texts of a message's embeds.
    pub embeds: Vec<String>,
    pub files: Vec<Arc<dyn File>>,
    /// Whether it is from another person's message, so that the player may not know what it is.
    pub is_someone_elses: bool,
    /// What its sender says that it is. Classic says nothing.
    pub variant: Variant,
}

impl From<&str> for Paste {
    fn from(text: &str) -> Self {
        Self { text: text.to_owned(), ..Self::default() }
    }
}

/// A file that is still with whoever it was sent through.
pub trait File: Debug + Send + Sync {
    /// In bytes, as claimed.
    fn size(&self) -> usize;

    /// As claimed. That sets how large it may be; its content decides how it is read.
    fn is_picture(&self) -> bool;

    /// Stops as soon as it has more than `limit` bytes. None if the file could not be had.
    fn fetch(&self, limit: usize) -> BoxFuture<'_, Option<Vec<u8>>>;
}

pub enum Found {
    Text(Box<Reading>),
    /// The digits as they were read, which may clash.
    Picture(Box<Scan>),
}

impl Found {
    /// None if a picture's digits clash.
    pub fn reading(&self) -> Option<Reading> {
        match self {
            Self::Text(reading) => Some((**reading).clone()),
            Self::Picture(scan) => scan.reading().ok(),
        }
    }
}

impl From<Reading> for Found {
    fn from(reading: Reading) -> Self {
        Self::Text(reading.into())
    }
}

/// What one text or file holds.
type Part = Result<Found, ReadError>;

/// Embeds, and then pictures, are looked at only if what comes before holds no grid.
pub async fn read(session: &Session<'_>, paste: Paste) -> Result<Found> {
    let Paste { text, embeds, files, is_someone_elses, variant } = paste;
    let (pictures, texts): (Vec<_>, Vec<_>) = files.into_iter().partition(|file| file.is_picture());
    let mut parts = vec![read_with(session, text, import::read_text).await?.map(Found::from)];
    parts.extend(read_files(session, texts).await?);
    let mut found = only_grid(parts);
    if !has_grid(&found) && !embeds.is_empty() {
        found = read_embeds(session, embeds).await?.unwrap_or(found);
    }
    if !has_grid(&found) && !pictures.is_empty() {
        found = only_grid(read_files(session, pictures).await?);
    }
    let found = as_variant(found, variant);
    // Nothing of another's ranked puzzle is shown until the player has agreed to the help.
    if let Ok(Found::Picture(scan)) = &found
        && scan.uses_solution
        && !is_someone_elses
    {
        record_if_ranked(session, &scan.grid.into()).await?;
    }
    Ok(found.map_err(Refusal::Unreadable)?)
}

/// Diagonals can be added to any grid in text. Cages and regions must come with it.
fn as_variant(found: Part, variant: Variant) -> Part {
    let of_text = |reading: Reading| match variant {
        _ if reading.rules.variants().has(variant) => Ok(reading),
        Variant::X => reading.with_diagonals(),
        _ => Err(ReadError::NotOfVariant(variant)),
    };
    match found {
        _ if variant == Variant::Classic => found,
        Ok(Found::Text(reading)) => of_text(*reading).map(Found::from),
        Ok(Found::Picture(_)) => Err(ReadError::NotOfVariant(variant)),
        Err(ReadError::SeveralGrids(puzzles)) => {
            Err(ReadError::SeveralGrids(puzzles.into_iter().map(|read| read.and_then(of_text)).collect()))
        }
        Err(error) => Err(error),
    }
}

/// Runs a parser over a player's text, on a worker unless the text is short.
pub async fn read_with<T: Send + 'static>(
    session: &Session<'_>,
    text: String,
    parser: fn(&str) -> T,
) -> Result<T> {
    /// A move or two takes less time to read than to hand to a worker.
    const SHORT: usize = 64;
    if text.len() <= SHORT { Ok(parser(&text)) } else { work(session, move || parser(&text)).await }
}

/// None if none has a grid. An embed is often the preview of a link, whose figures are no attempt at one.
async fn read_embeds(session: &Session<'_>, embeds: Vec<String>) -> Result<Option<Part>> {
    let mut parts = Vec::new();
    for embed in embeds {
        parts.push(read_with(session, embed, import::read_text).await?.map(Found::from));
    }
    parts.retain(has_grid);
    Ok((!parts.is_empty()).then(|| only_grid(parts)))
}

fn has_grid(part: &Part) -> bool {
    matches!(part, Ok(_) | Err(ReadError::Duplicate { .. } | ReadError::SeveralGrids(_)))
        || part.as_ref().is_err_and(ReadError::is_of_variant)
}

async fn read_files(session: &Session<'_>, files: Vec<Arc<dyn File>>) -> Result<Vec<Part>> {
    if files.len() > MAX_FILES {
        return refuse(Refusal::TooManyFiles(files.len()));
    }
    let mut parts = Vec::new();
    for file in files {
        parts.push(read_file(session, &*file).await?);
    }
    Ok(parts)
}

async fn read_file(session: &Session<'_>, file: &dyn File) -> Result<Part> {
    let (limit, too_long) = match file.is_picture() {
        true => (MAX_PICTURE_BYTES, ReadError::PictureTooLong),
        false => (MAX_BYTES, ReadError::TextTooLong),
    };
    if file.size() > limit {
        return Ok(Err(too_long));
    }
    if file.is_picture() {
        session.app.rate_limiter.charge(&session.actor, Cost::HeavyWork)?;
    }
    let slot = file_slot(session, file.is_picture()).await?;
    let bytes = file.fetch(limit).await.ok_or(Refusal::DownloadFailed)?;
    // Nobody claims a size for a linked picture.
    if bytes.len() > limit {
        return Ok(Err(too_long));
    }
    if import::is_picture(&bytes) {
        let memory = match import::memory_to_read(&bytes) {
            Ok(memory) => memory,
            Err(error) => return Ok(Err(error)),
        };
        return work_on_picture(session, slot, memory, move || {
            import::read_picture(&bytes).map(|scan| Found::Picture(scan.into()))
        })
        .await;
    }
    if file.is_picture() && bytes.len() > MAX_BYTES {
        return Ok(Err(ReadError::NotReadable));
    }
    work(session, move || import::read_bytes(&bytes).map(Found::from)).await
}

/// A part with no attempt at a grid in it, such as a greeting beside a file, is passed over.
fn only_grid(parts: Vec<Part>) -> Part {
    let is_idle = |part: &Part| {
        matches!(
            part,
            Err(ReadError::Empty
                | ReadError::NotReadable
                | ReadError::NotUtf8
                | ReadError::NoGridFound
                | ReadError::NoDigits
                | ReadError::ShortLink
                | ReadError::Seed)
        )
    };
    let (mut idle, attempts): (Vec<_>, Vec<_>) = parts.into_iter().partition(is_idle);
    let found: Vec<_> = attempts.into_iter().try_collect()?;
    let puzzle = |found: &Found| match found {
        Found::Text(reading) => (reading.grid, reading.rules.extras().clone()),
        Found::Picture(scan) => (scan.grid, Extras::default()),
    };
    match found.into_iter().unique_by(puzzle).at_most_one() {
        Ok(Some(only)) => Ok(only),
        Ok(None) => idle.pop().unwrap_or(Err(ReadError::Empty)),
        Err(several) => {
            // A picture is no choice, since its sender must see what it was read as.
            let texts =
                several.map(|found| if let Found::Text(reading) = found { Some(Ok(*reading)) } else { None });
            Err(ReadError::SeveralGrids(texts.collect::<Option<_>>().unwrap_or_default()))
        }
    }
}
