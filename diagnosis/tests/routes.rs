//! Judging routes: ours in every notation, and those of the known mistakes.

use common::generate::Dice;
use common::{Budget, Day, Part, Route, Step};
use diagnosis::explain::route::{Judgement, RouteQuestion};
use engine::{Days, Input};
use itertools::{Itertools, iproduct};
use serde_json::{Value, json};

fn inputs(day: &'static dyn Day) -> impl Iterator<Item = Input> {
    let (fair_inputs, mut dice) = (mistakes::fair_inputs(day).unwrap(), Dice::new(3));
    let sizes = fair_inputs.sizes().small.iter().rev().take(3).cycle().take(24);
    sizes.map(move |&size| {
        Input::parse(day, fair_inputs.fair(size, 0, &mut dice).as_bytes()).unwrap()
    })
}

fn judge(input: &Input, part: Part, route: &str) -> Value {
    Judgement::new(
        input,
        route.as_bytes(),
        RouteQuestion { part, is_hint: false, order: None },
        Budget::default(),
    )
    .expect(route)
    .json()
}

/// The days whose mistakes are known, whatever others the workspace has.
fn days() -> [&'static dyn common::Day; 3] {
    ["2021/15", "2018/22", "2022/24"].map(|name| Days::ALL.named(name).unwrap())
}

fn in_full(route: &Route) -> String {
    let line =
        |step: &Step| format!("{} {} {}", step.point(), step.tool().unwrap_or(""), step.cost());
    route.steps().iter().map(line).join("\n")
}

#[test]
fn the_best_route_is_the_best_however_it_is_printed() {
    for (day, style) in iproduct!(days(), 0..12) {
        for input in inputs(day).take(4) {
            let route = input.puzzle.route(Part::Two, Budget::default()).unwrap().unwrap();
            let wall = i32::from(day.day() == 24);
            let steps = route
                .steps()
                .iter()
                .map(|it| (it.point().x, it.point().y, it.cost(), it.tool().unwrap_or("")));
            let number = |tool: &str| {
                ["gear", "torch", "neither"]
                    .iter()
                    .position(|it| *it == tool)
                    .map_or(String::new(), |it| format!(", {it}"))
            };
            let text = match style {
                0 => in_full(&route),
                1 => format!(
                    "path = [{}]\ntotal: 12",
                    steps.map(|(x, y, ..)| format!("({y}, {x})")).join(", ")
                ),
                2 => {
                    steps.rev().map(|(x, y, ..)| format!("{},{}", x - wall, y - wall)).join("\r\n")
                }
                3 => format!(
                    "[{}]",
                    steps
                        .map(|(x, y, cost, tool)| format!("({cost}, ({x}, {y}){})", number(tool)))
                        .join(",\n")
                ),
                4 => format!(
                    "[{}]",
                    steps
                        .rev()
                        .map(|(x, y, _, tool)| format!(
                            "{{ row: {y}, col: {x}, tool: '{}' }}",
                            tool.to_uppercase()
                        ))
                        .join(", ")
                ),
                5 => steps.map(|(x, y, ..)| format!("{x},{y}")).join(" -> "),
                6 => steps
                    .enumerate()
                    .map(|(at, (x, y, ..))| format!("step {at}: {x} {y}"))
                    .join("\n"),
                7 => format!(
                    "[{}]",
                    steps
                        .map(|(x, y, ..)| if x == 0 {
                            format!("{y}j")
                        } else {
                            format!("({x}+{y}j)")
                        })
                        .join(", ")
                ),
                8 => steps
                    .map(|(x, y, ..)| format!("\x1b[1;32m{x}\x1b[0m, \x1b[33m{y}\x1b[0m"))
                    .join("\n"),
                9 => json!(steps.map(|(x, y, ..)| format!("{x},{y}")).collect_vec()).to_string(),
                10 => format!("{:#}", json!(steps.map(|(x, y, ..)| [x, y]).collect_vec())),
                _ => steps
                    .skip_while(|&(.., cost, _)| cost == 0)
                    .map(|(x, y, ..)| format!("(np.int64({x}), np.int64({y}))"))
                    .join("\n"),
            };
            // Without the start, a wait in the entrance cannot be told from it.
            if style < 11 || route.steps()[0].point() != route.steps()[1].point() {
                let judged = judge(&input, Part::Two, &text);
                // On a small square map, nothing may show that the row comes first.
                let other = &judged["other_reading"];
                if style == 1 && other["verdict"] == "best" {
                    assert!(other["reading"].as_str().unwrap().starts_with("row,column"), "{text}");
                    continue;
                }
                assert_eq!(
                    [&judged["verdict"], &judged["total"]],
                    [&json!("best"), &json!(route.cost())],
                    "{text}\n{judged}"
                );
            }
        }
    }
}

