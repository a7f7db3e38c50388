//! Paper procedures for smoke detection and ventilation.

use super::PaperProcedure;

pub(super) const PROCEDURES: &[PaperProcedure] = &[PaperProcedure {
    title: "SMOKE OR FUMES",
    symptoms: &["smoke in the cockpit", "burning smell", "acrid smell", "haze", "avionics smoke"],
    purpose: "Protect the crew, head for a runway, and then look for the source. Shedding the \
              generators costs most displays, the protections, anti-skid and steering, so it is a last \
              resort, for smoke that people can see or smell.",
    steps: &[
        "If nobody sees or smells anything, shed no power. Ask the cabin (cabin_call 1), and divert as a precaution.",
        "Otherwise: crew_oxygen_masks 1, atc_call 2, and flight_decision 3.",
        "Send the smoke overboard: vent_blower 0, vent_extract 0 and cabin_fans 0. Then galy_and_cab 0 and seat_belts 1.",
        "Watch SMOKE_AVIONICS_DETECTED for a minute or two. If it clears, the source has stopped: keep the generators.",
        "If the smoke persists: gen_1_line 0, then emer_elec_man_on 1.",
        "Allow 10 s for the emergency generator. Then apu_gen 0 and gen_2 0.",
        "Shortly before landing, restore gen_2 and gen_1_line, for the brakes and the steering.",
    ],
}];
