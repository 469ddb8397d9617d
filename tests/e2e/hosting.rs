//! Backups, upgrades, metrics, shards and PostgreSQL.

use std::fs;
use std::process::Stdio;
use std::thread::sleep;
use std::time::Duration;

use serde_json::json;

use crate::assert_mentions;
use crate::bot::{Bot, Monitor, signal};
use crate::database::Database;
use crate::discord::Discord;
use crate::home::Home;
use crate::puzzles::{SMALL, SMALL_AFTER_ONE_MOVE};

/// Written by `play`, with `1.txt` as its input.
#[test]
fn a_store_of_the_first_format_opens_whole() {
    let home = Home::new();
    fs::write(home.path("sudoku.db"), include_bytes!("../data/stores/1.db")).unwrap();
    let shown = |script| home.run(&["play"], script).stdout;

    assert_mentions(&shown("settings"), &["Dark board is on", "Quick entry is off", "Show mistakes is on"]);
    assert_mentions(
        &shown("games"),
        &["1. Easy 4x4, rated 1.2 · 8 to fill", "2. Hard 6x6 · 25 to fill", "current"],
    );
    assert_mentions(
        &shown("resume 1\nexport"),
        &[SMALL, "4312....1234....", "4 |  ..    ..  |  .2    1.  |\n  |  3."],
    );
    assert_mentions(&shown("redo\nexport"), &["4312214312343421"]);
    assert_mentions(&shown(&format!("{}export", "undo\n".repeat(9))), &[&format!("Position:\n{SMALL}")]);
    let url = format!("sqlite://{}", home.path("sudoku.db").display());
    assert_eq!(Database::open(&url).texts("SELECT log FROM games WHERE finished <> 0").len(), 1);
}

#[test]
fn a_store_from_a_newer_release_is_refused_untouched() {
    let home = Home::new();
    home.run(&["play"], "new");
    Database::open(&format!("sqlite://{}", home.path("sudoku.db").display()))
        .run("UPDATE _sqlx_migrations SET version = 9999 WHERE version = 1; PRAGMA journal_mode = DELETE");
    let before = fs::read(home.path("sudoku.db")).unwrap();

    let run = home.run(&["play"], "new");
    assert_eq!(run.status, 1);
    assert_mentions(&run.stderr, &["newer release"]);
    assert!(fs::read(home.path("sudoku.db")).unwrap() == before);
}

/// Backs up a running bot, and goes on from the copy in another.
fn check_backup(destination: impl FnOnce(&Home) -> String) {
    let (discord, later) = (Discord::start(), Discord::start());
    let bot = Bot::start(&discord);
    let ann = discord.person("ann");
    ann.slash("new", json!({"grid": SMALL}));
    ann.place(1, 2, 3);

    let destination = destination(&bot.home);
    assert_eq!(bot.home.run(&["backup", &destination], "").status, 0);
    ann.place(1, 4, 2);
    let again = bot.home.run(&["backup", &destination], "");
    assert!(again.status == 1 && again.stderr.contains("never overwrites"), "{again:?}");

    let _restored = Bot::start_with(&later, &format!("DATABASE_URL={destination}"));
    assert_eq!(ann.also_in(&later).slash("resume", json!({})).grid(), SMALL_AFTER_ONE_MOVE);
}

#[test]
fn a_backup_is_made_while_the_bot_runs() {
    check_backup(|home| format!("sqlite://{}", home.path("copy.db").display()));
    let home = Home::new();
    assert_mentions(&home.run(&["backup", "copy.db"], "").stderr, &["no store"]);
    assert!(!home.path("sudoku.db").exists() && !home.path("copy.db").exists());
}

#[test]
fn an_interrupted_backup_leaves_nothing_behind() {
    let home = Home::new();
    home.run(&["play"], "new");
    Database::open(&format!("sqlite://{}", home.path("sudoku.db").display())).run(
        "WITH RECURSIVE ids(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM ids WHERE n < 300000)
         INSERT INTO members (server, player) SELECT 1, n FROM ids",
    );
    fs::create_dir(home.path("copies")).unwrap();
    let files = || fs::read_dir(home.path("copies")).unwrap().flatten();
    for name in ["INT", "TERM"] {
        let mut backup =
            home.command().args(["backup", "copies/copy.db"]).stderr(Stdio::null()).spawn().unwrap();
        while !files().any(|file| file.metadata().is_ok_and(|file| file.len() > 0)) {
            assert_eq!(backup.try_wait().unwrap(), None);
            sleep(Duration::from_millis(5));
        }
        signal(backup.id(), name);
        assert_eq!(backup.wait().unwrap().code(), Some(1));
        assert_eq!(files().count(), 0);
    }
}

