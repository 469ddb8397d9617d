//! `/setup`: for those who can manage a server.

use crate::app::error::refuse;
use crate::app::{Refusal, Result, Session};
use crate::game::{Day, Hour, Timestamp};
use crate::store::{DailyPost, Halt, RoleId, Schedule, ServerId, Write};
use crate::sudoku::Level;

/// A daily post in this channel, as it was asked for.
#[derive(Clone, Copy, Debug)]
pub struct Wish {
    pub hour: i64,
    pub level: Level,
    pub role: Option<RoleId>,
    /// What would keep the bot from posting here. The front end vouches for it.
    pub lack: Option<Lack>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lack {
    /// Only the player has installed the app.
    Membership,
    ViewChannel,
    SendMessages,
    SendMessagesInThreads,
}

/// How a server is set up.
pub struct Setup {
    /// With when the next post comes, or why none will. A time that has passed means at once.
    pub daily: Option<(Schedule, Result<Timestamp, Halt>)>,
    pub now: Timestamp,
    pub has_private_boards: bool,
}

pub async fn show(session: &Session<'_>) -> Result<Setup> {
    let server = managed_server(session)?;
    let now = session.actor.stamp.at;
    let daily = |post: DailyPost| (post.schedule, post.halt.map_or(Ok(next_post(&post, now)), Err));
    Ok(Setup {
        daily: session.store.daily_post(server).await?.map(daily),
        now,
        has_private_boards: session.store.has_private_boards(server).await?,
    })
}

pub async fn set_daily(session: &Session<'_>, Wish { hour, level, role, lack }: Wish) -> Result<Setup> {
    let server = managed_server(session)?;
    let hour = Hour::new(hour).ok_or(Refusal::NoSuchHour(hour))?;
    if let Some(lack) = lack {
        return refuse(Refusal::CannotPost(lack));
    }
    change(
        session,
        Write::SchedulePost(Schedule { server, channel: session.actor.channel, hour, level, role }),
    )
    .await
}

pub async fn turn_off(session: &Session<'_>) -> Result<Setup> {
    change(session, Write::TurnOffPost(managed_server(session)?)).await
}

pub async fn set_private_boards(session: &Session<'_>, on: bool) -> Result<Setup> {
    change(session, Write::SetPrivateBoards(managed_server(session)?, on)).await
}

/// When the first post that has not been sent is due.
pub(super) fn next_post(post: &DailyPost, now: Timestamp) -> Timestamp {
    let today = Day::of(now);
    let is_sent = post.day > today || (post.day == today && post.message.is_some());
    if is_sent { post.day.next() } else { today }.at(post.schedule.hour)
}

async fn change(session: &Session<'_>, write: Write) -> Result<Setup> {
    session.store.write(write).await?;
    show(session).await
}

fn managed_server(session: &Session) -> Result<ServerId> {
    let server = session.actor.server.ok_or(Refusal::SetupNeedsServer)?;
    if session.actor.manages_server { Ok(server) } else { refuse(Refusal::NotManager) }
}
