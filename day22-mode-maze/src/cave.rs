//! The cave: its regions, and the tools that each allows.

use common::Point;

/// Erosion levels are taken modulo this.
pub(crate) const MODULUS: u32 = 20183;
/// The geologic index grows by these along the x axis and along the y axis.
pub(crate) const X_FACTOR: u32 = 16807;
pub(crate) const Y_FACTOR: u32 = 48271;

/// The minutes that a change of tool takes.
pub(crate) const CHANGE: u64 = 7;

/// A cave's depth, and the target in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cave {
    pub(crate) depth: u64,
    pub(crate) target: Point,
}

impl Cave {
    /// The erosion level where the geologic index is 0: at the mouth and at the target.
    pub(crate) fn base_level(&self) -> u32 {
        (self.depth % u64::from(MODULUS)) as u32
    }

    /// The kind of region at the mouth, and so also at the target.
    pub(crate) fn mouth(&self) -> Kind {
        Kind::of(self.base_level())
    }
}

/// A kind of region. Its value is what it adds to part 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Rocky,
    Wet,
    Narrow,
}

/// A tool. Its value is that of the one kind of region that bars it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Tool {
    Neither,
    Torch,
    Gear,
}

impl Kind {
    fn of(erosion_level: u32) -> Self {
        [Self::Rocky, Self::Wet, Self::Narrow][erosion_level as usize % 3]
    }

    pub fn allows(self, tool: Tool) -> bool {
        self as u8 != tool as u8
    }

    pub fn name(self) -> &'static str {
        ["rocky", "wet", "narrow"][self as usize]
    }
}

impl Tool {
    pub const ALL: [Self; 3] = [Self::Neither, Self::Torch, Self::Gear];

    pub fn name(self) -> &'static str {
        ["neither", "torch", "gear"][self as usize]
    }
}

/// The erosion levels worked out so far. It grows as regions are asked for, with no fixed margin.
#[derive(Clone, Debug)]
pub(crate) struct Regions {
    base_level: u32,
    /// The region, other than the mouth, whose geologic index is 0.
    zeroed: Point,
    /// No row is longer than the one above it.
    levels: Vec<Vec<u16>>,
}

impl Regions {
    pub fn new(cave: &Cave) -> Self {
        Self { base_level: cave.base_level(), zeroed: cave.target, levels: Vec::new() }
    }

    /// The kind of the region at `point`, where x and y are 0 or more.
    pub fn kind(&mut self, point: Point) -> Kind {
        let (x, y) = (point.x as usize, point.y as usize);
        if self.levels.get(y).is_none_or(|row| row.len() <= x) {
            self.grow(x, y);
        }
        Kind::of(self.levels[y][x].into())
    }

    /// The sum of the kinds from the mouth to `corner`, both included.
    pub fn risk(&mut self, corner: Point) -> u64 {
        let points = (0..=corner.y).flat_map(|y| (0..=corner.x).map(move |x| Point::new(x, y)));
        points.map(|point| self.kind(point) as u64).sum()
    }

    fn grow(&mut self, last_x: usize, last_y: usize) {
        self.levels.resize(self.levels.len().max(last_y + 1), Vec::new());
        let long_enough = self.levels[..last_y].iter().rposition(|row| row.len() > last_x);
        for y in long_enough.map_or(0, |y| y + 1)..=last_y {
            for x in self.levels[y].len()..=last_x {
                let level =
                    (self.geologic_index(x, y) + u64::from(self.base_level)) % u64::from(MODULUS);
                self.levels[y].push(level as u16);
            }
        }
    }

    fn geologic_index(&self, x: usize, y: usize) -> u64 {
        match (x, y) {
            _ if Point::new(x as i32, y as i32) == self.zeroed => 0,
            (_, 0) => x as u64 * u64::from(X_FACTOR),
            (0, _) => y as u64 * u64::from(Y_FACTOR),
            _ => u64::from(self.levels[y][x - 1]) * u64::from(self.levels[y - 1][x]),
        }
    }
}
