//! `a320-mcp` line by line: protocol versions, broken input, order and shutdown.

use serde_json::{Value, json};

use crate::support::{MCP, Sandbox, Session, column, finish, json_lines, request, request_meta};

fn call_without_handshake(id: u64, tool: &str, arguments: Value) -> Value {
    let params =
        json!({ "name": tool, "arguments": arguments, "_meta": request_meta("2026-07-28") });
    request(id, "tools/call", params)
}

#[test]
fn every_handshake_version_is_echoed_and_any_other_gets_the_newest() {
    let sandbox = Sandbox::new();
    let known = ["2024-11-05", "2025-03-26", "2025-06-18", "2025-11-25"].map(|v| (v, v));
    for (asked, agreed) in known.into_iter().chain([("2099-01-01", "2025-11-25")]) {
        let mut session = Session::start(sandbox.command(MCP, ""));
        let server = session.initialize(asked);
        assert_eq!(server["protocolVersion"], agreed);
        assert_eq!(server["serverInfo"]["name"], "a320-systems");
        assert!(server["instructions"].as_str().unwrap().contains("advance"));
        assert_eq!(session.ask("ping", json!({}))["result"], json!({}));
        let reply = session.try_call("read_ecam", json!({}));
        assert_eq!(reply["result"]["structuredContent"], json!({ "result": [] }));
        assert!(reply["result"].get("resultType").is_none());
        session.hang_up().exits(0);
    }
}

#[test]
fn the_handshake_free_version_works_beside_the_older_ones() {
    let sandbox = Sandbox::new();
    let mut session = Session::start(sandbox.command(MCP, ""));
    let params = json!({ "_meta": request_meta("2026-07-28") });
    let server = &session.ask("server/discover", params.clone())["result"];
    assert_eq!(server["supportedVersions"].as_array().unwrap().len(), 5);
    assert_eq!(server["_meta"]["io.modelcontextprotocol/serverInfo"]["name"], "a320-systems");
    let list = &session.ask("tools/list", params)["result"];
    for result in [server, list] {
        assert_eq!(result["resultType"], "complete");
        assert!(result["ttlMs"].is_u64() && result["cacheScope"].is_string());
    }

    let error = &session.ask("tools/list", json!({ "_meta": request_meta("2031-01-01") }))["error"];
    assert_eq!(
        (&error["code"], &error["data"]["requested"]),
        (&json!(-32022), &json!("2031-01-01"))
    );
    let half = json!({ "_meta": { "io.modelcontextprotocol/protocolVersion": "2026-07-28" } });
    for incomplete in [half, json!({})] {
        assert_eq!(session.ask("tools/list", incomplete)["error"]["code"], -32602);
    }

    session.initialize("2025-06-18");
    assert_eq!(session.tools(), list["tools"]);
}

