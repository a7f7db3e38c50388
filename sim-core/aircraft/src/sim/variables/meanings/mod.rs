//! The unit and meaning of each variable, for the manual. Nothing in a flight reads them.
//!
//! Each line of the text files is `pattern | unit | meaning`. In a pattern, `#` stands for one digit, `*` for any
//! text, and `{A,B}` for one of the words listed. A control's variable needs no line, since the catalog describes it.

use super::HarnessVariable;
use crate::catalog::Control;

/// Each system's heading in the manual, and its lines.
const FILES: &[(&str, &str)] = &[
    ("Flight path", include_str!("flight.txt")),
    ("Engines", include_str!("engine.txt")),
    ("Fire protection", include_str!("fire.txt")),
    ("APU", include_str!("apu.txt")),
    ("Electrical system", include_str!("electrical.txt")),
    ("Hydraulics", include_str!("hydraulic.txt")),
    ("Fuel", include_str!("fuel.txt")),
    ("Bleed air, air conditioning and anti-ice", include_str!("bleed.txt")),
    ("Cabin pressure and oxygen", include_str!("pressurization.txt")),
    ("Smoke and ventilation", include_str!("smoke.txt")),
    ("Flight controls", include_str!("flight_controls.txt")),
    ("Gear and brakes", include_str!("gear.txt")),
    ("Navigation", include_str!("navigation.txt")),
];

/// What a variable means. Variables that differ only in their side or number share one.
#[derive(Debug, Clone)]
pub struct VariableMeaning {
    pub system: &'static str,
    pub names: Vec<&'static str>,
    /// A unit of measure, or `flag` for 1 and 0, or `code` for numbers that the text explains.
    pub unit: &'static str,
    pub text: String,
}

/// The meanings of all variables, true values included, system by system.
pub fn variable_meanings() -> Vec<VariableMeaning> {
    let written = FILES
        .iter()
        .flat_map(|(system, lines)| lines.lines().filter_map(move |line| read_line(system, line)));
    written.chain(Control::all().map(position_of)).collect()
}

fn read_line(system: &'static str, line: &'static str) -> Option<VariableMeaning> {
    let (pattern, rest) = line.split_once(" | ")?;
    let (unit, text) = rest.split_once(" | ")?;
    let names = HarnessVariable::all().map(HarnessVariable::name);
    let names = names.filter(|name| matches(pattern, name)).collect();
    Some(VariableMeaning { system, names, unit, text: text.to_owned() })
}

fn position_of(control: Control) -> VariableMeaning {
    let spec = control.spec();
    VariableMeaning {
        system: "Positions of the controls",
        names: vec![spec.lvar],
        unit: spec.travel.map_or("code", |travel| travel.unit),
        text: format!("Where `{}` stands: {}", spec.name, control.valid_values()),
    }
}

/// Patterns and names are ASCII.
fn matches(pattern: &str, name: &str) -> bool {
    let Some(first) = pattern.chars().next() else { return name.is_empty() };
    let rest = &pattern[1..];
    match first {
        '*' => (1..=name.len()).any(|length| matches(rest, &name[length..])),
        '#' => name.starts_with(|c: char| c.is_ascii_digit()) && matches(rest, &name[1..]),
        '{' => rest.split_once('}').is_some_and(|(words, rest)| {
            words.split(',').filter_map(|word| name.strip_prefix(word)).any(|it| matches(rest, it))
        }),
        _ => name.starts_with(first) && matches(rest, &name[1..]),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_variable_has_exactly_one_meaning() {
        let meanings = variable_meanings();
        let lines_for = |name| meanings.iter().filter(|it| it.names.contains(&name)).count();
        let names = HarnessVariable::all().map(HarnessVariable::name);
        let wrong: Vec<_> = names.filter(|name| lines_for(name) != 1).collect();
        assert!(wrong.is_empty(), "give each of {wrong:?} one line in sim/variables/meanings");
    }

    #[test]
    fn every_line_has_a_variable_a_unit_and_a_meaning() {
        for (system, lines) in FILES {
            for line in lines.lines() {
                let meaning = read_line(system, line).expect(line);
                assert!(!meaning.names.is_empty(), "no variable fits {line}");
                assert!(!meaning.unit.is_empty() && !meaning.text.is_empty(), "{line}");
            }
        }
    }
}
