//! Messages and forms as Discord's JSON, with the picture drawn.

use reqwest::RequestBuilder;
use reqwest::header::{CONTENT_TYPE, HeaderMap, HeaderValue};
use reqwest::multipart::{self, Part};
use serde_json::{Value, json};

use crate::play::{Button, Choice, Form, Message, Row, Style};
use crate::render::Renderer;

const EPHEMERAL: u8 = 1 << 6;

const ROW: u8 = 1;
const BUTTON: u8 = 2;
const MENU: u8 = 3;
const TEXT_INPUT: u8 = 4;
const PARAGRAPH: u8 = 2;

pub struct Payload {
    pub json: Value,
    /// A file name and a PNG.
    picture: Option<(&'static str, Vec<u8>)>,
}

impl Payload {
    /// Sets every part of a message, so that it serves for an edit too.
    pub fn of(message: &Message, renderer: &Renderer) -> Self {
        let figure = message.figure.as_ref();
        let name =
            if figure.is_some_and(|figure| figure.spoiler) { "SPOILER_board.png" } else { "board.png" };
        let attachment =
            figure.map(|figure| json!({"id": 0, "filename": name, "description": figure.subject.alt_text()}));
        let mut json = json!({
            "content": message.text,
            "attachments": attachment.as_slice(),
            "allowed_mentions": {"parse": []},
        });
        json["components"] = message.rows.iter().map(row).collect();
        Self { json, picture: figure.map(|figure| (name, renderer.draw(&figure.subject, figure.theme))) }
    }

    pub fn ephemeral_if(mut self, private: bool) -> Self {
        if private {
            self.json["flags"] = EPHEMERAL.into();
        }
        self
    }

    pub fn attach(request: RequestBuilder, payload: &Self) -> RequestBuilder {
        let Some((name, png)) = &payload.picture else { return request.json(&payload.json) };
        let kind = HeaderMap::from_iter([(CONTENT_TYPE, HeaderValue::from_static("image/png"))]);
        let file = Part::bytes(png.clone()).file_name(*name).headers(kind);
        let form = multipart::Form::new().percent_encode_noop();
        request.multipart(form.text("payload_json", payload.json.to_string()).part("files[0]", file))
    }
}

impl From<Value> for Payload {
    fn from(json: Value) -> Self {
        Self { json, picture: None }
    }
}

impl From<Form> for Payload {
    fn from(Form { id, title, label, example, text }: Form) -> Self {
        let mut input = json!({
            "type": TEXT_INPUT, "custom_id": "text", "style": PARAGRAPH, "label": label, "placeholder": example,
        });
        if let Some(text) = text {
            input["value"] = text.into();
        }
        json!({"custom_id": id, "title": title, "components": [{"type": ROW, "components": [input]}]}).into()
    }
}

fn row(row: &Row) -> Value {
    let components = match row {
        Row::Buttons(buttons) => buttons.iter().map(button).collect(),
        Row::Menu(menu) => {
            let option = |choice: &Choice| json!({"label": choice.label, "value": choice.id});
            let options: Value = menu.choices.iter().map(option).collect();
            json!([{"type": MENU, "custom_id": menu.prompt, "placeholder": menu.prompt, "options": options}])
        }
    };
    tagged(ROW, "components", components)
}

/// `json!` would copy the content.
pub fn tagged(kind: u8, key: &str, content: Value) -> Value {
    Value::from_iter([("type", kind.into()), (key, content)])
}

fn button(button: &Button) -> Value {
    let style = match button.style {
        Style::Suggested => 1,
        Style::Plain => 2,
        Style::Active => 3,
        Style::Danger => 4,
    };
    json!({"type": BUTTON, "style": style, "custom_id": button.id, "label": button.label, "disabled": !button.enabled})
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::play::{Figure, Menu};
    use crate::render::{Picture, Theme};
    use crate::sudoku::samples::{P, grid};

    #[test]
    fn discord_gets_every_part_of_a_message_and_of_a_form() {
        let button =
            |style, enabled| Button { id: "1:cancel".into(), label: "Cancel".into(), style, enabled };
        let styles = [Style::Plain, Style::Suggested, Style::Active, Style::Danger];
        let choices = vec![Choice { id: "1:games".into(), label: "Keep".into() }];
        let subject = Picture::new(&grid(P), grid(P).filled()).into();
        let message = Message {
            figure: Some(Box::new(Figure { subject, theme: Theme::Light, spoiler: true })),
            rows: vec![
                Row::Buttons(styles.map(|style| button(style, style != Style::Danger)).into()),
                Row::Menu(Menu { prompt: "Resume a game", choices }),
            ],
            ..Message::private("Hello")
        };
        let form =
            Form { id: "1:f:new".into(), title: "A", label: "B", example: "C", text: Some("D".into()) };
        let payloads = [Payload::of(&message, &Renderer::new(100)).ephemeral_if(true), form.into()];
        insta::assert_snapshot!(format!("{:#}", Value::from_iter(payloads.map(|payload| payload.json))));
    }
}
