//! The addresses of the pages. They live in the hash, so that any static host will do.

use leptos::prelude::window;
use sim_core::StartState;

#[derive(Debug, Clone, PartialEq)]
pub enum Route {
    Home,
    Flight(FlightLink),
    Sandbox { start: StartState, seed: u64 },
    Score,
}

/// All that it takes to fly the same flight again.
#[derive(Debug, Clone, PartialEq)]
pub struct FlightLink {
    /// The id of a shipped scenario; `None` for the file last dropped on the sandbox.
    pub id: Option<String>,
    pub seed: u64,
    pub mode: Mode,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    Solo,
    Guided,
    /// The reference flies.
    Watch,
}

const SANDBOX_START: StartState = StartState::Cruise;

impl Route {
    pub fn sandbox() -> Self {
        Self::Sandbox { start: SANDBOX_START, seed: 0 }
    }

    pub fn parse(hash: &str) -> Result<Self, String> {
        let address = hash.trim_start_matches('#');
        let (path, query) = address.split_once('?').unwrap_or((address, ""));
        let parameter = |name: &str| {
            query.split('&').find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))
        };
        let seed = || parameter("seed").map_or(Ok(0), parse_seed);
        let flight = |id: Option<&str>| {
            let mode = parameter("mode").map_or(Ok(Mode::Solo), Mode::parse)?;
            Ok(Self::Flight(FlightLink { id: id.map(str::to_owned), seed: seed()?, mode }))
        };
        match path.split('/').filter(|part| !part.is_empty()).collect::<Vec<_>>()[..] {
            [] => Ok(Self::Home),
            ["scenario", id] => flight(Some(id)),
            ["dropped"] => flight(None),
            ["sandbox"] => {
                let start = parameter("start").map_or(Ok(SANDBOX_START), str::parse);
                Ok(Self::Sandbox {
                    start: start.map_err(|error| error.to_string())?,
                    seed: seed()?,
                })
            }
            // Which run is open is the desk's own affair, so that it stays mounted.
            ["score"] | ["score", "run", _] => Ok(Self::Score),
            _ => Err(format!("There is no page at #{path}.")),
        }
    }

    pub fn href(&self) -> String {
        match self {
            Self::Home => "#/".to_owned(),
            Self::Flight(link) => link.href(),
            Self::Sandbox { start, seed } => format!("#/sandbox?start={start}&seed={seed}"),
            Self::Score => "#/score".to_owned(),
        }
    }

    pub fn go(&self) {
        // Setting the hash cannot be refused in a page's own window.
        window().location().set_hash(&self.href()).ok();
    }
}

impl FlightLink {
    pub fn href(&self) -> String {
        let path = self.id.as_ref().map_or("dropped".to_owned(), |id| format!("scenario/{id}"));
        let mode = match self.mode {
            Mode::Solo => String::new(),
            mode => format!("&mode={}", mode.name()),
        };
        format!("#/{path}?seed={}{mode}", self.seed)
    }

    pub fn in_mode(&self, mode: Mode) -> Self {
        Self { mode, ..self.clone() }
    }
}

impl Mode {
    pub fn name(self) -> &'static str {
        match self {
            Self::Solo => "solo",
            Self::Guided => "guided",
            Self::Watch => "watch",
        }
    }

    fn parse(name: &str) -> Result<Self, String> {
        let found =
            [Self::Solo, Self::Guided, Self::Watch].into_iter().find(|mode| mode.name() == name);
        found.ok_or_else(|| format!("The mode must be solo, guided or watch, not `{name}`."))
    }
}

pub fn parse_seed(text: &str) -> Result<u64, String> {
    let range = format!("a whole number from 0 to {}", u64::MAX);
    text.trim().parse().map_err(|_| format!("The seed must be {range}, not `{text}`."))
}

#[cfg(test)]
mod tests {
    use wasm_bindgen_test::wasm_bindgen_test;

    use super::*;

    #[wasm_bindgen_test]
    fn every_route_is_read_back_from_its_address() {
        let link = FlightLink { id: Some("elec-a".into()), seed: u64::MAX, mode: Mode::Solo };
        let routes = [
            Route::Home,
            Route::Score,
            Route::Sandbox { start: StartState::ColdDark, seed: 7 },
            Route::Flight(link.in_mode(Mode::Guided)),
            Route::Flight(FlightLink { id: None, ..link.in_mode(Mode::Watch) }),
            Route::Flight(link),
        ];
        for route in routes {
            assert_eq!(Route::parse(&route.href()), Ok(route));
        }
    }

    #[wasm_bindgen_test]
    fn a_bad_address_names_what_is_wrong_with_it() {
        let cases = [
            ("#/scenario/a?seed=-1", "`-1`"),
            ("#/scenario/a?mode=auto", "`auto`"),
            ("#/sandbox?start=crusie", "cruise"),
            ("#/scenario", "#/scenario"),
        ];
        for (hash, cause) in cases {
            assert!(Route::parse(hash).is_err_and(|why| why.contains(cause)), "{hash}");
        }
    }
}
