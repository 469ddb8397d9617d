//! Adding entries to games' logs. Many go in one statement, since each statement is a round trip.

use itertools::Itertools;
use sqlx::{AnyConnection, AssertSqlSafe};

use super::records::Kind;
use super::{GameId, Written, contests, placeholders, wins};
use crate::game::{Entry, Game, Win};

/// Adds an entry to a game that is still at `revision`.
#[derive(Clone, Debug)]
pub struct Append {
    pub(super) id: GameId,
    pub(super) kind: Kind,
    pub(super) revision: usize,
    pub(super) entry: Entry,
    pub(super) win: Option<Win>,
}

impl Append {
    /// For the entry that a game has just accepted.
    pub fn new(id: GameId, game: &Game, entry: Entry) -> Self {
        let log = game.log();
        Self { id, kind: Kind::of(&log.setup), revision: log.revision() - 1, entry, win: game.win() }
    }
}

/// Gives an outcome for each. Of several for one game, only the first can land.
pub async fn apply_all(db: &mut AnyConnection, appends: &[&Append]) -> sqlx::Result<Vec<Written>> {
    let firsts = appends.iter().copied().unique_by(|append| append.id).collect_vec();
    let mut extended = extend_logs(db, &firsts).await?;
    let mut outcomes = Vec::new();
    for append in appends {
        let Some(index) = extended.iter().position(|&id| id == append.id.0) else {
            outcomes.push(Written::Conflict);
            continue;
        };
        extended.swap_remove(index);
        let mover = append.entry.stamp.by;
        match (append.kind, append.win) {
            (Kind::Coop, _) => drop(contests::enter(db, append.id.0, mover, None).await?),
            (_, Some(win)) => wins::record(db, append.id, mover, win).await?,
            _ => {}
        }
        outcomes.push(Written::Done);
    }
    Ok(outcomes)
}

/// Gives the IDs of the games that were still at their revisions.
async fn extend_logs(db: &mut AnyConnection, appends: &[&Append]) -> sqlx::Result<Vec<i64>> {
    if appends.is_empty() {
        return Ok(Vec::new());
    }
    // Repeating rows changes nothing, and leaves only a few statements to prepare.
    let rows = appends.len().next_power_of_two();
    let sql = format!(
        "UPDATE games SET log = log || move.column3, finished = move.column4, revision = revision + 1
         FROM (VALUES {}) AS move WHERE id = move.column1 AND revision = move.column2 RETURNING id",
        placeholders(rows, 4)
    );
    let mut query = sqlx::query_scalar(AssertSqlSafe(sql));
    for append in appends.iter().cycle().take(rows) {
        query = query.bind(append.id.0).bind(append.revision as i64);
        query = query.bind(append.entry.to_line()).bind(i64::from(append.win.is_some()));
    }
    query.fetch_all(db).await
}
