//! The documented exchange, through rmcp's client. `python/` has it through the Python SDK's.

use rmcp::model::{CallToolRequestParams, ProtocolVersion};
use rmcp::service::{ClientLifecycleMode, Peer, RoleClient, serve_client_with_lifecycle};
use serde_json::{Value, json};
use tokio::fs::File;

use crate::support::{Finished, MCP, Sandbox, Session, column, finish};

#[cfg(unix)]
type Pipe = std::os::fd::OwnedFd;
#[cfg(windows)]
type Pipe = std::os::windows::io::OwnedHandle;

fn asynchronous(pipe: Option<impl Into<Pipe>>) -> File {
    File::from_std(pipe.unwrap().into().into())
}

async fn call(server: &Peer<RoleClient>, tool: &'static str, arguments: Value) -> Value {
    let arguments = arguments.as_object().unwrap().clone();
    let result = server.call_tool(CallToolRequestParams::new(tool).with_arguments(arguments)).await;
    result.unwrap().structured_content.unwrap()
}

async fn exchange(server: &Peer<RoleClient>) {
    assert_eq!(server.list_all_tools().await.unwrap().len(), 9);
    assert_eq!(call(server, "read_ecam", json!({})).await, json!({ "result": [] }));

    call(server, "inject_failure", json!({ "failure_id": "elec.apu_gen.1" })).await;
    call(server, "advance", json!({ "seconds": 5 })).await;
    let alerts = &call(server, "read_ecam", json!({})).await["result"];
    assert_eq!(column(alerts, "message"), ["AC ESS BUS FAULT", "APU GEN FAULT"]);
    for (field, value) in [("severity", "caution"), ("system", "ELEC"), ("source", "vendor_flag")] {
        assert_eq!(column(alerts, field), [value, value]);
    }
    let powered = async |buses: &[&str]| {
        let state = call(server, "snapshot", json!({ "contains": "_BUS_IS_POWERED" })).await;
        buses
            .iter()
            .map(|bus| state[format!("ELEC_{bus}_BUS_IS_POWERED")].clone())
            .collect::<Vec<_>>()
    };
    assert_eq!(powered(&["AC_1", "DC_1", "DC_BAT", "DC_ESS"]).await, [0.0, 0.0, 1.0, 1.0]);

    for (control, value) in [("apu_gen", 0), ("ext_pwr_avail", 1), ("ext_pwr", 1)] {
        call(server, "set_control", json!({ "control": control, "value": value })).await;
    }
    call(server, "advance", json!({ "seconds": 3 })).await;
    assert_eq!(call(server, "read_ecam", json!({})).await, json!({ "result": [] }));
    assert_eq!(powered(&["AC_1", "AC_2", "AC_ESS", "DC_1", "DC_2"]).await, [1.0; 5]);
}

#[tokio::test]
async fn the_exchange_holds_with_and_without_a_handshake() {
    let arguments = registered_arguments();
    let preferred_versions = vec![ProtocolVersion::V_2026_07_28];
    let discover = ClientLifecycleMode::Discover { preferred_versions };
    for lifecycle in [ClientLifecycleMode::Initialize, discover] {
        let sandbox = Sandbox::new();
        let mut child = sandbox.command(MCP, &arguments).spawn().unwrap();
        let pipes = (asynchronous(child.stdout.take()), asynchronous(child.stdin.take()));
        let client = serve_client_with_lifecycle((), pipes, lifecycle).await.unwrap();
        exchange(client.peer()).await;
        client.cancel().await.unwrap();
        Finished::of(child).exits(0);
    }
}

#[test]
fn the_registered_server_hands_over_a_broken_aircraft_when_asked() {
    let (sandbox, arguments) = (Sandbox::new(), registered_arguments());
    let mut session =
        Session::open(sandbox.command(MCP, &format!("{arguments} --fail elec.apu_gen.1")));
    assert!(session.call("read_ecam", json!({})).to_string().contains("APU GEN FAULT"));
    for (control, value) in [("apu_gen", 0), ("ext_pwr_avail", 1), ("ext_pwr", 1)] {
        session.call("set_control", json!({ "control": control, "value": value }));
    }
    session.call("advance", json!({ "seconds": 3 }));
    assert_eq!(session.call("read_ecam", json!({})), json!({ "result": [] }));

    let mut misspelt = sandbox.command(MCP, &format!("{arguments} --fail elec.apu_gen"));
    finish(&mut misspelt, "").exits(2).says("nearest: elec.apu_gen.1");
}

/// The arguments that `.mcp.json` gives the server.
fn registered_arguments() -> String {
    let registered: Value = include_str!("../.mcp.json").parse().unwrap();
    let cargo_arguments = registered["mcpServers"]["a320"]["args"].as_array().unwrap();
    let arguments = cargo_arguments.iter().filter_map(Value::as_str).skip_while(|a| *a != "--");
    arguments.skip(1).collect::<Vec<_>>().join(" ")
}
