//! What a scenario must satisfy beyond its types. None of it needs a catalog.

use serde_json::Value;

use super::definition::default_settle_s;
use super::error::{FieldError, unknown_name};
use super::limits::*;
use super::names::listed;
use super::{Definition, HANDOVER, Op, Step, Trigger, groups_sharing_controls};

/// Fields that version 2 added, by the field that holds them.
const VERSION_2_FIELDS: [(&str, &str); 9] = [
    ("", "family difficulty kind twin split canary vary expected_state briefing run_out_s"),
    ("initial_state", "altitude_ft granted_controls"),
    ("at", "after_handover_s during_episode_when delay_s"),
    ("ground_truth", "debrief cues free_controls limits diagnosis"),
    ("source", "event"),
    ("procedure", "chains"),
    ("actions", "id min max or while hold_s window"),
    ("optional_actions", "min max"),
    ("forbidden_actions", "min max while"),
];

/// Fields that version 3 added, likewise.
const VERSION_3_FIELDS: [(&str, &str); 6] = [
    ("", "line_check"),
    ("ground_truth", "use without warrants emergencies deadlines"),
    ("actions", "within_s"),
    ("chains", "within_s"),
    ("limits", "at_end"),
    ("diagnosis", "detail title_is_enough"),
];

pub(super) fn check_version(written: &Value) -> Result<(), Vec<FieldError>> {
    let mut errors = Vec::new();
    match written.get("schema_version") {
        Some(version) if version == 1 || version == 2 => {
            if version == 1 {
                find_added_fields((2, &VERSION_2_FIELDS), written, "", "", &mut errors);
            }
            find_added_fields((3, &VERSION_3_FIELDS), written, "", "", &mut errors);
        }
        Some(version) if version == 3 => {}
        Some(version) => errors.push(FieldError::new(
            "schema_version",
            format!("version {version} is unknown; this build reads 1, 2 and 3"),
        )),
        None => {
            errors.push(FieldError::new("", "not a scenario: it has no `schema_version` field"))
        }
    }
    if errors.is_empty() { Ok(()) } else { Err(errors) }
}

/// `added` is a version, and the fields that it brought.
fn find_added_fields(
    added: (u32, &[(&str, &str)]),
    value: &Value,
    holder: &str,
    path: &str,
    errors: &mut Vec<FieldError>,
) {
    if let Value::Array(items) = value {
        listed(path, items)
            .for_each(|(path, item)| find_added_fields(added, item, holder, &path, errors));
    }
    let (version, fields) = added;
    let fields = fields.iter().find(|(name, _)| *name == holder).map_or("", |(_, f)| f);
    for (key, child) in value.as_object().into_iter().flatten() {
        let path = if path.is_empty() { key.clone() } else { format!("{path}.{key}") };
        if fields.split_whitespace().any(|field| field == key) {
            errors
                .push(FieldError::new(path, format!("`{key}` needs `schema_version: {version}`")));
        } else {
            find_added_fields(added, child, key, &path, errors);
        }
    }
}

pub(super) fn check(definition: &Definition, is_authored: bool) -> Vec<FieldError> {
    let mut checker = Checker { definition, errors: Vec::new() };
    if is_authored {
        checker.identity();
        checker.contradictions();
        checker.ignored_fields();
    }
    checker.budget();
    if let Some(line_check) = &definition.line_check {
        checker.errors.extend(super::line_check::check(definition, line_check));
        return checker.errors;
    }
    checker.failures();
    checker.success();
    if checker.size() {
        checker.blocks();
        checker.steps();
        checker.actions();
    }
    checker.predicates();
    checker.diagnosis();
    checker.errors.extend(super::judgement_checks::check(definition, is_authored));
    checker.errors
}

struct Checker<'a> {
    definition: &'a Definition,
    errors: Vec<FieldError>,
}

