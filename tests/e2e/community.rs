//! A server's daily post, a tidy channel, a countdown, and help with someone else's message.

use std::time::Duration;

use serde_json::json;

use crate::assert_mentions;
use crate::bot::{Bot, HURRIED, with_game};
use crate::discord::{Discord, Fault, Message, Person};
use crate::puzzles::{SMALL, moves_between};

const SEND_MESSAGES: u32 = 11;

fn posts(person: Person) -> Vec<Message> {
    person.screen().into_iter().filter(|message| message.text.contains("your one attempt")).collect()
}

#[track_caller]
fn wait_for_posts(discord: &Discord, count: usize) {
    discord.wait_until("a daily post", |world| {
        world.messages.values().filter(|message| message.text.contains("your one attempt")).count() >= count
    });
}

/// The bot learns the time from the next interaction.
fn advance(discord: &Discord, person: Person, time: Duration) {
    discord.with(|world| world.seconds_ahead += time.as_secs() as i64);
    person.slash("help", json!({}));
}

/// So that no test crosses midnight.
fn at_noon() -> Discord {
    let (discord, now) = (Discord::start(), std::time::UNIX_EPOCH.elapsed().unwrap().as_secs() as i64);
    discord.with(|world| world.seconds_ahead = 36 * 3600 - now % (24 * 3600));
    discord
}

#[test]
fn the_post_comes_at_once_pings_its_role_and_counts_finishers() {
    let discord = at_noon();
    let bot = Bot::start_with(&discord, HURRIED);
    let (ann, bob) = (discord.person("ann").managing(), discord.person("b_b"));
    assert_mentions(&bob.slash("setup daily", json!({})).text, &["Manage Server"]);
    assert_mentions(
        &ann.where_bot_lacks(SEND_MESSAGES).slash("setup daily", json!({})).text,
        &["Send Messages"],
    );
    assert_mentions(&ann.with_own_install().slash("setup daily", json!({})).text, &["not in this server"]);

    let set = ann.slash("setup daily", json!({"hour": 11, "difficulty": "easy", "role": "77"}));
    assert_mentions(&set.text, &[":t>", "11:00 UTC", "<@&77>"]);
    wait_for_posts(&discord, 1);
    let post = posts(ann).remove(0);
    assert!(post.files.is_empty() && post.text.contains("<@&77>") && post.may_ping["roles"] == json!(["77"]));

    let board = bob.press(&post, "Play");
    assert!(board.is_ephemeral());
    let solution = bot.home.run(&["solve"], &board.grid()).stdout;
    let moves = moves_between(&board.grid(), solution.trim());
    let list: String = moves.iter().map(|(row, column, value)| format!("{row}{column}{value} ")).collect();
    bob.slash("moves", json!({"list": list}));
    advance(&discord, ann, Duration::from_secs(5));
    discord.wait_for_text(&post, |text| text.contains("1 player has finished"));

    advance(&discord, ann, Duration::from_hours(24));
    wait_for_posts(&discord, 2);
    assert_mentions(&posts(ann)[1].text, &[r"🥇 b\_b 0:0", "1-day streak"]);

    // AutoMod objects to a name on the podium.
    discord.fail("POST messages", Fault::Answer(400, 200_000));
    bob.in_server(1).slash("new", json!({}));
    ann.in_server(1).slash("setup daily", json!({"difficulty": "easy"}));
    wait_for_posts(&discord, 3);
    assert!(!posts(ann.in_server(1))[0].text.contains('🥇'));
}

#[test]
fn a_post_that_the_bot_is_killed_in_the_middle_of_is_there_once() {
    let discord = at_noon();
    let mut bot = Bot::start_with(&discord, HURRIED);
    let ann = discord.person("ann").managing();
    discord.garble("POST messages", Fault::Delay(Duration::from_secs(60)));
    ann.slash("setup daily", json!({}));
    wait_for_posts(&discord, 1);
    bot.restart();
    advance(&discord, ann, Duration::from_secs(31));
    discord.wait_until("the second try", |world| world.count("POST messages") == 2);
    assert_eq!(posts(ann).len(), 1);
}

