//! Games against other people's times: the daily puzzle and races, and the results that come of them.

pub mod daily;
pub mod fairness;
pub mod leaderboard;
pub mod race;
pub mod race_view;
mod resemblance;
pub mod stats;

use super::games::start::setup_for;
use super::{Result, Session, Topic};
use crate::game::Source;
use crate::store::{Contest, GameId, Write};

/// There is one attempt. If another request got there first, that one stands.
async fn begin_attempt(session: &Session<'_>, contest: Contest, source: Source) -> Result<()> {
    let setup = Box::new(setup_for(session, contest.puzzle, contest.level, source));
    session.store.write(Write::BeginAttempt { id: GameId::random(&mut session.app.rng()), setup }).await?;
    if let Source::Race(race) = source {
        session.app.subscriptions.signal(Topic::Race(race));
    }
    Ok(())
}
