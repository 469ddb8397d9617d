//! Practice: a fresh position, and what comes of an answer to it.
//!
//! An exercise travels in buttons and through browsers, so one that comes back may be any grid at all.

use super::course::record_visit;
use super::{Example, Lesson};
use crate::app::error::refuse;
use crate::app::ranked::fairness::check_unranked;
use crate::app::rate_limit::Cost;
use crate::app::workers::work;
use crate::app::{Refusal, Result, Session};
use crate::render::Picture;
use crate::store::Write;
use crate::sudoku::{Candidate, Clash, Digit, Digits, Exercise, Marking, Size, Technique};

/// Why an answer is not the one that was asked for.
#[derive(Clone, Copy, Debug)]
pub enum Miss {
    /// Its cell holds this digit.
    Filled(Digit),
    NotACandidate(Clash),
    /// The exercise came without it.
    RemovedAlready,
    /// It is not the cell's digit, and these are the cell's other candidates.
    WrongDigit(Digits),
    /// It is the cell's digit, which was to be removed.
    WrongRemoval,
    /// It is true, but for some other reason.
    NotByThisTechnique,
}

pub async fn start(session: &Session<'_>, technique: Technique) -> Result<Exercise> {
    Lesson::from(technique).practice().ok_or(Refusal::Senseless)?;
    session.app.rate_limiter.charge(&session.actor, Cost::HeavyWork)?;
    let mut rng = session.app.rng();
    work(session, move || Exercise::fresh(technique, &mut rng)).await
}

/// Refuses what is no exercise, and a daily's or a race's puzzle, for which this would be uncounted help.
pub async fn check(session: &Session<'_>, exercise @ Exercise { technique, grid }: Exercise) -> Result<()> {
    let is_plausible = grid.size() == Size::Nine && exercise.rules().allows(&grid);
    if !is_plausible || Lesson::from(technique).practice().is_none() {
        return refuse(Refusal::Senseless);
    }
    check_unranked(session, exercise.rules(), &grid).await
}

/// Some digits are found without candidates, and the first lessons come before those are taught.
pub fn picture(exercise @ Exercise { technique, grid }: Exercise) -> Picture {
    let candidates = exercise.candidates();
    let picture = Picture::new(exercise.rules(), &grid, grid.filled());
    match technique {
        Technique::FullHouse | Technique::HiddenSingle | Technique::LastInCage | Technique::RuleOf45 => {
            picture
        }
        _ => picture.noted(|cell| candidates.at(cell)),
    }
}

/// A right answer gives the step that the player found, and the lesson is then done.
pub async fn mark(
    session: &Session<'_>,
    exercise: Exercise,
    answer: Candidate,
) -> Result<Result<Example, Miss>> {
    check(session, exercise).await?;
    let Exercise { technique, grid } = exercise;
    let Candidate { cell, digit } = answer;
    let rules = exercise.rules();
    let miss = match work(session, move || exercise.mark(answer)).await?.ok_or(Refusal::Senseless)? {
        Marking::Right(hint) => {
            record_visit(session, technique.into(), true).await?;
            return Ok(Ok(Example::of_step(exercise, *hint)));
        }
        Marking::NotByThisTechnique => Miss::NotByThisTechnique,
        Marking::Wrong if technique.places_a_digit() => {
            Miss::WrongDigit(rules.candidates(&grid, cell) - digit)
        }
        Marking::Wrong => Miss::WrongRemoval,
        Marking::NotACandidate => match grid[cell] {
            Some(held) => Miss::Filled(held),
            None => rules.clash(&grid, cell, digit).map_or(Miss::RemovedAlready, Miss::NotACandidate),
        },
    };
    Ok(Err(miss))
}

/// Being shown an answer does not finish the lesson.
pub async fn reveal(session: &Session<'_>, exercise: Exercise) -> Result<Example> {
    check(session, exercise).await?;
    let hint = work(session, move || exercise.answer()).await?.ok_or(Refusal::Senseless)?;
    Ok(Example::of_step(exercise, hint))
}

/// The exercise that typed text answers. Only a DM and the terminal take any.
pub fn current(session: &Session) -> Option<Exercise> {
    session.player.practice.filter(|_| !session.actor.venue.has_others())
}

/// It is saved, so that not even after a restart is a typed answer taken for a move in a game.
pub async fn make_current(session: &Session<'_>, exercise: Exercise) -> Result<()> {
    if !session.actor.venue.has_others() && current(session) != Some(exercise) {
        session.store.write(Write::SetPractice(session.user(), Some(exercise.into()))).await?;
    }
    Ok(())
}

/// From now on, typed moves go to the player's game again.
pub async fn leave(session: &Session<'_>) {
    // Should the store fail, their next move is marked as an answer, which harms no game.
    if session.player.practice.is_some()
        && let Err(error) = session.store.write(Write::SetPractice(session.user(), None)).await
    {
        tracing::warn!("A practice was not left: {error}");
    }
}
