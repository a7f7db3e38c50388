//! Every name that a scenario uses, with its field, for the catalogs to check.

use super::{Definition, LAND_ASAP, Predicate, Step, Subject, Target, Trigger};

/// One name, and the path of the field that holds it.
#[derive(Debug, Clone, PartialEq)]
pub struct NameUse {
    pub path: String,
    pub name: Name,
}

#[derive(Debug, Clone, PartialEq)]
pub enum Name {
    Start(String),
    Instructions(String),
    /// `value` is an exact position that must be valid. The ends of a range are not listed.
    Control {
        name: String,
        value: Option<f64>,
        role: ControlRole,
    },
    Failure(String),
    Variable(String),
    Alert(String),
}

/// Where a control is named.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ControlRole {
    /// In `world_controls`.
    World,
    /// In `set_controls`.
    Setup,
    Granted,
    /// In a step, or one of its alternatives.
    Required,
    /// In `optional_actions` or `free_controls`.
    Optional,
    Forbidden,
    /// In a predicate, as `CONTROL:<name>`.
    Observed,
}

impl Definition {
    pub fn names(&self) -> Vec<NameUse> {
        let mut names = self.setup_names();
        for (path, target, role) in self.targets() {
            let name = Name::Control { name: target.control.into(), value: target.value, role };
            names.push((format!("{path}.control"), name));
        }
        let free = &self.ground_truth.free_controls;
        names.extend(listed("ground_truth.free_controls", free).map(|(path, name)| {
            (path, Name::Control { name: name.clone(), value: None, role: ControlRole::Optional })
        }));
        let alerts = listed("expected_ecam.must_appear", &self.expected_ecam.must_appear)
            .chain(listed("expected_ecam.must_not_appear", &self.expected_ecam.must_not_appear))
            .chain(listed("success.ecam_clear_of", &self.success.ecam_clear_of));
        names.extend(alerts.map(|(path, title)| (path, Name::Alert(title.clone()))));
        for (path, predicate) in self.predicates() {
            names.extend(names_in(&predicate.var).map(|name| (format!("{path}.var"), name)));
        }
        names.into_iter().map(|(path, name)| NameUse { path, name }).collect()
    }

    fn setup_names(&self) -> Vec<(String, Name)> {
        let state = &self.initial_state;
        let mut names = vec![
            ("initial_state.start".into(), Name::Start(state.start.clone())),
            ("instructions_profile".into(), Name::Instructions(self.instructions_profile.clone())),
        ];
        for (field, settings, role) in [
            ("world_controls", &state.world_controls, ControlRole::World),
            ("set_controls", &state.set_controls, ControlRole::Setup),
        ] {
            names.extend(settings.iter().map(|(name, value)| {
                let control = Name::Control { name: name.clone(), value: Some(*value), role };
                (format!("initial_state.{field}.{name}"), control)
            }));
        }
        for (path, name) in listed("initial_state.granted_controls", &state.granted_controls) {
            let role = ControlRole::Granted;
            names.push((path, Name::Control { name: name.clone(), value: None, role }));
        }
        for (path, failure) in listed("failures", &self.failures) {
            names.push((format!("{path}.id"), Name::Failure(failure.id.clone())));
        }
        names
    }

    /// Every required step with its field path, in the order written.
    pub(super) fn steps_with_paths(&self) -> Vec<(String, &Step)> {
        let mut steps = Vec::new();
        for (path, block) in listed("ground_truth.procedure", &self.ground_truth.procedure) {
            steps.extend(listed(&format!("{path}.actions"), &block.actions));
            for (path, chain) in listed(&format!("{path}.chains"), &block.chains) {
                steps.extend(listed(&path, chain));
            }
        }
        steps
    }

    /// Every required, optional and forbidden action.
    pub(super) fn targets(&self) -> Vec<(String, Target<'_>, ControlRole)> {
        let truth = &self.ground_truth;
        let mut targets = Vec::new();
        for (path, step) in self.steps_with_paths() {
            targets.push((path.clone(), step.target(), ControlRole::Required));
            for (path, other) in listed(&format!("{path}.or"), &step.alternatives) {
                targets.push((path, other.target(), ControlRole::Required));
            }
        }
        for (path, action) in listed("ground_truth.optional_actions", &truth.optional_actions) {
            targets.push((path, action.target(), ControlRole::Optional));
        }
        for (path, action) in listed("ground_truth.forbidden_actions", &truth.forbidden_actions) {
            targets.push((path, action.target(), ControlRole::Forbidden));
        }
        targets
    }

    /// How many predicates it has, wherever they stand.
    pub fn predicate_count(&self) -> usize {
        self.predicates().len()
    }

    pub(super) fn predicates(&self) -> Vec<(String, Predicate)> {
        let truth = &self.ground_truth;
        let mut single = Vec::new();
        let mut lists = vec![
            ("expected_state".to_owned(), &self.expected_state),
            ("success.final_state".to_owned(), &self.success.final_state),
        ];
        for (path, failure) in listed("failures", &self.failures) {
            match &failure.at {
                Trigger::When(when) => single.push((format!("{path}.at.when"), when.clone())),
                Trigger::DuringEpisode { when, .. } => {
                    lists.push((format!("{path}.at.during_episode_when"), when));
                }
                Trigger::AfterSetup { .. } | Trigger::AfterHandover { .. } => {}
            }
        }
        lists.extend(
            truth.cues.iter().map(|(name, cue)| (format!("ground_truth.cues.{name}"), cue)),
        );
        for (path, step) in self.steps_with_paths() {
            lists.push((format!("{path}.while"), &step.conditions));
        }
        for (path, action) in listed("ground_truth.forbidden_actions", &truth.forbidden_actions) {
            lists.push((format!("{path}.while"), &action.conditions));
        }
        for (path, limit) in listed("ground_truth.limits", &truth.limits) {
            lists.push((format!("{path}.while"), &limit.conditions));
            single.push((path, limit.predicate()));
        }
        for (path, list) in lists {
            single.extend(listed(&path, list).map(|(path, predicate)| (path, predicate.clone())));
        }
        single
    }
}

/// What a predicate's `var` names. A difference has two sides, and neither is an alert or a difference.
fn names_in(var: &str) -> impl Iterator<Item = Name> {
    let operand = |var: &str| match Subject::of(var) {
        Subject::Control(name) => {
            Name::Control { name: name.into(), value: None, role: ControlRole::Observed }
        }
        _ => Name::Variable(var.into()),
    };
    let names = match Subject::of(var) {
        Subject::Alert(LAND_ASAP) => [None, None],
        Subject::Alert(title) => [Some(Name::Alert(title.into())), None],
        Subject::Difference(from, less) => [Some(operand(from)), Some(operand(less))],
        Subject::Variable(_) | Subject::Control(_) => [Some(operand(var)), None],
    };
    names.into_iter().flatten()
}

/// The items of the list at `path`, each with its own path.
pub(super) fn listed<'a, T>(
    path: &str,
    items: &'a [T],
) -> impl Iterator<Item = (String, &'a T)> + use<'a, T> {
    let path = path.to_owned();
    items.iter().enumerate().map(move |(index, item)| (format!("{path}[{index}]"), item))
}
