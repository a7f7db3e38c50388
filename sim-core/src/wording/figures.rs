//! Numbers and lengths of time, rounded as a person would say them.

use a320_aircraft::catalog::Control;

/// Whole numbers from 10 up, and tenths below that.
pub(super) fn rounded(value: f64) -> f64 {
    let scale = if value.abs() < 10.0 { 10.0 } else { 1.0 };
    // Adding zero turns -0 into 0.
    (value * scale).round() / scale + 0.0
}

/// As in `12,500 ft`. The unit may be empty.
pub(super) fn amount(value: f64, unit: &str) -> String {
    if !value.is_finite() {
        return "unknown".to_owned();
    }
    let value = rounded(value);
    let mut digits = value.abs().to_string();
    let whole = digits.find('.').unwrap_or(digits.len());
    for at in (1..whole).rev().filter(|at| (whole - at).is_multiple_of(3)) {
        digits.insert(at, ',');
    }
    let sign = if value < 0.0 { "−" } else { "" };
    format!("{sign}{digits} {unit}").trim_end().to_owned()
}

/// The name of the position, or else the amount.
pub(super) fn position(control: Control, value: f64) -> String {
    match (control.position_name(value), control.spec().travel) {
        (Some(name), _) => name.to_owned(),
        (None, Some(travel)) if travel.max <= 1.0 => amount(value * 100.0, "%"),
        (None, travel) => amount(value, travel.map_or("", |travel| travel.unit)),
    }
}
