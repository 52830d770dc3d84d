//! The ranking programs' binary replays. Each is a layout and a list of mouse events, which its
//! reader turns into a [`Recording`]. Only RMV and the later MVFs have a signature.

mod avf;
mod bytes;
mod evf;
mod mvf;
mod old_mvf;
mod recording;
mod rmv;

use self::recording::Recording;
use crate::pace::Pace;
use crate::{Damage, Flaw, ReadOnlyFormat, Recognised};

pub use self::mvf::has_signature as has_mvf_signature;

#[derive(Clone, Copy)]
enum Reader {
    Rmv,
    Mvf,
    Avf,
    Evf,
    OldMvf,
}

impl Reader {
    /// Those that are surest of their files come first.
    const ALL: [Self; 5] = [Self::Rmv, Self::Mvf, Self::Avf, Self::Evf, Self::OldMvf];

    fn format(self) -> ReadOnlyFormat {
        match self {
            Self::Rmv => ReadOnlyFormat::Rmv,
            Self::Mvf | Self::OldMvf => ReadOnlyFormat::Mvf,
            Self::Avf => ReadOnlyFormat::Avf,
            Self::Evf => ReadOnlyFormat::Evf,
        }
    }

    /// Whether the file starts as this reader's do.
    fn fits(self, file: &[u8]) -> bool {
        match self {
            Self::Rmv => rmv::fits(file),
            Self::Mvf => mvf::fits(file),
            Self::Avf => avf::fits(file),
            Self::Evf => evf::fits(file),
            Self::OldMvf => old_mvf::fits(file),
        }
    }

    async fn read(self, file: &[u8], pace: &mut Pace) -> Result<Recognised, Flaw> {
        let recording: Recording = match self {
            Self::Rmv => rmv::read(file, pace).await?,
            Self::Mvf => mvf::read(file, pace).await?,
            Self::Avf => avf::read(file, pace).await?,
            Self::Evf => evf::read(file, pace).await?,
            Self::OldMvf => old_mvf::read(file, pace).await?,
        };
        recording.play(self.format(), pace).await
    }
}

/// None unless the file starts as some replay does. One that fits several goes to each in turn.
pub async fn read(file: &[u8], pace: &mut Pace) -> Option<Result<Recognised, Damage>> {
    let mut first_damage = None;
    for reader in Reader::ALL.into_iter().filter(|reader| reader.fits(file)) {
        let format = reader.format();
        match reader.read(file, pace).await {
            Ok(found) => return Some(Ok(found)),
            Err(flaw) => first_damage = first_damage.or(Some(Damage { format, flaw })),
        }
    }
    first_damage.map(Err)
}
