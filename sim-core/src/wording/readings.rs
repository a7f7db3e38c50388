//! A variable, a value of it, and a predicate on it, as clauses.
//!
//! Each line of `readings.txt` is `pattern | subject and verb | states`, and the first line that fits is taken.
//! A `*` in the pattern stands for a side, a number or a colour, which the subject repeats. A state is `1=open` for one
//! value, or `+above it` and `-below it` for the words after an amount. Units come from the variables' meanings,
//! which also word any variable that has no line here.

use std::sync::LazyLock;

use a320_aircraft::catalog::Control;
use a320_aircraft::sim::{VariableMeaning, variable_meanings};
use a320_scoring::scenario::{LAND_ASAP, Op, Predicate, Subject};

use super::actions::{caption, control_named};
use super::figures::{amount, rounded};
use super::prose::prose;
use super::sentences::{listed, spelt_out};

const PHRASES: &str = include_str!("readings.txt");

pub(super) static MEANINGS: LazyLock<Vec<VariableMeaning>> = LazyLock::new(variable_meanings);

#[derive(Clone, Copy)]
pub(crate) enum Tense {
    Present,
    Past,
}

/// How to speak of one variable.
#[derive(Default)]
pub(super) struct Reading {
    subject: String,
    is_plural: bool,
    /// `None` if it has only the states that are `named`.
    unit: Option<&'static str>,
    /// Whether it runs from 0 to 1, and is spoken of in per cent.
    is_share: bool,
    named: Vec<(f64, String)>,
    above_zero: Option<String>,
    below_zero: Option<String>,
}

/// That all of `predicates` hold: `the aircraft is in the air and FLAPS is at 0`.
pub(crate) fn all_hold(predicates: &[Predicate], tense: Tense) -> String {
    let clause = |predicate: &Predicate| {
        let reading = Reading::of(&predicate.var);
        reading.clause(tense, &reading.range(predicate, true))
    };
    listed(predicates.iter().map(clause), "and")
}

/// That `predicate` did not hold: `the airspeed was more than 10 kt above the maximum`.
pub(super) fn failed(predicate: &Predicate) -> String {
    let reading = Reading::of(&predicate.var);
    reading.clause(Tense::Past, &reading.range(predicate, false))
}

/// What the variable of `predicate` read. Rounding never carries it to the other side of the limit.
pub(super) fn was(predicate: &Predicate, observed: f64) -> String {
    let reading = Reading::of(&predicate.var);
    let shown = rounded(observed * reading.scale()) / reading.scale();
    let holds = predicate.holds(observed);
    match predicate.holds(shown) == holds {
        true => reading.at(Tense::Past, observed),
        false => reading.clause(Tense::Past, &reading.range(predicate, holds)),
    }
}

/// `engine 1 was on fire, and should have been free of fire`.
pub(super) fn fell_short(predicate: &Predicate, observed: f64) -> String {
    let wanted = Reading::of(&predicate.var).range(predicate, true);
    let was = was(predicate, observed);
    match wanted.strip_prefix("not ") {
        Some(unwanted) if was.ends_with(unwanted) => format!("{was}, and should not have been"),
        Some(unwanted) => format!("{was}, and should not have been {unwanted}"),
        None => format!("{was}, and should have been {wanted}"),
    }
}

impl Reading {
    pub(super) fn of(var: &str) -> Self {
        Self::worded(var).unwrap_or_else(|| Self::from_meaning(var))
    }

    /// `None` for a variable that has no words but those of its meaning.
    pub(super) fn worded(var: &str) -> Option<Self> {
        if let Some(reading) = PHRASES.lines().find_map(|line| Self::from_line(line, var)) {
            return Some(reading);
        }
        let states = |subject: String, states: &[&str]| Self {
            subject,
            named: (0..).map(f64::from).zip(states.iter().map(|it| (*it).to_owned())).collect(),
            ..Self::default()
        };
        match Subject::of(var) {
            Subject::Alert(LAND_ASAP) => Some(states(LAND_ASAP.into(), &["off", "amber", "red"])),
            Subject::Alert(title) => Some(states(format!("the {title} alert"), &["off", "on"])),
            Subject::Difference(from, less) => Some(Self::difference(from, less)),
            Subject::Control(name) => control_named(name).map(Self::control),
            Subject::Variable(name) => {
                Control::all().find(|it| it.spec().lvar == name).map(Self::control)
            }
        }
    }

