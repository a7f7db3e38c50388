//! Numbers and lengths of time, rounded as a person would say them.

use a320_aircraft::catalog::Control;

/// To two places below 1, one below 10, and none above. A value in exact tenths, as limits and times are, keeps them.
pub(super) fn rounded(value: f64) -> f64 {
    let is_in_tenths = (value * 10.0 - (value * 10.0).round()).abs() < 1e-6;
    let scale = match value.abs() {
        size if size < 1.0 => 100.0,
        size if size < 10.0 || is_in_tenths => 10.0,
        _ => 1.0,
    };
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

/// `9.8 s`, or from two minutes up `3 min 20 s`, to the nearest tenth of a second.
pub(super) fn time(seconds: f64) -> String {
    let tenths = (seconds * 10.0).round();
    match (tenths as u64 / 600, tenths as u64 % 600) {
        (0 | 1, _) => amount(tenths / 10.0, "s"),
        (minutes, 0) => format!("{minutes} min"),
        (minutes, tenths) => format!("{minutes} min {}", amount(tenths as f64 / 10.0, "s")),
    }
}

/// A time that missed `limit_s`. It is rounded away from the limit, so that it never reads as having met it.
pub(super) fn time_that_missed(seconds: f64, limit_s: f64) -> String {
    // Going through whole microseconds leaves an exact tenth where it is.
    let tenths = (seconds * 1e6).round() / 1e5;
    time(if seconds > limit_s { tenths.ceil() } else { tenths.floor() } / 10.0)
}

/// As the page's clock has it: minutes and seconds, with hours once there are any.
pub fn clock(seconds: f64) -> String {
    // The margin keeps a sum of fifths from reading one second short.
    let whole = (seconds + 0.01) as u64;
    match whole / 3600 {
        0 => format!("{}:{:02}", whole / 60, whole % 60),
        hours => format!("{hours}:{:02}:{:02}", whole / 60 % 60, whole % 60),
    }
}

/// `1 step`, or `2 steps`.
pub(super) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

#[cfg(test)]
mod tests {
    use super::clock;

    #[test]
    fn a_difference_of_two_times_does_not_read_a_second_short() {
        assert_eq!(clock(1060.1 - 1000.1), "1:00");
        assert_eq!(clock(59.8), "0:59");
    }
}
