//! `runner show`

use std::fs::{self, File};
use std::io::BufReader;

use serde_json::json;

use crate::{example, folder_of, inputs_of, run, run_in, test_inputs};

#[test]
fn json_lists_every_step() {
    let cave = run("show inputs/day22-example.txt --format json").json();
    assert_eq!(
        [&cave["answer"], &cave["route"][0]],
        [&json!(45), &json!({"x": 0, "y": 0, "cost": 0, "tool": "torch"})]
    );
    let valley = run("show inputs/day24-example.txt --part 1 --format json").json();
    assert_eq!(
        [&valley["route"][0], &valley["route"][18]],
        [&json!({"x": 1, "y": 0, "cost": 0}), &json!({"x": 6, "y": 5, "cost": 18})]
    );
}

#[test]
fn the_route_can_be_read_without_colour() {
    let map = run_in(test_inputs("tricky"), "show day15-up-and-left.txt --part 1").out;
    let rows: Vec<&str> = map.lines().skip(1).take(7).collect();
    assert_eq!(rows, ["@######", "999999#", "999999#", "9<<<<<#", "9#99999", "9#99999", "9#####@"]);

    let cave = run("show inputs/day22-example.txt").out;
    assert!(cave.contains("strays past the target by 0 in x and 2 in y"), "{cave}");
    assert!(cave.contains("Changes: n(1,1) g(4,1) t(10,10)"), "{cave}");
}

#[test]
fn text_is_in_the_puzzles_notation() {
    assert_eq!(
        run("show inputs/day22-example.txt --part 1").out.lines().nth(1),
        Some("M=.|=.|.|=.")
    );
    let folder = folder_of(&[("long", "510 9,300")]);
    assert!(run_in(&folder, "show long").out.contains('░'));
}

#[test]
fn each_leg_has_a_map_of_its_own_with_its_waits() {
    let shown = run("show inputs/day24-example.txt").out;
    let rows: Vec<Vec<&str>> =
        shown.lines().skip(1).take(6).map(|row| row.split("   ").collect()).collect();
    for (leg, glyph) in "OBA".chars().enumerate() {
        let map: String = rows.iter().map(|row| row[leg]).collect();
        assert!(
            map.contains('w') && "OBA".chars().all(|other| map.contains(other) == (other == glyph)),
            "{shown}"
        );
    }
}

#[test]
fn any_algorithm_is_drawn_with_the_states_that_it_reports() {
    for day in [15, 22, 24] {
        for row in
            run(&format!("inputs/day{day}-example.txt --algorithm all --part 2 --format json"))
                .rows()
        {
            let name = row["algorithm"].as_str().unwrap();
            if name == "both_ends" {
                continue;
            }
            let shown = run(&format!("show inputs/day{day}-example.txt --algorithm {name},astar"))
                .out
                .replace(',', "");
            let count = row["parts"][0]["states"]
                .as_u64()
                .map_or(String::new(), |states| format!("{states} states"));
            assert!(shown.contains(&format!("\n{name}: {count}")), "{shown}");
        }
    }
    for names in ["dp", "fast,astar,dijkstra"] {
        assert_eq!(run(&format!("show inputs/day22-example.txt --algorithm {names}")).status, 2);
    }
}

#[test]
fn every_shape_is_drawn_and_fits() {
    let folder = folder_of(&[]);
    for name in inputs_of("tricky") {
        let options = format!("--part 1 --as {}", &name[..5]);
        let ran = run_in(test_inputs("tricky"), &format!("show {name} {options}"));
        assert!(
            ran.status == 0 && ran.out.lines().count() <= 110 && !ran.out.contains('\x1b'),
            "{name}"
        );
        ran.assert_fits(100);
        fs::copy(test_inputs("tricky").join(&name), folder.path().join("input")).unwrap();
        assert_eq!(
            run_in(&folder, &format!("show input {options} --out still.png")).status,
            0,
            "{name}"
        );
    }
}

#[test]
fn pictures_decode() {
    for (day, frames) in [(15, 120), (22, 120), (24, 56)] {
        let folder = folder_of(&[("input", &example(day))]);
        let write = |name: &str| {
            assert_eq!(run_in(&folder, &format!("show input --out {name}")).status, 0);
            BufReader::new(File::open(folder.path().join(name)).unwrap())
        };

        let mut png = png::Decoder::new(write("still.PNG")).read_info().unwrap();
        let mut pixels = vec![0; png.output_buffer_size().unwrap()];
        png.next_frame(&mut pixels).unwrap();
        let palette = png.info().palette.clone().unwrap();
        let is_yellow = |&index: &u8| palette[usize::from(index) * 3..][..3] == [240, 228, 66];
        assert!(
            pixels.iter().filter(|index| is_yellow(index)).count() > 300,
            "day {day} shows no route"
        );

        let gif = gif::DecodeOptions::new().read_info(write("moving.gif")).unwrap();
        assert_eq!(gif.into_iter().map(Result::unwrap).count(), frames);
    }
}