    fn from_line(line: &str, var: &str) -> Option<Self> {
        let mut fields = line.split(" | ");
        let (pattern, subject) = (fields.next()?, fields.next()?);
        let which = match pattern.split_once('*') {
            Some((start, end)) => var.strip_prefix(start)?.strip_suffix(end)?,
            None => (pattern == var).then_some("")?,
        };
        let (subject, verb) = subject.rsplit_once(' ').filter(|_| !which.contains(' '))?;
        let mut reading = Self {
            subject: subject.replace('*', &which_words(which)),
            is_plural: verb == "are",
            ..Self::measured_as(var)
        };
        for state in fields.flat_map(|states| states.split("; ")) {
            match (state.split_once('='), state.split_at_checked(1)?) {
                (Some((value, words)), _) => {
                    reading.named.push((value.parse().ok()?, words.into()))
                }
                (None, ("+", words)) => reading.above_zero = Some(words.into()),
                (None, (_, words)) => reading.below_zero = Some(words.into()),
            }
        }
        Some(reading)
    }

    fn measured_as(var: &str) -> Self {
        let unit = meaning_of(var).map_or("code", |meaning| meaning.unit);
        let is_share = unit == "0 to 1";
        let unit = match unit {
            "flag" | "code" => None,
            "count" | "Mach" => Some(""),
            _ if is_share => Some("%"),
            unit => Some(unit),
        };
        Self { unit, is_share, ..Self::default() }
    }

    /// A meaning is shared by variables that differ in a side or a number, so that part of the name is added.
    fn from_meaning(var: &str) -> Self {
        let Some(meaning) = meaning_of(var) else {
            return Self { subject: spelt_out(var), unit: Some(""), ..Self::default() };
        };
        let parts = |name: &'static str| name.split(['_', ':']);
        let is_shared =
            |part: &&str| meaning.names.iter().all(|name| parts(name).any(|it| it == *part));
        let own: Vec<_> = var.split(['_', ':']).filter(|part| !is_shared(part)).collect();
        let which = (!own.is_empty()).then(|| format!(" ({})", which_words(&own.join("_"))));
        let text = prose(&meaning.text.replace('`', ""));
        let subject = format!("“{text}”{}", which.unwrap_or_default());
        match meaning.unit {
            "flag" => {
                let named = vec![(0.0, "false".into()), (1.0, "true".into())];
                Self { subject, named, ..Self::default() }
            }
            "code" => Self { subject, unit: Some(""), ..Self::default() },
            _ => Self { subject, ..Self::measured_as(var) },
        }
    }

    fn control(control: Control) -> Self {
        let spec = control.spec();
        let is_share = spec.travel.is_some_and(|travel| travel.max <= 1.0);
        Self {
            subject: caption(control),
            unit: spec.travel.map(|travel| if is_share { "%" } else { travel.unit }),
            is_share,
            named: spec.positions.iter().map(|(at, name)| (*at, format!("at {name}"))).collect(),
            ..Self::default()
        }
    }

    fn difference(from: &str, less: &str) -> Self {
        // Neither side is itself a difference, whatever a file has.
        let side = |var: &str| Self::of(&var.replace(" - ", " "));
        let (from, less) = (side(from), side(less).subject);
        Self {
            unit: from.unit.or(Some("")),
            named: vec![(0.0, format!("equal to {less}"))],
            above_zero: Some(format!("above {less}")),
            below_zero: Some(format!("below {less}")),
            ..from
        }
    }

    /// That it reads `value`.
    pub(super) fn at(&self, tense: Tense, value: f64) -> String {
        self.clause(tense, &self.state(value))
    }

    fn clause(&self, tense: Tense, state: &str) -> String {
        let verb = match (tense, self.is_plural) {
            (Tense::Present, false) => "is",
            (Tense::Present, true) => "are",
            (Tense::Past, false) => "was",
            (Tense::Past, true) => "were",
        };
        format!("{} {verb} {state}", self.subject)
    }

