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
    download_blob(file_name, Blob::new_with_options(text, Some(media_type)));
}

pub fn download_blob(file_name: &str, blob: Blob) {
    let Ok(element) = document().create_element("a") else { return };
    let url = ObjectUrl::from(blob);
    let link: HtmlAnchorElement = element.unchecked_into();
    link.set_href(&url);
    link.set_download(file_name);
    link.click();
    Timeout::new(KEEP_BLOB_MS, move || drop(url)).forget();
}
