//! What Discord refuses, and two things that it allows but no player wants: pings and piled pictures.

use std::collections::HashSet;
use std::hash::Hash;
use std::ops::RangeInclusive;

use serde_json::Value;

use super::message::{Draft, Message};

pub const PNG_SIGNATURE: &[u8] = b"\x89PNG\r\n\x1a\n";

type Verdict = Result<(), String>;

pub fn check_mentions(draft: &Draft) -> Verdict {
    let allowed = draft.allowed_mentions.as_ref().ok_or("`allowed_mentions` is missing")?;
    let pings = ["parse", "users", "roles"].iter().any(|key| !list(&allowed[key]).is_empty());
    require(!pings, format!("a message may ping: {allowed}"))
}

pub fn check_message(message: &Message) -> Verdict {
    let is_empty = message.text.trim().is_empty() && message.files.is_empty() && message.rows.is_empty();
    require(!is_empty, "the message is empty")?;
    length("content", &message.text, 0..=2000)?;

    count("rows", message.rows.len(), 0..=5)?;
    for row in &message.rows {
        count("buttons in a row", row.components.len(), 1..=5)?;
    }
    for button in message.buttons() {
        length("label", button.label.trim(), 1..=80)?;
        match &button.url {
            Some(url) => {
                length("url", url, 1..=512).and(length("link's custom_id", &button.custom_id, 0..=0))?
            }
            None => length("custom_id", &button.custom_id, 1..=100)?,
        }
    }
    unique("custom_id", message.buttons().map(|button| &button.custom_id))?;

    for file in &message.files {
        length("alt text", &file.alt, 0..=1024)?;
        let is_broken = file.name.ends_with(".png") && !file.bytes.starts_with(PNG_SIGNATURE);
        require(!is_broken, format!("{} is not a PNG", file.name))?;
    }
    unique("attachment", message.files.iter().map(|file| &file.name))
}

pub fn check_commands(commands: &[Value]) -> Verdict {
    count("commands", commands.len(), 0..=100)?;
    let (menus, slash): (Vec<_>, Vec<_>) =
        commands.iter().cloned().partition(|command| matches!(command["type"].as_u64(), Some(3 | 4)));
    menus.iter().try_for_each(|menu| length("name", text(&menu["name"]), 1..=32))?;
    check_definitions(&slash)
}

/// Commands and their options follow the same rules.
fn check_definitions(definitions: &[Value]) -> Verdict {
    unique("name", definitions.iter().map(|definition| text(&definition["name"])))?;
    require(
        definitions.is_sorted_by_key(|definition| definition["required"] != true),
        "a required option follows an optional one",
    )?;
    for definition in definitions {
        let name = text(&definition["name"]);
        length("name", name, 1..=32)?;
        let is_allowed = |c: char| c.is_lowercase() || c.is_numeric() || "-_".contains(c);
        require(name.chars().all(is_allowed), format!("{name:?} is not a valid name"))?;
        length(&format!("description of {name}"), text(&definition["description"]), 1..=100)?;
        count("choices", list(&definition["choices"]).len(), 0..=25)?;
        count("options", list(&definition["options"]).len(), 0..=25)?;
        check_definitions(list(&definition["options"]))?;
    }
    Ok(())
}

/// The items of a JSON array, which may be absent.
pub fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

fn require(holds: bool, otherwise: impl Into<String>) -> Verdict {
    if holds { Ok(()) } else { Err(otherwise.into()) }
}

fn count(what: &str, count: usize, allowed: RangeInclusive<usize>) -> Verdict {
    require(allowed.contains(&count), format!("{count} {what}, outside {allowed:?}"))
}

fn length(what: &str, text: &str, allowed: RangeInclusive<usize>) -> Verdict {
    count(&format!("characters in the {what} {text:?}"), text.chars().count(), allowed)
}

fn unique<T: Copy + Eq + Hash + AsRef<str>>(what: &str, items: impl IntoIterator<Item = T>) -> Verdict {
    let mut seen = HashSet::new();
    items
        .into_iter()
        .try_for_each(|item| require(seen.insert(item), format!("repeated {what} {}", item.as_ref())))
}
