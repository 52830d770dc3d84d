//! Words with spaces between, which is how a room writes everything. `format!` and JSON would each
//! add kilobytes to every wasm.

/// A line that is being written.
pub struct Line(String);

impl Line {
    pub fn new(first: &str) -> Self {
        Self(first.into())
    }

    pub fn word(mut self, word: &str) -> Self {
        self.0.push(' ');
        self.0.push_str(word);
        self
    }

    pub fn number(self, number: impl Into<u64>) -> Self {
        self.word(&number.into().to_string())
    }

    pub fn end(self) -> String {
        self.0
    }
}

/// What is left of a line that is being read.
pub struct Words<'a>(pub &'a str);

impl<'a> Words<'a> {
    /// Empty at the end.
    pub fn word(&mut self) -> &'a str {
        self.until(b' ')
    }

    /// For a text of several lines.
    pub fn line(&mut self) -> Words<'a> {
        Words(self.until(b'\n'))
    }

    /// None also for one that is too large for its type.
    pub fn number<Number: TryFrom<u64>>(&mut self) -> Option<Number> {
        self.wide_number()?.try_into().ok()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn wide_number(&mut self) -> Option<u64> {
        self.word().parse().ok()
    }

    fn until(&mut self, separator: u8) -> &'a str {
        let end = self.0.bytes().position(|byte| byte == separator).unwrap_or(self.0.len());
        // Indexing would bring the tables of Unicode, for its panic's message.
        let part = self.0.get(..end).unwrap_or_default();
        self.0 = self.0.get(end + 1..).unwrap_or_default();
        part
    }
}
