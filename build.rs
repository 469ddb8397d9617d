fn main() {
    // Migrations are embedded, and the compiler cannot see that a new one has been added.
    println!("cargo::rerun-if-changed=migrations");
}
