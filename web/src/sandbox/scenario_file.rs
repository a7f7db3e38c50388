//! A scenario file dropped on the sandbox: checked as `a320-bench validate` would, and offered for flying if it passes.

use gloo::file::File;
use gloo::file::futures::read_as_bytes;
use gloo::timers::future::TimeoutFuture;
use leptos::ev::{self, Event};
use leptos::prelude::*;
use leptos::task::spawn_local;
use sim_core::agents::{AuditReport, audit};
use sim_core::files::MAX_SCENARIO_BYTES;
use sim_core::{Scenario, check_names};
use web_sys::{FileList, HtmlInputElement};

use crate::cockpit::Drawer;
use crate::flight::DroppedFile;
use crate::progress::unflown_link;
use crate::route::{FlightLink, Mode};

const DRAWER: &str = "Scenario file";
/// Long enough for the browser to draw before the audit holds it up.
const FRAME_MS: u32 = 30;

#[derive(Clone, Copy)]
pub struct ScenarioFile(RwSignal<Option<FileCheck>>);

#[derive(Clone)]
enum FileCheck {
    Awaited,
    Refused(String),
    Audited(Checked),
}

#[derive(Clone)]
struct Checked {
    scenario: Scenario,
    report: AuditReport,
    /// Its twin is not a shipped scenario, so the two could not be audited as a pair.
    lacks_twin: bool,
}

impl ScenarioFile {
    /// A file dropped anywhere on the page opens the drawer.
    pub fn accept_drops(open_drawer: RwSignal<Option<&'static str>>) -> Self {
        let file = Self(RwSignal::new(None));
        let over = window_event_listener(ev::dragover, |event| event.prevent_default());
        let dropped = window_event_listener(ev::drop, move |event| {
            event.prevent_default();
            open_drawer.set(Some(DRAWER));
            file.take(event.data_transfer().and_then(|transfer| transfer.files()));
        });
        on_cleanup(move || {
            over.remove();
            dropped.remove();
        });
        file
    }

    pub fn drawer(self) -> Drawer {
        let pick = move |event: Event| {
            let input: HtmlInputElement = event_target(&event);
            self.take(input.files());
            // So that the same file, once mended, can be picked again.
            input.set_value("");
        };
        let verdict = move || {
            self.0.get().map(|checked| match checked {
                FileCheck::Awaited => {
                    view! { <p class="dim">"Checking it, and flying its audit…"</p> }.into_any()
                }
                FileCheck::Audited(checked) => offer(checked),
                FileCheck::Refused(why) => view! { <p class="verbatim bad">{why}</p> }.into_any(),
            })
        };
        Drawer::new(DRAWER, move || {
            view! {
                <label class="file-drop">
                    "Drop a scenario's YAML here, or click to pick one. It stays in this browser."
                    <input type="file" class="visually-hidden" accept=".yaml,.yml,.json" on:change=pick/>
                </label>
                <div class="stack" role="status" data-testid="scenario-check">{verdict}</div>
            }
            .into_any()
        })
    }

    fn take(self, files: Option<FileList>) {
        let only = files.filter(|files| files.length() == 1).and_then(|files| files.get(0));
        // The offer of an earlier file must not stand for this one.
        self.0.set(Some(FileCheck::Awaited));
        spawn_local(async move {
            TimeoutFuture::new(FRAME_MS).await;
            let checked = match only {
                Some(file) => check(file.into()).await,
                None => Err("Give one scenario file at a time.".to_owned()),
            };
            self.0.try_set(Some(checked.map_or_else(FileCheck::Refused, FileCheck::Audited)));
        });
    }
}

async fn check(file: File) -> Result<Checked, String> {
    let name = file.name();
    if file.size() > MAX_SCENARIO_BYTES as u64 {
        return Err(format!(
            "{name} has {} bytes; a scenario may have {MAX_SCENARIO_BYTES}.",
            file.size()
        ));
    }
    let bytes =
        read_as_bytes(&file).await.map_err(|error| format!("{name} cannot be read: {error}"))?;
    let scenario = Scenario::from_bytes(&name, &bytes).map_err(|error| error.to_string())?;
    check_names(&scenario).map_err(|error| error.to_string())?;
    let twin = scenario.nominal().twin.as_deref().map(sim_core::shipped);
    let report = audit(&scenario, twin.flatten(), 1);
    // What is kept can be flown by its address alone.
    if report.passed() {
        DroppedFile::keep(&name, &scenario)?;
    }
    Ok(Checked { scenario, report, lacks_twin: twin == Some(None) })
}

fn offer(Checked { scenario, report, lacks_twin }: Checked) -> AnyView {
    let link = |mode| unflown_link(scenario.hash(), FlightLink { id: None, seed: 0, mode }).href();
    let verdict = match report.passed() {
        true => view! {
            <p class="good">"It loads, and passes its audit."</p>
            <div class="row">
                <a class="button primary" href=link(Mode::Solo)>"Fly it"</a>
                <a class="button" href=link(Mode::Guided)>"Guided"</a>
                <a class="button" href=link(Mode::Watch)>"Watch the reference"</a>
            </div>
        }
        .into_any(),
        false => view! {
            <p class="bad">"It fails its audit, so a score in it would mean nothing. Mend the faults below, and drop it again."</p>
        }
        .into_any(),
    };
    view! {
        <h3>{scenario.title().to_owned()}</h3>
        {verdict}
        <p class="warn" hidden=!lacks_twin>"Its twin is not here. To audit the pair, use a320-bench validate."</p>
        <p class="verbatim dim">{report.to_string()}</p>
    }
    .into_any()
}
