//! A race: a lobby, a countdown, and then the same puzzle on a private board for each.

use std::time::Duration;

use rand::RngExt;

use super::begin_attempt;
use super::race_view::{Progress, RaceView, Stage};
use crate::app::error::refuse;
use crate::app::games::current::switch_to;
use crate::app::games::start::generate;
use crate::app::games::{GameRef, GameView, OpenGame, Outcome};
use crate::app::{Event, Refusal, Result, Session, Topic, policy};
use crate::game::{Mode, RaceId, Source};
use crate::store::{Attempt, Contest, ContestId, RaceChange, RaceMessage, Write, Written};
use crate::sudoku::PuzzleKind;

pub const MAX_RACERS: usize = 50;
const LOBBY_TIME: Duration = Duration::from_hours(1);
const COUNTDOWN: Duration = Duration::from_secs(5);
const RACE_TIME: Duration = Duration::from_hours(6);

/// Where a racer is taken: to their own board once the race runs, and otherwise to the race as it stands.
pub enum Entered {
    Board(Box<Outcome>),
    Race(RaceView),
}

pub enum Rematch {
    Opened(RaceView),
    /// Someone else had opened it.
    Joined(Entered),
}

pub async fn open(session: &Session<'_>, kind: PuzzleKind) -> Result<RaceView> {
    let id = open_unless_rematched(session, kind, None).await?;
    view(session, id.ok_or(Refusal::Fault)?).await
}

pub async fn view(session: &Session<'_>, id: RaceId) -> Result<RaceView> {
    let view = RaceView::read(session.app, &session.store, id, session.actor.stamp.at).await?;
    Ok(view.ok_or(Refusal::RaceGone)?)
}

/// Joins the lobby. Once the race has started, this is [`enter`].
pub async fn join(session: &Session<'_>, id: RaceId) -> Result<Entered> {
    join_as_read(session, view(session, id).await?).await
}

async fn join_as_read(session: &Session<'_>, race: RaceView) -> Result<Entered> {
    let id = race.id;
    if race.stage != Stage::Lobby {
        return enter_as_read(session, race).await;
    }
    if race.progress_of(session.user()).is_some() {
        return refuse(Refusal::RaceJoinedAlready);
    }
    if change(session, id, RaceChange::Join { racer: session.name(), limit: MAX_RACERS }).await?
        == Written::Conflict
    {
        return refuse(Refusal::RaceClosed);
    }
    view(session, id).await.map(Entered::Race)
}

/// For anyone who has not seen the puzzle. A host who leaves stays the host.
pub async fn leave(session: &Session<'_>, id: RaceId) -> Result<RaceView> {
    let race = view(session, id).await?;
    if race.stage.is_over() {
        return Ok(race);
    }
    if change(session, id, RaceChange::Leave(session.user())).await? == Written::Done {
        return view(session, id).await;
    }
    unfinished_board(session, id).await?;
    refuse(Refusal::RaceBegun(id))
}

/// Deletes the racer's board, unless they have finished it.
pub async fn give_up(session: &Session<'_>, id: RaceId) -> Result<RaceView> {
    if let OpenGame::Saved(saved) = unfinished_board(session, id).await? {
        let revision = Some(saved.game.log().revision());
        if session.store.write(Write::Delete { id: saved.id, owner: session.user(), revision }).await?
            == Written::Conflict
        {
            return refuse(Refusal::Contended);
        }
        session.app.subscriptions.signal(Topic::Game(GameRef::Saved(saved.id)));
        session.app.subscriptions.signal(Topic::Race(id));
    }
    view(session, id).await
}

/// Starts the countdown, if the race is still a lobby. `message` is the ID of the public message that shows it.
pub async fn start(session: &Session<'_>, id: RaceId, message: Option<u64>) -> Result<RaceView> {
    let race = view(session, id).await?;
    if race.stage != Stage::Lobby {
        return Ok(race);
    }
    check_may_run(session, &race)?;
    if race.racers.len() < 2 {
        return refuse(Refusal::RaceTooFew);
    }
    let shown_in = RaceMessage { server: session.actor.server, channel: session.actor.channel, message };
    let starts = session.actor.stamp.at.after(COUNTDOWN);
    change(session, id, RaceChange::Start { shown_in, starts, expires: starts.after(RACE_TIME) }).await?;
    view(session, id).await
}

/// Calls off a lobby.
pub async fn cancel(session: &Session<'_>, id: RaceId) -> Result<RaceView> {
    let race = stop(session, view(session, id).await?, Stopping::Lobby).await?;
    if race.stage.is_over() { Ok(race) } else { refuse(Refusal::RaceJustStarted) }
}

/// Ends a race that is held open only by those who have not begun.
pub async fn end(session: &Session<'_>, id: RaceId) -> Result<RaceView> {
    let race = view(session, id).await?;
    let playing = race.racers.iter().filter(|(_, progress)| matches!(progress, Progress::Filled(_))).count();
    if race.stage == Stage::Running && playing > 0 {
        check_may_run(session, &race)?;
        return refuse(Refusal::RacersStillPlaying(id, playing));
    }
    stop(session, race, Stopping::Race).await
}

