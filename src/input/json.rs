//! Finds the objects in JSON text: alone, in Lists or arrays, or one after another.

use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};

use super::fill::{Key, fill_field};
use super::{InputError, InputErrorCode, Item, KeepWhole, Mark, Problem};
use crate::limits::MOST_OBJECTS;
use crate::object::{ListMeta, Object, Record, Text, group_of};

/// Each recovery may read to the end of the text again, so they are bounded.
const MOST_SYNTAX_ERRORS: usize = 100;

pub(super) struct Found<'t> {
    pub items: Vec<Item<'t>>,
    pub problems: Vec<Problem>,
    /// The `resourceVersion` of the last list, from which a watch goes on.
    pub list_version: Text,
    keep_whole: KeepWhole<'t>,
    /// The latest place known, for a value that cannot tell its own.
    latest: Option<Mark>,
}

pub(super) fn read<'t>(text: &'t str, keep_whole: KeepWhole<'t>) -> Found<'t> {
    let mut found =
        Found { items: Vec::new(), problems: Vec::new(), list_version: Text::default(), keep_whole, latest: None };
    let (mut rest, mut syntax_errors) = (text, 0);
    loop {
        // Files joined by `cat` keep their byte order marks.
        rest = rest.trim_start_matches([' ', '\t', '\r', '\n', '\u{FEFF}']);
        if rest.is_empty() || syntax_errors == MOST_SYNTAX_ERRORS {
            return found;
        }
        found.latest = Some(Mark::at(rest));
        let mut parser = serde_json::Deserializer::from_str(rest);
        let consumed = match (Document { found: &mut found, list: None, index: None }).deserialize(&mut parser) {
            _ if found.is_full() => {
                found.items = Vec::new();
                found.problems = vec![Problem { error: InputError::too_many().into(), mark: None }];
                return found;
            }
            Ok(()) => parser.into_iter::<serde::de::IgnoredAny>().byte_offset(),
            Err(error) => {
                syntax_errors += 1;
                found.problems.push(syntax_problem(&error, rest));
                next_document(rest, found.latest)
            }
        };
        rest = rest.get(consumed..).unwrap_or_default();
    }
}

/// After a syntax error, reading resumes at the next line that opens an object in its first column.
fn next_document(text: &str, latest: Option<Mark>) -> usize {
    let from = latest.and_then(|mark| mark.offset_in(text)).unwrap_or(0);
    text.get(from..).and_then(|rest| rest.find("\n{")).map_or(text.len(), |offset| from + offset + 1)
}

pub(super) fn syntax_problem(error: &serde_json::Error, text: &str) -> Problem {
    let line = text.split_inclusive('\n').nth(error.line().saturating_sub(1)).filter(|_| !error.is_eof());
    let place = line.and_then(|line| line.get(line.floor_char_boundary(error.column().saturating_sub(1))..));
    let mark = place.or(text.get(text.trim_end().len()..)).map(Mark::at);
    let description = error.to_string();
    let cause = description.rsplit_once(" at line ").map_or(description.as_str(), |(cause, _)| cause);
    if error.is_eof() {
        Problem::new(
            InputErrorCode::TruncatedInput,
            "the JSON is truncated: it ends before the document is closed",
            mark,
        )
    } else {
        Problem::new(InputErrorCode::InvalidSyntax, format!("invalid JSON: {cause}"), mark)
    }
}

/// The `apiVersion` and `kind` that a typed list, such as a `PodList`, gives to items that omit them.
struct ItemType {
    api_version: Text,
    kind: Text,
}

impl ItemType {
    fn of(list: &Item<'_>) -> Option<Self> {
        let kind = list.kind.strip_suffix("List").filter(|kind| !kind.is_empty() && !list.api_version.is_empty())?;
        Some(Self { api_version: list.api_version.clone(), kind: kind.into() })
    }

    fn lend_to(&self, item: &mut Item<'_>) {
        if item.kind.is_empty() {
            item.kind = self.kind.clone();
        }
        if item.api_version.is_empty() {
            item.api_version = self.api_version.clone();
        }
    }
}

/// A place where an object, a List or an array may stand.
struct Document<'a, 't> {
    found: &'a mut Found<'t>,
    list: Option<&'a ItemType>,
    index: Option<usize>,
}

impl Document<'_, '_> {
    fn refuse<E>(self, what: &str) -> Result<(), E> {
        let subject = self.index.map_or("the document".to_owned(), |index| format!("item {index} of the list"));
        let message = format!("{subject} is {what}, not a Kubernetes object");
        self.found.problems.push(Problem::new(InputErrorCode::NotAnObject, message, self.found.latest));
        Ok(())
    }
}

