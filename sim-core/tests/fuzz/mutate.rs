//! Seeded damage to bytes and to JSON values.

use serde_json::{Value, json};

const TOKENS: &[&str] = &[
    "\"",
    "\\",
    "\\ud83d",
    "{",
    "}",
    "[",
    "]",
    ",",
    ":",
    ": ",
    "- ",
    "\n",
    "\r",
    "\t",
    "\0",
    "é",
    "\u{feff}",
    "NaN",
    "null",
    "-",
    "1e999",
    "<",
    ">",
    "<side>",
    "&a ",
    "*a",
    "<<: ",
    "!!",
    "? ",
    "---\n",
    "#",
    "|",
    "{\"type\":\"meta\"",
];

/// SplitMix64.
pub struct Random(pub u64);

impl Random {
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94D0_49BB_1331_11EB);
        ((mixed ^ (mixed >> 31)) % bound.max(1) as u64) as usize
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.below(items.len())]
    }

    pub fn damage_bytes(&mut self, original: &[u8]) -> Vec<u8> {
        let mut bytes = original.to_vec();
        for _ in 0..=self.below(3) {
            let start = self.below(bytes.len());
            let range = start..bytes.len().min(start + self.below(40));
            match self.below(6) {
                0 => drop(bytes.drain(range)),
                1 => drop(bytes.splice(start..start, self.pick(TOKENS).bytes())),
                2 => drop(bytes.splice(range, self.pick(TOKENS).bytes())),
                3 => bytes.truncate(start),
                4 => {
                    let (copy, to) = (bytes[range].to_vec(), self.below(bytes.len()));
                    bytes.splice(to..to, copy);
                }
                _ => bytes
                    .iter_mut()
                    .skip(start)
                    .take(1)
                    .for_each(|byte| *byte = self.below(256) as u8),
            }
        }
        bytes
    }

    /// Changes, drops, copies or moves one value somewhere inside, so the result is still JSON.
    pub fn damage_value(&mut self, value: &mut Value) {
        let goes_deeper = self.below(8) > 0;
        match value {
            Value::Array(items) if !items.is_empty() => {
                let (at, other) = (self.below(items.len()), self.below(items.len()));
                match self.below(3) {
                    _ if goes_deeper => self.damage_value(&mut items[at]),
                    0 => drop(items.remove(at)),
                    1 => items.swap(at, other),
                    _ => items.insert(at, items[other].clone()),
                }
            }
            Value::Object(fields) if !fields.is_empty() => {
                let key = fields.keys().nth(self.below(fields.len())).cloned().unwrap_or_default();
                match self.below(2) {
                    _ if goes_deeper => self.damage_value(&mut fields[&key]),
                    0 => drop(fields.remove(&key)),
                    _ => fields[&key] = self.odd_value(),
                }
            }
            Value::Number(_) if goes_deeper => *value = self.odd_number(),
            Value::String(text) if goes_deeper => {
                *text = String::from_utf8_lossy(&self.damage_bytes(text.as_bytes())).into();
            }
            _ => *value = self.odd_value(),
        }
    }

    pub fn odd_number(&mut self) -> Value {
        let numbers = json!([
            0,
            -0.0,
            1,
            2,
            3,
            -1,
            0.001,
            0.3,
            1e-300,
            1e308,
            -1e308,
            u32::MAX,
            u64::MAX,
            i64::MIN
        ]);
        self.pick(numbers.as_array().unwrap()).clone()
    }

    pub fn odd_value(&mut self) -> Value {
        let values = json!([null, true, "", "1", "NaN", "inf", "on", "é故障", "[\"A\"]", "<side>", [], [[]], [1], {}, { "": {} }]);
        if self.below(3) == 0 {
            self.odd_number()
        } else {
            self.pick(values.as_array().unwrap()).clone()
        }
    }
}
