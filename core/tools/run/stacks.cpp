#include "run/stacks.h"

#include "sim/engine.h"

#include <algorithm>

namespace chaselab::internal {
namespace {

bool isOnStack(const Stack& stack, Vec2 position) {
    const float reach = std::max(stack.radius / 4, 0.01F);
    return lengthSquared(position - stack.position) <= reach * reach;
}

std::size_t countOnStack(const Stack& stack, const Chasers& chasers) {
    std::size_t count = 0;
    for (std::size_t i = 0; i < chasers.size(); ++i) {
        count += isOnStack(stack, chasers.position[i]) && chasers.status[i] != ChaserStatus::Expired ? 1 : 0;
    }
    return count;
}

} // namespace

std::vector<Stack> findStacks(const Engine& engine, const std::vector<GroupFrame>& groups,
                              std::size_t arena) {
    constexpr std::size_t mostCounted = 100'000;
    std::vector<Stack> stacks;
    std::vector<const Chasers*> visible;
    std::size_t samples = 0;
    std::size_t total = 0;
    for (std::size_t group = 0; group < groups.size(); ++group) {
        const Group& settings = engine.scenario().groups[group];
        if (groups[group].arena != arena || settings.hidden) {
            continue;
        }
        visible.push_back(&engine.groups()[group].chasers);
        total += visible.back()->size();
        if (total > mostCounted) {
            return {};
        }
        for (const ChaserSample& chaser : groups[group].sample) {
            if (chaser.status == ChaserStatus::Expired) {
                continue;
            }
            ++samples;
            const auto under = std::ranges::find_if(
                stacks, [&chaser](const Stack& stack) { return isOnStack(stack, chaser.position); });
            if (under == stacks.end()) {
                stacks.push_back({chaser.position, static_cast<float>(settings.radius), 1});
            } else {
                ++under->count;
            }
        }
    }
    std::erase_if(stacks,
                  [samples](const Stack& stack) { return stack.count < 2 || stack.count * 20 < samples; });
    if (total > samples) {
        for (Stack& stack : stacks) {
            stack.count = 0;
            for (const Chasers* chasers : visible) {
                stack.count += countOnStack(stack, *chasers);
            }
        }
    }
    return stacks;
}

} // namespace chaselab::internal
