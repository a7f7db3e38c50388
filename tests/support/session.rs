//! A bare MCP client, which can also say what no real client would.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command};

use serde_json::{Value, json};

use super::Finished;

pub struct Session {
    pub child: Child,
    stdout: BufReader<ChildStdout>,
    requests_sent: u64,
}

pub fn request(id: u64, method: &str, params: Value) -> Value {
    json!({ "jsonrpc": "2.0", "id": id, "method": method, "params": params })
}

/// The `_meta` that a request carries in place of a handshake.
pub fn request_meta(version: &str) -> Value {
    json!({
        "io.modelcontextprotocol/protocolVersion": version,
        "io.modelcontextprotocol/clientCapabilities": {},
    })
}

impl Session {
    pub fn start(mut command: Command) -> Self {
        let mut child = command.spawn().unwrap();
        let stdout = BufReader::new(child.stdout.take().unwrap());
        Self { child, stdout, requests_sent: 0 }
    }

    /// Starts the server and shakes hands.
    pub fn open(command: Command) -> Self {
        let mut session = Self::start(command);
        session.initialize("2025-11-25");
        session
    }

    pub fn initialize(&mut self, version: &str) -> Value {
        let client = json!({ "name": "tests", "version": "1" });
        let params =
            json!({ "protocolVersion": version, "capabilities": {}, "clientInfo": client });
        let reply = self.ask("initialize", params);
        self.send(r#"{"jsonrpc": "2.0", "method": "notifications/initialized"}"#);
        reply["result"].clone()
    }

    pub fn send(&mut self, line: impl AsRef<[u8]>) {
        self.child.stdin.as_mut().unwrap().write_all(&[line.as_ref(), b"\n"].concat()).unwrap();
    }

    pub fn receive(&mut self) -> Value {
        let mut line = String::new();
        self.stdout.read_line(&mut line).unwrap();
        serde_json::from_str(&line).unwrap_or_else(|_| panic!("not protocol: {line:?}"))
    }

    /// The whole reply to one request.
    pub fn ask(&mut self, method: &str, params: Value) -> Value {
        self.requests_sent += 1;
        self.send(request(self.requests_sent, method, params).to_string());
        let reply = self.receive();
        assert_eq!(reply["id"], self.requests_sent, "{reply}");
        reply
    }

    pub fn try_call(&mut self, tool: &str, arguments: Value) -> Value {
        self.ask("tools/call", json!({ "name": tool, "arguments": arguments }))
    }

    /// The structured result of a call that must succeed, and say the same in its text.
    #[track_caller]
    pub fn call(&mut self, tool: &str, arguments: Value) -> Value {
        let reply = self.try_call(tool, arguments);
        let result = &reply["result"];
        assert_eq!(result["isError"], false, "{reply}");
        let text: Value = result["content"][0]["text"].as_str().unwrap().parse().unwrap();
        assert_eq!(text, result["structuredContent"]);
        text
    }

    pub fn tools(&mut self) -> Value {
        self.ask("tools/list", json!({}))["result"]["tools"].clone()
    }

    /// Closes the server's stdin, and waits for it to exit.
    pub fn hang_up(self) -> Finished {
        Finished::of(self.child)
    }
}