#[test]
fn each_mistakes_route_is_faulted_at_its_step_and_for_its_rule() {
    let (budget, mut illegal, mut dearer) = (Budget::default(), Vec::new(), 0);
    for input in days().into_iter().flat_map(inputs) {
        let known = mistakes::known(&*input.puzzle).unwrap();
        for form in known.forms().into_iter().filter(|it| it.parts.contains(&Part::Two)) {
            let setting = form.parameter.map_or(0, |it| it.lowest);
            let Some(route) = known.wrong_route(&[form], setting, Part::Two, budget) else {
                continue;
            };
            let judged = judge(&input, Part::Two, &in_full(&route));
            let context = format!("{form:?}\n{}\n{judged}", in_full(&route));
            match known.evidence(&[form], setting, Part::Two, budget).breach {
                // The costs and tools may agree for longer with the map in the other order.
                Some(breach) if judged["reading"].as_str().unwrap().starts_with("x,y") => {
                    let found = [&judged["step"]["index"], &judged["step"]["rule"]];
                    assert_eq!(found, [&json!(breach.index), &json!(breach.rule)], "{context}");
                    illegal.push(form.mistake.name());
                }
                // A route that ends at the target's mirror image is read with the row first.
                Some(_) if form.mistake.name() == "axes-swapped" => {}
                Some(breach) => assert!(
                    judged["step"]["index"].as_u64().is_none_or(
                        |it| it as usize >= breach.index || judged["verdict"] != "illegal"
                    ),
                    "{context}"
                ),
                None => {
                    assert_eq!(
                        judged["verdict"] == "best",
                        judged["answer"] == route.cost(),
                        "{context}"
                    );
                    dearer += usize::from(judged["verdict"] == "not-best");
                }
            }
        }
    }
    let illegal = illegal.into_iter().unique().collect_vec();
    assert!(illegal.len() >= 28 && dearer > 50, "{dearer} {illegal:?}");
}

#[test]
fn a_detour_is_found_at_its_first_step() {
    let input = |day: usize, text: &str| Input::parse(days()[day], text.as_bytes()).unwrap();
    let index =
        |input: &Input, part, route: &str| judge(input, part, route)["step"]["index"].clone();
    assert_eq!(index(&input(0, "111\n111\n111"), Part::One, "0,0 1,0 1,1 0,1 0,2 1,2 2,2"), 3);
    assert_eq!(index(&input(1, "510 0,2"), Part::Two, "0,0 0,1 0,0 0,1 0,2"), 2);
    assert_eq!(index(&input(2, "#.##\n#..#\n##.#"), Part::One, "1,0 1,1 2,1 2,1 2,2"), 3);
}

#[test]
fn nonsense_is_refused_or_illegal() {
    for (day, text) in iproduct!(
        days(),
        [
            "",
            "7",
            "0,0",
            "torch gear",
            "0 0 99999999999999999999999 -9e9",
            "(0,0,9223372036854775807),(0,1,5)",
            "0 0 1\n0 1 torch"
        ]
    ) {
        let judged = Judgement::new(
            &inputs(day).next().unwrap(),
            text.as_bytes(),
            RouteQuestion { part: Part::Two, is_hint: false, order: None },
            Budget::default(),
        );
        assert!(judged.map_or(true, |it| it.json()["verdict"] == "illegal"), "{text}");
    }
}

fn example(day: usize) -> (Input, Vec<Step>) {
    let day = days()[day];
    let input = Input::parse(day, day.example().unwrap().text.as_bytes()).unwrap();
    let steps = input.puzzle.route(Part::Two, Budget::default()).unwrap().unwrap().steps().to_vec();
    (input, steps)
}

fn listed(steps: &[Step]) -> String {
    format!("[{}]", steps.iter().map(|it| it.point()).join(", "))
}

