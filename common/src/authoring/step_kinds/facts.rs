//! What can be said of a step, and the facts that steps have on any map.

use crate::Point;
use crate::authoring::barred::{DIRECTION_LEFT_OUT, FIRST_ROW_BARRED};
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

/// What a fact is about. A kind of step has at most one fact of each aspect, and its words give
/// them in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Aspect {
    /// Which way the step goes, or that it stays where it is.
    Direction,
    /// What makes the step illegal. Every kind of illegal step has such a fact.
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

/// Something that is true of some steps. `More` is as in [`Move`].
#[derive(Clone, Copy, Debug)]
pub struct Fact<More> {
    /// What the fact is about.
    pub aspect: Aspect,
    /// The fact as words that can follow "walk", such as "into the first row".
    pub words: &'static str,
    /// Whether the `words` take the place of "walk", as "wait" does.
    pub is_a_verb: bool,
    /// Whether the fact is true of a step.
    pub holds: fn(&Move<More>) -> bool,
    /// The known mistake of a program that gets just the steps with this fact wrong.
    pub mistake: Option<Mistake>,
}

impl<More: Copy> Fact<More> {
    /// A fact that is no known mistake, and whose `words` can follow "walk".
    pub const fn new(aspect: Aspect, words: &'static str, holds: fn(&Move<More>) -> bool) -> Self {
        Self { aspect, words, is_a_verb: false, holds, mistake: None }
    }

    /// This fact, whose words begin with a verb of their own.
    pub const fn as_a_verb(self) -> Self {
        Self { is_a_verb: true, ..self }
    }

    /// This fact, with the name of the known `mistake` that getting such steps wrong amounts to.
    pub const fn named(self, mistake: Mistake) -> Self {
        Self { mistake: Some(mistake), ..self }
    }

    /// The facts that every day has. Those that one slip would change together, such as left and up,
    /// also count as one fact. Of two facts that fit equally well the earlier is reported, so in
    /// every list of facts the narrower come first.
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
