//! The browser's storage.

use leptos::prelude::window;
use serde::Serialize;
use serde::de::DeserializeOwned;
use web_sys::Storage;

/// A named place in the browser's storage. A browser may refuse storage altogether.
#[derive(Debug, Clone)]
pub struct Slot {
    key: String,
    outlives_tab: bool,
}

impl Slot {
    pub fn lasting(name: &str) -> Self {
        Self { key: format!("a320-bench/{name}"), outlives_tab: true }
    }

    pub fn for_this_tab(name: &str) -> Self {
        Self { outlives_tab: false, ..Self::lasting(name) }
    }

    pub fn read<T: DeserializeOwned>(&self) -> Option<T> {
        serde_json::from_str(&self.text()?).ok()
    }

    pub fn text(&self) -> Option<String> {
        self.storage()?.get_item(&self.key).ok()?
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
