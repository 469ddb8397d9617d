//! A race: a lobby, and then the same puzzle on a private board for each.

use std::time::Duration;

use rand::RngExt;

use super::begin_attempt;
use super::race_view::RaceView;
use crate::app::error::refuse;
use crate::app::games::current::switch_to;
use crate::app::games::start::generate;
use crate::app::games::{OpenGame, Outcome};
use crate::app::{Event, Refusal, Result, Session, Topic, policy};
use crate::game::{RaceId, Source};
use crate::store::{Attempt, Contest, ContestId, Post, Race, Write, Written};
use crate::sudoku::{Level, Size};

pub const MAX_RACERS: usize = 10;
const LOBBY_TIME: Duration = Duration::from_hours(1);
pub const RACE_TIME: Duration = Duration::from_hours(6);

/// Where a racer is taken: to their own board once the race runs, and otherwise to the race as it stands.
pub enum Entered {
    Board(Box<Outcome>),
    Race(RaceView),
}

pub async fn open(session: &Session<'_>, size: Size, level: Level) -> Result<RaceView> {
    if !session.actor.venue.has_others() {
        return refuse(Refusal::RaceNeedsOthers);
    }
    policy::check_seen_by_others(session)?;
    let id = RaceId(session.app.rng().random::<u64>() >> 1);
    let puzzle = generate(session, size, level).await?;
    let race = Race {
        expires: session.actor.stamp.at.after(LOBBY_TIME),
        host: Some(session.user()),
        has_started: false,
        channel: None,
    };
    let contest = Contest { puzzle, level, race: Some(race) };
    session.store.write(Write::OpenContest(ContestId::Race(id), Box::new(contest))).await?;
    view(session, id).await
}

pub async fn view(session: &Session<'_>, id: RaceId) -> Result<RaceView> {
    Ok(RaceView::read(&session.store, id, session.actor.stamp.at).await?.ok_or(Refusal::RaceGone)?)
}

/// Joins the lobby. Once the race has started, this is [`enter`].
pub async fn join(session: &Session<'_>, id: RaceId) -> Result<Entered> {
    if unexpired(session, id).await?.is_some_and(|(_, race)| !race.has_started) {
        if session.store.attempt(ContestId::Race(id), session.user()).await?.is_some() {
            return refuse(Refusal::RaceJoinedAlready);
        }
        let write = Write::JoinRace { race: id, user: session.user(), limit: MAX_RACERS };
        if session.store.write(write).await? == Written::Conflict {
            return refuse(Refusal::RaceClosed);
        }
        session.app.subscriptions.signal(Topic::Race(id));
        return view(session, id).await.map(Entered::Race);
    }
    enter(session, id).await
}

/// Starts the race, if it is still a lobby. `message` is the ID of the public message that shows it.
pub async fn start(session: &Session<'_>, id: RaceId, message: Option<u64>) -> Result<RaceView> {
    if let Some((_, Race { host, has_started: false, .. })) = unexpired(session, id).await? {
        if host.is_some_and(|host| host != session.user()) && !policy::is_moderator(session) {
            return refuse(Refusal::RaceNotHost);
        }
        if session.store.racers(id).await?.len() < 2 {
            return refuse(Refusal::RaceTooFew);
        }
        let post = Post { server: session.actor.server, channel: session.actor.channel, message };
        let expires = session.actor.stamp.at.after(RACE_TIME);
        session.store.write(Write::StartRace { race: id, post, expires }).await?;
        session.app.subscriptions.signal(Topic::Race(id));
    }
    view(session, id).await
}

/// Opens the racer's board, whose clock starts at their first sight of it.
pub async fn enter(session: &Session<'_>, id: RaceId) -> Result<Entered> {
    let Some((contest, Race { has_started: true, .. })) = unexpired(session, id).await? else {
        return view(session, id).await.map(Entered::Race);
    };
    let attempt = || session.store.attempt(ContestId::Race(id), session.user());
    if attempt().await? == Some(Attempt::NotBegun) {
        begin_attempt(session, contest, Source::Race(id)).await?;
    }
    let Some(Attempt::Begun(game)) = attempt().await? else { return refuse(Refusal::RaceStartedWithout) };
    let open = OpenGame::saved(session, game).await?.ok_or(Refusal::RaceGivenUp)?;
    open.check_unfinished()?;
    switch_to(session, &open).await?;
    Ok(Entered::Board(open.outcome(session, [Event::RaceRunning]).into()))
}

/// None once the race has expired, or is gone.
async fn unexpired(session: &Session<'_>, id: RaceId) -> Result<Option<(Contest, Race)>> {
    let contest = session.store.contest(ContestId::Race(id)).await?;
    let race = contest.and_then(|contest| contest.race).filter(|race| session.actor.stamp.at < race.expires);
    Ok(contest.zip(race))
}