#[test]
fn processes_that_start_together_on_a_new_file_all_run() {
    for _ in 0..10 {
        let home = Home::new();
        let start =
            |_| home.command().arg("play").stdin(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
        for process in [(); 3].map(start) {
            let output = process.wait_with_output().unwrap();
            assert!(output.status.success(), "{output:?}");
        }
    }
}

#[test]
#[cfg(unix)]
fn only_its_owner_can_read_the_store() {
    use std::os::unix::fs::PermissionsExt;
    crate::bot::with_game("", |_, bot, _| {
        bot.home.run(&["backup", "copy.db"], "");
        for name in ["sudoku.db", "sudoku.db-wal", "sudoku.db-shm", "copy.db"] {
            assert_eq!(
                fs::metadata(bot.home.path(name)).unwrap().permissions().mode() & 0o777,
                0o600,
                "{name}"
            );
        }
    });
}

#[test]
#[ignore = "needs TEST_POSTGRES_URL"]
fn a_backup_is_the_way_to_postgres() {
    check_backup(|_| Database::on_postgres().2);
}

#[test]
#[ignore = "needs TEST_POSTGRES_URL"]
fn two_processes_on_postgres_serve_one_player() {
    let (dms, servers, (.., url)) = (Discord::start(), Discord::start(), Database::on_postgres());
    let start =
        |discord, shards| Bot::start_with(discord, &format!("DATABASE_URL={url}\nDISCORD_SHARDS={shards}"));
    let bots = [start(&dms, "0/2"), start(&servers, "1/2")];
    let in_server = servers.person("ann");
    let in_dm = in_server.also_in(&dms).in_dm();

    in_server.slash("blank", json!({}));
    in_dm.say(&format!("new {SMALL}"));
    assert_eq!(in_server.place(1, 2, 3).grid(), SMALL_AFTER_ONE_MOVE);
    let moves = [(in_dm, "142"), (in_server, "212"), (in_dm, "221"), (in_server, "234")];
    for sent in moves.map(|(ann, list)| ann.begin("moves", json!({"list": list}))) {
        assert_mentions(&sent.answer().unwrap().text, &["Placed"]);
    }
    assert_eq!(in_dm.say("resume").grid(), "4312214.123.....");
    let credentials = url.split_once('@').unwrap().0;
    assert!(bots.into_iter().all(|bot| !bot.stop().contains(credentials)));
}

#[test]
#[ignore = "needs TEST_POSTGRES_URL"]
fn the_bot_recovers_when_postgres_comes_back() {
    let (discord, (mut server, name, url)) = (Discord::start(), Database::on_postgres());
    let _bot = Bot::start_with(&discord, &format!("DATABASE_URL={url}"));
    let ann = discord.person("ann");
    ann.slash("new", json!({"grid": SMALL}));

    server.run(&format!("ALTER DATABASE {name} ALLOW_CONNECTIONS false"));
    server.run(&format!(
        "SELECT pg_terminate_backend(pid, 10000) FROM pg_stat_activity WHERE datname = '{name}'"
    ));
    assert_mentions(&ann.place(1, 4, 2).text, &["not saved"]);
    server.run(&format!("ALTER DATABASE {name} ALLOW_CONNECTIONS true"));
    assert_eq!(ann.place(1, 2, 3).grid(), SMALL_AFTER_ONE_MOVE);
}

#[test]
fn a_process_takes_the_shards_that_it_is_given() {
    for (settings, shard) in [("", json!([0, 1])), ("DISCORD_SHARDS=2-3/8", json!([2, 8]))] {
        let discord = Discord::start();
        let _bot = Bot::start_with(&discord, settings);
        assert_eq!(discord.shard(), shard);
    }
}

#[test]
fn health_and_metrics_are_served_on_request() {
    let monitor = Monitor::new();
    let discord = Discord::start();
    let bot = Bot::start_with(&discord, &monitor.setting());
    let ann = discord.person("ann");
    ann.slash("help", json!({}));
    assert_mentions(&monitor.get("/healthz"), &["200 OK"]);

    Database::open(&bot.database_url()).run("DROP TABLE players");
    ann.slash("new", json!({}));
    assert_mentions(&monitor.get("/healthz"), &["503", "database"]);
    assert_mentions(
        &monitor.get("/metrics"),
        &[
            "sudoku_requests_total{kind=\"command\"} 2",
            "sudoku_errors_total{source=\"database\"} 1",
            "sudoku_request_duration_seconds_bucket",
            "sudoku_shards_connected 1",
        ],
    );
}
