//! What a key or a button asks of the session, apart from steering.

use serde::Deserialize;

/// One that does not apply does nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Command {
    /// Starts or resumes the run, or the replay.
    Go,
    Pause,
    /// Gives up the cut.
    Cancel,
    /// Step by step: lets the world move, and stays.
    Wait,
    /// The stage that is shown, afresh. From a link's replay, it has the same seed.
    Again,
    NextStage,
    Daily,
    /// What the URL asks for, afresh.
    AddressGame,
    /// Replays the run.
    Watch,
    /// Back from that replay to the run.
    StopWatching,
}