impl Checker<'_> {
    fn require(&mut self, holds: bool, path: &str, message: &str) {
        if !holds {
            self.errors.push(FieldError::new(path, message));
        }
    }

    fn duration(&mut self, path: &str, field: &str, seconds: Option<f64>) {
        if seconds.is_some_and(|seconds| !(0.0..=MAX_SIM_TIME_S).contains(&seconds)) {
            let path = format!("{path}.{field}");
            let message = format!("a duration is from 0 to the limit of {MAX_SIM_TIME_S} s");
            self.errors.push(FieldError::new(path.trim_start_matches('.'), message));
        }
    }

    fn identity(&mut self) {
        let Definition { id, family, twin, title, task_prompt, ground_truth, .. } = self.definition;
        let rule = format!("use up to {MAX_ID_BYTES} lower-case letters, digits and hyphens");
        for (path, name) in [("id", Some(id)), ("family", family.as_ref()), ("twin", twin.as_ref())]
        {
            self.require(name.is_none_or(|name| is_slug(name, b'-')), path, &rule);
        }
        self.require(twin.as_ref() != Some(id), "twin", "a scenario cannot be its own twin");
        for (path, block) in listed("ground_truth.procedure", &ground_truth.procedure) {
            let rule = "use lower-case letters, digits and `_`";
            self.require(is_slug(&block.block, b'_'), &format!("{path}.block"), rule);
        }
        let source = &ground_truth.source;
        for (path, text) in [
            ("title", title),
            ("task_prompt", task_prompt),
            ("ground_truth.source.document", &source.document),
            ("ground_truth.source.revision", &source.revision),
        ] {
            self.require(!text.trim().is_empty(), path, "must not be empty");
        }
        let shape = source.accessed.replace(|c: char| c.is_ascii_digit(), "0");
        let rule = "write the date as YYYY-MM-DD";
        self.require(shape == "0000-00-00", "ground_truth.source.accessed", rule);
    }

    fn contradictions(&mut self) {
        let Definition { expected_ecam, schema_version, .. } = self.definition;
        let has_gate = *schema_version > 1 || !expected_ecam.must_appear.is_empty();
        self.require(has_gate, "expected_ecam.must_appear", "version 1 needs at least one alert");
        for (path, title) in listed("expected_ecam.must_not_appear", &expected_ecam.must_not_appear)
        {
            self.require(
                !expected_ecam.must_appear.contains(title),
                &path,
                "is in `must_appear` too",
            );
        }
        let truth = &self.definition.ground_truth;
        for (path, action) in listed("ground_truth.forbidden_actions", &truth.forbidden_actions) {
            let required =
                truth.steps().any(|step| action.target().accepts(&step.control, step.value));
            let rule = "this is also a required step, so nothing can pass; forbid it only `while` it is wrong";
            self.require(!required || !action.conditions.is_empty(), &path, rule);
        }
    }

    /// Finds what is valid in form, and would have no effect.
    fn ignored_fields(&mut self) {
        for (path, predicate) in self.definition.predicates() {
            let has_range = predicate.min.or(predicate.max).is_some();
            let is_between = predicate.op == Op::Between;
            self.require(
                is_between || !has_range,
                &path,
                "only `op: between` takes `min` and `max`",
            );
            let rule = "`op: between` takes `min` and `max`, and no `value`";
            self.require(!is_between || predicate.value.is_none(), &path, rule);
        }
        for (path, failure) in listed("failures", &self.definition.failures) {
            let has_effect =
                failure.at.is_before_handover() || failure.settle_s == default_settle_s();
            let rule = "only a failure before hand-over takes `settle_s`";
            self.require(has_effect, &format!("{path}.settle_s"), rule);
        }
        let truth = &self.definition.ground_truth;
        for (path, block) in listed("ground_truth.procedure", &truth.procedure) {
            let rule = "`ordered` is for `actions`; chains may always be interleaved, so give each its own block";
            self.require(
                !block.ordered || block.chains.len() < 2,
                &format!("{path}.ordered"),
                rule,
            );
        }
        let answers = truth.diagnosis.iter().flat_map(|d| d.faults().flatten().chain(&d.rejected));
        for answer in answers.filter(|answer| answer.contains('<') != answer.contains('>')) {
            let message = format!("`{answer}` has half of a placeholder; write it as `<name>`");
            self.errors.push(FieldError::new("ground_truth.diagnosis", message));
        }
    }

    fn failures(&mut self) {
        let failures = &self.definition.failures;
        let rule = format!("list from 1 to the limit of {MAX_FAILURES} failures");
        self.require((1..=MAX_FAILURES).contains(&failures.len()), "failures", &rule);
        let mut setup_s = 0.0;
        for (path, failure) in listed("failures", failures) {
            let (field, seconds) = match &failure.at {
                Trigger::AfterSetup { seconds } => ("at.after_setup_s", *seconds),
                Trigger::When(_) => ("at.when", 0.0),
                Trigger::AfterHandover { seconds } => ("at.after_handover_s", *seconds),
                Trigger::DuringEpisode { when, delay_s } => {
                    self.require(!when.is_empty(), &format!("{path}.at"), "needs a predicate");
                    ("at.delay_s", *delay_s)
                }
            };
            self.duration(&path, field, Some(seconds));
            self.duration(&path, "settle_s", Some(failure.settle_s));
            if failure.at.is_before_handover() {
                setup_s += seconds + failure.settle_s;
            }
        }
        let rule = format!("the waits before hand-over pass the limit of {MAX_SIM_TIME_S} s");
        self.require(setup_s <= MAX_SIM_TIME_S, "failures", &rule);
    }

    fn success(&mut self) {
        let success = &self.definition.success;
        let has_check = !success.final_state.is_empty() || !success.ecam_clear_of.is_empty();
        self.require(has_check, "success", "there is no success check");
    }

    fn budget(&mut self) {
        let Definition { budget, run_out_s, .. } = self.definition;
        let rule = format!("allow from 1 to the limit of {MAX_TOOL_CALLS} calls");
        let allowed = (1..=MAX_TOOL_CALLS).contains(&budget.max_tool_calls);
        self.require(allowed, "budget.max_tool_calls", &rule);
        self.require(budget.max_sim_time_s != 0.0, "budget.max_sim_time_s", "must be above 0");
        self.duration("budget", "max_sim_time_s", Some(budget.max_sim_time_s));
        self.duration("", "run_out_s", Some(*run_out_s));
    }

    /// Checks the number of steps, and returns whether it is within the limits.
    fn size(&mut self) -> bool {
        let count = self.definition.ground_truth.steps().count();
        let path = "ground_truth.procedure";
        self.require(count > 0, path, "there is no required step");
        self.require(
            count <= MAX_STEPS,
            path,
            &format!("has more than the limit of {MAX_STEPS} steps"),
        );
        (1..=MAX_STEPS).contains(&count)
    }

    fn blocks(&mut self) {
        let truth = &self.definition.ground_truth;
        let too_many = format!(
            "steps that share controls combine in more than the limit of {MAX_STEP_COMBINATIONS} ways"
        );
        for (path, block) in listed("ground_truth.procedure", &truth.procedure) {
            let one_form = block.actions.is_empty() != block.chains.is_empty();
            self.require(one_form, &path, "give either `actions` or `chains`, with a step in it");
            self.require(block.chains.iter().all(|c| !c.is_empty()), &path, "a chain is empty");
            let ways = max_combinations(&block.as_chains(), |chain| chain.len() + 1);
            self.require(ways <= MAX_STEP_COMBINATIONS, &path, &too_many);
        }
        let steps: Vec<_> = truth.steps().map(std::slice::from_ref).collect();
        let ways = max_combinations(&steps, |step| step.iter().flat_map(Step::controls).count());
        self.require(ways <= MAX_STEP_COMBINATIONS, "ground_truth.procedure", &too_many);
    }

    fn steps(&mut self) {
        let cues = &self.definition.ground_truth.cues;
        for (name, predicates) in cues {
            let path = format!("ground_truth.cues.{name}");
            self.require(name != HANDOVER, &path, "this name is taken");
            self.require(!predicates.is_empty(), &path, "needs a predicate");
        }
        let mut moments: Vec<_> = cues.keys().map(String::as_str).chain([HANDOVER]).collect();
        for (path, step) in self.definition.steps_with_paths() {
            self.duration(&path, "hold_s", step.hold_s);
            if let Some(window) = &step.window {
                let path = format!("{path}.window");
                self.duration(&path, "min_s", window.min_s);
                self.duration(&path, "max_s", window.max_s);
                self.require(
                    in_order(window.min_s, window.max_s),
                    &path,
                    "`min_s` is above `max_s`",
                );
                if !moments.contains(&window.after.as_str()) {
                    let message =
                        unknown_name("cue or earlier step", &window.after, moments.clone());
                    self.errors.push(FieldError::new(format!("{path}.after"), message));
                }
            }
            if let Some(id) = &step.id {
                let rule = format!("`{id}` already names a step, a cue or the hand-over");
                self.require(!moments.contains(&id.as_str()), &format!("{path}.id"), &rule);
                moments.push(id);
            }
        }
    }

    fn actions(&mut self) {
        for (path, target, _) in self.definition.targets() {
            let given = target.value.or(target.min).or(target.max).is_some();
            self.require(given, &path, "give `value`, `min` or `max`");
            self.require(in_order(target.min, target.max), &path, "`min` is above `max`");
            let inside = in_order(target.min, target.value) && in_order(target.value, target.max);
            self.require(inside, &path, "`value` is outside `min` and `max`");
        }
    }

    fn predicates(&mut self) {
        for (path, predicate) in self.definition.predicates() {
            if predicate.op == Op::Between {
                let bounded = predicate.min.zip(predicate.max).is_some_and(|(min, max)| min <= max);
                self.require(bounded, &path, "`between` needs `min` and `max`, in that order");
            } else {
                self.require(predicate.value.is_some(), &path, "this `op` needs a `value`");
            }
        }
    }

    fn diagnosis(&mut self) {
        let Some(diagnosis) = &self.definition.ground_truth.diagnosis else { return };
        let path = "ground_truth.diagnosis";
        let answered = diagnosis.faults().all(|answers| !answers.is_empty());
        self.require(answered, path, "each fault needs an accepted answer");
        let mut phrases =
            diagnosis.faults().flatten().chain(&diagnosis.rejected).chain(&diagnosis.detail);
        let worded = phrases.all(|phrase| phrase.contains(char::is_alphabetic));
        self.require(worded, path, "each answer needs a word");
    }
}

fn max_combinations(chains: &[&[Step]], ways: impl Fn(&[Step]) -> usize) -> usize {
    let product =
        |group: Vec<usize>| group.iter().map(|&i| ways(chains[i])).fold(1, usize::saturating_mul);
    groups_sharing_controls(chains).into_iter().map(product).max().unwrap_or(0)
}

fn in_order(low: Option<f64>, high: Option<f64>) -> bool {
    low.zip(high).is_none_or(|(low, high)| low <= high)
}

fn is_slug(name: &str, separator: u8) -> bool {
    let is_plain = |byte: u8| byte.is_ascii_lowercase() || byte.is_ascii_digit();
    name.len() <= MAX_ID_BYTES
        && name.bytes().next().is_some_and(is_plain)
        && name.bytes().all(|byte| is_plain(byte) || byte == separator)
}