#[test]
fn a_gif_of_real_size_stays_under_10_mb() {
    for day in [15, 22, 24] {
        let folder = folder_of(&[("input", &run(&format!("generate {day}")).out)]);
        assert_eq!(run_in(&folder, "show input --out moving.gif").status, 0);
        let bytes = fs::metadata(folder.path().join("moving.gif")).unwrap().len();
        assert!((100_000..10_000_000).contains(&bytes), "day {day}: {bytes}");
    }
}

#[test]
fn a_large_scan_has_a_route_but_too_long_a_search_to_draw() {
    let folder = folder_of(&[("input", &run("generate 15 --size 850x850").out)]);
    let shown = run_in(&folder, "show input --out still.png --format json").json();
    assert_eq!(
        shown["answer"],
        run_in(&folder, "input --format json").json()[0]["parts"][1]["answer"]
    );
    let refused = run_in(&folder, "show input --out moving.gif");
    assert!(refused.status == 1 && refused.err.contains("drawing the search is over budget"));
}

#[cfg(unix)]
#[test]
fn out_writes_through_a_dangling_link_and_names_a_missing_folder() {
    let folder = folder_of(&[("input", "12\n34")]);
    std::os::unix::fs::symlink("target.png", folder.path().join("link.png")).unwrap();
    assert_eq!(run_in(&folder, "show input --out link.png").status, 0);
    assert!(
        folder.path().join("link.png").is_symlink() && folder.path().join("target.png").is_file()
    );
    assert!(run_in(&folder, "show input --out absent/a.png").err.contains("absent does not exist"));
}

#[test]
fn no_file_is_lost() {
    let folder = folder_of(&[
        ("input.png", "12\n34"),
        ("bad", "0"),
        ("old.png", "old"),
        ("folder.png/kept", "kept"),
    ]);
    fs::hard_link(folder.path().join("input.png"), folder.path().join("link.png")).unwrap();
    for arguments in [
        "input.png --out ./input.png",
        "input.png --out link.png",
        "bad --out old.png",
        "input.png --out folder.png",
        "input.png --out absent/a.png",
    ] {
        assert_eq!(run_in(&folder, &format!("show {arguments}")).status, 1, "{arguments}");
    }
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    assert_eq!(
        ["input.png", "link.png", "old.png", "folder.png/kept"].map(read),
        ["12\n34", "12\n34", "old", "kept"]
    );
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 5);
}

#[test]
fn a_weight_above_one_gives_an_upper_bound() {
    let shown = |options: &str| run(&format!("show inputs/day15-example.txt {options}"));
    let [exact, greedy] =
        ["0.5", "greedy"].map(|it| shown(&format!("--weight {it} --format json")).json());
    assert!(exact["answer"] == 315 && exact["upper_bound"] == false);
    assert!(greedy["answer"].as_u64() > Some(315) && greedy["upper_bound"] == true);
    assert!(shown("--weight 9").out.contains("not the best 315"));
    assert_eq!(
        ["--weight 2 --algorithm fast", "--weight nan", "--weight=-1"].map(|it| shown(it).status),
        [2; 3]
    );
}

#[test]
fn a_users_route_is_drawn_with_its_first_bad_step() {
    let folder = folder_of(&[
        ("scan", "191\n191\n111"),
        ("cave", &example(22)),
        ("valley", &example(24)),
        ("detour", "[(0, 0), (0, 1), (1, 1), (1, 2), (2, 2)]"),
        ("wild", "0,0 0,1 0,2 -5,2 99999999,99999999"),
        ("wall", "1,0 1,1 0,1"),
    ]);
    let show = |options: &str| run_in(&folder, &format!("show {options}"));
    let rows = |options: &str| {
        let out = show(options).out;
        let map = out.lines().skip_while(|line| line.contains(' '));
        map.take(3).map(|row| row.chars().take(3).collect()).collect::<Vec<String>>()
    };
    assert_eq!(rows("scan --part 1 --route detour"), ["@91", "#X1", "1#@"]);
    assert_eq!(rows("cave --route wild"), ["M=.", "#|=", "X=="]);
    assert_eq!(rows("valley --route wall"), ["#O#", "XO.", "#.."]);

    let json = show("scan --part 1 --route detour --format json --out a.png").json();
    assert_eq!(json["route"][2], json!({"x": 1, "y": 1, "cost": 10}));
    assert_eq!([&json["answer"], &json["judgement"]["step"]["index"]], [4, 2]);
    assert!(fs::read(folder.path().join("a.png")).unwrap().starts_with(b"\x89PNG"));
    for input in ["scan", "cave", "valley"] {
        assert_eq!(show(&format!("{input} --route wild --out a.png")).status, 0);
    }
    let refused = ["--out a.gif", "--algorithm astar"];
    assert_eq!(refused.map(|it| show(&format!("scan --route detour {it}")).status), [2, 2]);
}

#[test]
fn an_algorithm_with_no_picture_is_named() {
    let ran = run("show inputs/day15-example.txt --part 1 --algorithm dijkstra,both_ends");
    assert!(
        ran.out.contains("dijkstra: ") && ran.err.contains("both_ends has no picture"),
        "{}",
        ran.err
    );
    assert!(run("--help").out.contains("until the two meet"));
}
