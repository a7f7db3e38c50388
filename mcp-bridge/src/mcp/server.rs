//! The MCP server, over any set of tools.

use std::io;
use std::sync::Arc;

use anyhow::{Context, bail};
use rmcp::model::{
    CallToolRequestParams, CallToolResponse, CallToolResult, ContentBlock, GetPromptRequestMethod,
    GetPromptRequestParams, GetPromptResponse, GetPromptResult, Implementation,
    InitializeRequestParams, InitializeResult, ListPromptsRequestMethod, ListPromptsResult,
    ListToolsResult, PaginatedRequestParams, Prompt, PromptMessage, Role, ServerCapabilities,
    ServerConfig, Tool, ToolAnnotations,
};
use rmcp::service::{RequestContext, serve_directly};
use rmcp::{ErrorData, RoleServer, ServerHandler};
use serde_json::Value;
use sim_core::{ToolError, ToolSpec, UnknownName};

use super::transport::OrderedStdio;
use crate::console;
use crate::panics::catch_panic;

const SERVER_NAME: &str = "a320-systems";
const TASK_PROMPT: &str = "task";

/// What a tool said. The outer error is the server's own fault, and the inner one the caller's.
pub type CallOutcome = anyhow::Result<Result<Value, ToolError>>;

/// What a server has for its client.
pub struct Offer {
    pub instructions: String,
    /// Each with its description.
    pub tools: Vec<(ToolSpec, String)>,
    /// Whether the instructions hold a task, which is then offered as a prompt too.
    pub has_task: bool,
}

/// Serves on stdin and stdout until the client hangs up. Calls come one at a time.
pub fn serve(
    Offer { instructions, tools, has_task }: Offer,
    call: impl Fn(&str, &Value) -> CallOutcome + Send + Sync + 'static,
) -> anyhow::Result<()> {
    let server =
        Server { instructions, tools: tools.into_iter().map(describe).collect(), has_task, call };
    let transport = OrderedStdio::default();
    let failure = transport.failure();
    let runtime = tokio::runtime::Builder::new_current_thread().enable_time().build()?;
    // `serve_directly` fixes no lifecycle, so both eras of the protocol can share the process.
    runtime
        .block_on(async { serve_directly(server, transport, None).waiting().await })
        .context("the MCP server stopped")?;
    match failure.get() {
        Some(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            bail!("the connection to the client failed: {error}")
        }
        _ => Ok(()),
    }
}

struct Server<Call> {
    instructions: String,
    tools: Vec<Tool>,
    has_task: bool,
    call: Call,
}

impl<Call> ServerHandler for Server<Call>
where
    Call: Fn(&str, &Value) -> CallOutcome + Send + Sync + 'static,
{
    fn get_info(&self) -> ServerConfig {
        let mut capabilities = ServerCapabilities::builder().enable_tools().build();
        capabilities.prompts = self.has_task.then(Default::default);
        ServerConfig::new(capabilities)
            .with_server_info(Implementation::new(SERVER_NAME, env!("CARGO_PKG_VERSION")))
            .with_instructions(&self.instructions)
    }

    async fn initialize(
        &self,
        mut request: InitializeRequestParams,
        context: RequestContext<RoleServer>,
    ) -> Result<InitializeResult, ErrorData> {
        let result = self.negotiate_initialize(&request)?;
        // Later results take the shape of the version agreed, which may not be the one asked for.
        request.protocol_version = result.protocol_version.clone();
        context.peer.set_peer_info(request);
        Ok(result)
    }

    async fn list_tools(
        &self,
        _page: Option<PaginatedRequestParams>,
        context: RequestContext<RoleServer>,
    ) -> Result<ListToolsResult, ErrorData> {
        require_version(&context)?;
        Ok(ListToolsResult::with_all_items(self.tools.clone()))
    }

    async fn list_prompts(
        &self,
        _page: Option<PaginatedRequestParams>,
        context: RequestContext<RoleServer>,
    ) -> Result<ListPromptsResult, ErrorData> {
        if !self.has_task {
            return Err(ErrorData::method_not_found::<ListPromptsRequestMethod>());
        }
        require_version(&context)?;
        let description =
            "The task, the briefing, the budgets and the standing instructions of this flight.";
        Ok(ListPromptsResult::with_all_items(vec![Prompt::new(
            TASK_PROMPT,
            Some(description),
            None,
        )]))
    }

    async fn get_prompt(
        &self,
        request: GetPromptRequestParams,
        context: RequestContext<RoleServer>,
    ) -> Result<GetPromptResponse, ErrorData> {
        if !self.has_task {
            return Err(ErrorData::method_not_found::<GetPromptRequestMethod>());
        }
        require_version(&context)?;
        if request.name != TASK_PROMPT {
            let unknown = UnknownName::new("prompt", &request.name, [TASK_PROMPT]);
            return Err(ErrorData::invalid_params(unknown.to_string(), None));
        }
        Ok(GetPromptResult::new(vec![PromptMessage::new_text(Role::User, &self.instructions)])
            .into())
    }

    async fn call_tool(
        &self,
        request: CallToolRequestParams,
        context: RequestContext<RoleServer>,
    ) -> Result<CallToolResponse, ErrorData> {
        require_version(&context)?;
        let arguments = Value::Object(request.arguments.unwrap_or_default());
        match catch_panic(|| (self.call)(&request.name, &arguments)).flatten() {
            Ok(Ok(result)) => Ok(CallToolResult::structured(result).into()),
            Ok(Err(error @ ToolError::UnknownTool(_))) => {
                Err(ErrorData::invalid_params(error.to_string(), None))
            }
            Ok(Err(error)) => {
                Ok(CallToolResult::error(vec![ContentBlock::text(error.to_string())]).into())
            }
            Err(fault) => {
                console::note(format_args!("error: {fault:#}"));
                Err(ErrorData::internal_error(format!("{fault:#}"), None))
            }
        }
    }
}

fn require_version(context: &RequestContext<RoleServer>) -> Result<(), ErrorData> {
    const NO_VERSION: &str = "send `initialize` first, or put \
        io.modelcontextprotocol/protocolVersion and io.modelcontextprotocol/clientCapabilities \
        in `params._meta`";
    context.protocol_version().map(drop).ok_or_else(|| ErrorData::invalid_params(NO_VERSION, None))
}

fn describe((spec, description): (ToolSpec, String)) -> Tool {
    let schema = spec.input_schema.as_object().cloned().unwrap_or_default();
    let hints = ToolAnnotations::new()
        .read_only(spec.read_only)
        .destructive(spec.destructive)
        .idempotent(spec.idempotent)
        .open_world(false);
    Tool::new(spec.name, description, Arc::new(schema)).with_annotations(hints)
}
