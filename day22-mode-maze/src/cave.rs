//! The cave: its regions, and the tools that each allows.

use std::fmt;

use common::{Point, Size};

/// Erosion levels are taken modulo this.
pub const MODULUS: u32 = 20183;
/// The geologic index grows by this with each region along the x axis.
pub const X_FACTOR: u32 = 16807;
/// And by this along the y axis.
pub const Y_FACTOR: u32 = 48271;

/// The minutes that a change of tool takes.
pub const CHANGE: u32 = 7;

/// A cave's depth, and the target in it. It is displayed as input text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cave {
    pub(crate) depth: u64,
    pub(crate) target: Point,
}

impl Cave {
    /// The depth.
    pub fn depth(&self) -> u64 {
        self.depth
    }

    /// The target's region.
    pub fn target(&self) -> Point {
        self.target
    }

    /// The target's X and Y, as a generator takes them. The cave itself has no end.
    pub fn size(&self) -> Size {
        Size::new(self.target.x as u32, self.target.y as u32)
    }

    /// The erosion level where the geologic index is 0: at the mouth and at the target.
    pub fn base_level(&self) -> u32 {
        (self.depth % u64::from(MODULUS)) as u32
    }

    /// Any two kinds share a tool, so there is a route if the torch can be held at the mouth. The
    /// target is of the same kind.
    pub fn has_route(&self) -> bool {
        Kind::of(self.base_level() as u16).allows(Tool::Torch)
    }
}

impl fmt::Display for Cave {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "depth: {}\ntarget: {},{}", self.depth, self.target.x, self.target.y)
    }
}

/// A kind of region. Its value is what it adds to part 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    /// Allows the torch and the climbing gear.
    Rocky,
    /// Allows the climbing gear and neither tool.
    Wet,
    /// Allows the torch and neither tool.
    Narrow,
}

/// A tool. Its value is that of the one kind of region that bars it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tool {
    /// Barred in a rocky region.
    Neither,
    /// Barred in a wet region.
    Torch,
    /// The climbing gear, which is barred in a narrow region.
    Gear,
}

impl Kind {
    /// Every kind, in order of value.
    pub const ALL: [Self; 3] = [Self::Rocky, Self::Wet, Self::Narrow];

    /// The kind of a region with this erosion level.
    #[inline]
    pub fn of(erosion_level: u16) -> Self {
        match erosion_level % 3 {
            0 => Self::Rocky,
            1 => Self::Wet,
            _ => Self::Narrow,
        }
    }

    /// `rocky`, `wet` or `narrow`.
    pub fn name(self) -> &'static str {
        ["rocky", "wet", "narrow"][self as usize]
    }

    /// As the puzzle draws it.
    pub fn symbol(self) -> u8 {
        b".=|"[self as usize]
    }

    /// Whether this `tool` may be held in such a region.
    #[inline]
    pub fn allows(self, tool: Tool) -> bool {
        self as u8 != tool as u8
    }

    /// Of the two tools that this kind allows, the one that is not `tool`.
    #[inline]
    pub fn other_than(self, tool: Tool) -> Tool {
        Tool::ALL[(6 - self as usize - tool as usize) % 3]
    }
}

impl Tool {
    /// Every tool, in order of value.
    pub const ALL: [Self; 3] = [Self::Neither, Self::Torch, Self::Gear];

    /// Their names, in the same order.
    pub const NAMES: [&'static str; 3] = ["neither", "torch", "gear"];

    /// The name, as a [`Step`](common::Step) has it.
    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    /// The tool with this name.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|tool| tool.name() == name)
    }
}
