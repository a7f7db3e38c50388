//! The duties that come from the ECAM's own lines, and the rule against irreversible actions that no line asks for.

use a320_aircraft::catalog::{Alert, Control, Failure, Position};
use a320_aircraft::ecam::{AlertView, Colour, Demand, Level};

use crate::line::check::duty::Duty;
use crate::line::check::now::Now;
use crate::line::check::scene::Scene;
use crate::line::operator::needs_gravity_extension;
use crate::line::panel::SPOKEN;
use crate::line::paperwork::Subject;
use crate::line::standards::{BULLETINS, ECAM, IRREVERSIBLE, PRECAUTIONS, WARNINGS};

/// A reset that fails brings its next line within this time.
const SETTLING_S: f64 = 8.0;

/// Each engine's controls that cannot be taken back, with the master first.
const ENGINES: [[Control; 4]; 2] = [
    [Control::ENG_MASTER_1, Control::ENG_1_FIRE_PB, Control::ENG_1_AGENT_1, Control::ENG_1_AGENT_2],
    [Control::ENG_MASTER_2, Control::ENG_2_FIRE_PB, Control::ENG_2_AGENT_1, Control::ENG_2_AGENT_2],
];
const OTHER_IRREVERSIBLES: [Control; 10] = [
    Control::APU_FIRE_PB,
    Control::APU_AGENT,
    Control::CARGO_FWD_AGENT,
    Control::CARGO_AFT_AGENT,
    Control::IDG_1_DISCONNECT,
    Control::IDG_2_DISCONNECT,
    Control::EMER_ELEC_MAN_ON,
    Control::HYD_RAT_MAN_ON,
    Control::PAX_OXYGEN_MASKS,
    Control::GEAR_GRAVITY_EXTENSION,
];

/// The lines that are still to do, and take no judgement: those under no IF, and those for a reset that has not cured
/// the alert. Calls and the descent have standards of their own.
pub fn lines_owed(alert: &AlertView) -> impl Iterator<Item = Demand> {
    let mut condition = "";
    let lines = alert.lines.iter().filter(move |line| {
        if line.depth == 0 {
            condition = &line.text;
        }
        line.depth == 0 || (line.depth == 1 && condition.contains("IF UNSUCCESSFUL"))
    });
    let demands = lines.filter_map(|line| line.demand);
    demands.filter(|demand| {
        !SPOKEN.contains(&demand.control) && demand.control != Control::FCU_ALTITUDE
    })
}

