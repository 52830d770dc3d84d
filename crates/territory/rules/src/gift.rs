//! What lies on the free land, for whoever claims it.

use serde::Serialize;

use crate::Fine;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum GiftKind {
    /// Points.
    Gem,
    /// Every enemy stands still for a while.
    Frost,
    /// A life.
    Heart,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gift {
    pub kind: GiftKind,
    pub centre: Fine,
}
