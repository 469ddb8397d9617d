//! Playing through the web board's socket, beside Discord. `tests/browser/` has the page itself.

use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::{Value, json};

use crate::assert_mentions;
use crate::bot::{Bot, with_game};
use crate::discord::Discord;
use crate::home::Home;
use crate::page::{Page, Pass, WEB_ON, grid_of, refusal};
use crate::puzzles::{SMALL, SMALL_AFTER_ONE_MOVE, SMALL_SOLUTION, moves_between};

fn moves_left(page: &Page) -> Vec<(String, u32)> {
    let moves = moves_between(&page.grid(), Home::new().run(&["solve"], &page.grid()).stdout.trim());
    moves.into_iter().map(|(row, column, digit)| (format!("r{row}c{column}"), digit)).collect()
}

fn mark(cell: &str, layer: &str, digits: &str, on: bool) -> Value {
    json!({"type": "mark", "cell": cell, "layer": layer, "digits": digits, "on": on})
}

#[test]
fn without_a_token_it_prints_links_to_the_terminals_games() {
    let home = Home::new();
    home.run(&["play"], &format!("new {SMALL}\n123\n"));
    let mut command = home.command();
    let mut server = command
        .args(["web", "--addr", "127.0.0.1:0"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    server.stdin.take().unwrap().write_all(b"\n").unwrap();
    let lines = BufReader::new(server.stdout.take().unwrap()).lines().map(Result::unwrap);
    let links: Vec<_> =
        lines.filter(|line| line.starts_with("http")).take(2).map(|link| Pass::in_link(&link)).collect();
    let grids: Vec<_> = links.iter().map(|link| Page::open(&link.clone().signed_in()).grid()).collect();
    let again = links[0].sign_in();
    server.kill().and_then(|()| server.wait()).unwrap();

    assert_eq!(grids, [SMALL_AFTER_ONE_MOVE; 2]);
    assert_mentions(&refusal(&again.body), &["used", "enter"]);
}

#[test]
fn a_game_starts_in_a_channel_goes_on_in_the_page_and_is_won_in_a_dm() {
    with_game(WEB_ON, |discord, _bot, ann| {
        let link = ann.press(&ann.screen()[0], "Open");
        assert!(link.is_ephemeral());
        let mut page =
            Page::open(&Pass::in_link(link.buttons().next().unwrap().url.as_ref().unwrap()).signed_in());
        let clash = page.place("r1c2", 4);
        assert_eq!(clash["refusal"]["cells"], json!(["r1c1", "r1c2"]));
        page.place("r1c2", 3);
        discord.wait_until("the message to follow", |world| {
            world
                .messages
                .values()
                .any(|message| !message.files.is_empty() && message.grid() == SMALL_AFTER_ONE_MOVE)
        });

        let rest = moves_between(SMALL_AFTER_ONE_MOVE, SMALL_SOLUTION);
        let rest: Vec<_> = rest.iter().map(|(row, column, digit)| format!("{row}{column}{digit}")).collect();
        assert_mentions(&ann.in_dm().say(&rest.join(" ")).text, &["you win"]);
        let won = page.wait_for(|message| message["board"]["state"] == "won");
        assert_mentions(&won["board"]["result"].to_string(), &["you win", "no help"]);
    });
}

#[test]
fn a_move_that_is_sent_again_after_a_restart_is_made_once() {
    with_game(WEB_ON, |_, mut bot, ann| {
        let session = Pass::session_of(ann);
        let mut page = Page::open(&session);
        page.place("r1c2", 3);
        page.place("r1c4", 2);
        let undo = json!({"type": "do", "game": page.board["id"], "op": "undo"});
        page.ask_as(7, undo.clone());
        bot.restart();

        let mut page = Page::open(&Pass { address: Pass::link_of(ann).address, ..session });
        assert_eq!(grid_of(&page.ask_as(7, undo.clone())["board"]), SMALL_AFTER_ONE_MOVE);
        assert_eq!(grid_of(&page.ask_as(8, undo)["board"]), SMALL);
    });
}

#[test]
fn marks_and_colours_are_saved_and_undone_as_one_and_a_message_shows_the_marks_as_notes() {
    with_game(WEB_ON, |_, mut bot, ann| {
        let marks = [
            mark("r2c1", "centre", "2", true),
            mark("r2c1", "corner", "3", true),
            mark("r1c1", "colour", "14", true),
        ];
        let mut page = Page::open(&Pass::session_of(ann));
        page.edit(json!(marks));
        assert_eq!(page.edit(json!(marks))["board"]["revision"], 1);
        assert_mentions(&refusal(&page.edit(json!([mark("r2c1", "corner", "4", true)]))), &["already in"]);
        bot.restart();

        let mut page = Page::open(&Pass::session_of(ann));
        assert_eq!(page.board["cells"][0], json!({"box": 1, "digit": 4, "ink": "given", "colour": "14"}));
        assert_eq!(page.board["cells"][4], json!({"box": 1, "centre": "2", "corner": "3"}));
        assert_mentions(&ann.in_dm().say("note r2c1 3").text, &["notes at r2c1: 2."]);
        page.act("undo");
        page.act("undo");
        assert_eq!(
            [&page.board["cells"][0]["colour"], &page.board["cells"][4]],
            [&Value::Null, &json!({"box": 1})]
        );
    });
}

#[test]
fn a_ranked_game_never_pauses_and_shows_no_mistake() {
    with_game(WEB_ON, |_, _bot, ann| {
        let mut page = Page::open(&Pass::session_of(ann));
        page.ask(json!({"type": "set", "setting": "show-mistakes", "on": true}));
        assert_eq!(page.place("r2c1", 3)["board"]["cells"][4]["ink"], "error");
        let paused = page.act("pause");
        assert_eq!(
            (&paused["board"]["state"], &paused["board"]["clock"]["runsFor"]),
            (&json!("paused"), &json!(0))
        );

        page.ask(json!({"type": "daily", "level": "easy"}));
        assert_mentions(&refusal(&page.act("pause")), &["never stops"]);
        let (puzzle, moves) = (page.grid(), moves_left(&page));
        let mut wrong = moves.iter().flat_map(|(cell, right)| {
            (1..=9).filter(move |digit| digit != right).map(move |digit| (cell, digit))
        });
        assert!(wrong.any(|(cell, digit)| page.place(cell, digit)["board"].is_object()));
        assert!(!page.board.to_string().contains("error"));
        // An empty paste, with the daily passed off as the position that hints have led to.
        let smuggled =
            json!({"type": "explain-paste", "paste": {"grid": ".".repeat(81), "notes": {}}, "grid": puzzle});
        assert_mentions(&page.ask(smuggled)["said"].to_string(), &["counts as help"]);
        let paste = json!({"grid": puzzle, "notes": {}});
        assert_mentions(
            &refusal(&page.ask(json!({"type": "play-paste", "paste": paste}))),
            &["daily", "counts as help"],
        );
    });
}

#[test]
fn a_coop_game_is_live_between_pages_messages_and_processes() {
    let store = Home::new();
    let settings = format!("{WEB_ON}\nDATABASE_URL=sqlite://{}", store.path("shared.db").display());
    let [here, there] = [(); 2].map(|()| Discord::start());
    let _bots = [&here, &there].map(|discord| Bot::start_with(discord, &settings));
    let [ann, bob, cat] = ["<b>ann</b>", "bob", "cat"].map(|name| here.person(name));
    let message = ann.slash("coop", json!({"size": "4x4"}));
    let [mut anns, mut bobs, mut cats] =
        [ann, bob, cat.also_in(&there)].map(|person| Page::open(&Pass::session_of(person)));
    let moves = moves_left(&anns);

    anns.ask(json!({"type": "open-race", "size": "4x4", "level": "easy"}));
    anns.send(json!({"type": "cursor", "cells": ["r2c3", "r9c9"]}));
    let people = bobs.wait_for(|message| message["people"][0]["cells"] == json!(["r2c3"]));
    assert_eq!(people["people"][0]["name"], "<b>ann</b>");

    anns.place(&moves[0].0, moves[0].1);
    cats.wait_for(|message| grid_of(&message["board"]) == anns.grid());
    here.wait_for_text(&message, |text| text.contains(&moves[0].0));
    let other_digit = moves[0].1 % 4 + 1;
    assert_mentions(&refusal(&bobs.place(&moves[0].0, other_digit)), &["changed just before"]);

    cats.place(&moves[1].0, moves[1].1);
    anns.wait_for(|message| grid_of(&message["board"]) == cats.grid());
    anns.act("undo");
    assert_eq!(moves_left(&anns), [&moves[..1], &moves[2..]].concat());

    let another = json!({"type": "coop", "size": "6x6", "level": "easy"});
    assert!(bobs.ask(another.clone())["startOver"].is_null());
    let start_over = anns.ask(another)["startOver"].clone();
    assert_eq!(anns.ask(start_over)["board"]["side"], 6);
    bobs.wait_for(|message| message["type"] == "gone");
}

#[test]
fn a_race_shows_progress_and_never_another_board() {
    let discord = Discord::start();
    let _bot = Bot::start_with(&discord, WEB_ON);
    let [mut ann, mut bob] = ["ann", "bob"].map(|name| Page::open(&Pass::session_of(discord.person(name))));
    ann.ask(json!({"type": "open-race", "size": "4x4", "level": "easy"}));
    let race = bob.wait_for(|message| message["people"][0]["race"].is_string())["people"][0]["race"].clone();
    bob.ask(json!({"type": "join-race", "race": race}));
    assert_mentions(&refusal(&bob.ask(json!({"type": "start-race", "race": race}))), &["only the one"]);
    ann.ask(json!({"type": "start-race", "race": race}));
    for page in [&mut ann, &mut bob] {
        assert!(page.ask(json!({"type": "enter-race", "race": race}))["board"].is_null());
    }
    for page in [&mut ann, &mut bob] {
        page.wait_for(|message| message["race"]["stage"] == "running");
        page.ask(json!({"type": "enter-race", "race": race}));
    }
    let (puzzle, since) = (bob.grid(), bob.heard.len());
    for (cell, digit) in moves_left(&ann) {
        ann.place(&cell, digit);
    }
    let standings = bob.wait_for(|message| message["race"]["racers"][0]["state"] == "finished");
    assert_eq!(standings["race"]["racers"][0]["name"], "ann");

    for request in ["watch", "resume", "again"] {
        assert_mentions(
            &refusal(&bob.ask(json!({"type": request, "game": ann.board["id"]}))),
            &["someone else's"],
        );
    }
    assert!(bob.heard[since..].iter().all(|message| !message.to_string().contains("digit")));
    assert_eq!(bob.grid(), puzzle);
}

#[test]
fn a_paste_or_a_picture_is_read_and_then_explained_or_played() {
    with_game(WEB_ON, |_, _bot, ann| {
        let session = Pass::session_of(ann);
        let token = format!("Authorization: Bearer {}", session.secret);
        let picture = ann.screen()[0].picture().bytes.clone();
        let read = session.http("POST /api/read", &[&token, "Content-Type: image/png"], &picture).body;
        assert_eq!(
            read["paste"],
            session.http("POST /api/read", &[&token], b"4 . 1 .\n. . . .\n1 2 3 .\n. . . .").body["paste"]
        );

        let mut page = Page::open(&session);
        let mut next = Value::Null;
        for _ in moves_between(SMALL, SMALL_SOLUTION) {
            let hint = page.ask(json!({"type": "explain-paste", "paste": read["paste"], "grid": next}));
            next = hint["next"].clone();
            assert_eq!(next.is_null(), grid_of(&hint["steps"][0]) == SMALL_SOLUTION);
        }
        assert!(next.is_null());
        for grid in [".".repeat(81), "44".to_owned() + &SMALL[2..]] {
            refusal(&page.ask(json!({"type": "explain-paste", "paste": read["paste"], "grid": grid})));
        }
        assert_eq!(grid_of(&page.ask(json!({"type": "play-paste", "paste": read["paste"]}))["board"]), SMALL);
        assert_eq!(page.ask(json!({"type": "games"}))["games"].as_array().unwrap().len(), 2);
    });
}

#[test]
fn a_pasted_variant_keeps_its_rules_and_a_refusal_points_at_its_cause() {
    with_game(WEB_ON, |_, _bot, ann| {
        let mut page = Page::open(&Pass::session_of(ann));
        assert!(["sums", "combinations", "diagonals", "rule"].iter().all(|key| page.board[key].is_null()));
        // Its solution is 1234 3412 4321 2143.
        let rules = "falling 5=r1c2,r1c3 cage=r2c1,r3c1 3=r3c3,r3c4";
        let paste = json!({"rules": rules, "grid": "1......2.3....4.", "notes": {}});
        let extras = |position: &Value| json!([position["sums"], position["diagonals"]]);
        let expected = json!([[5, null, 3], ["falling"]]);

        let solved = page.ask(json!({"type": "solve-paste", "paste": paste}));
        assert_eq!(grid_of(&solved["steps"][0]), "1234341243212143");
        assert_eq!(extras(&solved["steps"][0]), expected);
        let explained = page.ask(json!({"type": "explain-paste", "paste": paste}));
        assert_eq!(extras(&explained["steps"][0]), expected);
        assert_eq!(explained["paste"]["rules"], rules);

        page.ask(json!({"type": "play-paste", "paste": paste}));
        assert_eq!(extras(&page.board), expected);
        assert_eq!(page.board["cells"][4], json!({"box": 1, "cage": 1}));
        assert_eq!(page.board["combinations"], json!([["14", "23"], [], ["12"]]));
        assert_mentions(&page.board["rule"].to_string(), &["no digit repeats", "top left"]);
        assert_eq!(page.place("r3c3", 1)["refusal"]["cells"], json!(["r1c1", "r3c3"]));
        page.place("r1c3", 3);
        assert_eq!(page.place("r1c2", 4)["refusal"]["cells"], json!(["r1c2", "r1c3"]));
    });
}
