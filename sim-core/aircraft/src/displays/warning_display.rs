//! The engine and warning display (E/WD): the engines' main gauges, fuel, slats and flaps, and the alerts.

use super::entries::{Entries, joined, named, unpadded, when};
use super::pages::fuel::QUANTITY;
use super::reading::remark;
use super::{Cockpit, HighLift, Limits, Message, Reading, Scale, ScreenContent, Screens};
use crate::catalog::Control;
use crate::catalog::markings::{
    CLIMB_DETENT_DEG, MCT_DETENT_DEG, N1_LIMIT_PERCENT, N2_LIMIT_PERCENT, TAKEOFF_EGT_LIMIT_C,
};
use crate::ecam::{AlertView, Colour, EcamDisplay, SdPage, TextLine};
use crate::systems::Aircraft;
use crate::systems::parts::Side;

const PERCENT: Scale = Scale::new(0.1, "%");
const N1: Scale = PERCENT.red_unless(Limits::at_most(N1_LIMIT_PERCENT));
const N2: Scale = PERCENT.red_unless(Limits::at_most(N2_LIMIT_PERCENT));
const EGT: Scale = Scale::new(1.0, "°C").red_unless(Limits::at_most(TAKEOFF_EGT_LIMIT_C));
const FUEL_FLOW: Scale = Scale::new(20.0, "KG/H");

#[derive(Debug, Clone, PartialEq)]
pub struct WarningDisplay {
    pub engines: [EngineGauges; 2],
    /// The rating that the levers select, and the most N1 that it allows.
    pub thrust_limit: Option<(&'static str, Reading)>,
    pub fuel_on_board: Reading,
    pub high_lift: HighLift,
    /// The alerts and the memos.
    pub ecam: EcamDisplay,
    /// The boxed STS, which says that the STATUS page is not empty.
    pub has_status_reminder: bool,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct EngineGauges {
    pub n1: Reading,
    pub n1_commanded: Reading,
    pub n1_limit: Reading,
    pub egt: Reading,
    pub n2: Reading,
    pub fuel_flow: Reading,
    pub is_starting: bool,
    pub reverser: Option<Message>,
}

impl Cockpit<'_> {
    pub fn warning_display(self) -> Option<WarningDisplay> {
        let aircraft = self.aircraft;
        self.has_ecam_screen().then(|| {
            let engines = Side::BOTH.map(|side| EngineGauges::sense(aircraft, side));
            let limit = engines.iter().map(|one| one.n1_limit).find(|one| one.value.is_some());
            let ecam = self.ecam.display(aircraft);
            let is_status_up = self.screens().lower == ScreenContent::System(SdPage::Status);
            WarningDisplay {
                engines,
                thrust_limit: limit.map(|limit| (rating(aircraft), limit)),
                fuel_on_board: QUANTITY.read(aircraft.fuel.on_board_kg()),
                high_lift: HighLift::sense(aircraft),
                has_status_reminder: !ecam.status.is_empty()
                    && ecam.alerts.is_empty()
                    && !is_status_up,
                ecam,
            }
        })
    }
}

/// The FADEC sends N1, EGT, N2 and the fuel flow, and needs one working channel to do so.
pub(super) fn has_engine_data(aircraft: &Aircraft, side: Side) -> bool {
    let fadec = &aircraft.engines[side].fadec;
    fadec.is_powered && !fadec.has_lost_both_channels
}

fn rating(aircraft: &Aircraft) -> &'static str {
    let angle = |lever| aircraft.controls.value(lever);
    let lever = angle(Control::THRUST_LEVER_1).max(angle(Control::THRUST_LEVER_2));
    match aircraft.flight.is_airborne() {
        true if lever <= CLIMB_DETENT_DEG => "CLB",
        true if lever <= MCT_DETENT_DEG => "MCT",
        _ => "TOGA",
    }
}

impl EngineGauges {
    fn sense(aircraft: &Aircraft, side: Side) -> Self {
        let engine = &aircraft.engines[side];
        let (core, fadec) = (&engine.core, &engine.fadec);
        let read = |scale: Scale, sensed| scale.read_if(has_engine_data(aircraft, side), sensed);
        let is_deployed = engine.reverser.position() >= 1.0 && !aircraft.flight.is_airborne();
        Self {
            n1: read(N1, core.n1_percent),
            n1_commanded: read(PERCENT, fadec.commanded_n1_percent()),
            n1_limit: read(PERCENT, fadec.limit_n1_percent()),
            egt: read(EGT.amber_unless(Limits::at_most(fadec.egt_limit_c)), core.egt_c),
            n2: read(N2, core.n2_percent),
            fuel_flow: read(FUEL_FLOW, core.fuel_flow_kg_h),
            is_starting: aircraft.engines.is_starting(side),
            reverser: Message::when(
                !engine.reverser.is_locked(),
                "REV",
                if is_deployed { Colour::Green } else { Colour::Amber },
            ),
        }
    }
}

impl WarningDisplay {
    pub(super) fn read_out(&self, screens: Screens, entries: &mut Entries) {
        let ecam = &self.ecam;
        entries.put("Alerts", when(ecam.alerts.is_empty(), "none"));
        for alert in &ecam.alerts {
            entries.put(alert.alert.title(), alert_in_words(alert));
        }
        entries.list("Advisory", ecam.advisories.iter().map(|alert| alert.title()));
        let left_memos = ecam.left_memos.iter().filter(|_| ecam.alerts.is_empty());
        let memo = |line: &TextLine| unpadded(&line.text) + remark(line.colour);
        entries.list("Memos", ecam.right_column.iter().chain(left_memos).map(memo));
        entries.put("STS", when(self.has_status_reminder, "the status page has entries"));
        for (number, engine) in (1..).zip(&self.engines) {
            let EngineGauges { n1, egt, n2, fuel_flow, .. } = engine;
            let gauges = format!("N1 {n1}, EGT {egt}, N2 {n2}, fuel flow {fuel_flow}");
            let states = [gauges, when(engine.is_starting, "starting"), named("", engine.reverser)];
            entries.list(format_args!("ENG {number}"), states);
        }
        if let Some((rating, n1)) = self.thrust_limit {
            entries.put("Thrust limit", format_args!("{rating} {n1}"));
        }
        entries.put("Fuel on board", self.fuel_on_board);
        self.high_lift.read_out(entries);
        match (screens.upper, screens.lower) {
            (ScreenContent::Dark, _) => entries.put("Upper screen", "dark"),
            (_, ScreenContent::System(page)) => {
                entries.put("Lower screen", format_args!("{page} page"));
            }
            _ => entries.put("Lower screen", "dark"),
        }
    }
}

/// The lines that a condition governs stand in brackets after it, where the screen indents them.
fn alert_in_words(alert: &AlertView) -> String {
    let lines = alert.lines.iter().enumerate().map(|(index, line)| {
        let above = index.checked_sub(1).map_or(0, |above| alert.lines[above].depth);
        let below = alert.lines.get(index + 1).map_or(0, |below| below.depth);
        let (opened, closed) = (line.depth.saturating_sub(above), line.depth.saturating_sub(below));
        let text = unpadded(line.text.trim_start_matches('.'));
        let end = if below > line.depth || index + 1 == alert.lines.len() { "" } else { ";" };
        format!("{}{text}{}{end}", "[".repeat(opened), "]".repeat(closed))
    });
    let level = alert.level.severity().to_owned() + remark(alert.level.colour());
    joined([level, joined(lines, " ")], ". ")
}
