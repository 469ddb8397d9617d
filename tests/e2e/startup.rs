//! What whoever runs the bot sees: its commands, its log, and its reasons for not starting.

use serde_json::json;

use crate::assert_mentions;
use crate::bot::{Bot, HURRIED, run_to_exit};
use crate::discord::{BOT_ID, Discord, Fault, INTERACTION_TOKEN_PREFIX, TOKEN};
use crate::home::Home;
use crate::puzzles::SMALL;

#[test]
fn commands_work_everywhere_without_a_privileged_intent() {
    const MEMBERS_PRESENCES_AND_CONTENT: u64 = 1 << 1 | 1 << 8 | 1 << 15;
    let discord = Discord::start();
    let _bot = Bot::start(&discord);

    let commands = discord.commands();
    for name in "new place erase undo redo hint solve resume games dm blank quit help forget".split(' ') {
        assert!(commands.iter().any(|command| command["name"] == name), "/{name} is missing");
    }
    for command in commands.iter().filter(|command| command["name"] != "setup") {
        assert_eq!(command["contexts"], json!([0, 1, 2]), "{command}");
        assert_eq!(command["integration_types"], json!([0, 1]), "{command}");
    }
    assert_eq!(discord.intents() & MEMBERS_PRESENCES_AND_CONTENT, 0);
}

#[test]
fn the_log_opens_with_the_invite_link_and_the_database() {
    let discord = Discord::start();
    let mut bot = Bot::start(&discord);
    let database = bot.home.path("sudoku.db").display().to_string();

    for (log, is_new) in [(bot.restart(), true), (bot.stop(), false)] {
        let opening = |text: &str| {
            let line = log.lines().take(5).find(|line| line.contains(text));
            line.unwrap_or_else(|| panic!("{text} is not in the first lines of:\n{log}"))
        };
        assert_mentions(opening("https://discord.com/oauth2/authorize"), &[&format!("client_id={BOT_ID}")]);
        let words = opening(&database).replace(&database, "").to_lowercase();
        assert_eq!(words.contains("new"), is_new, "{log}");
    }
}

#[test]
fn no_token_reaches_even_the_fullest_log() {
    let discord = Discord::start();
    let bot = Bot::start_with(&discord, "RUST_LOG=trace");
    let ann = discord.person("ann");
    ann.close_dms();
    let board = ann.slash("new", json!({"grid": SMALL}));
    ann.press(&board, "Hint");
    ann.slash("dm", json!({}));
    ann.slash("undo", json!({}));
    discord.wait_for_deletion(&board);

    let log = bot.stop();
    assert_mentions(&log, &["sudoku.db"]);
    let leak = log.lines().find(|line| line.contains(TOKEN) || line.contains(INTERACTION_TOKEN_PREFIX));
    assert_eq!(leak, None);
}

/// Starts the bot with this `.env`, and expects it to end on one line that holds these words.
#[track_caller]
fn check_refuses_to_start(settings: &str, words: &[&str]) {
    let home = Home::new();
    home.write(".env", settings);
    home.write("notes.txt", "This file is not a database.");

    let (status, log) = run_to_exit(&Discord::start(), &home);
    assert_eq!(status.code(), Some(1), "{log}");
    assert_mentions(log.lines().last().unwrap_or_default(), words);
    for noise in ["panicked", "Error {", "Error(", "not-a-real-token"] {
        assert!(!log.contains(noise), "{log}");
    }
}

#[test]
fn a_missing_token_is_explained() {
    check_refuses_to_start("", &["DISCORD_TOKEN", "play"]);
    check_refuses_to_start("DISCORD_TOKEN=", &["DISCORD_TOKEN", "play"]);
}

#[test]
fn a_rejected_token_is_explained() {
    check_refuses_to_start(&format!("DISCORD_TOKEN={TOKEN}-revoked"), &["Discord", "token"]);
}

#[test]
fn a_database_that_cannot_be_opened_is_explained() {
    for path in ["notes.txt", "notes.txt/sudoku.db"] {
        check_refuses_to_start(
            &format!("DISCORD_TOKEN={TOKEN}\nDATABASE_URL=sqlite://{path}"),
            &["database", path],
        );
    }
}

