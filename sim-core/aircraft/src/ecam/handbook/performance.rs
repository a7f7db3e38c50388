//! The handbook's performance pages, written from the tables that STATUS and the physics use.

use super::{Entry, paper_entry};
use crate::performance::capability::{ApproachCategory, CapabilityLoss};
use crate::performance::fuel::Drag;
use crate::performance::landing_distance::{Landing, SAFETY_FACTOR, Technique};
use crate::performance::landing_failures::{self, LandingFailure, LandingFlaps};
use crate::performance::speeds;

const MASSES_KG: [f64; 8] = [48e3, 52e3, 56e3, 60e3, 64e3, 68e3, 72e3, 76e3];

pub(super) fn entries() -> [Entry; 5] {
    [
        paper_entry(
            "SPEEDS AND ONE-ENGINE CEILING",
            &["VREF", "VLS", "VAPP", "approach speed", "green dot", "drift down level"],
            "VREF is VLS with flaps FULL. VAPP is VLS plus 5 kt, or what STATUS gives. Green dot gains \
             1 kt for each 1,000 ft above FL200. The ceiling is at MCT and green dot.",
            &MASSES_KG.map(speeds_at),
        ),
        paper_entry(
            "LANDING DISTANCE",
            &["runway length", "LDG DIST", "stopping distance", "overrun"],
            &format!(
                "From the threshold to a stop, on a dry runway with flaps FULL unless stated. Add 70 m for \
                 each 5 kt too fast. With a failure, multiply the distance on the pedals by the LDG DIST \
                 factor on STATUS, which assumes all the braking that is allowed. Then multiply by \
                 {SAFETY_FACTOR}, unless in an emergency."
            ),
            &MASSES_KG.map(distances_at),
        ),
        paper_entry(
            "LANDING WITH A FAILURE",
            &["landing factor", "speed increment", "APPR SPD", "flap setting", "several failures"],
            "STATUS works this table out for you. For several failures take the lowest flap setting and \
             the largest increment, and multiply the factors; if all are starred, take only the largest. \
             Flaps 3 in place of normal costs a further 1.1.",
            &landing_failures::TABLE.iter().map(failure_row).collect::<Vec<_>>(),
        ),
        paper_entry(
            "APPROACH CAPABILITY",
            &["CAT 1", "CAT 2", "CAT 3 SINGLE", "autoland", "minima", "low visibility"],
            "STATUS names the best category that is left, unless that is CAT 3 DUAL.",
            &ApproachCategory::BEST_FIRST.map(category_row),
        ),
        paper_entry(
            "FUEL PENALTIES",
            &["FUEL CONSUMPT", "consumption increased", "flight with gear down", "range"],
            "Multiply the fuel for the rest of the flight by the factor on STATUS. For several causes, add \
             what each adds. Plan to land with the final reserve, about 1,200 kg.",
            &Drag::ALL.map(|drag| format!("{}: x {}", drag.row().0, drag.row().1)),
        ),
    ]
}

fn speeds_at(mass_kg: f64) -> String {
    format!(
        "{} t: VREF {:.0}, VLS with flaps 3 {:.0}, F {:.0}, S {:.0}, green dot {:.0} kt; one engine FL{:.0}",
        mass_kg / 1000.0,
        speeds::vref_kt(mass_kg),
        speeds::lowest_selectable_kt(mass_kg, 22.0, 20.0),
        speeds::f_speed_kt(mass_kg),
        speeds::s_speed_kt(mass_kg),
        speeds::green_dot_kt(mass_kg, 0.0),
        (speeds::one_engine_ceiling_ft(mass_kg) / 1000.0).floor() * 10.0,
    )
}

fn distances_at(mass_kg: f64) -> String {
    let metres = |technique| Landing { mass_kg, technique, ..Landing::default() }.distance_m();
    format!(
        "{} t: full pedals {} m (flaps 3: {} m), autobrake MED {} m, LO {} m",
        mass_kg / 1000.0,
        metres(Technique::FullWithPedals),
        metres(Technique::Conf3WithPedals),
        metres(Technique::FullWithAutobrakeMed),
        metres(Technique::FullWithAutobrakeLo),
    )
}

fn failure_row(row: &LandingFailure) -> String {
    let flaps = row.flaps.map_or("normal", LandingFlaps::name);
    let over = (row.over_vref_kt > 0.0).then(|| format!(", VREF+{}", row.over_vref_kt));
    let least = (row.least_kt > 0.0).then(|| format!(", at least {} kt", row.least_kt));
    let speed: String = over.into_iter().chain(least).collect();
    let star = if row.is_starred { "*" } else { "" };
    format!("{}: flaps {flaps}{speed}, distance x {}{star}", row.name, row.factor)
}

fn category_row(category: ApproachCategory) -> String {
    let (height_ft, range_m) = category.minima();
    let rows = CapabilityLoss::ALL.map(CapabilityLoss::row);
    let losses: Vec<_> = rows.iter().filter(|row| row.1 == category).map(|row| row.0).collect();
    let cause = match losses.as_slice() {
        [] => "Everything works".to_owned(),
        losses => format!("The best after losing {}", losses.join("; or ")),
    };
    format!(
        "{}: decision height {height_ft} ft, visual range {range_m} m. {cause}.",
        category.name()
    )
}