pub async fn end_anyway(session: &Session<'_>, id: RaceId) -> Result<RaceView> {
    stop(session, view(session, id).await?, Stopping::Race).await
}

/// Opens the racer's board, whose clock starts at their first sight of it.
pub async fn enter(session: &Session<'_>, id: RaceId) -> Result<Entered> {
    enter_as_read(session, view(session, id).await?).await
}

async fn enter_as_read(session: &Session<'_>, race: RaceView) -> Result<Entered> {
    let id = race.id;
    if race.stage == Stage::Lobby || race.stage.is_over() {
        return Ok(Entered::Race(race));
    }
    let progress = race.progress_of(session.user()).ok_or(Refusal::RaceStartedWithout)?;
    if race.stage != Stage::Running {
        return Ok(Entered::Race(race));
    }
    if progress == Progress::NotBegun {
        let contest = session.store.contest(ContestId::Race(id)).await?.ok_or(Refusal::RaceGone)?;
        begin_attempt(session, contest, Source::Race(id)).await?;
    }
    let open = unfinished_board(session, id).await?;
    switch_to(session, &open).await?;
    Ok(Entered::Board(open.outcome(session, [Event::RaceRunning]).into()))
}

/// In a race's own channel, all who ask get into one lobby, for as long as that race lasts.
pub async fn rematch(session: &Session<'_>, id: RaceId) -> Result<Rematch> {
    let old = view(session, id).await?;
    if old.channel != Some(session.actor.channel) {
        return open(session, old.kind).await.map(Rematch::Opened);
    }
    if let Some(next) = old.rematch {
        let next = view(session, next).await?;
        if !next.stage.is_over() {
            let is_in = next.progress_of(session.user()).is_some();
            return if is_in {
                enter_as_read(session, next).await
            } else {
                join_as_read(session, next).await
            }
            .map(Rematch::Joined);
        }
    }
    if let Some(next) = open_unless_rematched(session, old.kind, Some((id, old.rematch))).await? {
        return view(session, next).await.map(Rematch::Opened);
    }
    let next = view(session, id).await?.rematch.ok_or(Refusal::Fault)?;
    join(session, next).await.map(Rematch::Joined)
}

/// Where the player of a won board came in its race. None for any other board, and if the store cannot tell.
pub(in crate::app) async fn place(session: &Session<'_>, board: &GameView) -> Option<Event> {
    let (Mode::Race(id), true) = (board.mode, board.board.is_won()) else { return None };
    let race = view(session, id).await.ok()?;
    match race.progress_of(session.user())? {
        Progress::Filled(_) => Some(Event::MissedRace),
        _ => race.place_of(session.user(), session.actor.stamp.at).map(Event::CameIn),
    }
}

/// None if someone else has just opened that rematch.
async fn open_unless_rematched(
    session: &Session<'_>,
    kind: PuzzleKind,
    rematch_of: Option<(RaceId, Option<RaceId>)>,
) -> Result<Option<RaceId>> {
    if !session.actor.venue.has_others() {
        return refuse(Refusal::RaceNeedsOthers);
    }
    policy::check_seen_by_others(session)?;
    let id = RaceId(session.app.rng().random::<u64>() >> 1);
    let contest = Box::new(Contest { puzzle: generate(session, kind).await?, level: kind.level });
    let expires = session.actor.stamp.at.after(LOBBY_TIME);
    let written = change(
        session,
        id,
        RaceChange::Open { contest, host: session.name(), server: session.actor.server, expires, rematch_of },
    )
    .await?;
    Ok((written == Written::Done).then_some(id))
}

async fn unfinished_board(session: &Session<'_>, id: RaceId) -> Result<OpenGame> {
    let Some(Attempt::Begun(game)) = session.store.attempt(ContestId::Race(id), session.user()).await? else {
        return refuse(Refusal::NotInRace);
    };
    let open = OpenGame::saved(session, game).await?.ok_or(Refusal::RaceGivenUp)?;
    open.check_unfinished()?;
    Ok(open)
}

#[derive(PartialEq, Eq)]
enum Stopping {
    Lobby,
    Race,
}

/// Gives the race as that leaves it, which is unchanged if it is over or is not what was to be stopped.
async fn stop(session: &Session<'_>, race: RaceView, stopping: Stopping) -> Result<RaceView> {
    if race.stage.is_over() {
        return Ok(race);
    }
    check_may_run(session, &race)?;
    let is_lobby = stopping == Stopping::Lobby;
    change(session, race.id, RaceChange::Stop { at: session.actor.stamp.at, is_lobby }).await?;
    view(session, race.id).await
}

fn check_may_run(session: &Session, race: &RaceView) -> Result<()> {
    if race.is_run_by(session.user()) || policy::is_moderator(session) {
        Ok(())
    } else {
        refuse(Refusal::RaceNotHost)
    }
}

async fn change(session: &Session<'_>, id: RaceId, change: RaceChange) -> Result<Written> {
    let written = session.store.write(Write::Race(id, change)).await?;
    session.app.subscriptions.signal(Topic::Race(id));
    Ok(written)
}