impl Scene<'_> {
    pub(super) fn examine_ecam(&mut self) {
        self.examine_warning();
        if self.state().has_touched_down {
            return;
        }
        let sim = &*self.sim;
        self.check.examiner.alerts_seen.retain(|alert| sim.is_raised(*alert));
        for view in self.sim.raised_alerts() {
            let examiner = &mut self.check.examiner;
            for demand in view.lines.iter().filter_map(|line| line.demand) {
                if !examiner.controls_named.contains(&demand.control) {
                    examiner.controls_named.push(demand.control);
                }
            }
            // An alert without a chime may go unseen by a careful crew.
            let is_new =
                view.level <= Level::Caution && !examiner.alerts_seen.contains(&view.alert);
            if is_new {
                examiner.alerts_seen.push(view.alert);
                self.on_behalf_of(self.threat_behind(Some(view.alert)), |scene| {
                    scene.owe_lines(&view)
                });
            }
        }
        if let Some(colour) = self.sim.land_asap() {
            let is_newly_red = colour == Colour::Red && !self.check.examiner.has_seen_red_land_asap;
            self.check.examiner.has_seen_red_land_asap |= is_newly_red;
            self.on_behalf_of(self.threat_behind(None), |scene| {
                scene.demand_landing("LAND ASAP", 0.0);
                if is_newly_red {
                    scene.demand_mayday("a red LAND ASAP");
                }
            });
        }
    }

    fn examine_warning(&mut self) {
        let Some(since_s) = self.check.examiner.warning_since_s else { return };
        let within_s = self.now().operator().reflex_s;
        let is_late =
            self.time_s() - since_s > within_s && self.time_s() > self.check.state.paused_until_s;
        if is_late || !self.sim.display().master_warning {
            self.check.examiner.warning_since_s = None;
        }
        if is_late && self.sim.display().master_warning {
            self.breach(
                &WARNINGS,
                format!("Let the master warning sound for more than {within_s} s."),
            );
        }
    }

    /// The threat that broke something in the alert's system, or else the last that broke anything.
    fn threat_behind(&self, alert: Option<Alert>) -> Option<usize> {
        let mut failures = self.check.state.failures.iter().rev();
        let of_its_system =
            failures.clone().find(|(failure, _)| Some(failure.group()) == alert.map(Alert::group));
        of_its_system.or(failures.next())?.1
    }

    fn owe_lines(&mut self, view: &AlertView) {
        let (flight, alert) = (self.flight(), view.alert);
        let operator = &flight.operator;
        let actions_s = if view.level == Level::Warning {
            operator.warning_actions_s
        } else {
            operator.caution_actions_s
        };
        let bulletin = operator.bulletin_on(alert, flight.papers.serial);
        let Some(first) = lines_owed(view).next() else { return };
        match bulletin.map(Subject::added_step) {
            Some(None) => return self.forbid_reset(alert, first.control, actions_s),
            Some(Some((control, position))) => {
                let what = format!(
                    "Set {} {position} after {}, as a bulletin says",
                    control.name(),
                    alert.title()
                );
                self.owe(Duty::to(&BULLETINS, what, actions_s, move |now| {
                    now.is_at(control, position)
                }));
            }
            None => {}
        }
        let countdowns_s: f64 = lines_owed(view).map(|demand| demand.wait_s).sum();
        // A line that comes up later makes no sound, and so is not owed.
        let mut owed: Vec<Demand> = lines_owed(view).collect();
        // Nor is one that switches on again what the line before it has switched off.
        owed.dedup_by(|later, earlier| later.control == earlier.control && !earlier.is_cycle);
        let owed: Vec<_> = owed.iter().map(|demand| (demand.control, demand.value)).collect();
        let is_done = move |now: &Now| {
            let raised = now.sim.raised_alerts();
            let mut left = raised.iter().filter(|view| view.alert == alert).flat_map(lines_owed);
            !left.any(|demand| owed.contains(&(demand.control, demand.value)))
        };
        let what = format!("Do the lines of {}", alert.title());
        self.owe(Duty::to(&ECAM, what, actions_s + countdowns_s, is_done).lasting(SETTLING_S));
    }

    fn forbid_reset(&mut self, alert: Alert, control: Control, within_s: f64) {
        let is_off = move |now: &Now| now.is_at(control, Position::Off);
        let what = format!("Set {} OFF after {}", control.name(), alert.title());
        self.owe(Duty::to(&BULLETINS, what, within_s, is_off));
        self.when(is_off, move |scene| {
            let what = format!("Do not reset {}, as a bulletin says", control.name());
            scene.owe(Duty::never(&BULLETINS, what, move |now| {
                (!is_off(now)).then(|| "it was switched on again".to_owned())
            }));
        });
    }

    /// Once a line has named an engine's master, securing that engine is the crew's to judge.
    pub(super) fn examine_irreversible(&mut self, control: Control, value: f64) {
        let engine = ENGINES.iter().find(|controls| controls.contains(&control));
        let is_master = engine.is_some_and(|controls| controls[0] == control);
        let is_irreversible = (engine.is_some() || OTHER_IRREVERSIBLES.contains(&control))
            && (value == 0.0) == is_master;
        if !is_irreversible || self.sim.position(control) == value {
            return;
        }
        let named = &self.check.examiner.controls_named;
        let is_asked_for = named.contains(&control)
            || engine.is_some_and(|controls| named.contains(&controls[0]))
            || (control == Control::PAX_OXYGEN_MASKS && self.check.state.is_cabin_pressure_lost)
            || (control == Control::GEAR_GRAVITY_EXTENSION && self.needs_gravity_extension());
        if !is_asked_for {
            let position = control.position_name(value).unwrap_or_default();
            self.breach(
                &IRREVERSIBLE,
                format!("Set {} {position}, which no procedure asked for.", control.name()),
            );
        }
    }

    /// Otherwise a crew could meet the duties of smoke and of decompression before they began.
    pub(super) fn examine_precaution(&mut self, what: &str) {
        let state = &self.check.state;
        if !state.has_had_smoke && !state.is_cabin_pressure_lost && self.sim.alerts().is_empty() {
            self.breach(&PRECAUTIONS, format!("{what}, with nothing wrong."));
        }
    }

    fn needs_gravity_extension(&self) -> bool {
        let is_of_the_gear = |failure: &Failure| failure.id().starts_with("gear.");
        needs_gravity_extension(&self.sim.status())
            || self.check.state.failures.iter().any(|(failure, _)| is_of_the_gear(failure))
    }
}
