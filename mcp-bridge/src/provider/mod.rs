//! Language models behind HTTP APIs. Nothing here knows about episodes or files.

mod address;
mod fault;
mod health;
mod model;
mod retry;
mod sampling;
mod secrets;
mod wire;

use std::error::Error;
use std::time::Duration;

use genai::adapter::AdapterKind;
use genai::chat::{ChatOptions, ChatRequest, ReasoningEffort, Tool};
use genai::resolver::{AuthData, Endpoint};
use genai::{ModelIden, ServiceTarget, webc};
use reqwest::header::HeaderMap;
use serde_json::Value;
use sim_core::ToolSpec;

pub use fault::{Fault, FaultKind};
use health::Health;
pub use model::ModelSettings;
use model::Target;
pub use retry::{RetryPolicy, retry_after_is_too_long};
pub use sampling::Sampling;
pub use wire::{Answer, Reply};

/// The provider library, as `Cargo.toml` pins it. Every trajectory records it.
pub const LIBRARY: &str = "genai 0.7.2";

/// Sent to a server of the user's own when no key is set, since genai insists on one.
const PLACEHOLDER_KEY: &str = "none";

const CONNECT_TIMEOUT: Duration = Duration::from_secs(20);

/// One model, ready to be asked.
pub struct Model {
    target: Target,
    options: ChatOptions,
    client: genai::Client,
    timeout: Duration,
    health: Health,
}

/// What has been said in one episode.
pub struct Conversation {
    wire: &'static dyn wire::Wire,
    system: String,
    tools: Vec<Tool>,
    history: Vec<Value>,
}

impl Model {
    /// Checks the name, URL, key and sampling. Nothing is sent.
    pub fn new(settings: &ModelSettings, timeout: Duration) -> Result<Self, String> {
        let target = Target::resolve(settings, |name| std::env::var(name).ok())?;
        let mut options = sampling::request_options(&settings.sampling, target.wire.settings())?;
        options.capture_raw_body = Some(true);
        options.extra_headers =
            target.address.basic_auth.as_ref().map(|value| ("Authorization", value).into());
        if target.wire.adapter() == AdapterKind::Gemini {
            // Sends nothing, but stops genai from cutting a suffix such as `-high` off the name.
            options.reasoning_effort = Some(ReasoningEffort::Zero);
        }
        let http = http_client(&target, timeout).map_err(|error| with_causes(&error))?;
        let client = genai::Client::builder().with_reqwest(http).build();
        let client = client.map_err(|error| error.to_string())?;
        Ok(Self { target, options, client, timeout, health: Health::default() })
    }

    pub fn health(&self) -> &Health {
        &self.health
    }

