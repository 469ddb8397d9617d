//! Serving a pasted grid for whatever it was sent for.

use super::button_id::{PageNumber, Purpose};
use super::screens::{self, Viewer, board, scan};
use super::{Message, Press, Reply, Served, refuse};
use crate::app::games::{self, Outcome};
use crate::app::paste::{self, Found, HintKind, Opened, Paste, PasteState};
use crate::app::ranked::fairness::{Guarded, Secrecy};
use crate::app::shared::guest;
use crate::app::{self, Refusal, Session};
use crate::import::{self, ReadError, Reading};
use crate::sudoku::Grid;
use crate::text::Text;

pub async fn serve(session: &Session<'_>, paste: Paste, purpose: Purpose) -> Served {
    if purpose == Purpose::Blank {
        // Before reading, or the refusal would offer Fix.
        guest::check_may_open(session)?;
    }
    Ok(match paste::read(session, paste).await? {
        Found::Text(reading) => answer(session, *reading, purpose).await,
        Found::Picture(read) => {
            let reply = match read.reading() {
                Ok(reading) => answer(session, reading, purpose).await,
                Err(clash) => refuse(session, Refusal::Misread(clash)),
            };
            reply.map(|message| scan::with_reading(Viewer::of(session), message, read, purpose))
        }
    })
}

pub async fn answer(session: &Session<'_>, reading: Reading, purpose: Purpose) -> Reply {
    match purpose {
        Purpose::Solve | Purpose::Bare => guarded(session, paste::solve(session, reading).await, |solved| {
            Reply::Post(screens::paste::solution(
                Viewer::of(session),
                reading,
                solved,
                purpose == Purpose::Bare,
            ))
        }),
        Purpose::Hint => hint(session, reading.into(), HintKind::Move, Reply::Post).await,
        Purpose::Nudge => hint(session, reading.into(), HintKind::Nudge, Reply::Post).await,
        Purpose::New => opened(session, games::start_pasted(session, reading).await),
        Purpose::Blank => opened(session, guest::open_pasted(session, reading).await),
    }
}

pub async fn next_hint(session: &Session<'_>, state: PasteState) -> Reply {
    hint(session, state, HintKind::Move, Reply::Update).await
}

pub async fn why(session: &Session<'_>, state: PasteState, page: PageNumber) -> Reply {
    let turn_to = |page| Press::WhyPaste(Box::new(state), Some(page));
    guarded(session, paste::retrace_hint(session, state).await, |hint| {
        screens::why::page(Viewer::of(session), &hint, state.paste.grid.filled(), page, turn_to)
    })
}

/// Serves the text from Fix. If that is refused too, it can be fixed again from where it got to.
pub async fn correct(session: &Session<'_>, misread: Grid, text: String, purpose: Purpose) -> Served {
    let read = paste::read_with(session, text, import::read_text).await?;
    let got_to = match &read {
        Ok(reading) => reading.grid,
        Err(ReadError::Duplicate { grid, .. }) => **grid,
        Err(_) => misread,
    };
    let reply = match (read, purpose) {
        (Ok(reading), Purpose::New) => {
            opened(session, paste::reopen(session, Opened::OwnGame, misread, reading).await)
        }
        (Ok(reading), Purpose::Blank) => {
            opened(session, paste::reopen(session, Opened::GuestGrid, misread, reading).await)
        }
        // The answer to a picture was private, so the answer to its correction is too.
        (Ok(reading), _) => {
            answer(session, reading, purpose).await.map(|message| Message { private: true, ..message })
        }
        (Err(error), _) => refuse(session, Refusal::Unreadable(error)),
    };
    Ok(match reply {
        Reply::Refuse(refusal) => Reply::Refuse(scan::with_fix(refusal, got_to, purpose)),
        answer => answer,
    })
}

/// Shows a board that was opened from a paste.
pub fn opened(session: &Session, outcome: app::Result<Guarded<Outcome>>) -> Reply {
    guarded(session, outcome, |outcome| Reply::Post(board::after(Viewer::of(session), &outcome)))
}

async fn hint(
    session: &Session<'_>,
    state: PasteState,
    kind: HintKind,
    reply: fn(Message) -> Reply,
) -> Reply {
    let hinted = paste::hint(session, state).await;
    guarded(session, hinted, |hinted| reply(screens::paste::hint(Viewer::of(session), state, hinted, kind)))
}

/// Shows an answer or its refusal, in private and with the reason if it must be kept from others.
fn guarded<T>(session: &Session, guarded: app::Result<Guarded<T>>, show: impl FnOnce(T) -> Reply) -> Reply {
    let Guarded { answer, secrecy } =
        guarded.unwrap_or_else(|error| Guarded { answer: Err(error), secrecy: None });
    let reply = answer.map_or_else(|error| refuse(session, error), show);
    let secret = |message: Message, secrecy: Secrecy| Message {
        text: Text::lines([message.text, secrecy.into()]),
        private: true,
        ..message
    };
    match (reply, secrecy) {
        // The message whose button was pressed may be public, so the answer goes in a new one.
        (Reply::Post(message) | Reply::Update(message), Some(secrecy)) => {
            Reply::Post(secret(message, secrecy))
        }
        (Reply::Refuse(message), Some(secrecy)) if secrecy != Secrecy::Unchecked => {
            Reply::Refuse(secret(message, secrecy))
        }
        (reply, _) => reply,
    }
}