#[test]
fn totals_headings_and_tools_are_read_as_they_were_meant() {
    let is_best = |input: &Input, text: &str| judge(input, Part::Two, text)["verdict"] == "best";
    let (scan, steps) = example(0);
    assert!(is_best(&scan, &format!("(315, {})", listed(&steps))));
    assert!(is_best(&scan, &format!("({}, 315)", listed(&steps))));

    let (cave, steps) = example(1);
    let name = |step: &Step| match step.tool().unwrap() {
        "neither" => "NO_TOOL",
        "gear" => "CLIMBING_GEAR",
        _ => "TORCH",
    };
    assert!(is_best(
        &cave,
        &steps.iter().map(|it| format!("{} {}", it.point(), name(it))).join("\n")
    ));

    let (valley, steps) = example(2);
    let legs = [&steps[..=18], &steps[18..=41], &steps[41..]];
    let headed = |write: fn(&[Step]) -> String| {
        (1..).zip(legs).map(|(leg, it)| format!("Leg {leg}:{}", write(it))).join("\n")
    };
    assert!(is_best(&valley, &headed(listed)));
    assert!(is_best(
        &valley,
        &headed(|leg| leg.iter().map(|it| format!("\n{}", it.point())).join(""))
    ));
}

fn try_judge(input: &Input, part: Part, route: &str, is_hint: bool) -> Result<Judgement, String> {
    let question = RouteQuestion { part, is_hint, order: None };
    Judgement::new(input, route.as_bytes(), question, Budget::default())
        .map_err(|it| it.to_string())
}

fn said(input: &Input, part: Part, route: &str) -> String {
    format!("{:?}", try_judge(input, part, route, false).unwrap().text())
}

fn lines(steps: &[Step]) -> String {
    steps.iter().map(|it| it.point()).join("\n")
}

fn best(input: &Input, part: Part) -> Vec<Step> {
    input.puzzle.route(part, Budget::default()).unwrap().unwrap().steps().to_vec()
}

#[test]
fn no_wait_is_added_unless_the_routes_own_minutes_or_total_ask_for_it() {
    let valley = Input::parse(days()[2], b"#.###\n#.<.#\n###.#").unwrap();
    let steps = best(&valley, Part::One);
    assert_eq!(steps[0].point(), steps[1].point());
    let judged = judge(&valley, Part::One, &listed(&steps[1..]));
    assert_eq!([&judged["verdict"], &judged["other_reading"]["verdict"]], ["illegal", "best"]);
    let text = said(&valley, Part::One, &listed(&steps[1..]));
    assert!(text.contains("Read as x,y, without the start, it would be a best one"), "{text}");

    let minutes = steps[1..].iter().map(|it| format!("{}: {}", it.cost(), it.point())).join("\n");
    for text in [minutes, listed(&steps[1..]) + "\nPart 1: 7"] {
        let judged = judge(&valley, Part::One, &text);
        assert_eq!([&judged["verdict"], &judged["total"]], [&json!("best"), &json!(7)], "{text}");
    }
}

#[test]
fn a_route_among_blizzards_that_are_a_minute_ahead_is_illegal() {
    let mut illegal = 0;
    for valley in inputs(days()[2]) {
        let (rules, budget) = (mistakes::known(&*valley.puzzle).unwrap(), Budget::default());
        let forms = rules.forms().into_iter();
        let form = forms.filter(|it| it.mistake.name() == "blizzards-a-minute-ahead").collect_vec();
        let Some(breach) = rules.evidence(&form, 0, Part::One, budget).breach else { continue };
        let route = rules.wrong_route(&form, 0, Part::One, budget).unwrap();
        let judged = judge(&valley, Part::One, &listed(route.steps()));
        assert_eq!(
            [&judged["verdict"], &judged["step"]["index"]],
            [&json!("illegal"), &json!(breach.index)]
        );
        illegal += 1;
    }
    assert!(illegal >= 12, "{illegal}");
}

#[test]
fn a_turn_that_is_printed_twice_in_one_list_is_a_wait() {
    let (valley, steps) = example(2);
    let text = listed(&[&steps[..=18], &steps[18..=41], &steps[41..]].concat());
    let judged = judge(&valley, Part::Two, &text);
    assert_eq!([&judged["verdict"], &judged["other_reading"]["verdict"]], ["illegal", "best"]);
    assert_eq!(judge(&valley, Part::Two, &format!("{text}\n54"))["verdict"], "best");
}

