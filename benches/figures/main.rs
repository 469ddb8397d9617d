//! The figures of `docs/performance.md`. `cargo bench -- picture` runs only the groups so named.
//!
//! The targets are about the slowest cases, so this reports percentiles, which criterion does not.

mod games;
mod pastes;
mod pictures;
mod solver;
mod timing;

fn main() {
    let groups: [(&str, fn()); _] = [
        ("paste", pastes::run),
        ("picture", pictures::run),
        ("new", games::new_games),
        ("counts", solver::counts),
        ("hint", solver::hints),
    ];
    let wanted: Vec<_> = std::env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    for (name, run) in groups {
        if wanted.is_empty() || wanted.iter().any(|arg| arg == name) {
            println!("\n{name}");
            run();
        }
    }
}
