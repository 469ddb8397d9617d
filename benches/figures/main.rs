//! The figures of `docs/performance.md`. `cargo bench -- picture` runs only the groups so named.
//!
//! The targets are about the slowest cases, so this reports percentiles, which criterion does not.

mod baseline;
mod daily_posts;
mod games;
mod pastes;
mod peers;
mod pictures;
mod place;
mod postgres;
mod reading;
mod solver;
mod timing;
mod variants;
mod web;

#[path = "../../tests/e2e"]
#[allow(dead_code, unused_imports, reason = "the tests use more of their rig than the benchmarks do")]
mod rig {
    pub mod bot;
    pub mod database;
    pub mod discord;
    pub mod home;
    pub mod page;
    pub mod puzzles;
    pub mod relay;
}

use rig::{bot, database, discord, home, page, puzzles, relay};

fn main() {
    let groups: [(&str, fn()); _] = [
        ("paste", pastes::run),
        ("picture", pictures::run),
        ("new", games::new_games),
        ("counts", solver::counts),
        ("hint", solver::hints),
        ("practice", solver::exercises),
        ("solve", peers::solving),
        ("generate", peers::generating),
        ("variants", variants::generating),
        ("killers", variants::solving),
        ("new-variants", games::new_variants),
        ("place", place::run),
        ("sustained", games::sustained),
        ("postgres", postgres::run),
        ("coop", postgres::coop),
        ("scale", games::scale),
        ("long", games::long_games),
        ("reading", reading::run),
        ("web", web::run),
        ("posts", daily_posts::run),
        ("results", games::results),
    ];
    let wanted: Vec<_> = std::env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    for (name, run) in groups {
        if wanted.is_empty() || wanted.iter().any(|arg| arg == name) {
            println!("\n{name}");
            run();
        }
    }
}
