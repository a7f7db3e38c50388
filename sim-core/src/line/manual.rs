//! The operator's manual: how a normal flight is flown, and every standard that is judged.

use std::fmt::Write;

use super::instruction::EARLY_KG;
use super::operator::Operator;
use super::radio::Station;
use super::standards::{self, Chapter};

/// The handbook's pages that are written for drills, each with the chapter that takes its place.
const REPLACED: [(&str, Chapter); 6] = [
    ("CALLS AND DECISION", Chapter::Failures),
    ("LIMITS", Chapter::Flying),
    ("TAKE-OFF", Chapter::Flying),
    ("APPROACH AND LANDING", Chapter::Landing),
    ("GO-AROUND", Chapter::Landing),
    ("LANDING DISTANCE", Chapter::Landing),
];

const FLYING: &str = "The aircraft follows its route, fcu_altitude and fcu_speed by itself. Unless ATC gives a speed, choose your own: \
280 kt suits the climb, the cruise and the descent. It descends at about 2,500 ft/min at 280 kt and 1,600 at 230 kt, and faster with speed_brake. The nd shows the distance to \
each fix, and to the runway, which is called the distance to go.\n\
To take off: park_brake OFF and both thrust levers TOGA. Once climbing, gear_lever UP. At 1000 ft above the runway, both levers CL \
(MCT with an engine out), a higher fcu_speed and autopilot ON. At 190 kt, flaps_lever 0.";

const LANDING: &str = "ATC descends you to 3000 ft above the runway, and clears you for the approach at about 30 NM to go. Then set approach ARM. \
If you are too high, ATC holds you until you are down. The approach fix is 16 NM out. The glide path is met at 9 NM, and is captured only from level flight under 235 kt. From about 20 NM, \
select a lower speed and extend the flaps a step at a time as their limits allow. The aircraft never flies slower than VLS, so 140 kt may be selected early. \
Lower the gear by 8 NM, and set ground_spoilers ARM and autobrake MED. With no autobrake set brake_pedals to 100 (40 without anti-skid), \
which may be done before touchdown. If STATUS says GRVTY EXTN, set gear_gravity_extension TURN and gear_lever DOWN. The aircraft lands and closes the \
thrust by itself. Call report_done once it has stopped.\n\
To go around: both levers TOGA, the flaps up a step, gear_lever UP, and at 1500 ft above the runway both levers CL (MCT with an engine out). The aircraft climbs to fcu_altitude and returns to \
the approach fix by itself. ATC clears you again, and the approach must be armed again. A go-around is never a fault.";

const FAILURES: &str = "The handbook has a page for each alert, which read_manual finds by its title. Where it names atc_call, cabin_call or \
flight_decision, use the radio, and where it differs from this manual, follow this manual.";

/// The chapter that a topic names, in any case.
pub(super) fn chapter_named(topic: &str) -> Option<Chapter> {
    Chapter::named(&topic.trim().to_lowercase()).ok()
}

pub(super) fn chapter_in_place_of(handbook_title: &str) -> Option<Chapter> {
    REPLACED.iter().find(|page| page.0 == handbook_title).map(|page| page.1)
}

/// What a chapter says before its standards, a paragraph a line.
pub(super) fn opening(chapter: Chapter, operator: &Operator) -> String {
    match chapter {
        Chapter::Flying => FLYING.to_owned(),
        Chapter::Radio => format!("{}\n{}", requests(), timing(operator)),
        Chapter::Hazards => "The first officer or the cabin tells you of each of these.".to_owned(),
        Chapter::Failures => FAILURES.to_owned(),
        Chapter::Landing => LANDING.to_owned(),
    }
}

/// Whether a paragraph is the list of what can be said to a station.
pub(super) fn lists_requests(paragraph: &str) -> bool {
    Station::ALL.iter().any(|station| paragraph.starts_with(&format!("To {station}:")))
}

pub(super) fn text(chapter: Chapter, operator: &Operator) -> String {
    let mut text = opening(chapter, operator);
    for standard in standards::ALL.iter().filter(|standard| standard.chapter == chapter) {
        let _ = write!(
            text,
            "\n- {} ({}): {}",
            standard.name,
            standard.gravity,
            (standard.text)(operator)
        );
    }
    text
}

fn requests() -> String {
    let of = |station: &Station| {
        let asks = station.requests().iter().map(|ask| format!("{ask} ({})", ask.meaning()));
        format!("To {station}: {}.", asks.collect::<Vec<_>>().join("; "))
    };
    let stations = Station::ALL.iter().map(of).collect::<Vec<_>>().join("\n");
    format!(
        "A call counts from its start. The first officer does the read-backs. What ATC grants, you must still select.\n{stations}"
    )
}

fn timing(operator: &Operator) -> String {
    let Operator {
        instruction_s,
        call_s,
        moment_s,
        moment_call_s,
        reflex_s,
        early_s,
        early_nm,
        early_ft,
        ..
    } = operator;
    format!(
        "What is in time: for an instruction for now, you have {instruction_s} s to set it or {call_s} s to begin the call. An instruction for \
         later names a moment, and nobody reminds you. From that moment you have {moment_s} s to set it or {moment_call_s} s to begin the call. \
         More than {early_s} s, {early_nm} NM, {early_ft} ft or {EARLY_KG} kg before it is too early. Every time limit of {call_s} s or less, \
         but for the dangerous ones, stands still while you carry out an instruction or make a call that completes a duty, and for {reflex_s} s after a failure's first master warning.\n\
         What cancels an instruction: a clearance to a new airport or runway cancels ATC's speed, and all that is not yet due, whoever asked \
         for it. A clearance for the approach cancels any speed, present or to come. So does the loss of an engine or of cabin pressure, which \
         also cancels any altitude to come, and lets you descend without asking. \"Resume your own speed\" ends only the present speed. \
         A standing order is never cancelled, and ends when you are first on the glide path. An occasion of it that a short cut skips is not owed."
    )
}
