//! A player's settings, and forgetting a player.

use itertools::Itertools;
use strum::VariantArray;

use super::button::Press;
use super::problem::Outcome;
use super::{Call, Message, Reply, Style};
use crate::store::{Setting, Write};

fn described(setting: Setting) -> (&'static str, &'static str) {
    match setting {
        Setting::DarkBoard => ("Dark board", "light digits on a dark ground"),
        Setting::QuickEntry => ("Quick entry", "after a digit, the pad offers the cells where it is legal"),
        Setting::ShowMistakes => ("Show mistakes", "a wrong entry is marked at once"),
        Setting::PrivateBoards => ("Private boards", "only you see your saved games"),
        Setting::HideResults => ("Hide results", "you are off the leaderboards, and only you see your stats"),
    }
}

impl Call<'_> {
    pub(super) async fn settings(&self) -> Outcome<Message> {
        let settings = self.store.player(self.stamp.by, None).await?.settings;
        let line = |&setting: &Setting| {
            let (name, effect) = described(setting);
            format!("{name} is **{}**: {effect}.", if settings.has(setting) { "on" } else { "off" })
        };
        let button = |&setting: &Setting| {
            let on = settings.has(setting);
            Press::Set(setting, !on).labelled(described(setting).0).active_if(on)
        };
        let text = format!(
            "**Your settings.** Pick one to switch it.\n{}",
            Setting::VARIANTS.iter().map(line).join("\n")
        );
        Ok(Setting::VARIANTS
            .chunks(2)
            .fold(Message::private(text), |message, pair| message.with_buttons(pair.iter().map(button))))
    }

    pub(super) async fn set(&self, setting: Setting, on: bool) -> Outcome {
        let user = self.stamp.by;
        self.store.write(Write::Set { user, setting, on }).await?;
        Ok(Reply::Update(self.settings().await?))
    }

    pub(super) fn ask_to_forget(&self) -> Message {
        Message::private("Delete all your games, results and settings? This can't be undone.").with_buttons([
            Press::Forget.labelled("Delete everything").styled(Style::Danger),
            Press::Cancel.labelled("Cancel"),
        ])
    }

    pub(super) async fn forget(&self) -> Outcome {
        self.store.write(Write::Forget { user: self.stamp.by }).await?;
        self.guests().leave_all(self.stamp.by);
        Ok(Reply::Update(Message::private(
            "Done. Your games, results and settings are deleted, and your ID is gone from my database.",
        )))
    }
}
