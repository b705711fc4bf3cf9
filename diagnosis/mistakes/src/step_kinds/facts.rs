//! What can be said of a step, and the facts that steps have on any map.

use common::Point;

use crate::barred::{DIRECTION_LEFT_OUT, FIRST_ROW_BARRED};
use crate::mistake::Mistake;

/// A step that a program might take, legal or not.
#[derive(Clone, Copy, Debug)]
pub struct Move<More> {
    /// How the step changes x and y. It is (0,0) for a wait or a change of tool.
    pub heading: Point,
    /// The cell in which the step ends, where (0,0) is the top left cell inside any walls.
    pub to: Point,
    /// The bottom right cell inside any walls.
    pub corner: Point,
    /// Whether the rules allow the step.
    pub is_legal: bool,
    /// What else the day knows about the step, such as the tool in hand.
    pub more: More,
}

/// What a fact about a route's step is about, such as its direction. A kind of step is described by
/// at most one fact of each aspect, in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Aspect {
    /// Which way the step goes, or that it stays where it is.
    Direction,
    /// What makes a step illegal. The description of every kind of illegal step includes this.
    Offence,
    /// What has happened to the blizzard that the step meets.
    Past,
    /// What is about to happen to the blizzard that the step meets.
    Future,
    /// The cell that the step leaves.
    Origin,
    /// Where on the map the step ends.
    Place,
    /// What the ground is like where the step ends, such as the kind of region.
    Ground,
    /// The tool in hand after the step.
    Tool,
    /// The leg of the journey.
    Leg,
}

/// Something that is true of some steps, such as going up. `More` is a day's own data on a step.
#[derive(Clone, Copy, Debug)]
pub struct Fact<More> {
    /// What this fact about a step concerns, such as its direction or where it ends.
    pub aspect: Aspect,
    /// This fact about a step, as words that can follow "walk", such as "into the first row".
    pub words: &'static str,
    /// Whether a step's description begins with these `words`, such as "wait", in place of "walk".
    pub is_a_verb: bool,
    /// Tests whether a step is as this fact describes it, such as going up.
    pub holds: fn(&Move<More>) -> bool,
    /// The known mistake, if any, of getting wrong just the steps that this fact describes.
    pub mistake: Option<Mistake>,
}

/// Something plain that a route may do. An input *needs* it if every best route does it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Need {
    /// The words that follow "these inputs need", such as "a move left or up".
    pub noun: &'static str,
    /// The words that follow "the best route", such as "moves left or up".
    pub verb: &'static str,
    /// The `words` of the facts that such a step has.
    pub(crate) facts: &'static [&'static str],
}

impl Need {
    pub(crate) const LEFT_OR_UP: Self =
        Self { noun: "a move left or up", verb: "moves left or up", facts: &["left or up"] };
}

impl<More: Copy> Fact<More> {
    /// A fact about a step, whose `words` can follow "walk". It is tied to no known mistake.
    pub const fn new(aspect: Aspect, words: &'static str, holds: fn(&Move<More>) -> bool) -> Self {
        Self { aspect, words, is_a_verb: false, holds, mistake: None }
    }

    /// This fact about a step, marked as having a verb of its own, such as "wait", and not "walk".
    pub const fn as_a_verb(self) -> Self {
        Self { is_a_verb: true, ..self }
    }

    /// This fact about a step, tied to the known `mistake` of getting such steps wrong.
    pub const fn named(self, mistake: Mistake) -> Self {
        Self { mistake: Some(mistake), ..self }
    }

    /// What this fact says, as a type that is the same for every day. It holds of no step.
    pub(super) fn without_its_test(&self) -> Fact<()> {
        let Self { aspect, words, is_a_verb, mistake, .. } = *self;
        Fact { aspect, words, is_a_verb, mistake, holds: |_| false }
    }

    /// What can be said of a step on any day's map. Facts that one slip would change together, such
    /// as left and up, also count as one. Of two that fit a program equally well the earlier is
    /// reported, so in every list of facts the narrower come first.
    pub(super) const SHARED: [Self; 14] = {
        use Aspect::{Direction, Place};
        [
            Self::new(Direction, "right", |it| it.heading == Point::RIGHT)
                .named(DIRECTION_LEFT_OUT),
            Self::new(Direction, "down", |it| it.heading == Point::DOWN).named(DIRECTION_LEFT_OUT),
            Self::new(Direction, "left", |it| it.heading == Point::LEFT).named(DIRECTION_LEFT_OUT),
            Self::new(Direction, "up", |it| it.heading == Point::UP).named(DIRECTION_LEFT_OUT),
            Self::new(Direction, "left or up", |it| it.heading.x + it.heading.y == -1),
            Self::new(Direction, "right or down", |it| it.heading.x + it.heading.y == 1),
            Self::new(Direction, "left or right", |it| it.heading.x != 0 && it.heading.y == 0),
            Self::new(Direction, "up or down", |it| it.heading.x == 0 && it.heading.y != 0),
            Self::new(Place, "into the first row", |it| it.to.y == 0).named(FIRST_ROW_BARRED),
            Self::new(Place, "into the first column", |it| it.to.x == 0).named(FIRST_ROW_BARRED),
            Self::new(Place, "into the last row", |it| it.to.y == it.corner.y),
            Self::new(Place, "into the last column", |it| it.to.x == it.corner.x),
            Self::new(Place, "into the first row or column", |it| it.to.x == 0 || it.to.y == 0)
                .named(FIRST_ROW_BARRED),
            Self::new(Place, "into the last row or column", |it| {
                it.to.x == it.corner.x || it.to.y == it.corner.y
            }),
        ]
    };
}