#[test]
fn a_line_of_another_form_is_no_step() {
    let (scan, _) = example(0);
    let steps = best(&scan, Part::One);
    let written = |write: fn(i32, i32) -> String, gap| {
        steps.iter().map(|it| write(it.point().x, it.point().y)).join(gap)
    };
    let routes = [
        lines(&steps),
        listed(&steps),
        written(|x, y| format!("{x} {y}"), "\n"),
        written(|x, y| format!("x={x} y={y}"), "\n"),
        written(|x, y| format!("at {x},{y}"), "\n"),
        written(|x, y| format!("{x},{y}"), " -> "),
        written(|x, y| format!("({x}, {y})"), " -> "),
    ];
    let remarks = [
        "Part 1: 40",
        "Total risk 40 in 18 steps",
        "Part 1: 40\nPart 2: 315",
        "risk=40 steps=18",
        "Goal: (9, 9)",
        "40\n[0.02s]",
        "Solving ...",
    ];
    for (route, remark) in iproduct!(&routes, remarks) {
        for text in [format!("{route}\n{remark}"), format!("{remark}\n{route}")] {
            let said = said(&scan, Part::One, &text);
            assert!(
                said.contains("40 is the best") && !said.contains("own total"),
                "{text}\n{said}"
            );
        }
    }
}

#[test]
fn a_total_that_differs_from_ours_is_said_first() {
    let (scan, _) = example(0);
    for total in
        ["Part 1: 41", "Total risk 41 in 18 steps", "41", "The answer is 41\ntotal time: 3 ms"]
    {
        let text = said(&scan, Part::One, &format!("{}\n{total}", lines(&best(&scan, Part::One))));
        assert!(
            text.starts_with("[Paragraph(\"Your own total is 41, but this route costs 40."),
            "{text}"
        );
    }
}

#[test]
fn a_list_that_was_cut_short_and_moves_between_cells_are_refused_with_the_place() {
    let (scan, steps) = example(0);
    let refusal = |text: &str| try_judge(&scan, Part::Two, text, false).err().expect(text);
    for text in [
        "[\n  [ 0, 0 ],\n  [ 0, 1 ],\n  ... 99 more items\n]",
        "[\n\n  '0,0', '0,1',\n  ... 1 more item\n]",
    ] {
        let refusal = refusal(text);
        assert!(
            refusal.starts_with("line 3: the list was cut short")
                && refusal.contains("JSON.stringify"),
            "{refusal}"
        );
    }
    for (arrow, after) in [(" -> ", "\n"), ("->", ", "), (" to ", " cost 1\n"), (" ", "\n")] {
        let moves =
            steps.windows(2).map(|it| format!("{}{arrow}{}{after}", it[0].point(), it[1].point()));
        let refusal = refusal(&format!("Route:\n{}", moves.format("")));
        assert!(refusal.starts_with("line 2: `0,0)") && refusal.contains("is a move"), "{refusal}");
    }
}

#[test]
fn no_change_to_the_torch_is_added_after_a_routes_own_last_minute() {
    let (cave, steps) = example(1);
    let timed =
        |steps: &[Step]| steps.iter().map(|it| format!("{} {}", it.point(), it.cost())).join("\n");
    assert_eq!(judge(&cave, Part::Two, &timed(&steps))["verdict"], "best");
    let judged = judge(&cave, Part::Two, &timed(&steps[..steps.len() - 1]));
    assert_eq!(
        [&judged["step"]["rule"], &judged["step"]["cost"]],
        [&json!("it ends without the torch"), &json!(38)]
    );
}

#[test]
fn a_route_for_part_2_is_recognised_in_part_1() {
    for (input, steps) in [example(0), example(2)] {
        assert!(said(&input, Part::One, &listed(&steps)).contains("ends at part 2's exit"));
        assert!(!said(&input, Part::One, &listed(&steps[..9])).contains("part 2"));
    }
}

#[test]
fn a_route_that_strays_far_is_judged_without_a_search_from_there() {
    let (cave, steps) = example(1);
    let there_and_back = (0..20_000).chain((1..=20_000).rev()).map(|x| format!("{x},0")).join("\n");
    let question = RouteQuestion { part: Part::Two, is_hint: false, order: None };
    let text = there_and_back + "\n" + &lines(&steps).replace(['(', ')'], "");
    let judged = Judgement::new(&cave, text.as_bytes(), question, Budget::new(50_000)).unwrap();
    assert_eq!(judged.json()["verdict"], "not-best");

    let far = try_judge(&cave, Part::Two, "0,0 1,0 4000000,0", false).unwrap();
    assert_eq!(far.first_bad_step(), Some(2));
    assert!(diagnosis::marked::judged(&cave, Part::Two, &far).corner().x < 100);
}

