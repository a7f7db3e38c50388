//! Model providers on 127.0.0.1, which refuse what the real ones refuse.

mod anthropic;
mod gemini;
mod http;
mod openai;
mod responses;
mod rules;
mod streams;

use std::process::Command;
use std::sync::{Arc, Mutex};

pub use anthropic::Anthropic;
pub use gemini::Gemini;
use http::Response;
pub use http::Then;
pub use openai::OpenAi;
pub use responses::Responses;
use serde_json::{Value, json};
pub use streams::framed;

use crate::support::{BENCH, Finished, Sandbox, Trajectory, finish};

pub const APIS: [&dyn Api; 4] = [&OpenAi, &Responses, &Anthropic, &Gemini];

pub const KEY: &str = "sk-test-0123456789/abcdef";

/// What every reply says that it used.
pub const INPUT_TOKENS: u64 = 100;
pub const OUTPUT_TOKENS: u64 = 10;

/// The context window that the list of models gives, as llama.cpp's does.
pub const TRAINED_WINDOW: u64 = 8192;

pub trait Api: Sync {
    /// As `--model` takes it.
    fn model(&self) -> &'static str;
    fn key_variable(&self) -> &'static str;
    /// Gives the number of the model's turns in the history, or why the request is invalid.
    fn check(&self, request: &Request) -> Result<usize, String>;
    /// Call `i` has the id `{id}_{i}`, and a turn with calls is signed after its first one.
    fn reply(&self, id: &str, turn: &Turn) -> Value;
    /// The events in which `reply` is streamed in answer to `request`.
    fn events(&self, reply: &Value, request: &Value) -> Vec<Value>;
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

    pub fn is_streamed(&self) -> bool {
        self.body["stream"] == true || self.path.ends_with("alt=sse")
    }

    /// Whether it lets the model write next to nothing.
    pub fn is_minimal(&self) -> bool {
        let limits = ["/max_tokens", "/max_output_tokens", "/generationConfig/maxOutputTokens"];
        limits.iter().filter_map(|at| self.body.pointer(at)?.as_u64()).any(|limit| limit <= 16)
    }

    pub fn mentions(&self, text: &str) -> bool {
        self.body.to_string().contains(text)
    }
}

#[derive(Default)]
pub struct Turn {
    pub text: String,
    /// Each tool's name, and its arguments as the model wrote them.
    pub calls: Vec<(&'static str, &'static str)>,
    pub stop: Stop,
    /// If not [`INPUT_TOKENS`].
    pub input_tokens: Option<u64>,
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
    /// A whole reply, which is streamed if the request asks for that.
    Body(Value),
    /// The first events of a turn, then these bytes.
    BrokenStream(Vec<u8>, Then),
    Stream(Vec<Vec<u8>>, Then),
    /// Fails with this header.
    FailWithHeader(Problem, &'static str, &'static str),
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
    Action::Reply(Turn { text: text.to_owned(), stop, ..Turn::default() })
}

pub fn refuses(status: u16, error: Value) -> Action {
    Action::Raw(status, json!({ "error": error }).to_string())
}

impl Action {
    /// The same reply, with another count of the tokens sent.
    pub fn counting(self, tokens: usize) -> Self {
        let Self::Reply(turn) = self else { panic!("only a reply has counts") };
        Self::Reply(Turn { input_tokens: Some(tokens as u64), ..turn })
    }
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
            if request.path == "/v1/models" {
                let model = json!({ "id": "pilot", "meta": { "n_ctx_train": TRAINED_WINDOW } });
                return Response::json(200, &json!({ "data": [model] }));
            }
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

    pub fn faultless(api: &'static dyn Api) -> Self {
        Self::start(api, |request| by_the_book(request.turn))
    }

    /// Does `first`, and then flies by the book.
    pub fn starting_with(
        api: &'static dyn Api,
        first: impl Fn() -> Action + Send + Sync + 'static,
    ) -> Self {
        Self::start(api, move |request| {
            request.index.checked_sub(1).map_or_else(&first, by_the_book)
        })
    }

    /// Flies one episode, which must be scored, and gives its trajectory and score.
    #[track_caller]
    pub fn fly(&self, options: &str) -> (Trajectory, f64) {
        let sandbox = Sandbox::new();
        self.run(&sandbox, options).exits(0);
        sandbox.bench("verify runs").exits(0);
        let card = &sandbox.score("runs")["scorecards"][0];
        assert_eq!(card["status"], "scored", "{}: {card}", self.api.model());
        (sandbox.only_trajectory(), card["score"].as_f64().unwrap())
    }

    /// Starts a batch whose first episode must get no score, and must stop it for this `cause`.
    #[track_caller]
    pub fn stops_batch(&self, options: &str, cause: &str) {
        let sandbox = Sandbox::new();
        let finished = self.run(&sandbox, &format!("--runs 3 --concurrency 1 {options}"));
        finished.exits(1).says("The batch stopped").says(cause);
        assert_eq!(sandbox.only_trajectory().end_reason(), Some("provider_error"));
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
    let failure = |problem, header| {
        let (status, body) = api.error(problem);
        Response::Whole { status, header, body: body.to_string() }
    };
    let reply = |turn: &Turn| api.reply(&format!("call{}", request.index), turn);
    let events = |reply: &Value| {
        framed(&api.events(reply, &request.body)).into_iter().map(String::into_bytes)
    };
    match action {
        Action::Reply(turn) => respond(api, request, Action::Body(reply(&turn))),
        Action::Body(body) if request.is_streamed() => {
            Response::Stream(events(&body).collect(), Then::End)
        }
        Action::Body(body) => Response::json(200, &body),
        Action::BrokenStream(bytes, then) => {
            let start = events(&reply(&Turn { text: "So".to_owned(), ..Turn::default() })).take(2);
            Response::Stream(start.chain([bytes]).collect(), then)
        }
        Action::Stream(pieces, then) => Response::Stream(pieces, then),
        Action::Fail(problem) => failure(problem, None),
        Action::FailWithHeader(problem, name, value) => failure(problem, Some((name, value))),
        Action::RetryAfter(wait) => failure(Problem::Throttled, Some(("retry-after", wait))),
        Action::Raw(status, body) => Response::Whole { status, header: None, body },
        Action::Stall => Response::Stall,
        Action::Disconnect => Response::Disconnect,
        Action::CutShort => Response::CutShort,
    }
}
