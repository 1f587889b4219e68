//! Files that hold something other than Kubernetes objects, such as a patch or a policy.

use serde_json::Value;

use super::{InputError, InputErrorCode, Problem, error, json};

/// One JSON or YAML document.
pub(crate) struct Document<'a> {
    pub value: Value,
    pub file: Option<&'a str>,
    /// The whole file, unless it was given as a Rust value.
    pub(super) text: Option<std::borrow::Cow<'a, str>>,
}

impl Document<'_> {
    pub fn error(&self, message: impl Into<String>) -> InputError {
        InputError { file: self.file.map(str::to_owned), ..InputError::new(InputErrorCode::InvalidField, message) }
    }
}

pub(super) fn parse(text: &str) -> Result<Vec<Value>, Vec<InputError>> {
    let as_json = serde_json::Deserializer::from_str(text).into_iter().collect::<Result<Vec<Value>, _>>();
    #[cfg(feature = "yaml")]
    if as_json.is_err() {
        match super::yaml::documents(text).map(|document| document.value).collect() {
            Ok(values) => return Ok(values),
            Err(error) if !text.trim_start().starts_with(['{', '[']) => return Err(vec![*error]),
            Err(_) => {}
        }
    }
    as_json.map_err(|cause| error::locate(vec![syntax_problem(&cause, text)], text))
}

pub(super) fn syntax_problem(error: &serde_json::Error, text: &str) -> Problem {
    let line = text.split_inclusive('\n').nth(error.line().saturating_sub(1)).filter(|_| !error.is_eof());
    let rest = line.and_then(|line| line.get(line.floor_char_boundary(error.column().saturating_sub(1))..));
    json::syntax_problem(&cause_of(error), rest.unwrap_or_default(), text)
}

/// The message without its position.
pub(crate) fn cause_of(error: &serde_json::Error) -> String {
    let description = error.to_string();
    description.rsplit_once(" at line ").map_or(description.as_str(), |(cause, _)| cause).to_owned()
}
