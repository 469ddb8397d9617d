fn main() -> std::process::ExitCode {
    sudoku_bot::run()
}
