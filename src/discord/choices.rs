//! The options that are choices. Discord sends back a position in the list, so lists only grow at the end.

use std::borrow::Cow;

use poise::{ChoiceParameter, CommandParameterChoice};

use crate::app::HintKind;
use crate::store::Period;
use crate::sudoku::{Level, Size, Variant};

macro_rules! choices {
    ($($type:ty),*) => {$(
        impl ChoiceParameter for $type {
            fn list() -> Cow<'static, [CommandParameterChoice]> {
                Self::ALL.into_iter().map(|choice| named(choice.into())).collect()
            }

            fn from_index(index: usize) -> Option<Self> {
                Self::ALL.get(index).copied()
            }

            fn from_name(name: &str) -> Option<Self> {
                name.parse().ok()
            }

            fn name(&self) -> &'static str {
                self.into()
            }

            fn localized_name(&self, _locale: &str) -> Option<&'static str> {
                None
            }
        }
    )*};
}

choices!(Level, Size, HintKind, Period, Variant);

fn named(name: &'static str) -> CommandParameterChoice {
    CommandParameterChoice { name: name.into(), localizations: Cow::default(), __non_exhaustive: () }
}
