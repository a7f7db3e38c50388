//! What a person has done, kept in the browser. The aircraft is deterministic, so a reload need only do it again.

use leptos::prelude::window;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use web_sys::Storage;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Journal {
    pub run_id: String,
    pub ts_utc: String,
    pub moves: Vec<Move>,
    /// Once finished, so that the gallery need not fly the run again.
    pub score: Option<f64>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum Move {
    Ticks(u64),
    Set(String, f64),
    Key(String),
    Fail(String, bool),
    /// With the diagnosis.
    Finish(String),
}

impl Journal {
    pub fn begin() -> Self {
        let ts_utc = String::from(js_sys::Date::new_0().to_iso_string());
        let digits: String = ts_utc.chars().filter(char::is_ascii_digit).take(14).collect();
        let salt = (js_sys::Math::random() * f64::from(u32::MAX)) as u32;
        Self { run_id: format!("page-{digits}-{salt:08x}"), ts_utc, moves: Vec::new(), score: None }
    }

    pub fn note(&mut self, step: Move) {
        match (self.moves.last_mut(), step) {
            (Some(Move::Ticks(so_far)), Move::Ticks(more)) => *so_far += more,
            (_, step) => self.moves.push(step),
        }
    }
}

/// A named place in the browser's storage. A browser may refuse storage altogether.
#[derive(Debug, Clone)]
pub struct Shelf {
    key: String,
    outlives_tab: bool,
}

impl Shelf {
    pub fn lasting(name: &str) -> Self {
        Self { key: format!("a320-bench/{name}"), outlives_tab: true }
    }

    pub fn for_this_tab(name: &str) -> Self {
        Self { outlives_tab: false, ..Self::lasting(name) }
    }

    pub fn read<T: DeserializeOwned>(&self) -> Option<T> {
        serde_json::from_str(&self.storage()?.get_item(&self.key).ok()??).ok()
    }

    /// Returns whether it was kept.
    pub fn write(&self, value: &impl Serialize) -> bool {
        let write =
            || self.storage()?.set_item(&self.key, &serde_json::to_string(value).ok()?).ok();
        write().is_some()
    }

    pub fn clear(&self) {
        self.storage().map(|storage| storage.remove_item(&self.key));
    }

    fn storage(&self) -> Option<Storage> {
        if self.outlives_tab { window().local_storage() } else { window().session_storage() }
            .ok()?
    }
}
