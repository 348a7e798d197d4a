//! `name=value&name=value`: the form of links, and of what is stored.

use std::fmt;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::words::quote;

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b',').remove(b';').remove(b'_');

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Params(Vec<(String, String)>);

impl Params {
    pub fn parse(text: &str) -> Self {
        let decode = |text: &str| percent_decode_str(text).decode_utf8_lossy().into_owned();
        // Some programs encode a whole fragment, its `=` and `&` too.
        let text = if text.contains('=') { text.to_owned() } else { decode(text) };
        Self(
            text.split('&')
                .filter_map(|pair| pair.split_once('='))
                .map(|(name, value)| (decode(name), decode(value)))
                .collect(),
        )
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.iter().find(|pair| pair.0 == name).map(|pair| pair.1.as_str())
    }

    pub fn number(&self, name: &str) -> Option<i64> {
        self.get(name)?.parse().ok()
    }

    /// A link's parameter, or an error if it is there and means nothing.
    pub fn parsed<T>(&self, name: &str, parse: impl Fn(&str) -> Option<T>) -> Result<Option<T>, String> {
        let Some(text) = self.get(name) else { return Ok(None) };
        let unknown =
            || format!("The link was not opened. It has {name}={}, which means nothing here.", quote(text));
        parse(text).map(Some).ok_or_else(unknown)
    }

    pub fn is_on(&self, name: &str) -> bool {
        self.get(name) == Some("1")
    }

    pub fn add(&mut self, name: &str, value: impl fmt::Display) {
        self.0.push((name.into(), value.to_string()));
    }

    pub fn add_some(&mut self, name: &str, value: Option<impl fmt::Display>) {
        if let Some(value) = value {
            self.add(name, value);
        }
    }

    pub fn pairs(&self) -> &[(String, String)] {
        &self.0
    }

    pub fn add_if(&mut self, wanted: bool, name: &str, value: impl fmt::Display) {
        if wanted {
            self.add(name, value);
        }
    }
}

impl fmt::Display for Params {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, (name, value)) in self.0.iter().enumerate() {
            write!(f, "{}{name}={}", if index > 0 { "&" } else { "" }, utf8_percent_encode(value, ESCAPED))?;
        }
        Ok(())
    }
}
