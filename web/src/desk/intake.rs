//! From a drop or a picker to a list of files, named as the command line would name them.

use std::collections::VecDeque;

use js_sys::{Array, Promise, Reflect};
use leptos::prelude::window;
use sim_core::FileError;
use sim_core::files::{is_candidate, passed_over};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Blob, DataTransfer, FileList, FileSystemDirectoryEntry, FileSystemDirectoryReader,
    FileSystemEntry, FileSystemFileEntry, Response,
};

use crate::scorer::{describe, unreadable};

const EXAMPLES_FOLDER: &str = "examples";
/// In a larger drop, whatever is named like a trajectory is taken for a file.
const MAX_ITEMS_LOOKED_AT: u32 = 50;

/// A file's name and content, or why it could not be had.
pub type Fetched = Result<(String, Blob), FileError>;

pub enum Found {
    Fetched(Fetched),
    /// In a dropped folder. Asking for its content takes the browser longer than scoring it takes.
    Listed(FileSystemFileEntry),
}

/// What the visitor handed over. A file given by itself is read whatever its name.
#[derive(Default)]
pub struct Dropped {
    files: Vec<Found>,
    folders: Vec<FileSystemDirectoryEntry>,
    /// What the folders hold besides, each with the reason why it is not read.
    passed_over: Vec<FileError>,
}

impl Dropped {
    /// The browser lends the items only while the drop event lasts.
    pub fn from_transfer(transfer: &DataTransfer) -> Self {
        let (items, mut dropped) = (transfer.items(), Self::default());
        for item in (0..items.length()).filter_map(|index| items.get(index)) {
            let Ok(Some(file)) = item.get_as_file() else { continue };
            let name = file.name();
            // Asking for an entry touches the disk, too slowly for thousands of plain files.
            let may_be_folder = !is_candidate(&name) || items.length() <= MAX_ITEMS_LOOKED_AT;
            let entry = may_be_folder.then(|| item.webkit_get_as_entry().ok().flatten()).flatten();
            match entry.filter(FileSystemEntry::is_directory) {
                Some(folder) => dropped.folders.push(folder.unchecked_into()),
                None => dropped.files.push(Found::Fetched(Ok((name, file.into())))),
            }
        }
        dropped
    }

    pub fn from_picker(files: &FileList) -> Self {
        let mut picked = Self::default();
        for file in (0..files.length()).filter_map(|index| files.get(index)) {
            let in_folder = Reflect::get(&file, &"webkitRelativePath".into()).ok();
            let path = in_folder.and_then(|path| path.as_string()).filter(|path| !path.is_empty());
            match path.as_deref().and_then(passed_over_in_folder) {
                Some(why) => picked.passed_over.push(why),
                None => {
                    let name = path.unwrap_or_else(|| file.name());
                    picked.files.push(Found::Fetched(Ok((name, file.into()))));
                }
            }
        }
        picked
    }

    pub fn is_empty(&self) -> bool {
        self.files.is_empty() && self.folders.is_empty() && self.passed_over.is_empty()
    }

    /// Walks the folders, telling `on_progress` how many files there are so far.
    /// Gives the files to read, and those that are passed over.
    pub async fn into_files(mut self, on_progress: impl Fn(usize)) -> (Vec<Found>, Vec<FileError>) {
        let mut walks: VecDeque<Walk> = self.folders.into_iter().map(Walk::begin).collect();
        while let Some(walk) = walks.pop_front() {
            let entries: Array = match walk.entries.await {
                Ok(entries) => entries.unchecked_into(),
                Err(cause) => {
                    self.files.push(Found::Fetched(Err(unreadable(&walk.path, &cause))));
                    continue;
                }
            };
            for entry in entries.iter().map(FileSystemEntry::unchecked_from_js) {
                if entry.is_directory() && !entry.name().starts_with('.') {
                    walks.push_back(Walk::begin(entry.unchecked_into()));
                } else if let Some(why) = passed_over_in_folder(&path_of(&entry)) {
                    self.passed_over.push(why);
                } else {
                    self.files.push(Found::Listed(entry.unchecked_into()));
                }
            }
            if entries.length() > 0 {
                walks.push_back(Walk::go_on(walk.path, walk.reader));
            }
            on_progress(self.files.len());
        }
        (self.files, self.passed_over)
    }
}

/// A folder whose next entries the browser has been asked for. It gives a hundred at a time, and none once it is through.
struct Walk {
    path: String,
    reader: FileSystemDirectoryReader,
    entries: JsFuture,
}

impl Walk {
    fn begin(folder: FileSystemDirectoryEntry) -> Self {
        Self::go_on(path_of(&folder), folder.create_reader())
    }

    fn go_on(path: String, reader: FileSystemDirectoryReader) -> Self {
        let entries = Promise::new(&mut |resolve, reject| {
            if let Err(cause) = reader.read_entries_with_callback_and_callback(&resolve, &reject) {
                _ = reject.call1(&JsValue::NULL, &cause);
            }
        });
        Self { path, reader, entries: entries.into() }
    }
}

/// Asks for them all at once, and then waits.
pub async fn fetch_all(found: &[Found]) -> Vec<Fetched> {
    let (mut files, mut asked) = (Vec::new(), Vec::new());
    for file in found {
        match file {
            Found::Fetched(file) => files.push(file.clone()),
            Found::Listed(entry) => {
                let file = Promise::new(&mut |resolve, reject| {
                    entry.file_with_callback_and_callback(&resolve, &reject);
                });
                asked.push((path_of(entry), JsFuture::from(file)));
            }
        }
    }
    for (path, file) in asked {
        let content = file.await.map_err(|cause| unreadable(&path, &cause));
        files.push(content.map(|content| (path, content.unchecked_into())));
    }
    files
}

/// The runs of real models that the site carries. `index.json` is an array of their file names.
pub async fn recorded_examples() -> Result<Vec<Found>, String> {
    let failed = |cause: JsValue| {
        format!("The examples could not be downloaded: {}. Try again.", describe(&cause))
    };
    let mut files = Vec::new();
    for name in example_names().await.map_err(failed)? {
        let path = format!("{EXAMPLES_FOLDER}/{name}");
        let content = fetch(&path).await.map_err(failed)?;
        files.push(Found::Fetched(Ok((path, content))));
    }
    Ok(files)
}

async fn example_names() -> Result<Vec<String>, JsValue> {
    let index = fetch(&format!("{EXAMPLES_FOLDER}/index.json")).await?;
    let text = JsFuture::from(index.text()).await?.as_string().unwrap_or_default();
    serde_json::from_str(&text).map_err(|error| error.to_string().into())
}

async fn fetch(path: &str) -> Result<Blob, JsValue> {
    let response: Response = JsFuture::from(window().fetch_with_str(path)).await?.unchecked_into();
    if !response.ok() {
        return Err(format!("the server answered {}", response.status()).into());
    }
    Ok(JsFuture::from(response.blob()?).await?.unchecked_into())
}

/// `path` begins with the name of the folder that the visitor gave.
fn passed_over_in_folder(path: &str) -> Option<FileError> {
    passed_over(path, path.find('/')?)
}

fn path_of(entry: &FileSystemEntry) -> String {
    entry.full_path().trim_start_matches('/').to_owned()
}
