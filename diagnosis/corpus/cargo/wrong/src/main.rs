use std::collections::HashSet;

type Point = (i32, i32);

struct Basin {
    rows: Vec<&'static [u8]>,
    width: i32,
    height: i32,
}

impl Basin {
    fn at(&self, x: i32, y: i32) -> u8 {
        self.rows[y.rem_euclid(self.height) as usize + 1][x.rem_euclid(self.width) as usize + 1]
    }

    fn is_calm(&self, (x, y): Point, time: i32) -> bool {
        (0..self.width).contains(&x)
            && (0..self.height).contains(&y)
            && self.at(x - time, y) != b'>'
            && self.at(x + time, y) != b'<'
            && self.at(x, y - time) != b'v'
            && self.at(x, y + time) != b'^'
    }

    fn walk(&self, from: Point, to: Point, mut time: i32) -> i32 {
        let mut frontier = HashSet::from([from]);
        while !frontier.contains(&to) {
            time += 1;
            frontier = frontier
                .iter()
                .flat_map(|&(x, y)| [(x, y), (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)])
                .filter(|&p| p == to || self.is_calm(p, time))
                .collect();
            if frontier.is_empty() {
                frontier.insert(from);
            }
        }
        time
    }
}

fn main() {
    let rows: Vec<_> = include_str!("../input.txt").lines().map(str::as_bytes).collect();
    let (width, height) = (rows[0].len() as i32 - 2, rows.len() as i32 - 2);
    let basin = Basin { rows, width, height };
    let (start, end) = ((0, -1), (width - 1, height));

    let there = basin.walk(start, end, 0);
    println!("Part 1: {there}");
    let back = basin.walk(end, start, there);
    println!("Part 2: {}", basin.walk(start, end, back));
}
