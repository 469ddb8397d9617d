//! Sending each server's post once a day, and keeping its count up to date.
//!
//! Whoever is to send or edit a post claims it first. A claim lapses, so that a process which stops halfway
//! leaves the post to the next. The sender must make a second sending of one day's post harmless.

use std::time::Duration;

use itertools::Itertools;

use super::setup::next_post;
use crate::app::App;
use crate::app::ranked::leaderboard::named;
use crate::game::{Day, Timestamp};
use crate::store::{
    Claim, Halt, LeaderboardId, Period, Schedule, ServerId, Standing, StoreError, Write, Written,
};

/// Longer than a request to Discord can take.
const CLAIM_TIME: Duration = Duration::from_secs(30);
const BETWEEN_EDITS: Duration = Duration::from_secs(3);
const PODIUM_PLACES: usize = 3;

/// What a day's post shows. Nothing of its puzzle.
pub struct Bulletin {
    pub schedule: Schedule,
    pub day: Day,
    /// Of the day before.
    pub podium: Vec<Standing>,
    /// In days.
    pub streak: usize,
    pub finishers: usize,
}

/// The servers whose post is due or behind. The two kinds take turns, so that neither waits for all of the other.
pub async fn waiting(app: &App, now: Timestamp) -> Result<Vec<ServerId>, StoreError> {
    let to_post = app.store.servers_to_post_in(now).await?;
    Ok(to_post.into_iter().interleave(app.store.servers_to_edit_in(now).await?).collect())
}

/// None if there is nothing to do after all, or if another process is doing it.
pub async fn claim(app: &App, server: ServerId, now: Timestamp) -> Result<Option<Claim>, StoreError> {
    let post = app.store.daily_post(server).await?;
    let Some(post) = post.filter(|post| post.halt.is_none() && post.claimed_until <= now) else {
        return Ok(None);
    };
    let day = if next_post(&post, now) <= now {
        Day::of(now)
    } else if post.is_behind() && post.message.is_some() {
        post.day
    } else {
        return Ok(None);
    };
    let claim = Claim { post, day };
    let written = app.store.write(Write::ClaimPost { claim, until: now.after(CLAIM_TIME) }).await?;
    Ok((written == Written::Done).then_some(claim))
}

pub async fn bulletin(app: &App, &Claim { post, day }: &Claim) -> Result<Bulletin, StoreError> {
    let schedule @ Schedule { server, level, .. } = post.schedule;
    let yesterday = LeaderboardId { server, level, period: Period::Yesterday, today: day };
    // A streak that reaches yesterday can still be kept up, so it counts.
    let streak = match app.store.days_in_a_row(server, day).await? {
        0 => app.store.days_in_a_row(server, day.previous()).await?,
        days => days,
    };
    Ok(Bulletin {
        schedule,
        day,
        podium: named(app, yesterday, app.store.leaders(yesterday, PODIUM_PLACES, None).await?),
        streak,
        finishers: app.store.finishers(server, day, level).await?,
    })
}

/// Records the message that shows the post now, or why there can be none.
pub async fn settle(
    app: &App,
    claim: Claim,
    outcome: Result<u64, Halt>,
    now: Timestamp,
) -> Result<(), StoreError> {
    app.store.write(Write::EndClaim { claim, outcome, rest_until: now.after(BETWEEN_EDITS) }).await.map(drop)
}
