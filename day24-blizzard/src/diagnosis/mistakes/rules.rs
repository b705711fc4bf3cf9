//! All that a known mistake can change.

use common::Size;

/// The default is the true rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rules {
    pub(super) waiting: Waiting,
    pub(super) ground: Ground,
    pub(super) timing: Timing,
    pub(super) bars_trading_places: bool,
    pub(super) shelter: Shelter,
    pub(super) resets_each_leg: bool,
    /// How many legs, from the last, leave out the step into the gap.
    pub(super) legs_cut_short: usize,
    pub(super) wrapping: Wrapping,
    pub(super) merging: Merging,
    pub(super) period: Period,
    pub(super) forgets_third_leg: bool,
    /// Whether part 2 adds up the minutes at which the legs end.
    pub(super) sums_arrivals: bool,
    /// Whether a cell can be entered only once on a leg, whatever the minute.
    pub(super) enters_once: bool,
    /// Whether `<` and `>` change places, and whether `^` and `v` do.
    pub(super) reverses: [bool; 2],
    pub(super) turning: Turning,
}

/// What happens to the minute between two legs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Turning {
    #[default]
    Nothing,
    Gained,
    Lost,
    /// So many are added to the count alone, and the blizzards are right.
    Counted(i64),
}

/// When the expedition may stand still.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Waiting {
    #[default]
    Freely,
    Never,
    InGaps,
    WhenStuck,
    InGapsOrWhenStuck,
    /// Freely, and when it is stuck even in a blizzard.
    EvenInABlizzard,
}

/// Where it may go, besides the inside and the gaps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Ground {
    #[default]
    NowhereElse,
    /// The ring around the wall. Going further out would gain nothing.
    Outside,
    BottomAndRightWalls,
    AllWalls,
}

/// Which minute's blizzards a move is checked against.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Timing {
    #[default]
    AtItsEnd,
    AtItsStart,
    AMinuteLater,
}

/// The cell that counts as always clear.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Shelter {
    #[default]
    None,
    EachLegsFirst,
    BelowTheEntrance,
}

/// What a blizzard does at the wall. `>` and `v` go forward.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Wrapping {
    #[default]
    WithinTheWalls,
    Never,
    NeverBackward,
    Early,
    EarlyForward,
    OverBothWalls,
    OntoTheFarWall,
}

/// How blizzards are kept, if only one fits in a cell. That decides which is moved last, and stays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Merging {
    #[default]
    Never,
    InADictionary,
    InAGrid,
}

/// What is taken to repeat after one side's length of minutes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Period {
    #[default]
    True,
    Sky(Side),
    /// Only the states that count as visited.
    Visited(Side),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Side {
    Width,
    Height,
}

impl Period {
    pub fn of_the_sky(self, size: Size) -> Option<u32> {
        if let Self::Sky(side) = self { Some(side.of(size)) } else { None }
    }

    pub fn of_the_visited(self, size: Size) -> Option<u32> {
        if let Self::Visited(side) = self { Some(side.of(size)) } else { None }
    }
}

impl Side {
    fn of(self, size: Size) -> u32 {
        if self == Self::Width { size.width } else { size.height }
    }
}
