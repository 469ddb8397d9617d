//! A server's best at the dailies, and its moderators' say in that.

use super::daily::or_usual;
use crate::app::error::refuse;
use crate::app::{App, Refusal, Result, Session, policy};
use crate::game::{Day, UserId};
use crate::store::{LeaderboardId, Name, Period, Scope, Standing, Write};
use crate::sudoku::{Level, Variant};

const MAX_LISTED: usize = 15;
/// In each of a moderator's two lists.
const MAX_TO_MODERATE: usize = 25;

pub struct Leaderboard {
    pub scope: Scope,
    /// The best first, and last the asker if they are further down.
    pub leaders: Vec<Standing>,
    pub may_moderate: bool,
}

/// What a moderator can take off a leaderboard, and whose results they can put back.
pub struct Moderation {
    pub scope: Scope,
    pub leaders: Vec<Standing>,
    pub removed: Vec<Name>,
}

pub async fn read(
    session: &Session<'_>,
    period: Period,
    variant: Variant,
    level: Option<Level>,
) -> Result<Leaderboard> {
    let division = or_usual(session, variant, level).await?;
    let scope = Scope { period, today: Day::of(session.actor.stamp.at), division };
    let id = id(session, scope)?;
    let leaders = session.store.leaders(id, MAX_LISTED, Some(session.user())).await?;
    Ok(Leaderboard {
        scope,
        leaders: named(session.app, id, leaders),
        may_moderate: policy::is_moderator(session),
    })
}

pub async fn moderation(session: &Session<'_>, scope: Scope) -> Result<Moderation> {
    let id = moderated(session, scope)?;
    let leaders = named(session.app, id, session.store.leaders(id, MAX_TO_MODERATE, None).await?);
    let removed = session.store.removed_players(id, MAX_TO_MODERATE).await?;
    let removed = removed.into_iter().map(|name| session.app.or_remembered(name, Some(id.server))).collect();
    Ok(Moderation { scope, leaders, removed })
}

/// Takes a player's results in this scope off all of this server's leaderboards, or puts them back.
pub async fn set_removed(
    session: &Session<'_>,
    scope: Scope,
    user: UserId,
    is_removed: bool,
) -> Result<Moderation> {
    let leaderboard = moderated(session, scope)?;
    session.store.write(Write::SetRemoved { leaderboard, user, is_removed }).await?;
    moderation(session, scope).await
}

pub(in crate::app) fn named(app: &App, id: LeaderboardId, leaders: Vec<Standing>) -> Vec<Standing> {
    let named =
        |standing: Standing| Standing { name: app.or_remembered(standing.name, Some(id.server)), ..standing };
    leaders.into_iter().map(named).collect()
}

fn id(session: &Session, scope: Scope) -> Result<LeaderboardId> {
    let server = session.actor.server.ok_or(Refusal::LeaderboardNeedsServer)?;
    Ok(LeaderboardId { server, scope })
}

fn moderated(session: &Session, scope: Scope) -> Result<LeaderboardId> {
    if policy::is_moderator(session) { id(session, scope) } else { refuse(Refusal::NotModerator) }
}
