//! The entry point that Trunk builds.

fn main() {
    dungeon_game::start();
}