    pub fn provider(&self) -> &'static str {
        self.target.provider
    }

    /// The server's scheme, host and port.
    pub fn origin(&self) -> String {
        self.target.address.origin()
    }

    pub fn begin(&self, system: &str, prompt: &str, tools: &[ToolSpec]) -> Conversation {
        let tool = |spec: &ToolSpec| {
            Tool::new(spec.name)
                .with_description(spec.description)
                .with_schema(spec.input_schema.clone())
        };
        let wire = self.target.wire;
        let (system, history) = (system.to_owned(), vec![wire.user_message(prompt)]);
        Conversation { wire, system, tools: tools.iter().map(tool).collect(), history }
    }

    /// Sends one request for the model's next turn.
    pub async fn ask(&self, conversation: &Conversation) -> Result<Reply, Fault> {
        let Conversation { wire, system, tools, history } = conversation;
        let request = ChatRequest::default().with_system(system).with_tools(tools.clone());
        let mut options = self.options.clone();
        let body = wire.body(&self.target.model, system, history);
        sampling::merge(options.extra_body.get_or_insert_default(), body);
        match self.client.exec_chat(self.service_target(), request, Some(&options)).await {
            Ok(response) => self.read(response.captured_raw_body.unwrap_or_default()),
            Err(genai::Error::ChatResponseGeneration { response_body, .. }) => {
                self.read(*response_body)
            }
            Err(genai::Error::WebModelCall { webc_error, .. }) => self.read_failure(webc_error),
            Err(other) => Err(self.fault(FaultKind::Fatal, &other.to_string())),
        }
    }

    fn service_target(&self) -> ServiceTarget {
        let Target { model, wire, address, key, .. } = &self.target;
        // genai reads the end of `qwen3-max` as a reasoning effort. The body has the true name.
        let has_suffix = ReasoningEffort::from_model_name(model).0.is_some();
        let hides_suffix = has_suffix && wire.adapter() != AdapterKind::Gemini;
        let name = if hides_suffix { format!("{model}.") } else { model.clone() };
        ServiceTarget {
            endpoint: Endpoint::from_owned(address.url.to_string()),
            auth: AuthData::from_single(key.as_deref().unwrap_or(PLACEHOLDER_KEY)),
            model: ModelIden::new(wire.adapter(), name),
        }
    }

    fn read(&self, received: Value) -> Result<Reply, Fault> {
        let body = self.target.secrets.redact_json(received.clone());
        // Routers report an upstream failure inside a 200.
        let errors = [&body["error"], &body["choices"][0]["error"]];
        if let Some(error) = errors.into_iter().find(|error| !error.is_null()) {
            const BAD_GATEWAY: u16 = 502;
            let status = error["code"].as_u64().and_then(|code| u16::try_from(code).ok());
            let (status, text) = (status.unwrap_or(BAD_GATEWAY), error.to_string());
            return Err(Fault::from_response(status, &HeaderMap::new(), &text));
        }
        let no_turn =
            || Fault::new(FaultKind::Transient, &format!("the reply has no turn: {body}"));
        let reply = self.target.wire.read(&body).ok_or_else(no_turn)?;
        self.health.count_answer();
        // The turn goes back unredacted, or its signature would no longer hold.
        let history = self.target.wire.read(&received).map_or(reply.history, |turn| turn.history);
        Ok(Reply { raw: body, history, ..reply })
    }

    fn read_failure(&self, error: webc::Error) -> Result<Reply, Fault> {
        Err(match error {
            webc::Error::ResponseFailedStatus { status, body, headers } => {
                // Escapes could hide a secret from a plain search, so JSON is decoded first.
                let body = serde_json::from_str(&body).map_or(body, |json: Value| json.to_string());
                Fault::from_response(status.as_u16(), &headers, &self.target.secrets.redact(&body))
            }
            webc::Error::ResponseFailedNotJson { body, .. }
            | webc::Error::ResponseFailedInvalidJson { body, .. } => {
                match serde_json::from_str(&body) {
                    Ok(mislabelled_json) => return self.read(mislabelled_json),
                    Err(_) => {
                        self.fault(FaultKind::Transient, &format!("the reply is not JSON: {body}"))
                    }
                }
            }
            webc::Error::Reqwest(error) if error.is_connect() => {
                let cause = with_causes(&error.without_url());
                self.fault(
                    FaultKind::Unreachable,
                    &format!("cannot reach {}: {cause}", self.origin()),
                )
            }
            webc::Error::Reqwest(error) if error.is_timeout() => {
                let seconds = self.timeout.as_secs_f64();
                self.fault(
                    FaultKind::Transient,
                    &format!("no reply within the {seconds} s time-out"),
                )
            }
            webc::Error::Reqwest(error) => {
                self.fault(FaultKind::Transient, &with_causes(&error.without_url()))
            }
            webc::Error::JsonValueExt(error) => {
                self.fault(FaultKind::Transient, &error.to_string())
            }
        })
    }

    fn fault(&self, kind: FaultKind, message: &str) -> Fault {
        Fault::new(kind, &self.target.secrets.redact(message))
    }
}

impl Conversation {
    pub fn add_reply(&mut self, reply: &Reply) {
        self.history.extend_from_slice(&reply.history);
    }

    pub fn add_answers(&mut self, answers: &[Answer]) {
        self.history.extend(self.wire.answers(answers));
    }

    pub fn add_user_text(&mut self, text: &str) {
        self.history.push(self.wire.user_message(text));
    }
}

fn http_client(target: &Target, timeout: Duration) -> reqwest::Result<reqwest::Client> {
    let mut builder = reqwest::Client::builder()
        .timeout(timeout)
        .connect_timeout(CONNECT_TIMEOUT)
        // A redirect would carry the key to wherever it points.
        .redirect(reqwest::redirect::Policy::none());
    if target.address.is_on_this_machine() {
        builder = builder.no_proxy();
    }
    if target.address.url.scheme() == "http" {
        // Plain HTTP then works on a machine that has no certificates.
        builder = builder.tls_certs_only([]);
    }
    builder.build()
}

fn with_causes(error: &(dyn Error + 'static)) -> String {
    let chain = std::iter::successors(Some(error), |&error| error.source());
    chain.map(ToString::to_string).collect::<Vec<_>>().join(": ")
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_recorded_library_version_is_the_pinned_one() {
        let version = super::LIBRARY.trim_start_matches("genai ");
        assert!(include_str!("../../Cargo.toml").contains(&format!("\"={version}\"")));
    }
}
