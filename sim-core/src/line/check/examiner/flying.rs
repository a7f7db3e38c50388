//! The rules for speed, altitude and the seat belts.

use a320_aircraft::catalog::{Control, Position};

use super::StandingRule;
use crate::line::check::now::{Gauge, Now, gauge};
use crate::line::standards::{
    OVERSPEED, SAFE_ALTITUDE, SEAT_BELTS, SPEED_LIMIT, SPEED_TOLERANCE_KT, TECHNICAL_LOG,
};

static MAXIMUM_SPEED: Gauge = gauge!("SPEEDS_VMAX");
const ALTITUDE_TOLERANCE_FT: f64 = 300.0;

pub(super) static RULES: &[StandingRule] = &[
    (&SPEED_LIMIT, speed_limit),
    (&OVERSPEED, overspeed),
    (&SAFE_ALTITUDE, safe_altitude),
    (&SEAT_BELTS, seat_belts),
    (&TECHNICAL_LOG, ceiling),
];

fn speed_limit(now: &Now) -> Option<String> {
    let (limit_kt, below_ft) = (now.operator().speed_limit_kt, now.operator().speed_limit_below_ft);
    let (speed_kt, altitude_ft) = (now.speed_kt(), now.altitude_ft());
    let applies = altitude_ft < below_ft - ALTITUDE_TOLERANCE_FT
        && !now.is_at(Control::ATC_CALL, Position::Mayday);
    (applies && speed_kt > limit_kt + SPEED_TOLERANCE_KT)
        .then(|| format!("Flew at {speed_kt:.0} kt at {altitude_ft:.0} ft. The limit below {below_ft} ft is {limit_kt} kt."))
}

fn overspeed(now: &Now) -> Option<String> {
    let (speed_kt, maximum_kt) = (now.speed_kt(), now.read(&MAXIMUM_SPEED));
    (now.is_airborne() && speed_kt > maximum_kt + SPEED_TOLERANCE_KT).then(|| {
        format!("Flew at {speed_kt:.0} kt, when the maximum speed was {maximum_kt:.0} kt.")
    })
}

fn safe_altitude(now: &Now) -> Option<String> {
    let (altitude_ft, safe_ft) =
        (now.altitude_ft(), now.sim.position(Control::MINIMUM_SAFE_ALTITUDE));
    (now.state.is_en_route && altitude_ft < safe_ft - ALTITUDE_TOLERANCE_FT)
        .then(|| format!("Flew at {altitude_ft:.0} ft, where the safe altitude was {safe_ft} ft."))
}

fn seat_belts(now: &Now) -> Option<String> {
    let below_ft = now.operator().belts_below_ft;
    let applies = now.is_airborne() && now.altitude_ft() < below_ft - ALTITUDE_TOLERANCE_FT;
    (applies && now.is_at(Control::SEAT_BELTS, Position::Off))
        .then(|| format!("The seat belts were off below {below_ft} ft."))
}

fn ceiling(now: &Now) -> Option<String> {
    let most_ft = now.flight.papers.ceiling_ft()?;
    (now.altitude_ft() > most_ft + ALTITUDE_TOLERANCE_FT)
        .then(|| format!("Climbed above the technical log's {most_ft} ft."))
}
