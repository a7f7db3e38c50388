//! One model, ready to be asked.

use std::time::Duration;

use serde_json::{Value, json};
use sim_core::ToolSpec;
use tokio::sync::RwLock;

use super::classify;
use super::conversation::Conversation;
use super::extras::{Extra, Extras};
use super::fault::{Fault, FaultKind};
use super::health::Health;
use super::http::{Client, SendError};
use super::request::{Length, Request};
use super::sampling::merge;
use super::settings::ModelSettings;
use super::target::Target;
use super::truncation::BYTES_PER_TOKEN;
use super::wire::{Finish, Reply};

/// How many requests one turn may take, where the API hands it over in parts.
const MAX_PARTS_OF_A_TURN: usize = 32;

pub struct Model {
    target: Target,
    client: Client,
    extras: Extras,
    health: Health,
    /// Held by every request, and by one alone once the server has proved crowded.
    server: RwLock<()>,
}

impl Model {
    /// Checks the name, URL, key, headers and sampling. Nothing is sent.
    pub fn new(settings: &ModelSettings, timeout: Duration) -> Result<Self, String> {
        let target = Target::resolve(settings, |name| std::env::var(name).ok())?;
        let client = Client::new(&target.address, timeout)?;
        let extras = Extras::new(target.extras());
        Ok(Self { target, client, extras, health: Health::default(), server: RwLock::default() })
    }

    pub fn health(&self) -> &Health {
        &self.health
    }

    /// Which variable still has to be set before the model is asked.
    pub fn missing_key(&self) -> Option<&str> {
        self.target.missing_key.as_deref()
    }

