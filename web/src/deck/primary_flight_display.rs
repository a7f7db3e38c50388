//! A small primary flight display: speed and altitude tapes with the FCU's targets, and vertical speed.

use leptos::prelude::*;
use sim_core::unstable::catalog::{Control, Position};

use crate::AircraftView;

/// The height of the middle of the tapes, and how far they reach either way.
const MIDDLE: f64 = 96.0;
const REACH: f64 = 62.0;

struct Tape {
    variable: &'static str,
    target: Control,
    left: f64,
    width: f64,
    /// The readout's resolution, and the distance between two numbered marks.
    resolution: f64,
    spacing: f64,
}

const SPEED: Tape = Tape {
    variable: "AIRSPEED_KT",
    target: Control::FCU_SPEED,
    left: 8.0,
    width: 46.0,
    resolution: 1.0,
    spacing: 20.0,
};
const ALTITUDE: Tape = Tape {
    variable: "ALTITUDE_FT",
    target: Control::FCU_ALTITUDE,
    left: 180.0,
    width: 62.0,
    resolution: 20.0,
    spacing: 500.0,
};
const MARK_PITCH: f64 = 36.0;

#[component]
pub fn PrimaryFlightDisplay(aircraft: AircraftView) -> impl IntoView {
    let is_powered = aircraft.ecam_part(|ecam| ecam.is_powered);
    let (speed, altitude) = (SPEED.reading(aircraft), ALTITUDE.reading(aircraft));
    let climb = aircraft.rounded("VERTICAL_SPEED_FPM", 100.0);
    let mach = aircraft.rounded("MACH", 0.01);
    let spoken = move || match is_powered.get() {
        true => {
            format!("{} knots, {} feet, {} feet a minute", speed.get(), altitude.get(), climb.get())
        }
        false => "The flight display is dark".to_owned(),
    };
    // The needle's scale is compressed towards its ends, as on the aircraft.
    let needle = move || MIDDLE - REACH * (climb.get() / 3000.0).tanh();
    let engaged = move |control: Control, word: &'static str| {
        let position = aircraft.position(control);
        move || if control.position_at(position.get()) == Some(Position::On) { word } else { "" }
    };
    view! {
        <svg class="pfd" viewBox="0 0 284 176" role="img" aria-label=spoken data-testid="pfd">
            <g visibility=move || if is_powered.get() { "visible" } else { "hidden" }>
                <path class="sky" d="M64 96V68a64 64 0 0 1 106 0V96Z"/>
                <path class="earth" d="M64 96V124a64 64 0 0 0 106 0V96Z"/>
                <path class="scale" d="M64 96H170M109 82h16M101 68h32M109 54h16M109 110h16M101 124h32M109 138h16"/>
                <path class="wings" d="M70 94h26v9h-4v-5H70ZM164 94h-26v9h4v-5h22ZM114 93h6v6h-6Z"/>
                <text class="mode" x="94" y="24">{engaged(Control::AUTOPILOT, "AP")}</text>
                <text class="mode" x="134" y="24">{engaged(Control::AUTOTHRUST, "A/THR")}</text>
                {SPEED.view(aircraft, speed)}
                {ALTITUDE.view(aircraft, altitude)}
                <text class="value" x="31" y="171">
                    {move || (mach.get() >= 0.5).then(|| format!("M{:.2}", mach.get()))}
                </text>
                <path class="tape" d="M252 34h12l12 26v72l-12 26h-12Z"/>
                <path class="scale" d="M252 96h9M252 76h5M252 60h5M252 116h5M252 132h5"/>
                <path class="needle" d=move || format!("M278 {:.0}L254 {:.0}", (needle() + MIDDLE) / 2.0, needle())/>
                <text class="value" x="254" y="171">
                    {move || (climb.get() != 0.0).then(|| format!("{:+}", climb.get()))}
                </text>
            </g>
        </svg>
    }
    .into_any()
}

impl Tape {
    fn reading(&self, aircraft: AircraftView) -> Memo<f64> {
        aircraft.rounded(self.variable, self.resolution)
    }

    fn view(&self, aircraft: AircraftView, reading: Memo<f64>) -> AnyView {
        let Self { left, width, spacing, .. } = *self;
        let centre = (left + width / 2.0).to_string();
        let target = aircraft.position(self.target);
        let mark = |offset: f64| {
            let value = move || ((reading.get() / spacing).round() + offset) * spacing + 0.0;
            let rise = move || (value() - reading.get()) / spacing * MARK_PITCH;
            view! {
                <text class="mark" x=centre.clone() y=move || format!("{:.1}", MIDDLE + 4.0 - rise())>
                    {move || (value() >= 0.0 && rise().abs() < REACH - 5.0).then(|| value().to_string())}
                </text>
            }
        };
        view! {
            <path class="tape" d=format!("M{left} {}h{width}v{}h-{width}Z", MIDDLE - REACH, 2.0 * REACH)/>
            {[-2.0, -1.0, 0.0, 1.0, 2.0].map(mark)}
            <path class="readout" d=format!("M{} {}h{}v22h-{2}Z", left - 2.0, MIDDLE - 11.0, width + 4.0)/>
            <text class="value large" x=centre.clone() y="102">{move || reading.get().to_string()}</text>
            <text class="target" x=centre.clone() y="26">{move || target.get().round().to_string()}</text>
        }
        .into_any()
    }
}
