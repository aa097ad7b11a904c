#pragma once

#include "sim/engine.h"

#include <chaselab/simulation.h>

#include <map>

namespace chaselab {

struct Simulation::State {
    struct Recorder {
        std::shared_ptr<const Scenario> start;
        std::vector<LoggedInput> inputs;
        bool isReplayable = true;
    };

    /// A scenario and its text. Rolling back saves and restores many times between two changes.
    struct Written {
        std::shared_ptr<const Scenario> scenario;
        std::shared_ptr<const std::string> text;
    };

    internal::Engine engine;
    std::optional<Recorder> recorder;

    // Room for what is worked out on demand.
    Written written;
    std::map<std::pair<std::size_t, std::string>, std::vector<float>> columns;
    std::map<std::size_t, std::vector<std::uint32_t>> ids;

    /// These throw InputError for an index that is out of range.
    const internal::GroupState& group(std::size_t index) const;
    const internal::Chasers& groupWith(std::size_t index, std::size_t chaser) const;

    /// Every input passes through one of these three, which keep it if a recording is being made.
    void give(internal::InputKind kind, std::optional<BodyRef> body, std::vector<double> numbers,
              std::string_view text = {});
    void changeBy(internal::InputKind kind, std::vector<double> numbers, std::string_view text);
    void changeTo(const std::shared_ptr<const Scenario>& scenario, std::optional<LoggedInput> input);
};

} // namespace chaselab
