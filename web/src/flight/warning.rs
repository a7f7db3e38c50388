//! The guide's warning of a mistake, with its offer to start again.

use leptos::prelude::*;
use sim_core::card::Severity;
use sim_core::unstable::guide::{Mistake, MistakeKind, mistakes};

use super::{ScenarioRun, guide};
use crate::words;

const DANGEROUS: MistakeKind = MistakeKind::Forbidden(Severity::Dangerous);

/// Shows the latest mistake until it is dismissed. A lesser one does not hide a dangerous one.
pub fn view(flight: ScenarioRun) -> AnyView {
    let flown = flight.seat.flown;
    let line_count = Memo::new(move |_| flown.read().line_count());
    let made = Memo::new(move |_| {
        // A memo that is only tracked, and never read, would never be worked out.
        line_count.get();
        mistakes(&flown.read_untracked())
    });
    let dismissed = RwSignal::new(0);
    let warning = move || {
        let made = made.read();
        let mistake = made.iter().skip(dismissed.get()).max_by_key(|it| it.kind == DANGEROUS)?;
        let (count, is_dangerous) = (made.len(), mistake.kind == DANGEROUS);
        Some(view! {
            <div class="guide-warning" class:is-dangerous=is_dangerous data-testid="mistake">
                <p role="alert">
                    <b>{if is_dangerous { "Dangerous. " } else { "Mistake. " }}</b>
                    {in_words(mistake)}
                </p>
                {guide::start_again(flight)}
                <button type="button" class="button" on:click=move |_| dismissed.set(count)>"Carry on"</button>
            </div>
        })
    };
    warning.into_any()
}

fn in_words(Mistake { movement, kind, rationale }: &Mistake) -> String {
    let why = rationale.as_deref().unwrap_or_default();
    let cost = match kind {
        MistakeKind::Forbidden(Severity::Dangerous) => " This flight will score 0.",
        MistakeKind::Forbidden(_) => " That halves the score.",
        _ => "",
    };
    let Some((control, value)) = *movement else {
        return format!("The aircraft has passed a limit. {why}{cost}");
    };
    let fault = match *kind {
        MistakeKind::Forbidden(_) => "is forbidden here".to_owned(),
        MistakeKind::Unwarranted => "is not called for".to_owned(),
        MistakeKind::OutOfOrder(first, at) => {
            format!("belongs after {}", words::movement(first, at))
        }
        MistakeKind::WrongSide(meant) => {
            format!("is the wrong one of the two, since the step is for {}", meant.spec().caption)
        }
        MistakeKind::TooEarly => "came too early".to_owned(),
        MistakeKind::Undone => "takes back a step".to_owned(),
        MistakeKind::Needless => "is no part of this procedure".to_owned(),
    };
    format!("{} {fault}. {why}{cost}", words::movement(control, value))
}