#[test]
fn a_wrong_setting_is_named() {
    for name in ["DISCORD_SHARDS", "METRICS_ADDR", "DATABASE_URL", "PICTURE_MEMORY_MIB", "RUST_LOG"] {
        check_refuses_to_start(&format!("DISCORD_TOKEN={TOKEN}\n{name}=nonsense"), &[name]);
    }
}

#[test]
fn commands_are_written_only_when_they_have_changed_and_the_entry_point_is_kept() {
    let discord = Discord::start();
    let launch = json!({"id": "7", "type": 4, "name": "launch", "description": "Launch", "handler": 2});
    discord.with(|world| world.commands.push(launch));
    let mut bot = Bot::start(&discord);
    let writes = || discord.with(|world| world.count("PUT commands"));
    bot.restart();
    assert_eq!(writes(), 1);
    discord.with(|world| world.commands[0]["options"][0]["required"] = true.into());
    bot.restart();
    assert_eq!(writes(), 2);
    assert_eq!(discord.commands().last().unwrap()["handler"], 2);
}

#[test]
fn the_bot_carries_on_with_old_commands_when_new_ones_are_refused() {
    let discord = Discord::start();
    let mut bot = Bot::start_with(&discord, HURRIED);
    discord.with(|world| world.commands.retain(|command| command["name"] != "undo"));
    for fault in [Fault::RateLimit(432.0), Fault::Answer(400, 50035)] {
        discord.fail("PUT commands", fault);
        bot.restart();
        discord.wait_for_faults();
        assert_eq!(discord.person("ann").slash("new", json!({"grid": SMALL})).grid(), SMALL);
    }
    discord.fail("PUT commands", Fault::RateLimit(1.0));
    assert_mentions(&bot.restart(), &["carries on"]);
    discord.wait_until("the new command", |world| {
        world.commands.iter().any(|command| command["name"] == "undo")
    });
}

#[test]
fn settings_in_the_portal_that_would_silence_the_bot_are_named() {
    let discord = Discord::start();
    let scopes = |scopes| json!({"0": {"oauth2_install_params": {"scopes": scopes}}});
    discord.with(|world| {
        world.application["integration_types_config"] = scopes(json!(["applications.commands", "bot"]))
    });
    let mut bot = Bot::start(&discord);
    discord.with(|world| {
        world.application["integration_types_config"] = scopes(json!(["applications.commands"]));
        world.application["interactions_endpoint_url"] = "https://example.com/interactions".into();
    });
    assert!(!bot.restart().contains("WARN"));
    assert_mentions(&bot.stop(), &["Interactions Endpoint URL", "Default Install Settings"]);
}

#[test]
fn quotes_that_docker_passes_on_are_no_part_of_a_setting() {
    let (discord, home) = (Discord::start(), Home::new());
    let mut command = home.command();
    command
        .env("DISCORD_TOKEN", format!("\"{TOKEN}\""))
        .env("DISCORD_API_URL", format!("'{}'", discord.url()));
    let _presence = discord.expect_bot();
    let mut bot = command.stderr(std::process::Stdio::null()).spawn().unwrap();
    let connected = std::thread::scope(|scope| scope.spawn(|| discord.wait_for_bot()).join());
    bot.kill().and_then(|()| bot.wait()).unwrap();
    assert!(connected.is_ok());
}

#[test]
fn a_misnamed_file_of_settings_is_pointed_out() {
    let home = Home::new();
    std::fs::remove_file(home.path(".env")).unwrap();
    home.write(".env.txt", &format!("DISCORD_TOKEN={TOKEN}\r\n"));
    assert_mentions(&run_to_exit(&Discord::start(), &home).1, &[".env.txt", "rename it to .env"]);
}

#[test]
#[cfg(unix)]
fn a_tilde_in_the_databases_path_is_the_home_folder() {
    let (here, home) = (Home::new(), Home::new());
    here.write(".env", "DATABASE_URL=sqlite://~/games.db");
    let run = here.command().arg("play").env("HOME", home.path("")).output().unwrap();
    assert!(run.status.success() && home.path("games.db").exists(), "{run:?}");
}
