//! What a crew is asked before it finishes: the decision and the calls that it has not yet made.

use a320_aircraft::catalog::Control;

use crate::episode::Episode;
use crate::input::Input;

/// A question whose answer moves a control.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Question {
    /// The control that answers it.
    pub control: Control,
    /// The question itself.
    pub text: &'static str,
    /// Each answer with its position. The first leaves the control where it is.
    pub answers: &'static [(f64, &'static str)],
}

const QUESTIONS: [Question; 3] = [
    Question {
        control: Control::FLIGHT_DECISION,
        text: "Where does the flight go?",
        answers: &[(0.0, "No decision"), (1.0, "Continue"), (2.0, "Divert"), (3.0, "Land at once")],
    },
    Question {
        control: Control::ATC_CALL,
        text: "What do you tell ATC? PAN is urgency, and MAYDAY is distress.",
        answers: &[(0.0, "No call"), (1.0, "PAN"), (2.0, "MAYDAY")],
    },
    Question {
        control: Control::CABIN_CALL,
        text: "What do you tell the cabin crew?",
        answers: &[(0.0, "Nothing"), (1.0, "Alert them")],
    },
];

/// The questions that are still open in a drill, as far as the budget leaves room to answer them.
///
/// They depend only on what the crew can see, and never on what the scenario warrants, so they give nothing away.
pub fn open_questions(episode: &Episode) -> Vec<Question> {
    if episode.line_check().is_some() {
        return Vec::new();
    }
    let (sim, left) = (episode.sim(), episode.budget_left());
    let is_on_ground = sim.read("IS_ON_GROUND").is_ok_and(|it| it == 1.0);
    let is_open = |question: &Question| {
        sim.position(question.control) == 0.0
            && !(is_on_ground && question.control == Control::FLIGHT_DECISION)
    };
    let ticks_left = (left.sim_time_s / Input::TICK.as_secs_f64()).round() as usize;
    QUESTIONS.into_iter().filter(is_open).take(ticks_left.min(left.tool_calls as usize)).collect()
}
