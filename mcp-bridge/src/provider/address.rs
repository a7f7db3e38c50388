//! Where a model is served, apart from whatever in its URL may be secret.

use percent_encoding::percent_decode_str;
use reqwest::Url;
use reqwest::header::AUTHORIZATION;

use super::secrets::Secrets;

/// A path segment this long is taken for a token. `deployments` and its like are shorter.
const MIN_PATH_TOKEN_LENGTH: usize = 16;

const ENDPOINTS: [&str; 3] = ["/chat/completions", "/responses", "/messages"];

pub struct Address {
    /// Ends in `/`, and holds no user or password.
    pub url: Url,
    /// The `Authorization` header that the URL's user and password stand for.
    pub basic_auth: Option<String>,
    /// The endpoint that the user copied along with the URL, such as `/responses`.
    pub endpoint: Option<&'static str>,
}

impl Address {
    /// `default_path` completes a URL that has only a host. Errors never quote the URL.
    pub fn parse(text: &str, default_path: &str, secrets: &mut Secrets) -> Result<Self, String> {
        let mut url = Url::parse(text.trim())
            .ok()
            .filter(|url| matches!(url.scheme(), "http" | "https"))
            .ok_or("the base URL must look like http://127.0.0.1:8080/v1")?;
        add_secrets(&url, secrets);

        let path = url.path().trim_end_matches('/');
        let endpoint = ENDPOINTS.into_iter().find(|end| path.ends_with(end));
        let path = endpoint.and_then(|end| path.strip_suffix(end)).unwrap_or(path);
        url.set_path(&if path.is_empty() { default_path.to_owned() } else { format!("{path}/") });
        url.set_fragment(None);

        let request = take_credentials(url)?;
        let header = request.headers().get(AUTHORIZATION).and_then(|value| value.to_str().ok());
        secrets.add(header.unwrap_or_default().trim_start_matches("Basic "));
        Ok(Self { url: request.url().clone(), basic_auth: header.map(str::to_owned), endpoint })
    }

    /// The URL of `endpoint`, which may have a query of its own if the base URL has none.
    pub fn join(&self, endpoint: &str) -> Url {
        let (path, query) = endpoint.split_once('?').unzip();
        let mut url = self.url.clone();
        url.set_path(&format!("{}{}", self.url.path(), path.unwrap_or(endpoint)));
        url.set_query(query.or(self.url.query()));
        url
    }

    /// Scheme, host and port: all that is ever shown or recorded.
    pub fn origin(&self) -> String {
        self.url.origin().ascii_serialization()
    }

    pub fn is_on_this_machine(&self) -> bool {
        let host = self.url.host_str().unwrap_or_default().trim_matches(['[', ']']);
        host == "localhost" || host.parse().is_ok_and(|ip: std::net::IpAddr| ip.is_loopback())
    }
}

fn add_secrets(url: &Url, secrets: &mut Secrets) {
    let password = url.password().unwrap_or(url.username());
    secrets.add(password);
    secrets.add(&percent_decode_str(password).decode_utf8_lossy());
    for (_, decoded) in url.query_pairs() {
        secrets.add(&decoded);
    }
    for pair in url.query().unwrap_or_default().split('&') {
        secrets.add(pair.split_once('=').map_or(pair, |(_, encoded)| encoded));
    }
    for segment in url.path().split('/').filter(|segment| segment.len() >= MIN_PATH_TOKEN_LENGTH) {
        secrets.add(segment);
    }
}

/// Building a request is what makes reqwest move a URL's user and password into a header.
fn take_credentials(url: Url) -> Result<reqwest::Request, String> {
    let client = reqwest::Client::builder().tls_certs_only([]).no_proxy().build();
    let request = client.and_then(|client| client.post(url).build());
    request.map_err(|error| format!("the base URL cannot be used: {}", error.without_url()))
}