#[test]
fn x_comes_first_unless_more_than_chance_says_otherwise() {
    let input = Input::parse(days()[0], b"1333\n1333\n1333\n1111").unwrap();
    let route = "(0,0) (1,0) (2,0) (3,0) (3,1) (3,2) (3,3)";
    let judged = judge(&input, Part::One, route);
    assert_eq!([&judged["verdict"], &judged["other_reading"]["verdict"]], ["not-best", "best"]);
    assert_eq!(judge(&input, Part::One, &format!("{route}\nTotal: 6"))["verdict"], "best");
    let question = RouteQuestion { part: Part::One, is_hint: false, order: "rc".parse().ok() };
    let judged =
        Judgement::new(&input, b"(0,0) (1,0) (2,0) (3,1)", question, Budget::default()).unwrap();
    assert_eq!((judged.first_bad_span(), &judged.json()["step"]["x"]), (Some(19..22), &json!(1)));

    let (scan, steps) = example(0);
    let swapped = steps.iter().map(|it| format!("{},{}", it.point().y, it.point().x)).join("\n");
    let judged = judge(&scan, Part::Two, &swapped);
    assert_eq!([&judged["verdict"], &judged["reading"]], ["best", "row,column"]);
}

#[test]
fn no_hint_holds_the_answer() {
    let (budget, mut checked) = (Budget::default(), 0);
    for input in days().into_iter().flat_map(|day| inputs(day).take(8)) {
        let (rules, right) = (mistakes::known(&*input.puzzle).unwrap(), best(&input, Part::Two));
        let answer = right[right.len() - 1].cost();
        let forms = rules.forms().into_iter().filter(|it| it.parts.contains(&Part::Two));
        let wrong = forms.filter_map(|form| {
            rules.wrong_route(&[form], form.parameter.map_or(0, |it| it.lowest), Part::Two, budget)
        });
        // These go wrong only at the very end, when the answer has been spent.
        let (last, before) = right.split_last().unwrap();
        let late = [
            Step::new(last.point(), answer - 1),
            Step::new(last.point(), answer + 1),
            Step::new(before[before.len() - 1].point(), answer),
        ];
        let late = late.map(|step| [before, &[step]].concat());
        for steps in wrong.map(|it| it.steps().to_vec()).chain(late).chain([right.clone()]) {
            let timed = steps.iter().map(|it| format!("{} {}", it.point(), it.cost())).join("\n");
            let with_total = format!("{}\nTotal: {answer}", lines(&steps));
            for text in
                [in_full(&steps.iter().copied().collect()), timed, lines(&steps), with_total]
            {
                let Ok(hint) = try_judge(&input, Part::Two, &text, true) else { continue };
                let said = format!("{:?} {} {}", hint.text(), hint.json(), hint.caption());
                // A small answer may be a coordinate or a step's number by chance.
                let is_chance = answer < 20
                    || (input.day.day() != 24 && hint.first_bad_step() == Some(answer as usize));
                let mut numbers = said.split(|c: char| !c.is_ascii_digit());
                let title = [input.day.year().into(), u64::from(input.day.day())];
                if !is_chance && !title.contains(&answer) {
                    assert!(!numbers.contains(&&*answer.to_string()), "{answer}: {said}\n{text}");
                    checked += 1;
                }
            }
        }
    }
    assert!(checked > 1000, "{checked}");
}

#[test]
fn a_step_that_cannot_be_read_is_named_and_a_hint_gives_no_total() {
    let (cave, steps) = example(1);
    let question = RouteQuestion { part: Part::Two, is_hint: true, order: None };
    let judged = |text: &str| Judgement::new(&cave, text.as_bytes(), question, Budget::default());
    for text in [
        "0,0 torch\n0,1 torch\n1,1 rope\n2,1 torch",
        "0,0 torch\n0,1 torch\n1,1",
        "[(0,0,'t'),\n(0,1,'t'), (0,2,'t'),\n(1,1,'rope'), (2,1,'t')]",
    ] {
        assert!(judged(text).err().unwrap().to_string().starts_with("line 3: the step `1,1`"));
    }
    let best = judged(&listed(&steps)).unwrap();
    let said = format!("{:?} {}", best.text(), best.json());
    assert!(said.contains("is a best one") && !said.contains("45"), "{said}");
}