    pub fn provider(&self) -> &'static str {
        self.target.provider
    }

    /// The server's scheme, host and port.
    pub fn origin(&self) -> String {
        self.target.address.origin()
    }

    /// The limit on output that the user set.
    pub fn max_tokens(&self) -> Option<u64> {
        self.target.max_tokens
    }

    /// What every request holds besides the conversation, with no secret in it.
    pub fn request_settings(&self) -> Value {
        Request::empty(&self.target, self.extras.in_use()).describe(&self.target)
    }

    /// The request that [`Self::ask`] would send, with no secret in it.
    pub fn describe_request(&self, conversation: &Conversation) -> Value {
        let request = self.request(conversation, Length::AsSet);
        let mut described = json!({ "url": self.target.secrets.redact(request.url.as_str()) });
        merge(&mut described, request.describe(&self.target));
        described
    }

    pub fn begin(&self, system: &str, task: &str, tools: &[ToolSpec]) -> Conversation {
        Conversation::new(self.target.wire, system, task, tools)
    }

    /// Asks once for the model's next turn.
    pub async fn ask(&self, conversation: &Conversation, length: Length) -> Result<Reply, Fault> {
        let (_shared, _alone);
        if self.health.is_crowded.get() {
            _alone = self.server.write().await;
        } else {
            _shared = self.server.read().await;
        }
        let mut request = self.request(conversation, length);
        let reply = match self.receive_turn(&mut request).await {
            Ok(body) => self.read(&body, conversation),
            Err(error) => Err(self.explain(error, &request)),
        };
        match reply {
            Ok(reply) => {
                self.extras.note_accepted(&request.extras);
                self.health.has_answered.set_if(reply.is_from_model());
                self.health.sees_tools.set_if(!reply.calls.is_empty());
                Ok(reply)
            }
            Err(fault) => Err(self.learn_from(fault, &request, length)),
        }
    }

    /// The context window that the model was trained for, which llama.cpp tells.
    pub async fn trained_window(&self) -> Option<u64> {
        let Target { address, headers, model, .. } = &self.target;
        let list = self.client.get(address.join("models"), headers.clone()).await?;
        let models = list["data"].as_array()?;
        let entry = models.iter().find(|entry| models.len() == 1 || entry["id"] == *model)?;
        entry["meta"]["n_ctx_train"].as_u64()
    }

    fn request(&self, conversation: &Conversation, length: Length) -> Request {
        Request::new(&self.target, self.extras.in_use(), conversation, length)
    }

    async fn receive_turn(&self, request: &mut Request) -> Result<Value, SendError> {
        let wire = self.target.wire;
        let mut body = self.client.send(request, wire).await?;
        for _ in 1..MAX_PARTS_OF_A_TURN {
            let Some(fields) = wire.continuation(&body) else { break };
            merge(&mut request.body, fields);
            body = wire.continued(body, self.client.send(request, wire).await?);
        }
        Ok(body)
    }

    fn read(&self, body: &Value, conversation: &Conversation) -> Result<Reply, Fault> {
        let Target { wire, secrets, .. } = &self.target;
        let errors = [&body["error"], &body["choices"][0]["error"]];
        if let Some(error) = errors.into_iter().find(|error| !error.is_null()) {
            return Err(classify::embedded(error, secrets));
        }
        if self.notice_ollama(body) {
            self.target.check_fits_ollama().map_err(|why| self.fault(FaultKind::Fatal, &why))?;
        }
        // A model that chooses to say nothing still has a reason for stopping.
        let is_a_turn = |reply: &Reply| reply.is_from_model() || !reply.stop_reason.is_empty();
        let Some(reply) = wire.read(body, conversation.turns()).filter(is_a_turn) else {
            return Err(self.fault(FaultKind::Transient, &format!("the reply has no turn: {body}")));
        };
        if let Finish::Failed(kind) = reply.finish {
            let fault = self.fault(kind, &format!("the reply ended with {}", reply.stop_reason));
            return Err(Fault { tokens: reply.tokens.total(), ..fault });
        }
        Ok(self.without_secrets(reply, conversation))
    }

    /// Whether `body` comes from Ollama under another name. Its streams hide errors, so they stop.
    fn notice_ollama(&self, body: &Value) -> bool {
        let is_ollama = body["system_fingerprint"] == "fp_ollama" && self.provider() != "ollama";
        if is_ollama {
            self.extras.give_up(&Extra::Streaming);
        }
        is_ollama
    }

    /// The history is left as it came, or its signatures would no longer hold.
    fn without_secrets(&self, mut reply: Reply, conversation: &Conversation) -> Reply {
        let secrets = self.target.secrets.unknown_to_model(&conversation.shown);
        reply.text = secrets.redact(&reply.text);
        reply.reasoning = secrets.redact(&reply.reasoning);
        reply.stop_reason = secrets.redact(&reply.stop_reason);
        for call in &mut reply.calls {
            call.name = secrets.redact(&call.name);
            call.arguments = secrets.redact_json(call.arguments.take());
        }
        Reply { raw: self.target.secrets.redact_json(reply.raw.take()), ..reply }
    }

    fn explain(&self, error: SendError, request: &Request) -> Fault {
        // The provider may well charge for a request whose reply was lost.
        let tokens = request.body.to_string().len() as u64 / BYTES_PER_TOKEN;
        match error {
            SendError::Status { status, headers, text } => {
                classify::response(status, &headers, &text, &self.target.secrets)
            }
            SendError::Unreachable(cause) => self
                .fault(FaultKind::Unreachable, &format!("cannot reach {}: {cause}", self.origin())),
            SendError::Broken(cause) => {
                Fault { tokens, ..self.fault(FaultKind::Transient, &cause) }
            }
            SendError::Unfinished(part) => {
                self.notice_ollama(&part);
                Fault {
                    tokens,
                    ..self.fault(FaultKind::Transient, "the stream ended before the turn did")
                }
            }
            SendError::Endless => {
                Fault { tokens, ..self.fault(FaultKind::EndlessReply, "the reply did not end") }
            }
        }
    }

    fn learn_from(&self, mut fault: Fault, request: &Request, length: Length) -> Fault {
        match fault.kind {
            FaultKind::MalformedCall | FaultKind::EndlessReply => self.health.has_answered.set(),
            FaultKind::CacheFull => {
                self.health.is_crowded.set();
                fault.message +=
                    " The server's cache is full, so it now gets one request at a time";
            }
            FaultKind::Rejected | FaultKind::Unexplained if length == Length::AsSet => {
                if let Some(extra) = self.extras.give_up_named(&request.extras, &fault.message) {
                    fault.kind = FaultKind::ExtraRefused;
                    fault.message += &format!("; going on without {}", extra.name());
                }
            }
            _ => {}
        }
        fault
    }

    fn fault(&self, kind: FaultKind, message: &str) -> Fault {
        Fault::new(kind, &self.target.secrets.redact(message))
    }
}
