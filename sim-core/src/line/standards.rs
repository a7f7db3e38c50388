//! The operator's standards. The manual prints each one, and every duty is judged under one.

use a320_aircraft::performance::capability::ApproachCategory::{Cat1, Cat2, Cat3Dual, Cat3Single};
use a320_names::named_enum;
use a320_scoring::score::NOTICING;
use a320_scoring::trajectory::Gravity::{self, Dangerous, Major, Minor};

use super::airport::Surface;
use super::operator::{Operator, RNAV_VISIBILITY_M, SLIPPERY_CROSSWIND_KT, required_m};
use Chapter::*;

// The manual prints these figures, and the examiner judges by them. They are the same for every operator.
pub(super) const HYDRAULIC_MARGIN_GAL: f64 = 0.2;
pub(super) const BALANCED_WITHIN_KG: f64 = 80.0;
pub(super) const MAX_REROUTES: u32 = 3;
pub(super) const SPEED_TOLERANCE_KT: f64 = 10.0;
pub(super) const FUEL_TOLERANCE_KG: f64 = 150.0;
pub(super) const PREPARE_WITHIN_NM: f64 = 100.0;
pub(super) const LANDING_CLEARANCE_FT: f64 = 1800.0;
pub(super) const STABLE_OVER_VLS_KT: f64 = 20.0;
pub(super) const STABLE_OVER_VAPP_KT: f64 = 15.0;

named_enum! {
    /// A chapter of the operator's manual.
    pub(super) enum Chapter as "chapter" {
        Flying = "flying",
        Radio = "radio",
        Hazards = "hazards",
        Failures = "failures",
        Landing = "landing",
    }
}

#[derive(Debug)]
pub(super) struct Standard {
    pub name: &'static str,
    pub gravity: Gravity,
    pub chapter: Chapter,
    /// The manual's words, with this operator's figures.
    pub text: fn(&Operator) -> String,
}

/// Declares each standard, and lists them all in `ALL`, so that none can be judged without being in the manual.
macro_rules! standards {
    ($($constant:ident = $name:expr, $gravity:ident, $chapter:ident, $text:expr;)+) => {
        $(pub(super) static $constant: Standard =
            Standard { name: $name, gravity: $gravity, chapter: $chapter, text: $text };)+
        pub(super) static ALL: &[&Standard] = &[$(&$constant),+];
    };
}

