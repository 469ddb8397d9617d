//! Adding entries to games' logs. Many go in one statement, since each statement is a round trip.

use itertools::Itertools;
use sqlx::{AnyConnection, AssertSqlSafe};

use super::listings::summary_column;
use super::{GameId, SavedGame, Written, contests, execute, placeholders, wins};
use crate::game::{Mode, Summary, UserId, Win};

/// Both engines rewrite a whole value to add to it. So once a row holds this much of a log, that moves out
/// to `log_parts`.
const MAX_BYTES_IN_ROW: i64 = 8 << 10;

/// Adds a line to the log of a game that is still at `revision`.
#[derive(Clone, Debug)]
pub struct Append {
    pub(super) id: GameId,
    pub(super) revision: usize,
    pub(super) line: String,
    pub(super) summary: String,
    pub(super) mover: UserId,
    pub(super) mode: Mode,
    pub(super) win: Option<Win>,
}

impl Append {
    /// For the entry that a game has just accepted. None if it has no entry.
    pub(super) fn of(SavedGame { id, game, bytes, .. }: &SavedGame) -> Option<Self> {
        let entry = game.log().last()?;
        let (line, summary) = (entry.to_line(), Summary::of(game));
        Some(Self {
            id: *id,
            revision: game.log().revision() - 1,
            summary: summary_column(&summary, bytes + line.len()),
            line,
            mover: entry.stamp.by,
            mode: game.mode(),
            win: Win::of(&summary),
        })
    }
}

/// Gives an outcome for each. Of several for one game, only the first can land.
pub async fn apply_all(db: &mut AnyConnection, appends: &[&Append]) -> sqlx::Result<Vec<Written>> {
    let firsts = appends.iter().copied().unique_by(|append| append.id).collect_vec();
    let mut extended = extend_logs(db, &firsts).await?;
    let mut outcomes = Vec::new();
    for append in appends {
        let Some(index) = extended.iter().position(|&(id, _)| id == append.id.0) else {
            outcomes.push(Written::Conflict);
            continue;
        };
        let (_, bytes_in_row) = extended.swap_remove(index);
        if bytes_in_row > MAX_BYTES_IN_ROW {
            archive(db, append.id).await?;
        }
        if append.mode == Mode::Coop {
            contests::enter(db, append.id.0, append.mover, None).await?;
        } else if let Some(win) = append.win {
            wins::record(db, append.id, append.mover, win).await?;
        }
        outcomes.push(Written::Done);
    }
    Ok(outcomes)
}

/// Gives the ID of each game that was still at its revision, and how much of its log is in its row now.
async fn extend_logs(db: &mut AnyConnection, appends: &[&Append]) -> sqlx::Result<Vec<(i64, i64)>> {
    if appends.is_empty() {
        return Ok(Vec::new());
    }
    // Repeating rows changes nothing, and leaves only a few statements to prepare.
    let rows = appends.len().next_power_of_two();
    let sql = format!(
        "UPDATE games SET log = log || move.column3, summary = move.column4, finished = move.column5, revision = revision + 1
         FROM (VALUES {}) AS move WHERE id = move.column1 AND revision = move.column2
         RETURNING id, CAST(octet_length(log) AS BIGINT)",
        placeholders(rows, 5)
    );
    let mut query = sqlx::query_as(AssertSqlSafe(sql));
    for append in appends.iter().cycle().take(rows) {
        query = query.bind(append.id.0).bind(append.revision as i64);
        query = query
            .bind(append.line.clone())
            .bind(append.summary.clone())
            .bind(i64::from(append.win.is_some()));
    }
    query.fetch_all(db).await
}

async fn archive(db: &mut AnyConnection, id: GameId) -> sqlx::Result<()> {
    for sql in [
        "INSERT INTO log_parts (game, revision, part) SELECT id, revision, log FROM games WHERE id = $1",
        "UPDATE games SET archived = archived + octet_length(log), log = '' WHERE id = $1",
    ] {
        execute(db, sql, &[id.0]).await?;
    }
    Ok(())
}
