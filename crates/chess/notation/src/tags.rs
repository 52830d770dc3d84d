//! A game's tags, such as its players and its result.

/// In the order in which they came. Names match in any letter case.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tags(Vec<(String, String)>);

impl Tags {
    pub fn get(&self, name: &str) -> Option<&str> {
        self.iter().find(|(own, _)| own.eq_ignore_ascii_case(name)).map(|(_, value)| value)
    }

    /// None also for what programs write when they do not know: nothing, `?`, `-` or `????.??.??`.
    pub fn known(&self, name: &str) -> Option<&str> {
        self.get(name).filter(|value| value.bytes().any(|byte| !b"?.-* ".contains(&byte)))
    }

    pub fn set(&mut self, name: &str, value: String) {
        match self.0.iter_mut().find(|(own, _)| own.eq_ignore_ascii_case(name)) {
            Some((_, old)) => *old = value,
            None => self.0.push((name.into(), value)),
        }
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }
}