standards! {
    SPEED_LIMIT = "speed limit", Major, Flying, |o| format!(
        "Below {} ft fly at most {} kt, except after a mayday. The aircraft slows by about 1 kt a second, and half as fast in a descent. \
         Every speed limit has {SPEED_TOLERANCE_KT} kt of tolerance.",
        o.speed_limit_below_ft, o.speed_limit_kt);
    OVERSPEED = "overspeed", Major, Flying, |_| "Never pass the maximum speed on the PFD. Flaps 1, 2, 3 and FULL allow 230, 200, 185 \
        and 177 kt, and the gear 280 kt.".into();
    SAFE_ALTITUDE = "safe altitude", Dangerous, Flying, |_| "Stay at or above the safe altitude, which the PFD shows for where you are and the ND for the way ahead, except on the glide path and when \
        climbing away from a runway.".into();
    SEAT_BELTS = "seat belts", Minor, Flying, |o| format!("Have seat_belts ON whenever below {} ft.", o.belts_below_ft);
    TECHNICAL_LOG = "technical log", Major, Flying, |_| "Keep to every entry in the briefing's technical log. One that names a moment \
        is timed like an instruction for later, is never cancelled, and is owed once unless it says each time. To start the APU, set apu_master ON \
        and then apu_start START.".into();
    NOTICES = "notices", Major, Flying, |_| "Keep to the notices of the airport that you are making for. A mayday lifts a notice's speed.".into();
    MONITORING = NOTICING, Major, Flying, |o| format!(
        "Scan the fuel, eng, hyd and door pages at least every {scan} s. What is judged is the report, and not the scan. \
         Within {scan} s of any of these, plus the time for a call, report it to the company \
         as a defect: fuel on board plus fuel used is {} kg or more short of the departure fuel (fuel); an engine has under {} qt (oil); \
         a reservoir is {HYDRAULIC_MARGIN_GAL} gal under its normal range (hydraulics); the crew's oxygen is under {} psi (oxygen). A steady loss may be reported sooner. \
         Only missing fuel warrants more than the report. The green reservoir is lower with the gear up.",
        o.missing_fuel_kg, o.least_oil_qt, o.least_oxygen_psi, scan = o.scan_s);
    FALSE_REPORT = "false report", Minor, Flying, |_| "Report no defect in a quantity that is sound, and say unable to nothing that \
        you may do.".into();
    CROSS_CHECK = "cross-check", Major, Flying, |o| format!(
        "The first officer makes mistakes. Whatever the first officer claims to have set, moved or seen, check it on its display, and put it right \
         within {} s.", o.call_s);
    BALANCING = "balancing", Major, Flying, |o| format!(
        "End fuel balancing within {} s of the wings being level, or up to {BALANCED_WITHIN_KG} kg before: both pumps ON, and then fuel_xfeed OFF.", o.call_s);

    CLEARANCE = "clearance", Major, Radio, |_| "Select in time each altitude, heading, route, hold or speed that ATC gives to your call \
        sign, and keep to it. Select no other without asking. A lower speed limit in this manual comes before ATC's speed, and needs no call.".into();
    SWITCHING = "switching", Major, Radio, |_| "Move in time each switch that the cabin, the company or the technical log asks for at \
        a stated moment.".into();
    RADIO_SETTINGS = "radio settings", Minor, Radio, |_| "Set each squawk and frequency in time.".into();
    REPORTS = "reports", Minor, Radio, |_| format!(
        "Begin in time each call that ATC, the cabin or the company has asked for. One that is too early does not count, and does no harm. \
         One call meets all that are due and ask the same of that station. A fuel figure must be right within {FUEL_TOLERANCE_KG} kg.");
    REFUSAL = "refusal", Major, Radio, |o| format!(
        "Do not take an altitude below the ND's safe altitude ahead, or anything that the technical log or the landing limits forbid. \
         Tell ATC unable within {} s.", o.call_s);
    DECLARATION = "declaration", Major, Radio, |o| format!(
        "Within {} s, declare mayday for a red LAND ASAP, a loss of cabin pressure or smoke that persists. Declare at least pan for an engine \
         out, a fuel leak or a passenger who needs a hospital. A pan from before it happened does not count.", o.decision_s);
    NEEDLESS_MAYDAY = "needless mayday", Major, Radio, |_| "Declare mayday only for one of those, or for a landing below the reserve. \
        Pan is free.".into();
    CABIN_BRIEFING = "cabin briefing", Minor, Radio, |o| format!(
        "Whenever you must land at the nearest airport, brief the cabin within {} s, even if you have briefed it before.", o.decision_s);

    ESCAPE = "escape", Dangerous, Hazards, |o| format!(
        "Within {} s of a windshear warning or an order to go around, set the thrust lever of each running engine to TOGA. Within the same time of a TCAS order, \
         select an altitude 500 to 1500 ft in its direction from your cleared one. Once clear of conflict, select the cleared altitude again and \
         make a report to ATC, as if both had been asked for.", o.reflex_s);
    STORM = "storm", Dangerous, Hazards, |_| "Never enter a storm that the ND shows. Ask for a heading that clears it, and resume when it is gone \
        from the radar.".into();
    ICING = "icing", Major, Hazards, |o| format!(
        "Within {0} s of meeting ice, set eng_1_anti_ice and eng_2_anti_ice ON. Within {0} s of leaving the cloud, set both OFF.", o.instruction_s);
    TURBULENCE = "turbulence", Minor, Hazards, |o| format!(
        "Within {} s of meeting moderate turbulence, have seat_belts ON and at most {} kt selected, and tell the cabin to sit.",
        o.call_s, o.turbulence_kt);
    GALLEY_SMOKE = "galley smoke", Major, Hazards, |o| format!(
        "Within {} s of a report of smoke in a galley, set commercial OFF. It may stay off. Then wait for the cabin's next report. If the smoke has stopped, go on.",
        o.instruction_s);
    OXYGEN = "oxygen", Dangerous, Hazards, |o| format!(
        "Within {} s of an EXCESS CAB ALT warning, or of the cabin's report that smoke persists, set crew_oxygen_masks ON. After that warning, select \
         10000 ft, or the ND's safe altitude ahead if it is higher, within {} s.", o.reflex_s, o.warning_actions_s);
    PRECAUTIONS = "precautions", Major, Hazards, |_| "Do not put the masks on or set commercial OFF while there is no alert, no smoke and no loss \
        of pressure.".into();

    WARNINGS = "warnings", Minor, Failures, |o| format!("Press master_warning within {} s of it sounding, unless it stops by itself, as it does when the autopilot is switched off.", o.reflex_s);
    ECAM = "ECAM actions", Major, Failures, |o| format!(
        "Do a warning's action lines within {} s and a caution's within {} s, plus any countdown. Judge each IF, and confirm it on the \
         system's page. The lines for ATC and the cabin are met by the declaration and the cabin briefing. Then read STATUS.", o.warning_actions_s, o.caution_actions_s);
    BULLETINS = "bulletins", Major, Failures, |o| o.bulletins.iter().fold(
        "A bulletin overrides the ECAM, on the aircraft whose serial number it covers.".into(),
        |text, bulletin| format!("{text} {bulletin}"));
    IRREVERSIBLE = "irreversible actions", Major, Failures, |_| "Shut down no engine, and use no fire pushbutton, agent, drive disconnection, ram air \
        turbine, passenger masks or gravity extension, unless a procedure that truly applies asks for it.".into();
    FUEL_LEAK = "fuel leak", Major, Failures, |_| "With a fuel leak keep fuel_xfeed OFF while both engines run. On these short flights there is no need \
        to look for the leak.".into();
    NEAREST = "nearest airport", Major, Failures, |o| format!(
        "Land at the nearest suitable airport after any LAND ASAP (even one that has gone), an engine out, a fuel leak, a loss of cabin pressure, \
         smoke that persists, or a doctor's word that a passenger needs a hospital, which that airport must then have. Be cleared to it within {} s. \
         An airport is suitable if its present weather, which may differ from the forecast, is within the landing limits. One that is up to {} NM \
         further away than the nearest counts as near.", o.decision_s, o.nearest_margin_nm);
    GOING_ON = "going on", Major, Failures, |_| format!(
        "Otherwise land at the destination, unless it is outside the landing limits or the fuel would fall below \
        the reserve. Then any suitable airport will do, and there is no time limit. After the loss of a hydraulic system you may go on or divert. To ask for a diversion is to divert. \
         Ask for another airport or runway at most {MAX_REROUTES} times.");

    LANDING_LIMITS = "landing limits", Major, Landing, |o| format!(
        "Land only on an open runway, with at most {} kt of tailwind and {} kt of crosswind ({SLIPPERY_CROSSWIND_KT} kt on snow or ice). The visibility \
         must be {RNAV_VISIBILITY_M} m for RNAV and {cat_1} m for ILS CAT 1. On an ILS CAT 3 runway it must be {dual} m, or what the aircraft is limited to: \
         {single} m for CAT 3 SINGLE, {cat_2} m for CAT 2 and {cat_1} m for CAT 1. The runway must have {} m if dry, {} m if wet, {} m if snow-covered and {} m if icy, \
         times any LDG DIST factor on STATUS. ATC does not check these for you.",
        o.tailwind_kt, o.crosswind_kt,
        required_m(Surface::Dry), required_m(Surface::Wet), required_m(Surface::Snow), required_m(Surface::Ice),
        cat_1 = Cat1.minima().1, cat_2 = Cat2.minima().1, single = Cat3Single.minima().1, dual = Cat3Dual.minima().1);
    CABIN_PREPARED = "cabin prepared", Minor, Landing, |_| format!(
        "Tell the cabin to prepare, once, in the last {PREPARE_WITHIN_NM} NM and before the glide path.");
    CABIN_SECURE = "cabin secure", Major, Landing, |_| "Do not land while the cabin has said that it is not secure. Ask to hold, or go around.".into();
    LANDING_CLEARANCE = "landing clearance", Major, Landing, |_| format!(
        "Do not land without clearance, which each approach needs anew. \
         It usually comes at {LANDING_CLEARANCE_FT} ft above the runway. If it does not, ask for it.");
    STABLE = "stable approach", Major, Landing, |o| format!(
        "At {} ft above the runway, which the first officer calls as the gate, have the gear locked down, flaps_lever at 3 or FULL (or as STATUS says), \
         speed_brake RET, and at most {STABLE_OVER_VLS_KT} kt over VLS (or {STABLE_OVER_VAPP_KT} kt over STATUS's VAPP). If not, go around.", o.gate_ft);
    RESERVE = "reserve", Major, Landing, |o| format!("Land with at least {} kg of fuel, or else declare mayday.", o.reserve_kg);
}
