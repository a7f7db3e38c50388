//! The guide's warning of a mistake, with its offer to start again.

use leptos::prelude::*;
use sim_core::card::Severity;
use sim_core::unstable::guide::{MistakeKind, mistakes};
use sim_core::unstable::wording;

use super::{ScenarioRun, guide};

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
                    {wording::mistake(mistake)}
                </p>
                {guide::start_again(flight)}
                <button type="button" class="button" on:click=move |_| dismissed.set(count)>"Carry on"</button>
            </div>
        })
    };
    warning.into_any()
}