    fn scale(&self) -> f64 {
        if self.is_share { 100.0 } else { 1.0 }
    }

    fn side_of(&self, value: f64) -> Option<&str> {
        if value < 0.0 { self.below_zero.as_deref() } else { self.above_zero.as_deref() }
    }

    fn state(&self, value: f64) -> String {
        let named = self.named.iter().find(|(at, _)| *at == value);
        named.map_or_else(|| self.amount(value), |(_, words)| words.clone())
    }

    fn amount(&self, value: f64) -> String {
        let (value, unit) = (value * self.scale(), self.unit.unwrap_or(""));
        match self.side_of(value).filter(|_| value.is_finite()) {
            Some(side) if rounded(value) == 0.0 => format!("slightly {side}"),
            Some(side) => format!("{} {side}", amount(value.abs(), unit)),
            None => amount(value, unit),
        }
    }

    /// The values for which `predicate` holds, or those for which it does not.
    fn range(&self, predicate: &Predicate, holds: bool) -> String {
        if self.unit.is_none() && !self.named.is_empty() {
            return self.states_where(|value| predicate.holds(value) == holds);
        }
        let [bound, min, max] =
            [predicate.value, predicate.min, predicate.max].map(Option::unwrap_or_default);
        let (is_more, is_included) = match (predicate.op, holds) {
            (Op::Eq, true) | (Op::Ne, false) => return self.state(bound),
            (Op::Eq, false) | (Op::Ne, true) => return format!("not {}", self.state(bound)),
            (Op::Between, _) => {
                let not = if holds { "" } else { "not " };
                return format!("{not}between {} and {}", self.amount(min), self.amount(max));
            }
            (Op::Gt, true) | (Op::Le, false) => (true, false),
            (Op::Ge, true) | (Op::Lt, false) => (true, true),
            (Op::Lt, true) | (Op::Ge, false) => (false, false),
            (Op::Le, true) | (Op::Gt, false) => (false, true),
        };
        self.beyond(bound, is_more, is_included)
    }

    fn beyond(&self, bound: f64, is_more: bool, is_included: bool) -> String {
        if bound == 0.0 {
            // "At least 0" is "not below", and "more than 0" is "above".
            let side = if is_more == is_included { &self.below_zero } else { &self.above_zero };
            if let Some(side) = side {
                return format!("{}{side}", if is_included { "not " } else { "" });
            }
        }
        let has_side = self.side_of(bound).is_some() && bound != 0.0;
        let is_further = if has_side && bound < 0.0 { !is_more } else { is_more };
        let words = match (is_further, is_included) {
            (true, true) => "at least",
            (true, false) => "more than",
            (false, true) => "no more than",
            (false, false) => "less than",
        };
        let zero = || amount(0.0, self.unit.unwrap_or(""));
        format!("{words} {}", if bound == 0.0 { zero() } else { self.amount(bound) })
    }

    fn states_where(&self, is_wanted: impl Fn(f64) -> bool) -> String {
        let words = |wanted: bool| {
            let named = self.named.iter().filter(|(value, _)| is_wanted(*value) == wanted);
            let mut words: Vec<String> = named.map(|(_, words)| words.clone()).collect();
            words.dedup();
            words
        };
        match (words(true), words(false)) {
            (wanted, others) if wanted.is_empty() || wanted.len() > 2 && others.len() == 1 => {
                format!("not {}", listed(others, "or"))
            }
            (wanted, _) => listed(wanted, "or"),
        }
    }
}

fn meaning_of(var: &str) -> Option<&'static VariableMeaning> {
    MEANINGS.iter().find(|meaning| meaning.names.contains(&var))
}

/// The part of a name that tells a variable from its fellows: `AC_ESS` is `AC ESS`, and `GREEN` is `green`.
fn which_words(part: &str) -> String {
    let word = |word: &str| match word {
        "CENTER" => "centre".to_owned(),
        "CKPT" => "cockpit".to_owned(),
        "FWD" => "forward".to_owned(),
        "GREEN" | "BLUE" | "YELLOW" | "LEFT" | "RIGHT" | "AFT" => word.to_lowercase(),
        _ => word.to_owned(),
    };
    part.split('_').map(word).collect::<Vec<_>>().join(" ")
}
