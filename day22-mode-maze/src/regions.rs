//! The cave's regions, worked out as they are asked for, with no fixed margin.

use common::{Grid, Point};

use crate::cave::{Cave, Kind, MODULUS, Tool, X_FACTOR, Y_FACTOR};

/// Regions are kept in bands of this many rows, column by column, so that a region's neighbours
/// are near it in memory.
pub(crate) const BAND: usize = 16;

/// The most that a region's x and y may add up to, for a caller: twice as far as any target.
const FARTHEST: u64 = 40_000;

impl Cave {
    /// The erosion level of every region from the mouth to `corner`, both included. It is `None`
    /// if x or y is negative, or if they add up to more than 40,000.
    pub fn erosion_levels(&self, corner: Point) -> Option<Grid<u16>> {
        let mut regions = self.regions_up_to(corner)?;
        Some(Grid::from_fn(corner, |region| regions.level(region)))
    }

    /// The erosion level of one region. It depends on all those above and to the left, so for
    /// many regions, [`erosion_levels`](Self::erosion_levels) is far quicker.
    pub fn erosion_level(&self, region: Point) -> Option<u16> {
        Some(self.regions_up_to(region)?.level(region))
    }

    /// The kind of one region, from its [`erosion_level`](Self::erosion_level).
    pub fn kind(&self, region: Point) -> Option<Kind> {
        self.erosion_level(region).map(Kind::of)
    }

    fn regions_up_to(&self, corner: Point) -> Option<Regions> {
        let is_in_reach =
            corner.x >= 0 && corner.y >= 0 && corner.distance(Point::ORIGIN) <= FARTHEST;
        is_in_reach.then(|| Regions::new(self))
    }
}

/// How a region's erosion level follows from those of the regions before it.
pub trait Erosion {
    /// The level of `region`, given those of its neighbours to the `left` and `above`.
    fn level_after(&self, region: Point, left: u16, above: u16) -> u16;
}

impl Erosion for Cave {
    #[inline]
    fn level_after(&self, region: Point, left: u16, above: u16) -> u16 {
        let product = u64::from(left) * u64::from(above);
        let index = if region == self.target { 0 } else { geologic_index(region, product) };
        ((index + u64::from(self.base_level())) % u64::from(MODULUS)) as u16
    }
}

/// The geologic index of any `region` but the target, given the `product` of the erosion levels to
/// its left and above it.
#[inline]
pub fn geologic_index(region: Point, product: u64) -> u64 {
    match region {
        Point { x, y: 0 } => x as u64 * u64::from(X_FACTOR),
        Point { x: 0, y } => y as u64 * u64::from(Y_FACTOR),
        _ => product,
    }
}

/// The erosion levels worked out so far.
#[derive(Clone, Debug)]
pub struct Regions<E = Cave> {
    erosion: E,
    /// No band is longer than the one above it.
    bands: Vec<Vec<[u16; BAND]>>,
}

impl<E: Erosion + Copy> Regions<E> {
    /// No regions yet, of a cave with this `erosion`.
    pub fn new(erosion: &E) -> Self {
        Self { erosion: *erosion, bands: Vec::new() }
    }

    /// The erosion level at `region`, where x and y are 0 or more.
    #[inline]
    pub fn level(&mut self, region: Point) -> u16 {
        let (x, y) = (region.x as usize, region.y as usize);
        match self.bands.get(y / BAND).and_then(|band| band.get(x)) {
            Some(column) => column[y % BAND],
            None => self.grow(x, y),
        }
    }

    /// The kind of `region`, where x and y are 0 or more.
    #[inline]
    pub fn kind(&mut self, region: Point) -> Kind {
        Kind::of(self.level(region))
    }

    /// Whether `tool` may be held in `region`, which may lie in the solid rock left of or above the
    /// cave. It is the one question that a search keeps asking, so it takes the shortest way.
    #[inline(always)]
    pub fn allows(&mut self, region: Point, tool: Tool) -> bool {
        (region.x | region.y) >= 0 && self.level(region) % 3 != tool as u16
    }

    /// The sum of the kinds from the mouth to `corner`, both included.
    pub fn risk(&mut self, corner: Point) -> u64 {
        Point::up_to(corner).map(|region| self.kind(region) as u64).sum()
    }

    #[cold]
    fn grow(&mut self, last_x: usize, last_y: usize) -> u16 {
        let last = last_y / BAND;
        self.bands.resize(self.bands.len().max(last + 1), Vec::new());
        let long_enough = self.bands[..last].iter().rposition(|band| band.len() > last_x);
        for band in long_enough.map_or(0, |band| band + 1)..=last {
            for x in self.bands[band].len()..=last_x {
                let mut column = self.bands[band].last().copied().unwrap_or_default();
                let mut above = band.checked_sub(1).map_or(0, |band| self.bands[band][x][BAND - 1]);
                for (y, level) in (band * BAND..).zip(&mut column) {
                    *level =
                        self.erosion.level_after(Point::new(x as i32, y as i32), *level, above);
                    above = *level;
                }
                self.bands[band].push(column);
            }
        }
        self.bands[last][last_x][last_y % BAND]
    }
}
