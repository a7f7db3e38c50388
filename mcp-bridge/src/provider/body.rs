//! Reads the body of a response piece by piece, within limits on its size and on silence.

use std::error::Error;
use std::time::Duration;

use tokio::time::timeout;

/// Room for some 250,000 tokens, each in an event of its own.
const MAX_REPLY_BYTES: usize = 64 << 20;

/// A response's body as text. Bytes that are not UTF-8, which a model can cause, are replaced.
pub struct Body {
    response: Option<reqwest::Response>,
    decoder: encoding_rs::Decoder,
    timeout: Duration,
    /// All that has come so far.
    pub text: String,
    /// Why it ended early, if it did.
    pub problem: Option<String>,
}

impl Body {
    pub fn new(response: reqwest::Response, timeout: Duration) -> Self {
        let decoder = encoding_rs::UTF_8.new_decoder_with_bom_removal();
        Self { response: Some(response), decoder, timeout, text: String::new(), problem: None }
    }

    pub async fn read_to_end(mut self) -> String {
        while self.next_piece().await.is_some() {}
        self.text
    }

    pub fn is_too_long(&self) -> bool {
        self.text.len() > MAX_REPLY_BYTES
    }

    pub async fn next_piece(&mut self) -> Option<String> {
        let mut response = self.response.take()?;
        let chunk = match timeout(self.timeout, response.chunk()).await {
            _ if self.is_too_long() => {
                Err(format!("the reply is over {} MiB", MAX_REPLY_BYTES >> 20))
            }
            Ok(chunk) => chunk.map_err(with_causes),
            Err(_) => Err(timed_out(self.timeout)),
        };
        let Some(bytes) = chunk.map_err(|problem| self.problem = Some(problem)).ok()? else {
            // Some servers leave out the blank line that ends their last event.
            return Some("\n\n".to_owned());
        };
        let mut piece = String::with_capacity(self.decoder.max_utf8_buffer_length(bytes.len())?);
        let _all_fits = self.decoder.decode_to_string(&bytes, &mut piece, false);
        self.text += &piece;
        self.response = Some(response);
        Some(piece)
    }
}

pub fn timed_out(timeout: Duration) -> String {
    format!("the server was silent for the {} s time-out", timeout.as_secs_f64())
}

pub fn with_causes(error: reqwest::Error) -> String {
    let error = error.without_url();
    let chain = std::iter::successors(Some(&error as &dyn Error), |&error| error.source());
    chain.map(ToString::to_string).collect::<Vec<_>>().join(": ")
}
