//! PostgreSQL at some distance, on a bad day.

use std::thread::sleep;
use std::time::Duration;

use itertools::Itertools;
use serde_json::json;

use crate::assert_mentions;
use crate::bot::{Bot, with_game};
use crate::database::Database;
use crate::discord::Discord;
use crate::puzzles::SMALL;
use crate::relay::Relay;

const DISTANCE: Duration = Duration::from_millis(1);

#[test]
#[ignore = "needs TEST_POSTGRES_URL"]
fn a_lock_under_load_costs_no_connection_and_leaves_no_backlog() {
    let (discord, (.., url)) = (Discord::start_forgetful(), Database::on_postgres());
    let relay = Relay::start(&url, DISTANCE);
    let _bot = Bot::start_with(&discord, &format!("DATABASE_URL={}", relay.url));
    let at_start = relay.connections_opened();
    let people = (0..50).map(|_| discord.person("someone")).collect_vec();
    people.iter().for_each(|person| drop(person.slash("new", json!({"grid": SMALL}))));
    let play = |moves| {
        let movers = people.iter().cycle().take(moves).inspect(|_| sleep(Duration::from_millis(10)));
        movers.map(|person| person.begin("note", json!({"row": 1, "column": 2, "values": "3"}))).collect_vec()
    };

    let mut database = Database::open(&url);
    for mode in ["EXCLUSIVE", "ACCESS EXCLUSIVE"] {
        database.run(&format!("BEGIN; LOCK games IN {mode} MODE"));
        let during = play(200);
        database.run("ROLLBACK");
        play(100);
        play(50).iter().for_each(|sent| assert_mentions(&sent.answer().unwrap().text, &["saved", "r1c2"]));
        assert_mentions(&during[0].answer().unwrap().text, &["not saved"]);
    }
    assert!(relay.connections_opened() - at_start <= 9);
}

#[test]
#[ignore = "needs TEST_POSTGRES_URL"]
fn connections_that_a_router_has_forgotten_cost_no_move() {
    let relay = Relay::start(&Database::on_postgres().2, DISTANCE);
    with_game(&format!("DATABASE_URL={}", relay.url), |_, _bot, ann| {
        relay.forget_connections();
        // Long enough to count as idle.
        sleep(Duration::from_millis(200));
        assert_mentions(&ann.place(1, 2, 3).text, &["Placed"]);
        assert_mentions(&ann.place(1, 4, 2).text, &["Placed"]);
    });
}

#[test]
#[ignore = "needs TEST_POSTGRES_URL"]
fn a_read_only_spell_ends_with_its_cause() {
    let (mut server, name, url) = Database::on_postgres();
    with_game(&format!("DATABASE_URL={url}"), |_, _bot, ann| {
        server.run(&format!("ALTER DATABASE {name} SET default_transaction_read_only = on"));
        server.run(&format!(
            "SELECT pg_terminate_backend(pid, 10000) FROM pg_stat_activity WHERE datname = '{name}'"
        ));
        assert_mentions(&ann.place(1, 4, 2).text, &["not saved"]);
        server.run(&format!("ALTER DATABASE {name} RESET default_transaction_read_only"));
        assert_mentions(&ann.place(1, 2, 3).text, &["Placed"]);
    });
}