impl<'t> DeserializeSeed<'t> for Document<'_, 't> {
    type Value = ();

    fn deserialize<D: Deserializer<'t>>(self, deserializer: D) -> Result<(), D::Error> {
        if self.found.is_full() { Err(Error::custom("too many")) } else { deserializer.deserialize_any(self) }
    }
}

impl<'t> Visitor<'t> for Document<'_, 't> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a Kubernetes object")
    }

    fn visit_unit<E: Error>(self) -> Result<(), E> {
        Ok(())
    }

    fn visit_bool<E: Error>(self, _: bool) -> Result<(), E> {
        self.refuse("true or false")
    }

    fn visit_i64<E: Error>(self, _: i64) -> Result<(), E> {
        self.refuse("a number")
    }

    fn visit_u64<E: Error>(self, _: u64) -> Result<(), E> {
        self.refuse("a number")
    }

    fn visit_f64<E: Error>(self, _: f64) -> Result<(), E> {
        self.refuse("a number")
    }

    fn visit_str<E: Error>(self, _: &str) -> Result<(), E> {
        self.refuse("plain text")
    }

    fn visit_seq<A: SeqAccess<'t>>(self, mut seq: A) -> Result<(), A::Error> {
        let mut index = 0;
        while seq.next_element_seed(Document { found: self.found, list: self.list, index: Some(index) })?.is_some() {
            index += 1;
        }
        Ok(())
    }

    fn visit_map<A: MapAccess<'t>>(self, mut map: A) -> Result<(), A::Error> {
        let found = self.found;
        let mut item = Item::default();
        if let Some(list) = self.list {
            list.lend_to(&mut item);
        }
        let mut first_child = None;
        while let Some(key) = map.next_key::<Key<'t>>()? {
            if item.mark.is_none() {
                item.mark = key.mark();
                found.latest = item.mark.or(found.latest);
            }
            let fit = match &*key.0 {
                "apiVersion" => fill_field(&mut map, &key, Some(&mut item.api_version))?,
                "kind" => fill_field(&mut map, &key, Some(&mut item.kind))?,
                // As for kubectl, whatever has `items` is a list. It writes them before the list's kind.
                "items" => {
                    first_child.get_or_insert(found.items.len());
                    map.next_value_seed(Document { found, list: ItemType::of(&item).as_ref(), index: None })?;
                    None
                }
                name => match found.view_of(&mut item) {
                    Some(view) => fill_field(&mut map, &key, view.field(name))?,
                    None => {
                        item.held.push((key, map.next_value()?));
                        None
                    }
                },
            };
            item.mismatch = item.mismatch.take().or(fit);
        }
        item.mark = item.mark.or(found.latest);
        match first_child {
            Some(first_child) => found.close_list(&item, first_child),
            None => found.close_object(item),
        }
        Ok(())
    }
}

impl<'t> Found<'t> {
    fn is_full(&self) -> bool {
        self.items.len() + self.problems.len() > MOST_OBJECTS
    }

    /// The view that the item's fields stream into, once its kind is known.
    fn view_of<'i>(&self, item: &'i mut Item<'t>) -> Option<&'i mut Object> {
        let (api_version, kind) = (&item.api_version, &item.kind);
        if item.view.is_none()
            && !(api_version.is_empty() || kind.is_empty() || kind == "Status" || kind.ends_with("List"))
            && !(self.keep_whole)(group_of(api_version, kind), kind)
        {
            item.view = Some(Object::empty(api_version.clone(), kind.clone()));
        }
        item.view.as_deref_mut()
    }

    fn close_object(&mut self, item: Item<'t>) {
        match &item.view {
            Some(view) if view.kind != item.kind || view.api_version != item.api_version => {
                let message = format!("this object is said to be both a {} and a {}", view.kind, item.kind);
                self.problems.push(Problem::new(InputErrorCode::NotAnObject, message, item.mark));
            }
            _ => self.items.push(item),
        }
    }

    fn close_list(&mut self, list: &Item<'t>, first_child: usize) {
        if let Some(item_type) = ItemType::of(list) {
            self.items.iter_mut().skip(first_child).for_each(|item| item_type.lend_to(item));
        }
        let meta: ListMeta = list.read("metadata");
        self.list_version = meta.resource_version;
        if !meta.next_page.is_empty() {
            let message = "this list is one page of several (metadata.continue is set); join the pages' items";
            self.problems.push(Problem::new(InputErrorCode::TruncatedInput, message, list.mark));
        }
    }
}
