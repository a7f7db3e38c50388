//! Model providers on 127.0.0.1, which refuse what the real ones refuse.

mod anthropic;
mod gemini;
mod http;
mod openai;
mod responses;
mod rules;

use std::process::Command;
use std::sync::{Arc, Mutex};

pub use anthropic::Anthropic;
pub use gemini::Gemini;
use http::Response;
pub use openai::OpenAi;
pub use responses::Responses;
use serde_json::{Value, json};

use crate::support::{BENCH, Finished, Sandbox, finish};

pub const APIS: [&dyn Api; 4] = [&OpenAi, &Responses, &Anthropic, &Gemini];

pub const KEY: &str = "sk-test-0123456789/abcdef";

/// What every reply says that it used.
pub const INPUT_TOKENS: u64 = 100;
pub const OUTPUT_TOKENS: u64 = 10;

pub trait Api: Sync {
    /// As `--model` takes it.
    fn model(&self) -> &'static str;
    fn key_variable(&self) -> &'static str;
    /// Gives the number of the model's turns in the history, or why the request is invalid.
    fn check(&self, request: &Request) -> Result<usize, String>;
    /// Call `i` has the id `{id}_{i}`, and a turn with calls is signed after its first one.
    fn reply(&self, id: &str, turn: &Turn) -> Value;
    /// The status and body with which this provider reports `problem`.
    fn error(&self, problem: Problem) -> (u16, Value);
}

#[derive(Debug, Clone, Default)]
pub struct Request {
    pub path: String,
    /// With names in lower case.
    pub headers: Vec<(String, String)>,
    pub body: Value,
    /// How many requests came before this one.
    pub index: usize,
    /// How many of the model's turns its history holds.
    pub turn: usize,
}

impl Request {
    pub fn header(&self, name: &str) -> Option<&str> {
        self.headers.iter().find(|(found, _)| found == name).map(|(_, value)| value.as_str())
    }
}

#[derive(Default)]
pub struct Turn {
    pub text: String,
    /// Each tool's name, and its arguments as the model wrote them.
    pub calls: Vec<(&'static str, &'static str)>,
    pub stop: Stop,
}

#[derive(Default, Clone, Copy, PartialEq)]
pub enum Stop {
    #[default]
    Finished,
    Truncated,
    Refused,
}

#[derive(Debug, Clone, Copy)]
pub enum Problem {
    Throttled,
    Overloaded,
    WrongKey,
    UnknownModel,
    OutOfQuota,
    ContextExceeded,
}

/// What the server does with a valid request.
pub enum Action {
    Reply(Turn),
    Fail(Problem),
    /// Throttles, with this `Retry-After`.
    RetryAfter(&'static str),
    Raw(u16, String),
    /// Says nothing until the client gives up.
    Stall,
    Disconnect,
    /// Disconnects in the middle of the body.
    CutShort,
}

pub fn calls(calls: &[(&'static str, &'static str)]) -> Action {
    Action::Reply(Turn { calls: calls.to_vec(), ..Turn::default() })
}

pub fn says(text: &str, stop: Stop) -> Action {
    Action::Reply(Turn { text: text.to_owned(), calls: Vec::new(), stop })
}

/// Turn number `turn` of a faultless run of the tests' scenario, which takes three.
pub fn by_the_book(turn: usize) -> Action {
    match turn {
        0 => calls(&[("read_ecam", "{}")]),
        1 => calls(&[
            ("set_control", r#"{"control": "apu_gen", "value": 0}"#),
            ("set_control", r#"{"control": "ext_pwr", "value": "1"}"#),
            ("advance", r#"{"seconds": 5}"#),
        ]),
        _ => calls(&[("report_done", r#"{"diagnosis": "APU generator", "actions_summary": "-"}"#)]),
    }
}

pub struct Provider {
    pub api: &'static dyn Api,
    pub url: String,
    log: Arc<Mutex<Log>>,
}

#[derive(Default)]
struct Log {
    requests: Vec<Request>,
    refusals: Vec<String>,
}

impl Provider {
    pub fn start(
        api: &'static dyn Api,
        script: impl Fn(&Request) -> Action + Send + Sync + 'static,
    ) -> Self {
        let log = Arc::<Mutex<Log>>::default();
        let server_log = Arc::clone(&log);
        let url = http::listen(move |mut request| {
            let mut log = server_log.lock().unwrap();
            request.index = log.requests.len();
            match api.check(&request) {
                Ok(turn) => request.turn = turn,
                Err(why) => {
                    log.refusals.push(format!("{why}\n{:#}", request.body));
                    return Response::json(400, &json!({ "error": { "message": why } }));
                }
            }
            log.requests.push(request.clone());
            respond(api, &request, script(&request))
        });
        Self { api, url, log }
    }

    /// The requests so far. Fails the test if any was invalid.
    #[track_caller]
    pub fn requests(&self) -> Vec<Request> {
        let log = self.log.lock().unwrap();
        assert!(log.refusals.is_empty(), "{} refused: {}", self.api.model(), log.refusals[0]);
        log.requests.clone()
    }

    pub fn request_count(&self) -> usize {
        self.log.lock().unwrap().requests.len()
    }

    /// `a320-bench run` on the tests' scenario, against this server.
    pub fn command(&self, sandbox: &Sandbox, options: &str) -> Command {
        let (model, url) = (self.api.model(), &self.url);
        let run = "run --scenario gate.yaml --retry-wait 0.001";
        let mut command =
            sandbox.command(BENCH, &format!("{run} --model {model} --base-url {url} {options}"));
        command.env(self.api.key_variable(), KEY);
        command
    }

    #[track_caller]
    pub fn run(&self, sandbox: &Sandbox, options: &str) -> Finished {
        let finished = finish(&mut self.command(sandbox, options), "");
        self.requests();
        finished
    }
}

fn respond(api: &dyn Api, request: &Request, action: Action) -> Response {
    let failure = |problem, retry_after| {
        let (status, body) = api.error(problem);
        Response::Whole { status, retry_after, body: body.to_string() }
    };
    match action {
        Action::Reply(turn) => {
            Response::json(200, &api.reply(&format!("call{}", request.index), &turn))
        }
        Action::Fail(problem) => failure(problem, None),
        Action::RetryAfter(wait) => failure(Problem::Throttled, Some(wait)),
        Action::Raw(status, body) => Response::Whole { status, retry_after: None, body },
        Action::Stall => Response::Stall,
        Action::Disconnect => Response::Disconnect,
        Action::CutShort => Response::CutShort,
    }
}
