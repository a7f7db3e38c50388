//! What an error from a server means, by its fields first, then its status, and its wording last.

use std::time::Duration;

use jiff::Timestamp;
use jiff::fmt::rfc2822::DateTimeParser;
use reqwest::header::{HeaderMap, RETRY_AFTER};
use serde_json::Value;

use super::fault::Fault;
use super::fault::FaultKind::{self, *};
use super::secrets::Secrets;
use super::{json, phrases};

/// From a response with an error status.
pub fn response(status: u16, headers: &HeaderMap, text: &str, secrets: &Secrets) -> Fault {
    let body = json::parse(text).filter(|body| body.is_object() || body.is_array());
    let body = body.unwrap_or_else(|| text.into());
    // Gemini's streaming endpoint may wrap the error in a list.
    let body = body.get(0).unwrap_or(&body);
    let error = body.get("error").filter(|error| !error.is_null()).unwrap_or(body);
    let mut fault = classify(Some(status), error, secrets);
    match headers.get("x-should-retry").map(|value| value.as_bytes()) {
        Some(b"true") if matches!(fault.kind, Rejected | Unexplained) => fault.kind = Transient,
        Some(b"false") => fault.is_final = true,
        _ => {}
    }
    fault.with_retry_after(wait_in_headers(headers).or_else(|| wait_in_details(error)))
}

/// From an error inside a 200, where streams and routers have to put it.
pub fn embedded(error: &Value, secrets: &Secrets) -> Fault {
    let code = &error["code"];
    let number = code.as_u64().or_else(|| code.as_str()?.parse().ok());
    let status = number.filter(|number| (400..600).contains(number)).map(|number| number as u16);
    classify(status, error, secrets).with_retry_after(wait_in_details(error))
}

fn classify(status: Option<u16>, error: &Value, secrets: &Secrets) -> Fault {
    // OpenRouter passes on the provider's own error as text.
    let raw = error["metadata"]["raw"].as_str();
    let inner = raw.map(|raw| json::parse(raw).filter(Value::is_object).unwrap_or(raw.into()));
    let cause = inner.as_ref().map_or(error, |inner| inner.get("error").unwrap_or(inner));
    let message = cause["message"].as_str().or(cause.as_str());
    let message = message.map_or_else(|| cause.to_string(), str::to_owned);

    let kind = by_fields(cause).or_else(|| by_fields(error)).unwrap_or_else(|| {
        // Gemini names the quota that ran out only in its details.
        let words = format!("{message} {}", cause["details"]);
        by_status(status.or_else(|| status_of_type(cause)), &words)
    });
    let source = status.map_or("the reply reports an error".to_owned(), |n| format!("HTTP {n}"));
    let field = cause["param"].as_str().map(|name| format!(" ({name})")).unwrap_or_default();
    let fault = Fault::new(kind, &secrets.redact(&format!("{source}: {message}{field}")));
    Fault { window: cause["n_ctx"].as_u64(), ..fault }
}

fn by_fields(error: &Value) -> Option<FaultKind> {
    if error["metadata"].get("flagged_input").is_some() {
        return Some(Filtered);
    }
    let details = error["details"].as_array().into_iter().flatten();
    let codes = [&error["code"], &error["type"], &error["innererror"]["code"]];
    let codes = codes.into_iter().chain(details.map(|detail| &detail["reason"]));
    codes.filter_map(Value::as_str).find_map(|code| match code.to_lowercase().as_str() {
        "context_length_exceeded" | "exceed_context_size_error" => Some(ContextLimit),
        "tool_use_failed" | "output_parse_failed" => Some(MalformedCall),
        "content_filter" | "invalid_prompt" | "responsibleaipolicyviolation" => Some(Filtered),
        code if code.ends_with("_policy") || code.ends_with("_policy_violation") => Some(Filtered),
        "insufficient_quota"
        | "billing_error"
        | "budget_exceeded"
        | "invalid_api_key"
        | "api_key_invalid"
        | "authentication_error"
        | "model_not_found"
        | "data_residency_mismatch" => Some(Fatal),
        _ => None,
    })
}

/// The status that an error inside a stream would have had on its own.
fn status_of_type(error: &Value) -> Option<u16> {
    let mut names = [&error["code"], &error["type"]].into_iter().filter_map(Value::as_str);
    names.find_map(|name| match name {
        "invalid_request_error" => Some(400),
        "permission_error" => Some(403),
        "not_found_error" => Some(404),
        "rate_limit_error" | "rate_limit_exceeded" => Some(429),
        "overloaded_error" | "timeout_error" => Some(503),
        _ => None,
    })
}

fn by_status(status: Option<u16>, words: &str) -> FaultKind {
    let (phrases, otherwise) = match status {
        Some(300..=399 | 401 | 402 | 404 | 405 | 407) => return Fatal,
        Some(403) => (phrases::FORBIDDEN, Fatal),
        Some(408 | 409 | 425 | 429) => (phrases::THROTTLED, Transient),
        Some(400..=499) => (phrases::REFUSED, Rejected),
        Some(500) | None => (phrases::SERVER_ERROR, Unexplained),
        Some(_) => return Transient,
    };
    phrases::first_in(words, phrases).unwrap_or(otherwise)
}

