//! One puzzle for each variant, level and day, and sharing how it went.

use std::time::Duration;

use super::begin_attempt;
use super::stats::best_of_each_day;
use crate::app::error::refuse;
use crate::app::games::current::switch_to;
use crate::app::games::start::generate;
use crate::app::games::{GameRef, OpenGame, Outcome, check_offered, enrol};
use crate::app::{App, Event, Refusal, Result, Session, policy};
use crate::game::{Day, Division, Help, Source, Summary, Title, Win};
use crate::store::{Attempt, Contest, ContestId, ServerId, Write, Written};
use crate::sudoku::{Level, PuzzleKind, Rules, Variant};

pub const USUAL_LEVEL: Level = Level::Medium;

/// A won daily, with nothing of its puzzle.
pub struct Share {
    pub title: Title,
    pub division: Division,
    pub time: Duration,
    pub help: Help,
    /// In days. None if this win does not add to one.
    pub streak: Option<usize>,
    /// For each box, its place from 0 in the order in which they were finished.
    pub box_places: Vec<usize>,
}

/// The level of the server's daily post, so that everyone there plays and compares the same puzzle.
pub async fn usual_level(app: &App, server: Option<ServerId>) -> Result<Level> {
    let Some(server) = server else { return Ok(USUAL_LEVEL) };
    let post = app.store.daily_post(server).await?.filter(|post| post.is_on);
    Ok(post.map_or(USUAL_LEVEL, |post| post.schedule.level))
}

pub(super) async fn or_usual(
    session: &Session<'_>,
    variant: Variant,
    level: Option<Level>,
) -> Result<Division> {
    if let Some(level) = level {
        let division = Division { variant, level };
        check_offered(division.into())?;
        return Ok(division);
    }
    let usual = Division { variant, level: usual_level(session.app, session.actor.server).await? };
    Ok(PuzzleKind::from(usual).nearest_offered().into())
}

/// Opens the player's one attempt at today's puzzle, which begins now if it has not.
pub async fn open(session: &Session<'_>, variant: Variant, level: Option<Level>) -> Result<Outcome> {
    let division = or_usual(session, variant, level).await?;
    let day = Day::of(session.actor.stamp.at);
    let open = attempt(session, day, division)
        .await?
        .ok_or(Refusal::DailyForfeited { division, next: day.end() })?;
    let state = if open.is_won() {
        enrol(session).await?;
        Event::DailyWonIn(open.game().time_played())
    } else {
        switch_to(session, &open).await?;
        if policy::has_lost_rank(open.game()) { Event::Unranked } else { Event::DailyRunning }
    };
    Ok(open.outcome(session, [state, Event::NextDaily(day.end())]))
}

/// None if the player has deleted it.
async fn attempt(session: &Session<'_>, day: Day, division: Division) -> Result<Option<OpenGame>> {
    let id = ContestId::Daily(day, division);
    let mut attempt = session.store.attempt(id, session.user()).await?;
    if attempt.is_none() {
        begin_attempt(session, contest(session, day, division).await?, Source::Daily(day)).await?;
        attempt = session.store.attempt(id, session.user()).await?;
    }
    let Some(Attempt::Begun(game)) = attempt else { return Ok(None) };
    OpenGame::saved(session, game).await
}

/// Random, and stored by whoever asks first, so it can be neither foreseen nor changed.
async fn contest(session: &Session<'_>, day: Day, division: Division) -> Result<Contest> {
    let id = ContestId::Daily(day, division);
    if let Some(contest) = session.store.contest(id).await? {
        return Ok(contest);
    }
    let puzzle = generate(session, division.into()).await?;
    session.store.write(Write::OpenDaily(day, Box::new(Contest { puzzle, level: division.level }))).await?;
    Ok(session.store.contest(id).await?.ok_or(Refusal::Fault)?)
}

/// A result is shown to others once.
pub async fn share(session: &Session<'_>, game: GameRef) -> Result<Share> {
    let open = OpenGame::read(session, game).await?;
    let summary = Summary::of(open.game());
    let (GameRef::Saved(id), Some(win @ Win { daily: Some(day), .. })) = (game, Win::of(&summary)) else {
        return refuse(Refusal::Senseless);
    };
    let days = best_of_each_day(&session.store.wins(session.user()).await?).into_keys().collect();
    if session.actor.is_seen_by_others()
        && session.store.write(Write::Share(id, session.actor.stamp)).await? == Written::Conflict
    {
        return refuse(Refusal::SharedAlready);
    }
    let order = open.game().box_order();
    let place = |house| order.iter().take_while(|&&other| other != house).count();
    Ok(Share {
        title: summary.title(),
        division: win.division(),
        time: summary.time,
        help: summary.help,
        streak: Some(day.streaks(&days).current).filter(|_| days.contains(&day)),
        box_places: Rules::classic(win.size).boxes().map(place).collect(),
    })
}
