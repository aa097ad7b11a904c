// A game loop in miniature: a turret fires a homing shot each second at a player who runs past.
#include <chaselab/chaselab.h>

#include <iostream>

int main() {
    // Or chaselab::loadScenario("tuned.chase"), to use what you tuned in the window.
    chaselab::Scenario scenario;
    scenario.tickRate = 60;
    scenario.target = {.position = {300, 0}, .radius = 10};
    scenario.groups = {{.name = "shots",
                        .behaviour = "pro-nav",
                        .count = 0,
                        .radius = 2,
                        .speed = 200,
                        .turnRate = 120,
                        .lifetime = 4}};
    chaselab::Simulation chase(scenario);

    constexpr std::size_t shots = 0; // The group's index.
    chaselab::Point player = scenario.target.position;
    int hits = 0;
    for (int frame = 0; frame < 5 * scenario.tickRate; ++frame) {
        player.y += 60.0 / scenario.tickRate;
        if (frame % scenario.tickRate == 0) {
            chase.addChaser(shots, {0, 0}, 0.0);
        }

        chase.moveTarget(player);
        for (const chaselab::Catch& hit : chase.step()) {
            std::cout << "Hit at " << hit.time << " s\n";
            ++hits;
        }

        // From the back, because removing a shot moves the last one into its place.
        for (std::size_t i = chase.chasers(shots).size(); i-- > 0;) {
            if (chase.chasers(shots).status[i] != chaselab::ChaserStatus::Chasing) {
                chase.removeChaser(shots, i);
            }
        }
    }

    const chaselab::ChaserView flying = chase.chasers(shots); // What a game would draw.
    for (std::size_t i = 0; i < flying.size(); ++i) {
        std::cout << "Still flying at " << flying.x[i] << ", " << flying.y[i] << '\n';
    }
    std::cout << hits << " hits\n";
}
