//! Handing the user a file that was made in the page.

use gloo::file::{Blob, ObjectUrl};
use gloo::timers::callback::Timeout;
use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::HtmlAnchorElement;

/// The browser reads the blob some time after the click.
const KEEP_BLOB_MS: u32 = 60_000;

/// Saves `text` under `file_name`, through the browser's own download.
pub fn download(file_name: &str, media_type: &str, text: &str) {
    let Ok(element) = document().create_element("a") else { return };
    let url = ObjectUrl::from(Blob::new_with_options(text, Some(media_type)));
    let link: HtmlAnchorElement = element.unchecked_into();
    link.set_href(&url);
    link.set_download(file_name);
    link.click();
    Timeout::new(KEEP_BLOB_MS, move || drop(url)).forget();
}