#[test]
fn a_deleted_channel_or_a_lost_permission_pauses_the_post() {
    let discord = at_noon();
    let _bot = Bot::start_with(&discord, HURRIED);
    for (number, status, code, cause) in [(1, 404, 10003, "deleted"), (2, 403, 50013, "lost the permission")]
    {
        let ann = discord.person("ann").managing().in_server(number);
        discord.fail("POST messages", Fault::Answer(status, code));
        ann.slash("setup daily", json!({}));
        discord.wait_for_faults();
        assert!((0..100).any(|_| ann.slash("setup show", json!({})).text.contains(cause)), "{cause}");
    }
    assert_eq!(discord.with(|world| world.count("POST messages")), 2);
}

#[test]
fn another_game_or_quit_turns_ones_last_board_into_a_line() {
    with_game("", |discord, _bot, ann| {
        let bobs = discord.person("bob").slash("new", json!({}));
        let (first, second) = (ann.screen().remove(0), ann.slash("new", json!({})));
        discord.wait_for_text(&first, |text| text.contains("put away"));
        ann.slash("quit", json!({}));
        discord.wait_for_text(&second, |text| text.contains("put away"));
        for message in ann.screen().iter().filter(|message| !message.is_ephemeral()) {
            let is_line =
                message.files.is_empty() && message.buttons().count() == 0 && !message.text.contains('\n');
            assert_eq!(is_line, message.id != bobs.id, "{message:#?}");
        }
    });
}

#[test]
fn a_press_during_the_countdown_gets_its_board_when_that_ends() {
    with_game("", |discord, _bot, ann| {
        let bob = discord.person("bob");
        let race = ann.slash("race", json!({"size": "4x4"}));
        bob.press(&race, "Join");
        assert_mentions(&ann.press(&race, "Start").text, &["Get ready", "ann and bob"]);
        let board = bob.press(&race, "My board");
        assert!(board.is_ephemeral() && board.grid().len() == 16);
        discord.wait_for_text(&race, |text| text.contains("Started!") && text.contains("bob 0%"));
    });
}

#[test]
fn the_menu_reads_embeds_and_only_discords_copy_of_a_linked_picture() {
    with_game("", |discord, _bot, ann| {
        let png = ann.screen()[0].picture().bytes.clone();
        let [original, copy] = [(); 2].map(|()| discord.with(|world| world.attach(&png, 0))["url"].clone());
        let linked = |proxy| json!([{"type": "image", "thumbnail": {"url": original, "proxy_url": proxy}}]);
        let unproxied = ann.pick_with_embeds("Nudge for this grid", "Help?", linked(json!(null)));
        assert_mentions(&unproxied.text, &["no grid"]);
        let nudge = ann.pick_with_embeds("Nudge for this grid", original.as_str().unwrap(), linked(copy));
        assert!(nudge.is_ephemeral() && nudge.grid() == SMALL && discord.files_untouched() == 1);

        let in_field = json!([{"title": "Puzzle 12", "fields": [{"name": "Grid", "value": SMALL}]}]);
        assert_eq!(ann.pick_with_embeds("Nudge for this grid", "", in_field).grid(), SMALL);

        let posted = ann.press(&nudge, "Post");
        let hint = discord.person("bob").press(&posted, "Hint");
        assert!(!posted.is_ephemeral() && hint.is_ephemeral() && ann.screen().contains(&posted));
        assert_eq!(ann.press(&posted, "Hint").id, posted.id);
    });
}

#[test]
fn a_deleted_post_comes_back_when_it_is_set_up_again() {
    let discord = at_noon();
    let _bot = Bot::start_with(&discord, HURRIED);
    let ann = discord.person("ann").managing();
    ann.slash("setup daily", json!({}));
    wait_for_posts(&discord, 1);
    let deleted = posts(ann).remove(0);
    discord.with(|world| world.messages.remove(&deleted.id));
    ann.slash("setup daily", json!({"difficulty": "hard"}));
    advance(&discord, ann, Duration::from_secs(5));
    wait_for_posts(&discord, 1);
    assert_mentions(&posts(ann)[0].text, &["Hard"]);
}