/// `Retry-After` holds seconds or a date. OpenAI also sends milliseconds.
fn wait_in_headers(headers: &HeaderMap) -> Option<Duration> {
    let header = |name: &str| Some(headers.get(name)?.to_str().ok()?.trim());
    if let Some(milliseconds) = header("retry-after-ms").and_then(seconds) {
        return Some(milliseconds / 1000);
    }
    let text = header(RETRY_AFTER.as_str())?;
    seconds(text).or_else(|| {
        let date = DateTimeParser::new().parse_timestamp(text).ok()?;
        date.duration_since(Timestamp::now()).try_into().ok()
    })
}

/// Gemini says it in the body, as in `"retryDelay": "37s"`.
fn wait_in_details(error: &Value) -> Option<Duration> {
    let details = error["details"].as_array()?;
    details.iter().find_map(|detail| seconds(detail["retryDelay"].as_str()?.strip_suffix('s')?))
}

fn seconds(text: &str) -> Option<Duration> {
    Duration::try_from_secs_f64(text.parse().ok()?).ok()
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn fault(status: u16, body: &str) -> Fault {
        response(status, &HeaderMap::new(), body, &Secrets::default())
    }

    fn wait(header: &'static str, value: &str) -> Option<Duration> {
        let mut headers = HeaderMap::new();
        headers.insert(header, value.parse().unwrap());
        response(429, &headers, "", &Secrets::default()).retry_after
    }

    #[test]
    fn a_wait_is_read_in_every_form() {
        assert_eq!(wait("retry-after", "7"), Some(Duration::from_secs(7)));
        assert_eq!(wait("retry-after-ms", "250"), Some(Duration::from_millis(250)));
        assert!(wait("retry-after", "Fri, 01 Jan 2100 00:00:00 GMT") > Some(Duration::ZERO));
        for nonsense in ["-1", "NaN", "1e99", "soon", "Thu, 01 Jan 1970 00:00:00 GMT"] {
            assert_eq!(wait("retry-after", nonsense), None, "{nonsense}");
        }
        let body = r#"[{"error": {"details": [{}, {"retryDelay": "1.5s"}]}}]"#;
        assert_eq!(fault(429, body).retry_after, Some(Duration::from_millis(1500)));
    }

    #[test]
    fn wording_tells_apart_causes_that_share_a_status() {
        for (status, body, kind) in [
            (429, "Rate limit reached: reduce the context length", Transient),
            (429, "GenerateRequestsPerMinutePerProject", Transient),
            (429, "GenerateRequestsPerDayPerProject", Fatal),
            (400, "the request exceeds the available context size", ContextLimit),
            (400, "x is not a valid model ID", Fatal),
            (400, "content_filter", Filtered),
            (400, "temperature is not supported", Rejected),
            (400, "We could not parse the JSON body of your request", Rejected),
            (500, "Failed to parse tool call arguments as JSON", MalformedCall),
            (500, "invalid character ']' after object key:value pair", ParserError),
            (500, "Failed to parse messages: missing role", Transient),
            (500, "upstream reply: invalid character '<'", Transient),
            (500, "Context size has been exceeded.", CacheFull),
            (500, "the input is longer than the context length", SuspectedContextLimit),
            (500, "Internal error", Unexplained),
            (503, "Loading, with context size 8192", Transient),
            (502, "failed to parse tool call", Transient),
        ] {
            assert_eq!(fault(status, body).kind, kind, "{body}");
        }
    }

    #[test]
    fn a_model_that_is_quoted_cannot_choose_how_it_is_judged() {
        let words = "out of memory, context size has been exceeded, insufficient_quota";
        for status in [400, 500] {
            let quoted = format!("error parsing tool call: raw='{words}'");
            assert_eq!(fault(status, &quoted).kind, MalformedCall);
        }
        let error =
            json!({ "message": "?", "code": "tool_use_failed", "failed_generation": words });
        assert_eq!(fault(400, &json!({ "error": error }).to_string()).kind, MalformedCall);
    }

    #[test]
    fn an_error_inside_a_reply_is_read_by_its_code() {
        let wrapped = json!({ "error": { "code": "context_length_exceeded" } }).to_string();
        for (error, kind) in [
            (json!({ "code": "bio_policy" }), Filtered),
            (json!({ "code": "rate_limit_exceeded" }), Transient),
            (json!({ "code": "insufficient_quota" }), Fatal),
            (json!({ "type": "overloaded_error" }), Transient),
            (json!({ "type": "invalid_request_error", "message": "content filtering" }), Filtered),
            (json!({ "code": "401" }), Fatal),
            (json!({ "code": 400, "metadata": { "raw": wrapped } }), ContextLimit),
            (json!("oops"), Unexplained),
        ] {
            assert_eq!(embedded(&error, &Secrets::default()).kind, kind, "{error}");
        }
    }
}
