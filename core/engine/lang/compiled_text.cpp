#include "lang/compiled_text.h"

#include "lang/lowering.h"

namespace chaselab::internal::lang {

CompiledText::CompiledText(Tree tree) : tree_(std::move(tree)) {
    check(tree_);
    general();
}

const Runnable& CompiledText::under(Premises premises) const {
    const std::scoped_lock lock(mutex_);
    std::unique_ptr<const Runnable>& runnable =
        runnables_[(premises.ownTarget ? 1 : 0) + (premises.solid ? 2 : 0) + (premises.limited ? 4 : 0) +
                   (premises.shifted ? 8 : 0)];
    if (!runnable) {
        runnable = std::make_unique<const Runnable>(lower(tree_, premises));
    }
    return *runnable;
}

bool CompiledText::callsNative(Native native) const {
    return std::ranges::count(general().calls, native, &NativeCall::native) > 0;
}

bool CompiledText::needsMates() const {
    const FlatProgram& program = general();
    return !program.flock.empty() || program.leads != noNode || program.uses(Input::PlaceX) ||
           program.outputs[firstShareOutput] != noNode || callsNative(Native::MatesIn) ||
           callsNative(Native::Mates) || callsNative(Native::NearestMate);
}

} // namespace chaselab::internal::lang
