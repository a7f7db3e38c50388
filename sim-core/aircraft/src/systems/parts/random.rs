//! Random draws keyed by seed and name, so that adding a part moves no other part's draw.

use sha2::{Digest, Sha256};

/// A run's seed. Parts draw from it when they are built, never during a tick.
#[derive(Debug, Clone, Copy)]
pub struct Seed(pub u64);

impl Seed {
    /// A uniform value in `low..high`. The same seed and name always give the same one.
    pub fn draw(self, name: &str, low: f64, high: f64) -> f64 {
        let digest = Sha256::new().chain_update(self.0.to_le_bytes()).chain_update(name).finalize();
        let bits = digest.iter().take(6).fold(0_u64, |bits, byte| bits << 8 | u64::from(*byte));
        low + (high - low) * (bits as f64 / (1_u64 << 48) as f64)
    }
}
