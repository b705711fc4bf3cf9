//! The rules of the valley that a known mistake can change, each with its true and wrong versions.

use common::Size;

/// The rules as a program has them, with a field for each thing that a known mistake can change.
/// The default is the true rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rules {
    pub(super) waiting: Waiting,
    pub(super) ground: Ground,
    pub(super) timing: Timing,
    pub(super) bars_trading_places: bool,
    pub(super) shelter: Shelter,
    pub(super) resets_each_leg: bool,
    /// How many crossings, counted back from the last, do not count their step out of the valley.
    pub(super) legs_cut_short: usize,
    pub(super) wrapping: Wrapping,
    pub(super) merging: Merging,
    pub(super) period: Period,
    pub(super) forgets_third_leg: bool,
    /// Whether part 2 wrongly adds up the minutes at which the legs end, in place of giving the
    /// last.
    pub(super) sums_arrivals: bool,
    /// Whether a cell can be entered only once on a leg, whatever the minute.
    pub(super) enters_once: bool,
    /// Which blizzards blow the wrong way: the first is for `<` and `>`, the second for `^` and
    /// `v`.
    pub(super) reverses: [bool; 2],
    pub(super) turning: Turning,
}

/// Whether a program's clock gains or loses a minute when it turns round between two legs. By the
/// true rules, a leg begins at the very minute when the last one ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Turning {
    #[default]
    Nothing,
    Gained,
    Lost,
    /// This many minutes are added to the answer at each turn, but the blizzards keep the right
    /// time.
    Counted(i64),
}

/// When a program lets the expedition stand still. *Stuck* means that no step is open to it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Waiting {
    #[default]
    Freely,
    Never,
    InGaps,
    WhenStuck,
    InGapsOrWhenStuck,
    /// The expedition may wait in any clear cell. If no step is open, it may even wait in a
    /// blizzard.
    EvenInABlizzard,
}

/// Where a program lets the expedition walk, besides the valley's inside and the two gaps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Ground {
    #[default]
    NowhereElse,
    /// The expedition may walk in the ring of cells just outside the wall. Going further out would
    /// gain nothing.
    Outside,
    BottomAndRightWalls,
    AllWalls,
}

/// Which blizzards a program checks a move against. By the true rules, those at the move's end.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Timing {
    #[default]
    AtItsEnd,
    AtItsStart,
    AMinuteLater,
}

/// Which cell, if any, a program never checks for blizzards: the first that each leg steps into, or
/// the one below the entrance.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Shelter {
    #[default]
    None,
    EachLegsFirst,
    BelowTheEntrance,
}

/// What a program does with a blizzard that reaches the wall. In the variants' names, `>` and `v`
/// blow *forward*, and `<` and `^` *backward*.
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

/// Whether a program keeps only one blizzard to a cell, and if so in what. Where blizzards meet,
/// the last to be moved survives. A dictionary moves them in the order of insertion, and a grid row
/// by row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Merging {
    #[default]
    Never,
    InADictionary,
    InAGrid,
}

/// What a program wrongly takes to repeat every `width` or `height` minutes: the blizzards, or its
/// visited states. The true period is the least common multiple of the two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Period {
    #[default]
    True,
    Sky(Side),
    /// The blizzards move rightly, but states are keyed by the minute modulo the width or height.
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
