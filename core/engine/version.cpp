#include <chaselab/version.h>

namespace chaselab {

std::string_view version() {
    return CHASELAB_VERSION;
}

} // namespace chaselab
