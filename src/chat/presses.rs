//! Serving buttons and forms.

use super::button_id::{Go, Key, Purpose, RaceKey};
use super::keypad::Selection;
use super::screens::board::{self, Panel, Scene};
use super::screens::{self, Viewer};
use super::{Message, Press, Problem, Reply, Served, commands, parse, pastes};
use crate::app::games::{self, GameRef, GameView, Intent, Op};
use crate::app::ranked::daily;
use crate::app::ranked::race::{self, Entered};
use crate::app::shared::coop::{self, Replaced};
use crate::app::shared::guest;
use crate::app::{Refusal, Replacement, Session, settings, sign_in};
use crate::game::RaceId;
use crate::text::{Text, say};

/// `message` is the ID of the one that the button is on.
pub async fn press(session: &Session<'_>, press: Press, message: Option<u64>) -> Served {
    let viewer = Viewer::of(session);
    Ok(match press {
        Press::Board(game, selection, key) => {
            board_key(session, &games::view(session, game).await?, selection, key).await?
        }
        Press::Paste(purpose, grid) => Reply::Form(screens::scan::form(purpose, grid.map(|grid| *grid))),
        Press::HintPaste(state) => pastes::next_hint(session, *state).await,
        Press::WhyPaste(state, page) => pastes::why(session, *state, page).await,
        Press::PlayPaste(reading) => pastes::answer(session, *reading, Purpose::New).await,
        Press::StartOver(Replacement::Guest(old, wanted)) => {
            Reply::Update(board::after(viewer, &guest::start_over(session, old, *wanted).await?))
        }
        Press::StartOver(Replacement::Coop(old, size, level)) => {
            match coop::start_over(session, old, size, level).await? {
                (outcome, Replaced::Game) => Reply::Update(board::after(viewer, &outcome)),
                // The button was on a private refusal, which is no place for everyone's board.
                (outcome, Replaced::Unreadable) => Reply::Post(board::after(viewer, &outcome)),
            }
        }
        Press::Race(id, key) => race_key(session, id, key, message).await?,
        Press::Resume(game) => Reply::Post(commands::resume(session, GameRef::Saved(game)).await?),
        Press::AskToDelete(game) => Reply::Update(match games::find(session, game).await? {
            Some(game) => screens::games::ask_to_delete(&game),
            None => commands::list(session, say!("deleted-already")).await?,
        }),
        Press::Delete(game) => {
            games::delete(session, game).await?;
            Reply::Update(commands::list(session, say!("deleted")).await?)
        }
        Press::Games => Reply::Update(commands::list(session, Text::Empty).await?),
        Press::Set(setting, on) => {
            Reply::Update(screens::settings::message(settings::set(session, setting, on).await?))
        }
        Press::Forget => {
            settings::forget(session).await?;
            Reply::Update(Message::private(say!("forgotten")))
        }
        Press::Cancel => Reply::Update(Message::private(say!("cancelled"))),
    })
}

pub async fn submit(session: &Session<'_>, form: Press, text: String) -> Served {
    match form {
        Press::Board(game, selection, Key::Go(Go::Type)) => {
            let view = games::view(session, game).await?;
            act(session, &view, selection, Intent::Typed(parse::moves(&text).map_err(Problem::Typed)?)).await
        }
        Press::Paste(purpose, None) => pastes::serve(session, text.as_str().into(), purpose).await,
        Press::Paste(purpose, Some(misread)) => pastes::correct(session, *misread, text, purpose).await,
        _ => Err(Refusal::Senseless.into()),
    }
}

async fn board_key(session: &Session<'_>, view: &GameView, selection: Option<Selection>, key: Key) -> Served {
    let viewer = Viewer::of(session);
    if !matches!(key, Key::Go(Go::Again | Go::Share) | Key::Why(..)) {
        view.board.check_unfinished().map_err(Refusal::Illegal)?;
    }
    match key {
        Key::Tap(tap) => match selection.ok_or(Refusal::Senseless)?.after(tap) {
            (next, Some(one)) => act(session, view, Some(next), Intent::Move(one)).await,
            (next, None) => Ok(Reply::Update(board::copy(viewer, view, Some(next), Scene::default()))),
        },
        Key::Do(op) => act(session, view, selection, Intent::Do(op)).await,
        Key::Go(key) => go(session, view, selection, key).await,
        Key::Why(entry, page) => {
            let (hint, givens) = games::retrace_hint(session, view.id, entry).await?;
            let turn_to = |page| Press::Board(view.id, None, Key::Why(entry, Some(page)));
            Ok(screens::why::page(viewer, &hint, givens, page, turn_to))
        }
        // Its button is on a private refusal, which is no place for the board.
        Key::Replace(cell, digit) => {
            commands::act(session, view.id, Intent::Replace(cell, digit)).await.map(Reply::Post)
        }
    }
}

async fn go(session: &Session<'_>, view: &GameView, selection: Option<Selection>, go: Go) -> Served {
    let viewer = Viewer::of(session);
    let show = |scene| Reply::Update(board::copy(viewer, view, selection, scene));
    Ok(match go {
        Go::Back => show(Scene::default()),
        Go::More => show(Scene { panel: Panel::More, ..Scene::default() }),
        Go::AskToSolve if view.board.is_solution_shown() => {
            act(session, view, selection, Intent::Do(Op::Solve)).await?
        }
        Go::AskToSolve => show(Scene::asking_to_solve(view)),
        Go::Pad => Reply::Post(board::copy(viewer, view, Some(Selection::default()), Scene::default())),
        Go::Type => Reply::Form(board::moves_form(view, selection)),
        Go::Share => {
            Reply::Post(screens::daily::share(viewer, session.user(), daily::share(session, view.id).await?))
        }
        Go::Export => Reply::Post(board::export(view)),
        Go::Dm => commands::send_to_dm(session, view.id).await?,
        Go::Open => {
            let link = sign_in::link(session).await?;
            // The page opens on the game that the player's commands go to, in whichever process it is served.
            games::resume(session, view.id).await?;
            Reply::Launch(screens::web_link(link))
        }
        Go::Play => pastes::opened(session, games::start_from_guest(session, view.id).await),
        Go::Again => Reply::Post(board::after(viewer, &games::start_again(session, view.id).await?)),
    })
}

/// Acts on a game, and shows it in the message whose button was pressed.
async fn act(session: &Session<'_>, view: &GameView, selection: Option<Selection>, intent: Intent) -> Served {
    let viewer = Viewer::of(session);
    let outcome = games::act(session, view.id, intent).await?;
    Ok(Reply::Update(board::copy(viewer, &outcome.view, selection, Scene::of(&outcome.events, viewer.venue))))
}

async fn race_key(session: &Session<'_>, id: RaceId, key: RaceKey, message: Option<u64>) -> Served {
    let entered = match key {
        RaceKey::Join => race::join(session, id).await?,
        RaceKey::Board => race::enter(session, id).await?,
        RaceKey::Start => Entered::Race(race::start(session, id, message).await?),
        RaceKey::Refresh => Entered::Race(race::view(session, id).await?),
    };
    Ok(match entered {
        Entered::Board(outcome) => Reply::Post(board::after(Viewer::of(session), &outcome)),
        Entered::Race(view) => Reply::Update(screens::race::message(&view)),
    })
}
