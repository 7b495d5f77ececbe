// Calls Solution::find_min_step for each line ROW HAND, by a function that is added to the solution.
use std::io::Read;

mod solution;

fn main() {
    let mut input = String::new();
    std::io::stdin().read_to_string(&mut input).unwrap();
    std::panic::set_hook(Box::new(|cause| {
        println!("\nmarblewise-error {}", cause.to_string().replace('\n', " "));
    }));
    println!("\nmarblewise-ready");
    for (row, hand) in input.lines().filter_map(|line| line.split_once(' ')) {
        let ask = || solution::marblewise_answer(row.into(), hand.into());
        if let Ok(moves) = std::panic::catch_unwind(ask) {
            println!("\nmarblewise-answer {moves}");
        }
    }
}
