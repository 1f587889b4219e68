//! Fingerprints of whole objects. Views drop fields, so only these can tell that nothing changed.

use std::fmt;
use std::hash::{DefaultHasher, Hash, Hasher};

use serde::de::{DeserializeSeed, Deserializer, Error, IgnoredAny, MapAccess, SeqAccess, Visitor};

use super::Item;
use super::fill::Key;

/// The same for any spelling of an object: in any key order, with any spacing, and with or without nulls.
#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) struct Digest {
    /// Of everything but `status`, `resourceVersion` and `managedFields`.
    pub content: u64,
    pub status: u64,
}

const NULL: u64 = 0;

impl Digest {
    /// The item must have been kept whole.
    pub(super) fn of(item: &Item<'_>) -> Self {
        let mut digest = Self::default();
        for (key, raw) in &item.held {
            let skipped: &[&str] = if key.0 == "metadata" { &["resourceVersion", "managedFields"] } else { &[] };
            let mut parser = serde_json::Deserializer::from_str(raw.get());
            let value = Fingerprint { skipped }.deserialize(&mut parser).unwrap_or_else(|_| hash(raw.get()));
            let sum = if key.0 == "status" { &mut digest.status } else { &mut digest.content };
            *sum = sum.wrapping_add(field(&key.0, value));
        }
        digest
    }
}

fn hash(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

fn field(key: &str, value: u64) -> u64 {
    if value == NULL { NULL } else { hash((key, value)) }
}

#[derive(Clone, Copy, Default)]
struct Fingerprint<'a> {
    /// Keys of this value that do not count.
    skipped: &'a [&'a str],
}

impl<'de> DeserializeSeed<'de> for Fingerprint<'_> {
    type Value = u64;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<u64, D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Fingerprint<'_> {
    type Value = u64;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("anything")
    }

    fn visit_unit<E: Error>(self) -> Result<u64, E> {
        Ok(NULL)
    }

    fn visit_bool<E: Error>(self, value: bool) -> Result<u64, E> {
        Ok(hash(value))
    }

    fn visit_i64<E: Error>(self, value: i64) -> Result<u64, E> {
        Ok(hash(value))
    }

    fn visit_u64<E: Error>(self, value: u64) -> Result<u64, E> {
        Ok(hash(value))
    }

    fn visit_f64<E: Error>(self, value: f64) -> Result<u64, E> {
        Ok(if value as i64 as f64 == value { hash(value as i64) } else { hash(("float", value.to_bits())) })
    }

    fn visit_str<E: Error>(self, value: &str) -> Result<u64, E> {
        Ok(hash(value))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut seq: A) -> Result<u64, A::Error> {
        let mut chain = hash("[");
        while let Some(element) = seq.next_element_seed(Self::default())? {
            chain = hash([chain, element]);
        }
        Ok(chain)
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<u64, A::Error> {
        // Addition makes the order of the keys irrelevant.
        let mut sum = 0u64;
        while let Some(Key(key)) = map.next_key()? {
            if self.skipped.contains(&&*key) {
                map.next_value::<IgnoredAny>()?;
            } else {
                sum = sum.wrapping_add(field(&key, map.next_value_seed(Self::default())?));
            }
        }
        Ok(hash(("{", sum)))
    }
}