#[test]
fn broken_input_gets_its_error_and_the_server_goes_on() {
    let sandbox = Sandbox::new();
    let mut session = Session::start(sandbox.command(MCP, ""));
    let (deep, long) = ("[".repeat(100_000), format!("\"{}\"", "x".repeat(5 << 20)));
    let cases: [(&[u8], i64, Value); 11] = [
        (br#"{"jsonrpc": "2.0", "id": "a", "method": "no/such"}"#, -32601, json!("a")),
        (br#"{"jsonrpc": "2.0", "id": 1, "meth"#, -32700, Value::Null),
        (b"\xff\xfe\x00", -32700, Value::Null),
        (deep.as_bytes(), -32700, Value::Null),
        (long.as_bytes(), -32700, Value::Null),
        (b"42", -32600, Value::Null),
        (b"[]", -32600, Value::Null),
        (br#"{"jsonrpc": "2.0", "id": 2}"#, -32600, json!(2)),
        (br#"{"id": 3, "method": "ping"}"#, -32600, json!(3)),
        (br#"{"jsonrpc": "2.0", "id": {}, "method": "ping"}"#, -32600, Value::Null),
        (br#"{"jsonrpc": "2.0", "id": 4, "method": "tools/call", "params": 1}"#, -32602, json!(4)),
    ];
    for (line, code, id) in cases {
        session.send(line);
        let reply = session.receive();
        assert_eq!((&reply["error"]["code"], &reply["id"]), (&json!(code), &id), "{reply}");
    }
    session.send(" \r");
    session.send(r#"{"jsonrpc": "2.0", "id": 9, "result": {}}"#);
    session.send("\u{feff}{\"jsonrpc\": \"2.0\", \"method\": \"notifications/unheard-of\"}\r");
    session.initialize("2025-11-25");
    assert_eq!(session.call("read_ecam", Value::Null), json!({ "result": [] }));
    session.hang_up().exits(0);
}

#[test]
fn an_unknown_tool_is_a_protocol_error_and_bad_arguments_are_tool_errors() {
    let sandbox = Sandbox::new();
    let mut session = Session::open(sandbox.command(MCP, ""));
    assert_eq!(session.try_call("fly", json!({}))["error"]["code"], -32602);
    for (tool, arguments, hint) in [
        ("set_control", json!({ "control": "bat1", "value": 1 }), "bat_1"),
        ("set_control", json!({ "control": "bat_1", "value": 7 }), "bat_1"),
        ("set_control", json!({}), "control"),
        ("advance", json!({ "seconds": 601 }), "600"),
        ("read_state", json!({ "variables": ["ELEC_AC_1_BUS_IS_POWERD"] }), "IS_POWERED"),
    ] {
        let result = &session.try_call(tool, arguments)["result"];
        assert_eq!(result["isError"], true, "{result}");
        assert!(result["content"][0]["text"].as_str().unwrap().contains(hint), "{result}");
        assert!(result.get("structuredContent").is_none());
    }
    session.call("set_control", json!(r#"{"control": "bat_1", "value": "1"}"#));
    session.call("read_state", json!({ "variables": r#"["ELEC_AC_1_BUS_IS_POWERED"]"# }));
}

#[test]
fn pipelined_calls_run_in_order_and_are_all_answered_before_exit() {
    let bus = "ELEC_DC_BAT_BUS_IS_POWERED";
    let mut input = Vec::new();
    for position in (0..50).map(|round| (round + 1) % 2) {
        for (tool, arguments) in [
            ("set_control", json!({ "control": "bat_1", "value": position })),
            ("advance", json!({ "seconds": 3 })),
            ("read_state", json!({ "variables": [bus] })),
        ] {
            // Every request has the same id, which would confuse a server that ran them together.
            input.push(call_without_handshake(1, tool, arguments).to_string());
        }
    }
    let finished = finish(&mut Sandbox::new().command(MCP, ""), input.join("\n")).exits(0);
    let replies = json_lines(&finished.stdout);
    assert_eq!(replies.len(), 150);
    for (round, replies) in replies.chunks(3).enumerate() {
        assert_eq!(replies[2]["result"]["structuredContent"][bus], ((round + 1) % 2) as f64);
    }
}

#[test]
fn a_batch_is_answered_with_one_array() {
    let sandbox = Sandbox::new();
    let mut session = Session::start(sandbox.command(MCP, ""));
    session.initialize("2025-03-26");
    let notification = json!({ "jsonrpc": "2.0", "method": "notifications/cancelled" });
    let advance =
        request(7, "tools/call", json!({ "name": "advance", "arguments": { "seconds": 1 } }));
    session.send(json!([notification]).to_string());
    session.send(json!([advance, notification, 5, request(8, "ping", json!({}))]).to_string());
    assert_eq!(column(&session.receive(), "id"), [&json!(7), &Value::Null, &json!(8)]);
    session.call("read_ecam", json!({}));
}

#[test]
fn each_profile_has_its_tools_with_their_hints() {
    let sandbox = Sandbox::new();
    for (options, count, present, absent) in [
        ("", 9, "inject_failure", "report_done"),
        ("--profile benchmark", 8, "report_done", "clear_failure"),
        ("--profile open-book --ecam actions --seed 3", 9, "read_handbook", "inject_failure"),
    ] {
        let tools = Session::open(sandbox.command(MCP, options)).tools();
        let names = column(&tools, "name");
        assert_eq!(names.len(), count);
        assert!(names.contains(&&json!(present)) && !names.contains(&&json!(absent)));
        for hints in column(&tools, "annotations") {
            let names = ["readOnlyHint", "destructiveHint", "idempotentHint"];
            assert!(names.iter().all(|name| hints[name].is_boolean()), "{hints}");
        }
    }
    finish(&mut sandbox.command(MCP, "--start warm"), "").exits(2).says("apu-running");
}
