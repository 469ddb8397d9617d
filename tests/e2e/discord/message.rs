//! A message as a person sees it, and how the bot's requests change it.

use std::collections::BTreeMap;
use std::fmt;

use serde::Deserialize;
use serde_json::{Value, json};

use super::world::{Id, TIMESTAMP};

const EPHEMERAL: u64 = 1 << 6;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Message {
    pub id: Id,
    pub channel: Id,
    pub text: String,
    pub files: Vec<File>,
    /// The `allowed_mentions` that it was posted with.
    pub may_ping: Value,
    /// Whose interaction it answered, as Discord describes them.
    pub(super) asker: Option<Value>,
    /// The one person who can see an ephemeral message.
    pub(super) only_for: Option<Id>,
    pub(super) rows: Vec<Row>,
}

#[derive(Clone, PartialEq)]
pub struct File {
    pub id: Id,
    pub name: String,
    pub alt: String,
    pub bytes: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Row {
    pub components: Vec<Button>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
pub struct Button {
    pub label: String,
    /// Empty on a link.
    #[serde(default)]
    pub custom_id: String,
    pub url: Option<String>,
    pub style: u8,
    #[serde(default)]
    pub disabled: bool,
}

/// The body of a request to post or edit. What it leaves out stays as it was.
#[derive(Deserialize)]
pub struct Draft {
    pub content: Option<String>,
    pub components: Option<Vec<Row>>,
    pub attachments: Option<Vec<Attachment>>,
    pub allowed_mentions: Option<Value>,
    pub flags: Option<u64>,
}

#[derive(Deserialize)]
pub struct Attachment {
    /// A number for an upload's index, or a string for the ID of a file to keep.
    id: Value,
    description: Option<String>,
}

/// A request's files, by the `n` of their `files[n]`.
pub type Uploads = BTreeMap<Id, File>;

impl Draft {
    pub fn is_ephemeral(&self) -> bool {
        self.flags.is_some_and(|flags| flags & EPHEMERAL != 0)
    }
}

impl Message {
    pub fn is_ephemeral(&self) -> bool {
        self.only_for.is_some()
    }

    pub fn buttons(&self) -> impl Iterator<Item = &Button> {
        self.rows.iter().flat_map(|row| &row.components)
    }

    #[track_caller]
    pub fn picture(&self) -> &File {
        match self.files.as_slice() {
            [picture] => picture,
            _ => panic!("expected exactly one picture on {self:#?}"),
        }
    }

    /// The position that the picture's alt text describes, as one line with `.` for a blank.
    #[track_caller]
    pub fn grid(&self) -> String {
        let rows = self.picture().alt.split("Row ").filter_map(|row| row.split_once(": "));
        let words = rows.flat_map(|(_, row)| row.split('.').next()).flat_map(str::split_whitespace);
        words.map(|word| if word == "blank" { "." } else { word }).collect()
    }

    pub(super) fn edited(mut self, draft: Draft, mut uploads: Uploads) -> Result<Self, String> {
        self.text = draft.content.unwrap_or(self.text);
        self.rows = draft.components.unwrap_or(self.rows);
        let Some(listed) = draft.attachments else {
            self.files.extend(uploads.into_values());
            return Ok(self);
        };
        let mut old: Uploads = self.files.drain(..).map(|file| (file.id, file)).collect();
        for Attachment { id, description } in listed {
            let key = id.as_u64().or_else(|| id.as_str()?.parse().ok());
            let file = key.and_then(|key| uploads.remove(&key).or_else(|| old.remove(&key)));
            let file = file.ok_or(format!("attachment {id} is neither uploaded nor on the message"))?;
            self.files.push(File { alt: description.unwrap_or(file.alt), ..file });
        }
        if uploads.is_empty() { Ok(self) } else { Err(format!("{uploads:?} is not listed in `attachments`")) }
    }

    pub(super) fn to_json(&self, author: Value) -> Value {
        let metadata = |user| json!({"id": self.id.to_string(), "type": 2, "user": user, "authorizing_integration_owners": {}});
        json!({
            "interaction_metadata": self.asker.as_ref().map(metadata),
            "id": self.id.to_string(),
            "channel_id": self.channel.to_string(),
            "author": author,
            "type": 0,
            "content": self.text,
            "components": self.rows.iter().map(Row::to_json).collect::<Value>(),
            "attachments": self.files.iter().map(File::to_json).collect::<Value>(),
            "flags": if self.is_ephemeral() { EPHEMERAL } else { 0 },
            "timestamp": TIMESTAMP,
            "tts": false,
            "pinned": false,
            "mention_everyone": false,
            "mentions": [],
            "mention_roles": [],
            "embeds": [],
        })
    }
}

impl Row {
    fn to_json(&self) -> Value {
        let button = |Button { label, custom_id, style, disabled, .. }: &Button| json!({"type": 2, "label": label, "custom_id": custom_id, "style": style, "disabled": disabled});
        json!({"type": 1, "components": self.components.iter().map(button).collect::<Value>()})
    }
}

impl File {
    fn to_json(&self) -> Value {
        let url = format!("attachment://{}", self.name);
        json!({
            "id": self.id.to_string(),
            "filename": self.name,
            "description": self.alt,
            "size": self.bytes.len(),
            "url": url,
            "proxy_url": url,
        })
    }
}

impl fmt::Debug for File {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} ({} bytes): {}", self.name, self.bytes.len(), self.alt)
    }
}
