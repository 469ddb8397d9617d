//! Opening the corrected grid in place of the board that was opened from a misread picture.

use crate::app::games::current::own_current;
use crate::app::games::{GameRef, OpenGame, Outcome, start_pasted};
use crate::app::ranked::fairness::Guarded;
use crate::app::shared::guest;
use crate::app::{Error, Policy, Result, Session, policy};
use crate::import::Reading;
use crate::store::Write;
use crate::sudoku::Grid;

/// What a paste was opened as.
#[derive(Clone, Copy)]
pub enum Opened {
    OwnGame,
    GuestGrid,
}

/// The board that was opened from the misreading goes, unless it has been played on.
pub async fn reopen(
    session: &Session<'_>,
    opened: Opened,
    misread: Grid,
    reading: Reading,
) -> Result<Guarded<Outcome>> {
    let is_untouched = |open: &OpenGame| {
        let log = open.game().log();
        let read = Reading::from(log.setup.givens).at(misread);
        log.revision() == 0
            && log.setup.rules.is_classic()
            && misread.holds(&read.grid)
            && log.setup.position == read.playable()
    };
    match opened {
        Opened::GuestGrid => {
            let old = OpenGame::guest(session)
                .filter(|old| is_untouched(old) && policy::may_replace(session, old.game()));
            if let Some(GameRef::Guest(id)) = old.map(|old| old.id()) {
                guest::discard(session, id);
            }
            guest::open_pasted(session, reading).await
        }
        Opened::OwnGame => {
            let old = own_current(session)
                .await?
                .filter(|old| is_untouched(old) && Policy::of(old.game()).makes_way());
            let started = start_pasted(session, reading).await;
            // A saved game goes last, so that it is still there if its successor could not be saved.
            let has_failed =
                matches!(started, Err(Error::Store(_)) | Ok(Guarded { answer: Err(Error::Store(_)), .. }));
            if let Some(GameRef::Saved(id)) = old.map(|old| old.id()).filter(|_| !has_failed)
                && let Err(error) =
                    session.store.write(Write::Delete { id, owner: session.user(), revision: Some(0) }).await
            {
                tracing::warn!("A misread game stays in its player's list: {error}");
            }
            started
        }
    }
}
