//! What a crew spent on a line check, from the examiner's records.

use crate::scenario::Effort;
use crate::trajectory::Record;

/// The standard whose duties are to notice a silent trend.
pub const NOTICING: &str = "monitoring";

/// `None` if the aircraft never stopped on a runway. Times are rounded to a tenth of a second.
pub fn effort(records: &[Record]) -> Option<Effort> {
    let (mut handover_s, mut landed) = (0.0, None);
    let (mut reactions, mut noticings) = (Vec::new(), Vec::new());
    for record in records {
        match record {
            Record::Setup(setup) => handover_s = setup.sim_time,
            Record::Landed(landing) => landed = Some(landing),
            Record::Duty(duty) if duty.met && duty.standard == NOTICING => {
                noticings.extend(duty.taken_s);
            }
            Record::Duty(duty) if duty.met => reactions.extend(duty.taken_s),
            _ => {}
        }
    }
    let tenths = |seconds: f64| libm::round(seconds * 10.0) / 10.0;
    let mean = |times: &[f64]| {
        (!times.is_empty()).then(|| tenths(times.iter().sum::<f64>() / times.len() as f64))
    };
    landed.map(|landed| Effort {
        react_s: mean(&reactions),
        notice_s: mean(&noticings),
        flight_s: tenths(landed.sim_time - handover_s),
        fuel_kg: landed.fuel_kg,
    })
}
