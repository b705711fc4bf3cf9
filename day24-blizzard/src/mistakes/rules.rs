//! All that a known mistake can change.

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
}

/// When the expedition may stand still.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Waiting {
    #[default]
    Freely,
    InGaps,
    WhenStuck,
    InGapsOrWhenStuck,
}

/// Where it may go, besides the inside and the gaps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Ground {
    #[default]
    NowhereElse,
    /// The ring around the wall. Going further out would gain nothing.
    Outside,
}

/// Which minute's blizzards a move is checked against.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Timing {
    #[default]
    AtItsEnd,
    AtItsStart,
}

/// The cell that counts as always clear.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Shelter {
    #[default]
    None,
    EachLegsFirst,
    BelowTheEntrance,
}
